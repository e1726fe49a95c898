import re
from pathlib import Path

import pytest
from django.utils.html import strip_tags

import dice
from dice.services import supplies
from sheets.supplies.words.terms import TITLES

COUNTS = {"C": 30, "U": 17, "F": 9}
PRIME = {f"P{number}" for number in range(1, 23)}
RULES = {f"{game}{number}" for game, count in COUNTS.items() for number in range(1, count + 1)} | PRIME
BORROWED = {f"C{number}" for number in range(24, 31)}
WITHOUT_RULINGS = {"C2", "C11", "P3", "P8", "P9", "P10", "U1", "U2", "U4", "U7", "F2", "F7"}


@pytest.fixture
def page(client):
    return client.get("/rules/").text


@pytest.fixture
def rules(page):
    return dict(re.findall(r'<section id="(\w+)">(.*?)</section>', page, re.DOTALL))


def test_every_rule_has_its_anchor_and_its_line_in_the_contents(page, rules):
    contents = page[page.index('<nav class="contents') : page.index("<article")]
    assert rules.keys() == RULES
    assert re.findall(r'href="#(\w+)"', contents) == [*rules, "credits"]


def test_every_rule_that_a_refusal_cites_is_there(rules):
    source = "".join(path.read_text() for path in Path(dice.__file__).parent.rglob("*.py"))
    assert {"C7"} < set(re.findall(r'rule="(\w+)"', source)) <= rules.keys()


def test_rulings_and_borrowed_rules_are_marked(rules):
    assert {id for id, text in rules.items() if ">Borrowed<" in text} == BORROWED | PRIME
    assert {id for id, text in rules.items() if 'class="ruling"' not in text} == WITHOUT_RULINGS | BORROWED


def test_the_list_of_items_is_the_one_in_play(page):
    row = r'<th scope="row">(.*?)(?:<small>.*?)?</th><td>(.*?)</td><td>(\d+)</td><td>(\d+)</td>'
    rows = re.findall(row, re.sub(r"\s*(<[^>]*>)\s*", r"\1", page))
    assert [(name, strip_tags(die), int(weight), int(price)) for name, die, weight, price in rows] == [
        (TITLES[item.key], f"Ud{item.standard}", item.weight, item.price) for item in supplies.STANDARD_ITEMS
    ]


def test_the_sources_are_credited(page):
    for words in ("Cortex Prime", "The Black Hack", "La Confluence", "unofficial", "model-made"):
        assert words in page[page.index('id="credits"') : page.index("</main>")]
