"""Stress that lies on traits (P12)."""

from collections.abc import Iterable

from dice.cortex.names import find
from dice.cortex.pending import Opposing, Test
from dice.cortex.result import Draft
from dice.cortex.state import Sheet
from dice.cortex.traits import Stress, Trait
from dice.names import fold


def stress_on(sheet: Sheet, trait: Trait) -> Stress | None:
    return find(sheet.stress, sheet.track_of(trait)) if trait.die and trait.set == sheet.ruleset.stress_on else None


def lies_on_trait(sheet: Sheet, stress: Stress) -> bool:
    return any(stress_on(sheet, trait) is stress for trait in sheet.stressable)


def shaken(sheet: Sheet, among: Iterable[Trait] | None = None) -> list[Trait]:
    """The traits whose stress is larger than they are."""
    traits = sheet.stressable if among is None else among
    return [trait for trait in traits if (stress := stress_on(sheet, trait)) and stress.die > trait.current]


def take_out_if_shaken(draft: Draft, before: Sheet) -> None:
    """Only as one more trait is overtaken, so that a character who rejoins can play."""
    if before.ruleset.stress_on and before.status == "active":
        count = len(shaken(draft.sheet))
        if count > max(1, len(shaken(before))):
            draft.set_status("out")


def joining_stress(sheet: Sheet, rolled: Iterable[Trait], test: Test | None) -> tuple[Opposing, ...]:
    """The stress of those traits, but for any that the test has among its dice already."""
    present = [each.name for each in test.opposing if each.source == "trait_stress"] if test else []
    present += [test.recovery.name] if test and test.recovery and test.recovery.patient_id == sheet.id else []
    held = {stress.name: stress for trait in rolled if (stress := stress_on(sheet, trait))}
    return tuple(
        Opposing("trait_stress", name, (stress.die,))
        for name, stress in held.items()
        if fold(name) not in map(fold, present)
    )
