from decimal import Decimal

from django.db import models
from django.db.models import Q

from core import limits
from core.ids import ID_LENGTH
from dice.services import supplies
from sheets.models import Character, SheetRow
from tables.models import Table
from tables.rows import Row


def to_cents(coins: Decimal) -> int:
    """Coins are stored as whole hundredths, because SQLite would keep a decimal as a float."""
    return int(coins * 100)


def to_coins(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


MAX_CENTS = to_cents(supplies.MAX_COINS)


class Belongings(models.Model):
    """What a character and a stash keep alike."""

    cents = models.PositiveBigIntegerField(default=0)
    # [{id, name, number, weight, note}]
    gear = models.JSONField(default=list)
    capacity = models.PositiveIntegerField(null=True)

    class Meta:
        abstract = True


class Purse(Belongings, SheetRow):
    """Every character has one, loaded with it, so a sheet that carries nothing costs no further query."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="purse")
    # [{id, name, value, maximum}]
    counters = models.JSONField(default=list)
    # A `supplies.Meal`.
    meal = models.CharField(max_length=10, blank=True, default="")
    panel_on = models.BooleanField(default=False)
    # Whether the character has any dice or companions to load.
    stocked = models.BooleanField(default=False)
    # {entry, by, rolls, hungry} of the latest move, if that was a roll.
    last_roll = models.JSONField(null=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(cents__lte=MAX_CENTS), name="purse_not_overfull")]


class Supply(SheetRow):
    """One usage die."""

    character = models.ForeignKey(Character, models.CASCADE)
    # The key of a standard item, or of a `ListedItem` at the character's table.
    item = models.CharField(max_length=ID_LENGTH)
    die = models.PositiveSmallIntegerField()
    marked = models.BooleanField(default=False)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(die__in=supplies.CHAIN), name="supply_on_the_chain")]


class Companion(SheetRow):
    character = models.ForeignKey(Character, models.CASCADE, db_index=False)
    name = models.CharField(max_length=limits.NAME)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "name"], name="one_companion_a_name"),
            models.CheckConstraint(condition=~Q(name=""), name="companion_has_a_name"),
        ]


class Stash(Belongings, Row):
    """A mule, a cart or a purse that the whole party uses."""

    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    name = models.CharField(max_length=limits.NAME)
    # [{id, item, die, marked}]
    dice = models.JSONField(default=list)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "name"], name="one_stash_a_name"),
            models.CheckConstraint(condition=~Q(name=""), name="stash_has_a_name"),
            models.CheckConstraint(condition=Q(cents__lte=MAX_CENTS), name="stash_not_overfull"),
        ]


class Calendar(Row):
    """The party's count of days. A table has none until it ends one."""

    shapes_sheets = False

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    # The day that has not ended yet.
    day = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table"], name="one_calendar_a_table")]


class ListedItem(Row):
    """A table's custom item or, with no name, its own terms for a standard one.

    It is never deleted, only taken off sale: someone may carry it, or get it back by an undo.
    """

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    key = models.CharField(max_length=ID_LENGTH)
    name = models.CharField(max_length=limits.NAME, blank=True)
    kind = models.CharField(max_length=10)
    standard = models.PositiveSmallIntegerField()
    weight = models.PositiveSmallIntegerField()
    cents = models.PositiveBigIntegerField()
    for_sale = models.BooleanField(default=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_item_a_key"),
            models.UniqueConstraint(fields=["table", "name"], condition=~Q(name=""), name="one_item_a_name"),
            models.CheckConstraint(condition=Q(standard__in=supplies.CHAIN), name="item_on_the_chain"),
            models.CheckConstraint(condition=Q(kind__in=[kind.value for kind in supplies.Kind]), name="item_of_a_kind"),
            models.CheckConstraint(
                condition=Q(weight__lte=supplies.MAX_WEIGHT, cents__lte=MAX_CENTS), name="item_within_limits"
            ),
        ]
