"""Campaigns that play a preset."""

from sheets.cortex.presets import PRESETS


def playing(gm, key, *players):
    """The campaign, and a ready-made character for each player."""
    table, examples = gm.runs(*dict.fromkeys(players)), PRESETS[key].examples()
    table.do("cortex/set-ruleset", ruleset=key)
    sheets = [{name: value for name, value in each.items() if name != "ruleset"} for each in examples]
    return table, *(each.makes(sheets[place % len(sheets)], campaign=table.id) for place, each in enumerate(players))


def roll_primes(character, *faces, **more):
    """Rolls the first trait of each prime set. The dice that `faces` leaves out show 4."""
    document = character.read()
    prime = {each["key"] for each in document["ruleset"]["sets"] if each["prime"]}
    picks = [each["traits"][0]["id"] for each in document["trait_sets"] if each["key"] in prime]
    return character.do("cortex/roll", traits=picks, faces=[*faces, *[4] * (len(picks) - len(faces))], **more)
