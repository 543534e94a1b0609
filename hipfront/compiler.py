"""The road from source to IR. The later stages are imported when first needed, to keep start-up short."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from .driver.interpreter import compile_settings
from .driver.request import UsageError
from .lex.preprocessor import preprocess, preprocessed_text
from .options import Options
from .source.diagnostics import Diagnostic, Diagnostics, StopCompiling
from .source.files import read_source
from .source.tokens import SourceFile
from .target.chips import Target, make_target
from .target.macros import predefined_macros

if TYPE_CHECKING:
    from .codegen.module import Generated


class Product(NamedTuple):
    text: str
    generated: Generated | None = None


class Outcome(NamedTuple):
    product: Product | None  # None after an error
    diagnostics: list[Diagnostic]


Stages = Callable[[SourceFile, Options, Target, Diagnostics], Product | None]


def run(stages: Stages, file: SourceFile, options: Options) -> Outcome:
    target = make_target(options.target_cpu, options.target_features, options.triple)
    diagnostics = Diagnostics(options.warning_flags)
    product, crashes = None, []
    with compile_settings:
        try:
            product = stages(file, options, target, diagnostics)
        except StopCompiling:
            pass
        except Exception as error:
            if os.environ.get("HIPFRONT_TRACEBACK", "0") not in ("", "0"):
                raise
            crashes.append(Diagnostic("error", describe_crash(error, file)))
        return Outcome(None if diagnostics.error_count else product, diagnostics.finish() + crashes)


def to_preprocessed(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> Product:
    text = preprocessed_text(
        file,
        options,
        starting_macros(target, options),
        builtin_test(target),
        diagnostics,
        line_markers=options.line_markers,
        macros_only=options.macros_only,
    )
    return Product(text)


def to_module(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> Product | None:
    """Only generating code instantiates templates, so -fsyntax-only has to come this far too."""
    from .parse.parser import parse

    tokens = preprocess(file, options, starting_macros(target, options), builtin_test(target), diagnostics)
    sema = parse(tokens, options, target, diagnostics)
    if diagnostics.error_count:
        return None

    from .codegen.module import generate

    return Product("", generate(sema, file.name))


def to_ir(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> Product | None:
    product = to_module(file, options, target, diagnostics)
    if product is None or product.generated is None or diagnostics.error_count:
        return None
    if options.llvm_version == 22:
        from .ir.llvm22 import respell

        respell(product.generated.module)
    return Product(str(product.generated.module), product.generated)


def starting_macros(target: Target, options: Options) -> Mapping[str, str]:
    macros = predefined_macros(target, options)
    if all(macros.get(name) == body for name, body in options.flag_macros.items()):
        return macros
    return {name: body for name, body in {**macros, **options.flag_macros}.items() if body is not None}


def builtin_test(target: Target) -> Callable[[str], bool]:
    """The answer to __has_builtin. Few sources ask, and -E has no other use for sema."""

    def test(name: str) -> bool:
        from .sema.builtins import has_builtin

        return has_builtin(target, name)

    return test


def load(path: str) -> SourceFile:
    try:
        return read_source(path)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise UsageError(f"cannot read '{path}': {reason}") from None


def describe_crash(error: Exception, file: SourceFile) -> str:
    if isinstance(error, MemoryError):
        return f"ran out of memory while compiling '{file.name}'"
    return (
        f"internal error while compiling '{file.name}': {type(error).__name__}: {error}; "
        "this is a bug in hipfront, and HIPFRONT_TRACEBACK=1 shows where"
    )
