"""What a compile from Python gives: a result, whose later forms are made on demand, or an error."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, cast

from hipfront import compiler
from hipfront.forms import Form
from hipfront.options import Options
from hipfront.source import rendering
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
        self._options = options
        self._back_end_options = back_end_options
        self._made: dict[Form, str | bytes] = {}
        self._measured: Form | None = None  # the form that the kernels' resources come from
        self._resumable: list[compiler.Checked] = []  # one at most; popping it is atomic
        self.diagnostics: list[rendering.Diagnostic] = []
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
            return cast(str, self._make(Form.IR))
        self._keep_front_end_ir()
        return cast(str, self._made[Form.IR])

    def bitcode(self) -> bytes:
        """`ir` as LLVM 22's bitcode."""
        return cast(bytes, self._make(Form.BITCODE, self._options))

    def assembly(self) -> str:
        """AMDGPU assembly or PTX, at -O3 unless the options chose a level. Raises `CompileError`."""
        return cast(str, self._make(Form.ASSEMBLY))

    def code_object(self) -> bytes:
        """What `hipModuleLoadData` takes, at -O3 unless the options chose a level. Raises `CompileError`."""
        return cast(bytes, self._make(Form.CODE_OBJECT))

    @property
    def kernels(self) -> list[Kernel]:
        """For an AMD chip, each has its `resources` once `code_object` or `assembly` has been called."""
        form = Form.CODE_OBJECT if Form.CODE_OBJECT in self._made else Form.ASSEMBLY
        if form in self._made and form != self._measured:
            self._kernels = compiler.with_resources(self._kernels, self._made[form], self._options)
            self._measured = form
        return self._kernels

    def _keep_front_end_ir(self) -> None:
        if Form.IR not in self._made and not self._options.runs_optimiser:
            self._made[Form.IR] = str(self._generate().module)

    def _make(self, form: Form, options: Options | None = None) -> str | bytes:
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
        form: Form | None = None,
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

    def __init__(self, diagnostics: list[rendering.Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
