"""Types. They are interned, so `is` compares them; a dependent type is compared by its `key`."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING, Final, Self, cast

from mypy_extensions import mypyc_attr

from hipfront.source.stack import deeper
from hipfront.target.data_models import MODEL
from hipfront.target.vendors import Vendor
from hipfront.tree.floats import BFLOAT_FORMAT, DOUBLE_FORMAT, HALF_FORMAT, SINGLE_FORMAT, FloatFormat
from hipfront.tree.interning import interned
from hipfront.tree.kinds import RefQualifier

if TYPE_CHECKING:
    from collections.abc import Hashable

    from hipfront.source.tokens import Token
    from hipfront.tree.declarations import Enum, Record
    from hipfront.tree.expressions import Expr
    from hipfront.tree.templates import TemplateParameter

CONST: Final = 1
VOLATILE: Final = 2
RESTRICT: Final = 4
CV: Final = CONST | VOLATILE
# The address space, plus one, is a qualifier too. So is a typedef's `aligned` attribute, which
# changes how a value is accessed but not which type it has: `canonical` drops it.
_SPACE_SHIFT: Final = 3
_NARROW: Final = 1 << 27  # pointers into this address space take four bytes on the target
_ALIGN_SHIFT: Final = 28
SPACE: Final = (1 << _ALIGN_SHIFT) - (1 << _SPACE_SHIFT)
QUALIFIERS: Final = (1 << _ALIGN_SHIFT) - 1
_RANK_OF_INT: Final = 3
POINTER_SIZE: Final = MODEL.pointer_size


def space_qualifier(address_space: int, vendor: Vendor) -> int:
    narrow = _NARROW if address_space in vendor.narrow_pointers else 0
    return address_space + 1 << _SPACE_SHIFT | narrow


@mypyc_attr(serializable=True, weakrefs=True)  # for `copy` and `interned`
class Type:
    is_integer = False  # bool and the character types, but no enum
    is_float = False
    is_arithmetic = False
    is_scalar = False  # held in one LLVM value: vectors count
    is_aggregate = False  # held in memory: arrays and records
    dependent = False
    shared = True  # built from fundamental types only, and so outlives a compile
    unqualified: Self
    qualifiers = 0
    nesting = 0  # how many types deep it is built
    template_parameters: list[TemplateParameter] | None = None  # those in it, once deduction has asked
    _size = 0
    _align = 1

    def __init__(self) -> None:
        self.unqualified = cast("Self", self)
        self.canonical: Type = self
        self.derived: dict[Hashable, Type] = {}

    def _inherit(self, part: Type) -> None:
        if part.dependent:
            self.dependent = True
        if not part.shared:
            self.shared = False
        if part.nesting >= self.nesting:
            self.nesting = part.nesting + 1

    @property
    def size(self) -> int:
        return self._size

    @property
    def natural_align(self) -> int:
        return self._align

    @property
    def align(self) -> int:
        return self.qualifiers >> _ALIGN_SHIFT or self.natural_align

    @property
    def address_space(self) -> int:
        space = self.qualifiers & SPACE & ~_NARROW
        return space and (space >> _SPACE_SHIFT) - 1

    def twin(self) -> Type:
        """A shallow copy."""
        return copy(self)

    def with_qualifiers(self, qualifiers: int) -> Type:
        """This type with exactly these qualifiers."""
        base = self.unqualified
        if not qualifiers:
            return base
        variant = base.derived.get(qualifiers)
        if variant is None:
            variant = base.twin()
            variant.qualifiers, variant.derived, variant.canonical = qualifiers, {}, variant
            if qualifiers > QUALIFIERS or base.canonical is not base:
                variant.canonical = base.canonical.with_qualifiers(qualifiers & QUALIFIERS)
            variant = base.derived.setdefault(qualifiers, variant)
        return variant

    def qualified(self, qualifiers: int) -> Type:
        """This type with these qualifiers added."""
        return self.with_qualifiers(self.qualifiers | qualifiers) if qualifiers else self

    def aligned(self, align: int) -> Type:
        return self.with_qualifiers(self.qualifiers & QUALIFIERS | align << _ALIGN_SHIFT)


class NamedType(Type):
    """A type that is nothing but its name, such as void, or the type of an overload set."""

    def __init__(self, name: str, mangling: str = "", size: int = 0) -> None:
        super().__init__()
        self.name = name
        self.mangling = mangling
        self._size = size
        self._align = size or 1
        self.is_scalar = size > 0

    @property
    def align(self) -> int:
        return self.qualifiers >> _ALIGN_SHIFT or self._align


class OpaqueType(NamedType):
    """A target's handle type, which is a pointer into `handle_space` in the IR."""

    def __init__(self, name: str, size: int, handle_space: int, align: int = 0) -> None:
        super().__init__(name, f"u{len(name)}{name}", size)
        self._align = align or size
        self.handle_space = handle_space


class RefusedType(NamedType):
    """A valid type that is not supported. It can be named and laid out, but no value of it can be used."""

    shared = False

    def __init__(self, name: str, at: Token, size: int, align: int, model: Type | None) -> None:
        super().__init__(name)
        self.at = at  # its first mention
        self.model = model  # a type that converts as it does; without one, it converts as a number
        self._size = size
        self._align = align


class IntegerType(NamedType):
    is_integer = True
    is_arithmetic = True

    def __init__(self, name: str, mangling: str, size: int, signed: bool, rank: int) -> None:
        super().__init__(name, mangling, size)
        self.signed = signed
        self.rank = rank
        self.bits = 8 * size if rank else 1
        self.min = -(1 << self.bits - 1) if signed else 0
        self.max = (1 << self.bits - signed) - 1

    def wrap(self, value: int) -> int:
        return (value - self.min & (1 << self.bits) - 1) + self.min


class BitIntType(IntegerType):
    """_BitInt(bits). It is never promoted. In memory it fills a power of two of bytes."""

    def __init__(self, bits: int, signed: bool) -> None:
        name = f"{'' if signed else 'unsigned '}_BitInt({bits})"
        size = 1 << max((bits - 1).bit_length() - 3, 0)
        super().__init__(name, "", size, signed, _RANK_OF_INT)
        self._align = min(size, 8)
        self.bits = bits
        self.min = -(1 << bits - 1) if signed else 0
        self.max = self.min + (1 << bits) - 1
        self.is_padded = bits < 8 * size


_BIT_INTS: Final[dict[tuple[int, bool], BitIntType]] = {}


def bit_int(bits: int, signed: bool) -> BitIntType:
    return _BIT_INTS.get((bits, signed)) or _BIT_INTS.setdefault((bits, signed), BitIntType(bits, signed))


class FloatType(NamedType):
    is_float = True
    is_arithmetic = True

    def __init__(self, name: str, mangling: str, format: FloatFormat, rank: int) -> None:
        super().__init__(name, mangling, format.bits // 8)
        self.format = format
        self.rank = rank


class PointerType(Type):
    is_scalar = True

    def __init__(self, pointee: Type) -> None:
        super().__init__()
        self._inherit(pointee)
        self.pointee = pointee
        self._size = self._align = 4 if pointee.qualifiers & _NARROW else POINTER_SIZE
        if pointee.canonical is not pointee:
            self.canonical = pointer_to(pointee.canonical)


class MemberPointerType(Type):
    """`pointee owner::*`. One to a function is two words: the function, and what to add to `this`."""

    is_scalar = True

    def __init__(self, pointee: Type, owner: Type) -> None:
        super().__init__()
        self._inherit(pointee)
        self._inherit(owner)
        self.pointee = pointee
        self.owner = owner
        self.to_function = isinstance(pointee, FunctionType)
        self._align = POINTER_SIZE
        self._size = 2 * POINTER_SIZE if self.to_function else POINTER_SIZE
        if pointee.canonical is not pointee:
            self.canonical = member_pointer_to(pointee.canonical, owner)


class ReferenceType(Type):
    def __init__(self, referee: Type, rvalue: bool) -> None:
        super().__init__()
        self._inherit(referee)
        self.referee = referee
        self.rvalue = rvalue
        self._size = self._align = 4 if referee.qualifiers & _NARROW else POINTER_SIZE
        if referee.canonical is not referee:
            self.canonical = reference_to(referee.canonical, rvalue)

    def qualified(self, qualifiers: int) -> Type:
        return super().qualified(qualifiers & RESTRICT)


class ArrayType(Type):
    """Its qualifiers are its element's."""

    is_aggregate = True

    def __init__(self, element: Type, count: int | None, dependent_count: Expr | None = None) -> None:
        super().__init__()
        self.dependent = dependent_count is not None
        self._inherit(element)
        self.element = element
        self.count = count
        self.dependent_count = dependent_count
        self.qualifiers = element.qualifiers & QUALIFIERS
        if self.qualifiers:
            self.unqualified = cast("Self", self._of(element.unqualified))
        if element.canonical is not element:
            self.canonical = self._of(element.canonical)

    def _of(self, element: Type) -> ArrayType:
        if self.dependent_count:
            return ArrayType(element, None, self.dependent_count)
        return array_of(element, self.count)

    def with_qualifiers(self, qualifiers: int) -> Type:
        if qualifiers > QUALIFIERS:
            return super().with_qualifiers(qualifiers)
        wanted = self.element.qualifiers & ~QUALIFIERS | qualifiers
        if isinstance(self.element, ArrayType):
            return self._of(deeper(3, self.element.with_qualifiers, wanted))
        return self._of(self.element.with_qualifiers(wanted))

    @property
    def size(self) -> int:
        type: Type = self
        count = 1
        while isinstance(type, ArrayType):
            count *= type.count or 0
            type = type.element
        return type.size * count

    @property
    def natural_align(self) -> int:
        element = self.element
        while isinstance(element, ArrayType) and element.qualifiers <= QUALIFIERS:
            element = element.element
        return element.align


class VectorType(Type):
    is_scalar = True

    def __init__(self, element: Type, lanes: int, ext: bool, dependent_count: Expr | None = None) -> None:
        super().__init__()
        self.dependent = dependent_count is not None
        self._inherit(element)
        self.element = element
        self.lanes = lanes
        self.ext = ext  # ext_vector_type, as opposed to vector_size
        self.dependent_count = dependent_count
        if not self.dependent:
            # A three-lane vector takes the space of four.
            self._size = self._align = 1 << (element.size * lanes - 1).bit_length()


class ComplexType(Type):
    """_Complex, of a floating-point type."""

    is_scalar = True

    def __init__(self, element: Type) -> None:
        super().__init__()
        self.element = element
        self._size, self._align = 2 * element.size, element.align


def complex_of(element: Type) -> Type:
    return element.derived.get("_Complex") or element.derived.setdefault("_Complex", ComplexType(element))


class FunctionType(Type):
    _align = 4
    dependent_noexcept: Expr | None = None

    def __init__(self, result: Type, parameters: tuple[Type, ...], traits: Traits) -> None:
        super().__init__()
        self._inherit(result)
        for parameter in parameters:
            self._inherit(parameter)
        self.result = result
        self.parameters = parameters
        self.traits = traits
        self.variadic, self.method_qualifiers, self.reference_qualifier, self.noexcept = traits
        if result.canonical is not result:
            self.canonical = function_type(result.canonical, parameters, traits)

    def qualified(self, qualifiers: int) -> Type:
        return self


Traits = tuple[bool, int, RefQualifier, bool]  # variadic, cv of `this`, its & or &&, noexcept
PLAIN: Final[Traits] = (False, 0, RefQualifier.NONE, False)


class RecordType(Type):
    is_aggregate = True
    shared = False

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record = record

    def twin(self) -> Type:
        """Templates make these by the thousand, and `copy` is slow."""
        twin = RecordType(self.record)
        twin.unqualified, twin.nesting = self, self.nesting
        return twin

    @property
    def size(self) -> int:
        return self.record.size

    @property
    def natural_align(self) -> int:
        return self.record.align


class EnumType(Type):
    is_scalar = True
    shared = False

    def __init__(self, enum: Enum) -> None:
        super().__init__()
        self.enum = enum

    @property
    def size(self) -> int:
        return self.enum.underlying.size

    @property
    def natural_align(self) -> int:
        return self.enum.underlying.size


def pointer_to(pointee: Type) -> PointerType:
    found = pointee.derived.get("*") or pointee.derived.setdefault("*", PointerType(pointee))
    return cast("PointerType", found)


def member_pointer_to(pointee: Type, owner: Type) -> MemberPointerType:
    holder, key = pointee if owner.shared else owner, ("::*", pointee, owner)
    found = holder.derived.get(key) or holder.derived.setdefault(key, MemberPointerType(pointee, owner))
    return cast("MemberPointerType", found)


def reference_to(referee: Type, rvalue: bool = False) -> ReferenceType:
    if isinstance(referee, ReferenceType):
        return reference_to(referee.referee, rvalue and referee.rvalue)
    key = "&&" if rvalue else "&"
    found = referee.derived.get(key) or referee.derived.setdefault(key, ReferenceType(referee, rvalue))
    return cast("ReferenceType", found)


def array_of(element: Type, count: int | None) -> ArrayType:
    if element.shared:
        return interned(ArrayType, element, count)
    key = ("[]", count)
    found = element.derived.get(key) or element.derived.setdefault(key, ArrayType(element, count))
    return cast("ArrayType", found)


def vector_of(element: Type, lanes: int, ext: bool = True) -> VectorType:
    key = ("<>", lanes, ext)
    found = element.derived.get(key) or element.derived.setdefault(key, VectorType(element, lanes, ext))
    return cast("VectorType", found)


def function_type(result: Type, parameters: tuple[Type, ...], traits: Traits = PLAIN) -> FunctionType:
    # A table that outlives the compile must not keep its own types alive, so the entry goes on one of those.
    owner = result
    for parameter in parameters:
        if not parameter.shared:
            owner = parameter
    if owner.shared:
        return interned(FunctionType, result, parameters, traits)
    key = (result, parameters, traits)
    found = owner.derived.get(key) or owner.derived.setdefault(key, FunctionType(result, parameters, traits))
    return cast("FunctionType", found)


def with_noexcept(type: FunctionType, noexcept: bool) -> FunctionType:
    traits = type.variadic, type.method_qualifiers, type.reference_qualifier, noexcept
    return function_type(type.result, type.parameters, traits)


def without_reference(type: Type) -> Type:
    return type.referee if isinstance(type, ReferenceType) else type


def innermost_element(type: Type) -> Type:
    while isinstance(type, ArrayType):
        type = type.element
    return type


def record_of(type: Type) -> Record | None:
    """The class of an object, or of the elements of an array."""
    if not type.is_aggregate:
        return None
    type = innermost_element(type)
    return type.record if isinstance(type, RecordType) else None


def pointee_align(type: Type) -> int:
    """What a pointer promises. It may point to a base, whose virtual bases then lie elsewhere."""
    if isinstance(type, RecordType) and type.record.virtual_bases and not type.record.is_final:
        return type.qualifiers >> _ALIGN_SHIFT or type.record.base_align
    return type.align


def decayed(type: Type) -> Type:
    """The type that a value of this type is passed as."""
    if type.is_scalar:
        return type.unqualified
    if isinstance(type, ArrayType):
        return pointer_to(type.element)
    return pointer_to(type) if isinstance(type, FunctionType) else type.unqualified


def representation(type: Type) -> Type:
    """The type whose values an enum has; any other type itself, unqualified."""
    return type.enum.underlying if isinstance(type, EnumType) else type.unqualified


def lane_type(type: Type) -> Type:
    return representation(type.element if isinstance(type, VectorType) else type)


def is_signed(type: Type) -> bool:
    if isinstance(type, IntegerType):
        return type.signed
    lane = lane_type(type)
    return isinstance(lane, IntegerType) and lane.signed


VOID: Final = NamedType("void", "v")
NULLPTR: Final = NamedType("std::nullptr_t", "Dn", POINTER_SIZE)
BOOL: Final = IntegerType("bool", "b", 1, False, 0)
SIGNED_BOOL: Final = IntegerType("bool", "b", 1, True, 0)  # on the way to a lane, in which true is -1
CHAR: Final = IntegerType("char", "c", 1, True, 1)
SCHAR: Final = IntegerType("signed char", "a", 1, True, 1)
UCHAR: Final = IntegerType("unsigned char", "h", 1, False, 1)
SHORT: Final = IntegerType("short", "s", 2, True, 2)
USHORT: Final = IntegerType("unsigned short", "t", 2, False, 2)
INT: Final = IntegerType("int", "i", 4, True, _RANK_OF_INT)
UINT: Final = IntegerType("unsigned int", "j", 4, False, 3)
LONG: Final = IntegerType("long", "l", MODEL.long_size, True, 4)
ULONG: Final = IntegerType("unsigned long", "m", MODEL.long_size, False, 4)
LONGLONG: Final = IntegerType("long long", "x", 8, True, 5)
ULONGLONG: Final = IntegerType("unsigned long long", "y", 8, False, 5)
INT128: Final = IntegerType("__int128", "n", 16, True, 6)
UINT128: Final = IntegerType("unsigned __int128", "o", 16, False, 6)
WCHAR: Final = (
    IntegerType("wchar_t", "w", 4, True, 3)
    if MODEL.wide_char_size == 4
    else IntegerType("wchar_t", "w", 2, False, 2)
)
CHAR8: Final = IntegerType("char8_t", "Du", 1, False, 1)
CHAR16: Final = IntegerType("char16_t", "Ds", 2, False, 2)
CHAR32: Final = IntegerType("char32_t", "Di", 4, False, 3)
BFLOAT16: Final = FloatType("__bf16", "DF16b", BFLOAT_FORMAT, 0)
FLOAT16: Final = FloatType("_Float16", "DF16_", HALF_FORMAT, 1)
FP16: Final = FloatType("__fp16", "Dh", HALF_FORMAT, 2)
FLOAT: Final = FloatType("float", "f", SINGLE_FORMAT, 3)
DOUBLE: Final = FloatType("double", "d", DOUBLE_FORMAT, 4)
LONGDOUBLE: Final = FloatType("long double", "e", DOUBLE_FORMAT, 5)
INT64: Final = LONG if LONG.size == 8 else LONGLONG
UINT64: Final = ULONG if ULONG.size == 8 else ULONGLONG
SIZE: Final = UINT64 if POINTER_SIZE == 8 else UINT
PTRDIFF: Final = INT64 if POINTER_SIZE == 8 else INT

NAMED_BARRIER: Final = OpaqueType("__amdgpu_named_workgroup_barrier_t", 16, 0, align=4)
TARGET_TYPES: Final = (
    OpaqueType("__amdgpu_buffer_rsrc_t", 16, 8),
    OpaqueType("__amdgpu_texture_t", 32, 0),
    NAMED_BARRIER,
)
UNSIGNED_OF: Final = {
    CHAR: UCHAR,
    SCHAR: UCHAR,
    SHORT: USHORT,
    INT: UINT,
    LONG: ULONG,
    LONGLONG: ULONGLONG,
    INT128: UINT128,
}
SIGNED_OF_SIZE: Final = {1: CHAR, 2: SHORT, 4: INT, 8: INT64, 16: INT128}
FUNDAMENTAL_TYPES: Final[dict[str, Type]] = {
    type.name: type
    for type in (
        *(VOID, BOOL, WCHAR, CHAR8, CHAR16, CHAR32, *UNSIGNED_OF, *UNSIGNED_OF.values()),
        *(BFLOAT16, FLOAT16, FP16, FLOAT, DOUBLE, LONGDOUBLE, *TARGET_TYPES),
    )
}

# The types of expressions that only their context can give a meaning to.
BRACES: Final = NamedType("<initializer list>")
OVERLOADED: Final = NamedType("<overloaded function type>")
