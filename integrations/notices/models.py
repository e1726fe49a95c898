"""How each member wants to be told. These are an account's own, so they are no `Row`s and enter no log."""

from django.db import models
from django.utils import timezone

from accounts.models import Device, User
from core.ids import ID_LENGTH, new_id
from integrations.webhooks.models import Result
from tables.models import Table

ORIGIN_LENGTH = 300
ENDPOINT_LENGTH = 2000
KEY_LENGTH = 100


class Handles(models.Model):
    """Who a user is in Discord and in Telegram. One who gave neither has no row."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="handles")
    discord_id = models.CharField(max_length=20, blank=True)
    # A username without its @, or a numeric id.
    telegram = models.CharField(max_length=32, blank=True)
    language = models.CharField(max_length=10, default="en")
    # The site's address as they reach it, for links.
    origin = models.CharField(max_length=ORIGIN_LENGTH, blank=True)


class Attention(models.Model):
    """What a member has no need to be told of at one table."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    muted = models.BooleanField(default=False)
    # {the id of a character or of the table: the sequence up to which its page was before their eyes}
    seen = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "user"], name="one_attention_a_member")]


class PushKeys(models.Model):
    """The installation's one VAPID pair. Kept here, it reaches every server and every backup."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    private = models.TextField()
    public = models.TextField()
    # The public key again, in the form that a browser subscribes with.
    for_browsers = models.TextField()

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_pair_of_push_keys")]


class Subscription(models.Model):
    """A browser that takes Web Push. It ends with its device's session, so nobody hears of another's turns."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    device = models.OneToOneField(Device, models.CASCADE, related_name="+")
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH)
    p256dh = models.CharField(max_length=KEY_LENGTH)
    auth = models.CharField(max_length=KEY_LENGTH)
    language = models.CharField(max_length=10)
    # The site's address, by which the push service knows who is sending.
    origin = models.CharField(max_length=ORIGIN_LENGTH)
    created = models.DateTimeField(default=timezone.now)

    test_wanted = models.BooleanField(default=False)
    # Nothing is sent before either: one waits on a burst or a retry, the other on the worker that is sending.
    due = models.DateTimeField(default=timezone.now)
    leased_until = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)

    last_tried = models.DateTimeField(null=True)
    last_result = models.CharField(max_length=20, choices=Result, blank=True)
    last_status = models.PositiveSmallIntegerField(null=True)

    @property
    def state(self) -> str:
        return "retrying" if self.attempts else "idle"


class Cursor(models.Model):
    """The sequence of the last entry of a table that a subscription has dealt with. With no row, it has had none."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="+", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    sequence = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subscription", "table"], name="one_cursor_a_table")]
