"""Access ends when its reason ends, and limits hold, by every route."""

from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from integrations.webhooks.models import Webhook
from sheets.cortex.models import Trait
from sheets.models import Character
from sheets.supplies.models import ListedItem
from tests.support.characters import ISKA
from tests.support.factories import ImportedCharacterFactory
from tests.support.people import Handle


def shared(sheet):
    sheet.do("share")
    return sheet.person.get(f"{sheet.path}share-link/")["url"]


def opens(link):
    return {200: True, 404: False}[Client().get(link).status_code]


def test_a_link_ends_when_a_reveal_and_a_hand_over_are_undone(gm, ann, table):
    villain = gm.makes(ISKA, campaign=table.id, hidden=True)
    villain.do("mark", hidden=False)
    revealed = villain.entry
    villain.do("hand-over", member="Ann")
    link = shared(villain.by(ann))
    assert opens(link)
    villain.undo()
    assert not opens(link)
    link = shared(villain)
    villain.undo(revealed)
    assert not opens(link)


@pytest.mark.parametrize(("action", "data"), [("set-role", {"role": "player"}), ("remove-member", {})])
def test_what_a_gm_made_or_could_read_ends_with_the_role(gm, ann, bob, table, iska, action, data):
    table.do("set-role", member="Bob", role="gm")
    of_a_player, hidden = shared(iska.by(bob)), shared(gm.makes(ISKA, campaign=table.id, hidden=True))
    of_its_owner = shared(ann.makes(ISKA, campaign=table.id))
    for person in (gm, bob):
        person.post(f"{table.path}webhooks/", {"url": "https://bot.example/hook"}, status=201)
    table.do(action, member="Bob", **data)
    assert (opens(of_a_player), opens(hidden), opens(of_its_owner)) == (False, False, True)
    assert dict(Webhook.objects.values_list("maker__name", "stopped")) == {"Greta": False, "Bob": True}


def test_a_link_leaves_the_campaign_with_its_sheet_only_if_the_owner_made_it(gm, ann, table, iska):
    other = ann.makes(ISKA, campaign=table.id)
    links = shared(iska.by(gm)), shared(other)
    table.by(ann).do("leave")
    assert [opens(link) for link in links] == [False, True]


def test_an_upgrade_finds_who_made_each_link_and_ends_those_without_a_reason(gm, ann, bob, table, iska):
    table.do("set-role", member="Bob", role="gm")
    sheets = [ann.makes(ISKA, campaign=table.id).by(person) for person in (ann, gm, bob)]
    links = [shared(sheet) for sheet in sheets]
    bob.user.seats.update(role="player")
    Character.objects.update(sharer=None)
    import_module("sheets.migrations.0004_name_the_sharers").name_the_sharers(apps, None)
    assert [Character.objects.get(id=sheet.id).sharer for sheet in sheets] == [ann.user, gm.user, None]
    assert [opens(link) for link in links] == [True, True, False]


@pytest.mark.parametrize(
    ("route", "data"),
    [
        ("leave", {}),
        ("remove-member", {"member": "Greta"}),
        ("set-role", {"member": "Greta", "role": "player"}),
        ("delete", {"name": "Greta"}),
    ],
)
def test_what_a_gm_held_for_the_table_stays_there(gm, bob, table, route, data):
    held = [gm.makes(ISKA, campaign=table.id) for _ in range(4)]
    own = held.pop()
    for sheet, mark in zip(held, ("hidden", "npc", "offered"), strict=False):
        sheet.do("mark", **{mark: True})
    held.append(Handle(gm, "characters", ImportedCharacterFactory(table_id=table.id, owner=gm.user).id))
    held[1].do("archive")
    table.do("set-role", member="Bob", role="gm")
    if route == "delete":
        gm.post("/account/delete/", data, status=204)
    else:
        table.do(route, **data)
    assert {(sheet.by(bob)["campaign"], sheet.by(bob)["owner"]) for sheet in held} == {(table.id, bob.user.id)}
    assert held[0].by(bob)["hidden"]
    assert not Character.objects.filter(id=own.id, owner=bob.user).exists()


@pytest.mark.parametrize("route", ["leave", "remove-member", "set-role", "delete"])
@pytest.mark.parametrize(
    ("mark", "as_gm"), [("npc", False), ("hidden", False), ("npc", True), ("hidden", True), ("offered", True)]
)
def test_nobody_inherits_a_gms_own_character_by_setting_it_aside(gm, ann, table, iska, mark, as_gm, route):
    steps = [lambda: iska.by(gm).do("mark", **{mark: True}), lambda: table.do("set-role", member="Ann", role="gm")]
    for step in reversed(steps) if as_gm else steps:
        step()
    if route == "delete":
        ann.post("/account/delete/", {"name": "Ann"}, status=204)
        assert not Character.objects.filter(id=iska.id).exists()
        return
    if route == "leave":
        table.by(ann).do(route)
    else:
        table.do(route, member="Ann", **({"role": "player"} if route == "set-role" else {}))
    assert (iska["owner"], iska["offered"]) == (ann.user.id, False)


@pytest.mark.parametrize("promoted_by", ["set-role", "delete"])
def test_an_npc_that_a_player_was_given_is_still_theirs_after_a_spell_as_gm(gm, ann, table, promoted_by):
    npc = gm.makes(ISKA, campaign=table.id)
    npc.do("mark", npc=True)
    npc.do("hand-over", member="Ann")
    if promoted_by == "delete":
        gm.post("/account/delete/", {"name": "Greta"}, status=204)
    else:
        table.do("set-role", member="Ann", role="gm")
    table.by(ann).do("set-role", member="Bob", role="gm")
    table.by(ann).do("set-role", member="Ann", role="player")
    assert npc.by(ann)["owner"] == ann.user.id


def test_no_undo_makes_a_promoted_players_character_the_campaigns(gm, ann, table, iska):
    held = iska.by(gm)
    held.do("mark", npc=True)
    for member in ("Bob", "Ann"):
        held.do("hand-over", member=member)
    held.do("mark", npc=False)
    unmarked = held.entry
    held.do("mark", npc=True)
    table.do("set-role", member="Ann", role="gm")
    held.undo()
    held.undo(unmarked)
    table.do("set-role", member="Ann", role="player")
    assert (iska["owner"], iska["npc"]) == (ann.user.id, True)


@pytest.mark.parametrize(("undone_by", "owner"), [("Greta", "Ann"), ("Ann", "Greta")])
def test_undoing_a_reveal_gives_a_character_up_only_by_its_owners_hand(gm, ann, table, iska, undone_by, owner):
    people = {"Greta": gm, "Ann": ann}
    table.do("set-role", member="Ann", role="gm")
    for hidden in (True, False):
        iska.do("mark", hidden=hidden)
    iska.by(people[undone_by]).undo(iska.entry)
    table.do("set-role", member="Ann", role="player")
    assert iska.by(gm)["owner"] == people[owner].user.id


def test_a_gms_npc_that_another_gm_offers_is_still_the_campaigns(gm, bob, table):
    npc = gm.makes(ISKA, campaign=table.id, hidden=True)
    table.do("set-role", member="Bob", role="gm")
    npc.by(bob).do("mark", offered=True)
    table.do("leave")
    assert (npc.by(bob)["owner"], npc.by(bob)["offered"]) == (bob.user.id, True)


def test_a_promoted_player_can_give_their_character_up_to_the_campaign(gm, ann, table, iska):
    table.do("set-role", member="Ann", role="gm")
    iska.do("mark", npc=True)
    iska.by(gm).do("mark", hidden=True)
    table.by(ann).do("leave")
    assert (iska.by(gm)["campaign"], iska.by(gm)["owner"]) == (table.id, gm.user.id)


def test_a_former_gm_loses_sight_of_a_hidden_characters_entries(gm, table):
    gm.makes(ISKA, name="Abbot", campaign=table.id, hidden=True).do("cortex/plot-points", by=1)
    table.do("set-role", member="Bob", role="gm")
    table.do("set-role", member="Greta", role="player")
    assert "Abbot" not in str(table.log())


def test_a_player_leaves_with_their_own_character_even_if_it_is_hidden(gm, ann, table, iska):
    iska.by(gm).do("mark", hidden=True, npc=True)
    table.by(ann).do("leave")
    assert (iska["campaign"], iska["owner"]) == (None, ann.user.id)


def test_only_a_player_of_its_former_players_name_takes_an_imported_character(gm, ann, bob, table):
    waiting = Handle(
        gm, "characters", ImportedCharacterFactory(table_id=table.id, owner=gm.user, former_player="ANN").id
    )
    assert waiting.by(bob).refused("take") == "not_offered"
    waiting.by(ann).do("take")
    stored = Character.objects.get(id=waiting.id)
    assert (stored.owner, stored.commandeered, stored.former_player) == (ann.user, False, "")


def test_a_character_taken_from_its_player_and_brought_as_a_players_passes_to_the_gm(gm, bob, table, iska):
    held = iska.by(gm)
    held.do("hand-over", member="Greta")
    gm.send("delete", table.path, status=204)
    other = bob.runs(gm)
    held.do("bring", campaign=other.id)
    assert "A GM holds this character" in other.log()[-1]["text"]
    assert (held["owner"], held.refused("frequencies/slip")) == (bob.user.id, "forbidden")
    held.by(bob).do("hand-over", member="Greta")
    held.do("cortex/plot-points", by=1)
    assert held["plot_points"] == 3


def test_no_undo_overfills_a_campaign(ann, table, iska, monkeypatch):
    monkeypatch.setattr("core.limits.CHARACTERS", 1)
    iska.do("archive")
    ann.makes(ISKA, campaign=table.id)
    refusal = iska.undo(status=409)
    assert (refusal["code"], iska["archived"]) == ("later_changes", True)
    assert "at most 1 characters" in refusal["detail"]


def test_no_undo_offers_a_players_character(gm, bob, table):
    table.do("set-role", member="Bob", role="gm")
    prepared = bob.makes(ISKA, campaign=table.id).by(gm)
    prepared.do("mark", offered=True)
    prepared.do("mark", offered=False)
    table.do("set-role", member="Bob", role="player")
    assert prepared.undo(status=409)["code"] == "later_changes"


def test_no_undo_overfills_the_scene(table, monkeypatch):
    monkeypatch.setattr("dice.cortex.MAX_TRAITS", 1)
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    table.do("cortex/end-scene")
    ended = table.entry
    table.do("cortex/add-scene-asset", name="Rain", die=6)
    assert table.undo(ended, status=409)["code"] == "later_changes"


def test_no_undo_overfills_the_shop_or_gives_two_items_one_name(table, monkeypatch):
    table.do("supplies/add-item", name="Chalk")
    table.do("supplies/edit-item", item="Chalk", name="Pastel")
    renamed = table.entry
    monkeypatch.setattr("dice.supplies.catalogue.MAX_ITEMS", len(table["item_list"]))
    table.do("supplies/remove-item", item="oil")
    removed = table.entry
    table.do("supplies/add-item", name="CHALK")
    assert [table.undo(entry, status=409)["code"] for entry in (renamed, removed)] == ["later_changes"] * 2


def test_an_undo_puts_back_a_stored_name_that_folds_like_another(table):
    for name in ("Ёж", "Уж"):
        table.do("supplies/add-item", name=name)
    ListedItem.objects.filter(name="Уж").update(name="Еж")
    table.do("supplies/edit-item", item="Еж", name="Крот")
    table.undo()
    assert {"Ёж", "Еж"} <= {item["name"] for item in table["item_list"]}


@pytest.mark.parametrize("stored", ["\u200b", "Com\u200bpass"])
def test_a_sheet_with_a_stored_invisible_name_becomes_the_template(gm, ann, table, iska, stored):
    iska.do("cortex/add-trait", set="assets", name="Rope", die=6)
    Trait.objects.filter(name="Rope").update(name=stored, key=stored.lower())
    Character.objects.update(name="\u200b")
    iska.by(gm).do("use-as-template")
    made = ann.makes({"name": "Tam", "system": "cortex"}, campaign=table.id)
    assert {each["name"] for each in made["assets"]} == {"Compass", stored}
