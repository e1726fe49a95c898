import pytest
from django.test import Client

from accounts.models import User
from tests.support.people import Person


@pytest.fixture
def guest(db):
    person = Person("Guest")
    User.objects.filter(id=person.user.id).update(is_guest=True, username=person.user.id)
    return person


@pytest.fixture
def newcomer(db):
    return Client(headers={"HX-Request": "true"})
