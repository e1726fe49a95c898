"""What PP buy outside an open roll (C24)."""

from django.utils.translation import gettext_lazy as _

from core.ids import new_id
from core.inputs import Input, Name, Reference
from dice.services import Refusal, cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.open_roll import means_latest_roll, resume_roll
from sheets.cortex.choices import OpportunityInput
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import kept_roll_of, save, sheet_of, sheets_at
from sheets.cortex.words.lines import consequences_only, told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from sheets.viewer import viewer_of
from tables.change import Change
from tables.registry import Data, action


class AssetInput(Input):
    name = Name()


@action(
    CHARACTERS,
    "cortex/buy-asset",
    input=AssetInput,
    outcome=outcomes.Named,
    words=consequences_only,
    refusals=(OFF, "not_enough_plot_points"),
)
def buy_asset(change: Change, character: Character, data: Data) -> Data:
    """Spends 1 PP on a d6 Asset for the scene (C24)."""
    require_borrowed(change.table)
    return save(change, cortex.buy_scene_asset(sheet_of(character), scene_of(change.table), id=new_id(), **data))


@action(
    CHARACTERS,
    "cortex/buy-opportunity",
    input=OpportunityInput,
    outcome=outcomes.CortexOutcome,
    words=consequences_only,
    refusals=(OFF, "no_opportunity", "not_enough_plot_points", "illegal_choice"),
)
def buy_opportunity(change: Change, character: Character, data: Data) -> Data:
    """Spends 1 PP on a 1 that the opposition rolled in the last test (C24)."""
    require_borrowed(change.table)
    if not sees_roll(character, viewer_of(character, change.user)):
        raise Refusal("no_opportunity", rule="C24")
    opportunity = cortex.Opportunity(**data)
    return save(change, cortex.buy_opportunity(sheet_of(character), opportunity, scene=scene_of(change.table)))


class ReopenInput(Input):
    roll = Reference(required=False, help_text="The roll's entry. If there has been another since, this is refused.")


@action(
    CHARACTERS,
    "cortex/reopen",
    input=ReopenInput,
    outcome=outcomes.RollOutcome,
    words=told(_("%(name)s reopens the roll to spend PP on it.")),
    refusals=(OFF, "cannot_reopen", "not_enough_plot_points"),
)
def reopen(change: Change, character: Character, data: Data) -> Data:
    """Reopens a roll that `auto_if_clear` kept, so that `cortex/choose` can spend PP on it (C24).

    What followed from the roll is taken back. It is refused once any of that has changed again.
    """
    require_borrowed(change.table)
    kept = kept_roll_of(character) if means_latest_roll(change, character, data) else None
    others = sheets_at(change.table) if kept and len(kept.after) > 1 else []
    result = cortex.reopen(sheet_of(character), kept, scene=scene_of(change.table), others=others)
    resume_roll(change, character, result.sheet.test)
    return save(change, result, last_roll=None, kept_roll=None)
