import html
import re

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from dice.services import cortex
from sheets.cortex.presets import PRESETS
from sheets.models import Character
from tests.dice.cortex.homebrews import SEEDS, Luck, any_ruleset
from tests.support.characters import ISKA

HOMEBREW = {
    "name": "Salt & <Sail>",
    "sets": [
        {"key": "knacks", "title": "Knacks <b>", "prime": True, "moves": ["hinder", "split"]},
        {"key": "stores", "title": "Ship's stores", "use": "resource"},
    ],
    "stress": ["Seasick"],
    "push": "paid",
}


def numbers(page):
    return set(re.findall(r'<section id="(\w+)">', page))


def words(page):
    return " ".join(html.unescape(strip_tags(page[page.index("<article") : page.index('id="credits"')])).split())


def assert_whole(page):
    assert not re.search(r"\.[A-Z1]", words(page)), "two sentences run together"
    assert set(re.findall(r"\b[CP]\d+\b", words(page))) <= set(re.findall(r' id="([A-Z]\d+)"', page))


def rules_link(page):
    link = re.search(r'<a href="([^"]*)"\s*>Rules</a>', page)[1]
    assert f'data-rules="{link}"' in page
    return link


def rules_of(handle):
    response = handle.person.browser.get(rules_link(handle.page()))
    assert response.status_code == 200
    return response.text


@pytest.fixture
def table(gm, ann):
    return gm.runs(ann)


def test_a_tables_pages_link_to_its_rules_and_other_pages_to_all(table, ann, client):
    iska = ann.makes(ISKA, campaign=table.id)
    pages = [table.page(), table.page("settings/"), table.page("journal/"), iska.page(), iska.page("history/")]
    assert set(map(rules_link, pages)) == {f"/rules/?table={table.id}"}
    iska.do("share")
    shared = reverse("shared-sheet", args=[Character.objects.get(id=iska.id).share_code])
    for path in ("/", f"/join/{table['invite_code']}/", shared):
        assert rules_link(client.get(path).text) == "/rules/"


def test_only_members_read_a_tables_rules(table, stranger, client):
    assert stranger.browser.get(f"/rules/?table={table.id}").status_code == 404
    assert client.get(f"/rules/?table={table.id}").status_code == 302
    for query in ("table=%00", "table=nothing", "ruleset=nothing"):
        assert stranger.browser.get(f"/rules/?{query}").status_code == 404


def test_the_plain_hack_has_its_own_rules_and_helping(table):
    own = {f"C{number}" for number in range(1, 31)}
    assert {number for number in numbers(rules_of(table)) if number[0] != "U"} == own | {"P18"}


def test_the_plain_hack_gains_a_rule_when_a_sheet_in_sight_needs_it(table, gm, ann):
    villain, iska = gm.makes(ISKA, campaign=table.id), ann.makes(ISKA, campaign=table.id)
    villain.do("mark", hidden=True)
    villain.do("cortex/shut-down", trait="Wits")
    assert "P8" not in numbers(rules_of(iska))
    iska.do("cortex/shut-down", trait="Wits")
    assert {number for number in numbers(rules_of(iska)) if number[0] == "P"} == {"P8", "P18"}


def test_another_games_table_has_no_cortex(gm):
    assert {number[0] for number in numbers(rules_of(gm.runs(game="frequencies")))} == {"F", "U"}


def test_a_homebrew_opens_with_its_own_titles_and_has_only_what_it_uses(table, ann):
    table.do("cortex/set-ruleset", ruleset=HOMEBREW)
    page = rules_of(table.by(ann))
    assert "<Sail>" not in page and "Knacks <b>" not in page
    assert words(page).startswith("Salt & <Sail>")
    for said in (
        "Knacks <b> Prime: one in every pool. Moves: Hinder, Split.",
        "Ship's stores Dice to commit and spend (P6).",
        "Stress Seasick. Past d12 it takes you out (C21). You can push it for 1 PP (C8).",
    ):
        assert said in words(page)
    assert {"P1", "P5", "P6", "P10", "C6", "C8"} <= numbers(page)
    assert not {"C1", "C7", "C9", "C10", "C11", "C29", "C30", "P9", "P16", "P21"} & numbers(page)
    assert 'id="C1"' in page and 'id="C30"' in page


def test_a_lone_character_has_its_own_rules(ann):
    loner = ann.makes({"name": "Tam", "system": "cortex", "ruleset": HOMEBREW})
    assert "Ship's stores" in words(rules_of(loner))


def test_with_the_borrowed_rules_off_only_that_is_said_of_them(gm):
    page = rules_of(gm.runs(borrowed_rules=False))
    assert numbers(page) & {f"C{number}" for number in range(24, 31)} == {"C24"}
    assert "P18" not in numbers(page)
    assert "has switched the borrowed rules off" in words(page)


@pytest.mark.parametrize("key", [key for key in PRESETS if key != "hack"])
def test_a_preset_speaks_of_nothing_that_it_lacks(client, key):
    ruleset, page = cortex.Ruleset.from_json(PRESETS[key].ruleset()), client.get(f"/rules/?ruleset={key}").text
    # P16 says what is not there, and any SFX may have any cost.
    text = words(re.sub(r'(?s)<section id="P(7|16)">.*?</section>', "", page)).lower()
    has = {
        "effect": ruleset.has_effect,
        "growth": ruleset.has_growth,
        "trauma": ruleset.trauma,
        "stress": bool(ruleset.stress or ruleset.stress_on),
        "complication": ruleset.complications,
        "doom": ruleset.has_doom,
        "reaction": ruleset.has_actions,
        "hero die": ruleset.hero_dice,
        "bank": ruleset.has_bank,
        "milestone": ruleset.advancement == "milestones",
        "recall": ruleset.advancement == "sessions",
        "commit": any(each.use == "resource" for each in ruleset.sets),
        "heroic pick": False,
        "motive": False,
    }
    assert {word: word in text for word in has} == has
    assert all(each.title.lower() in text for each in ruleset.sets)
    assert_whole(page)


def test_a_table_reads_its_own_price_list(table):
    prices = [{"buys": "other", "name": "A <lair>", "cost": 7}, {"buys": "step_up", "set": "knacks", "cost": 12}]
    table.do("cortex/set-ruleset", ruleset=HOMEBREW | {"advancement": "milestones", "prices": prices})
    rows = re.findall(r'<th scope="row">([^<]*)</th><td>(\d+ XP)</td>', rules_of(table))
    assert rows == [("A &lt;lair&gt;", "7 XP"), ("Knacks &lt;b&gt;: step a trait up", "12 XP")]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rules_of_any_ruleset_refer_only_to_each_other(gm, seed):
    luck, table = Luck(seed), gm.runs(borrowed_rules=seed % 3 != 2)
    for _ in range(8):
        table.do("cortex/set-ruleset", ruleset=any_ruleset(luck).to_json())
        assert_whole(gm.browser.get(f"/rules/?table={table.id}").text)
