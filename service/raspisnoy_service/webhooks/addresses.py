"""Which URLs and addresses the service may call on a stranger's word."""

import re
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from .failures import CallFailed

Address = IPv4Address | IPv6Address

_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_.-]{1,253}|[0-9a-f:.]+")
_AS_TYPED = "%/:?@!$&'()*+,;=[]"

_IPV6_INTERNET = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
_NOT_PUBLIC = [
    ip_network(network)
    for network in (
        "192.0.0.0/24",  # Python calls these global, or did until lately
        "192.88.99.0/24",
        "2001::/23",
        "2002::/16",
        "3fff::/20",
        "168.63.129.16/32",  # what an Azure machine calls its own host
    )
]


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == _PORTS[self.scheme] else f"{host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}"


@lru_cache(maxsize=4096)
def split(url: str) -> tuple[Origin, str]:
    """Where to connect and what to ask for, both in ASCII that cannot break a request's lines. Raises CallFailed."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(parts.path or "/", _AS_TYPED) + quote(parts.query and f"?{parts.query}", _AS_TYPED)
    except ValueError:
        raise CallFailed("bad_url") from None
    is_one_word = url.strip().isprintable() and " " not in url.strip()
    if (
        not (is_one_word and parts.scheme in _PORTS and _HOST.fullmatch(host))
        or "@" in parts.netloc
        or port == 0
    ):
        raise CallFailed("bad_url")
    return Origin(parts.scheme, host, port or _PORTS[parts.scheme]), path


def is_public(address: Address) -> bool:
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _IPV6_INTERNET:
        return False
    return address.is_global and not address.is_multicast and not any(address in each for each in _NOT_PUBLIC)


class AddressGuard:
    def __init__(self, networks: Iterable[str], *, internet: bool) -> None:
        self._networks = [ip_network(network) for network in networks]
        self._internet = internet

    @property
    def allows_any(self) -> bool:
        return self._internet or bool(self._networks)

    def allowed(self, origin: Origin, found: Iterable[str]) -> list[str]:
        """Those of a host's addresses that may be dialled. Raises CallFailed if none may.

        A delivery holds a hand, so it crosses the internet only under TLS. That also keeps a name that is pointed
        at somebody else's server, once it is confirmed, from bringing requests there.
        """
        addresses = [_unwrapped(ip_address(text)) for text in found]
        listed = [each for each in addresses if any(each in network for network in self._networks)]
        public = [each for each in addresses if self._internet and is_public(each)]
        if allowed := listed + (public if origin.scheme == "https" else []):
            return [str(address) for address in dict.fromkeys(allowed)]
        raise CallFailed("needs_https" if public else "not_allowed")


def _unwrapped(address: Address) -> Address:
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address
