"""The pool for slow work, with real processes."""

import asyncio
import os
import subprocess
import sys
from contextlib import AsyncExitStack

import psutil
import pytest
import uvloop

from raspisnoy_service.engine.errors import Overloaded, TooSlow
from raspisnoy_service.engine.pool import GIVES_WAY_SECONDS, MAX_WAITING, READERS_GAP_SECONDS, Pool, Priority
from raspisnoy_service.logs import fault
from tests import slow_jobs
from tests.serving import eventually


def with_pool(test, size=2, run=uvloop.run):
    async def main():
        pool = Pool(size)
        try:
            async with asyncio.timeout(120):
                await test(pool)
        finally:
            pool.close()

    run(main())


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def spinning(pool, mark):
    """A job that has begun and will not end, and its process's id."""
    job = asyncio.create_task(pool.run(slow_jobs.spin, str(mark), cpu_seconds=100))
    await asyncio.to_thread(eventually, mark.exists)
    return job, int(mark.read_text())


@pytest.mark.parametrize("run", [uvloop.run, asyncio.run], ids=["uvloop", "asyncio"])
def test_jobs_share_a_warm_process_of_low_priority_that_has_no_secrets(run, monkeypatch):
    monkeypatch.setenv("RASPISNOY_SIGNING_KEY", "secret")

    async def test(pool):
        pid = await pool.run(os.getpid, cpu_seconds=5)
        assert psutil.Process(pid).nice() > os.nice(0) or os.nice(0) == 19
        assert await pool.run(os.getenv, "RASPISNOY_SIGNING_KEY", cpu_seconds=5) is None
        assert await pool.run(bytes.upper, b"a" * 5_000_000, cpu_seconds=5, needs="os") == b"A" * 5_000_000
        with pytest.raises(slow_jobs.Picky) as raised:
            await pool.run(slow_jobs.refuse, cpu_seconds=5)
        assert (raised.value.args, raised.value.second) == (("ab",), "b")
        assert fault(raised.value)["trace"][-1].endswith(" refuse")
        assert await pool.run(os.getpid, cpu_seconds=5) == pid != os.getpid()

    with_pool(test, run=run)


def test_only_a_job_that_a_person_waits_for_may_use_every_core():
    async def test(pool):
        cores = os.sched_getaffinity(0)
        for priority in (Priority.READERS, Priority.PEOPLE, Priority.BOTS):
            used = await pool.run(os.sched_getaffinity, 0, cpu_seconds=5, priority=priority)
            assert len(used) == (len(cores) if priority == Priority.PEOPLE else max(1, len(cores) - 1))

    with_pool(test)


def test_readers_begin_one_by_one_and_a_person_does_not_wait_for_that():
    async def test(pool):
        begun = []

        async def hold(name, priority):
            async with pool.process(priority=priority):
                begun.append(name)
                await asyncio.Event().wait()

        kinds = {"first": Priority.READERS, "second": Priority.READERS, "person": Priority.PEOPLE}
        holders = [asyncio.create_task(hold(*kind)) for kind in kinds.items()]
        await asyncio.to_thread(eventually, lambda: len(begun) == 3)
        assert begun == ["first", "person", "second"]
        for holder in holders:
            holder.cancel()

    with_pool(test, size=4)


def test_a_job_is_held_to_its_cpu_time_and_the_next_one_runs():
    async def test(pool):
        with pytest.raises(TooSlow):
            await pool.run(slow_jobs.spin, cpu_seconds=0.05)
        assert await pool.run(slow_jobs.has, "openpyxl", cpu_seconds=0.05, needs="openpyxl")

    with_pool(test)


def test_a_job_goes_to_the_process_that_has_what_it_needs():
    async def test(pool):
        async with pool.process() as first, pool.process(priority=Priority.PEOPLE) as second:
            await first.run(os.getpid, cpu_seconds=5)
            warm = await second.run(os.getpid, cpu_seconds=5, needs="colorsys")
        assert await pool.run(os.getpid, cpu_seconds=5, needs="colorsys") == warm

    with_pool(test)


def test_cancelling_drops_a_waiting_job_and_kills_a_running_one(tmp_path):
    async def test(pool):
        running, pid = await spinning(pool, tmp_path / "first")
        waiting = asyncio.create_task(pool.run(slow_jobs.spin, str(tmp_path / "second"), cpu_seconds=100))
        await asyncio.sleep(0)
        waiting.cancel()
        running.cancel()
        assert await pool.run(os.getpid, cpu_seconds=5) != pid
        eventually(lambda: not psutil.pid_exists(pid))
        assert not (tmp_path / "second").exists()

    with_pool(test)


def test_a_process_that_is_killed_from_outside_is_replaced(tmp_path):
    async def test(pool):
        job, pid = await spinning(pool, tmp_path / "mark")
        psutil.Process(pid).kill()
        with pytest.raises(Overloaded):
            await job
        psutil.Process(idle := await pool.run(os.getpid, cpu_seconds=5)).kill()
        eventually(lambda: gone(idle))
        assert await pool.run(os.getpid, cpu_seconds=5) not in (pid, idle)

    with_pool(test)


def test_people_go_before_readers_and_readers_before_bots_and_one_process_is_kept_for_people():
    async def test(pool):
        served = []

        async def claim(priority):
            async with pool.process(priority=priority):
                served.append(priority)

        async with pool.process(), pool.process(priority=Priority.PEOPLE):
            claims = [asyncio.create_task(claim(priority)) for priority in reversed(Priority)]
            await asyncio.sleep(2 * READERS_GAP_SECONDS)
        await asyncio.gather(*claims)
        assert served == list(Priority)

        async with pool.process():
            reader = asyncio.create_task(claim(Priority.READERS))
            await claim(Priority.PEOPLE)
            await asyncio.sleep(0.01)
            assert not reader.done()

    with_pool(test)


def test_people_leave_one_process_to_the_others():
    async def test(pool):
        async with pool.process(priority=Priority.PEOPLE):
            second = asyncio.create_task(pool.run(os.getpid, cpu_seconds=5, priority=Priority.PEOPLE))
            await asyncio.sleep(0)
            async with pool.process():
                assert not second.done()
            second.cancel()

    with_pool(test)


def test_a_job_that_has_given_way_for_long_enough_goes_first(monkeypatch):
    monkeypatch.setitem(GIVES_WAY_SECONDS, Priority.BOTS, GIVES_WAY_SECONDS[Priority.READERS] + 0.02)

    async def test(pool):
        served = []

        async def claim(priority):
            async with pool.process(priority=priority):
                served.append(priority)

        async with pool.process():
            claims = []
            for priority in (Priority.BOTS, Priority.READERS):
                claims.append(asyncio.create_task(claim(priority)))
                await asyncio.sleep(0)
                await asyncio.sleep(0.05)
        await asyncio.gather(*claims)
        assert served == [Priority.BOTS, Priority.READERS]

    with_pool(test)


def test_a_job_that_gets_no_process_in_time_is_refused_and_leaves_no_trace(monkeypatch):
    monkeypatch.setattr("raspisnoy_service.engine.pool.LONGEST_WAIT_SECONDS", 0.05)

    async def test(pool):
        async with pool.process(priority=Priority.BOTS):
            with pytest.raises(Overloaded):
                await pool.run(os.getpid, cpu_seconds=5)
        async with pool.process():
            pass

    with_pool(test)


def test_one_client_neither_takes_every_process_nor_fills_the_queue_and_a_full_one_refuses_at_once():
    async def test(pool):
        async def wait(client):
            async with pool.process(client=client):
                pass

        async with AsyncExitStack() as held:
            await held.enter_async_context(pool.process(client="greedy"))
            waiting = [asyncio.create_task(wait("greedy")) for _ in range(MAX_WAITING // 2)]
            await asyncio.sleep(0)
            with pytest.raises(Overloaded):
                await wait("greedy")
            await held.enter_async_context(pool.process(client="other"))
            waiting += [asyncio.create_task(wait(str(number))) for number in range(MAX_WAITING // 2)]
            await asyncio.sleep(0)
            with pytest.raises(Overloaded):
                await wait("late")
            await held.enter_async_context(pool.process(priority=Priority.PEOPLE))
        await asyncio.gather(*waiting)

    with_pool(test, size=3)


def test_closing_ends_every_job_at_once(tmp_path):
    async def test(pool):
        running, pid = await spinning(pool, tmp_path / "mark")
        waiting = asyncio.create_task(pool.run(os.getpid, cpu_seconds=5))
        await asyncio.sleep(0)
        pool.close()
        for job in (running, waiting, pool.run(os.getpid, cpu_seconds=5)):
            with pytest.raises(Overloaded):
                await job
        eventually(lambda: gone(pid))

    with_pool(test)


def test_a_busy_process_dies_with_a_worker_that_is_killed(tmp_path):
    mark = tmp_path / "mark"
    program = (
        "import asyncio, sys; from raspisnoy_service.engine.pool import Pool; from tests.slow_jobs import spin\n"
        "asyncio.run(Pool(2).run(spin, sys.argv[1], cpu_seconds=100))"
    )
    with subprocess.Popen([sys.executable, "-c", program, mark]) as worker:
        eventually(mark.exists)
        worker.kill()
    eventually(lambda: gone(int(mark.read_text())))
