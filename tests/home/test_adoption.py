import pytest
from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.sessions import BACKEND
from integrations.webhooks.models import Webhook
from sheets.cortex.models import CortexSheet
from tables.models import Entry, Seat

MIRA = {"name": "Mira", "system": "cortex"}
PASSWORD = "lantern over water"


def signs_in(guest, person, password=PASSWORD, *, status=302):
    person.user.set_password(PASSWORD)
    person.user.save()
    person.browser.force_login(person.user, BACKEND)
    answer = guest.browser.post("/account/sign-in/", {"username": person.user.name, "password": password})
    assert answer.status_code == status
    connection.check_constraints()


def test_a_guests_things_join_the_account_and_can_still_be_undone(guest, ann):
    mira, campaign = guest.makes(MIRA), guest.runs()
    mira.do("edit", name="Mira Voss")
    signs_in(guest, ann)
    assert not User.objects.filter(id=guest.user.id).exists()
    assert "Mira Voss" in mira.page()
    assert mira.by(ann)["owner"] == ann.user.id
    assert Seat.objects.get(table=campaign.id, user=ann.user).role == "gm"
    mira.by(ann).undo(mira.entry)
    assert mira.by(ann)["name"] == "Mira"


def test_a_wrong_password_moves_nothing(guest, ann):
    mira = guest.makes(MIRA)
    signs_in(guest, ann, "a wrong guess", status=200)
    assert mira["owner"] == guest.user.id
    assert "Mira" in mira.page()


@pytest.mark.parametrize("guest_runs", [True, False])
def test_two_seats_at_one_table_become_the_higher_one(guest, ann, guest_runs):
    campaign = guest.runs(ann) if guest_runs else ann.runs(guest)
    signs_in(guest, ann)
    assert list(Seat.objects.filter(table=campaign.id).values_list("user", "role")) == [(ann.user.id, "gm")]
    assert campaign.by(ann).log()[-1]["action"] == "adopt-guest"


def test_both_private_notes_and_both_uses_of_one_key_survive(gm, guest, ann):
    mira = gm.makes(MIRA, campaign=gm.runs(guest, ann).id)
    for person, text in ((ann, "Owes me."), (guest, "Lies.")):
        person.post(f"{mira.path}private-note/", {"text": text}, Idempotency_Key="the same")
    signs_in(guest, ann)
    assert mira.by(ann)["private_note"] == "Owes me.\n\nLies."
    assert [entry["action"] for entry in mira.by(ann).log()].count("private-note") == 2


def test_an_open_secret_stays_its_rollers(guest, ann):
    guest.makes(MIRA)
    CortexSheet.objects.update(confidant_id=guest.user.id)
    signs_in(guest, ann)
    assert CortexSheet.objects.get().confidant_id == ann.user.id


def test_undo_gives_a_character_back_to_the_account_not_the_vanished_guest(gm, guest, ann, bob):
    mira = guest.makes(MIRA, campaign=gm.runs(guest, bob).id).by(gm)
    mira.do("hand-over", member=bob.user.id)
    signs_in(guest, ann)
    mira.undo()
    assert mira["owner"] == ann.user.id
    assert not Entry.objects.filter(actor=None).exists()


def test_a_guests_token_does_not_open_the_account(guest, ann):
    signs_in(guest, ann)
    assert guest.get("/characters/", status=401)["code"] == "unauthenticated"


def test_a_guest_is_warned_that_their_tokens_will_go(guest, ann):
    assert "revokes the API tokens that you made as a guest: tests." in guest.browser.get("/account/sign-in/").text
    signs_in(guest, ann)
    assert "API tokens are revoked: tests." in guest.browser.get("/").text


def test_a_guests_link_and_webhook_go_on_working(guest, ann):
    campaign = guest.runs(ann)
    mira = guest.makes(MIRA, campaign=campaign.id, hidden=True)
    mira.do("share")
    link = guest.get(f"{mira.path}share-link/")["url"]
    guest.post(f"{campaign.path}webhooks/", {"url": "https://bot.example/hook"}, status=201)
    signs_in(guest, ann)
    assert Client().get(link).status_code == 200
    assert list(Webhook.objects.values_list("maker", "stopped")) == [(ann.user.id, False)]


def test_private_notes_too_long_to_join_are_neither_cut_nor_stored_past_the_limit(gm, guest, ann):
    mira = gm.makes(MIRA, campaign=gm.runs(guest, ann).id)
    for person in (ann, guest):
        mira.by(person).do("private-note", text=person.user.name[0] * 15_000)
    signs_in(guest, ann, status=400)
    assert [mira.by(person)["private_note"] for person in (ann, guest)] == ["A" * 15_000, "G" * 15_000]


def test_what_a_guest_did_as_a_gm_is_not_undone_into_a_players_hands(gm, guest, ann):
    campaign = gm.runs(guest, ann)
    campaign.do("set-role", member="Guest", role="gm")
    villain = guest.makes(MIRA, campaign=campaign.id, hidden=True).by(gm)
    villain.do("hand-over", member="Greta")
    signs_in(guest, ann)
    campaign.do("set-role", member="Ann", role="player")
    assert villain.undo(status=409)["blocked_by"] == campaign.entry["id"]
