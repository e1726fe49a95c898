import json
import threading

from playwright.sync_api import expect

from tests.support.files import KNIGHT, file_of, picture
from transfer.staging import Staging

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "orla.txt"));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_dropped_file_is_remapped_confirmed_given_a_portrait_and_shared(visit, ann):
    file = {"name": "Orla", "traitSets": [{"name": "Bonds", "traits": [{"name": "The ferryman", "value": 8}]}]}
    page = visit("/import/", ann)
    page.evaluate(DROP, "%PDF-1.7")
    expect(page.locator("#preview")).to_contain_text("This is a PDF")
    page.evaluate(DROP, json.dumps(file))
    ferryman = page.locator(".sheet-preview .panel", has_text="The ferryman").locator("h3")
    expect(ferryman).to_contain_text("Bonds")
    page.get_by_label("Fit them to").check()
    expect(page.locator(".warnings")).to_contain_text("Bonds")
    page.get_by_label("Bonds").select_option("Motives")
    expect(ferryman).to_contain_text("Motives")
    assert not ann.user.characters.exists()
    page.get_by_role("button", name="Import", exact=True).click()
    page.wait_for_url("**/characters/*/")
    path = ann.user.characters.get().get_absolute_url()
    assert [each["name"] for each in ann.get(path)["motives"]] == ["The ferryman"]

    page.goto(f"{path}edit/")
    page.locator("summary[aria-label=Portrait]").click()
    page.locator("#picture").set_input_files({"name": "orla.png", "mimeType": "image/png", "buffer": b"broken"})
    expect(page.get_by_role("alert")).to_contain_text("cannot be read")
    expect(page.locator("#picture")).to_have_value("")
    page.locator("#picture").set_input_files({"name": "orla.png", "mimeType": "image/png", "buffer": picture()})
    expect(page.locator("img.portrait")).to_have_js_property("naturalWidth", 60)

    page.goto(f"{path}share/")
    page.get_by_role("button", name="Make a link").click()
    passer_by = visit(page.get_by_label("Link", exact=True).input_value())
    expect(passer_by.locator("img.portrait")).to_have_js_property("naturalWidth", 60)
    page.get_by_role("button", name="Revoke the link").click()
    expect(page.get_by_role("button", name="Make a link")).to_be_visible()
    assert passer_by.reload().status == 404


def test_the_same_file_chosen_again_is_previewed_afresh_and_imported_as_previewed(visit, ann, tmp_path):
    path = tmp_path / "knight.json"
    page = visit("/import/", ann)
    for name in ("First", "Second"):
        path.write_bytes(file_of(KNIGHT | {"name": name}))
        page.locator("#file").set_input_files(path)
        expect(page.locator("#preview h2")).to_have_text(name)
        # A picker that still held the file would see no change in it.
        expect(page.locator("#file")).to_have_value("")
    path.write_bytes(file_of(KNIGHT | {"name": "Never previewed"}))
    page.get_by_role("button", name="Import", exact=True).click()
    page.wait_for_url("**/characters/*/")
    assert ann.user.characters.get().name == "Second"


def test_a_long_import_shows_its_progress(visit, ann, monkeypatch):
    hear, seen = Staging.hear, threading.Event()

    def hear_and_wait(self, news):
        hear(self, news)
        if isinstance(news, list):
            seen.wait(30)

    monkeypatch.setattr(Staging, "hear", hear_and_wait)
    monkeypatch.setattr("transfer.staging.REPORT_SECONDS", -1)
    page = visit("/import/", ann)
    page.evaluate(DROP, file_of(KNIGHT).decode())
    page.get_by_role("button", name="Import", exact=True).click()
    try:
        expect(page.get_by_role("progressbar", name="Importing…")).to_have_attribute("value", "49", timeout=15_000)
        expect(page.locator("#file")).to_be_disabled()
    finally:
        seen.set()
    page.wait_for_url("**/characters/*/")


def test_an_export_downloads_and_once_the_session_has_ended_asks_to_sign_in(visit, gm):
    page = visit(f"{gm.runs().path}settings/", gm)
    with page.expect_download() as download:
        page.get_by_role("link", name="Campaign as JSON").click()
    assert download.value.suggested_filename == "The-Salt-Road.json"
    page.context.clear_cookies()
    page.get_by_role("link", name="Campaign as JSON").click()
    page.wait_for_url("**/sign-in/**")
