"""The `__atomic`, `__scoped_atomic` and `__hip_atomic` operations.

As in Clang, every operand and result goes through memory, so the forms that take values and those that
take pointers share their code.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.codegen import memory
from hipfront.codegen.builtins.generic import choices, instructions
from hipfront.codegen.expressions import aggregates, lvalues, scalars
from hipfront.codegen.frame import Frame, Place
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.metadata import Attachments
from hipfront.ir.operations import AtomicOp, Op
from hipfront.ir.values import Value
from hipfront.sema.builtins.generic import atomics as rules
from hipfront.sema.context import unsupported
from hipfront.target import atomics
from hipfront.target.atomics import Ordering
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall
from hipfront.tree.spelling import quoted

_FAILURE_ORDERS: Final = {n: order for n, order in atomics.ORDERS.items() if order not in atomics.RELEASING}
_STRENGTHS: Final = {0: False, 1: True}  # whether it is weak
_FOR_FLOATS: Final = {
    AtomicOp.ADD: AtomicOp.FADD,
    AtomicOp.SUB: AtomicOp.FSUB,
    AtomicOp.MAX: AtomicOp.FMAX,
    AtomicOp.MIN: AtomicOp.FMIN,
}
_FOR_UNSIGNED: Final = {AtomicOp.MAX: AtomicOp.UMAX, AtomicOp.MIN: AtomicOp.UMIN}


class AtomicCall:
    """A call whose arguments have been evaluated."""

    def __init__(self, f: Frame, expr: BuiltinCall) -> None:
        self.f = f
        self.expr = expr
        self.arguments = rules.by_name(expr)
        self.type = rules.object_type(expr)
        pointed_to = self.operand("object")
        self.object = Place(pointed_to.pointer, pointed_to.align)
        self.object.volatile = bool(self.type.qualifiers & t.VOLATILE)
        self.order = self.value("order")
        self.scope = self.value("scope") if "scope" in self.arguments else None

    def value(self, name: str) -> Value:
        return scalars.value_of(self.f, self.arguments[name])

    def operand(self, name: str) -> Place:
        """What a pointer parameter points to, or a temporary for a value."""
        f, argument = self.f, self.arguments[name]
        if next(p for p in self.expr.builtin.parameters if p.name == name).type.pointer:
            return lvalues.pointed_to(f, argument)
        place = f.private_for(argument.type, ".atomictmp")
        if isinstance(self.type, t.PointerType) and argument.type.is_integer and rules.is_hip(self.expr):
            # HIP counts in elements, and the GNU builtins in bytes.
            memory.store(f, f.binary(Op.MUL, self.value(name), c.intptr(self.type.pointee.size)), place)
        else:
            aggregates.initialize(f, argument, place, argument.type)
        return place

    def result(self) -> Place:
        if "result" in self.arguments:
            return self.operand("result")
        return self.f.private_for(self.expr.type, "atomic-temp")

    def lowered(self, compares: bool = False) -> ir.Type:
        """The type that the instruction works on."""
        type = self.f.types.memory(self.type)
        is_native = isinstance(type, ir.PointerType) or (isinstance(type, ir.FloatType) and not compares)
        return type if is_native else self.f.types.integer(8 * self.type.size)

    def read(self, place: Place, type: ir.Type) -> Value:
        return self.f.load(type, place.pointer, place.align)

    def write(self, value: Value, place: Place) -> None:
        self.f.store(value, place.pointer, place.align)

    def each_ordering(self, emit: Callable[[Ordering, str], None]) -> None:
        """A constant order that the operation cannot have gives no operation; sema has warned of it."""
        f, orders = self.f, rules.allowed_orders(self.expr)

        def with_order(order: Ordering) -> None:
            if self.scope is None:
                emit(order, "")
            else:
                choices.choose(f, self.scope, rules.scopes(self.expr), "", lambda scope: emit(order, scope))

        if not isinstance(self.order, c.Int) or self.order.value in orders:
            choices.choose(f, self.order, orders, atomics.RELAXED, with_order)

    def metadata(self, operation: AtomicOp | None, type: ir.Type) -> Attachments:
        """HIP's atomics are undefined on the stack, so a generic pointer does not point there."""
        avoids_stack = rules.is_hip(self.expr) and self.object.pointer.type is ir.PTR
        return self.f.unit.machine.atomic_metadata(self.f, operation, type, avoids_stack)

    def update(self, operation: AtomicOp, value: Value, order: Ordering, scope: str) -> Value:
        old = instructions.update(self.f, operation, self.object, value, order, scope)
        old.attachments = self.metadata(operation, value.type)
        return old

    def finish(self, result: Place) -> Value:
        if self.expr.type.is_aggregate:
            return result.pointer
        return scalars.NOTHING if self.expr.type is t.VOID else memory.load(self.f, result, self.expr.type)


def load(f: Frame, expr: BuiltinCall) -> Value:
    access = AtomicCall(f, expr)
    result = access.result()
    access.each_ordering(
        lambda order, scope: access.write(
            instructions.load(f, access.lowered(), access.object, order, scope), result
        )
    )
    return access.finish(result)


def store(f: Frame, expr: BuiltinCall) -> None:
    """With no value, it clears a flag."""
    access = AtomicCall(f, expr)
    source = access.operand("value") if "value" in access.arguments else None

    def emit(order: Ordering, scope: str) -> None:
        value = access.read(source, access.lowered()) if source else c.zero(ir.I8)
        instructions.store(f, value, access.object, order, scope)

    access.each_ordering(emit)


def test_and_set(f: Frame, expr: BuiltinCall) -> Value:
    access = AtomicCall(f, expr)
    result = access.result()
    untagged = Place(result.pointer, result.align)

    def emit(order: Ordering, scope: str) -> None:
        memory.store(
            f, scalars.to_bool(f, access.update(AtomicOp.XCHG, c.Int(ir.I8, 1), order, scope)), untagged
        )

    access.each_ordering(emit)
    return access.finish(result)


def update(f: Frame, expr: BuiltinCall, name: str, returns: str = "old") -> Value:
    access, operation = AtomicCall(f, expr), AtomicOp(name)
    source, result, type = access.operand("value"), access.result(), access.lowered()
    if isinstance(type, ir.PointerType) and operation is not AtomicOp.XCHG:
        type = f.types.value(access.arguments["value"].type)
        if type.size != access.type.size:
            raise unsupported(expr.at, f"atomic arithmetic on {quoted(access.type)} is")
    variants = _FOR_FLOATS if type.is_floating else {} if t.is_signed(access.type) else _FOR_UNSIGNED
    operation = variants.get(operation, operation)

    def emit(order: Ordering, scope: str) -> None:
        operand = access.read(source, type)
        old = access.update(operation, operand, order, scope)
        access.write(old if returns == "old" else instructions.updated(f, operation, old, operand), result)

    access.each_ordering(emit)
    return access.finish(result)


def compare_exchange(f: Frame, expr: BuiltinCall, strength: str = "") -> Value:
    access = AtomicCall(f, expr)
    expected, desired, failure = (
        access.operand("expected"),
        access.operand("desired"),
        access.value("failure"),
    )
    is_weak = c.Int(ir.I1, strength == "weak") if strength else access.value("weak")
    result, type = access.result(), access.lowered(compares=True)

    def attempt(success: Ordering, failure: Ordering, scope: str, weak: bool) -> None:
        values = access.read(expected, type), access.read(desired, type)
        pair = instructions.compare_exchange(f, access.object, *values, success, failure, scope, weak)
        pair.attachments = access.metadata(None, type)
        old, succeeded = f.extract_value(pair, 0), f.extract_value(pair, 1)
        failed, end = (choices.appended_block(f, f"cmpxchg.{name}") for name in ("failed", "continue"))
        f.branch_if(succeeded, end, failed)
        choices.fill(f, {"": failed}, end, lambda _: access.write(old, expected))
        memory.store(f, succeeded, result)

    def emit(order: Ordering, scope: str) -> None:
        def with_strength(weak: bool) -> None:
            choices.choose(
                f,
                failure,
                _FAILURE_ORDERS,
                atomics.RELAXED,
                lambda second: attempt(order, second, scope, weak),
            )

        choices.choose(f, is_weak, _STRENGTHS, True, with_strength)

    access.each_ordering(emit)
    return access.finish(result)
