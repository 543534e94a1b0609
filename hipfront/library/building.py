"""Compiling the part of the library that defines a set of symbols.

The library is compiled for the program's chip and denormal modes, and otherwise with settings of its own: its
arithmetic depends on each rounding, so no flag for fast math may reach it.
"""

import os
import re
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Final, NamedTuple

from hipfront.codegen.module import generate
from hipfront.ir.module import Module
from hipfront.lex import library as entries
from hipfront.lex.preprocessor import preprocess
from hipfront.library.interface import export_of, is_always_ours
from hipfront.options import ContractionMode, OptimisationLevel, Options
from hipfront.parse.parser import parse
from hipfront.sema.builtins.builtins import has_builtin
from hipfront.source.diagnostics import Diagnostics
from hipfront.source.tokens import SourceFile
from hipfront.target.chips import Target, target_for
from hipfront.target.denormals import f32_mode
from hipfront.target.isa_versions import isa_version
from hipfront.target.macros import predefined_macros
from hipfront.target.vendors import AMDGCN

# Each may use those before it.
_FILES: Final = """basics math/estimates math/pairs math/coefficients math/exact math/remainder math/rounding
    math/exponential math/logarithm math/power math/trigonometric math/inverse_trigonometric math/hyperbolic
    math/error_function math/gamma math/bessel math/half math/native math/complex math/libdevice
    runtime/launch runtime/integers runtime/waves runtime/groups runtime/hostcall"""


class _Settings(NamedTuple):
    """All that the library takes from a program's options."""

    target: Target
    denormal_mode: str
    denormal_mode_f32: str
    code_object_version: int | None

    @staticmethod
    def of(options: Options) -> "_Settings":
        target = target_for(options)
        return _Settings(
            target, options.denormal_mode, f32_mode(options, target), options.code_object_version
        )

    def options(self) -> Options:
        macros = {"CODE_OBJECT_VERSION": self.code_object_version or 6}
        if self.target.vendor is AMDGCN:
            macros |= {"ISA_VERSION": isa_version(self.target.chip.name), "WAVE_SIZE": self.target.wave_size}
        return Options(
            target_cpu=self.target.cpu,
            macros=tuple((name, str(value)) for name, value in macros.items()),
            optimisation=OptimisationLevel.O3,
            fp_contract=ContractionMode.OFF,
            strict_aliasing=False,
            denormal_mode=self.denormal_mode,
            denormal_mode_f32=self.denormal_mode_f32,
            code_object_version=self.code_object_version,
            ident=False,
            llvm_version=22,
        )


def source_for(symbols: Iterable[str], target: Target) -> str:
    """Raises KeyError for a symbol that the library does not define."""
    exports = ""
    for symbol in sorted(symbols):
        if not (export := export_of(symbol, target)):
            raise KeyError(symbol)
        exports += export.source(symbol, ", always_inline" if is_always_ours(symbol) else "")
    files = [entries.load(os.path.join(os.path.dirname(__file__), f"{name}.h")) for name in _FILES.split()]
    chosen = {files[0]: [files[0].entry(0)]} | entries.choose(files, set(re.findall(r"\w+", exports)))
    return "".join(entry.file.text for file in files for entry in chosen.get(file, ())) + "\n" + exports


def _build(symbols: Iterable[str], settings: _Settings) -> Module:
    target, options = settings.target, settings.options()
    file = SourceFile("<hipfront's device library>", source_for(symbols, target))
    diagnostics = Diagnostics(("-w",), options.error_limit)
    macros = predefined_macros(target, options)
    tokens = preprocess(file, options, macros, partial(has_builtin, target), diagnostics)
    sema = parse(tokens, options, target, diagnostics)
    generated = None if diagnostics.error_count else generate(sema, file.name)
    if not generated or diagnostics.error_count:
        raise RuntimeError("\n".join(map(str, diagnostics.finish())))
    # The program's module has these.
    generated.module.globals.pop("__hip_cuid_")
    generated.module.globals.pop("llvm.compiler.used")
    generated.module.namedmetadata.clear()
    return generated.module


def module_for(symbols: Iterable[str], options: Options) -> Module:
    """A module of LLVM 22's IR, unoptimised, that defines the symbols and calls nothing but intrinsics.

    `options` are the program's. Every symbol must be one that `interface.export_of` knows.
    """
    return _build(symbols, _Settings.of(options))


@lru_cache(maxsize=256)
def _text(symbols: frozenset[str], settings: _Settings) -> str:
    return str(_build(symbols, settings))


def text_for(symbols: Iterable[str], options: Options) -> str:
    """`module_for` as text, which is kept for later compiles in this process."""
    return _text(frozenset(symbols), _Settings.of(options))
