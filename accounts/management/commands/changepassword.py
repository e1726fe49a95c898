from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management.base import CommandError

from accounts.devices import sign_out_everywhere
from accounts.lockout import lift_lockout
from accounts.models import User


class Command(changepassword.Command):
    help = "Sets a user's password, and lifts any lockout. The name may be in any letter case."

    def handle(self, *args: Any, **options: Any) -> str:
        try:
            user = User.objects.get_by_natural_key(options["username"])
        except User.DoesNotExist:
            raise CommandError("Give the name of an account. Guests have no password.") from None
        said = super().handle(*args, **options | {"username": user.username})
        lift_lockout(user)
        sign_out_everywhere(user)
        return str(said)
