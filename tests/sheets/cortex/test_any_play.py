"""Seeded runs of random play through the write path."""

import random

import pytest

from core import refusals
from dice.services import Refusal
from sheets.cortex.models import Challenge, CortexSheet, SceneAsset, Stress, Trait
from sheets.models import Character
from tables import log
from tables.models import Entry
from tables.registry import ACTIONS
from tables.write import perform
from tests.support.characters import PICKS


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
    return [
        list(m.objects.order_by("id").values()) for m in (Character, CortexSheet, Trait, Stress, SceneAsset, Challenge)
    ]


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
