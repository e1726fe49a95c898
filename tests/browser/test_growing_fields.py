WITHOUT_FIELD_SIZING = """
CSS.supports = () => false;
const sheet = new CSSStyleSheet();
sheet.replaceSync("textarea { field-sizing: fixed !important; }");
document.adoptedStyleSheets = [sheet];
"""
FITS = "field => field.scrollHeight <= field.clientHeight + 1"


def test_a_field_shows_all_its_text_in_a_browser_with_no_field_sizing(visit, ann):
    mira = ann.makes({"name": "Mira", "system": "cortex", "notes": "A line\n" * 12 + "The last"})
    page = visit("/healthz", ann)
    page.add_init_script(WITHOUT_FIELD_SIZING)
    page.goto(mira.path)
    notes = page.locator("#notes-text")
    assert notes.evaluate(FITS)
    tall = notes.bounding_box()["height"]
    notes.fill("Short")
    assert notes.bounding_box()["height"] < tall
    notes.fill("A line\n" * 20)
    notes.blur()
    page.locator("#toast button").wait_for()
    assert notes.evaluate(FITS)
