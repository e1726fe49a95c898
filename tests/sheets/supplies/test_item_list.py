"""A table's own items, and how they travel with a character."""

import pytest
from django.conf import settings
from django.utils import translation

from campaigns.founding import found_campaign
from core.inputs import validated
from sheets.documents import export_document
from sheets.games import GAMES
from sheets.selectors import find_character
from sheets.supplies.words.terms import TITLES
from sheets.viewer import viewer_at
from tables.change import Change
from tables.rights import find_table
from tests.sheets.supplies.packs import SALVE, carried, held, pack

SUPPLIES = GAMES["supplies"]
WITH_SALVE = {"supplies": [{"item": "мазь", "die": 10}], "item_list": [SALVE]}


def listed(handle):
    items = handle.person.get(f"{handle.path}supplies/items/")["results"]
    return {item["title"]: item["price"] if item["for_sale"] else None for item in items}


def kept(handle):
    return export_document(find_character(handle.person.user, handle.id))


def test_the_standard_list_has_the_seven_items(ann):
    page = ann.get("/supplies/items/")
    assert [(item["item"], item["price"]) for item in page["results"]][-2:] == [("oil", "15.00"), ("torches", "3.00")]
    assert (len(page["results"]), page["next"]) == (7, None)


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_a_standard_item_answers_to_its_title_in_any_language(ann, language):
    with translation.override(language):
        title = str(TITLES["oil"])
    assert pack(ann).do("supplies/buy", item=title.upper())["item"] == "oil"


def test_only_the_gm_changes_a_campaigns_list_and_it_holds_for_that_campaign_alone(gm, ann, stranger):
    campaign = gm.runs(ann)
    tor = pack(ann, campaign=campaign.id)
    assert tor.refused("supplies/add-item", **SALVE) == "forbidden"
    assert campaign.by(ann).refused("supplies/edit-item", item="oil", price=0) == "forbidden"
    stranger.get(f"{campaign.path}supplies/items/", status=404)
    campaign.do("supplies/add-item", **SALVE)
    campaign.do("supplies/edit-item", item="oil", price="1.50")
    tor.do("supplies/buy", item="МАЗЬ")
    tor.do("supplies/buy", item="oil")
    assert (tor["coins"], tor["load"]) == ("89.50", 3)
    assert pack(ann).do("supplies/buy", item="oil")["price"] == "15.00"


def test_a_removed_item_is_still_carried_and_used_but_not_sold(gm, ann):
    campaign = gm.runs(ann)
    campaign.do("supplies/add-item", **SALVE)
    tor = pack(ann, campaign=campaign.id, supplies=[{"item": "Мазь"}])
    campaign.do("supplies/remove-item", item="Мазь")
    assert "Мазь" not in listed(tor)
    tor.do("supplies/use", item="Мазь", faces=[1])
    assert tor.refused("supplies/refill", item="Мазь") == "not_for_sale"
    campaign.do("supplies/add-item", **SALVE | {"price": 4})
    assert tor.do("supplies/refill", item="Мазь")["price"] == "2.00"


def test_undoing_a_new_item_takes_it_from_nobody(ann):
    tor = pack(ann)
    tor.do("supplies/add-item", **SALVE)
    added = tor.entry
    tor.do("supplies/buy", item="Мазь")
    tor.do("supplies/drop", item="Мазь")
    tor.undo(added)
    tor.undo()
    assert (carried(tor, "title"), listed(tor)["Мазь"]) == ([("Мазь", 8)], None)


def test_a_renaming_is_refused_if_the_name_is_taken_or_was_changed_meanwhile(ann):
    tor = pack(ann, **WITH_SALVE)
    assert tor.refused("supplies/edit-item", item="Мазь", name="torches") == "invalid"
    key = tor.do("supplies/edit-item", item="Мазь", name="Balm", based_on={"name": "Мазь"})["item"]
    assert tor.refused("supplies/edit-item", item=key, name="Cream", based_on={"name": "Мазь"}) == "edit_conflict"
    assert carried(tor, "title") == [("Balm", 10)]


@pytest.mark.parametrize("arrives", ["made", "brought"])
def test_a_character_arrives_with_its_custom_items_and_leaves_the_shop_alone(gm, ann, arrives):
    campaign = gm.runs(ann)
    shop = listed(campaign.by(ann))
    document = WITH_SALVE | {"item_list": [SALVE, {"item": "oil", "price": 0}, {"name": "Wine"}]}
    tor = pack(ann, **document, campaign=campaign.id if arrives == "made" else None)
    if arrives == "brought":
        tor.do("bring", campaign=campaign.id)
    assert (carried(tor, "title"), tor["load"]) == ([("Мазь", 10)], 4)
    assert listed(tor) == shop
    assert listed(campaign) == shop | {"Мазь": None}
    tor.do("take-out")
    assert carried(tor, "title") == [("Мазь", 10)]


def test_a_taken_name_means_the_same_item_only_if_its_terms_are_the_same(gm, ann):
    campaign = gm.runs(ann)
    campaign.do("supplies/add-item", **SALVE | {"price": 50})
    same = pack(ann, campaign=campaign.id, **WITH_SALVE)
    assert same.do("supplies/upgrade", item="Мазь")["price"] == "50.00"
    for _ in range(2):
        lighter = pack(ann, campaign=campaign.id, **WITH_SALVE | {"item_list": [SALVE | {"weight": 0}]})
        assert (carried(lighter, "title"), lighter["load"]) == ([("Мазь (2)", 10)], 0)


def test_a_copy_keeps_everything(ann):
    tor = pack(ann, "7.50", companions=[{"name": "Mule"}], **WITH_SALVE)
    tor.do("supplies/add-item", name="Wine")
    tor.do("supplies/remove-item", item="bolts")
    tor.do("supplies/edit-item", item="arrows", price=1)
    tor.do("supplies/buy", item="arrows")
    tor.do("supplies/use", item="arrows")
    original = kept(tor)
    copy = export_document(find_character(ann.user, tor.do("duplicate")["copy"]))
    assert copy | {"name": "Tor"} == original
    assert (len(copy["item_list"]), copy["supplies"][0]) == (4, {"item": "arrows", "die": 8, "marked": True})


def test_what_the_api_shows_can_be_sent_back(ann):
    tor = pack(ann, companions=[{"name": "Mule"}], **WITH_SALVE)
    assert kept(ann.makes(tor.read())) == kept(tor)


def test_a_campaigns_list_survives_its_file(gm):
    def exported(campaign):
        table = find_table(gm.user, campaign.id)
        return SUPPLIES.export_table(table, viewer_at(table, gm.user))

    old, new = gm.runs(), gm.runs()
    old.do("supplies/add-item", name="Wine", kind="food")
    old.do("supplies/add-item", **SALVE)
    old.do("supplies/remove-item", item="oil")
    pack(gm, campaign=new.id, **WITH_SALVE)
    table = find_table(gm.user, new.id)
    change = Change(found_campaign, table, gm.user)
    SUPPLIES.create_table(change, table, validated(SUPPLIES.table_export_serializer, exported(old)), {})
    assert exported(new) == exported(old)
    assert len(exported(new)["item_list"]) == 3


def test_the_template_and_the_examples_are_valid_sheets(ann):
    assert ann.makes({"name": "Tor", "system": "supplies"})["load"] == 2
    assert [ann.makes(example)["load"] for example in SUPPLIES.examples()] == [7, 7]


def test_a_bad_document_is_refused(ann):
    for part in ({"supplies": held(wine=6)}, {"supplies": held(oil=5)}, {"item_list": [{"price": 1}]}, {"coins": "x"}):
        assert ann.post("/characters/", {"name": "Tor", "system": "supplies", **part}, status=400)["code"] == "invalid"


def test_a_full_shop_takes_no_more_but_what_is_carried_still_arrives(ann):
    names = [f"Gem {number}" for number in range(194)]
    tor = pack(ann, item_list=[{"name": name} for name in names], supplies=[{"item": names[-1]}])
    assert (len(list(filter(None, listed(tor).values()))), listed(tor)[names[-1]]) == (200, None)
    assert carried(tor, "title") == [(names[-1], 6)]
    assert tor.refused("supplies/add-item", name="Wine") == "invalid"


def test_a_custom_item_cannot_arrive_under_a_standard_items_name(ann):
    tor = pack(ann, item_list=[{"name": "TORCHES"}], supplies=[{"item": "TORCHES"}])
    assert carried(tor, "title") == [("TORCHES (2)", 6)]


def test_only_the_gms_export_keeps_an_item_that_is_off_sale_and_carried_by_nobody(gm, ann):
    campaign = gm.runs(ann)
    campaign.do("supplies/add-item", name="Dragon oil", price="90", for_sale=False)
    assert "Dragon oil" not in str(ann.get(f"{campaign.path}export/"))
    gm.post("/imports/", gm.get(f"{campaign.path}export/"), status=201)
    [copy] = [each["id"] for each in gm.get("/campaigns/")["results"] if each["id"] != campaign.id]
    item = gm.get(f"/campaigns/{copy}/supplies/items/")["results"][-1]
    assert (item["name"], item["price"], item["for_sale"]) == ("Dragon oil", "90.00", False)
