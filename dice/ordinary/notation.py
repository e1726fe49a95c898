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

# Not NFKC, which would make a d62 of `d6²`.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_MINUS = "-−–‒‐‑"
_LETTER = r"[^\W\d_]"
_DIE = "(?:d[ée]s?|[dkкд])"
_TERM = re.compile(
    rf"""\ ?(?P<sign>(?P<minus>(?:\+\ ?)?[{_MINUS}])|\+)?\ ?(?P<term>
        (?:(?P<count>[0-9]+)(?P<before>\ )?)?{_DIE}(?P<after>\ )?(?P<sides>[0-9]+|%)
        (?:(?P<keep>\ ?[kd][hl]|k)(?:\ ?(?P<kept>[0-9]+)|(?!{_LETTER})))?
        (?:\ ?(?P<by>[*×xх])\ ?(?P<times>[0-9]+(?:[ ,]000)*))?
        |(?P<number>[0-9]+)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_DICE = re.compile(rf"(?<!\w)\d*{_DIE}(?:\d+|%)", re.IGNORECASE)
# What may stand between the dice and their label.
_SEPARATOR = re.compile(rf"(?: ?[,:;—]| [{_MINUS}](?= ))? ?")
# An operator, any symbol before a number, or another roller's option, such as `r1`. `AC5` is a label.
_OPTION = re.compile(
    rf"""[{_MINUS}+*×/÷^!<>=≤≥%.]|[^\w(\[«“"'№][ ]?\d
    |(?:r[roa]?|mi|ma|min|max|c[sf]|[xхekft])[<>=]?\d|[xх][ ]\d|explod""",
    re.IGNORECASE | re.VERBOSE,
)
# Arithmetic in a label, which its writer may expect to count.
_MORE_TERMS = re.compile(
    rf"""(?:[+*×÷]|(?<!\w)[{_MINUS}xх/]|\b(?:plus|minus|times|moins|fois|плюс|минус))[ ]?\d+""", re.IGNORECASE
)
# Words that ask for only some of the dice to count.
_KEEPING = re.compile(
    r"""\b(?:(?:drop|keep|best)[ ](?:the[ ])?(?:low|high|best|worst|\d)\w*|(?:dis)?adv(?:antage)?\b|dis$
    |(?:d[ée]s)?avantage\b|(?:sans|gard\w+|retir\w+)[ ]les?[ ](?:plus|moins|meilleur|pire|\d)\w*
    |преимуществ\w*|помех\w*|(?:без|отбр\w+|убр\w+)[ ](?:наи)?(?:меньш|худш|младш)\w*)""",
    re.IGNORECASE | re.VERBOSE,
)


def parse(typed: str) -> Formula:
    """All that follows a `#` is the label, whatever it holds."""
    if len(typed) > MAX_LENGTH:
        raise Invalid("notation_too_long", limit=MAX_LENGTH)
    plain = visible(typed).translate(_HALF_WIDTH)
    text, _mark, marked = (" ".join(part.split()) for part in plain.partition("#"))
    found: list[re.Match[str]] = []
    end = 0
    while (match := _TERM.match(text, end)) and (match["sign"] or not found):
        found.append(match)
        end = match.end()
    if not found:
        raise _not_begun(text)
    if len(found) > MAX_TERMS:
        raise Invalid("notation_too_many_terms", limit=MAX_TERMS, part=found[MAX_TERMS]["term"])
    for match in found[1:]:
        # `d20+3 d8` may be two rolls, and in `к20+3 к 5 уровню` the letter is a preposition. `2 d6 + 3 d8` is plain.
        if match["before"] and match.group("before", "after") != found[0].group("before", "after"):
            raise Invalid("notation_spaced", part=match["term"], joined=match["term"].replace(" ", ""))
    label = _label(text, found[-1])
    formula = Formula(tuple(map(_term, found)), " ".join(filter(None, [label, marked])))
    if not formula.dice:
        raise Invalid("notation_without_dice")
    if (asked := _KEEPING.search(label)) and not any(match["keep"] for match in found):
        raise Invalid("notation_keeping_in_words", part=asked[0])
    if sum(term.count for term in formula.dice) > MAX_DICE:
        raise Invalid("notation_too_many_dice", limit=MAX_DICE, part=formula.notation)
    return formula


def _not_begun(text: str) -> Invalid:
    if not text:
        return Invalid("notation_without_dice")
    if (dice := _ANY_DICE.search(text)) and (before := text[: dice.start()]).endswith(" "):
        return Invalid("notation_dice_first", part=before.strip())
    return Invalid("notation_unreadable", part=text.split()[0])


def _term(match: re.Match[str]) -> Dice | Number:
    part, sign = match["term"], -1 if match["minus"] else 1
    times = int(re.sub("[ ,]", "", match["times"] or "1"))
    if int(match["number"] or times) > MAX_NUMBER:
        raise Invalid("notation_number_too_large", limit=MAX_NUMBER, part=part)
    if match["number"]:
        return Number(sign, int(match["number"]))
    # `3d6x10` is how the books give gold, but `3d6 x6` is as likely to be six rolls.
    if times % 10 and match["by"] not in (None, "*", "×"):
        raise Invalid("notation_times", part=part, times=times)
    count = int(match["count"] or 1)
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
    if _OPTION.match(label):
        raise Invalid("notation_unreadable", part=label)
    if more := _ANY_DICE.search(label) or _MORE_TERMS.search(label):
        raise Invalid("notation_ambiguous", part=more[0])
    return label
