"""The starting template, and a ready-made crew with its past and its future, in the active language."""

from django.utils.translation import gettext as _

from dice.services import frequencies
from sheets.frequencies.store import KEY
from sheets.suggestions import redealt
from tables.registry import Data


def _tuned(*levels: int, scrambled: str = "") -> list[Data]:
    return [
        {"name": name, "level": level, "scrambled": name == scrambled}
        for name, level in zip(frequencies.FREQUENCIES, levels, strict=True)
    ]


def template() -> Data:
    return {"frequencies": _tuned(*frequencies.TEMPLATE_LEVELS.values()), "signal": "", "details": []}


def suggestion(template: Data, number: int) -> Data:
    return template | {"frequencies": _tuned(*redealt([each["level"] for each in template["frequencies"]], number))}


def examples() -> list[Data]:
    pilot = {
        "name": _("Sable Okoro"),
        "notes": _("The pilot. She has never met a gap too narrow, only ships too wide."),
        "frequencies": _tuned(3, 0, 1, 1, 2),
        "signal": _("Three notes, whistled through the teeth"),
        "details": [_("Wears a flight jacket with someone else's name on it"), _("Cannot sleep unless an engine runs")],
    }
    listener = {
        "name": _("Ilo Varenne"),
        "notes": _("The radio operator. He answers every call, even those sent a century ago."),
        "frequencies": _tuned(0, 2, 3, 1, 1, scrambled="stealthy"),
        "signal": _("Rain on a tin roof, far away"),
        "details": [_("Keeps a notebook of voices heard in the static"), _("Makes tea for one more than is aboard")],
    }
    mechanic = {
        "name": _("Pim"),
        "notes": _("The mechanic. Found living in the ducts, and kept on because the ship ran better."),
        "frequencies": _tuned(1, 1, 0, 2, 3),
        "signal": _("A slow ticking, like metal cooling"),
        "details": [_("Has a pocket for every size of screw"), _("Apologises to machines")],
    }
    return [{"system": KEY, **each} for each in (pilot, listener, mechanic)]


def session() -> list[tuple[int | None, str, Data]]:
    """The pilot's Careful is one die, which cannot be excellent, so its complication follows whatever it shows."""
    return [
        (None, "frequencies/edit-crew-page", _crew_page()),
        (1, "frequencies/roll", {"frequency": "empathic", "about": _("answers a call sent a century ago")}),
        (0, "frequencies/roll", {"frequency": "careful", "about": _("docks with the silent lighthouse")}),
        (0, "frequencies/note-complication", {"text": _("The clamps close, and will not open again.")}),
        (0, "frequencies/scramble", {"frequency": "resourceful"}),
        (2, "frequencies/roll", {"frequency": "resourceful", "about": _("talks the clamps loose"), "advantage": True}),
        (0, "frequencies/roll", {"frequency": "reckless", "about": _("threads the gap"), "synchronised": True}),
        (0, "frequencies/recover", {"frequency": "resourceful"}),
    ]


def _crew_page() -> Data:
    return {
        "ship": _("The Late Reply"),
        "description": _("A mail tug with more aerials than hull. She hums in B flat when all is well."),
        "crew": _("Three aboard, and tea for four. They carry letters between worlds that have stopped answering."),
    }


def scenes() -> list[Data]:
    customs = {
        "name": _("Customs at Halfway Station"),
        "description": _("A queue of ships, one open window, and a form that asks which universe you left from."),
        "gm_notes": _("The lighthouse's logbook is in the hold, undeclared. The officer's sister wrote its last page."),
        "foes": [_("Customs officer: nosy, tired of lies"), _("Sniffer drone: tireless, fond of music")],
    }
    storm = {
        "name": _("The storm of voices"),
        "description": _("Every radio aboard wakes at once. One of the voices is yours, and it is asking for help."),
        "gm_notes": _("The voice is a crew that took the other turning. Listening too long scrambles a Frequency."),
        "foes": [_("The Echo: knows your name, always a second early")],
    }
    return [customs, storm]
