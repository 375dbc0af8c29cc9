import re
from typing import get_args

import pytest
from msgspec.structs import fields
from openapi_spec_validator import OpenAPIV31SpecValidator

from raspisnoy_domain import Event
from raspisnoy_domain.log.events import GivenDeal
from raspisnoy_domain.log.proposals import Reseat
from raspisnoy_projections.scores.result import Result
from raspisnoy_service.api.contract import contracts
from raspisnoy_service.api.problems import COMMON
from tests.api_spec.contract import (
    API_SPEC,
    OPERATIONS,
    SCHEMAS,
    SPEC,
    faults,
    nodes,
    request_content,
    resolved,
    success,
)
from tests.api_spec.recording import APP
from tests.serving import raspisnoy

WITH_BODIES = [name for name, operation in OPERATIONS.items() if "requestBody" in operation]
STATUSES = {
    *((status, code) for code, status in COMMON.items()),
    *((status, code) for each in contracts(APP) for status, codes in each.errors.items() for code in codes),
}


def reachable(tree):
    """The names of the schemas that a piece of the spec leads to."""
    found, ahead = set(), [tree]
    while ahead:
        for node in nodes(ahead.pop()):
            if "$ref" in node and node["$ref"] not in found:
                found.add(node["$ref"])
                ahead.append(resolved(node))
    return {ref.split("/")[-1] for ref in found if "/schemas/" in ref}


REPLIED = reachable([operation["responses"] for operation in OPERATIONS.values()])
REQUESTED = reachable([OPERATIONS[name]["requestBody"] for name in WITH_BODIES])
BOTH_WAYS = REPLIED & REQUESTED
"""Such as a command, which is posted as the view lists it."""


def test_the_published_spec_is_what_the_code_gives():
    printed = raspisnoy("openapi")
    assert printed.returncode == 0, printed.stderr
    drifted = printed.stdout != (API_SPEC / "openapi.json").read_text()
    assert not drifted, "api-spec/openapi.json is out of date: run `make spec`"


def test_the_service_serves_the_published_spec(service):
    reply = service.http.get("/openapi.json")
    assert reply.headers["content-type"] == "application/json"
    drifted = reply.json() != SPEC
    assert not drifted, "api-spec/openapi.json is out of date: run `make spec`"


def test_the_spec_is_valid_openapi_3_1():
    assert [error.message for error in OpenAPIV31SpecValidator(SPEC).iter_errors()] == []


def test_only_pages_are_left_out_of_the_spec():
    served = {(each.method, each.path) for each in contracts(APP) if each.method != "OPTIONS"}
    described = {(each["method"], each["path"]) for each in OPERATIONS.values()}
    assert {path for _, path in served - described} == {
        "/",
        "/static/{file}",
        "/worker.js",
        "/docs",
        "/openapi.json",
    }


def test_every_operation_parameter_and_response_is_described():
    tags = {tag["name"] for tag in SPEC["tags"] if tag["description"]}
    for name, operation in OPERATIONS.items():
        assert operation["summary"] and operation["description"] and set(operation["tags"]) <= tags, name
        for part in [*operation["parameters"], *operation["responses"].values()]:
            assert resolved(part)["description"], (name, part)


def test_every_schema_and_field_is_described():
    bare = [name for name, schema in SCHEMAS.items() if not schema["description"]]
    for name, schema in SCHEMAS.items():
        for field, described in schema.get("properties", {}).items():
            if not described["description"] or described["description"].startswith(" By default"):
                bare.append(f"{name}.{field}")
    assert bare == []


def test_every_enum_object_and_union_has_a_name():
    for node in nodes(SPEC):
        if {"enum", "properties", "oneOf"} & node.keys():
            assert any(node is schema for schema in SCHEMAS.values()), node


def test_a_reply_has_all_its_fields_and_may_gain_more():
    names = REPLIED
    unwritten = {
        kind.__name__: [field.name for field in fields(kind) if field.default is None]
        for kind in (
            *get_args(Event),
            Reseat,
            GivenDeal,
            Result,
        )  # these three leave an unset field out, as events do
    }
    assert {"View", "GameCreated", "Rules", "Problem"} <= names
    for name in names:
        schema = SCHEMAS[name]
        assert not {"additionalProperties", "unevaluatedProperties"} & schema.keys(), name
        if name not in BOTH_WAYS and not name.endswith("Prices"):  # which hold only the figures given
            always = [
                field for field, each in schema.get("properties", {}).items() if "x-on-request" not in each
            ]
            assert schema.get("required", []) == [
                field for field in always if field not in unwritten.get(name, ())
            ]


def test_a_request_may_have_no_other_field():
    names = REQUESTED
    assert {"NewSeat", "RulesInput", "AskedPlay"} <= names
    for name in names - BOTH_WAYS:
        assert "properties" not in SCHEMAS[name] or SCHEMAS[name]["additionalProperties"] is False, name
    command = request_content("send_command")
    assert faults(command["example"] | {"colour": "red"}, command["schema"])


@pytest.mark.parametrize("union", ["Command", "Event", "MoveEvent", "Question"])
def test_each_member_of_a_union_has_its_tag_and_its_examples_fit(union):
    mapping = SCHEMAS[union]["discriminator"]["mapping"]
    assert [option["$ref"] for option in SCHEMAS[union]["oneOf"]] == list(mapping.values())
    for tag, ref in mapping.items():
        for example in resolved({"$ref": ref}).get("examples", ()):
            assert (example["type"], faults(example, union)) == (tag, [])
    assert any("examples" in resolved({"$ref": ref}) for ref in mapping.values())


def test_every_json_request_and_reply_has_an_example_that_fits():
    contents = {name: success(name).get("application/json") for name in OPERATIONS}
    contents |= {f"{name}'s body": request_content(name) for name in WITH_BODIES}
    for name, content in contents.items():
        if content:
            assert faults(content["example"], content["schema"]) == [], name
    for code, example in SPEC["components"]["examples"].items():
        assert faults(example["value"], "Problem") == [], code


def test_every_error_code_belongs_to_some_operation():
    listed = {
        (int(status), code)
        for operation in OPERATIONS.values()
        for status, response in operation["responses"].items()
        for code in resolved(response).get("x-error-codes", ())
    }
    assert STATUSES - listed == {(405, "method_not_allowed")}
    in_a_transcript = {(422, "not_your_turn")}  # where it is no conflict that a new view would end
    codes = sorted(code for _, code in STATUSES - in_a_transcript)
    assert codes == sorted(SCHEMAS["ErrorCode"]["enum"]), "a code has one status"


def test_the_manual_lists_every_error_code_under_its_status():
    manual = (API_SPEC.parent / "docs" / "api.md").read_text()
    rows = re.findall(r"^\| (\d{3}) \| `(.+?)` \|", manual, re.MULTILINE)
    assert {(int(status), code) for status, codes in rows for code in codes.split("`, `")} == STATUSES
