"""The stylesheets keep to what Safari 16.5 and Chrome 117 read. The tested browsers are too new to notice."""

import re
from pathlib import Path

import pytest

from sheets.games import GAMES

SHEETS = sorted((Path(__file__).parents[1] / "static" / "css").glob("*.css"))
TOO_NEW = {
    r"light-dark\(": "write var(--light, A) var(--dark, B)",
    r"text-decoration: *[\w-]+ +[^;}!]": "give the thickness and the colour properties of their own",
    r"(?<!-webkit-hyphens: auto; )(?<!-)hyphens: auto": "put -webkit-hyphens before it",
    r"\{(?:(?!-webkit-mask:)[^{}])*\smask:": "put -webkit-mask before it",
    r"(?<!-webkit-print-color-adjust: exact; )(?<!-)print-color-adjust": "put -webkit-print-color-adjust before it",
}


def nested_selectors(css):
    rules = []
    for text, mark in re.findall(r"([^{};]*)([{};])", css):
        if mark == "{":
            rule = not text.strip().startswith("@")
            if rule and any(rules):
                while (bare := re.sub(r"\([^()]*\)", "", text)) != text:
                    text = bare
                yield from map(str.strip, text.split(","))
            rules.append(rule)
        elif mark == "}":
            rules.pop()


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_stylesheet_uses_nothing_too_new(sheet):
    css = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.S)
    assert [remedy for pattern, remedy in TOO_NEW.items() if re.search(pattern, css)] == []
    assert [each for each in nested_selectors(css) if each[0].isalpha()] == [], "put `& ` before an element's name"


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_stylesheets_name_it(game):
    own = (*GAMES[game].site_styles, *GAMES[game].table_styles, *GAMES[game].styles)
    assert [
        sheet.name for sheet in SHEETS if f"css/{sheet.name}" not in own and game in sheet.read_text().lower()
    ] == []
