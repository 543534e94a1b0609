"""Standard conversions: which exist, how good they are, and the nodes that carry them out.

`standard_conversion` only says whether one exists and ranks it, which is all that overload resolution needs.
The other functions wrap an expression in `Load` and `Cast` nodes.
"""

from __future__ import annotations

from typing import Final

from hipfront.sema.classes import member_pointers
from hipfront.sema.context import Sema, error_from
from hipfront.sema.expressions import bit_ints, complexes, constants, names, refused
from hipfront.sema.names import access
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Base, Field, Record, base_paths
from hipfront.tree.expressions import PRVALUE, Cast, Expr, Literal, Load
from hipfront.tree.kinds import CastKind, Rank
from hipfront.tree.spelling import qualified_name, quoted
from hipfront.tree.types import (
    BOOL,
    CONST,
    CV,
    INT,
    QUALIFIERS,
    SPACE,
    ArrayType,
    EnumType,
    FloatType,
    FunctionType,
    IntegerType,
    MemberPointerType,
    PointerType,
    RecordType,
    Type,
    VectorType,
    pointer_to,
)

EXACT: Final = Rank.EXACT
PROMOTION: Final = Rank.PROMOTION
CONVERSION: Final = Rank.CONVERSION
USER: Final = Rank.USER
ELLIPSIS: Final = Rank.ELLIPSIS
_TO_VOID_DISTANCE: Final = 1 << 20
_ALREADY_PROMOTED: Final = frozenset(
    (INT, t.UINT, t.LONG, t.ULONG, t.LONGLONG, t.ULONGLONG, t.FLOAT, t.DOUBLE)
)
_MAY_BE_BIT_FIELDS: Final = frozenset((x.Member, Load, x.Increment, x.Assign, x.CompoundAssign, x.Comma))
_CHARACTER_PROMOTIONS: Final = {t.WCHAR: INT, t.CHAR32: t.UINT}


class Standard:
    def __init__(self, rank: Rank, kind: CastKind, distance: int = 0) -> None:
        self.rank = rank
        self.kind = kind
        self.distance = distance  # how many bases up a pointer or class moves


IDENTITY: Final = Standard(EXACT, CastKind.NONE)
_QUALIFICATION: Final = Standard(EXACT, x.NOOP)
_PROMOTED: Final = Standard(PROMOTION, x.ARITHMETIC)
_CONVERTED: Final = Standard(CONVERSION, x.ARITHMETIC)


def rvalue(s: Sema, expr: Expr) -> Expr:
    """The value of an operand: loaded, or decayed to a pointer. A class stays as it is."""
    type = expr.type
    if type.is_scalar:
        if expr.category == PRVALUE:
            return expr
        if type.unqualified is t.NULLPTR:
            return Cast(t.NULLPTR, x.NULL, expr)
        if type.qualifiers & CONST or not isinstance(expr, x.VariableRef):
            _mark_constant_uses(s, expr)
        return Load(type.unqualified, expr.at, expr)
    if isinstance(type, ArrayType):
        return Cast(pointer_to(type.element), x.DECAY, materialized(s, expr))
    if isinstance(type, FunctionType):
        return Cast(pointer_to(type), x.DECAY, expr)
    if isinstance(expr, x.Overloads):
        return rvalue(s, names.sole_function(s, expr))
    if isinstance(expr, x.Braces):
        raise error_from(expr, "initializer list cannot be used here")
    if isinstance(type, t.RefusedType):
        refused.check_types(expr.at, [type])
    return expr


def loaded(s: Sema, expr: Expr) -> Expr:
    """As `rvalue`, but a constant vector too is read from its variable, as Clang's vector builtins do."""
    is_object = expr.category and isinstance(expr.type, VectorType)
    return Load(expr.type.unqualified, expr.at, expr) if is_object else rvalue(s, expr)


def _mark_constant_uses(s: Sema, expr: Expr) -> None:
    """Reading a constant's value needs neither the variable's storage nor its capture."""
    while True:
        if isinstance(expr, x.VariableRef):
            if constants.is_usable(s, expr.variable):
                expr.constant_use = True
            return
        if isinstance(expr, x.Member) and not expr.field.is_mutable:
            expr = expr.operand
        elif isinstance(expr, x.Subscript):
            base = expr.base_and_index[0]
            if not (isinstance(base, Cast) and base.kind == x.DECAY):
                return
            expr = base.operand
        elif isinstance(expr, x.Conditional):
            deeper(3, _mark_constant_uses, s, expr.then)
            expr = expr.otherwise
        elif isinstance(expr, x.Comma):
            expr = expr.right
        elif isinstance(expr, Cast) and expr.kind in (x.NOOP, x.TO_BASE) and not expr.explicit:
            expr = expr.operand
        else:
            return


def materialized(s: Sema, expr: Expr) -> Expr:
    if expr.category != PRVALUE:
        return expr
    s.has_temporaries = True
    return x.Materialize(expr.type, expr.at, expr)


def bit_field_of(expr: Expr) -> Field | None:
    while type(expr) in _MAY_BE_BIT_FIELDS:
        if isinstance(expr, x.Member):
            return expr.field if expr.field.width is not None else None
        if isinstance(expr, Load) or (isinstance(expr, x.Increment) and expr.prefix):
            expr = expr.operand
        elif isinstance(expr, (x.Assign, x.CompoundAssign)):
            expr = expr.left
        elif isinstance(expr, x.Comma):
            expr = expr.right
        elif isinstance(expr, x.Shared) and expr.category:
            expr = expr.source
        else:
            break
    return None


def is_unscoped_enum(type: Type) -> bool:
    return isinstance(type, EnumType) and not type.enum.is_scoped


def is_number(type: Type) -> bool:
    return type.is_arithmetic or is_unscoped_enum(type)


def is_integral(type: Type) -> bool:
    return type.is_integer or is_unscoped_enum(type)


def promoted_type(type: Type, expr: Expr | None = None) -> Type:
    """The integral promotions, and that of __fp16, which is only a storage format."""
    type = type.unqualified
    if (
        expr
        and not type.is_float
        and (field := bit_field_of(expr))
        and is_integral(type)
        and not isinstance(type, t.BitIntType)
    ):
        assert field.width is not None
        if field.width < INT.bits or (field.width == INT.bits and t.is_signed(type)):
            return INT
        if field.width == INT.bits:
            return t.UINT
    if isinstance(type, IntegerType):
        return INT if type.rank < INT.rank else _CHARACTER_PROMOTIONS.get(type, type)
    if isinstance(type, EnumType) and not type.enum.is_scoped:
        return type.enum.promoted
    return t.FLOAT if type is t.FP16 else type


def arithmetic_cast(expr: Expr, type: Type) -> Expr:
    """A promotion and a conversion of the same kind become one step."""
    if expr.type is type:
        return expr
    if (
        isinstance(expr, Cast)
        and expr.kind == x.ARITHMETIC
        and not expr.explicit
        and type.size >= expr.type.size
    ):
        source = expr.operand.type
        if (
            source.is_float == expr.type.is_float == type.is_float
            and promoted_type(source, expr.operand) is expr.type
        ):
            expr = expr.operand
    return Cast(type, x.ARITHMETIC, expr)


def promoted(s: Sema, expr: Expr) -> Expr:
    value = expr if expr.category == PRVALUE and expr.type.is_scalar else rvalue(s, expr)
    if value.type in _ALREADY_PROMOTED and type(expr) not in _MAY_BE_BIT_FIELDS:
        return value
    return arithmetic_cast(value, promoted_type(value.type, value)) if is_number(value.type) else value


def common_number(a: Type, b: Type) -> Type:
    """The usual arithmetic conversions, on promoted types."""
    if a is b:
        return a
    if isinstance(a, FloatType):
        return b if isinstance(b, FloatType) and b.rank > a.rank else a
    if isinstance(b, FloatType):
        return b
    assert isinstance(a, IntegerType) and isinstance(b, IntegerType)
    if isinstance(a, t.BitIntType) or isinstance(b, t.BitIntType):
        return bit_ints.common_type(a, b)
    if a.signed == b.signed:
        return a if a.rank >= b.rank else b
    signed, unsigned = (a, b) if a.signed else (b, a)
    if unsigned.rank >= signed.rank:
        return unsigned
    return signed if signed.bits > unsigned.bits else t.UNSIGNED_OF[signed]


def is_null_constant(expr: Expr) -> bool:
    if expr.type.unqualified is t.NULLPTR:
        return True
    written_zero = isinstance(expr, Literal) and expr.type.is_integer and expr.value == 0
    return written_zero and (expr.at.type == "NUMBER" or expr.at.value == "__null")


def includes_space(outer: Type, inner: Type) -> bool:
    """Whether a pointer to `inner` converts implicitly to the address space of `outer`."""
    if outer.qualifiers & SPACE == inner.qualifiers & SPACE:
        return True
    return outer.address_space == 0 and (not outer.qualifiers & SPACE or bool(inner.qualifiers & SPACE))


def includes_qualifiers(outer: Type, inner: Type) -> bool:
    return not inner.qualifiers & ~outer.qualifiers & CV and includes_space(outer, inner)


def is_qualification(source: Type, target: Type) -> bool:
    """Whether `source *` becomes `target *` by adding qualifiers alone."""
    source, target = source.canonical, target.canonical
    if not includes_qualifiers(target, source):
        return False
    while source.unqualified is not target.unqualified:
        if isinstance(source, ArrayType) and isinstance(target, ArrayType):
            if target.count not in (None, source.count):
                return False
            source, target = source.element, target.element
        elif (
            isinstance(source, PointerType) and isinstance(target, PointerType) and target.qualifiers & CONST
        ):
            source, target = source.pointee, target.pointee
            if source.qualifiers & ~target.qualifiers & CV or (source.qualifiers ^ target.qualifiers) & SPACE:
                return False
        elif isinstance(source, MemberPointerType) and isinstance(target, MemberPointerType):
            is_alike = source.owner is target.owner and bool(target.qualifiers & CONST)
            return is_alike and deeper(3, is_qualification, source.pointee, target.pointee)
        elif isinstance(source, FunctionType) and source.noexcept:
            source = t.with_noexcept(source, False)
        else:
            return False
    return True


def base_distance(s: Sema, derived: Type, base: Type, at: Token) -> int | None:
    if not isinstance(derived, RecordType) or not isinstance(base, RecordType):
        return None
    if derived.record is base.record:
        return 0
    instantiation.complete_record(s, derived.record, at)
    paths = base_paths(derived.record, base.record)
    return len(paths[0]) if paths else None


def base_path(s: Sema, derived: Record, base: Record, at: Token, check: bool = True) -> tuple[Base, ...]:
    paths = base_paths(derived, base)
    if len(paths) > 1:
        pair = f"'{qualified_name(derived)}' to base class '{qualified_name(base)}'"
        raise SourceError(at, f"ambiguous conversion from derived class {pair}")
    if check:
        access.check_path(s, derived, paths[0], at)
    return paths[0]


def fixed_path(
    s: Sema, derived: Record, base: Record, at: Token, what: str, check: bool = True
) -> tuple[Base, ...]:
    """Refuses a virtual base, where the base has to be at the same offset in every object."""
    path = base_path(s, derived, base, at, check)
    if shared := next((step.record for step in path if step.is_virtual), None):
        pair = f"'{qualified_name(base)}' and '{qualified_name(derived)}'"
        raise SourceError(at, f"cannot {what} between {pair} via virtual base '{qualified_name(shared)}'")
    return path


def to_base(s: Sema, expr: Expr, base: Record, check: bool = True) -> Expr:
    """A glvalue or a pointer, as one of its base classes."""
    type = expr.type.pointee if isinstance(expr.type, PointerType) else expr.type
    assert isinstance(type, RecordType)
    return expr if type.record is base else along(base_path(s, type.record, base, expr.at, check), expr)


def along(path: tuple[Base, ...], expr: Expr) -> Expr:
    type = expr.type.pointee if isinstance(expr.type, PointerType) else expr.type
    result = path[-1].type.qualified(type.qualifiers & QUALIFIERS)
    cast = Cast(pointer_to(result) if type is not expr.type else result, x.TO_BASE, expr, expr.category)
    cast.path = path
    return cast


def are_compatible_vectors(a: Type, b: Type) -> bool:
    return (
        isinstance(a, VectorType)
        and isinstance(b, VectorType)
        and (a.element, a.lanes) == (b.element, b.lanes)
    )


def are_lax_vectors(a: Type, b: Type) -> bool:
    """Whether the bits of one may be taken for the other."""
    for vector, other in ((a, b), (b, a)):
        if isinstance(vector, VectorType):
            return a.size == b.size and (
                isinstance(other, VectorType) or (is_number(other) and not vector.ext)
            )
    return False


def _pointer_conversion(s: Sema, source: Type, target: Type, at: Token) -> Standard | None:
    if is_qualification(source, target):
        return IDENTITY if source.canonical is target.canonical else _QUALIFICATION
    if not includes_qualifiers(target, source):
        return None
    if target.unqualified is t.VOID and not isinstance(source, FunctionType):
        return Standard(CONVERSION, x.NOOP, _TO_VOID_DISTANCE)
    if isinstance(source, VectorType) and isinstance(target, VectorType):  # vector_size and ext_vector_type
        is_alike = source.lanes == target.lanes and source.element.canonical is target.element.canonical
        return Standard(CONVERSION, x.NOOP, 0) if is_alike else None
    distance = base_distance(s, source, target, at)
    return Standard(CONVERSION, x.TO_BASE, distance) if distance else None


def _number_conversion(expr: Expr, source: Type, target: Type) -> Standard | None:
    if target.is_float:
        if source.size == 2 and {source, target} in ({t.BFLOAT16, t.FLOAT16}, {t.BFLOAT16, t.FP16}):
            return None
        return _PROMOTED if (source, target) in ((t.FLOAT, t.DOUBLE), (t.FP16, t.FLOAT)) else _CONVERTED
    if isinstance(source, EnumType) and source.enum.is_fixed and source.enum.underlying is target:
        return Standard(PROMOTION, x.ARITHMETIC, -1)
    return _PROMOTED if promoted_type(source, expr) is target else _CONVERTED


def standard_conversion(s: Sema, expr: Expr, target: Type) -> Standard | None:
    """How a value that is not a class becomes an unqualified `target` that is not one either."""
    source = t.decayed(expr.type)
    if source is target:
        return IDENTITY
    if target.is_arithmetic and is_number(source):
        return _number_conversion(expr, source, target)
    if isinstance(source, t.RefusedType) or isinstance(target, t.RefusedType):
        return refused.conversion(s, expr, source, target)
    if isinstance(source, t.ComplexType) or isinstance(target, t.ComplexType):
        return complexes.conversion(source, target)
    if isinstance(target, PointerType):
        if isinstance(source, PointerType):
            if isinstance(expr, x.StringLiteral) and source.pointee.unqualified is target.pointee:
                return Standard(CONVERSION, x.NOOP)  # dropping const from a literal is only deprecated
            return _pointer_conversion(s, source.pointee, target.pointee, expr.at)
        return Standard(CONVERSION, x.NULL) if is_null_constant(expr) else None
    if target is t.NULLPTR and is_null_constant(expr):
        return Standard(CONVERSION, x.NULL)
    if target is BOOL and isinstance(source, PointerType):
        return Standard(CONVERSION, x.TO_BOOL, 2 * _TO_VOID_DISTANCE)
    if isinstance(target, VectorType):
        if isinstance(source, VectorType):
            if (source.ext and target.ext) or source.size != target.size:
                return None
            return Standard(CONVERSION, x.BITCAST, not are_compatible_vectors(source, target))
        if target.ext and is_number(source):
            return Standard(CONVERSION, x.SPLAT)
    if target is BOOL and isinstance(source, MemberPointerType):
        return Standard(CONVERSION, CastKind.MEMBER_POINTER, 2 * _TO_VOID_DISTANCE)
    return member_pointers.conversion(s, expr, target) if isinstance(target, MemberPointerType) else None


def splat(expr: Expr, vector: VectorType) -> Expr:
    return Cast(vector, x.SPLAT, arithmetic_cast(expr, vector.element))


def pointer_cast(expr: Expr, target: PointerType, kind: CastKind = x.NOOP) -> Expr:
    """Gives a pointer another pointee, in another address space if need be."""
    assert isinstance(expr.type, PointerType)
    if expr.type.pointee.address_space != target.pointee.address_space:
        kind = x.ADDRESS_SPACE
    return expr if expr.type is target else Cast(target, kind, expr)


def apply(s: Sema, expr: Expr, conversion: Standard, target: Type) -> Expr:
    value = rvalue(s, expr)
    kind = conversion.kind
    if value.type is target:
        return value
    if isinstance(target, t.RefusedType):
        refused.check_types(expr.at, [target])
    if isinstance(value.type, t.ComplexType) or isinstance(target, t.ComplexType):
        return complexes.converted(value, target)
    if kind == x.SPLAT:
        assert isinstance(target, VectorType)
        if value.type is BOOL:
            signed = Cast(t.SIGNED_BOOL, x.ARITHMETIC, value)
            value = Cast(INT if target.element.is_float else target.element, x.ARITHMETIC, signed)
        return splat(value, target)
    if isinstance(target, PointerType) and kind != x.NULL:
        if kind == x.TO_BASE:
            assert isinstance(target.pointee, RecordType)
            value = to_base(s, value, target.pointee.record)
        return pointer_cast(value, target)
    if isinstance(target, MemberPointerType) and kind == CastKind.MEMBER_POINTER:
        return member_pointers.moved(s, value, target)
    return Cast(target, kind, value)


def is_complete(s: Sema, type: Type, at: Token) -> bool:
    while isinstance(type, ArrayType):
        if type.count is None:
            return False
        type = type.element
    if isinstance(type, RecordType):
        return type.record.is_complete or instantiation.complete_record(s, type.record, at)
    return type.unqualified is not t.VOID


def require_complete(s: Sema, type: Type, at: Token, what: str) -> None:
    """`what` is the message up to the type."""
    if not type.is_scalar and not is_complete(s, type, at):
        error = SourceError(at, f"{what} {quoted(type)}")
        if record := t.record_of(type):
            if record.template:
                error.message = f"implicit instantiation of undefined template '{qualified_name(record)}'"
            error.note(record.at, f"forward declaration of '{qualified_name(record)}'")
        raise error


def require_members(s: Sema, type: RecordType, at: Token, what: str) -> None:
    """A class that is being defined has those so far."""
    if type.record.is_being_defined:
        s.unsettled += 1
    elif not type.record.is_complete:
        require_complete(s, type, at, what)
