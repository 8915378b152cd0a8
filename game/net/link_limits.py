"""How much one link puts up with. qh3 bounds none of these by itself."""

MAX_DATAGRAM_BYTES = 1150  # qh3 accepts a larger one, and then can never send again.
MAX_REASON_LENGTH = 200  # A close must fit one packet, at up to four bytes a character.

HANDSHAKE_SECONDS = 5.0
SILENCE_SECONDS = 8.0
UNACKNOWLEDGED_SECONDS = 30.0  # qh3 remembers every packet until it is acknowledged.

MAX_TLS_BYTES = 32_000  # Unfinished TLS messages bypass flow control.
MAX_BACKLOG_BYTES = 2_000_000  # Above the largest content.

# What each side may send. An honest client stays under a third of this on the worst link.
CLIENT_BYTES_PER_SECOND = 64_000
SERVER_BYTES_PER_SECOND = 1_500_000
PACKET_COST_BYTES = 100  # Added to each packet's length, so that tiny ones are not free.
