from playwright.sync_api import expect

from sheets.models import Character
from tests.support.characters import ISKA


def test_an_open_invitation_follows_the_typed_name_and_what_others_take(visit, gm, ann):
    table = gm.runs(ann)
    waiting, prepared = (gm.makes(ISKA, name=name, campaign=table.id) for name in ("Mira", "Tam"))
    Character.objects.filter(id=waiting.id).update(commandeered=True, former_player="Cy")
    prepared.do("mark", offered=True)
    page = visit(f"/join/{table['invite_code']}/")
    expect(page.get_by_role("button", name="Tam")).to_be_visible()
    prepared.by(ann).do("take")
    page.locator("#your-name").fill("Cy")
    expect(page.get_by_role("button", name="Tam")).to_have_count(0)
    page.get_by_role("button", name="Mira").click()
    page.wait_for_url(f"**{waiting.path}")
