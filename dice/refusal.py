"""How a rule says no."""

from collections.abc import Callable


class Refusal(Exception):
    """The rules forbid a move.

    `code` is stable and public. `reason` picks the wording where one code has several causes, `rule` is the
    rule's number (such as "C7"), and `details` are the values that the wording needs.
    """

    def __init__(self, code: str, *, reason: str = "", rule: str = "", **details: object) -> None:
        super().__init__(reason or code)
        self.code = code
        self.reason = reason or code
        self.rule = rule
        self.details = details


class Invalid(Refusal):
    """The request makes no sense, whatever the state of play."""

    def __init__(self, reason: str, *, rule: str = "", **details: object) -> None:
        super().__init__("invalid", reason=reason, rule=rule, **details)


def why_not(attempt: Callable[[], object]) -> Refusal | None:
    """The refusal that an action would meet. Rules change nothing, so trying one is free."""
    try:
        attempt()
    except Refusal as refusal:
        return refusal
    return None
