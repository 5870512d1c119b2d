"""Turns an upload into a picture of our own making, which holds its pixels and nothing else."""

from io import BytesIO

from PIL import Image, ImageOps

from games.reports import texts
from games.reports.refusals import ReportError

IMAGE_LIMIT = 2
MEGABYTES = 2
MAX_BYTES = MEGABYTES * 1024 * 1024
#: A 5K screen has 14.7.
MEGAPIXELS = 16
LONGEST_SIDE = 1920
FORMATS = ("PNG", "JPEG", "WEBP")


def reencoded(upload: bytes, number: int) -> bytes:
    """A WebP. `number` names the image in a refusal."""
    if len(upload) > MAX_BYTES:
        raise _refusal(texts.IMAGE_TOO_HEAVY, number)
    try:
        with Image.open(BytesIO(upload), formats=FORMATS) as source:
            # Opening reads only the header, so a bomb is refused before it is inflated.
            if source.width * source.height > MEGAPIXELS * 1_000_000:
                raise _refusal(texts.IMAGE_TOO_WIDE, number)
            picture = ImageOps.exif_transpose(source).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _refusal(texts.IMAGE_TOO_WIDE, number) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise _refusal(texts.NOT_AN_IMAGE, number) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    output = BytesIO()
    picture.save(output, "WEBP", quality=85)
    return output.getvalue()


def _refusal(text: str, number: int) -> ReportError:
    return ReportError(
        "bad_image", text.format(number=number, megabytes=MEGABYTES, megapixels=MEGAPIXELS)
    )
