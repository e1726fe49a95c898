"""What the table page shows to whom, and what it costs."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.pages.log import PAGE_SIZE
from sheets.games import GAMES
from tables.models import Table
from tests.support.characters import ISKA, roll


def position(table, page="table"):
    return f"{page} {table.id} {table.id} {Table.objects.get(id=table.id).sequence}"


def update(person, since):
    response = person.browser.get("/live/", headers={"Stepdice-Page": since})
    assert response.status_code == 200
    return response.content.decode()


def queries(do):
    with CaptureQueriesContext(connection) as captured:
        do()
    return len(captured)


@pytest.mark.parametrize("system", GAMES)
def test_the_dashboard_makes_as_many_queries_for_twenty_characters_as_for_two(gm, ann, bob, system):
    table, example, counts = gm.runs(ann, bob, game=system, supplies=True), GAMES[system].examples()[0], []
    table.do("cortex/start-challenge", name="Troll", dice="3d8")
    for more in (2, 18):
        for number in range(more):
            (ann, bob)[number % 2].makes(example, campaign=table.id)
        assert table.page().count('class="card member') == len(table["characters"])
        table.by(ann).page()
        counts.append((queries(table.page), queries(table.by(ann).page)))
    assert counts[0] == counts[1]


def test_no_secret_reaches_a_player_by_any_way(gm, ann, bob, table, iska):
    since = [position(table), position(table, "campaign-settings")]
    villain = gm.makes(ISKA, name="Abbot", campaign=table.id, hidden=True)
    table.do("cortex/start-challenge", name="Troll", dice="3d8")
    table.do("cortex/call-test", characters=[villain.id], difficulty=9)
    villain.do("cortex/give-in")
    villain.do("cortex/call-test", challenge="Troll")
    villain.do("cortex/give-in")
    table.do("gm-notes", text="The well is poisoned")
    table.by(ann).do("say", text="I pocket the key", secret=True)
    roll(iska, 1, 3, 4, secret=True)
    secrets = ["Abbot", villain.id, "poisoned", "pocket", table["invite_code"], iska.entry["id"], "Reading the dice"]
    assert [secret for secret in secrets if secret not in table.page()] == []

    mine = table.by(bob)
    pages = [mine.page(rest) for rest in ("", "settings/", "log/", "log/?kind=secrets")]
    answers = [mine.read(), mine.log(), bob.post(f"{table.path}say/", {"text": "Hello"})]
    seen = str([*pages, *answers, *(update(bob, each) for each in since)])
    assert [secret for secret in secrets if secret in seen] == []
    assert bob.browser.get(f"{table.path}log/?character={villain.id}").status_code == 404
    assert bob.browser.get(f"{table.path}invitation.svg").status_code == 403


def test_a_player_gets_controls_only_for_what_is_theirs(ann, bob, table, iska):
    bob.makes(ISKA, name="Tam", campaign=table.id)
    table.do("cortex/start-challenge", name="Troll", dice="3d8")
    table.do("cortex/add-scene-asset", name="Fog", die=6)
    posts = set(re.findall(r'hx-post="/do(/\w+/\w+/)([^"]+)/"', table.by(ann).page()))
    assert {name for path, name in posts if path == table.path} == {"say", "roll", "cortex/roll-pool"}
    assert {path for path, _name in posts} == {table.path, iska.path}
    assert (iska.path, "cortex/call-test") in posts


def test_strangers_find_no_page(client, stranger, table, iska):
    paths = [table.path + rest for rest in ("", "settings/", "invitation.svg")] + [f"{iska.path}campaign/"]
    assert {stranger.browser.get(path).status_code for path in [*paths, f"{table.path}log/"]} == {404}
    assert {client.get(path).status_code for path in paths} == {302}
    assert stranger.browser.post(f"{table.path}delete/").status_code == 404


def drawn(html):
    return set(re.findall(r'id="(card-\w+|party|heading|gm-notes|scene-of-\w+)"', html))


def test_only_what_the_news_touched_is_drawn_again(gm, bob, table, iska):
    tam = bob.makes(ISKA, name="Tam", campaign=table.id)

    def after(handle, action, **parameters):
        since = position(table)
        handle.do(action, **parameters)
        return drawn(update(gm, since))

    assert after(table, "say", text="Hello") == set()
    assert after(table, "cortex/add-scene-asset", name="Fog", die=6) == {"scene-of-cortex"}
    assert after(iska, "cortex/take-stress", name="fear", die=6) == {f"card-{iska.id}", "scene-of-cortex"}
    assert after(iska, "private-note", text="Mine") == set()
    assert after(table, "gm-notes", text="Rain") == {"gm-notes", "heading"}
    gone = after(tam, "take-out")
    assert "party" in gone
    assert f"card-{tam.id}" not in gone


def test_a_promoted_player_gets_the_gms_controls_without_reloading(ann, table):
    since = [position(table), position(table, "campaign-settings")]
    table.do("set-role", member="Ann", role="gm")
    assert table["invite_code"] in update(ann, since[0])
    assert "Delete the campaign" in update(ann, since[1])


def test_the_log_is_filtered_and_paged(gm, table, iska):
    for number in range(PAGE_SIZE + 1):
        table.do("say", text=f"<b>{number}</b>")
    roll(iska, 2, 3, 4, auto=True)

    def lines(query):
        response = gm.browser.get(f"{table.path}log/?{query}")
        assert b"<b>" not in response.content
        return re.findall(r'data-sequence="(\d+)"', response.content.decode()), "Stepdice-More" in response

    messages, more = lines("kind=messages&character=")
    assert (len(messages), more) == (PAGE_SIZE, True)
    assert lines(f"kind=messages&before={messages[-1]}") == (["3"], False)
    assert lines(f"kind=messages&after={messages[1]}") == (messages[:1], False)
    assert gm.browser.get(f"{table.path}log/?kind=messages&after=1")["HX-Reswap"] == "innerHTML"
    assert lines(f"character={iska.id}&kind=changes") == (["2"], False)
    assert lines("kind=rolls") == ([str(iska.entry["sequence"])], False)
    assert gm.browser.get(f"{table.path}log/?before=soon").status_code == 400


def test_the_invitation_says_when_only_this_computer_can_follow_it(gm, table, settings):
    def page():
        return gm.browser.get(table.path, headers={"Host": "localhost:8000"}).content.decode()

    assert f"http://localhost:8000/join/{table['invite_code']}/" in page()
    assert "--host 0.0.0.0" in page()
    settings.STEPDICE_ADDRESS = "http://192.168.1.20:8000"
    assert f"http://192.168.1.20:8000/join/{table['invite_code']}/" in page()
    assert "--host 0.0.0.0" not in page()
    assert b"<svg" in gm.browser.get(f"{table.path}invitation.svg").content


def test_the_gm_of_a_small_party_is_shown_the_free_seats(gm, ann):
    table = gm.runs(ann)
    ann.makes(ISKA, campaign=table.id)
    assert (table.page().count("A free seat"), table.page().count('class="seat spare"')) == (1, 4)
    assert 'class="seat' not in table.by(ann).page()


@pytest.mark.parametrize(("asked", "chosen"), [("supplies", "supplies"), ("chess", "cortex")])
def test_a_link_can_choose_a_new_campaigns_game(gm, asked, chosen):
    page = gm.browser.get(f"/campaigns/new/?game={asked}").content.decode()
    assert re.findall(r'name="game" value="(\w+)"\s+checked', page) == [chosen]


def test_the_settings_put_the_campaigns_own_game_first(gm):
    page = gm.runs(game="supplies").page("settings/")
    assert re.findall(r'id="switches-(\w+)"', page) == ["table", "supplies", "cortex", "frequencies"]
    assert page.index('id="item-list"') < page.index('id="cortex-settings"')


def test_a_dialog_is_given_only_to_those_whose_page_has_it(gm, ann, stranger, table):
    def ask(person, id="new-challenge", page=None):
        return person.browser.get(f"/live/dialog/{id}/", headers={"Stepdice-Page": page or position(table)})

    assert 'id="challenge-name"' not in gm.browser.get(table.path).text
    assert 'id="challenge-name"' in ask(gm).text
    answers = [ask(ann), ask(stranger), ask(gm, "nothing"), ask(gm, page="none")]
    assert [each.status_code for each in answers] == [404] * 4


def test_a_page_that_was_opened_before_the_upgrade_from_1_0_reloads(gm, table):
    del gm.browser.defaults["HTTP_STEPDICE_TAB"]
    assert gm.browser.get("/live/", headers={"Stepdice-Page": position(table)})["HX-Refresh"] == "true"
