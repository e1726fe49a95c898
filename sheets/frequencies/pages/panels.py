"""The panels of a sheet in play, of its editor, and of the table page."""

from collections.abc import Iterable

from dice.services import frequencies
from sheets.frequencies.crew import as_helper, crew_of
from sheets.frequencies.documents import last_roll
from sheets.frequencies.house_rules import EXACTLY_ONE
from sheets.frequencies.models import Detail, EarlierSelf
from sheets.frequencies.offers import offer_from, offers_to
from sheets.frequencies.pages.dials import dials, gauges
from sheets.frequencies.store import KEY, crewmate_of
from sheets.frequencies.table_documents import crew_page_of
from sheets.frequencies.words.terms import RESULTS, TITLES, WHAT_FOLLOWS
from sheets.games import Panel
from sheets.models import Character
from sheets.selectors import party, seen_at
from sheets.viewer import Viewer
from tables.models import Entry, Table
from tables.registry import Data

SHEET = "frequencies.frequenciessheet"
DETAIL = "frequencies.detail"
OFFER = "frequencies.helpoffer"
CREW_PAGE = "frequencies.crewpage"


def _reading(character: Character, viewer: Viewer) -> Data | None:
    """A share link shows the sheet, not what happens at its table."""
    roll = last_roll(character, viewer) if viewer.user_id else None
    if roll is None:
        return None
    outcome = roll["outcome"]
    words = {"title": TITLES[outcome["frequency"]], "verdict": RESULTS[outcome["result"]]}
    return {**roll, **outcome, **words, "follows": WHAT_FOLLOWS[outcome["result"]]}


def _offering(character: Character, crew: Iterable[frequencies.Helper]) -> Data:
    helper = as_helper(character)
    return {
        "own_offer": offer_from(character),
        "helpable": [other for other in crew if not frequencies.why_not_offer(helper, to=other)],
    }


def _radio(character: Character, viewer: Viewer) -> Data:
    crewmate = crewmate_of(character)
    if crewmate.status != frequencies.Status.ACTIVE:
        return {
            "crewmate": crewmate,
            "dials": gauges(crewmate),
            "reopened": bool(viewer.user_id) and character.table_id in character.frequencies.slipped_from,
            "last_points": crewmate.last_terms and sum(crewmate.last_terms.levels.values()),
        }
    if not viewer.user_id:
        # What the Navigator granted or called for belongs to the table too.
        crewmate = frequencies.grant(crewmate.without_call(), advantage=False, disadvantage=False)
    crew = crew_of(character, viewer.user_id).values() if viewer.can_act else ()
    offered = [offer.as_helper() for offer in offers_to(character)] if viewer.user_id else []
    offers = {offer.id: offer for offer in frequencies.standing_offers(crewmate, offered)}
    return_id = character.frequencies.return_id
    return {
        "crewmate": crewmate,
        "dials": dials(crewmate, exactly_one=EXACTLY_ONE.on(character.table), helped=bool(offers)),
        "offers": list(offers.values()),
        **(_offering(character, crew) if viewer.can_act else {}),
        "helpers": [
            (helper, frequencies.why_not_help(crewmate, helper))
            for helper in crew
            if helper.crewmate and not helper.crewmate.slipped and helper.id not in offers
        ],
        "reading": _reading(character, viewer),
        "return_entry": Entry(id=return_id) if return_id and viewer.owns and viewer.can_act else None,
    }


def _story(character: Character, viewer: Viewer) -> Data:
    return {"details": character.rows(Detail), "earlier_selves": character.rows(EarlierSelf)}


def _editor(character: Character, viewer: Viewer) -> Data:
    return {"crewmate": crewmate_of(character), "details": character.rows(Detail)}


def _card(character: Character, viewer: Viewer) -> Data:
    crewmate, reading = crewmate_of(character), _reading(character, viewer)
    unnoted = reading and "complication" not in reading and not frequencies.why_no_complication(reading["result"])
    return {"crewmate": crewmate, "dials": gauges(crewmate), "reading": reading, "unnoted": unnoted}


def _scene(table: Table, viewer: Viewer) -> Data:
    seen = seen_at(table, viewer.user_id) if viewer.gm else []
    aboard = party(table, KEY)
    return {
        "callable": [each for each in seen if each.system == KEY and each.status == frequencies.Status.ACTIVE],
        "aboard": aboard,
        "page": crew_page_of(table),
        "crew": [(character, gauges(crewmate_of(character))) for character in aboard],
        "results": [
            (fewest, RESULTS[result], WHAT_FOLLOWS[result]) for result, fewest in frequencies.SUCCESSES_FOR.items()
        ],
    }


# The radio offers the rest of the crew as helpers, so it watches their rows too.
RADIO = Panel("frequencies/radio.html", _radio, frozenset({SHEET, OFFER, "sheets.character"}))
STORY = Panel("frequencies/story.html", _story, frozenset({DETAIL, "frequencies.earlierself"}))
EDITOR = Panel("frequencies/editor.html", _editor, frozenset({SHEET, DETAIL}))
CARD = Panel("frequencies/card.html", _card, frozenset({SHEET}))
SCENE = Panel("frequencies/scene.html", _scene, frozenset({SHEET, CREW_PAGE}))
