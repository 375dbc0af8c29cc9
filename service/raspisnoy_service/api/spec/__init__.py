"""The OpenAPI document, made from the operations that the router serves and the structs that they exchange."""
