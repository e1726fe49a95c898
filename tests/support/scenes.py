"""A prepared scene whose words the tests can look for."""

CRYPT = {
    "name": "The crypt",
    "description": "Cold and *dry*.",
    "gm_notes": "Betrayal below.",
    "assets": [{"name": "Loose slabs", "die": 8}, {"name": "Trapdoor", "die": 6, "hidden": True}],
    "challenges": [
        {"name": "Rising water", "dice": [6, 8], "stress": "fear"},
        {"name": "Collapse", "dice": "2d10", "hidden": True},
    ],
    "foes": ["Abbot: Zealot d10, Frail d4", {"line": "Lurker: Claws d8", "hidden": True}],
}
SHOWN_AT_ITS_START = ("crypt", "Cold and", "slabs", "Rising", "Abbot", "Zealot")
HIDDEN_IN_IT = ("Betrayal", "Trapdoor", "Collapse", "Lurker", "Claws")
