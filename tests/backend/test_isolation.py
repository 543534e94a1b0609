"""LLVM's worker processes: what kills one never reaches the caller, and none outlives it."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from hipfront.backend.isolation import call, call_with_log
from hipfront.workers.process import WorkerError
from processes import ends_soon, has_ended

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")


def test_a_worker_is_kept_unless_a_fresh_one_is_asked_for():
    pid = call(os.getpid)
    assert pid != os.getpid()
    fresh = call(os.getpid, fresh=True)
    assert fresh != pid
    assert call(os.getpid) == pid


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [(os.abort, (), "stopped with signal"), (os._exit, (3,), "exit status 3"), (int, ("x",), "ValueError")],
)
def test_a_failure_is_an_exception_and_the_next_call_works(function, arguments, message):
    with pytest.raises(WorkerError, match=message):
        call(function, *arguments)
    assert call(abs, -2) == 2


def test_a_long_log_does_not_block_a_long_reply():
    assert call_with_log(os.write, 2, b"x" * 200_000) == (200_000, "x" * 200_000)
    assert call(bytes.upper, b"x" * 2_000_000) == b"X" * 2_000_000


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda n: call(abs, -n), range(200))) == list(range(200))


@posix_only
def test_a_worker_killed_while_idle_is_replaced():
    pid = call(os.getpid)
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)  # ps calls it dead while one of its threads lives
    assert call(os.getpid) != pid


@posix_only
@pytest.mark.usefixtures("heeds_interrupts")
def test_an_interrupt_stops_the_worker_and_its_late_answer_is_never_read():
    pid = call(os.getpid)
    threading.Timer(0.1, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        call(time.sleep, 60)
    assert has_ended(pid)
    assert call(abs, -1) == 1


def python(script):
    setup = "import os, sys, time\nfrom hipfront.backend.isolation import call\n"
    return subprocess.Popen([sys.executable, "-u", "-c", setup + script], stdout=subprocess.PIPE, text=True)


@posix_only
def test_a_forked_child_has_its_own_worker_and_leaves_the_parents_alone():
    script = """
first = call(os.getpid)
if os.fork() == 0:
    print(call(os.getpid) != first)
    sys.exit()
os.wait()
print(call(os.getpid) == first)
"""
    with python(script) as process:
        assert process.stdout.read().split() == ["True", "True"]


@posix_only
def test_a_busy_worker_dies_with_its_parent_even_if_a_forked_child_lives_on():
    script = """
worker = call(os.getpid)
if (child := os.fork()) == 0:
    time.sleep(60)
    os._exit(0)
print(worker, child)
call(time.sleep, 60)
"""
    with python(script) as process:
        worker, child = map(int, process.stdout.readline().split())
        time.sleep(0.1)
        process.kill()
        try:
            assert ends_soon(worker)
        finally:
            os.kill(child, signal.SIGKILL)
