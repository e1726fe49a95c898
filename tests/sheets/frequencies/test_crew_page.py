import pytest

from tests.support.files import bring, exported
from tests.support.people import Handle

EDIT = "frequencies/edit-crew-page"


def test_the_navigator_writes_and_the_table_reads(ship, ann):
    assert "crew-page" not in ship.by(ann).page()
    ship.do(EDIT, ship="Heron")
    assert ship.entry["text"] == "The crew's ship is named “Heron”."
    ship.do(EDIT, crew="Three <aboard>")
    assert ship.by(ann)["crew_page"] == {"ship": "Heron", "description": "", "crew": "Three <aboard>"}
    page = ship.by(ann).page()
    assert "Three &lt;aboard&gt;" in page and EDIT not in page
    ship.do(EDIT, ship="", crew="")
    assert "crew_page" not in ship.read()


def test_an_edit_does_not_overwrite_an_unseen_one(ship):
    ship.do(EDIT, description="Rusty")
    assert ship.refused(EDIT, description="Shiny", based_on={"description": ""}) == "edit_conflict"
    ship.do(EDIT, ship="Heron", based_on={"ship": ""})


@pytest.mark.parametrize("texts", [{}, {"ship": "x" * 121}, {"description": "x" * 2001}, {"crew": "x" * 10_001}])
def test_a_bad_edit_is_invalid(ship, texts):
    assert ship.refused(EDIT, **texts) == "invalid"


def test_a_file_keeps_the_page_calls_offers_and_their_lines(ship, ode, ivy, gm):
    assert exported(ship)["campaigns"][0]["games"]["frequencies"] == {}
    ship.do(EDIT, ship="Heron", description="Rusty")
    ode.do("frequencies/roll", frequency="resourceful", about="docks")
    ode.by(gm).do("frequencies/note-complication", text="Smoke")
    ship.do("frequencies/call-roll", characters=[ode.id], about="runs", advantage=True)
    ivy.do("frequencies/offer-help", to=ode.id, how="hums")
    copy = Handle(gm, "campaigns", bring(gm, exported(ship))["campaigns"][0]["id"])
    ids = {each["name"]: each["id"] for each in copy["characters"]}
    assert copy["crew_page"] == ship["crew_page"]
    assert copy["help_offers"] == [{"helper": ids["Ivy"], "to": ids["Ode"], "how": "hums"}]
    assert Handle(gm, "characters", ids["Ode"])["call"] == ode["call"]
    assert {(each["action"], each["text"]) for each in ship.log()} <= {(e["action"], e["text"]) for e in copy.log()}


def test_a_character_is_imported_into_a_campaign_where_help_is_on_offer(ship, ode, ivy, ann):
    ivy.do("frequencies/offer-help", to=ode.id, how="hums")
    bring(ann, exported(ode), f"?campaign={ship.id}")
    assert (len(ship["characters"]), len(ship["help_offers"])) == (3, 1)
