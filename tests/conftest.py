import gc
import threading
from random import Random
from types import SimpleNamespace

import pytest
from django.template.backends import jinja2
from django.test.signals import template_rendered
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support.characters import ISKA
from tests.support.people import Person
from tests.support.processes import until
from tests.support.server import ThreadServer

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--lag", type=float, default=0, help="delay the server's messages by up to so many seconds")


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _response_context(monkeypatch):
    """The test client fills `response.context` and `response.templates` from a signal that Jinja2 does not send."""
    render = jinja2.Template.render

    def signalling_render(self, context=None, request=None):
        template_rendered.send(sender=self, template=self.template, context=context or {})
        return render(self, context, request)

    monkeypatch.setattr(jinja2.Template, "render", signalling_render)


@pytest.fixture(autouse=True)
def _same_dice_each_run(request, monkeypatch):
    """So that no test of play fails once in a while. The roller's own tests keep the real randomness."""
    if request.node.get_closest_marker("database"):
        monkeypatch.setattr("dice.roller.secrets", SimpleNamespace(randbelow=Random(request.node.name).randrange))


@pytest.fixture
def gm(db):
    return Person("Greta")


@pytest.fixture
def ann(db):
    return Person("Ann")


@pytest.fixture
def bob(db):
    return Person("Bob")


@pytest.fixture
def stranger(db):
    return Person("Stan")


@pytest.fixture
def table(gm, ann, bob):
    return gm.runs(ann, bob)


@pytest.fixture
def iska(ann, table):
    return ann.makes(ISKA, campaign=table.id)


@pytest.fixture
def server(transactional_db, pytestconfig):
    running = ThreadServer(lag=pytestconfig.getoption("lag"))
    running.start()
    yield running
    running.stop()
    # A stopped sender does not wait for its last query, which must not meet the emptying of the tables.
    until(lambda: not any(thread.name.startswith("outbox") for thread in threading.enumerate()))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.database)


def pytest_collection_finish():
    """All that is loaded by now lives to the end, and the collector would walk it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
