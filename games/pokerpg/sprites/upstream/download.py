"""Downloads one file from the fixed host, and checks that it is what its name says."""

import time
from io import BytesIO

import httpx
from django.conf import settings
from PIL import Image, ImageSequence

MAX_BYTES = 4 * 1024 * 1024
MAX_SIDE = 1024
MAX_FRAMES = 600
SECONDS_TO_ANSWER = 5
SECONDS_TO_FINISH = 30


class UnusableError(Exception):
    """Upstream answered, and has no such file or a bad one."""


class OutageError(Exception):
    """Upstream gave no answer about the file."""


def fetch(path: str) -> bytes:
    """The bytes as they came, within the limits of size and time."""
    try:
        return _read(f"{settings.POKEAPI_FILES_URL}/{path}")
    except httpx.HTTPError as error:
        raise OutageError(repr(error)) from error


def download(path: str) -> bytes:
    body = fetch(path)
    match path.rpartition(".")[2]:
        case "ogg":
            _expect(body.startswith(b"OggS"), "not an Ogg file")
        case "csv":
            _expect(
                body.isascii() and body.startswith(b"id,identifier,species_id"), "not the table"
            )
        case extension:
            _check_picture(body, extension.upper())
    return body


def _read(url: str) -> bytes:
    deadline = time.monotonic() + SECONDS_TO_FINISH
    with httpx.stream("GET", url, timeout=SECONDS_TO_ANSWER, follow_redirects=False) as response:
        status = response.status_code
        _expect(status != httpx.codes.NOT_FOUND, "not found")
        # A redirect or a refusal is more likely a proxy's word than a fact about the file.
        if status != httpx.codes.OK:
            raise OutageError(f"status {status}")
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            _expect(len(body) <= MAX_BYTES, "too many bytes")
            if time.monotonic() > deadline:
                raise OutageError("too slow")
    return bytes(body)


def _check_picture(body: bytes, image_format: str) -> None:
    try:
        with Image.open(BytesIO(body), formats=(image_format,)) as image:
            for index, frame in enumerate(ImageSequence.Iterator(image)):
                _expect(max(frame.size) <= MAX_SIDE, "too many pixels")
                _expect(index < MAX_FRAMES, "too many frames")
                frame.load()
                _expect(index > 0 or frame.convert("RGBA").getbbox() is not None, "blank")
    except (OSError, ValueError, SyntaxError, IndexError, Image.DecompressionBombError) as error:
        raise UnusableError(f"not a {image_format} picture") from error


def _expect(holds: bool, complaint: str) -> None:
    if not holds:
        raise UnusableError(complaint)
