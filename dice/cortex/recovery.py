"""Recovery (C28, P11)."""

from dice.cortex.complications import (
    complicate,
    complicate_scene,
    lower_complication,
    lower_scene_complication,
    put_complication,
    put_scene_complication,
)
from dice.cortex.harm import lower_stress, lower_trauma, raise_stress, raise_trauma, remove_stress
from dice.cortex.names import find_again
from dice.cortex.opposition import describe_test, oppose
from dice.cortex.pending import Recovery, Test
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import NO_SCENE, Scene, Sheet, check_free, check_in_scene
from dice.cortex.traits import Complication, Stress, Trauma
from dice.refusal import Invalid
from dice.roller import Roller

RECOVERY_SETS = ("stress", "trauma", "complications", "scene")


def _treated(patient: Sheet, scene: Scene, set: str, name: str) -> Stress | Trauma | Complication:
    match set:
        case "stress":
            return patient.held_stress(name, rule="C28")
        case "trauma":
            return patient.held_trauma(name, rule="C28")
        case "complications":
            return patient.held_complication(name)
    return scene.complication(name)


def call_recovery(
    healer: Sheet,
    name: str,
    *,
    opposition: Roller,
    set: str = "stress",
    patient: Sheet | None = None,
    scene: Scene = NO_SCENE,
) -> Result:
    """Gives the healer a test against 2d8 and the die, in that order. With no `patient`, they treat themselves."""
    if set not in RECOVERY_SETS:
        raise Invalid("unknown_set", set=set)
    patient = patient or healer
    check_free(healer)
    if patient.status == "lost":
        check_in_scene(patient)
    held, whose = _treated(patient, scene, set, name), ("", "") if set == "scene" else (patient.id, patient.name)
    play = Play(healer)
    test = Test("recovery", recovery=Recovery(*whose, set, held.name, held.id))
    test = oppose(play, test, (8, 8, held.die), opposition)
    play.actor.edit(test=test)
    return play.result(**describe_test(test))


def _mend_scene(play: Play, recovery: Recovery, *, success: bool, effect: int) -> None:
    held = find_again(play.scene.complications, recovery.id, recovery.name)
    if held and not success:
        complicate_scene(play, held.name, 6)
    elif held and effect > held.die:
        put_scene_complication(play, held, None)
    elif held:
        lower_scene_complication(play, held)


def _mend(patient: Draft, recovery: Recovery, *, success: bool, effect: int) -> None:
    sheet = patient.sheet
    if recovery.set == "trauma":
        trauma = find_again(sheet.trauma, recovery.id, recovery.name)
        if trauma and success:
            lower_trauma(patient, trauma)
        elif trauma:
            raise_trauma(patient, trauma.name)
    elif recovery.set == "complications":
        held = find_again(sheet.complications, recovery.id, recovery.name)
        if held and not success:
            complicate(patient, held.name, 6)
        elif held and effect > held.die:
            put_complication(patient, held, None)
        elif held:
            lower_complication(patient, held)
    elif stress := find_again(sheet.stress, recovery.id, recovery.name):
        if not success:
            raise_stress(patient, stress, "recovery")
        elif effect > stress.die:
            remove_stress(patient, stress, "recovery")
        else:
            lower_stress(patient, stress, "recovery")


def settle_recovery(play: Play, recovery: Recovery, *, success: bool, effect: int, hitches: int) -> None:
    """Acts on the die as it now is. If it or the patient is gone, nothing happens."""
    patient = play.draft_of(recovery.patient_id)
    for _ in range(1 if success else hitches):
        if recovery.set == "scene":
            _mend_scene(play, recovery, success=success, effect=effect)
        elif patient:
            _mend(patient, recovery, success=success, effect=effect)
