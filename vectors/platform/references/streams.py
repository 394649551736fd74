"""The ops for streams in chunks."""

import zlib
from collections.abc import Callable

from formats import inflate
from outcomes import Unsupported

WINDOW_BITS = {"deflate": 15, "deflate-raw": -15, "gzip": 31}


def window_bits(name: str) -> int:
    if name not in WINDOW_BITS:
        raise Unsupported(f"the adapter has no format {name}")
    return WINDOW_BITS[name]


def noise(length: int) -> bytes:
    state, output = 1, bytearray()
    for _ in range(length):
        state = (state * 1664525 + 1013904223) % 2**32
        output.append(state >> 24)
    return bytes(output)


def compress(name: str, _chunk: int, _kind: str, pattern: bytes, length: int) -> bytes:
    data = (pattern * (length // len(pattern) + 1))[:length] if pattern else noise(length)
    stream = zlib.compressobj(wbits=window_bits(name))
    return inflate(window_bits(name), stream.compress(data) + stream.flush())


def decompress(name: str, _chunk: int, _kind: str, data: bytes) -> bytes:
    return inflate(window_bits(name), data)


OPERATIONS: dict[str, Callable[..., bytes]] = {"compress": compress, "decompress": decompress}
