"""Milestones, session records and the price list (P21). The prices are the ruleset's."""

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.ids import new_id
from core.inputs import BasedOn, Input, Name, Reference, check_based_on
from dice.services import cortex
from sheets.cortex import outcomes
from sheets.cortex.actions.editing import ADDED, EDITED, REMOVED
from sheets.cortex.fields import References
from sheets.cortex.house_rules import OFF, require_borrowed
from sheets.cortex.progress_documents import TRIGGERS, MilestoneInput, milestone_document, triggers_in, with_titles
from sheets.cortex.store import save, sheet_of
from sheets.cortex.words import progress
from sheets.cortex.words.lines import consequences_only, told
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action


@action(CHARACTERS, "cortex/add-milestone", input=MilestoneInput, outcome=outcomes.Named, words=ADDED)
def add_milestone(change: Change, character: Character, data: Data) -> Data:
    """Gives the character a milestone."""
    terms = {"id": new_id(), "name": data["name"], "triggers": triggers_in(data)}
    return save(change, cortex.add_milestone(sheet_of(character), **terms))


class OneMilestoneInput(Input):
    milestone = Reference()


class EditMilestoneInput(OneMilestoneInput, MilestoneInput):
    name = Name(required=False, help_text="A new name.")
    based_on = BasedOn()


@action(
    CHARACTERS,
    "cortex/edit-milestone",
    input=EditMilestoneInput,
    outcome=outcomes.Named,
    words=EDITED,
    refusals=("edit_conflict",),
)
def edit_milestone(change: Change, character: Character, data: Data) -> Data:
    """Renames a milestone, or rewords its triggers."""
    sheet = sheet_of(character)
    held = milestone_document(cortex.find_milestone(sheet, data["milestone"]))
    check_based_on(data, **{name: held[name] for name in ("name", *TRIGGERS.values())})
    return save(change, cortex.edit_milestone(sheet, held["id"], name=data.get("name"), triggers=triggers_in(data)))


@action(CHARACTERS, "cortex/remove-milestone", input=OneMilestoneInput, outcome=outcomes.Named, words=REMOVED)
def remove_milestone(change: Change, character: Character, data: Data) -> Data:
    """Removes a milestone. The XP that it earned stay."""
    return save(change, cortex.remove_milestone(sheet_of(character), data["milestone"]))


class TickInput(OneMilestoneInput):
    xp = serializers.ChoiceField(cortex.MILESTONE_XP, help_text="Which of its triggers.")


@action(
    CHARACTERS,
    "cortex/tick-milestone",
    input=TickInput,
    outcome=outcomes.Named,
    words=progress.ticked,
    refusals=("already_ticked", "milestone_completed"),
)
def tick_milestone(change: Change, character: Character, data: Data) -> Data:
    """Earns a trigger's XP: 1 at any time, 3 once a scene, and 10 once, which completes the milestone."""
    return save(change, cortex.tick_milestone(sheet_of(character), data["milestone"], data["xp"]))


class XpInput(Input):
    by = serializers.IntegerField(min_value=-cortex.MAX_XP, max_value=cortex.MAX_XP)


@action(
    CHARACTERS,
    "cortex/xp",
    input=XpInput,
    outcome=outcomes.CortexOutcome,
    words=consequences_only,
    refusals=("not_enough_xp",),
)
def xp(change: Change, character: Character, data: Data) -> Data:
    """Gains or loses XP by hand."""
    return save(change, cortex.change_xp(sheet_of(character), data["by"]))


class RecordSessionInput(Input):
    title = Name(required=False, allow_blank=True, label=_("Title"))


@action(
    CHARACTERS,
    "cortex/record-session",
    input=RecordSessionInput,
    outcome=outcomes.CortexOutcome,
    words=progress.of_session(_("%(name)s has played %(session)s.")),
)
def record_session(change: Change, character: Character, data: Data) -> Data:
    """Adds a session to the character's record by hand. The end of a campaign's session does so by itself."""
    return save(change, cortex.record_session(sheet_of(character), id=new_id(), title=data.get("title", "")))


class OneRecordInput(Input):
    session = Reference(help_text="The id or the number of one of the character's `sessions`.")


@action(
    CHARACTERS,
    "cortex/recall-session",
    input=OneRecordInput,
    outcome=outcomes.CortexOutcome,
    words=progress.of_session(_("%(name)s recalls %(session)s.")),
    refusals=(OFF, "already_recalled", "session_spent"),
)
def recall_session(change: Change, character: Character, data: Data) -> Data:
    """Recalls a session for 1 PP, which is spent before any other and lapses when the session ends."""
    require_borrowed(change.table)
    return save(change, cortex.recall_session(with_titles(sheet_of(character), change.table), data["session"]))


@action(
    CHARACTERS,
    "cortex/remove-session-record",
    input=OneRecordInput,
    outcome=outcomes.CortexOutcome,
    words=progress.of_session(_("%(name)s: %(session)s is taken off the record.")),
)
def remove_session_record(change: Change, character: Character, data: Data) -> Data:
    """Removes a session from the character's record. The journal keeps it."""
    return save(change, cortex.remove_session_record(with_titles(sheet_of(character), change.table), data["session"]))


class BuyAdvanceInput(Input):
    price = Reference(max_length=200, help_text="The `id` of one of the campaign's `prices`, such as `step_up:skills`.")
    trait = Reference(required=False, help_text="The trait that is stepped up, or gains the sub-trait or the SFX.")
    name = Name(required=False, allow_blank=True, help_text="Of the new trait or SFX, or of a locked SFX to unlock.")
    sessions = References(max_length=cortex.MAX_PRICE, help_text="Those to spend. By default, the recalled and oldest.")


@action(
    CHARACTERS,
    "cortex/buy-advance",
    input=BuyAdvanceInput,
    outcome=outcomes.CortexOutcome,
    words=told(_("%(name)s advances.")),
    refusals=(OFF, "not_enough_xp", "not_enough_sessions", "session_spent", "off_ladder"),
)
def buy_advance(change: Change, character: Character, data: Data) -> Data:
    """Spends XP or sessions on a line of the price list."""
    require_borrowed(change.table)
    terms = {name: data[name] for name in ("trait", "name", "sessions") if name in data}
    return save(change, cortex.buy_advance(sheet_of(character), data["price"], id=new_id(), **terms))
