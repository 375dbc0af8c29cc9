"""Web Push, against a push service of the tests' own. No browser maker's is ever called."""

import re

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from raspisnoy_service.settings import Settings
from raspisnoy_service.webhooks.push import is_push_service
from tests.clubs import ONE_ROUND, Club
from tests.receivers import PushService, decrypt_push, from_base64url
from tests.service.checks import problem
from tests.serving import SHORT, eventually


@pytest.fixture
def phone(calling):
    with PushService() as pushes:
        yield pushes.subscribe(calling)


def subscribe(subject, token, phone, **fields):
    return subject.request("POST", "/webhooks", token, json=phone.webhook | fields)


def test_the_tests_push_service_reads_the_example_of_rfc_8291():
    private = int.from_bytes(from_base64url("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = from_base64url(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3"
        "jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    key, auth = ec.derive_private_key(private, ec.SECP256R1()), from_base64url("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt_push(body, key, auth) == b"When I grow up, I want to be a watermelon"


def test_a_phone_is_told_once_of_a_move_a_vote_the_end_and_a_rematch_and_of_no_card(calling, phone):
    table = calling.create(3, rules=SHORT)
    first = table.view()["turn"]
    seat, third = (first + 1) % 3, (first + 2) % 3
    made = [subscribe(table, table.tokens[seat], phone).json() for _ in "12"]
    assert made[0] == made[1] and made[0]["secret"] is None
    assert len(table.read("/webhooks", table.tokens[seat])["webhooks"]) == 1

    table.play(1)
    phone.wait_for(1)
    motion = table.propose(first, "pause").json()["motion"]
    phone.wait_for(2)
    table.vote(third, motion, False)
    table.request("POST", "/abandon", table.host)
    phone.wait_for(3)
    table.request("POST", "/rematch", table.tokens[first]).raise_for_status()
    told = phone.wait_for(4)

    titles = ["Your turn", "Your vote is awaited", "The game is over", "A rematch waits for you"]
    company = ", ".join(each["name"] for number, each in enumerate(table.view()["seats"]) if number != seat)
    same = {"game": table.id, "club": None, "body": f"The game with {company}"}
    assert told == [same | {"title": title} for title in titles]
    assert not re.search(table.id, str([headers for headers, _ in phone.pushes]))


def test_a_member_is_told_of_a_kept_seat_in_their_language_and_a_gone_endpoint_ends_it(calling, phone):
    club, phone.status = Club(calling), 404
    subscribe(club, 1, phone, language="ru").raise_for_status()
    table = club.create([0, 1, 2])
    [told] = phone.wait_for(1)
    assert (told["title"], told["game"], told["club"]) == ("Вас ждут за столом", table.id, club.id)
    eventually(lambda: club.read("/webhooks", 1)["webhooks"][0]["state"] == "ended")


def test_a_member_is_asked_to_confirm_a_result_that_another_kept(calling, phone, receiver):
    club = Club(calling)
    table = club.start([0, 1], by=0, cards="real", rules=ONE_ROUND)
    subscribe(club, 1, phone).raise_for_status()
    inbox = receiver.hook(club, 1, only="waiting")
    while legal := table.view(0)["legal"]:
        table.send(0, legal[-1]).raise_for_status()
    phone.wait_for(1)
    club.record([0, 1], by=0)  # one that is entered whole
    assert [told["title"] for told in phone.wait_for(2)] == ["Confirm the result"] * 2

    inbox.wait_for(table.view()["seq"], table.id)
    told = [data for data in inbox.deliveries() if data["game"] == table.id][-1]
    assert told["waiting"] == ["confirm"] and told["text"].endswith("confirm it.")
    assert f"{table.path}/seats" in [action["path"] for action in told["view"]["actions"]]


def test_an_endpoint_must_be_a_known_push_services_and_its_key_a_key(service, calling, phone):
    table = service.create(3)
    assert (
        "push service" in problem(subscribe(table, table.tokens[0], phone), 422, "webhook_refused")["detail"]
    )
    table = calling.create(3)
    refusal = subscribe(table, table.tokens[0], phone, push=phone.keys | {"p256dh": "B" + "A" * 86})
    assert problem(refusal, 400, "invalid_request")["field"] == "push.p256dh"


@pytest.mark.parametrize(
    ("host", "known"),
    [
        ("fcm.googleapis.com", True), ("web.push.apple.com", True), ("updates.push.services.mozilla.com", True),
        ("wns2-par02p.notify.windows.com", True), ("notpush.apple.com", False), ("fcm.googleapis.com.example", False),
    ],
)  # fmt: skip
def test_the_browsers_push_services_are_known_by_their_whole_names(host, known):
    assert is_push_service(f"https://{host}/a", Settings(database_url="").push_hosts) == known
