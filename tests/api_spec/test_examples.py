"""The spec's examples are what a real service says."""

import json

from raspisnoy_service.api.spec.document import RECORDED
from tests.api_spec.contract import OPERATIONS
from tests.api_spec.recording import masked, record


def test_the_examples_are_what_the_service_answers(start_service):
    answers, kept = masked(record(start_service())), masked(json.loads(RECORDED.read_bytes()))
    for part in kept:
        assert answers[part] == kept[part], "the examples are out of date: run `make spec`"
    assert set(OPERATIONS) - set(answers["replies"]) == {"get_metrics"}
    assert len(answers["problems"]) >= 8
