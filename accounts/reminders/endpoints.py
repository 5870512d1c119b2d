"""Checks what a browser says of its subscription. The server will post to that address."""

import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.utils.http import is_same_domain

#: Far narrower than a URL, so that no parser can find another host in it than this one does.
_ENDPOINT = re.compile(
    r"https://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?)/[\w\-.~%:/?&=+,;!*]*", re.ASCII
)
_KEY = re.compile(r"[\w-]+={0,2}", re.ASCII)
POINT_BYTES, SECRET_BYTES = 65, 16


def service_of(endpoint: str) -> str | None:
    """The origin of the known push service that it belongs to, if any."""
    match = _ENDPOINT.fullmatch(endpoint)
    if match and any(is_same_domain(match["host"], known) for known in settings.PUSH_SERVICES):
        return f"https://{match['host']}"
    return None


def are_sound_keys(p256dh: str, auth: str) -> bool:
    """RFC 8291 asks for an uncompressed point of P-256 and a secret of 16 bytes."""
    try:
        point, secret = _decoded(p256dh), _decoded(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (POINT_BYTES, SECRET_BYTES)


def _decoded(key: str) -> bytes:
    if not _KEY.fullmatch(key):
        raise ValueError("not base64url")
    return urlsafe_b64decode(key + "==")
