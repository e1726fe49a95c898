from urllib.parse import urlsplit

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core import limits
from core.ids import ID_LENGTH, new_id
from tables.models import Table

URL_LENGTH = 1000
MAX_REASON_LENGTH = 200


class Format(models.TextChoices):
    DISCORD = "discord", "Discord"
    TELEGRAM = "telegram", "Telegram"
    JSON = "json", _("Signed JSON")


class Result(models.TextChoices):
    DELIVERED = "delivered", _("Delivered.")
    REJECTED = "rejected", _("The receiver did not accept the message.")
    UNREACHABLE = "unreachable", _("The receiver could not be reached.")
    PRIVATE = "private", _("This server does not send to private addresses.")


class Webhook(models.Model):
    """The log is its outbox, and `cursor` its place there. It is no `Row`, which would copy its URL into the log."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    table = models.ForeignKey(Table, models.CASCADE, related_name="webhooks")
    name = models.CharField(max_length=limits.NAME, blank=True)
    # Whoever added it, or took it over.
    maker = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    format = models.CharField(max_length=10, choices=Format)
    # A secret too: whoever has a Discord webhook's URL can post with it.
    url = models.CharField(max_length=URL_LENGTH, blank=True)
    secret = models.CharField(max_length=60, blank=True)
    only_rolls = models.BooleanField(default=False)
    mentions = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    # The sequence of the last entry that was dealt with.
    cursor = models.PositiveBigIntegerField()
    # Nothing is sent before either: one waits on the receiver, the other on the worker that is sending.
    due = models.DateTimeField(default=timezone.now)
    leased_until = models.DateTimeField(default=timezone.now)
    # Failures of the next message, and messages in a row that were given up.
    attempts = models.PositiveSmallIntegerField(default=0)
    given_up = models.PositiveSmallIntegerField(default=0)
    stopped = models.BooleanField(default=False)

    # Discord's forum and media channels hold only posts. The first message opens one, and the rest go into it.
    forum = models.BooleanField(default=False)
    thread_id = models.CharField(max_length=20, blank=True)

    # Telegram has these in place of a URL. The chat is an id or an @name.
    bot_token = models.CharField(max_length=100, blank=True)
    chat = models.CharField(max_length=33, blank=True)
    topic = models.PositiveIntegerField(null=True)

    # Every turn that began up to this sequence was dealt with, and so were some members' up to later ones.
    mention_cursor = models.PositiveBigIntegerField(default=0)
    mentioned = models.JSONField(default=dict)
    # When a burst of turns will have settled. The log's lines do not wait for it.
    mentions_due = models.DateTimeField(default=timezone.now)

    last_tried = models.DateTimeField(null=True)
    last_result = models.CharField(max_length=20, choices=Result, blank=True)
    last_status = models.PositiveSmallIntegerField(null=True)
    last_reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)

    # Whether its maker is a GM no more. The selectors set it.
    orphaned: bool

    @property
    def host(self) -> str:
        return urlsplit(self.url or settings.TELEGRAM_API).hostname or ""

    @property
    def state(self) -> str:
        if self.stopped:
            return "stopped"
        if self.attempts:
            return "retrying"
        return "sending" if self.cursor < self.table.sequence else "idle"
