from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db.models import F

from accounts.models import Token, User
from tables.models import Table
from tests.support.factories import SeatFactory, TokenFactory


def after(days, *options):
    User.objects.update(created=F("created") - timedelta(days=days))
    Session.objects.update(expire_date=F("expire_date") - timedelta(days=days))
    said = StringIO()
    call_command("remove_guests", *options, stdout=said)
    return said.getvalue().strip()


@pytest.fixture
def tried(newcomer):
    """The path of the example that a guest opened, beside an example campaign."""
    newcomer.post("/try/cortex/campaign/")
    return newcomer.post("/try/cortex/0/")["HX-Redirect"]


def test_an_absent_guest_goes_with_their_untouched_examples(tried):
    assert after(29) == "Guests removed: 0"
    assert after(3, "--dry-run") == "Guests to remove: 1"
    assert after(0) == "Guests removed: 1"
    assert (User.objects.count(), Table.objects.count()) == (0, 0)


def test_a_guest_who_came_back_stays(newcomer, tried):
    after(29)
    newcomer.get(tried)
    assert after(29) == "Guests removed: 0"


@pytest.mark.parametrize("thing", ["edit", "character", "token", "seat", "player", "account"])
def test_anything_of_ones_own_is_kept(newcomer, tried, gm, thing):
    guest = User.objects.get(is_guest=True)
    {
        "edit": lambda: newcomer.post(f"/do{tried}edit/", {"notes": "Mine."}),
        "character": lambda: newcomer.post("/new/cortex/", {"name": "Ode"}),
        "token": lambda: TokenFactory(user=guest),
        "seat": lambda: SeatFactory(table_id=gm.runs().id, user=guest),
        "player": lambda: SeatFactory(table_id=Table.objects.get(shared=True).id, user=gm.user),
        "account": lambda: User.objects.update(is_guest=False),
    }[thing]()
    Token.objects.filter(user=gm.user).delete()
    assert after(401) == "Guests removed: 0"
    assert not Session.objects.exists()
