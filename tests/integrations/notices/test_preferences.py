"""Handles and muting, on the page and in the API."""

import pytest

from integrations.notices.models import Handles
from tests.support.factories import TokenFactory

ID = "123456789012345678"


@pytest.mark.parametrize(
    ("field", "typed", "kept"),
    [
        ("discord_id", f" {ID} ", ID),
        ("discord_id", f"<@{ID}>", ID),
        ("telegram", "@ann_b", "ann_b"),
        ("telegram", "https://t.me/ann_b", "ann_b"),
        ("telegram", "7123456789", "7123456789"),
    ],
)
def test_a_handle_is_read_as_it_is_pasted(ann, field, typed, kept):
    assert ann.send("patch", "/me/notices/", {field: typed})[field] == kept


@pytest.mark.parametrize(
    "wrong",
    [{"discord_id": "ann#1234"}, {"discord_id": f"<@&{ID}>"}, {"telegram": "Анна"}, {"telegram": "@ann_b @everyone"}],
)
def test_what_is_no_handle_is_refused_and_the_old_one_kept(ann, wrong):
    before = ann.send("patch", "/me/notices/", {"discord_id": ID, "telegram": "ann_b"})
    assert ann.send("patch", "/me/notices/", wrong, status=400)["errors"][0]["field"] in wrong
    assert ann.get("/me/notices/") == before


def test_the_page_notes_the_language_and_forgets_emptied_handles(ann):
    ann.browser.post("/account/notices/handles/", {"discord_id": ID, "telegram": ""}, headers={"Accept-Language": "fr"})
    assert Handles.objects.values_list("discord_id", "language", "origin").get() == (ID, "fr", "http://testserver")
    ann.browser.post("/account/notices/handles/", {"discord_id": "", "telegram": ""})
    assert not Handles.objects.exists()


def test_the_muted_campaigns_are_replaced_whole_or_not_at_all(gm, ann, table):
    other = gm.runs(ann)
    ann.send("patch", "/me/notices/", {"muted": [table.id]})
    assert ann.send("patch", "/me/notices/", {"muted": [other.id]})["muted"] == [other.id]
    ann.send("patch", "/me/notices/", {"muted": [table.id, gm.runs().id], "telegram": "ann_b"}, status=404)
    assert ann.get("/me/notices/") == {"discord_id": "", "telegram": "", "muted": [other.id]}


def test_a_token_for_one_campaign_reaches_none_of_it(ann, table):
    limited = {"Authorization": f"Bearer {TokenFactory(user=ann.user, table_id=table.id).secret}"}
    assert ann.get("/me/notices/", status=403, **limited)["code"] == "forbidden"
    ann.send("patch", "/me/notices/", {"telegram": "ann_b"}, status=403, **limited)
