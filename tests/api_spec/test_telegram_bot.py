"""The example chat bot, against a stand-in for Telegram on loopback."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.api_spec.contract import API_SPEC
from tests.serving import eventually

BOT = API_SPEC / "examples" / "telegram_bot.py"
GROUP, USERS = -100, {1: "Аня", 2: "Аня", 3: "Вера"}
RULES = {"schedule": [{"kind": "simple", "cards": 2, "times": 2}]}


class Telegram(ThreadingHTTPServer):
    """getUpdates, sendMessage and answerCallbackQuery, with the Bot API's limits on a message."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.updates, self.sent, self.arrived = [], queue.Queue(), threading.Condition()

    def deliver(self, **update):
        with self.arrived:
            self.updates.append({"update_id": len(self.updates) + 1, **update})
            self.arrived.notify_all()

    def write(self, text):
        self.deliver(message={"chat": {"id": GROUP}, "text": text})

    def press(self, user, button):
        sender = {"id": user, "first_name": USERS[user]}
        self.deliver(callback_query={"id": "1", "from": sender, "data": button["callback_data"]})

    def getUpdates(self, offset, timeout):
        with self.arrived:
            self.arrived.wait_for(lambda: len(self.updates) >= max(offset, 1), timeout)
            return self.updates[max(offset - 1, 0) :]

    def sendMessage(self, chat_id, text, reply_markup):
        buttons = [button for row in reply_markup["inline_keyboard"] for button in row]
        assert 1 <= len(text) <= 4096 and all(len(each["callback_data"].encode()) <= 64 for each in buttons)
        self.sent.put((chat_id, text, buttons))
        return {"message_id": 1}

    def answerCallbackQuery(self, callback_query_id, text):
        return True

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # which a killed bot's long poll ends in
            super().handle_error(request, address)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fields = json.loads(self.rfile.read(int(self.headers["content-length"])))
        result = getattr(self.server, self.path.removeprefix("/bottest/"))(**fields)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"ok": True, "result": result}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def telegram():
    with Telegram() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_the_bot_is_under_150_lines():
    assert len(BOT.read_text().splitlines()) < 150


def test_a_group_plays_a_game_through_the_bot_which_is_killed_in_the_middle(service, telegram, tmp_path):
    api, state = f"http://127.0.0.1:{telegram.server_port}", tmp_path / "state.json"
    variables = {"TELEGRAM_API": api, "TELEGRAM_TOKEN": "test", "RULES": json.dumps(RULES), "no_proxy": "*"}

    def start():
        return subprocess.Popen([sys.executable, BOT, service.url, state], env=os.environ | variables)

    bot, posted, hands = start(), [], []
    try:
        telegram.write("/club")
        telegram.write("/play@the_bot 3")
        while not (posted and posted[-1].startswith("🏆")):
            chat, text, buttons = telegram.sent.get(timeout=90)
            if chat == GROUP:
                posted.append(text)
                for user in USERS if buttons else ():
                    telegram.press(user, buttons[0])
                continue
            hands.append((chat, text.splitlines()[-1]))
            if len(hands) == 5:
                bot.kill()
                bot.wait()
                bot = start()
            telegram.press(chat, buttons[-1])
        kept = json.loads(state.read_text())
    finally:
        bot.kill()
        bot.wait()

    def read(path):
        return service.request("GET", f"/v1{path}", kept["admin_token"]).json()

    (game,) = read(f"/clubs/{kept['id']}/games")["games"]
    events = read(f"/games/{game['id']}/events?text=true")["events"]
    results = [event["text"] for event in events if event["type"] in ("round_scored", "game_finished")]
    assert posted[-4:-1] == results and len(posted[-1].splitlines()) == 1 + len(USERS)
    assert [seat["member"] for seat in game["seats"]] == [kept["members"][str(user)]["id"] for user in USERS]
    dealt = next(event for event in read(f"/games/{game['id']}/replay/0")["seats"] if event["hand"])
    assert dealt["hand"][0].replace("JK", "🃏").replace("T", "10")[0] in dict(hands[:3])[1]

    def requests():
        lines = [line for line in service.log() if line.get("game") == game["id"]]
        return Counter(line["route"].removeprefix("/v1/games/{id}") for line in lines)

    made = eventually(lambda: "/replay/{move}" in (found := requests()) and found)
    assert made[""] + made["/commands"] <= 2 * game["move"] + 4, "two a move, and what the restart repeats"
