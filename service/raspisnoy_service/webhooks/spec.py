"""The requests that the service makes, as the `webhooks` of the OpenAPI document."""

from collections.abc import Callable
from typing import Any

from .calls import REPLY_SECONDS
from .messages import Challenge, Delivery

Json = dict[str, Any]

_HEADERS = {
    "webhook-id": "Names the message. A retry with the same events has the same one.",
    "webhook-timestamp": "When this attempt was sent, in seconds since 1970.",
    "webhook-signature": "`v1,` and the HMAC-SHA256 of `id.timestamp.body` under the secret, by Standard Webhooks.",
}


def described(schema_of: Callable[[type], Json]) -> Json:
    def call(name: str, summary: str, words: str, message: type, responses: Json) -> Json:
        headers = [
            {
                "name": header,
                "in": "header",
                "required": True,
                "description": meaning,
                "schema": {"type": "string"},
            }
            for header, meaning in _HEADERS.items()
        ]
        body = {"required": True, "content": {"application/json": {"schema": schema_of(message)}}}
        operation = {"operationId": name, "summary": summary, "description": words, "tags": ["webhooks"]}
        return {
            "post": operation
            | {"security": [], "parameters": headers, "requestBody": body, "responses": responses}
        }

    echo = {
        "description": "The body is exactly the challenge.",
        "content": {"text/plain": {"schema": {"type": "string"}}},
    }
    return {
        "webhook.confirm": call(
            "confirm_webhook",
            "Confirm a new webhook's URL",
            "It comes once, before the webhook and its secret are given out, so its signature cannot be checked yet.",
            Challenge,
            {"200": echo},
        ),
        "game.changed": call(
            "deliver_change",
            "Tell of a change in a game",
            f"Answer within {REPLY_SECONDS} seconds. Any status but 2xx and 410 is retried, a redirect too.",
            Delivery,
            {
                "200": {
                    "description": "Delivered. With `plays`, the body may be one of the view's `legal`, as JSON."
                },
                "410": {"description": "Ends the webhook."},
            },
        ),
    }
