"""The C side of a builtin's row: its types and parameters."""

from functools import cache
from typing import Final, NamedTuple

from hipfront.target.data_models import MODEL

Ranges = tuple[tuple[int, int], ...]  # inclusive

TENSOR_MEMORY: Final = 6  # NVIDIA's address space that generic pointers cannot reach

_IR_SCALARS: Final = {
    "void": "void",
    "bool": "i1",
    "char": "i8",
    "short": "i16",
    "int": "i32",
    "long": f"i{8 * MODEL.long_size}",
    "size_t": f"i{8 * MODEL.pointer_size}",
    "long long": "i64",
    "__int128": "i128",
    "_Float16": "half",
    "__fp16": "half",
    "__bf16": "bfloat",
    "float": "float",
    "double": "double",
    "long double": "double",
    "__amdgpu_buffer_rsrc_t": "ptr addrspace(8)",
    "__amdgpu_texture_t": "<8 x i32>",
    "__amdgpu_feature_predicate_t": "i1",
}


class TypeSpec(NamedTuple):
    """A C type. For a pointer or reference, the other fields describe what it points to."""

    scalar: str
    lanes: int = 0
    ext_vector: bool = False
    pointer: bool = False
    reference: bool = False
    const: bool = False
    volatile: bool = False
    address_space: int | None = None

    @property
    def declarator(self) -> str:
        return "*" if self.pointer else "&" if self.reference else ""

    @property
    def ir(self) -> str:
        """The LLVM type of a value of this type."""
        if self.pointer or self.reference:
            return f"ptr addrspace({self.address_space})" if self.address_space else "ptr"
        element = _IR_SCALARS[self.scalar.removeprefix("unsigned ").removeprefix("signed ")]
        return f"<{self.lanes} x {element}>" if self.lanes else element

    def __str__(self) -> str:
        lanes = (f"<{self.lanes}>" if self.ext_vector else f"[{self.lanes}]") if self.lanes else ""
        space = "" if self.address_space is None else f" @{self.address_space}"
        qualifiers = ("const " if self.const else "") + ("volatile " if self.volatile else "")
        return f"{qualifiers}{self.scalar}{lanes}{space}{self.declarator}"


class Parameter(NamedTuple):
    type: TypeSpec
    name: str = ""
    immediate: bool = False  # an integer constant, or a string literal if the type is a pointer
    allowed: Ranges = ()  # empty for any value
    default: int | None = None  # the value when a call leaves this argument out

    def allows(self, value: int) -> bool:
        return not self.allowed or contains(self.allowed, value)

    def __str__(self) -> str:
        name = f"{self.name}: " if self.name else ""
        allowed = f" in {spell_ranges(self.allowed)}" if self.allowed else ""
        default = "" if self.default is None else f" = {self.default}"
        return f"{name}{'imm ' if self.immediate else ''}{self.type}{allowed}{default}"


@cache
def read_type(text: str) -> TypeSpec:
    """[const] [volatile] scalar [<lanes> | [lanes]] [@space] [* | &]"""
    pointee, _, space = text.rstrip("*&").partition(" @")
    element, _, lanes = pointee.replace("[", "<").partition("<")
    words = element.split()
    return TypeSpec(
        scalar=" ".join(word for word in words if word not in ("const", "volatile")),
        lanes=int(lanes[:-1] or 0),
        ext_vector=lanes.endswith(">"),
        pointer=text.endswith("*"),
        reference=text.endswith("&"),
        const="const" in words,
        volatile="volatile" in words,
        address_space=int(space) if space else None,
    )


@cache
def read_parameter(text: str) -> Parameter:
    """[name:] [imm] type [in ranges] [= default]"""
    name, _, text = text.rpartition(": ")
    text, _, default = text.partition(" = ")
    text, _, allowed = text.partition(" in ")
    return Parameter(
        type=read_type(text.removeprefix("imm ")),
        name=name,
        immediate=text.startswith("imm "),
        allowed=read_ranges(allowed),
        default=int(default) if default else None,
    )


def read_ranges(text: str) -> Ranges:
    """`1..2|4` is 1, 2 or 4."""
    bounds = [part.split("..") for part in text.split("|") if part]
    return tuple((int(ends[0]), int(ends[-1])) for ends in bounds)


def spell_ranges(ranges: Ranges) -> str:
    return "|".join(str(low) if low == high else f"{low}..{high}" for low, high in ranges)


def ranges_in_words(ranges: Ranges) -> str:
    parts: list[str] = []
    for low, high in ranges:
        parts += [f"{low} to {high}"] if high - low > 1 else map(str, range(low, high + 1))
    return " or ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def contains(ranges: Ranges, value: int) -> bool:
    return any(low <= value <= high for low, high in ranges)
