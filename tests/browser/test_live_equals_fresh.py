"""Seeded random play. After each move every open page equals a fresh load, and its controls obey their markup."""

import difflib
import json
import os
import re
import time
from pathlib import Path
from random import Random

import pytest

from sheets.cortex.presets import PRESETS
from tests.actions.world import LEVELS
from tests.support.characters import ISKA, PICKS, rated
from tests.support.factories import SeatFactory
from tests.support.people import Handle
from tests.support.refusals import accepted
from tests.support.requests import WATCH_REQUESTS, settle
from tests.support.scenes import CRYPT
from tests.support.skyships import ISA, PRIME, SKYSHIPS, skyships_campaign

MOVES = 50
SEEDS = range(int(os.environ.get("STEPDICE_TEST_SEEDS", "1")))
IN_THE_PAGE = Path(__file__).with_name("live_equals_fresh.js")
# These end the game, or lead to another page.
NEVER = ("archive", "take-out", "leave", "duplicate", "bring", "hand-over", "renew-invitation", "end-session")
TEXTS = {
    "name": ["Rope", "Fog", "Troll", "Mule"],
    "text": ["Hello", "A scar"],
    "complication": ["Fog", "Rope"],
    "detail": ["Grey hair"],
    "dice": ["2d8", "d6 d10 d4"],
    "difficulty": ["7", "2d6"],
    "faces": ["", "", "", "1", "4"],
    "amount": ["3", "12.50"],
    "line": ["Thugs 3d6", "Abbot: Zealot d10, Frail d4"],
    "foes.0.line": ["Rat d4"],
}


def cortex(name):
    return ISKA | {"name": name, "stress": rated(fear=8), "growth": [8]}


def crewmate(name):
    tuned = [{"name": key, "level": level, "scrambled": level < 3} for key, level in LEVELS.items()]
    return {"name": name, "system": "frequencies", "frequencies": tuned, "details": ["Hums"]}


def porter(name):
    supplies = [{"item": item, "die": die} for item, die in (("arrows", 6), ("rations", 4), ("rations", 8), ("oil", 4))]
    return {"name": name, "system": "supplies", "coins": "90.00", "supplies": supplies}


def for_cortex(table, one, other):
    return [
        (table, "cortex/start-challenge", {"name": "Storm", "dice": "3d6"}),
        (one, "cortex/call-test", {"challenge": "Storm"}),
        (one, "cortex/roll", PICKS | {"secret": True, "auto": True}),
        (one, "cortex/roll", PICKS | {"secret": True, "hinder": True, "push": "fear"}),
        (one, "cortex/start-contest", {"rival": other.id, "stress": "fear"}),
        (table, "cortex/rest", {}),
    ]


def sailor(name):
    return ISA | {"name": name}


def for_a_ruleset(table, one, other):
    picks = {"traits": [*PRIME, "Spark"], "moves": ["winds:challenge"], "resources": ["Dockers"]}
    fewer = {"sets": [each for each in SKYSHIPS["sets"] if each["key"] != "favours"], "effect": "none"}
    return [
        (one, "cortex/roll", picks),
        (one, "cortex/roll", picks | {"secret": True, "auto": True}),
        (one, "cortex/save-pool", picks | {"name": "Squall"}),
        *((table, "cortex/set-ruleset", {"ruleset": ruleset}) for ruleset in (SKYSHIPS, SKYSHIPS, fewer, "hack")),
    ]


def adventurer(name):
    held = {"complications": rated(Fog=8, Winded=4), "hero_dice": [8], "plot_points": 4}
    return ISKA | held | {"name": name, "xp": 12, "milestones": [{"name": "The debt"}]}


def for_any_option(table, one, other):
    by_gm = one.by(table.person)
    return [
        (one, "cortex/roll", PICKS | {"faces": [1, 4, 1], "auto": True}),
        (one, "cortex/roll", PICKS | {"secret": True}),
        (one, "cortex/lend", {"trait": "Wits", "to": other.id}),
        (by_gm, "cortex/buy-hitches", {"complication": "Fog"}),
        (by_gm, "cortex/call-test", {"difficulty": "2d6", "timed_test": "The vault", "complication": "Rope"}),
        (table, "cortex/start-challenge", {"name": "Flood", "dice": "2d8", "crisis": True}),
        (table, "cortex/add-scene-complication", {"name": "Smoke"}),
    ]


def for_doom(table, one, other):
    return [
        *for_any_option(table, one, other),
        (one, "cortex/roll", PICKS | {"difficulty": "doom", "with": ["Fog"]}),
        (one, "cortex/take-stress", {"name": "Wits", "die": 12}),
        (one, "cortex/tick-milestone", {"milestone": "The debt", "xp": 3}),
        (one.by(table.person), "cortex/buy-hitches", {"doom": True}),
        (table, "cortex/pass-turn", {"to": one.id}),
        (table, "cortex/spend-doom", {"on": "roll", "die": 6, "characters": [one.id]}),
    ]


def for_the_bank(table, one, other):
    return [
        *for_any_option(table, one, other),
        (one, "cortex/record-session", {"title": "The bell"}),
        (one, "cortex/recall-session", {"session": "1"}),
        (one, "cortex/buy-advance", {"price": "sfx", "trait": "Wits", "name": "Second wind"}),
        (table, "cortex/spend-bank", {"on": "asset", "name": "Mule"}),
    ]


def for_frequencies(table, one, other):
    return [
        (one, "frequencies/roll", {"frequency": "reckless", "secret": True}),
        (one, "frequencies/roll", {"frequency": "reckless", "helpers": [other.id]}),
        (one, "frequencies/scramble", {"frequency": "reckless"}),
        (one, "frequencies/slip", {}),
        (one, "frequencies/offer-help", {"to": other.id, "how": "holds the lamp"}),
        (table, "frequencies/call-roll", {"characters": [one.id], "about": "docks", "advantage": True}),
        (table, "frequencies/edit-crew-page", {"ship": f"The {one['name']}"}),
        (one, "frequencies/return", {"levels": LEVELS | {"reckless": 2, "careful": 3}, "detail": "Grey hair"}),
    ]


def for_supplies(table, one, other):
    return [
        (one, "supplies/use", {"item": "arrows"}),
        (one, "supplies/use", {"item": "rations", "faces": [1]}),
        (table, "supplies/add-item", {"name": "Chalk", "price": "1"}),
        (table, "supplies/edit-item", {"item": "oil", "price": "40"}),
        (table, "supplies/end-day", {}),
        (one, "supplies/add-gear", {"name": "Rope"}),
        (one, "supplies/add-counter", {"name": "Luck", "maximum": 2}),
        (one, "supplies/set-capacity", {"capacity": 3}),
        (one, "supplies/give", {"to": other.id, "coins": "20"}),
        (one, "supplies/give", {"to": "Party purse", "item": "arrows"}),
        (one, "supplies/split", {"coins": "15.01"}),
    ]


def for_any_game(table, one, other):
    by_gm = one.by(table.person)
    return [
        (one, "edit", {"name": f"{one['name']} II", "notes": "Owes Tam"}),
        (one, "private-note", {"text": "Mine"}),
        (by_gm, "mark", {"hidden": True}),
        (by_gm, "mark", {"hidden": False}),
        (table, "end-session", {"recap": "It rang."}),
        (table, "prepare-scene", CRYPT),
    ]


GAMES = {
    "cortex": (cortex, for_cortex),
    "skyships": (sailor, for_a_ruleset),
    "doom": (adventurer, for_doom),
    "bank": (adventurer, for_the_bank),
    "frequencies": (crewmate, for_frequencies),
    "supplies": (porter, for_supplies),
}
# What these tables change in the hack's ruleset.
OPTIONS = {
    "doom": {"stress_on": "abilities", "opposition": "doom", "order": "action", "advancement": "milestones"},
    "bank": {"stress": [], "trauma": False, "push": "off", "advancement": "sessions"},
}
# Those tables play fewer moves, and mostly with the controls that the hack lacks.
OPTIONS_MOVES = 20
OF_AN_OPTION = re.compile("complicat|hitches|doom|bank|turn|crisis|timed|hero|help|lend|milestone|xp|recall|advance")


def campaign(game, gm, *players):
    if game == "skyships":
        return skyships_campaign(gm, *players)
    if game not in OPTIONS:
        return gm.runs(*players, game=game)
    # Founded with it, or Undo would soon take the table back to the hack.
    ruleset = PRESETS["hack"].ruleset() | {"key": "", "complications": True, "hero_dice": True} | OPTIONS[game]
    founded = gm.post("/campaigns/", {"name": "The Salt Road", "game": "cortex", "ruleset": ruleset}, status=201)
    table = Handle(gm, "campaigns", founded["id"])
    for player in players:
        SeatFactory(table_id=table.id, user=player.user)
    table.do("cortex/start-timed-test", name="The vault", steps=4, beats=6)
    return table


def click_something(page, random, *, for_options):
    """Presses a control of a random kind, and then one in the dialog that it may have fetched."""
    names = sorted(set(page.evaluate("moves().map((move) => move.name)")))
    names = [name for name in names if name.strip("/") not in NEVER]
    # Undo and rolls are what tables do most.
    names += [name for name in names if name.endswith(("undo/", "/roll/", "/choose/"))] * 3
    if for_options:
        names += [name for name in names if OF_AN_OPTION.search(name)] * 8
    made = []
    while names and len(made) < 2:
        made.append(random.choice(names))
        page.evaluate("makeMove", {"name": made[-1], "rolls": [random.random() for _ in range(200)], "texts": TEXTS})
        settle(page)
        names = page.evaluate("moves().filter((move) => move.control.closest('dialog[open]')).map((move) => move.name)")
    page.evaluate("document.querySelector('dialog[open]')?.close()")
    return made


def check(page, played):
    deadline = time.monotonic() + 15
    while True:
        settle(page)
        live, fresh = json.loads(page.evaluate("liveAndFresh()"))
        if live == fresh:
            break
        differences = "\n".join(difflib.unified_diff(live, fresh, "live", "fresh", lineterm="", n=2))
        assert time.monotonic() < deadline, f"{page.name}, after {played[-6:]}:\n{differences[:4000]}"
    assert page.evaluate("controlsThatDisobey()") == [], f"{page.name}, after {played[-6:]}"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_every_open_page_equals_a_fresh_load(visit, gm, ann, bob, game, seed):
    document, for_the_game = GAMES[game]
    table = campaign(game, gm, ann, bob)
    random = Random(f"{game} {seed}")
    mira, tor = (who.makes(document(name), campaign=table.id) for who, name in ((ann, "Mira"), (bob, "Tor")))
    gm.makes(document("Shade"), campaign=table.id, npc=True, hidden=True)
    table.do("prepare-scene", **CRYPT)
    table.do("start-session")
    if game == "doom":
        table.do("cortex/pass-turn", to=mira.id)
    screens = {
        "the dashboard": (table.path, gm),
        "Ann's sheet": (mira.path, ann),
        "Ann's editor": (f"{mira.path}edit/", ann),
        "Bob's sheet": (tor.path, bob),
        "Bob's table": (table.path, bob),
    }
    pages = []
    for name, (path, person) in screens.items():
        pages.append(page := visit(path, person, size="desktop"))
        page.name = name
        page.evaluate(WATCH_REQUESTS)
        page.evaluate(IN_THE_PAGE.read_text())

    played, first = [], len(table.log())
    moves = OPTIONS_MOVES if game in OPTIONS else MOVES
    for _ in range(moves):
        if random.random() < 0.35:
            # Secret moves, and those that take several steps to reach, come from a program.
            pair = random.sample([mira, tor], 2)
            subject, action, data = random.choice(for_the_game(table, *pair) * 2 + for_any_game(table, *pair))
            answer = subject.person.api.post(f"/api/v1{subject.path}{action}/", data, content_type="application/json")
            played.append(f"{subject.person.user.name} {action} {data}: {accepted(answer)}")
        else:
            page = random.choice([*pages, *pages[:2], pages[3]])
            played.append(f"{page.name} {click_something(page, random, for_options=game in OPTIONS)}")
        for page in pages:
            check(page, played)
    assert len(table.log()) - first >= moves / 3, played
    assert [page.loads for page in pages] == [1] * len(pages)
