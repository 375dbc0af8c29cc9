"""The published spec, and the check of a value against one of its schemas."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator

API_SPEC = Path(__file__).parents[2] / "api-spec"
SPEC = json.loads((API_SPEC / "openapi.json").read_bytes())
SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = {
    operation["operationId"]: {"method": method.upper(), "path": path, **operation}
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}


def resolved(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return SPEC["components"][section][name]


def faults(value, schema):
    """`schema` may be a name."""
    if isinstance(schema, str):
        schema = {"$ref": f"#/components/schemas/{schema}"}
    validator = Draft202012Validator(
        schema | {"components": SPEC["components"]}, format_checker=Draft202012Validator.FORMAT_CHECKER
    )
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(value)]


def success(name):
    """The content of an operation's 2xx reply, by media type."""
    return next(iter(OPERATIONS[name]["responses"].values()))["content"]


def request_content(name):
    return next(iter(OPERATIONS[name]["requestBody"]["content"].values()))


def nodes(tree):
    """Every object in a piece of the spec, examples aside."""
    if isinstance(tree, dict):
        yield tree
        tree = [value for key, value in tree.items() if key not in ("example", "examples")]
    if isinstance(tree, list):
        for branch in tree:
            yield from nodes(branch)
