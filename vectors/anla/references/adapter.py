"""Answers vectors with the Python reference: adapter.py VECTORS [REPEATS]."""

import hashlib
import json
import re
import signal
import sys
import time
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import anla

from envelope import read_envelope

# The reference matches patterns by backtracking, so some envelopes would never finish.
PATIENCE_SECONDS = 8
# Past this size, only the hash is printed.
MAX_ARTIFACT_BYTES = 16 * 2**20


class Answer(NamedTuple):
    verdict: str
    archive: str = "-"
    tree: str = "-"
    note: str = ""
    artifacts: tuple[tuple[str, bytes], ...] = ()


def listing_line(archive: anla.Archive, entry: dict[str, Any]) -> str:
    path = entry["path"].encode().hex()
    if entry["type"] == "directory":
        return f"directory\t{path}\t-\t-\t-\n"
    content = archive.read(entry["path"])
    metadata = entry.get("metadata")
    mtime = metadata.get("mtime_ns") if isinstance(metadata, dict) else None
    if not (isinstance(mtime, str) and re.fullmatch("-?[0-9]+", mtime)):
        mtime = "-"
    return f"file\t{path}\t{len(content)}\t{sha256(content)}\t{mtime}\n"


def run(op: str, data: bytes) -> Answer:
    is_byte_exact = True
    if op == "strip":
        data = anla.Archive(data).rewrite_without_auxiliary()
    elif op == "pack":
        tree, plan, uuid, created_ns, is_byte_exact = read_envelope(data)
        data = anla.pack(tree, plan, archive_uuid=uuid, created_ns=created_ns).data
    elif op != "verify":
        raise ValueError(f"unknown op {op}")
    archive = anla.Archive(data)
    entries = sorted([*archive.directories(), *archive.files()], key=lambda e: e["path"].encode())
    listing = "".join(listing_line(archive, entry) for entry in entries).encode()
    if not is_byte_exact:
        return Answer("OK", "-", sha256(listing), "", (("tree", listing),))
    return Answer("OK", sha256(data), sha256(listing), "", (("archive", data), ("tree", listing)))


def answer(op: str, payload: bytes) -> Answer:
    signal.alarm(PATIENCE_SECONDS)
    try:
        return run(op, payload)
    except anla.AnlaError as error:
        return Answer(error.code, note=json.dumps(str(error)[:100])[1:-1])
    except Exception as error:  # noqa: BLE001 (any exception without a format code is an answer)
        return Answer("CRASH", note=f"{type(error).__module__}.{type(error).__name__}")
    finally:
        signal.alarm(0)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def give_up(*_: object) -> NoReturn:
    raise TimeoutError


def report(name: str, result: Answer) -> None:
    for field, content in result.artifacts:
        if len(content) <= MAX_ARTIFACT_BYTES:
            print("#A", name, field, content.hex() or "-", sep="\t")
    fields = result.verdict, result.archive, result.tree
    print("R", name, *fields, result.note or "-", sep="\t", flush=True)


def main(path: str, repeats: str | None = None) -> None:
    signal.signal(signal.SIGALRM, give_up)
    rows = [line.split("\t") for line in Path(path).read_text("utf-8").split("\n")]
    vectors = [(r[1], r[3], bytes.fromhex(r[4].strip("-"))) for r in rows if r[0] == "V"]
    print("#F", "verdict", "archive", "tree", sep="\t")
    source = "the Python reference, anla-archive from PyPI, through references/adapter.py"
    print("#I", "python", version("anla-archive"), source, sep="\t")
    seconds = 0.0
    passes = int(repeats or 1)
    for remaining in reversed(range(passes)):
        for name, op, payload in vectors:
            started = time.perf_counter()
            result = answer(op, payload)
            seconds += time.perf_counter() - started
            if remaining == 0:
                report(name, result)
    if repeats:
        print("B", "python", len(vectors), passes, f"{seconds:.6f}", sep="\t", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
