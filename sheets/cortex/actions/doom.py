"""The doom pool (P13) and the GM's bank (P22)."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core import limits
from core.ids import new_id
from core.inputs import Faces, Input, Name, WithAbout
from core.refusals import invalid
from dice.services import cortex, foes
from sheets.cortex import outcomes
from sheets.cortex.fields import Dice, Die, Flag, References, Step
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.scene_store import finish_scene, scene_of
from sheets.cortex.store import KEY, save, sheet_of, sheets_at
from sheets.cortex.words import spending
from sheets.cortex.words.lines import consequences_only
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.scenes.store import bring_foe, close_scene
from sheets.subjects import also_on_a_sheet, character_named, concern
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission

OPTIONS = {"permission": Permission.GM, "outcome": outcomes.Doom, "words": consequences_only}


class DoomDieInput(Input):
    die = Die()


class StepDoomInput(DoomDieInput):
    by = Step()


@action(TABLES, "cortex/add-doom-die", input=DoomDieInput, refusals=("doom_full",), **OPTIONS)
def add_doom_die(change: Change, table: Table, data: Data) -> Data:
    """Puts a die into the doom pool."""
    return save(change, cortex.add_doom_die(scene_of(table), data["die"]))


@action(TABLES, "cortex/step-doom-die", input=StepDoomInput, refusals=("not_held", "off_ladder"), **OPTIONS)
def step_doom_die(change: Change, table: Table, data: Data) -> Data:
    """Steps a doom die. A d4 stepped down is removed."""
    return save(change, cortex.step_doom_die(scene_of(table), data["die"], data["by"]))


class RollDoomInput(WithAbout):
    doom = Dice(required=False, help_text="Part of the pool. By default, all of it.")
    faces = Faces(help_text="The faces of physical dice, smallest die first.")
    secret = Flag(help_text="Only the GMs see it.")


@action(
    TABLES,
    "cortex/roll-doom",
    permission=Permission.GM,
    input=RollDoomInput,
    outcome=outcomes.PoolOutcome,
    words=spending.doom_rolled,
    shows=SHOWS_DICE,
    refusals=("not_held",),
)
def roll_doom(change: Change, table: Table, data: Data) -> Data:
    """Throws the doom pool against nobody. To set it against someone, use `cortex/call-test`."""
    if data.get("secret"):
        change.keep_for_gms()
    return cortex.roll_doom(scene_of(table), data.get("doom", ()), roller=change.roller(data.get("faces"))).outcome


class Spending(Input):
    name = Name(required=False, allow_blank=True, help_text="Of what is made, or the reason.")
    characters = References(max_length=limits.CHARACTERS, label=_("Characters"))


def _targets(change: Change, data: Data) -> list[Character]:
    """What is spent on hidden characters alone, or against a secret roll, is as secret."""
    found = list(dict.fromkeys(character_named(change, name, KEY) for name in data.get("characters", ())))
    if len(found) == 1:
        concern(change, found[0])
    elif found and all(each.hidden for each in found):
        change.keep_for_gms()
    confidants = {each.cortex.confidant_id for each in found if each.cortex.open_roll and data["on"] != "complication"}
    if any(confidants):
        change.keep_secret(confidants.pop() if len(found) == 1 else "")
    return found


class SpendDoomInput(Spending):
    on = serializers.ChoiceField(
        cortex.DOOM_USES,
        help_text="`roll` adds the die to the tests that the `characters` face. A `complication` is one character's,"
        " or with none the scene's. `end_scene` takes 2d12.",
    )
    die = Die(required=False)
    faces = Faces(help_text="For `roll`: the face of a physical die.")


@action(
    TABLES,
    "cortex/spend-doom",
    permission=Permission.GM,
    input=SpendDoomInput,
    outcome=outcomes.DoomSpent,
    words=spending.doom_spent,
    refusals=("not_held", "no_test"),
)
def spend_doom(change: Change, table: Table, data: Data) -> Data:
    """Spends a doom die on a roll, an Asset, a complication, a foe or a reason. Or 2d12 to end the scene."""
    on, scene = data["on"], scene_of(table)
    sheets = [sheet_of(each) for each in _targets(change, data)] if on in ("roll", "complication") else []
    terms = {"die": data.get("die"), "name": data.get("name", ""), "id": new_id()}
    roller = change.roller(data.get("faces"))
    result = cortex.spend_doom(
        scene, on, roller=roller, sheets=sheets_at(table) if on == "end_scene" else sheets, **terms
    )
    outcome = save(change, result)
    if on == "end_scene":
        close_scene(change, table)
        finish_scene(change, table)
        outcome["ends_scene"] = True
    elif on == "foe":
        if not table.shared:
            raise invalid(gettext("Only a campaign has foes."))
        foe = foes.Foe(outcome["name"], (foes.Trait("", tuple(outcome["spent"])),))
        outcome["name"] = bring_foe(change, table, foe).name
    return outcome


class BankInput(Input):
    by = serializers.IntegerField(min_value=-cortex.MAX_PLOT_POINTS, max_value=cortex.MAX_PLOT_POINTS)


@action(
    TABLES,
    "cortex/bank",
    permission=Permission.GM,
    input=BankInput,
    outcome=outcomes.Banked,
    words=consequences_only,
    refusals=("not_enough_plot_points",),
)
def bank(change: Change, table: Table, data: Data) -> Data:
    """Adds PP to the GM's bank, or takes them from it."""
    return save(change, cortex.change_bank(scene_of(table), data["by"]))


class SpendBankInput(Spending):
    on = serializers.ChoiceField(
        cortex.BANK_USES, help_text="`total` puts one more die in the totals that the `characters` face."
    )


@action(
    TABLES,
    "cortex/spend-bank",
    permission=Permission.GM,
    input=SpendBankInput,
    outcome=outcomes.Banked,
    words=spending.bank_spent,
    refusals=(OFF, "not_enough_plot_points", "no_test", "illegal_choice"),
)
def spend_bank(change: Change, table: Table, data: Data) -> Data:
    """Spends 1 PP of the GM's on one more die in the opposition's total, a d6 Asset or a reason of the GM's."""
    require_borrowed(table)
    sheets = [sheet_of(each) for each in _targets(change, data)] if data["on"] == "total" else []
    terms = {"name": data.get("name", ""), "id": new_id(), "sheets": sheets}
    return save(change, cortex.spend_bank(scene_of(table), data["on"], **terms))


for _action in (add_doom_die, step_doom_die, spend_doom):
    also_on_a_sheet(_action)
