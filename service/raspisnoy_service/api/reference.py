"""The API's own description, and the page that shows it."""

import asyncio

from .call import Call
from .operations import operation
from .pages import page
from .replies import Reply

_making = asyncio.Lock()


@operation("GET", "/openapi.json", in_spec=False)
async def get_spec(call: Call) -> Reply:
    async with _making:  # it is made once, by whoever asks first
        return Reply(await asyncio.to_thread(_spec), cache=b"no-cache")


@operation("GET", "/docs", in_spec=False)
async def get_docs(call: Call) -> Reply:
    return page(call, "docs/index.html")


def _spec() -> bytes:
    from .spec import document

    return document.text()
