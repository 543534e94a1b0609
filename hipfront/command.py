"""Carrying out a compile command: read each input, print its diagnostics, write its output."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, cast

from . import compiler
from .driver.arguments import read_arguments
from .driver.jobs import Job, plan_jobs
from .driver.output import STANDARD_STREAM, complain, terminal_wants_color, write_output
from .driver.request import UsageError
from .forms import IR, NOTHING, PREPROCESSED
from .source.diagnostics import Diagnostic
from .source.tokens import SourceFile


class Done(NamedTuple):
    job: Job
    content: str | bytes | None  # None after an error
    diagnostics: list[Diagnostic]
    resource_table: str = ""


def run_command(words: list[str]) -> bool:
    """Whether every compile succeeded."""
    color = terminal_wants_color()
    try:
        request = read_arguments(words)
        color = color if request.color is None else request.color
        jobs = plan_jobs(request)
    except UsageError as error:
        report_usage_error(error, color)
        return False
    sources = load_inputs(request.inputs, color)
    work = [(job, sources[job.source]) for job in jobs if job.source in sources]
    succeeded = len(work) == len(jobs)
    finished = run_jobs(work, request.processes)
    for _, group in groupby(finished, lambda done: done.job.source if done.job.is_bundled else done.job):
        try:
            succeeded &= deliver(list(group), color)
        except UsageError as error:
            report_usage_error(error, color)
            succeeded = False
    return succeeded


def load_inputs(paths: list[str], color: bool) -> dict[str, SourceFile]:
    """A pipe can be read only once, however many chips want it."""
    sources = {}
    for path in dict.fromkeys(paths):
        try:
            sources[path] = compiler.load(path)
        except UsageError as error:
            report_usage_error(error, color)
    return sources


def run_jobs(work: list[tuple[Job, SourceFile]], processes: int) -> Iterable[Done]:
    if processes == 1 or len(work) < 2:
        return run_in_turn(work)
    from .driver.pool import run_all

    gc.enable()
    return run_all(run_job, work, processes=processes)


def run_in_turn(work: list[tuple[Job, SourceFile]]) -> Iterator[Done]:
    for index, item in enumerate(work):
        if index:
            gc.collect(0)
        yield run_job(item)


def stages_for(job: Job) -> compiler.Stages:
    if job.form == PREPROCESSED:
        return compiler.to_preprocessed
    if job.form == NOTHING:
        return compiler.to_module
    if job.form == IR and not job.options.runs_optimiser:
        return compiler.to_ir
    return compiler.through_llvm(job.form)


def run_job(item: tuple[Job, SourceFile]) -> Done:
    job, file = item
    product, diagnostics = compiler.run(stages_for(job), SourceFile(file.name, file.text), job.options)
    if product is None or product.checked is None or not job.shows_resources:
        return Done(job, product and product.content, diagnostics)
    from .backend.resources import table

    kernels = compiler.with_resources(product.checked.generated.kernels, product.content, job.options)
    rows = [(kernel.name, kernel.resources) for kernel in kernels if kernel.resources]
    return Done(job, product.content, diagnostics, f"{file.name}, for {job.target_id}:\n{table(rows)}")


def deliver(group: list[Done], color: bool) -> bool:
    """A group is the jobs that make one output."""
    for done in group:
        report(done.diagnostics, done.job.options.target_cpu, color)
        if done.resource_table and done.job.output == STANDARD_STREAM:
            complain(done.resource_table.rstrip())
        elif done.resource_table:
            write_output(STANDARD_STREAM, done.resource_table)
    job, content = group[0].job, group[0].content
    if content is None or any(done.content is None for done in group):
        return False
    if job.is_bundled:
        from .backend.bundle import bundle

        content = bundle({done.job.target_id: cast(bytes, done.content) for done in group})
    if job.output is not None:
        write_output(job.output, content)
    return True


def report(diagnostics: list[Diagnostic], cpu: str, color: bool) -> None:
    for diagnostic in diagnostics:
        complain(diagnostic.render(color))
    counts = Counter("warning" if d.severity == "warning" else "error" for d in diagnostics)
    totals = [f"{n} {kind}{'s' * (n > 1)}" for kind in ("warning", "error") if (n := counts[kind])]
    if totals:
        complain(" and ".join(totals) + (f" generated when compiling for {cpu}." if cpu else " generated."))


def report_usage_error(error: UsageError, color: bool) -> None:
    complain("hipfront: " + Diagnostic("error", str(error)).render(color))
