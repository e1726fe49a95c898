"""What the table waits for is neither skipped nor lost: an attack, a party rest, a contest, an open roll."""

import re

import pytest

from sheets.selectors import find_character
from tests.support.characters import ISKA, PICKS, dice_of, rated, roll


@pytest.fixture
def attack(table, pair):
    table.do("cortex/start-challenge", name="Storm", dice="2d4", stress="fear")
    table.do("cortex/challenge-attack", challenge="Storm", target=pair[0].id, force=True)


@pytest.mark.parametrize("ending", ["choose", "cancel"])
def test_c18_turns_wait_until_the_attack_is_settled_or_withdrawn(gm, table, pair, attack, ending):
    iska, jory = pair
    assert jory.refused("cortex/call-test", challenge="Storm") == "test_pending"
    roll(iska, 5, 6, 2)
    assert jory.by(gm).refused("cortex/call-test", challenge="Storm") == "test_pending"
    assert "Take my turn" not in jory.page()
    assert "take the turn" not in table.page()
    position = f"sheet {jory.id} {table.id} {find_character(gm.user, jory.id).table.sequence}"
    iska.by(gm).do(f"cortex/{ending}")
    assert b"Take my turn" in jory.person.browser.get("/live/", headers={"Stepdice-Page": position}).content
    assert jory.do("cortex/call-test", challenge="Storm")["kind"] == "challenge"


def test_c18_an_attack_holds_up_no_other_challenge_or_test(table, pair, attack):
    table.do("cortex/start-challenge", name="Reef", dice="2d4")
    for terms in ({"challenge": "Reef"}, {"difficulty": 3}):
        pair[1].do("cortex/call-test", **terms)
        assert pair[1].do("cortex/give-in")["success"] is False


def test_c18_a_withdrawn_attack_is_not_brought_back_under_a_turn(gm, pair, attack):
    target = pair[0].by(gm)
    target.do("cortex/cancel")
    pair[1].do("cortex/call-test", challenge="Storm")
    assert target.undo(status=409)["code"] == "later_changes"


def test_c18_an_attack_on_one_who_leaves_holds_nobody_up(pair, attack):
    pair[0].do("archive")
    assert "Take my turn" in pair[1].page()
    assert pair[1].do("cortex/call-test", challenge="Storm")["kind"] == "challenge"


def test_c22_an_unanswered_party_rest_is_taken_before_the_next(ann, table):
    iska = ann.makes(ISKA, campaign=table.id, stress=rated(fear=12, wounds=8))
    table.do("cortex/rest")
    outcome = table.do("cortex/rest")
    assert (outcome["overdue"], outcome["asked"]) == (["Iska"], ["Iska"])
    assert (iska["growth"], dice_of(iska["stress"])) == ([12], {"fear": 10, "wounds": 6})
    assert "First the last rest" in table.page()
    # One stress is left after the second, so the third has nothing to ask.
    assert table.do("cortex/rest")["rested"] == ["Iska"]
    assert (iska["growth"], dice_of(iska["stress"]), iska["rest_offered"]) == ([8, 10, 12], {"fear": 6}, False)
    table.undo()
    assert (iska["growth"], iska["rest_offered"]) == ([12], True)


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_contest_whose_rival_leaves_says_so(pair, leaver):
    pair[0].do("cortex/start-contest", rival=pair[1].id, stress="fear")
    pair[leaver].do("archive")
    assert pair[1 - leaver]["test"] is None
    assert f"{pair[leaver]['name']} has left the table." in pair[1 - leaver].page()


@pytest.mark.parametrize(
    ("action", "parameters"),
    [
        ("roll", PICKS),
        ("rest", {}),
        ("call-test", {"difficulty": 3}),
        ("call-recovery", {"name": "fear"}),
        ("start-contest", {"dice": "2d8", "stress": "fear"}),
    ],
)
@pytest.mark.parametrize("current", [True, False])
def test_the_next_move_keeps_the_open_roll_as_it_was_read(ann, action, parameters, current):
    iska = ann.makes(ISKA, stress=rated(fear=8))
    roll(iska, 5, 6, 2, difficulty=3)
    keep = {"roll": iska.entry["id"] if current else "earlier", "heroic": ["extra_effect"]}
    iska.do(f"cortex/{action}", **parameters, keep=keep)
    assert iska.log()[-2]["outcome"]["picks"] == ["extra_effect" if current else "step_up"]


@pytest.mark.parametrize("name", ["CURSE", "Fear", "Страх", "hunger"])
def test_a_new_special_stress_needs_a_name_of_its_own(table, pair, name):
    iska = pair[0]
    table.do("cortex/name-stresses", stresses=["Hunger"])
    iska.do("cortex/take-stress", name="fear", die=6)
    for own in ("Curse", "Hex"):
        iska.do("cortex/take-stress", name=own, die=6, kind="player", new=True)
    assert iska.refused("cortex/take-stress", name=name, die=6, kind="player", new=True) == "invalid"
    assert iska.refused("cortex/edit-stress", stress="Hex", name=name) == "invalid"


def test_c18_a_turn_under_way_cannot_cancel_an_early_attack(gm, table, pair):
    iska, jory = pair
    table.do("cortex/start-challenge", name="Storm", dice=[6], stress="fear")
    jory.by(gm).do("cortex/call-test", challenge="Storm", opposition_faces=[2])
    table.do("cortex/challenge-attack", challenge="Storm", target=iska.id, force=True)
    assert jory.refused("cortex/roll", **PICKS, faces=[7, 7, 7], auto=True) == "test_pending"
    assert jory.refused("cortex/give-in") == "test_pending"
    assert re.search(r'id="attack-button-[^>]*aria-disabled="true"', table.page())
    assert 'id="trouble"' in jory.page()
    roll(iska, 7, 7, 7, auto=True)
    assert 'id="trouble"' not in jory.page()
    roll(jory, 7, 7, 7, auto=True)
    assert table["challenges"][0]["status"] == "overcome"


def test_c18_a_kept_turn_is_not_reopened_under_an_attack(gm, table, pair):
    iska, jory = pair
    table.do("cortex/start-challenge", name="Storm", dice=[6], stress="fear")
    jory.by(gm).do("cortex/call-test", challenge="Storm", opposition_faces=[6])
    roll(jory, 2, 2, 2, auto_if_clear=True)
    table.do("cortex/challenge-attack", challenge="Storm", target=iska.id, force=True)
    assert jory.refused("cortex/reopen") == "cannot_reopen"


def test_ones_own_turn_leads_to_the_sheet_while_a_roll_is_open(table, pair):
    iska = pair[0]
    table.do("cortex/start-challenge", name="Storm", dice="2d4")
    assert "Iska: take the turn" in table.by(iska.person).page()
    roll(iska, 6, 7, 5, difficulty=3)
    page = table.by(iska.person).page()
    assert ("Iska: take the turn" in page, "Iska: go to the roll" in page) == (False, True)
