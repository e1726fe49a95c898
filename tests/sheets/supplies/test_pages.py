import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets import panels
from sheets.games import GAMES
from sheets.selectors import characters_at, find_character
from sheets.viewer import PASSER_BY, viewer_at, viewer_of
from tables.models import Entry
from tables.rights import find_table
from tests.sheets.supplies.packs import SALVE, carried, held, pack, text

SUPPLIES = GAMES["supplies"]


def tag(html, id):
    return " ".join(unescape(re.search(rf'<[a-z]+[^>]* id="{id}"[^>]*>', html)[0]).split())


def position(person, handle, page="sheet"):
    table = find_character(person.user, handle.id).table
    return f"{page} {handle.id} {table.id} {table.sequence}"


def test_a_row_shows_its_uses_load_prices_and_why_a_move_is_unavailable(ann):
    page = pack(ann, "3.00", supplies=held(arrows=10, torches=4)).page()
    assert "Arrows About 14 uses · load 2" in text(page)
    assert "Torches About 2 uses · load 1" in text(page)
    assert "Use Refill 1.50 Upgrade 3" in text(page)
    assert "aria-disabled" not in tag(page, "refill-torches-0")
    assert "refill to the standard Ud12 before upgrading" in tag(page, "upgrade-torches-0")
    assert "this costs 5 coins, and the purse holds 3" in tag(page, "upgrade-arrows-0")
    assert "only once this one is Ud20" in tag(page, "buy-arrows")


def test_a_die_that_ran_out_keeps_its_place_until_the_next_move(ann):
    tor = pack(ann, supplies=held(oil=4))
    answer = tor.click("supplies/use", {"item": "oil", "faces": "2"}, page=position(ann, tor)).content.decode()
    assert "spent" in tag(answer, "supply-oil-0")
    assert "Flasks of oil: the Ud4 shows 2 and runs out." in text(answer)
    assert "Buy again 15" in text(answer)
    tor.do("supplies/buy", item="torches")
    assert "supply-oil-0" not in tor.page()


def test_a_roll_made_by_someone_else_is_announced(gm, ann):
    campaign = gm.runs(ann)
    tor = pack(ann, campaign=campaign.id, supplies=held(rations=6))
    campaign.do("supplies/end-day", faces=[1])
    assert 'role="status">Ordinary rations: the Ud6 shows 1 and shrinks to Ud4.<' in tor.page()
    tor.do("supplies/end-day", faces=[4])
    assert 'id="supplies-news" class="visually-hidden" role="status"></p>' in tor.page()


def test_the_day_asks_for_a_food_only_when_there_is_a_choice(ann):
    tor = pack(ann, supplies=held(rations=6))
    assert "hx-post" in tag(tor.page(), "end-day")
    tor.do("supplies/buy", item="dry_rations")
    assert 'id="end-day"' not in tor.page()
    assert "checked" in tag(tor.page(), "meal-rations")
    tor.click("supplies/end-day", {"item": "dry_rations", "faces": "1"})
    assert carried(tor) == [("dry_rations", 4), ("rations", 6)]


def test_those_who_cannot_act_get_no_controls(gm, ann, bob):
    tor = pack(ann, campaign=gm.runs(ann, bob).id, supplies=held(torches=12), companions=[{"name": "Mule"}])
    shared = "".join(panels.render_changed(SUPPLIES.panels, find_character(ann.user, tor.id), PASSER_BY))
    for page in (tor.by(bob).page(), shared):
        assert "Torches About 20 uses" in text(page)
        assert "Mule" in page
        assert not re.search(r"/do/\S+/supplies/", page)


def test_a_share_link_shows_nothing_of_the_last_roll(ann):
    tor = pack(ann, supplies=held(oil=4))
    tor.do("supplies/use", item="oil", faces=[1])
    assert "oil" not in "".join(panels.render_changed(SUPPLIES.panels, find_character(ann.user, tor.id), PASSER_BY))


def test_the_shop_is_drawn_again_only_when_its_offers_may_have_changed(ann):
    tor = pack(ann, supplies=held(oil=6))

    def redraws(action, **form):
        return 'id="buy-oil"' in tor.click(f"supplies/{action}", form, page=position(ann, tor)).content.decode()

    assert not redraws("use", item="oil", faces=6)
    assert redraws("use", item="oil", faces=1)
    assert redraws("edit-purse", amount=1)


def test_fields_for_faces_follow_the_campaigns_switch(gm, ann):
    tor = pack(ann, campaign=gm.runs(ann, physical_dice=False).id, supplies=held(rations=6))
    assert 'name="faces"' not in tor.page().partition('id="supplies"')[2]
    assert 'id="face-rations-0"' in tor.by(gm).page()


def test_another_games_sheet_gets_the_panel_live_and_pays_nothing_before(ann):
    mira = ann.makes({"name": "Mira", "system": "cortex"})
    with CaptureQueriesContext(connection) as queries:
        page, _editor, _document = mira.page(), mira.page("edit/"), mira.read()
    assert " hidden" in tag(page, "supplies")
    assert not [query for query in queries if 'FROM "supplies_' in query["sql"]]
    answer = mira.click("supplies/switch-panel", {"on": "true"}, page=position(ann, mira)).content.decode()
    assert " hidden" not in tag(answer, "supplies")
    assert "Nothing is carried yet" in answer


def test_only_the_gm_gets_the_item_list_in_the_editor(gm, ann):
    tor = pack(ann, campaign=gm.runs(ann).id)
    assert 'id="item-list"' not in tor.page("edit/")
    assert 'id="item-list"' in tor.by(gm).page("edit/")
    assert 'id="item-list"' in pack(ann).page("edit/")


def test_users_names_stay_text(gm, ann):
    name = "<i>x</i>"
    campaign = gm.runs(ann)
    campaign.do("supplies/add-item", name=name, kind="ammunition")
    tor = pack(ann, name=name, campaign=campaign.id, supplies=[{"item": name}], companions=[{"name": name}])
    tor.do("supplies/use", item=name)
    drawn = tor.page() + tor.by(gm).page("edit/") + table_parts(gm, campaign)
    assert "<i>" not in drawn
    assert "Ammunition to roll: &lt;i&gt;x" in drawn


def test_the_creation_form_offers_the_campaigns_items_and_makes_the_sheet(gm, ann):
    campaign = gm.runs(ann)
    salve = campaign.do("supplies/add-item", **SALVE)["item"]
    campaign.do("supplies/remove-item", item="bullets")
    path = f"/new/supplies/{campaign.id}/"
    page = ann.browser.get(path).content.decode()
    assert re.findall(r'name="supplies\.\d+\.item" value="(\w+)"', page)[-2:] == ["torches", salve]
    assert "bullets" not in page
    form = {"name": "Tor", "coins": "12,5", "supplies.0.item": "arrows", "supplies.0.die": ""}
    made = ann.browser.post(path, form | {"supplies.1.item": salve, "supplies.1.die": "10"})
    document = ann.get(made["HX-Redirect"])
    assert (document["coins"], carried(document)) == ("12.50", [(salve, 10)])


@pytest.mark.parametrize(
    ("language", "shown"), [("en", "1,234.50"), ("ru", "1\xa0234,50"), ("fr", "1\xa0234,50")], ids=["en", "ru", "fr"]
)
def test_amounts_are_read_as_typed_and_shown_in_the_readers_locale(ann, language, shown):
    tor, headers = pack(ann), {"Accept-Language": language}

    def set_to(typed):
        return tor.click("supplies/edit-purse", {"operation": "set", "amount": typed}, **headers).status_code

    for typed, coins in [("2,5", "2.50"), ("2.50", "2.50"), (" 1 000 ", "1000.00"), ("1000.00", "1000.00")]:
        assert (set_to(typed), tor["coins"]) == (200, coins)
    entries = Entry.objects.count()
    assert [set_to(typed) for typed in ("1,000", "1.000", "", "a few", "-3", "0.125")] == [400] * 6
    assert Entry.objects.count() == entries
    assert (set_to(shown), tor["coins"]) == (200, "1234.50")
    assert f'id="supplies-coins">{shown}<' in ann.browser.get(tor.path, headers=headers).content.decode()


def table_parts(person, campaign):
    table = find_table(person.user, campaign.id)
    cards = [panels.render_panel(SUPPLIES.card, each, viewer_of(each, person.user)) for each in characters_at(table)]
    parts = [
        panels.render_panel(panel, table, viewer_at(table, person.user))
        for panel in (SUPPLIES.scene, SUPPLIES.settings)
    ]
    return "".join(cards + parts)


def test_a_low_supply_keeps_its_place_on_a_card_and_the_partys_moves_are_the_gms(gm, ann, bob):
    campaign = gm.runs(ann, bob)
    pack(ann, campaign=campaign.id, supplies=held(arrows=8, torches=4))
    drawn = table_parts(gm, campaign)
    assert re.search(r'torches-0"\s+class="low"', drawn).start() > drawn.index("Use: Arrows")
    assert "Without food: Tor" in drawn
    assert "supplies/end-day" in drawn
    assert "hx-post" not in table_parts(bob, campaign)


def test_the_partys_faces_are_asked_for_in_the_order_in_which_they_are_dealt(gm, ann):
    campaign = gm.runs(ann)
    for dice in (held(bolts=6, arrows=10), held(bullets=4)):
        archer = pack(ann, campaign=campaign.id, supplies=dice)
        for die in dice:
            archer.do("supplies/use", item=die["item"])
    faces = re.findall(r'name="faces".*?placeholder="1–(\d+)"', campaign.page(), re.S)
    assert faces == ["10", "6", "4"]
    assert campaign.click("supplies/end-fight", {"faces": faces}).status_code == 200
    rolls = [roll for member in campaign.log()[-1]["outcome"]["characters"] for roll in member["rolls"]]
    assert [(roll["item"], roll["face"]) for roll in rolls] == [("arrows", 10), ("bolts", 6), ("bullets", 4)]


def test_another_games_card_shows_two_low_supplies_and_keeps_the_rest_in_a_menu(gm, ann):
    campaign = gm.runs(ann)
    pack(ann, system="cortex", campaign=campaign.id, supplies=held(arrows=8, rations=4, oil=4, torches=4))
    row, _, menu = table_parts(gm, campaign).partition("<details")
    assert re.findall(r'title="Use: (.+?)"', row) == ["Ordinary rations", "Flasks of oil"]
    assert re.findall(r'title="Use: (.+?)"', menu) == ["Torches", "Arrows"]
    assert "button quiet danger" in menu


def test_queries_stay_flat_as_characters_grow(gm, ann):
    campaign = gm.runs(ann)
    # The first page also signs the GM in.
    campaign.page()

    def count_after_adding(number):
        for table in [campaign.id, None] * number:
            pack(ann, campaign=table, supplies=held(rations=6, arrows=8), companions=[{"name": "Mule"}])
        with CaptureQueriesContext(connection) as queries:
            campaign.page()
            ann.get("/characters/")
        return len(queries)

    assert count_after_adding(1) == count_after_adding(5)


def test_the_outline_lists_what_is_carried(ann):
    tor = pack(ann, "7.50", supplies=held(arrows=10), companions=[{"name": "Mule"}])
    mira = ann.makes({"name": "Mira", "system": "cortex"})
    assert SUPPLIES.outline(find_character(ann.user, mira.id)) == []
    assert SUPPLIES.outline(find_character(ann.user, tor.id)) == [
        ("Supplies", ["Arrows Ud10", "Coins: 7.50", "Load: 2"]),
        ("Companions", ["Mule"]),
    ]
