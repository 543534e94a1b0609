"""The named lowerings of the AMDGCN table: builtins that are more than one intrinsic call."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.codegen.builtins import intrinsic_calls, launch_sizes, synchronization
from hipfront.codegen.checks import hazards
from hipfront.codegen.expressions import lvalues, scalars
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Constant, Value
from hipfront.sema.builtins.builtins import number_of
from hipfront.tree.expressions import BuiltinCall

# LLVM's names for its comparisons, by their numbers.
_FLOAT_PREDICATES: Final = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true"
_INTEGER_PREDICATES: Final = "eq ne ugt uge ult ule sgt sge slt sle"
_PREDICATES: Final = dict(
    [*enumerate(_FLOAT_PREDICATES.split()), *enumerate(_INTEGER_PREDICATES.split(), 32)]
)
_FIXED: Final = {Predicate.FALSE: c.FALSE, Predicate.TRUE: c.TRUE}


def _call(f: Frame, expr: BuiltinCall) -> Value:
    call = intrinsic_calls.call_of(f, expr)
    return intrinsic_calls.invoke(f, call, expr, intrinsic_calls.operands_of(f, call, expr))


def _dpp(f: Frame, expr: BuiltinCall) -> Value:
    hazards.check_dpp_control(f, expr)
    call, type = intrinsic_calls.call_of(f, expr), f.types.value(expr.type)
    bits = f.types.integer(8 * type.size) if type.is_floating else type
    wide = bits if bits.size >= ir.I32.size else ir.I32
    operands: list[Value] = []
    for operand in call.operands:
        if operand.argument is None:
            operands.append(c.poison(wide))
            continue
        value = scalars.value_of(f, expr.arguments[operand.argument])
        is_data = not expr.builtin.parameters[operand.argument].immediate
        operands.append(f.cast(Op.ZEXT, f.cast(Op.BITCAST, value, bits), wide) if is_data else value)
    result = f.intrinsic(call.intrinsic.removesuffix("i32") + wide.suffix, wide, operands)
    return f.cast(Op.BITCAST, f.cast(Op.TRUNC, result, bits), type)


def _compare(f: Frame, expr: BuiltinCall) -> Value:
    left, right = (scalars.value_of(f, argument) for argument in expr.arguments[:2])
    predicate = Predicate(_PREDICATES[number_of(expr.arguments[2])])
    is_known = predicate in _FIXED and isinstance(left, Constant) and isinstance(right, Constant)
    holds = _FIXED[predicate] if is_known else f.compare(predicate, left, right)
    return intrinsic_calls.invoke(f, intrinsic_calls.call_of(f, expr), expr, [holds])


def _high_half(f: Frame, expr: BuiltinCall) -> Value:
    return f.cast(Op.TRUNC, f.binary(Op.LSHR, _call(f, expr), c.i64(32)), ir.I32)


def _div_scale(f: Frame, expr: BuiltinCall) -> Value:
    place = lvalues.pointed_to(f, expr.arguments[-1])
    result, flag = intrinsic_calls.members(f, _call(f, expr))
    f.store(f.cast(Op.ZEXT, flag, ir.I8), place.pointer, place.align)
    return result


def _pair_to_vector(f: Frame, expr: BuiltinCall) -> Value:
    type = f.types.value(expr.type)
    vector: Value = c.poison(type)
    for index, member in enumerate(intrinsic_calls.members(f, _call(f, expr))):
        vector = f.insert_element(vector, f.cast(Op.ZEXT, member, ir.scalar_of(type)), c.i64(index))
    return vector


def _ray_vectors(f: Frame, expr: BuiltinCall) -> Value:
    operands = [scalars.value_of(f, argument) for argument in expr.arguments]
    operands[2:5] = [f.shuffle(vector, vector, range(3)) for vector in operands[2:5]]
    return intrinsic_calls.invoke(f, intrinsic_calls.call_of(f, expr), expr, operands)


LOWERINGS: Final[dict[str, Callable[[Frame, BuiltinCall], Value]]] = {
    "atomic_wrap": lambda f, expr: synchronization.atomic_wrap(f, expr),
    "atomic_float": lambda f, expr: synchronization.atomic_float(f, expr),
    "atomic_lds": lambda f, expr: synchronization.atomic_lds(f, expr),
    "fence": lambda f, expr: synchronization.fence(f, expr),
    "scope_string": lambda f, expr: synchronization.scoped_call(f, expr),
    "scope_number": lambda f, expr: synchronization.scoped_call(f, expr),
    "dpp": _dpp,
    "compare": _compare,
    "high_half": _high_half,
    "div_scale": _div_scale,
    "pair_to_vector": _pair_to_vector,
    "ray_vectors": _ray_vectors,
    "outputs": lambda f, expr: intrinsic_calls.with_outputs(f, expr),
    "grid_size": lambda f, expr: launch_sizes.grid_size(f, expr),
    "workgroup_size": lambda f, expr: launch_sizes.workgroup_size(f, expr),
}
