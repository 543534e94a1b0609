"""Compiling from Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from . import compiler
from .driver.arguments import read_arguments
from .driver.request import UsageError
from .driver.settings import options_by_chip
from .options import Options
from .source.diagnostics import Diagnostic
from .source.files import source_from_text
from .source.tokens import SourceFile
from .target.chips import Target, make_target

if TYPE_CHECKING:
    import llvmlite.ir

    from .target.catalog import BuiltinInfo

__all__ = ["CompileError", "Diagnostic", "Kernel", "Result", "compile", "compile_file", "list_builtins"]


class Kernel(NamedTuple):
    name: str  # as the source spells it
    symbol: str  # as a loader asks for it


class Result:
    """A successful compile. `ir` is the text of `module`, and `diagnostics` are its warnings.

    `symbols` has the mangled name for each expression that was to be instantiated.
    """

    __slots__ = ("diagnostics", "ir", "kernels", "module", "symbols")

    def __init__(
        self,
        ir: str,
        module: llvmlite.ir.Module,
        kernels: list[Kernel],
        diagnostics: list[Diagnostic],
        symbols: dict[str, str],
    ) -> None:
        self.ir = ir
        self.module = module
        self.kernels = kernels
        self.diagnostics = diagnostics
        self.symbols = symbols

    def __repr__(self) -> str:
        return f"<hipfront.Result with kernels {[kernel.name for kernel in self.kernels]}>"


class CompileError(Exception):
    """A failed compile. Its text is its diagnostics as the command line prints them."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def compile(
    source: str,
    target_cpu: str | None = None,
    options: Iterable[str] = (),
    *,
    headers: Mapping[str, str] | None = None,
    name: str = "<source>",
    instantiate: Iterable[str] = (),
) -> Result:
    """Compile HIP source to LLVM IR, as `hipfront -target-cpu TARGET_CPU OPTIONS -emit-llvm` does.

    `headers` maps the names that `#include` uses to their text. `name` is the source's file name in
    diagnostics and in the IR. `instantiate` has name expressions, such as "gemm<float, 16>". Raises
    `CompileError`.
    """
    if not isinstance(source, str):
        raise TypeError(f"source must be a str, not {type(source).__name__}; for a path, use compile_file")
    return compile_source(lambda: source_from_text(name, source), target_cpu, options, headers, instantiate)


def compile_file(
    path: str | os.PathLike[str],
    target_cpu: str | None = None,
    options: Iterable[str] = (),
    *,
    headers: Mapping[str, str] | None = None,
    instantiate: Iterable[str] = (),
) -> Result:
    """As `compile`, for the source in a file."""
    return compile_source(lambda: compiler.load(os.fsdecode(path)), target_cpu, options, headers, instantiate)


def list_builtins(
    pattern: str = "", target_cpu: str | None = None, options: Iterable[str] = ()
) -> list[BuiltinInfo]:
    """The builtins that `hipfront builtins PATTERN -target-cpu TARGET_CPU OPTIONS` lists.

    Raises `ValueError` for an unknown chip or a wrong option.
    """
    from .target import catalog

    target = read_target(target_cpu, options)
    return [catalog.describe(builtin, target) for builtin in catalog.search(pattern, target)]


def read_target(target_cpu: str | None, flags: Iterable[str]) -> Target | None:
    if not target_cpu and not flags:
        return None
    try:
        options = read_options(target_cpu, flags)
    except UsageError as error:
        raise ValueError(str(error)) from None
    return make_target(options.target_cpu, options.target_features, options.triple)


def compile_source(
    load: Callable[[], SourceFile],
    target_cpu: str | None,
    flags: Iterable[str],
    headers: Mapping[str, str] | None,
    instantiate: Iterable[str],
) -> Result:
    try:
        options = read_options(target_cpu, flags, instantiate)
        file = load()
    except UsageError as error:
        raise CompileError([Diagnostic("error", str(error))]) from None
    options.headers = dict(headers or {})
    product, diagnostics = compiler.run(compiler.to_ir, file, options)
    if product is None or product.generated is None:
        raise CompileError(diagnostics)
    product.generated.module.link_parents()
    kernels = [Kernel(*kernel) for kernel in product.generated.kernels]
    return Result(product.text, product.generated.module, kernels, diagnostics, product.generated.symbols)


def read_options(target_cpu: str | None, flags: Iterable[str], instantiate: Iterable[str] = ()) -> Options:
    if isinstance(flags, str):
        raise TypeError("options must be a list of arguments, not one string; shlex.split makes one")
    if isinstance(instantiate, str):
        raise TypeError("instantiate must be a list of name expressions, not one string")
    chip = ["-target-cpu", target_cpu] if target_cpu else []
    names = ["--instantiate=" + expression for expression in instantiate]
    request = read_arguments([*chip, *names, *map(os.fspath, flags)])
    if request.inputs:
        raise UsageError(f"'{request.inputs[0]}' in options is not a flag")
    unwanted = "-o" if request.output else min(request.stages - {"-S", "-emit-llvm"}, default=None)
    if unwanted:
        raise UsageError(f"'{unwanted}' cannot be used in options: the result is always IR in memory")
    options, *others = options_by_chip(request).values()
    if others:
        raise UsageError("options name several chips; compile once for each")
    return options
