"""A campaign moves to another installation, or another GM, by its file."""

import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from core import limits
from sheets.models import Character
from tests.support.files import KNIGHT, archive, bring, exported, file_of, played_campaign
from tests.support.people import Handle
from transfer import serializers as file_serializers

RELEASED = Path(__file__).parent / "files" / "version-1-campaign.json"


def moved(file, importer, *joiners):
    copy = Handle(importer, "campaigns", bring(importer, file)["campaigns"][0]["id"])
    for person in joiners:
        person.post(f"/invites/{copy['invite_code']}/accept/")
    return copy


def players(copy):
    return dict(Character.objects.filter(table=copy.id, commandeered=True).values_list("name", "former_player"))


def character(copy, name):
    return Handle(copy.person, "characters", next(each["id"] for each in copy["characters"] if each["name"] == name))


def test_characters_remember_their_players_through_any_number_of_moves(gm, ann, bob):
    campaign, _knight = played_campaign(gm, ann)
    anns = {"Ярослава": "Ann", "Odé": "Ann"}
    assert players(moved(exported(campaign), gm)) == anns
    copy = moved(exported(campaign), bob)
    assert players(copy) == anns | {"Tor": "Greta", "Old Bram": "Greta"}
    assert players(moved(exported(copy), gm)) == anns


def test_those_that_a_campaigns_file_has_no_room_for_remember_them_too(gm, ann, monkeypatch):
    campaign, _knight = played_campaign(gm, ann)
    monkeypatch.setattr(file_serializers, "MAX_CHARACTERS", 1)
    with archive(gm, f"{campaign.path}export/") as files:
        first, *others = map(files.read, files.namelist())
    copy = moved(first, gm)
    for file in others:
        bring(gm, file, f"?campaign={copy.id}")
    assert (len(others), players(copy)) == (4, {"Ярослава": "Ann", "Odé": "Ann"})


def test_a_released_files_characters_stay_when_the_importer_leaves(bob, stranger):
    copy = moved(RELEASED.read_bytes(), bob, stranger)
    names = [each["name"] for each in copy["characters"]]
    assert players(copy)["Ярослава"] == "Ann"
    copy.do("set-role", member="Stan", role="gm")
    copy.do("leave")
    assert [each["name"] for each in copy.by(stranger)["characters"]] == names
    assert not bob.user.characters.exists()


def test_odd_players_and_members_do_not_stop_a_file(bob):
    for odd in (None, 7, [], {"a": 1}, [None, {"role": "gm", "name": 3}], "x" * 500):
        file = json.loads(RELEASED.read_bytes())
        file["campaigns"][0] |= {"members": odd, "log": []}
        file["campaigns"][0]["characters"][0]["player"] = odd
        assert "Ярослава" in players(moved(file, bob))


def test_a_player_brings_their_private_notes_from_their_own_export(gm, ann, bob):
    campaign, _knight = played_campaign(gm, ann)
    assert "private notes, tokens and webhooks do not go" in campaign.by(ann).page("settings/")
    copy, hers = moved(exported(campaign), gm, ann, bob), exported(campaign.by(ann))
    twin, query = character(copy, "Ярослава"), f"?campaign={copy.id}&notes_only=1"
    twin.do("edit", name="Yara")
    twin.by(ann).do("private-note", text="Written since")
    before = copy["characters"], copy.log()

    assert [each["name"] for each in bring(ann, hers, f"{query}&dry_run=1", status=200)["characters"]] == ["Yara"]
    assert twin.by(ann)["private_note"] == "Written since"
    for _twice in range(2):
        assert bring(ann, hers, query)["characters"][0]["private_note"] == "Written since\n\nAnn's own note"
    assert (twin["private_note"], twin.by(bob)["private_note"]) == ("Greta's own note", "")
    assert (copy["characters"], copy.log()) == before


def test_notes_reach_only_characters_that_their_writer_can_see_and_tell_apart(gm, ann, stranger):
    campaign = gm.runs(ann)
    for name, hidden in (("Spy", True), ("Twin", False), ("Twin", False), ("Ёж", False), ("Full", False)):
        sheet = gm.makes(KNIGHT, name=name, campaign=campaign.id, hidden=hidden)
    sheet.by(ann).do("private-note", text="x" * limits.NOTES)
    file = file_of(*({"name": name} for name in ("Spy", "Twin", "ёж", "Full")), private_note="Mine")
    query = f"?campaign={campaign.id}&notes_only=1"
    answer = bring(ann, file, query)
    assert [(each["name"], each["private_note"]) for each in answer["characters"]] == [("Ёж", "Mine")]
    assert len(answer["warnings"]) == 3
    bring(stranger, file, query, status=404)
    assert "Choose the campaign" in bring(ann, file, "?notes_only=1", status=400)["detail"]
    assert "no private notes" in bring(ann, file_of(KNIGHT), query, status=400)["detail"]


@pytest.mark.parametrize("name", ["", "Ann"])
def test_a_nameless_guest_who_imports_a_campaign_is_asked_their_name(db, name):
    guest = Client()
    guest.post("/account/guest/")

    def send(**form):
        return guest.post("/import/", {"file": SimpleUploadedFile("a", RELEASED.read_bytes()), **form})

    preview = send()
    assert 'name="your_name"' in preview.text
    assert "Ярослава (waits for Ann)" in preview.text
    then = guest.get(send(confirm="key", previewed=preview.context["previewed"], your_name=name)["HX-Redirect"])
    assert (then.templates[0].name == "accounts/name.html") == (not name)
    knight = Character.objects.get(name="Ярослава")
    assert (knight.former_player, knight.importer) == (("", None) if name else ("Ann", knight.owner))
