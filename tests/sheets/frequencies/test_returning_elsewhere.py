"""A return made outside the campaign waits for its Navigator (F9), and the player loses nothing that they wrote."""

from importlib import import_module

import pytest
from django.apps import apps

from sheets.frequencies.models import EarlierSelf, FrequenciesSheet
from tests.support.people import Handle

RETURN, APPROVE = "frequencies/return", "frequencies/approve-return"
NOTICE = "a return made elsewhere does not count"


@pytest.fixture
def back(slipped, terms):
    slipped.do("take-out")
    slipped.do(RETURN, **terms)
    return slipped


def copy_of(sheet):
    return Handle(sheet.person, "characters", sheet.do("duplicate")["copy"])


def upgrade():
    FrequenciesSheet.objects.update(slipped_from=[])
    EarlierSelf.objects.update(detail_id="")
    migration = import_module("sheets.frequencies.migrations.0002_last_terms_and_slipped_from")
    migration.remember_who_left_slipped(apps, None)


@pytest.mark.parametrize("route", ["itself", "a copy", "an upgrade"])
def test_the_detail_that_came_with_the_return_is_the_one_in_the_request(back, ship, gm, route):
    back.do("frequencies/edit-detail", detail="Left-handed", text="Ambidextrous")
    back.do("frequencies/edit-detail", detail="Grey hair", text="White hair")
    if route == "a copy":
        back = copy_of(back)
    if route == "an upgrade":
        upgrade()
    back.do("bring", campaign=ship.id)
    assert (back["details"], back["returning"]["detail"]) == (["Ambidextrous"], "White hair")
    assert ship.log()[-1]["text"].endswith("so the return made elsewhere waits for the Navigator.")
    assert NOTICE in back.page()
    back.by(gm).do(APPROVE)
    assert back["details"] == ["Ambidextrous", "White hair"]
    for _each in back["frequencies"]:
        back.do("frequencies/scramble")
    back.do("frequencies/slip")
    assert NOTICE not in back.page()


def test_no_other_detail_stands_in_for_one_that_was_removed(back, ship):
    back.do("frequencies/remove-detail", detail="Grey hair")
    back.do("frequencies/add-detail", text="Tall")
    back.do("bring", campaign=ship.id)
    assert (back["status"], back["details"]) == ("slipped", ["Left-handed", "Tall"])


def test_the_player_and_the_table_hear_why_a_character_is_slipped_again(back, ship):
    back.do("frequencies/set-level", frequency="careful", level=4)
    back.do("bring", campaign=ship.id)
    assert ship.log()[-1]["text"].endswith("is slipped again until the Navigator agrees to a return.")
    page = back.page()
    assert NOTICE in page
    assert "the sum of the levels to 9. A return keeps the sum at the Slip, which is 7." in page
    assert "No request is waiting. Press Return to check the terms and send them." in page
    assert "The terms of the last one" not in page


@pytest.mark.parametrize("route", ["a copy", "an upgrade", "an upgrade of a copy made in the campaign"])
def test_the_navigator_is_not_skipped_by(slipped, ship, terms, route):
    if route.endswith("in the campaign"):
        slipped = copy_of(slipped)
    slipped.do("take-out")
    if route == "a copy":
        slipped = copy_of(slipped)
    else:
        upgrade()
    slipped.do(RETURN, **terms)
    slipped.do("bring", campaign=ship.id)
    assert slipped["status"] == "returning"


def test_an_upgrade_asks_nothing_of_a_character_who_left_in_play(returning, ship, gm):
    returning.do("take-out")
    returning.do("bring", campaign=ship.id)
    returning.by(gm).do(APPROVE)
    returning.do("take-out")
    upgrade()
    returning.do("bring", campaign=ship.id)
    assert returning["status"] == "active"


def test_a_character_on_offer_who_returns_as_an_npc_is_not_on_offer(crew, gm, ship, terms):
    una = crew(gm, at=ship, silent=True)
    una.do("mark", offered=True)
    una.do("frequencies/slip")
    una.do(RETURN, **terms, npc=True)
    una.do(APPROVE)
    assert (una["npc"], una["offered"]) == (True, False)
    una.undo()
    assert (una["npc"], una["offered"]) == (False, True)


@pytest.mark.parametrize("by", ["the player", "the party"])
def test_a_return_is_not_undone_from_under_another_games_move(returning, ship, gm, by):
    returning.do("supplies/loot", item="rations", die=6)
    navigator = returning.by(gm)
    navigator.do(APPROVE)
    mover = returning if by == "the player" else ship
    mover.do("supplies/end-day", faces=[1])
    assert returning.undo(navigator.entry, status=409)["blocked_by"] == mover.entry["id"]
    mover.by(gm).undo(mover.entry)
    returning.do("edit", notes="Back")
    returning.undo(navigator.entry)


def test_going_off_signal_is_undone_whatever_was_eaten_since(silent, gm):
    silent.do("frequencies/recover", frequency="careful")
    recovered = silent.entry
    silent.do("supplies/loot", item="rations", die=6)
    silent.undo(recovered)
    assert silent["status"] == "off_signal"
