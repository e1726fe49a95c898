"""Remakes the README's pictures, on a server that is thrown away."""

import os
import shutil
import sys
import tempfile
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from scripts.running import ROOT, Installation, Server, call
from scripts.scene import PLAYERS, set_scene

IMAGES = ROOT / "docs" / "images"
PHONE, LAPTOP = (390, 760), (1440, 900)
EVENING = 20
PASSWORD = "lantern over water"
# Phones are drawn at this many pixels to a CSS pixel. The lengths below are in the picture's pixels.
DENSITY = 1.5
GAP, BEZEL, CORNER = 48, 10, 40
BEZEL_COLOUR = "#3a342e"


def sign_up(browser: Browser, server: Server, name: str, size: tuple[int, int], density: float = 1) -> Page:
    page = browser.new_page(
        base_url=server.url,
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=density,
        has_touch=size == PHONE,
        locale="en-GB",
        # Wherever it is evening now, for the log's times.
        timezone_id=f"Etc/GMT{(datetime.now(UTC).hour - EVENING + 12) % 24 - 12:+d}",
        reduced_motion="reduce",
    )
    page.goto("/account/sign-up/")
    page.locator("main input[type=text]").fill(name)
    for field in page.locator("main input[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{server.url}/")
    return page


def shoot(page: Page, path: str, shows: str, theme: Literal["light", "dark"] = "light") -> Image.Image:
    page.emulate_media(color_scheme=theme)
    page.goto(path)
    page.locator(f"{shows} >> visible=true").first.wait_for()
    page.evaluate("document.fonts.ready")
    return Image.open(BytesIO(page.screenshot()))


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    """On a clear ground, which suits a light page and a dark one."""
    width, height = screens[0].size
    step = width + 2 * BEZEL + GAP
    picture = Image.new("RGBA", (step * len(screens) - GAP, height + 2 * BEZEL))
    glass = Image.new("L", (width, height))
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, width - 1, height - 1), CORNER - BEZEL, fill=255)
    for number, screen in enumerate(screens):
        left = number * step
        body = (left, 0, left + width + 2 * BEZEL - 1, picture.height - 1)
        ImageDraw.Draw(picture).rounded_rectangle(body, CORNER, fill=BEZEL_COLOUR)
        picture.paste(screen, (left + BEZEL, BEZEL), glass)
    return picture


def save(picture: Image.Image, name: str) -> None:
    """With a palette, at about a third of the size."""
    path = IMAGES / name
    path.parent.mkdir(exist_ok=True)
    small = picture.convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    small.paste(255, mask=picture.convert("RGBA").getchannel("A").point(lambda alpha: 255 - alpha))
    small.putpalette([*(small.getpalette() or ()), *[0] * 768][:768])
    small.save(path, optimize=True, transparency=255)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1024} KiB")


def main() -> None:
    names = (os.environ.get("STEPDICE_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        sys.exit("No Chromium: put one on PATH or set STEPDICE_CHROMIUM.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(Path(folder) / "data") as installation,
        sync_playwright() as playwright,
    ):
        server = installation.serve()
        browser = playwright.chromium.launch(executable_path=chromium)
        laptop = sign_up(browser, server, "Greta", LAPTOP)
        phone = sign_up(browser, server, PLAYERS[0], PHONE, DENSITY)
        gm, *players = (server.client(installation.token(name)) for name in ("Greta", *PLAYERS))
        scene = set_scene(gm, players)
        screens = [
            shoot(phone, scene.cortex, "#dock .face"),
            shoot(phone, scene.supers, "main .die"),
            shoot(phone, scene.frequencies, "main .die", "dark"),
            shoot(phone, scene.supplies, "main .die"),
        ]
        save(side_by_side(screens), "sheet.png")
        call(players[0], f"{scene.cortex}cortex/choose/")
        save(shoot(laptop, scene.table, "#log .face"), "dashboard.png")
        browser.close()


if __name__ == "__main__":
    main()
