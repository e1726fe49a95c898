"""One-time links, made and opened as a browser would."""

import re

from tests.support.factories import SeatFactory
from tests.support.people import Person


def link_in(response):
    return re.search(r'id="one-time-link" readonly value="(.*?)"', response.text)[1]


def device_link(browser, path="/"):
    return link_in(browser.post("/account/devices/link/", query_params={"next": path}))


def seated_guest(table, name="Gus"):
    guest = Person(name, guest=True)
    SeatFactory(table_id=table.id, user=guest.user)
    return guest


def seat_link(table, member):
    return table.person.post(f"{table.path}seat-links/", {"member": member.user.id}, status=201)["url"]


def who(browser):
    return browser.session.get("_auth_user_id", "")


def look(browser, link):
    return browser.post("/link/", {"link": link})


def agree(browser, link, **choice):
    return browser.post("/link/", {"link": link, "asked": who(browser), **choice})
