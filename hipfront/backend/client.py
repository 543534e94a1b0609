"""The compiler's side of the back end: what to ask a worker for, and what its answer means for the source.

LLVM knows no source locations. So an error is placed at the function or intrinsic that its message names, or
else at the function that is found to fail when the module is halved again and again.
"""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from hipfront.backend import culprits, isolation, messages, ptx
from hipfront.backend.supplier import Supplier
from hipfront.backend.task import Built, Linked, Task, build, tuning_for
from hipfront.codegen.origins import INLINE_ASM
from hipfront.forms import NO_RELOCATABLE_CODE_OBJECT, Form
from hipfront.options import ContractionMode, Options
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token
from hipfront.target.chips import Target
from hipfront.target.vendors import AMDGCN
from hipfront.tree.spelling import qualified_name
from hipfront.workers.process import Reply, WorkerError, WorkerStartError

if TYPE_CHECKING:
    from hipfront.codegen.module import Generated


def _build(task: Task) -> Reply[Built]:
    return isolation.call_with_log(build, task, fresh=bool(task.llvm_options))


class Client:
    def __init__(
        self, generated: Generated, start: Token, options: Options, target: Target, diagnostics: Diagnostics
    ) -> None:
        self.generated = generated
        self.start = start  # for what concerns the whole file
        self.options = options
        self.target = target
        self.diagnostics = diagnostics
        self.functions = {function.name: function for function in generated.module.functions}
        declared = [name for name, function in self.functions.items() if not function.blocks]
        self.supplier = Supplier(declared, options, target)
        self.llvm_log = ""  # what -mllvm options had LLVM print
        self.relocatable: bytes | None = None  # that was linked

    def make(self, form: Form) -> str | bytes | None:
        """The output in this form, or None after reporting an error."""
        try:
            task = self.plan(form)
            uses_assembler = (
                form in (Form.OBJECT, Form.CODE_OBJECT) and self.has_inline_asm() and self.can_assemble()
            )
            output = self.assemble(task) if uses_assembler else self.ask(task)
            if output and form == Form.ASSEMBLY and self.target.vendor is not AMDGCN:
                output = ptx.avoid_assembler_faults(output)
            if output is not None and form in (Form.IR, Form.ASSEMBLY):
                return output.decode(errors="surrogateescape")
            return self.link(output) if output and form == Form.CODE_OBJECT else output
        except SourceError as error:
            self.diagnostics.report(error)
            return None

    def plan(self, form: Form) -> Task:
        options, target, is_amd = self.options, self.target, self.target.vendor is AMDGCN
        triple = self.generated.module.triple
        if form in (Form.OBJECT, Form.CODE_OBJECT) and not target.cpu:
            raise SourceError(self.start, "an object needs a chip; pass '-target-cpu gfx942', say")
        if form == Form.CODE_OBJECT and is_amd and not triple.startswith(target.triple):
            raise SourceError(
                self.start, f"the triple '{triple}' gives no code object; use '{target.triple}'"
            )
        if form == Form.CODE_OBJECT and options.relocatable:
            raise SourceError(self.start, NO_RELOCATABLE_CODE_OBJECT)
        if form in (Form.OBJECT, Form.CODE_OBJECT) and not is_amd:
            error = SourceError(self.start, f"{form} output is not supported for {target.cpu}")
            raise error.note(None, "ask for assembly: NVIDIA's driver loads PTX, and ptxas assembles it")
        imports = self.supplier.imports() if options.links_libraries or form == Form.CODE_OBJECT else None
        is_whole_program = form == Form.CODE_OBJECT or options.whole_program
        is_whole_program |= (
            is_amd and options.driver_defaults and options.optimises and not options.relocatable
        )
        return Task(
            str(self.generated.module),
            form,
            triple,
            target.chip.name,
            target.feature_attribute,
            options.optimisation,
            runs_passes=options.llvm_passes and (options.optimises or imports is not None),
            roots=self.kernel_symbols() if is_whole_program else None,
            imports=imports,
            fuses_everywhere=options.fp_contract is ContractionMode.FAST,
            tuning=tuning_for(options),
            llvm_options=options.llvm_options,
            linked=self.linked_files(),
        )

    def linked_files(self) -> tuple[Linked, ...]:
        from hipfront.codegen.environment import library_attributes

        files, attributes = [], library_attributes(self.options, self.target)
        for path, is_builtin in self.options.linked_files:
            try:
                with open(path, "rb") as file:
                    files.append(Linked(path, file.read(), is_builtin, attributes))
            except OSError as error:
                raise SourceError(self.start, f"cannot open file '{path}': {error.strerror}") from None
        return tuple(files)

    def earlier_forms(self, form: Form) -> dict[Form, bytes]:
        """What `make(form)` went through, once it has run. LLVM does not hand these out, so it runs again."""
        if form in (Form.IR, Form.BITCODE):
            return {}
        forms = {}
        with suppress(SourceError, WorkerError):  # `make` has reported it
            task = self.plan(form)
            unchanged = task._replace(
                form=Form.BITCODE, runs_passes=False, roots=None, imports=None, linked=()
            )
            forms[Form.BITCODE] = _build(unchanged).value.output
            if form is not Form.ASSEMBLY:
                forms[Form.ASSEMBLY] = _build(task._replace(form=Form.ASSEMBLY)).value.output
        return forms | {Form.OBJECT: self.relocatable} if self.relocatable else forms

    def kernel_symbols(self) -> list[str]:
        return [kernel.symbol for kernel in self.generated.kernels]

    def ask(self, task: Task, warns: bool = True) -> bytes | None:
        try:
            built, log = _build(task)
        except WorkerStartError as error:
            raise SourceError(self.start, error.message) from None
        except WorkerError as error:
            if messages.NO_ASSEMBLER in error.message and self.can_assemble():  # a library brought some
                return self.assemble(task)
            raise self.explain(error.message, task) from None
        if self.supplier.learn(built):
            return self.ask(task._replace(imports=self.supplier.imports()), warns)
        for line in log.splitlines():
            if warns and line.startswith("warning: "):
                flag = "pass-failed" if "loop not" in line else "backend-plugin"
                at = self.named_in(line) or self.locate(*self.kernel_symbols()[:1])
                self.diagnostics.warn(flag, SourceError(at, messages.without_preamble(line)))
        if task.llvm_options:
            self.llvm_log = messages.without_warnings(log)
        self.check_imports(built)
        return None if self.diagnostics.error_count else built.output

    def has_inline_asm(self) -> bool:
        return bool(self.generated.module.assembly or self.generated.locate(INLINE_ASM))

    def can_assemble(self) -> bool:
        from hipfront.isa.table import chips

        return bool(self.options.assembler) or self.target.chip.name in chips()

    def assemble(self, task: Task) -> bytes | None:
        if self.options.assembler:
            return self.assemble_with_clang(task)
        from hipfront.backend.inline_asm import build_object

        def compile(text: str | None) -> bytes | None:
            if text is None:
                return self.ask(task._replace(form=Form.ASSEMBLY))
            imports = task.imports and self.supplier.imports()  # the first compile may have added to them
            return self.ask(task._replace(form=Form.ASSEMBLY, text=text, imports=imports), warns=False)

        output, errors = build_object(self.generated.module, self.target, compile, self.start)
        for error in errors:
            self.diagnostics.report(error)
        return output

    def assemble_with_clang(self, task: Task) -> bytes | None:
        from hipfront.backend.assembler import AssemblerError, assemble

        assembly = self.ask(task._replace(form=Form.ASSEMBLY))
        try:
            return assembly and assemble(self.options.assembler, assembly)
        except AssemblerError as failure:
            first, *rest = str(failure).splitlines()
            error = SourceError(
                self.locate(INLINE_ASM), f"cannot assemble this file's inline assembly: {first}"
            )
            raise (error.note(None, "\n".join(rest[:8])) if rest else error) from None

    def check_imports(self, built: Built) -> None:
        for name, type in built.conflicts.items():
            message = f"'{name}' is declared with a type that differs from the device library's"
            self.diagnostics.report(SourceError(self.locate(name), message).note(None, f"in IR it is {type}"))
        for name in built.undefined:
            if name in self.supplier.unfound:
                self.report_undefined(name)

    def report_undefined(self, name: str) -> None:
        reason = self.supplier.unfound.get(name, "a code object must define all that it uses")
        at = self.locate(name, self.supplier.replaced.get(name, ""))
        error = SourceError(at, f"undefined symbol '{name}': {reason}")
        if (decl := self.generated.declaration(name)) and decl.name != name:
            error.note(decl.at, f"it is the symbol of '{qualified_name(decl)}', declared here")
        self.diagnostics.report(error)

    def link(self, relocatable: bytes) -> bytes | None:
        from hipfront.backend.objects.linker import LinkError, UndefinedSymbolError, link

        self.relocatable = relocatable
        try:
            return link(relocatable)
        except UndefinedSymbolError as error:
            for name in error.names:
                self.report_undefined(name)
        except LinkError as error:
            raise SourceError(self.start, f"cannot link the code object: {error}") from None
        return None

    def locate(self, *symbols: str) -> Token:
        return next(filter(None, map(self.generated.locate, symbols)), self.start)

    def named_in(self, message: str) -> Token | None:
        """The place of a symbol that LLVM's message names. An intrinsic is preferred to its caller."""
        words = messages.names_in(message)
        intrinsics = [
            name
            for word in words
            if word.startswith("llvm.")
            for name in self.functions
            if f"{name}.".startswith(f"{word}.")
        ]
        return next(filter(None, map(self.generated.locate, intrinsics + words)), None)

    def explain(self, message: str, task: Task) -> SourceError:
        if messages.NO_ASSEMBLER in message:
            at = self.generated.locate(INLINE_ASM) or self.culprit(task)
            error = SourceError(at, f"inline assembly is not supported in {task.form} output for {task.cpu}")
            return error.note(None, "hipfront assembles for gfx9 to gfx12.5; name a Clang with --assembler=")
        for name, kind in messages.unrecognised(message):
            return SourceError(self.start, f"LLVM 22's back end does not know the {kind} '{name}'")
        lines = messages.error_lines(message)
        error = SourceError(
            self.named_in("\n".join(lines)) or self.culprit(task),
            f"LLVM cannot compile this for {task.cpu}: {messages.without_preamble(lines[0])}",
        )
        return error.note(None, "\n".join(lines[1:5])) if lines[1:] else error

    def culprit(self, task: Task) -> Token:
        suspects = task.roots or [name for name, function in self.functions.items() if function.blocks]
        if len(suspects) == 1:
            return self.locate(*suspects)

        def compile_only(chosen: range) -> None:
            _build(task._replace(roots=suspects[chosen.start : chosen.stop]))

        index = culprits.find_culprit(len(suspects), compile_only)
        return self.start if index is None else self.locate(suspects[index])
