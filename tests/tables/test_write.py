from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import OperationalError, connection

from tables.write import find_locked
from tests.support.characters import ISKA, PICKS, roll


@pytest.fixture
def iska(ann):
    return ann.makes(ISKA)


def test_a_repeated_key_returns_the_first_entry_and_does_nothing_more(ann, iska):
    answers = [ann.post(f"{iska.path}cortex/plot-points/", {"by": 1}, Idempotency_Key="k") for _ in range(2)]
    assert answers[0] == answers[1]
    assert iska["plot_points"] == 3


def test_a_repeat_is_not_refused_by_the_state_that_the_first_left(ann, iska):
    roll(iska, 2, 3, 4)
    first, again = (ann.post(f"{iska.path}cortex/choose/", Idempotency_Key="k") for _ in range(2))
    assert first["entry"] == again["entry"]


def test_a_repeated_creation_makes_one_character_and_one_table(ann):
    made = {ann.post("/characters/", ISKA, status=201, Idempotency_Key="k")["id"] for _ in range(2)}
    assert (len(made), ann.user.seats.count()) == (1, 1)


def test_keys_are_each_users_own(gm, ann):
    iska = ann.makes(ISKA, campaign=gm.runs(ann).id)
    for person in (gm, ann):
        person.post(f"{iska.path}cortex/plot-points/", {"by": 1}, Idempotency_Key="k")
    assert iska["plot_points"] == 4


def test_a_write_that_fails_is_shown_as_failed_and_changes_nothing(monkeypatch, ann, iska):
    def full_disk(*args, **kwargs):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr("tables.models.Entry.save", full_disk)
    assert ann.post(f"{iska.path}cortex/roll/", PICKS | {"hinder": True}, status=503)["code"] == "unavailable"
    assert iska.click("cortex/plot-points", {"by": 1}).headers["Stepdice-Refusal"] == "unavailable"
    assert (iska["plot_points"], iska["open_roll"]) == (2, None)


def test_simultaneous_clicks_all_count(transactional_db, gm, ann):
    iska = ann.makes(ISKA, campaign=gm.runs(ann).id)

    def click(person):
        try:
            return [iska.by(person).do("cortex/plot-points", by=1)["plot_points"] for _ in range(10)]
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        counts = [count for counts in pool.map(click, (gm, ann)) for count in counts]
    assert sorted(counts) == list(range(3, 23))


def test_two_characters_swap_campaigns_at_once(transactional_db, gm, ann, bob, monkeypatch):
    tables = [gm.runs(ann, bob), gm.runs(ann, bob)]
    heroes = [person.makes(ISKA, campaign=table.id) for person, table in zip((ann, bob), tables, strict=True)]
    # On PostgreSQL, each holds its own table before either asks for the other's. SQLite has one lock.
    both_locked = Barrier(2 if connection.vendor == "postgresql" else 1)
    meetings = [both_locked.wait, both_locked.wait]

    def find_destination(*arguments):
        if meetings:
            meetings.pop()()
        return find_locked(*arguments)

    def move(hero, table):
        try:
            hero.do("bring", campaign=table.id)
        finally:
            connection.close()

    monkeypatch.setattr("campaigns.actions.moving.find_locked", find_destination)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(move, heroes, reversed(tables)))
    assert [hero["campaign"] for hero in heroes] == [tables[1].id, tables[0].id]


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"null", b'{"by": NaN}', b"\xff\xfe", b'{"by":' + b"[" * 60 + b"]" * 60 + b"}"]
)
def test_a_malformed_body_is_invalid(ann, iska, body):
    assert ann.post(f"{iska.path}cortex/plot-points/", body, status=400)["code"] == "invalid"


def test_a_request_over_a_megabyte_is_refused(ann, iska):
    assert "1 MB" in ann.post(f"{iska.path}edit/", {"notes": "x" * 1_100_000}, status=400)["detail"]


def test_an_unknown_field_is_named(ann, iska):
    problem = ann.post(f"{iska.path}cortex/roll/", PICKS | {"allout": True}, status=400)
    assert problem["errors"] == [{"field": "allout", "detail": "There is no such field."}]


def test_a_refusal_by_the_rules_names_its_rule(ann, iska):
    problem = ann.post(f"{iska.path}cortex/roll/", PICKS | {"ability": "Will", "all_out": True}, status=409)
    assert (problem["code"], problem["rule"]) == ("ability_exhausted", "C7")
