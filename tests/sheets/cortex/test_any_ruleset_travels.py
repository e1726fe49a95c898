"""Export, then import, loses nothing: for random rulesets and sheets, after random play."""

import json
from contextlib import suppress

import pytest

from dice.services import Refusal, cortex
from sheets.cortex.picks import pool_request
from sheets.cortex.saved_pools import picks_to_roll
from sheets.cortex.store import sheet_of
from sheets.selectors import find_character
from tests.dice.cortex.homebrews import SEEDS, TRACKS, Luck, any_ruleset, any_sheet, with_any_options
from tests.sheets.cortex.any_moves import any_picks, character_of, document_of
from tests.support.files import bring, comparable, download, exported
from tests.support.people import Handle
from tests.support.refusals import accepted
from tests.support.skyships import ISA

# A game here takes as long as several of the rules' own.
pytestmark = pytest.mark.parametrize("seed", SEEDS[::3])


def held(handle):
    return sheet_of(find_character(handle.person.user, handle.id))


def any_move(luck, sheet):
    trait = luck.choice(sheet.traits or [cortex.Trait("none", "none", "", 0)])
    picks = any_picks(luck, sheet)
    challenged = next((each.id for each in sheet.traits if each.challenged), trait.id)
    return luck.choice(
        [
            *[("roll", picks | {"auto": True})] * 4,
            *[("save-pool", picks | {"name": luck.choice(("Usual", "Отчаянно"))})] * 3,
            ("shut-down", {"trait": trait.id, "limit": True}),
            ("step", {"set": trait.set, "name": trait.id, "by": luck.choice((1, -1))}),
            ("count", {"trait": trait.id, "to": 2}),
            ("rewrite-statement", {"trait": challenged, "statement": "No more"}),
            ("take-stress", {"name": luck.choice(TRACKS), "die": 12}),
            ("move-sets", {"sets": {trait.set: luck.choice(sheet.ruleset.sets).key}}),
        ]
    )


def play(luck, handle, moves):
    for _ in range(moves):
        action, data = any_move(luck, held(handle))
        accepted(handle.person.api.post(f"/api/v1{handle.path}cortex/{action}/", data, "application/json"))


def saved_dice(handle):
    """A file names a pool's picks, and they must mean the same things again. A pool that cannot be rolled is None."""
    character = find_character(handle.person.user, handle.id)
    sheet, found = sheet_of(character), {}
    for saved in character.cortex.saved_pools:
        found[saved["name"]] = None
        with suppress(Refusal):
            picks = picks_to_roll(character, {"pool": saved["id"]}, sheet, cortex.Scene())
            pool = cortex.preview_pool(sheet, pool_request(picks))
            found[saved["name"]] = [(die.name, die.die) for die in (*pool.dice, *pool.resources)], pool.cost
    return found


def lasting(handle):
    """What the API shows of a sheet, but for its owner and what its last roll left to buy."""
    return comparable(handle.read() | {"owner": "", "aftermath": None})


def test_lone_characters_come_back_as_they_left(ann, bob, seed):
    luck, characters = Luck(seed), []
    for number in range(6):
        sheet = any_sheet(luck, with_any_options(luck, any_ruleset(luck)))
        loner = ann.makes(character_of(sheet), name=f"Ash {number}", ruleset=document_of(sheet.ruleset, luck))
        play(luck, loner, 6)
        if number % 2:
            loner.do("cortex/set-ruleset", ruleset=document_of(any_ruleset(luck), luck))
            play(luck, loner, 2)
        characters.append(loner)
    # Whatever luck did, one has a saved pool and a dropped set.
    isa = ann.makes(ISA)
    isa.do("cortex/save-pool", name="Aloft", traits=["Stowaway", "North", "Cooking"])
    isa.do("cortex/set-ruleset", ruleset="classic")
    assert held(isa).dropped
    characters.append(isa)

    file = json.loads(download(ann, "/account/export/").content)
    copies = {each["name"]: Handle(bob, "characters", each["id"]) for each in bring(bob, file)["characters"]}
    for original in characters:
        copy = copies[original["name"]]
        assert lasting(copy) == lasting(original)
        assert saved_dice(copy) == saved_dice(original)
        assert comparable(exported(copy)) == comparable(exported(original))


def test_a_campaign_comes_back_as_it_left(gm, ann, bob, seed):
    luck, table = Luck(seed), gm.runs(ann)
    ruleset = any_ruleset(luck)
    table.do("cortex/set-ruleset", ruleset=document_of(ruleset, luck))
    party = [ann.makes(character_of(any_sheet(luck, ruleset)), name=name, campaign=table.id) for name in ("Ash", "Eve")]
    stranger = any_sheet(luck)
    party.append(ann.makes(character_of(stranger), name="Tam", ruleset=stranger.ruleset.to_json()))
    play(luck, party[-1], 4)
    party[-1].do("bring", campaign=table.id)
    for each in party:
        play(luck, each, 5)
    changed = any_ruleset(luck)
    match = {key: luck.choice([None, *changed.by_key]) for key in ruleset.by_key if key not in changed.by_key}
    table.do("cortex/set-ruleset", ruleset=document_of(changed, luck), match=match)
    for each in party:
        play(luck, each, 2)

    file = exported(table)
    copy = Handle(bob, "campaigns", bring(bob, file)["campaigns"][0]["id"])
    assert copy["ruleset"] == table["ruleset"]
    assert comparable(exported(copy)) == comparable(file)
    twins = {each["name"]: Handle(bob, "characters", each["id"]) for each in copy["characters"]}
    for each in party:
        assert saved_dice(twins[each["name"]]) == saved_dice(each)
