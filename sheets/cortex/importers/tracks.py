"""Another game's word for one of a ruleset's stress tracks, such as Afraid for Fear, is that track."""

from collections.abc import Iterable

from dice.services import cortex, fold
from sheets.cortex.importers.vocabulary import basic_stress
from sheets.cortex.rulesets import is_the_hack


def same_rules(one: cortex.Ruleset, other: cortex.Ruleset) -> bool:
    return one == other or (is_the_hack(one) and is_the_hack(other))


def onto_tracks(sheet: cortex.Sheet, earlier: cortex.Ruleset) -> cortex.Renaming:
    """What puts the harm of a sheet that came from the `earlier` ruleset on its own one's tracks."""
    if same_rules(earlier, sheet.ruleset):
        return cortex.Renaming({})
    staying = [*sheet.ruleset.stress, *(each.name for each in sheet.stress if not each.basic)]
    if sheet.ruleset.stress_on:
        # A trait's own stress goes by its name (P12), whichever set the trait is about to be moved to.
        staying += map(sheet.track_of, sheet.traits)
    held, costs = [each.name for each in sheet.stress], [sfx.stress for trait in sheet.traits for sfx in trait.sfx]
    stress = _new_names([*held, *costs], held, staying, sheet.ruleset)
    held = [each.name for each in sheet.trauma]
    trauma = _new_names(held, held, staying, sheet.ruleset)
    return cortex.Renaming(stress | {old: new for old, new in trauma.items() if new not in stress.values()})


def _new_names(names: Iterable[str], held: list[str], staying: list[str], ruleset: cortex.Ruleset) -> dict[str, str]:
    """A track takes one die, so a second of the same meaning keeps its name."""
    taken, fixed = set(map(fold, held)), set(map(fold, staying))
    free = {kind: track for track in ruleset.stress if (kind := basic_stress(track)) and fold(track) not in taken}
    strays = (name for name in names if fold(name) not in fixed)
    return {name: free.pop(kind) for name in strays if (kind := basic_stress(name) or "") in free}
