"""The OpenAPI document, read from the routes' contracts, their types and their docstrings.

Litestar's own has no discriminators, no docstrings of fields, no names for enums, and one schema for a struct both
ways, while in a reply every field is there and in a request those with defaults may be left out.
"""
