"""Stored names that could not be given today can still be used."""

from sheets.cortex.house_rules import STRESSES
from sheets.cortex.models import Stress
from tables.models import Table


def test_a_stress_with_an_invisible_name_is_cleared_by_it(pair):
    iska = pair[0]
    iska.do("cortex/take-stress", name="Curse", die=6)
    Stress.objects.filter(name="Curse").update(name="\u200b")
    iska.do("cortex/clear-stress", name="\u200b")
    assert iska["stress"] == []


def test_basic_stresses_that_fold_alike_both_stay(table):
    Table.objects.filter(id=table.id).update(house_rules={STRESSES: ["Ёж", "Еж"]})
    table.do("cortex/name-stresses", stresses=["Ёж", "Еж", "Лёд", "Лед"])
    assert Table.objects.get(id=table.id).house_rules[STRESSES] == ["Ёж", "Еж", "Лед"]
