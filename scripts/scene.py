"""An evening in progress, set through the API, for the README's pictures."""

from dataclasses import dataclass
from typing import Any

import httpx

from scripts.running import call

PLAYERS = ("Ann", "Theo", "Noor", "Luc", "Vera", "Sam")
# Name, Distinctions, stress, plot points.
PARTY: tuple[tuple[str, tuple[str, ...], dict[str, int], int], ...] = (
    ("Mira Voss", ("Exiled knight", "Pays every debt", "Raised by the sea"), {"doubt": 6}, 2),
    ("Tam Reed", ("Marsh smuggler", "Talks his way out", "Soft on strays"), {"fear": 8}, 1),
    ("Sister Ode", ("Keeper of the bell", "Slow to anger", "Reads the tides"), {}, 3),
    ("Corin Ash", ("Disgraced scholar", "Too curious", "Never sleeps"), {"wounds": 10, "anger": 6}, 0),
    ("Yara Dunn", ("Caravan guard", "Laughs at danger", "Far from home"), {"wounds": 6}, 2),
    ("Old Fenn", ("Last of the ferrymen", "Knows your name", "Owes the river"), {}, 1),
)
# The first two are the ready-made characters. The others have their own Specialty and Asset.
KIT = (("Healing", "Brass bell"), ("Old tongues", "Star chart"), ("Spear", "Round shield"), ("Rivers", "Long pole"))


@dataclass(frozen=True)
class Scene:
    """The paths of its pages, which are also their paths in the API."""

    table: str
    cortex: str
    supers: str
    frequencies: str
    supplies: str


def make(api: httpx.Client, sheet: dict[str, Any]) -> str:
    return f"/characters/{call(api, '/characters/', **sheet)['id']}/"


def play_supers(gm: httpx.Client, player: httpx.Client) -> str:
    """A sheet of another ruleset, with a complication and a test to answer."""
    campaign = call(gm, "/campaigns/", name="Night Watch", ruleset="supers")
    call(player, f"/invites/{campaign['invite_code']}/accept/")
    gale = make(player, {"name": "Gale", "system": "cortex", "campaign": campaign["id"]})
    call(gm, f"{gale}cortex/take-complication/", name="Unmasked", die=8)
    call(gm, f"{gale}cortex/call-test/", difficulty="2d8", opposition_faces=[4, 6])
    return gale


def set_scene(gm: httpx.Client, players: list[httpx.Client]) -> Scene:
    examples = {game["key"]: game["examples"] for game in gm.get("/games/").raise_for_status().json()["results"]}
    campaign = call(gm, "/campaigns/", name="The Salt Road", game="cortex")
    table, party = f"/campaigns/{campaign['id']}/", []
    for number, (player, (name, distinctions, stress, plot_points)) in enumerate(zip(players, PARTY, strict=True)):
        call(player, f"/invites/{campaign['invite_code']}/accept/")
        sheet = examples["cortex"][number % 2] | {
            "name": name,
            "campaign": campaign["id"],
            "distinctions": [{"name": each, "die": 8} for each in distinctions],
            "stress": [{"name": key, "die": die} for key, die in stress.items()],
            "plot_points": plot_points,
        }
        if number >= 2:
            specialty, asset = KIT[number - 2]
            sheet |= {"specialties": [{"name": specialty, "die": 8}], "assets": [{"name": asset, "die": 6}]}
            for key in ("abilities", "motives"):
                dice = [trait["die"] for trait in sheet[key]]
                sheet[key] = [trait | {"die": dice[place - number]} for place, trait in enumerate(sheet[key])]
        party.append(make(player, sheet))

    def roll(number: int, ability: str, motive: str, *faces: int, **more: Any) -> None:
        picks = {"distinction": PARTY[number][1][0], "ability": ability, "motive": motive}
        call(players[number], f"{party[number]}cortex/roll/", **picks, faces=faces, **more)

    call(gm, f"{table}start-session/")
    call(
        gm,
        f"{table}prepare-scene/",
        name="The old bridge",
        assets=[{"name": "Thick fog", "die": 6}],
        challenges=[{"name": "The bridge troll", "dice": [6, 8, 8, 10], "stress": "wounds"}],
        foes=["Toll keeper: Greedy d8, Crossbow d6"],
    )
    call(gm, f"{table}start-scene/", scene="The old bridge")
    call(gm, f"{table}say/", text="The planks groan. Something under the bridge has stopped snoring.")
    call(gm, f"{party[4]}cortex/call-test/", challenge="The bridge troll", opposition_faces=[2, 5, 3, 4])
    roll(4, "Agility", "Duty", 6, 7, 3, auto=True)
    call(gm, f"{party[1]}cortex/call-test/", difficulty="2d8", stress="fear", opposition_faces=[4, 7])
    call(gm, f"{party[0]}cortex/call-test/", difficulty="2d8", stress="fear", opposition_faces=[4, 5])
    roll(0, "Agility", "Duty", 7, 6, 4, 1, specialty="Climbing")

    listener = make(players[0], examples["frequencies"][1])
    call(players[0], f"{listener}frequencies/roll/", frequency="empathic", faces=[6, 2, 5, 3])
    delver = make(players[0], examples["supplies"][0])
    call(players[0], f"{delver}supplies/use/", item="oil", faces=[2])
    return Scene(table, party[0], play_supers(gm, players[0]), listener, delver)
