"""Files in and out, and a campaign in which a bit of everything has happened."""

import json
import re
import zipfile
from io import BytesIO

from PIL import Image

from tests.support.refusals import assert_status

ID = re.compile(r"\bs[a-z2-7]{20}\b")
CLOSING_ENTRIES = ("import", "import-campaign")


def picture(size=(60, 40), form="PNG", mode="RGB", colour="teal", **options):
    Image.new(mode, size, colour).save(content := BytesIO(), form, **options)
    return content.getvalue()


def download(person, path, **headers):
    response = person.api.get(f"/api/v1{path}", headers=headers)
    assert response.status_code == 200, response.content[:500]
    return response


def archive(person, path):
    return zipfile.ZipFile(BytesIO(download(person, path).getvalue()))


def exported(handle):
    return json.loads(download(handle.person, f"{handle.path}export/").content)


def file_of(*sheets, **beside):
    characters = [{"sheet": sheet, **beside} for sheet in sheets]
    return json.dumps({"format": "stepdice", "version": 1, "characters": characters}).encode()


def upload(person, content, query="", **headers):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return person.api.post(f"/api/v1/imports/{query}", content, "application/octet-stream", headers=headers)


def bring(person, content, query="", *, status=201, **headers):
    response = upload(person, content, query, **headers)
    assert_status(response, status)
    return response.json()


def paint(handle, content=None, *, status=200):
    response = handle.person.api.put(f"/api/v1{handle.path}portrait/", content or picture(), "image/png")
    assert_status(response, status)
    handle.entry = response.json().get("entry")
    return response.json()


def comparable(file):
    """Without what an import changes: the ids (but not what they tie together), and who sits at the table."""

    def tidy(value):
        if isinstance(value, list):
            return [tidy(item) for item in value if not (isinstance(item, dict) and is_closing(item))]
        if not isinstance(value, dict):
            return value
        return {name: tidy(value[name]) for name in sorted(value) if name not in ("exported", "player", "members")}

    def is_closing(entry):
        return entry.get("action") in CLOSING_ENTRIES

    def numbered(text, numbers):
        return ID.sub(lambda found: f"id{numbers.setdefault(found[0], len(numbers))}", text)

    def settle(value):
        if isinstance(value, dict):
            return {name: sorted(item) if name == "concerns" else settle(item) for name, item in value.items()}
        return [settle(item) for item in value] if isinstance(value, list) else value

    return settle(json.loads(numbered(json.dumps(tidy(file)), {})))


KNIGHT = {
    "name": "Ярослава",
    "system": "cortex",
    "notes": "Keeps her word.\nMostly.",
    "distinctions": [{"name": "Exile", "die": 8, "sfx": [{"name": "Shield", "cost": 1, "effect": "add_d6"}]}],
    "abilities": [{"name": "Might", "die": 10, "description": "Broad shoulders"}],
    "motives": [{"name": "Duty", "die": 8}],
    "stress": [{"name": "fear", "die": 8}],
    "growth": [6],
    "plot_points": 2,
}
POOL = {"distinction": "Exile", "ability": "Might", "motive": "Duty"}


def played_campaign(gm, ann):
    """Returns the campaign and Ann's knight."""
    campaign = gm.runs(ann, round_refills_up=True)
    knight = ann.makes(KNIGHT, campaign=campaign.id)
    pilot = ann.makes({"name": "Odé", "system": "frequencies", "campaign": campaign.id})
    porter = gm.makes({"name": "Tor", "system": "supplies", "campaign": campaign.id, "coins": "40"})
    villain = gm.makes(KNIGHT, name="The Margrave", notes="Hidden plans", campaign=campaign.id, npc=True, hidden=True)
    retired = gm.makes({"name": "Old Bram", "system": "cortex", "campaign": campaign.id})
    paint(knight)
    knight.do("private-note", text="Ann's own note")
    knight.by(gm).do("private-note", text="Greta's own note")
    retired.do("use-as-template")
    retired.do("archive")
    campaign.do("gm-notes", text="The bridge will fall")
    campaign.do("say", text="=1+1 *welcome*")
    campaign.do("supplies/add-item", name="Chalk", kind="other", standard=6, weight=0, price="0.50")
    campaign.do("cortex/add-scene-asset", name="Thick fog", die=8)
    campaign.do("cortex/start-challenge", name="The flood", dice=[8, 8], stress="fatigue")
    knight.do("cortex/roll", **POOL, faces=[3, 9, 1], difficulty=7, auto=True, all_out=False)
    villain.do("cortex/roll", **POOL, faces=[8, 8, 8], auto=True)
    pilot.do("frequencies/roll", frequency="careful", secret=True)
    pilot.do("frequencies/scramble", frequency="careful")
    pilot.undo()
    porter.do("supplies/buy", item="Chalk")
    porter.do("supplies/use", item="Chalk", faces=[2])
    campaign.do("supplies/end-day")
    return campaign, knight
