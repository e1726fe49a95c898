"""A campaign in the middle of play, in which nearly every action has something to act on."""

from dataclasses import dataclass

from tests.support.characters import ISKA, rated
from tests.support.people import Handle, Person

LEVELS = {"reckless": 3, "careful": 2, "empathic": 1, "stealthy": 1, "resourceful": 0}


@dataclass
class World:
    gm: Person
    owner: Person
    fellow: Person
    stranger: Person
    table: Handle
    # The owner's characters.
    iska: Handle
    crewmate: Handle
    porter: Handle


SHEETS = {
    "iska": ISKA
    | {
        "stress": [*rated(fear=8), {"name": "Oath", "die": 6, "kind": "player"}],
        "growth": [6, 10],
        "saved_pools": [{"name": "Fly", "picks": {"ability": "Wits"}}],
    },
    "crewmate": {
        "name": "Nox",
        "system": "frequencies",
        "frequencies": [
            {"name": name, "level": level, "scrambled": name != "careful"} for name, level in LEVELS.items()
        ],
        "details": ["Hums"],
    },
    "porter": {
        "name": "Pell",
        "system": "supplies",
        "coins": "50.00",
        "supplies": [{"item": "arrows", "die": 8}, {"item": "rations", "die": 4}, {"item": "oil", "die": 4}],
        "companions": [{"name": "Mule"}],
    },
}


def set_scene(table):
    table.do("supplies/add-item", name="Chalk", price="1")
    table.do("cortex/start-challenge", name="Storm", dice=[6, 8])
    table.do("cortex/add-scene-asset", name="Fog", die=6)


def build_world():
    gm, owner, fellow, stranger = map(Person, ("Greta", "Ann", "Bob", "Stan"))
    table = gm.runs(owner, fellow)
    sheets = {name: owner.makes(sheet, campaign=table.id) for name, sheet in SHEETS.items()}
    set_scene(table)
    return World(gm, owner, fellow, stranger, table, **sheets)
