"""The guard on addresses, and the limits on a call.

Nothing here can reach another machine, however broken the guard: names are resolved by a table, and whatever address
is dialled, the connection goes to the test's own server on loopback.
"""

import asyncio
import datetime
import socket
import ssl
import threading
from collections import Counter
from contextlib import ExitStack, asynccontextmanager, suppress
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from raspisnoy_service.webhooks import calls
from raspisnoy_service.webhooks.addresses import AddressGuard, is_public, split
from raspisnoy_service.webhooks.calls import BODY_BYTES, Line, Network
from raspisnoy_service.webhooks.failures import CallFailed
from raspisnoy_service.webhooks.lines import PROMPT_CALLS_A_SERVER, Lines

PUBLIC = "93.184.215.14"
NOT_PUBLIC = [
    "127.0.0.1", "127.8.9.1", "0.0.0.0", "0.1.2.3", "10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1",
    "169.254.169.254", "100.64.0.1", "100.100.100.200", "168.63.129.16", "192.0.0.192", "192.0.2.1", "198.18.0.1",
    "224.0.0.1", "240.0.0.1", "255.255.255.255", "::1", "::", "fe80::1", "fec0::1", "fd00:ec2::254", "ff0e::1",
    "::ffff:127.0.0.1", "::ffff:169.254.169.254", "::10.0.0.1", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:a00:1::1",
    "2001::a00:1", "2001:db8::1",
]  # fmt: skip
OK = b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok"


class MockNetwork(Network):
    """Each lookup takes the next of `answers`, and the last again and again."""

    def __init__(self, port, answers, tls):
        self.port, self.answers, self.tls = port, list(answers), tls
        self.lookups, self.dialled, self.requests = [], [], []

    async def resolve(self, host):
        self.lookups.append(host)
        return self.answers.pop(0) if self.answers[1:] else self.answers[0]

    async def dial(self, address, origin, protocol):
        self.dialled.append(address)
        scheme = origin.scheme if self.tls else "http"
        await super().dial("127.0.0.1", origin._replace(scheme=scheme, port=self.port), protocol)


@asynccontextmanager
async def line_to(*answers, replies=(OK,), networks=(), internet=True, tls=None):
    """The server answers a connection's requests with `replies` in turn, and then hangs up. None never answers."""

    async def serve(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            for reply in replies:
                network.requests.append(await reader.readuntil(b"\r\n\r\n{}"))
                await reader.read() if reply is None else writer.write(reply)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls) as server:
        network = MockNetwork(server.sockets[0].getsockname()[1], answers, tls)
        line = Line(AddressGuard(networks, internet=internet), 4, network)
        yield line, network
        line.close()


def call(*answers, url="https://bot.example/hook", times=1, **options):
    """Each call's reply or its failure's cause, and the network."""

    async def run():
        outcomes = []
        async with line_to(*answers or [[PUBLIC]], **options) as (line, network):
            for _ in range(times):
                try:
                    outcomes.append(tuple(await line.post(url, {}, b"{}")))
                except CallFailed as failure:
                    outcomes.append(failure.cause)
        return outcomes, network

    return asyncio.run(run())


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_a_name_that_leads_to_no_public_address_is_never_dialled(address):
    outcomes, network = call([address])
    assert (outcomes, network.dialled) == (["not_allowed"], [])


@pytest.mark.parametrize("address", [PUBLIC, "172.32.0.1", "2606:4700::1111", "64:ff9b::5db8:d70e"])
def test_the_internet_is_public(address):
    assert is_public(ip_address(address))


def test_an_unknown_name_cannot_be_told_from_a_private_one():
    assert call([])[0] == call(["10.0.0.1"])[0]


def test_a_name_that_never_resolves_delays_no_other_however_often_it_is_called(monkeypatch):
    asked, give_up = [], threading.Event()

    def getaddrinfo(host, port, type):
        asked.append(host)
        if host == "dead.example":
            give_up.wait(30)
            raise socket.gaierror
        return [(socket.AF_INET, type, 0, "", (PUBLIC, 0))]

    async def run():
        network = Network()
        waiting = asyncio.gather(*(network.resolve("dead.example") for _ in range(500)))
        await asyncio.sleep(0)
        assert await network.resolve("bot.example") == [PUBLIC] and not waiting.done()
        give_up.set()
        assert await waiting == [[]] * 500
        await network.resolve("bot.example")

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    asyncio.run(run())
    assert Counter(asked) == {"dead.example": 1, "bot.example": 2}


def test_of_a_names_addresses_only_the_public_are_dialled_and_it_is_looked_up_once():
    outcomes, network = call(["10.0.0.1", PUBLIC, "::1"])
    assert (outcomes, network.lookups, network.dialled) == ([(200, b"ok")], ["bot.example"], [PUBLIC])


def test_a_name_that_turns_private_after_the_challenge_is_judged_again():
    outcomes, network = call([PUBLIC], ["169.254.169.254"], times=2)
    assert (outcomes, network.dialled) == ([(200, b"ok"), "not_allowed"], [PUBLIC])


def test_the_operator_allows_a_network_and_only_that_goes_without_tls():
    def over_http(address):
        return call([address], url="http://bot.example/", networks=["10.1.0.0/16"])[0][0]

    assert over_http("10.1.2.3") == over_http("::ffff:10.1.2.3") == (200, b"ok")
    assert (over_http("10.2.0.1"), over_http(PUBLIC)) == ("not_allowed", "needs_https")


def test_with_the_internet_off_a_public_address_is_refused_and_with_no_network_nothing_is_looked_up():
    assert call(internet=False, networks=["10.0.0.0/8"])[0] == ["not_allowed"]
    outcomes, network = call(internet=False)
    assert (outcomes, network.lookups) == (["not_allowed"], [])


def test_a_redirect_is_a_failure_and_is_not_followed():
    outcomes, network = call(replies=[b"HTTP/1.1 307 Go\r\nlocation: /else\r\ncontent-length: 0\r\n\r\n", OK])
    assert (outcomes, len(network.requests)) == (["status"], 1)


@pytest.mark.parametrize(
    "url",
    [
        "", "bot.example/hook", "ftp://bot.example/", "file:///etc/passwd", "https://", "https:///hook",
        "https://anna:secret@bot.example/", "https://bot.example:0/", "https://bot.example:70000/", "https://[::1",
        "https://bot.example/a\r\nhost: other", "https://bot.example/a b", "https://bot.example\\.other.example/",
        "https://[fe80::1%25eth0]/", "https://" + "a" * 64 + ".example/", "https://bot.example/\x00",
    ],
    ids=ascii,
)  # fmt: skip
def test_a_malformed_url_is_refused_before_any_lookup(url):
    outcomes, network = call(url=url)
    assert (outcomes, network.lookups) == (["bad_url"], [])


def test_a_url_as_people_paste_it_is_sent_in_ascii():
    origin, path = split(" HTTPS://Бот.Example:443/ход/a%20b?кто=1&b=2#part\n")
    assert str(origin) == "https://xn--90a0am.example"
    assert path == "/%D1%85%D0%BE%D0%B4/a%20b?%D0%BA%D1%82%D0%BE=1&b=2"


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (b"HTTP/1.0 200 OK\r\n\r\nuntil the end", (200, b"until the end")),
        (b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n1\r\no\r\n1\r\nk\r\n0\r\n\r\n", (200, b"ok")),
        (b"HTTP/1.1 100 Continue\r\n\r\n" + OK, (200, b"ok")),
        (b"HTTP/1.1 204 No Content\r\n\r\n", (204, b"")),
        (b"HTTP/1.1 200 OK\r\ncontent-length: 9999999\r\n\r\n" + b"x" * 5000, (200, b"x" * BODY_BYTES)),
        (b"HTTP/1.1 200 OK\r\n" + b"a: b\r\n" * 9000, "bad_reply"),
        (OK[:-1], "bad_reply"),
        (b"SSH-2.0\r\n", "bad_reply"),
        (b"", "bad_reply"),
    ],
    ids=["unframed", "chunked", "interim", "empty", "long", "endless headers", "cut", "not HTTP", "nothing"],
)
def test_a_reply_is_read_only_so_far(reply, outcome):
    assert call(replies=[reply])[0] == [outcome]


def test_a_receiver_that_hangs_is_given_up(monkeypatch):
    monkeypatch.setattr(calls, "REPLY_SECONDS", 0.05)
    assert call(replies=[None])[0] == ["too_slow"]


def test_a_connection_is_kept_and_one_that_the_server_closed_is_replaced():
    outcomes, network = call(replies=[OK, OK, b""], times=3)
    assert (outcomes, len(network.dialled)) == ([(200, b"ok")] * 3, 2)


def test_a_certificate_must_be_trusted_and_for_the_urls_name(tmp_path, monkeypatch):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=bot.example"), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("bot.example")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "bot.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + private)
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(file)

    assert call(tls=server)[0] == ["certificate"]
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    monkeypatch.setattr(calls, "_tls", calls._tls.__wrapped__)
    assert call(tls=server)[0] == [(200, b"ok")]
    assert call(tls=server, url="https://other.example/")[0] == ["certificate"]


def test_a_server_that_falls_silent_leaves_the_prompt_line_to_the_others():
    lines = Lines(AddressGuard([], internet=False))
    silent, other = split("https://silent.example")[0], split("https://other.example")[0]
    with lines.to(other, slow=False) as prompt, lines.to(other, slow=True) as slow, ExitStack() as hanging:
        taken = Counter(hanging.enter_context(lines.to(silent, slow=False)) for _ in range(1000))
        assert taken == {prompt: PROMPT_CALLS_A_SERVER, slow: 1000 - PROMPT_CALLS_A_SERVER}
        assert hanging.enter_context(lines.to(other, slow=False)) is prompt
    with lines.to(silent, slow=False) as line:
        assert line is prompt
