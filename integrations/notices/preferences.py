"""A user's handles in chats, and the campaigns that they have muted."""

import re

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.models import User
from campaigns.selectors import campaigns_of, find_campaign
from core.inputs import Input
from core.links import public_address
from integrations.notices.models import Attention, Handles
from tables.registry import Data

# As it is copied, or as Discord writes a mention.
DISCORD_ID = re.compile(r"(?:<@!?)?([0-9]{17,20})>?")
TELEGRAM = re.compile(r"(?:@|(?:https?://)?t\.me/)?([A-Za-z][A-Za-z0-9_]{3,31})/?|([1-9][0-9]{4,18})")


class HandlesInput(Input):
    discord_id = serializers.CharField(
        required=False, allow_blank=True, max_length=100, label=gettext_lazy("Discord user ID"), help_text="Digits."
    )
    telegram = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=100,
        label=gettext_lazy("Telegram username"),
        help_text="A username, or a numeric user id.",
    )

    def validate_discord_id(self, text: str) -> str:
        found = DISCORD_ID.fullmatch(text)
        if text and not found:
            raise serializers.ValidationError(_("This is a number of 17 to 20 digits, not your name."))
        return found[1] if found else ""

    def validate_telegram(self, text: str) -> str:
        found = TELEGRAM.fullmatch(text)
        if text and not found:
            raise serializers.ValidationError(_("A username has 4 to 32 Latin letters, digits and underscores."))
        return found[1] or found[2] if found else ""


def handles_of(user: User) -> Handles:
    return Handles.objects.filter(user=user.id).first() or Handles(user_id=user.id)


def save_handles(request: HttpRequest, user: User, data: Data) -> None:
    had = handles_of(user)
    given = {name: data.get(name, getattr(had, name)) for name in ("discord_id", "telegram")}
    if any(given.values()):
        reading = {"language": request.LANGUAGE_CODE, "origin": public_address(request)}
        Handles.objects.update_or_create(user_id=user.id, defaults=given | reading)
    else:
        Handles.objects.filter(user=user.id).delete()


def muted_by(user: User) -> list[str]:
    muted = campaigns_of(user).filter(id__in=Attention.objects.filter(user=user.id, muted=True).values("table"))
    return list(muted.order_by("created").values_list("id", flat=True))


def mute(user: User, table_id: str, *, muted: bool) -> None:
    Attention.objects.update_or_create(user_id=user.id, table=find_campaign(user, table_id), defaults={"muted": muted})
