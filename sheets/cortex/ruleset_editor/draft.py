"""A ruleset as the editor holds it: unfinished, with a `row` id on all that can be added, moved or removed."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, DictField, IntegerField

from core.ids import new_id
from core.inputs import Input, Items
from dice.services import cortex
from sheets.cortex.words.terms import stress_title
from tables.registry import Data

MAX_KNOWN = 20
# The form has no field for the others, which are kept in `rest`.
RULESET_FIELDS = ("name", "sets", "stress", "trauma", "push", "effect")
TRAIT_FIELDS = ("name", "die", "count", "statement", "boxes", "traits")


def _typed() -> CharField:
    """Exactly as typed, since it is sent back to a field that may still have the caret."""
    return CharField(allow_blank=True, trim_whitespace=False, default="")


def _rows(child: Input, limit: int) -> Items:
    """Quick taps may pass a limit, which the rules then tell in their own words."""
    return Items(child=child, max_length=2 * limit, default=list)


class Rest(DictField):
    """Its names become parts of an error's path, which `place_of` reads."""

    def to_internal_value(self, data: Any) -> Data:
        rest = super().to_internal_value(data)
        if not all(name.isidentifier() for name in rest):
            raise serializers.ValidationError(_("This request could not be read."))
        return rest


class Row(Input):
    row = serializers.RegexField(r"\A[a-z0-9]{1,40}\Z")


class DraftTrack(Row):
    name = _typed()
    # Its name as the draft began, by which the SFX in the traits' `rest` still know it.
    was = _typed()


class DraftSubTrait(Row):
    name = _typed()
    die = IntegerField(default=cortex.NO_DIE)
    count = IntegerField(default=1)
    statement = _typed()
    boxes = IntegerField(default=0)
    rest = Rest(default=dict)


class DraftTrait(DraftSubTrait):
    traits = _rows(DraftSubTrait(), cortex.MAX_TRAITS)


class DraftSet(Row):
    # Blank until the set is saved.
    key = CharField(allow_blank=True, default="")
    title = _typed()
    use = ChoiceField(cortex.USES, default="pool")
    prime = BooleanField(default=False)
    any_picks = BooleanField(default=False)
    statements = BooleanField(default=False)
    constant_sum = BooleanField(default=False)
    traits = _rows(DraftTrait(), cortex.MAX_TRAITS)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {move: BooleanField(default=False) for move in cortex.MOVES}


class Draft(Input):
    # The digests of the table's rulesets that its author has seen, the latest last.
    known = Items(child=CharField(max_length=40), min_length=1)
    # For each of those, the tracks' names in it by row. A save or an undo changes which of them the table holds.
    tracks_in = DictField(child=DictField(child=CharField()), default=dict)
    name = _typed()
    sets = _rows(DraftSet(), cortex.MAX_SETS)
    tracks = _rows(DraftTrack(), cortex.MAX_TRACKS)
    trauma = BooleanField()
    push = ChoiceField(cortex.OPTIONS["push"])
    effect = BooleanField()
    growth = BooleanField()
    hack = BooleanField()
    rest = Rest()

    def validate(self, data: Data) -> Data:
        if count_traits(data) > 2 * cortex.MAX_TRAITS:
            raise serializers.ValidationError(_("This request could not be read."))
        return data | {"known": data["known"][-MAX_KNOWN:]}


def _with_sub_traits(traits: Iterable[Data]) -> Iterator[Data]:
    for trait in traits:
        yield trait
        yield from trait.get("traits", ())


def count_traits(draft: Data) -> int:
    return sum(1 for each in draft["sets"] for _trait in _with_sub_traits(each["traits"]))


def _without(document: Data, names: Iterable[str]) -> Data:
    return {name: value for name, value in document.items() if name not in names}


def _trait_row(trait: Data) -> Data:
    shown = {name: trait[name] for name in ("name", "count", "statement", "boxes")}
    return {"row": new_id(), **shown, "die": trait["die"] or cortex.NO_DIE, "rest": _without(trait, TRAIT_FIELDS)}


def _set_row(each: Data) -> Data:
    return {
        "row": new_id(),
        **_without(each, ("picks", "moves")),
        "any_picks": each["picks"] == "any",
        **{move: move in each["moves"] for move in cortex.MOVES},
        "traits": [_trait_row(trait) | {"traits": [*map(_trait_row, trait["traits"])]} for trait in each["traits"]],
    }


def draft_of(ruleset: Data, known: list[str]) -> Data:
    """From a whole ruleset."""
    return {
        "known": known,
        "tracks_in": {},
        "name": ruleset["name"],
        "sets": [*map(_set_row, ruleset["sets"])],
        "tracks": [{"row": new_id(), "name": stress_title(name), "was": name} for name in ruleset["stress"]],
        "trauma": ruleset["trauma"],
        "push": ruleset["push"],
        "effect": ruleset["effect"] == "die",
        "growth": ruleset["advancement"] == "growth",
        "hack": ruleset["key"] == cortex.HACK.key,
        "rest": _without(ruleset, RULESET_FIELDS),
    }


def _filled(rows: Iterable[Data]) -> list[Data]:
    """Without the rows that were added and left empty."""
    return [
        row
        for row in rows
        if row["name"].strip() or row.get("statement") or row.get("rest") or _filled(row.get("traits", ()))
    ]


def _trait(row: Data) -> Data:
    shown = {name: row[name] for name in ("name", "count", "statement", "boxes")}
    return row["rest"] | shown | {"die": row["die"] or None, "traits": [*map(_trait, _filled(row.get("traits", ())))]}


def lacks_for(move: str, draft: Data, row: Data) -> bool:
    """Whether the move needs an option that is off."""
    return {"challenge": not row["statements"], "trust": not draft["effect"]}.get(move, False)


def _set(draft: Data, row: Data, key: str) -> Data:
    pooled = row["use"] == "pool"
    return {
        "key": key,
        **{name: row[name] for name in ("title", "use", "statements")},
        "prime": pooled and row["prime"],
        "picks": "any" if row["any_picks"] else 1,
        "moves": [move for move in cortex.MOVES if pooled and row[move] and not lacks_for(move, draft, row)],
        "constant_sum": row["use"] != "none" and row["constant_sum"],
        "traits": [*map(_trait, _filled(row["traits"]))],
    }


def ruleset_in(draft: Data, keys: list[str]) -> Data:
    """Still to be validated. An option that the form hides is off, but stays in the draft for when it shows again."""
    rest, stress = dict(draft["rest"]), [row["name"] for row in _filled(draft["tracks"])]
    sets = [_set(draft, row, key) for row, key in zip(draft["sets"], keys, strict=True)]
    if rest.get("stress_on") not in [each["key"] for each in sets if each["use"] == "pool"]:
        rest["stress_on"] = None
    if rest.get("key") == cortex.HACK.key and not draft["hack"]:
        rest["key"] = ""
    if draft["growth"] or rest.get("advancement") == "growth":
        rest["advancement"] = "growth" if draft["growth"] else "none"
    has_stress = bool(stress or rest["stress_on"])
    return rest | {
        "name": draft["name"],
        "sets": sets,
        "stress": stress,
        "trauma": has_stress and draft["trauma"],
        "push": draft["push"] if has_stress else "off",
        "effect": "die" if draft["effect"] else "none",
    }


def track_names(draft: Data, ruleset: Data) -> dict[str, str]:
    """By row, as the draft's validated ruleset has them."""
    return {row["row"]: name for row, name in zip(_filled(draft["tracks"]), ruleset["stress"], strict=True)}


def unnamed(draft: Data) -> dict[str, str]:
    """By row: plainer words than a serializer has for the commonest fault."""
    traits = (row for each in draft["sets"] for row in _filled(_with_sub_traits(each["traits"])))
    return {
        **{row["row"]: _("Give this set a title.") for row in draft["sets"] if not row["title"].strip()},
        **{row["row"]: _("Give this trait a name, or remove it.") for row in traits if not row["name"].strip()},
    }


def place_of(draft: Data, path: str) -> str:
    """Where the form tells an error of `ruleset_in`: a row's id, with `-traits` for a set's list, or else a part."""
    match path.split("."):
        case ["stress", index, *_more]:
            return _filled(draft["tracks"])[int(index)]["row"]
        case ["sets", index, "traits"]:
            return f"{draft['sets'][int(index)]['row']}-traits"
        case ["sets", index, *more]:
            row = draft["sets"][int(index)]
            while len(more) > 1 and more[0] == "traits" and more[1].isdigit():
                row, more = _filled(row["traits"])[int(more[1])], more[2:]
            return row["row"]
        case ["name" | "stress" as part]:
            return part
    return "sets"
