"""JSON Schemas from msgspec's account of a type, in the forms that generators of clients can use."""

import json
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec import inspect as kinds

from . import source
from .names import CONSTANTS, DESCRIBED, RENAMED

Json: TypeAlias = dict[str, Any]

_TYPES = {
    kinds.BoolType: "boolean",
    kinds.IntType: "integer",
    kinds.FloatType: "number",
    kinds.StrType: "string",
}
_BOUNDS = {
    "ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum",
    "multiple_of": "multipleOf", "min_length": "minLength", "max_length": "maxLength", "pattern": "pattern",
}  # fmt: skip


def reference(name: str, section: str = "schemas") -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


class _Use(NamedTuple):
    """Where a type stands. An enum or a union that has no alias takes its name and words from there."""

    request: bool
    module: str
    field: str = ""
    words: str = ""


class Schemas:
    """Collects in `named` each schema that its answers refer to. Ask for all replies before any request.

    A struct that goes both ways has a second schema, `…Input`. A tagged one has not, so that an item of a view's
    `legal` is of the very type that is posted: its fields with defaults are optional in replies too.
    """

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self._owners: dict[str, object] = {}
        self._replied: set[type] = set()

    def of_reply(self, kind: Any) -> Json:
        return self._schema(kinds.type_info(kind), _Use(False, __name__))

    def of_request(self, kind: Any) -> Json:
        info = kinds.type_info(kind)
        shared = any(getattr(member, "cls", None) in self._replied for member in getattr(info, "types", ()))
        return self._schema(info, _Use(True, __name__)) | ({"unevaluatedProperties": False} if shared else {})

    def of_query(self, struct: type) -> list[Json]:
        info, words = kinds.type_info(struct), source.of_fields(struct)
        assert isinstance(info, kinds.StructType)
        parameters = []
        for field in info.fields:
            kind = field.type
            if isinstance(kind, kinds.UnionType):
                kind = kinds.UnionType(tuple(member for member in kind.types if member != kinds.NoneType()))
            schema = self._schema(kind, _Use(True, struct.__module__, field.name, words[field.name]))
            if not field.required and field.default is not None:
                schema["default"] = field.default
            place = {"name": field.encode_name, "in": "query", "required": field.required}
            parameters.append(place | {"description": words[field.name], "schema": schema})
        return parameters

    def _schema(self, kind: kinds.Type, use: _Use) -> Json:
        bounds = {
            word: bound for name, word in _BOUNDS.items() if (bound := getattr(kind, name, None)) is not None
        }
        match kind:
            case kinds.Metadata():
                return self._schema(kind.type, use) | _portable(kind.extra_json_schema or {})
            case kinds.AnyType() | kinds.RawType():
                return {}
            case kinds.LiteralType():
                return self._enum(kind.values, use)
            case kinds.CollectionType():
                bounds = {word.replace("Length", "Items"): bound for word, bound in bounds.items()}
                return {"type": "array", "items": self._schema(kind.item_type, use), **bounds}
            case kinds.DictType():
                return {"type": "object", "additionalProperties": self._schema(kind.value_type, use) or True}
            case kinds.StructType():
                return self._struct(kind, use.request)
            case kinds.UnionType():
                return self._union(kind, use)
        return {"type": _TYPES[type(kind)], **bounds}

    def _enum(self, values: tuple[Any, ...], use: _Use) -> Json:
        if len(values) == 1:
            return {"type": "string" if isinstance(values[0], str) else "integer", "const": values[0]}
        if not isinstance(
            values[0], str
        ):  # a generator has no identifiers for the members of an enum of numbers
            return {"type": "integer", "minimum": min(values), "maximum": max(values)}
        name, schema = self._alias(frozenset(values), use)
        schema |= {"type": "string", "enum": list(values)}
        if constants := CONSTANTS.get(name):
            schema |= {"enum": list(constants), "x-enum-varnames": list(constants.values())}
        return self._name(name, frozenset(values), schema)

    def _union(self, kind: kinds.UnionType, use: _Use) -> Json:
        structs = [member for member in kind.types if isinstance(member, kinds.StructType)]
        others = [member for member in kind.types if member not in (*structs, kinds.NoneType())]
        if len(others) + bool(structs) > 1 and any(isinstance(each, kinds.CollectionType) for each in others):
            return {}  # a Java client does not compile if an array is one of the options, so this is any value
        options = [self._schema(member, use) for member in others]
        if structs:
            options.append(
                self._tagged(structs, use) if structs[1:] else self._struct(structs[0], use.request)
            )
        if {"type": "number"} in options:
            options = [option for option in options if option != {"type": "integer"}]
        if not kind.includes_none:
            return options[0] if len(options) == 1 else {"anyOf": options}
        if len(options) == 1 and "type" in options[0] and "const" not in options[0]:
            return options[0] | {"type": [options[0]["type"], "null"]}
        return {"anyOf": [*options, {"type": "null"}]}

    def _tagged(self, structs: list[kinds.StructType], use: _Use) -> Json:
        members = frozenset(struct.cls for struct in structs)
        name, schema = self._alias(members, use)
        options = {struct.tag: self._struct(struct, use.request) for struct in structs}
        mapping = {tag: option["$ref"] for tag, option in options.items()}
        discriminator = {"propertyName": structs[0].tag_field, "mapping": mapping}
        return self._name(
            name, members, schema | {"oneOf": [*options.values()], "discriminator": discriminator}
        )

    def _struct(self, kind: kinds.StructType, request: bool) -> Json:
        struct, words = kind.cls, source.of_fields(kind.cls)
        name, both_ways = RENAMED.get(struct.__name__, struct.__name__), request and struct in self._replied
        if both_ways and not kind.tag_field:
            name += "Input"
        if not request:
            self._replied.add(struct)
        properties, required = {}, []
        if kind.tag_field:
            tag = {"description": f"Always `{kind.tag}`.", "type": "string", "const": kind.tag}
            properties[kind.tag_field], required = tag | {"default": kind.tag}, [kind.tag_field]
        for field in kind.fields:
            description = words.get(field.name, "")
            schema = self._schema(field.type, _Use(request, struct.__module__, field.name, description))
            if field.required or not request:
                required.append(field.encode_name)
            elif (default := _default(field)) is not None:
                # In words: with the keyword, openapi-typescript would make the field a required one.
                description += f" By default `{json.dumps(default, ensure_ascii=False)}`."
                if schema.get("type") == "array":  # without it, a Java client sends [] for a list left unset
                    listed = {"description": description, **schema, "default": default}
                    schema = self._name(name + _camel(field.name), (struct, field.name), listed)
            properties[field.encode_name] = {"description": description, **schema}
        schema = {"description": source.prose(struct.__doc__), "type": "object", "properties": properties}
        if required:
            schema["required"] = required
        if request and not (both_ways and kind.tag_field):
            schema["additionalProperties"] = False
        return self._name(name, struct, schema)

    def _alias(self, members: frozenset[Any], use: _Use) -> tuple[str, Json]:
        name, words = source.alias_of(members, use.module) or (_camel(use.field), "")
        name = RENAMED.get(name, name)
        return name, {"description": words or DESCRIBED.get(name) or use.words}

    def _name(self, name: str, owner: object, schema: Json) -> Json:
        if self._owners.setdefault(name, owner) != owner:
            raise TypeError(f"{owner} and {self._owners[name]} would both be called {name!r} in the spec")
        self.named[name] = schema
        return reference(name)


def _camel(name: str) -> str:
    return name.title().replace("_", "")


def _default(field: kinds.Field) -> Any:
    value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return None if value is msgspec.UNSET else msgspec.json.decode(msgspec.json.encode(value))


def _portable(keywords: Json) -> Json:
    """Generators cannot make an enum of fractions, so halves that follow each other are told as a range."""
    values = keywords.get("enum", [])
    if len(values) > 1 and all(later - earlier == 0.5 for earlier, later in pairwise(values)):
        return {"minimum": values[0], "maximum": values[-1], "multipleOf": 0.5}
    return keywords
