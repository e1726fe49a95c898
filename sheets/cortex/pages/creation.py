"""A starting template as a form: what a player chooses has fields, and all the rest is passed on."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.pages.parts import form_fields
from sheets.cortex.progress_documents import TRIGGERS
from sheets.cortex.rulesets import ruleset_from
from sheets.cortex.words.purposes import purpose
from sheets.cortex.words.terms import rating_title
from sheets.packed_form import Packed
from tables.registry import Data

# What the creation page itself asks for, or sets.
ASKED = ("name", "system", "campaign", "npc", "hidden")
NEW_DIE = 6


def _row(trait: Data, prefix: str, own: cortex.TraitSet, packed: Packed) -> Data:
    """A row has at most four fields, so that 200 of them are within Django's limit."""
    shown = {"name": trait["name"], "die": trait.get("die")}
    if own.statements or trait.get("statement"):
        shown["statement"] = trait.get("statement", "")
    if shown["die"] and (own.use == "resource" or trait.get("count", 1) > 1):
        shown["count"] = trait.get("count", 1)
    rest = {name: value for name, value in trait.items() if name not in (*shown, "traits")}
    packed.fields[f"{prefix}.name"] = list(form_fields(rest, prefix))
    return shown | {
        "prefix": prefix,
        "description": trait.get("description"),
        "sfx": trait.get("sfx", ()),
        "rows": _rows(trait.get("traits", ()), f"{prefix}.traits", own, packed),
    }


def _rows(traits: Sequence[Data], path: str, own: cortex.TraitSet, packed: Packed) -> list[Data]:
    return [_row(trait, f"{path}.{index}", own, packed) for index, trait in enumerate(traits)]


def _new_trait(own: cortex.TraitSet) -> Data:
    """It is like the last that the ruleset starts with."""
    last = own.traits[-1] if own.traits else {}
    if own.use == "none":
        return {"name": ""}
    if last.get("traits") and not last.get("die"):
        return {"name": "", "traits": [{"name": "", "die": NEW_DIE}]}
    return {"name": "", "die": last.get("die") or NEW_DIE}


def _set(own: cortex.TraitSet, traits: Sequence[Data], path: str, packed: Packed) -> Data:
    packed.titles[path] = own.title
    dice = sorted(((each["die"], each.get("count", 1)) for each in traits if each.get("die")), reverse=True)
    return {
        "key": own.key,
        "title": own.title,
        "path": path,
        "spread": ", ".join(rating_title(die, count) for die, count in dice),
        "rows": _rows(traits, path, own, packed),
        "nests": any(each.get("traits") for each in (*traits, *own.traits)),
        # The page puts a new row's path in place of the mark.
        "blank": _row(_new_trait(own), "#", own, Packed()),
        "blank_sub": _row({"name": "", "die": None if own.use == "none" else NEW_DIE}, "#", own, Packed()),
    }


def creation_form(document: Data) -> Data:
    ruleset, packed = ruleset_from(document.get("ruleset")), Packed()
    rest: Data = {"plot_points": 0} | {name: value for name, value in document.items() if name not in ASKED}
    if "ruleset" in document:
        # The ruleset's sets come first, in its order. Any that it has dropped are passed on whole.
        held, count = document["trait_sets"], len(ruleset.sets)
        sets = [
            _set(own, held[index]["traits"], f"trait_sets.{index}.traits", packed)
            for index, own in enumerate(ruleset.sets)
        ]
        rest["trait_sets"] = [*({"key": own.key} for own in ruleset.sets), *held[count:]]
    else:
        sets = [_set(own, rest.pop(own.key, ()), own.key, packed) for own in ruleset.sets]
    milestones = rest.pop("milestones", ())
    packed.titles["milestones"] = _("Milestones")
    packed.fields[""] = list(form_fields(rest))
    return {
        "sets": [each | {"purpose": purpose(ruleset, ruleset.by_key[each["key"]])} for each in sets],
        "milestones": milestones,
        "triggers": TRIGGERS,
        "fields": [packed.as_field()],
        "shows_sfx": "ruleset" in document,
        "ladder": cortex.LADDER,
        "max_count": cortex.MAX_COUNT,
        "max_statement": cortex.MAX_STATEMENT,
    }
