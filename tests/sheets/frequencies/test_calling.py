import pytest

from tests.support.people import Handle

CALL, WITHDRAW, ROLL = "frequencies/call-roll", "frequencies/withdraw-call", "frequencies/roll"


def test_a_call_waits_on_each_character_until_they_roll(ship, ode, ivy, gm):
    ship.do(CALL, characters=["ode", ivy.id, ode.id], about="threads the gap", advantage=True)
    assert ship.entry["text"] == "The Navigator calls for a roll, with advantage: Ode, Ivy, “threads the gap”."
    assert ship.page().count("data-waiting") == 2
    assert 'id="call"' in ode.page()
    rolled = ode.do(ROLL, frequency="careful")
    assert (rolled["about"], len(rolled["dice"]), "call" in ode.read()) == ("threads the gap", 4, False)
    assert ship.page().count("data-waiting") == 1
    ship.undo(status=409)
    ode.by(gm).undo(ode.entry)
    assert ode["call"] == {"about": "threads the gap", "advantage": True, "disadvantage": False}


def test_a_withdrawn_call_takes_its_advantage_along(ship, ode, gm):
    ship.do(CALL, characters=[ode.id], advantage=True)
    ode.by(gm).do(WITHDRAW)
    assert not ode["granted"]["advantage"]
    assert ode.by(gm).refused(WITHDRAW) == "no_call"


def test_a_call_that_cannot_reach_one_reaches_nobody(ship, ode, silent, ann):
    mira = ann.makes({"name": "Mira", "system": "cortex", "campaign": ship.id})
    assert ship.refused(CALL, characters=[ode.id, silent.id]) == "off_signal"
    assert {ship.refused(CALL, characters=named) for named in ([], [ode.id, mira.id], ["Nobody"])} == {"invalid"}
    assert "call" not in ode.read()


def test_a_call_on_a_hidden_character_does_not_name_it(crew, ship, ode, gm, ann):
    ghost = crew(gm, "Stowaway", at=ship, hidden=True)
    ship.do(CALL, characters=[ghost.id], about="sneaks aboard")
    ship.do(CALL, characters=[ghost.id, ode.id])
    ghost.do(WITHDRAW)
    theirs = ship.by(ann)
    seen = f"{theirs.page()}{theirs.log()}{theirs.read()}{theirs.person.get(f'{ship.path}export/')}"
    assert [secret for secret in ("Stowaway", ghost.id, "sneaks") if secret in seen] == []


def test_a_secret_answer_tells_the_others_nothing_of_the_roll(ship, ode, bob):
    ship.do(CALL, characters=[ode.id])
    ode.do(ROLL, frequency="careful", about="pockets the key", secret=True)
    assert "pockets" not in f"{ship.by(bob).page()}{ode.by(bob).page()}{ode.by(bob).read()}{ship.by(bob).log()}"


@pytest.mark.parametrize("leaving", ["archive", "take-out"])
def test_a_call_ends_when_its_character_leaves(ship, ode, leaving):
    ship.do(CALL, characters=[ode.id], disadvantage=True)
    ode.do(leaving)
    assert ("call" in ode.read(), ode["granted"]["disadvantage"]) == (False, False)


def test_neither_a_copy_nor_a_share_link_has_the_call(ship, ode, ann, client):
    ship.do(CALL, characters=[ode.id], about="docks blind")
    assert "call" not in Handle(ann, "characters", ode.do("duplicate")["copy"]).read()
    assert "call" not in ann.makes(ode.read()).read()
    ode.do("share")
    shared = client.get(ann.get(f"{ode.path}share-link/")["url"])
    assert (shared.status_code, "docks blind" in shared.text) == (200, False)
