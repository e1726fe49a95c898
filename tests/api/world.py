"""A campaign in mid-play, so that generated requests name real things and actions really run."""

from tests.support.files import picture
from tests.support.links import seat_link, seated_guest
from tests.support.skyships import ISA, PRIME, WITH_A_BANK, WITH_DOOM

POOL = {"distinction": "Bold", "ability": "Might", "motive": "Duty"}
HERO = {
    "system": "cortex",
    "distinctions": [{"name": "Bold", "die": 8, "sfx": [{"name": "Dash"}]}, {"name": "Kind", "die": 8}],
    "abilities": [{"name": "Might", "die": 8}, {"name": "Wits", "die": 6}],
    "motives": [{"name": "Duty", "die": 8}, {"name": "Love", "die": 6}],
    "specialties": [{"name": "Sailing", "die": 6}],
    "stress": [{"name": "afraid", "die": 6}, {"name": "Cursed", "die": 6, "kind": "player"}],
    "growth": [8, 8, 12],
    "plot_points": 3,
    "saved_rolls": [{"name": "Sword", "dice": "d20+3"}],
}
LEVELS = {"reckless": 2, "careful": 2, "empathic": 1, "stealthy": 1, "resourceful": 1}
RETURN = {"levels": LEVELS, "detail": "A scar", "signal": "Another song"}
# The Cortex actions that the hack lacks, by the ruleset that has them.
NEED_A_BANK = (
    *("take-complication", "clear-complication"),
    *("add-scene-complication", "step-scene-complication", "remove-scene-complication"),
    *("add-hero-die", "remove-hero-die", "roll-hero-die"),
    *("bank", "spend-bank", "start-timed-test", "end-timed-test"),
    *("record-session", "recall-session", "remove-session-record", "buy-advance"),
)
NEED_DOOM = (
    *("add-doom-die", "step-doom-die", "roll-doom", "spend-doom", "pass-turn", "end-turns"),
    *("add-milestone", "edit-milestone", "remove-milestone", "tick-milestone", "xp"),
)
# A value that works for a required field of this name.
VALUES = {
    "name": "Fresh",
    "text": "Some words",
    "die": 8,
    "by": 1,
    "dice": "2d8",
    "difficulty": 7,
    "stress": "afraid",
    "stresses": ["Cold", "Lost"],
    "challenge": "Storm",
    "set": "distinctions",
    "trait": "Bold",
    "ruleset": "hack",
    "sets": {"specialties": "assets"},
    "statement": "Nothing ties me",
    "distinction": "Bold",
    "sfx": "Dash",
    "pool": "2d8",
    "raise": "Love",
    "lower": "Duty",
    "system": "cortex",
    "game": "cortex",
    "number": 0,
    "role": "gm",
    "item": "Chalk",
    "amount": "1.50",
    "coins": "1.50",
    "gear": "Rope",
    "counter": "Luck",
    "capacity": 10,
    "stash": "Cart",
    "day": 3,
    "to": "Other",
    "on": True,
    "frequency": "careful",
    "level": 2,
    "signal": "A song",
    "saved": "Sword",
    "url": "https://bot.invalid/",
    "scene": "Attic",
    "foe": "Thugs",
    "line": "Thugs 3d6",
    "helper": "Someone",
    "hero_die": 8,
    "milestone": "Oath",
    "xp": 3,
    "session": "1",
    "steps": 3,
    "beats": 4,
    "timed_test": "Vault",
}


class World:
    def __init__(self, gm, ann, bob):
        self.gm, self.campaign = gm, gm.runs(ann, borrowed_rules=True, supplies=True)
        for name in ("Cellar", "Attic"):
            self.campaign.do("prepare-scene", name=name, foes=["Thugs 3d6", {"line": "Chalk d4", "hidden": True}])
        self.campaign.do("start-scene", scene="Cellar")
        self.campaign.do("keep-in-library", line="Chalk d4")
        self.campaign.do("start-session")
        note = self.campaign.do("add-journal-note", text="A note")["note"]
        self.campaign.do("cortex/start-challenge", name="Storm", dice="2d8", stress="afraid")
        self.campaign.do("cortex/add-scene-asset", name="Fog", die=6)
        self.campaign.do("supplies/add-item", name="Chalk", standard=6, price="1")
        self.campaign.do("supplies/add-item", name="Wax", standard=6, price="1")
        heroes, crew, packs = self._heroes(), self._crew(), self._packs()
        archived, offered = self._add({"system": "cortex"}), self._add({"system": "cortex"})
        archived.do("archive")
        offered.do("mark", offered=True)
        heroes[0].do("use-as-template")
        heroes[0].do("share")
        self.files = {"portrait": picture(), "imports": gm.api.get(f"/api/v1{heroes[1].path}export/").content}
        gm.api.put(f"/api/v1{heroes[0].path}portrait/", self.files["portrait"])
        alone = gm.makes(HERO, name="Alone")
        closed, joined = gm.runs(), bob.runs(gm)
        closed.do("archive")
        alone.do("edit", notes="a")
        self.last, self.roll = alone.entry, heroes[3].entry
        webhook = gm.post(f"{self.campaign.path}webhooks/", {"url": VALUES["url"]}, status=201)
        others = [archived, offered, alone]
        self.subjects = {
            "cortex": [*heroes, self._sailor()],
            "frequencies": crew,
            "supplies": packs,
            "characters": [heroes[0], crew[0], packs[0], *others],
            "campaigns": [self.campaign, closed, joined],
        }
        self.beyond_the_hack = dict.fromkeys(NEED_A_BANK, self._banked()) | dict.fromkeys(NEED_DOOM, self._doomed())
        self.path_values = {"webhook": webhook["id"], "code": bob.runs()["invite_code"]}
        self.values = VALUES | {"member": ann.user.id, "campaign": self.campaign.id, "target": heroes[0].id}
        self.values |= {"characters": [heroes[0].id], "note": note}
        seat_link(self.campaign, seated_guest(self.campaign))
        bobs = bob.runs()
        self.special = {
            "seat-links": {"member": "Gus"},
            "cancel-seat-link": {"member": "Gus"},
            "seat-links/accept": {"link": seat_link(bobs, seated_guest(bobs))},
            "webhooks": {"url": VALUES["url"]},
            "cortex/roll": POOL,
            "cortex/save-pool": POOL,
            "cortex/remove-pool": {"pool": "Usual"},
            "cortex/leave-pool": {"pool": "Usual"},
            "cortex/call-test": {"difficulty": "2d8", "stress": "afraid"},
            "cortex/challenge-attack": {"force": True},
            "cortex/start-contest": {"name": "Rival", "dice": "2d8", "stress": "afraid"},
            "cortex/buy-hitches": {"stress": "afraid"},
            "cortex/buy-opportunity": {"stress": "afraid"},
            "cortex/add-sfx": {"distinction": "Bold"},
            "cortex/edit-sfx": {"distinction": "Bold"},
            "cortex/remove-sfx": {"distinction": "Bold"},
            "cortex/reroll": {"sfx": "Second wind"},
            "cortex/rewrite-statement": {"trait": "North"},
            "cortex/keep-statement": {"trait": "North", "raise": "South"},
            "cortex/regain-resource": {"trait": "Dockers"},
            "cortex/restore-trait": {"trait": "Gulls"},
            "cortex/count": {"trait": "Crowns", "by": 1},
            "cortex/step": {"name": "Bold"},
            "cortex/advance": {"set": "specialties", "name": "Sailing"},
            "cortex/edit-stress": {"stress": "Cursed", "note": "Old"},
            "cortex/clear-stress": {"name": "afraid"},
            "cortex/call-recovery": {"name": "afraid"},
            "cortex/remove-scene-asset": {"name": "Fog"},
            "cortex/step-scene-asset": {"name": "Fog"},
            "cortex/lend": {"to": heroes[1].id},
            "cortex/keep-asset": {"name": "Fog"},
            "cortex/clear-complication": {"name": "Wanted"},
            "cortex/step-scene-complication": {"name": "Smoke"},
            "cortex/remove-scene-complication": {"name": "Smoke"},
            "cortex/step-doom-die": {"die": 6},
            "cortex/spend-doom": {"on": "asset", "die": 6, "name": "Rubble"},
            "cortex/spend-bank": {"on": "asset", "name": "Rubble"},
            "cortex/pass-turn": {"to": "Sworn"},
            "cortex/buy-advance": {"price": "add_trait:assets", "name": "Rope"},
            "frequencies/roll": {},
            "frequencies/return": RETURN,
            "frequencies/edit-detail": {"detail": "A limp"},
            "frequencies/remove-detail": {"detail": "A limp"},
            "supplies/buy": {"item": "Wax"},
            "supplies/loot": {"item": "Wax"},
            "supplies/remove-item": {"item": "Wax"},
            "supplies/remove-companion": {"name": "Mule"},
            "supplies/rename-companion": {"name": "Mule"},
            "supplies/give": {"to": "Cart", "coins": "1"},
            "supplies/take": {"to": packs[0].id, "coins": "1"},
            "supplies/split": {"coins": "9"},
            "supplies/discard": {"coins": "1"},
            "supplies/fill-stash": {"coins": "1"},
            "supplies/unmark": {"item": "arrows"},
            "frequencies/grant": {"advantage": True},
            "frequencies/call-roll": {"characters": [crew[0].id]},
            "frequencies/offer-help": {"to": crew[-1].id},
            "frequencies/decline-help": {"helper": crew[-1].id},
            "frequencies/edit-crew-page": {"ship": "Heron"},
            "mark": {"npc": True},
            "add-to-scene": {"foes": [{"line": "Rat d4"}]},
            "start-scene": {"end_challenges": True},
            "stress-foe": {"by": 1},
            "keep-in-library": {"line": "Rat d4"},
            "take-from-library": {"scene": "Attic"},
            "account/delete": {"name": gm.user.name},
            "odds/frequencies": {"level": 2},
            # Last, since the games' own rolls end alike.
            "roll": {"dice": "2d8"},
        }

    def ids_for(self, path):
        """The subjects worth trying on a route."""
        kind, _id, part, action, *_rest = [*path.removeprefix("/api/v1/").split("/"), "", "", ""]
        if kind == "entries":
            return [self.last["id"], self.roll["id"]]
        if part == "cortex" and action in self.beyond_the_hack:
            return [self.beyond_the_hack[action][kind].id]
        return [each.id for each in self.subjects.get(part if kind == "characters" else kind) or self.subjects[kind]]

    def _add(self, document):
        return self.gm.makes(document, name="Someone", campaign=self.campaign.id)

    def _heroes(self):
        fresh, rested, tested, rolled, kept, out = heroes = [self._add(HERO) for _ in range(6)]
        fresh.do("cortex/save-pool", name="Usual", **POOL)
        rested.do("cortex/rest", growth="afraid")
        fresh.do("cortex/roll", **POOL, faces=[1, 5, 6], difficulty="2d8", opposition_faces=[1, 2])
        fresh.do("cortex/choose", heroic=[], opportunities=[])
        tested.do("cortex/save-pool", name="Usual", **POOL)
        tested.do("cortex/leave-pool", pool="Usual")
        tested.do("cortex/call-test", difficulty="2d8", stress="afraid", opposition_faces=[1, 5])
        rolled.do("cortex/roll", **POOL, faces=[1, 5, 6])
        kept.do("cortex/roll", **POOL, faces=[5, 2, 6], auto_if_clear=True)
        for _ in range(2):
            out.do("cortex/take-stress", name="angry", die=12)
        rested.do("cortex/lend", trait="Sailing", to=fresh.id)
        return heroes

    def _playing(self, ruleset, **sheet):
        campaign = self.gm.runs()
        campaign.do("cortex/set-ruleset", ruleset=ruleset)
        return campaign, self.gm.makes(HERO | sheet, campaign=campaign.id)

    def _banked(self):
        held = {"complications": [{"name": "Wanted", "die": 6}], "hero_dice": [8]}
        campaign, hero = self._playing(WITH_A_BANK, name="Lucky", **held)
        campaign.do("cortex/add-scene-complication", name="Smoke")
        campaign.do("cortex/bank", by=2)
        campaign.do("cortex/start-timed-test", name="Vault", steps=3, beats=4)
        hero.do("cortex/record-session")
        hero.do("cortex/roll", **POOL, faces=[1, 5, 6])
        return {"campaigns": campaign, "characters": hero}

    def _doomed(self):
        campaign, hero = self._playing(WITH_DOOM, name="Sworn", milestones=[{"name": "Oath"}])
        campaign.do("cortex/pass-turn", to="Sworn")
        return {"campaigns": campaign, "characters": hero}

    def _sailor(self):
        isa = self.gm.makes(ISA)
        isa.do("cortex/shut-down", trait="Gulls")
        isa.do("cortex/roll", traits=[*PRIME, "Spark"], moves=["winds:challenge"], resources=["Dockers"])
        return isa

    def _crew(self):
        fresh, off, slipped, returning, mate = crew = [self._add({"system": "frequencies"}) for _ in range(5)]
        fresh.do("frequencies/roll", frequency="resourceful")
        self.campaign.do("frequencies/call-roll", characters=[fresh.id], about="docks")
        for helper, to in ((fresh, mate), (mate, fresh)):
            helper.do("frequencies/offer-help", to=to.id, how="holds the lamp")
        fresh.do("frequencies/add-detail", text="A limp")
        for member in (off, slipped, returning):
            for name in LEVELS:
                member.do("frequencies/scramble", frequency=name)
        for member in (slipped, returning):
            member.do("frequencies/slip")
        returning.do("frequencies/return", **RETURN)
        return crew

    def _packs(self):
        held = [[{"item": "Chalk", "die": die}, {"item": "arrows", "die": 8}] for die in (6, 4)]
        pack = {"system": "supplies", "coins": "500.00", "companions": [{"name": "Mule"}]}
        pack |= {"gear": [{"name": "Rope", "number": 2}], "counters": [{"name": "Luck"}]}
        self.campaign.do("supplies/add-stash", name="Cart")
        self.campaign.do("supplies/fill-stash", stash="Cart", coins="50")
        packs = [self._add(pack | {"supplies": supplies}) for supplies in held]
        packs[0].do("supplies/use", item="arrows")
        return packs
