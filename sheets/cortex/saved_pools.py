"""Pools kept under a name.

Their picks hold ids, so that renaming a trait breaks none. The sheet keeps each id's last name beside them, so that
what is removed and made anew, such as a stress that heals and comes back, is found again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from core import limits
from core.ids import looks_like_id
from core.refusals import Refused, invalid
from dice.services import by_name, cortex
from sheets.cortex.picks import whole_pick
from sheets.cortex.rulesets import ruleset_row
from sheets.cortex.words.terms import stress_title
from sheets.models import Character
from tables.registry import Data

MAX_POOLS = 30
SETS = cortex.HACK_FIELDS
HACK_PICKS = {*SETS, *cortex.HACK_MOVES, "assets", "push", "extra_dice", "extra_traits", "sfx"}
Thing = cortex.Trait | cortex.SceneAsset | cortex.Stress | cortex.Sfx


@dataclass(frozen=True)
class Found:
    """A saved pool's picks by today's ids, less those that are gone: for each of these, its field and its title."""

    picks: Data
    missing: tuple[tuple[str, str], ...]

    @property
    def missing_titles(self) -> str:
        return ", ".join(dict.fromkeys(title for _field, title in self.missing))


def pool_named(pools: Sequence[Data], name: str) -> Data | None:
    return by_name(pools, name, key=lambda pool: pool["name"])


def saved_pool(character: Character, reference: str) -> Data:
    pools = character.cortex.saved_pools
    if pool := next((pool for pool in pools if pool["id"] == reference), None) or pool_named(pools, reference):
        return pool
    raise invalid(_("There is no such saved pool."))


def left_pool(character: Character) -> Data | None:
    """The one that its player has left for the GM to roll."""
    return next((pool for pool in character.cortex.saved_pools if "left" in pool), None)


def with_none_left(pools: Iterable[Data]) -> list[Data]:
    return [{name: value for name, value in pool.items() if name != "left"} for pool in pools]


def _mapped(picks: Data, convert: Callable[[str, str], str | None]) -> Data:
    """The picks with `convert(field, reference)` for each reference. None leaves it out."""

    def singles(given: Data, fields: Iterable[str]) -> Data:
        converted = given | {field: convert(field, given[field]) for field in fields if given.get(field)}
        return {field: value for field, value in converted.items() if value is not None}

    result = singles(picks, (*SETS, "push"))
    for field in ("assets", "extra_traits"):
        if field in picks:
            result[field] = list(filter(None, (convert(field, each) for each in picks[field])))
    for field in ("traits", "resources"):
        if field in picks:
            found = ((each, convert(field, whole_pick(each)["trait"])) for each in picks[field])
            result[field] = [each | {"trait": key} if isinstance(each, dict) else key for each, key in found if key]
    if "sfx" in picks:
        result["sfx"] = [use for each in picks["sfx"] if "name" in (use := singles(each, ("name", "target")))]
    return result


def _candidates(field: str, sheet: cortex.Sheet, scene: cortex.Scene, picked: set[str]) -> list[Thing]:
    """What a reference could mean. `name` and `target` are an SFX's."""
    match field:
        case "assets":
            return [*sheet.traits_in("assets"), *scene.assets]
        case "traits":
            return [
                *filter(sheet.is_rolled, sorted(sheet.traits, key=lambda each: each.parent not in picked)),
                *scene.assets,
            ]
        case "resources":
            return [trait for trait in sheet.traits if sheet.ruleset.use_of(trait.set) == "resource"]
        case "push":
            return list(sheet.stress)
        case "extra_traits":
            return [trait for trait in sheet.traits if trait.set != "assets"]
        case "name":
            return [each.sfx for each in cortex.sfx_offered(sheet, [t for t in sheet.traits if t.id in picked])]
        case "target":
            return [
                thing for thing in _things(sheet, scene) if thing.id in picked and not isinstance(thing, cortex.Sfx)
            ]
    return list(sheet.traits_in(SETS[field]))


def _things(sheet: cortex.Sheet, scene: cortex.Scene) -> list[Thing]:
    return [*sheet.traits, *sheet.stress, *scene.assets, *(sfx for trait in sheet.traits for sfx in trait.sfx)]


def _numbered(sheet: cortex.Sheet) -> dict[str, str]:
    """By id, names that tell namesakes apart, as in "Flight #2". They count in a document's order."""
    tops = [trait for key in sheet.titles for trait in sheet.traits_in(key) if not trait.parent]
    traits = [each for top in tops for each in (top, *sheet.children_of(top))]
    things: list[Thing] = [*traits, *(sfx for trait in traits for sfx in trait.sfx)]
    counts, seen = Counter(cortex.fold(thing.name) for thing in things), Counter[str]()
    names = {}
    for thing in things:
        if counts[name := cortex.fold(thing.name)] > 1:
            seen[name] += 1
            names[thing.id] = f"{thing.name[: limits.NAME - 6]} #{seen[name]}"
    return names


def in_any_set(picks: Data) -> Data:
    """The same picks without the hack's own fields, each of which names a set that the trait may since have left."""
    moves = {move.set: move.move for name, move in cortex.HACK_MOVES.items() if picks.get(name)}
    traits = [
        {"trait": picks[field], "move": moves.pop(set)} if set in moves else picks[field]
        for field, set in SETS.items()
        if picks.get(field)
    ]
    rest = {name: value for name, value in picks.items() if name not in (*SETS, *cortex.HACK_MOVES, "assets")}
    rest["traits"] = [*traits, *picks.get("assets", ()), *picks.get("traits", ())]
    rest["moves"] = [*(f"{set}:{move}" for set, move in moves.items()), *picks.get("moves", ())]
    return {name: value for name, value in rest.items() if value != []}


def with_moves_on_traits(picks: Data, pool: cortex.Pool) -> Data:
    """A move that names its set would not follow its trait to another."""
    own = pool.picked[: len(pool.picked) - len(picks.get("extra_traits", ()))]

    def written(trait_id: str, pick: cortex.Picked) -> str | Data:
        into = {"into": pick.into} if pick.move == "split" else {}
        return {"trait": trait_id, "move": pick.move, **into} if pick.move else trait_id

    return in_any_set(picks) | {
        "traits": [written(pick.trait.id, pick) for pick in own if pick.trait],
        "moves": [f"{pick.set}:{pick.move}" for pick in own if not pick.trait],
    }


def _has_moved(picks: Data, sheet: cortex.Sheet) -> bool:
    sets = {trait.id: trait.set for trait in sheet.traits}
    named = [
        *((picks.get(field), set) for field, set in SETS.items()),
        *((k, "assets") for k in picks.get("assets", ())),
    ]
    return any(key and (sets.get(key, set) != set or set not in sheet.ruleset.by_key) for key, set in named)


def find_picks(picks: Data, names: dict[str, str], sheet: cortex.Sheet, scene: cortex.Scene) -> Found:
    """Each pick by its id, else by the name that `names` has for that id."""
    picks = in_any_set(picks) if _has_moved(picks, sheet) else picks
    picked: set[str] = set()
    missing = []

    def find(field: str, reference: str) -> str | None:
        if "#" in reference:
            reference = next((id for id, name in _numbered(sheet).items() if name == reference), reference)
        things, name = _candidates(field, sheet, scene, picked), names.get(reference, reference)
        # Of two with one name, the one that is not in the pool yet.
        free = [
            each
            for each in things
            if field in ("target", "resources") or each.id not in picked.union(picks.get("assets", ()))
        ]
        thing = next((each for each in things if each.id == reference), None) or cortex.find(free, name)
        if thing is None:
            title = stress_title(name) if field in ("push", "target") else name
            missing.append((field, _("something that was removed") if looks_like_id(name) else title))
            return None
        picked.add(thing.id)
        return thing.id or thing.name

    return Found(_mapped(picks, find), tuple(missing))


def picks_to_roll(character: Character, data: Data, sheet: cortex.Sheet, scene: cortex.Scene) -> Data:
    """A roll's data, with what it leaves out filled in from its saved `pool`."""
    pool, given = saved_pool(character, data["pool"]), {k: v for k, v in data.items() if v is not None}
    found = find_picks(pool["picks"] | given, character.cortex.pick_names, sheet, scene)
    if found.missing:
        text = _("The pool %(pool)s needs what is not here now: %(names)s.")
        code = "not_held" if all(field == "push" for field, _title in found.missing) else "invalid"
        raise Refused(code, text % {"pool": pool["name"], "names": found.missing_titles})
    return found.picks


def with_ids(picks: Data, sheet: cortex.Sheet, scene: cortex.Scene) -> Data:
    """Picks to keep. Unless all of them are there to be found, they stay as given."""
    found = find_picks(picks, {}, sheet, scene)
    return picks if found.missing else found.picks


def names_in(sheet: cortex.Sheet, scene: cortex.Scene | None = None) -> dict[str, str]:
    return {thing.id: thing.name for thing in _things(sheet, scene or cortex.Scene()) if thing.id}


def names_for(pools: Iterable[Data], known: dict[str, str]) -> dict[str, str]:
    """Those of the `known` names that the pools refer to."""
    names: dict[str, str] = {}

    def note(field: str, reference: str) -> None:
        if reference in known:
            names[reference] = known[reference]

    for pool in pools:
        _mapped(pool["picks"], note)
    return names


def pools_by_name(character: Character, sheet: cortex.Sheet) -> list[Data]:
    """The saved pools with names for ids, which mean nothing in a copy or a file."""
    pools = character.cortex.saved_pools
    names = character.cortex.pick_names | names_in(sheet) if pools else {}

    def named(field: str, reference: str) -> str | None:
        return names.get(reference) or (None if looks_like_id(reference) else reference)

    def shown(picks: Data) -> Data:
        picks = in_any_set(picks) if _has_moved(picks, sheet) else picks
        numbered = {} if picks.keys() <= HACK_PICKS and not ruleset_row(character.table) else _numbered(sheet)
        return _mapped(picks, lambda field, reference: numbered.get(reference) or named(field, reference))

    return [pool | {"picks": shown(pool["picks"])} for pool in pools]
