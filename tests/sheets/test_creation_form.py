"""The page that makes a character."""

import pytest
from django.conf import settings

from sheets.cortex.presets import PRESETS
from sheets.games import GAMES
from sheets.models import StartingSheet
from tests.sheets.cortex.test_pages import fields
from tests.support.people import Handle


def form_at(person, path):
    return fields(person.browser.get(path).text.partition('id="creation"')[2]) | {"name": "Ode"}


def made_by(person, path, form):
    response = person.browser.post(path, form)
    assert response.status_code == 200, response.text
    return person.get(response.headers["HX-Redirect"])


def without_ids(value):
    if isinstance(value, dict):
        return {name: without_ids(item) for name, item in value.items() if name != "id"}
    return [without_ids(item) for item in value] if isinstance(value, list) else value


def campaign_from(gm, document, ruleset):
    """A campaign whose starting sheet is that character's, and the character."""
    table = Handle(gm, "campaigns", gm.post("/campaigns/", {"name": "Ours", "ruleset": ruleset}, status=201)["id"])
    model = gm.makes(document, campaign=table.id)
    model.do("use-as-template")
    return table, model


@pytest.mark.parametrize("system", ["cortex", "frequencies"])
def test_a_campaigns_template_brings_its_supplies(gm, ann, system):
    table = gm.runs(ann, game=system, supplies=True)
    model = gm.makes(GAMES[system].examples()[0], campaign=table.id, coins="5", supplies=[{"item": "oil", "die": 8}])
    model.do("use-as-template")
    path = f"/new/{system}/{table.id}/"
    form = fields(ann.browser.get(path).content.decode().partition('id="creation"')[2])
    made = ann.get(ann.browser.post(path, form | {"name": "Ode"}).headers["HX-Redirect"])
    assert (made["coins"], [(each["item"], each["die"]) for each in made["supplies"]]) == ("5.00", [("oil", 8)])


@pytest.mark.parametrize("key", PRESETS)
def test_an_untouched_form_makes_a_presets_starting_sheet(ann, key):
    assert f'<p class="hint">{PRESETS[key].title}</p>' in ann.browser.get(f"/new/cortex/?ruleset={key}").text
    made = made_by(ann, "/new/cortex/", form_at(ann, f"/new/cortex/?ruleset={key}"))
    expected = ann.makes({"name": "Ode", "system": "cortex", "ruleset": key}).read()
    assert without_ids(made) == without_ids(expected)


@pytest.mark.parametrize("path", ["/new/cortex/?ruleset=chess", "/new/frequencies/?ruleset=heist"])
def test_an_unknown_preset_has_no_page(ann, path):
    assert ann.browser.get(path).status_code == 404


def test_the_starting_milestone_can_be_reworded(ann):
    form = form_at(ann, "/new/cortex/?ruleset=supers") | {"milestones.0.name": "Revenge", "milestones.0.xp_3": ""}
    form["milestones.0.xp_10"] = "Take it,\r\nor not."
    (made,) = made_by(ann, "/new/cortex/", form)["milestones"]
    assert (made["name"], made["xp_1"], made["xp_3"]) == ("Revenge", "You help an ally, or ask one for help.", "")
    assert made["xp_10"] == "Take it, or not."


def test_the_form_changes_what_it_shows_and_a_removed_row_takes_its_sfx_along(ann):
    form = form_at(ann, "/new/cortex/?ruleset=supers")
    storm, new = "trait_sets.2.traits.0", "trait_sets.2.traits.1"
    added = {f"{new}.name": "Armour", f"{new}.traits.0.name": "Plates", f"{new}.traits.0.die": "12"}
    made = made_by(ann, "/new/cortex/", form | added | {f"{storm}.name": "Gale", f"{storm}.traits.1.die": "4"})
    gale, armour = made["trait_sets"][2]["traits"]
    assert (gale["name"], gale["die"], [each["die"] for each in gale["traits"]]) == ("Gale", None, [10, 4, 6])
    assert (gale["sfx"][1]["costs"], armour["traits"][0]["name"]) == (["shutdown"], "Plates")

    kept = {name: value for name, value in form.items() if not name.startswith(storm)}
    powers = made_by(ann, "/new/cortex/", kept | added)["trait_sets"][2]["traits"]
    assert [(each["name"], each["sfx"]) for each in powers] == [("Armour", [])]


@pytest.mark.parametrize(
    ("key", "field", "value", "words"),
    [
        ("classic", "trait_sets.2.traits.3.name", " ", "Skills, row 4:"),
        ("supers", "trait_sets.2.traits.0.traits.1.name", " ", "Powers, row 1.2:"),
        ("rescue", "trait_sets.4.traits.1.count", "11", "Resources, row 2:"),
        ("hack", "motives.0.name", " ", "Motives, row 1:"),
        ("heist", "packed", "torn", "could not be read"),
    ],
)
def test_a_refusal_names_the_set_and_the_row(ann, key, field, value, words):
    response = ann.browser.post("/new/cortex/", form_at(ann, f"/new/cortex/?ruleset={key}") | {field: value})
    assert (response.status_code, words in response.text) == (400, True)
    assert ann.get("/characters/")["results"] == []


def test_a_campaigns_own_sheet_comes_whole_but_for_a_set_that_was_dropped(gm):
    table, model = campaign_from(gm, PRESETS["heist"].examples()[0], "heist")
    ruleset = table["ruleset"]
    table.do(
        "cortex/set-ruleset", ruleset=ruleset | {"sets": [each for each in ruleset["sets"] if each["key"] != "roles"]}
    )
    path = f"/new/cortex/{table.id}/"
    page = gm.browser.get(path).text
    assert ("Heist · Ours" in page, "?ruleset=" in page) == (True, False)
    made = made_by(gm, path, form_at(gm, path))
    assert without_ids(made["trait_sets"]) == without_ids(model["trait_sets"][:-1])
    assert model["trait_sets"][-1]["title"] == "Roles"


def test_a_form_that_was_opened_before_the_ruleset_changed_loses_nothing(gm):
    table, model = campaign_from(gm, PRESETS["rescue"].examples()[0], "rescue")
    path = f"/new/cortex/{table.id}/"
    form = form_at(gm, path) | {"trait_sets.3.traits.0.statement": "Never again."}
    table.do("cortex/set-ruleset", ruleset=table["ruleset"] | {"sets": table["ruleset"]["sets"][::-1]})
    expected = without_ids(model["trait_sets"])
    expected[1]["traits"][0]["statement"] = "Never again."
    assert without_ids(made_by(gm, path, form)["trait_sets"]) == expected


def test_the_longest_sheet_fits_one_form(gm):
    told = {"die": 6, "count": 2, "statement": "So I say", "description": "Долго. " * 280, "boxes": 3}
    traits = [{"name": f"Favour {n}", **told, "sfx": [{"name": "Call", "costs": ["stress"]}]} for n in range(200)]
    sets = [{"key": "favours", "title": "Favours", "statements": True}]
    document = {"name": "Isa", "system": "cortex", "trait_sets": [{"key": "favours", "traits": traits[:50]}]}
    table, model = campaign_from(gm, document, {"sets": sets})
    sheet = StartingSheet.objects.get(table=table.id)
    sheet.document["trait_sets"][0]["traits"] = traits
    sheet.save()
    path = f"/new/cortex/{table.id}/"
    form = form_at(gm, path)
    assert len(form) < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
    made = without_ids(made_by(gm, path, form)["trait_sets"][0]["traits"])
    assert (len(made), made[:50]) == (200, without_ids(model["trait_sets"][0]["traits"]))
