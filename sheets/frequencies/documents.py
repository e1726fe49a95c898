"""A member of the crew as a document."""

from dataclasses import replace
from typing import ClassVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from core.inputs import Input, Items
from core.refusals import word
from dice.services import Refusal, frequencies
from sheets.frequencies import fields
from sheets.frequencies.models import Detail, EarlierSelf, FrequenciesSheet
from sheets.frequencies.outcomes import FrequencyRollOutcome
from sheets.frequencies.store import add_earlier_self, crewmate_of, details_of, save
from sheets.frequencies.words.terms import TITLES
from sheets.models import Character
from sheets.viewer import Viewer
from tables.change import Change
from tables.registry import Data


class TunedFrequency(Input):
    name = fields.FrequencyName()
    level = fields.Level(default=0)
    scrambled = serializers.BooleanField(default=False)


class CreateSerializer(Input):
    ignored: ClassVar[tuple[str, ...]] = (
        "detail_ids",
        "granted",
        "returning",
        "last_terms",
        "earlier_selves",
        "last_roll",
        "call",
        "complication",
    )

    frequencies = Items(
        child=TunedFrequency(),
        max_length=len(TITLES),
        required=False,
        label=gettext_lazy("Frequencies"),
        help_text="Any left out is 0.",
    )
    signal = fields.Signal()
    details = Items(child=fields.Line(), max_length=fields.MAX_DETAILS, required=False, label=gettext_lazy("Details"))

    def validate_frequencies(self, given: list[Data]) -> list[Data]:
        if len({each["name"] for each in given}) < len(given):
            raise serializers.ValidationError(_("Each Frequency is listed once."))
        return given


class ExportSerializer(CreateSerializer):
    ignored = ()

    details = Items(child=fields.Line(), max_length=fields.MAX_KEPT, required=False, label=gettext_lazy("Details"))
    granted = fields.Granted(required=False)
    call = fields.CalledRoll(required=False)
    slipped = serializers.BooleanField(required=False)
    returning = fields.ReturnTerms(required=False, allow_null=True)
    last_terms = fields.LastTerms(required=False, allow_null=True)
    earlier_selves = Items(child=fields.FormerSelf(), max_length=fields.MAX_KEPT, required=False)

    def validate(self, attrs: Data) -> Data:
        try:
            _crewmate(attrs)
        except Refusal as refusal:
            raise serializers.ValidationError(word(refusal)) from None
        return super().validate(attrs)


class DetailSerializer(serializers.Serializer):
    frequencies = TunedFrequency(many=True)
    signal = serializers.CharField(allow_blank=True)
    details = serializers.ListField(child=serializers.CharField())
    detail_ids = serializers.ListField(child=serializers.CharField(), help_text="In the order of `details`.")
    granted = fields.Granted()
    returning = fields.ReturnTerms(allow_null=True, help_text="The return that waits for the Navigator.")
    last_terms = fields.LastTerms(allow_null=True)
    earlier_selves = fields.FormerSelf(many=True, help_text="Oldest first.")
    last_roll = FrequencyRollOutcome(allow_null=True, help_text="The latest that the caller may see.")
    complication = serializers.CharField(required=False, help_text="What came of `last_roll`, once it is noted.")
    call = fields.CalledRoll(required=False, help_text="Left out unless the Navigator waits for a roll.")


def tuned(document: Data) -> tuple[frequencies.Frequency, ...]:
    """The five Frequencies of a document that may leave some out."""
    given = document.get("frequencies", ())
    levels = dict.fromkeys(frequencies.FREQUENCIES, 0) | {each["name"]: each.get("level", 0) for each in given}
    return frequencies.tune(levels, scrambled=[each["name"] for each in given if each.get("scrambled")])


def _crewmate(data: Data) -> frequencies.Crewmate:
    """Replays a file's Slip and waiting return through the rules, so that it holds no state which play cannot reach."""
    crewmate = frequencies.Crewmate(tuned(data), data.get("signal", ""))
    crewmate = frequencies.grant(crewmate, **data.get("granted", {}))
    if "call" in data:
        called = frequencies.call_roll(crewmate, name=data.get("name", ""))
        crewmate = replace(called, call=frequencies.Call(**data["call"]))
    if data.get("slipped"):
        crewmate, _earlier = frequencies.slip(crewmate)
    if data.get("returning"):
        crewmate, _step = frequencies.ask_return(crewmate, **data["returning"], needs_approval=True)
    elif crewmate.slipped and (last := data.get("last_terms")):
        crewmate = replace(crewmate, last_terms=frequencies.Return(**{"signal": "", "npc": False, **last}))
    # The details come last: a stored return's detail may fold like one of them.
    return replace(crewmate, details=tuple(data.get("details", ())))


def create(change: Change, character: Character, data: Data, *, founding: bool) -> None:
    character.frequencies = FrequenciesSheet(character=character)
    crewmate = replace(_crewmate(data), npc=character.npc)
    # A call belongs to its campaign, so a copy or a lone character comes without it.
    save(change, character, crewmate if founding else crewmate.without_call())
    for position, text in enumerate(crewmate.details, start=1):
        change.save(Detail(character=character, text=text, position=position))
    for each in data.get("earlier_selves", ()):
        earlier = frequencies.EarlierSelf(
            each["levels"], each.get("signal", ""), each["details"], bool(each.get("npc"))
        )
        add_earlier_self(change, character, earlier)


def last_roll(character: Character, viewer: Viewer) -> Data | None:
    row = character.frequencies
    return row.secret_roll if row.secret_roll and viewer.sees_secret_of(row.confidant_id) else row.last_roll


def _sheet(character: Character) -> Data:
    crewmate = crewmate_of(character)
    return {
        "frequencies": [{"name": f.name, "level": f.level, "scrambled": f.scrambled} for f in crewmate.frequencies],
        "signal": crewmate.signal,
        "details": details_of(character),
        "granted": {"advantage": crewmate.advantage, "disadvantage": crewmate.disadvantage},
        "returning": character.frequencies.returning,
        "last_terms": character.frequencies.last_terms,
        "earlier_selves": [
            {"levels": row.levels, "signal": row.signal, "details": row.details, "npc": row.npc}
            for row in character.rows(EarlierSelf)
        ],
        **({"call": crewmate.call.as_dict()} if crewmate.call else {}),
    }


def describe(character: Character, viewer: Viewer) -> Data:
    roll = last_roll(character, viewer)
    return _sheet(character) | {
        "detail_ids": [detail.id for detail in character.rows(Detail)],
        "last_roll": roll and roll["outcome"],
        **({"complication": roll["complication"]} if roll and "complication" in roll else {}),
    }


def export(character: Character) -> Data:
    return _sheet(character) | {"slipped": crewmate_of(character).slipped}
