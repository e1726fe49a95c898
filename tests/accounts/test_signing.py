import pytest
from django.template.loader import render_to_string
from django.test import Client

from accounts.models import User
from accounts.sessions import BACKEND
from accounts.throttling import SIGN_INS, SIGN_UPS
from tests.support.factories import GuestFactory, UserFactory

pytestmark = pytest.mark.django_db
PASSWORD = "lantern over water"


def sign_up(client, name, password=PASSWORD, path="/account/sign-up/", **more):
    return client.post(path, {"name": name, "password": password, "again": password, **more})


def sign_in(client, name, password=PASSWORD, path="/account/sign-in/", **options):
    return client.post(path, {"username": name, "password": password}, **options)


def who(client):
    return client.session.get("_auth_user_id")


@pytest.fixture
def guest(client):
    user = GuestFactory()
    client.force_login(user, BACKEND)
    return user


@pytest.mark.parametrize(
    ("chosen", "typed"), [("Ann", " aNN "), ("Жанна", "жАННА"), ("Zoé", "ZOE\u0301"), ("Straße", "STRASSE"), ("①", "①")]
)
def test_a_name_signs_in_whatever_its_case_and_cannot_be_taken_twice(client, chosen, typed):
    assert sign_up(client, chosen).status_code == 302
    assert "already has this name" in sign_up(Client(), typed).text
    other = Client()
    assert sign_in(other, typed).status_code == 302
    assert who(other) == who(client) == User.objects.get(name=chosen).id


@pytest.mark.parametrize(
    "fault",
    [
        {"name": ""},
        {"name": "x" * 121},
        {"name": "a\x00b"},
        {"name": "a\nb"},
        {"name": "\u200b"},
        {"password": "short", "again": "short"},
        {"password": "password", "again": "password"},
        {"again": "something else"},
    ],
)
def test_a_faulty_sign_up_says_why_and_stores_nothing(client, fault):
    response = client.post("/account/sign-up/", {"name": "Ann", "password": PASSWORD, "again": PASSWORD} | fault)
    assert "errorlist" in response.text
    assert not User.objects.exists()


def test_a_guest_becomes_an_account_and_stays_the_same_user(client, guest, settings):
    settings.OPEN_SIGN_UP = False
    sign_up(client, "Ann")
    guest.refresh_from_db()
    assert (guest.name, guest.is_guest) == ("Ann", False)
    assert client.get("/account/").status_code == 200
    assert sign_in(Client(), "ann").status_code == 302


def test_a_guest_who_picks_a_taken_name_is_still_a_signed_in_guest(client, guest):
    UserFactory(name="Ann")
    assert "Keep my things" in sign_up(client, "ann").text
    assert client.get("/account/").wsgi_request.user.is_guest


def test_closed_sign_up_makes_nobody(client, settings):
    settings.OPEN_SIGN_UP = False
    assert sign_up(client, "Ann").status_code == 403
    assert "sign-up" not in client.get("/account/sign-in/").text
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/odds/", "/odds/"), ("//elsewhere.example", "/"), ("https://elsewhere.example", "/"), ("/a%0Ab", "/")],
)
def test_signing_in_leads_on_only_within_the_site(client, wanted, reached):
    UserFactory(name="Ann", password=PASSWORD)
    assert sign_in(client, "Ann", path=f"/account/sign-in/?next={wanted}").url == reached


def test_a_guest_is_warned_before_signing_out(client, guest):
    assert "for good" in client.post("/account/sign-out/").text
    assert who(client) == guest.id
    client.post("/account/sign-out/", {"warned": ""})
    assert who(client) is None


def test_an_account_signs_out_at_once_but_never_by_a_link(ann):
    ann.browser.get("/account/sign-out/")
    assert who(ann.browser)
    ann.browser.post("/account/sign-out/")
    assert who(ann.browser) is None


def test_wrong_passwords_lock_one_name_at_one_address(client, settings):
    settings.AXES_ENABLED = True
    UserFactory(name="Жанна", password=PASSWORD)
    UserFactory(name="Bob", password=PASSWORD)
    guesses = [sign_in(client, ("жанна", "ЖАННА")[n % 2], "a wrong guess") for n in range(settings.AXES_FAILURE_LIMIT)]
    assert [guess.status_code for guess in guesses] == [200] * (len(guesses) - 1) + [429]
    locked = sign_in(client, "Жанна", headers={"X-Forwarded-For": "192.0.2.9"})
    assert (locked.status_code, locked["Retry-After"]) == (429, "900")
    assert "Too many tries" in locked.text
    assert who(client) is None
    assert sign_in(Client(), "Bob").status_code == 302
    assert sign_in(Client(REMOTE_ADDR="192.0.2.7"), "Жанна").status_code == 302


def test_an_address_over_its_limit_cannot_sign_in_or_up_and_keeps_what_it_typed(client, settings):
    settings.RATE_LIMITS = True
    UserFactory(name="Ann", password=PASSWORD)
    for path, limit in (("/account/sign-in/", SIGN_INS), ("/account/sign-up/", SIGN_UPS)):
        assert {client.post(path).status_code for _ in range(limit.times)} == {200}
    for response, name in ((sign_in(client, "Ann"), "Ann"), (sign_up(client, "Bob"), "Bob")):
        assert response.status_code == 429
        assert "Too many requests" in response.text
        assert f'value="{name}"' in response.text
    assert (who(client), User.objects.count()) == (None, 1)


def test_the_menu_costs_no_query_and_shows_a_name_as_text(rf, django_assert_num_queries):
    request = rf.get("/")
    request.user = GuestFactory(name="<i>Ann</i>")
    with django_assert_num_queries(0):
        assert "&lt;i&gt;Ann" in render_to_string("accounts/menu.html", request=request)
        assert render_to_string("accounts/menu.html").strip() == ""


def test_the_language_switch_outranks_the_browser_and_returns_to_the_page(client):
    assert client.post("/language/", {"language": "ru", "next": "/odds/?pool=3d8"}).url == "/odds/?pool=3d8"
    assert '<html lang="ru"' in client.get("/", headers={"Accept-Language": "fr"}).text
