"""What a compile from Python gives: a result, whose later forms are made on demand, or an error.

A result is one program. It keeps the source and a snapshot of the files that were read, so whenever it has
to start again, as after pickling, it compiles the same text.

It also keeps the tokens, and parses those again for a later form. It keeps the checked tree only if the back
end is sure to be wanted: a tree that outlives its compile costs the garbage collector about as much time as
parsing again would.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Final, TypeVar, cast

from hipfront import compiler
from hipfront.driver.collector import collector_pause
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

    from hipfront.simulate.launching import Simulator
    from hipfront.simulate.outcomes import Simulation

T = TypeVar("T")


class Result:
    """A successful compile. The back end runs when one of its forms is first asked for.

    `symbols` has the mangled name for each expression that was to be instantiated, and `diagnostics` has the
    warnings so far. `device_libraries` has those linked so far: a path, or "hipfront" for our own.
    `llvm_log` has what `-mllvm` options have had LLVM print.
    """

    def __init__(
        self, file: SourceFile, options: Options, back_end_options: Options, outputs: Sequence[str] = ()
    ) -> None:
        self._source = file.name, file.text
        self._disk = DiskSnapshot()
        self._options = options
        self._back_end_options = back_end_options
        self._made: dict[Form, str | bytes] = {}
        self._module: llvmlite.ir.Module | None = None
        self._simulator: Simulator | None = None
        self._measured: Form | None = None  # the form that the kernels' resources come from
        self._is_optimised_apart = False  # the source tests a macro that the back end's level changes
        # How far the compile has come, by whether it is of the optimised text. A thread takes an entry out
        # while it works on it. So there is none after an error or an interrupt, which may have spoilt it.
        self._progress: dict[bool, compiler.Preprocessed | compiler.Translation] = {}
        self.diagnostics: list[Diagnostic] = []
        self.device_libraries: list[str] = []
        self.llvm_log = ""
        collector_pause.run(lambda: self._compile(outputs))

    def _compile(self, outputs: Sequence[str]) -> None:
        file, reading = self._open()
        options = self._options
        stages = compiler.to_module if options.needs_llvm else compiler.to_ir
        content, translation, _, _ = self._run(stages, file, options)
        if not options.needs_llvm:
            self._made[Form.IR] = content
        self._progress[False] = translation
        self._kernels, self.symbols = translation.generated.kernels, translation.generated.symbols
        self._back_end_kernels = self._kernels
        if compiler.level_matters(reading, options, self._back_end_options):
            self._is_optimised_apart = True
            # That text may include other files, which must be in the snapshot before they can change.
            compiler.run(compiler.to_preprocessed, self._open()[0], self._back_end_options)
        for output in outputs:
            OUTPUTS[output](self)
        if outputs or not options.needs_llvm:
            self._progress = {
                key: progress.without_tree() if isinstance(progress, compiler.Translation) else progress
                for key, progress in self._progress.items()
            }

    @property
    @holds_forks
    def module(self) -> llvmlite.ir.Module:
        """What the front end made, before any optimisation. No other form is made from this copy."""
        from hipfront.ir.editing import share

        if self._module is None:
            source = self._take_source()
            translation = self._translate(source, self._options)
            share(translation.generated.module)
            self._progress[False] = translation.without_tree()
            self._module = translation.generated.module
        return self._module

    @property
    def ir(self) -> str:
        if self._options.needs_llvm:
            return cast(str, self._make(Form.IR, self._back_end_options))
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

    @holds_forks
    def simulate(
        self,
        kernel: str,
        grid: int | Sequence[int],
        block: int | Sequence[int],
        args: Sequence[object] = (),
        shared_bytes: int = 0,
        check: bool = True,
        *,
        variables: Mapping[str, object] | None = None,
        count_accesses: bool = False,
        max_steps: int = 1 << 28,
    ) -> Simulation:
        """Runs a kernel on the CPU, and changes the arrays in `args` and `variables` in place.

        Raises `KernelFault` for a mistake of the kernel's, and `CompileError` if it does something that
        cannot be simulated. The arrays are then as they were.
        """
        from hipfront.simulate import launching

        if self._simulator is None:
            options = launching.options_for(self._options)
            # The simulator keeps the tree, so later forms start from the tokens.
            translation = self._translate(self._progress.pop(False, None), options)
            self._simulator = launching.Simulator(translation.generated, options)
            self._progress[False] = translation.source
        launch = launching.Launch(
            kernel, grid, block, args, shared_bytes, check, variables or {}, count_accesses, max_steps
        )
        try:
            return self._simulator.run(launch)
        except launching.RefusalError as refusal:
            raise CompileError([refusal.diagnostic]) from None

    def _take_source(self) -> compiler.Preprocessed | None:
        progress = self._progress.pop(False, None)
        return progress.without_tree() if isinstance(progress, compiler.Translation) else progress

    def _open(self) -> tuple[SourceFile, Reading]:
        file = SourceFile(*self._source)
        file.reading = Reading(self._disk)
        return file, file.reading

    def _translate(
        self, earlier: compiler.Preprocessed | compiler.Translation | None, options: Options
    ) -> compiler.Translation:
        if earlier is None:
            return self._run(compiler.to_module, self._open()[0], options).translation
        if isinstance(earlier, compiler.Preprocessed):
            return self._run(
                lambda *_: compiler.translate(earlier, options), earlier.file, options, earlier
            ).translation
        source, sema, _ = earlier
        return self._run(
            lambda *_: compiler.generate_code(source, sema, options), source.file, options, source
        )

    @holds_forks
    def _make(self, form: Form, options: Options) -> str | bytes:
        if form not in self._made:
            collector_pause.run(lambda: self._run_back_end(form, options._replace(llvm_version=22)))
        return self._made[form]

    def _run_back_end(self, form: Form, options: Options) -> None:
        from hipfront.backend import isolation

        isolation.prepare()
        is_apart = self._is_optimised_apart and options.optimises
        progress = self._progress.pop(is_apart, None)
        if isinstance(progress, compiler.Translation):
            earlier = progress
        else:
            earlier = self._translate(progress, options)
        if is_apart:
            self._check_kernels(earlier, options)
        stages = compiler.through_llvm(form, earlier)
        self._made[form], translation, linked, log = self._run(
            stages, earlier.source.file, options, earlier.source
        )
        self.device_libraries = list(dict.fromkeys([*self.device_libraries, *linked]))
        self.llvm_log += log and log + "\n"
        self._progress[is_apart] = translation if earlier is progress else translation.without_tree()

    def _check_kernels(self, optimised: compiler.Translation, options: Options) -> None:
        """The program launches the optimised kernels by what `kernels` and `symbols` have told it."""
        source = optimised.source
        self._run(compiler.same_kernels(self._kernels, optimised), source.file, options, source)
        self._back_end_kernels = optimised.generated.kernels

    def _run(
        self,
        stages: compiler.Stages[T],
        file: SourceFile,
        options: Options,
        earlier: compiler.Preprocessed | None = None,
    ) -> T:
        product, diagnostics = compiler.run(stages, file, options, earlier and earlier.diagnostics)
        if product is None:
            raise CompileError(diagnostics)
        self.diagnostics = list(dict.fromkeys(self.diagnostics + diagnostics))
        return product

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_module": None, "_simulator": None, "_progress": {}}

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
