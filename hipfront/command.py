"""Carrying out a compile command: read each input, print its diagnostics, write its output."""

import gc
import os
from collections import Counter
from contextlib import suppress

from . import compiler
from .driver.arguments import read_arguments
from .driver.jobs import Job, plan_jobs
from .driver.output import STANDARD_STREAM, write_output
from .driver.request import UsageError
from .source.diagnostics import Diagnostic
from .source.files import source_from_bytes
from .source.tokens import SourceFile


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
    sources: dict[str, SourceFile] = {}
    succeeded = True
    for job in jobs:
        try:
            if job.source not in sources:  # a pipe can be read only once, however many chips want it
                sources[job.source] = load_input(job.source)
            succeeded &= run_job(job, sources[job.source], color)
        except UsageError as error:
            report_usage_error(error, color)
            succeeded = False
        if job is not jobs[-1]:
            gc.collect()
    return succeeded


def run_job(job: Job, file: SourceFile, color: bool) -> bool:
    if job.preprocess_only:
        stages: compiler.Stages = compiler.to_preprocessed
    else:
        stages = compiler.to_module if job.output is None else compiler.to_ir
    product, diagnostics = compiler.run(stages, file, job.options)
    report(diagnostics, job.options.target_cpu, color)
    if product is not None and job.output is not None:
        write_output(job.output, product.text)
    return product is not None


def load_input(path: str) -> SourceFile:
    if path != STANDARD_STREAM:
        return compiler.load(path)
    try:
        with open(0, "rb", closefd=False) as stream:
            return source_from_bytes("<stdin>", stream.read())
    except OSError as error:
        raise UsageError(f"cannot read standard input: {error.strerror}") from None


def terminal_wants_color() -> bool:
    return os.isatty(2) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def report(diagnostics: list[Diagnostic], cpu: str, color: bool) -> None:
    for diagnostic in diagnostics:
        complain(diagnostic.render(color))
    counts = Counter("warning" if d.severity == "warning" else "error" for d in diagnostics)
    totals = [f"{n} {kind}{'s' * (n > 1)}" for kind in ("warning", "error") if (n := counts[kind])]
    if totals:
        complain(" and ".join(totals) + (f" generated when compiling for {cpu}." if cpu else " generated."))


def report_usage_error(error: UsageError, color: bool) -> None:
    complain("hipfront: " + Diagnostic("error", str(error)).render(color))


def complain(text: str) -> None:
    """With standard error closed, the exit status is all that can be said."""
    with suppress(OSError), open(2, "wb", closefd=False) as stream:
        stream.write(f"{text}\n".encode("utf-8", "surrogateescape"))
