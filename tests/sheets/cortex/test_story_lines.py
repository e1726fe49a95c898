"""A roll's line says what was rolled, why, and against what."""

import re

import pytest

from integrations.webhooks.discord import MARKUP
from tables.models import Entry
from tests.support.characters import ISKA, rated, roll
from tests.support.files import download


@pytest.fixture
def table(gm, ann):
    return gm.runs(ann)


@pytest.fixture
def iska(ann, table):
    return ann.makes(ISKA, campaign=table.id, stress=rated(fear=6))


def test_a_line_names_the_reason_the_traits_and_the_moves(iska):
    roll(iska, 5, 8, 2, 2, 3, difficulty=9, about="climbs the bell rope", all_out=True, auto=True)
    assert iska.entry["text"].startswith(
        "Iska climbs the bell rope: Pilot, Wits (all out), Truth. 13 against 9, success, effect d10."
    )
    more = {"hinder": True, "push": "fear", "extra_dice": [6, 6], "specialty": "Maps", "specialty_as_effect": True}
    roll(iska, 2, 2, 2, 2, 2, 2, 2, 2, assets=["Compass"], sfx=[{"name": "Daring"}], auto=True, **more)
    traits = "Pilot (Hinder), Wits, Truth, Compass, Fear (pushed), an extra 2d6, Maps (trusted), Daring"
    assert iska.entry["text"].startswith(f"Iska rolls {traits}. Total 4, effect d6.")


def test_a_reason_that_is_a_sentence_of_its_own_is_quoted(iska):
    roll(iska, 5, 8, 2, about="Up the <rope>", auto=True)
    assert iska.entry["text"].startswith("Iska, “Up the <rope>”: Pilot")
    assert "Up the &lt;rope&gt;" in iska.page()


def test_a_tests_reason_reaches_its_roll_and_its_keeping(iska, gm):
    iska.by(gm).do("cortex/call-test", difficulty=7, about="the bell rope")
    assert "“the bell rope” — A test: " in iska.page()
    assert roll(iska, 5, 8, 2)["about"] == iska.do("cortex/choose")["about"] == "the bell rope"
    assert iska.entry["text"].startswith("Iska, “the bell rope”: Pilot, Wits, Truth. 13 against 7")


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("cortex/roll-pool", {"dice": "2d8"}),
        ("cortex/call-recovery", {"name": "fear"}),
        ("cortex/start-contest", {"name": "Abbot", "dice": "2d8", "stress": "fear"}),
        ("cortex/advance", {"set": "assets", "name": "Compass"}),
        ("supplies/use", {"item": "oil"}),
        ("supplies/end-fight", {}),
        ("supplies/end-day", {}),
    ],
)
def test_every_roll_takes_a_reason(gm, table, action, data):
    sheet = gm.makes(ISKA, campaign=table.id, stress=rated(fear=6), growth=[8], supplies=[{"item": "oil", "die": 6}])
    assert sheet.refused(action, about="x" * 201, **data) == "invalid"
    sheet.do(action, about="By the\nwell", **data)
    assert sheet.entry["text"].startswith("“By the well” — ")


def test_the_oppositions_dice_are_told_apart_everywhere(iska, gm, table):
    by_gm = iska.by(gm)
    roll(by_gm, 5, 8, 2, difficulty="2d6", opposition_faces=[3, 4], auto=True)
    assert re.findall(r"the opposition&#x27;s d6 shows (\d)", iska.page()) == ["3", "4"]
    for form in ("markdown", "csv"):
        assert "d8: 5, d10: 8, d8: 2; opposition: d6: 3, d6: 4" in download(gm, f"{table.path}export/{form}/").text
    assert "`d8` **2**; opposition: `d6` **3** · `d6` **4**" in MARKUP.lines_of(Entry.objects.get(id=by_gm.entry["id"]))


def test_a_roll_and_its_keeping_are_one_item_which_loses_nothing(iska, table, gm):
    roll(iska, 4, 8, 2, hinder=True)
    thrown = iska.entry["id"]
    iska.do("cortex/choose")
    page = gm.browser.get(f"{table.path}log/?kind=rolls").text
    kept = page[: page.index(f'id="entry-{thrown}"')]
    assert all(each in kept for each in (f'data-continues="entry-{thrown}"', "PP 2 → 3", "Physical dice", "Total 12"))
    [item] = [each for each in download(gm, f"{table.path}export/markdown/").text.splitlines() if "Pilot" in each]
    assert item.endswith("Total 12, effect d8. PP 2 → 3. (d4: 4, d10: 8, d8: 2; Physical dice)")
    iska.undo()
    assert "data-continues" not in table.page()


def test_a_message_is_long_markdown_and_can_be_written_from_a_sheet(iska, table, ann):
    assert f'hx-post="/do{table.path}say/"' in iska.page()
    assert "say/" not in ann.makes(ISKA).page()
    assert [table.by(ann).refused("say", text=text) for text in ("x" * 10_001, " \u200b\n")] == ["invalid"] * 2
    assert table.by(ann).do("say", text="I **run**.\r\n<b>" + "x" * 9_980)["text"].startswith("I **run**.\n<b>")
    assert "I <strong>run</strong>.<br />\n&lt;b&gt;xx" in iska.page()
