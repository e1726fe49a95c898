"""Pools and difficulties as people type them.

`d8` is always a die. A bare number may be a die, a count, a bonus or part of a label, and only its neighbours tell.
Where they leave two readings, the text is refused: a wrong pool would be rolled with nobody the wiser.
"""

import re
from collections.abc import Iterator, Sequence

from dice.cortex.ladder import LADDER, MAX_DIFFICULTY, check_die, check_pool, check_pool_size
from dice.cortex.tokens import MAX_QUOTED, Kind, Token, tokens_of
from dice.names import fold
from dice.refusal import Invalid

Difficulty = int | tuple[int, ...]
DifficultyLike = int | str | Sequence[int]

NAMED_DIFFICULTIES = {"very_easy": (4, 4), "easy": (6, 6), "normal": (8, 8), "hard": (10, 10), "very_hard": (12, 12)}
STATIC_DIFFICULTIES = (3, 7, 11, 15, 19)
MAX_TYPED = 2000
# Between other things, a larger number before a die is hardly its count: `d8 8 d6`, `d8 Agent 12 d6`.
MAX_LIKELY_COUNT = 5

_EDGE = Token(Kind.COMMA, "")
_WORDS = (Kind.LABEL, Kind.NUMERAL, Kind.VERSUS)
# A number after one of these belongs to the phrase: `for 10 coins`, `No 4 Squadron`.
_PREPOSITION = re.compile(
    "for|vs|with|of|at|to|in|on|by|from|no|pour|avec|de|à|en|sur|за|на|для|в|с|из|по", re.IGNORECASE
)


def parse_pool(text: str) -> tuple[int, ...]:
    """Reads `2d8 d6`, `2 d8`, `d8+d8+d6`, `8, 8, 6`, `2к8 д6` or `D8 Agent 12 d6 Rope # why`, in the order typed."""
    return _pool(_tokens(text))


def read_pool(pool: str | Sequence[int]) -> tuple[int, ...]:
    return parse_pool(pool) if isinstance(pool, str) else check_pool(pool)


def parse_difficulty(difficulty: DifficultyLike) -> Difficulty:
    """A static number (a lone typed number is one), or dice: typed, listed, or a key of NAMED_DIFFICULTIES."""
    if isinstance(difficulty, str):
        difficulty = _typed_difficulty(difficulty)
    if not isinstance(difficulty, int):
        return check_pool(difficulty)
    if isinstance(difficulty, bool) or not 0 <= difficulty <= MAX_DIFFICULTY:
        raise Invalid("bad_difficulty", rule="C12", limit=MAX_DIFFICULTY)
    return difficulty


def _typed_difficulty(text: str) -> Difficulty:
    tokens = _tokens(text)
    if named := NAMED_DIFFICULTIES.get(fold(text).replace(" ", "_")):
        return named
    numbers = [token for token in tokens if token.kind in (Kind.DICE, Kind.NUMBER, Kind.NEGATIVE)]
    if len(numbers) != 1 or numbers[0].kind == Kind.DICE:
        return _pool(tokens)
    number = numbers[0].number
    if any(token.kind in _WORDS for token in tokens):
        if number in LADDER:
            raise Invalid("number_or_die", text=_quoted(*tokens), number=number)
        raise Invalid("bad_difficulty", rule="C12", limit=MAX_DIFFICULTY)
    return -number if numbers[0].kind == Kind.NEGATIVE else number


def _tokens(text: str) -> list[Token]:
    if len(text) > MAX_TYPED:
        raise Invalid("long_pool_text", limit=MAX_TYPED)
    return tokens_of(text)


def _pool(tokens: list[Token]) -> tuple[int, ...]:
    has_pool = False
    for before, token, after in zip([_EDGE, *tokens], tokens, [*tokens[1:], _EDGE], strict=False):
        if token.kind == Kind.NEGATIVE and not token.bracketed:
            raise Invalid("no_modifier", text=_quoted(before, token))
        if token.kind == Kind.VERSUS and after.kind == Kind.DICE and has_pool:
            raise Invalid("two_pools", text=_quoted(token, after))
        if token.kind == Kind.LABEL and before.kind not in _WORDS and not token.bracketed and _is_figures(token.text):
            raise Invalid("unreadable_dice", text=_quoted(token))
        has_pool |= token.kind in (Kind.DICE, Kind.NUMBER)
    written = any(token.kind == Kind.DICE for token in tokens)
    dice: list[int] = []
    for count, die in _written_dice(tokens) if written else _bare_dice(tokens):
        check_pool_size(len(dice) + count)
        dice += [check_die(die)] * count
    return check_pool(dice)


def _is_figures(text: str) -> bool:
    """Such as `8-6` or `1.5`, which alone are no label."""
    return text[0].isdigit() and not any(map(str.isalpha, text))


def _bare_dice(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """With no `d` anywhere, the numbers are the dice: `8 Mind 10 Pirate`. Only `8 (Agent 12)` has one in a label."""
    _check_labels(tokens)
    outside = any(token.kind == Kind.NUMBER and not token.bracketed for token in tokens)
    for before, token in zip([_EDGE, *tokens], tokens, strict=False):
        if token.kind == Kind.NUMBER and not (outside and token.bracketed and before.kind in _WORDS):
            yield 1, token.number


def _check_labels(tokens: list[Token]) -> None:
    """Among bare numbers, `Mind10` and `8-6` may be dice that lack a space."""
    for token in tokens:
        sizes = map(int, re.findall(r"\d+", token.text))
        if token.kind == Kind.LABEL and not token.bracketed and any(size in LADDER for size in sizes):
            raise Invalid("unreadable_dice", text=_quoted(token))


def _written_dice(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """The count and size of each die or group of dice."""
    tokens = [_EDGE, _EDGE, *tokens, _EDGE]
    count, is_label = 1, False
    for index, token in enumerate(tokens):
        if token.kind == Kind.DICE:
            yield token.count or count, token.number
            count = 1
        elif token.kind in (Kind.NUMBER, Kind.NUMERAL):
            if _is_count(tokens, index):
                count = token.number
            elif token.kind == Kind.NUMBER and _is_die(tokens, index, follows_label=is_label):
                yield 1, token.number
            else:
                is_label = True
                continue
        is_label = token.kind in _WORDS


def _is_count(tokens: list[Token], index: int) -> bool:
    before, token, after = tokens[index - 1 : index + 2]
    if after.kind != Kind.DICE or after.count:
        return False
    likely = token.number <= MAX_LIKELY_COUNT
    if before.kind in _WORDS:
        # In `d8 Chapter Two d6` it ends the first die's label. `Roll Two d8` has no such die.
        ends_name = token.text.istitle() and _meets_die(tokens[index::-1]) and not _PREPOSITION.fullmatch(before.text)
        if likely and token.number > 1 and not ends_name:
            raise Invalid("label_or_count", text=_quoted(before, token, after), number=token.number, die=after.number)
        return False
    if token.kind == Kind.NUMERAL and _may_be_a_name(tokens, token):
        raise Invalid("label_or_count", text=_quoted(token, after), number=token.number, die=after.number)
    if token.kind == Kind.NUMBER and token.number in LADDER:
        if likely or before.kind not in (Kind.DICE, Kind.NUMBER):
            raise Invalid("count_or_die", text=_quoted(token, after), number=token.number, die=after.number)
        return False
    if not token.number or token.text.startswith("0"):
        raise Invalid("unreadable_dice", text=_quoted(token, after))
    return True


def _may_be_a_name(tokens: list[Token], numeral: Token) -> bool:
    """As in `Mind d8, Six d6`. The capital of `Two d8 and a d6` only begins the line."""
    first = next(token for token in tokens if token is not _EDGE)
    has_names = any(token.kind == Kind.LABEL and token.text[0].isupper() for token in tokens)
    return numeral.text[0].isupper() and (numeral is not first or has_names)


def _is_die(tokens: list[Token], index: int, *, follows_label: bool) -> bool:
    """Whether a bare number among written dice is one more die, as in `d8, 8, 6`, and not part of a label."""
    earlier, before, token, after = tokens[index - 2 : index + 2]
    number, beside_label = token.number, follows_label or after.kind in _WORDS
    if token.bracketed and (beside_label or (earlier.kind in _WORDS and before.kind != Kind.BRACKET)):
        return False
    if Kind.SIGN in (before.kind, after.kind) and not follows_label:
        text = _quoted(earlier, before, token) if before.kind == Kind.SIGN else _quoted(token, after, tokens[index + 2])
        is_sum = (before if before.kind == Kind.SIGN else after).text == "+"
        raise Invalid("bonus_or_die" if is_sum and number in LADDER else "no_modifier", text=text, number=number)
    if not (beside_label or token.bracketed or before.kind in (Kind.COLON, Kind.DASH, Kind.AND)):
        return True
    if before.kind == Kind.DASH and not beside_label and earlier.kind not in _WORDS:
        raise Invalid("no_modifier", text=_quoted(earlier, before, token))
    # Between two labels, as in `d8 Mind 10 Pirate`, it may be the die of the second.
    in_label = after.kind not in (Kind.LABEL, Kind.NUMERAL) or _PREPOSITION.fullmatch(before.text)
    if number in LADDER and not (before.kind in _WORDS and in_label and _has_die(tokens, index)):
        raise Invalid("label_or_die", text=_quoted(before, token, after), number=number)
    return False


def _has_die(tokens: list[Token], index: int) -> bool:
    """Whether a label has a die of its own. In `d8, Rope 6` the number may be the Rope's die."""
    return _meets_die(tokens[index::-1]) or _meets_die(tokens[index:])


def _meets_die(side: list[Token]) -> bool:
    return next(token for token in side if token.kind in (Kind.DICE, Kind.COMMA, Kind.SIGN)).kind == Kind.DICE


def _quoted(*tokens: Token) -> str:
    return "".join(token.gap + token.text for token in tokens).strip(" ,;")[:MAX_QUOTED]
