"""A roll for outsiders: without what followed from it, who lent a die, or who and what stood against it."""

from django.utils.translation import gettext as _

from sheets.cortex.words import rolls
from tables.models import Entry
from tables.registry import Data
from tables.rolls import Told, tells
from tables.wording import with_about


def _only_dice(test: Data | None) -> Data | None:
    return test and {name: test[name] for name in ("dice", "difficulty", "about") if name in test}


def _bare(entry: Entry) -> Entry:
    outcome = entry.outcome | {
        "dice": [each | {"helper": ""} for each in entry.outcome["dice"]],
        "opposition": _only_dice(entry.outcome.get("opposition")),
        "answer": _only_dice(entry.outcome.get("answer")),
        "consequences": [],
        "left_pool": "",
    }
    return Entry(character_name=entry.character_name, outcome=outcome)


@tells("cortex/roll", "cortex/roll-left-pool", "cortex/choose", "cortex/reroll", "cortex/roll-hero-die")
def _roll(entry: Entry) -> Told:
    bare, outcome = _bare(entry), entry.outcome
    reading = (outcome["total"], rolls.verdict(outcome)) if outcome["settled"] else ()
    return Told(rolls.roll(bare), bare.outcome, *reading)


@tells("cortex/advance")
def _advancement(entry: Entry) -> Told:
    bare = _bare(entry)
    return Told(rolls.advancement(bare), bare.outcome, entry.outcome["total"])


@tells(
    "cortex/call-test", "cortex/call-recovery", "cortex/challenge-attack", "cortex/make-asset", "cortex/start-contest"
)
def _difficulty(entry: Entry) -> Told:
    outcome = entry.outcome
    facts = {"name": entry.character_name, "difficulty": outcome["difficulty"]}
    line = _("A test for %(name)s: %(difficulty)s to beat.") if facts["name"] else _("A test: %(difficulty)s to beat.")
    return Told(with_about(line % facts, entry), {"dice": outcome["dice"]}, outcome["difficulty"])
