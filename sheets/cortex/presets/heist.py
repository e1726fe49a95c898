"""Quick rolls with no effect die, and talents that are only text."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from sheets.cortex.presets.parts import (
    Step,
    assets,
    character,
    distinctions,
    rated,
    record_session,
    roll,
    sfx,
    specialties,
    thrown,
    trait,
    trait_set,
)
from sheets.presets import Preset
from tables.registry import Data

KEY = "heist"
TITLE = pgettext_lazy("ruleset", "Heist")
BLURB = gettext_lazy("Five roles and one plan, against the clock. Complications pile up, and there is no effect die.")


def _attributes(*dice: int) -> list[Data]:
    return rated(
        [
            pgettext("trait", "Might"),
            pgettext("trait", "Agility"),
            pgettext("trait", "Wits"),
            pgettext("trait", "Insight"),
            pgettext("trait", "Presence"),
            pgettext("trait", "Nerve"),
        ],
        dice,
    )


def _roles(*dice: int) -> list[Data]:
    names = [
        pgettext("trait", "Planner"),
        pgettext("trait", "Charmer"),
        pgettext("trait", "Burglar"),
        pgettext("trait", "Tinkerer"),
        pgettext("trait", "Muscle"),
    ]
    return rated(names, dice)


def ruleset() -> Data:
    flashback = sfx(pgettext("SFX", "Flashback"), _("Tell how you prepared for this yesterday. It is true."), cost=1)
    talents = [trait(pgettext("trait", "All part of the plan"), sfx=[flashback])]
    sets = [
        distinctions(
            pgettext("trait", "One last job"),
            pgettext("trait", "An honest face"),
            pgettext("trait", "Expensive tastes"),
        ),
        trait_set("attributes", pgettext("trait set", "Attributes"), _attributes(6, 8, 10, 8, 8, 6), prime=True),
        trait_set("roles", pgettext("trait set", "Roles"), _roles(10, 8, 6, 4, 4), prime=True),
        specialties(trait(pgettext("trait", "Locks"), 6), trait(pgettext("trait", "Driving"), 6)),
        assets(trait(pgettext("trait", "Forged pass"), 6)),
        trait_set("talents", pgettext("trait set", "Talents"), talents, use="none"),
    ]
    return {
        "key": KEY,
        "name": str(TITLE),
        "sets": sets,
        "complications": True,
        "effect": "none",
        "advancement": "sessions",
    }


def examples() -> list[Data]:
    friend = sfx(pgettext("SFX", "An old friend"), _("Name someone in the room who is glad to see you."), cost=1)
    swindler = {
        "distinctions": rated(
            [
                pgettext("trait", "Counterfeit countess"),
                pgettext("trait", "Robs only the rich"),
                pgettext("trait", "Loves an audience"),
            ],
            (8, 8, 8),
        ),
        "attributes": _attributes(6, 6, 8, 8, 10, 8),
        "roles": _roles(8, 10, 6, 4, 4),
        "specialties": rated([pgettext("trait", "Fine art"), pgettext("trait", "Accents")], (6, 6)),
        "assets": [trait(pgettext("trait", "Glass diamonds"), 8)],
        "talents": [
            trait(pgettext("trait", "Knows everybody"), sfx=[friend]),
            trait(
                pgettext("trait", "Clean passports"),
                boxes=3,
                counter=1,
                description=_("Tick one when a name is no longer safe."),
            ),
        ],
    }
    way_out = sfx(
        pgettext("SFX", "Another way out"), _("Point out a hatch, a duct or a window that is not on the plans."), cost=1
    )
    listen = sfx(
        pgettext("SFX", "Quiet, please"), _("Add a d6 when you have a lock all to yourself."), cost=1, effect="add_d6"
    )
    safecracker = {
        "distinctions": rated(
            [
                pgettext("trait", "Piano tuner by day"),
                pgettext("trait", "Out on parole"),
                pgettext("trait", "A terrible liar"),
            ],
            (8, 8, 8),
        ),
        "attributes": _attributes(6, 10, 8, 8, 6, 8),
        "roles": _roles(4, 4, 10, 8, 6),
        "specialties": rated([pgettext("trait", "Safes"), pgettext("trait", "Climbing")], (8, 6)),
        "assets": [trait(pgettext("trait", "Tuning fork"), 6)],
        "talents": [
            trait(pgettext("trait", "Perfect pitch"), sfx=[listen]),
            trait(pgettext("trait", "Reads buildings"), sfx=[way_out]),
            trait(pgettext("trait", "Favours owed to him"), counter=2),
        ],
    }
    return [
        character(
            KEY,
            _("Vera Lisle"),
            _("She has been widowed by four counts, none of whom existed."),
            swindler,
            plot_points=2,
        ),
        character(
            KEY,
            _("Felix Dunn"),
            _("He says that every safe is a little flat, and he cannot leave it like that."),
            safecracker,
            plot_points=1,
        ),
    ]


def scene() -> list[tuple[str, Data]]:
    host = {"name": _("The watchful host"), "dice": [8, 8], "stress": _("Under suspicion")}
    return [
        ("cortex/add-scene-asset", {"name": _("A masked ball"), "die": 8}),
        ("cortex/start-timed-test", {"name": _("Before the masks come off"), "steps": 3, "beats": 4}),
        ("cortex/start-challenge", host),
        ("add-foe", {"line": _("Hired guards 3d6")}),
    ]


def session() -> list[Step]:
    cast, hitched = examples(), thrown(6, 1, 9, against=(7, 4))
    return [
        roll(cast, 0, _("gets herself invited"), hitched, distinctions=0, attributes=4, roles=1),
        (0, "cortex/buy-hitches", {"complication": _("A familiar face")}),
        roll(cast, 1, _("copies the cellar key"), distinctions=0, attributes=1, roles=2),
        record_session(1),
    ]


def scenes() -> list[Data]:
    vault = {
        "name": _("The collector's vault"),
        "description": _("Twelve minutes between rounds. The door is already ajar."),
        "gm_notes": _("The painting is a copy. The collector sold the real one, and needs a theft for the insurance."),
        "assets": [{"name": _("Service lift"), "die": 6}],
        "challenges": [{"name": _("The alarm system"), "dice": [8, 10], "stress": _("Caught on camera")}],
        "foes": [_("Insurance agent: Misses nothing d10, Stubborn d8, Underpaid d4")],
    }
    return [vault]


PRESET = Preset(KEY, TITLE, BLURB, ruleset, examples, scene, session, scenes)
