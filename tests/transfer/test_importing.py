import base64
import copy
import gzip
import json
import random
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.utils import translation

from core import limits
from sheets.models import Character, Portrait
from tables.log import entry_document
from tables.models import Entry, Table
from tests.support.files import KNIGHT, POOL, bring, download, exported, picture, upload
from tests.support.people import Handle

FILES = Path(__file__).parent / "files"
ODD = [None, True, -1, 0, 1, 7, 10**12, 1.5, "", "x", "<b id=odd>%(name)s", "я" * 500, [], [[]], [1], {}, {"a": None}]
ROUNDS = 3
TOOLKIT = {
    "name": "Orla",
    "traitSets": [{"name": "Bonds", "traits": [{"name": "The ferryman", "value": 8}]}],
}


def ours(name):
    return json.loads((FILES / f"version-1-{name}.json").read_bytes())


def stored():
    return [model.objects.count() for model in (Table, Character, Entry, Portrait)]


def test_a_dry_run_answers_as_an_import_would_and_stores_nothing(ann):
    for file in (TOOLKIT, ours("account")):
        before = stored()
        preview = bring(ann, file, "?dry_run=1", status=200)
        assert stored() == before
        answer = bring(ann, file)
        assert preview["warnings"] == answer["warnings"]
        assert preview["characters"][0]["name"] == answer["characters"][0]["name"]


def test_a_set_can_be_sent_elsewhere(ann):
    assert bring(ann, TOOLKIT)["sets"] == [{"name": "Bonds", "target": "assets", "guessed": True}]
    answer = bring(ann, TOOLKIT, "?remap=bonds:motives")
    assert [each["name"] for each in answer["characters"][0]["motives"]] == ["The ferryman"]
    assert answer["warnings"] == []
    for query in ("?remap=Bonds:nowhere", "?remap=Bonds", "?dryrun=1", "?dry_run=perhaps"):
        bring(ann, TOOLKIT, query, status=400)


def test_another_tools_portrait_is_re_encoded_and_a_broken_one_is_a_warning(ann):
    def with_portrait(content):
        return TOOLKIT | {"portrait": {"url": f"data:image/png;base64,{base64.b64encode(content).decode()}"}}

    sheet = bring(ann, with_portrait(picture()))["characters"][0]
    assert download(ann, f"/characters/{sheet['id']}/portrait/").content[8:12] == b"WEBP"
    answer = bring(ann, with_portrait(b"no picture"))
    assert answer["characters"][0]["portrait"] is None
    assert "portrait" in answer["warnings"][-1]


def test_characters_join_a_campaign_and_only_a_gm_keeps_them_hidden(gm, ann, stranger):
    campaign = gm.runs(ann)
    file = exported(gm.makes(KNIGHT, campaign=campaign.id, hidden=True))
    query = f"?campaign={campaign.id}"
    assert bring(gm, file, query)["characters"][0]["hidden"]
    assert [entry["action"] for entry in campaign.by(ann).log()] == ["found-campaign"]
    answer = bring(ann, file, query)
    assert (answer["characters"][0]["campaign"], answer["characters"][0]["hidden"]) == (campaign.id, False)
    assert "Only the GM" in answer["warnings"][0]
    bring(stranger, file, query, status=404)
    assert "whole campaign" in bring(gm, ours("campaign"), query, status=400)["detail"]


def test_a_retried_import_happens_once(ann):
    first = bring(ann, ours("account"), **{"Idempotency-Key": "once"})
    before = stored()
    assert bring(ann, ours("account"), **{"Idempotency-Key": "once"}) == first
    assert stored() == before


def test_one_bad_character_stops_the_whole_file_and_is_named(ann):
    file, before = ours("account"), stored()
    sheet = file["characters"][0]["sheet"]
    sheet |= {"name": "Twice", "abilities": sheet["abilities"] * 2}
    for query in ("", "?dry_run=1"):
        assert "“Twice” cannot be imported" in bring(ann, file, query, status=400)["detail"]
    assert stored() == before


def test_a_full_campaign_takes_none_of_a_file(gm, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 2)
    campaign = gm.runs()
    first = gm.makes(KNIGHT, campaign=campaign.id)
    assert "at most 2" in bring(gm, [TOOLKIT, TOOLKIT], f"?campaign={campaign.id}", status=400)["detail"]
    assert [character["id"] for character in campaign["characters"]] == [first.id]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3, "something": "new"}, "newer Stepdice"),
        ({"version": None}, "ersion"),
        ({"characters": []}, "no character"),
        ({"format": "stepdice."}, "Format: Choose one of"),
    ],
)
def test_a_file_that_cannot_be_imported_says_why(ann, change, cause):
    assert cause in bring(ann, ours("character") | change, status=400)["detail"]


def test_a_packed_log_that_is_broken_or_a_bomb_is_refused(ann):
    file = ours("campaign")
    for content in (b"not gzip", gzip.compress(b"[]")[:-4], gzip.compress(b"{}"), gzip.compress(b" " * 25_000_000, 1)):
        file["campaigns"][0]["packed_log"] = [base64.b64encode(content).decode()]
        assert "damaged" in bring(ann, file, status=400)["detail"]


def test_an_entry_that_cannot_be_worded_keeps_the_files_words_and_leaves_as_it_came(ann):
    file = ours("campaign")
    roll = next(entry for entry in file["campaigns"][0]["log"] if entry["action"] == "cortex/roll")
    odd = [roll | {"action": "chess/castle", "text": "Mira castles."}, roll | {"outcome": {"dice": 3}, "text": ""}]
    file["campaigns"][0]["log"] = odd
    answer = bring(ann, file)
    campaign = Handle(ann, "campaigns", answer["campaigns"][0]["id"])
    assert "2 entries" in answer["warnings"][0]
    assert [entry["text"] for entry in campaign.log()[:2]] == ["Mira castles.", "An imported line that cannot be read."]
    again = exported(campaign)["campaigns"][0]["log"]
    assert [entry["action"] for entry in again[:2]] == ["chess/castle", "cortex/roll"]
    assert again[1]["outcome"] == {"dice": 3}


def test_a_file_cannot_write_into_the_history_of_a_character_that_it_does_not_hold(ann):
    victim, file = ann.makes(KNIGHT), ours("campaign")
    for entry in file["campaigns"][0]["log"]:
        entry |= {"character": victim.id, "concerns": [victim.id]}
    bring(ann, file)
    assert Entry.objects.filter(character_id=victim.id).count() == 1
    assert Entry.objects.filter(touched__contains=victim.id).count() == 1


def places(value):
    for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


def mutate(part, dice):
    parent, key = dice.choice(list(places(part)))
    if dice.random() < 0.2:
        del parent[key]
    else:
        other, its_key = dice.choice(list(places(part)))
        parent[key] = copy.deepcopy(dice.choice([*ODD, other[its_key], other[its_key]]))


def read_everything(person, answer):
    """Every page, list, event and file that could show what was imported."""
    pages = ["/"]
    for campaign in answer["campaigns"]:
        path = f"/campaigns/{campaign['id']}/"
        pages += [path, f"{path}settings/", f"{path}log/", f"/new/cortex/{campaign['id']}/"]
        for rest in ("", "entries/", "export/markdown/", "export/csv/"):
            download(person, path + rest)
        bring(person, download(person, f"{path}export/").content, "?dry_run=1", status=200)
        position = {"Stepdice-Page": f"sheet {(Character.objects.first() or Character()).id} {campaign['id']} 0"}
        assert person.browser.get("/live/", headers=position).status_code == 200
    for character in Character.objects.all():
        pages += [character.get_absolute_url() + rest for rest in ("", "edit/", "history/")]
        download(person, f"{character.get_absolute_url()}export/markdown/")
    for path in pages:
        page = person.browser.get(path, headers={"Accept-Language": "ru"})
        assert page.status_code == 200 or (page.status_code == 302 and path.endswith("edit/")), path
        assert "<b id=odd>" not in page.text
    with translation.override("fr"):
        assert all(json.dumps(entry_document(entry)) for entry in Entry.objects.all())


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_no_log_however_mangled_breaks_a_page(ann, seed):
    dice, file = random.Random(seed), ours("campaign")
    for entry in file["campaigns"][0]["log"]:
        if entry["outcome"] and dice.random() < 0.9:
            mutate(entry["outcome"], dice)
        else:
            entry["action"] = dice.choice(file["campaigns"][0]["log"])["action"]
    read_everything(ann, bring(ann, file))


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_mutated_file_is_refused_with_a_reason_or_imports_soundly(ann, seed):
    dice, before, accepted = random.Random(seed), stored(), 0
    # Signed in before the first rollback.
    assert ann.browser.get("/").status_code == 200
    for _round in range(15):
        file = ours("campaign")
        del file["campaigns"][0]["log"][1:]
        file["campaigns"][0]["characters"] = [dice.choice(file["campaigns"][0]["characters"])]
        mutate(file, dice)
        with transaction.atomic():
            response = upload(ann, file)
            if response.status_code == 201:
                accepted += 1
                read_everything(ann, response.json())
            else:
                assert (response.status_code, response.json()["code"], stored()) == (400, "invalid", before)
            transaction.set_rollback(True)
    assert 0 < accepted < 15


def test_the_page_previews_then_imports_once(ann):
    def send(file, **form):
        content = SimpleUploadedFile("orla.txt", json.dumps(file).encode("utf-16"))
        return ann.browser.post("/import/", {"file": content, **form}, headers={"HX-Request": "true"})

    assert ann.browser.get("/import/").status_code == 200
    assert "The ferryman" in send(TOOLKIT).text
    assert "The Salt Road" in send(ours("campaign")).text
    assert "not from Stepdice" in send({}).text
    assert not Character.objects.exists()
    form = dict(re.findall(r'name="(previewed|confirm)" value="([^"]*)"', send(TOOLKIT).text))
    edited = send(TOOLKIT | {"name": "Orla the Bold"}, **form).text
    assert "changed after its preview" in edited
    assert "Orla the Bold" in edited
    assert not Character.objects.exists()
    places = {send(TOOLKIT, **form, sets="fit", set="Bonds", target="motives")["HX-Redirect"] for _twice in range(2)}
    assert places == {Character.objects.get().get_absolute_url()}
    assert ann.get(places.pop())["motives"][0]["name"] == "The ferryman"


def test_the_api_takes_a_file_in_a_form_too(ann):
    sheet = ann.makes(KNIGHT)
    sheet.do("cortex/roll", **POOL, auto=True)
    response = ann.api.post("/api/v1/imports/", {"file": SimpleUploadedFile("a", json.dumps(exported(sheet)).encode())})
    assert response.json()["characters"][0]["name"] == "Ярослава"


def test_whole_numbers_may_be_written_with_a_point(ann):
    file = json.loads((FILES / "version-1-campaign.json").read_bytes(), parse_int=float)
    assert len(bring(ann, file)["warnings"]) == 1
    assert Character.objects.count() == 5
