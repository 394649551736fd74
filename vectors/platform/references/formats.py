"""The ops for compressed data and JSON."""

import json
import math
import re
import zlib
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import NoReturn

from outcomes import Refusal, Undecided, demand

MAX_ARRAY_INDEX = 2**32 - 2
# Far below Python's recursion limit, so that the answer is the same in every version.
DEEPEST_DECIDED = 256


def inflate(window_bits: int, data: bytes) -> bytes:
    stream = zlib.decompressobj(window_bits)
    try:
        output = stream.decompress(data)
    except zlib.error as error:
        raise ValueError from error
    demand(stream.eof, "the stream does not end")
    demand(not stream.unused_data, "there are bytes after the stream")
    return output


def refuse_constant(name: str) -> NoReturn:
    raise Refusal(f"{name} is not JSON")


def rewrite_json(data: bytes) -> bytes:
    try:
        value = json.loads(data.decode(), parse_int=float, parse_constant=refuse_constant)
        return stringify(value, 0).encode()
    except RecursionError:
        raise Undecided("RFC 8259 §9 lets an implementation limit nesting") from None


def stringify(value: object, depth: int) -> str:
    """ECMAScript's JSON.stringify, which differs from json.dumps in numbers and key order."""
    if depth > DEEPEST_DECIDED:
        raise RecursionError
    if isinstance(value, list):
        return f"[{','.join([stringify(item, depth + 1) for item in value])}]"
    if isinstance(value, dict):
        keys = sorted(value, key=rank)
        members = [f"{stringify(key, depth)}:{stringify(value[key], depth + 1)}" for key in keys]
        return f"{{{','.join(members)}}}"
    if isinstance(value, float):
        return number(value)
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()


def rank(key: str) -> int:
    is_integer = re.fullmatch("0|[1-9][0-9]{0,9}", key)
    return min(int(key), MAX_ARRAY_INDEX + 1) if is_integer else MAX_ARRAY_INDEX + 1


def number(value: float) -> str:
    if not math.isfinite(value):
        return "null"
    shortest = Decimal(repr(value)).normalize()
    return format(shortest, "f" if 1e-6 <= abs(value) < 1e21 else "e") if value else "0"


OPERATIONS: dict[str, Callable[..., bytes]] = {
    "deflate": partial(inflate, 15),
    "deflate-raw": partial(inflate, -15),
    "gzip": partial(inflate, 31),
    "json": rewrite_json,
}
