from random import Random
from urllib.parse import quote

import pytest

from tables import indexing
from tables.models import Entry, LogBlock
from tests.support.characters import ISKA, roll
from tests.support.files import bring, exported
from tests.support.people import Handle


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    monkeypatch.setattr(indexing, "BLOCK", 4)


def found(subject, query, more="", **headers):
    page = subject.person.get(f"{subject.path}entries/?q={quote(query)}{more}", **headers)
    return [entry["outcome"].get("text", entry["action"]) for entry in page["results"]]


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Лезет на колокольню", "КОЛОКОЛЬН"),
        ("Ёлка горит", "елка"),
        ("L’abbé s'enfuit", "l'ABBE"),
        ("Große Straße", "strasse"),
        ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ("鐘が鳴る", "鳴る"),
        ("The **bell** rings", "rings, bell"),
        ("100% sure", "0%"),
        ("Watch out 🔔", "🔔"),
    ],
)
def test_words_are_found_in_any_case_script_and_order(gm, text, query):
    table = gm.runs()
    for each in ("Nothing 100 here", text):
        table.do("say", text=each)
    assert found(table, query) == [text]


def test_it_matches_the_line_as_its_reader_sees_it(gm):
    table = gm.runs()
    iska = gm.makes(ISKA, campaign=table.id)
    iska.do("cortex/take-stress", name="fear", die=8)
    roll(iska, 5, 6, 2, auto=True)
    assert found(iska, "страх", Accept_Language="ru") == found(table, "fear") == ["cortex/take-stress"]
    assert found(iska, "lance", Accept_Language="fr") == ["cortex/roll"]
    assert found(table, "lance") == found(table, "страх") == []


def test_it_never_matches_what_the_reader_may_not_see(gm, ann, bob):
    table = gm.runs(ann, bob)
    for _ in range(5):
        table.by(ann).do("say", text="A dagger", secret=True)
    assert [len(found(table.by(each), "dagger")) for each in (gm, ann, bob)] == [5, 5, 0]
    assert "dagger" not in bob.browser.get(f"{table.path}log/?q=dagger").text
    assert "dagger" in ann.browser.get(f"{table.path}log/?q=dagger").text


def say_much(table):
    for number in range(1, 20):
        table.do("say", text=f"{'bell' if number in (1, 2, 11, 19) else 'fog'} {number}")


BELLS = ["bell 1", "bell 2", "bell 11", "bell 19"]


def test_blocks_change_no_answer_in_either_direction_or_on_any_page(gm):
    say_much(table := gm.runs())
    assert LogBlock.objects.count() == 5 * 3
    assert found(table, "bell") == BELLS
    assert found(table, "bell", "&newest_first=1&limit=3") == BELLS[:0:-1]
    assert found(table, "bell fog") == []
    following = gm.get(f"{table.path}entries/?q=bell&limit=2")["next"].partition("/api/v1")[2]
    assert [entry["outcome"]["text"] for entry in gm.get(following)["results"]] == BELLS[2:]


def test_the_entries_of_an_earlier_version_are_indexed_once(gm):
    say_much(table := gm.runs())
    Entry.objects.update(words_en=None, words_ru=None, words_fr=None)
    LogBlock.objects.all().delete()
    indexing.index_old_entries()
    assert (found(table, "bell"), LogBlock.objects.count(), indexing.unindexed().count()) == (BELLS, 5 * 3, 0)


def test_an_imported_log_can_be_searched(gm, monkeypatch):
    monkeypatch.undo()
    table = gm.runs()
    table.do("say", text="fog")
    file = exported(table)
    said = file["campaigns"][0]["log"][-1]
    texts = ["bell" if number in (3, 700) else "fog" for number in range(1100)]
    file["campaigns"][0]["log"] = [said | {"outcome": {"text": text}} for text in texts]
    copy = Handle(gm, "campaigns", bring(gm, file)["campaigns"][0]["id"])
    assert (found(copy, "bell"), LogBlock.objects.filter(table=copy.id).count()) == (["bell", "bell"], 2 * 3)


@pytest.mark.parametrize("listed", [0, 300])
def test_a_search_gives_what_reading_every_line_would(gm, monkeypatch, listed):
    monkeypatch.setattr("tables.search.MAX_LISTED", listed)
    table, chance, words = gm.runs(), Random(1), ["bell", "bellow", "rebel", "owl", "lll", "fog"]
    texts = [" ".join(chance.sample(words, chance.randint(1, 2))) for _ in range(60)]
    for text in texts:
        table.do("say", text=text)
    # As after an import, one run has no block.
    LogBlock.objects.filter(number=6).delete()
    for query in ("bel", "ow", "ll", "bell owl", "fog ow", "ebe llo"):
        expected = [text for text in texts if all(term in text for term in query.split())]
        assert found(table, query) == found(table, query, "&newest_first=1")[::-1] == expected
        between = [text for text in texts[11:39] if all(term in text for term in query.split())]
        assert found(table, query, "&after=12&before=41") == between


def test_an_old_imported_entry_that_lacks_something_stops_neither_the_upgrade_nor_its_log(gm):
    table = gm.runs()
    iska = gm.makes(ISKA, campaign=table.id)
    outcome = roll(iska, 5, 6, 2, auto=True)
    bare = {name: value for name, value in outcome.items() if name != "moves"} | {"dice": [{"die": 8, "face": 5}]}
    Entry.objects.filter(id=iska.entry["id"]).update(action="cortex/choose", outcome=bare, words_en=None)
    indexing.index_old_entries()
    assert found(table, "rolls d8") == ["cortex/choose"]
    Entry.objects.filter(id=iska.entry["id"]).update(outcome={}, words_en=None)
    indexing.index_old_entries()
    assert (found(table, "rolls"), indexing.unindexed().exists()) == ([], False)
