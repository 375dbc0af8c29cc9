"""The JavaScript library behind the Python one's interface, so that one test serves both."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from raspisnoy_sdk import Alarm, Refusal, Unreachable

ERRORS = {
    "Refusal": lambda error: Refusal(error["status"], error["problem"]),
    "Alarm": lambda error: Alarm(error["code"], error["seq"]),
    "Unreachable": lambda error: Unreachable(error["message"]),
    "TypeError": lambda error: ValueError(error["message"]),
}


class Remote:
    """Keyword arguments become the last argument, an object."""

    keep = None

    def __init__(self, node, number):
        self._node, self._number = node, number

    def __getattr__(self, name):
        if name in ("id", "token", "number", "key"):
            return self._call(name, None)
        return lambda *args, **options: self._call(name, args, **options)

    def __iter__(self):
        return self

    def __next__(self):
        if (step := self.next())["done"]:
            raise StopIteration
        return step["value"]

    @property
    def alarms(self):
        return [Alarm(**each) for each in self._call("alarms", None)]

    def create(self, seats, **terms):
        return SimpleNamespace(**self._call("create", [{"seats": seats, **terms}]))

    def _call(self, name, args, /, **options):
        if "keep" in options:
            self._node.keep, options["keep"] = options["keep"], True
        call = {"target": self._number, "name": name, "args": [*args, options] if options else args}
        print(json.dumps(call), file=self._node.stdin, flush=True)
        while "kept" in (answer := json.loads(self._node.stdout.readline(), object_hook=self._revived)):
            self._node.keep(answer["kept"])
        if error := answer.get("error"):
            raise ERRORS[error["name"]](error)
        return answer["result"]

    def _revived(self, value):
        return Remote(self._node, value["remote"]) if "remote" in value else value


@contextmanager
def javascript():
    """Yields what stands for `Client`."""
    command = ["node", Path(__file__).with_suffix(".mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        try:
            yield Remote(node, 0).connect
        finally:
            node.kill()
