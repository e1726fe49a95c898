"""Other heroes to make of a ruleset's starting sheet: the same dice on other traits, and other names."""

from collections.abc import Hashable, Sequence

from django.utils import translation
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from dice.services import cortex
from sheets.cortex.presets.shipped import as_shipped
from sheets.cortex.rulesets import ruleset_from
from sheets.suggestions import redealt
from tables.registry import Data

# Each has a row for every suggestion but the first. They suit any genre and, in each language, any gender.
DISTINCTIONS = (
    (
        pgettext_lazy("trait", "Old soldier"),
        pgettext_lazy("trait", "Trusts nobody twice"),
        pgettext_lazy("trait", "Gentle with the weak"),
    ),
    (
        pgettext_lazy("trait", "Raised on the streets"),
        pgettext_lazy("trait", "Owes the wrong people"),
        pgettext_lazy("trait", "Laughs at danger"),
    ),
    (
        pgettext_lazy("trait", "A fallen family"),
        pgettext_lazy("trait", "Too proud to ask"),
        pgettext_lazy("trait", "Knows everybody"),
    ),
    (
        pgettext_lazy("trait", "Forever a student"),
        pgettext_lazy("trait", "Forgets nothing"),
        pgettext_lazy("trait", "A terrible liar"),
    ),
    (
        pgettext_lazy("trait", "Under a false name"),
        pgettext_lazy("trait", "Sleeps with one eye open"),
        pgettext_lazy("trait", "Pays every debt"),
    ),
    (
        pgettext_lazy("trait", "Born on the road"),
        pgettext_lazy("trait", "Cannot sit still"),
        pgettext_lazy("trait", "Believes in omens"),
    ),
    (
        pgettext_lazy("trait", "The only one who came back"),
        pgettext_lazy("trait", "Says little"),
        pgettext_lazy("trait", "Leaves nobody behind"),
    ),
)
SPECIALTIES = (
    (
        pgettext_lazy("trait", "Brawling"),
        pgettext_lazy("trait", "First aid"),
    ),
    (
        pgettext_lazy("trait", "City streets"),
        pgettext_lazy("trait", "Haggling"),
    ),
    (
        pgettext_lazy("trait", "Fine art"),
        pgettext_lazy("trait", "Law"),
    ),
    (
        pgettext_lazy("trait", "Dead languages"),
        pgettext_lazy("trait", "Poisons"),
    ),
    (
        pgettext_lazy("trait", "Accents"),
        pgettext_lazy("trait", "Stealth"),
    ),
    (
        pgettext_lazy("trait", "Weather"),
        pgettext_lazy("trait", "Boats"),
    ),
    (
        pgettext_lazy("trait", "Survival"),
        pgettext_lazy("trait", "Climbing"),
    ),
)
ASSETS = (
    (pgettext_lazy("trait", "Dented flask"),),
    (pgettext_lazy("trait", "Loaded dice"),),
    (pgettext_lazy("trait", "Letter of introduction"),),
    (pgettext_lazy("trait", "Crowded notebook"),),
    (pgettext_lazy("trait", "Ring of keys"),),
    (pgettext_lazy("trait", "Lucky coin"),),
    (pgettext_lazy("trait", "Good rope"),),
)
# A group, then its sub-traits.
POWERS = (
    (
        pgettext_lazy("trait", "Living stone"),
        pgettext_lazy("trait", "Crushing blow"),
        pgettext_lazy("trait", "Granite skin"),
        pgettext_lazy("trait", "Tremor"),
    ),
    (
        pgettext_lazy("trait", "Child of shadow"),
        pgettext_lazy("trait", "Invisibility"),
        pgettext_lazy("trait", "Shadow step"),
        pgettext_lazy("trait", "Night sight"),
    ),
    (
        pgettext_lazy("trait", "Winter's heir"),
        pgettext_lazy("trait", "Frost"),
        pgettext_lazy("trait", "Wall of ice"),
        pgettext_lazy("trait", "Gliding"),
    ),
    (
        pgettext_lazy("trait", "Open mind"),
        pgettext_lazy("trait", "Telepathy"),
        pgettext_lazy("trait", "Telekinesis"),
        pgettext_lazy("trait", "Foresight"),
    ),
    (
        pgettext_lazy("trait", "A thousand faces"),
        pgettext_lazy("trait", "Shapeshifting"),
        pgettext_lazy("trait", "Stretching"),
        pgettext_lazy("trait", "Regeneration"),
    ),
    (
        pgettext_lazy("trait", "Wild blood"),
        pgettext_lazy("trait", "Claws"),
        pgettext_lazy("trait", "Speed"),
        pgettext_lazy("trait", "Keen senses"),
    ),
    (
        pgettext_lazy("trait", "Captive star"),
        pgettext_lazy("trait", "Searing light"),
        pgettext_lazy("trait", "Force field"),
        pgettext_lazy("trait", "Flight"),
    ),
)
NAMES: dict[str, Sequence[Sequence[StrOrPromise]]] = {
    "distinctions": DISTINCTIONS,
    "specialties": SPECIALTIES,
    "assets": ASSETS,
    "powers": POWERS,
}


def _names(traits: Sequence[Data]) -> list[str]:
    return [name for trait in traits for name in (trait["name"], *_names(trait.get("traits", ())))]


def _renamed(traits: Sequence[Data], names: dict[str, str]) -> list[Data]:
    return [
        trait
        | {"name": names[trait["name"]]}
        | ({"traits": _renamed(trait["traits"], names)} if "traits" in trait else {})
        for trait in traits
    ]


def _language_of(ruleset: cortex.Ruleset, key: str) -> str | None:
    """That of a set's starting traits, while they have their preset's names. None once the GM has written others."""
    names = _names(ruleset.by_key[key].traits) if key in ruleset.by_key else None
    return next((language for language, own in as_shipped(ruleset, key).items() if _names(own.traits) == names), None)


def _varied(ruleset: cortex.Ruleset, key: str, traits: list[Data], number: int) -> list[Data]:
    if ruleset.by_key[key].prime and all(trait.get("die") for trait in traits):
        dice = redealt([trait["die"] for trait in traits], number)
        traits = [trait | {"die": die} for trait, die in zip(traits, dice, strict=True)]
    if key in NAMES and (language := _language_of(ruleset, key)):
        with translation.override(language):
            return _renamed(traits, dict(zip(_names(traits), map(str, NAMES[key][number - 1]), strict=True)))
    return traits


def _held(document: Data) -> dict[str, list[Data]]:
    if "trait_sets" in document:
        return {each["key"]: each["traits"] for each in document["trait_sets"]}
    return {key: document[key] for key in cortex.TRAIT_SETS}


def suggestion(template: Data, number: int) -> Data:
    if not number:
        return template
    ruleset = ruleset_from(template.get("ruleset"))
    sets = {key: _varied(ruleset, key, traits, number) for key, traits in _held(template).items()}
    if "trait_sets" in template:
        return template | {"trait_sets": [{"key": key, "traits": traits} for key, traits in sets.items()]}
    return template | sets


def likeness(document: Data) -> set[Hashable]:
    """Where its prime dice lie, which holds in any language, and the Distinctions that were suggested together."""
    ruleset, held = ruleset_from(document.get("ruleset")), _held(document)
    dice = tuple(trait.get("die") for each in ruleset.sets if each.prime for trait in held.get(each.key, ()))
    names = frozenset(_names(held.get("distinctions", ())))
    return {dice, names} if _language_of(ruleset, "distinctions") else {dice}
