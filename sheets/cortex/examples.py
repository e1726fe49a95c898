"""The starting template and the ready-made characters, in the active language."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from dice.services import cortex, foes
from tables.registry import Data

TEMPLATE_NAMES = {
    "Far from home": pgettext_lazy("trait", "Far from home"),
    "Never breaks a promise": pgettext_lazy("trait", "Never breaks a promise"),
    "Too curious": pgettext_lazy("trait", "Too curious"),
    "Might": pgettext_lazy("trait", "Might"),
    "Agility": pgettext_lazy("trait", "Agility"),
    "Wits": pgettext_lazy("trait", "Wits"),
    "Insight": pgettext_lazy("trait", "Insight"),
    "Presence": pgettext_lazy("trait", "Presence"),
    "Will": pgettext_lazy("trait", "Will"),
    "Duty": pgettext_lazy("trait", "Duty"),
    "Freedom": pgettext_lazy("trait", "Freedom"),
    "Glory": pgettext_lazy("trait", "Glory"),
    "Justice": pgettext_lazy("trait", "Justice"),
    "Love": pgettext_lazy("trait", "Love"),
    "Truth": pgettext_lazy("trait", "Truth"),
    "Swordplay": pgettext_lazy("trait", "Swordplay"),
    "Tracking": pgettext_lazy("trait", "Tracking"),
    "Worn map": pgettext_lazy("trait", "Worn map"),
}


def template() -> Data:
    sets = {
        name: [{"name": str(TEMPLATE_NAMES[trait]), "die": die} for trait, die in traits]
        for name, traits in cortex.TEMPLATE.items()
    }
    return {**sets, "plot_points": cortex.TEMPLATE_PLOT_POINTS}


def _rated(set: str, *dice: int) -> list[Data]:
    return [trait | {"die": die} for trait, die in zip(template()[set], dice, strict=True)]


def _trait(name: str, die: int, **more: object) -> Data:
    return {"name": name, "die": die, **more}


def examples() -> list[Data]:
    shield = {
        "name": _("Shield the weak"),
        "description": _("Add a d6 when you stand between someone and harm."),
        "cost": 1,
        "effect": "add_d6",
    }
    shortcut = {
        "name": _("I know a way"),
        "description": _("Step this Distinction up when you lead others by a hidden path."),
        "cost": 1,
        "effect": "step_up",
    }
    knight = {
        "name": _("Mira Voss"),
        "system": "cortex",
        "notes": _("She refused an order, and lost her banner for it. She would refuse again."),
        "distinctions": [
            _trait(pgettext("trait", "Exiled knight"), 8, sfx=[shield]),
            _trait(pgettext("trait", "Pays every debt"), 8),
            _trait(pgettext("trait", "Raised by the sea"), 8),
        ],
        "abilities": _rated("abilities", 8, 10, 6, 8, 6, 8),
        "motives": _rated("motives", 10, 6, 4, 8, 6, 8),
        "specialties": [_trait(pgettext("trait", "Swordplay"), 8), _trait(pgettext("trait", "Climbing"), 6)],
        "assets": [_trait(pgettext("trait", "Her father's sword"), 6)],
        "stress": [{"name": "doubt", "die": 6}],
        "plot_points": 2,
    }
    smuggler = {
        "name": _("Tam Reed"),
        "system": "cortex",
        "notes": _("He knows every channel in the marsh, and owes money at the end of each."),
        "distinctions": [
            _trait(pgettext("trait", "Marsh smuggler"), 8, sfx=[shortcut]),
            _trait(pgettext("trait", "Talks his way out"), 8),
            _trait(pgettext("trait", "Soft on strays"), 8),
        ],
        "abilities": _rated("abilities", 6, 8, 10, 8, 8, 6),
        "motives": _rated("motives", 6, 10, 8, 6, 8, 4),
        "specialties": [_trait(pgettext("trait", "Boats"), 8), _trait(pgettext("trait", "Locks"), 6)],
        "assets": [_trait(pgettext("trait", "Flat-bottomed skiff"), 6)],
        "growth": [6, 10],
        "plot_points": 1,
    }
    return [knight, smuggler]


def scene() -> list[tuple[str, Data]]:
    return [
        ("cortex/add-scene-asset", {"name": _("Thick fog"), "die": 6}),
        ("cortex/start-challenge", {"name": _("The bridge troll"), "dice": [6, 8, 8], "stress": "wounds"}),
    ]


def session() -> list[tuple[int | None, str, Data]]:
    def roll(number: int, about: str, ability: int, motive: int) -> tuple[int, str, Data]:
        sheet = examples()[number]
        picks = {
            "distinction": sheet["distinctions"][0],
            "ability": sheet["abilities"][ability],
            "motive": sheet["motives"][motive],
        }
        terms = {"about": about, "difficulty": "2d8", "auto": True}
        return number, "cortex/roll", {name: trait["name"] for name, trait in picks.items()} | terms

    return [
        (None, "add-foe", {"line": _("Toll collectors 3d6")}),
        roll(1, _("talks them out of the toll"), ability=2, motive=1),
        roll(0, _("holds the gangplank"), ability=1, motive=0),
        (None, "take-foe-out", {"foe": foes.read_line(_("Toll collectors 3d6")).name}),
        roll(1, _("finds the channel in the dark"), ability=3, motive=2),
    ]


def scenes() -> list[Data]:
    crypt = {
        "name": _("The salt crypt"),
        "description": _("Cold and dry. Somewhere below, water is moving."),
        "gm_notes": _("The abbot opened the sluice himself. He would rather drown the relic than lose it."),
        "assets": [{"name": _("Loose slabs"), "die": 8}],
        "challenges": [{"name": _("Rising water"), "dice": [6, 8], "stress": "fatigue", "hidden": True}],
        "foes": [_("Abbot: Zealot d10, Salt sorcery d8, Frail d4")],
    }
    docks = {
        "name": _("The night docks"),
        "description": _("One lantern burns on the last pier, and the boat is not where you left it."),
        "gm_notes": _("The thugs want Tam's debt, not a fight. They run once two are down."),
        "assets": [{"name": _("Stacked barrels"), "die": 6}],
        "foes": [_("Dock thugs 3d6")],
    }
    return [crypt, docks]
