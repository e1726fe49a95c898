"""Worked examples of P20."""

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import call, choose, faces
from tests.dice.cortex.kit import invalid, play, refused, roll, rook, rules, scene_for, wren

RULES = rules()
# Against 7.
FACES = {"success": (4, 4, 2), "heroic": (6, 2, 6), "failure": (2, 2, 2)}


def vault(steps, beats, scene=None, name="Vault"):
    return cortex.start_timed_test(
        scene or scene_for(RULES), id=name.lower(), name=name, steps=steps, beats=beats
    ).scene


def step_of(scene):
    return call(rook(RULES), difficulty=7, timed_test="Vault", scene=scene)


def standing(scene):
    (timed,) = scene.timed_tests
    return timed.done, timed.beats, timed.status


@pytest.mark.parametrize(
    ("beats", "tests", "wanted"),
    [
        (4, "success", (1, 3, "active")),
        (4, "heroic", (1, 4, "active")),
        (4, "failure", (1, 2, "active")),
        (4, "success heroic failure", (3, 1, "won")),
        (3, "success success success", (3, 0, "won_at_a_price")),
        (3, "success success failure", (3, 0, "won_at_a_price")),
        (3, "success failure", (2, 0, "lost")),
        (1, "failure", (1, 0, "lost")),
        (1, "heroic heroic heroic", (3, 1, "won")),
    ],
)
def test_each_test_completes_one_of_three_steps_and_costs_its_beats(beats, tests, wanted):
    scene = vault(3, beats)
    for name in tests.split():
        scene = play(step_of(scene), *FACES[name], scene=scene).scene
    assert standing(scene) == wanted


def test_giving_in_is_a_failure_but_a_withdrawn_test_is_nothing():
    scene = vault(3, 4)
    assert standing(cortex.give_in(step_of(scene), scene=scene).scene) == (1, 2, "active")
    assert cortex.cancel_test(step_of(scene)).scene is None


def test_only_a_test_that_is_called_for_it_counts():
    assert play(rook(RULES), 4, 4, 2, difficulty=7, scene=vault(3, 4)).scene is None


def test_each_characters_test_is_a_step_while_any_is_left():
    scene, party = vault(2, 4), [rook(RULES), wren(RULES), rook(RULES, id="jay")]
    for sheet in cortex.call_group_test(
        party, opposition=faces(), difficulty=7, timed_test="vault", scene=scene
    ).sheets:
        scene = play(sheet, 4, 4, 2, scene=scene).scene or scene
    assert standing(scene) == (2, 2, "won")


def test_an_action_is_a_step_once_its_reaction_is_thrown():
    scene = vault(3, 4)
    sheet = call(rook(rules(order="action")), difficulty="2d6", acts=True, timed_test="Vault", scene=scene)
    opened = roll(sheet, 4, 4, 2, scene=scene)
    assert opened.scene is None
    assert standing(choose(opened.sheet, against=(4, 4), scene=scene).scene) == (1, 3, "active")


def test_a_step_is_not_taken_back_by_reopening_its_roll():
    scene = vault(3, 4)
    opened = roll(step_of(scene), 2, 2, 2, scene=scene).sheet
    assert cortex.kept_roll(opened, choose(opened, scene=scene), scene=scene) is None


def test_it_outlasts_the_scene_and_can_be_ended_early():
    assert cortex.end_scene(vault(3, 4), []).scene is None
    scene = cortex.end_timed_test(vault(3, 4), "Vault").scene
    assert (standing(scene), cortex.running_timed_tests(scene)) == ((0, 4, "ended"), ())
    with refused("challenge_over", "", "P20"):
        step_of(scene)
    assert standing(vault(2, 2, scene)) == (0, 2, "active")


def test_what_cannot_be_started_or_called_for():
    with invalid("not_in_hack", "P20"):
        vault(3, 4, cortex.Scene())
    for steps, beats in ((0, 4), (3, 0), (cortex.MAX_STEPS + 1, 4), (3, cortex.MAX_BEATS + 1)):
        with invalid("bad_timed_test", "P20"):
            vault(steps, beats)
    with invalid("duplicate_name", "P20"):
        vault(3, 4, vault(3, 4), "VAULT")
    with invalid("unknown_timed_test", "P20"):
        step_of(scene_for(RULES))
    scene = None
    for number in range(cortex.MAX_TIMED_TESTS):
        scene = vault(3, 4, scene, f"Door {number}")
    with invalid("too_many_timed_tests", "P20"):
        vault(3, 4, scene)
