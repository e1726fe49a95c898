"""A page's event carries its update, with only what its reader may see."""

import json
from contextlib import contextmanager

import httpx
import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.devices import end_device
from tables.pages.live import PAGES, Page
from tables.pages.updates import MAX_MISSED
from tests.support.characters import ISKA, roll

pytestmark = pytest.mark.usefixtures("server")


@pytest.fixture
def follow(server, table):
    """Opens a page's stream. It yields each event's update, or None where the page is told to ask."""

    @contextmanager
    def following(person, subject, **query):
        query = {"page": "table" if subject.kind == "campaigns" else "sheet", "subject": subject.id, **query}
        cookies = {name: morsel.value for name, morsel in person.browser.cookies.items()}
        with httpx.stream("GET", f"{server.url}/live/{table.id}/", params=query, cookies=cookies, timeout=20) as r:
            assert r.status_code == 200
            yield (json.loads(line[6:])["html"] for line in r.iter_lines() if line.startswith("data: {"))

    return following


def test_each_page_is_sent_its_own_parts(follow, table, iska, gm, ann, bob):
    jory = bob.makes(ISKA, name="Jory", campaign=table.id)
    with follow(gm, table) as dashboard, follow(ann, iska) as own, follow(bob, jory) as other:
        iska.do("cortex/plot-points", by=1)
        dashboard, own, other = next(dashboard), next(own), next(other)
    assert all("Iska: PP 2 → 3." in html for html in (dashboard, own, other))
    assert (f'id="card-{iska.id}"' in dashboard, f'id="card-{jory.id}"' in dashboard) == (True, False)
    assert ('id="counter"' in own, "undo/" in own) == (True, True)
    assert ('hx-swap-oob="morph"' in other, "undo/" in other) == (False, False)


def test_a_player_is_sent_nothing_that_is_secret_from_them(follow, table, iska, gm, bob):
    with follow(bob, table) as updates:
        shade = gm.makes(ISKA, name="Shade", campaign=table.id, npc=True, hidden=True)
        shade.do("cortex/plot-points", by=1)
        table.do("gm-notes", text="The bridge will fall")
        iska.do("private-note", text="Mine alone")
        roll(iska, 2, 3, 4, secret=True, auto=True)
        secret_roll = iska.entry["id"]
        table.do("say", text="The end")
        sent = ""
        while "The end" not in sent:
            sent += next(updates)
    secrets = ("Shade", shade.id, "bridge", "Mine alone", secret_roll, table["invite_code"])
    assert [secret for secret in secrets if secret in sent] == []


def test_a_hidden_characters_roll_sends_a_player_no_event(follow, table, gm, bob):
    shade = gm.makes(ISKA, name="Shade", campaign=table.id, npc=True, hidden=True)
    with follow(bob, table) as updates:
        roll(shade, 2, 3, 4)
        table.do("say", text="The end")
        html = next(updates)
    assert ("The end" in html, 'hx-swap-oob="morph"' in html) == (True, False)


def test_what_a_secret_move_did_in_public_is_sent_without_its_line(follow, table, iska, bob):
    with follow(bob, table) as updates:
        roll(iska, 2, 3, 4, hinder=True, secret=True, auto=True)
        html = next(updates)
    assert (f'id="card-{iska.id}"' in html, "#log" in html) == (True, False)


def test_a_tab_is_not_sent_again_what_its_click_was_answered(follow, iska, ann):
    with follow(ann, iska, tab="one") as one, follow(ann, iska, tab="two") as two:
        iska.do("cortex/plot-points", by=1)
        assert all("PP 2 → 3" in next(updates) for updates in (one, two))
        iska.click("cortex/plot-points", {"by": 1}, **{"Stepdice-Tab": "one"})
        assert next(one) is None
        assert "PP 3 → 4" in next(two)


def sign_out(person):
    Session.objects.all().delete()


def expire(person):
    Session.objects.update(expire_date=timezone.now())


@pytest.mark.parametrize("end_session", [sign_out, expire])
def test_a_page_whose_session_is_over_loses_its_stream(follow, table, iska, bob, end_session):
    with follow(bob, table) as updates:
        end_session(bob)
        iska.do("cortex/rest")
        assert list(updates) == []


def test_a_page_whose_device_is_ended_loses_its_stream_with_no_news(follow, table, iska, bob):
    with follow(bob, table) as updates:
        iska.do("cortex/rest")
        assert next(updates)
        end_device(bob.user.devices.get())
        assert list(updates) == []


def test_a_page_from_before_a_new_password_is_only_told_to_ask(follow, table, iska, bob):
    with follow(bob, table) as updates:
        bob.user.set_password("another long phrase")
        bob.user.save()
        iska.do("cortex/rest")
        assert next(updates) is None


def test_a_sheet_that_its_reader_may_no_longer_see_is_only_told_to_ask(follow, iska, gm, bob):
    with follow(bob, iska) as updates:
        iska.by(gm).do("mark", hidden=True)
        assert next(updates) is None


def test_a_page_that_names_another_tables_subject_is_only_told_to_ask(follow, table, gm, bob):
    with follow(bob, bob.makes(ISKA)) as updates:
        table.do("cortex/add-scene-asset", name="Fog", die=6)
        assert next(updates) is None


def test_a_table_page_that_names_another_table_is_only_told_to_ask(follow, table, bob):
    with follow(bob, bob.runs()) as updates:
        table.do("cortex/add-scene-asset", name="Fog", die=6)
        assert next(updates) is None


def test_table_pages_that_share_a_read_keep_their_own_roles(follow, table, gm, bob):
    with follow(gm, table) as dashboard, follow(bob, table) as players:
        gm.makes(ISKA, name="Shade", campaign=table.id, npc=True, hidden=True)
        table.do("say", text="The end")
        assert "Shade" in next(dashboard)
        sent = ""
        while "The end" not in sent:
            sent += next(players)
    assert "Shade" not in sent


def test_a_page_that_is_far_behind_or_of_no_known_kind_is_only_told_to_ask(follow, table, iska, bob):
    for _ in range(MAX_MISSED):
        iska.do("cortex/plot-points", by=1)
    with follow(bob, table, after=0) as behind, follow(bob, table, page="none", after=MAX_MISSED) as unknown:
        assert (next(behind), next(unknown)) == (None, None)


def test_a_page_that_cannot_be_rendered_leaves_the_others_theirs(follow, table, iska, gm, ann, monkeypatch):
    monkeypatch.setitem(PAGES, "sheet", Page("sheet", PAGES["sheet"].kind, lambda *arguments: 1 / 0, has_log=True))
    with follow(ann, iska) as broken, follow(gm, table) as sound:
        iska.do("cortex/plot-points", by=1)
        assert (next(broken), "PP 2 → 3" in next(sound)) == (None, True)
