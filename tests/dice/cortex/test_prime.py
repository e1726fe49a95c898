"""Worked examples of P1 to P10, P16 and P21."""

from dataclasses import replace
from fractions import Fraction

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import POOL, choose, faces, has, mira, refused, sizes, thrown

Sfx, Pick, Use = cortex.Sfx, cortex.TraitPick, cortex.ResourceUse
RULESET = cortex.clean_ruleset(
    cortex.Ruleset(
        (
            cortex.TraitSet("values", "Values", True, moves=("challenge",), statements=True, constant_sum=True),
            cortex.TraitSet("skills", "Skills", True, moves=("hinder", "all_out", "trust", "split")),
            cortex.TraitSet("powers", "Powers"),
            cortex.TraitSet("assets", "Gear", picks="any"),
            cortex.TraitSet("stores", "Stores", use="resource"),
            cortex.TraitSet("talents", "Talents", use="none"),
        ),
        stress=("Weary", "Shaken"),
        push="paid",
        advancement="growth",
    )
)
STORM = (
    Sfx("Surge", cost=1, benefits=("step_up", "double")),
    Sfx("Burn out", costs=("shutdown",), benefits=("add_d6",)),
    Sfx("Drained", costs=("shutdown",), benefits=("plot_point",)),
    Sfx("Mastery", benefits=("effect_up",), locked=True),
)
LUCKY = (
    Sfx("Again", cost=1, benefits=("reroll",)),
    Sfx("Grit", costs=("stress",), benefits=("extra_total", "effect_up")),
    Sfx("Old friend", cost=1, costs=("complication",)),
)


def trait(set, name, die, **more):
    return cortex.Trait(f"id-{name}", set, name, die, **more)


TRAITS = (
    trait("values", "Duty", 8, statement="The crew first"),
    trait("values", "Glory", 6),
    trait("values", "Love", 4),
    trait("skills", "Sail", 10),
    trait("skills", "Reefs", 6, parent="id-Sail"),
    trait("skills", "Stars", 8, parent="id-Sail"),
    trait("skills", "Fight", 8, count=2),
    trait("powers", "Storm", 0, sfx=STORM),
    trait("powers", "Wind", 8, parent="id-Storm"),
    trait("powers", "Bolt", 10, parent="id-Storm"),
    trait("powers", "Tide", 0),
    trait("powers", "Swim", 6, parent="id-Tide"),
    trait("assets", "Rope", 6),
    trait("assets", "Crew", 8, count=3),
    trait("stores", "Powder", 6, count=3),
    trait("talents", "Lucky", 0, sfx=LUCKY, counter=1, boxes=3),
)


def ash(*more, plot_points=2, **options):
    """Her usual pool is Duty d8 and Sail d10."""
    return cortex.Sheet("ash", "Ash", TRAITS + more, plot_points=plot_points, ruleset=replace(RULESET, **options))


def without(set, sheet=None):
    sheet = sheet or ash()
    return cortex.under(sheet, replace(sheet.ruleset, sets=tuple(s for s in sheet.ruleset.sets if s.key != set)))


def request(*picks, sfx=(), **more):
    traits = tuple(Pick(pick) if isinstance(pick, str) else pick for pick in picks)
    return cortex.PoolRequest(traits=traits, sfx=tuple(map(cortex.SfxUse, sfx)), **more)


def pool(*picks, sheet=None, **more):
    """Its dice, and its price in PP."""
    found = cortex.preview_pool(sheet or ash(), request(*picks, **more))
    cortex.check_complete(found)
    return list(found.sizes), found.cost


def roll(sheet, picks, shown, *, difficulty=None, auto=False, **more):
    asked = request(*picks, **more)
    return cortex.roll(sheet, asked, roller=faces(*shown), opposition=faces(), difficulty=difficulty, auto=auto)


def test_p1_a_pool_has_one_from_each_prime_set_and_pays_for_a_second():
    assert pool("Sail", "Duty") == ([10, 8], 0)
    assert pool("Duty", "Glory", "Love", "Sail") == ([8, 6, 4, 10], 2)
    assert pool("Duty", "Sail", "Rope", "Crew") == ([8, 10, 6, 8, 8, 8], 0)
    with refused("incomplete_pool"):
        pool("Duty", "Rope")
    with refused("invalid", "trait_twice"):
        pool("Duty", "Sail", "id-Duty")
    with refused("not_enough_plot_points"):
        roll(ash(plot_points=0), ["Duty", "Glory", "Sail"], [2, 2, 2])


def test_p1_a_prime_set_with_nothing_to_roll_is_skipped_but_a_pool_needs_a_die():
    sheet = replace(ash(), traits=tuple(replace(each, shutdown=each.set == "values") for each in TRAITS))
    assert pool("Sail", sheet=sheet) == ([10], 0)
    with refused("incomplete_pool", "empty_pool"):
        pool(Pick("Sail", "trust"), sheet=sheet)


def test_p1_a_name_means_whatever_can_join_the_pool():
    assert pool("Duty", "Sail", sheet=ash(cortex.Trait("other", "talents", "Duty", 0))) == ([8, 10], 0)
    with refused("invalid", "ambiguous_trait"):
        pool("Duty", "Sail", sheet=ash(cortex.Trait("other", "assets", "Duty", 6)))
    scene = cortex.Scene((cortex.SceneAsset("keg", "Powder", 12), cortex.SceneAsset("line", "Rope", 12)))
    assert cortex.preview_pool(ash(), request("Powder", "Rope"), scene=scene).sizes == (12, 6)


def test_p1_a_scene_asset_with_a_traits_name_does_not_upset_the_advice():
    asked = cortex.PoolRequest(**POOL, assets=("Swords",))
    assert "Poet" in sizes(cortex.extra_trait_choices(mira(), asked))


def test_p1_a_dropped_set_keeps_its_traits_and_gives_nothing():
    assert without("powers").traits == TRAITS
    for attempt in (
        lambda: pool("Duty", "Sail", "Wind", sheet=without("powers")),
        lambda: cortex.use_sfx(without("powers"), "Drained"),
        lambda: cortex.shut_down(without("powers"), "Storm", limit=True),
    ):
        with refused("invalid", "set_is_dropped"):
            attempt()
    assert cortex.opportunity_targets(without("assets")) == ()


def test_p2_one_sub_trait_joins_its_parent_for_free():
    assert pool("Reefs", "Duty", "Sail") == ([6, 8, 10], 0)
    assert pool("Duty", "Sail", "Reefs", "Stars") == ([8, 10, 6, 8], 1)
    with refused("invalid", "parent_missing"):
        pool("Duty", "Fight", "Reefs")


def test_p2_a_parent_that_is_bought_brings_its_sub_trait():
    assert pool("Duty", "Fight", "Reefs", extra_traits=("Sail",)) == ([8, 8, 8, 6, 10], 1)
    assert "Stars" in sizes(cortex.extra_trait_choices(ash(), request("Fight", "Reefs", extra_traits=("Sail",))))


def test_p2_two_sub_traits_of_one_name_are_told_apart_by_id():
    sheet = ash(cortex.Trait("other", "powers", "Wind", 4, parent="id-Tide"))
    with refused("invalid", "ambiguous_trait"):
        cortex.step(sheet, "powers", "Wind", 1)
    has(cortex.step(sheet, "powers", "other", 1), before=4, after=6)


def test_p3_each_group_gives_one_trait_for_free():
    assert pool("Duty", "Sail", "Wind", "Swim") == ([8, 10, 8, 6], 0)
    assert pool("Duty", "Sail", "Wind", "Bolt") == ([8, 10, 8, 10], 1)
    with refused("invalid", "trait_has_no_die"):
        pool("Duty", "Sail", "Storm")


@pytest.mark.parametrize(
    ("move", "dice"),
    [("", [8, 8]), ("all_out", [8, 8, 8, 8]), ("split", [6, 6, 8]), ("hinder", [4]), ("trust", [])],
)
def test_p4_a_trait_rolls_all_its_dice(move, dice):
    assert pool(Pick("Fight", move), "Duty") == ([*dice, 8], 0)


def test_p4_only_the_die_that_is_split_is_told_as_split():
    assert [die.move for die in cortex.preview_pool(ash(), request(Pick("Fight", "split"))).dice] == ["split"] * 2 + [
        ""
    ]


def test_p5_a_split_never_goes_below_d6():
    assert pool("Duty", Pick("Sail", "split")) == ([8, 8, 8], 0)
    assert pool("Duty", Pick("Sail", "split", 3), Pick("Stars", "split")) == ([8, 6, 6, 6, 6, 6], 0)
    for pick in (Pick("Stars", "split", 3), Pick("Reefs", "split")):
        with refused("off_ladder", "split_too_small"):
            pool("Duty", "Sail", pick)


def test_p5_a_move_needs_its_set_and_comes_once():
    with refused("invalid", "set_lacks_move"):
        pool(Pick("Duty", "hinder"), "Sail")
    with refused("invalid", "move_twice"):
        pool("Duty", Pick("Sail", "hinder"), Pick("Stars", "hinder"))


@pytest.mark.parametrize("moves", [("hinder", "all_out"), ("all_out", "hinder")])
def test_p5_a_hinder_with_no_trait_leaves_none_for_another_move(moves):
    with refused("invalid", "one_move_a_trait"):
        pool("Duty", moves=tuple(cortex.SetMove("skills", move) for move in moves))


@pytest.fixture
def torn():
    return roll(ash(), [Pick("Duty", "challenge"), "Sail"], [2, 3, 4, 5], auto=True).sheet


def test_p5_a_challenge_triples_the_die_and_no_rest_mends_it(torn):
    assert (torn.growth, cortex.rest(torn).sheet.any_trait("Duty").current) == ((8,), 6)
    assert pool(Pick("Duty", "challenge"), "Sail", sheet=torn) == ([6, 6, 6, 10], 0)
    with refused("off_ladder", "below_d4"):
        pool(Pick("Love", "challenge"), "Sail")


def test_p5_a_new_statement_regains_the_step(torn):
    duty = cortex.rewrite_statement(torn, "Duty", "Myself first").sheet.any_trait("Duty")
    assert (duty.current, duty.challenged, duty.statement) == (8, 0, "Myself first")
    with refused("invalid", "statement_unchanged"):
        cortex.rewrite_statement(torn, "Duty", "the crew FIRST")


def test_p5_keeping_the_statement_keeps_the_sum(torn):
    kept = cortex.keep_statement(torn, "Duty", raised="Love").sheet
    assert sizes(kept.traits_in("values")) == {"Duty": 6, "Glory": 6, "Love": 6}
    assert kept.any_trait("Duty").current == 6
    with refused("invalid", "one_must_rise"):
        cortex.keep_statement(torn, "Duty")
    with refused("not_challenged"):
        cortex.keep_statement(kept, "Duty", raised="Love")


def test_p5_the_trait_that_rises_is_a_sibling_whatever_else_has_its_name():
    sheet = ash(
        trait("values", "Oath", 8, parent="id-Duty", shift=-1, challenged=1),
        cortex.Trait("sibling", "values", "Love", 6, parent="id-Duty"),
    )
    assert cortex.keep_statement(sheet, "Oath", raised="Love").sheet.any_trait("sibling").die == 8


def test_p5_a_set_that_cannot_go_all_out_leaves_no_trait_tired(torn):
    tired = roll(torn, ["Duty", Pick("Sail", "all_out")], [2, 3, 4, 5], auto=True).sheet
    moved = cortex.move_sets(tired, {"skills": "powers", "values": "assets"}).sheet
    assert [moved.any_trait(name).current for name in ("Sail", "Duty")] == [10, 6]
    assert cortex.move_sets(without("skills", tired), {}).sheet.any_trait("Sail").current == 8


def test_p6_the_best_resource_die_is_added_and_none_hitches():
    rolled = roll(ash(), ["Duty", "Sail"], [4, 3, 1, 5], resources=(Use("Powder", 2),), auto=True)
    has(rolled, total=12, effect=4, hitches=0)
    assert rolled.sheet.any_trait("Powder").left == 1
    with refused("resource_spent"):
        pool("Duty", "Sail", sheet=rolled.sheet, resources=(Use("Powder"), Use("Powder")))
    has(roll(ash(), ["Duty", "Sail"], [1, 1, 6], resources=(Use("Powder"),), auto=True), total=0, botch=True)
    with refused("invalid", "trait_is_resource"):
        pool("Duty", "Sail", "Powder")


def test_p6_resources_return_for_a_plot_point_each_or_as_the_session_ends():
    spent = roll(ash(), ["Duty", "Sail"], [2] * 5, resources=(Use("Powder", 3),), auto=True).sheet
    bought = cortex.regain_resource(spent, "Powder", 2).sheet
    assert (bought.any_trait("Powder").left, bought.plot_points) == (2, 0)
    assert cortex.return_resources([spent]).sheet.any_trait("Powder").left == 3


def test_p6_odds_count_resources_and_refuse_what_is_none():
    assert cortex.odds([4], 7, resources=[4]).success == Fraction(1, 16)
    with refused("invalid", "bad_die"):
        cortex.odds([4], 7, resources=[20])
    with refused("invalid", "nothing_kept"):
        cortex.odds_table([4], keep=0)


def test_p7_a_groups_sfx_acts_on_its_trait_in_the_pool():
    assert pool("Duty", "Sail", "Wind", sfx=["Surge"]) == ([8, 10, 10, 10], 1)
    with refused("invalid", "unknown_sfx"):
        pool("Duty", "Sail", "Swim", sfx=["Surge"])
    with refused("sfx_locked"):
        pool("Duty", "Sail", "Wind", sfx=["Mastery"])


def test_p7_of_two_sfx_with_one_name_the_usable_one_is_meant():
    sheet = ash(trait("talents", "Adept", 0, sfx=(Sfx("Mastery", effect="add_d6"),)))
    assert pool("Duty", "Sail", "Wind", sheet=sheet, sfx=["Mastery"]) == ([8, 10, 8, 6], 0)


def test_p7_traits_with_no_ids_are_no_group():
    sheet = replace(mira(), traits=tuple(replace(each, id="") for each in mira().traits))
    assert cortex.sfx_choices(sheet, cortex.PoolRequest(distinction="Poet")) == ()


def test_p7_costs_are_paid_as_the_dice_are_thrown():
    rolled = roll(ash(), ["Duty", "Sail", "Wind"], [5, 4, 3, 2], sfx=["Burn out", "Grit"])
    assert thrown(rolled) == [8, 10, 8, 6]
    assert (rolled.sheet.any_trait("Storm").shutdown, sizes(rolled.sheet.stress)) == (True, {"Weary": 6})
    has(choose(rolled.sheet), total=12, effect=8)


def test_p7_one_shutdown_pays_for_one_sfx():
    with refused("shut_down", "shutdown_twice"):
        pool("Duty", "Sail", "Wind", sfx=["Burn out", "Drained"])


def test_p7_a_reroll_throws_the_pool_once_and_leaves_the_resources():
    opened = roll(ash(), ["Duty", "Sail"], [1, 2, 6], resources=(Use("Powder"),)).sheet
    again = cortex.reroll(opened, "Again", roller=faces(7, 8)).sheet
    has(choose(again), total=21, hitches=0)
    assert (again.plot_points, cortex.rerolls(again)) == (1, ())
    with refused("invalid", "sfx_after_roll"):
        pool("Duty", "Sail", sfx=["Again"])


def test_p7_a_reroll_that_would_be_refused_is_not_offered():
    sheet = ash(trait("assets", "Blade", 12, sfx=(Sfx("Hone", benefits=("step_up", "reroll")),)))
    opened = roll(sheet, ["Duty", "Sail", "Blade"], [2, 2, 2]).sheet
    assert [each.name for each in cortex.rerolls(opened)] == ["Again"]


def test_p7_what_is_only_text_is_paid_for_and_logged():
    used = cortex.use_sfx(ash(), "Old friend")
    assert (used.sheet.plot_points, used.outcome["consequences"][-1]["cost"]) == (1, "complication")
    with refused("invalid", "sfx_needs_roll"):
        cortex.use_sfx(ash(), "Grit")


def test_p8_a_limit_earns_a_plot_point_and_shuts_the_whole_group():
    shut = cortex.shut_down(ash(), "Storm", limit=True).sheet
    assert (shut.plot_points, cortex.shut_down(ash(), "Storm").sheet.plot_points) == (3, 2)
    for attempt in (lambda: pool("Duty", "Sail", "Wind", sheet=shut), lambda: cortex.use_sfx(shut, "Drained")):
        with refused("shut_down"):
            attempt()
    with refused("not_shut_down", "parent_shut_down"):
        cortex.restore_trait(shut, "Wind")
    assert cortex.restore_trait(shut, "Storm").sheet.traits == TRAITS


def test_p9_boxes_are_ticked_and_never_rolled():
    has(cortex.count(ash(), "Lucky", by=2), counter=3)
    has(cortex.count(ash(), "Lucky", to=0), counter=0)
    with refused("off_counter"):
        cortex.count(ash(), "Lucky", by=3)
    with refused("invalid", "trait_has_no_die"):
        pool("Duty", "Sail", "Sword", sheet=ash(trait("talents", "Sword", 8)))


def test_p10_a_paid_push_spends_a_plot_point_and_so_needs_the_borrowed_rules():
    weary, asked = cortex.take_stress(ash(), "Weary", 8).sheet, request("Duty", "Sail", push="Weary")
    assert pool("Duty", "Sail", sheet=weary, push="Weary") == ([8, 10, 8], 1)
    assert cortex.preview_pool(weary, asked).borrowed
    assert not cortex.preview_pool(replace(weary, ruleset=replace(RULESET, push="free")), asked).borrowed


def test_p10_without_trauma_an_overflow_only_takes_the_character_out():
    out = cortex.take_stress(cortex.take_stress(ash(), "Weary", 12).sheet, "Weary", 6).sheet
    assert (out.status, out.trauma) == ("out", ())
    assert [each["kind"] for each in cortex.step(out, "stress", "Weary", 1).outcome["consequences"]] == [
        "stress_capped"
    ]
    with refused("invalid", "no_trauma"):
        cortex.step(out, "trauma", "Weary", 1)


def test_p16_with_no_effect_die_there_is_one_reading_and_its_size_is_d6():
    opened = roll(ash(effect="none"), ["Duty", "Sail", "Rope"], [3, 9, 6], difficulty=9).sheet
    assert not cortex.needs_choice(opened)
    has(choose(opened), total=15, base_effect=6, effect=8, effect_index=None, no_effect=True)
    for choice in ({"effect": 0}, {"extra_effects": 1}):
        with refused("illegal_choice", "no_effect_die"):
            choose(opened, **choice)


def test_p16_the_oppositions_size_is_d6_too():
    called = cortex.call_test(ash(effect="none"), difficulty="3d12", stress="Shaken", opposition=faces(9, 9, 9)).sheet
    assert sizes(roll(called, ["Duty", "Sail"], [2, 2], auto=True).sheet.stress) == {"Shaken": 6}
    with refused("invalid", "trust_needs_effect"):
        cortex.clean_ruleset(replace(RULESET, effect="none"))


def test_outside_the_hack_a_heroic_success_only_steps_the_effect_up():
    opened = roll(ash(), ["Duty", "Sail", "Bolt"], [8, 10, 2], difficulty=3).sheet
    has(choose(opened), effect=12, heroic=3, picks=["step_up"], extra_effects=[])
    with refused("illegal_choice", "only_step_up"):
        choose(opened, heroic=("extra_effect",))


def test_a_changed_hack_keeps_no_rule_whose_parts_are_gone():
    assert cortex.reevaluations(mira(growth=(6, 10)))
    assert not cortex.reevaluations(without("motives", mira(growth=(6, 10))))
    with refused("invalid", "no_growth"):
        cortex.rest(mira(stress={"fear": 8}, ruleset=replace(cortex.HACK, advancement="none")), growth="fear")


def test_p21_each_set_has_its_die_against_growth():
    dice = {key: cortex.advancement_die(RULESET, key) for key in RULESET.by_key}
    assert dice == {"values": None, "skills": 12, "powers": 8, "assets": 6, "stores": 6, "talents": None}
