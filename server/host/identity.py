"""The server's self-signed certificate. Clients know a server by its fingerprint."""

import datetime
import logging
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes

from game.net.link import Acceptor
from game.storage import write_atomically

log = logging.getLogger(__name__)


class IdentityError(Exception):
    """The stored identity cannot be used. The message says why."""


def load_identity(path: Path) -> Acceptor:
    """Makes the file on first start. If it cannot be saved, the identity lasts for this run."""
    try:
        return acceptor_for(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        pem = new_identity()
    except OSError as error:
        raise IdentityError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, TypeError):  # The second is for a key under a passphrase.
        raise IdentityError(f"{path} is damaged; restore it, or delete it for a new one.") from None
    try:
        write_atomically(path, pem)
    except OSError as error:
        log.warning("%s was not saved (%s), so the fingerprint will change", path, error.strerror)
    return acceptor_for(pem)


def acceptor_for(pem: bytes) -> Acceptor:
    certificate = x509.load_pem_x509_certificate(pem)
    key = serialization.load_pem_private_key(pem, password=None)
    return Acceptor(certificate.public_bytes(serialization.Encoding.PEM), _key_pem(key))


def new_identity() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())  # qh3 refuses Ed25519 by default.
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Arcfire server")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        # Trust rests on the fingerprint, so no wrong clock should get in the way.
        not_valid_before=datetime.datetime(2000, 1, 1),
        not_valid_after=datetime.datetime(2200, 1, 1),
    ).sign(key, hashes.SHA256())
    return certificate.public_bytes(serialization.Encoding.PEM) + _key_pem(key)


def _key_pem(key: PrivateKeyTypes) -> bytes:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
