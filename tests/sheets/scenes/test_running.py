import pytest

from tests.support.characters import dice_of
from tests.support.scenes import CRYPT


def on_the_table(table):
    document = table.read()
    challenges = [each["name"] for each in document["challenges"] if each["status"] == "active"]
    return [each["name"] for each in document["foes"]], list(dice_of(document["scene_assets"])), challenges


def statuses(table):
    return [scene["status"] for scene in table["scenes"]]


def test_starting_brings_all_but_the_hidden_and_revealing_brings_each_once(table):
    table.do("prepare-scene", **CRYPT)
    table.do("start-scene", scene="the CRYPT")
    assert table.entry["text"] == "Scene: The crypt. Cold and *dry*. Here: Abbot, Loose slabs, Rising water."
    assert on_the_table(table) == (["Abbot"], ["Loose slabs"], ["Rising water"])
    for item in table["scene"]["hidden"]:
        table.do("reveal", item=item["id"])
    assert on_the_table(table) == (["Abbot", "Lurker"], ["Loose slabs", "Trapdoor"], ["Rising water", "Collapse"])
    assert table.refused("reveal", item="Lurker") == "invalid"
    assert [table.refused(name, scene="The crypt") for name in ("start-scene", "remove-scene")] == ["scene_running"] * 2


def test_the_toast_of_a_start_names_the_scene_and_leaves_its_text_to_the_page(table):
    table.do("prepare-scene", **CRYPT)
    assert "<span>Scene: The crypt</span>" in table.click("start-scene", {"scene": "The crypt"}).text


@pytest.mark.parametrize(("ends", "left"), [(True, []), (False, ["Rising water"])])
def test_starting_ends_the_scene_before_and_asks_about_its_challenge(table, iska, ends, left):
    table.do("prepare-scene", **CRYPT)
    table.do("prepare-scene", name="The docks", foes=["Thugs 3d6"])
    table.do("start-scene", scene="The crypt")
    for _ in range(2):
        iska.do("cortex/take-stress", name="fear", die=12)
    before = table.read()
    assert table.refused("start-scene", scene="The docks") == "challenge_running"
    table.do("start-scene", scene="The docks", end_challenges=ends)
    assert (on_the_table(table), statuses(table)) == ((["Thugs"], [], left), ["ended", "running"])
    assert (iska["status"], "Iska: back in the scene." in table.entry["text"]) == ("active", True)
    table.undo()
    assert (table.read(), iska["status"]) == (before, "out")


@pytest.mark.parametrize("action", ["end-scene", "cortex/end-scene"])
def test_ending_takes_the_foes_and_the_scene_can_be_prepared_again(table, action):
    table.do("prepare-scene", **CRYPT)
    table.do("start-scene", scene="The crypt")
    table.do("reveal", item="Lurker")
    table.do(action)
    assert (table["scene"], on_the_table(table)) == (None, ([], [], ["Rising water"]))
    table.do("prepare-again", scene="The crypt")
    table.do("start-scene", scene="The crypt", end_challenges=True)
    assert on_the_table(table) == (["Abbot"], ["Loose slabs"], ["Rising water"])


def test_no_undo_leaves_two_scenes_running(table):
    for name in ("One", "Two"):
        table.do("prepare-scene", name=name)
    table.do("start-scene", scene="One")
    table.do("end-scene")
    ending = table.entry
    table.do("start-scene", scene="Two")
    assert table.undo(ending, status=409)["code"] == "later_changes"


def test_a_scene_is_built_up_item_by_item(table, gm):
    table.do("prepare-scene", name="The docks")
    assert table.click("add-to-scene", {"scene": "The docks", "foes.0.line": "Thugs 3d6"}).status_code == 200
    table.do("add-to-scene", scene="The docks", assets=[{"name": "Barrels", "die": 6}, {"name": "Rope", "die": 4}])
    table.do("remove-from-scene", scene="The docks", item="rope")
    table.do("hide-in-scene", scene="The docks", item="Thugs")
    table.do("start-scene", scene="The docks")
    table.do("add-to-scene", scene="The docks", foes=["Captain d10"])
    assert on_the_table(table) == ([], ["Barrels"], [])
    assert [item["name"] for item in table["scene"]["hidden"]] == ["Thugs", "Captain"]
    assert list(gm.get(f"{table.path}scenes/")["results"][0]["contents"]) != []


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"foes": ["Abbot: Zealot d10, Frail 4"]}, "“Frail 4” has no die"),
        ({"assets": [{"name": "Fog", "die": 7}]}, "There is no d7"),
        ({"challenges": [{"name": "Flood", "dice": "lots"}]}, "Name some dice"),
        ({"foes": ["Rat d4"] * 31}, "no more than 30"),
    ],
)
def test_what_could_not_be_played_is_refused_as_it_is_prepared(table, gm, given, said):
    assert said in gm.post(f"{table.path}prepare-scene/", {"name": "The docks", **given}, status=400)["detail"]


def test_the_limits_hold_for_additions_and_for_an_undo(table, monkeypatch):
    monkeypatch.setattr("sheets.scenes.invariants.MAX_SCENES", 1)
    table.do("prepare-scene", name="One", foes=["Rat d4"] * 30)
    assert table.refused("add-to-scene", scene="One", foes=["Rat d4"]) == "invalid"
    assert table.refused("prepare-scene", name="Two") == "invalid"
    table.do("remove-scene", scene="One")
    removal = table.entry
    table.do("prepare-scene", name="Two")
    assert "at most 1 scenes" in table.undo(removal, status=409)["detail"]


@pytest.mark.parametrize("game", ["frequencies", "supplies"])
def test_the_other_games_have_scenes_whose_foes_need_no_dice(gm, ann, game):
    table = gm.runs(ann, game=game)
    sheet = ann.makes({"name": "Pell", "system": game}, campaign=table.id)
    table.do("prepare-scene", name="Customs", foes=["Officer: nosy, Cudgel d20"])
    table.do("start-scene", scene="Customs")
    assert all("nosy" in page for page in (sheet.page(), table.page(), table.by(ann).page()))
    table.do("roll-foe", foe="Officer", faces=[17])
    assert table.entry["text"] == "A roll for Officer: Cudgel. The dice show 17."


def test_no_undo_moves_a_foe_to_another_scene_or_makes_two_of_a_name(table):
    for name in ("One", "Two"):
        table.do("prepare-scene", name=name, foes=["Guard d6", "Guard d8"])
    table.do("start-scene", scene="One")
    assert table.entry["text"].endswith("Here: Guard, Guard 2.")
    table.do("remove-foe", foe="Guard")
    removal = table.entry
    table.do("add-foe", line="Guard d4")
    assert "already one called Guard" in table.undo(removal, status=409)["detail"]
    table.do("start-scene", scene="Two")
    start = table.entry
    assert "another scene" in table.undo(removal, status=409)["detail"]
    table.do("add-foe", line="Rat d4")
    assert "another scene than its own: Rat" in table.undo(start, status=409)["detail"]
    table.undo()
    table.undo(start)


def test_a_cortex_scene_shows_its_assets_and_challenges_at_any_table(gm):
    table = gm.runs(game="frequencies")
    assert 'id="cortex-scene"' not in table.page()
    table.do("prepare-scene", **CRYPT)
    table.do("start-scene", scene="The crypt")
    assert all(
        each in table.page().partition('id="cortex-scene"')[2].partition('id="log"')[0] for each in ("slabs", "Rising")
    )
