"""Compiling from Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from hipfront.driver.arguments import read_arguments
from hipfront.driver.output import load_source
from hipfront.driver.request import Request, UsageError
from hipfront.driver.settings import at_level, for_source, options_by_chip, warnings_about
from hipfront.forks import holds_forks
from hipfront.options import OptimisationLevel, Options
from hipfront.result import OUTPUTS, CompileError, Result
from hipfront.source.files import source_from_text
from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import SourceFile
from hipfront.target.chips import Target, target_for

if TYPE_CHECKING:
    from hipfront.target.catalog import BuiltinInfo


def compile(
    source: str,
    target_cpu: str | None = None,
    options: Iterable[str] = (),
    *,
    headers: Mapping[str, str] | None = None,
    name: str = "<source>",
    instantiate: Iterable[str] = (),
    outputs: Sequence[str] = (),
) -> Result:
    """Compile HIP source, as `hipfront -target-cpu TARGET_CPU OPTIONS` does.

    `headers` maps the names that `#include` uses to their text. `name` is the source's file name in
    diagnostics and in the IR. `instantiate` has name expressions, such as "gemm<float, 16>". `outputs`
    names the forms to make at once, such as "code_object", which lets LLVM load while the front end runs.
    Raises `CompileError`.
    """
    if not isinstance(source, str):
        raise TypeError(f"source must be a str, not {type(source).__name__}; for a path, use compile_file")
    return compile_source(
        lambda: source_from_text(name, source), target_cpu, options, headers, instantiate, outputs
    )


def compile_file(
    path: str | os.PathLike[str],
    target_cpu: str | None = None,
    options: Iterable[str] = (),
    *,
    headers: Mapping[str, str] | None = None,
    instantiate: Iterable[str] = (),
    outputs: Sequence[str] = (),
) -> Result:
    """As `compile`, for the source in a file."""
    name = os.path.join(os.curdir, path) if path == "-" else os.fsdecode(path)
    return compile_source(lambda: load_source(name), target_cpu, options, headers, instantiate, outputs)


@holds_forks
def list_builtins(
    pattern: str = "", target_cpu: str | None = None, options: Iterable[str] = ()
) -> list[BuiltinInfo]:
    """The builtins that `hipfront builtins PATTERN -target-cpu TARGET_CPU OPTIONS` lists.

    Raises `ValueError` for an unknown chip or a wrong option.
    """
    from hipfront.simulate.coverage import can_simulate
    from hipfront.target import catalog

    target = read_target(target_cpu, options)
    return [catalog.describe(builtin, target, can_simulate) for builtin in catalog.search(pattern, target)]


def read_target(target_cpu: str | None, flags: Iterable[str]) -> Target | None:
    if not target_cpu and not flags:
        return None
    try:
        options = read_options(target_cpu, flags)
    except UsageError as error:
        raise ValueError(str(error)) from None
    return target_for(options)


@holds_forks
def compile_source(
    load: Callable[[], SourceFile],
    target_cpu: str | None,
    flags: Iterable[str],
    headers: Mapping[str, str] | None,
    instantiate: Iterable[str],
    outputs: Sequence[str],
) -> Result:
    check_outputs(outputs)
    try:
        request = read_request(target_cpu, flags, instantiate)
        request.change(headers=dict(headers or {}))
        if not all(isinstance(part, str) for pair in request.options.headers.items() for part in pair):
            raise TypeError("headers must map each name to its text, both as str")
        if request.language == "ir":
            raise UsageError("'-x ir' is supported only on the command line")
        options = only_options(request)
        file = load()
        options = for_source(options, request, file.name)
    except UsageError as error:
        raise CompileError([Diagnostic("error", str(error))]) from None
    if options.needs_llvm:
        options = options._replace(llvm_version=22)
    back_end_options = at_level(options, request, request.optimisation or OptimisationLevel.O3)
    if options.needs_llvm or set(outputs) - {"ir"}:
        from hipfront.backend import isolation

        isolation.prepare()
    result = Result(file, options, back_end_options, outputs)
    result.diagnostics[:0] = [Diagnostic("warning", warning) for warning in warnings_about(request)]
    return result


def check_outputs(outputs: Sequence[str]) -> None:
    if not isinstance(outputs, Collection) or not OUTPUTS.keys() >= set(outputs):
        raise ValueError(f"outputs must be a list of {', '.join(OUTPUTS)}; got {outputs!r}")


def read_options(target_cpu: str | None, flags: Iterable[str]) -> Options:
    return only_options(read_request(target_cpu, flags))


def check_lists(flags: Iterable[str], instantiate: Iterable[str]) -> None:
    if isinstance(flags, str):
        raise TypeError("options must be a list of arguments, not one string; shlex.split makes one")
    if isinstance(instantiate, str):
        raise TypeError("instantiate must be a list of name expressions, not one string")


def read_request(target_cpu: str | None, flags: Iterable[str], instantiate: Iterable[str] = ()) -> Request:
    check_lists(flags, instantiate)
    chip = ["-target-cpu", target_cpu] if target_cpu else []
    names = ["--instantiate=" + expression for expression in instantiate]
    request = read_arguments([*chip, *names, *map(os.fspath, flags)])
    if request.inputs:
        raise UsageError(f"'{request.inputs[0]}' in options is not a flag")
    unwanted = {
        **dict.fromkeys(sorted(request.stages - {"-S", "-emit-llvm"}), True),
        "-o": request.output,
        "--help": request.wants_help,
        "--version": request.wants_version,
        "-v": request.verbose,
        "--resource-usage": request.resource_usage,
        "--save-temps": request.temporaries,
        "-M" if request.only_dependencies else "-MD": request.lists_dependencies,
        "-verify": request.verify_prefixes,
    }
    if flag := next(filter(unwanted.get, unwanted), None):
        raise UsageError(
            f"'{flag}' cannot be used in options: it is for the command line, and a result has each form"
        )
    return request


def only_options(request: Request) -> Options:
    options, *others = options_by_chip(request).values()
    if others:
        raise UsageError("options name several chips; compile once for each")
    return options
