"""Scenes, foes and the journal in a campaign's file."""

import pytest

from tests.support.characters import ISKA, roll
from tests.support.files import bring, comparable, exported, file_of
from tests.support.people import Handle
from tests.support.scenes import CRYPT


@pytest.fixture
def table(gm, ann):
    table = gm.runs(ann)
    iska = gm.makes(ISKA, campaign=table.id)
    for scene in ({"name": "The road"}, CRYPT, {"name": "The docks", "foes": ["Thugs 3d6"]}):
        table.do("prepare-scene", **scene)
    table.do("start-session")
    table.do("start-scene", scene="The road")
    roll(iska, 5, 6, 2, about="walks")
    iska.do("cortex/choose")
    table.do("end-session", title="The road", recap="Long.")
    table.by(ann).do("add-journal-note", text="Dusty.")
    table.do("add-journal-note", text="And hot.")
    table.do("start-session")
    table.do("start-scene", scene="The crypt")
    table.do("reveal", item="Lurker")
    table.do("stress-foe", foe="Lurker", die=8)
    table.do("take-foe-out", foe="Abbot")
    return table


def imported(person, file):
    answer = bring(person, file)
    assert len(answer["warnings"]) == 1
    return Handle(person, "campaigns", answer["campaigns"][0]["id"])


def bounds(table):
    actions = {entry["sequence"]: entry["action"] for entry in table.log()}
    sessions = table.person.get(f"{table.path}sessions/")["results"]
    return [(actions[each["first_sequence"]], actions.get(each["last_sequence"])) for each in sessions]


def test_a_gms_file_holds_all_of_it_and_play_goes_on(table, gm):
    file = exported(table)
    copy = imported(gm, file)
    assert comparable(exported(copy)) == comparable(file)
    assert [item["name"] for item in copy["scene"]["hidden"]] == ["Trapdoor", "Collapse"]
    page = copy.page("journal/1/")
    assert f'id="{page.split("data-continues=")[1].split(chr(34))[1]}"' in page
    copy.do("end-session")
    assert "The crypt" in copy.page("journal/2/").partition('id="story"')[0]


def test_sessions_find_their_entries_in_a_players_file_which_lacks_the_secret_ones(table, ann):
    copy = imported(ann, exported(table.by(ann)))
    assert bounds(copy) == bounds(table) == [("start-session", "end-session"), ("start-session", None)]
    assert [scene["name"] for scene in copy["scenes"]] == ["The crypt"]


def test_a_campaign_that_uses_none_of_it_has_no_key_for_it(gm):
    assert not {"scenes", "foes", "sessions"} & exported(gm.runs())["campaigns"][0].keys()


def test_a_character_can_be_imported_where_someone_who_has_left_wrote_a_note(table, gm, ann):
    table.by(ann).do("leave")
    assert len(bring(gm, file_of(ISKA), f"?campaign={table.id}")["characters"]) == 1


@pytest.mark.parametrize(
    ("part", "field", "value", "said"),
    [
        ("scenes", "status", "running", "Only one can be running"),
        ("scenes", "assets", [{"name": "Fog", "die": 7}], "no d7"),
        ("foes", "stress", 4, "not a valid choice"),
        ("sessions", "number", 2, "must be in order"),
        ("sessions", "ended", None, "only the last can be running"),
        ("sessions", "summary", {"cortex/harm": [{}]}, "summary cannot be read"),
    ],
)
def test_a_damaged_part_is_named(table, gm, part, field, value, said):
    file = exported(table)
    file["campaigns"][0][part][0][field] = value
    assert said in bring(gm, file, status=400)["detail"]
