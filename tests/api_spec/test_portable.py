"""What openapi-generator 7 makes no working Java or Go client of. `make clients` builds the real ones."""

import json
from typing import Annotated, Any, Literal, TypeAlias

import pytest
import yaml
from jsonschema import Draft202012Validator
from msgspec import Meta, Struct, to_builtins

from raspisnoy_service.api.spec.schemas import Schemas
from tests.api_spec.contract import API_SPEC, OPERATIONS, SCHEMAS, nodes, success


def obstacles(schemas):
    def followed(schema):
        return schemas[schema["$ref"].split("/")[-1]] if "$ref" in schema else schema

    for name, schema in schemas.items():
        if name.removeprefix("New").removeprefix("Nullable") in schemas.keys() - {name}:
            yield f"{name}: Go has a function or a type of that name for another schema"
        for node in nodes(schema):
            options = [followed(each) for each in node.get("anyOf", ()) if each != {"type": "null"}]
            if len(options) > 1 and any(
                "items" in each or ("additionalProperties" in each and "properties" not in each)
                for each in options
            ):
                yield f"{name}: Java does not compile a choice with an array or a map"
            if {"type": "null"} in node.get("anyOf", ()) and any(
                "oneOf" in each and "x-nullable" not in each for each in options
            ):
                yield f"{name}: Java throws on a null in the place of a union"
            if "oneOf" in node and "discriminator" not in node:
                yield f"{name}: Go needs a discriminator"
            if "enum" in node and not all(isinstance(value, str) for value in node["enum"]):
                yield f"{name}: an enum of numbers has no identifiers"
        for field, described in schema.get("properties", {}).items():
            unset = field not in schema.get("required", ()) and followed(described).get("type") == "array"
            if unset and "default" not in followed(described):
                yield f"{name}.{field}: Java sends [] for a list that has no default"


def test_the_spec_has_none_of_the_obstacles():
    assert list(obstacles(SCHEMAS)) == []
    union = {"$ref": "#/components/schemas/Union"}
    awkward = {
        "Club": {"anyOf": [{"type": "string"}, {"items": {}}]},
        "NewClub": {"enum": [1, 2]},
        "Union": {"oneOf": []},
        "View": {"properties": {"last": {"anyOf": [union, {"type": "null"}]}, "list": {"type": "array"}}},
    }
    assert len(list(obstacles(awkward))) == 6


def test_a_reply_that_is_a_file_alone_is_binary_since_java_would_read_text_as_json():
    for name in OPERATIONS:
        (media_type, content), *_ = success(name).items()
        if media_type != "application/json" and not media_type.startswith("text/"):
            assert content["schema"]["format"] == "binary", name


def test_go_is_set_up_for_enums_that_share_a_value_and_replies_that_grow():
    settings = yaml.safe_load((API_SPEC / "examples/go/generator.yaml").read_text())["additionalProperties"]
    assert settings["enumClassPrefix"] and settings["disallowAdditionalPropertiesIfNotPresent"] is False


def test_java_is_set_up_for_fields_that_take_a_number_or_a_word():
    settings = yaml.safe_load((API_SPEC / "examples/java/generator.yaml").read_text())["additionalProperties"]
    assert settings["enumUnknownDefaultCase"] is False


class Fixed(Struct, tag="fixed", forbid_unknown_fields=True):
    points: int = 10


class Growing(Struct, tag="growing", forbid_unknown_fields=True):
    step: int


Price: TypeAlias = Fixed | Growing
"""What a trick brings."""


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Annotated[int, Meta(ge=1)] | Literal["full", "half"] = "full"
    times: int | Literal["players"] | None = None


class House(Struct, forbid_unknown_fields=True):
    rows: tuple[Row, ...] = (Row(),)
    last: Row = Row()
    price: Price | None = None
    bonus: int | list[int] = 0
    extras: dict[str, Any] = {}


def house_schemas():
    schemas = Schemas()
    schemas.of_reply(House)
    schemas.of_request(House)
    return schemas.named


@pytest.mark.parametrize(
    ("value", "as_reply", "as_request"),
    [
        (to_builtins(House((Row(3, "players"),), price=Fixed())), True, True),
        ({"rows": [{"cards": "half"}], "price": {"type": "fixed"}}, False, True),
        ({"rows": [{"cards": "most"}]}, False, False),
        ({"last": {"colour": "red"}}, False, False),
        (to_builtins(House()) | {"later": 1}, True, False),
    ],
)
def test_nested_structs_unions_and_mixed_fields_get_sound_schemas(value, as_reply, as_request):
    named = house_schemas()
    assert list(obstacles(named)) == []
    assert named["Price"]["description"] == "What a trick brings."
    for name, fits in (("House", as_reply), ("HouseInput", as_request)):
        schema = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": named}}
        assert Draft202012Validator(schema).is_valid(json.loads(json.dumps(value))) == fits
