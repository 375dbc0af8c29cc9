"""`Idempotency-Key`: the same key, route, token and body give the same reply and do nothing more."""

from collections.abc import Awaitable, Callable

from raspisnoy_domain.refusals import Malformed, Refusal

from ..store.steps import ReceiptRow, ReceiptTaken
from .call import Call
from .receipts import Receipt
from .replies import Reply, encode, json

KEY_LENGTHS = range(32, 129)

Keep = Callable[[object], ReceiptRow | None]
"""Turns the reply into the row that must be committed together with the change."""


async def once(call: Call, request: object, act: Callable[[Keep], Awaitable[object]]) -> Reply:
    assert call.operation
    status = call.operation.status
    if b"idempotency-key" not in call.headers:
        return json(await act(lambda _: None), status)
    key = call.header(b"idempotency-key")
    if len(key) not in KEY_LENGTHS:
        least, most = KEY_LENGTHS[0], KEY_LENGTHS[-1]
        raise Malformed(
            f"`Idempotency-Key` has {least} to {most} characters",
            f"в `Idempotency-Key` — от {least} до {most} символов",
        )
    receipt = Receipt(key, call.scope["path"], call.token, encode(request))
    if earlier := await receipt.earlier_reply(call.service.database):
        return Reply(earlier, status)
    try:
        return json(await act(lambda reply: receipt.row(encode(reply))), status)
    except (ReceiptTaken, Refusal):
        # A twin may have overtaken this request, and taken the very seat that it is now refused.
        if earlier := await receipt.earlier_reply(call.service.database):
            return Reply(earlier, status)
        raise
