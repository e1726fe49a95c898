"""Worked examples of P15."""

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import call, choose, faces, has, sizes
from tests.dice.cortex.kit import dice_in, invalid, play, refused, roll, rook, rules, scene_for, wren

RULES = rules(order="action", stress=("Weary",))
TROLL = cortex.start_challenge(scene_for(RULES), id="t", name="Troll", dice=(6, 8), stress="Weary").scene
ACTORS = [cortex.Actor("rook", "Rook"), cortex.Actor("wren", "Wren"), cortex.Actor("thugs", "Thugs", "foe")]


def acting(**terms):
    return call(rook(RULES), difficulty="d6 d6 d8", stress="Weary", acts=True, **terms)


@pytest.mark.parametrize(("reaction", "success"), [((4, 5, 2), True), ((5, 5, 2), True), ((6, 5, 2), False)])
def test_the_actor_rolls_first_and_wins_a_tie(reaction, success):
    opened = roll(acting(), 5, 5, 2)
    has(opened, difficulty=None, settled=False)
    result = choose(opened.sheet, against=reaction)
    has(result, total=10, difficulty=sum(reaction[:2]), success=success)
    assert sizes(result.sheet.stress) == ({} if success else {"Weary": 8})


def test_the_total_is_chosen_before_the_reaction_is_seen():
    opened = roll(acting(), 4, 9, 3).sheet
    has(choose(opened, total=(0, 2), effect=1, against=(4, 4, 2)), total=7, effect=10, success=False)
    has(choose(opened, against=(2, 2, 2)), total=13, base_effect=6)


def test_a_heroic_success_steps_the_effect_up_by_itself():
    has(play(acting(), 8, 7, 2, against=(2, 3, 2)), total=15, difficulty=5, heroic=2, effect=10)


def test_a_botch_fails_even_against_another():
    has(play(acting(), 1, 1, 1, against=(1, 1, 1)), total=0, difficulty=0, success=False)


def test_the_reactions_ones_are_opportunities():
    assert play(acting(), 5, 5, 2, against=(1, 1, 4)).sheet.aftermath.opportunities == 2


def test_when_the_opposition_acts_it_is_a_test_as_c12_has_it():
    has(play(call(rook(RULES), 5, 5, difficulty="2d6"), 5, 5, 2), difficulty=10, success=False)


def test_a_roll_against_a_difficulty_of_ones_own_is_an_action_but_a_static_number_must_be_beaten():
    has(play(rook(RULES), 5, 5, 2, difficulty="2d6", against=(5, 5)), success=True)
    has(play(rook(RULES), 5, 5, 2, difficulty=10), success=False)
    has(play(call(rook(RULES), difficulty=10, acts=True), 5, 5, 2), success=False)


def test_a_turn_against_a_challenge_is_an_action():
    sheet = call(rook(RULES), challenge="Troll", scene=TROLL)
    assert (sheet.test.difficulty, sheet.test.dice) == (None, ())
    result = play(sheet, 5, 2, 5, against=(5, 5), scene=TROLL)
    has(result, total=10, effect=10, success=True)
    assert (result.scene.challenges[0].dice, result.scene.challenges[0].acted) == ((6,), ("rook",))
    assert dice_in(call(rook(RULES), 2, 3, challenge="Troll", scene=TROLL, acts=False).test) == [(6, 2), (8, 3)]


@pytest.mark.parametrize("reaction", [(2, 2), (6, 8)])
def test_an_aim_at_a_die_that_is_not_there_is_refused_whatever_the_reaction_would_be(reaction):
    opened = roll(call(rook(RULES), challenge="Troll", scene=TROLL), 5, 2, 5, scene=TROLL).sheet
    with refused("illegal_choice", "challenge_lacks_die", "C17"):
        choose(opened, challenge_dice=(12,), against=reaction, scene=TROLL)


def test_giving_in_before_the_reaction_costs_the_stake_at_d6():
    assert sizes(cortex.give_in(acting()).sheet.stress) == {"Weary": 6}


@pytest.mark.parametrize(("reaction", "actor_wins"), [((5, 5, 2), True), ((6, 5, 2), False)])
def test_a_contest_ends_with_its_second_roll_and_a_beaten_action_costs_nothing(reaction, actor_wins):
    actor, other = cortex.start_contest(rook(RULES), wren(RULES), stress="Weary").sheets
    actor, other = play(actor, 5, 2, 5, others=[other]).sheets
    other, actor = play(other, *reaction, others=[actor]).sheets
    assert (actor.test, other.test) == (None, None)
    assert (actor.contest_end.won, other.contest_end.won) == (actor_wins, not actor_wins)
    assert (sizes(actor.stress), sizes(other.stress)) == ({}, {"Weary": 10} if actor_wins else {})


@pytest.mark.parametrize(("reaction", "won"), [((5, 5), True), ((5, 6), False)])
def test_so_does_one_against_the_gms_pool(reaction, won):
    sheet = cortex.start_pool_contest(rook(RULES), name="Duke", dice="2d8", stress="Weary", opposition=faces()).sheet
    sheet = play(sheet, 5, 2, 5, against=reaction).sheet
    assert (sheet.test, sheet.contest_end.won, sheet.stress) == (None, won, ())


def turns(*names, actors=ACTORS):
    scene = scene_for(RULES)
    for name in names:
        scene = cortex.pass_turn(scene, actors, name).scene
    return scene


def test_whoever_has_acted_names_who_is_next_foes_included():
    order = turns("Wren", "thugs").turn_order
    assert order == cortex.TurnOrder("thugs", ("wren",), 1)
    assert (cortex.next_actors(order, ACTORS), cortex.ends_round(order, ACTORS)) == ((ACTORS[0],), False)


@pytest.mark.parametrize("name", ["Wren", "Thugs"])
def test_nobody_acts_twice_in_a_round(name):
    with refused("already_acted", "had_a_turn", "P15"):
        turns("Wren", "Thugs", name)


@pytest.mark.parametrize("opener", ["rook", "wren"])
def test_the_last_names_who_opens_the_next_round_and_may_name_themself(opener):
    assert cortex.ends_round(turns("Wren", "Thugs", "Rook").turn_order, ACTORS)
    assert turns("Wren", "Thugs", "Rook", opener).turn_order == cortex.TurnOrder(opener, (), 2)


def test_a_round_does_not_wait_for_one_who_has_left_it():
    assert cortex.pass_turn(turns("Wren", "Rook"), ACTORS[:2], "Wren").scene.turn_order.round == 2


def test_a_turn_is_passed_once_and_to_someone_who_is_there():
    with refused("not_your_turn", "turn_has_passed", "P15"):
        cortex.pass_turn(turns("Wren", "Thugs"), ACTORS, "Rook", after="wren")
    with invalid("unknown_actor", "P15"):
        turns("Nobody")
    with invalid("ambiguous_actor", "P15"):
        turns("Rook", actors=[*ACTORS, cortex.Actor("twin", "Rook", "foe")])


def test_the_order_forbids_no_roll_and_ends_with_the_scene():
    scene = turns("Wren")
    has(play(rook(RULES), 2, 3, 4, scene=scene), settled=True)
    assert cortex.end_scene(scene, []).scene == cortex.end_turns(scene).scene == turns()
    with refused("no_turn_order", "", "P15"):
        cortex.end_turns(turns())


def test_another_ruleset_has_neither():
    for attempt in (
        lambda: call(rook(rules()), difficulty="2d6", acts=True),
        lambda: cortex.pass_turn(scene_for(rules()), ACTORS, "Rook"),
        lambda: cortex.end_turns(cortex.Scene()),
    ):
        with invalid("no_actions", "P15"):
            attempt()
