"""Rolling ordinary dice, and keeping rolls on a sheet."""

from collections.abc import Callable
from operator import itemgetter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from rest_framework import serializers

from core.inputs import BasedOn, Faces, Input, Reference, WithAbout, check_based_on
from core.refusals import Refused, invalid
from dice.services import by_name, ordinary
from sheets.models import Character
from sheets.ordinary import words
from sheets.ordinary.documents import MAX_SAVED, NewSavedRoll, Notation, RollName, SavedRoll, title, with_ids
from sheets.subjects import CHARACTERS
from tables.change import Change
from tables.models import Entry, Table
from tables.registry import TABLES, Data, action
from tables.rights import Permission


class OrdinaryRollInput(WithAbout):
    dice = Notation()
    faces = Faces(help_text="The faces of physical dice, in the order written. Without them the server rolls.")
    secret = serializers.BooleanField(required=False, help_text="Only the caller and the GMs see it.")


class SheetRollInput(OrdinaryRollInput):
    dice = Notation(required=False, allow_blank=True)
    saved = Reference(required=False, help_text="In place of `dice`: a saved roll's id or name.")

    def validate(self, data: Data) -> Data:
        if ("dice" in data) == ("saved" in data):
            raise serializers.ValidationError(_("Give either dice or a saved roll."))
        return data


class OrdinaryDie(serializers.Serializer):
    die = serializers.IntegerField()
    face = serializers.IntegerField()
    dropped = serializers.BooleanField(required=False, help_text="It is not among those kept.")
    subtracted = serializers.BooleanField(required=False)


class OrdinaryRollOutcome(serializers.Serializer):
    notation = serializers.CharField(help_text="The dice as they were read, in one spelling.")
    dice = OrdinaryDie(many=True)
    total = serializers.IntegerField()
    label = serializers.CharField(required=False, help_text="What followed the dice, or the saved roll's name.")  # type: ignore[assignment]
    about = serializers.CharField(required=False, help_text="By default, the label.")


ROLL: Data = {"outcome": OrdinaryRollOutcome, "words": words.rolled, "shows": "sheets/ordinary/log_dice.html"}


def _roll(change: Change, formula: ordinary.Formula, label: str, data: Data) -> Data:
    if data.get("secret"):
        change.keep_secret()
    faces = ordinary.read_faces(formula, data["faces"]) if "faces" in data else None
    result = ordinary.roll(formula, roller=change.roller(faces))
    return {"notation": formula.notation, **result.as_dict(), **({"label": label, "about": label} if label else {})}


@action(TABLES, "roll", permission=Permission.MEMBER, input=OrdinaryRollInput, **ROLL)
def roll_at_table(change: Change, table: Table, data: Data) -> Data:
    """Rolls ordinary dice in the caller's own name."""
    return _roll(change, data["dice"], data["dice"].label, data)


@action(CHARACTERS, "roll", permission=Permission.PLAYERS, input=SheetRollInput, **ROLL)
def roll(change: Change, character: Character, data: Data) -> Data:
    """Rolls ordinary dice for a character of any game."""
    if "dice" in data:
        return _roll(change, data["dice"], data["dice"].label, data)
    saved = _saved(character, data["saved"])
    return _roll(change, ordinary.parse(saved["dice"]), saved["name"], data)


def _named(character: Character, name: str) -> Data | None:
    return by_name(character.saved_rolls, name, itemgetter("name"))


def _saved(character: Character, reference: str) -> Data:
    found = next((each for each in character.saved_rolls if each["id"] == reference), _named(character, reference))
    if found is None:
        raise invalid(_("There is no such saved roll."))
    return found


def _replace(change: Change, character: Character, old: Data, values: Data) -> Data:
    new = old | values
    change.save(character, saved_rolls=[new if each is old else each for each in character.saved_rolls])
    return new


def _told(text: StrOrPromise) -> Callable[[Entry], str]:
    return lambda entry: str(text) % {"name": entry.name, "roll": title(entry.outcome)}


SAVED = _told(gettext_lazy("%(name)s: the roll %(roll)s is saved."))
KEEPING: Data = {"permission": Permission.PLAYERS, "outcome": SavedRoll}


@action(CHARACTERS, "save-roll", input=NewSavedRoll, words=SAVED, **KEEPING)
def save_roll(change: Change, character: Character, data: Data) -> Data:
    """Keeps a roll on the sheet. One of the same name is replaced."""
    rolls = character.saved_rolls
    twin = next((each for each in rolls if each | data == each), None)
    if old := twin or _named(character, data["name"]):
        return _replace(change, character, old, data)
    if len(rolls) >= MAX_SAVED:
        raise invalid(_("A sheet keeps at most %(limit)s saved rolls.") % {"limit": MAX_SAVED})
    change.save(character, saved_rolls=rolls + with_ids([data]))
    return character.saved_rolls[-1]


class SavedRollInput(Input):
    saved = Reference(help_text="A saved roll's id or name.")


class EditSavedRollInput(SavedRollInput):
    name = RollName()
    dice = Notation(required=False)
    based_on = BasedOn()


@action(
    CHARACTERS, "edit-roll", input=EditSavedRollInput, words=SAVED, refusals=("name_in_use", "edit_conflict"), **KEEPING
)
def edit_roll(change: Change, character: Character, data: Data) -> Data:
    """Renames a saved roll, or changes its dice."""
    old, values = _saved(character, data["saved"]), {}
    check_based_on(data, name=old["name"])
    if formula := data.get("dice"):
        values = {"dice": formula.notation, **({"name": formula.label} if formula.label else {})}
    if "name" in data:
        values["name"] = data["name"]
    if (namesake := _named(character, values.get("name", ""))) and namesake is not old:
        raise Refused("name_in_use", _("There is already a saved roll called %(name)s.") % namesake)
    return _replace(change, character, old, values)


@action(
    CHARACTERS,
    "remove-roll",
    input=SavedRollInput,
    words=_told(gettext_lazy("%(name)s: the saved roll %(roll)s is removed.")),
    **KEEPING,
)
def remove_roll(change: Change, character: Character, data: Data) -> Data:
    """Forgets a saved roll."""
    old = _saved(character, data["saved"])
    change.save(character, saved_rolls=[each for each in character.saved_rolls if each is not old])
    return old
