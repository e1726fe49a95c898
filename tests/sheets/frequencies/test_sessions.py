import json

import pytest
from django.utils import translation

from sheets.games import GAMES
from tables.models import Entry

GAME = GAMES["frequencies"]


def summary(table):
    entries = list(Entry.objects.filter(table=table.id).order_by("sequence"))
    facts = json.loads(json.dumps([section.gather(entries) for section in GAME.summary]))
    return {section.key: list(map(section.words, lines)) for section, lines in zip(GAME.summary, facts, strict=True)}


def test_a_quiet_evening_has_nothing_to_tell(ship, ode):
    assert not any(summary(ship).values())


def test_harm_is_one_line_for_each_character(ship, ode, ivy, silent, gm, terms):
    for name in ("careful", "reckless"):
        ode.do("frequencies/scramble", frequency=name)
    ode.do("frequencies/recover", frequency="careful")
    ode.do("frequencies/scramble", frequency="careful")
    silent.do("frequencies/recover", frequency="stealthy")
    silent.do("frequencies/scramble")
    silent.do("frequencies/slip")
    silent.do("frequencies/return", **terms)
    assert "returns" not in summary(ship)["frequencies/harm"][1]
    silent.by(gm).do("frequencies/approve-return")
    assert summary(ship)["frequencies/harm"] == [
        "Ode has Careful ×2, Reckless scrambled.",
        "Una has Stealthy scrambled, goes Off Signal, slips out of the universe, returns, changed.",
    ]


def test_complications_and_the_best_and_worst_rolls_are_told(ship, ode, gm):
    for frequency, faces in (("reckless", [1] * 4), ("careful", [6, 6, 1]), ("empathic", [5, 5]), ("stealthy", [1, 1])):
        ode.do("frequencies/roll", frequency=frequency, faces=faces)
    for text in ("Smok", "Smoke"):
        ode.by(gm).do("frequencies/note-complication", text=text)
    told = summary(ship)
    assert told["frequencies/complications"] == ["Ode meets a complication: Smoke"]
    assert told["frequencies/rolls"] == [
        "Best: Ode, Empathic: an excellent success.",
        "Worst: Ode, Reckless: a miss, and the story takes another turn.",
    ]


@pytest.mark.parametrize(("language", "face"), [("en", 1), ("ru", 5), ("fr", 6)])
def test_the_example_session_plays_whatever_the_dice_show(gm, ship, monkeypatch, language, face):
    monkeypatch.setattr("dice.roller.secrets.randbelow", lambda sides: face - 1)
    with translation.override(language):
        examples, session, scenes = GAME.examples(), GAME.example_session(), GAME.example_scenes()
    sheets = [gm.makes(each, campaign=ship.id) for each in examples]
    for sheet in sheets[1:]:
        sheet.do("mark", offered=True)
    before = [sheet["frequencies"] for sheet in sheets]
    for number, name, data in session:
        (ship if number is None else sheets[number]).do(name, **data)
    assert [sheet["frequencies"] for sheet in sheets] == before
    assert "data-waiting" not in ship.page() and all(summary(ship).values())
    assert [{*scene} for scene in scenes] == [{"name", "description", "gm_notes", "foes"}] * 2
