"""For each action: what it is sent, who may do it, and who may undo it."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO

from tests.actions.world import LEVELS
from tests.support.characters import ISKA, PICKS
from tests.support.files import picture
from tests.support.links import seat_link, seated_guest
from tests.support.skyships import WIDER_HACK, WITH_A_BANK, WITH_DOOM

MEMBERS = ("owner", "gm", "fellow")
OWNER_OR_GM = ("owner", "gm")
GM = ("gm",)
OWNER = ("owner",)


@dataclass
class Case:
    on: str
    name: str
    who: tuple[str, ...]
    # Parameters, or a function of the world that gives them.
    data: dict | Callable = field(default_factory=dict)
    # Steps that come first, each (person, subject, action, parameters).
    after: tuple = ()
    undone_by: str | None = "gm"

    @property
    def key(self):
        return "campaigns" if self.on == "table" else "characters", self.name


def on(subject, who, actions, **options):
    return [Case(subject, name, who, data, **options) for name, data in actions.items()]


TEST = (("gm", "iska", "cortex/call-test", {"difficulty": "2d8", "opposition_faces": [1, 5], "stress": "fear"}),)
ROLL = (*TEST, ("owner", "iska", "cortex/roll", PICKS | {"faces": [1, 5, 6]}))
SETTLED = (*ROLL, ("owner", "iska", "cortex/choose", {}))
KEPT = (("owner", "iska", "cortex/roll", PICKS | {"faces": [5, 2, 6], "auto_if_clear": True}),)
WIDENED = (("gm", "iska", "cortex/set-ruleset", {"ruleset": WIDER_HACK}),)
# Random play goes on with the hack's moves.
NARROWED = (("gm", "iska", "cortex/set-ruleset", {"ruleset": "hack"}),)
CHALLENGED = (
    *WIDENED,
    ("owner", "iska", "cortex/roll", {"traits": [{"trait": "Love", "move": "challenge"}], "auto": True}),
    *NARROWED,
)
SPENT = (
    *WIDENED,
    ("owner", "iska", "cortex/add-trait", {"set": "favours", "name": "Crew", "die": 6}),
    ("owner", "iska", "cortex/roll", {"traits": ["Wits"], "resources": ["Crew"], "auto": True}),
)
LUCKY = (("owner", "iska", "cortex/add-sfx", {"trait": "Wits", "name": "Luck", "benefits": ["reroll"]}), *ROLL)
OFF_SIGNAL = (("owner", "crewmate", "frequencies/scramble", {"frequency": "careful"}),)
SLIPPED = (*OFF_SIGNAL, ("owner", "crewmate", "frequencies/slip", {}))
RETURN = {"levels": LEVELS | {"reckless": 2, "careful": 3}, "detail": "Grey hair"}
RETURNING = (*SLIPPED, ("owner", "crewmate", "frequencies/return", RETURN))
SHOT = (("owner", "porter", "supplies/use", {"item": "arrows"}),)

SCENE = {
    "cortex/add-scene-asset": {"name": "Rain", "die": 8},
    "cortex/step-scene-asset": {"name": "Fog", "by": 1},
    "cortex/remove-scene-asset": {"name": "Fog"},
    "cortex/end-scene": {},
    "cortex/name-stresses": {"stresses": ["Hunger"]},
    "cortex/set-ruleset": {"ruleset": WIDER_HACK | {"sets": WIDER_HACK["sets"][1:]}},
}
ITEMS = {
    "supplies/add-item": {"name": "Candles", "price": "2"},
    "supplies/edit-item": {"item": "torches", "price": "4"},
    "supplies/remove-item": {"item": "Chalk"},
}

CORTEX = [
    *on(
        "iska",
        OWNER_OR_GM,
        {
            "cortex/roll": PICKS | {"hinder": True, "all_out": True, "push": "fear", "auto": True},
            "cortex/roll-pool": {"dice": "2d8"},
            "cortex/call-test": {"challenge": "Storm"},
            "cortex/buy-asset": {"name": "Smoke"},
            "cortex/start-contest": lambda w: {"rival": w.fellow.makes(ISKA, campaign=w.table.id).id, "stress": "fear"},
            "cortex/call-recovery": {"name": "fear"},
            "cortex/advance": {"set": "assets", "name": "Compass"},
            "cortex/add-trait": {"set": "assets", "name": "Rope", "die": 6},
            "cortex/edit-trait": {"set": "assets", "trait": "Compass", "name": "Sextant"},
            "cortex/move-trait": {"set": "motives", "trait": "Love", "by": -1},
            "cortex/remove-trait": {"set": "distinctions", "trait": "Pilot"},
            "cortex/add-sfx": {"distinction": "Orphan", "name": "Alone"},
            "cortex/edit-sfx": {"distinction": "Pilot", "sfx": "Daring", "cost": 2},
            "cortex/remove-sfx": {"distinction": "Pilot", "sfx": "Daring"},
            "cortex/save-pool": PICKS | {"name": "Dive"},
            "cortex/remove-pool": {"pool": "Fly"},
            "cortex/take-stress": {"name": "wounds", "die": 10},
            "cortex/set-stress": {"name": "fear", "die": 12},
            "cortex/clear-stress": {"name": "fear"},
            "cortex/edit-stress": {"stress": "Oath", "pushable": True},
            "cortex/rest": {},
            "cortex/step": {"set": "abilities", "name": "Wits", "by": -1},
            "cortex/plot-points": {"by": 1},
            "cortex/add-growth": {"die": 8},
            "cortex/remove-growth": {"die": 6},
            "cortex/reevaluate": {"raise": "Truth", "lower": "Love"},
            "cortex/move-sets": {"sets": {"assets": "specialties"}},
            "cortex/add-starting-traits": {"set": "assets"},
            "cortex/shut-down": {"trait": "Compass", "limit": True},
        },
    ),
    Case("iska", "cortex/choose", OWNER_OR_GM, after=ROLL),
    Case("iska", "cortex/reroll", OWNER_OR_GM, {"sfx": "Luck"}, after=LUCKY),
    Case("iska", "cortex/rewrite-statement", OWNER_OR_GM, {"trait": "Love", "statement": "Never"}, after=CHALLENGED),
    Case("iska", "cortex/keep-statement", OWNER_OR_GM, {"trait": "Love"}, after=CHALLENGED),
    Case("iska", "cortex/regain-resource", OWNER_OR_GM, {"trait": "Crew"}, after=SPENT),
    Case("iska", "cortex/return-resources", GM, after=(*SPENT, *NARROWED)),
    Case(
        "iska",
        "cortex/restore-trait",
        OWNER_OR_GM,
        {"trait": "Compass"},
        after=(("gm", "iska", "cortex/shut-down", {"trait": "Compass"}),),
    ),
    Case(
        "iska",
        "cortex/count",
        OWNER_OR_GM,
        {"trait": "Compass", "by": 1},
        after=(("owner", "iska", "cortex/edit-trait", {"trait": "Compass", "boxes": 3}),),
    ),
    Case(
        "iska",
        "cortex/use-sfx",
        OWNER_OR_GM,
        {"sfx": "Bearing"},
        after=(("owner", "iska", "cortex/add-sfx", {"trait": "Compass", "name": "Bearing", "cost": 1}),),
    ),
    Case("iska", "cortex/reopen", OWNER_OR_GM, after=KEPT),
    Case("iska", "cortex/give-in", OWNER_OR_GM, after=TEST),
    Case("iska", "cortex/cancel", GM, after=ROLL),
    Case("iska", "cortex/buy-hitches", GM, {"stress": "doubt"}, after=SETTLED),
    Case("iska", "cortex/buy-opportunity", OWNER_OR_GM, {"asset": "Compass"}, after=SETTLED),
    Case(
        "iska",
        "cortex/rejoin",
        OWNER_OR_GM,
        after=(("gm", "iska", "cortex/take-stress", {"name": "fear", "die": 12}),) * 2,
    ),
    *on("iska", GM, SCENE),
    Case("table", "cortex/roll-pool", MEMBERS, {"dice": "2d8"}),
    *on(
        "table",
        GM,
        SCENE
        | {
            "cortex/rest": {},
            "cortex/call-test": {"characters": ["Iska"], "difficulty": "2d8"},
            "cortex/start-challenge": {"name": "Troll", "dice": "3d8"},
            "cortex/challenge-attack": {"challenge": "Storm", "target": "Iska", "force": True},
            "cortex/end-challenge": {"challenge": "Storm"},
            "cortex/step-challenge-die": {"challenge": "Storm", "die": 6, "by": 1},
            "cortex/add-challenge-die": {"challenge": "Storm", "die": 4},
            "cortex/remove-challenge-die": {"challenge": "Storm", "die": 8},
        },
    ),
]

BANKED = (("gm", "iska", "cortex/set-ruleset", {"ruleset": WITH_A_BANK}),)
DOOMED = (("gm", "iska", "cortex/set-ruleset", {"ruleset": WITH_DOOM}),)
WANTED = (*BANKED, ("owner", "iska", "cortex/take-complication", {"name": "Wanted"}))
IN_SMOKE = (*BANKED, ("gm", "iska", "cortex/add-scene-complication", {"name": "Smoke"}))
HEROIC = (*BANKED, ("owner", "iska", "cortex/add-hero-die", {"die": 8}))
RECORDED = (*BANKED, ("owner", "iska", "cortex/record-session", {}))
SWORN = (*DOOMED, ("owner", "iska", "cortex/add-milestone", {"name": "Oath", "xp_1": "Speak of it"}))
ISKAS_TURN = (*DOOMED, ("gm", "table", "cortex/pass-turn", {"to": "Iska"}))
LEFT = (
    ("owner", "iska", "cortex/save-pool", PICKS | {"name": "Fly"}),
    ("owner", "iska", "cortex/leave-pool", {"pool": "Fly"}),
)
VAULT = {"name": "Vault", "steps": 3, "beats": 4}
SCENE_COMPLICATIONS = {
    "cortex/add-scene-complication": {"name": "Sirens", "die": 8},
    "cortex/step-scene-complication": {"name": "Smoke", "by": 1},
    "cortex/remove-scene-complication": {"name": "Smoke"},
}
DOOM = {
    "cortex/add-doom-die": {"die": 8},
    "cortex/step-doom-die": {"die": 6, "by": 1},
    "cortex/spend-doom": {"on": "asset", "die": 6, "name": "Rubble"},
}


def new_helper(world):
    return world.fellow.makes(ISKA, name="Jory", campaign=world.table.id)


def be_lent_a_die(world):
    helper = new_helper(world)
    helper.do("cortex/lend", trait="Maps", to=world.iska.id)
    return {"helper": helper.id}


# P11 to P22.
CORTEX_KIT = [
    Case("iska", "cortex/leave-pool", OWNER, {"pool": "Fly", "instructions": "Run"}),
    Case("iska", "cortex/take-back-pool", OWNER_OR_GM, after=LEFT),
    Case("iska", "cortex/roll-left-pool", GM, after=(*LEFT, *TEST)),
    *on(
        "iska",
        OWNER_OR_GM,
        {
            "cortex/lend": lambda w: {"trait": "Maps", "to": new_helper(w).id},
            "cortex/return-loan": be_lent_a_die,
            "cortex/make-asset": {"name": "Barricade"},
            "cortex/keep-asset": {"name": "Fog"},
        },
    ),
    *on(
        "iska",
        OWNER_OR_GM,
        {"cortex/take-complication": {"name": "Wanted", "die": 8}, "cortex/clear-complication": {"name": "Wanted"}},
        after=WANTED,
    ),
    *on("iska", OWNER_OR_GM, {"cortex/add-hero-die": {"die": 6}, "cortex/remove-hero-die": {"die": 8}}, after=HEROIC),
    Case("iska", "cortex/roll-hero-die", OWNER_OR_GM, {"hero_die": 8}, after=(*HEROIC, *ROLL)),
    *on(
        "iska",
        OWNER_OR_GM,
        {
            "cortex/record-session": {"title": "The bell"},
            "cortex/recall-session": {"session": "1"},
            "cortex/remove-session-record": {"session": "1"},
            "cortex/buy-advance": {"price": "step_up:assets", "trait": "Compass"},
        },
        after=RECORDED,
    ),
    *on(
        "iska",
        OWNER_OR_GM,
        {
            "cortex/add-milestone": {"name": "Debt"},
            "cortex/edit-milestone": {"milestone": "Oath", "xp_3": "Pay for it"},
            "cortex/remove-milestone": {"milestone": "Oath"},
            "cortex/tick-milestone": {"milestone": "Oath", "xp": 3},
            "cortex/xp": {"by": 2},
        },
        after=SWORN,
    ),
    *on("iska", GM, SCENE_COMPLICATIONS, after=IN_SMOKE),
    *on("table", GM, SCENE_COMPLICATIONS, after=IN_SMOKE),
    *on("iska", GM, DOOM, after=DOOMED),
    *on("table", GM, DOOM | {"cortex/roll-doom": {}}, after=DOOMED),
    Case("table", "cortex/pass-turn", OWNER_OR_GM, {"to": "Storm"}, after=ISKAS_TURN),
    Case("table", "cortex/end-turns", GM, after=ISKAS_TURN),
    *on("table", GM, {"cortex/bank": {"by": 2}, "cortex/start-timed-test": VAULT}, after=BANKED),
    Case(
        "table",
        "cortex/spend-bank",
        GM,
        {"on": "asset", "name": "Rubble"},
        after=(*BANKED, ("gm", "table", "cortex/bank", {"by": 1})),
    ),
    Case(
        "table",
        "cortex/end-timed-test",
        GM,
        {"timed_test": "Vault"},
        after=(*BANKED, ("gm", "table", "cortex/start-timed-test", VAULT)),
    ),
]


def new_crewmate(world):
    return world.fellow.makes({"name": "Ivy", "system": "frequencies"}, campaign=world.table.id)


def call_on_crewmate(world):
    world.table.do("frequencies/call-roll", characters=[world.crewmate.id], advantage=True)
    return {}


def offer_help(world):
    world.crewmate.do("frequencies/offer-help", to=new_crewmate(world).id, how="holds the lamp")
    return {}


def be_offered_help(world):
    helper = new_crewmate(world)
    helper.do("frequencies/offer-help", to=world.crewmate.id, how="holds the lamp")
    return {"helper": helper.id}


# One die cannot be an excellent success.
ONE_DIE = (("owner", "crewmate", "frequencies/roll", {"frequency": "resourceful"}),)

FREQUENCIES = [
    *on(
        "crewmate",
        OWNER_OR_GM,
        {
            "frequencies/roll": {"frequency": "careful"},
            "frequencies/scramble": {},
            "frequencies/recover": {"frequency": "reckless"},
            "frequencies/set-level": {"frequency": "careful", "level": 4},
            "frequencies/set-signal": {"signal": "A bell"},
            "frequencies/add-detail": {"text": "Left-handed"},
            "frequencies/edit-detail": {"detail": "Hums", "text": "Sings"},
            "frequencies/remove-detail": {"detail": "Hums"},
            "frequencies/offer-help": lambda w: {"to": new_crewmate(w).id, "how": "holds the lamp"},
            "frequencies/withdraw-help": offer_help,
            "frequencies/decline-help": be_offered_help,
        },
    ),
    Case("table", "frequencies/call-roll", GM, lambda w: {"characters": [new_crewmate(w).id], "about": "docks"}),
    Case("crewmate", "frequencies/withdraw-call", GM, call_on_crewmate),
    Case("crewmate", "frequencies/note-complication", GM, {"text": "The hatch jams"}, after=ONE_DIE),
    Case("table", "frequencies/edit-crew-page", GM, {"ship": "The Late Reply"}),
    Case("crewmate", "frequencies/grant", GM, {"advantage": True}),
    Case("crewmate", "frequencies/slip", OWNER, after=OFF_SIGNAL),
    Case("crewmate", "frequencies/return", OWNER, RETURN, after=SLIPPED, undone_by="owner"),
    Case("crewmate", "frequencies/approve-return", GM, after=RETURNING, undone_by="owner"),
    Case("crewmate", "frequencies/decline-return", GM, after=RETURNING),
    Case("crewmate", "frequencies/withdraw-return", OWNER, after=RETURNING, undone_by="owner"),
]

EQUIPPED = (
    ("owner", "porter", "supplies/add-gear", {"name": "Rope", "number": 2}),
    ("owner", "porter", "supplies/add-counter", {"name": "Hit points", "maximum": 8}),
)
CART = {"stash": "Cart"}
STASHED = (
    ("fellow", "table", "supplies/add-stash", {"name": "Cart"}),
    ("fellow", "table", "supplies/fill-stash", CART | {"coins": "10"}),
    ("owner", "porter", "supplies/set-capacity", {"capacity": 9}),
)
SUPPLIES = [
    *on(
        "porter",
        OWNER_OR_GM,
        {
            "supplies/add-gear": {"name": "Tent", "weight": 4},
            "supplies/edit-gear": {"gear": "Rope", "note": "Frayed"},
            "supplies/step-gear": {"gear": "Rope", "by": -1},
            "supplies/remove-gear": {"gear": "Rope"},
            "supplies/add-counter": {"name": "Luck"},
            "supplies/edit-counter": {"counter": "Hit points", "maximum": 5},
            "supplies/step-counter": {"counter": "Hit points", "by": -1},
            "supplies/remove-counter": {"counter": "Hit points"},
        },
        after=EQUIPPED,
    ),
    *on("porter", OWNER_OR_GM, {"supplies/set-capacity": {"capacity": 2}, "supplies/split": {"coins": "10"}}),
    Case("porter", "supplies/give", OWNER_OR_GM, {"to": "Cart", "item": "oil"}, after=STASHED),
    *on(
        "table",
        MEMBERS,
        {
            "supplies/add-stash": {"name": "Boat"},
            "supplies/edit-stash": CART | {"capacity": 20},
            "supplies/fill-stash": CART | {"gear": {"name": "Idol"}},
            "supplies/take": lambda world: CART | {"to": world.porter.id, "coins": "4"},
            "supplies/discard": CART | {"coins": "4"},
            "supplies/split": CART,
        },
        after=STASHED,
        undone_by="actor",
    ),
    Case("table", "supplies/remove-stash", MEMBERS, CART, after=STASHED[:1], undone_by="actor"),
    Case("table", "supplies/set-day", GM, {"day": 7}),
    *on(
        "porter",
        OWNER_OR_GM,
        {
            "supplies/buy": {"item": "torches"},
            "supplies/refill": {"item": "oil"},
            "supplies/upgrade": {"item": "arrows"},
            "supplies/use": {"item": "oil", "faces": [1]},
            "supplies/loot": {"item": "bolts"},
            "supplies/drop": {"item": "oil"},
            "supplies/step": {"item": "oil", "by": 1},
            "supplies/end-day": {"faces": [2]},
            "supplies/edit-purse": {"operation": "add", "amount": "2.50"},
            "supplies/add-companion": {"name": "Dog"},
            "supplies/rename-companion": {"name": "Mule", "to": "Dapple"},
            "supplies/remove-companion": {"name": "Mule"},
        },
    ),
    Case("iska", "supplies/switch-panel", OWNER_OR_GM, {"on": True}),
    *on("porter", OWNER_OR_GM, {"supplies/unmark": {"item": "arrows"}, "supplies/end-fight": {}}, after=SHOT),
    *on("porter", GM, ITEMS),
    *on("table", GM, ITEMS | {"supplies/end-day": {}, "supplies/end-fight": {}}, after=SHOT),
]


def give_portrait(world):
    world.owner.send("put", f"{world.iska.path}portrait/", picture())
    return {}


CHARACTERS = [
    *on("iska", OWNER_OR_GM, {"edit": {"name": "Isk"}, "archive": {}, "hand-over": {"member": "Bob"}}),
    Case("iska", "restore", OWNER_OR_GM, after=(("owner", "iska", "archive", {}),)),
    Case("iska", "private-note", MEMBERS, {"text": "Owes me"}, undone_by="actor"),
    Case("iska", "duplicate", OWNER_OR_GM, undone_by=None),
    Case("iska", "bring", OWNER, lambda w: {"campaign": w.owner.runs().id}, undone_by=None),
    Case("iska", "remove-portrait", OWNER_OR_GM, give_portrait),
    Case("iska", "share", OWNER_OR_GM, undone_by=None),
    Case("iska", "revoke-share", OWNER_OR_GM, after=(("owner", "iska", "share", {}),), undone_by=None),
    Case("iska", "take-out", OWNER, undone_by=None),
    *on("iska", OWNER_OR_GM, {"roll": {"dice": "d20+3 Sword"}, "save-roll": {"dice": "2d6"}}),
    *on(
        "iska",
        OWNER_OR_GM,
        {"edit-roll": {"saved": "Sword", "name": "Sabre"}, "remove-roll": {"saved": "Sword"}},
        after=(("owner", "iska", "save-roll", {"dice": "d20+3 Sword"}),),
    ),
    *on("iska", GM, {"mark": {"npc": True}, "use-as-template": {}}),
    Case(
        "iska",
        "take",
        MEMBERS,
        after=(("owner", "iska", "hand-over", {"member": "Greta"}), ("gm", "iska", "mark", {"offered": True})),
    ),
]


CAMPAIGNS = [
    *on("table", GM, {"edit": {"name": "The Long Road"}, "gm-notes": {"text": "A traitor"}, "archive": {}}),
    Case("table", "restore", GM, after=(("gm", "table", "archive", {}),)),
    Case("table", "reset-template", GM, {"system": "cortex"}, after=(("gm", "iska", "use-as-template", {}),)),
    *on(
        "table",
        GM,
        {"renew-invitation": {}, "set-role": {"member": "Bob", "role": "gm"}, "remove-member": {"member": "Ann"}},
        undone_by=None,
    ),
    Case("table", "roll", MEMBERS, {"dice": "2d6"}),
    Case("table", "say", MEMBERS, {"text": "Pizza"}, undone_by=None),
    Case(
        "table",
        "leave",
        MEMBERS,
        after=(("gm", "table", "set-role", {"member": "Bob", "role": "gm"}),),
        undone_by=None,
    ),
]

CELLAR = {"name": "Cellar", "foes": [{"line": "Rat d4", "hidden": True}], "assets": [{"name": "Dark", "die": 6}]}
PREPARED = (("gm", "table", "prepare-scene", CELLAR),)
STARTED = (*PREPARED, ("gm", "table", "start-scene", {"scene": "Cellar", "end_challenges": False}))
A_FOE = (("gm", "table", "add-foe", {"line": "Thugs 3d6"}),)
KEPT_FOE = (*PREPARED, ("gm", "table", "keep-in-library", {"line": "Thugs 3d6"}))
IN_SESSION = (("gm", "table", "start-session", {}),)
SCENES = [
    *on("table", GM, {"prepare-scene": {"name": "Attic"}, "add-foe": {"line": "Thugs 3d6"}, "start-session": {}}),
    *on(
        "table",
        GM,
        {
            "edit-scene": {"scene": "Cellar", "description": "Damp"},
            "remove-scene": {"scene": "Cellar"},
            "add-to-scene": {"scene": "Cellar", "foes": [{"line": "Bat d6"}]},
            "remove-from-scene": {"scene": "Cellar", "item": "Rat"},
            "hide-in-scene": {"scene": "Cellar", "item": "Dark"},
            "start-scene": {"scene": "Cellar", "end_challenges": True},
        },
        after=PREPARED,
    ),
    *on("table", GM, {"reveal": {"item": "Rat"}, "end-scene": {}}, after=STARTED),
    Case("table", "prepare-again", GM, {"scene": "Cellar"}, after=(*STARTED, ("gm", "table", "end-scene", {}))),
    *on(
        "table",
        GM,
        {
            "edit-foe": {"foe": "Thugs", "line": "Thugs 2d8"},
            "stress-foe": {"foe": "Thugs", "by": 1},
            **{name: {"foe": "Thugs"} for name in ("remove-foe", "remove-foe-die", "take-foe-out", "roll-foe")},
        },
        after=A_FOE,
    ),
    *on(
        "table",
        GM,
        {
            "keep-in-library": {"scene": "Cellar"},
            "remove-from-library": {"item": "Thugs"},
            "take-from-library": {"item": "Thugs", "scene": "Cellar"},
        },
        after=KEPT_FOE,
    ),
]


def a_note(world):
    return {"note": world.table.by(world.owner).do("add-journal-note", text="We owe Tam")["note"]}


JOURNAL = [
    *on("table", GM, {"end-session": {"title": "The bell"}, "edit-session": {"recap": "It rang"}}, after=IN_SESSION),
    Case("table", "add-journal-note", MEMBERS, {"text": "We owe Tam"}, after=IN_SESSION),
    Case("table", "edit-journal-note", OWNER, lambda w: a_note(w) | {"text": "We paid"}, after=IN_SESSION),
    Case("table", "remove-journal-note", OWNER_OR_GM, a_note, after=IN_SESSION),
]

CASES = [*CORTEX, *CORTEX_KIT, *FREQUENCIES, *SUPPLIES, *CHARACTERS, *CAMPAIGNS, *SCENES, *JOURNAL]

HOOK = {"url": "https://bot.example/hook"}


def on_a_webhook(method, api_rest, page_rest):
    def routes(world):
        hooks = f"{world.table.path}webhooks/"
        path = f"{hooks}{world.gm.post(hooks, HOOK, status=201)['id']}/"
        return GM, (method, path + api_rest, {}), (path + page_rest, {})

    return routes


def joining(world):
    code = world.table["invite_code"]
    return ("stranger",), ("post", f"/invites/{code}/accept/", {}), (f"/join/{code}/", {})


def making_a_seat_link(world):
    path, id = world.table.path, seated_guest(world.table).user.id
    return GM, ("post", f"{path}seat-links/", {"member": id}), (f"{path}seats/{id}/link/", {})


def cancelling_a_seat_link(world):
    seat_link(world.table, seated_guest(world.table))
    path, data = f"{world.table.path}cancel-seat-link/", {"member": "Gus"}
    return GM, ("post", path, data), (f"/do{path}", data)


def importing(world):
    file = json.dumps(world.owner.get(f"{world.iska.path}export/")).encode()
    form = {"file": lambda: BytesIO(file), "campaign": world.table.id, "confirm": "key"}
    form["previewed"] = f"{hashlib.sha256(file).hexdigest()} {world.table.id} False"
    return MEMBERS, ("post", f"/imports/?campaign={world.table.id}", file), ("/import/", form)


# Each gives who may, the REST method, path and body, and the page's path and form.
OWN_ROUTES = {
    "add-character": lambda w: (
        MEMBERS,
        ("post", "/characters/", {"name": "New", "system": "cortex", "campaign": w.table.id}),
        (f"/new/cortex/{w.table.id}/", {"name": "New"}),
    ),
    "set-portrait": lambda w: (
        OWNER_OR_GM,
        ("put", f"{w.iska.path}portrait/", picture()),
        (f"{w.iska.path}portrait/", {"picture": lambda: BytesIO(picture())}),
    ),
    "disband": lambda w: (GM, ("delete", w.table.path, {}), (f"{w.table.path}delete/", {})),
    "add-webhook": lambda w: (GM, ("post", f"{w.table.path}webhooks/", HOOK), (f"{w.table.path}webhooks/new/", HOOK)),
    "test-webhook": on_a_webhook("post", "test/", "test/"),
    "remove-webhook": on_a_webhook("delete", "", "remove/"),
    "join": joining,
    "make-seat-link": making_a_seat_link,
    "cancel-seat-link": cancelling_a_seat_link,
    "import": importing,
}
# These make their own subject, or are a part of an action above, so there is no one else's thing to try them on.
ON_NOBODY_ELSES = {
    "found-campaign",
    "import-campaign",
    "import-notes",
    "imported-line",
    "example-character",
    "example-campaign",
    "adopt-guest",
    "take-seat",
    "arrive",
    "bequeath",
}
