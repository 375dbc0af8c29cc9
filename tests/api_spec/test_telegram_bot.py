"""The example chat bot, against a stand-in for Telegram on loopback."""

import json
import os
import queue
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from raspisnoy_domain.rules.cards import face
from tests.api_spec.contract import API_SPEC

BOT = API_SPEC / "examples" / "telegram_bot.py"
GROUP, SUPERGROUP, STRANGERS = -100, -1001, -7
USERS = {1: "Аня", 2: "Аня", 3: "\u3164\0"}
RULES = {"schedule": [{"kind": "simple", "cards": 2, "times": 2}]}


class Telegram(ThreadingHTTPServer):
    """getUpdates, sendMessage and answerCallbackQuery, with the Bot API's limits and refusals."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.updates, self.sent, self.arrived = [], queue.Queue(), threading.Condition()
        self.started, self.migrated = set(USERS), False

    def deliver(self, **update):
        with self.arrived:
            self.updates.append({"update_id": len(self.updates) + 1, **update})
            self.arrived.notify_all()

    def write(self, text, chat=GROUP):
        self.deliver(message={"chat": {"id": chat}, "text": text})

    def press(self, user, button):
        sender = {"id": user, "first_name": USERS[user]}
        self.deliver(callback_query={"id": "1", "from": sender, "data": button["callback_data"]})

    def heard(self):
        return self.sent.get(timeout=90)

    def getUpdates(self, offset, timeout):
        with self.arrived:
            self.arrived.wait_for(lambda: len(self.updates) >= max(offset, 1), timeout)
            return {"result": self.updates[max(offset - 1, 0) :]}

    def sendMessage(self, chat_id, text, reply_markup):
        if chat_id > 0 and chat_id not in self.started:
            return {
                "error_code": 403,
                "description": "Forbidden: bot can't initiate conversation with a user",
            }
        if chat_id == GROUP and self.migrated:
            return {"error_code": 400, "parameters": {"migrate_to_chat_id": SUPERGROUP}}
        buttons = [button for row in reply_markup["inline_keyboard"] for button in row]
        assert 1 <= len(text) <= 4096 and all(len(each["callback_data"].encode()) <= 64 for each in buttons)
        self.sent.put((chat_id, text, buttons))
        return {"result": {"message_id": 1}}

    def answerCallbackQuery(self, callback_query_id, text):
        return {"result": True}

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # which a killed bot's long poll ends in
            super().handle_error(request, address)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fields = json.loads(self.rfile.read(int(self.headers["content-length"])))
        reply = getattr(self.server, self.path.removeprefix("/bottest/"))(**fields)
        self.send_response(reply.get("error_code", 200))
        self.end_headers()
        self.wfile.write(json.dumps({"ok": "result" in reply, **reply}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def telegram():
    with Telegram() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def start_bot(service, telegram, tmp_path):
    """Starts the bot, in place of the one that is running."""
    running = []

    def stop():
        while running:
            with running.pop() as bot:
                bot.kill()

    def start(rules=RULES):
        stop()
        variables = {
            "TELEGRAM_API": f"http://127.0.0.1:{telegram.server_port}",
            "TELEGRAM_TOKEN": "test",
            "RULES": json.dumps(rules),
            "PYTHONPATH": str(API_SPEC / "sdk/python"),
            "no_proxy": "*",
        }
        command = [sys.executable, BOT, service.url, tmp_path / "state.json"]
        running.append(
            subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True)
        )
        return running[0]

    yield start
    stop()


def claim(bot):
    return bot.stdout.readline().partition("send: ")[2].strip()


def test_only_the_printed_code_starts_the_club_and_a_failure_is_told(telegram, start_bot):
    command = claim(start_bot(rules={"max_cards": 99}))
    for text, chat in ("/club", STRANGERS), ("/club 000000", STRANGERS), (command, GROUP), ("/play 3", GROUP):
        telegram.write(text, chat)
    telegram.write("/club", STRANGERS)
    answers = [telegram.heard()[:2] for _ in range(4)]
    assert [chat for chat, _ in answers] == [STRANGERS, STRANGERS, GROUP, STRANGERS]
    assert ["code" in text for _, text in answers] == [True, True, False, True] and "max_cards" in answers[2][
        1
    ]


def test_a_group_plays_a_signed_game_though_the_bot_is_killed_and_the_group_moves(
    service, telegram, start_bot, tmp_path
):
    telegram.started.remove(2)
    telegram.write(claim(start_bot()))
    telegram.write("/play@the_bot 3")
    posted, hands = [], []
    while not (posted and posted[-1][1].startswith("🏆")):
        chat, text, buttons = telegram.heard()
        if chat < 0:
            posted.append((chat, text))
            for user in USERS if buttons else ():
                telegram.press(user, buttons[0])
            if "write to me in private" in text:
                telegram.started.add(2)
                telegram.write("/start", 2)
            continue
        hands.append((chat, text))
        if len(hands) == 5:
            start_bot()
            telegram.migrated = True
        telegram.press(chat, buttons[-1])
    telegram.write("/standings", SUPERGROUP)
    assert telegram.heard()[:2] == posted[-1] and posted[-1][0] == SUPERGROUP

    kept = json.loads((tmp_path / "state.json").read_text())

    def read(path):
        return service.request("GET", f"/v1{path}", kept["admin_token"]).json()

    (game,) = read(f"/clubs/{kept['id']}/games")["games"]
    events = read(f"/games/{game['id']}/events?text=true")["events"]
    results = [event["text"] for event in events if event["type"] in ("round_scored", "game_finished")]
    assert [text for _, text in posted[-4:-1]] == results and len(posted[-1][1].splitlines()) == 1 + len(
        USERS
    )
    assert [seat["member"] for seat in game["seats"]] == [kept["members"][str(user)]["id"] for user in USERS]
    assert ["signature" in event for event in events if event.get("by") == "player"] == [True] * 18
    dealt = next(event for event in read(f"/games/{game['id']}/replay/0")["seats"] if event["hand"])
    assert all(face(card) in dict(hands[:3])[1] for card in dealt["hand"] if card != "JK")
