"""Compiling from Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from . import compiler
from .driver.arguments import read_arguments
from .driver.request import Request, UsageError
from .driver.settings import at_level, for_source, options_by_chip
from .forms import ASSEMBLY, BITCODE, CODE_OBJECT, IR
from .options import Options
from .source.diagnostics import Diagnostic
from .source.files import source_from_text
from .source.tokens import SourceFile
from .target.chips import Target, make_target
from .target.kernels import Kernel

if TYPE_CHECKING:
    import llvmlite.ir

    from .codegen.module import Generated
    from .target.catalog import BuiltinInfo

__all__ = ["CompileError", "Diagnostic", "Kernel", "Result", "compile", "compile_file", "list_builtins"]


class Result:
    """A successful compile. The back end runs when one of its forms is first asked for.

    `symbols` has the mangled name for each expression that was to be instantiated, and `diagnostics` has the
    warnings so far.
    """

    def __init__(self, file: SourceFile, options: Options, back_end_options: Options) -> None:
        self._source = file.name, file.text
        self._options = options
        self._back_end_options = back_end_options
        self._made: dict[str, str | bytes] = {}
        self._measured = ""  # the form that the kernels' resources come from
        self._resumable: list[compiler.Checked] = []  # one at most; popping it is atomic
        self.diagnostics: list[Diagnostic] = []
        self._generated: Generated | None = None
        self._is_module_shared = False
        generated = self._generate()
        self._kernels, self.symbols = generated.kernels, generated.symbols

    def _generate(self) -> Generated:
        self._generated = self._generated or self._run(compiler.to_module, self._options).generated
        return self._generated

    @property
    def module(self) -> llvmlite.ir.Module:
        """What the front end made, before any optimisation."""
        self._keep_front_end_ir()
        module = self._generate().module
        module.link_parents()
        self._is_module_shared = True
        if self._options.llvm_version == 22:
            self._resumable.clear()  # the caller may change it, and the back end must not see that
        return module

    @property
    def ir(self) -> str:
        if self._options.runs_optimiser:
            return cast(str, self._make(IR))
        self._keep_front_end_ir()
        return cast(str, self._made[IR])

    def bitcode(self) -> bytes:
        """`ir` as LLVM 22's bitcode."""
        return cast(bytes, self._make(BITCODE, self._options))

    def assembly(self) -> str:
        """AMDGPU assembly or PTX, at -O3 unless the options chose a level. Raises `CompileError`."""
        return cast(str, self._make(ASSEMBLY))

    def code_object(self) -> bytes:
        """What `hipModuleLoadData` takes, at -O3 unless the options chose a level. Raises `CompileError`."""
        return cast(bytes, self._make(CODE_OBJECT))

    @property
    def kernels(self) -> list[Kernel]:
        """For an AMD chip, each has its `resources` once `code_object` or `assembly` has been called."""
        form = CODE_OBJECT if CODE_OBJECT in self._made else ASSEMBLY
        if form in self._made and form != self._measured:
            self._kernels = compiler.with_resources(self._kernels, self._made[form], self._options)
            self._measured = form
        return self._kernels

    def _keep_front_end_ir(self) -> None:
        if IR not in self._made and not self._options.runs_optimiser:
            self._made[IR] = str(self._generate().module)

    def _make(self, form: str, options: Options | None = None) -> str | bytes:
        if form not in self._made:
            earlier = self._take_checked()
            self._run(compiler.through_llvm(form, earlier), options or self._back_end_options, form, earlier)
        return self._made[form]

    def _take_checked(self) -> compiler.Checked:
        """It is gone if an error spoilt it, if another thread has it, or after pickling."""
        while True:
            with suppress(IndexError):
                return self._resumable.pop()
            self._run(compiler.to_module, self._options)

    def _run(
        self,
        stages: compiler.Stages,
        options: Options,
        form: str = "",
        earlier: compiler.Checked | None = None,
    ) -> compiler.Checked:
        file = SourceFile(*self._source)
        product, diagnostics = compiler.run(stages, file, options, earlier and earlier.sema.diagnostics)
        if product is None or product.checked is None:
            raise CompileError(diagnostics)
        self.diagnostics = list(dict.fromkeys(self.diagnostics + diagnostics))
        self._resumable[:] = [product.checked]
        if form:
            self._made[form] = product.content
        return product.checked

    def __del__(self) -> None:
        for checked in self._resumable:
            checked.sema.release()
        if self._generated and not self._is_module_shared:
            self._generated.module.release()

    def __getstate__(self) -> dict[str, object]:
        self._keep_front_end_ir()
        return {**vars(self), "_generated": None, "_resumable": []}

    def __repr__(self) -> str:
        return f"<hipfront.Result with kernels {[kernel.name for kernel in self._kernels]}>"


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
    """Compile HIP source, as `hipfront -target-cpu TARGET_CPU OPTIONS` does.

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
    name = os.path.join(os.curdir, path) if path == "-" else os.fsdecode(path)
    return compile_source(lambda: compiler.load(name), target_cpu, options, headers, instantiate)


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
        request = read_request(target_cpu, flags, instantiate)
        request.options.headers = dict(headers or {})
        if not all(isinstance(part, str) for pair in request.options.headers.items() for part in pair):
            raise TypeError("headers must map each name to its text, both as str")
        options = only_options(request)
        file = load()
        options = for_source(options, request, file.name)
    except UsageError as error:
        raise CompileError([Diagnostic("error", str(error))]) from None
    if options.runs_optimiser:
        from .backend import isolation

        isolation.prepare()
        options.llvm_version = 22
    return Result(file, options, at_level(options, request, request.optimisation or "3"))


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
        "--resource-usage": request.resource_usage,
        "-M": request.lists_dependencies,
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
