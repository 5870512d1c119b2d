"""Writes to the Saga's draft that are more than a form's."""

from hashlib import sha256
from io import BytesIO

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied, ValidationError
from PIL import Image

from accounts.models import User
from games.pokerpg.saga.models import Tileset

TILE = 32
WIDTH = 8 * TILE
MOST_HEIGHT = 32 * TILE
MOST_BYTES = 2 * 1024 * 1024


def as_tileset(upload: bytes) -> bytes:
    """The picture alone, encoded afresh. Raises ValidationError with a reason for staff."""
    if len(upload) > MOST_BYTES:
        raise ValidationError(f"O arquivo passa de {MOST_BYTES // 1024 // 1024} MB.")
    try:
        with Image.open(BytesIO(upload), formats=["PNG"]) as picture:
            width, height = picture.size
            if width != WIDTH or height % TILE or height > MOST_HEIGHT:
                raise ValidationError(
                    f"A imagem tem {width}×{height}. Precisa ter {WIDTH} de largura, e de altura "
                    f"um múltiplo de {TILE} até {MOST_HEIGHT}."
                )
            pixels = picture.convert("RGBA").tobytes()
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise ValidationError("Não deu para ler o arquivo como um PNG.") from error
    encoded = BytesIO()
    Image.frombytes("RGBA", (width, height), pixels).save(encoded, "PNG")
    return encoded.getvalue()


def upload_tileset(name: str, upload: bytes, *, by: User | AnonymousUser) -> Tileset:
    """The same picture again is the same tileset, under its new name."""
    if not by.has_perm("pokerpg_saga.add_tileset"):
        raise PermissionDenied
    png = as_tileset(upload)
    key = sha256(png).hexdigest()[:32]
    return Tileset.objects.update_or_create(id=key, defaults={"name": name, "png": png})[0]
