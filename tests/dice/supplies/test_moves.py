from dataclasses import replace
from decimal import Decimal

import pytest

from dice.services import Invalid, PhysicalRoller, Refusal, supplies

SHOP = supplies.Catalogue()
CHEESE = supplies.Item("c1", supplies.Kind.FOOD, 4, 2, Decimal("0.25"), name="Козий сыр")


def pack(*dice, coins="100"):
    held = tuple(supplies.Supply(item, die, id=f"row{index}") for index, (item, die) in enumerate(dice))
    return supplies.Pack(Decimal(coins), held)


def carried(state):
    return [(supply.item, supply.die) for supply in state.supplies]


def faces(*shown):
    return PhysicalRoller(shown)


@pytest.mark.parametrize(("die", "below"), [(20, 12), (12, 10), (10, 8), (8, 6), (6, 4), (4, None)])
def test_u1_only_a_1_or_2_shrinks_the_die(die, below):
    for face in range(1, die + 1):
        after = below if face < 3 else die
        state, outcome = supplies.use(pack(("oil", die)), SHOP, item=" OIL", roller=faces(face))
        assert outcome.as_dict()["rolls"] == [{"item": "oil", "name": "", "die": die, "face": face, "after": after}]
        assert state.supplies == ((supplies.Supply("oil", after, id="row0"),) if after else ())


def test_u2_used_ammunition_rolls_once_after_the_fight_in_the_catalogues_order():
    state = pack(("bullets", 8), ("bolts", 8), ("arrows", 20), ("arrows", 4))
    for item in ("bullets", "arrows", "arrows"):
        state, outcome = supplies.use(state, SHOP, item=item, roller=faces())
        assert outcome.as_dict() == {"item": item, "name": "", "rolls": [], "marked": True}
    state, outcome = supplies.end_fight(state, SHOP, roller=faces(1, 5))
    assert [(roll["item"], roll["after"]) for roll in outcome.as_dict()["rolls"]] == [("arrows", None), ("bullets", 8)]
    assert state == pack(("bullets", 8), ("bolts", 8), ("arrows", 20))


def test_u2_a_mark_can_be_taken_back():
    marked, _ = supplies.mark(pack(("arrows", 8)), SHOP, item="arrows")
    assert supplies.marked_ammunition(marked, SHOP) == [SHOP.find("arrows")]
    assert supplies.mark(marked, SHOP, item="arrows", marked=False)[0] == pack(("arrows", 8))


@pytest.mark.parametrize(("item", "eaten"), [(None, "rations"), ("dry_rations", "dry_rations"), ("козий СЫР", "c1")])
def test_u3_one_food_die_a_day_ordinary_rations_unless_the_player_picks(item, eaten):
    shop = supplies.Catalogue((CHEESE, *supplies.STANDARD_ITEMS))
    state = pack(("dry_rations", 6), ("c1", 4), ("rations", 6))
    _, outcome = supplies.end_day(state, shop, item=item, roller=faces(3))
    assert ([roll.item.key for roll in outcome.rolls], outcome.hungry) == ([eaten], False)


def test_u3_with_no_food_the_character_is_hungry_and_nothing_else_happens():
    state, outcome = supplies.end_day(pack(("oil", 6)), SHOP, roller=faces())
    assert state == replace(pack(("oil", 6)), meal=supplies.Meal.MISSED)
    assert outcome.as_dict() == {"rolls": [], "hungry": True}


def test_u4_buying_gives_the_standard_die_at_full_price():
    bought = {item.key: supplies.buy(pack(), SHOP, item=item.key)[0] for item in SHOP.items}
    assert {key: (state.supplies[0].die, 100 - state.coins) for key, state in bought.items()} == {
        **dict.fromkeys(("arrows", "bolts", "bullets"), (8, 5)),
        "rations": (6, 4),
        "dry_rations": (6, 12),
        "oil": (6, 15),
        "torches": (12, 3),
    }


@pytest.mark.parametrize("die", [4, 6])
@pytest.mark.parametrize(("round_up", "price", "left"), [(False, "2.50", "7.50"), (True, "3.00", "7.00")])
def test_u5_a_refill_is_one_flat_half_price(die, round_up, price, left):
    state, outcome = supplies.refill(pack(("arrows", die), coins="10"), replace(SHOP, round_up=round_up), item="arrows")
    assert state == pack(("arrows", 8), coins=left)
    assert outcome.as_dict() == {"item": "arrows", "name": "", "before": die, "after": 8, "price": price, "coins": left}


def test_u5_a_refill_is_whole_cents_and_never_dearer_than_buying():
    assert SHOP.refill_price(CHEESE) == Decimal("0.13")
    assert replace(SHOP, round_up=True).refill_price(CHEESE) == CHEESE.price


def test_u7_arrows_d8_and_five_coins_become_d10_with_load_two():
    state, _ = supplies.upgrade(pack(("arrows", 8), coins="5"), SHOP, item="arrows")
    assert (state, supplies.load(state, SHOP)) == (pack(("arrows", 10), coins="0"), 2)


def test_u7_load_grows_by_the_weight_for_each_step_above_standard():
    assert [SHOP.find("arrows").load(die) for die in supplies.CHAIN] == [1, 1, 1, 2, 3, 4]
    assert CHEESE.load(8) == 6


def test_u8_a_second_die_follows_a_d20_and_moves_act_on_the_smallest():
    state, _ = supplies.buy(pack(("rations", 20)), SHOP, item="rations")
    assert ([supply.id for supply in state.supplies], supplies.load(state, SHOP)) == (["row0", None], 6)
    state, _ = supplies.use(state, SHOP, item="rations", roller=faces(1))
    assert carried(state) == [("rations", 20), ("rations", 4)]
    state, _ = supplies.refill(state, SHOP, item="rations")
    state, _ = supplies.upgrade(state, SHOP, item="rations")
    assert carried(state) == [("rations", 20), ("rations", 8)]


def test_u9_companions_carry_the_same_load_and_cost_nothing():
    state, outcome = supplies.add_companion(pack(("oil", 6)), name=" Old  mule ")
    assert outcome.as_dict() == {"before": None, "after": "Old mule"}
    state, _ = supplies.upgrade(state, SHOP, item="oil")
    assert (state.coins, supplies.load(state, SHOP), supplies.companion_loads(state, SHOP)) == (85, 2, {"Old mule": 2})
    with pytest.raises(Invalid, match="companion_name_taken"):
        supplies.add_companion(state, name="OLD MULE")
    state, _ = supplies.rename_companion(state, name="old mule", to="Old Mule")
    assert state.companions == ("Old Mule",)
    assert supplies.remove_companion(state, name="old mule")[0].companions == ()


def test_u10_loot_steps_and_gifts_are_free():
    state, _ = supplies.loot(pack(("oil", 6)), SHOP, item="oil", die=4)
    state, _ = supplies.step(state, SHOP, item="row0", by=1)
    assert carried(state) == [("oil", 8), ("oil", 4)]
    state, outcome = supplies.step(state, SHOP, item="oil", by=-1)
    assert outcome.as_dict() == {"item": "oil", "name": "", "before": 4, "after": None}
    assert supplies.drop(state, SHOP, item="oil")[0] == pack()


def test_u10_the_purse_is_exact_and_never_overdrawn():
    state, outcome = supplies.add_coins(pack(coins="0.30"), amount=Decimal("-0.1"))
    assert outcome.as_dict() == {"before": "0.30", "after": "0.20", "change": "-0.10"}
    with pytest.raises(Refusal, match="purse_overdrawn"):
        supplies.add_coins(state, amount=Decimal("-0.21"))
    with pytest.raises(Invalid, match="purse_full"):
        supplies.add_coins(state, amount=supplies.MAX_COINS)


@pytest.mark.parametrize(
    ("move", "state", "parameters", "code", "reason"),
    [
        (supplies.buy, pack(("oil", 12)), {}, "already_held", "already_held"),
        (supplies.buy, pack(("oil", 20), ("oil", 6)), {}, "already_held", "already_held"),
        (supplies.buy, pack(coins="14.99"), {}, "not_enough_coins", "not_enough_coins"),
        (supplies.buy, pack(), {"item": "rope"}, "invalid", "unknown_item"),
        (supplies.buy, pack(), {"item": " "}, "invalid", "unknown_item"),
        (supplies.refill, pack(), {}, "not_held", "nothing_to_refill"),
        (supplies.refill, pack(("oil", 6)), {}, "not_below_standard", "not_below_standard"),
        (supplies.refill, pack(("oil", 4), coins="7.49"), {}, "not_enough_coins", "not_enough_coins"),
        (supplies.upgrade, pack(), {}, "not_held", "nothing_to_upgrade"),
        (supplies.upgrade, pack(("oil", 4)), {}, "below_standard", "below_standard"),
        (supplies.upgrade, pack(("oil", 20), coins="0"), {}, "off_ladder", "supply_at_largest"),
        (supplies.use, pack(), {"roller": faces(3)}, "not_held", "supply_not_held"),
        (supplies.use, pack(("bolts", 8)), {"item": "bolts", "roller": faces(3)}, "invalid", "face_count"),
        (supplies.mark, pack(("oil", 6)), {}, "invalid", "not_ammunition"),
        (supplies.mark, pack(), {"item": "bolts"}, "not_held", "supply_not_held"),
        (supplies.end_day, pack(("oil", 6)), {"roller": faces(3)}, "invalid", "not_food"),
        (supplies.end_day, pack(), {"item": "rations", "roller": faces(3)}, "not_held", "supply_not_held"),
        (supplies.step, pack(("oil", 20)), {"by": 1}, "off_ladder", "supply_at_largest"),
        (supplies.step, pack(("oil", 6)), {"by": 2}, "invalid", "supply_step_size"),
        (supplies.loot, pack(), {"die": 5}, "invalid", "die_off_chain"),
        (supplies.loot, pack(*[("oil", 6)] * 200), {}, "invalid", "too_many_supplies"),
    ],
)
def test_each_refusal_names_its_cause(move, state, parameters, code, reason):
    with pytest.raises(Refusal) as caught:
        move(state, SHOP, **{"item": "oil", **parameters})
    assert (caught.value.code, caught.value.reason) == (code, reason)


def test_a_table_can_add_types_and_change_prices_in_place():
    shop = SHOP.with_item(CHEESE).with_item(replace(SHOP.find("arrows"), price=Decimal(9)))
    assert (shop.items[0].price, shop.items[-1], len(shop.items)) == (9, CHEESE, 8)
    with pytest.raises(Invalid, match="item_name_taken"):
        shop.with_item(replace(CHEESE, key="c2", name="Torches"))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"key": ""}, "item_unnamed"),
        ({"kind": "drink"}, "unknown_item_kind"),
        ({"standard": 3}, "die_off_chain"),
        ({"weight": -1}, "weight_out_of_range"),
        ({"price": Decimal(-1)}, "amount_negative"),
    ],
)
def test_a_custom_item_must_make_sense(change, reason):
    with pytest.raises(Invalid, match=reason):
        replace(CHEESE, **change)


def test_rows_price_each_move_or_say_why_not():
    state = pack(("oil", 4), ("arrows", 20), ("arrows", 4), coins="3")
    quiver, spare, oil = supplies.rows(state, SHOP)
    assert (quiver.refill.available, quiver.refill.price, quiver.refill.after) == (True, Decimal("2.50"), 8)
    assert (quiver.upgrade.refusal.code, quiver.low, quiver.in_use) == ("below_standard", False, True)
    assert (spare.in_use, spare.refill, spare.load, spare.expected_uses) == (False, None, 4, 30)
    assert (oil.low, oil.refill.refusal.details["missing"]) == (True, "4.50")
    assert [row.item for row in supplies.rows(state, SHOP) if row.low] == [SHOP.find("oil")]
    assert [offer.item.key for offer in supplies.shop_offers(state, SHOP) if offer.available] == ["torches"]
