"""A page that brings a character asks about its sets only if the campaign has others."""

import re

from sheets.cortex.examples import examples
from sheets.games import GAMES


def click_bring(character, table):
    return character.person.browser.post(f"{character.path}bring/{table.id}/", headers={"HX-Request": "true"})


def test_with_the_same_sets_or_another_game_it_is_one_click(gm, ann):
    plain, classic = gm.runs(ann), gm.runs(ann)
    classic.do("cortex/set-ruleset", ruleset="classic")
    for character, table in ((examples()[0], plain), (GAMES["frequencies"].examples()[0], classic)):
        character = ann.makes(character)
        assert f"{character.path}bring/{table.id}/" in table.by(ann).page()
        assert "HX-Redirect" not in click_bring(character, table).headers
        assert character["campaign"] == table.id


def test_with_other_sets_the_match_is_shown_and_can_be_changed(gm, ann, bob):
    table, mira = gm.runs(ann), ann.makes(examples()[0])
    table.do("cortex/set-ruleset", ruleset="classic")
    address = click_bring(mira, table).headers["HX-Redirect"]
    assert (mira["campaign"], bob.browser.get(address).status_code) == (None, 404)
    chosen = re.findall(r'value="(\w+)" selected', ann.browser.get(address).text)
    assert chosen == ["distinctions", "attributes", "skills", "assets"]
    mira.click("bring", {"campaign": table.id, "match.abilities": "", "match.motives": "attributes"})
    assert [each["key"] for each in mira["trait_sets"] if "title" in each] == ["abilities"]
    assert ann.browser.get(address).url == mira.path


def test_an_invitation_leads_there_too(gm, ann):
    table, mira = gm.runs(), ann.makes(examples()[0])
    table.do("cortex/set-ruleset", ruleset="classic")
    answer = ann.browser.post(f"/join/{table['invite_code']}/", {"bring": mira.id}, headers={"HX-Request": "true"})
    assert 'name="match.motives"' in ann.browser.get(answer.headers["HX-Redirect"]).text
