"""Worked examples of P21's milestones, session records and price list."""

from dataclasses import replace

import pytest

from dice.services import cortex
from tests.dice.cortex.examples import mira, sizes
from tests.dice.cortex.kit import invalid, refused, rook, rules, scene_for, wren

MILESTONES, SESSIONS = rules(advancement="milestones"), rules(advancement="sessions")
OATH = cortex.Milestone("oath", "Oath", ("Speak of it", "Pay for it", "Keep it or break it"))


def sworn(**changes):
    return rook(MILESTONES, milestones=(OATH,), **changes)


def tick(sheet, *worth):
    for xp in worth:
        sheet = cortex.tick_milestone(sheet, "oath", xp).sheet
    return sheet


def veteran(count, ruleset=SESSIONS, **changes):
    return rook(ruleset, sessions=tuple(cortex.SessionRecord(f"s{n}", n) for n in range(1, count + 1)), **changes)


def after_a_session(sheet):
    return cortex.end_session(scene_for(sheet.ruleset), [sheet], party=[sheet.id], id="next", number=9).sheet


def buy(sheet, price, **terms):
    return cortex.buy_advance(sheet, price, id="new", **terms).sheet


def unspent(sheet):
    return [each.number for each in sheet.sessions if not each.spent]


def test_one_xp_counts_any_number_of_times_and_three_once_a_scene():
    sheet = tick(sworn(), 1, 1, 3, 1)
    assert sheet.xp == 6
    with refused("already_ticked", "", "P21"):
        tick(sheet, 3)
    assert tick(cortex.end_scene(scene_for(MILESTONES), [sheet]).sheet, 3).xp == 9


@pytest.mark.parametrize("xp", [1, 3, 10])
def test_ten_xp_complete_the_milestone(xp):
    sheet = tick(sworn(), 10)
    assert (sheet.xp, sheet.milestones[0].completed) == (10, True)
    with refused("milestone_completed", "", "P21"):
        tick(sheet, xp)


def test_a_milestone_is_added_reworded_and_removed_and_its_xp_stay():
    sheet = tick(cortex.add_milestone(rook(MILESTONES), id="m", name=" Oath ", triggers={3: "Pay for it"}).sheet, 3)
    sheet = cortex.edit_milestone(sheet, "Oath", name="Vow", triggers={10: "Keep it"}).sheet
    assert sheet.milestones == (cortex.Milestone("m", "Vow", ("", "Pay for it", "Keep it"), ticked=True),)
    assert cortex.remove_milestone(sheet, "vow").sheet == rook(MILESTONES, xp=3)


def test_what_is_no_trigger_and_xp_that_are_not_there():
    with invalid("bad_trigger", "P21"):
        tick(sworn(), 2)
    with invalid("unknown_milestone", "P21"):
        tick(rook(MILESTONES), 1)
    with refused("not_enough_xp", "", "P21"):
        cortex.change_xp(sworn(xp=2), -3)
    with invalid("bad_xp", "P21"):
        tick(sworn(xp=cortex.MAX_XP), 1)


def test_each_way_to_advance_belongs_to_its_own_ruleset():
    with invalid("no_milestones", "P21"):
        tick(replace(sworn(), ruleset=SESSIONS), 1)
    with invalid("no_milestones", "P21"):
        cortex.change_xp(mira(), 1)
    with invalid("no_session_records", "P21"):
        cortex.recall_session(veteran(1, MILESTONES), "1")
    with invalid("no_session_records", "P21"):
        cortex.record_session(mira(), id="s")
    with invalid("no_prices", "P21"):
        buy(mira(xp=50), "sfx", trait="Knight", name="Bold")


def test_what_another_ruleset_left_can_be_taken_away():
    sheet = cortex.change_xp(veteran(2, rules(), xp=5), -5).sheet
    assert cortex.remove_session_record(sheet, "2").sheet == veteran(1, rules())


def test_each_player_character_records_a_session_as_it_ends():
    sheets = [rook(SESSIONS), wren(SESSIONS)]
    result = cortex.end_session(scene_for(SESSIONS), sheets, party=["rook"], id="s", number=4, title="The bell")
    assert result.sheets == (rook(SESSIONS, sessions=(cortex.SessionRecord("s", 4, "The bell"),)),)
    assert unspent(cortex.record_session(result.sheet, id="t").sheet) == [4, 5]
    assert cortex.end_session(scene_for(MILESTONES), [sworn()], party=["rook"], id="s", number=1).sheets == ()


def test_each_session_can_be_recalled_once_a_session_for_a_point():
    sheet = cortex.recall_session(cortex.recall_session(veteran(2), "1").sheet, "s2").sheet
    assert sheet.plot_points == 3
    with refused("already_recalled", "", "P21"):
        cortex.recall_session(sheet, "1")
    with invalid("unknown_session_record", "P21"):
        cortex.recall_session(sheet, "3")
    assert cortex.recall_session(after_a_session(sheet), "1").sheet.plot_points == 2


@pytest.mark.parametrize(("changes", "left"), [((), 1), ((-1,), 1), ((-2,), 0), ((1,), 2), ((-1, 1), 2), ((1, -1), 2)])
def test_that_point_is_spent_before_any_other_and_lapses_unused_when_the_session_ends(changes, left):
    sheet = cortex.recall_session(veteran(1), "1").sheet
    for by in changes:
        sheet = cortex.change_plot_points(sheet, by).sheet
    assert after_a_session(sheet).plot_points == left


@pytest.mark.parametrize(("ruleset", "unit"), [(SESSIONS, 1), (MILESTONES, 5)])
def test_the_standard_prices(ruleset, unit):
    sessions = {"step_up:attributes": 3, "step_up:skills": 2, "step_up:assets": 1}
    sessions |= {"add_trait:skills": 2, "add_trait:assets": 1, "sfx": 2}
    assert {each.id: each.cost for each in cortex.price_list(ruleset)} == {k: v * unit for k, v in sessions.items()}
    assert cortex.price_list(cortex.HACK) == ()


def test_xp_buy_a_step_a_trait_or_an_sfx():
    sheet = buy(sworn(xp=36), "step_up:attributes", trait="Mind")
    assert (sheet.xp, sheet.any_trait("Mind").die) == (21, 8)
    sheet = buy(sheet, "add_trait:skills", name="Swim")
    assert (sheet.xp, sizes(sheet.traits_in("skills"))) == (11, {"Climb": 10, "Lore": 4, "Swim": 6})
    sheet = buy(sheet, "sfx", trait="Swim", name="Deep breath")
    assert (sheet.xp, [each.name for each in sheet.any_trait("Swim").sfx]) == (1, ["Deep breath"])
    with refused("not_enough_xp", "", "P21"):
        buy(sheet, "step_up:assets", trait="Rope")


def test_buying_a_locked_sfx_unlocks_it():
    locked = cortex.Sfx("Lasso", cost=1, effect="add_d6", id="lasso", locked=True)
    sheet = buy(sworn(xp=10, sfx=(locked,)), "sfx", trait="Rope", name="lasso")
    assert sheet.any_trait("Rope").sfx == (replace(locked, locked=False),)


def test_sessions_are_spent_for_good_the_recalled_first_and_then_the_oldest():
    sheet = buy(cortex.recall_session(veteran(4), "3").sheet, "step_up:skills", trait="Lore")
    assert (unspent(sheet), cortex.funds(sheet)) == ([2, 4], 2)
    with refused("session_spent", "", "P21"):
        cortex.recall_session(after_a_session(sheet), "1")
    with refused("not_enough_sessions", "", "P21"):
        buy(sheet, "step_up:attributes", trait="Mind")


def test_a_player_may_name_just_the_sessions_that_it_costs():
    assert unspent(buy(veteran(4), "step_up:skills", trait="Lore", sessions=["2", "s4"])) == [1, 3]
    for named in (["2"], ["2", "s2"], ["1", "2", "3"]):
        with invalid("session_count", "P21"):
            buy(veteran(4), "step_up:skills", trait="Lore", sessions=named)


def test_what_the_list_does_not_sell():
    with refused("off_ladder", "above_d12", "P21"):
        buy(veteran(3), "step_up:assets", trait="Blade")
    with invalid("unknown_price", "P21"):
        buy(veteran(3), "add_trait:attributes", name="Luck")
    with invalid("price_needs_trait", "P21"):
        buy(veteran(3), "step_up:assets")
    with invalid("unknown_trait", ""):
        buy(veteran(3), "step_up:assets", trait="Mind")


def test_the_gms_own_list_takes_the_standard_ones_place():
    prices = (cortex.Price("other", 2, name="A ship"), cortex.Price("add_sub_trait", 1, "skills"))
    sheet = veteran(3, rules(advancement="sessions", prices=prices))
    assert cortex.affordable(sheet) == prices
    sheet = buy(sheet, "a ship")
    assert (cortex.affordable(sheet), sheet.traits) == (prices[1:], veteran(3).traits)
    sheet = buy(sheet, "add_sub_trait:skills", trait="Climb", name="Ice")
    assert (sizes(sheet.children_of(sheet.any_trait("Climb"))), cortex.affordable(sheet)) == ({"Ice": 6}, ())


@pytest.mark.parametrize(
    ("prices", "reason", "rule"),
    [
        ([cortex.Price("sfx", 0)], "bad_price", "P21"),
        ([cortex.Price("other", 1, name=" ")], "bad_price_name", "P21"),
        ([cortex.Price("step_up", 1, "powers")], "unknown_option", ""),
        ([cortex.Price("sfx", 1), cortex.Price("sfx", 2)], "price_twice", ""),
    ],
)
def test_a_list_that_makes_no_sense_is_refused(prices, reason, rule):
    with invalid(reason, rule):
        rules(advancement="sessions", prices=tuple(prices))
