"""When a worker collects garbage. The interpreter's own schedule pauses it for longer, the more streams are open.

That schedule counts objects made less objects freed. Each move replaces about as many as it makes, so the young
generation grows unseen until it holds something of every stream, and one collection takes a tenth of a second.

Here the young are collected by the clock, so a pause depends only on what was made in the last half second. Nothing
that lives longer leaves a cycle behind, as a test checks for streams, so the old need no walk unless memory leaks.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

YOUNG_SECONDS = 0.1
BLOCKS_EACH = 250
"""The allocations that a connection with its stream, or a cached game, accounts for at most."""
GROWTH = 1.5
"""Everything is collected when the heap is so many times what these account for, and what was left the last time."""


async def collect_garbage(holders: Callable[[], int] = int) -> None:
    """For ever. `holders` counts the connections and the cached games.

    What exists at the call, such as the modules, is never looked at again.
    """
    gc.freeze()
    gc.disable()
    at_start = left = sys.getallocatedblocks()
    try:
        while True:
            for tick in range(1, 21):  # counting the blocks is a walk too
                await asyncio.sleep(YOUNG_SECONDS)
                gc.collect(0 if tick % 5 else 1)
            if sys.getallocatedblocks() > GROWTH * max(left, at_start + BLOCKS_EACH * holders()):
                gc.collect()
                left = sys.getallocatedblocks()
    finally:
        gc.enable()
