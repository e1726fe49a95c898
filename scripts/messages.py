"""Brings the translation catalogues up to date with the Python source and the Jinja2 templates."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
# The catalogue's keys must be the ones that config/jinja.py looks up.
OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
}


def extract() -> Catalog:
    packages = sorted(path.parent for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests")
    found = Catalog()
    for folder in (*packages, ROOT / "templates"):
        for *_place, text, comments, context in extract_from_dir(folder, METHODS, OPTIONS, KEYWORDS, ["Translators"]):
            found.add(text, auto_comments=comments, context=context)
    return found


def update(path: Path, found: Catalog) -> None:
    """Known strings keep their places, so that moving code changes nothing here. New ones go at the end."""
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    places = {(message.context, message.id): place for place, message in enumerate(catalogue)}
    template = Catalog()
    for message in sorted(found, key=lambda each: places.get((each.context, each.id), len(places))):
        if message.id:
            template[message.id] = message
    catalogue.update(template, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


if __name__ == "__main__":
    strings = extract()
    for each in ROOT.glob("locale/*/LC_MESSAGES/django.po"):
        update(each, strings)
