"""The Navigator's word before a roll (F1) and after it (F3)."""

from dataclasses import replace

from dice.frequencies.crewmate import Call, Crewmate, Status
from dice.frequencies.pool import Result
from dice.refusal import Refusal


def grant(crewmate: Crewmate, *, advantage: bool | None = None, disadvantage: bool | None = None) -> Crewmate:
    """F1: the Navigator's word on the next roll. What is left out stays as it is, and what is named outlasts a call."""
    crewmate.require_present()
    call = crewmate.call
    return replace(
        crewmate,
        advantage=crewmate.advantage if advantage is None else advantage,
        disadvantage=crewmate.disadvantage if disadvantage is None else disadvantage,
        call=call
        and Call(call.about, call.advantage and advantage is None, call.disadvantage and disadvantage is None),
    )


def call_roll(
    crewmate: Crewmate, *, name: str, about: str = "", advantage: bool = False, disadvantage: bool = False
) -> Crewmate:
    """Asks for a roll, in place of any call that waits. The player still picks the Frequency."""
    if crewmate.slipped:
        raise Refusal("slipped", reason="called_slipped", rule="F8", name=name)
    if crewmate.status == Status.OFF_SIGNAL:
        raise Refusal("off_signal", reason="called_off_signal", rule="F7", name=name)
    before = crewmate.without_call()
    call = Call(about, advantage and not before.advantage, disadvantage and not before.disadvantage)
    return replace(grant(before, advantage=advantage or None, disadvantage=disadvantage or None), call=call)


def withdraw_call(crewmate: Crewmate) -> tuple[Crewmate, Call]:
    if crewmate.call is None:
        raise Refusal("no_call")
    return crewmate.without_call(), crewmate.call


def why_no_complication(result: str | None) -> Refusal | None:
    """F3: one comes of a miss or of a single success. `result` is None where there is no roll."""
    if result is None:
        return Refusal("no_roll", reason="no_roll_to_complicate")
    return Refusal("no_complication", rule="F3") if result == Result.EXCELLENT else None
