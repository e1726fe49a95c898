from typing import Any

from django.db import models
from django.utils import timezone

from accounts.models import User
from core import limits
from core.ids import ID_LENGTH, new_id
from tables.models import Table
from tables.rows import WHOLE, Holder, Row

ACTIVE = "active"
# The marks of a character who is no one player's member of the party.
ASIDE = ("npc", "hidden", "offered", "hireling")
# Who plays a character and who sees it. These limit each other, so they are one part of it.
CASTING = ("owner_id", *ASIDE, "commandeered", "former_player")


class Portrait(models.Model):
    """Never changed: a new picture is a new row, so the log holds only ids and undo can bring the old one back."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    image = models.BinaryField()


class Character(Holder, Row):
    unlogged = ("player",)

    table = models.ForeignKey(Table, models.CASCADE, related_name="characters")
    owner = models.ForeignKey(User, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=limits.NAME)
    system = models.CharField(max_length=40)
    # In its game's words. Kept here so that lists and other games need not load the sheet.
    status = models.CharField(max_length=20, default=ACTIVE)
    notes = models.TextField(blank=True)
    portrait = models.ForeignKey(Portrait, models.SET_NULL, null=True, related_name="+")
    share_code = models.CharField(max_length=ID_LENGTH, null=True, unique=True)  # noqa: DJ001 (nulls do not collide)
    # Who made the link, which lasts while they are the owner or a GM.
    sharer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    npc = models.BooleanField(default=False)
    # Seen only by the GMs and its owner.
    hidden = models.BooleanField(default=False)
    # Prepared by the GM for any player to take.
    offered = models.BooleanField(default=False)
    # Any member may play it. It stays its owner's.
    hireling = models.BooleanField(default=False)
    # Taken from its player by a GM, who does not thereby get the choices that are a player's alone (F8).
    commandeered = models.BooleanField(default=False)
    # Whose own it is, even while they are a GM and it is set aside. No other GM inherits it from them (F8).
    player = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # The name of its player in the file that its campaign came from, until someone here plays it.
    former_player = models.CharField(max_length=limits.NAME, blank=True, default="")
    # Who imported it as somebody else's, and so cannot become its player by taking that name.
    importer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # [{id, name, dice}]. They are small, and a table of their own would add a query to every sheet.
    saved_rolls = models.JSONField(default=list)
    archived = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(condition=~models.Q(name=""), name="character_has_a_name")]

    def get_absolute_url(self) -> str:
        return f"/characters/{self.id}/"

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        if field in (None, "table_id", "archived"):
            return WHOLE
        if field == "status":
            return game or WHOLE
        return "casting" if field in CASTING else str(field)

    @property
    def order(self) -> Any:
        return self.created, self.id


class SheetRow(Row):
    """A row of a character's sheet. Subclasses give the `character` key, as one-to-one or as many."""

    held_by = "character"

    class Meta:
        abstract = True

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        """Games know nothing of each other, so each one's rows are a part, which is named as its app is."""
        return cls._meta.app_label


class PrivateNote(SheetRow):
    """What one user writes about a character, for their own eyes."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="private_notes")
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    text = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "author"], name="one_private_note_each")]

    @property
    def scope(self) -> str:
        return self.id


class StartingSheet(Row):
    """A table's own starting template for one game."""

    table = models.ForeignKey(Table, models.CASCADE)
    system = models.CharField(max_length=40)
    # A character document without its name.
    document = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "system"], name="one_starting_sheet_a_game")]
