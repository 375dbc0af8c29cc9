"""Runs a club in a Telegram group: TELEGRAM_TOKEN=… python telegram_bot.py URL STATE_FILE"""

import json
import os
import secrets
import sys
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import cache, partial
from math import inf
from pathlib import Path

import httpx

from raspisnoy_sdk import Alarm, Client, Refusal

TELEGRAM = f"{os.environ.get('TELEGRAM_API', 'https://api.telegram.org')}/bot{os.environ['TELEGRAM_TOKEN']}"
RULES = json.loads(os.environ.get("RULES", "{}"))
POSTED = {"round_scored", "game_finished", "game_abandoned", "score_adjusted"}

os.umask(0o077)  # the state holds tokens and keys
http, file = httpx.Client(timeout=60), Path(sys.argv[2])
service = Client(sys.argv[1], language=os.environ.get("BOT_LANGUAGE"), patience=inf)
fresh = {"secret": secrets.token_hex(16), "offset": 0, "members": {}, "games": {}}
state = json.loads(file.read_text()) if file.exists() else fresh


def save():
    file.with_suffix(".new").write_text(json.dumps(state))
    file.with_suffix(".new").replace(file)


def club(method, path, body=None, once=None):
    """`once` names the deed, so that an update which Telegram sends again does nothing twice."""
    key = once and f"{state['secret']}-{once}"
    return service.club(state["id"], state["admin_token"]).request(method, path, body, key=key)


def telegram(method, **fields):
    while True:
        reply = {"error_code": 502}
        with suppress(httpx.TransportError, ValueError):
            reply = http.post(f"{TELEGRAM}/{method}", json=fields).json()
        if moved := reply.get("parameters", {}).get("migrate_to_chat_id"):  # it is a supergroup now
            if state.get("chat") == fields["chat_id"]:
                state["chat"] = moved
            fields["chat_id"] = moved
        elif reply.get("error_code") in (429, 500, 502, 503, 504):
            time.sleep(reply.get("parameters", {}).get("retry_after", 1))
        else:
            return reply


def say(chat, text, buttons=()):
    markup = {"inline_keyboard": [[{"text": label, "callback_data": data}] for label, data in buttons]}
    return telegram("sendMessage", chat_id=chat, text=text[-4096:], reply_markup=markup)["ok"]


@contextmanager
def trouble_told(tell):
    try:
        yield
    except Refusal as refusal:
        tell(refusal.detail)
    except Alarm as alarm:
        say(state["chat"], f"⚠️ {alarm}")


def game_of(id):
    return state["games"].setdefault(id, {"seq": 0, "story": []})


def keep(id, user, saved):
    game_of(id).setdefault("seats", {})[user] = saved
    save()


@cache
def seat_of(id, user):
    if saved := game_of(id).get("seats", {}).get(user):
        return service.resume(saved, keep=partial(keep, id, user))
    return service.seat(id, state["members"][user]["token"])


def sit_down(id, sender):
    user = str(sender["id"])
    if "token" not in state["members"].get(user, {}):
        try:
            member = club("POST", "/members", {"name": sender["first_name"][:40]}, f"member-{user}")
        except Refusal:  # such as a name of invisible characters
            member = club("POST", "/members", {"name": sender.get("username", user)}, f"member-{user}")
        state["members"][user] = member
    token = state["members"][user]["token"]
    if service.game(id, token).view()["you"] is None:
        service.join(id, token, keep=partial(keep, id, user))


def send_hand(id, user):
    view = seat_of(id, user).view()
    if view["legal"]:
        name = view["seats"][view["you"]]["name"]
        buttons = [(label, f"{id} {view['move']} {at}") for at, label in enumerate(view["legal_text"])]
        if not say(int(user), "\n".join([*game_of(id)["story"], view["turn_text"]]), buttons):
            say(state["chat"], f"{name}: write to me in private, and I will send you your hand.")


def post_standings():
    members = club("GET", "/standings?limit=30")["members"]
    say(state["chat"], "\n".join(["🏆", *(f"{each['name'] or '—'}: {each['rating']}" for each in members)]))


def on_message(message, once):
    command, _, argument = message.get("text", "").partition(" ")
    command, chat = command.partition("@")[0], message["chat"]["id"]
    if "chat" in state and state["chat"] in (chat, message.get("migrate_from_chat_id")):
        state["chat"] = message.get("migrate_to_chat_id", chat)
        if command == "/play" and argument in list("0123456789"):
            game = club("POST", "/games", {"seats": [{}] * int(argument)}, once)
            say(chat, "🂠", [("Sit down", f"{game['id']} sit")])
        elif command == "/standings":
            post_standings()
    elif "id" not in state and command == "/club" and argument.strip() == state["code"]:
        new = {"name": "Telegram", "rules": RULES}
        state.update(
            service.request("POST", "/v1/clubs", new, token=os.environ.get("CREATION_KEY")), chat=chat
        )
        say(chat, "/play 4, /standings. Start a private chat with me, or I cannot send you your hand.")
    elif "id" not in state and command == "/club":
        say(chat, "Send /club with the code that I printed when I started.")
    else:  # in a private chat, whose id is its user's
        for id in [id for id, game in state["games"].items() if game.get("turn") == str(chat)]:
            send_hand(id, str(chat))


def on_button(press):
    (id, *choice), user = press.get("data", "").split(" "), str(press["from"]["id"])
    if choice == ["sit"]:
        sit_down(id, press["from"])
    elif state["games"].get(id, {}).get("turn") == user:
        view = seat_of(id, user).view()
        for at, command in enumerate(view["legal"]):
            if choice == [str(view["move"]), str(at)]:  # an older message's buttons do nothing
                seat_of(id, user).play(command)


def on_update(update):
    if press := update.get("callback_query"):
        answers = []
        with trouble_told(answers.append):
            on_button(press)
        telegram("answerCallbackQuery", callback_query_id=press["id"], text="".join(answers)[:200])
    elif message := update.get("message"):
        with trouble_told(partial(say, message["chat"]["id"])):
            on_message(message, update["update_id"])


def on_item(item):
    view, game = item["view"], game_of(item["game"])
    for event in item["events"]:
        if event["seq"] > game["seq"]:  # the feed may give an event twice
            game.update(seq=event["seq"], story=[*game["story"][-7:], event["text"]])
            if event["type"] in POSTED:
                say(state["chat"], event["text"])
            if event["type"] == "game_finished":
                post_standings()
    member = view["turn"] is not None and view["seats"][view["turn"]]["member"]
    game["turn"] = next(
        (user for user, each in state["members"].items() if each.get("id", "") == member), None
    )
    if game["turn"] and (game["seq"] == view["seq"] or not item["events"]):
        send_hand(view["id"], game["turn"])


def read_feed():
    if "id" not in state:
        return time.sleep(0.5)
    try:
        return next(service.club(state["id"], state["admin_token"]).feed(state.get("cursor")))
    except Refusal as refusal:
        return {"items": [], "next": None} if refusal.code == "cursor_expired" else sys.exit(str(refusal))


if "id" not in state:
    print("In your group, send: /club", state.setdefault("code", secrets.token_hex(6)), flush=True)
save()
with ThreadPoolExecutor(2) as pool:  # the two long polls wait side by side, and all else happens here
    updates = feed = None
    while True:
        updates = updates or pool.submit(telegram, "getUpdates", offset=state["offset"], timeout=30)
        feed = feed or pool.submit(read_feed)
        wait((updates, feed), return_when=FIRST_COMPLETED)
        if feed.done():
            if page := feed.result():
                for item in page["items"]:
                    with trouble_told(partial(say, state["chat"])):
                        on_item(item)
                state["cursor"] = page["next"]
            feed = None
        if updates.done():
            for update in (
                updates.result()["result"] if updates.result()["ok"] else sys.exit(updates.result())
            ):
                on_update(update)
                state["offset"] = update["update_id"] + 1
            updates = None
        save()
