import json
import random
from pathlib import Path

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.models import Character, Portrait
from tables.models import Entry, Table
from tests.support.files import (
    KNIGHT,
    POOL,
    archive,
    bring,
    comparable,
    download,
    exported,
    paint,
    picture,
    played_campaign,
)
from tests.support.people import Handle
from tests.support.refusals import accepted
from transfer import contents, exporting, log_export
from transfer import serializers as file_serializers

FILES = Path(__file__).parent / "files"
FREQUENCIES = ("reckless", "careful", "empathic", "stealthy", "resourceful")

texts = st.text(st.characters(exclude_categories=("Cs",), exclude_characters="\x00"), max_size=30)
names = st.text("abcЖёé'\"<>&%#😀 ", min_size=1, max_size=12).filter(str.strip)
dice = st.sampled_from([4, 6, 8, 10, 12])


def named(**fields):
    rows = st.fixed_dictionaries({"name": names, **fields})
    return st.lists(rows, max_size=3, unique_by=lambda row: " ".join(row["name"].casefold().split()))


traits = named(die=dice, description=texts)
harm = st.sampled_from([6, 8, 10, 12])
packs = {
    "coins": st.decimals(0, 9999, places=2).map(str),
    "companions": named(),
    "supplies": st.lists(
        st.fixed_dictionaries({"item": st.sampled_from(["arrows", "oil"]), "die": dice, "marked": st.booleans()}),
        max_size=2,
        unique_by=lambda supply: supply["item"],
    ),
}
SHEETS = {
    "cortex": {
        "distinctions": named(die=dice, sfx=named(description=texts, cost=st.integers(0, 3))),
        **dict.fromkeys(("abilities", "motives", "specialties", "assets"), traits),
        "stress": named(die=harm, kind=st.just("player"), pushable=st.booleans(), note=texts),
        "trauma": named(die=harm),
        "growth": st.lists(harm, max_size=4),
        "plot_points": st.integers(0, 99),
    },
    "frequencies": {
        "frequencies": st.tuples(
            *(
                st.fixed_dictionaries({"name": st.just(name), "level": st.integers(0, 3), "scrambled": st.booleans()})
                for name in FREQUENCIES
            )
        ).map(list),
        "signal": names,
        "details": st.lists(names, max_size=3),
    },
    "supplies": {},
}


def copy_of(person, file, kind):
    return Handle(person, kind, bring(person, file)[kind][0]["id"])


@pytest.mark.parametrize("system", SHEETS)
def test_any_character_comes_back_as_it_left(ann, bob, system):
    @settings(max_examples=15)
    @given(st.fixed_dictionaries({"name": names, "notes": texts, **SHEETS[system], **packs}), texts, st.booleans())
    def check(document, note, archived):
        with transaction.atomic():
            sheet = ann.makes(document, system=system)
            sheet.do("private-note", text=note)
            if archived:
                sheet.do("archive")
            file = exported(sheet)
            copy = copy_of(bob, file, "characters")
            assert comparable(exported(copy)) == comparable(file)
            assert comparable(copy.read() | {"owner": ""}) == comparable(sheet.read() | {"owner": ""})
            transaction.set_rollback(True)

    check()


def moves(dice):
    frequency, stress = dice.choice(FREQUENCIES), dice.choice(["fear", "wounds"])
    item = dice.choice(["arrows", "oil", "Chalk"])
    return {
        "cortex": [
            ("cortex/roll", POOL | {"auto": True, "all_out": dice.random() < 0.4, "secret": dice.random() < 0.3}),
            ("cortex/take-stress", {"name": stress, "die": dice.choice([6, 10, 12])}),
            ("cortex/rest", {}),
            ("cortex/call-test", {"challenge": "The flood"}),
            ("cortex/give-in", {}),
        ],
        "frequencies": [
            ("frequencies/roll", {"frequency": frequency}),
            ("frequencies/scramble", {}),
            ("frequencies/scramble", {"frequency": frequency}),
            ("frequencies/slip", {}),
        ],
        "supplies": [(f"supplies/{name}", {"item": item}) for name in ("buy", "use", "upgrade", "refill")],
    }


@pytest.mark.parametrize("seed", range(3))
def test_a_campaign_comes_back_as_it_left_whatever_was_played(gm, ann, bob, seed):
    dice = random.Random(seed)
    campaign, _knight = played_campaign(gm, ann)
    for _move in range(40):
        character = dice.choice(campaign["characters"])
        action, data = dice.choice(moves(dice)[character["system"]])
        person = dice.choice([gm, ann])
        answer = person.api.post(f"/api/v1/characters/{character['id']}/{action}/", data, "application/json")
        if accepted(answer) and dice.random() < 0.1:
            accepted(gm.api.post(f"/api/v1/entries/{answer.json()['entry']['id']}/undo/"))
    file = exported(campaign)
    answer = bring(bob, file)
    copy = Handle(bob, "campaigns", answer["campaigns"][0]["id"])

    assert comparable(exported(copy)) == comparable(file)
    assert len(answer["warnings"]) == 1
    told = ("action", "actor", "created", "text", "secret", "physical", "undone")
    assert [[entry[name] for name in told] for entry in copy.log()[:-2]] == [
        [entry[name] for name in told] for entry in campaign.log()
    ]


def test_an_imported_campaign_has_everything_and_its_past_cannot_be_undone(gm, ann, bob, stranger):
    campaign, knight = played_campaign(gm, ann)
    copy = copy_of(bob, exported(campaign), "campaigns")
    shown = copy.read()
    assert (shown["gm_notes"], shown["templates"], shown["role"]) == ("The bridge will fall", ["cortex"], "gm")
    assert shown["switches"]["round_refills_up"]
    assert shown["invite_code"] != campaign["invite_code"]
    assert [(each["name"], each["hidden"]) for each in shown["characters"]][-1] == ("The Margrave", True)
    twin = Handle(bob, "characters", shown["characters"][0]["id"])
    assert twin["private_note"] == "Greta's own note"
    assert download(bob, f"{twin.path}portrait/").content == download(ann, f"{knight.path}portrait/").content
    roll = next(entry for entry in twin.log() if entry["action"] == "cortex/roll")
    assert [each["face"] for each in roll["outcome"]["dice"]] == [3, 9, 1]
    assert copy.undo(roll, status=409)["code"] == "cannot_undo"

    stranger.post(f"/invites/{shown['invite_code']}/accept/")
    assert not any(entry["secret"] for entry in copy.by(stranger).log())
    twin.do("cortex/rest")
    twin.undo()


def test_an_export_holds_only_what_its_exporter_may_see(gm, ann, stranger):
    campaign, knight = played_campaign(gm, ann)
    knight.do("share")
    codes = [campaign["invite_code"], Character.objects.get(id=knight.id).share_code, gm.token, ann.token]
    paths = [f"{campaign.path}export/{form}" for form in ("", "markdown/", "csv/")]
    paths += [f"{knight.path}export/", f"{knight.path}export/markdown/"]
    players, gms = ("".join(download(p, path).text for path in [*paths, "/account/export/"]) for p in (ann, gm))

    assert "Ann's own note" in players
    for secret in ("Greta's own note", "The bridge will fall", "Margrave", "Hidden plans"):
        assert secret in gms
        assert secret not in players
    assert "Ann's own note" not in gms
    assert not any(code in players + gms for code in codes)
    for path in paths:
        stranger.get(path, status=404)
        assert stranger.browser.get(path).status_code == 404
        assert ann.browser.get(path)["Content-Disposition"].startswith("attachment")


def test_an_account_comes_back_with_its_campaigns_and_its_characters_own_logs(gm, ann, bob):
    played_campaign(gm, ann)
    loner = gm.makes(KNIGHT)
    loner.do("cortex/roll", **POOL, faces=[2, 3, 4], auto=True)
    file = json.loads(gm.browser.get("/account/export/").content)
    bring(bob, file)
    again = json.loads(download(bob, "/account/export/").content)
    # The import's own line about the character.
    again["characters"][0]["table"]["log"].pop()
    assert comparable(again | {"account": file["account"]}) == comparable(file)


def test_a_long_log_is_packed_and_comes_back_whole(gm, ann, bob, monkeypatch):
    campaign, _knight = played_campaign(gm, ann)
    plain = exported(campaign)
    with monkeypatch.context() as patch:
        patch.setattr(contents, "MAX_PLAIN_ENTRIES", 5)
        patch.setattr(log_export, "PART_BYTES", 2000)
        packed = exported(campaign)
    assert "log" not in packed["campaigns"][0]
    assert len(packed["campaigns"][0]["packed_log"]) > 2
    assert comparable(exported(copy_of(bob, packed, "campaigns"))) == comparable(plain)


def test_a_log_too_long_for_any_file_keeps_its_newest_entries_and_says_so(gm, bob, monkeypatch):
    campaign, dice = gm.runs(), random.Random(1)
    said = [dice.randbytes(200).hex() for _message in range(30)]
    for text in said:
        campaign.do("say", text=text)
    monkeypatch.setattr(contents, "MAX_BYTES", 8000)
    monkeypatch.setattr(log_export, "PART_BYTES", 2000)
    content = download(gm, f"{campaign.path}export/").content
    answer = bring(bob, content)
    kept = [entry["outcome"]["text"] for entry in Handle(bob, "campaigns", answer["campaigns"][0]["id"]).log()[:-2]]
    assert len(content) <= 8000
    assert kept == said[-len(kept) :]
    assert f"lacks {31 - len(kept)} entries" in answer["warnings"][0]


def test_too_much_for_one_file_comes_as_several_that_each_import(gm, ann, bob, monkeypatch):
    played_campaign(gm, ann)
    gm.makes(KNIGHT)
    monkeypatch.setattr(file_serializers, "MAX_CHARACTERS", 4)
    with archive(gm, "/account/export/") as files:
        assert files.namelist() == ["001-The-Salt-Road.json", "002-Old-Bram.json", "003-Ярослава.json"]
        for name in files.namelist():
            bring(bob, files.read(name))
    assert bob.user.characters.count() == 6


def test_an_account_is_read_only_as_fast_as_its_files_are_written(ann, monkeypatch):
    for _ in range(20):
        ann.makes(KNIGHT)
    monkeypatch.setattr(file_serializers, "MAX_CHARACTERS", 2)
    read, ahead = [], []
    monkeypatch.setattr(exporting, "export_document", lambda character: read.append(character) or {})
    monkeypatch.setattr(contents.Contents, "written", lambda self: ahead.append(len(read) - len(ahead)) or b"{}")
    assert len(archive(ann, "/account/export/").namelist()) == 20
    assert max(ahead) == exporting.CHARACTERS_AT_ONCE


@pytest.mark.parametrize(
    ("name", "characters", "campaigns", "entries"),
    [("character", 1, 0, 0), ("campaign", 5, 1, 23), ("account", 6, 1, 25)],
)
def test_files_of_version_one_still_import(bob, name, characters, campaigns, entries):
    """Never rewrite these files: people hold others like them."""
    content = (FILES / f"version-1-{name}.json").read_bytes()
    answer = bring(bob, content)
    assert len(answer["warnings"]) == campaigns
    assert (Character.objects.count(), Table.objects.filter(shared=True).count()) == (characters, campaigns)
    assert Entry.objects.filter(created__lte=json.loads(content)["exported"]).count() == entries
    assert not Entry.objects.filter(action="imported-line").exists()
    knight = bob.get(f"/characters/{Character.objects.get(name='Ярослава', portrait__isnull=False).id}/")
    assert [(each["name"], each["die"]) for each in knight["abilities"]] == [("Might", 10)]


def test_a_portrait_does_not_fade_however_often_it_travels(ann):
    sheet = ann.makes(KNIGHT)
    paint(sheet, picture((900, 700), "PNG", "RGBA", (9, 99, 9, 128)))
    copy_of(ann, exported(copy_of(ann, exported(sheet), "characters")), "characters")
    images = [bytes(image) for image in Portrait.objects.values_list("image", flat=True)]
    assert images == [images[0]] * 3
