"""Which parts of a table's ruleset are still as its preset has them."""

from functools import cache

from django.conf import settings
from django.utils import translation

from dice.services import cortex
from sheets.cortex.presets import PRESETS


@cache
def _sets(preset: str, language: str) -> dict[str, cortex.TraitSet]:
    with translation.override(language):
        return cortex.Ruleset.from_json(PRESETS[preset].ruleset()).by_key


def as_shipped(ruleset: cortex.Ruleset, key: str) -> dict[str, cortex.TraitSet]:
    """The set with that key in the preset that the ruleset was made from, by language, the reader's first."""
    if ruleset.key not in PRESETS:
        return {}
    languages = sorted(dict(settings.LANGUAGES), key=lambda language: language != translation.get_language())
    return {language: own for language in languages if (own := _sets(ruleset.key, language).get(key))}
