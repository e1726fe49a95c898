"""The catalogues are whole, and people are answered each in their own language."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.utils import translation

from scripts.messages import extract
from tests.support.characters import ISKA, roll

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ["ru", "fr"]
# A lone % is caught too, since it would break formatting.
MARKUP = re.compile(r"%\(\w+\)\w|%%|%|\{\w*\}|</?\w[^>]*>")


def messages(root, language):
    with (root / "locale" / language / "LC_MESSAGES" / "django.po").open("rb") as file:
        return {(message.context, message.id): message for message in read_po(file, abort_invalid=True) if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def source_strings():
    return {(message.context, message.id) for message in extract() if message.id}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_holds_exactly_the_strings_of_the_source(source_strings, language):
    held = set(messages(ROOT, language))
    assert source_strings - held == set(), "missing: run `make messages` and translate them"
    assert held - source_strings == set(), "no longer used: run `make messages`"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_empty_or_fuzzy(language):
    unfinished = [
        key
        for key, message in messages(ROOT, language).items()
        if message.fuzzy or not all(form.strip() for form in forms(message.string))
    ]
    assert unfinished == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_its_placeholders_and_tags(language):
    changed = [
        form
        for message in messages(ROOT, language).values()
        for form in forms(message.string)
        if sorted(MARKUP.findall(form)) != sorted(MARKUP.findall(forms(message.id)[-1]))
    ]
    assert changed == []


def test_french_has_curly_apostrophes_and_breaks_no_line_at_its_punctuation():
    texts = [form for message in messages(ROOT, "fr").values() for form in forms(message.string)]
    assert [text for text in texts if re.search("'| [:;?!»]|« ", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dies_label_ends_with_its_size(language):
    with translation.override(language):
        assert translation.pgettext("die size", "d%(size)s") == "d%(size)s"
        assert translation.pgettext("usage die", "Ud%(size)s") == {"ru": "КИ%(size)s", "fr": "dU%(size)s"}[language]


@pytest.mark.parametrize(
    ("accepted", "language", "rules"),
    [("ru-RU,ru;q=0.9,en;q=0.8", "ru", "Правила"), ("fr-CA,en;q=0.5", "fr", "Règles"), ("de", "en", "Rules")],
)
def test_the_browsers_language_is_the_default(client, accepted, language, rules):
    page = client.get("/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}"' in page
    assert rules in page


@pytest.mark.parametrize(("chosen", "accepted", "rules"), [("ru", "fr", "Правила"), ("fr", "ru", "Règles")])
def test_the_switch_overrides_the_browser(client, chosen, accepted, rules):
    client.post("/language/", {"language": chosen})
    page = client.get("/", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{chosen}"' in page
    assert rules in page


def test_people_at_one_table_read_the_same_entry_each_in_their_own_language(gm, ann, bob):
    campaign = gm.runs(ann, bob)
    ann.makes(ISKA, campaign=campaign.id).do("cortex/take-stress", name="fear", die=8)
    for person, language, line in [(gm, "en", "Fear at d8"), (ann, "ru", "Страх d8"), (bob, "fr", "Peur à d8")]:
        assert line in person.browser.get(campaign.path, headers={"Accept-Language": language}).text
        entries = person.get(f"{campaign.path}entries/?action=cortex/take-stress", Accept_Language=language)
        assert [line in entry["text"] for entry in entries["results"]] == [True]


def test_a_refusal_is_in_its_readers_language_whoever_was_refused_first(gm):
    path = f"{gm.runs().path}say/"
    for language, words in [("ru", "не более 10000"), ("en", "no more than 10000"), ("fr", "au plus 10000")]:
        assert words in gm.post(path, {"text": "a" * 10_001}, status=400, Accept_Language=language)["detail"].replace(
            "\xa0", " "
        )


@pytest.mark.parametrize(
    ("language", "words"), [("ru", "Факелы: запас закончился."), ("fr", "d’abord en acheter ou en trouver.")]
)
def test_a_refusal_keeps_its_code_and_is_worded_in_the_callers_language(ann, language, words):
    tor = ann.makes({"name": "Tor", "system": "supplies", "coins": 0})
    problem = ann.post(f"{tor.path}supplies/use/", {"item": "torches"}, status=409, Accept_Language=language)
    assert words in problem["detail"]
    assert problem["code"] == tor.refused("supplies/use", item="torches")


@pytest.mark.parametrize(
    ("language", "motives"),
    [
        ("ru", {"Долг", "Свобода", "Слава", "Справедливость", "Любовь", "Истина"}),
        ("fr", {"Devoir", "Liberté", "Gloire", "Justice", "Amour", "Vérité"}),
    ],
)
def test_a_new_sheets_traits_are_named_in_its_makers_language_and_stay_so(ann, language, motives):
    made = ann.post("/characters/", {"name": "Iska", "system": "cortex"}, status=201, Accept_Language=language)
    assert {motive["name"] for motive in ann.get(f"/characters/{made['id']}/")["motives"]} == motives


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("ru", ["0 успехов", "1 успех", "2 успеха", "5 успехов", "11 успехов", "12 успехов", "21 успех", "24 успеха"]),
        ("fr", ["0 accroc", "1 accroc", "2 accrocs"]),
    ],
)
def test_a_count_takes_the_plural_of_its_language(language, counted):
    english = {"ru": ("%(count)s success", "%(count)s successes"), "fr": ("%(count)s hitch", "%(count)s hitches")}
    with translation.override(language):
        for expected in counted:
            count = int(expected.split()[0])
            assert (translation.ngettext(*english[language], count) % {"count": count}).split() == expected.split()


@pytest.mark.parametrize(("faces", "hitches"), [((5, 4, 1), "1 неудача"), ((5, 1, 1), "2 неудачи")])
def test_a_russian_log_line_counts_its_hitches(ann, faces, hitches):
    iska = ann.makes(ISKA)
    roll(iska, *faces)
    entries = ann.get(f"{iska.path}entries/?action=cortex/roll", Accept_Language="ru")["results"]
    assert hitches in entries[0]["text"]


@pytest.mark.parametrize("typed", ["Гнев", " гнев ", "Colère", "COLÈRE"])
def test_a_basic_stress_is_understood_in_any_language(ann, typed):
    iska = ann.makes(ISKA)
    iska.do("cortex/take-stress", name=typed, die=8)
    assert [(stress["name"], stress["die"]) for stress in iska["stress"]] == [("anger", 8)]


@pytest.mark.parametrize("typed", ["Стрелы", "стрелы", "Flèches", "FLÈCHES"])
def test_a_standard_item_is_understood_in_any_language(ann, typed):
    tor = ann.makes({"name": "Tor", "system": "supplies", "coins": 10})
    assert tor.do("supplies/buy", item=typed)["item"] == "arrows"
