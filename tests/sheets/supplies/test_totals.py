"""Coins and things are never made or lost by giving, splitting, stashing or undoing."""

from collections import Counter
from random import Random

import pytest

from sheets.supplies.models import Purse, Stash, Supply
from tests.sheets.supplies.packs import held, pack
from tests.support.races import at_once
from tests.support.refusals import accepted

GOODS = [
    *({"coins": coins} for coins in ("0.01", "3.33", "7", "40")),
    *({"item": item} for item in ("oil", "torches", "arrows")),
    *({"gear": "Spikes", "number": number} for number in (1, 4)),
    *({"gear": name} for name in ("Spikes", "Rope")),
]


def totals():
    stashes = list(Stash.objects.all())
    found = Counter(Supply.objects.values_list("item", "die"))
    found.update((die["item"], die["die"]) for stash in stashes for die in stash.dice)
    for holder in (*Purse.objects.all(), *stashes):
        found["cents"] += holder.cents
        for gear in holder.gear:
            found[gear["name"], gear["weight"]] += gear["number"]
    return found


@pytest.mark.parametrize("seed", range(2))
def test_the_partys_totals_hold(gm, ann, seed):
    chance, table = Random(seed), gm.runs(ann, game="supplies")
    sheets = [
        pack(ann, "25.01", name=name, campaign=table.id, supplies=held(**dice), gear=[{"name": "Rope"}, spikes])
        for name, dice, spikes in (
            ("Tor", {"oil": 20, "torches": 6}, {"name": "Spikes", "number": 5}),
            ("Pip", {"oil": 4, "arrows": 8}, {"name": "Spikes", "number": 3, "weight": 0}),
            ("Una", {"torches": 20}, {"name": "Spikes", "number": 2}),
        )
    ]
    names, stashes = ["Tor", "Pip", "Una"], ["Mule", "Cart"]
    for name in stashes:
        table.do("supplies/add-stash", name=name)
    start, entries, done = totals(), [], Counter()

    def request():
        sheet, stash = chance.choice(sheets), {"stash": chance.choice(stashes)}
        goods = chance.choice(GOODS) | {"to": chance.choice(names + stashes)}
        shares = {"coins": chance.choice(["0.02", "1", "10"]), "whole": chance.random() < 0.3}
        shares["among"] = chance.sample(names, chance.randint(1, 3))
        return chance.choice(
            [
                *[(f"{sheet.path}supplies/give/", goods)] * 3,
                *[(f"{table.path}supplies/take/", goods | stash)] * 3,
                (f"{sheet.path}supplies/split/", shares | {"from_purse": True}),
                (f"{table.path}supplies/split/", shares | stash),
                *((f"/entries/{id}/undo/", {}) for id in entries[-3:]),
            ]
        )

    for _ in range(120):
        path, body = request()
        response = ann.api.post(f"/api/v1{path}", body, content_type="application/json")
        if accepted(response):
            entry = response.json()["entry"]
            done[entry["action"]] += 1
            entries += [entry["id"]] * (entry["action"] != "undo")
            assert totals() == start, (path, body)
    assert totals() == start
    assert done.keys() == {"supplies/give", "supplies/take", "supplies/split", "undo"}


def test_of_two_who_take_the_last_one_together_one_gets_it(transactional_db, gm, ann, bob):
    table = gm.runs(ann, bob, game="supplies")
    takers = [pack(person, name=person.user.name, campaign=table.id) for person in (ann, bob)]
    table.do("supplies/add-stash", name="Mule")
    for found, goods in (({"gear": {"name": "Rope"}}, {"gear": "Rope"}), ({"item": "oil"},) * 2, ({"coins": 1},) * 2):
        table.do("supplies/fill-stash", stash="Mule", **found)
        before, path = totals(), f"{table.path}supplies/take/"
        answers = at_once([(each.person, "post", path, goods | {"stash": "Mule", "to": each.id}) for each in takers])
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert totals() == before
