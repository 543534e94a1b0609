"""The ?: operator."""

from __future__ import annotations

from hipfront.sema.context import Sema, error_between
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import complexes, conversions, operators, vectors
from hipfront.sema.overloads import operator_calls, ranking
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import PRVALUE, Conditional, Expr
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Dependent
from hipfront.tree.types import RecordType, Type, VectorType


def conditional(s: Sema, at: Token, condition: Expr, then: Expr | None, otherwise: Expr) -> Expr:
    if condition.type.dependent or otherwise.type.dependent or (then and then.type.dependent):
        return Dependent(at, Form.CONDITIONAL, condition, then, otherwise)
    if not then:
        same_glvalues = (
            condition.type is otherwise.type and condition.category == otherwise.category != PRVALUE
        )
        same_glvalues &= all(
            initialization.is_addressable(e) or conversions.bit_field_of(e) for e in (condition, otherwise)
        )
        shared = x.Shared(condition if same_glvalues else conversions.promoted(s, condition))
        return x.Let(shared, conditional(s, at, shared, shared, otherwise))
    if isinstance(condition.type, VectorType):
        return vectors.conditional(
            s,
            at,
            conversions.rvalue(s, condition),
            conversions.rvalue(s, then),
            conversions.rvalue(s, otherwise),
        )
    condition = initialization.to_bool(s, condition)
    a, b = _matched(
        s,
        *(
            conversions.rvalue(s, e) if isinstance(e, (x.Overloads, x.Braces)) else e
            for e in (then, otherwise)
        ),
    )
    if a.type.canonical is not b.type.canonical or not _are_like_objects(a, b):
        a, b = _as_prvalues(s, at, a, b)
    result = Conditional(a.type, at, condition, a, b)
    if isinstance(a.type, RecordType):  # an object of a class keeps its qualifiers, even as a prvalue
        result.type = a.type.qualified(_qualifiers(a.type, then) | _qualifiers(a.type, otherwise))
    return result


def _qualifiers(type: Type, arm: Expr) -> int:
    return arm.type.qualifiers & (t.CONST | t.VOLATILE) if arm.type.unqualified is type.unqualified else 0


def _are_like_objects(a: Expr, b: Expr) -> bool:
    return a.category == b.category != PRVALUE and all(map(initialization.is_addressable, (a, b)))


def _target_for(s: Sema, source: Expr, other: Expr) -> Type | None:
    """The type to which one operand converts so as to match the other."""
    related = ranking.related_distance(s, source, other.type) is not None
    if other.category != PRVALUE and source.category == other.category and related:
        reference = t.reference_to(other.type, other.category == x.XVALUE)
        if ranking.binds_directly(source, reference) and initialization.is_addressable(source):
            return reference
    if not isinstance(source.type, RecordType) and not isinstance(other.type, RecordType):
        return None
    if related or ranking.related_distance(s, other, source.type) is not None:
        return other.type if related and conversions.includes_qualifiers(other.type, source.type) else None
    target = t.decayed(other.type)
    return target if ranking.implicit(s, source, target) else None


def _matched(s: Sema, a: Expr, b: Expr) -> tuple[Expr, Expr]:
    if a.type.canonical is b.type.canonical or a.type is t.VOID or b.type is t.VOID:
        return a, b
    for_a, for_b = _target_for(s, a, b), _target_for(s, b, a)
    if for_a and not for_b:
        return initialization.convert(s, a, for_a), b
    if for_b and not for_a:
        return a, initialization.convert(s, b, for_b)
    return a, b


def _common_type(s: Sema, at: Token, a: Expr, b: Expr) -> Type | None:
    if a.type.canonical is b.type.canonical:
        return a.type
    if conversions.is_number(a.type) and conversions.is_number(b.type):
        return conversions.common_number(*(conversions.promoted_type(e.type, e) for e in (a, b)))
    if isinstance(a.type, t.ComplexType) or isinstance(b.type, t.ComplexType):
        return complexes.common_type(a.type, b.type)
    return operators.composite_pointer(s, a, b)


def _as_prvalues(s: Sema, at: Token, then: Expr, otherwise: Expr) -> tuple[Expr, Expr]:
    a, b = then, otherwise
    if isinstance(a.type, RecordType) and a.type.unqualified is b.type.unqualified:
        first, second = (initialization.as_temporary(s, initialization.convert(s, e, e.type)) for e in (a, b))
        return first, second
    a, b = (conversions.rvalue(s, operator_calls.as_scalar(s, e)) for e in (a, b))
    if a.type is not b.type and (isinstance(a.type, VectorType) or isinstance(b.type, VectorType)):
        return vectors.matched(s, at, a, b)
    ambiguous = isinstance(then.type, RecordType) != isinstance(otherwise.type, RecordType) and _target_for(
        s, then, otherwise
    )
    type = None if ambiguous else _common_type(s, at, a, b)
    if not type:
        message = f"incompatible operand types ({quoted(then.type)} and {quoted(otherwise.type)})"
        raise error_between(at, (then, otherwise), message)
    if type is t.VOID:
        return a, b
    if a.type is not b.type and type.is_arithmetic:
        a, b = (conversions.arithmetic_cast(conversions.promoted(s, arm), type) for arm in (a, b))
    return initialization.convert(s, a, type), initialization.convert(s, b, type)
