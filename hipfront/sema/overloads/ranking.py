"""Implicit conversion sequences, as overload resolution weighs them."""

from __future__ import annotations

from hipfront.sema.classes import member_pointers
from hipfront.sema.context import Sema
from hipfront.sema.declarations import aggregates, initialization
from hipfront.sema.expressions import conversions
from hipfront.sema.overloads import overloads
from hipfront.source.stack import deeper
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Function
from hipfront.tree.expressions import LVALUE, Braces, Expr, Overloads
from hipfront.tree.kinds import Rank, RefQualifier
from hipfront.tree.templates import key
from hipfront.tree.types import (
    CONST,
    CV,
    VOLATILE,
    ArrayType,
    FunctionType,
    MemberPointerType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
    VectorType,
    reference_to,
    without_reference,
)


class Sequence:
    distance = 0
    qualifies = False  # adds qualifiers to a pointer's pointee
    reference: ReferenceType | None = None
    binds_object = False  # to `this` of a function that has no ref-qualifier
    function: object = None  # what makes a user-defined conversion
    second: Sequence | None = None
    to_initializer_list = False

    def __init__(self, rank: Rank, target: Type | None) -> None:
        self.rank = rank
        self.target = target

    def twin(self) -> Sequence:
        """Of a standard conversion, for a caller that may bind a reference to it."""
        twin = Sequence(self.rank, self.target)
        twin.distance, twin.qualifies, twin.reference = self.distance, self.qualifies, self.reference
        return twin


def related_distance(s: Sema, expr: Expr, referee: Type) -> int | None:
    """How many bases up `referee` is from an expression's type; None if they are unrelated."""
    source = expr.type.canonical.unqualified
    if source is referee.canonical.unqualified or conversions.is_qualification(source, referee):
        return 0
    return conversions.base_distance(s, source, referee, expr.at)


def binds_temporaries(reference: ReferenceType) -> bool:
    return reference.rvalue or reference.referee.qualifiers & (CONST | VOLATILE) == CONST


def binds_directly(expr: Expr, reference: ReferenceType) -> bool:
    """For an expression of a related type."""
    if not conversions.includes_qualifiers(reference.referee, expr.type):
        return False
    if expr.category == LVALUE:
        return not reference.rvalue or isinstance(expr.type, FunctionType)
    return binds_temporaries(reference)


def _to_reference(s: Sema, expr: Expr, target: ReferenceType, allow_user: bool) -> Sequence | None:
    distance = related_distance(s, expr, target.referee)
    sequence: Sequence | None = None
    if distance is not None:
        if not binds_directly(expr, target):
            return None
        sequence = Sequence(conversions.CONVERSION if distance else conversions.EXACT, target.referee)
        sequence.distance = distance
    elif isinstance(expr, Overloads) and isinstance(target.referee, FunctionType):
        sequence = (
            Sequence(conversions.EXACT, target)
            if overloads.function_of_type(s, expr, target.referee)
            else None
        )
    else:
        if allow_user and isinstance(expr.type, RecordType):
            sequence = _by_user(s, expr, target)
        if not sequence and binds_temporaries(target):
            sequence = implicit(s, expr, target.referee, allow_user)
    if sequence:
        (sequence.second or sequence).reference = target
    return sequence


def _by_user(s: Sema, expr: Expr, target: Type) -> Sequence | None:
    candidates = overloads.conversion_candidates(s, expr, target, explicit=False, with_copies=False)
    viable = candidates.viable()
    candidates.remember(viable)
    if not viable:
        return None
    best = overloads.best_of(s, viable)
    sequence = Sequence(conversions.USER, target)
    sequence.function = best.function if best else object()  # an ambiguous conversion still counts
    result = best.result if best else None
    sequence.second = result.twin() if result else Sequence(conversions.EXACT, without_reference(target))
    return sequence


def _worst(s: Sema, items: list[Expr], element: Type, target: Type) -> Sequence | None:
    worst = Sequence(conversions.EXACT, target)
    for item in items:
        sequence = implicit(s, item, element)
        if not sequence:
            return None
        worst.rank = max(worst.rank, sequence.rank)
    return worst


def _from_braces(s: Sema, braces: Braces, target: Type, allow_user: bool) -> Sequence | None:
    items = braces.items
    if isinstance(target, ArrayType):
        if len(items) == 1 and aggregates.initializes_string(items[0], target):
            return Sequence(conversions.EXACT, target)
        fits = target.count is None or len(items) <= target.count
        return _worst(s, items, target.element, target) if fits else None
    if isinstance(target, RecordType):
        if not conversions.is_complete(s, target, braces.at):
            return None
        if element := initialization.initializer_list_element(target):
            if sequence := _worst(s, items, element, target):
                sequence.to_initializer_list = True
            return sequence
        if len(items) == 1 and not braces.designators and related_distance(s, items[0], target) is not None:
            return implicit(s, items[0], target, allow_user)
        if not allow_user:
            return None
    elif not isinstance(target, VectorType):
        if len(items) > 1 or (items and isinstance(items[0], Braces)):
            return None
        return implicit(s, items[0], target, allow_user) if items else Sequence(conversions.EXACT, target)
    if not initialization.can_list_initialize(s, braces, target):
        return None
    sequence = Sequence(conversions.USER, target)
    sequence.function, sequence.second = target, Sequence(conversions.EXACT, target)
    return sequence


def implicit(s: Sema, expr: Expr, target: Type, allow_user: bool = True) -> Sequence | None:
    if target.dependent or expr.type.dependent:  # a host library's type may convert to anything
        same = key(without_reference(target).unqualified) == key(expr.type.unqualified)
        return Sequence(conversions.EXACT if same else conversions.USER, None)
    if isinstance(target, ReferenceType):
        if (
            isinstance(expr, Braces)
            and len(expr.items) == 1
            and related_distance(s, expr.items[0], target.referee) is not None
        ):
            expr = expr.items[0]
        return _to_reference(s, expr, target, allow_user)
    target = target.canonical.unqualified
    if isinstance(expr, Braces):
        return deeper(8, _from_braces, s, expr, target, allow_user)
    if isinstance(target, RecordType) or isinstance(expr.type, RecordType):
        distance = conversions.base_distance(s, expr.type, target, expr.at)
        if distance is None:
            return _by_user(s, expr, target) if allow_user else None
        sequence = Sequence(conversions.CONVERSION if distance else conversions.EXACT, target)
        sequence.distance = distance
        return sequence
    if isinstance(expr, Overloads) and isinstance(target, MemberPointerType):
        expr = member_pointers.chosen_for(s, expr, target) or expr
    if isinstance(expr, Overloads):
        found = isinstance(target, PointerType) and overloads.function_of_type(s, expr, target.pointee)
        return Sequence(conversions.EXACT, target) if found else None
    standard = conversions.standard_conversion(s, expr, target)
    if not standard:
        return None
    sequence = Sequence(standard.rank, target)
    sequence.distance = standard.distance
    sequence.qualifies = standard.kind == x.NOOP
    return sequence


def of_object(s: Sema, expr: Expr, method: Function) -> Sequence | None:
    """The binding of `this`."""
    type = method.type
    if expr.type.qualifiers & CV & ~type.method_qualifiers or not isinstance(expr.type, RecordType):
        return None
    # A member of a base competes as a member of the class that lookup started in.
    referee = expr.type.unqualified.qualified(type.method_qualifiers & CV)
    reference = reference_to(referee, type.reference_qualifier == RefQualifier.RVALUE)
    if type.reference_qualifier and not binds_directly(expr, reference):
        return None
    sequence = Sequence(conversions.EXACT, referee)
    sequence.reference = reference
    sequence.binds_object = not type.reference_qualifier
    return sequence


def _fewer_qualifiers(a: Type, b: Type) -> int:
    if a.canonical is b.canonical:
        return 0
    return conversions.is_qualification(a, b) - conversions.is_qualification(b, a)


def compare(a: Sequence, b: Sequence) -> int:
    """Positive if `a` is the better conversion, negative if `b` is."""
    if a.to_initializer_list != b.to_initializer_list:
        return 1 if a.to_initializer_list else -1
    if a.rank != b.rank:
        return b.rank - a.rank
    if a.rank == conversions.USER:
        return compare(a.second, b.second) if a.second and b.second and a.function is b.function else 0
    if a.distance != b.distance:
        return b.distance - a.distance
    if (
        isinstance(a.target, (PointerType, MemberPointerType))
        and isinstance(b.target, (PointerType, MemberPointerType))
        and (order := b.qualifies - a.qualifies or _fewer_qualifiers(a.target.pointee, b.target.pointee))
    ):
        return order
    if a.reference and b.reference:
        if a.reference.rvalue != b.reference.rvalue and not a.binds_object and not b.binds_object:
            return 1 if a.reference.rvalue != isinstance(a.reference.referee, FunctionType) else -1
        return _fewer_qualifiers(a.reference.referee, b.reference.referee)
    return 0
