"""A campaign or an account is deleted in the middle of someone's request."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

import pytest
from django.db import connection, connections, transaction
from django.test import Client

from campaigns.actions.closing import delete_campaign
from home.deletion import delete_account
from tables.models import Seat
from tests.support.characters import ISKA
from tests.support.people import Person

READS = (
    *("/", "/account/", "/account/delete/", "/account/export/", "/api/v1/characters/", "/api/v1/campaigns/"),
    *("{table}", "{table}settings/", "{table}log/", "{table}export/", "{table}webhooks/", "{table}invitation.svg"),
    *("/api/v1{table}", "/api/v1{table}entries/", "/join/{code}/", "{link}"),
    *("{sheet}", "{sheet}history/", "{sheet}campaign/", "{sheet}export/", "/api/v1{sheet}"),
)


def deleting(what, gm, table):
    if what == "campaign":
        return lambda: delete_campaign(user=gm.user, id=table.id)
    return lambda: delete_account(user=gm.user, data={"name": gm.user.name})


def status_with(deletion, position, read):
    """Of a read that meets a deletion just before one of its queries. None if it makes fewer."""
    queries, met = count(), []

    def interrupt(execute, *query):
        if not met and next(queries) == position:
            met.append(True)
            deletion()
        return execute(*query)

    with transaction.atomic():
        with connection.execute_wrapper(interrupt):
            status = read().status_code
        transaction.set_rollback(True)
    return status if met else None


@pytest.mark.parametrize("what", ["campaign", "account"])
@pytest.mark.parametrize("path", READS)
def test_a_read_meets_a_deletion_between_any_two_queries(gm, what, path):
    table = gm.runs(supplies=True)
    sheet = gm.makes(ISKA, campaign=table.id)
    sheet.do("share")
    link = gm.get(f"{sheet.path}share-link/")["url"]
    path = path.format(table=table.path, sheet=sheet.path, code=table["invite_code"], link=link)
    client = gm.api if path.startswith("/api/") else gm.browser
    assert client.get(path).status_code < 400
    cookies = client.cookies.copy()

    def read():
        client.cookies.update(cookies)
        return client.get(path)

    for position in count():
        if (status := status_with(deleting(what, gm, table), position, read)) is None:
            break
        assert status in (200, 302, 401, 404), position


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
@pytest.mark.parametrize("what", ["campaign", "account", "both accounts"])
def test_joining_and_writing_while_it_is_deleted(transactional_db, what):
    for turn in range(2):
        gm, ann, bob, host = (Person(f"{name} {turn}") for name in ("Greta", "Ann", "Bob", "Hal"))
        table, elsewhere = gm.runs(ann), host.runs(ann)
        iska, own = ann.makes(ISKA, campaign=table.id), gm.makes(ISKA)
        loner = ann.makes(ISKA)
        leaving = [(each, "post", "/account/delete/", {"name": each.user.name}) for each in (gm, ann)]
        deletions = {"campaign": [(gm, "delete", table.path, {})], "account": leaving[:1], "both accounts": leaving}
        requests = [
            *deletions[what],
            (bob, "post", f"/invites/{table['invite_code']}/accept/", {}),
            (gm, "post", f"/invites/{elsewhere['invite_code']}/accept/", {}),
            (ann, "post", f"{iska.path}bring/", {"campaign": elsewhere.id}),
            (ann, "post", f"{loner.path}bring/", {"campaign": table.id}),
            (gm, "post", f"{own.path}cortex/plot-points/", {"by": 1}),
            (gm, "post", "/characters/", ISKA),
        ]
        statuses = at_once(requests)
        assert statuses[: len(deletions[what])] == [204] * len(deletions[what])
        assert set(statuses) <= {200, 201, 204, 401, 404}
        assert Seat.objects.filter(table=elsewhere.id, user=host.user).exists()


def at_once(requests):
    start = Barrier(len(requests))

    def send(person, method, path, body):
        client = Client(headers={"Authorization": f"Bearer {person.token}"})
        start.wait()
        try:
            return getattr(client, method)(f"/api/v1{path}", body, content_type="application/json").status_code
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: send(*request), requests))
