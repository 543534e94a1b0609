"""LLVM types that know their text and their layout. All but structs are interned."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Self, cast

from llvmlite import ir

from hipfront.target.vendors import VENDORS, Vendor, current_vendor
from hipfront.tree.floats import BFLOAT_FORMAT, DOUBLE_FORMAT, HALF_FORMAT, SINGLE_FORMAT, FloatFormat
from hipfront.tree.interning import interned

_AS_LETTERS = str.maketrans("-$.", "___")
_ESCAPES = {byte: f"\\{byte:02X}" for byte in range(256) if not 32 <= byte < 127 or byte == ord('"')}
_ESCAPES[ord("\\")] = "\\\\"


def quote(text: str | bytes) -> str:
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'


def identifier(name: str) -> str:
    is_plain = name.isascii() and (name.isidentifier() or name.translate(_AS_LETTERS).isidentifier())
    return name if is_plain else quote(name)


def align_to(offset: int, align: int) -> int:
    return -(-offset // align) * align


class Type(ir.Type):
    is_floating = False  # takes fast-math flags
    is_triple = False  # a vector of three lanes
    suffix = ""  # in the name of an overloaded intrinsic

    def __new__(cls, *arguments: object, **named: object) -> Self:
        return object.__new__(cls)  # llvmlite's own constructors share instances with other users

    def __init__(self, text: str, store_size: int = 0, align: int = 1) -> None:
        self.text = text
        self.store_size = store_size
        self.align = align
        self.size = align_to(store_size, align)
        self.derived: dict[Hashable, Type] = {}

    @property
    def preferred_align(self) -> int:
        return self.align

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return True  # llvmlite's aggregates have a length, which may be 0

    __eq__ = object.__eq__
    __hash__ = object.__hash__


class _ByVendor:
    """An attribute of a type that each vendor lays out in its own way."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: _Varying, owner: type) -> object:
        return getattr(instance.layouts[current_vendor.get()], self.name)


class _Varying:
    """Stays one object, so that `is` compares it, and takes its layout from a plain type for each vendor."""

    store_size, size, align, index_type = (_ByVendor() for _ in range(4))

    def __init__(self, layouts: Mapping[Vendor, Type]) -> None:
        self.layouts = layouts
        common = vars(layouts[VENDORS[0]]).items()
        vars(self).update({name: value for name, value in common if name not in vars(_Varying)})


class VoidType(Type, ir.VoidType):
    pass


class IntType(Type, ir.IntType):
    def __init__(self, width: int, most_align: int = 8) -> None:
        size = (width + 7) // 8
        Type.__init__(self, f"i{width}", size, min(1 << (size - 1).bit_length(), most_align))
        self.width = width
        self.mask = (1 << width) - 1
        self.suffix = self.text


class FloatType(Type):
    is_floating = True

    def __init__(self, text: str, suffix: str, format: FloatFormat) -> None:
        super().__init__(text, format.bits // 8, format.bits // 8)
        self.format = format
        self.suffix = suffix


class PointerType(Type, ir.PointerType):
    def __init__(self, addrspace: int, size: int = 8) -> None:
        Type.__init__(self, f"ptr addrspace({addrspace})" if addrspace else "ptr", size, size)
        self.addrspace = addrspace
        self.suffix = f"p{addrspace}"
        self.space_suffix = f", addrspace({addrspace})" if addrspace else ""  # as an `alloca` ends
        self.index_type = I64 if size == 8 else I32


class VectorType(Type, ir.VectorType):
    element: Type
    count: int

    def __init__(self, element: Type, count: int) -> None:
        size = (element.width * count + 7) // 8 if isinstance(element, IntType) else element.size * count
        Type.__init__(self, f"<{count} x {element.text}>", size, 1 << (size - 1).bit_length())
        self.element = element
        self.count = count
        self.is_floating = element.is_floating
        self.is_triple = count == 3
        self.suffix = f"v{count}{element.suffix}"


class ArrayType(Type, ir.ArrayType):
    element: Type
    count: int

    def __init__(self, element: Type, count: int, stride: int, align: int) -> None:
        """The element's layout is part of the array's identity, as it may depend on the vendor."""
        Type.__init__(self, f"[{count} x {element.text}]", stride * count, align)
        self.element = element
        self.count = count
        self.is_floating = element.is_floating


class StructType(Type, ir.BaseStructType):
    def __init__(self, elements: Sequence[Type], packed: bool = False, name: str = "") -> None:
        self.elements = elements
        self.is_packed = self._packed = packed
        self.name = name
        self.offsets: list[int] = []
        size, align = 0, 1
        for element in elements:
            if not packed:
                size = align_to(size, element.align)
                align = max(align, element.align)
            self.offsets.append(size)
            size += element.size
        self.body = self.enclose(", ".join([element.text for element in elements]))
        Type.__init__(self, "%" + identifier(name) if name else self.body, align_to(size, align), align)
        if not name and elements and all(element is elements[0] for element in elements):
            self.is_floating = elements[0].is_floating

    @property
    def preferred_align(self) -> int:
        return max(self.align, I64.align)

    def enclose(self, text: str) -> str:
        braces = f"{{ {text} }}" if text else "{}"
        return f"<{braces}>" if self.is_packed else braces


class _WideInteger(_Varying, IntType):  # type: ignore[misc]
    pass


class _SpacePointer(_Varying, PointerType):  # type: ignore[misc]
    pass


@cache
def int_type(width: int) -> IntType:
    if width <= 64:
        return IntType(width)
    return _WideInteger({vendor: IntType(width, vendor.integer_align) for vendor in VENDORS})


@cache
def pointer_type(addrspace: int) -> PointerType:
    if not any(addrspace in vendor.llvm_pointers for vendor in VENDORS):
        return PointerType(addrspace)
    return _SpacePointer(
        {vendor: PointerType(addrspace, vendor.llvm_pointers.get(addrspace, 8)) for vendor in VENDORS}
    )


def vector_type(element: Type, count: int) -> VectorType:
    found = element.derived.get(-count) or element.derived.setdefault(-count, VectorType(element, count))
    return cast("VectorType", found)


def array_type(element: Type, count: int) -> ArrayType:
    return interned(ArrayType, element, count, element.size, element.align)


def scalar_of(type: Type) -> Type:
    return type.element if isinstance(type, VectorType) else type


def shaped_like(model: Type, element: Type) -> Type:
    """`element`, or a vector of it with as many lanes as `model` has."""
    return vector_type(element, model.count) if isinstance(model, VectorType) else element


def member_type(aggregate: Type, index: int) -> Type:
    if isinstance(aggregate, StructType):
        return aggregate.elements[index]
    assert isinstance(aggregate, (ArrayType, VectorType))
    return aggregate.element


VOID = VoidType("void")
LABEL = Type("label")
METADATA = Type("metadata")
I1, I8, I16, I32, I64, I128 = map(int_type, (1, 8, 16, 32, 64, 128))
HALF = FloatType("half", "f16", HALF_FORMAT)
BFLOAT = FloatType("bfloat", "bf16", BFLOAT_FORMAT)
FLOAT = FloatType("float", "f32", SINGLE_FORMAT)
DOUBLE = FloatType("double", "f64", DOUBLE_FORMAT)
FLOAT_TYPES = {type.format: type for type in (HALF, BFLOAT, FLOAT, DOUBLE)}
GENERIC, GLOBAL, SHARED, CONSTANT, PRIVATE = 0, 1, 3, 4, 5
PTR = pointer_type(GENERIC)
PRIVATE_PTR = pointer_type(PRIVATE)
for _space in range(10):
    pointer_type(_space)  # made now, so that two threads cannot each make one
