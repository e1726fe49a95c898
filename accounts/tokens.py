"""API tokens. Only a digest is stored, so a leaked database opens no door."""

import base64
import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, Throttled
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from accounts.models import Token, User
from core.rate_limits import Limit, address_of, spend, too_many

# Noting every use would turn each read into a write.
LAST_USE_PRECISION = timedelta(minutes=1)
MAX_TOKENS = 50

EACH_TOKEN = Limit("token", times=600, seconds=60)
EACH_ADDRESS = Limit("address", times=3000, seconds=60)
# Counted apart, so that a stale bot does not lock out the others at its address.
WITHOUT_TOKEN = Limit("no-token", times=60, seconds=60)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(
    *, user: User, name: str, read_only: bool = False, table_id: str = "", key: str | None = None
) -> tuple[Token, str]:
    """Returns the token and its secret, which cannot be read again.

    Only a repeat of the request's idempotency `key` gets both again. The key is random, and is stored nowhere.
    """
    seed = repr((user.id, name, read_only, table_id, key or secrets.token_urlsafe(32)))
    made = salted_hmac("accounts.tokens", seed, algorithm="sha256").digest()
    secret = "sd_" + base64.urlsafe_b64encode(made).decode().rstrip("=")
    fields = {"user": user, "name": name, "read_only": read_only, "table_id": table_id}
    return Token.objects.get_or_create(digest=_digest(secret), defaults=fields)[0], secret


class BearerAuthentication(BaseAuthentication):
    """Also keeps the API's rate limits: DRF's throttles never see a request that fails to authenticate."""

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _space, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        sent = scheme.lower() == "bearer"
        token = Token.objects.select_related("user").filter(digest=_digest(secret.strip())).first() if sent else None
        address = address_of(request)
        if wait := spend({EACH_TOKEN: token.id, EACH_ADDRESS: address} if token else {WITHOUT_TOKEN: address}):
            refusal = Throttled(detail=too_many(wait))
            # Given to the constructor, it would add DRF's own sentence.
            refusal.wait = wait  # type: ignore[attr-defined]
            raise refusal
        if not sent:
            return None
        if token is None:
            raise AuthenticationFailed(_("This token is unknown or has been revoked."))
        now = timezone.now()
        if token.last_used is None or now - token.last_used > LAST_USE_PRECISION:
            with suppress(OperationalError):
                Token.objects.filter(pk=token.pk).update(last_used=now)
        token.user.token = token
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenAllows(BasePermission):
    message = gettext_lazy("This token can only read.")

    def has_permission(self, request: Request, view: object) -> bool:
        token = request.auth
        return isinstance(token, Token) and (request.method in SAFE_METHODS or not token.read_only)
