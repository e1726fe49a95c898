import pytest

from tests.support.characters import ISKA, roll
from tests.support.files import download
from tests.support.scenes import CRYPT


@pytest.fixture
def table(gm, ann, bob):
    return gm.runs(ann, bob)


def sessions(table, **headers):
    return table.person.get(f"{table.path}sessions/", **headers)["results"]


def summary(table, **headers):
    return {section["key"]: section["lines"] for section in sessions(table, **headers)[-1]["summary"]}


def test_a_summary_tells_what_stands_of_what_everyone_saw(table, gm, ann, bob):
    iska = ann.makes(ISKA, campaign=table.id)
    pell = bob.makes({"name": "Pell", "system": "supplies", "supplies": [{"item": "oil", "die": 4}]}, campaign=table.id)
    shade = gm.makes(ISKA, name="Shade", campaign=table.id, hidden=True)
    iska.do("cortex/take-stress", name="doubt", die=12)
    table.do("prepare-scene", **CRYPT)
    table.do("start-session")
    table.do("start-scene", scene="The crypt")
    roll(iska, 5, 9, 2, 2, 3, difficulty=7, about="leaps", all_out=True, auto=True)
    roll(iska, 2, 2, 3, difficulty=11, about="slips", auto=True)
    roll(iska, 1, 1, 1, secret=True, auto=True)
    roll(shade, 8, 10, 8, difficulty=1, auto=True)
    iska.do("cortex/take-stress", name="fear", die=10)
    iska.do("cortex/clear-stress", name="fear")
    iska.do("cortex/take-stress", name="anger", die=8)
    iska.undo()
    pell.do("supplies/use", item="oil", faces=[1])
    table.do("supplies/end-day")
    table.do("take-foe-out", foe="Abbot")
    for die in (6, 8):
        table.do("cortex/remove-challenge-die", challenge="Rising water", die=die)
    table.do("reveal", item="Collapse")
    table.do("end-session")
    found = summary(table.by(bob))
    assert [line.split(":")[:2] for line in found.pop("cortex/rolls")] == [
        ["Best", " Iska leaps"],
        ["Worst", " Iska slips"],
    ]
    assert found == {
        "came": ["Greta", "Ann", "Bob"],
        "characters": ["Iska", "Pell"],
        "scenes": ["The crypt"],
        "foes": ["Abbot"],
        "cortex/challenges": ["Rising water: overcome.", "Collapse: still running."],
        "cortex/harm": ["Iska: Fear at d10."],
        "cortex/growth": ["Iska: Growth gains a d10."],
        "supplies/expedition": ["1 day went by."],
        "supplies/ran-out": ["Pell: Flasks of oil.", "Pell: 1 hungry night."],
    }
    assert "Страх" in summary(table, Accept_Language="ru")["cortex/harm"][0]


def test_a_session_too_long_to_read_says_so(table, monkeypatch):
    monkeypatch.setattr("campaigns.journal.summary.MAX_ENTRIES", 2)
    table.do("start-session")
    for line in ("One d6", "Two d6"):
        table.do("add-foe", line=line)
    table.do("end-session")
    assert summary(table)["cut-short"] == ["This tells only of its last 2 entries."]


def test_one_session_runs_at_a_time_whatever_is_undone(table):
    assert (table["session"], table.refused("end-session")) == (None, "no_session")
    table.do("start-session")
    assert (table["session"]["number"], table.refused("start-session")) == (1, "session_running")
    table.do("end-session", title="One")
    first_end = table.entry
    table.do("start-session")
    table.undo(first_end, status=409)
    table.do("end-session")
    table.undo(first_end, status=409)
    table.undo()
    assert [(each["title"], bool(each["ended"])) for each in sessions(table)] == [("One", True), ("", False)]


def test_last_time_greets_everyone_with_the_recap_or_else_the_summary(table, ann):
    iska = ann.makes(ISKA, campaign=table.id)
    assert not any("Last time" in page or "journal/" in page for page in (iska.page(), table.by(ann).page()))
    table.do("start-session")
    table.do("end-session")
    assert "Who came" in iska.page()
    table.do("edit-session", title="The bell", recap="It *rang*.")
    table.do("start-session")
    for page in (iska.page(), table.page(), table.by(ann).page()):
        assert all(each in page for each in ("Last time", "Session 1: The bell", "It <em>rang</em>."))


def test_each_player_is_prompted_for_the_advancement_that_is_due(table, ann, bob, gm):
    iska, tor = ann.makes(ISKA, campaign=table.id, growth=[6, 10]), bob.makes(ISKA, name="Tor", campaign=table.id)
    table.do("start-session")
    due = table.do("end-session")["advancement"]
    assert due == [{"character": iska.id, "name": "Iska", "actions": ["cortex/advance", "cortex/reevaluate"]}]
    assert ['id="advancement"' in each.page() for each in (iska, tor, iska.by(gm))] == [True, False, False]
    table.do("edit", switches={"borrowed_rules": False})
    iska.do("cortex/reevaluate", **{"raise": "Truth", "lower": "Love"})
    assert 'id="advancement"' not in iska.page()


def test_any_member_adds_to_the_journal_and_only_its_author_changes_a_note(table, ann, bob, gm):
    assert table.refused("add-journal-note", text="Too soon") == "invalid"
    table.do("start-session")
    note = table.by(ann).do("add-journal-note", text="We owe the ferryman.")["note"]
    assert table.refused("edit-journal-note", note=note, text="No") == "forbidden"
    assert table.by(bob).refused("remove-journal-note", note=note) == "forbidden"
    assert bob.runs().refused("remove-journal-note", note=note) == "invalid"
    table.by(ann).do("edit-journal-note", note=note, text="We *paid* <him>.")
    table.do("end-session", title="The #1 bell", recap="It rang.")
    assert "We <em>paid</em> &lt;him&gt;." in table.by(bob).page("journal/1/")
    file = download(bob, f"{table.path}export/journal/").text
    assert all(
        each in file for each in ("## Session 1: The \\#1 bell", "> It rang.", "### Ann\n\n> We *paid* &lt;him>.")
    )
    ann.browser.post("/account/delete/", {"name": "Ann"})
    assert [(each["author"], each["author_id"]) for each in sessions(table)[0]["notes"]] == [("Ann", None)]


def test_undoing_a_start_neither_takes_a_note_nor_strands_one(table, ann):
    table.do("start-session")
    writer = table.by(ann)
    note = writer.do("add-journal-note", text="Mine")["note"]
    table.undo(status=409)
    writer.do("remove-journal-note", note=note)
    table.undo()
    writer.undo(status=409)


def test_a_session_has_a_limit_of_notes(table, monkeypatch):
    monkeypatch.setattr("campaigns.journal.invariants.MAX_NOTES", 1)
    table.do("start-session")
    table.do("add-journal-note", text="One")
    assert table.refused("add-journal-note", text="Two") == "invalid"


def test_a_sessions_page_has_its_own_log_from_the_start_a_page_at_a_time(table, ann, monkeypatch):
    monkeypatch.setattr("campaigns.journal.pages.LINES_A_PAGE", 3)
    for action, data in [
        ("say", "Before"),
        ("start-session", ""),
        ("say", "First"),
        ("say", "Second"),
        ("say", "Third"),
    ]:
        table.do(action, **({"text": data} if data else {}))
    table.do("end-session")
    table.do("say", text="Afterwards")
    page = table.by(ann).page("journal/1/")
    assert page.index("First") < page.index("Second")
    rest = table.by(ann).page(f"journal/1/?after={page.split('?after=')[1].split('#')[0]}")
    assert [word in page + rest for word in ("Before", "Third", "Afterwards")] == [False, True, False]
    assert ann.browser.get(f"{table.path}journal/2/").status_code == 404


@pytest.mark.parametrize("game", ["cortex", "frequencies", "supplies"])
@pytest.mark.parametrize("language", ["en", "ru", "fr"])
def test_the_ready_made_campaign_has_a_past_session_and_two_scenes_that_start(gm, game, language):
    made = gm.post("/examples/campaigns/", {"game": game}, status=201, Accept_Language=language)
    [past] = gm.get(f"/campaigns/{made['id']}/sessions/")["results"]
    assert past["recap"] and len(past["summary"]) >= 2
    assert [scene["status"] for scene in made["scenes"]] == ["prepared"] * 2
    for scene in made["scenes"]:
        gm.post(f"/campaigns/{made['id']}/start-scene/", {"scene": scene["id"], "end_challenges": True})


def test_a_reopened_roll_counts_once_as_it_was_kept(table, ann):
    iska = ann.makes(ISKA, campaign=table.id)
    table.do("start-session")
    roll(iska, 2, 2, 2, difficulty=3, auto_if_clear=True)
    iska.do("cortex/reopen")
    iska.do("cortex/choose", total=[0, 1, 2], extra_total=1)
    table.do("end-session")
    [line] = summary(table)["cortex/rolls"]
    assert line.startswith("Best")


def test_a_summary_can_be_made_again_and_the_recap_stays(table):
    table.do("start-session")
    table.do("end-session")
    end = table.entry
    table.do("edit-session", title="The bell", recap="It rang.")
    table.undo(end)
    table.do("add-foe", line="Rat d4")
    table.do("take-foe-out", foe="Rat")
    table.do("end-session")
    assert (sessions(table)[0]["recap"], summary(table)["foes"]) == ("It rang.", ["Rat"])


@pytest.mark.parametrize(
    ("moves", "scenes"),
    [
        ((), ["The crypt"]),
        (("roll", "next"), ["The crypt", "The docks"]),
        (("say", "end"), ["The crypt"]),
        (("next", "roll"), ["The docks"]),
        (("end", "roll"), None),
    ],
)
def test_a_scene_from_before_the_session_is_in_its_summary_if_it_was_played(table, iska, moves, scenes):
    table.do("prepare-scene", **CRYPT)
    table.do("prepare-scene", name="The docks")
    table.do("start-scene", scene="The crypt")
    table.do("start-session")
    plays = {
        "roll": lambda: roll(iska, 5, 6, 7, auto=True),
        "say": lambda: table.do("say", text="Water drips."),
        "next": lambda: table.do("start-scene", scene="The docks", end_challenges=True),
        "end": lambda: table.do("end-scene"),
    }
    for move in moves:
        plays[move]()
    table.do("end-session")
    assert summary(table).get("scenes") == scenes
