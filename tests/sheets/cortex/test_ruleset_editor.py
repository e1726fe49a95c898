"""The ruleset editor's routes, sent what its script would send."""

import html
import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sheets.cortex.examples import examples
from sheets.cortex.presets import PRESETS
from tests.support.files import bring
from tests.support.refusals import code_of

SAMPLES = Path(__file__).parents[1] / "imports" / "samples"


def value_of(response, mark):
    assert response.status_code == 200, response.text
    return json.loads(html.unescape(re.search(rf'{mark}[^>]* value="([^"]*)"', response.text)[1]))


def post(person, path, form, **headers):
    return person.browser.post(path, form, headers={"HX-Request": "true", **headers})


class Editor:
    def __init__(self, table, **start):
        self.person, self.path = table.person, f"/cortex/ruleset/{table.id}/"
        self.show(start)

    def show(self, form=None):
        form = {"draft": json.dumps(self.draft)} if form is None else form
        self.answer = post(self.person, f"{self.path}form/", form)
        self.draft = value_of(self.answer, 'id="ruleset-draft"')
        return self.answer.text

    def errors(self):
        return dict(re.findall(r'<p id="error-([\w-]+)" class="errorlist">(.*?)</p>', self.show()))

    def set(self, title):
        return next(each for each in self.draft["sets"] if each["title"] == title)

    def add(self, row, title, **more):
        self.draft["sets"].append({"row": row, "title": title, **more})

    def remove(self, title):
        self.draft["sets"].remove(self.set(title))

    def save(self, form=None, **headers):
        return post(self.person, f"{self.path}save/", {"draft": json.dumps(self.draft), **(form or {})}, **headers)


def keys(table):
    return {each["title"]: each["key"] for each in table["ruleset"]["sets"]}


def held(character):
    return {each["key"]: len(each["traits"]) for each in character["trait_sets"] if each["traits"]}


def test_each_preset_comes_through_the_form_whole_and_the_hack_leaves_no_row(gm):
    table = gm.runs()
    for preset in reversed(gm.get("/rulesets/")["results"]):
        assert Editor(table, preset=preset["key"]).save().status_code == 200
        assert table["ruleset"] == {name: value for name, value in preset.items() if name != "blurb"}
    assert (Editor(table).save().status_code, table["ruleset_version"]) == (200, 0)
    assert len(table.log()) == len(PRESETS) + 2


def test_a_new_set_gets_a_well_known_key_only_if_that_means_nothing_else_here(gm):
    editor = Editor(table := gm.runs())
    editor.set("Assets")["title"] = "Grudges"
    editor.add("a1", "Навыки")
    editor.add("b2", "Skills")
    editor.add("c3", "valeurs")
    editor.save()
    assert [keys(table)[title] for title in ("Grudges", "Навыки", "Skills", "valeurs")] == [
        *("assets", "skills", "set-b2", "values")
    ]
    editor.show()
    editor.set("Навыки")["title"] = "Tricks"
    editor.remove("Grudges")
    editor.add("d4", "Assets")
    editor.save()
    assert (keys(table)["Tricks"], keys(table)["Assets"]) == ("skills", "set-d4")


def test_an_option_that_no_longer_applies_is_off_and_comes_back(gm):
    editor = Editor(table := gm.runs(), preset="values")
    whole = value_of(editor.answer, 'id="ruleset-document"')
    tracks, editor.draft["tracks"], editor.set("Values")["use"] = editor.draft["tracks"], [], "none"
    editor.set("Specialties")["trust"], editor.draft["effect"] = True, False
    assert editor.errors() == {}
    editor.draft["tracks"], editor.set("Values")["use"], editor.set("Specialties")["trust"] = tracks, "pool", False
    editor.draft["effect"] = True
    editor.save()
    assert table["ruleset"] == whole


def test_stress_on_a_set_goes_with_the_set(gm):
    editor = Editor(table := gm.runs(), preset="rescue")
    editor.remove("Attributes")
    assert (editor.save().status_code, table["ruleset"]["stress_on"]) == (200, None)


def test_a_fault_is_told_at_its_row_and_saves_nothing(gm):
    editor = Editor(table := gm.runs())
    abilities = editor.set("Abilities")
    abilities["traits"].insert(0, {"row": "empty"})
    abilities["traits"][2]["name"] = " "
    editor.add("new", "")
    assert editor.errors() == {
        abilities["traits"][2]["row"]: "Give this trait a name, or remove it.",
        "new": "Give this set a title.",
    }
    editor.set("Abilities")["traits"][2]["name"], editor.set("")["title"] = "might", "<b>motives"
    assert list(editor.errors()) == [f"{abilities['row']}-traits"]
    assert "<b>motives" not in editor.answer.text
    editor.set("<b>motives")["title"] = "motives"
    assert editor.errors() == {"new": "Two sets are called motives."}
    assert (code_of(editor.save()), table["ruleset_version"]) == ("invalid", 0)
    editor.draft["sets"] = []
    assert list(editor.errors()) == ["sets"]


def test_the_largest_ruleset_is_saved(gm):
    editor = Editor(table := gm.runs())
    editor.draft["sets"] = []
    for each in range(20):
        editor.add(f"s{each}", f"Set {each}", traits=[{"row": f"t{each}x{n}", "name": n, "die": 8} for n in range(10)])
    assert (editor.errors(), editor.save().status_code) == ({}, 200)
    assert sum(len(each["traits"]) for each in table["ruleset"]["sets"]) == 200


def test_saving_first_asks_where_the_traits_of_dropped_sets_go(gm, ann):
    table = gm.runs(ann)
    mira = ann.makes(examples()[0], campaign=table.id)
    before, editor = held(mira), Editor(table, preset="values")
    asked = editor.save().text
    assert re.findall(r'name="match\.(\w+)"', asked) == ["abilities", "motives"]
    assert (re.findall(r'value="(\w+)" selected', asked), table["ruleset_version"]) == (["attributes", "values"], 0)
    editor.save({"match.abilities": "attributes", "match.motives": ""})
    assert (held(mira)["attributes"], held(mira)["motives"]) == (before["abilities"], before["motives"])
    assert "Stepdice-Sequence" in Editor(table).save().headers


def test_anothers_change_is_a_conflict_only_for_a_draft_with_changes_of_its_own(gm):
    table = gm.runs()
    table.do("cortex/set-ruleset", ruleset="heist")
    idle, busy = Editor(table), Editor(table)
    busy.draft["name"] = "Mine"
    table.undo()
    table.do("cortex/set-ruleset", ruleset="classic")
    assert ("ruleset-conflict" in idle.show(), idle.draft["name"]) == (False, table["ruleset"]["name"])
    assert ("ruleset-conflict" in busy.show(), code_of(busy.save())) == (True, "edit_conflict")


@pytest.mark.parametrize("draft", ["", "[]", "[" * 5000, '{"known": ["x"], "sets": [{"row": "a b"}]}'])
def test_a_broken_draft_is_refused(gm, draft):
    path = f"/cortex/ruleset/{gm.runs().id}/"
    assert [code_of(post(gm, f"{path}{rest}/", {"draft": draft})) for rest in ("form", "save")] == ["invalid"] * 2


@pytest.mark.parametrize("name", ["sets.x", "sets.99", "stress.99", "traits.5"])
def test_a_path_among_the_fields_that_a_draft_only_carries_is_refused(gm, name):
    editor = Editor(gm.runs())
    for holder in (editor.draft, editor.set("Abilities")["traits"][0]):
        holder["rest"][name] = 1
        shown = post(gm, f"{editor.path}form/", {"draft": json.dumps(editor.draft)})
        assert (shown.status_code, editor.save().status_code) == (400, 400)
        del holder["rest"][name]


def test_stress_follows_its_row_through_saves_a_lost_answer_and_an_undo(gm):
    table = gm.runs()
    ruleset = table["ruleset"]
    ruleset["sets"][0]["traits"][0]["sfx"] = [{"name": "Dare", "costs": ["stress"], "stress": "fear"}]
    table.do("cortex/set-ruleset", ruleset=ruleset)
    mira = gm.makes({"name": "Mira", "system": "cortex"}, campaign=table.id)
    mira.do("cortex/take-stress", name="fear", die=8)
    editor = Editor(table)

    def saved_as(name):
        editor.draft["tracks"][0]["name"] = name
        digest = re.search(r'data-digest="(\w+)"', editor.show())[1]
        editor.draft["known"].insert(0, digest)
        assert editor.save().status_code == 200
        return [each["name"] for each in mira["stress"]], table["ruleset"]["sets"][0]["traits"][0]["sfx"][0]["stress"]

    assert saved_as("Dread") == (["Dread"], "Dread")
    assert saved_as("Panic") == (["Panic"], "Panic")
    assert "data-saved" in editor.show()
    table.undo(max(table.log(), key=lambda entry: entry["sequence"]))
    assert saved_as("Panic") == (["Panic"], "Panic")


def test_the_preview_says_that_a_campaigns_own_starting_sheet_comes_first(gm):
    editor = Editor(table := gm.runs())
    assert "own starting sheet" not in editor.show()
    gm.makes(examples()[0], campaign=table.id).do("use-as-template")
    assert "own starting sheet" in editor.show()


def test_it_is_for_a_gm_and_for_the_owner_of_a_lone_character(gm, ann, bob):
    table = gm.runs(ann)
    path, draft = f"/cortex/ruleset/{table.id}/", {"draft": json.dumps(Editor(table).draft)}
    for person, status in ((ann, 403), (bob, 404)):
        answers = [person.browser.get(path), *(post(person, f"{path}{rest}/", draft) for rest in ("form", "save"))]
        assert [answer.status_code for answer in answers] == [status] * 3
    assert path in table.page("settings/")
    assert "/cortex/ruleset/" not in ann.makes(examples()[0], campaign=table.id).page("edit/")
    mira = ann.makes(examples()[0])
    path = re.search(r"/cortex/ruleset/\w+/", mira.page("edit/"))[0]
    draft = value_of(ann.browser.get(path), 'id="ruleset-draft"') | {"name": "Solo"}
    post(ann, f"{path}save/", {"draft": json.dumps(draft)})
    assert mira["ruleset"]["name"] == "Solo"


def read_file(person, content):
    return post(person, "/ruleset/import/", {"file": SimpleUploadedFile("ruleset.json", content)})


def test_a_ruleset_goes_out_as_a_file_and_into_the_library_and_back(gm, ann):
    table = gm.runs()
    ruleset = value_of(Editor(table, preset="supers").answer, 'id="ruleset-document"')
    file = gm.browser.post("/ruleset/export/", {"ruleset": json.dumps(ruleset)}).content
    assert (json.loads(file)["version"], value_of(read_file(ann, file), "data-found")) == (2, ruleset)
    bring(ann, file)
    post(gm, f"{table.path}keep-ruleset/", {"ruleset": json.dumps(ruleset)})
    (own,), (other,) = (each.get("/library/")["results"] for each in (gm, ann))
    assert (
        own["document"] == other["document"] == value_of(gm.browser.get(f"/library/{own['id']}/ruleset/"), "data-found")
    )
    assert gm.browser.get(f"/library/{own['id']}/export/").json()["library"] == json.loads(file)["library"]
    assert [gm.browser.get(f"/library/{other['id']}/{rest}/").status_code for rest in ("ruleset", "export")] == [
        404
    ] * 2


def test_the_export_of_a_campaign_or_a_character_gives_its_ruleset(gm):
    table = gm.runs()
    table.do("cortex/set-ruleset", ruleset="rescue")
    for subject in (table, gm.makes({"name": "New", "system": "cortex"}, ruleset="heist")):
        file = gm.browser.get(f"{subject.path}export/").getvalue()
        assert value_of(read_file(gm, file), "data-found") == subject["ruleset"]


def test_another_tools_blank_sheet_is_a_ruleset_and_other_files_are_refused(gm):
    blank = {"title": "Tides", "character": json.loads((SAMPLES / "curio.json").read_text())}
    found = value_of(read_file(gm, json.dumps(blank).encode()), "data-found")
    assert Editor(table := gm.runs(), ruleset=json.dumps(found)).save().status_code == 200
    assert (table["ruleset"], found["name"]) == (found, "Tides")
    assert "holds no ruleset" in read_file(gm, b'{"format": "stepdice", "version": 1}').text
    assert [code_of(read_file(gm, content)) for content in (b"%PDF-1.4", b"[1]")] == ["invalid"] * 2
