import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from pytest_django.asserts import assertContains

from sheets.models import Portrait
from tests.support.files import KNIGHT, paint, picture, played_campaign
from tests.support.people import Handle


def link_of(sheet):
    return sheet.person.get(f"{sheet.path}share-link/")["url"]


def test_setting_and_removing_a_portrait_can_be_undone(ann):
    sheet = ann.makes(KNIGHT)
    assert sheet.refused("remove-portrait") == "no_portrait"
    first = paint(sheet)["character"]["portrait"]
    assert paint(sheet, picture(colour="red"))["character"]["portrait"] != first
    sheet.undo()
    assert sheet["portrait"] == first
    sheet.do("remove-portrait")
    ann.get(f"{sheet.path}portrait/", status=404)
    sheet.undo()
    assert f"{sheet.path}portrait/{first}/" in sheet.page()


def test_the_editor_takes_a_picture_and_refuses_anything_else(ann):
    sheet = ann.makes(KNIGHT)

    def send(**form):
        return ann.browser.post(f"{sheet.path}portrait/", form, headers={"HX-Request": "true"})

    assertContains(send(picture=SimpleUploadedFile("a.png", b"<svg/>")), "cannot be read", status_code=400)
    assert send().status_code == 400
    assert not Portrait.objects.exists()
    assert "new portrait" in send(picture=SimpleUploadedFile("a.txt", picture() + bytes(2_000_000))).text


def test_a_portrait_is_for_those_who_may_see_the_character(gm, ann, stranger):
    campaign = gm.runs(ann)
    sheet, open_one = gm.makes(KNIGHT, campaign=campaign.id, hidden=True), gm.makes(KNIGHT, campaign=campaign.id)
    id = paint(sheet)["character"]["portrait"]
    answer = gm.browser.get(f"{sheet.path}portrait/{id}/")
    assert (answer["Content-Type"], answer["Cache-Control"]) == ("image/webp", "private, max-age=31536000, immutable")
    for client, path in ((ann.browser, sheet.path), (stranger.browser, sheet.path), (ann.browser, open_one.path)):
        assert client.get(f"{path}portrait/{id}/").status_code == 404
    assert Client().get(f"{sheet.path}portrait/{id}/").status_code == 401
    paint(open_one.by(ann), status=403)


def test_a_link_shows_each_sheet_and_nothing_of_its_table(gm, ann):
    campaign, knight = played_campaign(gm, ann)
    knight.by(gm).do("cortex/call-test", challenge="The flood")
    crewmate = gm.makes({"name": "Crewmate", "system": "frequencies", "campaign": campaign.id})
    characters = campaign["characters"]
    crewmate.do("frequencies/roll", frequency="careful", helpers=[characters[1]["id"]])
    for character in characters:
        sheet = Handle(gm, "characters", character["id"])
        sheet.do("share")
        page = Client().get(link_of(sheet))
        assert character["name"] in page.text
        assert (page["X-Robots-Tag"], page["Referrer-Policy"]) == ("noindex, nofollow", "same-origin")
        others = [each["name"] for each in characters if each != character]
        secrets = ["Salt Road", campaign.id, "own note", "Thick fog", "The flood", "Greta", "hx-post", 'id="log"']
        assert [each for each in (*secrets, *others) if each in page.text] == []


def test_a_revoked_link_is_dead_for_good(gm, ann, bob):
    sheet = ann.makes(KNIGHT, campaign=gm.runs(ann, bob).id)
    portrait = paint(sheet)["character"]["portrait"]
    painting = sheet.entry
    assert link_of(sheet) is None
    sheet.do("share")
    link = link_of(sheet)
    assert f"{link.removeprefix('http://testserver')}{portrait}/" in Client().get(link).text
    assert Client().get(f"{link}{portrait}/").status_code == 200
    assert link in sheet.page("share/")
    assert link_of(sheet.by(gm)) == link

    bob.get(f"{sheet.path}share-link/", status=403)
    assert bob.browser.get(f"{sheet.path}share/").status_code == 403
    assert sheet.by(bob).refused("revoke-share") == "forbidden"
    live = bob.browser.get("/live/", headers={"Stepdice-Page": f"share {sheet.id} {sheet['campaign']} 0"})
    assert link.split("/")[-2] not in f"{sheet.by(bob).page()}{sheet.by(bob).read()}{sheet.by(bob).log()}{live.text}"

    sheet.do("revoke-share")
    assert sheet.undo(status=409)["code"] == "cannot_undo"
    assert [Client().get(path).status_code for path in (link, f"{link}{portrait}/")] == [404, 404]
    sheet.undo(painting)
    assert link_of(sheet) is None
    sheet.do("share")
    assert link_of(sheet) != link


def test_an_archived_character_is_not_shown_by_its_link(ann):
    sheet = ann.makes(KNIGHT)
    sheet.do("share")
    sheet.do("archive")
    assert Client().get(link_of(sheet)).status_code == 404


@pytest.mark.parametrize(("system", "status"), [("cortex", 200), ("frequencies", 200), ("supplies", 200), ("go", 404)])
def test_anyone_can_print_a_blank_sheet(db, system, status):
    assert Client().get(f"/blank/{system}/").status_code == status
