"""A table page, and each sheet at it, shows the controls of its own ruleset, and a player none of the GM's."""

import re

import pytest

from sheets.cortex.presets import PRESETS
from tests.campaigns.test_table_page import position, queries, update
from tests.support.tables import playing, roll_primes

CONTROLS = {
    "difficulties": '"difficulty":"hard"',
    "doom": "cortex/add-doom-die",
    "bank": "cortex/bank",
    "complications": "cortex/take-complication",
    "turns": "cortex/pass-turn",
    "who acts": 'name="acts"',
    "scale": 'name="scale"',
    "crises": 'data-opens="new-crisis"',
    "timed tests": "cortex/start-timed-test",
    "stress": 'id="stake"',
}
ANY_BUT_THE_HACK = {"scale", "crises", "timed tests"}
OWN = {
    "hack": {"difficulties", "stress"},
    "classic": {"difficulties", "bank", "complications", *ANY_BUT_THE_HACK},
    "values": {"difficulties", "bank", "stress", *ANY_BUT_THE_HACK},
    "supers": {"doom", "complications", "turns", "who acts", "stress", *ANY_BUT_THE_HACK},
    "rescue": {"difficulties", "bank", "stress", *ANY_BUT_THE_HACK},
    "heist": {"difficulties", "bank", "complications", *ANY_BUT_THE_HACK},
}


def part(page, id, tag):
    return re.search(rf'(?s)<{tag} id="{id}".*?</{tag}>', page)[0]


def actions(html):
    return set(re.findall(r'hx-post="/do/\w+/\w+/cortex/([\w-]+)/"', html))


@pytest.mark.parametrize("key", PRESETS)
def test_each_ruleset_has_only_its_own_controls(gm, ann, key):
    table, _ = playing(gm, key, ann)
    page = table.page()
    assert {name for name, mark in CONTROLS.items() if mark in page} == OWN[key]


@pytest.mark.parametrize(
    ("key", "uses"),
    [
        ("classic", {"own", "scene", "crisis"}),
        ("supers", {"doom", "own", "scene", "stress", "crisis"}),
        ("rescue", {"stress", "crisis"}),
    ],
)
def test_a_card_and_a_sheet_offer_hitches_the_rulesets_uses(gm, ann, key, uses):
    table, hero = playing(gm, key, ann)
    table.do("cortex/start-challenge", name="Troll", dice="3d8")
    table.do("cortex/start-challenge", name="Flood", dice="2d8", crisis=True)
    roll_primes(hero, 1)
    on_the_card = part(table.page(), f"hitches-{hero.id}", "dialog")
    for dialog in (on_the_card, gm.browser.get(f"/cortex/{hero.id}/ask/hitches/").text):
        assert set(re.findall(r'<fieldset id="hitch-(\w+)-', dialog)) == uses
        assert "Troll" not in dialog


def test_the_hacks_hitches_feed_a_crisis_only_if_there_is_one(gm, ann):
    table, hero = playing(gm, "hack", ann)
    roll_primes(hero, 1)
    assert "Crisis" not in table.page()
    since = position(table)
    table.do("cortex/start-challenge", name="Flood", dice="2d8", crisis=True)
    assert "Crisis: Flood" in part(update(gm, since), f"hitches-{hero.id}", "dialog")


def test_a_player_sees_what_is_shared_and_names_the_next_only_on_their_turn(gm, ann, bob):
    table, first, second = playing(gm, "supers", ann, bob)
    villain = gm.makes(PRESETS["supers"].examples()[0], name="Abbot", campaign=table.id, hidden=True)
    villain.do("cortex/take-complication", name="Poisoned")
    table.do("cortex/add-scene-complication", name="Smoke", die=8)
    table.do("cortex/start-timed-test", name="The vault", steps=3, beats=4)
    table.do("cortex/pass-turn", to=first.id)
    roll_primes(first, 1)
    on_own_card = {"plot-points", "step", "roll-pool"}
    assert actions(table.by(ann).page()) == on_own_card | {"pass-turn"}
    assert actions(table.by(bob).page()) == on_own_card
    assert f'"to":"{second.id}","after":"{first.id}"' in first.page()
    assert not {"pass-turn", "add-doom-die", "step-scene-complication"} & actions(second.page())
    for page in (table.by(bob).page(), second.page(), first.page()):
        assert part(page, "doom", "section").count('class="die d6') == 2
        assert [each for each in ("Smoke", "Beats left: 4", "Abbot", "Poisoned") if each in page] == [
            "Smoke",
            "Beats left: 4",
        ]


def test_a_lone_character_runs_its_own_doom_pool(ann):
    hero = ann.makes(PRESETS["supers"].examples()[0], ruleset="supers")
    page = hero.page()
    assert {"add-doom-die", "step-doom-die", "spend-doom", "add-scene-complication"} <= actions(page)
    assert "/do/campaigns/" not in page


def test_a_traits_stress_can_be_at_stake_but_is_no_burden(gm, ann):
    table, hero = playing(gm, "rescue", ann)
    hero.do("cortex/take-stress", name="Nerve", die=12)
    page = table.page()
    assert 'value="Nerve"' in part(page, "stake", "select")
    assert "burdens-of" not in page
    assert page.count('class="hurt overtaken"') == 1


def test_a_d4_complication_opposes_nobody_and_a_player_is_offered_only_their_own(gm, ann, bob):
    table, first, second = playing(gm, "classic", ann, bob)
    table.do("cortex/start-challenge", name="Flood", dice="2d8", crisis=True)
    table.do("cortex/add-scene-complication", name="Smoke")
    for holder, name, die in ((first, "Wanted", 8), (first, "Sore", 4), (second, "Soaked", 6)):
        holder.do("cortex/take-complication", name=name, die=die)

    def offered(person):
        page = table.by(person).page()
        chips = "".join(re.findall(r'(?s)<label id="turn-with-.*?</label>', page))
        assert "challenge-attack" not in page
        return [name for name in ("Smoke", "Wanted", "Sore", "Soaked") if name in chips]

    assert (offered(gm), offered(ann)) == (["Smoke", "Wanted", "Soaked"], ["Smoke", "Wanted"])


@pytest.mark.parametrize("key", ["supers", "rescue"])
def test_the_page_makes_no_query_for_each_character(gm, ann, key):
    def count(size):
        table, *cast = playing(gm, key, *[ann] * size)
        for each in cast:
            roll_primes(each, 1)
        gm.browser.get(table.path)
        return queries(lambda: gm.browser.get(table.path))

    assert count(1) == count(4)
