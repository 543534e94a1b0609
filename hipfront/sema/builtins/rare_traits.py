"""The type traits that only a standard library's own headers use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.sema.builtins import traits
from hipfront.sema.classes import special_members
from hipfront.sema.context import Preserved, Sema, raise_if_refusal
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import conversions
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, Field, Function, Record
from hipfront.tree.kinds import SpecialMember
from hipfront.tree.templates import Template
from hipfront.tree.types import Type


def _complete_class(s: Sema, at: Token, type: Type) -> Record | None:
    if record := t.record_of(type):
        conversions.require_complete(s, record.type, at, "incomplete type used in type trait expression:")
    return record


def _has_constexpr_constructor(s: Sema, record: Record) -> bool:
    if _is_trivial_member(s, record, SpecialMember.DEFAULT_CONSTRUCTOR):
        return True
    for decl in record.names.get(CONSTRUCTOR, ()):
        function = decl.pattern if isinstance(decl, Template) else decl
        if not isinstance(function, Function) or function.special in special_members.COPIES:
            continue
        if function.is_constexpr:
            return True
    return False


@recursive
def _is_literal(s: Sema, at: Token, type: Type) -> bool:
    record = _complete_class(s, at, type)
    if not record:
        return not isinstance(type, t.FunctionType)
    dies_trivially = special_members.is_trivial_for(s, record, (SpecialMember.DESTRUCTOR,))
    parts = [_is_literal(s, at, part.type) and not part.type.qualifiers & t.VOLATILE for part in record.parts]
    return (
        (dies_trivially or special_members.destructor(s, record).is_constexpr)
        and (any(parts) if record.is_union and parts else all(parts))
        and (record.is_aggregate or record.closure is not None or _has_constexpr_constructor(s, record))
    )


@recursive
def _is_trivial_member(s: Sema, record: Record, kind: SpecialMember) -> bool:
    """A deleted one counts, as it does in Clang."""
    members = special_members.declared_specials(s, record, (kind,))
    if kind == SpecialMember.DEFAULT_CONSTRUCTOR and (
        not members or any(field.initializer for field in record.fields)
    ):
        return False
    if record.is_dynamic or any(member.is_user_provided and not member.is_deleted for member in members):
        return False
    return all(
        _is_trivial_member(s, inner, kind) for part in record.parts if (inner := t.record_of(part.type))
    )


def _has_trivial(s: Sema, at: Token, type: Type) -> bool:
    kind, record = _TRIVIAL_MEMBERS[at.value], _complete_class(s, at, type)
    if kind in special_members.ASSIGNMENTS and type.qualifiers & t.CONST:
        return False
    if not record:
        is_reference = isinstance(type, t.ReferenceType)
        return t.innermost_element(type).is_scalar or (
            is_reference and kind == SpecialMember.COPY_CONSTRUCTOR
        )
    return _is_trivial_member(s, record, kind)


def _binds_temporary(s: Sema, at: Token, target: Type, source: Type) -> bool:
    if not isinstance(target, t.ReferenceType):
        return False
    try:
        with Preserved(s):
            s.unevaluated, s.substituting, s.scope = True, True, s.globals
            is_direct = at.value != "__reference_converts_from_temporary"
            bound = initialization.convert(s, overloads.stand_in(source, at), target, explicit=is_direct)
    except SourceError as error:
        raise_if_refusal(error)
        return False
    while isinstance(bound, x.Cast):
        bound = bound.operand
    return isinstance(bound, x.Materialize)


def _all_fields(record: Record) -> list[Field]:
    return [field for holder in (record, *lookup.all_bases(record)) for field in holder.fields]


def _are_alike(s: Sema, at: Token, a: Field, b: Field) -> bool:
    shapes = [(field.width, field.align, "no_unique_address" in field.attributes) for field in (a, b)]
    return shapes[0] == shapes[1] and _is_layout_compatible(s, at, a.type, b.type)


@recursive
def _is_layout_compatible(s: Sema, at: Token, a: Type, b: Type) -> bool:
    if a.canonical.unqualified is b.canonical.unqualified:
        return True
    if isinstance(a, t.EnumType) and isinstance(b, t.EnumType):
        return a.enum.underlying is b.enum.underlying
    if not isinstance(a, t.RecordType) or not isinstance(b, t.RecordType):
        return False
    if not all(_complete_class(s, at, type) and traits.is_standard_layout(s, type.record) for type in (a, b)):
        return False
    first, rest = _all_fields(a.record), _all_fields(b.record)
    if a.record.is_union != b.record.is_union or len(first) != len(rest):
        return False
    for field in first:
        partners = [
            other for other in (rest if a.record.is_union else rest[:1]) if _are_alike(s, at, field, other)
        ]
        if not partners:
            return False
        rest.remove(partners[0])
    return True


def _is_interconvertible_base(s: Sema, at: Token, base: Type, derived: Type) -> bool:
    if not isinstance(derived, t.RecordType) or derived.record.is_union:
        return False
    distance = conversions.base_distance(s, derived, base, at)
    return distance == 0 or (distance is not None and traits.is_standard_layout(s, derived.record))


_TRIVIAL_MEMBERS: Final = {
    "__has_trivial_constructor": SpecialMember.DEFAULT_CONSTRUCTOR,
    "__has_trivial_copy": SpecialMember.COPY_CONSTRUCTOR,
    "__has_trivial_assign": SpecialMember.COPY_ASSIGNMENT,
}
_OF_ONE: Final[dict[str, Callable[[Sema, Token, Type], bool]]] = {
    **dict.fromkeys(("__is_literal_type", "__is_literal"), _is_literal),
    **dict.fromkeys(_TRIVIAL_MEMBERS, _has_trivial),
}
_OF_TWO: Final[dict[str, Callable[[Sema, Token, Type, Type], bool]]] = {
    "__is_layout_compatible": _is_layout_compatible,
    "__is_pointer_interconvertible_base_of": _is_interconvertible_base,
    "__reference_binds_to_temporary": _binds_temporary,
    "__reference_constructs_from_temporary": _binds_temporary,
    "__reference_converts_from_temporary": _binds_temporary,
}


def value(s: Sema, at: Token, types: list[Type]) -> x.Expr:
    name, type = at.value, types[0]
    if name == "__array_rank":
        rank = 0
        while isinstance(type, t.ArrayType):
            rank, type = rank + 1, type.element
        return x.Literal(t.SIZE, at, rank)
    holds = _OF_ONE[name](s, at, type) if name in _OF_ONE else _OF_TWO[name](s, at, type, types[1])
    return x.Literal(t.BOOL, at, int(holds))
