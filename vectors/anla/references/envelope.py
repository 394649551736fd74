"""Turns a pack envelope into the reference's arguments.

The envelope belongs to the suite and not to the format, so its own rules (../README.md)
are applied here. The plan and the paths reach the reference as they were given.
"""

import base64
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn, TypeVar

import anla
from anla.fastcdc import CdcProfile

MAX_CONTENT_BYTES = 128 * 2**20
MAX_INTEGER = 2**53 - 1
CONTENT_KINDS = ("text", "base64", "repeat", "lcg", "concat")
PLAN_MEMBERS = (
    "chunk_size",
    "compression",
    "deflate_level",
    "preserve_mode",
    "preserve_mtime",
    "verification",
)
CHUNKING_ARGUMENTS = {
    "algorithm": "algorithm",
    "version": "version",
    "gear_table_id": "gear_table_id",
    "min": "min_size",
    "avg": "avg_size",
    "max": "max_size",
    "normalization": "normalization",
}

T = TypeVar("T")


class Envelope(NamedTuple):
    tree: anla.SourceTree
    plan: anla.PackPlan
    uuid: bytes
    created_ns: int
    is_byte_exact: bool


class Part(NamedTuple):
    """Content whose length is known before it is generated."""

    length: int
    make: Callable[[], bytes]


def read_envelope(payload: bytes) -> Envelope:
    try:
        root = json.loads(payload.decode("utf-8-sig"), parse_constant=malformed)
    except ValueError as error:
        malformed(str(error))
    plan = read_plan(typed(typed(root, dict).get("plan"), dict))
    plan.validate()
    uuid = bytes.fromhex(matching(root.get("uuid"), "[0-9a-fA-F]{32}"))
    created_ns = decimal(root.get("created_ns"))
    tree = read_tree(typed(root.get("tree"), dict))
    is_byte_exact = root.get("byte_exact_across_implementations") is not False
    return Envelope(tree, plan, uuid, created_ns, is_byte_exact)


def read_plan(given: dict[str, Any]) -> anla.PackPlan:
    arguments = {key: given[key] for key in PLAN_MEMBERS if key in given}
    arguments["exclude_globs"] = tuple(typed(given.get("exclude_globs", []), list))
    if given.get("chunking") is not None:
        sizes = typed(given["chunking"], dict)
        named = {name: sizes[key] for key, name in CHUNKING_ARGUMENTS.items() if key in sizes}
        arguments["chunking"] = CdcProfile(**named)
    return anla.PackPlan(**arguments)


def read_tree(given: dict[str, Any]) -> anla.SourceTree:
    name = typed(given.get("name"), str)
    if "directories_codepoints" in given:
        directories = [from_points(path) for path in typed(given["directories_codepoints"], list)]
    else:
        directories = typed(given.get("directories", []), list)
    entries = []
    for entry in typed(given.get("files", []), list):
        parts = read_content(entry)
        spelled = "path_codepoints" in entry
        path = from_points(entry["path_codepoints"]) if spelled else entry.get("path")
        mtime = None if entry.get("mtime_ns") is None else decimal(entry["mtime_ns"])
        entries.append((path, parts, mtime))
    if sum(part.length for _, parts, _ in entries for part in parts) > MAX_CONTENT_BYTES:
        raise anla.ResourceLimitExceeded("adapter: the envelope asks for too much content")
    files = [
        anla.SourceFile(path, b"".join(part.make() for part in parts), mtime)
        for path, parts, mtime in entries
    ]
    return anla.SourceTree(files=files, directories=directories, name=name)


def read_content(entry: object) -> list[Part]:
    content = typed(entry, dict)
    kinds = [kind for kind in CONTENT_KINDS if kind in content]
    if len(kinds) != 1:
        malformed("content needs exactly one member")
    kind, value = kinds[0], content[kinds[0]]
    if kind == "concat":
        return [part for inner in typed(value, list) for part in read_content(inner)]
    if kind in ("text", "base64"):
        data = matching(value, "[^\ud800-\udfff]*").encode() if kind == "text" else unbase64(value)
        return [Part(len(data), lambda: data)]
    length = integer(typed(value, dict).get("length"), 0)
    if kind == "lcg":
        seed = integer(value.get("seed"), -MAX_INTEGER)
        return [Part(length, lambda: lcg(seed, length))]
    pattern = unbase64(value.get("pattern_base64"))
    if length and not pattern:
        malformed("an empty pattern cannot be repeated")
    return [Part(length, lambda: (pattern * (length // (len(pattern) or 1) + 1))[:length])]


def lcg(state: int, length: int) -> bytes:
    data = bytearray(length)
    for index in range(length):
        state = (state * 1103515245 + 12345) & 0xFFFFFFFF
        data[index] = (state >> 16) & 0xFF
    return bytes(data)


def from_points(points: object) -> str:
    return "".join(chr(integer(point, 0, 0x10FFFF)) for point in typed(points, list))


def unbase64(value: object) -> bytes:
    text = matching(value, "[A-Za-z0-9+/]*={0,2}")
    return malformed("bad base64") if len(text) % 4 else base64.b64decode(text)


def decimal(value: object) -> int:
    return int(matching(value, "-?[0-9]+"))


def integer(value: object, low: int, high: int = MAX_INTEGER) -> int:
    number = typed(value, int)
    return number if low <= number <= high else malformed("an integer is out of range")


def matching(value: object, pattern: str) -> str:
    text = typed(value, str)
    return text if re.fullmatch(pattern, text) else malformed("a string has the wrong form")


def typed(value: object, kind: type[T]) -> T:
    if isinstance(value, kind) and not isinstance(value, bool):
        return value
    malformed(f"expected {kind.__name__}, found {type(value).__name__}")


def malformed(cause: str) -> NoReturn:
    raise anla.InvalidInput(f"adapter: bad envelope: {cause}")
