"""The site's VAPID key (RFC 8292). It is a row, so every process on every machine shares it."""

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode

from accounts.models import PushKey


def site_key() -> Vapid:
    """Made on first use. Processes that race for it all get the winner's."""
    row, _ = PushKey.objects.get_or_create(pk=1, defaults={"pem": _new_pem})
    key: Vapid = Vapid.from_pem(row.pem.encode())
    return key


def public_key() -> str:
    """As a browser takes it to subscribe."""
    point = site_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return str(b64urlencode(point))


def _new_pem() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())
