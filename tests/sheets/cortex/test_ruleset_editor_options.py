"""The ruleset editor's optional rules, and its price list."""

import pytest

from tests.sheets.cortex.test_ruleset_editor import Editor

SETS = [{"key": "skills", "title": "Skills", "prime": True}, {"key": "gear", "title": "Gear"}]
STANDARD = {"step_up:skills": 15, "step_up:gear": 10, "add_trait:gear": 10, "sfx": 10}


@pytest.fixture
def editor(table):
    table.do("cortex/set-ruleset", ruleset={"sets": SETS, "advancement": "milestones"})
    return Editor(table)


def saved(editor, table):
    assert (editor.errors(), editor.save().status_code) == ({}, 200)
    editor.show()
    return {each["id"]: each["cost"] for each in table["prices"]}


def change(editor, place, **fields):
    editor.draft["own_prices"] = True
    editor.draft["prices"][place] |= fields


def test_each_option_is_saved_and_the_sheet_beside_them_follows(editor, table):
    editor.add("new", "Bonds")
    editor.draft |= dict.fromkeys(("complications", "doom", "actions", "hero_dice", "trauma"), True)
    editor.draft |= {"stress_on": "new", "advancement": "sessions"}
    sheet = editor.show().split('id="ruleset-sheet"')[1]
    assert all(f"<h3>{title}</h3>" in sheet for title in ("Complications", "Hero dice", "Sessions"))
    editor.save()
    wanted = {"complications": True, "opposition": "doom", "order": "action", "hero_dice": True, "trauma": True}
    assert table["ruleset"].items() >= (wanted | {"stress_on": "set-new", "advancement": "sessions"}).items()
    assert "data-saved" in Editor(table).answer.text


def test_the_standard_list_follows_the_sets_and_is_not_stored(editor, table):
    editor.add("new", "Bonds")
    assert saved(editor, table) == STANDARD | {"step_up:set-new": 10, "add_trait:set-new": 10}
    assert "prices" not in table["ruleset"]


def test_the_gms_own_list_is_stored_only_while_it_differs(editor, table):
    change(editor, 0, milestones="20")
    editor.draft["prices"] += [{"row": "a", "buys": "other", "name": "A ship", "milestones": "50"}]
    editor.draft["prices"] += [{"row": "left", "buys": "other", "milestones": "5"}]
    assert saved(editor, table) == STANDARD | {"step_up:skills": 20, "other:A ship": 50}
    editor = Editor(table)
    assert "data-saved" in editor.answer.text
    change(editor, 0, milestones="15")
    editor.draft["prices"].pop()
    assert (saved(editor, table), "prices" in table["ruleset"], editor.draft["own_prices"]) == (STANDARD, False, False)


def test_own_prices_outlast_a_dropped_set_and_another_way_of_advancing(editor, table):
    change(editor, 0, milestones="22")
    editor.remove("Gear")
    editor.draft["advancement"] = "sessions"
    assert saved(editor, table) == {"step_up:skills": 4, "sfx": 2}
    editor.draft["advancement"] = "growth"
    assert (saved(editor, table), "prices" in table["ruleset"]) == ({}, False)
    editor.draft["advancement"] = "milestones"
    assert saved(editor, table) == {"step_up:skills": 22, "sfx": 10}
    editor.draft["own_prices"] = False
    assert saved(editor, table) == {"step_up:skills": 15, "sfx": 10}


@pytest.mark.parametrize("cost", ["", "0", "-1", "1.5", "²", "1000"])
def test_a_bad_price_is_told_at_its_field(editor, cost):
    editor.remove("Skills")
    change(editor, 2, milestones=cost)
    assert editor.errors() == {"price2-cost": "A price runs from 1 to 999."}


def test_a_line_is_listed_once(editor):
    change(editor, 2, buys="other", set="", name="A ship")
    change(editor, 3, buys="other", name="a  ship")
    assert editor.errors() == {"price3": "The price list has this line twice."}
