"""Adding, testing and removing a webhook. Their entries are secret, and hold no URL, key or token."""

from http import HTTPStatus
from urllib.parse import urlsplit

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import Input, Name, Reference
from core.refusals import invalid, not_found
from integrations.webhooks import discord, signed, telegram_fields
from integrations.webhooks.addresses import plainly_private
from integrations.webhooks.formats import CHATS
from integrations.webhooks.mentions import none_through
from integrations.webhooks.messages import TEST
from integrations.webhooks.models import URL_LENGTH, Format, Result, Webhook
from integrations.webhooks.selectors import find_webhook
from integrations.webhooks.telegram_fields import Pasted
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line

MAX_WEBHOOKS = 5
TELEGRAM_FIELDS = ("token", "chat", "topic")


class NewWebhook(Input):
    url = serializers.CharField(
        max_length=URL_LENGTH,
        required=False,
        label=gettext_lazy("Webhook URL"),
        help_text="http or https. Required, except for `telegram`.",
    )
    token = Pasted(label=gettext_lazy("Bot token"), help_text="Required for `telegram`. It is never shown again.")
    chat = Pasted(
        label=gettext_lazy("Chat"), help_text="Required for `telegram`: its id, its @name, or a message's link."
    )
    topic = Pasted(label=gettext_lazy("Topic"), help_text="For `telegram`: a forum topic's number or link.")
    name = Name(required=False, allow_blank=True, help_text="Tells it from the campaign's others.")
    format = serializers.ChoiceField(
        Format.values,
        required=False,
        help_text="By default `discord` for Discord's URLs, `telegram` for a token and a chat, else `json`.",
    )
    only_rolls = serializers.BooleanField(required=False, help_text="By default true for a chat.")
    mentions = serializers.BooleanField(
        required=False, help_text="Whether a chat mentions a member whose turn it is. By default true."
    )

    validate_token = staticmethod(telegram_fields.token_in)
    validate_chat = staticmethod(telegram_fields.place_in)
    validate_topic = staticmethod(telegram_fields.topic_in)

    def validate(self, data: Data) -> Data:
        format = data.get("format") or _format_of(data)
        needed, foreign = (("token", "chat"), ("url",)) if format == Format.TELEGRAM else (("url",), TELEGRAM_FIELDS)
        errors = {name: [self.fields[name].error_messages["required"]] for name in needed if name not in data}
        errors |= {name: [_("This format has no such field.")] for name in foreign if name in data}
        # The name is shown, so a token pasted there would be too.
        if "token" in data and data["token"] in data.get("name", ""):
            errors["name"] = [_("Keep the token out of the name.")]
        if errors:
            raise serializers.ValidationError(errors)
        return data | {"format": format}

    def validate_url(self, url: str) -> str:
        try:
            parts = urlsplit(url)
            sound = parts.scheme in ("http", "https") and parts.port != 0 and "@" not in parts.netloc
            host = (parts.hostname or "").encode("idna").decode()
        except ValueError:
            sound, host = False, ""
        if not (sound and host and url.isprintable() and " " not in url):
            raise serializers.ValidationError(_("Enter a whole http or https address, with no user name in it."))
        if plainly_private(host):
            raise serializers.ValidationError(Result.PRIVATE.label)
        return url


def _format_of(data: Data) -> Format:
    if "url" not in data and any(name in data for name in TELEGRAM_FIELDS):
        return Format.TELEGRAM
    return Format.DISCORD if discord.HOSTS.fullmatch(urlsplit(data.get("url", "")).hostname or "") else Format.JSON


class WhichWebhook(Input):
    webhook = Reference()


class WebhookOutcome(serializers.Serializer):
    webhook = serializers.CharField(help_text="Its id.")


SHARED: Data = {"permission": Permission.GM, "outcome": WebhookOutcome, "undoable": False}


@action(
    TABLES,
    "add-webhook",
    input=NewWebhook,
    words=line(gettext_lazy("%(actor)s adds a webhook.")),
    reached_by="POST /campaigns/{id}/webhooks/",
    **SHARED,
)
def add_webhook(change: Change, table: Table, data: Data) -> Data:
    """Sends the campaign's log, all but its secrets, to a URL or a Telegram chat for as long as the caller is a GM."""
    if not table.shared:
        raise not_found()
    if table.webhooks.count() >= MAX_WEBHOOKS:
        raise invalid(_("A campaign's limit of webhooks is %(limit)s.") % {"limit": MAX_WEBHOOKS})
    webhook = Webhook(table=table, format=data["format"], url=data.get("url", ""), name=data.get("name", ""))
    webhook.maker_id = change.user.id
    webhook.cursor = webhook.mention_cursor = table.sequence + 1
    webhook.only_rolls = data.get("only_rolls", webhook.format in CHATS)
    webhook.mentions = webhook.format in CHATS and data.get("mentions", True)
    if webhook.format == Format.JSON:
        webhook.secret = signed.new_secret()
    elif webhook.format == Format.TELEGRAM:
        webhook.bot_token, webhook.chat = data["token"], data["chat"].chat
        webhook.topic = data.get("topic", data["chat"].topic)
    webhook.save(force_insert=True)
    change.keep_for_gms()
    return {"webhook": webhook.id}


@action(
    TABLES,
    TEST,
    input=WhichWebhook,
    words=line(gettext_lazy("%(actor)s tests a webhook.")),
    reached_by="POST /campaigns/{id}/webhooks/{webhook}/test/",
    **SHARED,
)
def try_webhook(change: Change, table: Table, data: Data) -> Data:
    """Queues a test message. A webhook that is retrying tries again now; one that has stopped starts from here.

    If its maker is a GM no more, the caller takes it over.
    """
    webhook = find_webhook(table, data["webhook"])
    row = Webhook.objects.filter(id=webhook.id)
    if webhook.orphaned:
        row.update(maker=change.user.id)
    if restarts := webhook.stopped or webhook.orphaned:
        from_here = {"cursor": table.sequence, **none_through(table.sequence)}
        row.update(stopped=False, given_up=0, leased_until=timezone.now(), **from_here)
    if (restarts or webhook.attempts) and webhook.last_status != HTTPStatus.TOO_MANY_REQUESTS:
        row.update(due=timezone.now(), attempts=0)
    change.keep_for_gms()
    return {"webhook": webhook.id}


@action(
    TABLES,
    "remove-webhook",
    input=WhichWebhook,
    words=line(gettext_lazy("%(actor)s removes a webhook.")),
    reached_by="DELETE /campaigns/{id}/webhooks/{webhook}/",
    **SHARED,
)
def remove_webhook(change: Change, table: Table, data: Data) -> Data:
    """Removes a webhook. What it had not been sent yet is dropped."""
    find_webhook(table, data["webhook"]).delete()
    change.keep_for_gms()
    return {"webhook": data["webhook"]}
