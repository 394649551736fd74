"""A command implementation: python3 evaluator.py VECTORS_FILE [REPEATS]."""

import base64
import binascii
import sys
import time
from pathlib import Path


def evaluate(op: str, payload: bytes) -> tuple[str, str, str]:
    """Give the verdict, the output and a note. This is the part to replace."""
    try:
        if op == "encode":
            output = base64.b32encode(payload)
        elif op == "decode":
            output = base64.b32decode(payload)
        else:
            return "SKIPPED", "SKIPPED", f"unknown op {op}"
    except binascii.Error as refusal:
        return "REFUSED", "-", str(refusal)
    return "OK", output.hex() or "-", "-"


def read_vectors(path: Path) -> list[tuple[str, str, bytes]]:
    vectors = []
    for line in path.read_text(encoding="utf-8").split("\n"):
        if line.startswith("V\t"):
            _, vector_id, _group, op, payload = line.split("\t")
            vectors.append((vector_id, op, b"" if payload == "-" else bytes.fromhex(payload)))
    return vectors


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    vectors = read_vectors(Path(sys.argv[1]))
    timed = len(sys.argv) == 3
    repeats = int(sys.argv[2]) if timed else 1

    answers = []
    start = time.perf_counter()
    for _ in range(repeats):
        answers = [(vector_id, *evaluate(op, payload)) for vector_id, op, payload in vectors]
    seconds = time.perf_counter() - start

    print("#I", "python", sys.version.split()[0], "the base64 module", sep="\t")
    for answer in answers:
        print("R", *answer, sep="\t")
    if timed:
        print("B", "python", len(vectors), repeats, f"{seconds:.6f}", sep="\t", file=sys.stderr)


if __name__ == "__main__":
    main()
