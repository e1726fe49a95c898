"""How often one address may do what needs no account. A whole club can share an address."""

from http import HTTPStatus

from django import forms
from django.http import HttpRequest, HttpResponse

from core.rate_limits import Limit, address_of, spend_strictly, too_many

HOUR = 3600
GUESTS = Limit("guests", times=30, seconds=HOUR)
SIGN_UPS = Limit("sign-ups", times=20, seconds=HOUR)
RESETS = Limit("password-resets", times=5, seconds=HOUR)
# The lockout counts each name apart. This stops one password from being tried on every name.
SIGN_INS = Limit("sign-ins", times=60, seconds=HOUR // 4)
# These forms check the current password, which a borrowed browser must not be able to guess.
ACCOUNT_CHANGES = Limit("account-changes", times=20, seconds=HOUR // 4)


class Throttle:
    """Counts a form's posts. One over the limit comes back as it was typed, with the time to wait."""

    def __init__(self, request: HttpRequest, limit: Limit) -> None:
        self.wait = spend_strictly({limit: address_of(request)}) if request.method == "POST" else 0

    def accepts(self, form: forms.BaseForm) -> bool:
        if not self.wait:
            return form.is_valid()
        # Cleaned as if unbound, which validates nothing: validating is what tries a password.
        form.is_bound = False
        form.full_clean()
        form.is_bound, form.cleaned_data = True, {}
        form.add_error(None, too_many(self.wait))
        return False

    def mark(self, response: HttpResponse) -> HttpResponse:
        if self.wait:
            response.status_code, response["Retry-After"] = HTTPStatus.TOO_MANY_REQUESTS, self.wait
        return response
