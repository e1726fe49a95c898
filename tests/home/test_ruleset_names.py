"""The shelves say what each character and campaign plays."""

import re


def test_a_tile_names_its_ruleset_or_else_its_game(ann):
    campaign = ann.post("/campaigns/", {"name": "Ours", "ruleset": "heist"}, status=201)
    ann.makes({"name": "Isa", "system": "cortex"})
    ann.makes({"name": "Pim", "system": "frequencies"}, campaign=campaign["id"])
    ann.makes({"name": "Gale", "system": "cortex", "ruleset": "supers"})
    tiles = dict(
        re.findall(r'<a class="name"[^>]*>(.*?)</a>\s*<p class="hint">\s*(\w[\w ]*\w)', ann.browser.get("/").text)
    )
    assert tiles == {"Ours": "Heist", "Isa": "Cortex", "Pim": "Frequencies", "Gale": "Superheroes"}
