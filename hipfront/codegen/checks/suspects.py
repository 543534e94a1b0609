"""What is noted while a function is generated, to be judged later. Noting it must cost next to nothing."""

from __future__ import annotations

from typing import Final

from hipfront.ir import constants as c
from hipfront.ir.values import Value
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr

LIMITED_OPERATORS: Final = frozenset(("<<", ">>", "/", "%"))  # not every right operand is defined
_MASK_SIZE: Final = 8


class Guard:
    """The condition of a statement around the code that is being generated, and the next one out."""

    def __init__(self, condition: Expr | None, outer: Guard | None) -> None:
        self.condition = condition
        self.outer = outer


class Suspects:
    def __init__(self) -> None:
        self.guard: Guard | None = None
        self.calls: list[tuple[x.Call | x.BuiltinCall, Guard | None]] = []
        self.jumps: list[Guard | None] = []  # of each `break` and `continue`
        self.constants: list[Expr] = []  # with a constant operand that is out of range
        self.narrowed: list[tuple[Expr, t.Type]] = []  # from 64 bits, without a cast
        self.judged: set[Expr] = set()  # those of them that have drawn another warning
        self.shifts: dict[x.Pair, Guard | None] = {}  # of a 32-bit constant by a variable
        self.returned: list[Expr] = []  # addresses that may be of the function's own variables
        self.may_fall_off = False

    def operation(self, expr: x.Pair, left: Value | None, right: Value, type: t.Type) -> None:
        """One of `LIMITED_OPERATORS`, which computes in `type`."""
        if not isinstance(type, t.IntegerType):
            return
        if isinstance(right, c.Int):
            is_shift = expr.operator in ("<<", ">>")
            if not 0 <= right.value < type.bits if is_shift else not right.value:
                self.constants.append(expr)
        elif expr.operator == "<<" and isinstance(left, c.Int) and type.size < _MASK_SIZE:
            self.shifts[expr] = self.guard

    def element(self, expr: x.Subscript, array: t.Type, index: int) -> None:
        if isinstance(array, t.ArrayType) and array.count and not 0 <= index < array.count:
            self.constants.append(expr)

    def narrowing(self, value: Expr, type: t.Type) -> None:
        """`value` becomes `type` without a cast."""
        if (
            value.type.size == _MASK_SIZE > type.size
            and value.type.is_integer
            and type.unqualified is not t.BOOL
        ):
            self.narrowed.append((value, type))

    def conversion(self, expr: x.Cast, value: Value) -> None:
        """An implicit one to a smaller number, whose operand has this value."""
        source, target = expr.operand.type, expr.type
        if not isinstance(value, c.Int):
            self.narrowing(expr.operand, target)
        elif isinstance(source, t.IntegerType) and isinstance(target, t.IntegerType) and target.rank:
            number = source.wrap(value.value)
            if not target.min <= number <= target.max and not -(1 << target.bits - 1) <= number < 0:
                self.constants.append(expr)

    def folded(self, initializer: Expr | None) -> None:
        """The initialiser of a constant, for which no code is generated."""
        if isinstance(initializer, x.Cast) and initializer.kind == x.ARITHMETIC and not initializer.explicit:
            source = initializer.operand
            fits = isinstance(source, x.Literal) and 0 <= source.value <= t.CHAR.max
            if source.type.is_integer and initializer.type.size < source.type.size and not fits:
                self.constants.append(initializer)

    def result(self, value: Expr) -> None:
        """A pointer or a reference that is returned."""
        if home_of(value):
            self.returned.append(value)


def _stays_within(expr: x.Wrapper) -> bool:
    if isinstance(expr, x.Member):
        return not isinstance(expr.field.type, t.ReferenceType)
    if isinstance(expr, x.Cast):
        return expr.kind in (x.NOOP, x.DECAY, x.TO_BASE)
    return isinstance(expr, (x.AddressOf, x.Deref))


def home_of(address: Expr) -> x.VariableRef | x.Materialize | None:
    """The local variable or the temporary that a pointer points into, or that a glvalue is part of."""
    while True:
        if isinstance(address, x.Materialize):
            return address
        if isinstance(address, x.VariableRef):
            variable = address.variable
            is_own = variable.is_local and not address.capture and not address.constant_use
            return address if is_own and not isinstance(variable.type, t.ReferenceType) else None
        if isinstance(address, x.Subscript):
            address = address.base_and_index[0]
        elif isinstance(address, x.Binary) and isinstance(address.left.type, t.PointerType):
            address = address.left
        elif isinstance(address, x.Wrapper) and _stays_within(address):
            address = address.operand
        else:
            return None
