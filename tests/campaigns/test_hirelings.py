"""A sheet that any player may run."""

import pytest

from tables.registry import ACTIONS
from tables.rights import Permission
from tests.support.characters import ISKA, PICKS
from tests.support.files import bring, exported
from tests.support.people import Handle, Person
from tests.support.skyships import WITH_DOOM

PELL = {"name": "Pell", "system": "supplies", "coins": "9.00", "supplies": [{"item": "torches", "die": 8}]}


def hired(gm, table, document):
    character = gm.makes(document, campaign=table.id)
    character.do("mark", hireling=True)
    return character


@pytest.fixture
def pell(gm, table):
    return hired(gm, table, PELL)


def test_any_player_plays_and_edits_it_until_the_gm_says_otherwise(ann, bob, stranger, table, pell):
    pell.by(ann).do("supplies/use", item="torches")
    pell.by(bob).do("save-roll", dice="d6 Club")
    pell.by(ann).do("roll", saved="Club")
    pell.by(bob).do("edit", notes="Paid until Friday")
    assert pell["hireling"] and table.by(ann)["characters"][0]["hireling"]
    assert pell.by(stranger).refused("roll", dice="d6") == "not_found"
    pell.do("mark", hireling=False)
    assert pell.by(ann).refused("roll", dice="d6") == pell.by(ann).refused("supplies/end-day") == "forbidden"


def test_a_player_may_do_nothing_else_to_it(gm, ann, table, pell):
    theirs = {name for (kind, name), each in ACTIONS.items() if each.permission is Permission.PLAYERS}
    assert {name for name in theirs if "/" not in name} == {"edit", "roll", "save-roll", "edit-roll", "remove-roll"}
    for name in ("archive", "duplicate", "share", "hand-over", "bring", "take-out", "mark", "supplies/add-item"):
        assert pell.by(ann).refused(name) == "forbidden"
    nox = hired(gm, table, {"name": "Nox", "system": "frequencies"})
    assert nox.by(ann).refused("frequencies/slip") == "forbidden"


def test_its_pages_offer_a_player_only_what_they_may_do(ann, table, pell):
    pell.do("share")
    link = pell.page("share/")
    pages = pell.by(ann).page() + pell.by(ann).page("edit/")
    assert "supplies/use/" in pages and "Hireling" in table.by(ann).page()
    assert not [each for each in ("/archive/", "/duplicate/", "/share/", "/portrait/") if each in pages]
    asked = ann.browser.get("/live/", headers={"Stepdice-Page": f"share {pell.id} {table.id} 0"})
    assert 'id="link"' in link and 'id="share-link"' in asked.text and 'id="link"' not in asked.text


def test_a_player_undoes_their_own_change_while_it_is_a_hireling(ann, bob, pell):
    anns = pell.by(ann)
    anns.do("supplies/drop", item="torches")
    assert pell.by(bob).undo(anns.entry, status=403)["code"] == "forbidden"
    anns.undo()
    anns.do("supplies/drop", item="torches")
    pell.do("mark", hireling=False)
    assert anns.undo(status=403)["code"] == "forbidden"


def test_a_secret_roll_reaches_its_roller_and_the_gm_but_not_its_owner(gm, ann, bob, table, iska):
    iska.by(gm).do("mark", hireling=True)
    seen = len(table.by(ann).log())
    iska.by(bob).do("roll", dice="d20", secret=True)
    iska.by(bob).do("cortex/roll", **PICKS, secret=True)
    assert [len(table.by(each).log()) - seen for each in (gm, bob, ann)] == [2, 2, 0]
    assert (iska["open_roll"], bool(iska.by(bob)["open_roll"])) == (None, True)
    assert iska.refused("cortex/choose") == "no_open_roll"


def test_any_player_names_who_acts_after_it(gm, bob, table, iska):
    table.do("cortex/set-ruleset", ruleset=WITH_DOOM)
    table.do("edit", switches={"borrowed_rules": True})
    tam = gm.makes({"name": "Tam", "system": "cortex"}, campaign=table.id)
    table.do("cortex/pass-turn", to=tam.id)
    assert table.by(bob).refused("cortex/pass-turn", to=iska.id) == "forbidden"
    tam.do("mark", hireling=True)
    table.by(bob).do("cortex/pass-turn", to=iska.id)


def test_it_is_never_hidden_or_on_offer(pell):
    for mark in ("hidden", "offered"):
        assert pell.refused("mark", hireling=True, **{mark: True}) == "invalid"
        assert pell.do("mark", **{mark: True}) == {mark: True, "hireling": False}
        assert not pell["hireling"]
        pell.undo()
        assert pell["hireling"]
    pell.do("mark", hidden=True)
    assert pell.refused("mark", hireling=True) == "invalid"


def test_it_ends_with_its_leaving_but_outlasts_its_gm(gm, ann, table, pell):
    other = hired(gm, table, ISKA)
    other.do("bring", campaign=gm.runs(ann).id)
    assert not other["hireling"]
    table.do("set-role", member="Ann", role="gm")
    table.do("leave")
    assert [pell.by(ann)[field] for field in ("campaign", "owner", "hireling")] == [table.id, ann.user.id, True]


def test_a_file_keeps_it_only_where_a_gm_brings_it_to_a_campaign(gm, ann, table, pell):
    file, heir = exported(pell), Person("Hal")
    assert file["version"] == 2
    for person, query, kept in (
        (gm, f"?campaign={table.id}", True),
        (ann, f"?campaign={table.id}", False),
        (gm, "", False),
    ):
        assert person.get(f"/characters/{bring(person, file, query)['characters'][0]['id']}/")["hireling"] is kept
    campaign = Handle(heir, "campaigns", bring(heir, exported(table))["campaigns"][0]["id"])
    assert sorted(each["hireling"] for each in campaign["characters"]) == [False, True, True]
