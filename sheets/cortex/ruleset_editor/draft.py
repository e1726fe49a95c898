"""A ruleset as the editor holds it: unfinished, with a `row` id on all that can be added, moved or removed."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from core.ids import new_id
from dice.services import cortex
from sheets.cortex.ruleset_editor.prices import Prices, price_rows
from sheets.cortex.ruleset_editor.serializers import with_sub_traits
from sheets.cortex.words.terms import stress_title
from tables.registry import Data

# The form has no field for a trait's others, nor for the ruleset's `key`. They are kept in `rest`.
TRAIT_FIELDS = ("name", "die", "count", "statement", "boxes", "traits")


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
    frozen, sets = cortex.Ruleset.from_json(ruleset), [*map(_set_row, ruleset["sets"])]
    set_rows = {row["key"]: row["row"] for row in sets}
    return {
        "known": known,
        "tracks_in": {},
        "name": ruleset["name"],
        "sets": sets,
        "tracks": [{"row": new_id(), "name": stress_title(name), "was": name} for name in ruleset["stress"]],
        "trauma": ruleset["trauma"],
        "push": ruleset["push"],
        "effect": ruleset["effect"] == "die",
        "complications": frozen.complications,
        "stress_on": set_rows.get(frozen.stress_on, ""),
        "doom": frozen.has_doom,
        "actions": frozen.has_actions,
        "hero_dice": frozen.hero_dice,
        "advancement": frozen.advancement,
        "own_prices": frozen.has_prices and frozen.prices is not None,
        "prices": price_rows(frozen, cortex.price_list(frozen), set_rows),
        "hack": ruleset["key"] == cortex.HACK.key,
        "rest": {"key": ruleset["key"]},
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


def sets_in(draft: Data, keys: list[str]) -> list[Data]:
    return [_set(draft, row, key) for row, key in zip(draft["sets"], keys, strict=True)]


def stressed_set(draft: Data) -> Data | None:
    """The row of the set whose traits take stress, while it is there and is rolled."""
    return next((row for row in draft["sets"] if row["row"] == draft["stress_on"] and row["use"] == "pool"), None)


def ruleset_in(draft: Data, sets: list[Data], prices: Prices) -> Data:
    """Still to be validated. An option that the form hides is off, but stays in the draft for when it shows again."""
    rest, stress = dict(draft["rest"]), [row["name"] for row in _filled(draft["tracks"])]
    stressed = stressed_set(draft)
    if rest.get("key") == cortex.HACK.key and not draft["hack"]:
        rest["key"] = ""
    has_stress = bool(stress or stressed)
    return rest | {
        "name": draft["name"],
        "sets": sets,
        "stress": stress,
        "trauma": has_stress and draft["trauma"],
        "push": draft["push"] if has_stress else "off",
        "effect": "die" if draft["effect"] else "none",
        "stress_on": sets[draft["sets"].index(stressed)]["key"] if stressed else None,
        "opposition": "doom" if draft["doom"] else "difficulty",
        "order": "action" if draft["actions"] else "test",
        **{name: draft[name] for name in ("complications", "hero_dice", "advancement")},
        "prices": prices.stored(),
    }


def track_names(draft: Data, ruleset: Data) -> dict[str, str]:
    """By row, as the draft's validated ruleset has them."""
    return {row["row"]: name for row, name in zip(_filled(draft["tracks"]), ruleset["stress"], strict=True)}


def unnamed(draft: Data) -> dict[str, str]:
    """By row: plainer words than a serializer has for the commonest fault."""
    traits = (row for each in draft["sets"] for row in _filled(with_sub_traits(each["traits"])))
    return {
        **{row["row"]: _("Give this set a title.") for row in draft["sets"] if not row["title"].strip()},
        **{row["row"]: _("Give this trait a name, or remove it.") for row in traits if not row["name"].strip()},
    }


def place_of(draft: Data, prices: Prices, path: str) -> str:
    """Where the form tells an error of `ruleset_in`: a row's id, perhaps with `-traits` or `-cost`, or else a part."""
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
        case ["prices", index, *field]:
            return prices.filled[int(index)]["row"] + ("-cost" if field == ["cost"] else "")
        case ["name" | "stress" | "prices" as part]:
            return part
    return "sets"
