"""Attributes and skills, with specialties under the skills."""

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
    thrown,
    trait,
    trait_set,
)
from sheets.presets import Preset
from tables.registry import Data

KEY = "classic"
TITLE = pgettext_lazy("ruleset", "Classic adventure")
BLURB = gettext_lazy(
    "Roll a Distinction, an attribute and a skill. Triumphs earn hero dice, and hitches complications."
)


def _attributes(*dice: int) -> list[Data]:
    return rated([pgettext("trait", "Body"), pgettext("trait", "Mind"), pgettext("trait", "Heart")], dice)


def _skills(*dice: int, **under: Data) -> list[Data]:
    """`under` gives a skill its specialty."""
    names = {
        "athletics": pgettext("trait", "Athletics"),
        "craft": pgettext("trait", "Craft"),
        "fighting": pgettext("trait", "Fighting"),
        "healing": pgettext("trait", "Healing"),
        "lore": pgettext("trait", "Lore"),
        "persuasion": pgettext("trait", "Persuasion"),
        "stealth": pgettext("trait", "Stealth"),
        "survival": pgettext("trait", "Survival"),
    }
    return [
        trait(name, die, traits=[under[key]] if key in under else [])
        for (key, name), die in zip(names.items(), dice, strict=True)
    ]


def ruleset() -> Data:
    skills = _skills(10, 6, 8, 4, 6, 6, 4, 8, athletics=trait(pgettext("trait", "Climbing"), 6))
    sets = [
        distinctions(
            pgettext("trait", "Far from home"),
            pgettext("trait", "Never breaks a promise"),
            pgettext("trait", "Too curious"),
        ),
        trait_set("attributes", pgettext("trait set", "Attributes"), _attributes(10, 8, 6), prime=True),
        trait_set("skills", pgettext("trait set", "Skills"), skills, prime=True),
        assets(trait(pgettext("trait", "Worn map"), 6)),
    ]
    return {
        "key": KEY,
        "name": str(TITLE),
        "sets": sets,
        "complications": True,
        "hero_dice": True,
        "advancement": "sessions",
    }


def examples() -> list[Data]:
    footing = sfx(
        pgettext("SFX", "Sure footing"), _("Step a die up where one slip would be the last."), cost=1, effect="step_up"
    )
    guide = {
        "distinctions": [
            trait(pgettext("trait", "Mountain guide"), 8, sfx=[footing]),
            trait(pgettext("trait", "Last to turn back"), 8),
            trait(pgettext("trait", "Distrusts maps"), 8),
        ],
        "attributes": _attributes(10, 6, 8),
        "skills": _skills(
            10,
            6,
            6,
            6,
            4,
            4,
            8,
            8,
            athletics=trait(pgettext("trait", "Climbing"), 6),
            survival=trait(pgettext("trait", "Weather"), 6),
        ),
        "assets": [trait(pgettext("trait", "Ice axe"), 8)],
    }
    footnote = sfx(
        pgettext("SFX", "I have read of this"),
        _("Name the book that warned you."),
        cost=1,
        benefits=["reroll"],
    )
    scholar = {
        "distinctions": [
            trait(pgettext("trait", "Disgraced professor"), 8, sfx=[footnote]),
            trait(pgettext("trait", "Touches everything"), 8),
            trait(pgettext("trait", "Polite under fire"), 8),
        ],
        "attributes": _attributes(6, 10, 8),
        "skills": _skills(
            4,
            6,
            4,
            8,
            10,
            8,
            6,
            6,
            lore=trait(pgettext("trait", "Dead languages"), 6),
            healing=trait(pgettext("trait", "Poisons"), 6),
        ),
        "assets": [trait(pgettext("trait", "Stolen field notes"), 6)],
    }
    return [
        character(
            KEY,
            _("Ines Calder"),
            _("She has crossed the pass eleven times. She does not talk about the tenth."),
            guide,
            plot_points=2,
        ),
        character(
            KEY,
            _("Osric Bell"),
            _("The academy laughed at his lost city. He means to send them a brick of it."),
            scholar,
            plot_points=1,
        ),
    ]


def scene() -> list[tuple[str, Data]]:
    slope = {"name": _("The crumbling ledge"), "dice": [6, 8, 8], "stress": _("Twisted ankle")}
    return [
        ("cortex/add-scene-asset", {"name": _("Old rope bridge"), "die": 6}),
        ("cortex/add-scene-complication", {"name": _("Failing light"), "die": 6}),
        ("cortex/start-challenge", slope),
        ("add-foe", {"line": _("Rival diggers 3d6")}),
    ]


def session() -> list[Step]:
    cast, heroic, hitched = examples(), thrown(7, 9, 4, against=(5, 3)), thrown(1, 8, 6, against=(6, 4))
    return [
        roll(cast, 0, _("leads the way up the icefall"), heroic, distinctions=0, attributes=0, skills=0),
        roll(cast, 1, _("reads the boundary stone"), hitched, distinctions=0, attributes=1, skills=4),
        (1, "cortex/buy-hitches", {"complication": _("Snow-blind")}),
        record_session(1),
    ]


def scenes() -> list[Data]:
    observatory = {
        "name": _("The buried observatory"),
        "description": _("Brass planets hang in the dark. One of them is still moving."),
        "gm_notes": _("The keeper lets in anyone who can tell it today's date. Its calendar is nine days out."),
        "assets": [{"name": _("Giant gears"), "die": 8}],
        "challenges": [{"name": _("The whirling planets"), "dice": [8, 8, 10], "stress": _("Bruised")}],
        "foes": [_("Brass keeper: Tireless d10, Heavy fists d8, Rusted d4")],
    }
    return [observatory]


PRESET = Preset(KEY, TITLE, BLURB, ruleset, examples, scene, session, scenes)
