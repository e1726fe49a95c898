"""`If-Match` guards every write to something that has an ETag."""

import pytest

from tables.api.description import openapi
from tables.models import Entry
from tests.support.files import picture


def etag(person, path):
    return person.api.get(f"/api/v1{path}")["ETag"]


def test_every_write_to_an_existing_thing_documents_it():
    unguarded = [
        f"{method} {path}"
        for path, operations in openapi()["paths"].items()
        for method, operation in operations.items()
        if method != "get" and "{id}" in path and all(each["name"] != "If-Match" for each in operation["parameters"])
    ]
    # A list has no ETag.
    assert unguarded == ["post /api/v1/campaigns/{id}/webhooks/"]


@pytest.mark.parametrize(
    ("method", "thing", "rest", "status"),
    [
        ("delete", "campaign", "", 204),
        ("delete", "webhook", "", 204),
        ("post", "webhook", "test/", 200),
        ("post", "entry", "undo/", 200),
        ("put", "character", "portrait/", 200),
    ],
)
def test_a_stale_one_changes_nothing_and_a_current_one_goes_through(gm, method, thing, rest, status):
    campaign = gm.runs()
    mira = gm.makes({"name": "Mira", "system": "cortex", "campaign": campaign.id})
    mira.do("edit", notes="a")
    webhook = gm.post(f"{campaign.path}webhooks/", {"url": "https://bot.example/"}, status=201)
    path = {
        "campaign": campaign.path,
        "character": mira.path,
        "entry": f"/entries/{mira.entry['id']}/",
        "webhook": f"{campaign.path}webhooks/{webhook['id']}/",
    }[thing]
    body, entries = picture() if method == "put" else None, Entry.objects.count()
    assert gm.send(method, path + rest, body, status=412, If_Match='"stale"')["code"] == "precondition_failed"
    assert Entry.objects.count() == entries
    gm.send(method, path + rest, body, status=status, If_Match=etag(gm, path))
