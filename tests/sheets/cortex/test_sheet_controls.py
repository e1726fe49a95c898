"""Each ruleset's controls on a sheet, and the odds that its tray shows (P11 to P20)."""

import re

import pytest
from django.utils import translation

from dice.services import cortex
from sheets import panels
from sheets.chances import percent
from sheets.cortex.pages.parts import difficulties
from sheets.cortex.presets import PRESETS
from sheets.cortex.rulesets import ruleset_from
from sheets.cortex.words.outline import sfx_terms
from sheets.selectors import find_character
from sheets.viewer import PASSER_BY


@pytest.fixture
def seated(table, ann, bob):
    """Gives the table a preset, and returns its two ready-made characters."""

    def seat(key):
        table.do("cortex/set-ruleset", ruleset=key)
        first, second = PRESETS[key].examples()[:2]
        return ann.makes(first, campaign=table.id), bob.makes(second, campaign=table.id)

    return seat


def ask(handle, path, status=200, **query):
    response = handle.person.browser.get(f"/cortex/{handle.id}/{path}/", query, headers={"HX-Request": "true"})
    assert response.status_code == status
    return response.text


def first_of_each_prime(character):
    document = character.read()
    prime = {each["key"] for each in document["ruleset"]["sets"] if each["prime"]}
    return {each["key"]: each["traits"][0] for each in document["trait_sets"] if each["key"] in prime}


def picks_and_sizes(character):
    traits = first_of_each_prime(character).values()
    return [each["id"] for each in traits], [each["die"] for each in traits]


def chance(tray):
    return re.search(r'(?s)<output id="odds"[^>]*>\s*(\S+?)<small>to win', tray)[1]


def beats(sizes, difficulty, **terms):
    return percent(cortex.odds(sizes, difficulty, **terms).success, places=0)


def ticks(page, name):
    return re.findall(rf'name="{name}" value="([^"]*)"', page)


CONTROLS = {
    "complications": "/ask/complication/",
    "stress": "/ask/take_stress/",
    "stress on traits": 'class="trait-stress"',
    "doom": 'value="doom"',
    "named difficulties": 'value="2d8" data-fills',
    "hero dice": "<h2>Hero dice",
    "scale": 'name="scale"',
    "actions": 'name="acts"',
}


@pytest.mark.parametrize(
    ("key", "own"),
    [
        ("hack", {"stress", "named difficulties"}),
        ("classic", {"complications", "named difficulties", "hero dice", "scale"}),
        ("values", {"stress", "named difficulties", "scale"}),
        ("supers", {"complications", "stress", "doom", "scale", "actions"}),
        ("rescue", {"stress", "stress on traits", "named difficulties", "scale"}),
        ("heist", {"complications", "named difficulties", "scale"}),
    ],
)
def test_a_sheet_has_only_the_controls_of_its_ruleset(seated, key, own):
    character, _other = seated(key)
    page, calling = character.page(), ask(character, "ask/call_test")
    assert {name for name, mark in CONTROLS.items() if mark in page + calling} == own
    for dialog in (calling, ask(character, "ask/contest")):
        assert ('name="stress"' in dialog) == ("stress" in own)
        assert ('name="complication"' in dialog) == ("complications" in own)
    assert ("<h2>\nStress" in page) == ("stress" in own)


def test_what_another_ruleset_left_is_shown_and_can_only_be_removed(seated, table):
    character, _other = seated("classic")
    character.do("cortex/take-complication", name="Wanted", die=4)
    character.do("cortex/add-hero-die", die=8)
    table.do("cortex/set-ruleset", ruleset="values")
    page, editor = character.page(), character.page("edit/")
    assert "cortex/clear-complication/" in page
    assert "cortex/remove-hero-die/" in editor
    for control in ("/ask/complication/", '"set":"complications"', 'name="complications"', "cortex/add-hero-die/"):
        assert control not in page + editor


def test_onlookers_see_complications_but_a_share_link_nothing_of_the_scene(seated, table, ann, bob):
    character, _other = seated("classic")
    character.do("cortex/take-complication", name="<b>Wanted", die=8)
    table.do("cortex/add-scene-complication", name="Thick smoke")
    row = find_character(ann.user, character.id)
    shared = "".join(panels.render_changed(panels.playing(row), row, PASSER_BY))
    for page in (shared, character.by(bob).page()):
        assert "&lt;b&gt;Wanted" in page
        assert "clear-complication" not in page
    assert "Thick smoke" not in shared


def test_complications_are_offered_against_dice_and_count_in_the_odds(seated, table):
    character, _other = seated("classic")
    character.do("cortex/take-complication", name="Wanted", die=12)
    character.do("cortex/take-complication", name="Winded", die=4)
    table.do("cortex/add-scene-complication", name="Thick smoke", die=10)
    picks, sizes = picks_and_sizes(character)
    tray = ask(character, "pool", traits=picks, difficulty="2d6")
    offered, own = ticks(tray, "with"), ticks(tray, "complications")
    assert (len(offered), len(own), chance(tray)) == (2, 1, beats(sizes, "2d6"))

    query = {"traits": picks, "with": [*offered, "one that is gone"], "complications": own}
    assert chance(ask(character, "pool", **query, difficulty="2d6")) == beats([*sizes, 4], "2d6 d10 d12")
    static = ask(character, "pool", **query, difficulty="9")
    assert (ticks(static, "with"), chance(static)) == ([], beats([*sizes, 4], 9))
    saving = ask(character, "ask/save_pool", **query, scale="true")
    assert re.findall(r'type="hidden" name="(\w+)"', saving) == ["traits"] * 3


def test_a_lent_die_and_the_die_of_scale_each_have_a_box_for_their_face(seated):
    character, helper = seated("classic")
    lent = first_of_each_prime(helper)["distinctions"]
    helper.do("cortex/lend", trait=lent["id"], to=character.id)
    picks, sizes = picks_and_sizes(character)
    tray = ask(character, "pool", traits=picks, scale="true", difficulty="15", real_dice="true")
    assert f"Lent by {helper['name']}" in tray
    assert chance(tray) == beats([*sizes, lent["die"], 8], 15, keep=3)
    assert len(set(re.findall(r'<input id="(face-[^"]+)"', tray))) == 5


def test_an_action_against_the_doom_pool_wins_ties_in_the_odds(seated, gm, table):
    character, _other = seated("supers")
    table.do("cortex/add-doom-die", die=10)
    picks, sizes = picks_and_sizes(character)
    wins_or_ties = sum(
        (cortex.odds(sizes, total - 1).success if total else 1 - cortex.odds(sizes, 0).botch) * share
        for total, share in totals([6, 6, 10]).items()
    )
    expected = percent(wins_or_ties, places=0)
    assert expected != beats(sizes, "2d6 d10")
    tray = ask(character, "pool", traits=picks, difficulty="doom")
    assert chance(tray) == expected
    assert f"<b>2d6 d10</b></span><small>{expected}</small>" in tray
    character.by(gm).do("cortex/call-test", difficulty="doom", acts=True)
    assert chance(ask(character, "pool", traits=picks)) == expected


def totals(sizes):
    """The chance of each total of those dice."""
    above = [1, *(cortex.odds(sizes, total).success for total in range(sum(sizes) + 1))]
    return {total: above[total] - above[total + 1] for total in range(sum(sizes) + 1)}


def test_an_empty_doom_pool_is_not_offered_and_says_why(seated, table):
    character, _other = seated("supers")
    for die in (6, 6, 4, 4):
        table.do("cortex/step-doom-die", die=die, by=-1)
    tray = ask(character, "pool", traits=picks_and_sizes(character)[0], difficulty="doom")
    assert 'id="trouble"' in tray
    assert "to win" not in tray
    assert 'value="doom"' not in tray + ask(character, "ask/call_test")


@pytest.mark.parametrize("language", ["en", "ru", "fr"])
def test_the_word_that_the_doom_button_types_is_read_in_each_language(ann, language):
    with translation.override(language):
        word = difficulties(cortex.Scene(ruleset=cortex.Ruleset((), opposition="doom")))[0]["value"]
    assert ann.browser.get("/cortex/typed/", {"difficulty": word}).text == "Read as the doom pool."


def test_a_traits_stress_joins_the_odds_marks_it_when_larger_and_is_no_burden(seated, gm):
    character, _other = seated("rescue")
    trait, (picks, sizes) = first_of_each_prime(character)["attributes"], picks_and_sizes(character)
    character.do("cortex/set-stress", name=trait["name"], die=6)
    assert 'class="about overtaken"' not in character.page()
    tray = ask(character, "pool", traits=picks, difficulty="2d8")
    assert f"The stress on {trait['name']}, d6, joins the opposition." in tray
    assert chance(tray) == beats(sizes, "2d8 d6")

    character.do("cortex/set-stress", name=trait["name"], die=12)
    assert character.page().count('class="about overtaken"') == 1
    assert chance(ask(character, "pool", traits=picks, difficulty="2d8")) == beats(sizes, "2d8 d12", keep=1)
    static = ask(character, "pool", traits=picks, difficulty="7")
    assert ("joins the opposition" in static, chance(static)) == (False, beats(sizes, 7, keep=1))
    assert "against_stress" not in ask(character.by(gm), "ask/call_test")


def test_a_crisis_is_faced_in_one_click_until_something_could_apply(seated, table):
    character, _other = seated("classic")
    table.do("cortex/start-challenge", name="The fire", dice="3d8", crisis=True)
    crisis = table["challenges"][0]["id"]
    character.do("cortex/call-test", challenge=crisis)
    character.do("cortex/give-in")
    assert re.search(r"cortex/call-test/[^>]*>\s*Face it", character.page())

    table.do("cortex/start-timed-test", name="Get them out", steps=2, beats=3)
    character.do("cortex/take-complication", name="Wanted")
    assert re.search(rf"ask/turn/\?challenge={crisis}[^>]*>\s*Face it", character.page())
    dialog = ask(character, "ask/turn", challenge=crisis)
    terms = {name: ticks(dialog, name) for name in ("with", "timed_test")}
    character.click("cortex/call-test", terms | {"challenge": crisis, "complication": "Burnt", "scale": "opposition"})
    for words in ("Opposition: scale, Wanted.", "A step of Get them out.", "At stake: Burnt."):
        assert words in character.page().partition('id="log"')[0]
    ask(character, "ask/turn", 400, challenge="nothing")


def test_giving_in_and_recovery_name_complications(seated, table):
    character, _other = seated("heist")
    table.do("cortex/add-scene-complication", name="Alarm")
    character.do("cortex/call-test", difficulty="2d8")
    dialog = ask(character, "ask/give_in")
    assert 'name="complication"' in dialog
    assert 'value="Alarm" data-fills' in dialog
    character.click("cortex/give-in", {"complication": "Spotted"})
    assert re.findall(r'"set":"(\w+)","name":"(\w+)"', ask(character, "ask/recovery")) == [
        ("complications", "Spotted"),
        ("scene", "Alarm"),
    ]
    assert "cortex/take-complication/" in ask(character, "ask/take_stress")


def test_an_action_has_no_verdict_until_its_reaction_is_shown(seated, table, gm):
    character, _other = seated("supers")
    table.do("cortex/start-challenge", name="The robot", dice="d6 d10")
    character.do("cortex/call-test", challenge="The robot")
    picks, sizes = picks_and_sizes(character)
    character.do("cortex/roll", traits=picks, faces=[4] * len(sizes))
    reading = ask(character, "reading")
    assert "and then d6 d10 must roll higher" in reading
    assert "Aim the" in reading
    assert not re.search("Success|Failure", reading)
    character.by(gm).do("cortex/choose", opposition_faces=[3, 5])
    result = character.page().partition('id="dock"')[2].partition('id="tray"')[0]
    assert re.search(r"(?s)Success.*total 8 against 8.*<b>Reaction</b>", result)
    assert len(re.findall(r'class="face [^"]*opposed', result)) == 2


def test_a_kept_roll_can_be_reopened_for_a_hero_die(seated):
    character, _other = seated("classic")
    character.do("cortex/add-hero-die", die=10)
    character.do("cortex/plot-points", by=1)
    character.do("cortex/roll", traits=picks_and_sizes(character)[0], faces=[4, 4, 1], auto_if_clear=True)
    assert 'id="reopen"' in character.page()
    character.do("cortex/reopen")
    assert 'id="hero-10"' in ask(character, "reading")
    character.click("cortex/roll-hero-die", {"hero_die": 10, "hero_face": "7"})
    reading = ask(character, "reading")
    assert ("Keep 15" in reading, 'id="thrown-hero"' in reading, "roll-hero-die" in reading) == (True, True, False)


def test_helping_needs_the_borrowed_rules_and_lending_someone_to_lend_to(pair, table, iska, gm):
    character, other = pair
    table.do("cortex/add-scene-asset", name="Rope", die=8)
    dialog = ask(character, "ask/helping")
    assert (ticks(dialog, "to"), "cortex/keep-asset/" in dialog) == ([other.id], True)
    character.do("cortex/plot-points", by=1)
    character.do("cortex/keep-asset", name="Rope")
    assert "Kept for the session" in other.page()
    other.by(gm).do("mark", hidden=True)
    for dialog in (ask(character, "ask/helping"), ask(character.by(gm), "ask/helping"), ask(iska, "ask/helping")):
        assert re.findall(r'cortex/([\w-]+)/"', dialog) == ["make-asset"]
    table.do("edit", switches={"borrowed_rules": False})
    assert "/ask/helping/" not in character.page()
    ask(character, "ask/helping", 409)


def page_of(handle):
    return handle.person.browser.get(handle.path).text


def test_a_called_action_speaks_to_its_player(table, seated):
    kiln, _ = seated("supers")
    table.do("cortex/call-test", characters=[kiln.id], difficulty="doom", acts=True, complication="Cornered")
    assert "You act first. Reaction: 2d6. At stake: Cornered." in page_of(kiln)


def test_only_what_is_held_is_listed_at_the_top(seated):
    def listed():
        [strip] = re.findall(r'<ul id="held".*?</ul>', page_of(kiln), re.DOTALL)
        return re.findall(r'<span class="name">(.*?)<', strip)

    kiln, _ = seated("supers")
    assert listed() == []
    kiln.do("cortex/take-stress", name="fatigue", die=8)
    kiln.do("cortex/step", set="trauma", name="fatigue", by=1)
    kiln.do("cortex/take-complication", name="Cornered", die=6)
    assert listed() == ["Fatigue", "Trauma: Fatigue", "Cornered"]


@pytest.mark.parametrize(("key", "cost"), [("supers", "A die for the doom pool"), ("rescue", "A die for a crisis")])
def test_an_sfx_costs_a_die_for_the_pool_that_the_ruleset_has(key, cost):
    sfx = cortex.Sfx(id="x", name="Risk", cost=0, costs=("doom",))
    assert sfx_terms(sfx, ruleset_from(PRESETS[key].ruleset())) == [cost]


def test_the_log_names_who_rolls_the_doom_pool(table, seated):
    seated("supers")
    table.do("cortex/roll-doom", faces=[6, 4])
    assert " rolls the doom pool: 10, effect d4." in page_of(table)
