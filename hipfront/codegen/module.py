"""Generates the module: what must be emitted, and then all that it refers to."""

from __future__ import annotations

from hipfront import __version__
from hipfront.codegen import environment, functions, linkage, origins, relocatable, stubs, variables
from hipfront.codegen.abi import abi
from hipfront.codegen.checks import limits, review
from hipfront.codegen.classes import structors, vtables
from hipfront.codegen.mangling.variants import Variant
from hipfront.codegen.unit import CodeGenModule
from hipfront.forms import Form
from hipfront.interrupts import reraise_if_foreign
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.module import NEWEST_LLVM, Linkage
from hipfront.options import Language
from hipfront.sema.context import Sema
from hipfront.sema.expressions import refused
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.integers import round_up
from hipfront.source.tokens import Token
from hipfront.target.kernels import Argument, Kernel
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, HOST, KERNEL, Decl, Function, Record, Variable
from hipfront.tree.kinds import SpecializationKind
from hipfront.tree.spelling import qualified_name, spell


class Generated:
    def __init__(self, unit: CodeGenModule, symbols: dict[str, str]) -> None:
        self.module = unit.module
        self.symbols = symbols  # by name expression
        self._unit = unit
        self._kernels: list[Kernel] | None = None

    @property
    def kernels(self) -> list[Kernel]:
        """To be asked for before the tree is freed."""
        if self._kernels is None:
            self._kernels = [_describe(self._unit, kernel) for kernel in self._unit.kernels]
        return self._kernels

    def locate(self, symbol: str) -> Token | None:
        """Where the source first calls or else declares a symbol."""
        return origins.locate(self._unit, symbol)

    def declaration(self, symbol: str) -> Function | Variable | None:
        return origins.declaration(self._unit, symbol)

    def bodies(self) -> dict[str, Token]:
        return origins.bodies(self._unit)


def _may_be_inlined(unit: CodeGenModule, function: Function) -> bool:
    if function.side == KERNEL:
        return False
    return "always_inline" in function.attributes or (unit.options.optimises and function.is_inline)


def _emit(unit: CodeGenModule, function: Function, variant: Variant) -> None:
    s, value = unit.s, unit.functions[function, variant]
    if value.is_defined:
        return
    if (
        function.name == DESTRUCTOR
        and variant is Variant.DELETING
        and unit.deleting_destructors is not None
        and structors.frees_to_library(s, function)
    ):
        unit.deleting_destructors.append(function)
        return
    errors = s.diagnostics.error_count
    is_elsewhere = function.linkage_request == SpecializationKind.EXTERN and not _may_be_inlined(
        unit, function
    )
    if function.side != HOST and not is_elsewhere:
        instantiation.require_definition(s, function)
    for error in function.deferred_errors:
        s.diagnostics.report(origins.with_callers(unit, value.symbol, error))
    if s.diagnostics.error_count > errors or function.invalid:
        return
    if is_elsewhere or function.side == HOST or not (function.body or function.forwards_to):
        unit.leave_undefined(function, value)
        return
    s.instantiation, unit.emitting = function.instantiation, function
    try:
        functions.define(unit, function, variant, value)
    except SourceError as error:
        frame = unit.frames.get(value)
        s.report(refused.placed(error, (frame.at if frame else None) or function.at))
    except RecursionError as overflow:
        reraise_if_foreign(overflow)
        s.report(SourceError(function.at, "nesting in this function is too deep to compile").as_fatal())
    s.instantiation = unit.emitting = None


def _variants(function: Function) -> tuple[Variant, ...]:
    if function.name not in (CONSTRUCTOR, DESTRUCTOR):
        return (Variant.COMPLETE,)
    if function.name == CONSTRUCTOR and function.record and function.record.pure_function:
        return (Variant.BASE,)
    return (
        (Variant.BASE, Variant.COMPLETE, Variant.DELETING)
        if function.is_virtual
        else (Variant.BASE, Variant.COMPLETE)
    )


def _emit_root(unit: CodeGenModule, decl: Decl) -> None:
    if isinstance(decl, Variable) and variables.is_on_device(unit, decl) and linkage.must_emit(decl):
        variables.declare(unit, decl)
    elif isinstance(decl, Function) and decl.side != HOST and not decl.is_deleted and linkage.must_emit(decl):
        if decl.declared_result:  # of an explicit instantiation, which no call has had deduced
            instantiation.require_definition(unit.s, decl)
            if decl.invalid or decl.type.result.dependent:
                return
        if stubs.is_needed(unit, decl):
            unit.stubs += [(decl, variant) for variant in _variants(decl)]
            return
        for variant in _variants(decl):
            unit.function(decl, variant)
            if unit.wanted and unit.wanted[-1] == (decl, variant):
                unit.wanted.pop()
            _emit(unit, decl, variant)
        if decl.is_virtual:
            vtables.emit_if_key_function(unit, decl)
    elif isinstance(decl, Function):
        if (decl, Variant.COMPLETE) in unit.functions and not instantiation.is_templated(decl):
            unit.wanted.append((decl, Variant.COMPLETE))  # it was used before, but Clang queues it only now
    elif isinstance(decl, Record):
        vtables.emit_for_instantiation(unit, decl)


def _emit_wanted(unit: CodeGenModule) -> None:
    """Depth first, and instantiations last, as Clang does: the inliner's result depends on the order."""
    unit.wanted = list(dict.fromkeys(reversed(unit.wanted)))[::-1]  # each where it was queued last
    unit.wanted.sort(key=lambda wanted: instantiation.is_templated(wanted[0]))
    stack: list[tuple[Function, Variant]] = []
    while unit.wanted or stack:
        stack += reversed(unit.wanted)
        unit.wanted.clear()
        _emit(unit, *stack.pop())


def _add_module_symbols(unit: CodeGenModule) -> None:
    module, space = unit.module, unit.machine.table_space
    kept = [*unit.used, *variables.kept_alive(unit)]
    if unit.options.language == Language.HIP:
        unit_id = m.GlobalVariable(
            module, f"__hip_cuid_{relocatable.unit_hash(unit.options.unit_id)}", ir.I8, space
        )
        unit_id.initial_value = c.zero(ir.I8)
        kept.append(unit_id)
    if kept:
        type = ir.array_type(ir.PTR, len(kept))
        used = m.GlobalVariable(module, "llvm.compiler.used", type, space)
        used.initial_value = c.aggregate(
            type, [variables.in_space(unit, value, ir.GENERIC) for value in kept]
        )
        used.linkage_type, used.section = Linkage.APPENDING, "llvm.metadata"
    module.assembly = unit.s.file_assembly
    for merging, name, value in environment.module_flags(unit.options, unit.target, unit.machine):
        setting = value if isinstance(value, str) else c.i32(value)
        module.add_named("llvm.module.flags", module.node(c.i32(merging), name, setting))
    if unit.options.ident:
        module.add_named("llvm.ident", module.node(f"hipfront version {__version__}"))
    if unit.aliasing and unit.options.llvm_version >= NEWEST_LLVM:
        module.add_named("llvm.errno.tbaa", unit.aliasing.of_errno())


def _emit_requested(unit: CodeGenModule, decl: Function | Variable) -> str:
    """Gives its symbol."""
    value = unit.function(decl) if isinstance(decl, Function) else variables.declare(unit, decl)
    _emit_wanted(unit)
    is_defined = value.is_defined if isinstance(value, m.Function) else value.initial_value
    if not is_defined and not unit.s.diagnostics.error_count:
        message = f"a name expression asks for '{qualified_name(decl)}', which this file does not define"
        raise SourceError(decl.at, message)
    return value.symbol


def _requested_symbols(unit: CodeGenModule) -> dict[str, str]:
    symbols = []
    for decl in unit.s.host.requested:
        try:
            symbols.append(_emit_requested(unit, decl))
        except SourceError as error:
            unit.s.report(error)
    # The expressions from the flags come last, after any that the source has as pragmas.
    expressions = unit.options.name_expressions
    return dict(zip(expressions, symbols[-len(expressions) :], strict=False))


def _describe(unit: CodeGenModule, kernel: Function) -> Kernel:
    arguments, end = [], 0
    for parameter, passing in zip(kernel.parameters, unit.signature(kernel).parameters, strict=True):
        held = passing.type if passing.kind in (abi.Way.DIRECT, abi.Way.COERCED) else parameter.type
        offset = round_up(end, held.align)
        arguments.append(Argument(parameter.name, spell(parameter.type), offset, held.size))
        end = offset + held.size
    return Kernel(
        qualified_name(kernel),
        unit.function(kernel).symbol,
        tuple(arguments),
        unit.machine.block_sizes(unit, kernel),
    )


def _emit_roots(unit: CodeGenModule, roots: list[Decl]) -> None:
    s = unit.s
    for decl in roots:  # which may grow as templates are instantiated
        try:
            _emit_root(unit, decl)
        except SourceError as error:
            s.report(refused.placed(error, decl.at))
        except RecursionError as overflow:
            reraise_if_foreign(overflow)
            s.report(SourceError(decl.at, "nesting in this definition is too deep to compile").as_fatal())


def _emit_rest(unit: CodeGenModule) -> dict[str, str]:
    """Gives the symbols of the name expressions."""
    _emit_wanted(unit)
    symbols = _requested_symbols(unit)
    unit.wanted += [(function, Variant.DELETING) for function in unit.deleting_destructors or ()]
    unit.deleting_destructors = None
    _emit_wanted(unit)
    for function, variant in unit.stubs:
        if (function, variant) not in unit.functions:
            stubs.define(unit, function, variant)
    return symbols


def _run_passes(unit: CodeGenModule) -> None:
    if unit.inlined_calls:
        from hipfront.ir.passes.inlining import inline_calls

        inline_calls(unit.module, unit.inlined_calls, unit.closer.close if unit.closer else None)
    if unit.options.llvm_version < NEWEST_LLVM:
        unit.machine.work_around_llvm22(unit.module)
    if unit.options.debug_info:
        from hipfront.codegen.debug_info import add_line_tables

        add_line_tables(unit)


def generate(s: Sema, source_name: str, only: Form | None = None) -> Generated:
    """With `only`, the module is fit for nothing but to be printed (`Form.IR`), or for nothing at all."""
    unit = CodeGenModule(s, source_name, only)
    _emit_roots(unit, s.definitions)
    root_count = len(s.definitions)
    symbols = _emit_rest(unit)
    if unit.inlined_calls and unit.closer and unit.closer.was_too_early and not s.diagnostics.error_count:
        unit = CodeGenModule(s, source_name)
        _emit_roots(unit, s.definitions[:root_count])
        symbols = _emit_rest(unit)
    limits.check(unit)
    review.check(unit)
    _add_module_symbols(unit)
    if only is not Form.NOTHING and not s.diagnostics.error_count:
        _run_passes(unit)
    unit.release()
    return Generated(unit, symbols)
