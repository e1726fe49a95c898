"""A campaign or an account is deleted in the middle of someone's request."""

from itertools import count

import pytest
from django.db import connection, transaction

from campaigns.actions.closing import delete_campaign
from home.deletion import delete_account
from tables.models import Seat
from tests.support.characters import ISKA
from tests.support.people import Person
from tests.support.races import at_once
from tests.support.refusals import accepted, code_of

INVITATION = "/join/{code}/"
READS = (
    *("/", "/account/", "/account/delete/", "/account/export/", "/api/v1/characters/", "/api/v1/campaigns/"),
    *("{table}", "{table}settings/", "{table}log/", "{table}export/", "{table}webhooks/", "{table}invitation.svg"),
    *("/api/v1{table}", "/api/v1{table}entries/", INVITATION, "{link}"),
    *("{sheet}", "{sheet}history/", "{sheet}campaign/", "{sheet}export/", "/api/v1{sheet}"),
)


def deleting(what, gm, table):
    if what == "campaign":
        return lambda: delete_campaign(user=gm.user, id=table.id)
    return lambda: delete_account(user=gm.user, data={"name": gm.user.name})


def status_after(what, path):
    """Of a read that begins once the deletion is over. The character outlives its campaign."""
    if what == "campaign":
        return 404 if "{table}" in path or path == INVITATION else 200
    if path.startswith("/api/") or path == "{table}log/":
        return 401
    return {"/": 200, INVITATION: 404, "{link}": 404}.get(path, 302)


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
    # A member's invitation leads on to the table.
    before, after = 302 if path == INVITATION else 200, status_after(what, path)
    # Which query meets the deletion is the ORM's affair: the read answers as before or after it, or finds a row gone.
    midway = {before, after, 404}
    if (what, path) == ("account", INVITATION):
        # The campaign is found, and then the reader is a visitor.
        midway.add(200)
    table = gm.runs(supplies=True)
    sheet = gm.makes(ISKA, campaign=table.id)
    sheet.do("share")
    link = gm.get(f"{sheet.path}share-link/")["url"]
    path = path.format(table=table.path, sheet=sheet.path, code=table["invite_code"], link=link)
    client = gm.api if path.startswith("/api/") else gm.browser
    assert client.get(path).status_code == before
    cookies = client.cookies.copy()

    def read():
        client.cookies.update(cookies)
        return client.get(path)

    for position in count():
        if (status := status_with(deleting(what, gm, table), position, read)) is None:
            break
        assert status in (midway if position else {after}), position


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
        deleted = {"campaign": (), "account": (gm,), "both accounts": (gm, ann)}[what]
        for request, answer in zip(requests, at_once(requests), strict=True):
            person, _method, path, _body = request
            if request in deletions[what]:
                assert answer.status_code == 204
            elif not accepted(answer, 201 if path == "/characters/" else 200):
                assert code_of(answer) in ({"not_found", "unauthenticated"} if person in deleted else {"not_found"})
        assert Seat.objects.filter(table=elsewhere.id, user=host.user).exists()
