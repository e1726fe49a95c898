import re
from pathlib import Path

import pytest

from dice import supplies
from sheets.supplies.words.refusals import WORDINGS
from tables.registry import ACTIONS
from tests.sheets.supplies.packs import SALVE, carried, held, pack

START = {"supplies": [*held(arrows=8, rations=4, torches=20), {"item": "bolts", "die": 6, "marked": True}]}
START["companions"] = [{"name": "Mule"}]
START |= {"gear": [{"name": "Spikes", "number": 6}], "counters": [{"name": "HP", "value": 4, "maximum": 6}]}

# The action, its parameters, and its line in the log.
MOVES = [
    ("buy", {"item": "Flasks of OIL"}, "Tor buys Flasks of oil Ud6 for 15 coins."),
    ("buy", {"item": "torches"}, "Tor buys Torches Ud12 for 3 coins."),
    ("refill", {"item": "bolts"}, "Tor refills Bolts to Ud8 for 2.50 coins."),
    ("upgrade", {"item": "arrows"}, "Tor upgrades Arrows to Ud10 for 5 coins."),
    ("use", {"item": "arrows"}, "Tor uses Arrows, to be rolled when the fight ends."),
    ("use", {"item": "torches", "faces": [2]}, "Tor uses supplies. Torches: the Ud20 shows 2 and shrinks to Ud12."),
    ("unmark", {"item": "bolts"}, "Tor: no roll for Bolts after this fight."),
    ("end-fight", {"faces": [3]}, "Tor ends the fight. Bolts: the Ud6 shows 3 and holds."),
    ("end-day", {"faces": [1]}, "Tor ends the day. Ordinary rations: the Ud4 shows 1 and runs out."),
    ("loot", {"item": "arrows", "die": 4}, "Tor finds Arrows Ud4."),
    ("drop", {"item": "torches"}, "Tor gives up Torches Ud20."),
    ("step", {"item": "rations", "by": 1}, "Tor: Ordinary rations Ud4 → Ud6."),
    ("edit-purse", {"amount": 0.1}, "Tor adds 0.10 coins to the purse, which now holds 20.10."),
    ("edit-purse", {"operation": "take", "amount": "20"}, "Tor takes 20 coins from the purse, which now holds 0."),
    ("edit-purse", {"operation": "set", "amount": "1 000"}, "Tor adds 980 coins to the purse, which now holds 1,000."),
    ("add-companion", {"name": "Pip"}, "Tor gains a companion: Pip."),
    ("rename-companion", {"name": "mule", "to": "Ass"}, "Tor renames a companion: Mule → Ass."),
    ("remove-companion", {"name": "Mule"}, "Tor parts with a companion: Mule."),
    ("add-gear", {"name": "Rope"}, "Tor gains “Rope”."),
    ("add-gear", {"name": "spikes", "number": 2}, "Tor: Spikes 6 → 8."),
    ("edit-gear", {"gear": "Spikes", "name": "Pitons"}, "Tor: Spikes ×6 → Pitons ×6."),
    ("edit-gear", {"gear": "Spikes", "note": "Bent"}, "Tor changes the weight or the note of “Spikes” ×6."),
    ("step-gear", {"gear": "Spikes", "by": -1}, "Tor: Spikes 6 → 5."),
    ("remove-gear", {"gear": "SPIKES"}, "Tor no longer has “Spikes” ×6."),
    ("add-counter", {"name": "Luck", "maximum": 3}, "Tor gains a counter: Luck 3/3."),
    ("edit-counter", {"counter": "hp", "maximum": 3}, "Tor: HP 4/6 → 3/3."),
    ("step-counter", {"counter": "HP", "by": 5}, "Tor: HP 4/6 → 6/6."),
    ("step-counter", {"counter": "HP", "by": 5, "down": True}, "Tor: HP 4/6 → −1/6."),
    ("remove-counter", {"counter": "HP"}, "Tor loses a counter: HP 4/6."),
    ("set-capacity", {"capacity": 5}, "Tor: a capacity of 5."),
    ("switch-panel", {"on": False}, "Tor: supplies are hidden."),
    ("add-item", SALVE, "The shop sells Мазь Ud8 for 9 coins, weight 2."),
    ("edit-item", {"item": "oil", "price": "7,5"}, "The shop sells Flasks of oil Ud6 for 7.50 coins, weight 1."),
    ("remove-item", {"item": "oil"}, "The shop does not sell Flasks of oil."),
]


def state(sheet):
    items = sheet.person.get(f"{sheet.path}supplies/items/")["results"]
    return sheet.read(), [item for item in items if item["for_sale"]]


def test_every_action_on_a_character_is_tried():
    declared = {name for kind, name in ACTIONS if kind == "characters" and name.startswith("supplies/")}
    # The two that need a party are in test_sharing.py.
    assert declared - {"supplies/give", "supplies/split"} == {f"supplies/{name}" for name, _parameters, _line in MOVES}


@pytest.mark.parametrize(("name", "parameters", "line"), MOVES, ids=[move[0] for move in MOVES])
def test_a_move_is_logged_can_be_undone_and_does_the_same_from_a_page(ann, name, parameters, line):
    tor = pack(ann, "20", system="cortex", **START)
    before = state(tor)
    tor.do(f"supplies/{name}", **parameters)
    assert (tor.entry["text"], tor.entry["physical"]) == (line, "faces" in parameters)
    assert state(tor) != before
    tor.undo()
    assert state(tor) == before
    assert tor.click(f"supplies/{name}", parameters).status_code == 200
    assert tor.log()[-1]["text"] == line


REFUSED = [
    ("buy", {"item": "arrows"}, "already_held", "only once this one is Ud20"),
    ("buy", {"item": "oil"}, "not_enough_coins", "this costs 15 coins, and the purse holds 2.49"),
    ("buy", {"item": "wine"}, "invalid", "no such item: wine"),
    ("refill", {"item": "oil"}, "not_held", "must be bought again"),
    ("refill", {"item": "arrows"}, "not_below_standard", "below the standard Ud8"),
    ("refill", {"item": "bolts"}, "not_enough_coins", "this costs 2.50"),
    ("upgrade", {"item": "oil"}, "not_held", "none left"),
    ("upgrade", {"item": "bolts"}, "below_standard", "refill to the standard Ud8"),
    ("upgrade", {"item": "torches"}, "off_ladder", "Ud20 is the largest"),
    ("upgrade", {"item": "arrows"}, "not_enough_coins", "this costs 5"),
    ("use", {"item": "oil"}, "not_held", "none left"),
    ("use", {"item": "rations", "faces": [5]}, "invalid", "cannot show 5"),
    ("use", {"item": "arrows", "faces": [5]}, "invalid", "0 wanted"),
    ("unmark", {"item": "torches"}, "invalid", "only ammunition"),
    ("end-fight", {"faces": [1, 1]}, "invalid", "1 wanted"),
    ("end-day", {"item": "dry_rations"}, "not_held", "none left"),
    ("end-day", {"item": "torches"}, "invalid", "only food"),
    ("loot", {"item": "oil", "die": 7}, "invalid", "Usage die"),
    ("drop", {"item": "oil"}, "not_held", "none left"),
    ("step", {"item": "torches", "by": 1}, "off_ladder", "Ud20 is the largest"),
    ("edit-purse", {"operation": "take", "amount": "2.50"}, "not_enough_coins", "holds only 2.49"),
    ("edit-purse", {"amount": "999999999"}, "invalid", "at most 999,999,999.99"),
    ("edit-purse", {"amount": 1e30}, "invalid", "at most 999,999,999.99"),
    ("edit-purse", {"amount": "1,000"}, "invalid", "Write 1 000"),
    ("edit-purse", {"amount": 0.125}, "invalid", "two decimals"),
    ("edit-purse", {"amount": True}, "invalid", "is not an amount"),
    ("edit-purse", {"amount": -1}, "invalid", "cannot be negative"),
    ("add-companion", {"name": "MULE"}, "invalid", "already a companion called"),
    ("remove-companion", {"name": "Pip"}, "invalid", "no such companion"),
    ("switch-panel", {"on": False}, "always_on", "always shows supplies"),
    ("add-item", {"name": "ordinary RATIONS"}, "invalid", "already has an item"),
    ("edit-item", {"item": "oil", "name": "Wine"}, "invalid", "keeps its name"),
]


def test_a_refusal_gives_the_rule_in_words_and_changes_nothing(ann):
    tor = pack(ann, "2.49", **START)
    before = state(tor), tor.log()
    for name, parameters, code, words in REFUSED:
        problem = ann.post(f"{tor.path}supplies/{name}/", parameters, status=400 if code == "invalid" else 409)
        assert (problem["code"], words in problem["detail"]) == (code, True), problem
        assert code == "invalid" or code in ACTIONS["characters", f"supplies/{name}"].refusals
    assert (state(tor), tor.log()) == before


def test_every_reason_that_the_rules_give_has_words():
    source = "".join(path.read_text() for path in Path(supplies.__file__).parent.glob("*.py"))
    reasons = re.findall(r'(?:Invalid\(|reason=|reason: str = |Refusal\((?!\s*"\w+",\s*reason))\s*"(\w+)"', source)
    assert set(reasons) == set(WORDINGS)


def test_the_server_rolls_when_no_faces_are_given(ann):
    tor = pack(ann, supplies=held(torches=12))
    [roll] = tor.do("supplies/use", item="torches")["rolls"]
    assert 1 <= roll["face"] <= 12
    assert carried(tor) == [("torches", 10 if roll["face"] <= 2 else 12)]


def test_coins_stay_exact(ann):
    tor = pack(ann, 999999999.69)
    for _ in range(3):
        tor.do("supplies/edit-purse", amount=0.1)
    assert tor["coins"] == "999999999.99"


def test_a_step_reaches_a_spare_die_by_its_id(ann):
    tor = pack(ann, supplies=held(oil=20) + held(oil=6))
    tor.do("supplies/step", item=tor["supplies"][1]["id"], by=-1)
    assert carried(tor) == [("oil", 6), ("oil", 12)]


def test_the_panel_switches_itself_on_and_hiding_it_loses_nothing(ann):
    mira = ann.makes({"name": "Mira", "system": "cortex"})
    assert (mira["supplies_panel"], mira["coins"]) == (False, "0.00")
    mira.do("supplies/edit-purse", amount=3)
    assert mira["supplies_panel"]
    mira.do("supplies/switch-panel", on=False)
    assert (mira["supplies_panel"], mira["coins"]) == (False, "3.00")
    mira.do("supplies/buy", item="torches")
    assert mira["supplies_panel"]


def test_a_campaign_can_put_supplies_on_every_sheet_and_round_refills_up(gm, ann):
    campaign = gm.runs(ann, supplies=True, round_refills_up=True)
    assert ann.makes({"name": "Mira", "system": "cortex", "campaign": campaign.id})["supplies_panel"]
    tor = pack(ann, campaign=campaign.id, supplies=held(arrows=4))
    assert tor.do("supplies/refill", item="arrows")["price"] == "3.00"


def test_the_day_ends_for_those_of_the_party_who_carry_supplies(gm, ann):
    campaign = gm.runs(ann)
    tor = pack(ann, campaign=campaign.id, supplies=held(rations=4))
    pack(ann, name="Una", campaign=campaign.id)
    vi = pack(ann, name="Vi", campaign=campaign.id, supplies=held(dry_rations=8))
    ann.makes({"name": "Mira", "system": "cortex", "campaign": campaign.id})
    pack(gm, name="Spy", campaign=campaign.id, hidden=True, supplies=held(rations=4))
    assert campaign.by(ann).refused("supplies/end-day") == "forbidden"
    assert campaign.refused("supplies/end-day", faces=[1]) == "invalid"
    members = campaign.do("supplies/end-day", faces=[1, 2])["characters"]
    assert [(each["name"], each["hungry"]) for each in members] == [("Tor", False), ("Una", True), ("Vi", False)]
    assert (carried(tor), carried(vi)) == ([], [("dry_rations", 6)])
    assert campaign.entry["text"] == (
        "Day 1 ends. Tor runs out of Ordinary rations. Vi: Dry rations Ud8 → Ud6. A hungry night for: Una."
    )
    campaign.undo()
    assert (carried(tor), carried(vi)) == ([("rations", 4)], [("dry_rations", 8)])


def test_the_fight_ends_with_one_roll_for_each_type_that_anyone_used(gm, ann):
    campaign = gm.runs(ann)
    tor, una = (pack(ann, name=name, campaign=campaign.id, supplies=held(arrows=8, bolts=8)) for name in ("Tor", "Una"))
    for sheet, item in [(tor, "bolts"), (tor, "arrows"), (tor, "arrows"), (una, "bolts")]:
        sheet.do("supplies/use", item=item)
    campaign.do("supplies/end-fight", faces=[8, 1, 2])
    assert carried(tor) == carried(una) == [("arrows", 8), ("bolts", 6)]
    tor.do("supplies/use", item="arrows")
    campaign.do("supplies/end-fight", faces=[3])
    assert campaign.entry["text"] == "The fight ends. Every die holds."
    campaign.do("supplies/end-fight")
    assert campaign.entry["text"] == "The fight ends. No ammunition was used."


def test_the_odds_give_the_mean_uses_of_each_die(ann):
    odds = [ann.get(f"/odds/supplies/?die={die}") for die in (4, 6, 8, 10, 12, 20)]
    assert [each["expected_uses"] for each in odds] == [2, 5, 9, 14, 20, 30]
    assert (odds[0]["shrink"], odds[0]["runs_out"][:3]) == (0.5, [0.5, 0.25, 0.125])
    assert ann.get("/odds/supplies/?die=7", status=400)["code"] == "invalid"
