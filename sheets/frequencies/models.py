from django.db import models
from django.db.models import Q

from core import limits
from core.ids import ID_LENGTH
from dice.services import frequencies
from sheets.models import Character, SheetRow
from tables.models import Table
from tables.rows import Row

# A signal, a detail, a helper's line or a complication.
LINE_LENGTH = 500


class Levels(SheetRow):
    """The five Frequencies are fixed, so each is a column."""

    reckless = models.PositiveSmallIntegerField(default=0)
    careful = models.PositiveSmallIntegerField(default=0)
    empathic = models.PositiveSmallIntegerField(default=0)
    stealthy = models.PositiveSmallIntegerField(default=0)
    resourceful = models.PositiveSmallIntegerField(default=0)
    signal = models.CharField(max_length=LINE_LENGTH, blank=True)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                condition=Q(*((f"{name}__lte", frequencies.LEVELS[-1]) for name in frequencies.FREQUENCIES)),
                name="%(class)s_levels_in_range",
            )
        ]

    @property
    def levels(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in frequencies.FREQUENCIES}


class FrequenciesSheet(Levels):
    character = models.OneToOneField(Character, models.CASCADE, related_name="frequencies")
    # The keys of the scrambled Frequencies.
    scrambled = models.JSONField(default=list)
    # Granted by the Navigator for the next roll.
    advantage = models.BooleanField(default=False)
    disadvantage = models.BooleanField(default=False)
    # The stored form of the frequencies.Call that waits for a roll.
    call = models.JSONField(null=True)
    # The stored form of the frequencies.Return that waits for the Navigator.
    returning = models.JSONField(null=True)
    # The same for a request that was declined or withdrawn.
    last_terms = models.JSONField(null=True)
    # The ids of the campaigns that the character left while slipped, whose Navigators have yet to agree to a return.
    # Its present campaign is among them only if a return made elsewhere was reopened there.
    slipped_from = models.JSONField(default=list)
    # The entry that brought the character back, until play moves on: only the player can undo it.
    return_id = models.CharField(max_length=ID_LENGTH, blank=True)
    # The latest open roll, and a later secret one with who may see it besides the GMs. They are kept apart so that
    # a secret roll changes nothing on the others' screens.
    last_roll = models.JSONField(null=True)
    secret_roll = models.JSONField(null=True)
    confidant_id = models.CharField(max_length=ID_LENGTH, blank=True)


class Detail(SheetRow):
    character = models.ForeignKey(Character, models.CASCADE)
    text = models.CharField(max_length=LINE_LENGTH)
    position = models.PositiveIntegerField()

    class Meta:
        constraints = [models.CheckConstraint(condition=~Q(text=""), name="detail_has_text")]


class EarlierSelf(Levels):
    """The character as they were before a Slip from which they returned."""

    character = models.ForeignKey(Character, models.CASCADE, db_index=False)
    position = models.PositiveIntegerField()
    details = models.JSONField(default=list)
    npc = models.BooleanField(default=False)
    # The Detail that the return brought, which may have been reworded or removed since. Blank for one from a file.
    detail_id = models.CharField(max_length=ID_LENGTH, blank=True, default="")

    class Meta(Levels.Meta):
        constraints = [
            *Levels.Meta.constraints,
            models.UniqueConstraint(fields=["character", "position"], name="one_earlier_self_a_place"),
        ]


class HelpOffer(Row):
    """A crewmate's help for another's next roll. The table holds it, so that both sheets follow it."""

    table = models.ForeignKey(Table, models.CASCADE)
    # Undoing a roll brings its offers back, even one whose helper has been deleted since. Readers pass that one by.
    helper = models.ForeignKey(Character, models.CASCADE, related_name="+", db_constraint=False)
    to = models.ForeignKey(Character, models.CASCADE, related_name="+", db_constraint=False)
    how = models.CharField(max_length=LINE_LENGTH)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "helper"], name="one_help_offer_each")]


class CrewPage(Row):
    """What the Navigator writes of the crew and its ship, for the whole table."""

    table = models.ForeignKey(Table, models.CASCADE)
    ship = models.CharField(max_length=limits.NAME, blank=True)
    description = models.TextField(blank=True)
    crew = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table"], name="one_crew_page_a_table")]

    @property
    def texts(self) -> dict[str, str]:
        return {"ship": self.ship, "description": self.description, "crew": self.crew}
