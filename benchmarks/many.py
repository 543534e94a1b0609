"""How compiling many kernels scales over processes and a Dask cluster, and what it does to memory."""

import resource
import time
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor

import click

import hipfront
from hipfront.backend.isolation import call
from hipfront.workers.pool import usable_cores

SOURCE = """
extern "C" __global__ void stencil(float *out, const float *in) {
  __shared__ float tile[TILE];
  int lane = __builtin_amdgcn_workitem_id_x();
  tile[lane % TILE] = in[lane];
  __builtin_amdgcn_s_barrier();
  float sum = 0;
  for (int i = 0; i < TAPS; ++i) sum += tile[(lane + i) % TILE] * (i + 0.5f);
  out[lane] = sum;
}"""


def variants(count: int) -> list[hipfront.Job]:
    return [hipfront.Job(SOURCE, "gfx942", [f"-DTILE={64 + n}", f"-DTAPS={3 + n % 7}"]) for n in range(count)]


def compile_one(job: hipfront.Job) -> None:
    hipfront.compile(SOURCE, job.target_cpu, job.options).code_object()


def seconds(jobs: list[hipfront.Job], executor: Executor | None) -> float:
    start = time.perf_counter()
    results = hipfront.compile_many(jobs, executor, progress=False)
    assert all(isinstance(result, hipfront.Result) for result in results)
    return time.perf_counter() - start


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--count", default=1000, show_default=True)
def scaling(count: int) -> None:
    """Kernels a second, and the ratio to a plain loop. Only Dask's start is left out of the time."""
    from distributed import Client

    jobs, start = variants(count), time.perf_counter()
    for job in jobs:
        compile_one(job)
    loop = time.perf_counter() - start

    def show(name: str, taken: float) -> None:
        click.echo(f"| {name} | {count / taken:.0f} | {loop / taken:.2f} |")

    show("A loop", loop)
    show("No executor", seconds(jobs, None))
    for workers in sorted({1, usable_cores()}):
        with ProcessPoolExecutor(workers) as processes:
            show(f"Processes: {workers}", seconds(jobs, processes))
        with ThreadPoolExecutor(workers) as threads:
            show(f"Threads: {workers}", seconds(jobs, threads))
        with Client(n_workers=workers, threads_per_worker=1, dashboard_address=None) as client:
            show(f"Dask workers: {workers}", seconds(jobs, client.get_executor()))


@main.command()
@click.option("--count", default=10_000, show_default=True)
def memory(count: int) -> None:
    """Peak memory of this process and of LLVM's worker, as one compile follows another."""
    for done, job in enumerate(variants(count), 1):
        compile_one(job)
        if done in (count // 100, count // 10, count // 2, count):
            usages = resource.getrusage(resource.RUSAGE_SELF), call(resource.getrusage, resource.RUSAGE_SELF)
            click.echo(
                f"| {done:,} | " + " | ".join(f"{usage.ru_maxrss / 1024:.1f} MB" for usage in usages) + " |"
            )


if __name__ == "__main__":
    main()
