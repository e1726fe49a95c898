"""A foe as one typed line: `Abbot: Zealot d10, Frail d4`, or `Dock thugs 3d6`."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from dice.foes.foe import MAX_DICE, MAX_NAME, MAX_TRAITS, SIZES, Foe, Trait
from dice.names import fold, visible
from dice.refusal import Invalid

MAX_LINE = 1000
_MAX_QUOTED = 60
_DIE = r"(?<!\w)(?<![0-9]-)(?:([0-9]{1,4})(?:\s*[x×х*]\s*)?)?[dдк]([0-9]{1,4})(?!\w)"
_ONE_DIE = re.compile(_DIE, re.IGNORECASE)
# Dice side by side are one trait's, and may stand in brackets.
_DICE = re.compile(rf"(?:[(\[]\s*)?{_DIE}(?:[\s+]+{_DIE})*(?:\s*[)\]])?", re.IGNORECASE)
_EDGES = " :=-–—."
_ENDS_IN_COUNT = re.compile(r"(?:^|\s)[0-9]{1,2}$")


def read_line(text: str, *, rated: Sequence[int] = ()) -> Foe:
    """With `rated` sizes, every trait needs dice of them. Without, what is not plainly dice only describes the foe."""
    if len(text) > MAX_LINE:
        raise Invalid("foe_line_long", limit=MAX_LINE)
    text = ", ".join(" ".join(row.split()) for row in unicodedata.normalize("NFC", visible(text)).splitlines())
    head, colon, rest = text.replace("：", ":").partition(":")
    if not colon or (re.search("[,;]", head) and _ONE_DIE.search(head)):
        head, rest = re.split("[,;]", f"{text},", maxsplit=1)
    own, *more = _traits(head, rated) if _ONE_DIE.search(head) else [Trait(head.strip())]
    if not fold(own.name):
        raise Invalid("foe_needs_name")
    traits = [Trait("", own.dice)] if own.dice else []
    traits += [*more, *(each for part in re.split("[,;]", rest) if part.strip(_EDGES) for each in _traits(part, rated))]
    if rated and not traits:
        raise Invalid("foe_part_no_die", part=_quoted(head))
    return _checked(Foe(own.name, tuple(traits)))


def _traits(part: str, rated: Sequence[int]) -> list[Trait]:
    try:
        return _rated_traits(part.strip(), rated or SIZES)
    except Invalid:
        if rated and part.strip():
            raise
        return [Trait(part.strip())]


def _rated_traits(part: str, sizes: Sequence[int]) -> list[Trait]:
    """Each label has its dice after it, or each has them before."""
    groups = list(_DICE.finditer(part))
    if not groups:
        raise Invalid("foe_part_no_die", part=_quoted(part))
    starts, ends = [*(each.start() for each in groups), len(part)], [0, *(each.end() for each in groups)]
    gaps = [part[end:start] for end, start in zip(ends, starts, strict=True)]
    if any(re.match(r"\s*(?:[-+−x×х*]\s*[0-9]|[-+−]?[0-9]+\s*$)", gap, re.IGNORECASE) for gap in gaps[1:]):
        raise Invalid("foe_part_modifier", part=_quoted(part))
    for gap, group in zip(gaps, groups, strict=False):
        if _ENDS_IN_COUNT.search(gap.strip()) and not group[0][0].isdigit() and group[0][0].isalpha():
            raise Invalid("foe_part_count", part=_quoted(part), number=gap.split()[-1], die=group[2])
    first, *between, last = (gap.strip(_EDGES) for gap in gaps)
    if first and last:
        raise Invalid("foe_part_unclear", part=_quoted(part))
    labels = [*between, last] if last else [first, *between]
    return [Trait(label, _dice(group[0], sizes, part)) for label, group in zip(labels, groups, strict=True)]


def _dice(text: str, sizes: Sequence[int], part: str) -> tuple[int, ...]:
    dice: list[int] = []
    for count, size in _ONE_DIE.findall(text):
        if int(size) not in sizes:
            raise Invalid("foe_part_bad_die", part=_quoted(part), die=int(size))
        if not 0 < int(count or 1) <= MAX_DICE - len(dice):
            raise Invalid("foe_part_many_dice", part=_quoted(part), limit=MAX_DICE)
        dice += [int(size)] * int(count or 1)
    return tuple(dice)


def _checked(foe: Foe) -> Foe:
    if len(foe.traits) > MAX_TRAITS:
        raise Invalid("foe_many_traits", limit=MAX_TRAITS)
    if sum(len(trait.dice) for trait in foe.traits) > MAX_DICE:
        raise Invalid("foe_part_many_dice", part=_quoted(foe.name), limit=MAX_DICE)
    names = [trait.name for trait in foe.traits]
    for place, name in enumerate([*names, foe.name]):
        if len(name) > MAX_NAME:
            raise Invalid("foe_part_long", part=_quoted(name), limit=MAX_NAME)
        if name and place < len(names) and fold(name) in map(fold, names[:place]):
            raise Invalid("foe_part_twice", part=_quoted(name))
    return foe


def _quoted(text: str) -> str:
    return text.strip()[:_MAX_QUOTED]


def line_of(foe: Foe, letter: str = "d") -> str:
    """What `read_line` reads back as the foe's name and traits. `letter` is how the reader writes a die."""

    def written(trait: Trait) -> str:
        runs = [(len(list(run)), die) for die, run in groupby(trait.dice)]
        # "Agent 12 d6" would be refused.
        lone = "1" if _ENDS_IN_COUNT.search(trait.name) else ""
        return " ".join([trait.name, *(f"{count if count > 1 else lone}{letter}{die}" for count, die in runs)]).strip()

    return f"{foe.name}: {', '.join(map(written, foe.traits))}".strip()
