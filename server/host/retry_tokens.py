"""Tokens that prove a client can receive at its address, at no cost in memory to the server."""

import hmac
import secrets
import struct

from game.net.udp import Address

TOKEN_SECONDS = 10

_EXPIRY = struct.Struct("<d")
_SIGNATURE_BYTES = 16


class RetryTokens:
    """A token is its signature, its expiry, and the connection id that the client first chose."""

    def __init__(self) -> None:
        self._key = secrets.token_bytes()

    def issue(self, address: Address, first_id: bytes, next_id: bytes, now: float) -> bytes:
        claim = _EXPIRY.pack(now + TOKEN_SECONDS) + first_id
        return self._sign(address, next_id, claim) + claim

    def redeem(self, token: bytes, address: Address, next_id: bytes, now: float) -> bytes | None:
        """The id that the client first chose, if this token is ours, theirs and fresh."""
        signature, claim = token[:_SIGNATURE_BYTES], token[_SIGNATURE_BYTES:]
        if not claim or not hmac.compare_digest(signature, self._sign(address, next_id, claim)):
            return None
        (expiry,) = _EXPIRY.unpack_from(claim)
        return claim[_EXPIRY.size :] if now <= expiry else None

    def _sign(self, address: Address, next_id: bytes, claim: bytes) -> bytes:
        signed = f"{address[0]} {address[1]} {next_id.hex()} {claim.hex()}"
        return hmac.digest(self._key, signed.encode(), "sha256")[:_SIGNATURE_BYTES]
