"""Making, listing and deleting webhooks. Every URL here is of the test's own server."""

import secrets

import pytest

from raspisnoy_service.webhooks.registering import MOST_A_TOKEN
from tests.receivers import LOOPBACK
from tests.service.checks import problem


def listed(table, token):
    return table.read("/webhooks", token)["webhooks"]


def test_loopback_is_refused_unless_the_operator_lists_it(service, receiver):
    table, inbox = service.create(3), receiver.inbox()
    refusal = table.request("POST", "/webhooks", table.host, json={"url": inbox.url})
    assert "RASPISNOY_WEBHOOK_NETWORKS" in problem(refusal, 422, "webhook_refused")["detail"]
    assert inbox.challenges == []


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda body: (200, b"a secret page"), "not exactly the challenge"),
        (lambda body: (200, body), "not exactly the challenge"),
        (lambda body: (404, b"a secret page"), "status 404"),
        (lambda body: (302, b""), "status 302"),
    ],
    ids=["another body", "an echo", "404", "302"],
)
def test_a_url_that_does_not_answer_the_challenge_gets_that_one_request(calling, receiver, reply, cause):
    table, asked = calling.create(3), []
    receiver.take = lambda path, headers, body: asked.append(body) or reply(body)
    refusal = table.request("POST", "/webhooks", table.tokens[0], json={"url": receiver.url})
    assert cause in problem(refusal, 422, "webhook_refused")["detail"] and "secret" not in refusal.text
    assert (len(asked), listed(table, table.tokens[0])) == (1, [])


def test_unanswered_challenges_use_up_a_clients_rate_and_answered_ones_do_not(start_service, receiver):
    table = start_service(rate_limit=0.03, **LOOPBACK).create(
        3
    )  # 6 creations at once, and 9 of these requests
    for _ in range(2):
        receiver.hook(table, table.host)
    tries = [table.request("POST", "/webhooks", table.host, json={"url": receiver.url}) for _ in range(7)]
    assert [reply.status_code for reply in tries] == [422] * 5 + [429] * 2


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"only": "turns"}, "only"),
        ({"language": "xx"}, "language"),
        ({"url": 5}, "url"),
        ({"plays": 1}, "plays"),
    ],
)
def test_a_wrong_field_is_named(calling, receiver, fields, field):
    table, inbox = calling.create(3), receiver.inbox()
    refusal = table.request("POST", "/webhooks", table.host, json={"url": inbox.url} | fields)
    assert problem(refusal, 400, "invalid_request")["field"] == field and inbox.challenges == []


def test_a_token_sees_and_deletes_only_its_own_and_never_the_secret_again(calling, receiver):
    table = calling.create(3, visibility="public")
    own, other = receiver.hook(table, table.tokens[1], language="ru"), receiver.hook(table, table.tokens[2])
    [shown] = listed(table, table.tokens[1])
    assert shown == {
        "id": own.id, "url": own.url, "only": None, "language": "ru", "plays": False, "push": False,
        "created_at": shown["created_at"], "state": "active", "last_failure": None,
    }  # fmt: skip
    problem(table.request("GET", "/webhooks", None), 401, "unauthorized")
    problem(table.request("DELETE", f"/webhooks/{own.id}", table.host), 403, "forbidden")
    for _ in range(2):
        assert table.request("DELETE", f"/webhooks/{own.id}", table.tokens[1]).json() == {"webhooks": []}
    other.wait_for(table.play(2)["seq"])
    assert own.events() == []


def test_a_token_that_is_passed_around_shows_no_path(calling, receiver):
    table = calling.create(3)
    receiver.hook(table, table.watch)
    assert [each["url"] for each in listed(table, table.watch)] == [receiver.url]


def test_a_token_has_only_so_many_which_takes_none_from_another(calling, receiver):
    table, inbox = calling.create(3), receiver.inbox()
    for _ in range(MOST_A_TOKEN):
        receiver.hook(table, table.watch)
    problem(table.request("POST", "/webhooks", table.watch, json={"url": inbox.url}), 422, "webhook_refused")
    assert inbox.challenges == []
    receiver.hook(table, table.host)


def test_a_retry_under_its_key_makes_one_webhook(calling, receiver):
    table, inbox, key = calling.create(3), receiver.inbox(), {"Idempotency-Key": secrets.token_hex(16)}
    first, again = (
        table.request("POST", "/webhooks", table.host, json={"url": inbox.url}, headers=key) for _ in "12"
    )
    assert (first.status_code, first.json()) == (again.status_code, again.json())
    assert len(listed(table, table.host)) == len(inbox.challenges) == 1
