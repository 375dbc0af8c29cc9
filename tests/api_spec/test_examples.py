"""The spec's examples are what a real service says."""

import json

import pytest

from raspisnoy_service.api.spec.document import RECORDED
from tests.api_spec.contract import OPERATIONS, faults, resolved, success
from tests.api_spec.recording import masked, record
from tests.receivers import LOOPBACK
from tests.serving import server_sent


def test_the_examples_are_what_the_service_answers(start_service):
    answers, kept = masked(record(start_service(**LOOPBACK))), masked(json.loads(RECORDED.read_bytes()))
    for part in kept:
        assert answers[part] == kept[part], "the examples are out of date: run `make spec`"
    assert set(OPERATIONS) - set(answers["replies"]) == {"get_metrics"}
    assert len(answers["problems"]) >= 8


@pytest.mark.parametrize("name", ["stream_events", "stream_club_feed"])
def test_a_streams_messages_fit_their_schema(name):
    stream = success(name)["text/event-stream"]
    schema, messages = resolved(stream["schema"]["anyOf"][1]), [*server_sent(stream["example"].split("\n"))]
    assert messages
    for message in messages:
        assert faults(message | {"data": ""}, schema) == []
        assert faults(message["data"], schema["properties"]["data"]["contentSchema"]) == []
