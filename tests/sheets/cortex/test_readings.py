"""What the player chose about an open roll carries over to another reading of it, as far as that allows."""

import html
import json
import re
from urllib.parse import parse_qs

import pytest

from tests.sheets.cortex.test_pages import ask, fields
from tests.support.characters import ISKA, rated, roll


@pytest.fixture
def iska(gm, ann, table):
    """Her d8, d10, d8, d6 and d8 show 6, 7, 5, 2 and 4 against a Challenge's 3."""
    iska = ann.makes(ISKA, campaign=table.id, stress=rated(fear=6))
    table.do("cortex/start-challenge", name="Storm", dice="d4 d6 d12")
    iska.by(gm).do("cortex/call-test", challenge="Storm", opposition_faces=[1, 1, 3])
    roll(iska, 6, 7, 5, 2, 4, specialty="Maps", assets=["Compass"])
    return iska


def tap(iska, shown, control):
    query = html.unescape(re.search(rf'id="{control}"[^>]*data-reads="([^"]*)"', shown)[1])
    return ask(iska, "reading", **parse_qs(query))


def to_keep(shown):
    return fields(shown.partition('id="choice"')[2])


def test_picks_and_aims_outlast_taps_purchases_and_a_refund(iska):
    wanted = {"heroic": ["extra_effect", "opportunity"], "opportunities": [{"stress": "fear"}], "challenge_dice": [12]}
    shown = ask(iska, "reading", choice=json.dumps(wanted))
    chosen = {"heroic": wanted["heroic"], "opportunities.0.stress": ["fear"], "challenge_dice": ["12"]}
    for controls in (["thrown-1", "thrown-1"], ["buy-effect"], ["refund"], ["buy-total", "refund"]):
        for control in controls:
            shown = tap(iska, shown, control)
        assert to_keep(shown).items() >= chosen.items()
    lower = tap(iska, tap(iska, shown, "thrown-1"), "thrown-3")
    assert (to_keep(lower)["heroic"], "opportunities.0.stress" in to_keep(lower)) == (["extra_effect"], False)


def test_a_larger_total_keeps_the_effect_die_that_was_chosen(iska):
    shown = tap(iska, ask(iska, "reading", choice='{"effect": 3}'), "buy-total")
    assert (to_keep(shown)["effect"], len(to_keep(shown)["total"])) == (["3"], 3)


def test_a_pick_that_has_lost_its_target_is_shown_as_the_suggestion(iska):
    iska.do("cortex/clear-stress", name="fear")
    shown = ask(iska, "reading", choice='{"heroic": ["opportunity", ""], "opportunities": [{"stress": "fear"}]}')
    assert to_keep(shown)["heroic"] == ["step_up"]


def test_a_preview_names_no_hidden_character(gm, table, iska):
    spy = gm.makes(ISKA, name="Spy", campaign=table.id, hidden=True, npc=True)
    spy.do("cortex/call-test", challenge="Storm")
    table.do("cortex/remove-challenge-die", challenge="Storm", die=12)
    shown = ask(iska, "reading", choice='{"heroic": ["extra_effect", "extra_effect"]}')
    assert "Storm is overcome" in shown
    assert "Spy" not in shown


def test_the_rest_preview_names_growth_from_a_lifted_curse(ann):
    curse = {"name": "Curse", "die": 6, "kind": "gm", "falls_at_rest": True}
    iska = ann.makes(ISKA, stress=[*rated(fear=10, anger=8), curse])
    assert re.findall(r"Growth gains a (d\d+)", ask(iska, "ask/rest")) == ["d6"]


def test_a_secret_open_roll_stays_out_of_the_rest_preview(gm, pair):
    roll(pair[0].by(gm), 6, 7, 5, secret=True)
    assert "a total of 13" in ask(pair[0].by(gm), "ask/rest")
    assert "total" not in ask(pair[0], "ask/rest")
