import pytest

from core import limits
from sheets.models import Character
from tests.support.characters import ISKA, roll


def test_an_archived_character_is_read_but_not_played_until_restored(ann):
    iska = ann.makes(ISKA)
    iska.do("archive")
    assert iska.refused("cortex/rest") == "archived"
    assert "archived" in iska.page()
    iska.do("restore")
    assert iska.refused("restore") == "not_archived"
    assert iska["archived"] is False


def test_a_copy_keeps_the_state_of_play_and_goes_its_own_way(ann):
    iska = ann.makes(ISKA, notes="Born at sea")
    roll(iska, 2, 2, 2, 2, 2, all_out=True, auto=True)
    copy = type(iska)(ann, "characters", iska.do("duplicate")["copy"])
    assert (copy["name"], copy["notes"], copy["abilities"][0]["current"]) == ("Iska (copy)", "Born at sea", 8)
    copy.do("cortex/rest")
    assert iska["abilities"][0]["current"] == 8


def test_a_hidden_character_does_not_exist_for_players(gm, ann):
    table = gm.runs(ann)
    spy = gm.makes(ISKA, name="Spy", campaign=table.id, hidden=True)
    spy.do("cortex/rest")
    ann.get(spy.path, status=404)
    assert ann.browser.get(spy.path).status_code == 404
    assert "Spy" not in ann.makes(ISKA, campaign=table.id).page()
    ann.post("/characters/", ISKA | {"campaign": table.id, "hidden": True}, status=403)


def test_a_campaign_has_room_for_only_so_many(monkeypatch, gm):
    monkeypatch.setattr(limits, "CHARACTERS", 1)
    table = gm.runs()
    first = gm.makes(ISKA, campaign=table.id)
    gm.post("/characters/", ISKA | {"campaign": table.id}, status=400)
    first.do("archive")
    gm.makes(ISKA, campaign=table.id)
    assert first.refused("restore") == "invalid"


@pytest.mark.parametrize("campaign", ["", "a\x00", 5, [], "private"])
def test_a_character_joins_only_a_real_campaign(ann, campaign):
    if campaign == "private":
        campaign = Character.objects.get(id=ann.makes(ISKA).id).table_id
    assert ann.post("/characters/", ISKA | {"campaign": campaign}, status=400)["code"] == "invalid"


def test_what_people_type_is_shown_as_text(ann):
    iska = ann.makes(ISKA, name="<script>x</script>", notes="</textarea><img src=x>")
    answer = iska.click("edit", {"name": '<b a="1">'}).content.decode()
    for html in (iska.page(), iska.page("edit/"), iska.page("history/"), answer):
        assert not any(raw in html for raw in ("<script>x", "<img src=x", "<b a="))


def test_the_history_pages_back_to_the_beginning(ann):
    iska = ann.makes(ISKA)
    for _ in range(55):
        iska.do("cortex/plot-points", by=1)
    first = iska.page("history/")
    older = first.split("?before=")[1].split('"')[0]
    rest = iska.page(f"history/?before={older}")
    assert (first.count('class="entry'), rest.count('class="entry')) == (50, 6)
    assert "enters the story" in rest
