"""The __is_* builtins, and those that transform a type."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from hipfront.sema.classes import special_members
from hipfront.sema.context import Preserved, Sema, raise_if_refusal
from hipfront.sema.declarations import exceptions, initialization
from hipfront.sema.expressions import constants, conversions, operators, refused
from hipfront.sema.host import host, identity
from hipfront.sema.names import lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import Record
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form, SpecialMember, TemplateKind
from hipfront.tree.spelling import counted
from hipfront.tree.templates import Argument, Dependent, Template, TransformedType, UnknownType, ValueArgument
from hipfront.tree.types import (
    ArrayType,
    EnumType,
    FunctionType,
    PointerType,
    RecordType,
    ReferenceType,
    Type,
)


def _is_object(type: Type) -> bool:
    return not isinstance(type, (ReferenceType, FunctionType)) and type.unqualified is not t.VOID


def _is_fundamental(type: Type) -> bool:
    return type.is_arithmetic or isinstance(type, t.ComplexType) or type.unqualified in (t.VOID, t.NULLPTR)


_OF_TYPE: Final[dict[str, Callable[[Type], object]]] = {
    "__is_void": lambda type: type.unqualified is t.VOID,
    "__is_integral": lambda type: type.is_integer,
    "__is_floating_point": lambda type: type.is_float,
    "__is_arithmetic": lambda type: type.is_arithmetic or isinstance(type, t.ComplexType),
    "__is_fundamental": _is_fundamental,
    "__is_compound": lambda type: not _is_fundamental(type),
    "__is_object": _is_object,
    "__is_scalar": lambda type: type.is_scalar and not isinstance(type, t.VectorType),
    "__is_array": lambda type: isinstance(type, ArrayType) and type.count != 0,
    "__is_bounded_array": lambda type: isinstance(type, ArrayType) and type.count,
    "__is_unbounded_array": lambda type: isinstance(type, ArrayType) and type.count is None,
    "__is_pointer": lambda type: isinstance(type, PointerType),
    "__is_reference": lambda type: isinstance(type, ReferenceType),
    "__is_lvalue_reference": lambda type: isinstance(type, ReferenceType) and not type.rvalue,
    "__is_rvalue_reference": lambda type: isinstance(type, ReferenceType) and type.rvalue,
    "__is_function": lambda type: isinstance(type, FunctionType),
    "__is_enum": lambda type: isinstance(type, EnumType),
    "__is_scoped_enum": lambda type: isinstance(type, EnumType) and type.enum.is_scoped,
    "__is_class": lambda type: isinstance(type, RecordType) and not type.record.is_union,
    "__is_union": lambda type: isinstance(type, RecordType) and type.record.is_union,
    "__is_const": lambda type: type.qualifiers & t.CONST,
    "__is_volatile": lambda type: type.qualifiers & t.VOLATILE,
    "__is_signed": lambda type: type.is_float or (type.is_integer and t.is_signed(type)),
    "__is_unsigned": lambda type: type.is_integer and not t.is_signed(type),
    "__is_member_pointer": lambda type: isinstance(type, t.MemberPointerType),
    "__is_member_object_pointer": lambda type: isinstance(type, t.MemberPointerType) and not type.to_function,
    "__is_member_function_pointer": lambda type: isinstance(type, t.MemberPointerType) and type.to_function,
}


def is_trivially_copyable(s: Sema, record: Record) -> bool:
    return special_members.is_trivial_for(s, record, (*special_members.COPIES, *special_members.ASSIGNMENTS))


def is_trivial(s: Sema, record: Record) -> bool:
    return is_trivially_copyable(s, record) and special_members.is_trivial_for(
        s, record, (special_members.DEFAULT_CONSTRUCTOR,)
    )


@recursive
def is_standard_layout(s: Sema, record: Record) -> bool:
    classes = [record, *lookup.all_bases(record)]
    fields = [field for holder in classes for field in holder.fields]
    return (
        not record.is_dynamic
        and len({(field.record, field.access) for field in fields}) <= 1
        and not any(isinstance(field.type, ReferenceType) for field in fields)
        and all(is_standard_layout(s, inner) for field in fields if (inner := t.record_of(field.type)))
    )


def is_pod(s: Sema, record: Record) -> bool:
    return is_trivial(s, record) and is_standard_layout(s, record)


# What a class answers, and what any other object type does; with the latter, arrays answer as their elements.
_OF_CLASS: Final[dict[str, tuple[Callable[[Sema, Record], object], bool]]] = {
    "__is_empty": (lambda s, record: record.is_empty and not record.is_union, False),
    "__is_polymorphic": (lambda s, record: any(part.record.virtuals for part in record.subobjects), False),
    "__is_abstract": (lambda s, record: record.pure_function, False),
    "__is_final": (lambda s, record: record.is_final, False),
    "__is_aggregate": (lambda s, record: record.is_aggregate, False),
    "__has_virtual_destructor": (lambda s, record: special_members.destructor(s, record).is_virtual, False),
    "__is_trivially_copyable": (is_trivially_copyable, True),
    "__is_trivial": (is_trivial, True),
    "__is_standard_layout": (is_standard_layout, True),
    "__is_pod": (is_pod, True),
    "__has_trivial_destructor": (
        lambda s, record: special_members.is_trivial_for(s, record, (SpecialMember.DESTRUCTOR,)),
        True,
    ),
}


def _declval(type: Type, at: Token) -> Expr:
    return overloads.stand_in(type if type.unqualified is t.VOID else t.reference_to(type, rvalue=True), at)


def _destroy(s: Sema, at: Token, type: Type) -> Expr:
    if not isinstance(type, ReferenceType):
        conversions.require_complete(s, type, at, "incomplete type")
    if isinstance(type, FunctionType):
        raise SourceError(at, "a function is not an object")
    return initialization.as_temporary(s, x.Zero(type, at))


def _construct(s: Sema, at: Token, type: Type, *arguments: Type) -> Expr:
    _destroy(s, at, type)
    if record := t.record_of(type):
        initialization.require_concrete(record, at)
    return initialization.as_temporary(
        s, initialization.direct(s, type, [_declval(a, at) for a in arguments], at)
    )


def _convert(s: Sema, at: Token, source: Type, target: Type) -> Expr:
    if source.unqualified is target.unqualified is t.VOID:
        return x.Zero(t.VOID, at)
    return initialization.convert(s, _declval(source, at), target)


_OPERATIONS: Final[dict[str, Callable[..., Expr]]] = {
    "constructible": _construct,
    "assignable": lambda s, at, target, source: operators.binary(
        s, at, "=", _declval(target, at), _declval(source, at)
    ),
    "convertible": _convert,
    "convertible_to": _convert,
    "destructible": _destroy,
}


_STRENGTHS: Final[dict[str, Callable[[Sema, Expr], bool]]] = {
    "": lambda s, expr: True,
    "trivially_": lambda s, expr: not exceptions.called(expr),
    "nothrow_": lambda s, expr: exceptions.cannot_throw(s, expr),
}
_OF_OPERATION: Final = {
    f"__is_{how}{what}": (_OPERATIONS[what], _STRENGTHS[how]) for what in _OPERATIONS for how in _STRENGTHS
}
_UNIQUE: Final = "__has_unique_object_representations"
_OF_PAIR: Final = ("__is_same", "__is_same_as", "__is_base_of")
# These answer for a type that is not supported as they would if it were.
_NEVER_OF_REFUSED: Final = frozenset(
    f"__is_{what}"
    for what in (
        "void",
        "array",
        "pointer",
        "reference",
        "lvalue_reference",
        "rvalue_reference",
        "function",
        "enum",
        "class",
        "union",
        "const",
        "volatile",
        "object",
        "empty",
        "final",
        "member_pointer",
    )
)
# Those of rare_traits.py, which is imported only when one is used.
_RARE_OF_ONE: Final = (
    "__is_literal",
    "__is_literal_type",
    "__has_trivial_constructor",
    "__has_trivial_copy",
    "__has_trivial_assign",
    "__array_rank",
)
_RARE_OF_TWO: Final = (
    "__is_layout_compatible",
    "__is_pointer_interconvertible_base_of",
    "__reference_binds_to_temporary",
    "__reference_constructs_from_temporary",
    "__reference_converts_from_temporary",
)
PREDICATES: Final = frozenset(
    (*_OF_TYPE, *_OF_CLASS, *_OF_OPERATION, *_OF_PAIR, _UNIQUE, *_RARE_OF_ONE, *_RARE_OF_TWO)
)


@recursive
def _value_bits(s: Sema, at: Token, type: Type) -> int:
    """How many bits are such that another pattern in them is another value."""
    if isinstance(type, ArrayType):
        return _value_bits(s, at, type.element) * (type.count or 0)
    if isinstance(type, t.BitIntType):
        return type.bits
    if not isinstance(type, RecordType):
        return (
            8
            * type.size
            * (
                t.representation(type).is_integer
                or isinstance(type, (PointerType, ReferenceType, t.MemberPointerType))
            )
        )
    conversions.require_complete(s, type, at, "incomplete type used in type trait expression:")
    bits = [
        getattr(part, "width", None) or _value_bits(s, at, part.type)
        for part in type.record.parts
        if not getattr(part, "is_padding", False)
    ]
    return is_trivially_copyable(s, type.record) * (
        min(bits, default=0) if type.record.is_union else sum(bits)
    )


def _holds(s: Sema, at: Token, name: str, types: Sequence[Type]) -> object:
    first, last = types[0], types[-1]
    if name in _OF_TYPE:
        return _OF_TYPE[name](first)
    if name in _OF_CLASS:
        of_class, otherwise = _OF_CLASS[name]
        subject = t.innermost_element(first) if otherwise else first
        if not isinstance(subject, RecordType):
            return (otherwise and _is_object(subject)) or (
                name == "__is_aggregate" and isinstance(first, (ArrayType, t.VectorType))
            )
        conversions.require_complete(s, subject, at, "incomplete type used in type trait expression:")
        return of_class(s, subject.record)
    if name == _UNIQUE:
        element = t.innermost_element(first)
        return _is_object(element) and _value_bits(s, at, element) == 8 * element.size
    if name == "__is_base_of":
        is_class = isinstance(first, RecordType) and not first.record.is_union
        return is_class and conversions.base_distance(s, last, first, at) is not None
    if name in _OF_PAIR:
        return first is last
    operation, strength = _OF_OPERATION[name]
    try:
        with Preserved(s):
            s.unevaluated, s.substituting, s.scope = True, True, s.globals
            return strength(s, operation(s, at, *types))
    except SourceError as error:
        raise_if_refusal(error)
        return False


def predicate(s: Sema, at: Token, types: Sequence[Type]) -> Expr:
    name = at.value
    if any(type.dependent for type in types):
        return Dependent(at, Form.TRAIT, name, [*types])
    if name not in _OF_PAIR and name not in _OF_OPERATION and name not in _NEVER_OF_REFUSED:
        refused.check_types(at, types)
    is_of_form = name in _OF_TYPE or name in ("__is_same", "__is_same_as")
    if not is_of_form and (reason := identity.why_traits_are_unknown(types)):
        return host.unknown_value(s, at, UnknownType(reason), reason)
    wanted = (
        2 if name in _OF_PAIR or name in _RARE_OF_TWO or "assignable" in name or "convertible" in name else 1
    )
    if len(types) != wanted and not (types and "constructible" in name):
        raise SourceError(at, f"type trait '{name}' requires {counted(wanted, 'argument')}")
    if name in _RARE_OF_ONE or name in _RARE_OF_TWO:
        from hipfront.sema.builtins import rare_traits

        return rare_traits.value(s, at, [type.canonical for type in types])
    return x.Literal(t.BOOL, at, int(bool(_holds(s, at, name, [type.canonical for type in types]))))


def _without(qualifiers: int) -> Callable[[Type], Type]:
    return lambda type: type.with_qualifiers(type.qualifiers & ~qualifiers)


def _with_sign(signed: bool) -> Callable[[Type], Type | None]:
    def transform(type: Type) -> Type | None:
        integer = t.representation(type)
        if not isinstance(integer, t.IntegerType) or integer is t.BOOL:
            return None
        if isinstance(integer, t.BitIntType):
            return t.bit_int(integer.bits, signed).qualified(type.qualifiers) if integer.bits > 1 else None
        pairs = [pair for pair in t.UNSIGNED_OF.items() if pair[0] is not t.CHAR]
        exact = [pair for pair in pairs if type.unqualified in pair]
        return (exact or [pair for pair in pairs if pair[0].size == integer.size])[0][not signed].qualified(
            type.qualifiers
        )

    return transform


def _with_reference(rvalue: bool) -> Callable[[Type], Type]:
    return lambda type: type if type.unqualified is t.VOID else t.reference_to(type, rvalue)


TRANSFORMS: Final[dict[str, Callable[[Type], Type | None]]] = {
    "__underlying_type": lambda type: type.enum.underlying if isinstance(type, EnumType) else None,
    "__remove_cv": _without(t.CV),
    "__remove_const": _without(t.CONST),
    "__remove_volatile": _without(t.VOLATILE),
    "__remove_restrict": _without(t.RESTRICT),
    "__remove_reference_t": t.without_reference,
    "__remove_cvref": lambda type: _without(t.CV)(t.without_reference(type)),
    "__remove_pointer": lambda type: type.pointee if isinstance(type, PointerType) else type,
    "__remove_extent": lambda type: type.element if isinstance(type, ArrayType) else type,
    "__remove_all_extents": t.innermost_element,
    "__add_pointer": lambda type: t.pointer_to(t.without_reference(type)),
    "__add_lvalue_reference": _with_reference(False),
    "__add_rvalue_reference": _with_reference(True),
    "__decay": lambda type: t.decayed(t.without_reference(type)),
    "__make_signed": _with_sign(True),
    "__make_unsigned": _with_sign(False),
}


def transformed(at: Token, type: Type) -> Type:
    result = TransformedType(at.value, type) if type.dependent else TRANSFORMS[at.value](type.canonical)
    if not result:
        refused.check_types(at, [type])
        raise SourceError(at, f"'{at.value}' cannot be applied to this type")
    return result


def _integer_sequence(s: Sema, arguments: Sequence[Argument], at: Token) -> Type:
    """<template, type, count>"""
    match arguments:
        case [Template() | RecordType() as named, t.IntegerType() as type, Expr() as size]:
            template = named if isinstance(named, Template) else named.record.template
            count = constants.integer(s, size, "the length of a sequence")
            if template and 0 <= count <= limits.LONGEST_PACK:
                items = [ValueArgument(type.unqualified, index) for index in range(count)]
                return instantiation.specialize(s, template, [type, *items], at)
    raise SourceError(
        at, f"'{at.value}' takes a template, an integer type and a length up to {limits.LONGEST_PACK}"
    )


def _pack_element(s: Sema, arguments: Sequence[Argument], at: Token) -> Type:
    """<index, types...>"""
    match arguments:
        case [Expr() as position, *types]:
            index = constants.integer(s, position, "the index of a pack's element")
            if 0 <= index < len(types) and isinstance(chosen := types[index], Type):
                return chosen
    raise SourceError(at, "a parameter pack may not be accessed at an out of bounds index")


TEMPLATES: Final = {"__make_integer_seq": _integer_sequence, "__type_pack_element": _pack_element}


def declare_template(s: Sema, name: str) -> None:
    template = Template(name, s.globals.at, s.globals, [])
    template.kind, template.builtin = TemplateKind.ALIAS, TEMPLATES[name]
    s.globals.names[name] = [template]
    s.template_names.add(name)
