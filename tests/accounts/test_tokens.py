import pytest
from django.test import Client

from accounts.models import Token
from tests.support.factories import TokenFactory

MIRA = {"name": "Mira", "system": "cortex"}


def with_token(person, **limits):
    secret = TokenFactory(user=person.user, name="bot", **limits).secret
    person.api = Client(headers={"Authorization": f"Bearer {secret}"})
    return secret


def test_only_a_digest_is_kept_and_use_is_noted(ann):
    secret = with_token(ann)
    assert Token.objects.get(name="bot").last_used is None
    token = {"name": "bot", "read_only": False, "campaign": None}
    assert ann.get("/me/") == {"id": ann.user.id, "name": "Ann", "guest": False, "token": token}
    assert Token.objects.get(name="bot").last_used is not None
    assert secret[3:] not in str(list(Token.objects.values()))


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer sd_wrong", "Bearer é", "Basic QW5uOmE="])
def test_without_a_valid_token_even_a_signed_in_browser_gets_401(ann, header):
    response = ann.browser.get("/api/v1/me/", headers={"Authorization": header})
    assert (response.status_code, response.json()["code"]) == (401, "unauthenticated")
    assert response["WWW-Authenticate"] == "Bearer"


def test_a_read_only_token_reads_and_changes_nothing(ann):
    mira = ann.makes(MIRA)
    with_token(ann, read_only=True)
    assert mira.refused("edit", name="Other") == "forbidden"
    ann.send("patch", mira.path, {"name": "Other"}, status=403)
    assert mira["name"] == "Mira"


def test_a_campaigns_token_reaches_nothing_outside_it(gm):
    campaign, other = gm.runs(), gm.runs()
    inside, outside = gm.makes(MIRA, campaign=campaign.id), gm.makes(MIRA, campaign=other.id)
    outside.do("edit", notes="a")
    with_token(gm, table_id=campaign.id)
    assert [each["id"] for each in gm.get("/characters/")["results"]] == [inside.id]
    assert gm.get("/me/")["token"]["campaign"] == campaign.id
    for path in (outside.path, f"{other.path}webhooks/", f"/entries/{outside.entry['id']}/"):
        gm.get(path, status=404)
    gm.post("/characters/", MIRA, status=403)
