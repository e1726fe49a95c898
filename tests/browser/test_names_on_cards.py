"""A name breaks between its words, however little room its card has."""

import pytest

from sheets.games import GAMES

NAMES = ("Bartholomew Featherstonehaugh", "Александрина Преображенская", "Mira", "W" * 60)
# Each word that lies on two lines, and each word of an ordinary length that is cut short.
FAULTS = """names => names.flatMap((name) => {
  const text = name.firstChild, edge = name.parentElement.getBoundingClientRect().right;
  return [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const lines = new Set([...range.getClientRects()].map(({ top }) => top));
    return lines.size > 1 || (word.length < 20 && range.getBoundingClientRect().right > edge + 1);
  }).map(([word]) => word);
})"""


@pytest.mark.parametrize("game", GAMES)
def test_no_name_breaks_in_mid_word(visit, gm, game):
    table = gm.runs(game=game, supplies=True)
    for name in NAMES:
        gm.makes(GAMES[game].examples()[0], name=name, campaign=table.id)
    gm.makes(GAMES[game].examples()[0], name=NAMES[1]).do("archive")
    page = visit("/healthz", gm, locale="ru")
    for path, names in (("/", ".tile .name"), (table.path, ".member h3 a")):
        page.goto(path)
        page.evaluate("document.fonts.ready")
        page.locator("#archive").evaluate_all("folds => folds.forEach((fold) => fold.open = true)")
        assert page.locator(names).count() >= len(NAMES)
        for width in (320, 390, 700, 1200, 1440):
            page.set_viewport_size({"width": width, "height": 900})
            assert page.locator(names).evaluate_all(FAULTS) == [], (path, width)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
