from dataclasses import fields
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from core import limits
from core.ids import ID_LENGTH
from dice.services import cortex
from sheets.models import Character, SheetRow
from tables.models import Table
from tables.rows import Row

# Folding can lengthen a name: ß becomes ss.
KEY_LENGTH = 3 * limits.NAME
TRAIT_FIELDS = tuple(field.name for field in fields(cortex.Trait) if field.name not in ("id", "sfx"))


class CortexSheet(SheetRow):
    character = models.OneToOneField(Character, models.CASCADE, related_name="cortex")
    plot_points = models.PositiveIntegerField(default=0)
    growth = models.JSONField(default=list)
    can_reevaluate = models.BooleanField(default=True)
    # The party has rested, and this player has a Growth choice to make.
    rest_offered = models.BooleanField(default=False)
    # [{id, name, picks}], where picks are a roll's parameters. One may be `left`: {instructions, plot_points}.
    saved_pools = models.JSONField(default=list)
    # {id: its last name} for what those picks refer to, by which a thing that is gone is found again or named.
    pick_names = models.JSONField(default=dict)
    # The stored forms of cortex.Test, OpenRoll, Aftermath and ContestEnd.
    test = models.JSONField(null=True)
    open_roll = models.JSONField(null=True)
    aftermath = models.JSONField(null=True)
    contest_end = models.JSONField(null=True)
    # Of the latest roll: its entry, the traits that it used, its outcome once settled, and, if it is secret,
    # who may see it besides the GMs.
    roll_id = models.CharField(max_length=ID_LENGTH, blank=True)
    picks = models.JSONField(default=dict)
    last_roll = models.JSONField(null=True)
    confidant_id = models.CharField(max_length=ID_LENGTH, blank=True)
    # The stored form of cortex.KeptRoll, if the latest roll was kept without asking and PP could add to it.
    kept_roll = models.JSONField(null=True)
    # [[key, title]] of the sets that the ruleset lacks and the sheet still has traits in.
    dropped_sets = models.JSONField(default=list)
    # What it had before it last joined a campaign: {ruleset, dropped, sets: {a trait's id: its set}}.
    came_with = models.JSONField(null=True)
    # The sequence of the latest roll that challenged a statement.
    challenged_at = models.PositiveBigIntegerField(default=0)
    # The stored forms of cortex.Complication, Loan, Milestone and SessionRecord. As rows they would slow each click.
    complications = models.JSONField(default=list)
    loans = models.JSONField(default=list)
    milestones = models.JSONField(default=list)
    sessions = models.JSONField(default=list)
    hero_dice = models.JSONField(default=list)
    xp = models.PositiveIntegerField(default=0)
    recalled_points = models.PositiveIntegerField(default=0)


class TableRuleset(Row):
    """A table with none plays the hack."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    # The stored form of cortex.Ruleset.
    document = models.JSONField()
    # The sequence of the entry that last changed it, so that no number comes round again after an undo.
    version = models.PositiveIntegerField(default=0)

    _read: tuple[Any, cortex.Ruleset] | None = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table"], name="one_ruleset_a_table")]

    @property
    def scope(self) -> str:
        """Not its id: going back to the hack deletes the row, and a later change makes another."""
        return self.table_id

    @classmethod
    def part_of(cls, field: str | None, game: str) -> str:
        return "ruleset"

    @property
    def frozen(self) -> cortex.Ruleset:
        if self._read is None or self._read[0] is not self.document:
            self._read = self.document, cortex.Ruleset.from_json(self.document)
        return self._read[1]


class Trait(SheetRow):
    character = models.ForeignKey(Character, models.CASCADE, db_index=False)
    set = models.CharField(max_length=cortex.MAX_KEY)
    name = models.CharField(max_length=limits.NAME)
    key = models.CharField(max_length=KEY_LENGTH)
    die = models.PositiveSmallIntegerField()
    shift = models.SmallIntegerField(default=0)
    description = models.TextField(blank=True)
    # The stored forms of cortex.Sfx.
    sfx = models.JSONField(default=list)
    position = models.PositiveIntegerField(default=0)
    # The id of the trait that it is a sub-trait of. No foreign key, since the log must see each row that is deleted.
    parent = models.CharField(max_length=ID_LENGTH, blank=True, default="")
    count = models.PositiveSmallIntegerField(default=1)
    statement = models.CharField(max_length=cortex.MAX_STATEMENT, blank=True, default="")
    challenged = models.PositiveSmallIntegerField(default=0)
    spent = models.PositiveSmallIntegerField(default=0)
    shutdown = models.BooleanField(default=False)
    counter = models.PositiveSmallIntegerField(null=True)
    boxes = models.PositiveSmallIntegerField(default=0)

    _read: tuple[Any, cortex.Trait] | None = None

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "set", "parent", "key"], name="one_trait_a_name"),
            models.CheckConstraint(condition=Q(die__in=(cortex.NO_DIE, *cortex.LADDER)), name="trait_on_the_ladder"),
        ]

    @property
    def frozen(self) -> cortex.Trait:
        """As it is stored. One click reads a sheet many times."""
        if self._read is None or self._read[0] is not self.stored:
            values = {name: getattr(self, name) for name in TRAIT_FIELDS}
            self._read = self.stored, cortex.Trait(self.id, sfx=tuple(map(cortex.Sfx.from_json, self.sfx)), **values)
        return self._read[1]


class Stress(SheetRow):
    """A held stress or, in the set "trauma", a trauma, which has only a name and a die."""

    character = models.ForeignKey(Character, models.CASCADE, db_index=False)
    set = models.CharField(max_length=20)
    name = models.CharField(max_length=limits.NAME)
    key = models.CharField(max_length=KEY_LENGTH)
    die = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10, default="basic")
    pushable = models.BooleanField(default=True)
    falls_at_rest = models.BooleanField(default=True)
    overflows = models.BooleanField(default=True)
    peak = models.PositiveSmallIntegerField(default=0)
    note = models.TextField(blank=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "set", "key"], name="one_stress_a_name"),
            models.CheckConstraint(condition=Q(die__in=cortex.STRESS_LADDER), name="no_d4_stress"),
            models.CheckConstraint(condition=Q(set__in=("stress", "trauma")), name="stress_or_trauma"),
            models.CheckConstraint(condition=Q(kind__in=cortex.STRESS_KINDS), name="stress_of_a_kind"),
        ]


class SceneRow(Row):
    table = models.ForeignKey(Table, models.CASCADE)
    name = models.CharField(max_length=limits.NAME)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @property
    def order(self) -> Any:
        return self.created, self.id


class SceneAsset(SceneRow):
    die = models.PositiveSmallIntegerField()
    kept = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(die__in=cortex.LADDER), name="scene_asset_on_the_ladder")]


class Challenge(SceneRow):
    dice = models.JSONField()
    stress = models.CharField(max_length=limits.NAME, blank=True)
    round = models.PositiveIntegerField(default=1)
    # The ids of the characters who have had their turn this round.
    acted = models.JSONField(default=list)
    status = models.CharField(max_length=10, default="active")
    # The target's sheet holds the attack. This follows it, so that every other open sheet hears when it ends.
    attacking = models.BooleanField(default=False)
    crisis = models.BooleanField(default=False)


class SceneComplication(SceneRow):
    shapes_sheets = False

    die = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(die__in=cortex.STRESS_LADDER), name="no_d4_on_the_scene")]


class TimedTest(SceneRow):
    shapes_sheets = False

    steps = models.PositiveSmallIntegerField()
    done = models.PositiveSmallIntegerField(default=0)
    beats = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=20, default="active")


class SingleRow(Row):
    """A table has at most one. Each kind is a row of its own, so that one's entries block no undo of another's."""

    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["table"], name="one_%(class)s_a_table")]


class DoomPool(SingleRow):
    """A table with none has the starting dice."""

    dice = models.JSONField()


class Bank(SingleRow):
    plot_points = models.PositiveIntegerField()


class TurnOrder(SingleRow):
    # Ids of characters, foes and Challenges.
    current = models.CharField(max_length=ID_LENGTH)
    acted = models.JSONField()
    round = models.PositiveIntegerField()

    @property
    def frozen(self) -> cortex.TurnOrder:
        return cortex.TurnOrder(self.current, tuple(self.acted), self.round)
