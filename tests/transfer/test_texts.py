import csv
import io

import pytest

from tests.support.files import KNIGHT, POOL, download
from transfer.downloads import Download
from transfer.texts import cell, escaped


@pytest.mark.parametrize("text", ["=1+1", "+7", "-2", "@SUM(A1)", " =1", "\t1", "＝1"])
def test_a_cell_that_starts_like_a_formula_stays_text(text):
    assert cell(text) == f"'{text}"


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("<img src=x> & [a](b)", r"\<img src=x\> \& \[a\](b)"),
        ("*a* _b_ `c` ~~d~~ e|f \\", r"\*a\* \_b\_ \`c\` \~\~d\~\~ e\|f \\"),
        ("# a\n- b\n12. c\n===", "\\# a  \n\\- b  \n12\\. c  \n\\==="),
        ("a\n\n    b", "a\n\nb"),
        ("Well-kept, 1.5 kg", "Well-kept, 1.5 kg"),
    ],
)
def test_markdown_shows_text_as_it_was_typed(text, markdown):
    assert escaped(text) == markdown


@pytest.mark.parametrize(
    ("title", "header"),
    [
        ('../a"; b\r\nX: y', 'attachment; filename="a-b-X-y.md"'),
        ("Ёж", "attachment; filename*=utf-8''%D0%81%D0%B6.md"),
        ("???", 'attachment; filename="stepdice.md"'),
    ],
)
def test_any_title_makes_a_safe_file_name(title, header):
    assert Download(title, "md", b"").response()["Content-Disposition"] == header


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";"), ("fr", ";")])
def test_the_log_opens_in_a_spreadsheet_of_the_readers_language(gm, language, separator):
    campaign = gm.runs()
    gm.makes(KNIGHT, name='=Яр"; a', campaign=campaign.id).do("cortex/roll", **POOL, faces=[3, 9, 2], auto=True)
    content = download(gm, f"{campaign.path}export/csv/", **{"Accept-Language": language}).content
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))
    assert [len(row) for row in rows] == [10] * 4
    assert rows[-1][2:5] == ["Greta", "'=Яр\"; a", "cortex/roll"]
    assert rows[-1][7:] == ["1", "0", "0"]
    assert not any(each.startswith("=") for row in rows for each in row)


def test_the_log_as_markdown_has_faces_and_marks(gm):
    campaign = gm.runs()
    sheet = gm.makes(KNIGHT, name="*Mira*", campaign=campaign.id)
    sheet.do("cortex/roll", **POOL, faces=[3, 9, 2], auto=True)
    sheet.undo()
    line = download(gm, f"{campaign.path}export/markdown/").text.splitlines()[-2]
    assert r"~~\*Mira\* rolls Exile, Might, Duty. Total 12" in line
    assert line.endswith("(d8: 3, d10: 9, d8: 2; Physical dice; Undone)")


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (KNIGHT | {"coins": "3"}, ["## Abilities", "Might", "Broad shoulders", "Coins", "Keeps her word.  \nMostly."]),
        ({"system": "frequencies"}, ["Careful"]),
        ({"system": "supplies", "supplies": [{"item": "arrows"}]}, ["Arrows"]),
    ],
)
def test_a_sheet_of_each_game_reads_as_markdown(ann, document, expected):
    text = download(ann, f"{ann.makes(document, name='<Mira>').path}export/markdown/").text
    assert text.startswith("# \\<Mira\\>\n")
    assert [each for each in expected if each not in text] == []
