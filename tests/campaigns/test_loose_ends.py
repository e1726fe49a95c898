"""What must hold when characters, roles and links change hands in the middle of play."""

import pytest
from django.test import Client

from tests.support.characters import ISKA, rated, roll
from tests.support.factories import TokenFactory


@pytest.fixture
def table(gm, ann, bob):
    return gm.runs(ann, bob)


@pytest.fixture
def iska(ann, table):
    return ann.makes(ISKA, campaign=table.id, trauma=rated(fear=6))


@pytest.fixture
def jory(bob, table):
    return bob.makes(ISKA, name="Jory", campaign=table.id)


@pytest.fixture
def spy(gm, table):
    return gm.makes(ISKA, name="Spy", campaign=table.id, hidden=True, npc=True)


@pytest.mark.parametrize("faces", [(5, 6, 2), (1, 1, 1)])
@pytest.mark.parametrize("leaving", ["take-out", "archive", "cortex/cancel"])
def test_a_rivals_unread_roll_holds_nobody_in_a_contest(gm, iska, jory, leaving, faces):
    jory.do("cortex/start-contest", rival=iska.id, stress="anger")
    roll(jory, *faces)
    (iska.by(gm) if leaving == "cortex/cancel" else iska).do(leaving)
    assert (iska["test"], jory["test"], jory["open_roll"]) == (None, None, None)


def test_only_the_gm_sets_a_healer_on_another_players_character(gm, iska, jory):
    treatment = {"name": "fear", "set": "trauma", "patient": iska.id}
    assert jory.refused("cortex/call-recovery", **treatment) == "forbidden"
    assert jory.by(gm).do("cortex/call-recovery", **treatment)["kind"] == "recovery"


def test_a_secret_rolls_hitches_do_not_surface_with_the_next_roll(iska, bob):
    roll(iska, 1, 1, 1, secret=True, auto=True)
    roll(iska, 2, 3, 4)
    assert iska.by(bob)["aftermath"] is None


def test_a_roll_made_in_hiding_stays_secret_after_the_reveal(spy, ann):
    roll(spy, 2, 3, 4)
    spy.do("mark", hidden=False)
    assert spy.by(ann)["open_roll"] is None
    spy.do("cortex/choose")
    assert spy.entry["secret"]


def test_a_hidden_character_stays_hidden_in_its_gms_other_campaign(gm, ann, spy):
    other = gm.runs(ann)
    spy.do("bring", campaign=other.id)
    ann.get(spy.path, status=404)
    assert "Spy" not in str(other.by(ann).log())


@pytest.mark.parametrize(("action", "data"), [("hand-over", {"member": "Bob"}), ("mark", {"hidden": True})])
def test_a_share_link_ends_for_good_when_the_sheet_changes_hands_or_is_hidden(gm, ann, iska, action, data):
    iska.do("share")
    link = ann.get(f"{iska.path}share-link/")["url"]
    assert Client().get(link).status_code == 200
    taken = iska.by(gm)
    taken.do(action, **data)
    taken.undo()
    assert Client().get(link).status_code == 404


def test_a_gm_who_steps_down_leaves_what_they_held_as_gm(gm, bob, table, iska, spy):
    iska.by(gm).do("hand-over", member="Greta")
    table.do("set-role", member="Bob", role="gm")
    table.do("set-role", member="Greta", role="player")
    gm.get(spy.path, status=404)
    assert iska["owner"] == bob.user.id


def test_a_taken_character_can_join_another_campaign_when_its_own_is_deleted(gm, table, iska):
    taken = iska.by(gm)
    taken.do("hand-over", member="Greta")
    gm.send("delete", table.path, status=204)
    other = gm.runs()
    taken.do("bring", campaign=other.id)
    assert taken["campaign"] == other.id


def test_a_player_cannot_swap_a_challenges_stake(table, iska):
    table.do("cortex/start-challenge", name="Troll", dice="2d8", stress="wounds")
    assert iska.do("cortex/call-test", challenge="Troll", stress="nothing")["stress"] == "wounds"


def test_a_narrowed_token_reaches_neither_another_tables_entry_nor_the_invitation(gm, table):
    def client(**narrowing):
        return Client(headers={"Authorization": f"Bearer {TokenFactory(user=gm.user, **narrowing).secret}"})

    gm.post(f"{gm.runs().path}say/", {"text": "A traitor", "secret": True}, Idempotency_Key="2")
    send = client(table_id=table.id).post
    answer = send(f"/api/v1{table.path}say/", {"text": "Hi"}, "application/json", headers={"Idempotency-Key": "2"})
    assert answer.json()["entry"]["outcome"]["text"] == "Hi"
    assert "invite_code" not in client(read_only=True).get(f"/api/v1{table.path}").json()
