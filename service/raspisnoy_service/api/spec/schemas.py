"""JSON Schemas from msgspec's account of a type, in the forms that generators of clients can use.

`msgspec.json.schema_components` will not do: neither the Java nor the Go client that is generated from its schemas
compiles, and it leaves out the fields' docstrings.
"""

import json
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec import inspect as kinds

from raspisnoy_domain.log.events.base import BaseEvent

from . import source
from .names import CONSTANTS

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
_TEXT: Json = {
    "description": "In a feed or a stream with `?text=true`: the event in one sentence, with the present names.",
    "type": "string",
    "x-on-request": True,
}


def reference(name: str, section: str = "schemas") -> Json:
    return {"$ref": f"#/components/{section}/{name}"}


class _Use(NamedTuple):
    """Where a type stands. An enum or a union that has no alias takes its name and words from there."""

    request: bool
    module: str = __name__
    name: str = ""
    words: str = ""

    @classmethod
    def of(cls, struct: type, field: str, request: bool) -> "_Use":
        name = struct.__name__ + field.title().replace("_", "")
        return cls(request, struct.__module__, name, source.of_fields(struct).get(field, ""))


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
        return self._schema(kinds.type_info(kind), _Use(request=False))

    def of_request(self, kind: Any) -> Json:
        info = kinds.type_info(kind)
        shared = any(getattr(member, "cls", None) in self._replied for member in getattr(info, "types", ()))
        return self._schema(info, _Use(request=True)) | ({"unevaluatedProperties": False} if shared else {})

    def of_query(self, struct: type) -> list[Json]:
        info, parameters = kinds.type_info(struct), []
        assert isinstance(info, kinds.StructType)
        for field in info.fields:
            kind, use = field.type, _Use.of(struct, field.name, request=True)
            if isinstance(kind, kinds.UnionType):
                kind = kinds.UnionType(tuple(member for member in kind.types if member != kinds.NoneType()))
            schema = self._schema(kind, use)
            if not field.required and field.default is not None:
                schema["default"] = field.default
            place = {"name": field.encode_name, "in": "query", "required": field.required}
            parameters.append(place | {"description": use.words, "schema": schema})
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
            case kinds.IntType(le=int(most)) if most >= 2**31:
                bounds["format"] = "int64"
            case kinds.LiteralType():
                return self._enum(kind.values, use)
            case kinds.CollectionType():
                bounds = {word.replace("Length", "Items"): bound for word, bound in bounds.items()}
                return {"type": "array", "items": self._schema(kind.item_type, use), **bounds}
            case kinds.TupleType(item_types=[first, *others]) if all(other == first for other in others):
                size = dict.fromkeys(("minItems", "maxItems"), len(kind.item_types))
                return {"type": "array", "items": self._schema(first, use), **size}
            case kinds.DictType():
                return {"type": "object", "additionalProperties": self._schema(kind.value_type, use) or True}
            case kinds.StructType():
                return self._struct(kind, use.request)
            case kinds.UnionType():
                return self._union(kind, use)
        return {"type": _TYPES[type(kind)], **bounds}

    def _enum(self, values: tuple[Any, ...], use: _Use) -> Json:
        if not isinstance(values[0], str):  # a generator has no identifiers for an enum of numbers
            return {"type": "integer", "minimum": min(values), "maximum": max(values)}
        if len(values) == 1:
            return {"type": "string", "const": values[0]}
        name, words = _alias(frozenset(values), use)
        schema = {"description": words, "type": "string", "enum": list(values)}
        if constants := CONSTANTS.get(name):
            schema |= {"enum": list(constants), "x-enum-varnames": list(constants.values())}
        return self._name(name, frozenset(values), schema)

    def _union(self, kind: kinds.UnionType, use: _Use) -> Json:
        structs = [member for member in kind.types if isinstance(member, kinds.StructType)]
        others = [member for member in kind.types if member not in (*structs, kinds.NoneType())]
        if len(others) + bool(structs) > 1:
            if any(isinstance(each, kinds.CollectionType | kinds.DictType) for each in others):
                return {}  # a Java client does not compile if one of the options is such, so this is any value
            name, words = _alias(frozenset(v for each in others for v in getattr(each, "values", [int])), use)
            use = use._replace(name=f"{name}Word", words=words)  # for the enum of `int | Literal[…]`
        options = [self._schema(member, use) for member in others]
        if structs[1:]:
            options.append(self._tagged(structs, use, nullable=kind.includes_none))
        elif structs:
            options.append(self._struct(structs[0], use.request))
        if {"type": "number"} in options:
            options = [option for option in options if option != {"type": "integer"}]
        if not kind.includes_none:
            return options[0] if len(options) == 1 else {"anyOf": options}
        if len(options) == 1 and "type" in options[0] and "const" not in options[0]:
            return options[0] | {"type": [options[0]["type"], "null"]}
        return {"anyOf": [*options, {"type": "null"}]}

    def _tagged(self, structs: list[kinds.StructType], use: _Use, *, nullable: bool) -> Json:
        members = frozenset(struct.cls for struct in structs)
        name, words = _alias(members, use)
        options = {struct.tag: self._struct(struct, use.request) for struct in structs}
        mapping = {tag: option["$ref"] for tag, option in options.items()}
        discriminator = {"propertyName": structs[0].tag_field, "mapping": mapping}
        schema: Json = {"description": words, "oneOf": [*options.values()], "discriminator": discriminator}
        if nullable or "x-nullable" in self.named.get(name, ()):  # or a Java client would throw on the null
            schema["x-nullable"] = True
        return self._name(name, members, schema)

    def _struct(self, kind: kinds.StructType, request: bool) -> Json:
        struct, name = kind.cls, kind.cls.__name__
        shared = request and struct in self._replied and bool(kind.tag_field)
        if not request:
            self._replied.add(struct)
        elif struct in self._replied and not shared:
            name += "Input"
        properties, required, omits = {}, [], struct.__struct_config__.omit_defaults
        if kind.tag_field:
            tag = {"description": f"Always `{kind.tag}`.", "type": "string", "const": kind.tag}
            properties[kind.tag_field], required = tag | {"default": kind.tag}, [kind.tag_field]
        for field in kind.fields:
            use, default = _Use.of(struct, field.name, request and not shared), _default(field)
            schema, words = self._schema(field.type, use), use.words
            left_out = default is None and (omits or field.default is msgspec.NODEFAULT)
            if field.required or not (request or left_out):
                required.append(field.encode_name)
            elif default is not None:
                # In words: with the keyword, openapi-typescript would make the field a required one.
                words += f" By default `{json.dumps(default, ensure_ascii=False)}`."
                if schema.get("type") == "array":  # without it, a Java client has [] for a list left unset
                    listed = {"description": words, **schema, "default": default}
                    schema = self._name(use.name, (struct, field.name), listed)
            properties[field.encode_name] = {"description": words} | schema
        if issubclass(struct, BaseEvent):
            properties["text"] = _TEXT
        schema = {"description": source.prose(struct.__doc__), "type": "object", "properties": properties}
        schema |= {"required": required} if required else {}
        if request and not shared:
            schema["additionalProperties"] = False
        return self._name(name, struct, schema)

    def _name(self, name: str, owner: object, schema: Json) -> Json:
        if self._owners.setdefault(name, owner) != owner:
            raise TypeError(f"{owner} and {self._owners[name]} would both be called {name!r} in the spec")
        self.named[name] = schema
        return reference(name)


def _alias(members: frozenset[Any], use: _Use) -> tuple[str, str]:
    return source.alias_of(members, use.module) or (use.name, use.words)


def _default(field: kinds.Field) -> Any:
    if field.required:
        return None
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return None if value is msgspec.NODEFAULT else msgspec.json.decode(msgspec.json.encode(value))


def _portable(keywords: Json) -> Json:
    """Generators cannot make an enum of fractions, so halves that follow each other are told as a range."""
    values = keywords.get("enum", [])
    if len(values) > 1 and all(later - earlier == 0.5 for earlier, later in pairwise(values)):
        return {"minimum": values[0], "maximum": values[-1], "multipleOf": 0.5}
    return keywords
