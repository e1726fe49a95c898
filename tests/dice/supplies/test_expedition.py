from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from dice import supplies
from dice.refusal import Refusal
from dice.supplies import Counter, Gear, Pack, Supply

SHOP = supplies.Catalogue()
STASH = Pack(stash=True)
FULL = Pack(
    supplies.MAX_COINS,
    gear=tuple(Gear(f"Gem {number}", supplies.MAX_PIECES) for number in range(supplies.MAX_GEAR)),
    counters=tuple(Counter(f"Clock {number}", 4, 4) for number in range(supplies.MAX_COUNTERS)),
)


def test_u11_like_gear_joins_its_line_and_only_the_character_carries_it():
    pack = Pack(supplies=(Supply("oil", 8),), companions=("Dog",), capacity=9)
    for gear in (Gear("Rope", 2, 2), Gear("ROPE", 1, 2), Gear("Rope", 1, 2, "Frayed")):
        pack, _added = supplies.add_gear(pack, gear=gear)
    assert pack.gear == (Gear("Rope", 3, 2), Gear("Rope", 1, 2, "Frayed"))
    assert (supplies.load(pack, SHOP), supplies.overload(pack, SHOP)) == (10, 1)
    assert supplies.companion_loads(pack, SHOP) == {"Dog": 2}
    assert supplies.step_gear(pack, gear="rope", by=-3)[0].gear == pack.gear[1:]


@pytest.mark.parametrize(
    ("move", "values", "reason"),
    [
        (supplies.add_gear, {"gear": Gear("Rope")}, "too_much_gear"),
        (supplies.add_gear, {"gear": Gear("Gem 1")}, "pieces_out_of_range"),
        (supplies.edit_gear, {"gear": "Gem 1", "weight": -1}, "weight_out_of_range"),
        (supplies.add_counter, {"counter": Counter("Luck")}, "too_many_counters"),
        (supplies.add_counter, {"counter": Counter("clock 1")}, "counter_name_taken"),
        (supplies.edit_counter, {"counter": "Clock 1", "name": "Clock 2"}, "counter_name_taken"),
        (supplies.edit_counter, {"counter": "Clock 1", "value": 5}, "count_above_maximum"),
        (supplies.step_counter, {"counter": "Clock 1", "by": 1}, "counter_full"),
        (supplies.step_counter, {"counter": "Clock 1", "by": -2 * supplies.MAX_COUNT}, "count_out_of_range"),
        (supplies.remove_counter, {"counter": "Luck"}, "unknown_counter"),
        (lambda full: supplies.give_coins(full, full, coins=Decimal(1)), {}, "purse_full"),
        (lambda full: supplies.split(Decimal(2), [STASH, full]), {}, "purse_full"),
    ],
)
def test_a_limit_refuses(move, values, reason):
    with pytest.raises(Refusal) as refused:
        move(FULL, **values)
    assert refused.value.reason == reason


def test_u14_a_receiver_takes_a_second_die_only_beside_a_d20():
    giver = Pack(supplies=(Supply("oil", 6),))
    assert supplies.gift_refusal(giver, Pack(supplies=(Supply("oil", 12),)), SHOP, "oil").rule == "U8"
    assert supplies.gift_refusal(giver, Pack(supplies=(Supply("oil", 20),)), SHOP, "oil") is None
    assert supplies.gift_refusal(giver, replace(giver, stash=True), SHOP, "oil") is None


def test_u14_used_ammunition_is_rolled_once_wherever_it_goes():
    def owed(*packs):
        return [bool(supplies.marked_ammunition(pack, SHOP)) for pack in packs]

    archer = Pack(supplies=(Supply("arrows", 6, marked=True), Supply("arrows", 20, marked=True)))
    archer, friend, _goods = supplies.give_die(archer, Pack(), SHOP, item="arrows")
    assert owed(archer, friend) == [True, False]
    archer, mule, _goods = supplies.give_die(archer, STASH, SHOP, item="arrows")
    mule, archer, _goods = supplies.give_die(mule, archer, SHOP, item="arrows")
    assert owed(archer, mule) == [True, False]


def test_u16_shares_are_equal_and_as_large_as_they_can_be():
    chance = Random(16)
    for _ in range(500):
        coins, ways = Decimal(chance.randint(1200, 10**11 - 1)).scaleb(-2), chance.randint(1, 12)
        unit = chance.choice([Decimal(1), Decimal("0.01")])
        packs, split = supplies.split(coins, [Pack()] * ways, whole=unit == 1)
        assert [pack.coins for pack in packs] == [split.share] * ways
        assert (split.share * ways + split.left, split.share % unit) == (coins, 0)
        assert 0 <= split.left < unit * ways
