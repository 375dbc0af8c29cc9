"""Runs a club in a Telegram group: TELEGRAM_TOKEN=… python telegram_bot.py URL STATE_FILE

It keeps one token a member and one cursor. The moves, their labels and the game's sentences all come from the service.
"""

import hashlib
import json
import os
import secrets
import sys
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from pathlib import Path

import httpx

TELEGRAM = f"{os.environ.get('TELEGRAM_API', 'https://api.telegram.org')}/bot{os.environ['TELEGRAM_TOKEN']}"
SERVICE, STATE = sys.argv[1], Path(sys.argv[2])
POSTED = {"round_scored", "game_finished", "game_abandoned", "score_adjusted"}
FACES = str.maketrans({"S": "♠", "H": "♥", "D": "♦", "C": "♣", "T": "10"})

os.umask(0o077)  # the state holds tokens
http = httpx.Client(timeout=60, headers={"Accept-Language": os.environ.get("BOT_LANGUAGE", "en")})
fresh = {"secret": secrets.token_hex(16), "offset": 0, "members": {}, "games": {}}
state = json.loads(STATE.read_text()) if STATE.exists() else fresh


def save():
    STATE.with_suffix(".new").write_text(json.dumps(state))
    STATE.with_suffix(".new").replace(STATE)


def retried(method, url, **options):
    while True:
        try:
            if (reply := http.request(method, url, **options)).status_code not in (429, 502, 503, 504):
                return reply.json()
            time.sleep(int(reply.headers.get("Retry-After", 3)))
        except httpx.TransportError:
            time.sleep(1)


def api(method, path, token, body=None, once=None):
    """`once` names the deed, so that an update which Telegram sends again does nothing twice."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if once:
        headers["Idempotency-Key"] = hashlib.sha256(f"{state['secret']} {once}".encode()).hexdigest()
    return retried(method, f"{SERVICE}/v1{path}", json=body, headers=headers)


def club(method, path, body=None, once=None):
    return api(method, f"/clubs/{state['id']}{path}", state["admin_token"], body, once)


def telegram(method, **fields):
    return retried("POST", f"{TELEGRAM}/{method}", json=fields)


def say(chat, text, buttons=()):
    markup = {"inline_keyboard": [[{"text": label, "callback_data": data}] for label, data in buttons]}
    return telegram("sendMessage", chat_id=chat, text=text, reply_markup=markup)


def member_token(user):
    if (key := str(user["id"])) not in state["members"]:
        state["members"][key] = club("POST", "/members", {"name": user["first_name"][:40]}, f"member {key}")
    return state["members"][key].get("token")


def post_standings():
    members = club("GET", "/standings?limit=30")["members"]
    say(state["chat"], "\n".join(["🏆", *(f"{each['name'] or '—'}: {each['rating']}" for each in members)]))


def on_message(message, once):
    command, _, seats = message.get("text", "").partition(" ")
    command, chat = command.partition("@")[0], message["chat"]["id"]
    if command == "/club" and "id" not in state:
        new = {"name": "Telegram", "rules": json.loads(os.environ.get("RULES", "{}"))}
        state.update(api("POST", "/clubs", os.environ.get("CREATION_KEY"), new, once), chat=chat)
        say(chat, "/play 4, /standings. Start a private chat with me, or I cannot send you your hand.")
    elif chat == state.get("chat") and command == "/play" and seats.isdecimal() and len(seats) == 1:
        game = club("POST", "/games", {"seats": [{}] * int(seats)}, once)
        say(chat, game.get("detail", "🂠"), [("Sit down", f"{game['id']} sit")] if "id" in game else [])
    elif chat == state.get("chat") and command == "/standings":
        post_standings()


def on_button(press, once):
    game, _, choice = press.get("data", "").partition(" ")
    token, reply = member_token(press["from"]), {}
    if choice == "sit":
        reply = api("POST", f"/games/{game}/seats", token, {}, once)
    elif command := state["games"].get(game, {}).get("offered", {}).get(choice):
        reply = api("POST", f"/games/{game}/commands", token, command)
    telegram("answerCallbackQuery", callback_query_id=press["id"], text=reply.get("detail", "")[:200])


def on_item(item):
    view, game = item["view"], state["games"].setdefault(item["game"], {"seq": 0, "story": []})
    for event in item["events"]:
        if event["seq"] > game["seq"]:  # the feed may give an event twice
            game.update(seq=event["seq"], story=[*game["story"][-7:], event["text"]])
            if event["type"] in POSTED:
                say(state["chat"], event["text"])
            if event["type"] == "game_finished":
                post_standings()
    on_turn = view["seats"][view["turn"]]["member"] if view["turn"] is not None else None
    for user, member in state["members"].items():
        if member.get("id", "") == on_turn and game["seq"] in (0, view["seq"]):
            own = api("GET", f"/games/{view['id']}?text=true", member["token"])
            hand = " ".join(own["seats"][own["you"]]["hand"]).replace("JK", "🃏").translate(FACES)
            game["offered"] = {f"{own['move']} {at}": command for at, command in enumerate(own["legal"])}
            buttons = zip(own["legal_text"], (f"{view['id']} {key}" for key in game["offered"]), strict=True)
            say(int(user), "\n".join([*game["story"], hand]), buttons)


def read_feed():
    if "id" not in state:
        return time.sleep(0.5) or {}
    return club("GET", f"/feed?text=true&wait=30&after={state.get('cursor', '')}")


save()
with ThreadPoolExecutor(2) as pool:  # the two long polls wait side by side, and all else happens here
    updates = feed = None
    while True:
        updates = updates or pool.submit(telegram, "getUpdates", offset=state["offset"], timeout=30)
        feed = feed or pool.submit(read_feed)
        if updates in wait((updates, feed), return_when=FIRST_COMPLETED).done:
            for update in updates.result()["result"]:
                if press := update.get("callback_query"):
                    on_button(press, update["update_id"])
                elif message := update.get("message"):
                    on_message(message, update["update_id"])
                state["offset"] = update["update_id"] + 1
            updates = None
        if feed.done():
            for item in feed.result().get("items", ()):
                on_item(item)
            state["cursor"], feed = feed.result().get("next", ""), None  # an expired cursor starts anew
        save()
