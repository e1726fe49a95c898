from tables.api.examples import add_examples

add_examples(
    "campaigns",
    {
        "keep_in_library": {"line": "Dock thugs 3d6"},
        "remove_from_library": {"item": "Dock thugs"},
        "take_from_library": {"item": "Dock thugs", "scene": "The salt crypt"},
    },
)
