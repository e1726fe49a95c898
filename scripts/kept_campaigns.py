"""The campaigns that a kept release holds, played over the API. Whatever a release adds is played here too."""

import io
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import httpx
from PIL import Image

from scripts.running import call

# A path, an action and its parameters.
Move = tuple[str, str, dict[str, Any]]


@dataclass(frozen=True)
class Played:
    """Paths, which serve for pages and for the API. The GM has yet to make `last_moves`, which are left to undo."""

    campaign: str
    characters: list[str]
    last_moves: list[Move]
    more_pages: list[str] = field(default_factory=list)


def start(gm: httpx.Client, player: httpx.Client, **settings: Any) -> str:
    table = call(gm, "/campaigns/", **settings)
    call(player, f"/invites/{table['invite_code']}/accept/")
    return f"/campaigns/{table['id']}/"


def make(api: httpx.Client, campaign: str, name: str, system: str, **more: Any) -> str:
    made = call(api, "/characters/", name=name, system=system, campaign=campaign.split("/")[2], **more)
    return f"/characters/{made['id']}/"


def play_three_games(gm: httpx.Client, player: httpx.Client) -> Played:
    campaign = start(gm, player, name="Соляной путь")
    traits = {"distinctions": "Salt smuggler", "abilities": "Might", "motives": "Debt", "specialties": "Knots"}
    sets = {kind: [{"name": name, "die": 8}] for kind, name in traits.items()}
    mira = make(player, campaign, "Мира", "cortex", **sets)
    call(gm, f"{campaign}cortex/start-challenge/", name="The flood", dice=[8, 8, 10], stress="injured")
    call(gm, f"{campaign}cortex/add-scene-asset/", name="Rope bridge", die=8)
    pool = {"distinction": "Salt smuggler", "ability": "Might", "motive": "Debt", "specialty": "Knots"}
    call(player, f"{mira}cortex/roll/", **pool, faces=[7, 5, 1, 3], difficulty=9, auto=True)
    call(player, f"{mira}cortex/take-stress/", name="injured", die=12)
    picture = io.BytesIO()
    Image.linear_gradient("L").save(picture, "PNG")
    player.put(f"{mira}portrait/", content=picture.getvalue(), headers={"Content-Type": "image/png"}).raise_for_status()

    ode = make(player, campaign, "Odéon", "frequencies")
    frequency = gm.get(ode).json()["frequencies"][0]["name"]
    call(player, f"{ode}frequencies/roll/", frequency=frequency, secret=True)
    call(player, f"{ode}frequencies/add-detail/", text="Hums before a storm")

    pip = make(player, campaign, "Pip", "supplies", coins="120.50")
    call(player, f"{pip}supplies/buy/", item="torches")
    call(player, f"{pip}supplies/use/", item="torches", faces=[1])
    call(player, f"{pip}supplies/add-companion/", name="Mule")
    call(player, f"{pip}private-note/", text="Owes the ferryman.")
    call(gm, f"{campaign}gm-notes/", text="The ferryman lies.")
    call(player, f"{campaign}say/", text="On y va 🎲")
    last_moves: list[Move] = [
        # Stress past d12 becomes trauma, and a dropped item is gone: only stored values undo these.
        (mira, "cortex/step", {"set": "stress", "name": "injured", "by": 1}),
        (ode, "frequencies/scramble", {}),
        (pip, "supplies/drop", {"item": "torches"}),
        (campaign, "cortex/add-scene-asset", {"name": "Lantern", "die": 6}),
    ]
    return Played(campaign, [mira, ode, pip], last_moves)


def prepare(gm: httpx.Client, campaign: str) -> None:
    """One scene is running, one is waiting, and the library has a scene and a foe."""
    call(
        gm,
        f"{campaign}prepare-scene/",
        name="The foundry",
        description="Cold, and *not* empty.",
        gm_notes="The foreman lies.",
        assets=[{"name": "Hanging chains", "die": 8}, {"name": "Trapdoor", "die": 6, "hidden": True}],
        foes=["Foreman: Iron fists d10, Proud d6", {"line": "Lurker: Claws d8", "hidden": True}],
    )
    call(gm, f"{campaign}prepare-scene/", name="Крыша", challenges=[{"name": "Гроза", "dice": [8, 8]}])
    call(gm, f"{campaign}keep-in-library/", scene="The foundry")
    call(gm, f"{campaign}keep-in-library/", line="Thug: Crowbar d6")
    call(gm, f"{campaign}start-scene/", scene="The foundry")


def play_a_ruleset(gm: httpx.Client, player: httpx.Client) -> Played:
    presets = {each["key"]: each for each in gm.get("/rulesets/").raise_for_status().json()["results"]}
    ruleset = {key: value for key, value in presets["supers"].items() if key not in ("key", "blurb")}
    ruleset |= {"name": "House rules", "hero_dice": True}
    campaign = start(gm, player, name="Night Watch", ruleset=ruleset)
    gale = make(player, campaign, "Gale", "cortex")
    call(gm, f"{campaign}start-session/")
    call(player, f"{campaign}add-journal-note/", text="We met at the *docks*.")
    call(gm, f"{campaign}end-session/", title="First night", recap="Nobody slept.")
    call(gm, f"{campaign}start-session/")
    prepare(gm, campaign)
    call(gm, f"{campaign}keep-in-library/", ruleset=ruleset)
    call(gm, f"{campaign}stress-foe/", foe="Foreman", die=8)
    call(gm, f"{campaign}roll-foe/", foe="Foreman", secret=True)
    call(gm, f"{campaign}cortex/add-doom-die/", die=10)
    call(gm, f"{campaign}cortex/add-scene-complication/", name="Smoke", die=8)
    call(gm, f"{campaign}cortex/start-timed-test/", name="The fuse", steps=3, beats=4)

    call(player, f"{gale}cortex/take-complication/", name="Unmasked", die=8)
    call(player, f"{gale}cortex/add-hero-die/", die=8)
    call(player, f"{gale}cortex/add-milestone/", name="Old debt", xp_1="Name it", xp_3="Pay some", xp_10="Settle it")
    call(player, f"{gale}cortex/tick-milestone/", milestone="Old debt", xp=3)
    pool = {"traits": ["Alone", "A double life", "Lightning"]}
    rolled = call(player, f"{gale}cortex/roll/", **pool, faces=[5, 6, 2], difficulty=9, about="breaks in", auto=True)
    published = urlsplit(call(player, f"/entries/{rolled['entry']['id']}/publish/")["url"]).path
    call(player, f"{gale}cortex/save-pool/", name="Storm", **pool)
    call(player, f"{gale}cortex/leave-pool/", pool="Storm", instructions="Never give in.")
    call(player, f"{gale}save-roll/", name="Luck", dice="2d6+1")
    last_moves: list[Move] = [
        (gale, "cortex/clear-complication", {"name": "Unmasked"}),
        (gale, "cortex/remove-hero-die", {"die": 8}),
        (campaign, "cortex/step-doom-die", {"die": 10, "by": 1}),
        (campaign, "reveal", {"item": "Lurker"}),
        (campaign, "remove-foe", {"foe": "Foreman"}),
        (campaign, "remove-scene", {"scene": "Крыша"}),
        (campaign, "end-session", {"title": "Second night"}),
    ]
    return Played(campaign, [gale], last_moves, [published, f"{campaign}journal/", f"{campaign}journal/1/"])


def play_an_expedition(gm: httpx.Client, player: httpx.Client) -> Played:
    campaign = start(gm, player, name="Sous la colline", game="supplies", language="fr")
    tor = make(player, campaign, "Tor", "supplies", coins="40")
    porter = make(gm, campaign, "Bram", "supplies")
    call(gm, f"{porter}mark/", hireling=True)
    call(player, f"{tor}supplies/add-gear/", name="Pitons", number=6, note="Rouillés")
    call(player, f"{tor}supplies/give/", gear="Pitons", number=2, to=porter.split("/")[2])
    call(player, f"{tor}supplies/add-counter/", name="PV", value=7, maximum=9)
    call(player, f"{tor}save-roll/", name="Hache", dice="d20+2")
    call(player, f"{tor}roll/", saved="Hache", faces=[17])
    call(gm, f"{campaign}supplies/add-stash/", name="Charrette")
    call(gm, f"{campaign}supplies/fill-stash/", stash="Charrette", coins="50")
    call(gm, f"{campaign}supplies/fill-stash/", stash="Charrette", item="rations", die=10)
    call(gm, f"{campaign}supplies/set-day/", day=3)
    last_moves: list[Move] = [
        (tor, "supplies/remove-counter", {"counter": "PV"}),
        (porter, "supplies/remove-gear", {"gear": "Pitons"}),
        (tor, "remove-roll", {"saved": "Hache"}),
        (campaign, "supplies/take", {"stash": "Charrette", "item": "rations", "to": tor.split("/")[2]}),
    ]
    return Played(campaign, [tor, porter], last_moves)
