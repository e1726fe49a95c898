"""The page that makes a character."""

import pytest

from sheets.games import GAMES
from tests.sheets.cortex.test_pages import fields


@pytest.mark.parametrize("system", ["cortex", "frequencies"])
def test_a_campaigns_template_brings_its_supplies(gm, ann, system):
    table = gm.runs(ann, game=system, supplies=True)
    model = gm.makes(GAMES[system].examples()[0], campaign=table.id, coins="5", supplies=[{"item": "oil", "die": 8}])
    model.do("use-as-template")
    path = f"/new/{system}/{table.id}/"
    form = fields(ann.browser.get(path).content.decode().partition('id="creation"')[2])
    made = ann.get(ann.browser.post(path, form | {"name": "Ode"}).headers["HX-Redirect"])
    assert (made["coins"], [(each["item"], each["die"]) for each in made["supplies"]]) == ("5.00", [("oil", 8)])
