"""How each member wants to be told. These are an account's own, so they are no `Row`s and enter no log."""

from django.db import models
from django.utils import timezone

from accounts.models import User
from core.ids import ID_LENGTH, new_id
from tables.models import Table


class Handles(models.Model):
    """Who a user is in Discord and in Telegram. One who gave neither has no row."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="handles")
    discord_id = models.CharField(max_length=20, blank=True)
    # A username without its @, or a numeric id.
    telegram = models.CharField(max_length=32, blank=True)
    language = models.CharField(max_length=10, default="en")
    # The site's address as they reach it, for links.
    origin = models.CharField(max_length=300, blank=True)
    created = models.DateTimeField(default=timezone.now)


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
