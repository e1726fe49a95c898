import pytest

from tests.support.characters import ISKA, dice_of, rated, roll


@pytest.fixture
def table(gm, ann, bob):
    return gm.runs(ann, bob)


@pytest.fixture
def iska(ann, table):
    return ann.makes(ISKA, campaign=table.id, stress=rated(fear=12))


def test_undo_restores_what_no_inverse_move_could(iska):
    before = iska.read()
    iska.do("cortex/step", set="stress", name="fear", by=1)
    assert iska["status"] == "out"
    assert iska.undo()["entry"]["text"].startswith("Ann undoes: Iska: trauma (Fear) at d6")
    assert iska.read() == before


def test_entries_are_undone_latest_first_and_once(iska):
    iska.do("cortex/plot-points", by=1)
    first = iska.entry
    iska.do("cortex/remove-trait", set="assets", trait="Compass")
    assert iska.undo(first, status=409)["code"] == "later_changes"
    undoing = iska.undo()["entry"]
    assert iska.undo(status=409)["code"] == "already_undone"
    assert iska.undo(undoing, status=409)["code"] == "cannot_undo"
    iska.undo(first)
    assert (iska["plot_points"], dice_of(iska["assets"])) == (2, {"Compass": 8})


def test_another_sheet_and_a_private_note_block_nothing(iska, table, bob):
    iska.do("cortex/plot-points", by=1)
    bob.makes(ISKA, campaign=table.id).do("cortex/rest")
    iska.by(bob).do("private-note", text="Hoards points")
    iska.undo()
    assert (iska["plot_points"], iska.by(bob)["private_note"]) == (2, "Hoards points")


def test_thrown_dice_are_the_gms_to_undo(iska, gm, bob, stranger):
    roll(iska, 2, 3, 4)
    for person, status in ((iska.person, 403), (bob, 403), (stranger, 404), (gm, 200)):
        iska.by(person).undo(iska.entry, status=status)


def test_a_private_note_is_not_even_the_gms_to_see_or_undo(iska, gm):
    iska.do("private-note", text="I am the traitor")
    assert "traitor" not in iska.by(gm).page() + str(iska.by(gm).read()) + str(iska.by(gm).log())
    iska.by(gm).undo(iska.entry, status=404)
    assert "traitor" in iska.page()


def test_someone_who_is_no_longer_a_gm_cannot_undo_what_they_did_as_one(table, bob):
    seat = bob.user.seats.filter(table=table.id)
    seat.update(role="gm")
    table = table.by(bob)
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    seat.update(role="player")
    table.undo(status=403)


@pytest.mark.parametrize(
    ("action", "data", "field"),
    [
        ("cortex/plot-points", {"by": 1}, "plot_points"),
        ("cortex/step", {"set": "stress", "name": "fear", "by": 1}, "status"),
        ("edit", {"notes": "Hungry"}, "notes"),
        ("edit", {"name": "Isk"}, "name"),
        ("hand-over", {"member": "Bob"}, "owner"),
    ],
)
def test_a_change_to_another_part_of_the_sheet_blocks_nothing_and_stays(table, iska, action, data, field):
    iska.do("supplies/loot", item="rations", die=6)
    table.do("supplies/end-day", faces=[1])
    iska.do(action, **data)
    changed = iska[field]
    table.undo()
    assert (iska["supplies"][0]["die"], iska[field]) == (6, changed)


def test_a_campaigns_settings_are_undone_each_on_its_own(table):
    table.do("gm-notes", text="A traitor")
    notes = table.entry
    table.do("edit", name="The Long Road")
    renaming = table.entry
    table.do("renew-invitation")
    table.do("cortex/name-stresses", stresses=["Hunger"])
    table.undo(notes)
    table.undo(renaming)
    assert (table["gm_notes"], table["name"], table["stresses"]) == ("", "The Salt Road", ["Hunger"])


def test_a_refusal_names_the_entry_to_undo_first(table, iska):
    iska.do("supplies/loot", item="rations", die=6)
    table.do("supplies/end-day", faces=[1])
    iska.do("supplies/loot", item="oil")
    blocking = iska.entry
    iska.do("cortex/plot-points", by=1)
    refusal = table.undo(status=409)
    assert (refusal["code"], refusal["blocked_by"]) == ("later_changes", blocking["id"])
    assert refusal["detail"].endswith(f"Undo it first: {blocking['text']}")


def test_a_refusal_keeps_a_secret_entry_secret(gm, iska):
    iska.do("cortex/plot-points", by=1)
    roll(iska.by(gm), 2, 3, 4, secret=True)
    refusal = iska.undo(status=409)
    assert "blocked_by" not in refusal
    assert refusal["detail"] == "Something later, which only the GM can see, changed the same thing."


def test_archiving_overlaps_every_part_of_a_sheet(iska):
    iska.do("supplies/loot", item="oil")
    looted = iska.entry
    iska.do("archive")
    assert iska.undo(looted, status=409)["blocked_by"] == iska.entry["id"]
    iska.do("restore")
    restored = iska.entry
    iska.do("cortex/call-test", difficulty="2d8")
    assert iska.undo(restored, status=409)["blocked_by"] == iska.entry["id"]


def test_a_former_player_cannot_undo_their_moves(gm, iska):
    iska.do("cortex/plot-points", by=1)
    iska.by(gm).do("hand-over", member="Bob")
    iska.undo(status=403)


def test_f8_a_gm_does_not_get_a_played_character_back_by_an_undo(gm, ann, table):
    prepared = gm.makes(ISKA, campaign=table.id)
    prepared.do("hand-over", member="Ann")
    prepared.by(ann).do("cortex/plot-points", by=1)
    assert prepared.undo(status=409)["code"] == "later_changes"


def test_handing_over_one_character_does_not_block_another(gm, table):
    first, second = (gm.makes(ISKA, campaign=table.id) for _ in range(2))
    first.do("hand-over", member="Ann")
    second.do("hand-over", member="Bob")
    first.undo()
    assert first["owner"] == gm.user.id


@pytest.mark.parametrize("edit", [{"name": "Mine"}, {"notes": "Mine"}])
def test_a_hand_over_is_not_undone_from_under_what_the_new_owner_did(iska, gm, bob, edit):
    iska.do("hand-over", member="Bob")
    iska.by(gm).do("edit", name="Isk", notes="The GM's")
    theirs = iska.by(bob)
    theirs.do("edit", **edit)
    assert iska.undo(status=409)["blocked_by"] == theirs.entry["id"]
    theirs.undo()
    iska.undo()
    assert iska["owner"] == iska.person.user.id
