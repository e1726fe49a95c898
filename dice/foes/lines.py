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
# What may be a count after a label: `Thugs 3`, `Thugs x3`, `Thugs (3)`. A foe's own name may also have one before.
_COUNT = re.compile(r"(?:^|\s)[x×х(]?([0-9]{1,2})(?:\s?[x×х]|\))?$", re.IGNORECASE)
_COUNT_IN_NAME = re.compile(rf"{_COUNT.pattern}|^([0-9]{{1,2}})[x×х]?\s", re.IGNORECASE)
_JOINING = re.compile(r"^(?:(?:and|et|и)\s|[/&+|])|(?:\s(?:and|et|и|\+)|[/&|])$")
_BRACKETED = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")
_BRACKET = re.compile(r"[()\[\]]")
# Stands for what is in brackets. No line holds it, since it is invisible.
_MASK = "\0"
# Other ways to set the name apart: `Abbot - Zealot d10`, `Abbot (Zealot d10, Frail d4)`.
_DASHED = re.compile(r"([^,;:]+?)\s[-–—]\s")
_ENDS_IN_BRACKETS = re.compile(rf"([^,;:]+?)\s*(?<!{_MASK})({_MASK}+)\.?")
# Outside a game that rates traits, such a part only describes the foe.
_DESCRIPTIVE = ("foe_part_no_die", "foe_part_bad_die", "foe_part_modifier", "foe_part_unclear")


def read_line(text: str, *, rated: Sequence[int] = ()) -> Foe:
    """With `rated` sizes, every trait needs dice of them. Without, a trait that is not plainly dice is only words."""
    if len(text) > MAX_LINE:
        raise Invalid("foe_line_long", limit=MAX_LINE)
    rows = unicodedata.normalize("NFC", visible(text)).replace("：", ":").splitlines()
    line = ", ".join(" ".join(row.split()) for row in rows)
    if unpaired := [part for part in _parts(line) if not _balanced(part)]:
        raise Invalid("foe_part_bracket", part=_quoted(unpaired[0]))
    head, rest = _name_and_rest(line)
    own, *more = _rated_traits(head, rated or SIZES, _COUNT_IN_NAME) if _ONE_DIE.search(head) else [Trait(head)]
    if not fold(own.name):
        raise Invalid("foe_needs_name")
    traits = [Trait("", own.dice)] if own.dice else []
    traits += [*more, *(each for part in _parts(rest) if part.strip(_EDGES) for each in _traits(part, rated))]
    if rated and not traits:
        raise Invalid("foe_part_no_die", part=_quoted(head))
    return _checked(Foe(own.name, tuple(traits)))


def _masked(text: str) -> str:
    """As long as the text, with each pair of brackets blanked out, so that no comma or colon in it counts."""
    while (masked := _BRACKETED.sub(lambda found: _MASK * len(found[0]), text)) != text:
        text = masked
    return text


def _parts(text: str) -> list[str]:
    return [text[found.start() : found.end()] for found in re.finditer("[^,;]+", _masked(text))]


def _name_and_rest(text: str) -> tuple[str, str]:
    """The first may have a mob's own dice."""
    outside = _masked(text)
    colon, dashed = outside.find(":"), _DASHED.match(outside)
    # `Abbot - Zealot: d10, Frail: d4` has no colon for the name.
    traits_have_colons = len(re.findall(rf":\s*{_DIE}", outside, re.IGNORECASE)) > 1
    if dashed and (colon < 0 or traits_have_colons) and not _ONE_DIE.search(name := text[: dashed.end(1)]):
        return name, text[dashed.end() :]
    if colon >= 0 and not (re.search("[,;]", outside[:colon]) and _ONE_DIE.search(text[:colon])):
        return text[:colon].strip(), text[colon + 1 :]
    if (found := _ENDS_IN_BRACKETS.fullmatch(outside)) and not _ONE_DIE.search(name := text[: found.end(1)]):
        rest = text[found.start(2) + 1 : found.end(2) - 1]
        # `Guard (asleep)` is a name, and `Thugs (3d6)` a name with its dice.
        lists_traits = len(_parts(rest)) > 1 or (_ONE_DIE.search(rest) and not _DICE.fullmatch(rest.strip()))
        if lists_traits and _balanced(rest):
            return name, rest
    comma = len(re.split("[,;]", outside)[0])
    return text[:comma].strip(), text[comma + 1 :]


def _balanced(text: str) -> bool:
    return not _BRACKET.search(_masked(text))


def _traits(part: str, rated: Sequence[int]) -> list[Trait]:
    try:
        return _rated_traits(part.strip(), rated or SIZES)
    except Invalid as refusal:
        if rated or refusal.reason not in _DESCRIPTIVE:
            raise
        return [Trait(part.strip())]


def _rated_traits(part: str, sizes: Sequence[int], counts: re.Pattern[str] = _COUNT) -> list[Trait]:
    """Each label has its dice after it, or each has them before."""
    groups = list(_DICE.finditer(part))
    if not groups:
        raise Invalid("foe_part_no_die", part=_quoted(part))
    starts, ends = [*(each.start() for each in groups), len(part)], [0, *(each.end() for each in groups)]
    gaps = [part[end:start] for end, start in zip(ends, starts, strict=True)]
    if any(re.match(r"\s*(?:[-+−x×х*]\s*[0-9]|[-+−]?[0-9]+\s*$)", gap, re.IGNORECASE) for gap in gaps[1:]):
        raise Invalid("foe_part_modifier", part=_quoted(part))
    first, *between, last = (_label(gap) for gap in gaps)
    labels = [*between, last] if last else [first, *between]
    cut_apart = any(_ONE_DIE.search(label) or not _balanced(label) for label in labels)
    if (first and last) or cut_apart or (len(labels) > 1 and not all(labels)):
        raise Invalid("foe_part_unclear", part=_quoted(part))
    for label, group in zip(labels, groups, strict=True):
        if not group[1] and (count := counts.search(label)):
            raise Invalid("foe_part_count", part=_quoted(part), number=count[1] or count[2], die=group[2])
    return [Trait(label, _dice(group[0], sizes, part)) for label, group in zip(labels, groups, strict=True)]


def _label(gap: str) -> str:
    label = _JOINING.sub("", gap.strip(_EDGES)).strip(_EDGES)
    return label if label == gap else _label(label)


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
        lone = "1" if _COUNT.search(trait.name) else ""
        return " ".join([trait.name, *(f"{count if count > 1 else lone}{letter}{die}" for count, die in runs)]).strip()

    return f"{foe.name}: {', '.join(map(written, foe.traits))}".strip()
