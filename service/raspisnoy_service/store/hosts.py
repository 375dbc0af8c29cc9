"""libpq's options for one host, put to asyncpg. A demand for security is met, or refused by name."""

import ssl
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias
from urllib.parse import urlencode

import asyncpg

from ..database_url import Options
from ..failures import Failure

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]

_PASSED_ON = {
    "host", "port", "dbname", "user", "password", "passfile", "application_name", "options", "krbsrvname",
    "gsslib", "sslmode", "sslnegotiation", "sslcert", "sslkey", "sslpassword", "sslrootcert", "sslcrl",
    "ssl_min_protocol_version", "ssl_max_protocol_version",
}  # fmt: skip
_MET_HERE = {"hostaddr", "channel_binding", "sslcrldir"}
# The service finds the primary and dead connections by its pulse, and has time limits of its own.
_NEEDLESS = {
    "service", "connect_timeout", "keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count",
    "tcp_user_timeout", "target_session_attrs", "load_balance_hosts", "client_encoding", "sslcompression",
    "fallback_application_name", "gssdelegation", "sslsni", "max_protocol_version", "sslkeylogfile",
}  # fmt: skip
_NO_DEMAND = {("gssencmode", "disable"), ("gssencmode", "prefer"), ("sslcertmode", "allow")}


class Host:
    def __init__(self, options: Options) -> None:
        for name, value in options.items():
            if name not in _PASSED_ON | _MET_HERE | _NEEDLESS and (name, value) not in _NO_DEMAND:
                raise Failure(
                    f"the database URL demands `{name}`, which the service's driver cannot honour: "
                    "leave it out, and protect the connection with sslmode=verify-full"
                )
        self.binds_channel = options.get("channel_binding") == "require"
        if self.binds_channel:
            # asyncpg cannot bind a channel. Checking the server's certificate keeps out the same impostor.
            roots = options.get("sslrootcert") or _in_home("root.crt") or "system"
            options = options | {"sslmode": "verify-full", "sslrootcert": roots}
        self._options = options
        self.name = options.get("host") or options.get("hostaddr", "")
        self.port = options.get("port", "5432")

    async def connect(self, *, pooled: bool) -> "Connection":
        """Behind a pooler, no statement may stay prepared."""
        options = {name: value for name, value in self._options.items() if name in _PASSED_ON}
        host = self._options.get("hostaddr") or options.get("host")
        options.pop("host", None)
        return await asyncpg.connect(
            f"postgresql://?{urlencode(options)}",
            host=host,
            ssl=self._tls(),
            statement_cache_size=0 if pooled else 100,
        )

    def _tls(self) -> ssl.SSLContext | None:
        """Where TLS is a demand. asyncpg's own knows neither the system's roots nor `hostaddr`."""
        options, mode = self._options, self._options.get("sslmode", "prefer")
        if mode in ("disable", "allow", "prefer") or self.name.startswith("/"):
            return None
        context = _Tls(ssl.PROTOCOL_TLS_CLIENT)
        context.name = self.name
        context.check_hostname = mode == "verify-full"
        context.set_alpn_protocols(["postgresql"])
        roots = options.get("sslrootcert") or _in_home("root.crt")
        if roots == "system":
            context.load_default_certs()
        elif roots:
            context.load_verify_locations(roots)
        elif mode == "require":
            context.verify_mode = ssl.CERT_NONE
        revoked = options.get("sslcrl") or _in_home("root.crl"), options.get("sslcrldir")
        if roots and any(revoked):
            context.load_verify_locations(*revoked)
            context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
        if certificate := options.get("sslcert") or _in_home("postgresql.crt"):
            key = options.get("sslkey") or _in_home("postgresql.key")
            context.load_cert_chain(certificate, key, options.get("sslpassword", ""))
        if oldest := options.get("ssl_min_protocol_version"):
            context.minimum_version = _version(oldest)
        if newest := options.get("ssl_max_protocol_version"):
            context.maximum_version = _version(newest)
        return context


class _Tls(ssl.SSLContext):
    """Asks for the host's name, and checks it, also where the connection goes to `hostaddr`."""

    name = ""

    def wrap_bio(self, incoming: ssl.MemoryBIO, outgoing: ssl.MemoryBIO, *_: Any, **__: Any) -> ssl.SSLObject:
        return super().wrap_bio(incoming, outgoing, server_hostname=self.name)


def _version(name: str) -> ssl.TLSVersion:
    return ssl.TLSVersion[f"TLSv{name[4:].replace('.', '_')}"]


def _in_home(name: str) -> str | None:
    """Where libpq looks for a file that the URL does not name."""
    try:
        path = Path.home() / ".postgresql" / name
        return str(path) if path.exists() else None
    except (RuntimeError, OSError):
        return None
