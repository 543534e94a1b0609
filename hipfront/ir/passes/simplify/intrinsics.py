"""Calls of intrinsics."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from hipfront.interrupts import reraise_if_foreign
from hipfront.ir import folding
from hipfront.ir.constants import TRUE, Float, Int, aggregate, is_poison, number, poison
from hipfront.ir.instructions import Instruction
from hipfront.ir.operations import Op, OpFlag
from hipfront.ir.passes.effects import intrinsic_name
from hipfront.ir.passes.simplify import floats
from hipfront.ir.passes.simplify.matching import integer, operands_of, real, uniform_lane
from hipfront.ir.passes.simplify.ranges import known_bits
from hipfront.ir.types import FloatType, StructType, Type, VectorType
from hipfront.ir.values import Constant, Value
from hipfront.tree.floats import extreme


def _keeping_sign(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(rounding(x), x) if math.isfinite(x) else x


def _nearest_magnitude(x: float) -> int:
    """Halves go up. Adding one half first would itself round."""
    fraction, whole = math.modf(math.fabs(x))
    return int(whole) + int(fraction >= 0.5)


_ROUNDINGS: Final[dict[str, Callable[[float], float]]] = {
    "floor": _keeping_sign(math.floor),
    "ceil": _keeping_sign(math.ceil),
    "trunc": _keeping_sign(math.trunc),
    "round": _keeping_sign(_nearest_magnitude),
    **dict.fromkeys(("rint", "nearbyint", "roundeven"), _keeping_sign(round)),
}
_EXACT: Final[dict[str, Callable[..., float]]] = {
    **_ROUNDINGS,
    "fabs": abs,
    "copysign": math.copysign,
    **dict.fromkeys(("minnum", "minimumnum"), partial(extreme, min)),
    **dict.fromkeys(("maxnum", "maximumnum"), partial(extreme, max)),
    "minimum": partial(extreme, min, spreads_nan=True),
    "maximum": partial(extreme, max, spreads_nan=True),
}
# LLVM asks the host's library for these, in double precision, and gives up if that reports an error.
_FROM_LIBRARY: Final[dict[str, Callable[..., float]]] = {
    **{
        name: getattr(math, name)
        for name in ["sqrt", "sin", "cos", "exp", "exp2", "log", "log2", "log10", "pow", "ldexp"]
    },
    **{name: getattr(math, name) for name in ("atan", "sinh", "cosh")},
    "exp10": lambda x: math.pow(10, x),
    "powi": math.pow,
}


def _reversed(x: Int, unit: int) -> int:
    digits = f"{x.value:0{x.width}b}"
    return int("".join([digits[n : n + unit] for n in range(0, len(digits), unit)][::-1]), 2)


def _clamped(value: int, x: Int) -> int:
    return min(max(value, ~(x.mask >> 1)), x.mask >> 1)


def _trailing_zeros(x: Int) -> int:
    return (x.value & -x.value).bit_length() - 1 if x.value else x.width


# None stands for poison.
_OF_INTEGERS: Final[dict[str, Callable[..., int | None]]] = {
    "abs": lambda x, strict: None if strict.value and x.signed == ~(x.mask >> 1) else abs(x.signed),
    "smin": lambda a, b: min(a.signed, b.signed),
    "smax": lambda a, b: max(a.signed, b.signed),
    "umin": lambda a, b: min(a.value, b.value),
    "umax": lambda a, b: max(a.value, b.value),
    "ctpop": lambda x: x.value.bit_count(),
    "ctlz": lambda x, strict: None if strict.value and x.is_zero else x.width - x.value.bit_length(),
    "cttz": lambda x, strict: None if strict.value and x.is_zero else _trailing_zeros(x),
    "bswap": lambda x: _reversed(x, 8),
    "bitreverse": lambda x: _reversed(x, 1),
    "fshl": lambda a, b, n: (a.value << a.width | b.value) << n.value % a.width >> a.width,
    "fshr": lambda a, b, n: (a.value << a.width | b.value) >> n.value % a.width,
    "uadd.sat": lambda a, b: min(a.value + b.value, a.mask),
    "usub.sat": lambda a, b: max(a.value - b.value, 0),
    "sadd.sat": lambda a, b: _clamped(a.signed + b.signed, a),
    "ssub.sat": lambda a, b: _clamped(a.signed - b.signed, a),
}
_IDEMPOTENT: Final = ("fabs", "canonicalize", "abs")
_SELF_INVERSE: Final = ("bswap", "bitreverse")
_EXTREMES: Final = ("minnum", "maxnum", "minimumnum", "maximumnum", "smin", "smax", "umin", "umax")


def _float_result(name: str, type: FloatType, values: Sequence[float]) -> float | None:
    if name in ("fma", "fmuladd"):
        return type.format.fused(*values)
    if name in _EXACT:
        return _EXACT[name](*values)
    if name not in _FROM_LIBRARY or not all(map(math.isfinite, values)):
        return None
    try:
        return type.format.round(_FROM_LIBRARY[name](*values))
    except (ValueError, OverflowError) as error:
        reraise_if_foreign(error)
        return None


def _with_overflow(name: str, type: StructType, a: Int, b: Int) -> Constant:
    operation, is_signed = folding.WRAPPING[Op(name[1:4])], name[0] == "s"
    exact = operation(a.signed, b.signed) if is_signed else operation(a.value, b.value)
    result = Int(a.type, exact)
    return aggregate(
        type, [result, number(type.elements[1], exact != (result.signed if is_signed else result.value))]
    )


def fold_call(name: str, type: Type, arguments: Sequence[Constant]) -> Constant | None:
    if isinstance(type, VectorType):
        vectors = [argument for argument in arguments if isinstance(argument.type, VectorType)]
        rest = arguments[len(vectors) :]
        if not vectors:
            return None
        return folding.by_lane(type, lambda *lanes: fold_call(name, type.element, [*lanes, *rest]), *vectors)
    integers = [argument for argument in arguments if isinstance(argument, Int)]
    if isinstance(type, StructType) and name.endswith(".with.overflow") and len(integers) == 2:
        return _with_overflow(name, type, *integers)
    if name in _OF_INTEGERS and len(integers) == len(arguments):
        whole = _OF_INTEGERS[name](*integers)
        return poison(type) if whole is None else number(type, whole)
    values = [a.signed if isinstance(a, Int) else a.value for a in arguments if isinstance(a, (Int, Float))]
    if isinstance(type, FloatType) and len(values) == len(arguments):
        result = _float_result(name, type, values)
        return None if result is None else Float(type, result)
    return None


def _of_extreme(call: Instruction, name: str, value: Value, limit: Value) -> Value | None:
    if isinstance(value, Constant):
        value, limit = limit, value
    if (constant := real(limit)) is not None:
        neutral = math.inf if name.startswith("min") else -math.inf
        if (isinstance(lane := uniform_lane(limit), Float) and lane.is_quiet_nan) or (
            constant == neutral and floats.allows(call, OpFlag.NNAN)
        ):
            return value
        return limit if constant == -neutral else None
    if not (bound := integer(limit)):
        return None
    least = ~(bound.mask >> 1) if name[0] == "s" else 0
    ends = [Int(bound.type, least).value, Int(bound.type, least - 1).value]
    absorbing, neutral = ends if name.endswith("min") else ends[::-1]
    return limit if bound.value == absorbing else value if bound.value == neutral else None


def _of_values(call: Instruction, name: str, arguments: Sequence[Value]) -> Value | None:
    first, last = arguments[0], arguments[-1]
    inner = intrinsic_name(first)
    if is_poison(first) and name not in _EXTREMES and (name in _EXACT or name in _OF_INTEGERS):
        return first
    if name in ("fma", "fmuladd"):
        return floats.special_result(call, arguments)
    if name in _EXTREMES:
        return _of_extreme(call, name, first, last)
    if name in _ROUNDINGS:
        return first if inner in _ROUNDINGS or operands_of(first, Op.SITOFP, Op.UITOFP) else None
    if name == "ctpop":
        return first if known_bits(first).possible <= 1 else None
    if name in _SELF_INVERSE and inner == name:
        return operands_of(first, Op.CALL)[1]
    if (name in _IDEMPOTENT and inner == name) or (name == "fabs" and operands_of(first, Op.UITOFP)):
        return first
    if not (amount := integer(last)):
        return None
    if name in ("fshl", "fshr") and not amount.value % amount.width:
        return arguments[name == "fshr"]
    if name == "powi" and amount.value in (0, 1):
        return first if amount.value else number(call.type, 1)
    return first if amount.is_zero and (name == "ldexp" or name.endswith(("add.sat", "sub.sat"))) else None


def call(instruction: Instruction) -> Value | None:
    name, arguments = intrinsic_name(instruction), instruction.operands[1:]
    if not name or not arguments:
        return None
    if name == "is.constant":
        return TRUE if isinstance(arguments[0], (Int, Float)) else None
    constants = [argument for argument in arguments if isinstance(argument, Constant)]
    if len(constants) == len(arguments) and (folded := fold_call(name, instruction.type, constants)):
        return folded
    return _of_values(instruction, name, arguments)
