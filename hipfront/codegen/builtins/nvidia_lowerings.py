"""The named lowerings of the NVPTX table."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import groupby
from typing import Final

from hipfront.codegen.builtins import intrinsic_calls
from hipfront.codegen.builtins.generic import instructions
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import folding
from hipfront.ir import types as ir
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import NO_FLAGS, AtomicOp, Op
from hipfront.ir.values import Value
from hipfront.sema.builtins.builtins import number_of, text_of, type_of
from hipfront.source.diagnostics import SourceError
from hipfront.target import fragments, versions
from hipfront.target.atomics import RELAXED
from hipfront.target.calls import FRAGMENT
from hipfront.target.denormals import flushes_f32
from hipfront.tree.expressions import BuiltinCall

_FRAGMENT_ALIGN: Final = 4  # of a double too


def _pointee(f: Frame, expr: BuiltinCall, index: int) -> ir.Type:
    return f.types.value(
        type_of(expr.builtin.parameters[index].type._replace(pointer=False), f.s.target.vendor).unqualified
    )


def _atom(f: Frame, expr: BuiltinCall) -> Value:
    operation, scope, *_ = *expr.builtin.lowering_arguments, ""
    address = lvalues.pointed_to(f, expr.arguments[0])
    place = Place(address.pointer, max(address.align, expr.type.size))
    value, *desired = (scalars.value_of(f, argument) for argument in expr.arguments[1:])
    if not desired:
        return instructions.update(f, AtomicOp(operation), place, value, RELAXED, scope)
    pair = instructions.compare_exchange(f, place, value, desired[0], RELAXED, RELAXED, scope)
    return f.extract_value(pair, 0)


def _invariant_load(f: Frame, expr: BuiltinCall) -> Value:
    pointer = f.in_space(scalars.value_of(f, expr.arguments[0]), ir.GLOBAL)
    load = f.load(f.types.value(expr.type), pointer, expr.type.align)
    load.attach(MetadataKind.INVARIANT_LOAD, f.module.node())
    return load


def _absolute(f: Frame, expr: BuiltinCall) -> Value:
    """Clang folds these as it builds them."""
    value = scalars.value_of(f, expr.arguments[0])
    if not isinstance(value, c.Float) or math.isnan(value.value):
        return intrinsic_calls.invoke(f, intrinsic_calls.call_of(f, expr), expr, [value])
    is_flushed = folding.is_subnormal(value) and "ftz" in expr.builtin.lowering_arguments
    return c.Float(value.type, 0.0 if is_flushed else abs(value.value))


def _match_all(f: Frame, expr: BuiltinCall) -> Value:
    call = intrinsic_calls.call_of(f, expr)
    operands = intrinsic_calls.operands_of(f, call, expr)
    place = lvalues.pointed_to(f, expr.arguments[-1])
    pair = intrinsic_calls.invoke(f, call, expr, operands)
    f.store(f.cast(Op.ZEXT, f.extract_value(pair, 1), ir.I32), place.pointer, place.align)
    return f.extract_value(pair, 0)


def _sized_copy(f: Frame, expr: BuiltinCall) -> Value:
    call = intrinsic_calls.call_of(f, expr)
    operands = [scalars.value_of(f, argument) for argument in expr.arguments]
    suffix = ".s" if len(operands) > len(call.operands) else ""
    return f.intrinsic(call.intrinsic + suffix, ir.VOID, operands)


def _reflect(f: Frame, expr: BuiltinCall) -> Value:
    """Clang runs the pass that answers these even at -O0. LLVM's own also removes the branches not taken."""
    question, options, cpu = expr.arguments[0], f.unit.options, f.s.target.cpu
    text = scalars.value_of(f, question)
    if not options.llvm_passes or options.llvm_version == 22 or not cpu:
        return intrinsic_calls.invoke(f, intrinsic_calls.call_of(f, expr), expr, [text])
    flushes = flushes_f32(options, f.s.target)
    answers = {"__CUDA_ARCH": 10 * versions.number_of(cpu), "__CUDA_FTZ": int(flushes)}
    return c.i32(answers.get(text_of(question), 0))


def _element(f: Frame, element: ir.Type, fragment: Value, index: int) -> Value:
    return f.element_pointer(element, fragment, [c.i32(index)], NO_FLAGS)


def _fragments(f: Frame, expr: BuiltinCall) -> Value:
    call, parameters = intrinsic_calls.call_of(f, expr), expr.builtin.parameters
    values = [scalars.value_of(f, argument) for argument in expr.arguments]
    operands: list[Value] = []
    for operand, run in groupby(call.operands):
        assert operand.argument is not None
        value = values[operand.argument]
        if operand.conversion != FRAGMENT:
            operands.append(value)
            continue
        element, register = (
            _pointee(f, expr, operand.argument),
            intrinsic_calls.read_type(f.module.vendor, operand.type),
        )
        for index, _ in enumerate(run):
            loaded = f.load(element, _element(f, element, value, index), _FRAGMENT_ALIGN)
            operands.append(f.cast(Op.BITCAST, loaded, register))
    pairs = zip(parameters, expr.arguments, strict=True)
    name = fragments.variant(call.intrinsic, *(number_of(value) for kind, value in pairs if kind.immediate))
    result = intrinsic_calls.invoke(f, call._replace(intrinsic=name), expr, operands)
    if result.type is ir.VOID:
        return result
    if not isinstance(result.type, ir.StructType):
        return f.store(result, values[0], _FRAGMENT_ALIGN)
    element = _pointee(f, expr, 0)
    for index in range(len(result.type.elements)):
        pointer = _element(f, element, values[0], index)
        store = f.store(f.cast(Op.BITCAST, f.extract_value(result, index), element), pointer, _FRAGMENT_ALIGN)
    return store


def _global_or_shared(f: Frame, expr: BuiltinCall) -> Value:
    """The back end takes no generic pointer. The optimiser drops the test where it knows the answer."""
    call = intrinsic_calls.call_of(f, expr)
    pointer, *rest = intrinsic_calls.operands_of(f, call, expr)
    if pointer.type is not ir.PTR:
        return intrinsic_calls.invoke(f, call, expr, [pointer, *rest])
    shared, other, done = (f.new_block(name) for name in ("space.shared", "space.global", "space.end"))
    f.branch_if(f.intrinsic("llvm.nvvm.isspacep.shared", ir.I1, [pointer]), shared, other)
    for block, space in ((shared, ir.SHARED), (other, ir.GLOBAL)):
        f.place(block)
        result = intrinsic_calls.invoke(f, call, expr, [f.in_space(pointer, space), *rest])
        f.branch(done)
    f.place(done)
    return result


def _unimplemented(f: Frame, expr: BuiltinCall) -> Value:
    error = SourceError(expr.at, "cannot compile this builtin function yet")
    raise error.note(None, f"Clang declares '{expr.builtin.name}', but LLVM has no intrinsic for it")


LOWERINGS: Final[dict[str, Callable[[Frame, BuiltinCall], Value]]] = {
    "atom": _atom,
    "invariant_load": _invariant_load,
    "absolute": _absolute,
    "match_all": _match_all,
    "sized_copy": _sized_copy,
    "reflect": _reflect,
    "fragments": _fragments,
    "global_or_shared": _global_or_shared,
    "outputs": lambda f, expr: intrinsic_calls.with_outputs(f, expr),
    "unimplemented": _unimplemented,
}
