"""Prints the TOML on stdin as toml-test's tagged JSON."""

import json
import sys
import tomllib
from datetime import date, datetime, time

TYPES = {str: "string", int: "integer", float: "float", date: "date-local", time: "time-local"}


def tagged(value: object) -> object:
    if isinstance(value, dict):
        return {key: tagged(item) for key, item in value.items()}
    if isinstance(value, list):
        return [tagged(item) for item in value]
    if isinstance(value, bool):
        return {"type": "bool", "value": json.dumps(value)}
    if isinstance(value, datetime):
        kind = "datetime" if value.tzinfo else "datetime-local"
        return {"type": kind, "value": value.isoformat()}
    return {"type": TYPES[type(value)], "value": str(value)}


try:
    print(json.dumps(tagged(tomllib.load(sys.stdin.buffer))))
except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
    print(error, file=sys.stderr)
    sys.exit(4)
