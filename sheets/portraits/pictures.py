"""Turns any picture into a small WebP of our own making. The one module that loads Pillow."""

import warnings
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import AvifImagePlugin, Image, ImageOps, JpegImagePlugin

from sheets.imports.reading import Unreadable
from sheets.portraits.embedded import OverBudget, PixelBudget

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")
SIDE = 384
MAX_BYTES = 48 * 1024
# Counted after a JPEG has been scaled down by its decoder, so a phone's photograph passes.
MAX_MEGAPIXELS = 25
# Their decoders hold several copies of the picture at once. A phone's 12 megapixels pass.
COSTLY_MEGAPIXELS = {"WEBP": 13, "AVIF": 13}
# At two bytes each.
PROGRESSIVE_MEGASAMPLES = 120
ROUGH_SIDE = 3000
# In widths.
TALLEST = 2
_PIXEL_CHUNKS = {b"VP8X", b"ALPH", b"VP8 "}

# Sizes are checked here, more strictly.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)
# Otherwise one picture takes every core, and a stack for each.
AvifImagePlugin.DEFAULT_MAX_THREADS = 1


def prepared(content: bytes, *, ours: bool = False, budget: PixelBudget | None = None) -> bytes:
    """Upright, scaled down and without metadata. One of `ours` is kept as it is, so that it never fades."""
    limit = MAX_MEGAPIXELS
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            limit, pixels = COSTLY_MEGAPIXELS.get(image.format or "", limit), image.width * image.height
            if image.info.get("progressive") and pixels > _progressive_megapixels(image) * 1_000_000:
                limit = _progressive_megapixels(image)
                raise Image.DecompressionBombError
            image.draft("RGB", (2 * SIDE, 2 * SIDE))
            if image.width * image.height > limit * 1_000_000:
                raise Image.DecompressionBombError
            if budget:
                budget.spend(pixels)
            image.load()
            if ours and image.format == "WEBP" and max(image.size) <= SIDE and _only_pixels(content):
                return content
            return _encoded(image)
    except Image.DecompressionBombError:
        message = _("This picture is larger than %(limit)s megapixels. Scale it down and try again.")
        raise Unreadable(message % {"limit": limit}) from None
    except OverBudget:
        raise
    except Exception as error:  # Pillow's decoders raise almost anything for a broken file.
        raise Unreadable(_("This picture cannot be read. Use a JPEG, PNG, WebP, AVIF or GIF file.")) from error


def _progressive_megapixels(jpeg: Image.Image) -> int:
    """Its decoder holds every sample at full size, however small the result. Colour is usually sampled less."""
    samples = {1: 2, 2: 1.5}.get(JpegImagePlugin.get_sampling(jpeg), len(jpeg.getbands()))
    return int(PROGRESSIVE_MEGASAMPLES / samples)


def _encoded(image: Image.Image) -> bytes:
    if max(image.size) > ROUGH_SIDE:
        # Every later step copies the picture. This one makes no copy at full size, and keeps the metadata.
        step = -(-max(image.size) // ROUGH_SIDE)
        image = image.resize((-(-image.width // step), -(-image.height // step)), Image.Resampling.NEAREST)
    ImageOps.exif_transpose(image, in_place=True)
    # A portrait is shown from its top, where the head is. The rest of a very tall one would only cost sharpness.
    image = image.crop((0, 0, image.width, min(image.height, TALLEST * image.width)))
    if image.mode.startswith("I"):
        # Converting would clip sixteen bits to white.
        image = image.convert("I").point(lambda value: value / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.info.clear()
    side = SIDE
    while True:
        image.thumbnail((side, side))
        image.save(encoded := BytesIO(), "WEBP", quality=82)
        if encoded.tell() <= MAX_BYTES:
            return encoded.getvalue()
        side = side * 3 // 4


def _only_pixels(webp: bytes) -> bool:
    position = len(b"RIFF....WEBP")
    while position < len(webp) and webp[position : position + 4] in _PIXEL_CHUNKS:
        size = int.from_bytes(webp[position + 4 : position + 8], "little")
        position += 8 + size + size % 2
    return position == len(webp) <= MAX_BYTES
