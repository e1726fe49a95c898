"""The latest roll. While it is open, each control carries the whole choice that a tap on it leads to."""

import json
from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from dice.services import Refusal, cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages.parts import form_fields, opportunities, shown_others
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import sheet_of
from sheets.cortex.words.calls import opposing_title
from sheets.cortex.words.lines import sentences
from sheets.cortex.words.rolls import verdict
from sheets.cortex.words.terms import dice_title, pool_title
from sheets.models import Character
from sheets.viewer import Viewer
from tables.registry import Data

SUGGESTION = cortex.Choice()
# What can join the opposition as the character rolls, after any prompt has shown its dice.
JOINS_LATE = ("complication", "scene_complication", "trait_stress")


def result(character: Character, viewer: Viewer, choice: cortex.Choice = SUGGESTION) -> Data | None:
    if not sees_roll(character, viewer):
        return None
    if character.cortex.open_roll:
        return OpenReading(character, choice).shown()
    outcome = character.cortex.last_roll
    return _reading(outcome, character.name) if outcome else None


def _dice(outcome: Data) -> list[Data]:
    def role(index: int, face: int) -> str:
        if face == 1:
            return "hitch"
        return "total" if index in outcome["total_indexes"] else "effect" if index == outcome["effect_index"] else ""

    return [die | {"role": role(index, die["face"])} for index, die in enumerate(outcome["dice"])]


def _resources(outcome: Data) -> list[Data]:
    dice = outcome.get("resources", [])
    best = None if outcome["botch"] else max(dice, key=itemgetter("face"), default=None)
    return [die | {"role": "total" if die is best else ""} for die in dice]


def reading_of(outcome: Data) -> Data:
    defence = outcome["kind"] == "defence"
    # A defence has no effect, and no verdict until the Challenge has rolled.
    undecided = defence and outcome["success"] is None
    failed = outcome["botch"] or outcome["success"] is False
    return {
        "outcome": outcome,
        "dice": _dice(outcome),
        "resources": _resources(outcome),
        "verdict": "" if undecided else verdict(outcome),
        "tone": "danger" if failed else "good" if outcome["success"] else "",
        "effect": ""
        if failed or defence or outcome.get("no_effect")
        else dice_title([outcome["effect"], *outcome["extra_effects"]]),
    }


def _opposition(test: Data) -> Data | None:
    """A reaction, the doom pool, or dice that something of the character's has joined (P11 to P15)."""
    opposing = test.get("opposing", ())
    joined = test.get("dice") and any(each["source"] in JOINS_LATE for each in opposing)
    if not (test.get("acts") or test.get("doom") or joined):
        return None
    return {
        "reacts": test.get("acts"),
        "dice": test["dice"],
        "to_throw": pool_title([*test.get("pool", ()), *(die for each in opposing for die in each["dice"])]),
        "names": ", ".join(filter(None, map(opposing_title, opposing))),
    }


def _reading(outcome: Data, name: str) -> Data:
    return reading_of(outcome) | {
        "follows": " ".join(sentences(outcome["consequences"], known=name)),
        "opposition": _opposition(outcome.get("opposition") or {}),
        "hero": outcome.get("hero"),
        "one_die": bool((outcome.get("moves") or {}).get("shaken")),
    }


def _data(choice: cortex.Choice) -> Data:
    data = {name: value for name, value in vars(choice).items() if value != getattr(SUGGESTION, name)}
    if choice.opportunities:
        data["opportunities"] = [{k: v for k, v in vars(each).items() if v} for each in choice.opportunities]
    return data


def _query(choice: cortex.Choice) -> str:
    return urlencode({"choice": json.dumps(_data(choice), separators=(",", ":"))})


def _fields(choice: cortex.Choice, prefix: str = "") -> list[tuple[str, str]]:
    data = _data(choice)
    # A blank stands for what a form cannot otherwise send: declined picks, and an opportunity with no target.
    blanks = {"heroic": choice.heroic or [""]} if "heroic" in data else {}
    targets = [each or {"stress": ""} for each in data.get("opportunities", ())]
    return list(form_fields(data | blanks | {"opportunities": targets}, prefix))


class OpenReading:
    """What the player `wanted` rides on every control, so a pick or an aim outlasts a change of total."""

    def __init__(self, character: Character, wanted: cortex.Choice) -> None:
        self.sheet, self.scene = sheet_of(character), scene_of(character.table)
        self.others, self.borrowed = shown_others(character), BORROWED.on(character.table)
        self.wanted, self.roll = wanted, cortex.open_roll_of(self.sheet)

    def preview(self, choice: cortex.Choice) -> Data:
        return cortex.preview_choice(self.sheet, choice, scene=self.scene, others=self.others)

    def allows(self, choice: cortex.Choice) -> bool:
        return cortex.why_not(lambda: self.preview(choice)) is None

    def fit(self, wanted: cortex.Choice) -> tuple[cortex.Choice, list[cortex.Pick]]:
        return cortex.fit_choice(self.sheet, wanted, scene=self.scene, others=self.others)

    def reread(self, dice: cortex.Choice) -> cortex.Choice:
        """All that is wanted, with another total and effect."""
        return replace(self.wanted, total=dice.total, effect=dice.effect, extra_total=dice.extra_total)

    def shown(self) -> Data:
        context: Data = {"open": True}
        try:
            choice, picks = self.fit(self.wanted)
        except Refusal as refusal:
            choice = self.wanted
            if not self.allows(cortex.Choice(extra_total=choice.extra_total)):
                choice = replace(choice, extra_total=0)
            outcome = self.preview(SUGGESTION) | {"total_indexes": choice.total or (), "effect_index": None}
            context |= {"trouble": refusal, "dice": _dice(outcome)}
        else:
            outcome = self.preview(choice)
            choice = replace(choice, total=tuple(outcome["total_indexes"]), effect=outcome["effect_index"])
            context |= _reading(outcome, self.sheet.name) | {
                "picks": [] if self.roll.only_steps else self.heroic_picks(choice, picks),
                "strikes": self.strikes(choice, outcome),
                "purchases": self.purchases(choice) if self.borrowed else {},
            }
        # For a move that settles the roll in passing, which otherwise takes the suggestion.
        context["keep"] = [] if self.wanted == SUGGESTION else _fields(choice, "keep")
        for index, die in enumerate(context["dice"]):
            die["query"] = _query(self.reread(cortex.tap_die(self.sheet, choice, index)))
        rerolls = [each.sfx for each in cortex.rerolls(self.sheet)] if self.borrowed else []
        context["hero_dice"] = cortex.hero_choices(self.sheet) if self.borrowed else ()
        return context | {"fields": _fields(choice), "offers": self.offers(choice), "rerolls": rerolls}

    def offers(self, choice: cortex.Choice) -> list[Data]:
        found = []
        for offer in cortex.offers(self.sheet, extra_total=choice.extra_total):
            dice = replace(offer.choice, extra_total=choice.extra_total)
            row: Data = {
                "offer": offer,
                "effect": None if self.roll.no_effect else offer.effect,
                "query": _query(self.reread(dice)),
            }
            row["current"] = (dice.total, dice.effect) == (choice.total, choice.effect)
            if self.wanted.heroic and offer.heroic and not self.roll.no_effect:
                row["effect"] = self.preview(self.fit(self.reread(dice))[0])["effect"]
            if cortex.is_final(self.sheet, offer, self.scene) and not choice.cost:
                row["fields"] = _fields(dice)
            found.append(row)
        return found

    def heroic_picks(self, choice: cortex.Choice, made: list[cortex.Pick]) -> list[list[Data]]:
        """For each pick earned, the ways to spend it."""
        ways = [
            (cortex.STEP_UP, _("Step the effect up")),
            (cortex.EXTRA_EFFECT, _("Add an effect die")),
            *((("opportunity", target), title) for target, title in opportunities(self.sheet, self.scene)),
            (cortex.DECLINED, _("Decline this pick")),
        ]
        unaimed = replace(choice, challenge_dice=())

        def spent(place: int, current: cortex.Pick) -> Iterator[Data]:
            for way, title in ways:
                picks = [*made[:place], way, *made[place + 1 :]]
                if self.allows(cortex.with_picks(unaimed, picks)):
                    query = _query(cortex.with_picks(self.wanted, picks, blanks=True))
                    yield {"title": title, "current": way == current, "query": query}

        return [list(spent(place, current)) for place, current in enumerate(made)]

    def strikes(self, choice: cortex.Choice, outcome: Data) -> list[Data]:
        """For each effect die with more than one Challenge die to aim at, those dice."""
        hit, found = outcome["challenge_dice"], []
        effects = [outcome["effect"], *reversed(outcome["extra_effects"])]
        for turn, current in enumerate(hit):
            later = choice.challenge_dice[turn + 1 :]
            targets = [
                {
                    "die": die,
                    "current": die == current,
                    "query": _query(replace(self.wanted, challenge_dice=(*hit[:turn], die, *later))),
                }
                for die in cortex.LADDER
                if self.allows(replace(choice, challenge_dice=(*hit[:turn], die)))
            ]
            if len(targets) > 1:
                found.append({"effect": dice_title([effects[turn]]), "targets": targets})
        return found

    def purchases(self, choice: cortex.Choice) -> Data:
        found = {}
        larger = cortex.Choice(extra_total=choice.extra_total + 1, extra_effects=choice.extra_effects)
        if self.allows(larger):
            found["extra_total"] = _query(self.reread(self.with_own_effect(choice, larger)))
        if self.allows(replace(choice, extra_effects=choice.extra_effects + 1, challenge_dice=())):
            found["extra_effects"] = _query(replace(self.wanted, extra_effects=choice.extra_effects + 1))
        if choice.cost:
            dice = self.with_own_effect(choice, SUGGESTION) if choice.extra_total else self.wanted
            found["refund"] = _query(replace(self.reread(dice), extra_effects=0))
        return found

    def with_own_effect(self, choice: cortex.Choice, other: cortex.Choice) -> cortex.Choice:
        """`other`, keeping an effect die that the player chose over the suggested one, if it can."""
        suggested = self.preview(cortex.Choice(extra_total=choice.extra_total))["effect_index"]
        kept = replace(other, effect=choice.effect)
        return kept if choice.effect != suggested and self.allows(kept) else other
