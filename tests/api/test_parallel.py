"""Many compiles: at once, from threads, and one after another in a process that lives long."""

import gc
import os
import signal
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import hipfront
from hipfront import Job
from hipfront.driver import collector
from hipfront.workers.batches import run_in_processes
from processes import ends_soon

SOURCE = 'extern "C" __global__ void fill(int *x) { *x = N; }'
SAMPLES = Path(__file__).parents[2] / "samples"


def variants(count):
    return [Job(SOURCE, "gfx942", [f"-DN={1000 + n}" if n % 3 else "-DN=oops"]) for n in range(count)]


def check_variants(results):
    for n, result in enumerate(results):
        if n % 3:
            assert f"store i32 {1000 + n}" in result.ir
            assert result.kernels[0].resources.vgprs > 0
        else:
            assert "oops" in result.diagnostics[0].message
            assert isinstance(result, hipfront.CompileError)


def test_results_and_errors_come_in_order():
    results = hipfront.compile_many(variants(7))
    assert len(results) == 7
    check_variants(results)
    assert hipfront.compile_many([]) == []


def test_batches_keep_the_order():
    jobs = [Job(SOURCE, "gfx942", [f"-DN={n}"], outputs=["ir"]) for n in range(301)]
    with ThreadPoolExecutor(2) as executor:
        results = hipfront.compile_many(jobs, executor)
    assert [f"store i32 {n}," in result.ir for n, result in enumerate(results)] == [True] * 301


def test_a_dask_cluster_is_an_executor():
    distributed = pytest.importorskip("distributed")
    with distributed.Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        check_variants(hipfront.compile_many(variants(6), client.get_executor()))


def test_a_path_object_is_a_file(tmp_path):
    (tmp_path / "k.hip").write_text(SOURCE)
    found, missing = hipfront.compile_many(
        Job(tmp_path / name, "gfx942", ["-DN=1"]) for name in ("k.hip", "no")
    )
    assert found.kernels[0].name == "fill"
    assert "cannot read" in str(missing)


def test_wrong_jobs_are_refused_before_any_runs():
    with pytest.raises(TypeError, match=r"hipfront\.Job"):
        hipfront.compile_many([SOURCE])
    with pytest.raises(ValueError, match="code_object"):
        hipfront.compile_many([Job(SOURCE, "gfx942", outputs="assembly")])
    with pytest.raises(TypeError, match="not one string"):
        hipfront.compile_many([Job(SOURCE, "gfx942", "-O3")])


def test_a_job_whose_process_dies_is_an_error_and_the_others_finish():
    results = run_in_processes(eval, ["1", "__import__('os')._exit(3)", "3"], lambda _, reason: reason, 1)
    assert results == [1, "the worker stopped with exit status 3", 3]


def test_a_script_needs_no_guard_and_may_be_a_daemon():
    script = f"""
import hipfront, multiprocessing
multiprocessing.set_start_method("spawn")
multiprocessing.current_process().daemon = True
print(*hipfront.compile_many([hipfront.Job({SOURCE!r}, "gfx942", ["-DN=1"], outputs=[])]))"""
    assert "'fill'" in subprocess.check_output([sys.executable, "-c", script], text=True)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
@pytest.mark.usefixtures("heeds_interrupts")
def test_stopping_the_command_stops_its_busy_processes(tmp_path, number, status):
    (tmp_path / "wait.py").write_text(
        "import os, time\nopen('started', 'w').write(f'{os.getpid()} {os.getppid()}')\ntime.sleep(60)\n"
    )
    os.mkfifo(tmp_path / "started")
    line = [sys.executable, "-m", "hipfront", "--offload-arch=gfx942,gfx90a", "-j2", "-c", "k.hip"]
    (tmp_path / "k.hip").write_text('__global__ void k() {\n#ifdef __gfx942__\nasm("s_nop 0");\n#endif\n}')
    line.append(f"--assembler={sys.executable} wait.py")
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.PIPE) as process:
        assembler, worker = map(int, (tmp_path / "started").read_text().split())
        process.send_signal(number)
        assert (process.wait(20), process.stderr.read()) == (status, b"")
        assert ends_soon(worker)
        assert ends_soon(assembler)
    assert {path.name for path in tmp_path.iterdir()} == {"k.hip", "wait.py", "started"}


def test_eight_threads_get_the_same_bytes_as_one():
    def build(path):
        result = hipfront.compile_file(path, options=["--offload-arch=gfx90a"])
        return result.ir, result.code_object()

    paths = [SAMPLES / "vector_add.hip", SAMPLES / "reduction.hip"] * 8
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(8) as executor:
            together = list(executor.map(build, paths))
    finally:
        sys.setswitchinterval(interval)
    assert together == [*map(build, paths[:2])] * 8


def test_output_does_not_depend_on_the_hash_seed():
    line = [sys.executable, "-m", "hipfront", "--offload-arch=gfx942", "-S", "-emit-llvm", "-o", "-"]
    outputs = {
        subprocess.check_output(
            [*line, *map(str, SAMPLES.glob("[rtv]*.hip"))], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


def test_the_callers_settings_are_as_it_left_them():
    def settings():
        handlers = [signal.getsignal(number) for number in signal.valid_signals()]
        return sys.getrecursionlimit(), gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(), handlers

    before = settings()
    hipfront.compile(SOURCE, "gfx942", ["-DN=1"]).code_object()
    with pytest.raises(hipfront.CompileError):
        hipfront.compile(SOURCE, "gfx942")
    assert settings() == before


LONG_KERNEL = "__global__ void k(int *x) {" + "*x += x[1];" * 2000 + "}"


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_in_spite_of_the_pauses(monkeypatch):
    monkeypatch.setattr(collector, "OBJECTS_PER_COLLECTION", 1_000)
    monkeypatch.setattr(collector.collector_pause, "survivors", 0)
    kept = Cycle()
    gc.collect()
    old = weakref.ref(kept)
    del kept
    for _ in range(2):
        hipfront.compile(LONG_KERNEL, "gfx942")
    assert old() is None


def test_what_the_caller_froze_stays_frozen():
    gc.freeze()
    try:
        hipfront.compile(LONG_KERNEL, "gfx942")
        assert gc.get_freeze_count()
    finally:
        gc.unfreeze()


def test_different_sources_leave_nothing_behind():
    def objects_after(numbers):
        for n in numbers:
            source = (
                f"struct S{n} {{ float a[{n}]; }}; typedef int v{n}[{n}]; __global__ void k{n}(S{n} *s) {{"
            )
            assert hipfront.compile(f"{source} v{n} v = {{{n}}}; s->a[*v] = {n}.5f; }}", "gfx942").ir
        gc.collect()
        return len(gc.get_objects())

    first = objects_after(range(1, 601))  # enough to fill the caches of constants
    assert objects_after(range(601, 901)) - first < 100
