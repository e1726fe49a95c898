"""Installs the last commit from a wheel and from git, outside the checkout, and compares what each one serves."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin

import httpx

from scripts.running import ROOT, Installation, Server

LANGUAGES = ("en", "ru", "fr")
LINKS = {
    "text/html": r"""(?:href|src)="(/static/[^"#]+)""",
    "text/css": r"""(?:url\(["']?|@import ")(?!["']|data:|#)([^"')#]+)""",
    "text/javascript": r"""(?:from |import[ (])"(\.[^"]+)""",
}


def pip(python: Path | str, *arguments: Path | str) -> None:
    command = [sys.executable, "-m", "pip", "--python", python, "--quiet", "--disable-pip-version-check"]
    subprocess.run([*command, *arguments], check=True)


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"check_install: {failure}")


def assets(browser: httpx.Client, path: str, found: dict[str, bytes]) -> None:
    """Adds every static file that a page needs, and those that they need in turn."""
    response = browser.get(path)
    require(response.status_code == 200, f"{path} answers {response.status_code}")
    if path.startswith("/static/"):
        found[path] = response.content
    pattern = LINKS.get(response.headers["Content-Type"].partition(";")[0])
    if pattern and not path.endswith(".min.js"):
        for match in re.findall(pattern, response.text):
            if (link := urljoin(path, match)) not in found:
                assets(browser, link, found)


def served(server: Server) -> tuple[dict[str, set[str]], dict[str, bytes]]:
    """The home page's sentences in each language, and the static files of that page and of a sheet."""
    sentences = {}
    for language in LANGUAGES:
        page = server.client().get("/", headers={"Accept-Language": language}).raise_for_status().text
        require(f'<html lang="{language}"' in page, f"the home page is not in {language}")
        sentences[language] = {text.strip() for text in re.findall(r">([^<]+)<", page) if len(text.split()) > 4}
    for language in LANGUAGES[1:]:
        english = sentences["en"] & sentences[language]
        require(sentences[language] and not english, f"in {language}, the home page still says {sorted(english)}")
    browser, sheet = server.guest()
    found: dict[str, bytes] = {}
    for path in ("/", sheet):
        assets(browser, path, found)
    require({".css", ".js", ".woff2"} <= {Path(path).suffix for path in found}, "styles, scripts or fonts are missing")
    return sentences, found


def instruction(name: str) -> list[str]:
    """The arguments of the Dockerfile's last instruction of that name."""
    return json.loads(re.findall(rf"^{name} (\[.*\])$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[-1])


def check_image_commands(site: Installation) -> None:
    """Runs what the image runs, but on a free loopback port."""
    require(instruction("ENTRYPOINT") == ["stepdice"] and instruction("CMD")[0] == "serve", "the image does not serve")
    server = site.serve(*instruction("CMD")[1:], "--host", "127.0.0.1")
    port = str(httpx.URL(server.url).port)
    probe = [sys.executable, *(part.replace("8000", port) for part in instruction(" +CMD")[1:])]
    require(subprocess.run(probe).returncode == 0, "the image's health check fails on a healthy server")


def main(scratch: Path) -> None:
    with Installation(scratch / "checkout") as site:
        expected = served(site.serve())
    subprocess.run(["git", "clone", "--quiet", ROOT, scratch / "source"], check=True)
    pip(sys.executable, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", scratch, scratch / "source")
    [wheel] = scratch.glob("*.whl")
    # It has only what the project declares, so an import of a development tool fails here.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", scratch / "venv"], check=True)
    python, command = scratch / "venv/bin/python", [str(scratch / "venv/bin/stepdice")]
    for name, source in {"wheel": str(wheel), "git": f"git+{(scratch / 'source').as_uri()}"}.items():
        pip(python, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", source)
        with Installation(scratch / name, command=command) as site:
            require(served(site.serve()) == expected, f"the {name} install and the checkout serve different pages")
        print(f"Installed from {name}: {len(expected[1])} static files and {len(LANGUAGES)} languages as expected.")
        if name == "wheel":
            with Installation(scratch / name, command=command, STEPDICE_ADDRESS="https://dice.example.org") as site:
                check_image_commands(site)
            pip(python, "uninstall", "--yes", "stepdice")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="stepdice-install-") as folder:
        main(Path(folder))
