import re
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.sessions import BACKEND
from tests.support.factories import GuestFactory, UserFactory

pytestmark = pytest.mark.django_db
OLD, NEW = "lantern over water", "smoke on the ridge"
CHOICE = {"password": NEW, "again": NEW}


@pytest.fixture
def user(client):
    user = UserFactory(name="Жанна", password=OLD)
    client.force_login(user, BACKEND)
    return user


@pytest.fixture
def mail(settings, user, mailoutbox):
    settings.EMAIL_CONFIGURED, settings.STEPDICE_ADDRESS = True, "https://dice.example"
    User.objects.update(email="jeanne@example.org")
    return mailoutbox


def signs_in(name, password):
    return Client().post("/account/sign-in/", {"username": name, "password": password}).status_code == 302


def test_a_new_name_is_the_one_that_signs_in(client, user, ann):
    assert "already has this name" in client.post("/account/", {"name": "ANN"}).text
    client.post("/account/", {"name": "Jeanne"})
    assert signs_in("jeanne", OLD)
    assert not signs_in("Жанна", OLD)


def test_a_guest_may_share_a_name_with_an_account(client, ann):
    client.force_login(GuestFactory(), BACKEND)
    client.post("/account/", {"name": "Ann"})
    assert User.objects.get(is_guest=True).name == "Ann"
    assert client.get("/account/password/").url == "/account/sign-up/"


def test_changing_the_address_needs_the_password(client, mail):
    change = {"name": "Жанна", "email": "new@example.org"}
    assert "not your current password" in client.post("/account/", change).text
    assert User.objects.get().email == "jeanne@example.org"
    client.post("/account/", change | {"current": OLD})
    assert User.objects.get().email == "new@example.org"


def test_a_password_change_needs_the_old_one_and_signs_out_other_devices(client, user):
    phone = Client()
    phone.force_login(user, BACKEND)
    assert "not your current password" in client.post("/account/password/", CHOICE | {"current": "no"}).text
    client.post("/account/password/", CHOICE | {"current": OLD})
    assert signs_in("Жанна", NEW)
    assert (client.get("/account/").status_code, phone.get("/account/").status_code) == (200, 302)


def test_a_reset_link_leads_to_the_configured_address_and_works_once(mail):
    visitor = Client()
    Client().post("/account/password/forgot/", {"email": "Jeanne@example.org"}, headers={"Host": "other.example"})
    [link] = re.findall(r"https://dice\.example(\S+)", mail[0].body)
    visitor.post(visitor.get(link).url, CHOICE)
    assert signs_in("Жанна", NEW)
    assert "already been used" in Client().get(link).text


@pytest.mark.parametrize("name", ["zz", "AA", "%FF"])
def test_a_mangled_reset_link_says_so(client, name):
    assert "has expired" in client.get(f"/account/password/reset/{name}/nothing/").text


def test_an_unknown_address_gets_the_same_answer_and_no_mail(mail):
    assert Client().post("/account/password/forgot/", {"email": "nobody@example.org"}).url == "/account/sign-in/"
    assert mail == []


@pytest.mark.parametrize("missing", ["EMAIL_CONFIGURED", "STEPDICE_ADDRESS"])
def test_without_mail_or_an_address_the_page_names_the_command(mail, settings, missing):
    setattr(settings, missing, "")
    assert "changepassword" in Client().post("/account/password/forgot/", {"email": "jeanne@example.org"}).text
    assert mail == []


def test_the_command_sets_a_first_password_in_any_letter_case_and_lifts_a_lockout(monkeypatch, settings):
    settings.AXES_ENABLED = True
    UserFactory(name="Жанна")
    assert not any(signs_in("Жанна", OLD) for _ in range(settings.AXES_FAILURE_LIMIT))
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    call_command("changepassword", "ЖАННА", stdout=StringIO())
    assert signs_in("Жанна", NEW)
    with pytest.raises(CommandError, match="name of an account"):
        call_command("changepassword", "nobody")


def test_a_session_in_use_is_renewed_once_a_day(client, user, settings):
    Session.objects.update(expire_date=timezone.now() + timedelta(hours=1))
    assert client.get("/").cookies["sessionid"]["max-age"] == settings.SESSION_COOKIE_AGE
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=399)
    assert "sessionid" not in client.get("/").cookies


def test_a_renewal_that_meets_a_full_disk_still_shows_the_page(client, user):
    def full(execute, sql, *rest):
        if sql.startswith("UPDATE"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    Session.objects.update(expire_date=(soon := timezone.now() + timedelta(hours=1)))
    with connection.execute_wrapper(full):
        assert client.get("/account/").status_code == 200
    assert Session.objects.get().expire_date == soon


def test_an_expired_session_is_not_renewed(client, user):
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    response = client.get("/account/")
    assert (response.status_code, response.cookies["sessionid"].value) == (302, "")
