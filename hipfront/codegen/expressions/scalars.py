"""Expressions as LLVM values. The value of a glvalue is what a load from it gives."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.codegen import constants, memory, origins
from hipfront.codegen.checks import lane_values
from hipfront.codegen.classes import classes, member_pointers
from hipfront.codegen.expressions import (
    aggregates,
    allocation,
    calls,
    complexes,
    conditions,
    lvalues,
    operators,
)
from hipfront.codegen.frame import Frame, Place
from hipfront.codegen.statements import cleanups, statements
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import CastInst
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Constant, Value
from hipfront.sema.expressions import constants as constant_rules
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import CastKind
from hipfront.tree.types import Type

NOTHING: Final = c.poison(ir.VOID)


def value_of(f: Frame, expr: Expr) -> Value:
    if f.float_options is not f.applied_options and isinstance(expr, (x.Cast, x.Load)):
        with f.pragma_flags():
            return value_of(f, expr)
    if isinstance(expr, x.Load):
        expr = expr.operand
    return f.descend(_RULES.get(type(expr), _loaded), expr, expr.at)


def _loaded(f: Frame, expr: Expr) -> Value:
    return memory.load(f, lvalues.place_of(f, expr), expr.type)


def folded(f: Frame, expr: Expr) -> Constant | None:
    """The value, if it is a constant that costs nothing to make."""
    value = constant_rules.try_value(f.s, x.Load(expr.type, expr.at, expr) if expr.category else expr)
    return constants.scalar(f.unit, value, expr.type) if constant_rules.is_static_value(value) else None


def _may_be_known(variable: Variable) -> bool:
    return not variable.is_parameter and (not variable.cell or variable.cell.known)


def _variable(f: Frame, expr: x.VariableRef) -> Value:
    type = expr.type
    if type.qualifiers & t.CONST and _may_be_known(expr.variable) and (constant := folded(f, expr)):
        return constant
    return memory.load(f, lvalues.variable_place(f, expr), type)


def _member(f: Frame, expr: x.Member) -> Value:
    root = expr.operand
    while isinstance(root, (x.Member, x.Cast)):
        root = root.operand
    is_binding = expr.declared_type is not None and not expr.field.record.closure
    may_be_constant = not is_binding and (expr.type.qualifiers & t.CONST or isinstance(root, x.Materialize))
    if (
        may_be_constant
        and not isinstance(root, x.Deref)
        and t.representation(expr.type).is_integer
        and (constant := folded(f, expr))
    ):
        lvalues.discard(f, expr.operand)
        return constant
    return _loaded(f, expr)


def _subscript(f: Frame, expr: x.Subscript) -> Value:
    if not isinstance(expr.left.type, t.VectorType):
        return _loaded(f, expr)
    return f.extract_element(value_of(f, expr.left), value_of(f, expr.right))


def to_bool(f: Frame, value: Value) -> Value:
    if isinstance(value, CastInst) and value.opcode is Op.ZEXT and value.operands[0].type is ir.I1:
        if f.code and f.code[-1] is value and value is not f.last_shared:
            f.code.pop()
        return value.operands[0]
    return f.compare(
        Predicate.UNE if value.type.is_floating else Predicate.NE, value, f.types.null_pointer(value.type)
    )


def convert(f: Frame, value: Value, source: Type, target: Type) -> Value:
    """Between numbers, or lane by lane between vectors of them."""
    to = f.types.value(target)
    if source.unqualified is t.FP16 and not to.is_floating:
        value = f.cast(Op.FPEXT, value, ir.FLOAT)
    if value.type is to and not (to is ir.I1 and target is t.BOOL and isinstance(source, t.BitIntType)):
        return value
    if to is ir.I1 and not isinstance(target, t.BitIntType):
        return to_bool(f, value)
    if not value.type.is_floating:
        if not to.is_floating:
            return f.int_cast(value, to, t.is_signed(source))
        value = f.cast(
            Op.SITOFP if t.is_signed(source) else Op.UITOFP,
            value,
            ir.FLOAT if target.unqualified is t.FP16 else to,
        )
    if not to.is_floating:
        return f.cast(Op.FPTOSI if t.is_signed(target) else Op.FPTOUI, value, to)
    if value.type.size == to.size and value.type is not to:
        value = f.cast(Op.FPEXT, value, ir.shaped_like(to, ir.FLOAT))
    return f.cast(Op.FPEXT if to.size > value.type.size else Op.FPTRUNC, value, to)


def _arithmetic(f: Frame, expr: x.Cast) -> Value:
    operand = expr.operand
    if isinstance(operand, x.BuiltinCall):
        lane_values.check_widened(f, operand, expr.type)
        value = origins.builtin(f, operand, may_be_wider=True)
    else:
        value = value_of(f, operand)
    if not expr.explicit and expr.type.size < operand.type.size:
        f.suspects.conversion(expr, value)
    return convert(f, value, operand.type, expr.type)


def may_be_null(pointer: Expr) -> bool:
    return not isinstance(pointer, x.This)


def _null(f: Frame, expr: x.Cast) -> Value:
    if not isinstance(expr.operand, x.Literal):
        lvalues.discard(f, expr.operand)
    return _zero(f, expr)


def _zero(f: Frame, expr: Expr) -> Value:
    if isinstance(expr.type, t.MemberPointerType):
        return member_pointers.constant(f.unit, None, expr.type)
    return f.types.null_pointer(f.types.value(expr.type))


def _same_pointer(f: Frame, expr: x.Cast) -> Value:
    if expr.category:
        volatility_kept = not (expr.type.qualifiers ^ expr.operand.type.qualifiers) & t.VOLATILE
        return value_of(f, expr.operand) if expr.kind == x.NOOP and volatility_kept else _loaded(f, expr)
    value = value_of(f, expr.operand)
    if expr.kind != x.ADDRESS_SPACE:
        return value
    type = f.types.value(expr.type)
    is_null = c.is_same(value, f.types.null_pointer(value.type))
    return f.types.null_pointer(type) if is_null else f.cast(Op.ADDRSPACECAST, value, type)


def _to_pointer(f: Frame, expr: x.Cast) -> Value:
    lane_values.check_widened(f, expr.operand, expr.type)
    type = f.types.value(expr.type)
    number = f.int_cast(
        value_of(f, expr.operand), f.types.address_integer(type), t.is_signed(expr.operand.type)
    )
    return f.cast(Op.INTTOPTR, number, type)


def _to_void(f: Frame, expr: x.Cast) -> Value:
    lvalues.discard(f, expr.operand)
    return NOTHING


def _splat(f: Frame, expr: x.Cast) -> Value:
    assert isinstance(expr.type, t.VectorType)
    return f.splat(value_of(f, expr.operand), expr.type.lanes)


def _bit_cast(f: Frame, expr: x.Cast) -> Value:
    place = lvalues.place_of(f, expr.operand)
    source = Place(place.pointer, place.align)
    source.is_punned = True
    return memory.load(f, f.holding(source, expr.type), expr.type)


_CASTS: Final[dict[str, Callable[[Frame, x.Cast], Value]]] = {
    x.ARITHMETIC: _arithmetic,
    **dict.fromkeys((x.NOOP, x.REINTERPRET, x.ADDRESS_SPACE), _same_pointer),
    x.DECAY: lambda f, expr: lvalues.decayed(f, expr.operand).pointer,
    x.NULL: _null,
    x.TO_BOOL: lambda f, expr: to_bool(f, value_of(f, expr.operand)),
    x.TO_INTEGER: lambda f, expr: f.cast(Op.PTRTOINT, value_of(f, expr.operand), f.types.value(expr.type)),
    x.TO_POINTER: _to_pointer,
    x.SPLAT: _splat,
    x.BITCAST: lambda f, expr: f.cast(Op.BITCAST, value_of(f, expr.operand), f.types.value(expr.type)),
    x.BIT_CAST: _bit_cast,
    x.TO_BASE: lambda f, expr: lvalues.pointed_to(f, expr).pointer,
    x.TO_DERIVED: lambda f, expr: classes.to_derived(
        f, value_of(f, expr.operand), expr.path, may_be_null(expr.operand)
    ),
    x.TO_VOID: _to_void,
    CastKind.MEMBER_POINTER: lambda f, expr: member_pointers.convert(f, expr),
}


def _assign(f: Frame, expr: x.Assign) -> Value:
    value = value_of(f, expr.right)
    place = lvalues.place_of(f, expr.left)
    return _after_store(f, expr, place, memory.store(f, value, place, wants_result=True, type=expr.type))


def _after_store(f: Frame, expr: Expr, place: Place, value: Value) -> Value:
    return memory.load(f, place, expr.type) if place.volatile else value


def _call(f: Frame, expr: x.Call) -> Value:
    return _loaded(f, expr) if expr.category else calls.emit(f, expr, None)


def _list(f: Frame, expr: x.InitList) -> Value:
    type = f.types.value(expr.type)
    assert isinstance(type, ir.VectorType)
    vector: Value = c.poison(type)
    for index in range(type.count):
        lane = value_of(f, expr.items[index]) if index < len(expr.items) else c.zero(type.element)
        vector = f.insert_element(vector, lane, c.i32(index))
    return vector


def _compound_literal(f: Frame, expr: x.CompoundLiteral) -> Value:
    place = f.private_for(expr.type, ".compoundliteral")
    aggregates.initialize(f, expr.operand, place, expr.type)
    return memory.load(f, place, expr.type)


def _full_expression(f: Frame, expr: x.FullExpression) -> Value:
    depth = len(f.cleanups)
    value = value_of(f, expr.operand)
    if not any(cleanup.seen for cleanup in f.cleanups[depth:]) or value.type is ir.VOID:
        cleanups.pop_to(f, depth)
        return value
    # A jump out of a statement expression shares the cleanups, so the value may not reach past them.
    place = f.stack(value.type, value.type.align, "tmp.exprcleanup")
    f.store(complexes.as_operand(f, value), place.pointer, place.align)
    cleanups.pop_to(f, depth)
    return f.load(value.type, place.pointer, place.align)


def _shared(f: Frame, expr: x.Shared) -> Value:
    bound = f.shared[expr]
    return memory.load(f, bound, expr.type) if isinstance(bound, Place) else bound


def _literal(f: Frame, expr: x.Literal) -> Value:
    type = f.types.value(expr.type)
    return c.zero(type) if type is ir.PTR else c.number(type, expr.value)


def _under_pragmas(f: Frame, expr: x.UnderPragmas) -> Value:
    with f.under_pragmas(expr.settings):
        return value_of(f, expr.operand)


def _member_default(f: Frame, expr: x.MemberDefault) -> Value:
    with classes.default_this(f):
        return value_of(f, expr.operand)


_RULES: Final[dict[type, Callable[[Frame, Any], Value]]] = {
    x.Literal: _literal,
    x.Evaluated: lambda f, expr: constants.scalar(f.unit, expr.value, expr.type),
    x.Zero: _zero,
    x.VariableRef: _variable,
    x.This: lambda f, expr: f.captured_this if f.captured_this and not expr.of_closure else f.this,
    x.Load: lambda f, expr: value_of(f, expr.operand),
    x.AddressOf: lambda f, expr: lvalues.place_of(f, expr.operand).pointer,
    x.Member: _member,
    x.Subscript: _subscript,
    x.Swizzle: lambda f, expr: memory.load(f, lvalues.swizzle(f, expr), expr.type),
    x.Cast: lambda f, expr: _CASTS[expr.kind](f, expr),
    x.Unary: lambda f, expr: operators.unary(f, expr),
    x.Binary: lambda f, expr: operators.binary(f, expr),
    x.Increment: lambda f, expr: operators.increment(f, expr)[1],
    x.Assign: _assign,
    x.CompoundAssign: lambda f, expr: _after_store(f, expr, *operators.compound_assign(f, expr)),
    x.ComplexOperation: lambda f, expr: complexes.value_of(f, expr),
    x.Logical: lambda f, expr: conditions.logical(f, expr),
    x.Conditional: lambda f, expr: conditions.conditional(f, expr),
    x.Comma: lambda f, expr: value_of(f, lvalues.comma_operands(f, expr)),
    x.Call: _call,
    x.BuiltinCall: lambda f, expr: origins.builtin(f, expr),
    x.InitList: _list,
    x.CompoundLiteral: _compound_literal,
    x.StatementExpr: lambda f, expr: statements.as_expression(f, expr, None),
    x.FullExpression: _full_expression,
    x.MemberDefault: _member_default,
    x.UnderPragmas: _under_pragmas,
    x.Shared: _shared,
    x.Let: lambda f, expr: value_of(f, lvalues.bind(f, expr)),
    x.New: lambda f, expr: allocation.new(f, expr),
    x.Delete: lambda f, expr: allocation.delete(f, expr),
}
