"""The presets' examples on the home page."""

import html
import re

import pytest

from accounts.models import User


def test_a_newcomer_opens_a_presets_character_and_campaign(newcomer):
    buttons = re.findall(r'hx-post="(/try/cortex/\w+/\?ruleset=heist[^"]*)"', newcomer.get("/").text)
    pages = [newcomer.get(newcomer.post(html.unescape(each))["HX-Redirect"]).text for each in buttons]
    assert len(pages) == 3
    for page, words in zip(pages, ("Counterfeit countess", "Perfect pitch", "A masked ball"), strict=True):
        assert words in page


@pytest.mark.parametrize("path", ["/try/cortex/0/?ruleset=chess", "/try/frequencies/campaign/?ruleset=heist"])
def test_an_unknown_preset_makes_no_guest(newcomer, path):
    assert (newcomer.post(path).status_code, User.objects.count()) == (404, 0)
