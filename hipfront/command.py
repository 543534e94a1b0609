"""Carrying out a compile command: read each input, print its diagnostics, write its output."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, cast

from hipfront import compiler
from hipfront.driver.arguments import read_arguments
from hipfront.driver.jobs import CompileJob, plan_jobs
from hipfront.driver.output import (
    STANDARD_STREAM,
    Content,
    complain,
    load_source,
    protect_inputs,
    write_output,
)
from hipfront.driver.reporting import Reporter
from hipfront.driver.request import Request, UsageError
from hipfront.driver.settings import warnings_about
from hipfront.forms import Form
from hipfront.source.diagnostics import plain_diagnostic
from hipfront.source.disk import DiskSnapshot
from hipfront.source.reading import Origin, Reading
from hipfront.source.tokens import SourceFile
from hipfront.target.data_models import MODEL, MODEL_VARIABLE, DataModel, model_for

if TYPE_CHECKING:
    from hipfront.source.rendering import Diagnostic


class InputText(NamedTuple):
    """An input as it travels to a worker."""

    name: str
    text: str


class Done(NamedTuple):
    job: CompileJob
    succeeded: bool
    content: Content | None  # None after an error, even one that -verify expected
    diagnostics: list[Diagnostic]
    headers: list[str]  # for the dependency file
    included: list[str]  # every header, since the output must not overwrite one
    resource_table: str
    differences: int | None = None  # how many -verify found
    device_libraries: tuple[str, ...] = ()
    llvm_log: str = ""
    temporaries: Mapping[Form, str | bytes] = {}


def refuse_ir(job: CompileJob) -> bool:
    raise UsageError(f"'{job.source}' is not HIP source")


def run_command(
    words: list[str],
    compile_ir: Callable[[CompileJob], bool] = refuse_ir,
    raised: tuple[type[UsageError], ...] = (),
    help: Callable[[], str] | None = None,
) -> bool:
    """Whether every compile succeeded. The kinds of error in `raised` are left to the caller.

    So is an input that is LLVM IR, since the tools that read one are a layer above.
    """
    reporter = Reporter()
    try:
        request = read_arguments(words)
        reporter = Reporter(request.color, request.diagnostics_format)
        if model_for(request.options) is not MODEL:
            return run_apart(words, model_for(request.options))
        succeeded = answer_question(request, help) or run_request(request, reporter, compile_ir)
    except raised:
        raise
    except UsageError as error:
        reporter.refuse(error)
        succeeded = False
    reporter.finish()
    return succeeded


def run_apart(words: list[str], model: DataModel) -> bool:
    """In a process that has another data model."""
    import subprocess

    command = [sys.executable, "-P", "-m", "hipfront", *words]
    settings = {MODEL_VARIABLE: model.name, "PYTHONPATH": os.pathsep.join(sys.path)}  # the same hipfront
    return not subprocess.run(command, env={**os.environ, **settings}).returncode


def answer_question(request: Request, help: Callable[[], str] | None) -> bool:
    """Prints the help or the version, and says whether either was asked for."""
    if request.wants_help:
        write_output(STANDARD_STREAM, help() + "\n" if help else "See 'hipfront --help'.\n")
    elif request.wants_version:
        from hipfront.version import version_line

        write_output(STANDARD_STREAM, version_line())
    return request.wants_help or request.wants_version


def run_request(request: Request, reporter: Reporter, compile_ir: Callable[[CompileJob], bool]) -> bool:
    jobs = plan_jobs(request)
    for warning in warnings_about(request):
        reporter.about_command(plain_diagnostic("warning", warning))
    if request.language == "ir":
        return all(map(compile_ir, jobs))
    sources = load_inputs(request.inputs, reporter)
    work = [(job, sources[job.source]) for job in jobs if job.source in sources]
    succeeded = len(work) == len(jobs)
    finished = run_jobs(work, request.processes)
    rules = []
    for _, members in groupby(finished, lambda done: done.job.source if done.job.is_bundled else done.job):
        group = list(members)
        try:
            deliver(group, reporter)
        except UsageError as error:
            reporter.refuse(error)
            succeeded = False
            continue
        if all(done.succeeded for done in group):
            rules += [(done.job.rule, done.headers) for done in group if done.job.rule]
        else:
            succeeded = False
    if rules:
        from hipfront.driver.dependencies import write_rules

        write_rules(rules)
    return succeeded


def load_inputs(paths: list[str], reporter: Reporter) -> dict[str, InputText]:
    """A pipe can be read only once, however many chips want it."""
    sources = {}
    for path in dict.fromkeys(paths):
        try:
            file = load_source(path)
            sources[path] = InputText(file.name, file.text)
        except UsageError as error:
            reporter.refuse(error)
    return sources


def run_jobs(work: list[tuple[CompileJob, InputText]], processes: int) -> Iterable[Done]:
    if processes == 1 or len(work) < 2:
        return run_in_turn(work)
    from hipfront.workers.batches import run_in_processes

    return run_in_processes(run_job, work, lost_job, processes)


def lost_job(item: tuple[CompileJob, InputText], reason: str) -> Done:
    job, source = item
    error = plain_diagnostic("error", f"cannot compile '{source.name}': {reason}")
    return Done(job, False, None, [error], [], [], "")


def run_in_turn(work: list[tuple[CompileJob, InputText]]) -> Iterator[Done]:
    for index, item in enumerate(work):
        if index:
            gc.collect(0)  # the program runs with the collector off, and the last compile is now garbage
        yield run_job(item)


def stages_for(
    job: CompileJob, temporaries: dict[Form, bytes]
) -> compiler.Stages[compiler.Product | Content]:
    if job.form is Form.PREPROCESSED:
        return compiler.to_preprocessed
    if job.form is Form.NOTHING:
        return compiler.to_nothing
    if job.form is Form.IR and not job.options.needs_llvm:
        return compiler.to_ir_lines
    return compiler.through_llvm(job.form, temporaries=temporaries if job.temporaries else None)


def preprocessed_form(job: CompileJob, source: InputText, disk: DiskSnapshot) -> dict[Form, str]:
    """For -save-temps. The compile itself reports any mistake."""
    if not job.temporaries:
        return {}
    file = SourceFile(*source)
    file.reading = Reading(disk)
    text = compiler.run(compiler.to_preprocessed, file, job.options, is_embedded=False).product
    return {} if text is None else {Form.PREPROCESSED: text}


def run_job(item: tuple[CompileJob, InputText]) -> Done:
    job, source = item
    file = SourceFile(*source)
    file.reading = reading = Reading(DiskSnapshot())
    temporaries: dict[Form, bytes] = {}
    product, diagnostics = compiler.run(stages_for(job, temporaries), file, job.options, is_embedded=False)
    succeeded, headers, differences = product is not None, [], None
    if job.verify_prefixes:
        from hipfront.driver.verify import verify

        diagnostics, differences = verify(file, reading, diagnostics, job.verify_prefixes, job.verify_ignored)
        succeeded = not diagnostics
    if job.rule:
        from hipfront.driver.dependencies import headers_read

        headers = headers_read(job.rule, reading)
    content = None if isinstance(product, compiler.Product) else product
    table = ""
    linked: tuple[str, ...] = ()
    if isinstance(product, compiler.Product):
        content, table, linked = product.content, resource_table(job, file, product), product.device_libraries
    included = [header.name for header, place in reading.headers if place is not Origin.MEMORY]
    return Done(
        job,
        succeeded,
        content if succeeded else None,
        diagnostics,
        headers,
        included,
        table,
        differences,
        linked,
        product.llvm_log if isinstance(product, compiler.Product) else "",
        {**preprocessed_form(job, source, reading.disk), **temporaries},
    )


def resource_table(job: CompileJob, file: SourceFile, product: compiler.Product) -> str:
    if not job.shows_resources:
        return ""
    from hipfront.backend.objects.resources import table

    kernels = compiler.with_resources(product.translation.generated.kernels, product.content, job.options)
    rows = [(kernel.name, kernel.resources) for kernel in kernels if kernel.resources]
    return f"{file.name}, for {job.target_id}:\n{table(rows)}"


def deliver(group: list[Done], reporter: Reporter) -> None:
    """A group is the jobs that make one output."""
    for done in group:
        reporter.report(done.diagnostics, done.job.options.target_cpu, done.differences)
        if done.llvm_log:
            complain(done.llvm_log)
        for form, temporary in done.temporaries.items():
            protect_inputs([done.job.temporaries[form]], done.included)
            write_output(done.job.temporaries[form], temporary)
        if done.job.is_verbose and done.succeeded:
            linked = ", ".join(done.device_libraries) or "none"
            complain(f"{done.job.source}, for {done.job.target_id}: device libraries: {linked}")
        if done.resource_table and done.job.output == STANDARD_STREAM:
            complain(done.resource_table.rstrip())
        elif done.resource_table:
            write_output(STANDARD_STREAM, done.resource_table)
    job, content = group[0].job, group[0].content
    if content is None or any(done.content is None for done in group):
        return
    if job.is_bundled:
        from hipfront.backend.objects.bundle import bundle

        content = bundle({done.job.target_id: cast(bytes, done.content) for done in group})
    if job.output is not None:
        protect_inputs([job.output], [path for done in group for path in done.included])
        write_output(job.output, content)
