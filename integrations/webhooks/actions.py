"""Adding, testing and removing a webhook. Their entries are secret, and hold neither its URL nor its key."""

from http import HTTPStatus
from urllib.parse import urlsplit

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import Input, Name, Reference
from core.refusals import invalid, not_found
from integrations.webhooks import discord, signed
from integrations.webhooks.addresses import plainly_private
from integrations.webhooks.messages import TEST
from integrations.webhooks.models import URL_LENGTH, Format, Result, Webhook
from integrations.webhooks.selectors import find_webhook
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line

MAX_WEBHOOKS = 5


class NewWebhook(Input):
    url = serializers.CharField(max_length=URL_LENGTH, label=gettext_lazy("Webhook URL"), help_text="http or https.")
    name = Name(required=False, allow_blank=True, help_text="Tells it from the campaign's others.")
    format = serializers.ChoiceField(
        Format.values, required=False, help_text="By default `discord` for Discord's URLs, else `json`."
    )
    only_rolls = serializers.BooleanField(required=False, help_text="By default true for `discord`.")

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
    """Sends the campaign's log to a URL from now on, all but its secrets, for as long as the caller is a GM."""
    if not table.shared:
        raise not_found()
    if table.webhooks.count() >= MAX_WEBHOOKS:
        raise invalid(_("A campaign's limit of webhooks is %(limit)s.") % {"limit": MAX_WEBHOOKS})
    webhook = Webhook(table=table, url=data["url"], name=data.get("name", ""), cursor=table.sequence + 1)
    webhook.maker_id = change.user.id
    webhook.format = data.get("format") or (Format.DISCORD if discord.HOSTS.fullmatch(webhook.host) else Format.JSON)
    webhook.only_rolls = data.get("only_rolls", webhook.format == Format.DISCORD)
    webhook.secret = signed.new_secret() if webhook.format == Format.JSON else ""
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
        row.update(stopped=False, given_up=0, cursor=table.sequence, leased_until=timezone.now())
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
