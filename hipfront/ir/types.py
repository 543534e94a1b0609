"""LLVM types that know their text and their layout.

All but structs are interned, so the compiler compares them with `is`. `==` and `hash` are llvmlite's, under
which a type equals llvmlite's own of the same shape. Wide integers and some pointers have another layout on
each vendor's chips, and so are other objects there.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, Self

from llvmlite import ir

from hipfront.source.integers import ceiling_quotient, round_up
from hipfront.target.data_models import MODEL
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor
from hipfront.tree.floats import BFLOAT_FORMAT, DOUBLE_FORMAT, HALF_FORMAT, SINGLE_FORMAT, FloatFormat
from hipfront.tree.interning import interned

_ESCAPES: Final = [
    chr(byte) if 32 <= byte < 127 and byte != ord('"') else f"\\{byte:02X}" for byte in range(256)
]
_ESCAPES[ord("\\")] = "\\\\"
_LLVMLITE_FLOATS: Final = {"half": ir.HalfType, "float": ir.FloatType, "double": ir.DoubleType}

_USUAL_WIDTH: Final = 8 * MODEL.ir_pointer_size
# The bits of a pointer and of an index, for the address spaces in which they are not the usual ones.
_POINTER_WIDTHS: Final = {
    AMDGCN: {2: (32, 32), 3: (32, 32), 5: (32, 32), 6: (32, 32), 7: (160, 32), 8: (128, 48), 9: (192, 32)},
    NVPTX: {6: (32, 32)},
}


def quote(text: str | bytes) -> str:
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'


def identifier(name: str) -> str:
    as_letters = name.replace(".", "_").replace("-", "_").replace("$", "_")
    return name if name.isascii() and as_letters.isidentifier() else quote(name)


def _power_of_two(size: int) -> int:
    return 1 << (size - 1).bit_length()


class _Unshared:
    """llvmlite's constructors would hand out the instances that its other users have."""

    def __new__(cls, *arguments: object, **named: object) -> Self:
        return object.__new__(cls)


class Type(_Unshared, ir.Type):
    is_floating = False  # takes fast-math flags
    is_padded = False  # an integer, other than i1, that does not fill a power of two of bytes
    is_triple = False  # a vector of three lanes
    suffix = ""  # in the name of an overloaded intrinsic

    def __init__(self, text: str, store_size: int = 0, align: int = 1) -> None:
        self.text = text
        self.store_size = store_size
        self.align = align
        self.size = round_up(store_size, align)
        self.vectors: dict[int, VectorType] = {}  # of this type, by their lanes

    @property
    def preferred_align(self) -> int:
        return self.align

    def as_pointer(self, addrspace: int = 0) -> PointerType:
        return PointerTo(self, addrspace)

    def __str__(self) -> str:
        return self.text

    # A compiled class would not inherit these two from llvmlite's.
    def __eq__(self, other: object) -> bool:
        return self is other or super().__eq__(other) is True

    def __hash__(self) -> int:
        return super().__hash__()

    def __bool__(self) -> bool:
        return True  # llvmlite's aggregates have a length, which may be 0


class VoidType(Type, ir.VoidType):
    pass


class LabelType(Type, ir.LabelType):
    pass


class MetadataType(Type, ir.MetaDataType):
    pass


class IntType(Type, ir.IntType):
    width: int

    def __init__(self, width: int, align: int) -> None:
        super().__init__(f"i{width}", ceiling_quotient(width, 8), align)
        self.width = width
        self.mask = (1 << width) - 1
        self.is_padded = width > 1 and (width < 8 or width.bit_count() > 1)
        self.suffix = self.text


class FloatType(Type):
    is_floating = True

    def __init__(self, text: str, suffix: str, format: FloatFormat) -> None:
        super().__init__(text, format.bits // 8, format.bits // 8)
        self.format = format
        self.suffix = suffix

    def __eq__(self, other: object) -> bool:
        """llvmlite's own test asks for the same class."""
        return isinstance(other, ir.Type) and str(other) == self.text

    def __hash__(self) -> int:
        return hash(_LLVMLITE_FLOATS.get(self.text))


class _Half(FloatType, ir.HalfType):
    pass


class _Single(FloatType, ir.FloatType):
    pass


class _Double(FloatType, ir.DoubleType):
    pass


class _BFloat(FloatType):
    intrinsic_name = "bf16"

    def format_constant(self, value: float) -> str:
        return f"0xR{self.format.to_bits(self.format.round(float(value))):04X}"


class PointerType(Type, ir.PointerType):
    addrspace: int

    def __init__(self, addrspace: int, width: int = 64, index_width: int = 64) -> None:
        text = f"ptr addrspace({addrspace})" if addrspace else "ptr"
        super().__init__(text, width // 8, _power_of_two(width // 8))
        self.addrspace = addrspace
        self.suffix = f"p{addrspace}"
        self.index_type = int_type(index_width)


class PointerTo(PointerType):
    """llvmlite's builder asks the pointer to a variable what it points to. The compiler makes none."""

    def __init__(self, pointee: Type, addrspace: int) -> None:
        super().__init__(addrspace)
        self.pointee = pointee

    @property
    def is_opaque(self) -> bool:  # type: ignore[override]
        return False

    def gep(self, index: ir.Value) -> Type:
        return self.pointee


class VectorType(Type, ir.VectorType):
    element: Type
    count: int

    def __init__(self, element: Type, count: int) -> None:
        size = (
            ceiling_quotient(element.width * count, 8)
            if isinstance(element, IntType)
            else element.size * count
        )
        super().__init__(f"<{count} x {element.text}>", size, _power_of_two(size))
        self.element = element
        self.count = count
        self.is_floating = element.is_floating
        self.is_triple = count == 3
        self.suffix = f"v{count}{element.suffix}"

    @property
    def intrinsic_name(self) -> str:
        return self.suffix

    def __len__(self) -> int:
        return self.count


class ArrayType(Type, ir.ArrayType):
    element: Type
    count: int

    def __init__(self, element: Type, count: int) -> None:
        super().__init__(f"[{count} x {element.text}]", element.size * count, element.align)
        self.element = element
        self.count = count
        self.is_floating = element.is_floating

    def __len__(self) -> int:
        return self.count


class StructType(Type, ir.BaseStructType):
    """`literal_struct` and `NamedStruct` make them."""

    elements: tuple[Type, ...]
    name: str

    def __init__(self, elements: Sequence[Type], packed: bool, name: str) -> None:
        self.elements = tuple(elements)
        self.is_packed = self._packed = packed
        self.name = name
        self.offsets: list[int] = []
        size, align = 0, 1
        for element in elements:
            if not packed:
                size = round_up(size, element.align)
                align = max(align, element.align)
            self.offsets.append(size)
            size += element.size
        self.body = self.enclose(", ".join([element.text for element in elements]))
        super().__init__("%" + identifier(name) if name else self.body, round_up(size, align), align)
        if not name and elements and all(element is elements[0] for element in elements):
            self.is_floating = elements[0].is_floating

    @property
    def preferred_align(self) -> int:
        return max(self.align, I64.align)

    def enclose(self, text: str) -> str:
        braces = f"{{ {text} }}" if text else "{}"
        return f"<{braces}>" if self.is_packed else braces

    def __len__(self) -> int:
        return len(self.elements)

    def __iter__(self) -> Iterator[Type]:
        return iter(self.elements)


class _LiteralStruct(StructType, ir.LiteralStructType):
    pass


class NamedStruct(StructType, ir.IdentifiedStructType):  # type: ignore[misc]
    def get_declaration(self) -> str:
        return f"{self.text} = type {self.body}"


class FunctionType(Type, ir.FunctionType):
    return_type: Type
    args: tuple[Type, ...]
    var_arg: bool

    def __init__(self, result: Type, parameters: Sequence[Type], variadic: bool) -> None:
        texts = [parameter.text for parameter in parameters]
        super().__init__(f"{result.text} ({', '.join([*texts, '...'] if variadic else texts)})")
        self.return_type = result
        self.args = tuple(parameters)
        self.var_arg = variadic


_integers: Final[dict[tuple[int, int], IntType]] = {}
_pointers: Final[dict[tuple[int, int], PointerType]] = {}


def int_type(width: int, vendor: Vendor = AMDGCN) -> IntType:
    """The vendor matters only above 64 bits."""
    key = width, vendor.integer_align if width > 64 else 8
    found = _integers.get(key)
    if found is None:
        found = _integers.setdefault(
            key, IntType(width, min(_power_of_two(ceiling_quotient(width, 8)), key[1]))
        )
    return found


def pointer_type(addrspace: int, vendor: Vendor = AMDGCN) -> PointerType:
    width, index_width = _POINTER_WIDTHS[vendor].get(addrspace, (_USUAL_WIDTH, _USUAL_WIDTH))
    found = _pointers.get((addrspace, width))
    if found is None:
        found = _pointers.setdefault((addrspace, width), PointerType(addrspace, width, index_width))
    return found


def vector_type(element: Type, count: int) -> VectorType:
    return element.vectors.get(count) or element.vectors.setdefault(count, VectorType(element, count))


def _new_array(identity: int, element: Type, count: int) -> ArrayType:
    return ArrayType(element, count)


def array_type(element: Type, count: int) -> ArrayType:
    """Equal elements may differ in layout, so the key has the element's identity too."""
    return interned(_new_array, id(element), element, count)


def literal_struct(elements: Sequence[Type], packed: bool = False) -> StructType:
    return _LiteralStruct(elements, packed, "")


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


VOID: Final = VoidType("void")
NAMED_BARRIER: Final = Type('target("amdgcn.named.barrier", 0)', 16, 4)
LABEL: Final = LabelType("label")
METADATA: Final = MetadataType("metadata")
I1: Final = int_type(1)
I8: Final = int_type(8)
I16: Final = int_type(16)
I32: Final = int_type(32)
I64: Final = int_type(64)
INTPTR: Final = int_type(8 * MODEL.pointer_size)  # size_t and ptrdiff_t
HALF: Final[FloatType] = _Half("half", "f16", HALF_FORMAT)
BFLOAT: Final[FloatType] = _BFloat("bfloat", "bf16", BFLOAT_FORMAT)
FLOAT: Final[FloatType] = _Single("float", "f32", SINGLE_FORMAT)
DOUBLE: Final[FloatType] = _Double("double", "f64", DOUBLE_FORMAT)
FLOAT_TYPES: Final = {type.format: type for type in (HALF, BFLOAT, FLOAT, DOUBLE)}

# The address spaces that both vendors number alike.
GENERIC: Final = 0
GLOBAL: Final = 1
SHARED: Final = 3
CONSTANT: Final = 4
PRIVATE: Final = 5
PTR: Final = pointer_type(GENERIC)
