"""A campaign's own settings, its document, and its end."""

import pytest

from sheets.models import Character
from tables.models import Entry, Table
from tables.registry import TABLES, routed
from tests.support.characters import ISKA, dice_of, roll


def test_campaigns_are_listed_a_page_at_a_time_without_private_tables_or_the_archived(gm):
    gm.makes(ISKA)
    ids = [gm.post("/campaigns/", {"name": name}, status=201)["id"] for name in "ABCD"]
    gm.post(f"/campaigns/{ids[1]}/archive/")
    first = gm.get("/campaigns/?limit=2")
    second = gm.get(first["next"].partition("/api/v1")[2])
    assert [each["name"] for each in first["results"] + second["results"]] == ["A", "C", "D"]
    assert second["next"] is None
    assert [each["name"] for each in gm.get("/campaigns/?archived=true")["results"]] == ["B"]


def test_an_edit_keeps_the_switches_that_it_leaves_out_and_can_be_undone(table):
    table.do("edit", switches={"physical_dice": False})
    table.do("edit", name="The Glass Road", switches={"borrowed_rules": False})
    assert table.entry["text"] == "The campaign is now called The Glass Road. Switched off: Borrowed rules."
    assert (table["switches"]["physical_dice"], table["switches"]["borrowed_rules"]) == (False, False)
    table.undo()
    assert (table["name"], table["switches"]["borrowed_rules"]) == ("The Salt Road", True)


def test_a_patch_from_a_stale_read_is_refused(gm, table):
    etag = gm.api.get(f"/api/v1{table.path}")["ETag"]
    assert gm.send("patch", table.path, {"name": "One"}, If_Match=etag)["name"] == "One"
    gm.send("patch", table.path, {"name": "Two"}, If_Match=etag, status=412)
    assert table["name"] == "One"


def test_gm_notes_are_not_overwritten_unseen(table):
    table.do("gm-notes", text="The abbot did it")
    assert table.refused("gm-notes", text="No", based_on={"text": ""}) == "edit_conflict"
    assert table["gm_notes"] == "The abbot did it"


def test_a_secret_message_reaches_only_the_gm(table, ann, bob):
    table.by(ann).do("say", text="I pocket the key", secret=True)
    assert table.log()[-1]["text"] == "Ann: “I pocket the key”"
    assert "pocket" not in str(table.by(bob).log())
    assert table.refused("say", text="x" * 10_001) == "invalid"


INPUTS = {
    "gm-notes": {"text": "x"},
    "say": {"text": "x"},
    "set-role": {"member": "Ann", "role": "player"},
    "remove-member": {"member": "Ann"},
    "reset-template": {"system": "cortex"},
}


def test_a_private_table_is_no_campaign(ann):
    mine = ann.makes(ISKA)
    path = f"/campaigns/{Character.objects.get().table_id}/"
    for action in routed(TABLES):
        if action.run.__module__.startswith("campaigns.actions"):
            ann.post(f"{path}{action.name}/", INPUTS.get(action.name), status=404)
    for rest in ("", "members/", "entries/", "stream/"):
        ann.get(path + rest, status=404)
    for rest in ("", "settings/", "log/", "invitation.svg"):
        assert ann.browser.get(path + rest).status_code == 404
    ann.send("delete", path, status=404)
    assert [mine.refused(name) for name in ("take-out", "use-as-template")] == ["no_campaign"] * 2


@pytest.mark.parametrize("system", ["cortex", "frequencies", "supplies"])
def test_any_games_sheet_can_be_the_starting_template(gm, ann, table, system):
    model = gm.makes({"name": "Model", "system": system, "campaign": table.id})
    model.do("supplies/loot", item="bolts", die=10)
    model.do("edit", notes="Not for copying")
    model.do("use-as-template")
    fresh = ann.makes({"name": "Fresh", "system": system, "campaign": table.id}).read()
    assert (fresh["name"], fresh["notes"]) == ("Fresh", "")
    assert ("bolts", 10) in [(each["item"], each["die"]) for each in fresh["supplies"]]
    assert ann.browser.get(f"/new/{system}/{table.id}/").status_code == 200


def test_a_template_is_a_copy_and_can_be_reset(gm, ann, table, iska):
    iska.by(gm).do("use-as-template")
    iska.do("cortex/step", set="abilities", name="Might", by=1)
    bare = {"name": "New", "system": "cortex", "campaign": table.id}
    assert dice_of(ann.makes(bare)["abilities"]) == {"Wits": 10, "Might": 6, "Will": 4}
    table.do("reset-template", system="cortex")
    assert len(ann.makes(bare)["abilities"]) == 6
    assert table.refused("reset-template", system="cortex") == "no_template"


def test_an_archived_campaign_is_closed_to_newcomers_until_restored(table, ann, stranger):
    accept = f"/invites/{table['invite_code']}/accept/"
    table.do("archive")
    stranger.post(accept, status=410)
    assert ann.makes(ISKA).refused("bring", campaign=table.id) == "campaign_archived"
    table.do("restore")
    stranger.post(accept)


def test_deleting_a_campaign_loses_nobodys_characters(gm, ann, bob, table, iska):
    shelved = bob.makes(ISKA, campaign=table.id)
    shelved.do("cortex/call-test", difficulty=9)
    shelved.do("archive")
    villain = gm.makes(ISKA, campaign=table.id, hidden=True)
    roll(iska, 2, 3, 4)
    ann.send("delete", table.path, status=403)
    gm.send("delete", table.path, status=204)
    assert not Table.objects.filter(id=table.id).exists()
    assert not Entry.objects.filter(table=table.id).exists()
    for character in (iska, shelved, villain):
        assert (character["campaign"], character["test"], len(character["motives"])) == (None, None, 3)
    gm.get(iska.path, status=404)
    roll(iska, 2, 3, 4)
