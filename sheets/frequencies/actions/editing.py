"""Free edits. A slipped sheet takes none, since its return is measured against it (F9)."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.inputs import BasedOn, Input, check_based_on
from core.refusals import invalid
from dice.services import by_name, frequencies
from sheets.frequencies import store
from sheets.frequencies.fields import MAX_DETAILS, FrequencyName, Level, Line, Signal
from sheets.frequencies.models import Detail
from sheets.frequencies.outcomes import DetailOutcome, LevelOutcome, SignalOutcome
from sheets.frequencies.words import lines
from sheets.models import Character
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.registry import Data, action
from tables.wording import line


class LevelInput(Input):
    frequency = FrequencyName()
    level = Level()
    based_on = BasedOn()


@action(
    CHARACTERS,
    "frequencies/set-level",
    input=LevelInput,
    outcome=LevelOutcome,
    words=lines.level,
    refusals=("slipped", "edit_conflict"),
)
def set_level(change: Change, character: Character, data: Data) -> Data:
    """Sets one Frequency's level."""
    before = store.crewmate_of(character)
    crewmate, changed = frequencies.set_level(before, frequency=data["frequency"], level=data["level"])
    check_based_on(data | {"level": str(changed.after)}, level=str(changed.before))
    store.save(change, character, crewmate)
    return changed.as_dict()


class SignalInput(Input):
    signal = Signal(required=True)
    based_on = BasedOn()


@action(
    CHARACTERS,
    "frequencies/set-signal",
    input=SignalInput,
    outcome=SignalOutcome,
    words=line(gettext_lazy("%(name)s: the personal signal is edited.")),
    refusals=("slipped", "edit_conflict"),
)
def set_signal(change: Change, character: Character, data: Data) -> Data:
    """Sets the personal signal."""
    crewmate = store.crewmate_of(character)
    crewmate.require_present()
    check_based_on(data, signal=crewmate.signal)
    store.save(change, character, replace(crewmate, signal=data["signal"]))
    return {"signal": data["signal"]}


class NewDetailInput(Input):
    text = Line()


class DetailInput(Input):
    detail = Line(help_text="Its id, or its text in any letter case.")


class EditDetailInput(DetailInput, NewDetailInput):
    based_on = BasedOn()


def _detail(character: Character, reference: str) -> Detail:
    store.crewmate_of(character).require_present()
    details = character.rows(Detail)
    by_id = next((detail for detail in details if detail.id == reference), None)
    if found := by_id or by_name(details, reference, lambda detail: detail.text):
        return found
    raise invalid(_("The sheet has no such detail. It may have been removed."))


@action(
    CHARACTERS,
    "frequencies/add-detail",
    input=NewDetailInput,
    outcome=DetailOutcome,
    words=line(gettext_lazy("%(name)s gains a detail: %(text)s")),
    refusals=("slipped",),
)
def add_detail(change: Change, character: Character, data: Data) -> Data:
    """Adds a detail."""
    store.crewmate_of(character).require_present()
    if len(character.rows(Detail)) >= MAX_DETAILS:
        raise invalid(_("A sheet holds at most %(limit)s details.") % {"limit": MAX_DETAILS})
    detail = store.add_detail(change, character, data["text"])
    return {"id": detail.id, "text": detail.text}


@action(
    CHARACTERS,
    "frequencies/edit-detail",
    input=EditDetailInput,
    outcome=DetailOutcome,
    words=line(gettext_lazy("%(name)s: a detail now reads: %(text)s")),
    refusals=("slipped", "edit_conflict"),
)
def edit_detail(change: Change, character: Character, data: Data) -> Data:
    """Rewords a detail."""
    detail = _detail(character, data["detail"])
    check_based_on(data, text=detail.text)
    change.save(detail, text=data["text"])
    return {"id": detail.id, "text": detail.text}


@action(
    CHARACTERS,
    "frequencies/remove-detail",
    input=DetailInput,
    outcome=DetailOutcome,
    words=line(gettext_lazy("%(name)s loses a detail: %(text)s")),
    refusals=("slipped",),
)
def remove_detail(change: Change, character: Character, data: Data) -> Data:
    """Removes a detail."""
    detail = _detail(character, data["detail"])
    change.delete(detail)
    return {"id": detail.id, "text": detail.text}
