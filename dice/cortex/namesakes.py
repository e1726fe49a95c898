"""No new name may be the same as its neighbour's. Stored ones that fold alike stay as they are."""

from collections import Counter
from collections.abc import Collection, Sequence

from dice.cortex.state import Sheet
from dice.names import fold
from dice.refusal import Invalid


def check_namesakes(set: str, names: Sequence[str], stored: Collection[str] = (), title: str = "") -> None:
    counts = Counter(map(fold, names))
    for name in reversed(names):
        if counts[fold(name)] > 1 and name not in stored:
            raise Invalid("duplicate_name", set=set, name=name, title=title)


def check_new_names(sheet: Sheet, before: Sheet) -> Sheet:
    """The edited sheet, provided that the edit gave nothing a name in use."""
    stored = _names(before)
    for (set, trait_id), names in _names(sheet).items():
        check_namesakes(set, names, stored.get((set, trait_id), ()), sheet.titles.get(set, ""))
    return sheet


def _names(sheet: Sheet) -> dict[tuple[str, str], list[str]]:
    siblings: dict[tuple[str, str], list[str]] = {}
    for trait in sheet.traits:
        siblings.setdefault((trait.set, trait.parent), []).append(trait.name)
    return {
        **{("sfx", trait.id): [sfx.name for sfx in trait.sfx] for trait in sheet.traits},
        **siblings,
        ("stress", ""): [stress.name for stress in sheet.stress],
        ("trauma", ""): [trauma.name for trauma in sheet.trauma],
    }
