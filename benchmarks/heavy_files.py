"""The heaviest files that Stepdice takes."""

import base64
import json
from io import BytesIO
from typing import Any

from PIL import Image


def picture(form: str, side: int, mode: str = "RGBA", **options: Any) -> bytes:
    Image.new(mode, (side, side)).save(content := BytesIO(), form, **options)
    return content.getvalue()


def full_sheets() -> bytes:
    """500 characters of 200 traits."""
    assets = [{"name": f"Thing {number}", "die": 6, "description": "Worth having. " * 9} for number in range(200)]
    return _ours(characters=[_character(number, "cortex", assets=assets) for number in range(500)])


def custom_items() -> bytes:
    """A campaign of 200 characters, each with 200 of the 5,000 custom items that it may have."""

    def porter(number: int) -> dict[str, Any]:
        names = [f"Ware {number % 25}-{item}" for item in range(200)]
        carried = {"item_list": [{"name": name} for name in names], "supplies": [{"item": name} for name in names]}
        return _character(number, "supplies", **carried)

    return _ours(campaigns=[{"name": "Bazaar", "game": "supplies", "characters": [porter(n) for n in range(200)]}])


def blank_portraits() -> bytes:
    """200 characters, each with a picture of 25 megapixels."""
    portrait = {"portrait": f"data:image/png;base64,{base64.b64encode(picture('PNG', 5000, '1')).decode()}"}
    return _ours(characters=[_character(number, "cortex") | portrait for number in range(200)])


def html_notes() -> bytes:
    """Another tool's character with 19 MB of markup. One emoji makes Python keep four bytes for each letter."""
    notes = "🎲" + "<p><b>a</b> &amp; b</p>" * 825_000
    sets = [{"name": "Assets", "traits": [{"name": "Rope", "value": 6, "description": notes}]}]
    return json.dumps({"name": "Orla", "traitSets": sets}, ensure_ascii=False).encode()


def _character(number: int, system: str, **sheet: Any) -> dict[str, Any]:
    return {"sheet": {"name": f"Extra {number}", "system": system, **sheet}}


def _ours(**parts: Any) -> bytes:
    return json.dumps({"format": "stepdice", "version": 1, **parts}).encode()
