"""What an operator can set. Each field has the variable RASPISNOY_<FIELD>."""

import ipaddress
import math
import os
import re
from typing import Annotated, Any, Literal, get_origin

import msgspec
from msgspec import Meta, Struct

from .failures import Failure


class Settings(Struct, frozen=True, kw_only=True):
    database_url: str
    listen_url: str | None = None
    """A direct connection for LISTEN, where `database_url` leads through a pooler."""
    pool_size: Annotated[int, Meta(ge=1, le=100)] = 8
    slow_processes: Annotated[int, Meta(ge=2, le=64)] = 4
    """The most processes that a worker keeps for slow work."""
    cache_games: Annotated[int, Meta(ge=1)] = 20_000
    rate_limit: Annotated[float, Meta(gt=0, le=1e9)] | Literal["on", "off"] = "on"
    """A number multiplies every rate limit."""
    max_streams: Annotated[int, Meta(ge=1)] = 10_000
    max_requests: Annotated[int, Meta(ge=1)] = 512
    create_keys: tuple[str, ...] = ()
    cors_origins: tuple[str, ...] = ("*",)
    trusted_proxies: tuple[str, ...] = ()
    webhook_networks: tuple[str, ...] = ()
    """Networks that webhooks may call although they are not public."""
    webhook_internet: Literal["on", "off"] = "on"
    """Off, only `webhook_networks` are called."""
    push_hosts: tuple[str, ...] = (
        "fcm.googleapis.com",
        "push.apple.com",
        "push.services.mozilla.com",
        "notify.windows.com",
    )
    """The browsers' push services, each with its subdomains."""
    signing_key: str | None = None
    signing_key_file: str | None = None

    @property
    def rate_factor(self) -> float:
        return math.inf if self.rate_limit == "off" else 1 if self.rate_limit == "on" else self.rate_limit

    def __repr__(self) -> str:
        return "Settings(<holds secrets>)"


def from_environment(database_url: str) -> Settings:
    values: dict[str, Any] = {"database_url": database_url}
    for field in msgspec.structs.fields(Settings):
        variable = f"RASPISNOY_{field.name.upper()}"
        text = os.environ.get(variable, "").strip()
        if text and field.name not in values:
            values[field.name] = _parse(variable, text, field.type)
    settings = Settings(**values)
    for name in ("trusted_proxies", "webhook_networks"):
        for network in getattr(settings, name):
            try:
                ipaddress.ip_network(network)
            except ValueError:
                raise Failure(
                    f"RASPISNOY_{name.upper()}: {network!r} is not an address or a network"
                ) from None
    for origin in settings.cors_origins:
        if not re.fullmatch(r"\*|null|[a-z][a-z0-9+.-]*://[^/\sA-Z]+", origin):
            raise Failure(f"RASPISNOY_CORS_ORIGINS: {origin!r} is not an origin such as https://example.com")
    return settings


def _parse(variable: str, text: str, kind: Any) -> Any:
    if get_origin(kind) is tuple:
        if items := tuple(item for part in text.split(",") if (item := part.strip())):
            return items
        raise Failure(f"{variable} is set, but lists nothing")
    try:
        return msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Failure(f"{variable}={text!r} cannot be used: {error}") from None
