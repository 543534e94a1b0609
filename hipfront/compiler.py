"""The road from source to code object.

`run` is the frame around a compile: it pauses the collector and gathers the diagnostics. It is given the
stages to run, which are the functions below. The parser, the code generator and the back end are imported by
the stage that first needs them, so `-E` loads none and unoptimised IR starts no worker.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from hipfront.driver.broken_imports import forget_broken_modules
from hipfront.driver.collector import collector_pause
from hipfront.driver.host_cpu import check_cpu_macros
from hipfront.driver.output import wants_traceback
from hipfront.forks import holds_forks
from hipfront.forms import Form
from hipfront.interrupts import reraise_if_foreign
from hipfront.lex.preprocessor import preprocess, preprocessed_text
from hipfront.options import Options
from hipfront.source.diagnostics import Diagnostics, SourceError, StopCompiling, plain_diagnostic
from hipfront.source.disk import DiskSnapshot
from hipfront.source.reading import Reading
from hipfront.source.stack import with_known_stack
from hipfront.source.tokens import SourceFile, Token
from hipfront.target.chips import Target, target_for, vendor_of
from hipfront.target.macros import LEVEL_MACROS, predefined_macros
from hipfront.target.triples import read_triple
from hipfront.target.vendors import AMDGCN

if TYPE_CHECKING:
    from hipfront.codegen.module import Generated
    from hipfront.sema.context import Sema
    from hipfront.source.rendering import Diagnostic
    from hipfront.target.kernels import Kernel

T = TypeVar("T")


class Preprocessed(NamedTuple):
    """A program's tokens, with what has been reported of them. They can be parsed any number of times."""

    file: SourceFile
    tokens: list[Token]
    diagnostics: Diagnostics


class Translation(NamedTuple):
    """What the front end made. Code can be generated from its `sema` again, under other options."""

    source: Preprocessed
    sema: Sema
    generated: Generated

    @property
    def start(self) -> Token:
        """The place for what concerns the whole file."""
        return Token("", "", self.source.file, 0)

    def without_tree(self) -> Preprocessed:
        """Ends this translation: its tree, and its module unless a program has that, are of no more use."""
        from hipfront.codegen import teardown

        teardown.free_tree(self.sema)
        if not self.generated.module.is_shared:
            teardown.free_module(self.generated.module)
        self.source.diagnostics.position = self.source.tokens.__len__  # it was the parser's
        return self.source


class Product(NamedTuple):
    content: str | bytes
    translation: Translation
    device_libraries: tuple[str, ...] = ()
    llvm_log: str = ""


class Outcome(NamedTuple, Generic[T]):
    product: T | None  # None after an error
    diagnostics: list[Diagnostic]


Stages = Callable[[SourceFile, Options, Target, Diagnostics], T | None]


@holds_forks
def run(
    stages: Stages[T],
    file: SourceFile,
    options: Options,
    earlier: Diagnostics | None = None,
    is_embedded: bool = True,
) -> Outcome[T]:
    """An exception is a bug of ours, unless we are embedded in a program and it came from that program."""
    target = target_for(options)
    diagnostics = earlier or Diagnostics(options.warning_flags, options.error_limit)
    file.reading = file.reading or Reading(DiskSnapshot())

    def work() -> Outcome[T]:
        product, crashes = None, []
        try:
            product = with_known_stack(partial(stages, file, options, target, diagnostics))
        except StopCompiling:
            pass
        except BaseException as error:
            forget_broken_modules(error)
            if not isinstance(error, Exception):
                raise
            if is_embedded:
                reraise_if_foreign(error)
            if wants_traceback():
                raise
            crashes.append(plain_diagnostic("error", describe_crash(error, file)))
        file.reading = None  # its headers lead back to the file
        return Outcome(None if diagnostics.error_count else product, diagnostics.finish() + crashes)

    return collector_pause.run(work)


def to_preprocessed(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> str:
    text = preprocessed_text(
        file,
        options,
        starting_macros(target, options),
        builtin_test(target),
        diagnostics,
        line_markers=options.line_markers,
        macros_only=options.macros_only,
    )
    check_host_cpu(file, options, diagnostics)
    return text


def check_host_cpu(file: SourceFile, options: Options, diagnostics: Diagnostics) -> None:
    if options.host_cpu and file.reading:
        try:
            check_cpu_macros(file, file.reading, options.host_cpu)
        except SourceError as error:
            diagnostics.report(error)


def to_module(
    file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics, only: Form | None = None
) -> Product | None:
    """`only` says that no more is wanted of the module than its text, or that nothing is."""
    tokens = preprocess(file, options, starting_macros(target, options), builtin_test(target), diagnostics)
    check_host_cpu(file, options, diagnostics)
    return translate(Preprocessed(file, tokens, diagnostics), options, only)


def to_nothing(
    file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics
) -> Product | None:
    """Only generating code instantiates templates, so -fsyntax-only has to come that far too."""
    return to_module(file, options, target, diagnostics, Form.NOTHING)


def translate(source: Preprocessed, options: Options, only: Form | None = None) -> Product | None:
    from hipfront.parse.parser import parse

    sema = parse(source.tokens, options, target_for(options), source.diagnostics)
    translation = None if source.diagnostics.error_count else generate_code(source, sema, options, only)
    return translation and Product("", translation)


def generate_code(
    source: Preprocessed, sema: Sema, options: Options, only: Form | None = None
) -> Translation | None:
    from hipfront.codegen.module import generate

    sema.options = options
    generated = generate(sema, source.file.name, only)
    if sema.diagnostics.error_count:
        return None
    if options.written_triple:
        triple = read_triple(options.written_triple)
        generated.module.triple = triple.for_llvm22 if options.llvm_version == 22 else triple.text
    return Translation(source, sema, generated)


def to_ir(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> Product | None:
    """The front end's own IR."""
    product = to_module(file, options, target, diagnostics, Form.IR)
    return product and product._replace(content=str(product.translation.generated.module))


def to_ir_lines(
    file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics
) -> list[str] | None:
    """For a command, which can write the lines without a second copy of the whole text."""
    product = to_module(file, options, target, diagnostics, Form.IR)
    return None if product is None else product.translation.generated.module.lines()


def through_llvm(
    form: Form, earlier: Translation | None = None, temporaries: dict[Form, bytes] | None = None
) -> Stages[Product]:
    """Stages that end in one of the back end's forms. They go on from `earlier`, if it is given.

    `temporaries` is given the forms on the way, even if a later one fails.
    """

    def stages(
        file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics
    ) -> Product | None:
        from hipfront.backend import isolation

        isolation.prepare()
        options = options._replace(llvm_version=22)
        if earlier is None:
            product = to_module(file, options, target, diagnostics)
            translation = product and product.translation
        elif earlier.sema.options == options:
            translation = earlier
        else:
            translation = generate_code(earlier.source, earlier.sema, options)
        if not translation:
            return None

        from hipfront.backend.client import Client

        client = Client(translation.generated, translation.start, options, target, diagnostics)
        output = client.make(form)
        if temporaries is not None:
            temporaries.update(client.earlier_forms(form))
        if output is None:
            return None
        return Product(output, translation, tuple(client.supplier.used), client.llvm_log)

    return stages


def same_kernels(promised: list[Kernel], optimised: Translation) -> Stages[Product]:
    """A check that the optimised text has each kernel of the unoptimised one, with the same arguments."""

    def layout(kernel: Kernel) -> list[tuple[str, int, int]]:
        return [(argument.type, argument.offset, argument.size) for argument in kernel.arguments]

    def stages(file: SourceFile, options: Options, target: Target, diagnostics: Diagnostics) -> Product:
        generated = optimised.generated
        layouts = {kernel.symbol: layout(kernel) for kernel in generated.kernels}
        namesakes = {kernel.name: kernel.symbol for kernel in generated.kernels}
        for kernel in promised:
            if layouts.get(kernel.symbol) != layout(kernel):
                twin = kernel.symbol if kernel.symbol in layouts else namesakes.get(kernel.name)
                at = (twin and generated.locate(twin)) or optimised.start
                change = "has other arguments" if twin else "is missing"
                error = SourceError(at, f"kernel '{kernel.name}' {change} when __OPTIMIZE__ is defined")
                diagnostics.report(error.note(None, "put a level such as -O3 in the options"))
        return Product("", optimised)

    return stages


def level_matters(reading: Reading, options: Options, at_other_level: Options) -> bool:
    """Whether the program names a predefined macro that differs at another level of optimisation."""
    target = target_for(options)
    return any(
        starting_macros(target, options).get(name) != starting_macros(target, at_other_level).get(name)
        for name in LEVEL_MACROS
        if name in reading.spellings
    )


def with_resources(kernels: list[Kernel], output: str | bytes, options: Options) -> list[Kernel]:
    """`output` is assembly or an object. PTX says nothing of registers."""
    from hipfront.backend.objects import resources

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
