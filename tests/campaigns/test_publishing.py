"""Rolls that are shown to outsiders."""

import json
import re

import pytest
from django.test import Client
from markdown_it import MarkdownIt

from sheets.games import GAMES
from tables.models import Entry
from tests.support.characters import ISKA, PICKS, roll
from tests.support.factories import SeatFactory
from tests.support.people import Handle, Person
from tests.support.skyships import WITH_A_BANK


@pytest.fixture
def table(gm, ann, bob):
    return gm.runs(ann, bob, borrowed_rules=True)


@pytest.fixture
def iska(table, ann):
    return ann.makes(ISKA, campaign=table.id, notes="Owes the ferryman")


def publish(handle, entry=None, *, status=200):
    return handle.person.post(f"/entries/{(entry or handle.entry)['id']}/publish/", status=status)


def refusal(handle, entry=None):
    return publish(handle, entry, status=409)["code"]


def read(published):
    response = Client().get(published["url"])
    assert response.status_code == 200
    return response.text


def is_open(published):
    return Client().get(published["url"]).status_code == 200


def counts(published):
    return tuple(map(int, re.findall(r'id="rolls-\w+">(\d+)', read(published))))


def test_the_page_shows_the_roll_to_anyone_and_nothing_else(table, iska):
    roll(iska, 5, 6, 2, about="climbs the mast", difficulty=7, auto=True)
    entries = Entry.objects.count()
    published = publish(iska)
    assert publish(iska) == published
    assert Entry.objects.count() == entries
    assert published["text"] == (
        "Iska climbs the mast: Pilot, Wits, Truth. 11 against 7, success, effect d8.\n"
        f"d8: 5, d10: 6, d8: 2 · Physical dice\n{published['url']}"
    )
    response = Client().get(published["url"])
    assert not response.cookies
    assert "noindex" in response["X-Robots-Tag"]
    assert '<meta property="og:title" content="Iska · 11 · Success">' in response.text
    assert "the faces were typed in" in response.text
    for private in ("Salt Road", "ferryman", "Ann", table.id, iska.id, iska.entry["id"]):
        assert private not in response.text


def test_a_preview_is_in_the_tables_language_and_a_visit_in_the_visitors(table, iska):
    table.do("edit", language="fr")
    roll(iska, 5, 6, 2, auto=True)
    url = publish(iska)["url"]
    assert '<html lang="fr"' in Client().get(url).text
    assert '<html lang="ru"' in Client().get(url, headers={"Accept-Language": "ru"}).text


def test_it_names_no_foe_challenge_or_helper_and_no_consequence(table, iska, gm, bob):
    table.do("add-foe", line="Abbot: Zealot d10")
    table.do("cortex/start-challenge", name="Whirlpool", dice="2d6", stress="afraid")
    bob.makes(ISKA, name="Tam", campaign=table.id).do("cortex/lend", trait="Maps", to=iska.id)
    called = iska.by(gm)
    called.do("cortex/call-test", challenge="Whirlpool", opposition_faces=[2, 2, 3], **{"with": ["Abbot"]})
    roll(iska, 8, 9, 7, 3, auto=True)
    assert all(name in iska.entry["text"] for name in ("Abbot", "Whirlpool", "Tam"))
    assert "a lent d6" in publish(iska)["text"]
    for published in (publish(iska), publish(called)):
        assert not re.search("Abbot|Zealot|Whirlpool|Tam", read(published) + str(published))


def test_a_throw_its_reroll_its_hero_die_and_its_keeping_are_one_page(table, iska, gm):
    table.do("cortex/set-ruleset", ruleset=WITH_A_BANK)
    iska.do("cortex/add-sfx", trait="Wits", name="Luck", benefits=["reroll"])
    iska.do("cortex/add-hero-die", die=8)
    roll(iska, 2, 3, 2)
    published = publish(iska)
    assert "5 at best" in read(published)
    iska.do("cortex/reroll", sfx="Luck", faces=[7, 8, 4])
    iska.do("cortex/roll-hero-die", hero_die=8, hero_face=5)
    iska.do("cortex/choose")
    assert publish(iska)["url"] == published["url"]
    assert "Rerolled" in publish(iska)["text"]
    assert "Total 20" in read(published)
    assert read(published).count("Before the reroll") == 1
    assert counts(published) == (0, 0)
    for entry in reversed(iska.log()[-3:]):
        iska.by(gm).undo(entry)
    assert "5 at best" in read(published)
    assert "d10 shows 8" in read(published)
    assert "no longer counts" not in read(published)


def test_a_roll_that_is_reopened_is_followed_to_its_new_total(iska):
    roll(iska, 5, 2, 6, auto_if_clear=True)
    published = publish(iska)
    iska.do("cortex/reopen")
    iska.do("cortex/choose", extra_total=1)
    assert publish(iska)["url"] == published["url"]
    assert "Total 13" in read(published)


def test_the_count_has_undone_rolls_and_other_tables_but_no_secret_ones(iska, gm):
    roll(iska, 2, 2, 2, auto=True)
    iska.by(gm).undo(iska.entry)
    assert "no longer counts" in read(publish(iska))
    roll(iska, 3, 3, 3, auto=True, secret=True)
    iska.by(gm).do("cortex/call-test", difficulty="2d6")
    roll(iska, 8, 9, 7, auto=True)
    published = publish(iska)
    assert counts(published) == (1, 0)
    iska.do("take-out")
    roll(iska, 4, 4, 4)
    iska.do("cortex/choose")
    assert counts(published) == (1, 1)


def test_the_count_keeps_the_rolls_of_deleted_campaigns(ann):
    host = Person("Cy", guest=True)
    first, second = host.runs(ann), ann.runs()
    iska = ann.makes(ISKA, campaign=first.id)
    roll(iska, 2, 2, 2, auto=True)
    first.by(ann).do("leave")
    roll(iska, 8, 9, 7, auto=True)
    published = publish(iska)
    iska.do("bring", campaign=second.id)
    for _ in range(2):
        roll(iska, 3, 3, 3, auto=True)
    assert counts(published) == (1, 2)
    assert host.browser.post("/account/delete/", {"name": "Cy"}).status_code == 302
    ann.send("delete", second.path, status=204)
    assert counts(published) == (1, 2)


def test_every_kind_of_roll_has_a_page(table, gm, ann):
    crewmate, porter = (ann.makes(GAMES[key].examples()[0], campaign=table.id) for key in ("frequencies", "supplies"))
    helper = ann.makes(GAMES["frequencies"].examples()[1], name="Zed", campaign=table.id)
    grown = ann.makes(ISKA, growth=[8, 8], campaign=table.id)
    table.do("add-foe", line="Abbot: Zealot d10")
    for handle, name, data in (
        (crewmate, "frequencies/roll", {"frequency": "careful", "helpers": [helper.id]}),
        (porter, "supplies/use", {"item": "torches"}),
        (grown, "cortex/advance", {"set": "abilities", "name": "Will"}),
        (table, "supplies/end-day", {}),
        (porter, "roll", {"dice": "4d6kh3"}),
        (table, "roll", {"dice": "d20+3"}),
        (table, "roll-foe", {"foe": "Abbot"}),
        (table, "cortex/call-test", {"characters": [grown.id], "difficulty": "2d8"}),
        (table.by(ann), "cortex/roll-pool", {"dice": "2d8"}),
    ):
        handle.do(name, **data)
        page = read(publish(handle))
        assert 'class="face' in page, name
        assert "The server threw" in page
        assert not re.search(f"Zed|{handle.id}|{handle.person.user.id}", page), name


def test_the_partys_roll_closes_when_anyone_in_it_is_hidden(table, gm):
    porter = gm.makes(GAMES["supplies"].examples()[0], campaign=table.id)
    table.do("supplies/end-day")
    published = publish(table)
    assert porter["name"] in read(published)
    porter.do("mark", hidden=True)
    assert not is_open(published)


def test_only_its_player_or_a_gm_publishes_or_withdraws(iska, gm, bob, stranger):
    rolled = iska.by(gm)
    roll(rolled, 5, 6, 2, auto=True)
    published = publish(iska, rolled.entry)
    withdrawing = f"/entries/{rolled.entry['id']}/unpublish/"
    for person, status in ((bob, 403), (stranger, 404)):
        publish(iska.by(person), rolled.entry, status=status)
        person.post(withdrawing, status=status)
    gm.post(withdrawing, status=204)
    assert publish(rolled)["url"] != published["url"]
    assert not is_open(published)
    rolled.undo()


def test_what_is_secret_or_no_roll_is_refused(iska):
    iska.do("cortex/plot-points", by=1)
    assert refusal(iska) == "not_a_roll"
    roll(iska, 5, 6, 2, secret=True)
    assert refusal(iska) == "secret"
    iska.do("cortex/choose")
    assert refusal(iska) == "secret"


def test_a_page_closes_with_the_switch_its_character_or_its_campaign(table, gm):
    leaver = Person("Cy", guest=True)
    SeatFactory(table_id=table.id, user=leaver.user)
    npc, other = (each.makes(ISKA, campaign=table.id) for each in (gm, leaver))
    for each in (npc, other):
        roll(each, 5, 6, 2, auto=True)
    entry, published, last = npc.entry, publish(npc), publish(other)
    for handle, name, data, code in (
        (table, "edit", {"switches": {"public_rolls": False}}, "public_rolls_off"),
        (npc, "mark", {"hidden": True}, "secret"),
        (npc, "archive", {}, "archived"),
    ):
        handle.do(name, **data)
        assert (is_open(published), refusal(npc, entry)) == (False, code)
        handle.undo()
        assert is_open(published)
    in_own_name = table.by(leaver)
    in_own_name.do("roll", dice="d20")
    named = publish(in_own_name)
    assert leaver.browser.post("/account/delete/", {"name": "Cy"}).status_code == 302
    assert [is_open(each) for each in (last, named, published)] == [False, False, True]
    gm.send("delete", table.path, status=204)
    assert not is_open(published)


def test_an_imported_roll_has_no_page(table, iska, gm):
    roll(iska, 5, 6, 2, auto=True)
    code = publish(iska)["url"].split("/")[-2]
    file = gm.api.get(f"/api/v1{table.path}export/").getvalue()
    assert code.encode() not in file
    imported = gm.api.post("/api/v1/imports/", file, content_type="application/json").json()
    copy = Handle(gm, "campaigns", imported["campaigns"][0]["id"])
    assert refusal(copy, next(each for each in copy.log() if each["action"] == "cortex/roll")) == "not_on_record"
    assert "copy-roll" not in copy.page()


def test_a_file_is_of_the_first_version_unless_the_switch_is_off(table, gm):
    for on, version in ((False, 2), (True, 1)):
        table.do("edit", switches={"public_rolls": on})
        assert json.loads(gm.api.get(f"/api/v1{table.path}export/").getvalue())["version"] == version


def test_what_people_wrote_stays_text(table, ann):
    iska = ann.makes(ISKA, name="1. [/b]*Iska*", campaign=table.id)
    about = "calls @everyone <@1> u/tam [url=x]`a`[/url] [b](https://c.example) <i>\u202e"
    roll(iska, 5, 6, 2, auto=True, about=about)
    published = publish(iska)
    url = published.pop("url")
    for text in published.values():
        assert not re.search("@|u/tam|://|\u202e", text.replace(url, ""))
    assert re.findall(r"\[.*?\]", published["bbcode"]) == ["[b]", "[/b]", f"[url={url}]", "[/url]"]
    html = MarkdownIt().render(published["markdown"])
    assert re.findall(r"<(\w+)", html) == ["p", "strong", "br", "a"]
    assert "<strong>1. [/b]*Iska*</strong>" in html


def test_the_log_offers_copying_to_those_who_may(table, iska, bob):
    iska.do("cortex/roll", **PICKS, auto=True)

    def buttons(handle):
        return re.findall(r"<button[^>]*copy-roll[^>]*>", handle.page())

    assert ["hidden" in each for handle in (table, table.by(bob)) for each in buttons(handle)] == [False, True]
    assert len(buttons(iska)) == 2
    table.do("edit", switches={"public_rolls": False})
    assert buttons(table) == buttons(iska) == []
