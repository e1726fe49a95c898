import re
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from accounts.browsers import browser_name
from accounts.models import Device, DeviceLink
from accounts.sessions import BACKEND
from tests.support.factories import GuestFactory, UserFactory
from tests.support.links import agree, device_link, who

pytestmark = pytest.mark.django_db
OLD, NEW = "lantern over water", "smoke on the ridge"
CHOICE = {"password": NEW, "again": NEW}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


def browser_of(user, agent=""):
    browser = Client(headers={"User-Agent": agent})
    browser.force_login(user, BACKEND)
    browser.get("/")
    return browser


def device(browser):
    return Device.objects.get(session=browser.session.session_key)


def is_signed_in(browser):
    return browser.get("/account/").status_code == 200


@pytest.fixture
def user():
    return UserFactory(name="Ann", password=OLD)


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        (IPHONE, "Safari · iPhone"),
        ("Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36 Telegram-Android/11", "Telegram · Android"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0", "Edge · Windows"),
        ("<script>", ""),
    ],
)
def test_a_browser_has_a_plain_name(agent, name):
    assert browser_name(agent) == name


def test_a_session_with_no_device_is_listed_once_it_loads_a_page_and_a_click_never_looks(ann, iska):
    assert who(ann.browser)
    with CaptureQueriesContext(connection) as queries:
        iska.click("cortex/rest")
    assert not any("accounts_device" in query["sql"] for query in queries)
    iska.page()
    Device.objects.update(last_used=(before := timezone.now() - timedelta(hours=1)))
    iska.page()
    assert ann.user.devices.get().last_used > before


def test_the_page_lists_own_devices_and_links_and_ends_them(user, bob):
    laptop, phone, bobs = browser_of(user), browser_of(user, IPHONE), browser_of(bob.user)
    device_link(phone), device_link(laptop), device_link(bobs)
    listed = re.findall(r'<p class="name">(.*?)<', laptop.get("/account/devices/").text)
    assert listed == ["A browser", "Safari · iPhone", "Unused link", "Unused link"]

    for id in (device(bobs).id, bob.user.device_links.get().id, device(laptop).id, "\0"):
        laptop.post("/account/devices/", {"end": id})
    assert (Device.objects.count(), DeviceLink.objects.count()) == (3, 3)

    laptop.post("/account/devices/", {"end": device(phone).id})
    assert (is_signed_in(laptop), is_signed_in(phone)) == (True, False)
    laptop.post("/account/devices/", {"end": user.device_links.get(made_on=device(laptop)).id})
    assert not user.device_links.exists()


def test_signing_out_deletes_the_device_and_a_guests_link_still_works():
    guest = GuestFactory()
    borrowed, phone = browser_of(guest), Client()
    link = device_link(borrowed)
    borrowed.post("/account/sign-out/", {"warned": ""})
    assert not Device.objects.exists()
    agree(phone, link)
    assert who(phone) == guest.id
    assert "for good" in phone.get("/account/sign-out/").text
    assert "only your other devices" in browser_of(guest).get("/account/sign-out/").text


def test_a_guests_devices_outlive_their_sign_up_and_their_links_do_not():
    guest = GuestFactory()
    laptop, phone = browser_of(guest), browser_of(guest)
    ids, key = (device(laptop).id, device(phone).id), laptop.session.session_key
    device_link(laptop)
    laptop.post("/account/sign-up/", {"name": "Gus", **CHOICE})
    assert (is_signed_in(laptop), is_signed_in(phone)) == (True, True)
    assert (device(laptop).id, device(phone).id) == ids
    assert laptop.session.session_key != key
    assert not DeviceLink.objects.exists()


def test_of_a_guests_devices_only_the_one_that_signs_in_reaches_the_account(user):
    guest = GuestFactory()
    laptop, phone = browser_of(guest), browser_of(guest)
    kept = device(laptop).id
    device_link(phone)
    laptop.post("/account/sign-in/", {"username": "Ann", "password": OLD})
    assert list(Device.objects.values_list("id", "user")) == [(kept, user.id)]
    assert (who(laptop), is_signed_in(phone), DeviceLink.objects.count()) == (user.id, False, 0)


@pytest.mark.parametrize("way", ["change", "reset", "command"])
def test_a_new_password_ends_links_and_the_other_devices(user, way, monkeypatch):
    laptop, phone = browser_of(user), browser_of(user)
    kept = device(laptop).id
    device_link(phone), device_link(laptop)
    if way == "change":
        laptop.post("/account/password/", CHOICE | {"current": OLD}, follow=True)
    elif way == "reset":
        user.refresh_from_db()
        parts = urlsafe_base64_encode(user.id.encode()), default_token_generator.make_token(user)
        form = laptop.get("/account/password/reset/{}/{}/".format(*parts)).url
        assert "is changed" in laptop.post(form, CHOICE, follow=True).text
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
        call_command("changepassword", "ann", stdout=StringIO())
    assert list(Device.objects.values_list("id", flat=True)) == ([kept] if way == "change" else [])
    assert not DeviceLink.objects.exists()


def test_deleting_the_account_and_cleaning_up_leave_no_device_or_link(user, bob):
    device_link(browser_of(bob.user))
    laptop = browser_of(user)
    device_link(browser_of(user))
    laptop.post("/account/delete/", {"name": "Ann"})
    assert (Device.objects.get().user, DeviceLink.objects.get().user) == (bob.user, bob.user)
    Session.objects.update(expire_date=timezone.now())
    DeviceLink.objects.update(expires=timezone.now())
    call_command("remove_guests", stdout=StringIO())
    assert (Device.objects.count(), DeviceLink.objects.count()) == (0, 0)
