"""A Cortex character's card on the table page."""

import re

from sheets.games import GAMES
from tests.support.tables import playing


def words(page, kind):
    """Of the card's list of that class."""
    found = re.search(rf'<(ul|div) class="{kind}".*?</\1>', page, re.DOTALL)
    return found and " ".join(re.sub(r"<[^>]*>", " ", re.sub(r"</?tspan[^>]*>", "", found[0])).split())


def test_a_card_shows_what_is_held_and_names_the_tracks_only_to_those_who_can_give_stress(gm, ann, bob):
    table = gm.runs(ann, bob)
    mira = ann.makes(GAMES["cortex"].examples()[0], campaign=table.id)
    page, others = table.page(), table.by(bob).page()
    assert words(page, "best") == "d10 Agility d10 Duty d8 Swordplay d6 Her father&#39;s sword"
    assert (words(page, "held"), words(others, "held")) == ("d6 Doubt", "d6 Doubt")
    assert (words(page, "gives-stress"), words(others, "gives-stress")) == ("Fear Anger Fatigue Wounds Doubt", None)

    mira.do("cortex/step", set="stress", name="doubt", by=-1)
    mira.do("cortex/step", set="abilities", name="Might", by=1)
    mira.do("cortex/step", set="abilities", name="Agility", by=-1)
    page = table.page()
    assert (words(page, "held"), words(page, "best").split()[:2]) == (None, ["d10", "Might"])


def test_a_power_stands_for_its_group(gm, ann):
    table = playing(gm, "supers")[0]
    ann.post(f"/invites/{table['invite_code']}/accept/")
    ann.makes({"name": "Ode", "system": "cortex"}, campaign=table.id)
    assert words(table.page(), "best") == "d10 In a team d10 Lightning d8 Acrobatics"
