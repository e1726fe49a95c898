"""Two people who act at once on one pool both count, or one is cleanly refused."""

import pytest
from django.db import connection

from tests.support.characters import ISKA, roll
from tests.support.people import Person
from tests.support.races import at_once
from tests.support.refusals import accepted, code_of
from tests.support.skyships import WITH_A_BANK, WITH_DOOM

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")


def race(*moves):
    requests = [(each.person, "post", f"{each.path}cortex/{action}/", data) for each, action, data in moves]
    return sorted("accepted" if accepted(answer) else code_of(answer) for answer in at_once(requests))


def test_the_doom_pool_the_turn_order_and_the_bank(transactional_db):
    gm, ann = Person("Greta"), Person("Ann")
    table = gm.runs(ann)
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    iska, jory, _tam = (ann.makes(ISKA, name=name, campaign=table.id).by(gm) for name in ("Iska", "Jory", "Tam"))
    roll(iska, 1, 5, 6, auto=True)
    roll(jory, 5, 1, 6, auto=True)

    # Neither finds a row for the pool.
    assert race(*((each, "buy-hitches", {"doom": True}) for each in (iska, jory))) == ["accepted"] * 2
    assert table["doom"] == [6, 6, 8, 10]
    spending = (table, "spend-doom", {"on": "asset", "die": 10, "name": "Rubble"})
    assert race(spending, spending) == ["accepted", "not_held"]
    assert (table["doom"], len(table["scene_assets"])) == ([6, 6, 8], 1)

    table.do("cortex/pass-turn", to="Iska")
    passing = [(table.by(who), "pass-turn", {"to": to, "after": iska.id}) for who, to in ((gm, "Jory"), (ann, "Tam"))]
    assert race(*passing) == ["accepted", "not_your_turn"]
    assert table["turn_order"]["acted"] == [iska.id]

    table.do("cortex/set-ruleset", ruleset=WITH_A_BANK)
    assert race((table, "bank", {"by": 1}), (table, "bank", {"by": 2})) == ["accepted"] * 2
    assert race(*[(table, "bank", {"by": -2})] * 2) == ["accepted", "not_enough_plot_points"]
    assert table["bank"] == 1
