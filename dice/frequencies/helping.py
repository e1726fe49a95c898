"""Who can help whom (F4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dice.frequencies.crewmate import Crewmate, Status
from dice.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Helper:
    """Someone named as helping. `crewmate` is None for a character who is not of this crew.

    `how` is their line of how they help. An `unseen` one gives the die, but the outcome does not name them.
    """

    id: str
    name: str
    crewmate: Crewmate | None
    how: str = ""
    unseen: bool = False


def why_not_help(crewmate: Crewmate, helper: Helper) -> Refusal | None:
    """F4: what keeps `helper` from helping this character, if anything."""
    if helper.id == crewmate.id:
        reason = "helper_is_self"
    elif helper.crewmate is None:
        reason = "helper_not_crew"
    elif helper.crewmate.slipped:
        reason = "helper_slipped"
    elif helper.crewmate.status == Status.OFF_SIGNAL:
        reason = "helper_off_signal"
    else:
        return None
    return Refusal("cannot_help", reason=reason, rule="F4", name=helper.name)


def why_not_offer(helper: Helper, *, to: Helper) -> Refusal | None:
    """An offer is made in the open, by one who can help, to one who can roll."""
    if to.crewmate is None:
        return Refusal("cannot_help", reason="helper_not_crew", rule="F4", name=to.name)
    if refusal := why_not_help(to.crewmate, helper):
        return refusal
    if helper.unseen or to.unseen:
        return Refusal("cannot_help", reason="offer_unseen", rule="F4")
    if to.crewmate.status != Status.ACTIVE:
        return Refusal("cannot_help", reason="offer_to_silence", rule="F7", name=to.name)
    return None


def standing_offers(crewmate: Crewmate, offers: Sequence[Helper]) -> tuple[Helper, ...]:
    """Those that count for a roll made now. An offer that can no longer be kept does not stop the roll."""
    return tuple(offer for offer in offers if not offer.unseen and not why_not_help(crewmate, offer))


def named(helpers: Sequence[Helper]) -> tuple[Helper, ...]:
    """Each once, with the last line that was given for them."""
    found: dict[str, Helper] = {}
    for helper in helpers:
        if not helper.unseen:
            found[helper.id] = replace(helper, how=helper.how or found.get(helper.id, helper).how)
    return tuple(found.values())
