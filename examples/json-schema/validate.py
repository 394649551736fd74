"""Prints whether the data on stdin is valid against the schema beside it."""

import json
import sys

from jsonschema import Draft202012Validator
from referencing import Registry

case = json.load(sys.stdin)
# With an empty registry, it fetches no remote schema.
validator = Draft202012Validator(case["schema"], registry=Registry())
print(json.dumps(validator.is_valid(case["data"])))
