"""Compiling many sources at once from Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from hipfront.api import check_lists, check_outputs, compile, compile_file
from hipfront.result import CompileError, Result
from hipfront.source.rendering import Diagnostic
from hipfront.workers.batches import run_in_processes, run_on


class Job(NamedTuple):
    """The arguments of `compile`, or of `compile_file` if `source` is a path object and not a string."""

    source: str | os.PathLike[str]
    target_cpu: str | None = None
    options: Sequence[str] = ()
    headers: Mapping[str, str] | None = None
    name: str = "<source>"
    instantiate: Sequence[str] = ()
    outputs: Sequence[str] = ("code_object",)  # the forms of the result to make at once


def _run(job: Job) -> Result | CompileError:
    source, cpu, options, headers, name, instantiate, outputs = job
    try:
        if isinstance(source, str):
            return compile(
                source, cpu, options, headers=headers, name=name, instantiate=instantiate, outputs=outputs
            )
        return compile_file(source, cpu, options, headers=headers, instantiate=instantiate, outputs=outputs)
    except CompileError as error:
        return error.with_traceback(None)


def _lost(job: Job, reason: str) -> Result | CompileError:
    name = job.name if isinstance(job.source, str) else job.source
    return CompileError([Diagnostic("error", f"cannot compile '{name}': {reason}")])


def compile_many(
    jobs: Iterable[Job], executor: Executor | None = None, *, progress: bool = True
) -> list[Result | CompileError]:
    """Each job's result or error, in order. With no executor, a process on each core does the work."""
    jobs = list(jobs)
    for job in jobs:
        if not isinstance(job, Job):
            raise TypeError(f"each job must be a hipfront.Job, not {type(job).__name__}")
        check_outputs(job.outputs)
        check_lists(job.options, job.instantiate)
    if executor is None:
        return run_in_processes(_run, jobs, _lost, progress=progress)
    return run_on(executor, _run, jobs, progress)
