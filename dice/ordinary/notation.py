"""Reading a typed line such as `4d6kh3+1 Strength`. What could mean two things is refused, with the part at fault."""

import re

from dice.names import visible
from dice.ordinary.terms import Dice, Formula, Number
from dice.refusal import Invalid

MAX_LENGTH = 200
MAX_TERMS = 10
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 10_000

_MINUS = "-−–‐‑"
_SIGN = f"[{_MINUS}+]"
_LETTER = r"[^\W\d_]"
_TERM = re.compile(
    rf"""\ ?(?P<sign>{_SIGN})?\ ?(?P<term>
        (?:(?P<count>[0-9]+)\ ?)?[dкд](?P<gap>\ )?(?P<sides>[0-9]+|%)
        (?:(?P<keep>\ ?[kd][hl]|k)(?:\ ?(?P<kept>[0-9]+)|(?!{_LETTER})))?
        (?:\ ?[*×]\ ?(?P<times>[0-9]+))?
        |(?P<number>[0-9]+)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# What may stand between the dice and their label.
_SEPARATOR = re.compile(rf"(?: ?[,:;—]| [{_MINUS}](?= ))? ?")
# An operator, or another roller's option, such as `r1`, `x 10` or `adv`.
_OPTION = re.compile(r"[-−–+*×/÷^!<>=≤≥%.]|(?:[a-z]{1,2}[<>=]?\d|[xх] ?\d|(?:adv|dis)$)", re.IGNORECASE)
# Dice or a modifier, which their writer may expect to count.
_MORE_TERMS = re.compile(rf"(?<!\w)\d*[dкд](?:\d+(?!{_LETTER}{{3}})|%)|(?:\+|(?<!\w)[{_MINUS}]) ?\d+", re.IGNORECASE)


def parse(typed: str) -> Formula:
    """All that follows a `#` is the label, whatever it holds."""
    if len(typed) > MAX_LENGTH:
        raise Invalid("notation_too_long", limit=MAX_LENGTH)
    text, _mark, marked = (" ".join(part.split()) for part in visible(typed).partition("#"))
    found: list[re.Match[str]] = []
    end = 0
    while (match := _TERM.match(text, end)) and (match["sign"] or not found):
        found.append(match)
        end = match.end()
    if not found:
        raise Invalid("notation_unreadable", part=text.split()[0]) if text else Invalid("notation_without_dice")
    if len(found) > MAX_TERMS:
        raise Invalid("notation_too_many_terms", limit=MAX_TERMS, part=found[MAX_TERMS]["term"])
    label = _label(text, found[-1])
    formula = Formula(tuple(map(_term, found)), " ".join(filter(None, [label, marked])))
    if not formula.dice:
        raise Invalid("notation_without_dice")
    if sum(term.count for term in formula.dice) > MAX_DICE:
        raise Invalid("notation_too_many_dice", limit=MAX_DICE, part=formula.notation)
    return formula


def _term(match: re.Match[str]) -> Dice | Number:
    part, sign = match["term"], 1 if match["sign"] in (None, "+") else -1
    if int(match["number"] or match["times"] or 0) > MAX_NUMBER:
        raise Invalid("notation_number_too_large", limit=MAX_NUMBER, part=part)
    if match["number"]:
        return Number(sign, int(match["number"]))
    count, times = int(match["count"] or 1), int(match["times"] or 1)
    sides = 100 if match["sides"] in ("%", "00") else int(match["sides"])
    if not (count and times):
        raise Invalid("notation_unreadable", part=part)
    if count > MAX_DICE:
        raise Invalid("notation_too_many_dice", limit=MAX_DICE, part=part)
    if not 2 <= sides <= MAX_SIDES:
        raise Invalid("notation_sides", limit=MAX_SIDES, part=part)
    # Old-school tables mean two d6 by it, and other rollers a die of 66 sides.
    if sides == 66:
        raise Invalid("notation_d66", part=part)
    if not match["keep"]:
        return Dice(sign, count, sides, count, times=times)
    keep, named = match["keep"].strip().lower(), int(match["kept"] or 1)
    kept = count - named if keep.startswith("d") else named
    if not 1 <= kept <= count:
        raise Invalid("notation_keeps", part=part)
    return Dice(sign, count, sides, kept, lowest=kept < count and keep in ("kl", "dh"), times=times)


def _label(text: str, last: re.Match[str]) -> str:
    rest = text[last.end() :]
    if not rest:
        return ""
    label = _SEPARATOR.sub("", rest, count=1)
    if label == rest:
        raise Invalid("notation_unreadable", part=last["term"] + rest.split()[0])
    if label[:1].isnumeric():
        raise Invalid("notation_ambiguous", part=label.split()[0])
    if more := _MORE_TERMS.search(label):
        raise Invalid("notation_ambiguous", part=more[0])
    if _OPTION.match(label):
        raise Invalid("notation_unreadable", part=label)
    # In "d20+3 к 5 уровню" the letter is a preposition.
    if last["sign"] and last["gap"]:
        raise Invalid("notation_ambiguous", part=last["term"])
    return label
