import gzip
import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.imports.reading import MAX_BYTES, Unreadable, read_json
from sheets.imports.text import plain
from sheets.portraits.embedded import embedded_bytes

DATA = {"name": "Фёдор 🎲 Noé", "dice": [8, 1.5, None]}


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_unicode_encoding_and_line_end_reads_the_same(encoding, end, mark):
    text = f"{mark}\n{json.dumps(DATA, ensure_ascii=False, indent=1)}\n".replace("\n", end)
    assert read_json(text.encode(encoding)) == DATA


UNREADABLE = [
    (b"", "empty"),
    (b"\xef\xbb\xbf \r\n", "empty"),
    (b"%PDF-1.4\n", "a PDF"),
    (b"\x89PNG\r\n\x1a\n", "an image"),
    (b"\xff\xd8\xff\xe0", "an image"),
    (b"PK\x03\x04", "zip archive"),
    (gzip.compress(b"{}"), "compressed"),
    (b"{\\rtf1", "word processor"),
    (b"<!doctype html>", "web page"),
    (b"name,die\n", "not a JSON file"),
    (b"\x80\x81\x82", "not a JSON file"),
    ('{\n"name": "Фёдор"}'.encode("cp1251"), "Line 2 .* UTF-8"),
    (b'{\r\n"a": 1\r\n"b": 2}', "broken at line 3, column 1"),
    (b'{"a": [1,\n2', "stops short at line 2"),
    (b'{"a": "\\"\\"', "stops short"),
    (b'{"die": 8, "die": 6}', "“die” twice"),
    (b"[NaN]", "NaN"),
    (b"[-Infinity]", "Infinity"),
    (b"[1e999]", "1e999"),
    (b"[9223372036854775808]", "cannot be stored"),
    (b"[" + b"9" * 5000 + b"]", "cannot be stored"),
    (b"[" * 51 + b"]" * 51, "50 levels"),
    (b"[" * 100_000, "50 levels"),
    (b"[" + b"0," * 2_500_000 + b"0]", "too many values"),
]


@pytest.mark.parametrize(("content", "cause"), UNREADABLE, ids=[cause for _, cause in UNREADABLE])
def test_anything_else_is_refused_with_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_json(content)


def test_a_file_may_be_twenty_megabytes_and_no_more():
    content = b'["' + b"x" * (MAX_BYTES - 4) + b'"]'
    assert len(read_json(content)[0]) == MAX_BYTES - 4
    with pytest.raises(Unreadable, match="20 MB"):
        read_json(content + b" ")


def test_fifty_levels_are_allowed_and_brackets_in_text_do_not_count():
    text = "[" * 50 + '"\\"[[[{{{"' + "]" * 50
    assert read_json(text.encode()) == json.loads(text)


def test_what_a_database_cannot_store_is_cleaned():
    content = b'{"a\\u0000b": ["c\x00d", "\\ud83c", "\\ud83c\\udfb2"]}'
    assert read_json(content) == {"ab": ["cd", "\ufffd", "🎲"]}


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([b"", b"{", b'["', b"\xff\xfe[\x00"]), st.binary())
def test_any_bytes_give_json_or_a_message(start, rest):
    try:
        assert isinstance(read_json(start + rest), dict | list)
    except Unreadable as error:
        assert error.message.encode()


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One <b>bold</b></p>\n<p>Two<br>three</p>", "One bold\nTwo\nthree"),
        ("<ul><li>Rope</li><li><p>Oil</p></li></ul>", "- Rope\n- Oil"),
        ("If a < b and c > d, <redacted> <i mean it>", "If a < b and c > d, <redacted> <i mean it>"),
        ("Salt &amp; iron&nbsp;&lt;3, R&D &notes", "Salt & iron <3, R&D &notes"),
        ('<a href="https://example.com/m">Map</a><style>p {}</style>', "Map (https://example.com/m)"),
        ("\x1b[32mGreen\x1b[0m", "Green"),
        ('Look: <img src="x.png">', "Look: [image left out]"),
        ("One\r\n\r\n\r\nTwo&#0;\x07", "One\n\nTwo\ufffd"),
    ],
)
def test_markup_becomes_plain_text_and_words_stay(markup, text):
    assert plain(markup) == text


@pytest.mark.parametrize("piece", ["<p>a</p>", "<img>", "&amp;"])
def test_the_longest_markup_takes_little_more_memory_than_a_few_copies_of_it(piece):
    markup = "Once " + piece * (MAX_BYTES // len(piece))
    tracemalloc.start()
    try:
        assert plain(markup).startswith("Once")
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 3 * MAX_BYTES


@pytest.mark.parametrize(
    ("uri", "content"),
    [
        ("data:image/png;base64,cGl4\nZWw%3D", b"pixel"),
        ("DATA:image/jpeg;base64,cGl4ZWw", b"pixel"),
        ("data:image/png;base64,не то", None),
        ("data:image/png;base64,", None),
        ("data:image/svg+xml;base64,cGl4ZWw=", None),
    ],
)
def test_a_data_uri_gives_its_bytes(uri, content):
    assert embedded_bytes(uri) == content
