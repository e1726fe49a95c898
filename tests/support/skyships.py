"""A ruleset that is no preset and uses every option of P1 to P9, and a character of it."""

from tests.support.characters import rated

SKYSHIPS = {
    "name": "Skyships",
    "sets": [
        {"key": "distinctions", "title": "Pasts", "prime": True, "moves": ["hinder"], "traits": rated(Deckhand=8)},
        {
            "key": "winds",
            "title": "Winds",
            "prime": True,
            "statements": True,
            "constant_sum": True,
            "moves": ["challenge"],
            "traits": rated(North=8, South=8),
        },
        {"key": "trades", "title": "Trades", "prime": True, "moves": ["split"]},
        {"key": "gifts", "title": "Gifts"},
        {"key": "favours", "title": "Favours", "use": "resource"},
        {"key": "kit", "title": "Kit", "use": "none"},
    ],
    "stress": ["Vertigo"],
    "push": "paid",
    "advancement": "growth",
}
STORM_SFX = [
    {"name": "Thunderclap", "cost": 1, "effect": "double", "costs": ["stress"]},
    {"name": "Second wind", "cost": 1, "benefits": ["reroll"]},
]
SETS = {
    "distinctions": rated(Stowaway=8),
    "winds": [{"name": "North", "die": 10, "statement": "Home is behind me"}, *rated(South=6)],
    "trades": [{"name": "Rigging", "die": 10, "traits": rated(Knots=6)}, *rated(Cooking=6)],
    "gifts": [
        {"name": "Storm", "die": None, "traits": rated(Spark=8, Gust=6), "sfx": STORM_SFX},
        {"name": "Gulls", "die": 6, "count": 2},
    ],
    "favours": [{"name": "Dockers", "die": 6, "count": 3}],
    "kit": [
        {"name": "Flares", "boxes": 3, "counter": 1},
        {"name": "Crowns", "counter": 12},
        {"name": "Old chart", "sfx": [{"name": "Short cut", "cost": 1, "description": "Arrive first."}]},
    ],
}
ISA = {
    "name": "Isa",
    "system": "cortex",
    "ruleset": SKYSHIPS,
    "trait_sets": [{"key": key, "traits": traits} for key, traits in SETS.items()],
    "plot_points": 2,
}
# d8, d10, d10
PRIME = ["Stowaway", "North", "Rigging"]


def skyships_campaign(gm, *players, **options):
    campaign = gm.runs(*players)
    campaign.do("cortex/set-ruleset", ruleset=SKYSHIPS | options)
    return campaign


def trait(sheet, name):
    tops = [each for found in sheet["trait_sets"] for each in found["traits"]]
    return next(each for each in (*tops, *(child for top in tops for child in top["traits"])) if each["name"] == name)


def names_by_set(sheet):
    return {each["key"]: [top["name"] for top in each["traits"]] for each in sheet["trait_sets"] if each["traits"]}


# The hack's five sets, with statements to challenge and resources, so that a sheet of the hack can try them.
WIDER_HACK = {
    "sets": [
        *({"key": key, "title": key.title()} for key in ("distinctions", "abilities", "specialties", "assets")),
        {"key": "motives", "title": "Motives", "statements": True, "moves": ["challenge"]},
        {"key": "favours", "title": "Favours", "use": "resource"},
    ]
}

_HACK_SETS = [
    {"key": "distinctions", "title": "Distinctions", "prime": True, "moves": ["hinder"]},
    {"key": "abilities", "title": "Abilities", "prime": True, "moves": ["all_out"]},
    {"key": "motives", "title": "Motives", "prime": True},
    {"key": "specialties", "title": "Specialties", "moves": ["trust"]},
    {"key": "assets", "title": "Assets", "picks": "any"},
]
_HARM = {"stress": ["fear", "doubt", "wounds"], "trauma": True, "push": "free", "complications": True}
# The hack's sets again. Between them, these two have every rule from P11 to P22 but P12 and P16.
WITH_A_BANK = {"sets": _HACK_SETS, **_HARM, "hero_dice": True, "advancement": "sessions"}
WITH_DOOM = {"sets": _HACK_SETS, **_HARM, "opposition": "doom", "order": "action", "advancement": "milestones"}
