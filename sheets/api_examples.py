from tables.api.examples import add_examples

add_examples(
    "characters",
    {
        "create": {"name": "Mira", "system": "cortex"},
        "update": {"name": "Mira the Bold"},
        "edit": {"notes": "Owes the ferryman a favour."},
        "private_note": {"text": "Ask about the banner."},
    },
)
