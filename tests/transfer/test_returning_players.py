"""An imported character goes back to its player, whatever their role, and to nobody who only poses as them (F8)."""

from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from accounts.models import User
from dice.services import frequencies
from sheets.models import Character
from tests.support.files import exported
from tests.transfer.test_moving import character, moved

SILENT = [{"name": name, "level": level, "scrambled": True} for name, level in frequencies.TEMPLATE_LEVELS.items()]
TERMS = {"levels": {**frequencies.TEMPLATE_LEVELS, "reckless": 2, "resourceful": 1}, "detail": "Grey hair"}
SLIP, OFFER = "frequencies/slip", "Play this character"


@pytest.fixture
def file(gm, ann, bob):
    """Each plays a character who is Off Signal. The GM also has an NPC, and made the one that Bob took."""
    ship = gm.runs(ann, bob, game="frequencies")
    sheet = {"system": "frequencies", "frequencies": SILENT, "campaign": ship.id}
    gm.makes(sheet, name="Gil")
    gm.makes(sheet, name="Ghost", npc=True)
    ann.makes(sheet, name="Ada")
    gm.makes(sheet, name="Bo").do("hand-over", member="Bob")
    return exported(ship)


def rename(person, name):
    User.objects.filter(id=person.user.id).update(name=name)


@pytest.mark.parametrize("way", ["take", "hand-over"])
def test_a_returning_player_who_is_a_gm_gets_their_character_back(file, gm, bob, way):
    copy = moved(file, gm, bob)
    copy.do("set-role", member="Bob", role="gm")
    assert copy.by(bob).page().count(OFFER) == 1
    bo = character(copy, "Bo").by(bob)
    if way == "take":
        bo.do("take")
        assert bo.entry["text"] == "Bob plays this character again: Bo."
    else:
        bo.by(gm).do("hand-over", member="Bob")
    bo.do(SLIP)
    assert OFFER not in copy.by(bob).page()


@pytest.mark.parametrize("name", ["Greta", "Guest"])
def test_the_importer_does_not_become_a_characters_player_by_taking_their_name(file, gm, name):
    rename(gm, name)
    copy = moved(file, gm)
    rename(gm, "Ann")
    assert OFFER not in copy.page()
    character(copy, "Ada").do("hand-over", member="Ann")
    assert character(copy, "Ada").refused(SLIP) == "forbidden"


def test_another_gm_does_not_become_a_characters_player_by_taking_their_name(file, gm, ann, stranger):
    copy = moved(file, gm, ann, stranger)
    copy.do("set-role", member="Stan", role="gm")
    rename(stranger, "Ann")
    ada = character(copy, "Ada")
    assert ada.by(stranger).refused("take") == "not_offered"
    ada.by(ann).do("take")


def test_a_gm_who_imports_under_a_mistyped_name_gets_their_character_by_correcting_it(file, gm):
    rename(gm, "Gretta")
    gil = character(moved(file, gm), "Gil")
    assert gil.refused(SLIP) == "forbidden"
    rename(gm, "Greta")
    gil.do("take")
    gil.do(SLIP)


def test_the_first_gm_takes_their_character_after_the_importer_has_left(file, gm, stranger):
    copy = moved(file, stranger, gm)
    copy.do("set-role", member="Greta", role="gm")
    copy.do("leave")
    gil = character(copy.by(gm), "Gil")
    assert gil.refused(SLIP) == "forbidden"
    gil.do("take")
    gil.do(SLIP)


def test_a_holder_who_was_its_player_brings_it_to_another_campaign_as_their_own(file, gm, ann, bob):
    copy = moved(file, gm, ann)
    ada = character(copy, "Ada").by(ann)
    copy.do("set-role", member="Ann", role="gm")
    copy.do("leave")
    ann.send("delete", copy.path, status=204)
    ada.do("bring", campaign=bob.runs(ann).id)
    ada.do(SLIP)


@pytest.mark.parametrize(("saw", "ends"), [({}, "/campaigns/{}/"), ({"saw_waiting": "true"}, "/new/frequencies/{}/")])
def test_whoever_joins_before_the_page_offers_their_character_is_offered_it_at_the_table(file, gm, saw, ends):
    copy, browser = moved(file, gm), Client()
    response = browser.post(f"/join/{copy['invite_code']}/", {"your_name": "Ann", "make": "true", **saw})
    assert response["HX-Redirect"].endswith(ends.format(copy.id))
    assert OFFER in browser.get(copy.path).content.decode()


def as_released(copy):
    Character.objects.filter(table=copy.id).update(commandeered=False, former_player="", importer=None)
    return copy


def upgrade(copy):
    import_module("sheets.migrations.0005_players_of_imported_characters").find_the_players(apps, None)
    return dict(Character.objects.filter(table=copy.id, commandeered=True).values_list("name", "former_player"))


def test_an_upgrade_leaves_a_gm_who_moved_their_campaign_their_own_character(file, gm, ann, bob):
    copy = as_released(moved(file, gm, ann, bob))
    ada = character(copy, "Ada")
    ada.do("frequencies/recover", frequency="careful")
    gm.makes({"name": "Newcomer", "system": "frequencies"}, campaign=copy.id)
    assert upgrade(copy) == {"Ada": "Ann", "Bo": "Bob"}
    ada.undo()
    assert ada.refused(SLIP) == "forbidden"
    character(copy, "Gil").do(SLIP)
    copy.do("set-role", member="Bob", role="gm")
    copy.do("leave")
    assert {each["name"] for each in copy.by(bob)["characters"]} == {"Ada", "Bo", "Ghost"}
    ada.by(ann).do("take")


def test_an_upgrade_lets_the_importer_take_what_may_be_their_own_under_another_name(file, stranger):
    copy = as_released(moved(file, stranger))
    assert upgrade(copy) == {"Ada": "Ann", "Bo": "Bob", "Gil": "Stan"}
    gil = character(copy, "Gil")
    gil.do("take")
    gil.do(SLIP)


def test_an_upgrade_keeps_the_exporters_character_for_them_if_they_have_joined(file, gm, stranger):
    assert upgrade(as_released(moved(file, stranger, gm)))["Gil"] == "Greta"


def test_an_upgrade_leaves_alone_what_has_found_a_player_since(file, gm, ann):
    copy = as_released(moved(file, gm, ann))
    ada, bo = character(copy, "Ada"), character(copy, "Bo")
    ada.do("hand-over", member="Ann")
    ada.by(ann).do("hand-over", member="Greta")
    bo.do(SLIP)
    bo.do("frequencies/return", **TERMS)
    assert upgrade(copy) == {}
    bo.undo()


def test_an_upgrade_gives_a_gm_what_an_importer_who_stepped_down_held_for_others(file, gm, ann):
    copy = as_released(moved(file, gm, ann))
    copy.do("set-role", member="Ann", role="gm")
    copy.do("set-role", member="Greta", role="player")
    assert upgrade(copy) == {"Ada": "Ann", "Bo": "Bob"}
    assert [character(copy, name)["owner"] for name in ("Bo", "Gil")] == [ann.user.id, gm.user.id]
