"""The fields that documents and actions share."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.inputs import Input, Items, Name, Text, WithAbout
from dice.services import frequencies
from sheets.frequencies.models import LINE_LENGTH
from sheets.frequencies.words.terms import TITLES, frequency_key

MAX_DETAILS = 100
# A return has room for its detail, so a file may hold more than can be typed in.
MAX_KEPT = 1000
CREW_TEXT_LENGTH = 10_000


class FrequencyName(serializers.ChoiceField):
    """A Frequency's key, or its name in any of our languages."""

    def __init__(self, **options: Any) -> None:
        super().__init__(frequencies.FREQUENCIES, **{"label": _("Frequency"), **options})

    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(frequency_key(data) if isinstance(data, str) else data)


class Level(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        bounds = {"min_value": frequencies.LEVELS[0], "max_value": frequencies.LEVELS[-1], "label": _("Level")}
        super().__init__(**{**bounds, **options})


class Line(Name):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": LINE_LENGTH, "label": _("Detail"), **options})


class Signal(Line):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"allow_blank": True, "required": False, "label": _("Personal signal"), **options})


class FrequencyLevels(Input):
    """A level for each of the five."""

    def get_fields(self) -> dict[str, serializers.Field]:
        return {name: Level(label=title) for name, title in TITLES.items()}

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            folded = {frequency_key(str(name)): level for name, level in data.items()}
            # A name given twice keeps its spelling, and so is refused.
            data = folded if len(folded) == len(data) else data
        return super().to_internal_value(data)


class ReturnTerms(Input):
    levels = FrequencyLevels(help_text="All five: the same sum as before, with at least one changed if the sum allows.")
    detail = Line(label=_("New detail"))
    signal = Signal(help_text="Left out or blank, the old signal stays.")
    npc = serializers.BooleanField(required=False, help_text="Come back as a non-player character.")


class LastTerms(ReturnTerms):
    """A request that was declined or withdrawn, for the next one to start from."""

    detail = Line(label=_("New detail"), allow_blank=True)


class FormerSelf(Input):
    levels = FrequencyLevels()
    signal = Signal()
    details = Items(child=Line(), max_length=MAX_KEPT)
    npc = serializers.BooleanField(required=False)


class Granted(Input):
    """The Navigator's word on the next roll."""

    advantage = serializers.BooleanField(required=False)
    disadvantage = serializers.BooleanField(required=False)


class CalledRoll(WithAbout):
    """The Navigator's call for a roll."""

    advantage = serializers.BooleanField(default=False, help_text="Granted with the call, and withdrawn with it.")
    disadvantage = serializers.BooleanField(default=False, help_text="Granted with the call, and withdrawn with it.")


class How(Line):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"label": _("How they help"), **options})


class CrewPageTexts(Input):
    ship = Name(required=False, allow_blank=True, label=_("The ship's name"))
    description = Text(required=False, label=_("The ship"))
    crew = Text(required=False, max_length=CREW_TEXT_LENGTH, label=_("The crew"))
