import pytest

from dice.services import frequencies

LEVELS = frequencies.TEMPLATE_LEVELS


@pytest.fixture
def crew():
    """Makes a character with the template's levels: reckless 3, careful 2, empathic 1, stealthy 1, resourceful 0."""

    def make(person, name="Ode", *, at=None, silent=False, **more):
        tuned = [{"name": key, "level": level, "scrambled": silent} for key, level in LEVELS.items()]
        document = {"name": name, "system": "frequencies", "frequencies": tuned, "campaign": at and at.id}
        return person.makes(document, **{"signal": "A low hum", "details": ["Left-handed"], **more})

    return make


@pytest.fixture
def ship(gm, ann, bob):
    return gm.runs(ann, bob, game="frequencies")


@pytest.fixture
def ode(crew, ann, ship):
    return crew(ann, at=ship)


@pytest.fixture
def ivy(crew, bob, ship):
    return crew(bob, "Ivy", at=ship)


@pytest.fixture
def silent(crew, ann, ship):
    return crew(ann, "Una", at=ship, silent=True)


@pytest.fixture
def terms():
    return {"levels": {**LEVELS, "reckless": 2, "resourceful": 1}, "detail": "Grey hair"}


@pytest.fixture
def slipped(silent):
    silent.do("frequencies/slip")
    return silent


@pytest.fixture
def returning(slipped, terms):
    slipped.do("frequencies/return", **terms)
    return slipped
