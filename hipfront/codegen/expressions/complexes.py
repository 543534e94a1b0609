"""Complex numbers. As in Clang, the value of one is two LLVM values, which `Parts` holds together."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.abi import abi, coercion
from hipfront.codegen.expressions import calls, lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.instructions import Block
from hipfront.ir.metadata import MetadataKind
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Constant, Value
from hipfront.tree import types as t
from hipfront.tree.declarations import DEVICE, Function
from hipfront.tree.expressions import ComplexOperation, Expr, Load
from hipfront.tree.kinds import ComplexOperator

_RARELY: Final = (1, (1 << 20) - 1)  # as the weights of a branch
Operand = tuple[Value, Value | None]  # a real number has no second


class Parts(Value):
    """No instruction can take it as an operand."""

    def __init__(self, real: Value, imaginary: Value) -> None:
        super().__init__(ir.literal_struct([real.type, real.type], packed=False), "")
        self.real = real
        self.imaginary = imaginary


def _parts(f: Frame, value: Value) -> Parts:
    if isinstance(value, Parts):
        return value
    assert isinstance(value.type, ir.StructType)
    if isinstance(value, c.Aggregate):
        return Parts(value.items[0], value.items[1])
    if isinstance(value, Constant):
        zero = c.zero(value.type.elements[0])
        return Parts(zero, zero)
    return Parts(f.extract_value(value, 0), f.extract_value(value, 1))


def parts_of(f: Frame, expr: Expr) -> Value:
    return _parts(f, scalars.value_of(f, expr))


def as_operand(f: Frame, value: Value) -> Value:
    """Any other value stays as it is."""
    if not isinstance(value, Parts):
        return value
    return f.insert_value(f.insert_value(c.poison(value.type), value.real, 0), value.imaginary, 1)


def _part_place(f: Frame, place: Place, type: t.Type, index: int) -> Place:
    struct = f.types.value(type)
    assert isinstance(struct, ir.StructType)
    return coercion.element_place(f, place, struct, index)


def _load_part(f: Frame, place: Place, type: t.ComplexType, index: int) -> Value:
    part = _part_place(f, place, type, index)
    return f.load(f.types.value(type.element), part.pointer, part.align, place.volatile)


def load(f: Frame, place: Place, type: t.ComplexType) -> Value:
    return Parts(_load_part(f, place, type, 0), _load_part(f, place, type, 1))


def store(f: Frame, value: Value, place: Place) -> None:
    parts, struct = _parts(f, value), value.type
    assert isinstance(struct, ir.StructType)
    targets = [coercion.element_place(f, place, struct, index) for index in range(2)]
    for part, target in zip((parts.real, parts.imaginary), targets, strict=True):
        f.store(part, target.pointer, target.align, place.volatile)


def merged(f: Frame, incoming: list[tuple[Value, Block]]) -> Value:
    arms = [(_parts(f, value), block) for value, block in incoming]
    type = arms[0][0].real.type
    real = f.phi(type, *[(parts.real, block) for parts, block in arms])
    return Parts(real, f.phi(type, *[(parts.imaginary, block) for parts, block in arms]))


def returned(f: Frame, call: Value, type: t.ComplexType) -> Value:
    if call.type is f.types.value(type):
        return _parts(f, call)
    place = f.private_for(type, "coerce")
    coercion.store(f, call, place, f.types.memory(type), type.size)
    return load(f, place, type)


def _by_library(f: Frame, stem: str, type: t.ComplexType, operands: list[Value]) -> Parts:
    """HIP's headers define these functions. Without the headers they stay undefined."""
    name = f"__{stem}{'s' if type.element is t.FLOAT else 'd'}c3"
    signature = t.function_type(type, (type.element,) * 4)
    own = [d for d in f.s.globals.names.get(name, ()) if isinstance(d, Function) and d.side & DEVICE]
    callee = f.unit.function(own[0]) if own else f.module.globals.get(name)
    if callee is None:
        result = abi.signature(f.unit, signature, None).result_type
        callee = m.Function(f.module, name, result, [m.FunctionArgument(part.type, "") for part in operands])
    arguments: list[calls.Argument] = [(part, type.element) for part in operands]
    return _parts(f, calls.invoke(f, callee, signature, None, None, arguments, names_callee=False))


def _if_nan(f: Frame, value: Value, name: str, otherwise: Block) -> Block:
    """Returns the block that tests it."""
    tester, then = f.current_block(), f.new_block(name)
    branch = f.branch_if(f.compare(Predicate.UNO, value, value), then, otherwise)
    branch.attach(MetadataKind.PROF, f.module.node("branch_weights", *[c.i32(weight) for weight in _RARELY]))
    f.place(then)
    return tester


def _product(f: Frame, type: t.ComplexType, operands: list[Value]) -> Value:
    """Two NaNs may hide an infinity, which the library then recovers."""
    a, b, x, y = operands
    ax, by, ay, bx = [f.binary(Op.FMUL, first, second) for first, second in ((a, x), (b, y), (a, y), (b, x))]
    plain = Parts(f.binary(Op.FSUB, ax, by), f.binary(Op.FADD, ay, bx))
    end = f.new_block("complex_mul_cont")
    incoming: list[tuple[Value, Block]] = [(plain, _if_nan(f, plain.real, "complex_mul_imag_nan", end))]
    incoming.append((plain, _if_nan(f, plain.imaginary, "complex_mul_libcall", end)))
    incoming.append((_by_library(f, "mul", type, operands), f.current_block()))
    f.place(end)
    return merged(f, incoming)


def _arithmetic(
    f: Frame, operator: ComplexOperator, type: t.ComplexType, left: Operand, right: Operand
) -> Value:
    (a, b), (x, y) = left, right
    if operator in (ComplexOperator.ADD, ComplexOperator.SUBTRACT):
        opcode = Op.FADD if operator is ComplexOperator.ADD else Op.FSUB
        real = f.binary(opcode, a, x)
        if b is None and y is not None:
            return Parts(real, y if opcode is Op.FADD else f.negate(y))
        assert b is not None
        return Parts(real, b if y is None else f.binary(opcode, b, y))
    if y is None:
        assert b is not None
        opcode = Op.FMUL if operator is ComplexOperator.MULTIPLY else Op.FDIV
        return Parts(f.binary(opcode, a, x), f.binary(opcode, b, x))
    if operator is ComplexOperator.DIVIDE:
        return _by_library(f, "div", type, [a, c.zero(a.type) if b is None else b, x, y])
    if b is None:
        return Parts(f.binary(Op.FMUL, a, x), f.binary(Op.FMUL, a, y))
    return _product(f, type, [a, b, x, y])


def _compared(f: Frame, operator: ComplexOperator, left: Operand, right: Operand) -> Value:
    is_equality, zero = operator is ComplexOperator.EQUAL, c.zero(left[0].type)
    predicate = Predicate.OEQ if is_equality else Predicate.UNE
    real = f.compare(predicate, left[0], right[0])
    return f.binary(
        Op.AND if is_equality else Op.OR, real, f.compare(predicate, left[1] or zero, right[1] or zero)
    )


def _operand(f: Frame, expr: Expr) -> Operand:
    value = scalars.value_of(f, expr)
    if not isinstance(expr.type, t.ComplexType):
        return value, None
    parts = _parts(f, value)
    return parts.real, parts.imaginary


def _converted(f: Frame, expr: Expr, target: t.Type) -> Value:
    source = expr.type.element if isinstance(expr.type, t.ComplexType) else expr.type
    drops_a_part = isinstance(expr.type, t.ComplexType) and target.is_arithmetic and target is not t.BOOL
    if drops_a_part and isinstance(expr, Load) and not expr.operand.type.qualifiers & t.VOLATILE:
        assert isinstance(expr.type, t.ComplexType)
        return scalars.convert(
            f, _load_part(f, lvalues.place_of(f, expr.operand), expr.type, 0), source, target
        )
    real, imaginary = _operand(f, expr)
    if isinstance(target, t.ComplexType):
        real = scalars.convert(f, real, source, target.element)
        return Parts(
            real, scalars.convert(f, imaginary, source, target.element) if imaginary else c.zero(real.type)
        )
    real = scalars.convert(f, real, source, target)
    return f.binary(Op.OR, real, scalars.to_bool(f, imaginary)) if imaginary and target is t.BOOL else real


def place_of(f: Frame, expr: ComplexOperation) -> Place:
    """Of __real__ or __imag__."""
    whole = expr.items[0]
    outer = lvalues.place_of(f, whole)
    place = _part_place(f, outer, whole.type, int(expr.operator is ComplexOperator.IMAGINARY))
    place.volatile, place.is_punned = outer.volatile, outer.is_punned
    return f.holding(place, expr.type)


def value_of(f: Frame, expr: ComplexOperation) -> Value:
    if f.float_options is not f.applied_options:
        with f.pragma_flags():
            return value_of(f, expr)
    operator, type = expr.operator, expr.type
    if expr.category:
        return f.read(f.types.value(type), place_of(f, expr))
    if operator is ComplexOperator.CONVERT:
        return _converted(f, expr.items[0], type)
    operands = [_operand(f, item) for item in expr.items]
    real, imaginary = operands[0]
    if operator is ComplexOperator.MAKE:
        return Parts(real, operands[1][0])
    if len(operands) == 2 and isinstance(type, t.ComplexType):
        return _arithmetic(f, operator, type, operands[0], operands[1])
    if len(operands) == 2:
        return _compared(f, operator, operands[0], operands[1])
    assert imaginary
    if operator in (ComplexOperator.REAL, ComplexOperator.IMAGINARY):
        return real if operator is ComplexOperator.REAL else imaginary
    return Parts(f.negate(real) if operator is ComplexOperator.NEGATE else real, f.negate(imaginary))
