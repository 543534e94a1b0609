"""hipfront inside a program that has signals, forks, or no standard streams."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")

SETUP = """
import gc, os, random, signal, sys, threading, time
import hipfront
SOURCE = '#include <hip/hip_runtime.h>\\n#include "n.h"\\n__global__ void k(int *x) { x[threadIdx.x] = N; }'
def build(): return hipfront.compile(SOURCE, "gfx942").code_object()
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "n.h").write_text("#if 1 + 1 == 2\n#define N 7\n#endif\n")

    def run(script):
        line = [sys.executable, "-c", SETUP + script]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, timeout=120)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr

    return run


def test_a_handlers_exception_arrives_as_itself_from_any_call(run):
    """A profile function stands in for the handler, so that the moment can be chosen."""
    run("""
class Mine(Exception): pass
limit = sys.getrecursionlimit()
def make(): return hipfront.compile(SOURCE, "gfx942").ir
expected = make()
seen = {}
def note(frame, event, callee):
    if event == "c_call" and frame.f_code.co_name != "<genexpr>":
        seen.setdefault((frame.f_code, callee.__name__))
sys.setprofile(note); make(); sys.setprofile(None)
assert len(seen) > 50
chosen = [place for place in seen if place[1] in ("stat", "lstat", "open", "index", "enable", "disable")]
for place in chosen + random.Random(1).sample(list(seen), 40):
    for kind in (TimeoutError, ValueError, Mine, KeyboardInterrupt):
        raised = []
        def interrupt(frame, event, callee):
            if event == "c_call" and (frame.f_code, callee.__name__) == place:
                raised.append(kind())
                raise raised[0]
        try:
            sys.setprofile(interrupt); make(); sys.setprofile(None)
            assert not raised, (place, kind)
        except kind as error:
            assert error is raised[0]
        assert gc.isenabled() and sys.getrecursionlimit() == limit, place
assert make() == expected
""")


def test_a_handlers_exception_arrives_while_llvm_works(run):
    run("""
result = hipfront.compile(SOURCE, "gfx942")
expected = build()
from hipfront.backend import isolation
def expire(*_): raise BrokenPipeError("mine")
signal.signal(signal.SIGALRM, expire)
(worker,) = isolation._pool.idle
os.kill(worker.process.pid, signal.SIGSTOP)
signal.setitimer(signal.ITIMER_REAL, 0.3)
try: result.code_object()
except BrokenPipeError as error: assert error.args == ("mine",)
else: assert False
assert result.code_object() == expected
""")


def test_an_interrupt_at_an_import_leaves_a_working_compiler(run):
    run("""
SOURCE += "__global__ void m(int *x) { *x = __builtin_popcount(*x) + __builtin_amdgcn_mbcnt_lo(1, 0); }"
def interrupt(event, arguments):
    global countdown
    if event == "import" and (countdown := countdown - 1) == 0:
        raise KeyboardInterrupt
def make(): return hipfront.compile(SOURCE, "gfx942").ir
for first in range(5, 330, 27):
    if not (child := os.fork()):
        countdown = first
        sys.addaudithook(interrupt)
        try: make()
        except KeyboardInterrupt: make()
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0, first
""")


def test_a_fork_waits_for_another_threads_import(run):
    run("""
importing = threading.Event()
def pause(event, arguments):
    if event == "import" and arguments[0].startswith("llvmlite.ir.") and not importing.is_set():
        importing.set()
        time.sleep(0.2)
sys.addaudithook(pause)
thread = threading.Thread(target=build); thread.start()
importing.wait()
import warnings; warnings.simplefilter("ignore")  # from 3.12, Python warns of a fork beside threads
if not (child := os.fork()):
    signal.alarm(60)
    os._exit(0 if build() and gc.isenabled() else 1)
assert os.waitpid(child, 0)[1] == 0
thread.join()
""")


@pytest.mark.parametrize("closing", ["sys.stderr.close()", "sys.stderr = None", "os.closerange(0, 3)"])
def test_closed_streams_change_nothing(run, closing):
    run(f"""
{closing}
code = build()
for descriptor in (1, 2):
    try: os.write(descriptor, b"noise" if descriptor == 1 else b"")
    except OSError: pass
(result,) = hipfront.compile_many([hipfront.Job(SOURCE, "gfx942")])
os._exit(0 if result.code_object() == code == build() else 1)
""")


@pytest.mark.parametrize("executable", ["None", "''", "'/no/such/python'"])
def test_without_an_interpreter_there_is_ir_and_an_error_for_the_rest(run, executable):
    run(f"""
sys.executable = {executable}
result = hipfront.compile(SOURCE, "gfx942")
assert "store i32 7" in result.ir
try: result.code_object()
except hipfront.CompileError as error: assert "error: cannot start a worker" in str(error)
else: assert False
(error,) = hipfront.compile_many([hipfront.Job(SOURCE, "gfx942")])
assert "cannot start a worker" in str(error)
""")
