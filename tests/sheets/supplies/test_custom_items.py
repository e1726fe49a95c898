"""A table's own items: their names, their number, and what new characters start with."""

import cProfile

import pytest

from core.inputs import validated
from core.refusals import Refused
from dice.services import supplies
from sheets.creation import add_character, create_character
from sheets.documents import export_document, serializer_for
from sheets.supplies import item_list
from sheets.supplies.models import Companion, ListedItem
from tables.change import Change
from tables.rights import find_table
from tests.sheets.supplies.packs import SALVE, carried, held, pack
from tests.support.factories import ListedItemFactory
from transfer.rehearsal import import_campaign


def collector(prefix, count, **terms):
    names = [f"{prefix} {number}" for number in range(count)]
    return {"item_list": [{"name": name, **terms} for name in names], "supplies": [{"item": name} for name in names]}


def file_of(*parts):
    sheets = [{"sheet": {"name": "Tor", "system": "supplies", **part}} for part in parts]
    return {"format": "stepdice", "version": 1, "characters": sheets}


def reimported(handle):
    """The sheets and the lists of a copy made through a file, and those of the original."""

    def parts(file):
        tables = file.get("campaigns") or [file]
        sheets = [each["sheet"] for table in tables for each in table["characters"]]
        return sheets, [each.get("table", {}).get("games") for each in tables]

    file = handle.person.get(f"{handle.path}export/")
    [made] = handle.person.post("/imports/", file, status=201)[handle.kind]
    return parts(handle.person.get(f"/{handle.kind}/{made['id']}/export/")), parts(file)


@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize(("name", "key"), [("Rations", "rations"), ("rations", "rations"), ("OIL", "oil")])
@pytest.mark.parametrize("shared", [False, True])
def test_an_item_may_be_named_like_a_key_that_no_reader_sees(gm, shared, name, key, removed):
    campaign = gm.runs() if shared else None
    tor = pack(gm, campaign=campaign and campaign.id, supplies=held(**{key: 4}))
    if removed:
        tor.do("supplies/remove-item", item=key)
    own = tor.do("supplies/add-item", name=name, standard=10, price=1)
    assert (own["name"], own["item"] != key) == (name, True)
    assert tor.do("supplies/buy", item=name.title())["item"] == own["item"]
    assert tor.do("supplies/use", item=key, faces=[4])["item"] == key
    copy, original = reimported(campaign or tor)
    assert copy == original
    assert carried(gm.makes(tor.read()), "title") == carried(tor, "title")


def test_a_new_character_starts_from_the_campaigns_list(gm, ann):
    def newcomer():
        return carried(ann.makes({"name": "Tor", "system": "supplies", "campaign": campaign.id}), "title")

    campaign = gm.runs(ann, game="supplies")
    campaign.do("supplies/edit-item", item="torches", standard=8)
    campaign.do("supplies/remove-item", item="rations")
    assert newcomer() == [("Torches", 8)]
    assert "Ordinary rations" not in ann.browser.get(f"/new/supplies/{campaign.id}/").text
    campaign.do("supplies/add-item", name="Rations", kind="food", standard=10)
    assert newcomer() == [("Rations", 10), ("Torches", 8)]


def test_a_campaigns_own_template_means_its_items_as_they_are_today(gm, ann):
    campaign = gm.runs(ann, game="supplies")
    campaign.do("supplies/add-item", **SALVE)
    pack(gm, campaign=campaign.id, supplies=[{"item": "Мазь", "die": 6}]).do("use-as-template")
    campaign.do("supplies/edit-item", item="Мазь", weight=5)
    tor = ann.makes({"name": "Tor", "system": "supplies", "campaign": campaign.id})
    assert (carried(tor, "title"), tor["load"]) == ([("Мазь", 6)], 5)


def stock(table_id, count, **terms):
    """Stores items past every check, as an earlier version or an undo could."""
    ListedItem.objects.bulk_create(
        ListedItemFactory.build(table_id=table_id, name=f"Old {n}", position=n + 2, **terms) for n in range(count)
    )


def test_the_work_of_an_arrival_grows_with_its_own_items_alone(gm):
    def calls(characters):
        change = Change(add_character, find_table(gm.user, gm.runs().id), gm.user)
        sheets = [{"name": "Tor", "system": "supplies", **collector(f"Gem {n}", 20)} for n in range(characters)]
        documents = [validated(serializer_for("supplies", "export"), sheet) for sheet in sheets]
        with cProfile.Profile() as profile:
            for made in [create_character(change, document) for document in documents]:
                export_document(made)
        return sum(entry.callcount for entry in profile.getstats())

    calls(1)
    assert calls(16) < 4.2 * calls(4)


def test_a_list_is_capped_by_every_route(gm, ann):
    campaign = gm.runs(ann)
    stock(campaign.id, item_list.MAX_CUSTOM_ITEMS - 1, for_sale=False)
    pack(ann, campaign=campaign.id, **collector("Gem", 1))
    assert campaign.refused("supplies/add-item", name="Wine") == "invalid"
    assert pack(ann, **collector("Nut", 1)).refused("bring", campaign=campaign.id) == "invalid"
    problem = ann.post(f"/imports/?campaign={campaign.id}", file_of(collector("Nut", 1)), status=400)
    assert "at most 1000 custom items" in problem["detail"]
    assert len(pack(ann, campaign=campaign.id, **collector("Gem", 1))["supplies"]) == 1
    campaign.do("supplies/edit-item", item="oil", price=1)


def test_a_campaigns_file_has_more_room_than_play(gm, monkeypatch):
    monkeypatch.setattr(item_list, "MAX_CUSTOM_ITEMS", 1)
    monkeypatch.setattr(item_list, "MAX_IMPORTED_ITEMS", 3)
    change = Change(import_campaign, find_table(gm.user, gm.runs().id), gm.user)
    sheets = ({"name": "Tor", "system": "supplies", **collector(name, 3)} for name in ("Gem", "Nut"))
    first, second = (validated(serializer_for("supplies", "export"), sheet) for sheet in sheets)
    create_character(change, first, founding=True)
    with pytest.raises(Refused, match="invalid"):
        create_character(change, second, founding=True)


def test_only_so_many_different_items_arrive_under_one_name(ann):
    sacks = [{"name": "Sack", "weight": weight} for weight in range(item_list.MAX_NAMESAKES + 1)]
    ann.post("/characters/", {"name": "Tor", "system": "supplies", "item_list": sacks}, status=400)
    pack(ann, item_list=sacks[1:])


@pytest.mark.parametrize("shared", [False, True])
def test_stored_names_that_fold_alike_stay_apart_editable_and_importable(gm, shared):
    campaign = gm.runs() if shared else None
    tor = pack(gm, campaign=campaign and campaign.id, companions=[{"name": "Ёж"}, {"name": "Other"}])
    for name in ("Ёж", "Other"):
        tor.do("supplies/add-item", name=name)
        tor.do("supplies/loot", item=name)
    for model in (ListedItem, Companion):
        model.objects.filter(name="Other").update(name="Еж")
    assert tor.do("supplies/edit-item", item="Еж", price=3)["name"] == "Еж"
    copy, original = reimported(campaign or tor)
    assert copy == original
    assert tor.do("supplies/remove-companion", name="Еж")["before"] == "Еж"


def test_a_mark_means_nothing_once_the_item_is_no_longer_ammunition(ann):
    tor = pack(ann, item_list=[SALVE | {"kind": "ammunition"}], supplies=[{"item": "Мазь", "marked": True}])
    tor.do("supplies/edit-item", item="Мазь", kind="food")
    assert tor["supplies"][0]["marked"] is False
    copy, original = reimported(tor)
    assert copy == original


@pytest.mark.parametrize("shared", [False, True])
def test_a_shop_stored_beyond_its_limit_imports_with_the_surplus_off_sale(gm, shared):
    campaign = gm.runs() if shared else None
    tor = pack(gm, campaign=campaign and campaign.id, supplies=[{"item": "Gem"}], item_list=[{"name": "Gem"}])
    table = ListedItem.objects.get().table_id
    stock(table, 450)
    ([sheet], _lists), _original = reimported(campaign or tor)
    assert sheet["supplies"] == [{"item": "Gem", "die": 6, "marked": False}]
    on_sale = ListedItem.objects.exclude(table=table).filter(for_sale=True).count()
    assert on_sale + len(supplies.STANDARD_ITEMS) == supplies.MAX_ITEMS


def test_a_die_that_is_gone_is_refused_without_its_id(ann):
    tor = pack(ann, supplies=held(oil=6))
    die = tor["supplies"][0]["id"]
    tor.do("supplies/drop", item=die)
    assert (
        ann.post(f"{tor.path}supplies/drop/", {"item": die}, status=400)["detail"] == "This item is not here any more."
    )
