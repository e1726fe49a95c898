from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core import limits
from core.ids import ID_LENGTH, new_id
from tables.rows import WHOLE, Holder, Row

# The shape of an entry's `outcome` and `changes`. Raise it, with a migration, when stored ones would be misread.
ENTRY_FORMAT = 1


class Role(models.TextChoices):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")


class Table(Holder, Row):
    """A campaign's table, or the private one of a character outside any campaign, whose owner is its GM."""

    unlogged = ("sequence",)

    shared = models.BooleanField(default=False)
    name = models.CharField(max_length=limits.NAME, blank=True)
    game = models.CharField(max_length=40, blank=True)
    # For what is written with no one reader, such as a webhook's messages.
    language = models.CharField(max_length=10, default="en")
    switches = models.JSONField(default=dict)
    # Other small settings, under the keys of the games that read them.
    house_rules = models.JSONField(default=dict)
    sequence = models.PositiveBigIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    # The role of the user that it was loaded for.
    role: str
    # The character that it was loaded with, if any. The table's list of characters has that copy, not a second one.
    subject: Any = None

    def get_absolute_url(self) -> str:
        return f"/campaigns/{self.id}/"

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        return field or WHOLE

    @property
    def holder_id(self) -> str:
        return self.id

    @property
    def table(self) -> "Table":
        return self


class Seat(Row):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    user = models.ForeignKey(User, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=10, choices=Role)
    joined = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "user"], name="one_seat_each"),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="seat_role"),
        ]

    @property
    def order(self) -> Any:
        return self.joined


class Audience(models.TextChoices):
    TABLE = "table"
    # The GMs and the entry's confidant.
    SECRET = "secret"
    # The confidant alone.
    PRIVATE = "private"


class Entry(models.Model):
    """One line of a table's log. It holds codes and the names as they then were, and is worded when read."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    sequence = models.PositiveBigIntegerField()
    format = models.PositiveSmallIntegerField(default=ENTRY_FORMAT)
    created = models.DateTimeField(default=timezone.now)
    actor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", db_index=False)
    actor_name = models.CharField(max_length=limits.NAME)
    key = models.CharField(max_length=64, null=True)  # noqa: DJ001 (nulls do not collide)
    kind = models.CharField(max_length=20)
    action = models.CharField(max_length=60)
    character_id = models.CharField(max_length=ID_LENGTH, blank=True)
    character_name = models.CharField(max_length=limits.NAME, blank=True)
    outcome = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    # [{model, id, holder, before, after}], with null for a row that did not exist. Never shown: it holds secrets.
    changes = models.JSONField(default=list, encoder=DjangoJSONEncoder)
    # The scopes that it touched, separated by spaces.
    touched = models.TextField(blank=True)
    thrown = models.BooleanField(default=False)
    physical = models.BooleanField(default=False)
    audience = models.CharField(max_length=10, choices=Audience, default=Audience.TABLE)
    confidant_id = models.CharField(max_length=ID_LENGTH, blank=True)
    undoable = models.BooleanField(default=True)
    undone = models.BooleanField(default=False)
    # Its folded words, for search: null until an upgrade has filled them. One language's "lance" is not another's.
    words_en = models.TextField(null=True)  # noqa: DJ001
    words_ru = models.TextField(null=True)  # noqa: DJ001
    words_fr = models.TextField(null=True)  # noqa: DJ001

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "sequence"], name="one_entry_a_sequence"),
            models.UniqueConstraint(fields=["actor", "key"], name="one_entry_a_key"),
        ]
        indexes = [
            models.Index(fields=["character_id", "sequence"], name="entries_of_a_character"),
            models.Index(fields=["table", "sequence"], condition=models.Q(words_en=None), name="entries_to_index"),
        ]

    @property
    def name(self) -> str:
        """Whom the line is about."""
        return self.character_name or self.actor_name

    @property
    def secret(self) -> bool:
        return self.audience != Audience.TABLE

    @property
    def for_gms(self) -> bool:
        """Nothing that it changed shows on a player's page."""
        return self.audience == Audience.SECRET and not self.confidant_id

    def visible_to(self, user_id: str, role: str) -> bool:
        """The twin of `log.visible`, for entries already in hand."""
        if self.audience == Audience.TABLE or self.confidant_id == user_id:
            return True
        return self.audience == Audience.SECRET and role == Role.GM


class LogBlock(models.Model):
    """Which of a run of entries have which words, the secret ones too. It tells a search where to look."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    language = models.CharField(max_length=10)
    # From 0. The first holds sequences 1 to `indexing.BLOCK`.
    number = models.PositiveIntegerField()
    # Separated by spaces, and for each of them in turn a bit for each entry.
    words = models.TextField()
    masks = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "language", "number"], name="one_block_a_number")]
