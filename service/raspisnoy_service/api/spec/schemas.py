"""JSON Schemas from msgspec's account of a type.

msgspec's own schemas tell how a type is decoded. A reply needs more: every field is there, defaults or not, and
new ones may come.
"""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, TypeAlias, get_args

import msgspec
from msgspec import inspect as kinds

from raspisnoy_domain import Command

from . import docstrings
from .names import CONSTANTS, INPUTS, NAMED, STRUCTS

Json: TypeAlias = dict[str, Any]

_NULL = {"type": "null"}
_NUMBERS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_STRINGS = {"min_length": "minLength", "max_length": "maxLength", "pattern": "pattern"}
_ARRAYS = {"min_length": "minItems", "max_length": "maxItems"}


def reference(name: str, section: str = "schemas") -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


class Schemas:
    """Collects in `named` each schema that its answers refer to."""

    def __init__(self, examples: Mapping[type, object]) -> None:
        self.named: dict[str, Json] = {}
        self._examples = examples

    def of_reply(self, kind: Any) -> Json:
        return self._schema(kinds.type_info(kind), request=False)

    def of_request(self, kind: Any) -> Json:
        schema = self._schema(kinds.type_info(kind), request=True)
        # A view's `legal` must be of the very type that is posted, so the request closes it, not the schema.
        return schema | {"unevaluatedProperties": False} if kind == Command else schema

    def of_query(self, struct: type) -> list[Json]:
        info, words = kinds.type_info(struct), docstrings.of_fields(struct)
        assert isinstance(info, kinds.StructType)
        parameters = []
        for field in info.fields:
            schema = self._schema(_without_null(field.type), request=True)
            if not field.required and field.default is not None:
                schema["default"] = field.default
            place = {"name": field.encode_name, "in": "query", "required": field.required}
            parameters.append(place | {"description": words.get(field.name, ""), "schema": schema})
        return parameters

    def _schema(self, kind: kinds.Type, request: bool) -> Json:
        match kind:
            case kinds.Metadata():
                return self._schema(kind.type, request) | _portable(kind.extra_json_schema or {})
            case kinds.BoolType():
                return {"type": "boolean"}
            case kinds.IntType() | kinds.FloatType():
                name = "integer" if isinstance(kind, kinds.IntType) else "number"
                return {"type": name, **_bounds(kind, _NUMBERS | {"multiple_of": "multipleOf"})}
            case kinds.StrType():
                return {"type": "string", **_bounds(kind, _STRINGS)}
            case kinds.LiteralType():
                return self._enum(kind)
            case kinds.ListType() | kinds.VarTupleType():
                return {
                    "type": "array",
                    "items": self._schema(kind.item_type, request),
                    **_bounds(kind, _ARRAYS),
                }
            case kinds.StructType():
                return self._struct(kind, request)
            case kinds.UnionType():
                return self._union(kind, request)
        raise TypeError(f"the spec has no schema for {kind}")

    def _enum(self, kind: kinds.LiteralType) -> Json:
        if len(kind.values) == 1:
            return {"type": "string", "const": kind.values[0]}
        if frozenset(kind.values) not in NAMED:
            return {"type": "string", "enum": list(kind.values)}
        name, words = NAMED[frozenset(kind.values)]
        self.named[name] = {"description": words, "type": "string", "enum": list(kind.values)}
        if constants := CONSTANTS.get(name):
            self.named[name] |= {"enum": list(constants), "x-enum-varnames": list(constants.values())}
        return reference(name)

    def _union(self, kind: kinds.UnionType, request: bool) -> Json:
        members = [member for member in kind.types if not isinstance(member, kinds.NoneType)]
        structs = [member for member in members if isinstance(member, kinds.StructType)]
        if len(structs) > 1:
            options = [self._tagged(structs, request)]
        else:
            options = [self._schema(member, request) for member in members]
        if {"type": "number"} in options:
            options = [option for option in options if option != {"type": "integer"}]
        if not kind.includes_none:
            return options[0] if len(options) == 1 else {"anyOf": options}
        if len(options) == 1 and "type" in options[0] and "enum" not in options[0]:
            return options[0] | {"type": [options[0]["type"], "null"]}
        return {"anyOf": [*options, _NULL]}

    def _tagged(self, structs: list[kinds.StructType], request: bool) -> Json:
        name, words = NAMED[frozenset(struct.cls for struct in structs)]
        options = {struct.tag: self._struct(struct, request) for struct in structs}
        self.named[name] = {
            "description": words,
            "oneOf": list(options.values()),
            "discriminator": {
                "propertyName": structs[0].tag_field,
                "mapping": {tag: option["$ref"] for tag, option in options.items()},
            },
        }
        return reference(name)

    def _struct(self, kind: kinds.StructType, request: bool) -> Json:
        struct, words = kind.cls, docstrings.of_fields(kind.cls)
        name = (INPUTS.get(struct) if request else None) or STRUCTS.get(struct, struct.__name__)
        both_ways = struct in get_args(Command)
        properties, required = {}, []
        if kind.tag_field:
            tag = {"description": f"Always `{kind.tag}`.", "type": "string", "const": kind.tag}
            properties[kind.tag_field], required = tag | {"default": kind.tag}, [kind.tag_field]
        for field in kind.fields:
            description = words.get(field.name, "")
            if field.required or not (request or both_ways):
                required.append(field.encode_name)
            else:
                description += _default(field)
            properties[field.encode_name] = {"description": description, **self._schema(field.type, request)}
        schema: Json = {
            "description": docstrings.prose(struct.__doc__),
            "type": "object",
            "properties": properties,
        }
        if required:
            schema["required"] = required
        if request and not both_ways:
            schema["additionalProperties"] = False
        if struct in self._examples:
            schema["examples"] = [msgspec.to_builtins(self._examples[struct])]
        if self.named.setdefault(name, schema) != schema:
            raise TypeError(f"two different schemas are called {name}")
        return reference(name)


def _portable(keywords: Json) -> Json:
    """Generators cannot make an enum of fractions, so halves that follow each other are told as a range."""
    values = keywords.get("enum", [])
    if len(values) > 1 and all(later - earlier == 0.5 for earlier, later in pairwise(values)):
        return {"minimum": values[0], "maximum": values[-1], "multipleOf": 0.5}
    return keywords


def _default(field: kinds.Field) -> str:
    """In words, because openapi-typescript makes a field that has the `default` keyword a required one."""
    return "" if field.default is None else f" By default `{json.dumps(field.default)}`."


def _without_null(kind: kinds.Type) -> kinds.Type:
    if not isinstance(kind, kinds.UnionType):
        return kind
    return kinds.UnionType(tuple(member for member in kind.types if not isinstance(member, kinds.NoneType)))


def _bounds(kind: kinds.Type, keywords: dict[str, str]) -> Json:
    return {
        keyword: value for name, keyword in keywords.items() if (value := getattr(kind, name)) is not None
    }
