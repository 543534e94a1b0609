"""Infinities and NaNs, and the classification and comparison of floating-point values."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING, Final

from hipfront.sema.builtins.generic import not_constant, operands, strings
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema, error_between, error_from
from hipfront.sema.expressions import conversions, vectors
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.floats import FloatFormat
from hipfront.tree.spelling import quoted
from hipfront.tree.values import Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

# The bits of llvm.is.fpclass: two NaNs, then each kind of number, from -inf to +inf.
_SIGNALING: Final = 1
_QUIET: Final = 2
_SIGNED_CLASSES: Final = {"inf": (4, 512), "normal": (8, 256), "subnormal": (16, 128), "zero": (32, 64)}
CLASSES: Final = {name: sum(bits) for name, bits in _SIGNED_CLASSES.items()} | {
    "signaling": _SIGNALING,
    "nan": _SIGNALING | _QUIET,
    "finite": sum([sum(bits) for name, bits in _SIGNED_CLASSES.items() if name != "inf"]),
}
# The outcomes of a comparison for which each of LLVM's predicates holds; `?` is unordered.
_OUTCOMES: Final = {"ogt": ">", "oge": ">=", "olt": "<", "ole": "<=", "one": "<>", "uno": "?"}


def last_is_float(s: Sema, call: BuiltinCall, index: int = -1) -> None:
    argument = call.arguments[index]
    if not argument.type.is_float:
        wanted = "floating point classification requires argument of floating point type"
        raise error_from(argument, f"{wanted} (passed in {quoted(argument.type)})")


def class_test(s: Sema, call: BuiltinCall) -> None:
    operands.constant(s, call, 1, range(1024))
    type = call.arguments[0].type
    if isinstance(type, t.VectorType) and type.element.is_float:
        call.type = vectors.mask_type(type)
    else:
        last_is_float(s, call, 0)


def comparable(s: Sema, call: BuiltinCall) -> None:
    left, right = (conversions.promoted(s, argument) for argument in call.arguments)
    if not (
        left.type.is_arithmetic and right.type.is_arithmetic and (left.type.is_float or right.type.is_float)
    ):
        types = f"{quoted(left.type)} and {quoted(right.type)}"
        raise error_between(
            call.at, call.arguments, f"ordered compare requires two args of floating point type ({types})"
        )
    common = conversions.common_number(left.type, right.type)
    call.arguments = [conversions.arithmetic_cast(side, common) for side in (left, right)]


def smallest_normal(format: FloatFormat) -> float:
    return math.ldexp(1, 1 - format.max_exponent)


def _class_of(value: Value, type: t.Type) -> int:
    assert isinstance(value, float) and isinstance(type, t.FloatType)
    if math.isnan(value):
        return _QUIET if type.format.to_bits(value) >> type.format.precision - 2 & 1 else _SIGNALING
    size = "normal" if abs(value) >= smallest_normal(type.format) else "subnormal" if value else "zero"
    return _SIGNED_CLASSES["inf" if math.isinf(value) else size][math.copysign(1, value) > 0]


def in_class(ev: Evaluator, call: BuiltinCall, name: str = "") -> Value:
    argument = call.arguments[0]
    if not argument.type.is_float:
        raise not_constant(call)
    mask = CLASSES[name] if name else operands.integer(ev, call.arguments[1])
    return int(bool(_class_of(ev.value(argument), argument.type) & mask))


def classify(ev: Evaluator, call: BuiltinCall) -> Value:
    *results, argument = call.arguments
    found = _class_of(ev.value(argument), argument.type)
    named = zip(("nan", "inf", "normal", "subnormal", "zero"), results, strict=True)
    return ev.value(next(result for name, result in named if found & CLASSES[name]))


def _values(ev: Evaluator, call: BuiltinCall) -> list[float]:
    return [value for argument in call.arguments if isinstance(value := ev.value(argument), float)]


def sign_bit(ev: Evaluator, call: BuiltinCall) -> Value:
    return int(math.copysign(1, _values(ev, call)[0]) < 0)


def infinity_sign(ev: Evaluator, call: BuiltinCall) -> Value:
    return {math.inf: 1, -math.inf: -1}.get(_values(ev, call)[0], 0)


def compare(ev: Evaluator, call: BuiltinCall, predicate: str) -> Value:
    a, b = _values(ev, call)
    return int(("<" if a < b else ">" if a > b else "=" if a == b else "?") in _OUTCOMES[predicate])


def infinity(ev: Evaluator, call: BuiltinCall) -> Value:
    return math.inf


def nan(ev: Evaluator, call: BuiltinCall, kind: str) -> Value:
    """The string is the payload, written as an integer is in C."""
    text = "".join(map(chr, strings.literal_units(call, call.arguments[0]))) or "0"
    if not re.fullmatch(r"0[xX][0-9a-fA-F]+|0[bB][01]+|0[0-7]*|[1-9][0-9]{0,99}", text):
        raise NotConstant(call.at, f"'{text}' is not the payload of a NaN")
    assert isinstance(call.type, t.FloatType)
    format = call.type.format
    quiet_bit = 1 << format.precision - 2
    payload = int(text, 8 if text.isdigit() and text[0] == "0" else 0) & quiet_bit - 1
    fraction = payload | quiet_bit if kind == "quiet" else payload or quiet_bit >> 1
    return format.from_bits(format.to_bits(math.inf) | fraction)
