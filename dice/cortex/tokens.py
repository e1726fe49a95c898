"""A typed pool cut into dice, numbers, labels and punctuation."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto

from dice.cortex.ladder import LADDER
from dice.names import visible
from dice.refusal import Invalid

MAX_QUOTED = 40


class Kind(Enum):
    DICE = auto()
    NUMBER = auto()
    NEGATIVE = auto()
    NUMERAL = auto()
    LABEL = auto()
    VERSUS = auto()
    AND = auto()
    COMMA = auto()
    SIGN = auto()
    COLON = auto()
    DASH = auto()
    BRACKET = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """For dice, `number` is their size, and `count` is 0 unless written. `gap` is the space before the token."""

    kind: Kind
    text: str
    number: int = 0
    count: int = 0
    gap: str = ""
    bracketed: bool = False


_NUMERALS = {
    word: number
    for number, words in {
        2: "two deux два две",
        3: "three trois три",
        4: "four quatre четыре",
        5: "five cinq пять",
        6: "six шесть",
    }.items()
    for word in words.split()
}
_JOINING = {
    **dict.fromkeys(("vs", "versus", "against", "contre", "против"), Kind.VERSUS),
    **dict.fromkeys(("and", "plus", "et", "и", "плюс"), Kind.AND),
}

_D, _N, _TIMES, _SIZE = "[dдк]", "[0-9]{1,9}", "[x×х*]", "(?:4|6|8|10|12)(?![0-9])"
_NOUN = r"(?:dice|die|dés?|кубик(?:а|ов)?|куба?|кост(?:ь|и|ей))"
_BREAK = r"\s+,;:()\[\]{}«»“”\"/|&=—–"
_END = rf"(?=[.?*_`'’]*(?:[{_BREAK}]|$))"
_TOKEN = re.compile(
    rf"""(?P<gap>[^\S\n]*+)(?:
      [*_`'‘]*+(?:
        (?P<dice>
          (?:(?P<count>{_N})(?:\s*+{_TIMES}\s*+|\s*+(?P<noun>{_NOUN})\s++)?)?{_D}(?P<size>{_N})(?:['’]?s)?
          (?:\s*+{_TIMES}\s*+(?P<times>{_N}))?
        )
        | (?P<spelt>(?P<spelt_count>{_N})\s*+(?P<spelt_noun>{_NOUN})\s*+(?P<of>(?:à|de)\s++)?(?P<spelt_size>{_N}))
        | (?P<minus>-)?(?P<number>{_N})
      ){_END}[.?*_`'’]*+
      | (?P<word>[^{_BREAK}]++)
      | (?P<mark>.)
    )""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_MARKS = {Kind.COMMA: ",;&|\n", Kind.SIGN: "+/", Kind.COLON: ":=", Kind.DASH: "—–"}
_OPENING, _CLOSING = "([{«“", ")]}»”"
# Skipped as a label, each of these would leave a die out: 2d8kh1, 2d, d%, Mightd8, x2, and a d typed as another letter.
_MISTYPED = re.compile(
    rf"""^\W*\d*{_D}.?\d | ^\d+{_D}\W*$ | ^\d*d[%f]$ | (?<![a-z]\d-){_D}-?{_SIZE}
    | ^\d*{_TIMES}\d+\W*$ | ^\d+{_TIMES}$ | ^(?:\d+[^\W\d]|[kwв]|(?-i:[a-zа-я])){_SIZE}""",
    re.IGNORECASE | re.VERBOSE,
)
_DIE = re.compile(rf"(?<![\w-])\d*{_TIMES}?{_D}\d", re.IGNORECASE)
_SPACED_DIE = re.compile(rf"(?<![^\W\d])({_D}) +(?={_SIZE})", re.IGNORECASE)
_COMMAND = re.compile(r"\A\s*[/!][a-z]+\s")
# Neither `C#` nor `Room #4` starts a comment.
_COMMENT = re.compile(r"(?:(?<![^\W\d])#(?!\d)|(?<!:)//)(.*)")


def tokens_of(text: str) -> list[Token]:
    text = unicodedata.normalize("NFKC", visible(text)).replace("−", "-")
    text = _COMMENT.sub(_without_comment, _COMMAND.sub("", text)).strip()
    if not _DIE.search(text):
        text = _SPACED_DIE.sub(r"\1", text)
    elif spaced := _SPACED_DIE.search(text):
        raise Invalid("unreadable_dice", text=text[spaced.start() :][:MAX_QUOTED])
    tokens, depth, quoted = [], 0, False
    for match in _TOKEN.finditer(text):
        token = _token(match)
        if token.kind == Kind.BRACKET:
            quoted ^= token.text == '"'
            depth = max(0, depth + (token.text in _OPENING) - (token.text in _CLOSING))
        tokens.append(replace(token, gap=match["gap"][:1], bracketed=bool(depth or quoted)))
    return tokens


def _without_comment(comment: re.Match[str]) -> str:
    """Dice in a remark are no part of the pool, but `d8 #Might d6 #Rope` and `d8 # d6` are hardly remarks."""
    if _DIE.search(comment[1]) and not re.fullmatch(r" +[^\W\d]{2}[^#/]*| +[^\W\d] [^#/]*", comment[1]):
        raise Invalid("comment_or_dice", text=comment[0][:MAX_QUOTED])
    return ""


def _token(match: re.Match[str]) -> Token:
    text = match[0].lstrip(match["gap"])
    if match["dice"] or match["spelt"]:
        counts = [int(count) for count in match.group("count", "times", "spelt_count") if count]
        if len(counts) > 1 or 0 in counts:
            raise Invalid("unreadable_dice", text=text[:MAX_QUOTED])
        count, size = sum(counts), int(match["size"] or match["spelt_size"])
        # In `8 Dice 10 Pirate`, Dice may be a trait. In `4 dés 6` it is hardly one.
        may_be_trait = (match["spelt_noun"] or match["noun"] or "")[:1].isupper() or match["spelt_noun"] == "dice"
        if may_be_trait and not match["of"] and count in LADDER and size in LADDER:
            raise Invalid("count_or_die", text=text[:MAX_QUOTED], number=count, die=size)
        return Token(Kind.DICE, text, size, count)
    if match["number"]:
        return Token(Kind.NEGATIVE if match["minus"] else Kind.NUMBER, text, int(match["number"]))
    if match["mark"]:
        return Token(next((kind for kind, marks in _MARKS.items() if text in marks), Kind.BRACKET), text)
    return _word(text)


def _word(text: str) -> Token:
    word = text.lower().rstrip(".")
    if _MISTYPED.search(text):
        raise Invalid("unreadable_dice", text=text[:MAX_QUOTED])
    if word in _NUMERALS:
        return Token(Kind.NUMERAL, text, _NUMERALS[word])
    if not word.strip("-•·"):
        return Token(Kind.DASH, text)
    return Token(_JOINING.get(word, Kind.LABEL), text)
