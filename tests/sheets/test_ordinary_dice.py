"""Ordinary dice and saved rolls, on a sheet and at a table."""

import pytest

from sheets.games import GAMES
from sheets.ordinary.documents import MAX_SAVED
from tests.support.characters import ISKA
from tests.support.files import bring, download, exported
from tests.support.people import Handle


def saved(character):
    return [(each["name"], each["dice"]) for each in character["saved_rolls"]]


@pytest.mark.parametrize("system", GAMES)
def test_every_sheet_rolls_and_only_a_game_that_needs_them_unfolds_the_dice(ann, system):
    character = ann.makes({"name": "Tor", "system": system})
    outcome = character.do("roll", dice="2к6−1", faces=[3, 4])
    assert outcome == {"notation": "2d6-1", "dice": [{"die": 6, "face": 3}, {"die": 6, "face": 4}], "total": 6}
    assert (character.entry["text"], character.entry["physical"]) == ("Tor rolls 2d6−1 = 6.", True)
    assert ('class="fold no-print" open' in character.page()) == (system == "supplies")


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        ({"dice": "d20+3 damage"}, "Bob, “damage”: d20+3 = 20."),
        ({"dice": "d20+3", "about": "leaps the pit"}, "Bob leaps the pit: d20+3 = 20."),
        ({"dice": "d20+3 Sword", "about": "The ogre"}, "Bob, “The ogre”: Sword, d20+3 = 20."),
    ],
)
def test_any_member_rolls_at_the_table_and_the_line_tells_why(bob, table, sent, text):
    table.by(bob).do("roll", faces=[17], **sent)
    assert table.log()[-1]["text"] == text


def test_a_real_die_marked_with_a_zero_shows_its_highest_face(gm, table):
    assert table.do("roll", dice="d%+2d10", faces=[0, 3, 0])["total"] == 113
    assert table.refused("roll", dice="d10+d6", faces=[1, 0]) == "invalid"


def test_a_refusal_names_the_part_at_fault(gm, ann, iska):
    assert "“999999d6”" in ann.post(f"{iska.path}roll/", {"dice": "d4+999999d6"}, status=400)["detail"]
    for sent in ({}, {"dice": ""}, {"dice": "2d6", "faces": [1]}, {"dice": "d6", "faces": [7]}, {"saved": "Axe"}):
        assert iska.by(gm).refused("roll", **sent) == "invalid"


def test_a_secret_roll_is_its_rollers_and_the_gms(gm, ann, bob, table, iska):
    table.by(ann).do("roll", dice="d20", secret=True)
    iska.by(gm).do("mark", hidden=True)
    iska.by(gm).do("roll", dice="d12", secret=True)
    told = [
        [each["outcome"]["notation"] for each in table.by(p).log() if each["action"] == "roll"] for p in (gm, ann, bob)
    ]
    assert told == [["d20", "d12"], ["d20"], []]


def test_a_roll_is_filed_among_the_rolls_and_written_out_with_its_dropped_dice(gm, table, iska):
    iska.by(gm).do("roll", dice="2d20kh1 # <b>Luck</b>", faces=[4, 19])
    filtered = {kind: gm.browser.get(f"{table.path}log/?kind={kind}").text for kind in ("rolls", "changes")}
    assert "&lt;b&gt;Luck" in filtered["rolls"] and "shows 4, unused" in filtered["rolls"]
    assert "Luck" not in filtered["changes"]
    for form in ("markdown", "csv"):
        text = download(gm, f"{table.path}export/{form}/").text
        assert "2d20kh1 = 19." in text and "d20: 4 (dropped), d20: 19" in text


def test_a_roll_stands_in_the_way_of_no_undo(iska):
    iska.do("cortex/plot-points", by=1)
    earlier = iska.entry
    iska.do("roll", dice="d6")
    iska.undo(earlier)
    assert iska["plot_points"] == ISKA["plot_points"]


def test_rolls_are_saved_replaced_renamed_and_removed(gm, iska):
    for dice in ("d20+3 Sword", "d8", "1D8", "d20+4 sword", "d6 Bow"):
        iska.do("save-roll", dice=dice)
    assert saved(iska) == [("sword", "d20+4"), ("", "d8"), ("Bow", "d6")]
    assert iska.refused("edit-roll", saved="Bow", name="SWORD") == "name_in_use"
    assert iska.refused("edit-roll", saved="Bow", name="Sling", based_on={"name": "Axe"}) == "edit_conflict"
    iska.do("edit-roll", saved="Sword", name="Sabre")
    iska.do("remove-roll", saved=iska["saved_rolls"][1]["id"])
    assert saved(iska) == [("Sabre", "d20+4"), ("Bow", "d6")]
    outcome = iska.by(gm).do("roll", saved="sabre", faces=[10])
    assert (outcome["total"], outcome["about"]) == (14, "Sabre")


def test_a_sheet_keeps_only_so_many_rolls(ann):
    full = ann.makes(ISKA, saved_rolls=[{"dice": f"d6+{number}"} for number in range(MAX_SAVED)])
    assert full.refused("save-roll", dice="d20") == "invalid"


def test_saved_rolls_go_with_the_sheet(gm, ann, table, iska):
    assert exported(iska)["version"] == 1
    iska.do("save-roll", dice="d20+3", name="Sword +1")
    file = exported(iska)
    assert file["version"] == 2
    iska.by(gm).do("use-as-template")
    for copy in (
        Handle(ann, "characters", bring(ann, file)["characters"][0]["id"]),
        Handle(ann, "characters", iska.do("duplicate")["copy"]),
        ann.makes({"name": "New", "system": "cortex"}, campaign=table.id),
    ):
        assert saved(copy) == [("Sword +1", "d20+3")]
    assert "## Saved rolls\n\n- Sword +1 (d20+3)" in download(ann, f"{iska.path}export/markdown/").text
