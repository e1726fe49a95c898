import pytest
from django.test import Client

from tests.support.people import Person


@pytest.fixture
def guest(db):
    return Person("Guest", guest=True)


@pytest.fixture
def newcomer(db):
    return Client(headers={"HX-Request": "true"})
