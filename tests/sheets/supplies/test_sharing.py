"""Giving, stashes, splitting and the party's day (U13 to U17)."""

import json
from types import SimpleNamespace

import pytest

from sheets.supplies.stashes import MAX_STASHES
from tests.sheets.supplies.packs import SALVE, carried, held, pack, text
from tests.support.files import download
from tests.support.people import Handle

SPIKES = {"name": "Spikes", "number": 6, "weight": 2, "note": "Iron"}


@pytest.fixture
def party(gm, ann, bob):
    table = gm.runs(ann, bob, game="supplies")
    tor = pack(ann, "10", campaign=table.id, supplies=held(oil=8, rations=6, arrows=8), gear=[SPIKES])
    pip = pack(bob, "0", name="Pip", campaign=table.id, supplies=held(rations=4), capacity=4)
    table.by(bob).do("supplies/add-stash", name="Mule")
    return SimpleNamespace(table=table, tor=tor, pip=pip)


def gear(document):
    return [(each["name"], each["number"]) for each in document["gear"]]


def state(party):
    return party.tor.read(), party.pip.read(), party.table["stashes"]


@pytest.mark.parametrize(
    ("goods", "line"),
    [
        ({"to": "pip", "coins": "2,5"}, "Tor gives 2.50 coins to Pip."),
        ({"to": "Pip", "item": "oil"}, "Tor gives Flasks of oil Ud8 to Pip."),
        ({"to": "Pip", "gear": "spikes", "number": 2}, "Tor gives “Spikes” ×2 to Pip. Over capacity by 1."),
        ({"to": "Mule", "gear": "Spikes"}, "Tor puts “Spikes” ×6 in a stash: Mule."),
    ],
)
def test_a_gift_is_logged_and_undone_on_both_sides(party, goods, line):
    before = state(party)
    party.tor.do("supplies/give", **goods)
    assert party.tor.entry["text"] == line
    assert sum(now != was for now, was in zip(state(party), before, strict=True)) == 2
    party.tor.undo()
    assert state(party) == before


def test_a_gift_that_cannot_be_made_is_refused(party):
    for goods, code in (
        ({"coins": "10.01"}, "not_enough_coins"),
        ({"coins": "0"}, "invalid"),
        ({"coins": "-1"}, "invalid"),
        ({"item": "rations"}, "already_held"),
        ({"item": "torches"}, "not_held"),
        ({"gear": "Rope"}, "not_held"),
        ({"gear": "Spikes", "number": 7}, "not_held"),
        ({"gear": "Spikes", "number": 0}, "invalid"),
        ({"coins": "1", "item": "oil"}, "invalid"),
        ({"coins": "1", "number": 1}, "invalid"),
        ({}, "invalid"),
        ({"coins": "1", "to": "Tor"}, "invalid"),
    ):
        assert party.tor.refused("supplies/give", **{"to": "Pip"} | goods) == code, goods


def test_a_die_that_nobody_can_take_says_why_and_offers_a_stash(party):
    def dialogs():
        page = party.tor.page()
        return page.count("only once theirs is a Ud20 or has run out"), page.count('-new-stash"')

    assert dialogs() == (1, 0)
    party.table.do("supplies/remove-stash", stash="Mule")
    assert dialogs() == (1, 1)


def test_a_gift_cannot_be_taken_back_once_it_was_used_or_has_left(party):
    party.tor.do("supplies/give", to="Pip", item="oil")
    party.pip.do("supplies/use", item="oil", faces=[8])
    assert party.tor.undo(status=409)["code"] == "later_changes"
    party.tor.do("supplies/give", to="Pip", coins="1")
    party.pip.do("take-out")
    assert party.tor.undo(status=409)["code"] == "later_changes"


@pytest.mark.parametrize("leaver", ["tor", "pip"])
def test_a_gift_stays_when_either_side_deletes_their_account(party, leaver):
    party.tor.do("supplies/give", to="Pip", item="oil")
    person = getattr(party, leaver).person
    person.post("/account/delete/", {"name": person.user.name}, status=204)
    party.table.undo(party.tor.entry, status=409)


def test_a_receiver_carries_supplies_at_the_same_table_and_is_seen(party, gm, ann):
    tor, at = party.tor, {"campaign": party.table.id}
    spy, old = pack(gm, name="Spy", hidden=True, **at), pack(gm, name="Old", **at)
    old.do("archive")
    for unknown in (spy, old, pack(ann, name="Elsewhere")):
        assert tor.refused("supplies/give", to=unknown.id, coins="1") == "invalid"
    bare = pack(gm, "0", name="Bare", system="cortex", **at)
    assert tor.refused("supplies/give", to=bare.id, coins="1") == "no_supplies"
    assert pack(ann).refused("supplies/give", to="Pip", coins="1") == "no_campaign"

    tor.by(gm).do("supplies/give", to=spy.id, coins="1")
    spy.do("supplies/give", to="Mule", coins="5")
    party.table.do("supplies/take", stash="Mule", to=spy.id, coins="1")
    party.table.do("supplies/split", stash="Mule", among=[spy.id, tor.id])
    mine = party.table.by(ann)
    for shown in (tor.page(), mine.page(), json.dumps(mine.log())):
        assert "Spy" not in shown
        assert f"-to-{old.id}" not in shown
    assert f'id="give-to-{spy.id}"' in tor.by(gm).page()


def test_a_split_between_two_players_hidden_characters_is_for_the_gm_alone(party, gm, ann, bob):
    for sheet in (party.tor, party.pip):
        sheet.by(gm).do("mark", hidden=True)
    party.tor.by(gm).do("supplies/split", coins="4", among=["Pip"])
    logs = [[entry["action"] for entry in party.table.by(person).log()] for person in (gm, ann, bob)]
    assert ["supplies/split" in log for log in logs] == [True, False, False]


def test_any_player_uses_a_stash_which_holds_any_dice(party, ann, bob):
    table = party.table.by(bob)
    party.tor.do("supplies/give", to="Mule", item="rations")
    table.do("supplies/fill-stash", stash="Mule", item="rations", die=10)
    table.do("supplies/fill-stash", stash="Mule", gear={"name": "Idol", "weight": 5})
    table.do("supplies/edit-stash", stash="Mule", name="Cart", capacity=8)
    [cart] = table["stashes"]
    assert (carried(cart), cart["load"], cart["overload"]) == ([("rations", 6), ("rations", 10)], 9, 1)
    assert table.refused("supplies/take", stash="Cart", to="Pip", item="rations") == "already_held"
    table.do("supplies/take", stash="Cart", to="Pip", gear="Idol")
    assert table.entry["text"] == "Pip gets “Idol” from a stash: Cart. Over capacity by 2."
    table.do("supplies/discard", stash="Cart", item="rations")
    assert (gear(party.pip), carried(table["stashes"][0])) == ([("Idol", 1)], [("rations", 10)])

    assert table.refused("supplies/add-stash", name="CART") == "invalid"
    assert table.refused("supplies/remove-stash", stash="Cart") == "not_empty"
    before = state(party)
    party.table.do("supplies/remove-stash", stash="Cart")
    assert table["stashes"] == []
    party.table.undo()
    assert state(party) == before


def test_no_undo_makes_more_stashes_than_a_file_takes(party):
    party.table.do("supplies/remove-stash", stash="Mule")
    removal = party.table.entry
    for number in range(MAX_STASHES):
        party.table.do("supplies/add-stash", name=f"Sack {number}")
    assert party.table.refused("supplies/add-stash", name="One more") == "invalid"
    assert party.table.undo(removal, status=409)["code"] == "later_changes"


@pytest.mark.parametrize(("action", "data"), [("remove-stash", {}), ("edit-stash", {"name": "Cart"})])
def test_no_undo_makes_two_stashes_of_one_name_which_a_file_would_not_take(party, action, data):
    party.table.do(f"supplies/{action}", stash="Mule", **data)
    entry = party.table.entry
    party.table.do("supplies/add-stash", name="MULE")
    assert "already a stash called Mule" in party.table.undo(entry, status=409)["detail"]


def test_spending_no_amount_asks_for_one(party):
    refusal = party.table.person.post(f"{party.table.path}supplies/discard/", {"stash": "Mule"}, status=400)
    assert refusal["detail"].startswith("Enter an amount")


def test_what_a_split_leaves_stays_where_the_coins_were(party, gm):
    table, tor = party.table, party.tor
    una = pack(gm, "0", name="Una", campaign=table.id)
    pack(gm, name="Porter", campaign=table.id).do("mark", hireling=True)

    def purses():
        return [each["coins"] for each in (tor, party.pip, una, *table["stashes"])]

    tor.do("supplies/split", coins="10", from_purse=True)
    assert purses() == ["3.34", "3.33", "3.33", "0.00"]
    tor.undo()
    table.do("supplies/remove-stash", stash="Mule")
    tor.do("supplies/split", coins="101", whole=True)
    assert tor.entry["text"] == "Tor splits the loot, 101 coins. 33 each: Tor, Pip, Una. Left over: 2 (Party purse)."
    assert table.refused("supplies/split", stash="Party purse", whole=True) == "not_enough_coins"
    assert table.refused("supplies/split", stash="Party purse", among=[]) == "invalid"
    assert table.refused("supplies/split", stash="Party purse", coins="3") == "not_enough_coins"
    table.do("supplies/split", stash="Party purse", among=["Pip", "Una", "pip", "Tor"])
    assert purses() == ["43.66", "33.66", "33.66", "0.02"]
    table.undo()
    tor.undo()
    assert purses() == ["10.00", "0.00", "0.00"]


def test_the_partys_day_is_counted_and_skips_whoever_has_eaten(party):
    table, tor, pip = party.table, party.tor, party.pip
    tor.do("supplies/end-day", faces=[6])
    assert tor["has_eaten"]
    assert "Already fed: Tor" in text(table.page())
    table.do("supplies/end-day", faces=[1])
    assert table.entry["text"] == "Day 1 ends. Pip runs out of Ordinary rations. Already fed: Tor."
    table.undo()
    assert (table["day"], tor["has_eaten"]) == (1, True)
    table.do("supplies/end-day", faces=[1])

    table.do("start-session")
    pip.do("supplies/end-day")
    table.do("supplies/end-day", faces=[6])
    pip.do("supplies/end-day")
    tor.do("supplies/give", to="Pip", item="rations")
    table.do("supplies/end-day", faces=[6])
    assert table.entry["text"] == "Day 3 ends. Every die holds. A hungry night for: Tor."
    table.do("supplies/split", coins="9")
    table.do("end-session")
    page = text(table.page())
    for line in ("2 days went by.", "The party shared out 9 coins.", "Pip: 2 hungry nights."):
        assert line in page
    table.do("supplies/set-day", day=10)
    assert table.do("supplies/end-day")["day"] == 10


@pytest.mark.parametrize(
    ("leaving", "returning"),
    [(("archive", {}), ("restore", {})), (("mark", {"hidden": True}), ("mark", {"hidden": False}))],
)
def test_a_meal_eaten_away_from_the_party_lasts_only_that_day(party, gm, leaving, returning):
    tor = party.tor.by(gm)
    tor.do("supplies/end-day", faces=[6])
    tor.do(leaving[0], **leaving[1])
    party.table.do("supplies/end-day", faces=[4])
    assert "Tor" not in json.dumps(party.table.entry)
    tor.do(returning[0], **returning[1])
    assert not tor["has_eaten"]


def test_a_summary_passes_over_an_imported_split_whose_amounts_cannot_be_read(party, gm):
    party.table.do("start-session")
    for coins in ("9", "4"):
        party.table.do("supplies/split", coins=coins)
    file = download(gm, f"{party.table.path}export/").text.replace('"left": "0.00"', '"left": "none"', 1)
    copy = Handle(gm, "campaigns", gm.post("/imports/", json.loads(file), status=201)["campaigns"][0]["id"])
    copy.do("end-session")
    assert "The party shared out 4 coins." in json.dumps(gm.get(f"{copy.path}sessions/"))


def without_ids(value):
    if isinstance(value, dict):
        return {name: without_ids(each) for name, each in value.items() if name not in ("id", "item")}
    return [without_ids(each) for each in value] if isinstance(value, list) else value


def test_a_players_file_keeps_the_whole_expedition(party, ann, bob):
    table, tor = party.table, party.tor
    healer = pack(bob, name="Odile", campaign=table.id, item_list=[SALVE], supplies=[{"item": SALVE["name"]}])
    for goods in ({"item": SALVE["name"]}, {"coins": "7.25"}):
        healer.do("supplies/give", to="Mule", **goods)
    tor.do("supplies/give", to="Mule", gear="Spikes", number=1)
    tor.do("supplies/add-counter", name="HP", value=-2, maximum=5)
    table.do("supplies/set-day", day=4)
    tor.do("supplies/end-day", faces=[6])

    file = json.loads(download(ann, f"{table.path}export/").content)
    assert file["version"] == 2
    copy = Handle(ann, "campaigns", ann.post("/imports/", file, status=201)["campaigns"][0]["id"])
    assert (without_ids(copy["stashes"]), copy["day"]) == (without_ids(table["stashes"]), 4)
    assert {entry["text"] for entry in table.log()} <= {entry["text"] for entry in copy.log()}
    for sheet, filed in zip((tor, party.pip), copy["characters"], strict=False):
        made = Handle(ann, "characters", filed["id"])
        for field in ("gear", "counters", "capacity", "has_eaten"):
            assert without_ids(made[field]) == without_ids(sheet[field])


def test_gear_and_counters_go_with_a_copy_a_move_and_a_starting_sheet_but_a_meal_does_not(party, gm, ann):
    tor = party.tor
    tor.do("supplies/add-counter", name="HP", maximum=5)
    tor.do("supplies/set-capacity", capacity=0)
    tor.do("supplies/end-day", faces=[6])
    fields = ("gear", "counters", "capacity", "load", "overload")
    kept = [without_ids(tor[field]) for field in fields]
    tor.by(gm).do("use-as-template")
    form = ann.browser.get(f"/new/supplies/{party.table.id}/").text
    for field in ('"gear.0.note" value="Iron"', '"counters.0.maximum" value="5"', '"capacity" value="0"'):
        assert field in form
    copy = Handle(ann, "characters", tor.do("duplicate")["copy"])
    tor.do("bring", campaign=gm.runs(ann).id)
    for sheet in (tor, copy, ann.makes({"name": "New", "system": "supplies", "campaign": party.table.id})):
        assert ([without_ids(sheet[field]) for field in fields], sheet["has_eaten"]) == (kept, False)
