"""Random rulesets, characters and moves, as the API takes them."""

from dice.services import cortex
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import actors_at, sheets_at
from sheets.cortex.trait_documents import trait_sets
from tests.dice.cortex.homebrews import any_request, any_sheet, with_any_options

COMPLICATIONS = ("Wanted", "Промок", "<b>100%")


def document_of(ruleset, luck):
    """With starting traits."""
    starting = {each["key"]: each["traits"] for each in trait_sets(any_sheet(luck, ruleset), "start")}
    return ruleset.to_json() | {"sets": [each.to_json() | {"traits": starting[each.key]} for each in ruleset.sets]}


def character_of(sheet):
    return {"name": "Ash", "system": "cortex", "trait_sets": trait_sets(sheet, "start"), "plot_points": 9}


def picks_of(request):
    return {
        "traits": [
            {"trait": pick.trait, "move": pick.move or None} | ({"into": pick.into} if pick.move == "split" else {})
            for pick in request.traits
        ],
        "resources": [vars(use) for use in request.resources],
        "sfx": [{name: value for name, value in vars(use).items() if value} for use in request.sfx],
        "push": request.push,
    }


def any_picks(luck, sheet):
    requests = [any_request(luck, sheet) for _ in range(8)]
    return picks_of(min(requests, key=lambda request: bool(cortex.roll_refusal(sheet, request))))


class Moves:
    """A table's next move. Each is listed as (weight, action, parameters), and a weight of 0 only makes it rare."""

    def __init__(self, luck, table):
        self.luck, self.table, self.scene, self.sheets = luck, table, scene_of(table), sheets_at(table)
        self.rules = self.scene.ruleset
        self.sheet, self.other = luck.sample(self.sheets, 2)
        if (busy := [each for each in self.sheets if each.test or each.open_roll]) and luck.maybe(0.7):
            self.sheet = luck.choice(busy)
            self.other = luck.choice([each for each in self.sheets if each is not self.sheet])
        self.by, self.die = luck.choice((1, -1)), luck.choice(cortex.LADDER)
        self.stress, self.complication = self.any(self.sheet.tracks, "fear"), luck.choice(COMPLICATIONS)
        self.stake = self.either(self.rules.complications, {"complication": self.complication}, {"stress": self.stress})
        self.challenge = self.any(each.id for each in self.scene.challenges if each.status == "active")
        self.timed = self.any(each.id for each in cortex.running_timed_tests(self.scene))

    def any(self, things, otherwise=None):
        return self.luck.choice([*things] or [otherwise])

    def either(self, suits, this, otherwise=None, chance=0.5):
        return this if self.luck.maybe(chance if suits else 0.02) else otherwise or {}

    def pick(self):
        """The subject's kind and id, the action and its parameters."""
        own = [*self.rolls(), *self.tests(), *self.harm(), *self.helping(), *self.advancement()]
        shared = [*self.opposition(), *self.scenes()]
        moves = [("characters", self.sheet.id, *move) for move in own]
        moves += [("campaigns", self.table.id, *move) for move in shared]
        kind, id, _weight, name, data = self.luck.choices(moves, [move[2] or 0.03 for move in moves])[0]
        return kind, id, name, {field: value for field, value in data.items() if value is not None}

    def joining(self):
        held = [each.name for holder in (self.sheet, self.scene) for each in cortex.opposing_complications(holder)]
        return {"with": list(self.luck.some(held, 0.5))}

    def difficulty(self):
        return self.luck.choice(["2d4", "3d6", "3d8", 3, *["doom"] * 3 * self.rules.has_doom])

    def terms(self):
        return (
            self.stake
            | self.joining()
            | self.either(not self.rules.hack, {"scale": self.luck.choice(cortex.SCALES)}, chance=0.2)
            | self.either(self.rules.has_actions, {"acts": True})
            | self.either(self.timed, {"timed_test": self.timed})
        )

    def rolls(self):
        sheet, luck = self.sheet, self.luck
        opened, hero = bool(sheet.open_roll), self.any(sheet.hero_dice, 6)
        roll = any_picks(luck, sheet) | {name: luck.maybe(0.3) for name in ("auto", "auto_if_clear", "secret")}
        roll["complications"] = [each.name for each in cortex.own_complications(sheet)]
        sfx = self.any(each.id for trait in sheet.traits for each in trait.sfx)
        return [
            (20 * bool(sheet.test and not (opened or sheet.test.waiting)), "cortex/roll", roll),
            (5 * (not sheet.test), "cortex/roll", roll | {"difficulty": self.difficulty()} | self.joining()),
            (15 * opened, "cortex/choose", self.either(sheet.hero_dice, {"hero_die": hero})),
            (2 * opened, "cortex/choose", {"extra_total": 1}),
            (8 * bool(opened and sheet.hero_dice), "cortex/roll-hero-die", {"hero_die": hero}),
            (2 * opened, "cortex/reroll", {"sfx": sfx}),
            (1, "cortex/reopen", {}),
            (0.5, "cortex/use-sfx", {"sfx": sfx}),
            (self.rules.hero_dice, "cortex/add-hero-die", {"die": self.die}),
            (0.3 * bool(sheet.hero_dice), "cortex/remove-hero-die", {"die": hero}),
            (1 + 2 * (not sheet.plot_points), "cortex/plot-points", {"by": 2}),
        ]

    def tests(self):
        sheet, free = self.sheet, not self.sheet.test
        pool = {"dice": "3d6", "gm_first": self.by > 0} | self.joining()
        treated = [
            ("stress", sheet.stress),
            ("complications", sheet.complications),
            ("scene", self.scene.complications),
        ]
        set, name = self.any([(set, each.name) for set, held in treated for each in held], ("stress", None))
        return [
            (4 * free, "cortex/call-test", self.terms() | {"difficulty": self.difficulty()}),
            (3 * bool(free and self.challenge), "cortex/call-test", self.terms() | {"challenge": self.challenge}),
            (free, "cortex/start-contest", self.stake | {"rival": self.other.id}),
            (free, "cortex/start-contest", self.stake | pool),
            (bool(free and name), "cortex/call-recovery", {"set": set, "name": name}),
            (2 * (not free), "cortex/give-in", self.either(True, self.stake)),
            (not free, "cortex/cancel", {}),
        ]

    def harm(self):
        sheet, rules, named = self.sheet, self.rules, {"name": self.complication}
        hitches = 6 * bool(sheet.aftermath and sheet.aftermath.hitches)
        doom = {"doom": True} | self.either(True, {"step_up": self.any(self.scene.doom)})
        return [
            (hitches, "cortex/buy-hitches", self.stake | self.either("complication" in self.stake, {"on_scene": True})),
            (hitches * rules.has_doom, "cortex/buy-hitches", doom),
            (hitches * bool(self.challenge), "cortex/buy-hitches", {"challenge": self.challenge, "count": 1}),
            (bool(sheet.tracks), "cortex/take-stress", {"name": self.stress, "die": self.die}),
            (rules.complications, "cortex/take-complication", named | {"die": self.die}),
            (rules.complications, "cortex/step", named | {"set": "complications", "by": self.by}),
            (0.5 * rules.complications, "cortex/clear-complication", named),
            (10 * (sheet.status != "active"), "cortex/rejoin", {"even_if_lost": True}),
            (0.3, "cortex/rest", {}),
        ]

    def helping(self):
        sheet = self.sheet
        lent = self.any(each.id for each in sheet.traits if sheet.can_roll(each))
        return [
            (1.5, "cortex/lend", {"trait": lent, "to": self.other.id}),
            (bool(sheet.loans), "cortex/return-loan", {"helper": self.any(each.helper_id for each in sheet.loans)}),
            (not sheet.test, "cortex/make-asset", {"name": "Barricade"}),
            (bool(self.scene.assets), "cortex/keep-asset", {"name": self.any(each.id for each in self.scene.assets)}),
        ]

    def advancement(self):
        sheet, ticks = self.sheet, self.rules.advancement == "milestones"
        milestone = {"milestone": self.any(each.id for each in sheet.milestones)}
        session = {"session": self.any(each.id for each in sheet.sessions)}
        price = self.any(cortex.affordable(sheet), cortex.Price("sfx", 1))
        trait = self.any(each.id for each in cortex.traits_for(sheet, price))
        return [
            (ticks, "cortex/add-milestone", {"name": self.complication, "xp_3": "Pay for it"}),
            (3 * ticks, "cortex/tick-milestone", milestone | {"xp": self.luck.choice(cortex.MILESTONE_XP)}),
            (0.3 * ticks, "cortex/remove-milestone", milestone),
            (ticks, "cortex/xp", {"by": self.by * self.die}),
            (self.rules.advancement == "sessions", "cortex/record-session", {}),
            (2 * bool(sheet.sessions), "cortex/recall-session", session),
            (0.3 * bool(sheet.sessions), "cortex/remove-session-record", session),
            (
                2 * bool(cortex.affordable(sheet)),
                "cortex/buy-advance",
                {"price": price.id, "trait": trait, "name": "New"},
            ),
        ]

    def opposition(self):
        rules, luck, die = self.rules, self.luck, self.any(self.scene.doom, 6)
        opposed, one = 4 * cortex.can_oppose(self.sheet), {"characters": [self.sheet.id]}
        spent = {"name": self.complication} | self.either(True, one)
        party = {"characters": [self.sheet.id, self.other.id], "difficulty": self.difficulty()}
        attack = {"challenge": self.challenge, "target": self.sheet.id, "force": True} | self.stake | self.joining()
        actor = self.any(each.id for each in cortex.next_actors(self.scene.turn_order, actors_at(self.table)))
        return [
            (2 * (not self.sheet.test), "cortex/call-test", self.terms() | party),
            (bool(self.challenge), "cortex/challenge-attack", attack),
            (2 * rules.has_doom, "cortex/add-doom-die", {"die": luck.choice((self.die, 12))}),
            (rules.has_doom, "cortex/step-doom-die", {"die": die, "by": self.by}),
            (0.5 * rules.has_doom, "cortex/roll-doom", {"secret": self.by > 0}),
            (2 * rules.has_doom, "cortex/spend-doom", spent | {"on": luck.choice(cortex.DOOM_USES), "die": die}),
            (opposed * rules.has_doom, "cortex/spend-doom", one | {"on": "roll", "die": die}),
            (rules.has_bank, "cortex/bank", {"by": luck.choice((2, -1))}),
            (rules.has_bank, "cortex/spend-bank", spent | {"on": luck.choice(cortex.BANK_USES)}),
            (opposed * rules.has_bank, "cortex/spend-bank", one | {"on": "total"}),
            (3 * rules.has_actions, "cortex/pass-turn", {"to": actor}),
            (0.3 * rules.has_actions, "cortex/end-turns", {}),
        ]

    def scenes(self):
        rules, named = self.rules, {"name": self.luck.choice(("Smoke", "Sirens"))}
        challenge = {"name": "Storm", "dice": [4, self.die], "stress": self.stress, "crisis": self.by > 0}
        return [
            (0.5 + 2 * (not self.challenge), "cortex/start-challenge", challenge),
            (0.3, "cortex/end-challenge", {"challenge": self.challenge}),
            (rules.complications, "cortex/add-scene-complication", named | {"die": self.die}),
            (0.5 * rules.complications, "cortex/step-scene-complication", named | {"by": self.by}),
            (0.3 * rules.complications, "cortex/remove-scene-complication", named),
            (2 * (not (rules.hack or self.timed)), "cortex/start-timed-test", named | {"steps": 3, "beats": 3}),
            (0.3 * bool(self.timed), "cortex/end-timed-test", {"timed_test": self.timed}),
            (0.3, "cortex/rest", {}),
            (0.7, "cortex/end-scene", {}),
            (1.5, "start-session", {}),
            (1.5, "end-session", {}),
            (
                2 * (rules.name == "Homebrew"),
                "cortex/set-ruleset",
                {"ruleset": with_any_options(self.luck, rules).to_json()},
            ),
        ]
