"""Milestones, session records and the price list on a sheet, and what a session's summary tells of them."""

import html
import json
import re

import pytest

from tests.support.refusals import code_of
from tests.support.skyships import ISA, PRIME, SKYSHIPS

SETS = [
    {"key": "skills", "title": "Skills", "prime": True, "traits": [{"name": "Sail", "die": 8}]},
    {
        "key": "gear",
        "title": "Gear",
        "traits": [{"name": "Rope", "die": 12, "sfx": [{"name": "Lasso", "locked": True}]}],
    },
]
DEBT = {"name": "<i>The debt", "xp_1": "Mention it", "xp_3": "Pay some", "xp_10": "Be free"}


def playing(table, ann, advancement, **options):
    table.do("cortex/set-ruleset", ruleset={"sets": SETS, "advancement": advancement, **options})
    sets = [{"key": each["key"], "traits": each["traits"]} for each in SETS]
    return ann.makes({"name": "Wren", "system": "cortex", "trait_sets": sets}, campaign=table.id)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<svg.*?</svg>|<[^>]+>", " ", markup, flags=re.S)).split())


def panel(character, id, rest=""):
    return re.search(rf'(?s)<section id="{id}".*?</section>', character.page(rest))[0]


def dialog(character):
    return character.person.browser.get(f"/cortex/{character.id}/ask/buy_advance/", headers={"HX-Request": "true"})


def summary(table):
    table.do("end-session")
    return {
        each["title"]: each["lines"] for each in table.person.get(f"{table.path}sessions/")["results"][0]["summary"]
    }


def test_a_trigger_that_is_used_says_why_and_a_fellow_player_only_reads(table, ann, bob):
    wren = playing(table, ann, "milestones")
    assert "Add a milestone" in panel(wren, "milestones")
    wren.do("cortex/add-milestone", **DEBT)

    def reasons():
        triggers = re.findall(r'<button id="xp_\d+-[^>]*>', panel(wren, "milestones"))
        return [html.unescape("".join(re.findall(r'title="(.*?)"', each))) for each in triggers]

    assert reasons() == ["", "", ""]
    wren.do("cortex/tick-milestone", milestone=DEBT["name"], xp=3)
    assert reasons() == ["", "<i>The debt gives its 3 XP once a scene.", ""]
    wren.do("cortex/tick-milestone", milestone=DEBT["name"], xp=10)
    assert reasons() == ["<i>The debt is completed."] * 3
    theirs = panel(wren.by(bob), "milestones")
    assert ("13 XP" in text_of(theirs), "<button" in theirs, "<i>" in theirs) == (True, False, False)


def test_what_another_ruleset_left_is_shown_and_can_only_be_removed(table, ann):
    wren = playing(table, ann, "milestones")
    wren.do("cortex/add-milestone", **DEBT)
    wren.do("cortex/xp", by=4)
    table.do("cortex/set-ruleset", ruleset={"sets": SETS, "advancement": "sessions"})
    wren.do("cortex/record-session")
    table.do("cortex/set-ruleset", ruleset={"sets": SETS})
    for id in ("milestones", "session-records"):
        assert ("Not in this ruleset" in panel(wren, id), "<button" in panel(wren, id)) == (True, False)
    editors = panel(wren, "edit-milestones", "edit/") + panel(wren, "edit-records", "edit/")
    assert "<form" not in editors
    for action, values in re.findall(r"""<button[^>]*/(cortex/[\w-]+)/"[^>]*hx-vals='(.*?)'""", editors):
        assert wren.click(action, json.loads(values)).status_code == 200
    assert [text_of(panel(wren, id)) for id in ("milestones", "session-records")] == ["", ""]


def test_a_record_follows_its_sessions_title_on_an_open_sheet(table, ann):
    wren = playing(table, ann, "sessions")
    table.do("start-session")
    table.do("end-session")
    position = " ".join(re.search(r'data-page="(.*?)" data-seen="(.*?)"', wren.page()).groups())
    table.do("edit-session", title="The bell")
    update = wren.click("cortex/plot-points", {"by": 1}, page=position).text
    assert "The bell" in re.search(r'(?s)<section[^>]* id="session-records".*?</section>', update)[0]


def test_many_sessions_fold_away_and_one_that_can_be_recalled_stays_in_view(table, ann):
    wren = playing(table, ann, "sessions")
    for _session in range(7):
        wren.do("cortex/record-session")
    wren.do("cortex/buy-advance", price="step_up:skills", trait="Sail")
    for number in "765":
        wren.do("cortex/recall-session", session=number)
    in_view, folded = map(text_of, panel(wren, "session-records").split("<details"))
    assert re.findall(r"Session (\d) (\w+)", in_view) == [*((each, "Recalled") for each in "765"), ("4", "Recall")]
    assert re.findall(r"Session (\d) (\w+)", folded) == [(each, "Spent") for each in "321"]


def test_the_price_list_says_what_is_out_of_reach_and_only_a_gm_may_edit_it(table, ann, gm):
    wren = playing(table, ann, "milestones")
    wren.do("cortex/xp", by=10)
    offered = text_of(dialog(wren).text)
    assert "Skills: step a trait up Short by 5 XP 15 XP" in offered
    assert "Gear: step a trait up No trait can rise. 10 XP" in offered
    assert "Unlock Lasso Rope" in offered
    assert ["to-prices" in dialog(each).text for each in (wren, wren.by(gm))] == [False, True]
    table.do("edit", switches={"borrowed_rules": False})
    assert (code_of(dialog(wren)), "spend-xp" in wren.page()) == ("borrowed_rules_off", False)


@pytest.mark.parametrize(("xp", "prompted"), [(9, False), (10, True)])
def test_buying_is_offered_when_a_session_ends(table, ann, xp, prompted):
    wren = playing(table, ann, "milestones")
    table.do("start-session")
    wren.do("cortex/xp", by=xp)
    table.do("end-session")
    assert ('id="due-buy"' in wren.page(), "Ready to advance: Wren." in table.entry["text"]) == (prompted, prompted)


def test_a_statement_to_settle_is_no_advancement(ann, gm):
    table = gm.runs(ann)
    table.do("cortex/set-ruleset", ruleset=SKYSHIPS | {"advancement": "none"})
    isa = ann.makes({name: value for name, value in ISA.items() if name != "ruleset"}, campaign=table.id)
    table.do("start-session")
    isa.do("cortex/roll", traits=PRIME, moves=["winds:challenge"], auto=True)
    table.do("end-session")
    assert table.entry["text"] == f"Session 1 ends. Something to settle: {ISA['name']}."
    assert "There is something to settle." in isa.page()


def test_the_summary_tells_complications_crises_timed_tests_and_advancement(table, ann):
    wren = playing(table, ann, "milestones", complications=True)
    wren.do("cortex/add-milestone", name="The debt")
    table.do("start-session")
    wren.do("cortex/take-complication", name="Wanted", die=8)
    table.do("cortex/start-challenge", name="The fire", dice="2d6", crisis=True)
    table.do("cortex/start-challenge", name="The duke", dice="2d6")
    table.do("cortex/end-challenge", challenge="The fire")
    table.do("prepare-scene", name="The dam", challenges=[{"name": "The flood", "dice": "2d8", "crisis": True}])
    table.do("start-scene", scene="The dam", end_challenges=False)
    for name in ("The vault", "The climb"):
        table.do("cortex/start-timed-test", name=name, steps=2, beats=3)
    table.do("cortex/end-timed-test", timed_test="The vault")
    for xp in (1, 1, 3, 10):
        wren.do("cortex/tick-milestone", milestone="The debt", xp=xp)
    wren.do("cortex/buy-advance", price="step_up:skills", trait="Sail")
    told = summary(table)
    assert {title: told[title] for title in told.keys() - {"Who came", "Characters", "Scenes"}} == {
        "Challenges": ["The duke: still running."],
        "Crises": ["The fire: ended.", "The flood: still running."],
        "Timed tests": ["The timed test The vault is over.", "The climb: step 0 of 2, beats left: 3."],
        "Harm": ["Wren: Wanted at d8."],
        "Advancement": ["Wren: earns 15 XP, The debt is completed, Sail d8 → d10."],
    }


def test_a_line_that_ends_with_someones_sentence_has_one_full_stop(table, ann):
    wren = playing(table, ann, "milestones")
    wren.do("cortex/add-milestone", name="The debt", xp_1="Mention it.")
    wren.do("cortex/tick-milestone", milestone="The debt", xp=1)
    assert wren.entry["text"].startswith("Wren follows The debt: “Mention it”.")

    table.do("cortex/set-ruleset", ruleset={"sets": SETS, "advancement": "sessions"})
    table.do("start-session")
    table.do("end-session", title="It rang.")
    assert re.match(r"Session 1 ends: It rang\.(?!\.)", table.entry["text"])
    wren.do("cortex/recall-session", session="1")
    assert wren.entry["text"].startswith("Wren recalls “Session 1: It rang”.")

    isa = ann.makes(ISA, ruleset=SKYSHIPS)
    isa.do("cortex/roll", traits=PRIME, moves=["winds:challenge"], auto=True)
    isa.do("cortex/rewrite-statement", trait="North", statement="I go alone.")
    assert isa.entry["text"].startswith("Isa rewrites North: “I go alone”.")
