"""Who is behind a request."""

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import gettext as _

from accounts.models import Device, User

BACKEND = "django.contrib.auth.backends.ModelBackend"


def user_of(request: HttpRequest) -> User:
    """The user of a view that requires signing in."""
    assert isinstance(request.user, User)
    return request.user


def guest_of(request: HttpRequest) -> User | None:
    return user_of(request) if request.user.is_authenticated and user_of(request).is_guest else None


def sign_in(request: HttpRequest, user: User) -> None:
    if Device.objects.filter(session=request.session.session_key or "", user=user.id).exists():
        # It was a guest's, who has become this user. Django gives an empty session a new key, and would end any other.
        request.session.clear()
    login(request, user, backend=BACKEND)


def user_or_new_guest(request: HttpRequest, *, name: str = "") -> User:
    if not request.user.is_authenticated:
        sign_in(request, User.objects.create_guest(name or _("Guest")))
    return user_of(request)


def is_stand_in(name: str) -> bool:
    """Whether it is what a guest who gave no name is called, in any of our languages."""
    for language, _title in settings.LANGUAGES:
        with translation.override(language):
            if name == _("Guest"):
                return True
    return False


def is_nameless(user: User) -> bool:
    return user.is_guest and is_stand_in(user.name)


def naming_page(then: str) -> str:
    """The page that asks a nameless guest their name, and goes on to `then`."""
    return f"{reverse('give-name')}?{urlencode({'next': then})}"


def next_page(request: HttpRequest) -> str:
    """Where the visitor was going, if that is on this site."""
    wanted = request.POST.get("next") or request.GET.get("next") or ""
    safe = wanted.startswith("/") and wanted.isprintable() and url_has_allowed_host_and_scheme(wanted, None)
    return wanted if safe else reverse("home")
