"""Answers vectors with the standard library and cryptography: adapter.py VECTORS [REPEATS]."""

import hashlib
import platform
import re
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from inspect import signature
from pathlib import Path

from cryptography.exceptions import InvalidSignature, InvalidTag

import algorithms
import formats
import streams
from outcomes import Refusal, Remarked, Undecided, Unsupported
from webcrypto import operations as webcrypto

LONGEST_PLAIN_OUTPUT = 64
# A recording ships inside the page, so it keeps the bytes behind a hash only where they are few.
LONGEST_KEPT_OUTPUT = 512

Operation = Callable[..., bytes]
OPERATIONS: dict[str, Operation] = {
    **algorithms.OPERATIONS,
    **webcrypto.OPERATIONS,
    **formats.OPERATIONS,
    **streams.OPERATIONS,
}


def arguments(operation: Operation, payload: bytes) -> list[object]:
    """Splits a payload into the parts that the operation's own signature asks for."""
    kinds = [parameter.annotation for parameter in signature(operation).parameters.values()]
    if len(kinds) == 1:
        return [payload]
    values: list[object] = []
    for kind in kinds:
        end = 4 + int.from_bytes(payload[:4], "big")
        part = payload[4:end]
        if end > len(payload) or (kind is int and not re.fullmatch(rb"\d{1,9}", part)):
            raise ValueError("malformed payload")
        values.append(part.decode(errors="replace") if kind is str else kind(part))
        payload = payload[end:]
    if payload:
        raise ValueError("malformed payload")
    return values


def answer(name: str, op: str, payload: bytes) -> list[tuple[str, ...]]:
    try:
        if op not in OPERATIONS:
            raise Unsupported(f"there is no op {op}")
        output = OPERATIONS[op](*arguments(OPERATIONS[op], payload))
    except Unsupported as error:
        return [("R", name, "SKIPPED", "SKIPPED", note(error))]
    except Undecided as error:
        return [("R", name, "ANY", "ANY", note(error))]
    except (ValueError, InvalidSignature, InvalidTag) as error:
        return [("R", name, "REFUSED", "-", note(error))]
    remark = output.note if isinstance(output, Remarked) else ""
    if len(output) <= LONGEST_PLAIN_OUTPUT:
        return [("R", name, "OK", output.hex() or "-", remark)]
    row = ("R", name, "OK", f"sha256:{hashlib.sha256(output).hexdigest()}", remark)
    if len(output) > LONGEST_KEPT_OUTPUT:
        return [row]
    return [("#A", name, "output", output.hex()), row]


def note(error: Exception) -> str:
    """A library's wording changes with its version, which must not make the recording stale."""
    if isinstance(error, Refusal):
        return f"Refused by our adapter, not by the library: {error}"
    is_ours = type(error).__module__ == "outcomes"
    return " ".join(str(error).split()) if is_ours else type(error).__name__


def main(path: str, repeats: str = "") -> None:
    lines = Path(path).read_text("utf-8").split("\n")
    rows = [line.split("\t") for line in lines if line.startswith("V\t")]
    vectors = [(row[1], row[3], bytes.fromhex(row[4].strip("-"))) for row in rows]
    source = (
        f"{platform.python_implementation()}'s standard library, and the pinned packages from PyPI"
    )
    print("#F\tverdict\toutput")
    print(f"#I\tpython\tcryptography {version('cryptography')}\t{source}")
    started = time.perf_counter()
    for _ in range(int(repeats or 1) - 1):
        for vector in vectors:
            answer(*vector)
    for vector in vectors:
        print("\n".join("\t".join(line).rstrip() for line in answer(*vector)), flush=True)
    if repeats:
        seconds = time.perf_counter() - started
        print(f"B\tpython\t{len(vectors)}\t{repeats}\t{seconds:.6f}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
