import random
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from sheets.imports.reading import Unreadable
from sheets.portraits.pictures import MAX_BYTES, SIDE, prepared
from tests.support.files import picture


def opened(content):
    return Image.open(BytesIO(content))


def test_a_photograph_is_turned_upright_scaled_down_and_stripped():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Taken at home"
    content = prepared(picture((2000, 1000), "JPEG", exif=exif, comment="Taken at home"))
    assert (opened(content).format, opened(content).size) == ("WEBP", (SIDE // 2, SIDE))
    assert b"home" not in content


@pytest.mark.parametrize(
    ("form", "mode", "colour", "grey"),
    [
        ("PNG", "I;16", 0x8000, 128),
        ("PNG", "1", 1, 255),
        ("PNG", "LA", (90, 255), 90),
        ("JPEG", "CMYK", (0, 0, 0, 0), 255),
        ("GIF", "L", 40, 40),
        ("BMP", "RGB", (70, 70, 70), 70),
        ("AVIF", "RGB", (70, 70, 70), 70),
    ],
)
def test_odd_kinds_of_picture_keep_their_shade(form, mode, colour, grey):
    assert opened(prepared(picture((20, 20), form, mode, colour))).convert("L").getpixel((9, 9)) == pytest.approx(
        grey, abs=4
    )


def test_noise_and_slivers_stay_within_the_limits():
    Image.frombytes("RGBA", (500, 500), random.Random(1).randbytes(1_000_000)).save(noise := BytesIO(), "PNG")
    assert len(prepared(noise.getvalue())) <= MAX_BYTES
    assert opened(prepared(picture((20_000, 1)))).size == (SIDE, 1)


@pytest.mark.parametrize("side", [6_000, 14_000])
def test_a_bomb_is_refused_before_it_is_unpacked(side):
    with pytest.raises(Unreadable, match="megapixels"):
        prepared(picture((side, side), mode="1", colour=0, compress_level=1))


@pytest.mark.parametrize("content", [b"", b"<svg/>", b"%!PS-Adobe-3.0 EPSF-3.0", picture(form="TIFF"), picture()[:60]])
def test_anything_else_is_refused(content):
    with pytest.raises(Unreadable, match="cannot be read"):
        prepared(content)


def test_a_file_that_only_claims_to_be_ours_is_stripped_too():
    for content in (picture(form="WEBP", xmp=b"smuggled"), picture(form="WEBP") + b"smuggled"):
        assert b"smuggled" not in prepared(content, ours=True)


def test_starting_up_does_not_load_pillow():
    script = "import sys, django; django.setup(); import config.urls; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_tall_picture_keeps_its_head():
    image = Image.new("L", (400, 4000), 0)
    image.paste(255, (0, 0, 400, 400))
    image.save(content := BytesIO(), "PNG")
    portrait = opened(prepared(content.getvalue())).convert("L")
    assert portrait.size == (SIDE // 2, SIDE)
    assert min(portrait.getpixel((96, y)) for y in (0, 180)) > 250


def test_a_huge_picture_is_turned_upright_too():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert opened(prepared(picture((4000, 2000), mode="L", colour=9, exif=exif))).size == (SIDE // 2, SIDE)


def test_a_webp_has_a_lower_limit_since_it_unpacks_to_several_copies():
    with pytest.raises(Unreadable) as refused:
        prepared(picture((3700, 3700), "WEBP", lossless=True, method=0, quality=0))
    assert "13 megapixels" in refused.value.message


def test_a_huge_picture_keeps_its_palettes_transparency():
    content = picture((3500, 10), mode="P", colour=(200, 0, 0), transparency=0)
    assert opened(prepared(content)).getpixel((0, 0))[3] == 0


def test_a_progressive_jpeg_has_a_limit_by_how_much_colour_it_keeps():
    assert opened(prepared(picture((8160, 6120), "JPEG", progressive=True))).width == SIDE
    with pytest.raises(Unreadable) as refused:
        prepared(picture((8160, 6120), "JPEG", progressive=True, subsampling=0))
    assert "40 megapixels" in refused.value.message
