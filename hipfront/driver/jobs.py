"""From a command line to the compiles that it asks for, each with its input and its output."""

import os
from typing import NamedTuple

from ..options import Options
from .output import STANDARD_STREAM, protect_inputs
from .request import Request, UsageError
from .settings import options_by_chip

NOT_SOURCE = (".ll", ".bc", ".mlir", ".s", ".o", ".a", ".so", ".co", ".hsaco")


class Job(NamedTuple):
    source: str
    options: Options
    preprocess_only: bool
    output: str | None  # None only checks the source


def plan_jobs(request: Request) -> list[Job]:
    check_inputs(request)
    chips = options_by_chip(request)
    stage = last_stage(request)
    jobs = [
        Job(source, options, stage == "-E", output_path(request, stage, source, target_id))
        for source in request.inputs
        for target_id, options in chips.items()
    ]
    outputs = [job.output for job in jobs if job.output is not None]
    check_outputs(request, [path for path in outputs if path not in (STANDARD_STREAM, os.devnull)])
    protect_inputs(outputs, request.inputs + request.options.forced_includes)
    return jobs


def check_inputs(request: Request) -> None:
    if not request.inputs:
        if request.offload_archs or not (request.cc1 or request.options.target_cpu):
            raise UsageError("no input files; see 'hipfront --help'")
        request.inputs.append(STANDARD_STREAM)  # as clang -cc1 does
    for path in request.inputs:
        if request.language is None and path.endswith(NOT_SOURCE):
            raise UsageError(f"'{path}' is not HIP source; if it is, pass '-x hip'")


def last_stage(request: Request) -> str:
    """The flag that says where to stop. The earliest stage wins, as in Clang's driver."""
    stages, driver = request.stages, request.options.driver_defaults
    for stage in ("-E", "-fsyntax-only"):
        if stage in stages:
            return stage
    if "-emit-llvm" in stages and ("-S" in stages or not (driver or "-c" in stages)):
        return "-emit-llvm"
    if not (stages or driver or request.output):
        return "-fsyntax-only"  # as clang -cc1 does
    if "-emit-llvm" in stages:
        raise UsageError("LLVM bitcode output is not supported; add -S for LLVM IR as text")
    kind = "assembly" if "-S" in stages else "object"
    raise UsageError(f"{kind} output is not supported; pass -S -emit-llvm for LLVM IR")


def output_path(request: Request, stage: str, source: str, target_id: str) -> str | None:
    if stage == "-fsyntax-only":
        return None
    if request.output is not None:
        return request.output
    if stage == "-E" or source == STANDARD_STREAM:
        return STANDARD_STREAM
    stem = os.path.splitext(source)[0]
    if request.options.driver_defaults:
        return f"{os.path.basename(stem)}-hip-amdgcn-amd-amdhsa-{target_id}.ll"
    return stem + ".ll"


def check_outputs(request: Request, files: list[str]) -> None:
    if request.output is not None and len(files) > 1:
        raise UsageError("cannot specify -o when generating multiple output files")
    seen = set()
    for path in files:
        if os.path.abspath(path) in seen:
            raise UsageError(f"two inputs would both be compiled to '{path}'")
        seen.add(os.path.abspath(path))
