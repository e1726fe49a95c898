"""Helping (P18), a borrowed rule that the hack has too."""

from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import Input, Name, Reference, WithAbout
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import KEEP_REFUSALS, Settling, settle_open_roll
from sheets.cortex.actions.opposition import Opposed, opposition, other_side
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words import calls
from sheets.cortex.words.lines import told
from sheets.cortex.words.rolls import SHOWS_DICE
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


class LendInput(Input):
    trait = Reference()
    to = Reference(help_text="Another character.")


@action(
    CHARACTERS,
    "cortex/lend",
    input=LendInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s helps %(to)s with %(thing)s %(size)s.")),
    refusals=(OFF, "out_of_scene", "shut_down", "already_lent"),
)
def lend(change: Change, character: Character, data: Data) -> Data:
    """Lends a trait's die to another character's next roll, in which its face comes after their own dice."""
    require_borrowed(change.table)
    helped = other_side(change, character, data["to"])
    return save(change, cortex.lend(sheet_of(character), data["trait"], sheet_of(helped)))


class ReturnLoanInput(Input):
    helper = Reference(help_text="The character who lent it.")


@action(
    CHARACTERS,
    "cortex/return-loan",
    input=ReturnLoanInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s does without the help of %(helper)s.")),
    refusals=("not_held",),
)
def return_loan(change: Change, character: Character, data: Data) -> Data:
    """Gives a lent die back unrolled."""
    return save(change, cortex.return_loan(sheet_of(character), data["helper"]))


class MakeAssetInput(Opposed, Settling, WithAbout):
    name = Name()


@action(
    CHARACTERS,
    "cortex/make-asset",
    input=MakeAssetInput,
    outcome=outcomes.CalledTest,
    words=calls.called,
    shows=SHOWS_DICE,
    opposes=True,
    refusals=("test_pending", "out_of_scene", *KEEP_REFUSALS),
)
def make_asset(change: Change, character: Character, data: Data) -> Data:
    """Calls a test against 2d6, answered by `cortex/roll`. A success makes a scene Asset of the effect's size."""
    require_borrowed(change.table)
    against = opposition(change, data)
    settle_open_roll(change, character, data.get("keep"))
    terms = {"id": new_id(), "name": data["name"], "opposition": against}
    result = cortex.make_asset(sheet_of(character), scene_of(change.table), **terms)
    return save(change, cortex.with_about(result, change.reason_to_keep(data)))


class KeepAssetInput(Input):
    name = Reference(help_text="A scene Asset.")


@action(
    CHARACTERS,
    "cortex/keep-asset",
    input=KeepAssetInput,
    outcome=outcomes.Named,
    words=told(_("%(name)s keeps %(thing)s for the session.")),
    refusals=(OFF, "already_kept", "not_enough_plot_points"),
)
def keep_asset(change: Change, character: Character, data: Data) -> Data:
    """Spends 1 PP so that a scene Asset lasts until the session ends."""
    require_borrowed(change.table)
    return save(change, cortex.keep_asset(sheet_of(character), scene_of(change.table), data["name"]))
