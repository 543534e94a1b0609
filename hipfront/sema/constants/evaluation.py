"""The constant evaluator's expressions. A glvalue evaluates to a pointer, and a prvalue to its value.

An `Evaluator` walks the typed tree, with one rule for each class of node. An object is a `Cell`, and a
pointer is a cell and a path into it. What is no constant raises `NotConstant`, whose message becomes a note.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.sema.builtins import builtins
from hipfront.sema.constants import allocation, arithmetic, complexes, execution, member_pointers, storage
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema
from hipfront.sema.expressions import constants, conversions
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, Function, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.values import (
    NULL_POINTER,
    Array,
    Cell,
    Pointer,
    Union,
    Value,
    blank,
    copied,
)

# Counting the frames of each step would slow evaluation down, so they are counted in batches.
LEVELS_PER_COUNT: Final = 8
FRAMES_PER_COUNT: Final = 8 * LEVELS_PER_COUNT


class Evaluator:
    """`strict` follows the language's rules; otherwise it folds whatever Clang folds."""

    def __init__(self, s: Sema, strict: bool, manifest: bool) -> None:
        self.s = s
        self.strict = strict
        self.manifest = manifest  # what __builtin_is_constant_evaluated() says
        self.steps = 0
        self.operations = 0
        self.most_operations = (
            limits.most_operations(s.options) if strict or manifest else limits.MOST_OPERATIONS_TO_FOLD
        )
        self.most_steps = s.options.constexpr_steps
        self.most_depth = s.options.constexpr_depth
        self.depth = 0  # of calls
        self.deepest = 0  # that the current call has reached
        self.address_uses = 0  # steps whose result may tell where an object is, or what lies around it
        self.nesting = 0  # of expressions and statements
        self.function: Function | None = None
        self.this: Pointer | None = None
        self.initializing: Pointer | None = None  # `this` in a default member initialiser
        self.locals: dict[Variable, Cell] = {}
        self.shared: dict[Expr, Value] = {}
        self.to_destroy: list[tuple[Variable, Function]] = []
        self.result: Value = None

    def value(self, expr: Expr) -> Value:
        self.operations += 1
        if isinstance(expr, x.Literal):
            return expr.value
        rule = _RULES.get(type(expr), _not_constant)
        self.nesting += 1
        value = (
            rule(self, expr)
            if self.nesting % LEVELS_PER_COUNT
            else deeper(FRAMES_PER_COUNT, rule, self, expr)
        )
        self.nesting -= 1
        return value

    def address(self, expr: Expr) -> Pointer:
        pointer = self.value(expr)
        assert isinstance(pointer, Pointer)
        return pointer

    def new_object(self, origin: Variable | Expr, type: t.Type) -> Pointer:
        self.operations += type.size >> 3
        cell = Cell(
            origin,
            type,
            blank(type, zero=False) if type.is_aggregate or isinstance(type, t.ComplexType) else None,
        )
        cell.writable = True
        return Pointer(cell)

    def initialize(self, target: Pointer, expr: Expr) -> None:
        """In place, so that a constructor's `this` is the object's final address."""
        while isinstance(expr, (x.FullExpression, x.CompoundLiteral, x.UnderPragmas)):
            expr = expr.operand
        if isinstance(expr, x.Construct):
            deeper(8, execution.construct, self, target, expr)
        elif isinstance(expr, x.InitList) and isinstance(expr.type, t.RecordType):
            deeper(6, _record_list, self, target, expr, expr.type)
        elif isinstance(expr, x.StringLiteral) and expr.type.is_aggregate and not _binds(target):
            storage.write(target, _characters(expr), expr.at)
        else:
            storage.write(target, self.value(expr), expr.at)

    def initialize_part(self, object: Pointer, part: Base | Field, expr: Expr) -> None:
        target = storage.subobject(object, part)
        outer, self.initializing = self.initializing, object
        if isinstance(part, Field) and part.width is not None:
            storage.write(target, arithmetic.in_bit_field(self.value(expr), part.width, part.type), expr.at)
        elif isinstance(part.type, t.ReferenceType):
            storage.write(target, self.value(expr), expr.at)
        else:
            self.initialize(target, expr)
        self.initializing = outer


def _binds(target: Pointer) -> bool:
    return bool(target.cell and isinstance(target.cell.type, t.ReferenceType))


def _not_constant(ev: Evaluator, expr: Expr) -> Value:
    raise NotConstant(expr.at, "subexpression not valid in a constant expression")


def _characters(literal: x.StringLiteral) -> Array:
    type = literal.type
    assert isinstance(type, t.ArrayType) and isinstance(type.element, t.IntegerType)
    characters = Array([type.element.wrap(unit) for unit in literal.units], type.count or 0, 0)
    characters.is_string = True
    return characters


def _string(ev: Evaluator, literal: x.StringLiteral) -> Value:
    if literal.refusal and ev.manifest:
        raise literal.refusal
    literal.cell = literal.cell or Cell(literal, literal.type, _characters(literal))
    return Pointer(literal.cell)


def _function(ev: Evaluator, expr: x.FunctionRef) -> Value:
    function = expr.function
    function.cell = function.cell or Cell(function, function.type)
    return Pointer(function.cell)


def _variable(ev: Evaluator, expr: x.VariableRef) -> Value:
    variable = expr.variable
    cell = ev.locals.get(variable)
    if not cell:
        if expr.capture and not expr.constant_use and ev.this:
            return ev.value(expr.capture)
        cell = constants.cell_of(ev.s, variable)
    if not isinstance(variable.type, t.ReferenceType):
        return Pointer(cell)
    if not cell.known and ev.strict:
        return Pointer(cell, None)  # it refers to something, which is enough to call a constexpr member
    return storage.read(Pointer(cell), expr.at, ev.strict)


def _this(ev: Evaluator, expr: x.This) -> Value:
    record = ev.function.record if ev.function else None
    if not ev.this:
        return _not_constant(ev, expr)
    if expr.of_closure or not record or not record.closure:
        return ev.this
    capture = record.closure.captures[None]
    field = storage.subobject(ev.this, capture.field)
    return storage.read(field, expr.at, ev.strict) if capture.by_reference else field


def _member_default(ev: Evaluator, expr: x.MemberDefault) -> Value:
    outer = ev.this, ev.function
    ev.this, ev.function = ev.initializing, None
    value = ev.value(expr.operand)
    ev.this, ev.function = outer
    return value


def _load(ev: Evaluator, expr: x.Load) -> Value:
    source = expr.operand
    if isinstance(source, x.Swizzle):
        return _swizzle(ev, source)
    pointer = ev.address(source)
    if isinstance(expr.type, t.RecordType) and expr.type.record.is_empty:
        return blank(expr.type, zero=True)
    if source.type.qualifiers & t.VOLATILE:
        raise NotConstant(expr.at, "read of a volatile object is not allowed in a constant expression")
    value = storage.read(pointer, expr.at, ev.strict)
    if isinstance(value, (int, float)):
        return value
    ev.operations += expr.type.size >> 2
    return copied(value)


def _swizzle(ev: Evaluator, expr: x.Swizzle) -> Value:
    vector = expr.operand
    lanes = _load(ev, x.Load(vector.type, vector.at, vector)) if vector.category else ev.value(vector)
    if not isinstance(lanes, list) or max(expr.lanes) >= len(lanes):
        return _not_constant(ev, expr)
    return [lanes[lane] for lane in expr.lanes] if len(expr.lanes) > 1 else lanes[expr.lanes[0]]


def _materialize(ev: Evaluator, expr: x.Materialize) -> Value:
    pointer = ev.new_object(expr, expr.type)
    ev.initialize(pointer, expr.operand)
    return pointer


def _in_new_object(ev: Evaluator, expr: Expr) -> Value:
    pointer = ev.new_object(expr, expr.type)
    ev.initialize(pointer, expr)
    assert pointer.cell
    return pointer.cell.value


def _member(ev: Evaluator, expr: x.Member) -> Value:
    if not ev.this and (closure := expr.field.record.closure):
        # In a lambda's own body, a capture stands for the variable.
        entity = next(c.entity for c in closure.captures.values() if c.field is expr.field)
        if isinstance(entity, Variable):
            return _variable(ev, x.VariableRef(expr.type, expr.at, entity))
    pointer = storage.subobject(ev.address(expr.operand), expr.field)
    if expr.field.is_mutable and pointer.cell and not pointer.cell.writable:
        return pointer.without_path()
    return (
        storage.read(pointer, expr.at, ev.strict) if isinstance(expr.field.type, t.ReferenceType) else pointer
    )


def _subscript(ev: Evaluator, expr: x.Subscript) -> Value:
    base, index = ev.value(expr.left), ev.value(expr.right)
    if isinstance(base, int):
        base, index = index, base
    if not isinstance(base, Pointer) or not isinstance(index, int) or isinstance(expr.left, x.Swizzle):
        return _not_constant(ev, expr)
    if isinstance(expr.left.type, t.VectorType):
        base = storage.first_element(base, expr.left.type.lanes)
    return storage.advanced(base, index, expr.type, expr.at if ev.strict else None)


def _check_shift(ev: Evaluator, value: Value, count: Value, type: t.Type, at: Token) -> None:
    """Before C++20 this is undefined, which only an initialiser that need not be constant overlooks."""
    is_checked = ev.s.options.standard < 20 and (ev.strict or not ev.manifest) and t.is_signed(type)
    if is_checked and isinstance(value, int) and isinstance(count, int):
        if value < 0:
            raise NotConstant(at, f"left shift of negative value {value}")
        if value and value.bit_length() + count > 8 * type.size:
            raise NotConstant(at, "signed left shift discards bits")


def _binary(ev: Evaluator, expr: x.Binary) -> Value:
    chain = [expr]
    while isinstance(chain[-1].left, x.Binary):
        chain.append(chain[-1].left)
    value = ev.value(chain[-1].left)
    for link in reversed(chain):
        left, right = link.left.type, link.right.type
        operand = ev.value(link.right)
        ev.address_uses += not (left.is_arithmetic and right.is_arithmetic)
        if link.operator == "<<":
            _check_shift(ev, value, operand, left, link.at)
        value = arithmetic.binary(link.operator, value, operand, left, right, link.at, ev.strict)
    return value


def _three_way(ev: Evaluator, expr: x.ThreeWay) -> Value:
    a, b, type = ev.value(expr.left), ev.value(expr.right), expr.left.type
    ev.address_uses += isinstance(a, Pointer)
    for operator, outcome in (("<", expr.less), ("==", expr.equal), (">", expr.greater)):
        if arithmetic.binary(operator, a, b, type, type, expr.at, ev.strict):
            return [outcome]
    return [expr.unordered]


def _logical(ev: Evaluator, expr: x.Logical) -> Value:
    deciding = int(expr.operator == "||")
    return deciding if ev.value(expr.left) == deciding else ev.value(expr.right)


def discard(ev: Evaluator, expr: Expr) -> None:
    """Clang does not fold past a reference whose target it does not know."""
    if not isinstance(expr, x.VariableRef) or (
        not ev.strict and isinstance(expr.variable.type, t.ReferenceType)
    ):
        ev.value(expr)


def _comma(ev: Evaluator, expr: x.Comma) -> Value:
    discard(ev, expr.left)
    return ev.value(expr.right)


def _conditional(ev: Evaluator, expr: x.Conditional) -> Value:
    condition = ev.value(expr.condition)
    if not isinstance(condition, list):
        return ev.value(expr.then if condition else expr.otherwise)
    then, otherwise = ev.value(expr.then), ev.value(expr.otherwise)
    assert isinstance(then, list) and isinstance(otherwise, list)
    return [a if chosen else b for chosen, a, b in zip(condition, then, otherwise, strict=True)]


def _target(ev: Evaluator, target: Expr) -> Pointer:
    if not isinstance(target, x.Swizzle):
        return ev.address(target)
    if len(target.lanes) > 1 or isinstance(target.operand, x.Swizzle):
        _not_constant(ev, target)
    first = storage.first_element(ev.address(target.operand), target.lanes[0] + 1)
    return storage.advanced(first, target.lanes[0], target.type)


def _store(ev: Evaluator, target: Expr, pointer: Pointer, value: Value) -> None:
    ev.address_uses += target.type.is_aggregate  # even an empty object may be read-only
    field = conversions.bit_field_of(target)
    storage.write(
        pointer,
        arithmetic.in_bit_field(value, field.width, field.type) if field and field.width else value,
        target.at,
    )


def _assign(ev: Evaluator, expr: x.Assign) -> Value:
    right = expr.right
    value = _load(ev, x.Load(right.type, right.at, right)) if right.category else ev.value(right)
    pointer = _target(ev, expr.left)
    _store(ev, expr.left, pointer, value)
    return pointer


def _update(
    ev: Evaluator, target: Expr, operator: str, operand: Value, computation: t.Type
) -> tuple[Pointer, Value]:
    pointer, at = _target(ev, target), target.at
    old = storage.read(pointer, at, ev.strict)
    if operator == "<<":
        _check_shift(ev, old, operand, computation, at)
    new = arithmetic.binary(
        operator, arithmetic.converted(old, computation, at), operand, computation, computation, at, ev.strict
    )
    _store(ev, target, pointer, arithmetic.converted(new, target.type, at))
    return pointer, old


def _compound_assign(ev: Evaluator, expr: x.CompoundAssign) -> Value:
    return _update(ev, expr.left, expr.operator, ev.value(expr.right), expr.computation)[0]


def _increment(ev: Evaluator, expr: x.Increment) -> Value:
    pointer, old = _update(
        ev, expr.operand, "+" if expr.step > 0 else "-", 1, conversions.promoted_type(expr.type)
    )
    return pointer if expr.prefix else old


def _record_list(ev: Evaluator, target: Pointer, expr: x.InitList, type: t.RecordType) -> None:
    record = type.record
    parts = record.parts
    if record.is_union:
        parts = [expr.member] if expr.member else []
        storage.write(target, Union(None), expr.at)
    for index, item in enumerate(expr.items):
        ev.initialize_part(target, parts[index], item)


def _element(ev: Evaluator, item: Expr) -> Value:
    return _characters(item) if isinstance(item, x.StringLiteral) else ev.value(item)


def _list(ev: Evaluator, expr: x.InitList) -> Value:
    type = expr.type
    if isinstance(type, t.RecordType):
        return _in_new_object(ev, expr)
    items = [_element(ev, item) for item in expr.items]
    if isinstance(type, t.VectorType):
        return items + [blank(type.element, zero=True)] * (type.lanes - len(items))
    assert isinstance(type, t.ArrayType)
    return Array(items, type.count or 0, ev.value(expr.filler) if expr.filler else None)


def _array_copy(ev: Evaluator, expr: x.ArrayCopy) -> Value:
    assert isinstance(expr.type, t.ArrayType)
    ev.shared[expr.source] = ev.value(expr.source.source)
    items = []
    for index in range(expr.type.count or 0):
        if ev.operations > ev.most_operations:
            raise storage.TooCostly(expr.at, "operations", ev.most_operations)
        ev.shared[expr.index] = index
        items.append(ev.value(expr.element))
    return Array(items, len(items))


def _let(ev: Evaluator, expr: x.Let) -> Value:
    ev.shared[expr.shared] = ev.value(expr.shared.source)
    return ev.value(expr.operand)


def _shared(ev: Evaluator, expr: x.Shared) -> Value:
    if expr in ev.shared:
        return ev.shared[expr]
    return ev.value(expr.source) if expr.equals_source else _not_constant(ev, expr)


def _pointer_cast(ev: Evaluator, expr: x.Cast, pointer: Pointer) -> Value:
    kind = expr.kind
    if kind == x.DECAY:
        source = expr.operand.type
        return storage.first_element(pointer, source.count) if isinstance(source, t.ArrayType) else pointer
    ev.address_uses += kind is not x.TO_BASE
    if kind == x.TO_BOOL:
        return arithmetic.binary(
            "!=", pointer, NULL_POINTER, t.pointer_to(t.VOID), t.VOID, expr.at, ev.strict
        )
    if kind == x.BIT_CAST:
        value = storage.read(pointer, expr.at, ev.strict)
        return storage.from_bits(storage.to_bits(value, expr.operand.type, expr.at), expr.type, expr.at)
    if kind in (x.TO_BASE, x.TO_DERIVED) and pointer == NULL_POINTER:
        return pointer
    if kind == x.TO_BASE:
        for base in expr.path:
            if base.is_virtual:
                raise NotConstant(expr.at, "a conversion to a virtual base is not a constant expression")
            pointer = storage.subobject(pointer, base)
        return pointer
    if kind == x.TO_DERIVED:
        return storage.derived_object(pointer, expr.path)
    if ev.strict or (kind == x.TO_INTEGER and pointer.cell):
        raise NotConstant(expr.at, "a reinterpreting cast is not allowed in a constant expression")
    if kind == x.TO_INTEGER:
        source = expr.operand.type
        is_all_ones = pointer == NULL_POINTER and isinstance(source, t.PointerType) and source.size == 4
        return (
            _not_constant(ev, expr)
            if is_all_ones
            else arithmetic.converted(pointer.offset, expr.type, expr.at)
        )
    return pointer if kind == x.ADDRESS_SPACE or pointer == NULL_POINTER else pointer.without_path()


def _cast(ev: Evaluator, expr: x.Cast) -> Value:
    kind, type = expr.kind, expr.type
    if kind in (x.TO_VOID, x.NULL):
        discard(ev, expr.operand)
        return blank(type, zero=True)
    value = ev.value(expr.operand)
    if kind == x.NOOP:
        return value
    if isinstance(value, Pointer):
        return _pointer_cast(ev, expr, value)
    if isinstance(expr.operand.type, t.MemberPointerType):
        return value and member_pointers.converted(expr, value)
    if kind == x.SPLAT and isinstance(type, t.VectorType):
        return [value] * type.lanes
    if kind == x.BITCAST:
        return storage.from_bits(storage.to_bits(value, expr.operand.type, expr.at), type, expr.at)
    if kind != x.TO_POINTER:
        return arithmetic.converted(value, type, expr.at, saturates=ev.manifest and not ev.strict)
    if ev.strict or not isinstance(value, int):
        return _not_constant(ev, expr)
    return Pointer(None, None, value % (1 << 8 * type.size))


def _address_of(ev: Evaluator, expr: x.AddressOf) -> Value:
    """The address of an initializer_list's array points to its first element."""
    pointer, type = ev.address(expr.operand), expr.operand.type
    return (
        storage.first_element(pointer, type.count)
        if isinstance(type, t.ArrayType) and expr.type is not t.pointer_to(type)
        else pointer
    )


def _operand(ev: Evaluator, expr: x.Wrapper) -> Value:
    return ev.value(expr.operand)


def _call(ev: Evaluator, expr: x.Call) -> Value:
    return execution.call(ev, expr)


def _using_address(ev: Evaluator) -> Evaluator:
    ev.address_uses += 1
    return ev


_RULES: Final[dict[type, Callable[[Evaluator, Any], Value]]] = {
    x.Evaluated: lambda ev, expr: copied(expr.value),
    x.StringLiteral: _string,
    x.VariableRef: _variable,
    x.FunctionRef: _function,
    x.This: _this,
    x.Load: _load,
    x.Deref: _operand,
    x.AddressOf: _address_of,
    x.FullExpression: _operand,
    x.CompoundLiteral: _operand,
    x.UnderPragmas: _operand,
    x.MemberDefault: _member_default,
    x.Materialize: _materialize,
    x.Unary: lambda ev, e: arithmetic.unary(e.operator, ev.value(e.operand), e.operand.type, e.at, ev.strict),
    x.Increment: _increment,
    x.Cast: _cast,
    x.Member: _member,
    x.MemberThrough: lambda ev, expr: member_pointers.data(_using_address(ev), expr),
    x.Swizzle: lambda ev, expr: _target(ev, expr) if expr.category else _swizzle(ev, expr),
    x.Binary: _binary,
    x.ThreeWay: _three_way,
    x.Logical: _logical,
    x.ComplexOperation: lambda ev, expr: complexes.evaluate(ev, expr),
    x.Comma: _comma,
    x.Subscript: _subscript,
    x.Assign: _assign,
    x.CompoundAssign: _compound_assign,
    x.Conditional: _conditional,
    x.Let: _let,
    x.Shared: _shared,
    x.Call: _call,
    x.BuiltinCall: lambda ev, expr: builtins.evaluate(_using_address(ev), expr),
    x.StatementExpr: lambda ev, expr: execution.statement_expression(ev, expr),
    x.Construct: _in_new_object,
    x.Zero: lambda ev, expr: blank(expr.type, zero=True),
    x.New: lambda ev, expr: allocation.new(_using_address(ev), expr),
    x.Delete: lambda ev, expr: allocation.delete(_using_address(ev), expr),
    x.InitList: _list,
    x.ArrayCopy: _array_copy,
}
