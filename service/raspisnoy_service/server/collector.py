"""When a worker collects garbage. The interpreter's own schedule pauses it for longer, the more streams are open.

That schedule counts objects made less objects freed. Each move replaces about as many as it makes, so the young
generation grows unseen until it holds something of every stream, and one collection takes a tenth of a second.
"""

import asyncio
import gc
import sys
import time

YOUNG_SECONDS = 0.1
GROWTH = 1.5
LONGEST_SECONDS = 900
"""Everything is collected when the heap has grown by that much, or after this long."""


async def collect_garbage() -> None:
    """For ever. What exists at the call, such as the modules, is never looked at again."""
    gc.freeze()
    gc.disable()
    try:
        while True:
            most_blocks, latest = sys.getallocatedblocks() * GROWTH, time.monotonic() + LONGEST_SECONDS
            while sys.getallocatedblocks() < most_blocks and time.monotonic() < latest:
                for _ in range(20):  # counting the blocks is a walk too
                    await asyncio.sleep(YOUNG_SECONDS)
                    gc.collect(0)
            gc.collect()
    finally:
        gc.enable()
