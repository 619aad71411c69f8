import os
import signal
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import partial

import psutil
import pytest

from begum.bots.workers.process_pool import ProcessPool, WorkerLost
from begum.bots.workers.worker import Setup

PLAIN = Setup(initializer=os.getpid)


@pytest.fixture
def make_pool():
    with ExitStack() as stack:
        yield lambda size=1, setup=PLAIN, **options: stack.enter_context(
            closing(ProcessPool(size, setup, **options))
        )


def call(pool, function, *arguments):
    return pool.submit(lambda: (function, arguments))


def test_a_worker_that_hangs_is_killed_and_replaced(make_pool, tmp_path):
    setup = Setup(initializer=lambda: (tmp_path / str(os.getpid())).touch())
    pool = make_pool(setup=setup, seconds_per_call=0)
    assert isinstance(call(pool, signal.pause).exception(), WorkerLost)
    first = int(min(tmp_path.iterdir(), key=os.path.getmtime).name)
    assert isinstance(call(pool, signal.pause).exception(), WorkerLost)
    assert not psutil.pid_exists(first)


def test_a_worker_that_dies_loses_only_its_own_call(make_pool, tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    pool = make_pool(2)
    other = call(pool, fifo.read_text)
    with fifo.open("w") as writer:  # opens once that call is running
        fatal, queued = call(pool, os._exit, 1), call(pool, abs, -3)
        assert isinstance(fatal.exception(), WorkerLost)
        assert queued.result() == 3
        writer.write("unharmed")
    assert other.result() == "unharmed"


def test_a_call_that_fails_or_cannot_be_sent_leaves_the_worker_in_place(make_pool):
    pool = make_pool()
    first = call(pool, os.getpid).result()
    assert isinstance(call(pool, int, "x").exception(), ValueError)
    assert "pickle" in str(call(pool, list, (n for n in ())).exception())
    assert call(pool, os.getpid).result() == first


def test_a_cancelled_call_is_never_made(make_pool, tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    pool = make_pool()
    call(pool, fifo.read_text)
    assert call(pool, (tmp_path / "made").touch).cancel()
    assert pool.unanswered == 1
    fifo.write_text("")
    assert not call(pool, (tmp_path / "made").exists).result()


def test_calls_fail_at_once_when_no_worker_can_start(make_pool):
    pool = make_pool(setup=Setup(partial(os._exit, 1)))
    assert "No worker could start" in str(call(pool, os.getpid).exception())


def test_a_worker_runs_at_its_niceness(make_pool):
    pool = make_pool(setup=PLAIN._replace(niceness=3))
    assert call(pool, os.nice, 0).result() == min(19, os.nice(0) + 3)


def test_closing_runs_the_finalizer_ends_the_worker_and_fails_every_call(make_pool, tmp_path):
    pool = make_pool(setup=PLAIN._replace(finalizer=(tmp_path / "finalized").touch))
    worker = call(pool, os.getpid).result()
    calls = [call(pool, signal.pause) for _ in range(3)]
    pool.close()
    assert [type(each.exception()) for each in calls] == [WorkerLost] * 3
    assert (tmp_path / "finalized").exists()
    assert not psutil.pid_exists(worker)
    with pytest.raises(WorkerLost):
        call(pool, os.getpid)


PARENT = """
import os, signal
from begum.bots.workers.process_pool import ProcessPool
from begum.bots.workers.worker import Setup

def hang():
    print("busy", flush=True)
    signal.pause()

pool = ProcessPool(1, Setup(os.getpid, finalizer=lambda: print("finalized", flush=True)))
pool.submit(lambda: (hang, ())).result()
"""


def test_a_busy_worker_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"busy\n"
        parent.kill()
        # The output ends only when every process that shares it has.
        assert parent.communicate(timeout=60)[0] == b"finalized\n"
