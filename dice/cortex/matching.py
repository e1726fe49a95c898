"""A sheet under another ruleset. Nothing is lost: traits with no set to go to stay in their own, which is dropped."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from dice.cortex.creation import with_sound_steps
from dice.cortex.result import Play, Result
from dice.cortex.rulesets import Ruleset
from dice.cortex.state import Sheet
from dice.names import fold
from dice.refusal import Invalid

# Keys under which games keep the same kind of trait.
KINDRED = (
    ("abilities", "attributes", "approaches"),
    ("motives", "values"),
    ("specialties", "skills", "training", "roles"),
)


def held_sets(sheet: Sheet) -> dict[str, str]:
    """The titles of the sets in which the sheet has traits, by key, in its order."""
    held = {trait.set for trait in sheet.traits}
    return {key: title for key, title in sheet.titles.items() if key in held}


def under(sheet: Sheet, ruleset: Ruleset) -> Sheet:
    """Each trait stays in the set of its key."""
    dropped = tuple((key, title) for key, title in held_sets(sheet).items() if key not in ruleset.by_key)
    return replace(sheet, ruleset=ruleset, dropped=dropped)


def suggest_match(sheet: Sheet, ruleset: Ruleset) -> dict[str, str | None]:
    """For each held set, the ruleset's set of the same key, else of the same title, else of the same kind, if any."""
    held = held_sets(sheet)
    tests: tuple[Callable[[str, str], bool], ...] = (
        lambda old, new: old == new,
        lambda old, new: fold(held[old]) == fold(ruleset.by_key[new].title),
        lambda old, new: any(old in kind and new in kind for kind in KINDRED),
    )
    match: dict[str, str | None] = dict.fromkeys(held)
    for fits in tests:
        for old in held:
            free = (new for new in ruleset.by_key if new not in match.values() and fits(old, new))
            match[old] = match[old] or next(free, None)
    return match


def move_sets(sheet: Sheet, match: Mapping[str, str | None]) -> Result:
    """Moves each set's traits to another set of the ruleset, all at once. None leaves them where they are.

    A trait whose name is taken there stays too, with its sub-traits. The outcome holds the titles as they were.
    """
    for old, new in match.items():
        if old not in sheet.titles or (new is not None and new not in sheet.ruleset.by_key):
            raise Invalid("unknown_set", set=old)
    tops = [trait for trait in sheet.traits if not trait.parent]
    going = {trait.id: new for trait in tops if (new := match.get(trait.set)) and new != trait.set}
    # One that has to stay may be in the way of another.
    while blocked := _blocked(sheet, going):
        del going[blocked]
    placed = (replace(trait, set=going.get(trait.parent or trait.id, trait.set)) for trait in sheet.traits)
    traits = tuple(with_sound_steps(trait, sheet.ruleset) for trait in placed)
    play = Play(sheet)
    play.actor.sheet = under(replace(sheet, traits=traits), sheet.ruleset)
    pairs = dict.fromkeys((trait.set, going[trait.id]) for trait in tops if trait.id in going)
    return play.result(
        moved=[{"from": sheet.title_of(old), "to": sheet.title_of(new)} for old, new in pairs],
        stayed=[each.name for each in tops if each.id not in going and match.get(each.set) not in (None, each.set)],
    )


def _blocked(sheet: Sheet, going: Mapping[str, str]) -> str | None:
    taken = set()
    for trait in sorted((each for each in sheet.traits if not each.parent), key=lambda each: each.id in going):
        place = going.get(trait.id, trait.set), fold(trait.name)
        if trait.id in going and place in taken:
            return trait.id
        taken.add(place)
    return None
