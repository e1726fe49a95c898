"""The page that makes a character."""

import re

import pytest
from django.conf import settings
from django.utils import translation

from dice.services import cortex
from sheets.cortex.documents import sheet_from
from sheets.cortex.presets import PRESETS
from sheets.cortex.rulesets import ruleset_from
from sheets.games import GAMES
from sheets.models import StartingSheet
from sheets.preset_templates import preset_template
from sheets.suggestions import SUGGESTIONS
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


def new_campaign(gm, players, **terms):
    table = Handle(gm, "campaigns", gm.post("/campaigns/", {"name": "Ours", **terms}, status=201)["id"])
    for each in players:
        each.post(f"/invites/{table['invite_code']}/accept/")
    return table


def names_and_dice(sheet):
    sets = {each["key"]: each["traits"] for each in sheet["trait_sets"]}
    dice = tuple(tuple(trait["die"] or 0 for trait in traits) for traits in sets.values())
    return [trait["name"] for trait in sets["distinctions"]], dice


@pytest.mark.parametrize("key", PRESETS)
def test_forms_that_are_open_at_once_make_different_heroes_of_the_same_dice(gm, ann, bob, key):
    path = f"/new/cortex/{new_campaign(gm, (ann, bob), ruleset=key).id}/"
    forms = [(each, form_at(each, path)) for each in (ann, bob, gm)]
    made = [made_by(each, path, form) for each, form in forms]
    # A second character is like none of them.
    made.append(made_by(ann, path, form_at(ann, path)))
    names, dice = zip(*map(names_and_dice, made), strict=True)
    assert (len({name for each in names for name in each}), len(set(dice))) == (12, 4)
    standard = names_and_dice(ann.makes({"name": "Ode", "system": "cortex", "ruleset": key}).read())
    assert (names[0], dice[0]) == standard
    assert all([*map(sorted, each)] == [*map(sorted, standard[1])] for each in dice)


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_suggestion_is_a_legal_sheet_with_distinctions_of_its_own(language):
    game = GAMES["cortex"]
    with translation.override(language):
        for key in PRESETS:
            made = [game.suggestion(preset_template(game, key), number) for number in range(SUGGESTIONS)]
            sheets = [cortex.clean_sheet(sheet_from(each, ruleset_from(each.get("ruleset")))) for each in made]
            assert len({trait.name for each in sheets for trait in each.traits_in("distinctions")}) == 3 * SUGGESTIONS


def test_a_crew_is_tuned_differently_with_seven_points_each(gm, ann, bob):
    path = f"/new/frequencies/{gm.runs(ann, bob, game='frequencies').id}/"
    crew = [made_by(each, path, form_at(each, path)) for each in (bob, ann, ann, gm, bob, gm)]
    levels = {tuple(each["level"] for each in sheet["frequencies"]) for sheet in crew}
    assert [sum(each) for each in levels] == [7] * 6


def test_what_the_gm_wrote_is_given_to_everybody_and_the_api_keeps_its_template(gm, ann, bob):
    table = new_campaign(gm, (ann, bob), ruleset="classic")
    path, ruleset = f"/new/cortex/{table.id}/", table["ruleset"]
    bare = bob.makes({"name": "Ode", "system": "cortex"}, campaign=table.id)
    assert names_and_dice(bare.read())[0][0] == "Far from home"
    ruleset["sets"][0]["traits"][0]["name"] = "Your homeland"
    table.do("cortex/set-ruleset", ruleset=ruleset)
    names, dice = names_and_dice(made_by(bob, path, form_at(bob, path)))
    assert (names[0], dice[1]) == ("Your homeland", (6, 10, 8))
    gm.makes(PRESETS["classic"].examples()[0], campaign=table.id).do("use-as-template")
    assert form_at(ann, path) == form_at(bob, path)


def test_each_set_says_what_it_is_for_and_a_renamed_one_only_how_it_is_rolled(gm):
    def purposes(path):
        return re.findall(r'class="hint purpose">(.*?)<', gm.browser.get(path).text)

    for key, preset in PRESETS.items():
        assert [each.count(".") for each in purposes(f"/new/cortex/?ruleset={key}")] == [2] * len(
            preset.ruleset()["sets"]
        )
    table = new_campaign(gm, (), ruleset="hack")
    ruleset = table["ruleset"]
    ruleset["sets"][1]["title"] = "Elements"
    table.do("cortex/set-ruleset", ruleset=ruleset)
    assert purposes(f"/new/cortex/{table.id}/")[1:4] == [
        "You pick one for every roll.",
        "Why you act. You pick one for every roll.",
        "What you are especially good at. Add one to a roll when it helps.",
    ]
