"""Whatever is stored exports and imports: odd states, those at a limit, and those that a release let pass one."""

import json
import random

import pytest

from core import limits
from sheets.models import Character
from tests.support.factories import SceneAssetFactory
from tests.support.files import KNIGHT, POOL, bring, download, exported
from tests.support.people import Handle
from tests.support.refusals import accepted

FREQUENCIES = ("reckless", "careful", "empathic", "stealthy", "resourceful")
NAMES = [
    "Rations",
    "rations",
    "Стрелы",
    "fear",
    "Страх",
    "Duty",
    "Chalk",
    "chalk (2)",
    "Еж",
    "Ёж",
    "0",
    "d8",
    "ß" * 120,
]
SETS = ("distinctions", "abilities", "motives", "specialties", "assets")
LOST = {"system": "frequencies", "frequencies": [{"name": name, "level": 1, "scrambled": True} for name in FREQUENCIES]}


def come_back(owner, importer):
    """Imports everything of the owner's. Returns the sheets that left and those that arrived."""

    def sheets(person):
        file = json.loads(download(person, "/account/export/").content)
        found = [each["sheet"] for part in (file, *file["campaigns"]) for each in part["characters"]]
        return file, sorted(found, key=lambda sheet: sheet["name"])

    file, left = sheets(owner)
    warnings = bring(importer, file)["warnings"]
    assert len(warnings) == bool(file["campaigns"]), warnings
    return left, sheets(importer)[1]


def edits(dice, campaign_id):
    """Moves that shape a sheet or a table, on few enough names that they collide."""
    name, other, die = dice.choice(NAMES), dice.choice(NAMES), dice.choice([4, 6, 8, 10, 12])
    set, frequency, by = dice.choice(SETS), dice.choice(FREQUENCIES), dice.choice([1, -1])
    terms = {"standard": dice.choice([4, 8, 20]), "weight": dice.randrange(3), "for_sale": dice.random() < 0.7}
    levels = dict(zip(FREQUENCIES, dice.sample([0, 1, 1, 1, 2], 5), strict=True))
    table = [
        ("supplies/add-item", {"name": name, "kind": dice.choice(["food", "ammunition", "other"]), **terms}),
        ("supplies/edit-item", {"item": name, **terms}),
        ("supplies/edit-item", {"item": name, "name": other}),
        ("supplies/remove-item", {"item": name}),
        ("cortex/add-scene-asset", {"name": name, "die": die}),
        ("cortex/name-stresses", {"stresses": [name, other]}),
    ]
    anyone = [
        *table,
        *[("supplies/loot", {"item": name, "die": die})] * 3,
        *((f"supplies/{action}", {"item": name}) for action in ("use", "drop")),
        ("supplies/step", {"item": name, "by": by}),
        ("supplies/add-companion", {"name": name}),
        ("supplies/rename-companion", {"name": name, "to": other}),
        *((action, {}) for action in ("take-out", "use-as-template")),
        ("bring", {"campaign": campaign_id}),
    ]
    return {
        "campaign": [*table, ("cortex/start-challenge", {"name": name, "dice": [die], "stress": other})],
        "supplies": anyone,
        "cortex": [
            *dice.sample(anyone, 4),
            ("cortex/add-trait", {"set": set, "name": name, "die": die}),
            ("cortex/edit-trait", {"set": set, "trait": name, "name": other}),
            ("cortex/remove-trait", {"set": set, "trait": name}),
            ("cortex/step", {"set": dice.choice([set, "stress", "trauma"]), "name": name, "by": by}),
            ("cortex/add-sfx", {"distinction": "Exile", "name": name}),
            ("cortex/take-stress", {"name": name, "die": die, "kind": dice.choice(["player", "special"])}),
            ("cortex/take-stress", {"name": name, "die": 12}),
            ("cortex/edit-stress", {"stress": name, "name": other, "overflows": by > 0}),
            ("cortex/save-pool", {"name": name, **POOL, **dice.choice([{"push": other}, {"assets": [other]}, {}])}),
            ("cortex/roll", POOL | {"auto": True, "all_out": True}),
            *((f"cortex/{action}", {}) for action in ("rest", "rejoin")),
        ],
        "frequencies": [
            *dice.sample(anyone, 2),
            ("frequencies/add-detail", {"text": name}),
            ("frequencies/set-level", {"frequency": frequency, "level": dice.randrange(3)}),
            ("frequencies/return", {"levels": levels, "detail": name}),
            *((f"frequencies/{action}", {}) for action in ("scramble", "slip", "approve-return", "decline-return")),
        ],
    }


@pytest.mark.parametrize("seed", range(2))
def test_whatever_edits_moves_and_undos_leave_comes_back(gm, bob, seed):
    dice, campaign, entries = random.Random(seed), gm.runs(), []
    documents = [KNIGHT, KNIGHT, LOST, {"system": "supplies"}, {"system": "supplies"}]
    subjects = [
        (each["system"], gm.makes(each, name=f"No. {n}", campaign=campaign.id)) for n, each in enumerate(documents)
    ]
    for _move in range(200):
        kind, subject = dice.choice([*subjects, ("campaign", campaign)])
        action, data = dice.choice(edits(dice, campaign.id)[kind])
        answer = gm.api.post(f"/api/v1{subject.path}{action}/", data, "application/json")
        if accepted(answer):
            entries.append(answer.json()["entry"]["id"])
        if entries and dice.random() < 0.15:
            accepted(gm.api.post(f"/api/v1/entries/{dice.choice(entries[-5:])}/undo/"))
    assert len(entries) > 50
    left, arrived = come_back(gm, bob)
    assert arrived == left


def test_a_waiting_return_that_edits_have_overtaken(gm, ann, bob):
    sheet = ann.makes(LOST, name="Odé", campaign=gm.runs(ann).id)
    sheet.do("frequencies/slip")
    sheet.do("frequencies/return", levels=dict(zip(FREQUENCIES, [0, 1, 1, 1, 2], strict=True)), detail="A scar")
    file = exported(sheet)
    file["characters"][0]["sheet"]["details"] = ["A scar"]
    assert bring(bob, file)["characters"][0]["details"] == ["A scar"]


def test_names_that_a_release_told_apart_all_come_back(ann):
    names = ["Еж", "Ёж", "it's", "it’s", "\u200b"]
    named = [{"name": name} for name in names]
    rated = [{"name": name, "die": 8} for name in names]
    sheet = KNIGHT | {"assets": rated, "stress": rated, "trauma": rated, "companions": named, "item_list": named}
    sheet |= {"supplies": [{"item": name} for name in names], "saved_pools": [each | {"picks": POOL} for each in named]}
    games = {"cortex": {"scene_assets": rated, "stresses": names}, "supplies": {"item_list": named}}
    campaign = {"name": "\u200b", "game": "cortex", "games": games, "characters": [{"sheet": sheet | named[-1]}]}
    campaign["starting_sheets"] = {"cortex": {"assets": rated}}
    answer = bring(ann, {"format": "stepdice", "version": 1, "campaigns": [campaign], "characters": [{"sheet": sheet}]})
    table = Handle(ann, "campaigns", answer["campaigns"][0]["id"])
    assert len(table["scene_assets"]) == len(names)
    for arrived in (answer["characters"][0], ann.get(f"/characters/{table['characters'][0]['id']}/")):
        for part in ("assets", "stress", "trauma", "companions", "supplies", "item_list", "saved_pools"):
            assert len(arrived[part]) == len(names), part


def test_limits_that_an_undo_once_passed(gm, bob):
    campaign = gm.runs()
    gm.makes({"name": "Tor", "system": "supplies", "campaign": campaign.id})
    for n in range(201):
        SceneAssetFactory(table_id=campaign.id, name=f"Fog {n % 200}")
    file = exported(campaign)
    filed = file["campaigns"][0]
    filed["characters"] = [filed["characters"][0] | {"id": f"c{n}"} for n in range(limits.CHARACTERS + 1)]
    filed["games"]["supplies"]["item_list"] = [{"name": f"Ware {n}", "for_sale": True} for n in range(201)]
    answer = bring(bob, file)
    arrived = Handle(bob, "campaigns", answer["campaigns"][0]["id"]).read()
    assert (len(arrived["scene_assets"]), len(arrived["characters"])) == (201, limits.CHARACTERS)
    assert sum(item["title"].startswith("Ware") for item in arrived["item_list"]) == 201
    assert Character.objects.filter(table=arrived["id"], archived=True).count() == 1
    assert "campaign is full" in answer["warnings"][0]


def test_an_archived_character_joins_a_full_campaign(gm, monkeypatch):
    campaign = gm.runs()
    file = exported(gm.makes(KNIGHT, campaign=campaign.id))
    file["characters"][0]["archived"] = True
    monkeypatch.setattr(limits, "CHARACTERS", 1)
    assert bring(gm, file, f"?campaign={campaign.id}")["characters"][0]["archived"]
