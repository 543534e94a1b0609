"""The road from source to code object. Each stage is imported when first needed, to keep start-up short."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from hipfront.driver.interpreter import compile_settings
from hipfront.driver.output import wants_traceback
from hipfront.forms import Form
from hipfront.lex.preprocessor import preprocess, preprocessed_text
from hipfront.options import Options
from hipfront.source import rendering
from hipfront.source.diagnostics import Diagnostics, StopCompiling
from hipfront.source.tokens import SourceFile, Token
from hipfront.target.chips import Target, target_for, vendor_of
from hipfront.target.macros import predefined_macros
from hipfront.target.vendors import AMDGCN

if TYPE_CHECKING:
    from hipfront.codegen.module import Generated
    from hipfront.sema.context import Sema
    from hipfront.target.kernels import Kernel


class Checked(NamedTuple):
    """What the front end made. Code can be generated from its `sema` again, under other options."""

    sema: Sema
    start: Token
    generated: Generated


class Product(NamedTuple):
    content: str | bytes
    checked: Checked | None = None


class Outcome(NamedTuple):
    product: Product | None  # None after an error
    diagnostics: list[rendering.Diagnostic]


Stages = Callable[[SourceFile, Options, Target, Diagnostics], Product | None]


def run(stages: Stages, file: SourceFile, options: Options, earlier: Diagnostics | None = None) -> Outcome:
    target = target_for(options)
    diagnostics = earlier or Diagnostics(options.warning_flags, options.error_limit)
    product, crashes = None, []
    with compile_settings:
        try:
            product = stages(file, options, target, diagnostics)
        except StopCompiling:
            pass
        except Exception as error:
            if wants_traceback():
                raise
            crashes.append(rendering.Diagnostic("error", describe_crash(error, file)))
        if product and not diagnostics.error_count:
            compile_settings.age_objects()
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
    from hipfront.parse.parser import parse

    tokens = preprocess(file, options, starting_macros(target, options), builtin_test(target), diagnostics)
    sema = parse(tokens, options, target, diagnostics)
    checked = None if diagnostics.error_count else generate_code(sema, Token("", "", file, 0), options)
    return checked and Product("", checked)


def generate_code(sema: Sema, start: Token, options: Options) -> Checked | None:
    from hipfront.codegen.module import generate

    sema.options = options
    generated = generate(sema, start.file.name)
    if sema.diagnostics.error_count:
        return None
    generated.module.triple = options.short_triple or generated.module.triple
    if options.llvm_version == 22:
        from hipfront.ir.llvm22 import respell

        respell(generated.module)
    return Checked(sema, start, generated)


def to_ir(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> Product | None:
    """The front end's own IR."""
    product = to_module(file, options, target, diagnostics)
    return product and product.checked and Product(str(product.checked.generated.module), product.checked)


def through_llvm(form: Form, earlier: Checked | None = None) -> Stages:
    """Stages that end in one of the back end's forms. They go on from `earlier`, if it is given."""

    def stages(
        file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics
    ) -> Product | None:
        from hipfront.backend import head_start, isolation

        if earlier is None:
            head_start.prepare_for(options)
        else:
            isolation.prepare()
        options = options._replace(llvm_version=22)
        if earlier is None:
            product = to_module(file, options, target, diagnostics)
            checked = product and product.checked
        elif earlier.sema.options == options:
            checked = earlier
        else:
            checked = generate_code(earlier.sema, earlier.start, options)
        if not checked:
            return None

        from hipfront.backend.client import Client

        output = Client(checked.generated, checked.start, options, target, diagnostics).make(form)
        return None if output is None else Product(output, checked)

    return stages


def with_resources(kernels: list[Kernel], output: str | bytes, options: Options) -> list[Kernel]:
    """`output` is assembly or an object. PTX says nothing of registers."""
    from hipfront.backend import resources

    cpu = options.target_cpu
    if vendor_of(cpu) is not AMDGCN:
        return kernels
    least = {kernel.symbol: kernel.block_sizes[0] for kernel in kernels if kernel.block_sizes}
    if isinstance(output, str):
        used = resources.read_assembly(output, cpu, least)
    else:
        used = resources.read(output, cpu, least)
    return [kernel._replace(resources=used.get(kernel.symbol)) for kernel in kernels]


def starting_macros(target: Target, options: Options) -> Mapping[str, str]:
    macros = predefined_macros(target, options)
    if all(macros.get(name) == body for name, body in options.flag_macros):
        return macros
    return {name: body for name, body in {**macros, **dict(options.flag_macros)}.items() if body is not None}


def builtin_test(target: Target) -> Callable[[str], bool]:
    """The answer to __has_builtin. Few sources ask, and -E has no other use for sema."""

    def test(name: str) -> bool:
        from hipfront.sema.builtins.builtins import has_builtin

        return has_builtin(target, name)

    return test


def describe_crash(error: Exception, file: SourceFile) -> str:
    if isinstance(error, MemoryError):
        return f"ran out of memory while compiling '{file.name}'"
    return (
        f"internal error while compiling '{file.name}': {type(error).__name__}: {error}; "
        "this is a bug in hipfront, and HIPFRONT_TRACEBACK=1 shows where"
    )
