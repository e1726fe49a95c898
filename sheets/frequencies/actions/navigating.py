"""The Navigator's word before a roll and after it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core import limits
from core.inputs import Input, Items, Reference
from core.refusals import invalid
from dice.services import frequencies
from sheets.frequencies.actions.rolling import roll
from sheets.frequencies.fields import CalledRoll, Granted, Line
from sheets.frequencies.outcomes import CallRollOutcome, ComplicationOutcome
from sheets.frequencies.store import KEY, crewmate_of, save
from sheets.frequencies.words import lines
from sheets.models import Character
from sheets.subjects import CHARACTERS, character_named
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission
from tables.wording import line


@action(
    CHARACTERS,
    "frequencies/grant",
    permission=Permission.GM,
    input=Granted,
    outcome=Granted,
    words=lines.grant,
    refusals=("slipped",),
)
def grant(change: Change, character: Character, data: Data) -> Data:
    """Grants, or takes back, advantage or disadvantage for the character's next roll."""
    if not data:
        raise invalid(_("Name advantage, disadvantage or both."))
    crewmate = frequencies.grant(crewmate_of(character), **data)
    save(change, character, crewmate)
    return {"advantage": crewmate.advantage, "disadvantage": crewmate.disadvantage}


class CallRollInput(CalledRoll):
    characters = Items(
        child=Reference(),
        allow_empty=False,
        max_length=limits.CHARACTERS,
        label=gettext_lazy("Characters"),
        help_text="Their ids or names.",
    )


@action(
    TABLES,
    "frequencies/call-roll",
    permission=Permission.GM,
    input=CallRollInput,
    outcome=CallRollOutcome,
    words=lines.call,
    refusals=("off_signal", "slipped"),
)
def call_roll(change: Change, table: Table, data: Data) -> Data:
    """Asks each of the characters for a roll, in place of any call that waits. Their next roll answers it."""
    characters = list(dict.fromkeys(character_named(change, name, KEY) for name in data["characters"]))
    terms = {name: value for name, value in data.items() if name != "characters"}
    if not (seen := [character for character in characters if not character.hidden]):
        change.keep_secret()
    kept: Data = terms | {"about": change.reason_to_keep(data)}
    for character in characters:
        change.touch(character.id)
        save(change, character, frequencies.call_roll(crewmate_of(character), name=character.name, **kept))
    return terms | {"characters": [character.name for character in seen or characters]}


@action(
    CHARACTERS,
    "frequencies/withdraw-call",
    permission=Permission.GM,
    outcome=CalledRoll,
    words=line(gettext_lazy("%(name)s need not roll after all.")),
    refusals=("no_call",),
)
def withdraw_call(change: Change, character: Character, data: Data) -> Data:
    """Takes back the call for a roll, with any advantage or disadvantage that came with it."""
    crewmate, call = frequencies.withdraw_call(crewmate_of(character))
    save(change, character, crewmate)
    return {"advantage": call.advantage, "disadvantage": call.disadvantage}


class ComplicationInput(Input):
    text = Line(label=gettext_lazy("Complication"))
    roll = Reference(required=False, help_text="The id of the entry of one of their rolls. By default, the latest.")


def _roll_of(character: Character, id: str | None) -> Entry | None:
    latest = character.frequencies.secret_roll or character.frequencies.last_roll
    rolls = Entry.objects.filter(table=character.table_id, character_id=character.id, action=roll.name, undone=False)
    return rolls.filter(id=id or latest["id"]).first() if id or latest else None


@action(
    CHARACTERS,
    "frequencies/note-complication",
    permission=Permission.GM,
    input=ComplicationInput,
    outcome=ComplicationOutcome,
    words=lines.complication,
    refusals=("no_roll", "no_complication"),
)
def note_complication(change: Change, character: Character, data: Data) -> Data:
    """Notes what came of a miss or a success with a complication. It is as secret as its roll, and replaces a note."""
    rolled = _roll_of(character, data.get("roll"))
    if refusal := frequencies.why_no_complication(rolled.outcome["result"] if rolled else None):
        raise refusal
    assert rolled
    if rolled.secret:
        # Whoever made the roll may have lost sight of the character since.
        in_sight = not character.hidden or rolled.confidant_id == character.owner_id
        change.keep_secret(rolled.confidant_id if in_sight else "")
    for field in ("last_roll", "secret_roll"):
        if (shown := getattr(character.frequencies, field)) and shown["id"] == rolled.id:
            change.save(character.frequencies, **{field: shown | {"complication": data["text"]}})
    of_the_roll = {name: rolled.outcome[name] for name in ("frequency", "about") if name in rolled.outcome}
    return of_the_roll | {"roll": rolled.id, "text": data["text"]}
