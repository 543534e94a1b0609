"""What assembling gives: sections, symbols and relocations, ready to be written as an ELF object."""

from enum import IntEnum, StrEnum
from typing import Final, NamedTuple

from hipfront.isa.errors import AssemblyError
from hipfront.isa.expressions import Expression

MAX_SECTION_SIZE: Final = 1 << 31


class SectionType(StrEnum):
    PROGBITS = "progbits"
    NOBITS = "nobits"
    NOTE = "note"
    INIT_ARRAY = "init_array"
    FINI_ARRAY = "fini_array"


# These four are numbered as in ELF.
class Binding(IntEnum):
    LOCAL = 0
    GLOBAL = 1
    WEAK = 2


class SymbolVisibility(IntEnum):
    DEFAULT = 0
    INTERNAL = 1
    HIDDEN = 2
    PROTECTED = 3


class SymbolType(IntEnum):
    NOTYPE = 0
    OBJECT = 1
    FUNCTION = 2


class RelocationType(IntEnum):
    ABS32_LO = 1
    ABS32_HI = 2
    ABS64 = 3
    REL32 = 4
    REL64 = 5
    ABS32 = 6
    GOTPCREL = 7
    GOTPCREL32_LO = 8
    GOTPCREL32_HI = 9
    REL32_LO = 10
    REL32_HI = 11
    REL16 = 14


class ProgramSection:
    def __init__(
        self, name: str, type: SectionType, flags: str, entry_size: int = 0, group: str = ""
    ) -> None:
        self.name = name
        self.type = type
        self.flags = flags  # the letters of `.section`
        self.entry_size = entry_size
        self.group = group
        self.alignment = 1
        self.data = bytearray()  # stays empty for NOBITS
        self.size = 0
        self.relocations: list[Relocation] = []

    def append(self, data: bytes, count: int = 1) -> None:
        if self.type is SectionType.NOBITS:
            if count and any(data):
                raise AssemblyError(f"section '{self.name}' can hold only zeros")
        elif self.size + len(data) * count > MAX_SECTION_SIZE:
            raise AssemblyError(f"section '{self.name}' is too large")
        elif data:
            self.data += data * count
        self.size += len(data) * count


class ProgramSymbol:
    """A label has a section. A symbol that was set has an expression. An undefined one has neither."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.section: ProgramSection | None = None
        self.value = 0
        self.expression: Expression | None = None
        self.size = 0
        self.binding: Binding | None = None  # if a directive gave one
        self.visibility = SymbolVisibility.DEFAULT
        self.type = SymbolType.NOTYPE

    @property
    def is_defined(self) -> bool:
        return self.section is not None or self.expression is not None

    @property
    def is_local(self) -> bool:
        return self.is_defined if self.binding is None else self.binding is Binding.LOCAL

    @property
    def is_temporary(self) -> bool:
        return self.name.startswith(".L")


class Relocation(NamedTuple):
    offset: int
    type: RelocationType
    target: ProgramSymbol | ProgramSection
    addend: int


class Program(NamedTuple):
    sections: list[ProgramSection]
    symbols: list[ProgramSymbol]
    elf_flags: int
    code_object_version: int
