from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections
from django.test import Client
from django.utils import timezone

from accounts import device_links
from accounts.models import DeviceLink, User
from config.logs import SECRETS
from home import links
from integrations.notices.models import Attention, Handles
from tests.support.characters import ISKA
from tests.support.links import agree, device_link, look, seat_link, seated_guest, who
from tests.support.people import Person


@pytest.fixture
def gus(db):
    return Person("Gus", guest=True)


def test_a_link_asks_first_then_lands_on_its_page_and_works_once(gus):
    sheet, phone = gus.makes(ISKA), Client()
    link = device_link(gus.browser, f"{sheet.path}?tab=1")
    address, secret = link.split("#")
    assert address == "http://testserver/link/"
    assert secret not in str(DeviceLink.objects.values().get())
    assert SECRETS.fullmatch(secret)
    assert (phone.head(link).status_code, "Gus" in phone.get(link).text) == (200, False)
    assert "Continue as Gus?" in look(phone, f"Here it is: {link}.").text
    assert not who(phone)
    assert agree(phone, link).url == f"{sheet.path}?tab=1"
    assert who(phone) == who(gus.browser) == gus.user.id
    assert "already been used" in agree(Client(), link).text


@pytest.mark.parametrize("path", ["//elsewhere.example", "/account/devices/", "/link/"])
def test_a_link_leads_neither_off_the_site_nor_to_a_form_about_signing_in(gus, path):
    assert agree(Client(), device_link(gus.browser, path)).url == "/"


def test_a_link_expires_and_only_the_latest_few_are_kept(gus):
    first, *_others, last = (device_link(gus.browser) for _ in range(device_links.MAX_UNUSED + 1))
    assert [look(Client(), each).status_code for each in (first, last)] == [404, 200]
    DeviceLink.objects.update(expires=timezone.now())
    assert "has expired" in agree(Client(), last).text


@pytest.mark.parametrize("text", ["", "http://testserver/link/", "#abc\0"])
def test_a_link_cut_short_says_so(db, text):
    assert "not a whole link" in look(Client(), text).text


def test_opening_a_link_where_it_was_made_leaves_it_unused(gus):
    # With no fragment of its own, the address would keep the secret.
    assert look(gus.browser, device_link(gus.browser, "/odds/")).url == "/odds/#"
    assert DeviceLink.objects.exists()


def test_a_guest_is_told_that_moving_their_things_signs_their_other_devices_out(gus, ann):
    gus.makes(ISKA)
    link = device_link(ann.browser)

    def warnings():
        pages = look(gus.browser, link), gus.browser.get("/account/sign-in/")
        return ["other devices are signed out" in page.text for page in pages]

    assert warnings() == [False, False]
    agree(phone := Client(), device_link(gus.browser))
    phone.get("/")
    assert warnings() == [True, True]


def test_another_account_is_told_that_it_is_signed_out_and_keeps_its_things(gus, ann):
    sheet, link = ann.makes(ISKA), device_link(gus.browser)
    # An answer that was given before Ann signed in.
    assert "signed out of this account" in ann.browser.post("/link/", {"link": link, "asked": ""}).text
    agree(ann.browser, link, things="bring")
    assert who(ann.browser) == gus.user.id
    assert sheet["name"] == ISKA["name"]
    assert not ann.user.devices.exists()


@pytest.mark.parametrize(("choice", "owner"), [("bring", "Ann"), ("leave", "Gus")])
def test_a_guest_with_things_must_choose_what_becomes_of_them(gus, ann, choice, owner):
    gus.makes(ISKA, name="Ode")
    link = device_link(ann.browser)
    assert "Ode" in agree(gus.browser, link).text
    assert who(gus.browser) == gus.user.id
    agree(gus.browser, link, things=choice)
    assert who(gus.browser) == ann.user.id
    assert User.objects.get(characters__name="Ode").name == owner


def test_where_both_have_settings_for_notices_the_accounts_stand(table, ann):
    gus = seated_guest(table)
    for person in (gus, ann):
        Handles.objects.create(user=person.user, telegram=person.user.name)
        Attention.objects.create(user=person.user, table_id=table.id, muted=person is ann)
    agree(gus.browser, device_link(ann.browser), things="bring")
    assert (Handles.objects.get().telegram, Attention.objects.get().muted) == ("Ann", True)


def test_a_refused_adoption_leaves_the_link_unused(table, iska, ann):
    gus = seated_guest(table)
    for person in (gus, ann):
        iska.by(person).do("private-note", text="x" * 15_000)
    assert "too long to be joined" in agree(gus.browser, device_link(ann.browser), things="bring").text
    assert (who(gus.browser), DeviceLink.objects.count()) == (gus.user.id, 1)


@pytest.mark.parametrize("finder", ["find_device_link", "find_seat_link"])
def test_of_two_browsers_that_race_only_one_gets_in(transactional_db, table, monkeypatch, finder):
    gus = seated_guest(table)
    link = device_link(gus.browser) if finder == "find_device_link" else seat_link(table, gus)
    find, both_found = getattr(links, finder), Barrier(2)

    def find_together(text):
        found = find(text)
        both_found.wait(30)
        return found

    def race(browser):
        try:
            return agree(browser, link).status_code, bool(who(browser))
        finally:
            connections.close_all()

    monkeypatch.setattr(links, finder, find_together)
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(race, [Client(), Client()])) == [(302, True), (404, False)]
