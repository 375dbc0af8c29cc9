"""HTTP itself: heads, encodings, old versions and methods."""

import gzip
import json
import socket
import subprocess
from http.client import HTTPResponse

import pytest

from tests.service.api.test_bad_requests import exchange
from tests.service.checks import problem
from tests.service.server.workers import serve_with
from tests.serving import SHORT, bearer, environment, server_sent

HEAD = 16 * 1024
LAST = b"GET /healthz HTTP/1.1\r\nConnection: close\r\n"


@pytest.mark.parametrize("filler", [b"a:\r\n", b"a: b\r\n", b"a:" + b" " * 98 + b"b\r\n"])
def test_the_limit_on_a_head_counts_every_byte(service, filler):
    def head(size):
        lines = LAST + filler * ((size - len(LAST) - 10) // len(filler))
        return lines + b"z:".ljust(size - len(lines) - 4, b"z") + b"\r\n\r\n"

    assert exchange(service, head(HEAD)).startswith(b"HTTP/1.1 200")
    for size in (HEAD + 1, 42_000):
        assert exchange(service, head(size)).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("tail", [b"0\r\n" + b"a: b\r\n" * 3000, b"1;" + b"x" * 18_000])
def test_trailers_and_chunk_extensions_have_that_limit_too(service, tail):
    head = b"POST /v1/rulings HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
    assert exchange(service, head + tail).startswith(b"HTTP/1.1 413")


def reply_on(connection):
    reply = HTTPResponse(connection)
    reply.begin()
    reply.read()
    return reply


@pytest.mark.parametrize(("path", "length", "status"), [("/v1/rulings", 70_000, 413), ("/nowhere", 20, 404)])
def test_a_refusal_before_100_continue_ends_the_connection(service, path, length, status):
    with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connection:
        connection.sendall(
            f"POST {path} HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: {length}\r\n\r\n".encode()
        )
        reply = reply_on(connection)
        assert (reply.status, reply.getheader("connection"), connection.recv(1)) == (status, "close", b"")


def test_a_body_sent_after_100_continue_leaves_the_connection_open(service):
    with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connection:
        connection.sendall(b"POST /v1/games HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n")
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(b"{}")
        assert reply_on(connection).status == 400
        connection.sendall(LAST + b"\r\n")
        assert reply_on(connection).status == 200


@pytest.mark.parametrize("offer", ["", "Connection: Upgrade\r\nUpgrade: h2c\r\n"])
def test_a_stream_over_http_1_0_is_not_chunked(service, offer):
    table = service.create(3, rules=SHORT, visibility="public")
    table.request("POST", "/abandon", table.host)
    reply = exchange(service, f"GET {table.path}/stream HTTP/1.0\r\n{offer}\r\n".encode()).decode()
    head, _, body = reply.partition("\r\n\r\n")
    assert "chunked" not in head and body == table.get("/stream").text
    assert [event["data"] for event in server_sent(body.splitlines())] == table.events()


@pytest.mark.parametrize("path", ["/v1/games", "/v1/sheets/check", "/v1/games/AAAAAAAAAAA/commands"])
def test_a_compressed_body_is_415(service, path):
    reply = service.http.post(path, content=gzip.compress(b"{}"), headers={"Content-Encoding": "GZIP"})
    problem(reply, 415, "unsupported_encoding")
    assert reply.headers["accept-encoding"] == "identity"


@pytest.mark.parametrize("encoding", ["identity", "utf-8"])
def test_a_plain_body_is_taken_whatever_its_encoding_is_called(service, encoding):
    reply = service.http.post("/v1/games", json={"seats": [{}] * 3}, headers={"Content-Encoding": encoding})
    assert reply.status_code == 201


@pytest.mark.parametrize("path", ["", "/stream", "/export"])
def test_head_gives_a_gets_headers_and_frees_the_connection(service, path):
    table = service.create(3, visibility="public")
    first, second, body = exchange(
        service, f"HEAD {table.path}{path} HTTP/1.1\r\n\r\n".encode() + LAST + b"\r\n"
    ).split(b"\r\n\r\n")
    assert first.startswith(b"HTTP/1.1 200") and b"content-type" in first
    assert second.startswith(b"HTTP/1.1 200") and json.loads(body) == {"status": "ok"}


@pytest.mark.parametrize(
    ("path", "methods"),
    [
        ("/v1/games/x", "GET HEAD OPTIONS"),
        ("/v1/games/x/replay/1", "GET HEAD OPTIONS"),
        ("/v1/games/x/seats/0/bot", "DELETE OPTIONS PUT"),
    ],
)
def test_options_needs_no_token_and_names_the_methods(service, path, methods):
    reply = service.http.options(path)
    assert (reply.status_code, sorted(reply.headers["allow"].split(", "))) == (204, methods.split())


def test_a_file_of_the_page_is_not_sent_twice(service):
    first = service.http.get("/static/icon.svg")
    assert (first.headers["content-type"], first.headers["cache-control"]) == ("image/svg+xml", "no-cache")
    assert (
        service.http.get("/static/icon.svg", headers={"If-None-Match": first.headers["etag"]}).status_code
        == 304
    )


def test_a_move_is_answered_alike_by_the_shortcut_and_by_its_route(start_service, service):
    narrow = start_service(url=service.database_url, cors_origins="https://club.example")
    for server, origin, allowed in [
        (service, "https://club.example", "*"),
        (narrow, "https://club.example", "https://club.example"),
        (narrow, "https://other.example", None),
    ]:
        table = service.create(3).on(server)
        seat, command = table.next_move()
        headers = bearer(table.tokens[seat]) | {"Origin": origin}
        short, routed = (
            server.http.post(f"{table.path}/commands{query}", json=command, headers=headers)
            for query in ("", "?a=b")
        )
        assert short.json()["hash"] == routed.json()["hash"]
        assert short.headers.get("access-control-allow-origin") == allowed
        for name in routed.headers.keys() - {
            "date",
            "x-request-id",
            "access-control-allow-headers",
            "access-control-allow-methods",
        }:
            assert short.headers[name].lower() == routed.headers[name].lower()


def test_a_connection_is_closed_once_it_has_been_idle_for_its_time(service, tmp_path):
    command = serve_with(tmp_path, "server.worker", KEEP_ALIVE_SECONDS=2)
    variables, table = (
        environment(database_url=service.database_url, port=0),
        service.create(visibility="public"),
    )
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        try:
            port = int(process.stderr.readline().rpartition(b":")[2])
            with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
                for path in ("/healthz", f"{table.path}/events?after=99&wait=3.5"):  # waiting is not idling
                    connection.sendall(f"GET {path} HTTP/1.1\r\n\r\n".encode())
                    assert reply_on(connection).status == 200
                assert connection.recv(1) == b""
        finally:
            process.terminate()
