"""Throttles guesses at a password, through django-axes."""

from axes.utils import reset
from django.http import HttpRequest

from accounts.identity import username_for
from accounts.models import User

# The length of django-axes' column.
MAX_NAME = 255


def attempted_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The account's own username: another spelling earns no more guesses, and a namesake's sign-in resets none."""
    name = (credentials or request.POST).get("username") or ""
    try:
        return User.objects.get_by_natural_key(name).username[:MAX_NAME]
    except User.DoesNotExist:
        return username_for(name)[:MAX_NAME]


def lift_lockout(user: User) -> None:
    reset(username=user.username[:MAX_NAME])
