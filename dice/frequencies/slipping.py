"""The Slip (F8) and the return (F9). Who may ask for each is the caller's to check: a Slip is the owner's alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from dice.frequencies.crewmate import FREQUENCIES, Crewmate, Return, Status, tune
from dice.names import fold
from dice.refusal import Invalid, Refusal


@dataclass(frozen=True, slots=True)
class EarlierSelf:
    """The character as they were when they slipped."""

    levels: Mapping[str, int]
    signal: str
    details: tuple[str, ...]
    npc: bool

    @classmethod
    def of(cls, crewmate: Crewmate) -> "EarlierSelf":
        return cls(crewmate.levels, crewmate.signal, crewmate.details, crewmate.npc)

    def as_dict(self) -> dict[str, Any]:
        return {"levels": dict(self.levels), "signal": self.signal, "details": list(self.details), "npc": self.npc}


@dataclass(frozen=True, slots=True)
class ReturnStep:
    """`status` is where the step leaves the character: returning (asked), active (back) or slipped (declined)."""

    terms: Return
    earlier: EarlierSelf
    status: Status

    def as_dict(self) -> dict[str, Any]:
        return {**self.terms.as_dict(), "earlier": self.earlier.as_dict(), "status": self.status.value}


def slip(crewmate: Crewmate) -> tuple[Crewmate, EarlierSelf]:
    if crewmate.slipped:
        raise Refusal("not_off_signal", reason="already_slipped", rule="F8")
    if crewmate.clear:
        raise Refusal("not_off_signal", rule="F8", clear=len(crewmate.clear))
    gone = replace(crewmate, slipped=True, advantage=False, disadvantage=False)
    return gone, EarlierSelf.of(crewmate)


def ask_return(
    crewmate: Crewmate,
    *,
    levels: Mapping[str, int],
    detail: str,
    needs_approval: bool,
    signal: str | None = None,
    npc: bool = False,
) -> tuple[Crewmate, ReturnStep]:
    """Come back at once, or wait for the Navigator. Asking again replaces the terms that wait.

    With no `signal`, or a blank one, the old signal stays.
    """
    proposed = Crewmate(tune(levels))
    if not fold(detail := detail.strip()):
        raise Invalid("detail_missing", rule="F9")
    if not crewmate.slipped:
        raise Refusal("not_slipped", rule="F9")
    if proposed.points != crewmate.points:
        raise Refusal("points_changed", rule="F9", wanted=crewmate.points, given=proposed.points)
    if proposed.levels == crewmate.levels and crewmate.can_move_points:
        raise Refusal("nothing_changed", rule="F9")
    if fold(detail) in map(fold, crewmate.details):
        raise Refusal("nothing_changed", reason="detail_not_new", rule="F9", detail=detail)
    terms = Return(proposed.levels, detail, (signal or "").strip() or crewmate.signal, npc)
    waiting = replace(crewmate, returning=terms, last_terms=None)
    if needs_approval:
        return waiting, ReturnStep(terms, EarlierSelf.of(crewmate), waiting.status)
    return approve_return(waiting)


def approve_return(crewmate: Crewmate) -> tuple[Crewmate, ReturnStep]:
    terms = _waiting(crewmate)
    back = Crewmate(tune(terms.levels), terms.signal, (*crewmate.details, terms.detail), terms.npc, id=crewmate.id)
    return back, ReturnStep(terms, EarlierSelf.of(crewmate), back.status)


def decline_return(crewmate: Crewmate) -> tuple[Crewmate, ReturnStep]:
    """The Navigator says no, or the player thinks again. The character stays slipped and may ask anew."""
    terms = _waiting(crewmate)
    still_away = replace(crewmate, returning=None, last_terms=terms)
    return still_away, ReturnStep(terms, EarlierSelf.of(crewmate), still_away.status)


def reopen_return(crewmate: Crewmate, earlier: EarlierSelf, *, detail: str) -> Crewmate:
    """Turns a return that this Navigator never agreed to back into a request: the sheet as it is gives the terms.

    `detail` is the one that came with that return, as it reads now, or blank if it is gone. If edits since have made
    them terms that F9 refuses, the character stays slipped, and may ask anew.
    """
    details = list(crewmate.details)
    if detail:
        details.remove(detail)
    terms = Return(crewmate.levels, detail, crewmate.signal, crewmate.npc)
    silent = tune(earlier.levels, scrambled=FREQUENCIES)
    away = Crewmate(silent, earlier.signal, tuple(details), earlier.npc, slipped=True, id=crewmate.id, last_terms=terms)
    try:
        return ask_return(away, **terms.as_dict(), needs_approval=True)[0]
    except Refusal:
        return away


def _waiting(crewmate: Crewmate) -> Return:
    if not crewmate.slipped or crewmate.returning is None:
        raise Refusal("not_returning", rule="F9")
    return crewmate.returning
