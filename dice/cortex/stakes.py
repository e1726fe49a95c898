"""What a failure costs: a stress (C14) or a complication (P11)."""

from dataclasses import replace

from dice.cortex.complications import complicate, complication_name
from dice.cortex.harm import inflict
from dice.cortex.names import find, find_again, stress_name
from dice.cortex.pending import Test
from dice.cortex.result import Draft
from dice.cortex.state import Sheet
from dice.refusal import Invalid

# Where the opposition has not rolled, its effect is the least that any stress can be.
UNROLLED_EFFECT = 6


def with_stake(test: Test, sheet: Sheet, stress: str | None, complication: str | None = None) -> Test:
    """A stress becomes a complication where those are the only harm, so that any Challenge can be played there."""
    if stress and complication:
        raise Invalid("one_stake", rule="P11")
    if stress and sheet.takes_stress(stress):
        held = find(sheet.stress, stress)
        name = held.name if held else stress_name(stress)
        return replace(test, stress=name, stress_id=held.id if held else "", complication="")
    if name := stress or complication or "":
        return replace(test, stress=None, stress_id="", complication=complication_name(sheet, name))
    return test


def inflict_stake(draft: Draft, test: Test, cause: str) -> None:
    """At the size of the opposition's effect."""
    die = test.effect or UNROLLED_EFFECT
    if test.stress:
        held = find_again(draft.sheet.stress, test.stress_id, test.stress)
        inflict(draft, held.name if held else test.stress, die, cause)
    elif test.complication:
        complicate(draft, test.complication, die)
