"""What a browser needs to subscribe, and whether what it sends back may be used."""

import re
from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import is_same_domain, urlsafe_base64_decode

# So plain that no two parsers could find different hosts in it.
_LABEL = "[a-z0-9-]{1,63}"
_ENDPOINT = re.compile(rf"(https?)://(({_LABEL}(?:\.{_LABEL})*)(?::[0-9]{{1,5}})?)/[!-~]*")
_LOOPBACK = ("127.0.0.1", "localhost")
AUTH_BYTES = 16


def is_known_service(endpoint: str) -> bool:
    """A player names the address that we post to, so it must be on the operator's list."""
    if not (match := _ENDPOINT.fullmatch(endpoint)):
        return False
    scheme, host_and_port, host = match.groups()
    is_listed = any(is_same_domain(host_and_port, each.strip()) for each in settings.PUSH_HOSTS)
    return is_listed and (scheme == "https" or host in _LOOPBACK)


def are_keys(p256dh: str, auth: str) -> bool:
    try:
        point = urlsafe_base64_decode(p256dh)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return point[0] == 4 and len(urlsafe_base64_decode(auth)) == AUTH_BYTES  # 4: uncompressed
    except ValueError:
        return False


def private_key() -> str:
    """What signs our pushes. It follows from the secret key, so every process has the same."""
    return _as_text(_secret())


def public_key() -> str:
    key = ec.derive_private_key(int.from_bytes(_secret()), ec.SECP256R1()).public_key()
    return _as_text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _secret() -> bytes:
    return salted_hmac("reminders.vapid", "", algorithm="sha256").digest()


def _as_text(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
