"""What a compile from Python gives: a result, whose later forms are made on demand, or an error.

A result is one program. It keeps the source and a snapshot of the files that were read, so whenever it has
to run the front end again, as after pickling, it compiles the same text. To spare that, it also keeps the
checked tree, from which code can be generated under other options.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Final, cast

from hipfront import compiler
from hipfront.forks import holds_forks
from hipfront.forms import Form
from hipfront.options import Options
from hipfront.source.disk import DiskSnapshot
from hipfront.source.reading import Reading
from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import SourceFile
from hipfront.target.kernels import Kernel

if TYPE_CHECKING:
    import llvmlite.ir

    from hipfront.codegen.module import Generated


class Result:
    """A successful compile. The back end runs when one of its forms is first asked for.

    `symbols` has the mangled name for each expression that was to be instantiated, and `diagnostics` has the
    warnings so far.
    """

    def __init__(self, file: SourceFile, options: Options, back_end_options: Options) -> None:
        self._source = file.name, file.text
        self._disk = DiskSnapshot()
        self._options = options
        self._back_end_options = back_end_options
        self._made: dict[Form, str | bytes] = {}
        self._measured: Form | None = None  # the form that the kernels' resources come from
        self._is_optimised_apart = False  # the source tests a macro that the back end's level changes
        # By whether it is of the optimised text. A thread takes one out while it works on it.
        self._translations: dict[bool, compiler.Translation] = {}
        self.diagnostics: list[Diagnostic] = []

        file, reading = self._open()
        self._translations[False] = translation = self._run(compiler.to_module, file, options).translation
        self._generated: Generated | None = translation.generated
        self._kernels, self.symbols = translation.generated.kernels, translation.generated.symbols
        self._back_end_kernels = self._kernels
        if any(name in reading.spellings for name in compiler.changed_macros(options, back_end_options)):
            self._is_optimised_apart = True
            # That text may include other files, which must be in the snapshot before they can change.
            compiler.run(compiler.to_preprocessed, self._open()[0], back_end_options)

    @property
    @holds_forks
    def module(self) -> llvmlite.ir.Module:
        """What the front end made, before any optimisation."""
        self._keep_front_end_ir()
        module = self._generate().module
        from hipfront.ir.editing import share

        share(module)
        if self._options.llvm_version == 22:
            self._translations.pop(False, None)  # the caller may change it, which the back end must not see
        return module

    @property
    def ir(self) -> str:
        if self._options.runs_optimiser:
            return cast(str, self._make(Form.IR, self._back_end_options))
        self._keep_front_end_ir()
        return cast(str, self._made[Form.IR])

    def bitcode(self) -> bytes:
        """`ir` as LLVM 22's bitcode."""
        return cast(bytes, self._make(Form.BITCODE, self._options))

    def assembly(self) -> str:
        """AMDGPU assembly or PTX, at -O3 unless the options chose a level. Raises `CompileError`."""
        return cast(str, self._make(Form.ASSEMBLY, self._back_end_options))

    def code_object(self) -> bytes:
        """What `hipModuleLoadData` takes, at -O3 unless the options chose a level. Raises `CompileError`."""
        return cast(bytes, self._make(Form.CODE_OBJECT, self._back_end_options))

    @property
    @holds_forks
    def kernels(self) -> list[Kernel]:
        """For an AMD chip, each has its `resources` once `code_object` or `assembly` has been called."""
        form = Form.CODE_OBJECT if Form.CODE_OBJECT in self._made else Form.ASSEMBLY
        if form in self._made and form is not self._measured:
            self._kernels = compiler.with_resources(self._back_end_kernels, self._made[form], self._options)
            self._measured = form
        return self._kernels

    def _open(self) -> tuple[SourceFile, Reading]:
        file = SourceFile(*self._source)
        file.reading = Reading(self._disk)
        return file, file.reading

    def _generate(self) -> Generated:
        self._generated = self._generated or self._translate(self._options).generated
        return self._generated

    def _translate(self, options: Options) -> compiler.Translation:
        return self._run(compiler.to_module, self._open()[0], options).translation

    @holds_forks
    def _keep_front_end_ir(self) -> None:
        if Form.IR not in self._made and not self._options.runs_optimiser:
            self._made[Form.IR] = str(self._generate().module)

    def _make(self, form: Form, options: Options) -> str | bytes:
        if form not in self._made:
            is_apart = self._is_optimised_apart and options.optimises
            # There is none after pickling, after an error or an interrupt, or while another thread has it.
            earlier = self._translations.pop(is_apart, None)
            if earlier is None:
                earlier = self._translate((options if is_apart else self._options)._replace(llvm_version=22))
            if is_apart:
                self._check_kernels(earlier, options)
            content, translation = self._run(
                compiler.through_llvm(form, earlier), earlier.start.file, options, earlier
            )
            self._made[form], self._translations[is_apart] = content, translation
        return self._made[form]

    def _check_kernels(self, optimised: compiler.Translation, options: Options) -> None:
        """The program launches the optimised kernels by what `kernels` and `symbols` have told it."""
        self._run(compiler.same_kernels(self._kernels, optimised), optimised.start.file, options, optimised)
        self._back_end_kernels = optimised.generated.kernels

    def _run(
        self,
        stages: compiler.Stages[compiler.Product],
        file: SourceFile,
        options: Options,
        earlier: compiler.Translation | None = None,
    ) -> compiler.Product:
        product, diagnostics = compiler.run(stages, file, options, earlier and earlier.sema.diagnostics)
        if product is None:
            raise CompileError(diagnostics)
        self.diagnostics = list(dict.fromkeys(self.diagnostics + diagnostics))
        return product

    def __getstate__(self) -> dict[str, object]:
        self._keep_front_end_ir()
        return {**vars(self), "_generated": None, "_translations": {}}

    def __repr__(self) -> str:
        return f"<hipfront.Result with kernels {[kernel.name for kernel in self._kernels]}>"


# How to make each form that `outputs` can name.
OUTPUTS: Final[Mapping[str, Callable[[Result], object]]] = {
    "ir": lambda result: result.ir,
    "bitcode": Result.bitcode,
    "assembly": Result.assembly,
    "code_object": Result.code_object,
}


class CompileError(Exception):
    """A failed compile. Its text is its diagnostics as the command line prints them."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
