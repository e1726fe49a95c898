"""Dice and points that change in play."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import Input, Reference
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.fields import Die, SetKey, Step
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words.lines import consequences_only, told
from sheets.cortex.words.terms import stress_key
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class StepInput(Input):
    set = SetKey(help_text="A set's key, or `stress`, `trauma`, `complications` or `growth`.")
    name = Reference(help_text="A Growth die is named by its size.")
    by = Step()


@action(
    CHARACTERS,
    "cortex/step",
    input=StepInput,
    outcome=outcomes.Stepped,
    words=consequences_only,
    refusals=("off_ladder", "not_held"),
)
def step(change: Change, character: Character, data: Data) -> Data:
    """Steps any die of the sheet up or down."""
    name = stress_key(data["name"]) if data["set"] in ("stress", "trauma") else data["name"]
    return save(change, cortex.step(sheet_of(character), data["set"], name, data["by"]))


class PlotPointsInput(Input):
    by = serializers.IntegerField(min_value=-cortex.MAX_PLOT_POINTS, max_value=cortex.MAX_PLOT_POINTS)


@action(
    CHARACTERS,
    "cortex/plot-points",
    input=PlotPointsInput,
    outcome=outcomes.CortexOutcome,
    words=consequences_only,
    refusals=("not_enough_plot_points",),
)
def plot_points(change: Change, character: Character, data: Data) -> Data:
    """Gains or spends Plot Points."""
    return save(change, cortex.change_plot_points(sheet_of(character), data["by"]))


class GrowthInput(Input):
    die = Die()


@action(CHARACTERS, "cortex/add-growth", input=GrowthInput, outcome=outcomes.CortexOutcome, words=consequences_only)
def add_growth(change: Change, character: Character, data: Data) -> Data:
    """Puts a die into Growth."""
    return save(change, cortex.add_growth(sheet_of(character), data["die"]))


@action(
    CHARACTERS,
    "cortex/remove-growth",
    input=GrowthInput,
    outcome=outcomes.CortexOutcome,
    words=consequences_only,
    refusals=("not_held",),
)
def remove_growth(change: Change, character: Character, data: Data) -> Data:
    """Takes a die out of Growth."""
    return save(change, cortex.remove_growth(sheet_of(character), data["die"]))


# "raise" is a keyword, so it cannot be declared in a class body.
ReevaluateInput = type("ReevaluateInput", (Input,), {"raise": Reference(), "lower": Reference()})


@action(
    CHARACTERS,
    "cortex/reevaluate",
    input=ReevaluateInput,
    outcome=outcomes.CortexOutcome,
    words=told(_("%(name)s re-evaluates Motives.")),
    refusals=("already_reevaluated", "off_ladder", "growth_missing"),
)
def reevaluate(change: Change, character: Character, data: Data) -> Data:
    """Steps one Motive up and another down, paid for from Growth (C10)."""
    return save(change, cortex.reevaluate(sheet_of(character), raised=data["raise"], lowered=data["lower"]))
