"""Names that fold alike are one name, yet those that were stored apart keep working."""

import pytest

from tests.support.characters import ISKA, PICKS, dice_of, rated, roll
from tests.support.files import bring, exported
from tests.support.people import Handle

TWINS = ISKA | {
    "distinctions": [{"name": "Pilot", "die": 8, "sfx": [{"name": "L'art"}, {"name": "L’art"}]}],
    "assets": [*rated(Ёж=6, Еж=10), {"name": "\u200b", "die": 4}],
    "stress": [
        {"name": "Шёпот", "die": 6, "kind": "player"},
        {"name": "Шепот", "die": 8, "kind": "player"},
        {"name": "Fear\u200b", "die": 6, "kind": "player"},
    ],
}


def stored(person, sheet):
    file = {"format": "stepdice", "version": 1, "characters": [{"sheet": sheet}]}
    return Handle(person, "characters", bring(person, file)["characters"][0]["id"])


@pytest.mark.parametrize("typed", ["еж", "Ё\u200bж", "Е\u0308Ж"])
def test_a_trait_is_found_by_any_spelling_and_not_added_twice(ann, typed):
    iska = ann.makes(ISKA, assets=rated(Ёж=6, Rope=6))
    assert roll(iska, 2, 3, 4, 5, assets=[typed], auto=True)["dice"][3]["name"] == "Ёж"
    assert iska.refused("cortex/add-trait", set="assets", name=typed, die=6) == "invalid"
    assert iska.refused("cortex/edit-trait", set="assets", trait="Rope", name=typed) == "invalid"
    iska.do("cortex/edit-trait", set="assets", trait="Ёж", name="Еж")
    assert dice_of(iska["assets"]) == {"Еж": 6, "Rope": 6}


def test_a_new_sheet_has_no_namesakes(ann):
    assert (
        "already one called Еж" in ann.post("/characters/", ISKA | {"assets": rated(Ёж=6, Еж=8)}, status=400)["detail"]
    )


def test_stored_namesakes_are_rolled_edited_and_undone_each_by_its_own_spelling(ann):
    iska = stored(ann, TWINS)
    assert [die["die"] for die in roll(iska, 2, 3, 4, 5, 6, assets=["Еж", "ёж"], auto=True)["dice"][3:]] == [10, 6]
    iska.do("cortex/step", set="stress", name="Шепот", by=1)
    iska.do("cortex/add-trait", set="assets", name="Rope", die=6)
    iska.do("cortex/edit-trait", set="assets", trait="Еж", description="Prickly")
    iska.do("cortex/remove-trait", set="assets", trait="Ёж")
    iska.undo()
    assert dice_of(iska["assets"], "description") == {"Ёж": "", "Еж": "Prickly", "\u200b": "", "Rope": ""}
    assert dice_of(iska["stress"]) == {"Шёпот": 6, "Шепот": 10, "Fear\u200b": 6}
    assert "Шёпот" in iska.page()


def test_stored_namesakes_are_exported_and_imported(ann, bob):
    sheet = exported(stored(ann, TWINS))["characters"][0]["sheet"]
    assert (sheet["assets"][1]["name"], len(sheet["stress"]), len(sheet["distinctions"][0]["sfx"])) == ("Еж", 3, 2)
    assert exported(stored(bob, sheet))["characters"][0]["sheet"] == sheet


def test_a_new_name_with_nothing_to_see_is_empty(ann):
    iska = ann.makes(ISKA)
    assert iska.refused("cortex/add-trait", set="assets", name="\u200b\u2060", die=6) == "invalid"
    assert "blank" in ann.post("/characters/", ISKA | {"name": "\u3164"}, status=400)["detail"]


def test_a_saved_pool_is_found_by_any_spelling(ann):
    iska = ann.makes(ISKA)
    iska.do("cortex/save-pool", name="L’assaut", **PICKS)
    assert [die["die"] for die in iska.do("cortex/roll", pool="l'assaut")["dice"]] == [8, 10, 8]


def test_items_and_companions_are_found_by_any_spelling_and_not_added_twice(gm):
    campaign = gm.runs(game="supplies")
    tor = gm.makes({"name": "Tor", "system": "supplies", "campaign": campaign.id, "companions": [{"name": "Пёс"}]})
    campaign.do("supplies/add-item", name="Мёд")
    assert campaign.refused("supplies/add-item", name="мед") == "invalid"
    assert tor.refused("supplies/add-companion", name="пес") == "invalid"
    assert tor.do("supplies/buy", item="мед")["name"] == "Мёд"


def test_stored_namesakes_in_a_pack_are_exported_and_imported(ann, bob):
    terms = {"kind": "other", "standard": 6, "weight": 1, "price": "1.00"}
    pack = {
        "name": "Tor",
        "system": "supplies",
        "item_list": [terms | {"name": "Мёд"}, terms | {"name": "Мед"}],
        "supplies": [{"item": "Мёд", "die": 6}, {"item": "Мед", "die": 8}],
        "companions": [{"name": "Пёс"}, {"name": "Пес"}],
    }
    sheet = exported(stored(ann, pack))["characters"][0]["sheet"]
    assert [(supply["item"], supply["die"]) for supply in sheet["supplies"]] == [("Мёд", 6), ("Мед", 8)]
    assert [companion["name"] for companion in sheet["companions"]] == ["Пёс", "Пес"]
    assert exported(stored(bob, sheet))["characters"][0]["sheet"] == sheet
