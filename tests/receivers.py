"""Servers of the tests' own, on loopback, for the service to call: a webhook's receiver, and a push service."""

import asyncio
import hmac
import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httptools
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from standardwebhooks import Webhook

from tests.serving import eventually

LOOPBACK = {"webhook_networks": "127.0.0.1/32", "push_hosts": "127.0.0.1"}
"""The variables of a service that may call these servers."""
HANG, HANG_UP = "hang", "hang up"


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        status, reply = self.server.take(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        self.send_response(status)
        self.send_header("content-length", len(reply))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A killed service leaves connections broken."""


class Inbox:
    """What one webhook is sent. `answer` takes a delivery's `data`, and gives the reply's status and body."""

    def __init__(self, url, answer):
        self.url, self.answer = url, answer
        self.id = self.secret = None
        self.challenges, self.attempts, self.taken = [], [], []

    def deliveries(self):
        """The `data` of those that it answered with 2xx, each judged by the `standardwebhooks` package."""
        return [Webhook(self.secret).verify(body, headers)["data"] for headers, body in list(self.taken)]

    def events(self, game=None):
        return [
            event for data in self.deliveries() if game in (None, data["game"]) for event in data["events"]
        ]

    def wait_for(self, seq, game=None):
        """Its events, once the one with this `seq` is among them."""
        return eventually(
            lambda: (found := self.events(game)) and max(e["seq"] for e in found) >= seq and found
        )


class Receiver(_Server):
    def __init__(self):
        self._inboxes = {}
        super().__init__()

    def inbox(self, answer=lambda data: (200, b"")):
        path = f"/{secrets.token_hex(8)}"
        self._inboxes[path] = Inbox(self.url + path, answer)
        return self._inboxes[path]

    def hook(self, subject, token, answer=lambda data: (200, b""), **fields):
        """Registers a new inbox with a `Table` or a `Club`."""
        inbox = self.inbox(answer)
        reply = subject.request("POST", "/webhooks", token, json={"url": inbox.url, **fields})
        assert reply.status_code == 201, reply.text
        inbox.id, inbox.secret = reply.json()["id"], reply.json()["secret"]
        return inbox

    def take(self, path, headers, body):
        if not (inbox := self._inboxes.get(path)):
            return 404, b""
        message = json.loads(body)
        if message["type"] == "webhook.confirm":
            inbox.challenges.append(message)
            return 200, message["challenge"].encode()
        inbox.attempts.append((headers, body))
        status, reply = inbox.answer(message["data"])
        if status // 100 == 2:
            inbox.taken.append((headers, body))
        return status, reply


@cache
def lasting_receiver():
    return Receiver()


def from_base64url(text):
    return urlsafe_b64decode(text + "==")


def _to_base64url(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _point(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def decrypt_push(body, key, auth):
    """As a browser does, written from RFC 8291 and with no code of the service's or of its library."""

    def hkdf(salt, secret, info, length):
        return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\x01", "sha256")[:length]

    salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
    shared = key.exchange(ec.ECDH(), _public_key(sender))
    secret = hkdf(auth, shared, b"WebPush: info\x00" + _point(key) + sender, 32)
    cipher = AESGCM(hkdf(salt, secret, b"Content-Encoding: aes128gcm\x00", 16))
    padded = cipher.decrypt(hkdf(salt, secret, b"Content-Encoding: nonce\x00", 12), record, None).rstrip(
        b"\x00"
    )
    assert padded.endswith(b"\x02")
    return padded[:-1]


class Phone:
    """A browser's subscription, which only the holder of `server_key` may push to."""

    def __init__(self, origin, path, server_key):
        self._origin, self._server_key = origin, server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.endpoint = origin + path
        self.keys = {"p256dh": _to_base64url(_point(self._key)), "auth": _to_base64url(self._auth)}
        self.status, self.pushes = 201, []

    @property
    def webhook(self):
        return {"url": self.endpoint, "push": self.keys}

    def notifications(self):
        return [self._opened(*push) for push in list(self.pushes)]

    def wait_for(self, count):
        eventually(lambda: len(self.pushes) >= count)
        return self.notifications()

    def _opened(self, headers, body):
        """After the checks of RFC 8030 and RFC 8292."""
        assert headers["content-encoding"] == "aes128gcm" and int(headers["ttl"]) > 0
        assert len(body) <= 4096 and len(headers["topic"]) <= 32
        scheme, _, rest = headers["authorization"].partition(" ")
        parts = dict(part.strip().split("=", 1) for part in rest.split(","))
        assert (scheme, parts["k"]) == ("vapid", self._server_key)
        signed, _, signature = parts["t"].rpartition(".")
        raw = from_base64url(signature)
        signature = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        _public_key(from_base64url(parts["k"])).verify(signature, signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(from_base64url(part)) for part in signed.split("."))
        assert header["alg"] == "ES256" and claims["aud"] == self._origin
        assert 0 < claims["exp"] - time.time() <= 86_400 and claims["sub"].startswith(("https:", "mailto:"))
        return json.loads(decrypt_push(body, self._key, self._auth))


class PushService(_Server):
    def __init__(self):
        self._phones = {}
        super().__init__()

    def subscribe(self, service):
        path = f"/{secrets.token_hex(8)}"
        self._phones[path] = Phone(self.url, path, service.http.get("/v1/push-key").json()["key"])
        return self._phones[path]

    def take(self, path, headers, body):
        phone = self._phones[path]
        phone.pushes.append((headers, body))
        return phone.status, b""


class _SwiftConnection(asyncio.Protocol):
    def __init__(self, take, connections):
        self._take, self._connections, self._parser = take, connections, httptools.HttpRequestParser(self)

    def connection_made(self, transport):
        self._transport = transport
        self._connections.add(transport)

    def connection_lost(self, error):
        self._connections.discard(self._transport)

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_message_begin(self):
        self._path, self._headers, self._body = b"", {}, b""

    def on_url(self, part):
        self._path += part

    def on_header(self, name, value):
        self._headers[name.decode()] = value.decode()

    def on_body(self, part):
        self._body += part

    def on_message_complete(self):
        if self._body.startswith(b'{"type":"webhook.confirm"'):
            status, body = 200, json.loads(self._body)["challenge"].encode()
        else:
            status, body = self._take(self._path.decode(), self._headers, self._body), b""
        if status == HANG_UP:
            self._transport.abort()
        elif status != HANG:
            self._transport.write(
                b"HTTP/1.1 %d -\r\ncontent-length: %d\r\n\r\n%b" % (status, len(body), body)
            )


@asynccontextmanager
async def swift_receiver(take):
    """A receiver on the caller's event loop, for where it shares the cores with what is measured. Gives its URL.

    It answers every challenge. `take` gets a delivery's path, headers and body, and gives a status, HANG or HANG_UP.
    """
    connections, loop = set(), asyncio.get_running_loop()
    server = await loop.create_server(
        lambda: _SwiftConnection(take, connections), "127.0.0.1", 0, backlog=2048
    )
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
        for transport in list(connections):
            transport.abort()
