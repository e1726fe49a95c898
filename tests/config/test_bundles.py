import re
from pathlib import Path

import pytest

from config.bundles import BUNDLES, joined_url

STATIC = Path(__file__).parents[2] / "static"


def test_every_stylesheet_and_script_is_in_one_bundle():
    files = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*") if path.suffix in (".css", ".js"))
    bundled = [name for names in BUNDLES.values() for name in names if not name.startswith("django_htmx/")]
    # The API's reference loads Swagger UI between them, and the service worker belongs to no page.
    assert files == sorted([*bundled, "css/api-docs.css", "js/api-docs.js", "js/notices/service-worker.js"])


@pytest.mark.parametrize(("extension", "kind"), [("css", "text/css"), ("js", "text/javascript")])
def test_joined_files_need_no_database_and_are_kept_for_good(client, extension, kind):
    answer = client.get(joined_url(list(BUNDLES), extension))
    assert (answer.status_code, answer["Content-Type"]) == (200, f"{kind}; charset=utf-8")
    assert answer["Cache-Control"] == "public, max-age=31536000"
    assert "Cookie" not in answer["Vary"]


@pytest.mark.parametrize("name", ["site+nothing.css", "site.html", "...css"])
def test_only_bundles_are_joined(db, client, name):
    assert client.get(joined_url(["site"], "css").replace("site.css", name)).status_code == 404


def test_stylesheets_are_served_as_they_are_written(client):
    served = client.get(joined_url(list(BUNDLES), "css")).text
    sheets = [name for names in BUNDLES.values() for name in names if name.endswith(".css")]
    assert [name for name in sheets if (STATIC / name).read_text(encoding="utf-8") not in served] == []


def test_no_script_nests_template_literals_which_the_minifier_would_misread():
    nested = re.compile(r"\$\{[^}]*`")
    assert [path.name for path in (STATIC / "js").rglob("*.js") if nested.search(path.read_text("utf-8"))] == []
