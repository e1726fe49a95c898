"""Values with statements to live by, or to go against."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from dice.services import cortex
from sheets.cortex.presets.parts import (
    assets,
    character,
    distinctions,
    rated,
    roll,
    sfx,
    specialties,
    trait,
    trait_set,
)
from sheets.presets import Preset
from tables.registry import Data

KEY = "values"
TITLE = pgettext_lazy("ruleset", "Drama of values")
BLURB = gettext_lazy("Each value says what you believe. Go against it to triple its die, and be changed by it.")


def _attributes(*dice: int) -> list[Data]:
    return rated(
        [
            pgettext("trait", "Might"),
            pgettext("trait", "Agility"),
            pgettext("trait", "Wits"),
            pgettext("trait", "Insight"),
            pgettext("trait", "Presence"),
            pgettext("trait", "Will"),
        ],
        dice,
    )


def _values(*held: tuple[int, str]) -> list[Data]:
    names = [
        pgettext("trait", "Duty"),
        pgettext("trait", "Family"),
        pgettext("trait", "Freedom"),
        pgettext("trait", "Mercy"),
        pgettext("trait", "Power"),
        pgettext("trait", "Truth"),
    ]
    return [trait(name, die, statement=statement) for name, (die, statement) in zip(names, held, strict=True)]


def ruleset() -> Data:
    values = _values(
        (10, _("I finish what I begin.")),
        (8, _("My own people come first.")),
        (8, _("Nobody chooses for me.")),
        (6, _("Everyone gets a second chance.")),
        (6, _("It has to be earned.")),
        (4, _("Some things are best unsaid.")),
    )
    sets = [
        distinctions(
            pgettext("trait", "Youngest of the house"),
            pgettext("trait", "Keeps a secret"),
            pgettext("trait", "Quick to anger"),
        ),
        trait_set("attributes", pgettext("trait set", "Attributes"), _attributes(10, 8, 8, 8, 6, 6), prime=True),
        trait_set(
            "values",
            pgettext("trait set", "Values"),
            values,
            prime=True,
            moves=["challenge"],
            statements=True,
            constant_sum=True,
        ),
        specialties(trait(pgettext("trait", "Etiquette"), 6), trait(pgettext("trait", "Riding"), 6)),
        assets(trait(pgettext("trait", "Signet ring"), 6)),
    ]
    stress = [*cortex.BASIC_STRESSES, _("Shame")]
    return {
        "key": KEY,
        "name": str(TITLE),
        "sets": sets,
        "stress": stress,
        "trauma": True,
        "push": "paid",
        "advancement": "growth",
    }


def examples() -> list[Data]:
    mask = sfx(
        pgettext("SFX", "Never let it show"),
        _("Double a die when you give an order that you hate."),
        effect="double",
        costs=["stress"],
        stress="doubt",
    )
    regent = {
        "distinctions": [
            trait(pgettext("trait", "Unwilling regent"), 8, sfx=[mask]),
            trait(pgettext("trait", "Forgets nothing"), 8),
            trait(pgettext("trait", "A miller's daughter"), 8),
        ],
        "attributes": _attributes(6, 6, 8, 8, 10, 8),
        "values": _values(
            (10, _("The city eats before I do.")),
            (8, _("My brother can do no wrong.")),
            (4, _("That is for other people.")),
            (6, _("I will sign no death warrant.")),
            (8, _("I only hold it for another.")),
            (6, _("Tell me the worst first.")),
        ),
        "specialties": [trait(pgettext("trait", "Law"), 8), trait(pgettext("trait", "Haggling"), 6)],
        "assets": [trait(pgettext("trait", "The city's seal"), 8)],
    }
    dare = sfx(
        pgettext("SFX", "Say it aloud"),
        _("When you say what nobody else dares to."),
        cost=1,
        benefits=["effect_up"],
    )
    hostage = {
        "distinctions": [
            trait(pgettext("trait", "Hostage prince"), 8, sfx=[dare]),
            trait(pgettext("trait", "Loves the enemy's city"), 8),
            trait(pgettext("trait", "Laughs too soon"), 8),
        ],
        "attributes": _attributes(8, 10, 8, 6, 8, 6),
        "values": _values(
            (6, _("I gave my word not to run.")),
            (6, _("Father will send for me.")),
            (10, _("Every wall has a door.")),
            (8, _("I never strike the fallen.")),
            (4, _("A crown is a kind of collar.")),
            (8, _("I do not lie to friends.")),
        ),
        "specialties": [trait(pgettext("trait", "Swordplay"), 8), trait(pgettext("trait", "Riding"), 6)],
        "assets": [trait(pgettext("trait", "Unopened letter"), 6)],
    }
    return [
        character(
            KEY,
            _("Adela Thorne"),
            _("She rules until the heir comes home. She is beginning to hope that he won't."),
            regent,
            stress=[{"name": "doubt", "die": 6}],
            plot_points=2,
        ),
        character(
            KEY,
            _("Joren Ash"),
            _("He was left here as a pledge of peace. His father's army is three days away."),
            hostage,
            growth=[8],
            plot_points=1,
        ),
    ]


def scene() -> list[tuple[str, Data]]:
    return [
        ("cortex/add-scene-asset", {"name": _("A crowded gallery"), "die": 6}),
        ("cortex/start-challenge", {"name": _("The council wants war"), "dice": [6, 8, 8], "stress": "doubt"}),
    ]


def session() -> list[tuple[int | None, str, Data]]:
    cast = examples()
    return [
        roll(cast, 0, _("has the granaries opened"), distinctions=0, attributes=4, values=0),
        roll(cast, 1, _("slips past his guards"), distinctions=1, attributes=1, values=2),
    ]


def scenes() -> list[Data]:
    parley = {
        "name": _("Parley at the ford"),
        "description": _("One tent, two chairs, and an army on either bank."),
        "gm_notes": _("The envoy has proof that Adela's brother sold the gate keys. She would rather not use it."),
        "assets": [{"name": _("Flag of truce"), "die": 8}],
        "foes": [_("Envoy: Patient d10, Well informed d8, Homesick d4")],
    }
    return [parley]


PRESET = Preset(KEY, TITLE, BLURB, ruleset, examples, scene, session, scenes)
