"""Seeded runs of random play through the write path."""

import json
import random
import re

import pytest
from django.apps import apps
from django.utils import translation

from core import refusals
from dice.services import Refusal, cortex
from sheets.cortex.models import CortexSheet
from sheets.cortex.presets import PRESETS
from sheets.models import Character
from tables import log
from tables.models import Entry, Table
from tables.registry import ACTIONS
from tables.rows import Row
from tables.write import perform
from tests.dice.cortex.homebrews import SEEDS, Luck, any_ruleset, any_sheet, with_any_options
from tests.sheets.cortex.any_moves import Moves, character_of, document_of
from tests.support.characters import PICKS
from tests.support.files import bring, comparable, exported
from tests.support.people import Handle

ROWS = [model for model in apps.get_app_config("cortex").get_models() if issubclass(model, Row)]
HIDDEN = "The Margrave"
LANGUAGES = ("en", "ru", "fr")


def moves(chance, table, one, other):
    stress = chance.choice(["fear", "anger", "Curse"])
    by, die = chance.choice([1, -1]), chance.choice([4, 6, 8, 10, 12])
    flags = {name: chance.random() < 0.25 for name in ("hinder", "all_out", "auto", "auto_if_clear", "secret")}
    on_the_sheet = [
        ("roll", PICKS | flags),
        ("roll", PICKS | flags | {"push": stress}),
        ("roll", PICKS | flags | {"difficulty": "2d4", "specialty": "Maps", "specialty_as_effect": True}),
        ("choose", {}),
        ("reopen", {}),
        ("choose", {"opportunities": [{"asset": "Compass"}]}),
        ("call-test", {"difficulty": "2d8", "stress": stress}),
        ("call-test", {"challenge": "Storm"}),
        ("give-in", {}),
        ("cancel", {}),
        ("take-stress", {"name": stress, "die": die, "kind": "gm" if stress == "Curse" else "basic"}),
        ("take-stress", {"name": "wounds", "die": 12}),
        ("clear-stress", {"name": stress}),
        ("step", {"set": chance.choice(["stress", "trauma"]), "name": stress, "by": by}),
        ("step", {"set": "abilities", "name": "Wits", "by": by}),
        ("step", {"set": "growth", "name": str(die), "by": by}),
        ("rest", {}),
        ("rejoin", {"even_if_lost": True}),
        ("reevaluate", {"raise": "Truth", "lower": "Love"}),
        ("buy-hitches", {"stress": stress}),
        ("buy-opportunity", {}),
        ("buy-asset", {"name": "Smoke"}),
        ("start-contest", {"rival": other.id, "stress": stress}),
        ("start-contest", {"dice": "2d6", "stress": stress, "gm_first": by > 0}),
        ("call-recovery", {"name": stress, "patient": other.id}),
        ("advance", {"set": "assets", "name": "Compass"}),
    ]
    at_the_table = [
        ("start-challenge", {"name": "Storm", "dice": [4, die], "stress": stress}),
        ("challenge-attack", {"challenge": "Storm", "target": one.id, "force": True}),
        ("end-challenge", {"challenge": "Storm"}),
        ("end-scene", {}),
        ("rest", {}),
    ]
    return [(one, *move) for move in on_the_sheet] + [(table, *move) for move in at_the_table]


def rows():
    return [list(model.objects.order_by("id").values()) for model in (Character, *ROWS)]


@pytest.mark.parametrize("seed", range(4))
def test_every_move_has_words_and_undoing_them_all_restores_every_row(gm, table, pair, seed):
    chance = random.Random(seed)
    start, first = rows(), Entry.objects.count()
    for _ in range(150):
        subject, name, data = chance.choice(moves(chance, table, *chance.sample(pair, 2)))
        try:
            perform(ACTIONS[subject.kind, f"cortex/{name}"], user=gm.user, subject_id=subject.id, data=data)
        except Refusal as refusal:
            assert refusals.word(refusal)
            assert refusal.code in {"invalid", *ACTIONS[subject.kind, f"cortex/{name}"].refusals}
    assert not any(4 in sheet.growth for sheet in CortexSheet.objects.all())

    played = list(Entry.objects.filter(sequence__gt=first).order_by("-sequence"))
    assert len(played) > 50
    for entry in played:
        assert "%" not in log.words(entry)
        perform(ACTIONS["entries", "undo"], user=gm.user, subject_id=entry.id, data={})
    assert rows() == start


def seated(luck, gm, ann, key):
    """A campaign of a preset or else of a random ruleset, with two of Ann's characters and a hidden one."""
    table = gm.runs(ann)
    if key in PRESETS:
        table.do("cortex/set-ruleset", ruleset=key)
        cast = PRESETS[key].examples()
    else:
        ruleset = with_any_options(luck, any_ruleset(luck))
        table.do("cortex/set-ruleset", ruleset=document_of(ruleset, luck))
        cast = [character_of(any_sheet(luck, ruleset)) | {"name": name} for name in ("Ash", "Eve")]
    for sheet in cast:
        ann.makes(sheet, campaign=table.id)
    return table, gm.makes(cast[0], name=HIDDEN, campaign=table.id, npc=True, hidden=True)


def check_state(luck, scene, sheets):
    held = [*scene.assets, *scene.complications, *(each for s in sheets for each in (*s.complications, *s.loans))]
    dice = [*scene.doom, *(each.die for each in held), *(die for sheet in sheets for die in sheet.hero_dice)]
    assert set(dice) <= set(cortex.LADDER)
    assert scene.bank >= 0 and list(scene.doom) == sorted(scene.doom)
    assert all(each.beats >= 0 and each.done <= each.steps for each in scene.timed_tests)
    for sheet in sheets:
        assert sheet.xp >= 0 and 0 <= sheet.recalled_points <= sheet.plot_points
        if sheet.open_roll:
            assert cortex.choose(sheet, opposition=luck, scene=scene, others=sheets).sheet.open_roll is None


def check_worded(word, thing):
    for language in LANGUAGES:
        with translation.override(language):
            assert (words := word(thing)) and not re.search(r"%\(|None(?! of)", words)


def play(luck, user, table_id, moves):
    """Returns the log's length and the rows, at first and after each move that was accepted."""
    now = Moves(luck, Table.objects.get(id=table_id))
    states = [(now.table.sequence, rows())]
    for _ in range(moves):
        kind, id, name, data = now.pick()
        try:
            perform(ACTIONS[kind, name], user=user, subject_id=id, data=data)
        except Refusal as refusal:
            check_worded(refusals.word, refusal)
            assert refusal.code in {"invalid", *ACTIONS[kind, name].refusals}, (name, data)
            assert rows() == states[-1][1]
        else:
            now = Moves(luck, Table.objects.get(id=table_id))
            check_state(luck, now.scene, now.sheets)
            states.append((now.table.sequence, rows()))
    return states


def lasting(table):
    """What the API shows of all that a file should bring along."""
    document = table.read()
    shared = (
        "doom",
        "bank",
        "scene_complications",
        "timed_tests",
        "turn_order",
        "challenges",
        "scene_assets",
        "prices",
    )
    own = ("complications", "hero_dice", "xp", "milestones", "sessions", "recalled_points", "plot_points", "stress")
    sheets = [Handle(table.person, "characters", each["id"]).read() for each in document["characters"]]
    parts = [{name: document[name] for name in shared}, *({name: each[name] for name in own} for each in sheets)]
    return [comparable(each) for each in parts]


@pytest.mark.parametrize("key", [*PRESETS, "random"])
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_play_under_any_ruleset_stays_legal_keeps_its_secrets_travels_and_undoes(gm, ann, bob, key, seed):
    luck = Luck(f"{key} {seed}")
    table, hidden = seated(luck, gm, ann, key)
    states = play(luck, gm.user, table.id, 60)
    assert len(states) > 20

    seen = json.dumps([table.by(ann).read(), table.by(ann).log()])
    assert HIDDEN not in seen and hidden.id not in seen

    copy = Handle(bob, "campaigns", bring(bob, exported(table))["campaigns"][0]["id"])
    assert lasting(copy) == lasting(table)
    Table.objects.filter(id=copy.id).delete()

    played = Entry.objects.filter(table=table.id, sequence__gt=states[0][0], sequence__lte=states[-1][0])
    earlier = dict(states)
    for entry in played.order_by("-sequence"):
        check_worded(log.words, entry)
        perform(ACTIONS["entries", "undo"], user=gm.user, subject_id=entry.id, data={})
        if entry.sequence - 1 in earlier:
            assert rows() == earlier[entry.sequence - 1], entry.action
