"""The constant value of a complex number, which is a list of its two parts."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from hipfront.sema.constants import arithmetic, storage
from hipfront.sema.constants.storage import NotConstant
from hipfront.tree import types as t
from hipfront.tree.expressions import ComplexOperation
from hipfront.tree.floats import FloatFormat
from hipfront.tree.kinds import ComplexOperator
from hipfront.tree.values import Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator

Parts = tuple[float, float | None]  # a real number has no second


def _parts(value: Value, expr: ComplexOperation) -> Parts:
    real, imaginary = value if isinstance(value, list) else (value, None)
    if not isinstance(real, float) or (isinstance(value, list) and not isinstance(imaginary, float)):
        raise NotConstant(expr.at, "read of uninitialized object is not allowed in a constant expression")
    return real, imaginary if isinstance(imaginary, float) else None


def _converted(value: Value, expr: ComplexOperation) -> Value:
    type = expr.type
    if isinstance(type, t.ComplexType):
        parts: list[Value] = value if isinstance(value, list) else [value, 0.0]
        return [arithmetic.converted(part, type.element, expr.at) for part in parts]
    real, imaginary = _parts(value, expr)
    return int(bool(real or imaginary)) if type is t.BOOL else arithmetic.converted(real, type, expr.at)


def _products(format: FloatFormat, a: float, b: float, operator: str, c: float, d: float) -> float:
    return format.apply(operator, format.apply("*", a, b), format.apply("*", c, d))


def _quotient(format: FloatFormat, a: float, b: float, c: float, d: float) -> list[float]:
    """The divisor is scaled to about 1 first, so that its square stays in range."""
    largest = max(math.fabs(c), math.fabs(d))
    exponent = math.frexp(largest)[1] - 1 if math.isfinite(largest) and largest else 0
    scale = math.ldexp(1.0, exponent)
    c, d = format.round(c / scale), format.round(d / scale)
    square = _products(format, c, c, "+", d, d)
    sums = _products(format, a, c, "+", b, d), _products(format, b, c, "-", a, d)
    return [format.round(format.apply("/", part, square) / scale) for part in sums]


def _arithmetic(format: FloatFormat, operator: ComplexOperator, left: Parts, right: Parts) -> list[float]:
    (a, b), (c, d) = left, right
    if operator in (ComplexOperator.ADD, ComplexOperator.SUBTRACT):
        real = format.apply(operator, a, c)
        if b is None and d is not None:
            return [real, -d if operator is ComplexOperator.SUBTRACT else d]
        assert b is not None
        return [real, b if d is None else format.apply(operator, b, d)]
    if d is None:
        assert b is not None
        return [format.apply(operator, a, c), format.apply(operator, b, c)]
    if operator is ComplexOperator.DIVIDE:
        return _quotient(format, a, 0.0 if b is None else b, c, d)
    if b is None:
        return [format.apply("*", a, c), format.apply("*", a, d)]
    return [_products(format, a, c, "-", b, d), _products(format, a, d, "+", b, c)]


def evaluate(ev: Evaluator, expr: ComplexOperation) -> Value:
    operator, values = expr.operator, [ev.value(item) for item in expr.items]
    first = values[0]
    if operator is ComplexOperator.MAKE:
        return values
    if operator is ComplexOperator.CONVERT:
        return _converted(first, expr)
    if operator in (ComplexOperator.REAL, ComplexOperator.IMAGINARY):
        index = int(operator is ComplexOperator.IMAGINARY)
        if isinstance(first, Pointer):
            return storage.advanced(storage.first_element(first, 2), index, expr.type)
        return _parts(first, expr)[index]
    left, right = _parts(first, expr), _parts(values[-1], expr)
    if len(values) == 1:
        assert left[1] is not None
        return [-left[0] if operator is ComplexOperator.NEGATE else left[0], -left[1]]
    if not isinstance(expr.type, t.ComplexType):
        are_equal = left[0] == right[0] and (left[1] or 0.0) == (right[1] or 0.0)
        return int(are_equal == (operator is ComplexOperator.EQUAL))
    assert isinstance(expr.type.element, t.FloatType)
    result = _arithmetic(expr.type.element.format, operator, left, right)
    if any(math.isnan(part) for part in result):  # the library would look for an infinity in it
        raise NotConstant(expr.at, "floating point arithmetic produces a NaN or divides by zero")
    return [*result]
