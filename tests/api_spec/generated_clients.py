"""`make clients`: the Java and Go clients, generated, built and played. CI checks only the spec: see test_portable."""

import json
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.api_spec.contract import API_SPEC
from tests.serving import raspisnoy

GENERATOR = API_SPEC.parent / ".tools/openapi-generator/openapi_generator_cli/openapi-generator.jar"
# The generator's own jar holds Jackson, so the Java client is built without Maven.
CLASSES = f"classes:{GENERATOR}:/usr/share/java/geronimo-annotation-1.3-spec.jar"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done


def build_java(folder):
    sources = ["Play.java", *folder.glob("client/src/main/**/*.java")]
    run("javac", "-encoding", "UTF-8", "-proc:none", "-cp", CLASSES, "-d", "classes", *sources, cwd=folder)
    return "java", "-cp", CLASSES, "Play"


def build_go(folder):
    run("go", "build", "-o", "play", ".", cwd=folder)
    return (folder / "play",)


def grown(fields):
    """A command is posted back as it came, and this service would not know the field."""
    return fields if {"type", "move"} <= fields.keys() and "seq" not in fields else fields | {"later": [1]}


class LaterRelease(BaseHTTPRequestHandler):
    """Passes requests on, and gives each object of a JSON reply a field that the spec does not have."""

    def do_GET(self):
        body = self.rfile.read(int(self.headers["content-length"] or 0))
        reply = self.server.service.http.request(
            self.command, self.path, headers=self.headers.items(), content=body
        )
        content = reply.content
        if reply.headers["content-type"] == "application/json":
            content = json.dumps(json.loads(content, object_hook=grown)).encode()
        self.send_response(reply.status_code)
        self.send_header("content-type", reply.headers["content-type"])
        self.send_header("content-length", len(content))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.mark.parametrize(("language", "build"), [("java", build_java), ("go", build_go)])
def test_a_generated_client_plays_a_game_and_fetches_its_export(service, tmp_path, language, build):
    folder = shutil.copytree(API_SPEC, tmp_path / "api-spec") / "examples" / language
    run("java", "-jar", GENERATOR, "generate", "--config", "generator.yaml", cwd=folder)
    command = build(folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), LaterRelease) as later:
        later.service = service
        threading.Thread(target=later.serve_forever, daemon=True).start()
        try:
            games = [
                run(*command, url, cwd=folder)
                for url in (service.url, f"http://127.0.0.1:{later.server_port}")
            ]
        finally:
            later.shutdown()
    for game in games:
        events = len(game.stdout.splitlines()) - 1
        assert game.stderr == f"finished after 17 rounds and {events} events\n", "12 are special, by default"
        assert raspisnoy("verify", "-", input=game.stdout).returncode == 0
