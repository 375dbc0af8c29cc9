"""deploy/nginx.conf in the real nginx, with only its ports changed."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPSConnection
from pathlib import Path

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.databases import new_database
from tests.ops.processes import free_port
from tests.serving import Service, bearer, eventually, server_sent

SITE = Path(__file__).parents[2] / "deploy/nginx.conf"
VISITOR = "127.0.0.7"
MAIN = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    include site.conf;
}
"""


def certify(directory):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=raspisnoy.example")
    now = datetime.now(UTC)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    directory.mkdir()
    (directory / "fullchain.pem").write_bytes(certificate.sign(key, hashes.SHA256()).public_bytes(pem))
    (directory / "privkey.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    trust = ssl.create_default_context(cafile=directory / "fullchain.pem")
    trust.check_hostname = False
    return trust


@contextmanager
def nginx(directory, upstream):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "install nginx"
    site, port = SITE.read_text(), free_port()
    for shipped, local in {
        "server 127.0.0.1:8000": f"server 127.0.0.1:{upstream}",
        "listen 80": f"listen 127.0.0.2:{port}",
        "listen 443": f"listen 127.0.0.1:{port}",
    }.items():
        assert site.count(shipped) == 1
        site = site.replace(shipped, local)
    (directory / "site.conf").write_text(site)
    (directory / "nginx.conf").write_text(MAIN)
    trust = certify(directory / "raspisnoy")
    with subprocess.Popen([program, "-p", directory, "-c", "nginx.conf", "-e", "stderr"]) as process:

        def listening():
            assert process.poll() is None
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                return True

        try:
            eventually(listening)
            transport = httpx.HTTPTransport(verify=trust, local_address=VISITOR)
            with httpx.Client(
                base_url=f"https://127.0.0.1:{port}", transport=transport, timeout=30
            ) as client:
                client.trust = trust
                yield client
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def behind(postgres_url, tmp_path_factory):
    directory = tmp_path_factory.mktemp("behind")
    with new_database(postgres_url) as url, Service(url, directory, trusted_proxies="127.0.0.1") as service:
        yield service


@pytest.fixture(scope="module")
def proxy(behind, tmp_path_factory):
    with nginx(tmp_path_factory.mktemp("nginx"), behind.port) as client:
        yield client


def logged_client(service, reply):
    wanted = reply.json()["request_id"]
    return eventually(lambda: [line["client"] for line in service.log() if line.get("request_id") == wanted])[
        0
    ]


def test_each_event_of_a_stream_arrives_before_the_next_move_is_made(behind, proxy):
    table = behind.create(3)
    headers = bearer(table.watch) | {"Last-Event-ID": str(table.view()["seq"])}
    with proxy.stream("GET", f"{table.path}/stream", headers=headers) as stream:
        assert "content-encoding" not in stream.headers
        events = server_sent(stream.iter_lines())
        for move in (1, 2, 3):
            table.play(1)
            assert next(events)["data"]["move"] == move


def test_the_service_sees_the_visitors_address_and_not_the_one_they_claim(behind, proxy):
    reply = proxy.get("/nothing", headers={"X-Forwarded-For": "127.0.0.99"})
    assert logged_client(behind, reply) == VISITOR


def test_an_address_is_not_taken_from_a_proxy_that_is_not_trusted(behind, service, tmp_path):
    with httpx.Client(transport=httpx.HTTPTransport(local_address=VISITOR)) as stranger:
        reply = stranger.get(f"{behind.url}/nothing", headers={"X-Forwarded-For": "127.0.0.99"})
    assert logged_client(behind, reply) == VISITOR
    with nginx(tmp_path, service.port) as untrusted:
        assert logged_client(service, untrusted.get("/nothing")) == "127.0.0.1"


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "//metrics", "/%6detrics", "/v1/../metrics?a=b"])
def test_metrics_are_not_public(behind, proxy, path):
    assert behind.http.get("/metrics").status_code == 200
    as_written = HTTPSConnection("127.0.0.1", proxy.base_url.port, context=proxy.trust)
    as_written.request("GET", path)
    assert as_written.getresponse().status == 404
    as_written.close()


def test_the_page_comes_compressed_and_plain_http_is_sent_to_https(proxy):
    assert proxy.get("/").raise_for_status().headers["content-encoding"] == "gzip"
    moved = proxy.get(f"http://127.0.0.2:{proxy.base_url.port}/docs")
    assert (moved.status_code, moved.headers["location"]) == (308, "https://127.0.0.2/docs")


def test_the_proxys_own_errors_are_problem_documents_that_a_page_on_another_origin_can_read(
    service, tmp_path
):
    fields = service.http.get("/nothing").json().keys()
    with socket.socket() as nobody_listens:
        nobody_listens.bind(("127.0.0.1", 0))
        with nginx(tmp_path, nobody_listens.getsockname()[1]) as proxy:
            away = proxy.post("/v1/games", json={}, headers={"Accept-Language": "ru-RU"})
            large = proxy.post("/v1/games", content=b" " * (17 * 2**20 + 1))
            asked = {
                "Access-Control-Request-Method": "PUT",
                "Access-Control-Request-Headers": "authorization",
            }
            preflight = proxy.options("/v1/games", headers=asked)
    for reply, status, code in ((away, 503, "unavailable"), (large, 413, "too_large")):
        assert (reply.status_code, reply.json()["status"], reply.json()["code"]) == (status, status, code)
        assert reply.headers["content-type"] == "application/problem+json"
        assert reply.json().keys() == fields
        assert reply.headers["access-control-allow-origin"] == "*"
    allowed = [preflight.headers[f"access-control-allow-{name}"] for name in ("origin", "methods", "headers")]
    assert (preflight.status_code, allowed) == (204, ["*", "PUT", "authorization"])
    assert away.headers["access-control-expose-headers"] == "Retry-After"
    assert away.headers["retry-after"] == "1"
    assert "Повторите" in away.json()["detail"]
