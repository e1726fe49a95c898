import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaigns.seat_links.models import SeatLink
from home.adoption import adopt
from sheets.models import Character
from tables.models import Entry, Seat
from tests.support.characters import ISKA, roll
from tests.support.links import agree, link_in, look, seat_link, seated_guest, who
from tests.support.people import Person


@pytest.fixture
def gus(table):
    return seated_guest(table)


@pytest.fixture
def ode(gus, table):
    return gus.makes(ISKA, name="Ode", campaign=table.id)


def accept(person, link, **options):
    return person.post("/seat-links/accept/", {"link": link}, **options)


def test_a_new_guest_gets_the_seat_and_its_characters_and_nothing_else(table, gm, gus, ode, ann, settings):
    settings.OPEN_SIGN_UP = False
    alone, elsewhere, phone = gus.makes(ISKA), gus.runs(), Client()
    members = [each["name"] for each in table["members"]]
    assert table.page("settings/").count("Locked out?") == 1
    assert "Locked out?" not in table.by(ann).page("settings/")
    link = link_in(gm.browser.post(f"{table.path}seats/{gus.user.id}/link/"))
    assert "Ode" in look(phone, link).text
    assert agree(phone, link).url == ode.path

    assert Character.objects.get(id=ode.id).owner_id == who(phone) != gus.user.id
    assert [each["name"] for each in table["members"]] == members
    assert [phone.get(each.path).status_code for each in (ode, table, alone, elsewhere)] == [200, 200, 404, 404]
    assert [gus.browser.get(each.path).status_code for each in (ode, table, alone, elsewhere)] == [404, 404, 200, 200]
    assert [entry["text"] for entry in table.by(ann).log()[-2:]] == [
        "Greta makes a link that gives this member their seat back: Gus.",
        "Gus is back at the table, by a link from Greta.",
    ]
    assert link.partition("#")[2] not in f"{list(Entry.objects.values())} {list(SeatLink.objects.values())}"
    assert look(Client(), link).status_code == 404


def test_someone_who_joined_again_keeps_one_seat_and_gets_every_character(table, gm, gus, ode, ann, iska):
    ode.by(gm).do("mark", hidden=True)
    gus.makes(ISKA, name="Old", campaign=table.id).do("archive")
    link = seat_link(table, gus)
    answer = accept(ann, link, Idempotency_Key="once")
    assert answer["entry"]["text"] == "Ann takes over the seat of Gus, by a link from Greta."
    assert accept(ann, link, Idempotency_Key="once") == answer
    assert [each["name"] for each in answer["campaign"]["members"]] == ["Greta", "Ann", "Bob"]
    assert ann.user.characters.count() == 3


def test_a_nameless_guest_takes_the_name_too(table, gus):
    assert accept(Person("Guest", guest=True), seat_link(table, gus))["campaign"]["members"][-1]["name"] == "Gus"


def test_secret_rolls_go_with_the_seat_and_private_notes_do_not(table, gm, gus, ode, stranger):
    ode.do("private-note", text="I am the spy")
    roll(ode, 2, 3, 4, secret=True)
    secret = ode.entry
    ode.do("cortex/choose")
    settled = ode.entry
    accept(stranger, seat_link(table, gus))
    taken = ode.by(stranger)
    assert "I am the spy" not in f"{taken.read()} {taken.page()}"
    assert "private-note" not in [entry["action"] for entry in taken.log()]
    assert secret["id"] in [entry["id"] for entry in taken.log()]
    taken.undo(settled, status=403)
    table.undo(settled)
    assert taken["open_roll"]
    assert ode.by(table.person)["open_roll"] == taken["open_roll"]


def test_no_undo_reaches_back_past_the_change_of_hands(table, gus, iska, stranger):
    iska.do("hand-over", member="Gus")
    taking = accept(stranger, seat_link(table, gus))["entry"]
    assert table.undo(taking, status=409)["code"] == "cannot_undo"
    assert table.undo(iska.entry, status=409)["code"] == "later_changes"


def test_only_a_guest_players_seat_can_be_given(table, gus):
    assert table.refused("seat-links", member="Ann") == "not_a_guest"
    table.do("set-role", member="Gus", role="gm")
    assert table.refused("seat-links", member="Gus") == "gm_seat"
    assert "Make this member a player first" in table.page(f"seats/{gus.user.id}/")


def test_neither_a_gm_nor_the_guest_uses_the_link_up(table, gm, gus):
    link = seat_link(table, gus)
    assert [accept(each, link, status=409)["code"] for each in (gm, gus)] == ["gm_seat", "own_seat"]
    assert [agree(each.browser, link).url for each in (gm, gus)] == [f"{table.path}#"] * 2
    assert SeatLink.objects.exists()


def test_a_repeat_makes_no_second_link(table, gm, gus):
    def make():
        return gm.post(f"{table.path}seat-links/", {"member": "Gus"}, status=201, Idempotency_Key="once")

    first = make()
    assert make() == first | {"url": None}
    assert look(Client(), first["url"]).status_code == 200


@pytest.mark.parametrize(
    "end", ["expired", "replaced", "cancelled", "demoted", "maker left", "left", "promoted", "signed up", "signed in"]
)
def test_the_link_dies(table, gus, ann, stranger, end):
    table.do("set-role", member="Ann", role="gm")
    link = seat_link(table.by(ann), gus)

    def there_and_back(member, *roles):
        for role in roles:
            table.do("set-role", member=member, role=role)

    {
        "expired": lambda: SeatLink.objects.update(expires=timezone.now()),
        "replaced": lambda: seat_link(table, gus),
        "cancelled": lambda: table.do("cancel-seat-link", member="Gus"),
        "demoted": lambda: there_and_back("Ann", "player", "gm"),
        "maker left": lambda: table.by(ann).do("leave"),
        "left": lambda: table.by(gus).do("leave"),
        "promoted": lambda: there_and_back("Gus", "gm", "player"),
        "signed up": lambda: User.objects.update(is_guest=False),
        "signed in": lambda: adopt(guest=gus.user, user=Person("Gus", guest=True).user),
    }[end]()
    accept(stranger, link, status=404)
    assert not Seat.objects.filter(user=stranger.user).exists()


def test_a_stale_if_match_makes_no_link(gm, table, gus):
    gm.post(f"{table.path}seat-links/", {"member": "Gus"}, status=412, If_Match='"stale"')
    assert not SeatLink.objects.exists()
