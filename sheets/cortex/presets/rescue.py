"""A crew that leans on its training, its supplies and each other."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from sheets.cortex.presets.parts import (
    Step,
    character,
    distinctions,
    rated,
    roll,
    sfx,
    thrown,
    trait,
    trait_set,
)
from sheets.presets import Preset
from tables.registry import Data

KEY = "rescue"
TITLE = pgettext_lazy("ruleset", "Rescue crew")
BLURB = gettext_lazy(
    "Hold back a crisis with your training, your resources and each other. Stress wears your attributes."
)


def _attributes(*dice: int) -> list[Data]:
    return rated([pgettext("trait", "Nerve"), pgettext("trait", "Stamina"), pgettext("trait", "Judgement")], dice)


def _training(*dice: int) -> list[Data]:
    names = [
        pgettext("trait", "First aid"),
        pgettext("trait", "Piloting"),
        pgettext("trait", "Ropework"),
        pgettext("trait", "Searching"),
        pgettext("trait", "Repairs"),
    ]
    return rated(names, dice)


def ruleset() -> Data:
    relationships = [
        trait(pgettext("trait", "My partner"), 10, statement=_("We go in together, we come out together.")),
        trait(pgettext("trait", "The chief"), 8, statement=_("I have something to prove.")),
        trait(pgettext("trait", "Those at home"), 6, statement=_("They must not know how close it gets.")),
    ]
    resources = [
        trait(pgettext("trait", "Medical kit"), 6, count=3),
        trait(pgettext("trait", "Volunteers"), 6, count=2),
    ]
    sets = [
        distinctions(
            pgettext("trait", "First one in"), pgettext("trait", "Grew up here"), pgettext("trait", "Bends the rules")
        ),
        trait_set("attributes", pgettext("trait set", "Attributes"), _attributes(10, 8, 6), prime=True),
        trait_set("training", pgettext("trait set", "Training"), _training(10, 8, 6, 6, 4), prime=True),
        trait_set("relationships", pgettext("trait set", "Relationships"), relationships, prime=True, statements=True),
        trait_set("resources", pgettext("trait set", "Resources"), resources, use="resource"),
    ]
    return {"key": KEY, "name": str(TITLE), "sets": sets, "stress_on": "attributes", "advancement": "growth"}


def examples() -> list[Data]:
    names = _("Noor Halden"), _("Eli Brandt")
    steady = sfx(
        pgettext("SFX", "Hold her steady"),
        _("Add a d6 while someone's life hangs on your hands."),
        cost=1,
        effect="add_d6",
    )
    closer = sfx(
        pgettext("SFX", "Closer than is wise"),
        _("Double a die, and the crisis gains a d6."),
        effect="double",
        costs=["doom"],
    )
    pilot = {
        "distinctions": [
            trait(pgettext("trait", "Storm pilot"), 8, sfx=[steady, closer]),
            trait(pgettext("trait", "Counts heads twice"), 8),
            trait(pgettext("trait", "Never off duty"), 8),
        ],
        "attributes": _attributes(10, 6, 8),
        "training": _training(4, 10, 6, 8, 6),
        "relationships": [
            trait(names[1], 10, statement=_("He jumps, so I had better be there.")),
            trait(pgettext("trait", "The chief"), 6, statement=_("He called us back too early, once.")),
            trait(pgettext("trait", "Her daughter"), 8, statement=_("I promised to be home for breakfast.")),
        ],
        "resources": [
            trait(pgettext("trait", "Spare fuel"), 8, count=2),
            trait(pgettext("trait", "Fishing fleet"), 6, count=3),
        ],
    }
    voice = sfx(
        pgettext("SFX", "Stay with me"),
        _("When you keep a casualty talking."),
        cost=1,
        benefits=["effect_up"],
    )
    one_more = sfx(
        pgettext("SFX", "Just one more"),
        _("Go back when there is no time. Earn 1 PP, and the crisis gains a d6."),
        benefits=["plot_point"],
        costs=["doom"],
    )
    medic = {
        "distinctions": [
            trait(pgettext("trait", "Medic on a wire"), 8, sfx=[voice]),
            trait(pgettext("trait", "Shipwreck survivor"), 8, sfx=[one_more]),
            trait(pgettext("trait", "Hates deep water"), 8),
        ],
        "attributes": _attributes(8, 10, 6),
        "training": _training(10, 4, 8, 6, 6),
        "relationships": [
            trait(names[0], 10, statement=_("She has never dropped me yet.")),
            trait(pgettext("trait", "The chief"), 8, statement=_("He pulled me out, and I owe him.")),
            trait(pgettext("trait", "His brother"), 6, statement=_("He still sails in any weather.")),
        ],
        "resources": [
            trait(pgettext("trait", "Medical kit"), 8, count=3),
            trait(pgettext("trait", "Flares"), 6, count=2),
        ],
    }
    return [
        character(
            KEY,
            names[0],
            _("Two hundred and six people brought home. She knows the names of the other four."),
            pilot,
            plot_points=2,
        ),
        character(
            KEY,
            names[1],
            _("At twelve he was lifted off a sinking trawler. He has been going back down ever since."),
            medic,
            growth=[6],
            plot_points=1,
        ),
    ]


def scene() -> list[tuple[str, Data]]:
    ferry = {"name": _("The ferry on the rocks"), "dice": [8, 8, 8], "stress": pgettext("trait", "Stamina")}
    return [
        ("cortex/add-scene-asset", {"name": _("The lighthouse beam"), "die": 6}),
        ("cortex/start-challenge", ferry | {"crisis": True}),
    ]


def session() -> list[Step]:
    cast, hitched = examples(), thrown(5, 1, 8, 6, against=(4, 6))
    return [
        roll(cast, 0, _("hovers under the cliff"), distinctions=0, attributes=0, training=1, relationships=0),
        roll(
            cast, 1, _("splints a leg on the ledge"), hitched, distinctions=0, attributes=1, training=0, relationships=0
        ),
        (1, "cortex/buy-hitches", {"stress": pgettext("trait", "Stamina")}),
    ]


def scenes() -> list[Data]:
    school = {
        "name": _("The flooded school"),
        "description": _("The water has reached the second floor. Someone is flashing a torch from the roof."),
        "gm_notes": _("The teacher counts nineteen children. There were twenty: one went back for the class rabbit."),
        "assets": [{"name": _("A drifting boat"), "die": 6}],
        "challenges": [
            {"name": _("Rising water"), "dice": [6, 8, 10], "stress": pgettext("trait", "Nerve"), "crisis": True}
        ],
    }
    return [school]


PRESET = Preset(KEY, TITLE, BLURB, ruleset, examples, scene, session, scenes)
