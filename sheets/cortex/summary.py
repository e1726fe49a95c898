"""Cortex in a session's summary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from dice.services import cortex
from sheets.cortex.words.lines import phrase, sentences
from sheets.summaries import Section, best_and_worst
from tables.log import BriefEntry
from tables.registry import Data

ROLLS = ("cortex/roll", "cortex/roll-left-pool", "cortex/choose")
TIMED_TEST_STARTS = "cortex/start-timed-test"
HARMS = ("stress", "trauma", "complication")


def _consequences(entry: BriefEntry) -> Iterator[Data]:
    match entry.outcome:
        case {"games": {"cortex": [*found]}} | {"consequences": [*found]}:
            yield from (each for each in found if isinstance(each, dict))


def _unreopened(entries: Sequence[BriefEntry]) -> list[BriefEntry]:
    """Without the rolls whose reading was taken back, since their keeping tells what came of them."""
    latest, reopened = {}, set()
    for entry in entries:
        if entry.action == "cortex/roll":
            latest[entry.character_id] = entry.id
        elif entry.action == "cortex/reopen":
            reopened.add(latest.get(entry.character_id))
    return [entry for entry in entries if entry.id not in reopened]


def _crisis_names(entries: Sequence[BriefEntry]) -> set[str]:
    told = (each for entry in entries for each in (entry.outcome, *_consequences(entry), *_brought(entry)))
    return {str(each.get("challenge") or each.get("name")) for each in told if each.get("crisis")}


def _brought(entry: BriefEntry) -> list[Data]:
    match entry.outcome:
        case {"brought": [*items]} if entry.action in ("start-scene", "reveal"):
            return [item for item in items if item.get("kind") == "challenges"]
    return []


def _challenges(entries: Sequence[BriefEntry], *, crises: bool) -> list[Data]:
    statuses: dict[str, str] = {}
    for entry in _unreopened(entries):
        match entry.outcome:
            case {"challenge": str(name)} if entry.action in ("cortex/start-challenge", "cortex/call-test"):
                statuses[name] = "active"
        for each in _consequences(entry):
            match each:
                case {"kind": "challenge_overcome" | "challenge_ended" as kind, "challenge": str(name)}:
                    statuses[name] = kind.removeprefix("challenge_")
        statuses |= {item["name"]: "active" for item in _brought(entry)}
    names = _crisis_names(entries)
    return [{"name": name, "status": status} for name, status in statuses.items() if (name in names) == crises]


def _challenge_words(facts: Data) -> str:
    titles = {"overcome": pgettext("Challenge", "Overcome"), "ended": pgettext("Challenge", "Ended")}
    status = titles.get(facts["status"]) or pgettext("Challenge", "Still running")
    return _("%(name)s: %(text)s.") % {"name": facts["name"], "text": status.lower()}


def _crisis_words(facts: Data) -> str:
    titles = {"overcome": pgettext("a crisis", "Overcome"), "ended": pgettext("a crisis", "Ended")}
    status = titles.get(facts["status"]) or pgettext("a crisis", "Still running")
    return _("%(name)s: %(text)s.") % {"name": facts["name"], "text": status.lower()}


def _timed_tests(entries: Sequence[BriefEntry]) -> list[Data]:
    """Where each stood at the last."""
    latest: dict[str, Data] = {}
    for entry in _unreopened(entries):
        match entry.outcome:
            case {"name": str(name), "steps": int(steps), "beats": int(beats)} if entry.action == TIMED_TEST_STARTS:
                latest[name] = {"name": name, "done": 0, "steps": steps, "beats": beats, "status": "active"}
        for each in _consequences(entry):
            match each:
                case {"kind": "timed_test", "name": str(name), "done": int(), "steps": int(), "beats": int()} if (
                    each.get("status") in cortex.TIMED_STATUSES
                ):
                    latest[name] = each
    return [{"consequences": [each | {"kind": "timed_test"}]} for each in latest.values()]


def _by_character(found: dict[tuple[str, ...], Data]) -> list[Data]:
    lines: dict[str, list[Data]] = {}
    for (character, *_rest), consequence in found.items():
        lines.setdefault(character, []).append(consequence)
    return [{"consequences": consequences} for consequences in lines.values()]


def _harm(entries: Sequence[BriefEntry]) -> list[Data]:
    """The worst that each stress, trauma and complication came to, even if it has been mended since."""
    worst: dict[tuple[str, ...], Data] = {}
    for each in (each for entry in _unreopened(entries) for each in _consequences(entry)):
        match each:
            case {"kind": str(kind), "character": str(who), "name": str(name), "after": int(after)} if kind in HARMS:
                known = worst.get((who, kind, name), {"after": 0})
                if after > max(known["after"], each.get("before") or 0):
                    worst[who, kind, name] = {
                        "kind": kind,
                        "character": who,
                        "name": name,
                        "before": None,
                        "after": after,
                    }
            case {"kind": "out" | "lost" as kind, "character": str(who)}:
                worst[who, kind] = {"kind": kind, "character": who}
    return _by_character(worst)


def _growth(entries: Sequence[BriefEntry]) -> list[Data]:
    found: dict[tuple[str, ...], Data] = {}
    for entry in entries:
        advances = entry.action in ("cortex/advance", "cortex/reevaluate")
        for each in _consequences(entry):
            match each:
                case {"kind": "growth_gained", "character": str(who), "die": int()} if not advances:
                    found[who, str(len(found))] = each
                case {"kind": "trait", "character": str(who), "name": str(), "before": int(), "after": int()} if (
                    advances
                ):
                    found[who, str(len(found))] = each
    return _by_character(found)


def _is_gain(consequence: Data) -> bool:
    match consequence:
        case {"kind": "trait", "before": int(), "after": int()} | {"kind": "trait_gained", "die": int() | None}:
            return True
        case {"kind": "sfx_gained", "trait": str()} | {"kind": "bought"}:
            return True
    return False


def _advancement(entries: Sequence[BriefEntry]) -> list[Data]:
    """For each character: the XP that they earned, the milestones that they completed, and what they bought (P21)."""
    earned: Counter[str] = Counter()
    found: dict[str, list[Data]] = {}
    for entry in entries:
        buys = entry.action == "cortex/buy-advance"
        for each in _consequences(entry):
            match each:
                case {"kind": "xp", "character": str(who), "had": int(had), "left": int(left)} if not buys:
                    earned[who] += left - had
                case {"kind": "milestone_completed", "character": str(who), "name": str()}:
                    found.setdefault(who, []).append(each)
                case {"character": str(who), "name": str()} if buys and _is_gain(each):
                    found.setdefault(who, []).append(each)
    return [
        {"character": who, "xp": max(0, earned[who]), "consequences": found.get(who, [])}
        for who in dict.fromkeys([*+earned, *found])
    ]


def _advancement_words(facts: Data) -> str:
    earned = [_("earns %(count)s XP") % {"count": facts["xp"]}] if facts["xp"] else []
    text = ", ".join([*earned, *map(phrase, facts["consequences"])])
    return _("%(name)s: %(text)s.") % {"name": facts["character"], "text": text}


def _told(facts: Data) -> str:
    return " ".join(sentences(facts["consequences"]))


def _rank(entry: BriefEntry) -> Any:
    """A botch is the worst. A success ranks by its margin above any roll against nothing, and a failure below."""
    match entry.outcome:
        case {"settled": True, "total": int(total), "difficulty": int() | None as difficulty} if entry.action in ROLLS:
            margin = 0 if difficulty is None else total - difficulty
            return not entry.outcome["botch"], margin, bool(entry.outcome["success"]), total
    return None


SECTIONS = (
    Section("cortex/challenges", gettext_lazy("Challenges"), partial(_challenges, crises=False), _challenge_words),
    Section("cortex/crises", gettext_lazy("Crises"), partial(_challenges, crises=True), _crisis_words),
    Section("cortex/timed-tests", gettext_lazy("Timed tests"), _timed_tests, _told),
    Section("cortex/harm", gettext_lazy("Harm"), _harm, _told),
    Section("cortex/growth", gettext_lazy("Growth"), _growth, _told),
    Section("cortex/advancement", gettext_lazy("Advancement"), _advancement, _advancement_words),
    best_and_worst("cortex/rolls", _rank, among=_unreopened),
)
