from tables.api.examples import add_examples

DETAIL = "Cannot sleep unless an engine runs"
LEVELS = {"reckless": 2, "careful": 1, "empathic": 1, "stealthy": 1, "resourceful": 2}

add_examples("frequencies", {"odds": {"level": 2}})
add_examples(
    "characters_frequencies",
    {
        "add_detail": {"text": "Left-handed"},
        "decline_help": {"helper": "Pim"},
        "edit_detail": {"detail": DETAIL, "text": "Sleeps in the engine room"},
        "grant": {"advantage": True},
        "note_complication": {"text": "The hatch jams behind her"},
        "offer_help": {"to": "Pim", "how": "holds the lamp"},
        "recover": {"frequency": "careful"},
        "remove_detail": {"detail": DETAIL},
        "return": {"levels": LEVELS, "detail": "Grey hair"},
        "roll": {"frequency": "reckless", "about": "threads the gap"},
        "scramble": {"frequency": "careful"},
        "set_level": {"frequency": "careful", "level": 1},
        "set_signal": {"signal": "Rain on a tin roof"},
    },
)
add_examples(
    "campaigns_frequencies",
    {
        "call_roll": {"characters": ["Sable Okoro"], "about": "threads the gap", "advantage": True},
        "edit_crew_page": {"ship": "The Late Reply", "description": "A mail tug with more aerials than hull."},
    },
)
