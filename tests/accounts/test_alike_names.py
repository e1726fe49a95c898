from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from tests.accounts.test_signing import PASSWORD, sign_in, sign_up, who
from tests.support.factories import UserFactory

pytestmark = pytest.mark.django_db


def stored(*names):
    """Accounts as the first release stored them, migrated. Each one's password is its name."""
    users = [UserFactory(name=name, username=name.casefold(), password=name) for name in names]
    migration = import_module("accounts.migrations.0003_fold_usernames")
    migration.fold_usernames(apps, SimpleNamespace(connection=connection))
    return [user.id for user in users]


def signed_in(name, password):
    sign_in(client := Client(), name, password)
    return who(client)


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [("Ёж", "еж"), ("Zoé  Ann", "Zoé Ann"), ("D’Arc", "d'arc"), ("Ann", "A\u200bnn"), ("ﷺ" * 120, "ﷺ" * 120)],
)
def test_a_name_signs_in_from_any_keyboard_and_cannot_be_taken_twice(client, chosen, typed):
    assert sign_up(client, chosen).status_code == 302
    assert "already has this name" in sign_up(Client(), typed).text
    assert signed_in(typed, PASSWORD) == who(client)


def test_a_new_name_must_be_visible(client):
    assert "visible text" in sign_up(client, "\u3164").text


def test_a_stored_name_signs_in_by_any_spelling():
    ids = stored("Ёж", "Zoé  Ann")
    assert [signed_in("Еж", "Ёж"), signed_in("zoé ann", "Zoé  Ann")] == ids


@pytest.mark.parametrize("names", [("Ёж", "Еж"), ("Zoé  Ann", "Zoé\xa0Ann", "Zoé \u200bAnn"), ("\u3164", "\u2800")])
def test_stored_namesakes_each_sign_in_and_keep_their_profile(names):
    for id, name in zip(stored(*names), names, strict=True):
        sign_in(client := Client(), name, name)
        assert client.post("/account/", {"name": name.upper()}).status_code == 302
        assert signed_in(name, name) == id


def test_a_namesakes_spelling_cannot_be_taken(client):
    stored("Ёж", "Еж")
    sign_in(client, "Еж", "Еж")
    assert "already has this name" in client.post("/account/", {"name": "Ёж"}).text


def test_neither_a_spelling_nor_a_namesake_earns_more_guesses(settings):
    settings.AXES_ENABLED, settings.AXES_FAILURE_LIMIT = True, 3
    hedgehog, namesake = stored("Еж", "Ёж")
    for spelling in ("Е\u200bж", "е\u2060ж", "ЕЖ"):
        assert signed_in("Ёж", "Ёж") == namesake
        sign_in(Client(), spelling, "a guess")
    assert signed_in("Еж", "Еж") is None
    assert signed_in("Ёж", "Ёж") == namesake != hedgehog
