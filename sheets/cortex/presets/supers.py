"""Heroes with power sets, each with its SFX and a limit."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from sheets.cortex.presets.parts import (
    Step,
    character,
    distinctions,
    limit,
    milestone,
    rated,
    roll,
    sfx,
    specialties,
    thrown,
    trait,
    trait_set,
)
from sheets.presets import Preset
from tables.registry import Data

KEY = "supers"
TITLE = pgettext_lazy("ruleset", "Superheroes")
BLURB = gettext_lazy("Power sets against a growing doom pool. Whoever acts picks who is next, and milestones earn XP.")


def _affiliations(*dice: int) -> list[Data]:
    return rated([pgettext("trait", "Alone"), pgettext("trait", "In a pair"), pgettext("trait", "In a team")], dice)


def ruleset() -> Data:
    storm = trait(
        pgettext("trait", "Living storm"),
        traits=rated(
            [pgettext("trait", "Lightning"), pgettext("trait", "Flight"), pgettext("trait", "Wall of wind")], (10, 8, 6)
        ),
        sfx=[
            sfx(pgettext("SFX", "Full force"), _("Double a die when you hold nothing back."), cost=1, effect="double"),
            limit(pgettext("SFX", "Drained"), _("Your powers fail until you catch your breath.")),
        ],
    )
    sets = [
        trait_set("affiliations", pgettext("trait set", "Affiliations"), _affiliations(6, 8, 10), prime=True),
        distinctions(
            pgettext("trait", "New to the mask"),
            pgettext("trait", "A double life"),
            pgettext("trait", "Always has a quip"),
        ),
        trait_set("powers", pgettext("trait set", "Powers"), [storm]),
        specialties(trait(pgettext("trait", "Acrobatics"), 8), trait(pgettext("trait", "Science"), 8), moves=["split"]),
    ]
    harm = {"stress": ["wounds", "fatigue", "doubt"], "trauma": True, "complications": True}
    return {
        "key": KEY,
        "name": str(TITLE),
        "sets": sets,
        **harm,
        "opposition": "doom",
        "order": "action",
        "advancement": "milestones",
    }


def examples() -> list[Data]:
    furnace = trait(
        pgettext("trait", "Furnace heart"),
        traits=rated([pgettext("trait", "White heat"), pgettext("trait", "Clay skin")], (10, 8)),
        sfx=[
            sfx(
                pgettext("SFX", "Stoke the fire"),
                _("Burn your own strength to step a die up."),
                effect="step_up",
                costs=["stress"],
                stress="fatigue",
            ),
            limit(pgettext("SFX", "Doused"), _("Water puts your fire out until you are dry.")),
        ],
    )
    gauntlets = trait(
        pgettext("trait", "Foundry gauntlets"),
        traits=rated([pgettext("trait", "Iron grip"), pgettext("trait", "Chain hook")], (8, 6)),
        sfx=[
            sfx(
                pgettext("SFX", "Wrecking swing"),
                _("Add a d6 and never mind the walls. The doom pool gains a d6."),
                effect="add_d6",
                costs=["doom"],
            ),
            limit(pgettext("SFX", "Jammed"), _("They seize up until you can get at your tools.")),
        ],
    )
    kiln = {
        "affiliations": _affiliations(6, 8, 10),
        "distinctions": rated(
            [
                pgettext("trait", "Union steward"),
                pgettext("trait", "Slow to boil"),
                pgettext("trait", "Everyone's aunt"),
            ],
            (8, 8, 8),
        ),
        "powers": [furnace, gauntlets],
        "specialties": rated([pgettext("trait", "Machines"), pgettext("trait", "Brawling")], (10, 8)),
    }
    seconds = trait(
        pgettext("trait", "Borrowed seconds"),
        traits=[
            trait(pgettext("trait", "Speed"), 10),
            trait(pgettext("trait", "Foresight"), 8),
            trait(pgettext("trait", "Afterimages"), 6, count=2),
        ],
        sfx=[
            sfx(
                pgettext("SFX", "Second take"),
                _("Live the last moment again."),
                cost=1,
                benefits=["reroll"],
            ),
            sfx(
                pgettext("SFX", "Stop the clock"),
                _("The world stands still for you."),
                cost=1,
                benefits=["extra_total"],
                locked=True,
            ),
            sfx(
                pgettext("SFX", "Out of step"),
                _("Be in two places at once: double a die, and take a complication."),
                effect="double",
                costs=["complication"],
            ),
            limit(pgettext("SFX", "Time to repay"), _("You move as slowly as anyone until the scene ends.")),
        ],
    )
    latecomer = {
        "affiliations": _affiliations(8, 10, 6),
        "distinctions": rated(
            [
                pgettext("trait", "Night courier"),
                pgettext("trait", "Cannot sit still"),
                pgettext("trait", "Older than he looks"),
            ],
            (8, 8, 8),
        ),
        "powers": [seconds],
        "specialties": rated([pgettext("trait", "City streets"), pgettext("trait", "Acrobatics")], (10, 8)),
    }
    steward = milestone(
        _("Nobody gets left behind"),
        _("You stand up for someone who has no powers."),
        _("You take a blow that was meant for another."),
        _("You reopen the foundry, or burn it down for good."),
    )
    debt = milestone(
        _("Living on borrowed time"),
        _("You put off something that matters to you."),
        _("You spend your own time to save a stranger."),
        _("You learn how long you have left, and tell the team or leave it."),
    )
    return [
        character(
            KEY,
            _("Madam Kiln"),
            _("The foundry closed with her inside it. She came out on Monday, still warm."),
            kiln,
            milestones=[steward],
            xp=4,
            plot_points=2,
        ),
        character(
            KEY,
            _("Latecomer"),
            _("Every second that he saves comes off the far end of his life. He has stopped counting."),
            latecomer,
            milestones=[debt],
            xp=2,
            stress=[{"name": "fatigue", "die": 6}],
            plot_points=1,
        ),
    ]


def scene() -> list[tuple[str, Data]]:
    return [
        ("cortex/add-scene-asset", {"name": _("Tower crane"), "die": 8}),
        ("cortex/start-challenge", {"name": _("The walking billboard"), "dice": [8, 8, 10], "stress": "wounds"}),
        ("cortex/add-scene-complication", {"name": _("Panicking crowd"), "die": 6}),
        ("cortex/pass-turn", {"to": _("Madam Kiln")}),
    ]


def session() -> list[Step]:
    cast = examples()
    first, second = (
        thrown(6, 1, 7, against=(4, 5), difficulty="doom"),
        thrown(9, 5, 1, against=(2, 5, 7), difficulty="doom"),
    )
    return [
        roll(cast, 0, _("welds the bridge together"), first, affiliations=1, distinctions=1, specialties=0),
        (0, "cortex/buy-hitches", {"doom": True}),
        (0, "cortex/tick-milestone", {"milestone": cast[0]["milestones"][0]["name"], "xp": 1}),
        roll(cast, 1, _("empties the tram in time"), second, affiliations=1, distinctions=0, specialties=0),
        (1, "cortex/buy-hitches", {"complication": _("Caught on camera")}),
        (1, "cortex/tick-milestone", {"milestone": cast[1]["milestones"][0]["name"], "xp": 3}),
    ]


def scenes() -> list[Data]:
    mast = {
        "name": _("The radio mast"),
        "description": _("Every screen in the city shows the same smile. The signal comes from up here."),
        "gm_notes": _("The Announcer is only strong while somebody is watching. A blackout would do it."),
        "assets": [{"name": _("Live cables"), "die": 8}],
        "foes": [_("The Announcer: Hypnotic voice d10, Static d8, Vain d4")],
    }
    return [mast]


PRESET = Preset(KEY, TITLE, BLURB, ruleset, examples, scene, session, scenes)
