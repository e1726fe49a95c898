"""What the pages and the log say of supplies is so, in every language."""

import re

import pytest
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation

from dice.services import frequencies
from sheets.models import Character
from sheets.supplies.words.refusals import WORDINGS
from sheets.supplies.words.terms import counted_coins
from tests.sheets.supplies.packs import carried, held, pack, text

SILENT = [{"name": name, "level": 1, "scrambled": True} for name in frequencies.FREQUENCIES]
TWO_DICE = [{"item": "rations", "die": 20}, {"item": "rations", "die": 4}]
PLAIN_DIE = re.compile(r"(?<![^\W\d])[dкд](?:4|6|8|10|12|20)\b")


def test_the_smaller_of_two_dice_is_spent_and_the_item_has_not_run_out(gm, ann):
    campaign = gm.runs(ann, game="supplies")
    tor = pack(ann, campaign=campaign.id, supplies=TWO_DICE)
    assert tor.do("supplies/use", item="rations", faces=[1])["rolls"][0]["reserve"] == 20
    assert tor.entry["text"].endswith("the Ud4 shows 1 and is spent. The Ud20 takes over.")
    assert "This die is spent. The Ud20 takes over." in text(tor.page())
    for page in (tor.page(), campaign.page()):
        assert not re.search("ran out|runs out|None left|Buy again", text(page))
    tor.do("supplies/loot", item="rations", die=4)
    campaign.do("supplies/end-day", faces=[2])
    assert campaign.entry["text"] == "Day 1 ends. Tor: Ordinary rations Ud4 is spent, and the Ud20 takes over."


@pytest.mark.parametrize(
    ("document", "status"),
    [
        ({"system": "frequencies", "frequencies": SILENT}, "slipped"),
        ({"system": "frequencies", "frequencies": SILENT}, "returning"),
        ({"system": "cortex"}, "lost"),
    ],
)
def test_a_character_who_is_gone_makes_no_move_but_the_sheet_can_be_edited(gm, ann, document, status):
    campaign = gm.runs(ann)
    stock = {"coins": 50, "supplies": [*held(rations=4, torches=12), {"item": "arrows", "marked": True}]}
    una = ann.makes(document, name="Una", campaign=campaign.id, **stock)
    Character.objects.update(status=status)
    before = carried(una)
    for move, item in [("use", "torches"), ("buy", "oil"), ("refill", "rations"), ("upgrade", "torches")]:
        assert una.refused(f"supplies/{move}", item=item) == "out_of_play"
    for move in ("supplies/end-day", "supplies/end-fight"):
        assert una.refused(move) == "out_of_play"
        assert campaign.do(move)["characters"] == []
    assert carried(una) == before
    for page in (una.page(), campaign.page()):
        assert "Torches" in page
        # What they leave behind can be shared out.
        assert set(re.findall(f"{una.id}/supplies/([a-z-]+)", page)) <= {"give"}
    una.do("supplies/drop", item="torches")


@pytest.mark.parametrize(
    ("language", "amounts"),
    [
        ("en", ["1 coin", "2 coins", "5 coins", "21 coins", "1.50 coins"]),
        ("ru", ["1 монету", "2 монеты", "5 монет", "21 монету", "1,50 монеты"]),
    ],
)
def test_a_price_has_its_unit(language, amounts):
    with translation.override(language):
        assert [" ".join(counted_coins(each).split()) for each in ("1", "2.00", "5", "21", "1.50")] == amounts


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_a_usage_die_is_never_written_as_a_plain_die(ann, language):
    """Russian has КИ20 and French dU20, on the pages, in the rules and in every refusal."""
    ann.browser.post("/language/", {"language": language})
    tor = pack(ann, supplies=[*TWO_DICE, *held(arrows=8, torches=20)])
    tor.do("supplies/use", item="rations", faces=[1])
    # The ordinary dice above the supplies are plain ones.
    sheet = tor.page()
    pages = [sheet[sheet.index('<section id="supplies"') :], tor.page("edit/"), ann.browser.get("/new/supplies/").text]
    problem = ann.post(
        f"{tor.path}supplies/use/", {"item": "torches", "faces": [21]}, status=400, Accept_Language=language
    )
    details = {"item": "oil", "name": "", "die": 20, "standard": 6, "price": "1", "coins": "1", "limit": "1"}
    details |= {"ways": 3}
    with translation.override(language):
        rules = render_to_string("supplies/reference.html")
        refusals = [each(details) if callable(each) else str(each) for each in WORDINGS.values()]
    for page in (*pages, rules, *refusals, problem["detail"]):
        words = re.sub(r'<span aria-hidden="true">.*?</span>', "", page)
        said = " ".join([text(words), *re.findall(r'(?:title|aria-label)="([^"]*)"', words)])
        assert [said[max(0, found.start() - 40) : found.end()] for found in PLAIN_DIE.finditer(said)] == []
