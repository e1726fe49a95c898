import pytest

from tests.support.characters import ISKA, rated


@pytest.fixture
def table(gm, ann):
    return gm.runs(ann)


@pytest.fixture
def iska(ann, table):
    return ann.makes(ISKA, campaign=table.id, stress=rated(fear=6))
