import pytest

OFFER, ROLL = "frequencies/offer-help", "frequencies/roll"


@pytest.fixture
def offered(ivy, ode):
    ivy.do(OFFER, to="ode", how="holds the lamp.")


def dice(sheet):
    return len(sheet.do(ROLL, frequency="careful")["dice"])


def test_an_offer_counts_for_one_roll_and_undo_gives_it_back(offered, crew, ship, ode, ivy, gm, bob):
    assert ivy.entry["text"] == "Ivy offers to help Ode: “holds the lamp”."
    assert ship["help_offers"] == [{"helper": ivy.id, "to": ode.id, "how": "holds the lamp."}]
    assert f'id="offer-{ivy.id}"' in ode.page() and 'id="own-offer"' in ivy.page()
    crew(bob, "Jun", at=ship).do(OFFER, to=ode.id, how="hums")
    assert dice(ode) == 4
    assert ode.entry["text"].endswith("Ivy helps: “holds the lamp”. Jun helps: “hums”.")
    assert "help_offers" not in ship.read()
    ivy.undo(status=409)
    ode.by(gm).undo(ode.entry)
    assert [dice(ode), dice(ode)] == [4, 3]


def test_an_offer_can_be_taken_back_declined_or_moved(offered, crew, ship, ode, ivy, ann):
    ivy.do("frequencies/withdraw-help")
    assert ivy.refused("frequencies/withdraw-help") == "no_offer"
    ivy.undo()
    ode.do("frequencies/decline-help", helper="Ivy")
    assert ode.refused("frequencies/decline-help", helper="Ivy") == "no_offer"
    ode.undo()
    jun = crew(ann, "Jun", at=ship)
    ivy.do(OFFER, to=jun.id, how="hums")
    assert [dice(ode), dice(jun)] == [3, 4]


def test_help_is_offered_between_two_of_the_crew_who_are_on_signal(ship, ode, silent, ann):
    mira = ann.makes({"name": "Mira", "system": "cortex", "campaign": ship.id})
    for helper, to in ((ode, ode), (ode, silent), (silent, ode), (ode, mira)):
        assert helper.refused(OFFER, to=to.id, how="hums") == "cannot_help"
    assert ode.refused(OFFER, to=silent.id, how="") == "invalid"


def test_a_helper_who_is_off_signal_by_then_gives_nothing(offered, ship, ode, ivy):
    for _each in range(5):
        ivy.do("frequencies/scramble")
    assert f'id="offer-{ivy.id}"' not in ode.page()
    assert (dice(ode), "help_offers" in ship.read()) == (3, False)


@pytest.mark.parametrize("leaving", ["archive", "take-out"])
@pytest.mark.parametrize("who", ["ode", "ivy"])
def test_an_offer_does_not_outlast_either_leaving(offered, request, ship, who, leaving):
    leaver = request.getfixturevalue(who)
    leaver.do(leaving)
    leaver.do("restore") if leaving == "archive" else leaver.do("bring", campaign=ship.id)
    assert "help_offers" not in ship.read()


def test_a_hidden_character_is_in_no_offer(offered, ship, ode, ivy, gm, ann):
    ivy.by(gm).do("mark", hidden=True)
    assert ivy.id not in f"{ode.page().partition('sheet-log')[0]}{ship.by(ann).read()}"
    answers = [ann.post(f"{ode.path}{OFFER}/", {"to": id, "how": "hums"}, status=400) for id in (ivy.id, "nobody")]
    assert answers[0] == answers[1]
    assert ivy.refused(OFFER, to=ode.id, how="hums") == "cannot_help"
    assert dice(ode.by(gm)) == 3


def test_a_roll_is_undone_even_after_its_helpers_account_has_gone(offered, ship, ode, gm, bob):
    dice(ode)
    bob.post("/account/delete/", {"name": "Bob"}, status=204)
    ode.by(gm).undo(ode.entry)
    assert ode.page() and ship.page()
