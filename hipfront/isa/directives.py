"""The directives that LLVM writes for AMD GPUs, and those for data and symbols that people write."""

import struct
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from hipfront.isa import descriptors
from hipfront.isa.encoder import AsmFixup, FixupKind
from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.expressions import Expression, Lookup, SymbolUse, absolute, combine, expression
from hipfront.isa.fixups import pack
from hipfront.isa.line_table import LineTable, leb128
from hipfront.isa.macros import LineStream
from hipfront.isa.metadata import metadata_note
from hipfront.isa.output import AssemblyOutput
from hipfront.isa.program import (
    Binding,
    ProgramSection,
    ProgramSymbol,
    SectionType,
    SymbolType,
    SymbolVisibility,
)
from hipfront.isa.scanner import END, LineCursor
from hipfront.isa.table import LearntInstructionSet

_SECTION_TYPES: Final = {type.value: type for type in SectionType}
_SYMBOL_TYPES: Final = {type.name.lower(): type for type in SymbolType}
_MODE_POSITIONS: Final = {"xnack": 8, "sramecc": 10}  # in the ELF flags, of two bits
_UNSUPPORTED, _ANY, _OFF, _ON = range(4)
_VERSIONS: Final = range(4, 7)
# The entry that all frames share: version 1, "zR", code and data alignments of 4, register 16 for the return
# address, and pointers of 4 bytes that are relative to their place.
_COMMON_FRAME: Final = struct.pack("<IIB3s5B3x", 16, 0, 1, b"zR", 4, 4, 16, 1, 0x1B)


class Directives:
    """Each method reads the operands of one directive."""

    def __init__(
        self,
        output: AssemblyOutput,
        lines: LineStream,
        lookup: Lookup,
        table: LearntInstructionSet,
        wave_size: int,
    ) -> None:
        self.output = output
        self.symbols = output.symbols
        self.lines = lines
        self.lookup = lookup
        self.table = table
        self.wave_size = wave_size
        self.elf_flags = table.elf_flags
        self.version = _VERSIONS[-1]
        self.pushed: list[tuple[ProgramSection, ProgramSection]] = []
        self.assigned: dict[str, AssemblyLine] = {}
        self.line_table = LineTable(output, lookup)
        self.has_eh_frame = True
        self.frame_start: Expression | None = None
        self.frames: list[tuple[Expression, Expression]] = []

    def _number(self, cursor: LineCursor, low: int, high: int) -> int:
        at, value = cursor.at, absolute(cursor, self.lookup)
        if not low <= value <= high:
            raise AssemblyError(f"expected a number from {low} to {high}", at)
        return value

    def _optional(self, cursor: LineCursor) -> int | None:
        """[ , [ expression ] ]"""
        return (
            absolute(cursor, self.lookup) if cursor.accept(",") and cursor.peek() not in (",", END) else None
        )

    def _symbol(self, cursor: LineCursor) -> ProgramSymbol:
        return self.symbols.get(cursor.name())

    def ignore(self, cursor: LineCursor) -> None:
        while cursor.take() != END:
            pass

    def error(self, cursor: LineCursor) -> None:
        raise AssemblyError(cursor.string().decode(errors="replace") if cursor.peek() else ".error directive")

    def named_section(self, cursor: LineCursor, name: str) -> None:
        self.output.switch(self.output.find_section(name))

    def section(self, cursor: LineCursor) -> None:
        """name [ , "flags" [ , @type [ , entry size ] [ , group , comdat ] [ , unique , number ] ] ]"""
        name = cursor.name()
        while cursor.peek() not in (",", END):
            name += cursor.take()
        flags = cursor.string().decode(errors="replace") if cursor.accept(",") else ""
        if not set(flags) <= set("awxMSGRe"):
            raise cursor.error(f"the section flags '{flags}' are not supported")
        type, entry_size, group, unique = None, 0, "", -1
        if cursor.accept(","):
            cursor.expect("@")
            if cursor.peek() not in _SECTION_TYPES:
                raise cursor.error("unknown section type")
            type = _SECTION_TYPES[cursor.take()]
        if "M" in flags:
            cursor.expect(",")
            entry_size = self._number(cursor, 1, 1 << 16)
        if "G" in flags:
            cursor.expect(",")
            group = cursor.name()
            cursor.expect(",")
            cursor.expect("comdat")
        if cursor.accept(","):
            cursor.expect("unique")
            unique = self._optional(cursor) or 0
        self.output.switch(self.output.find_section(name, flags, type, entry_size, group, unique))

    def push_section(self, cursor: LineCursor) -> None:
        self.pushed.append((self.output.section, self.output.previous))
        self.section(cursor)

    def pop_section(self, cursor: LineCursor) -> None:
        if not self.pushed:
            raise AssemblyError(".popsection without corresponding .pushsection")
        self.output.section, self.output.previous = self.pushed.pop()

    def previous_section(self, cursor: LineCursor) -> None:
        self.output.switch(self.output.previous)

    def bind(self, cursor: LineCursor, binding: Binding) -> None:
        for _ in _items(cursor):
            self._symbol(cursor).binding = binding

    def show(self, cursor: LineCursor, visibility: SymbolVisibility) -> None:
        for _ in _items(cursor):
            self._symbol(cursor).visibility = visibility

    def type(self, cursor: LineCursor) -> None:
        symbol = self._symbol(cursor)
        cursor.expect(",")
        cursor.expect("@")
        if cursor.peek() not in _SYMBOL_TYPES:
            raise cursor.error("unknown symbol type")
        symbol.type = _SYMBOL_TYPES[cursor.take()]

    def size(self, cursor: LineCursor) -> None:
        symbol = self._symbol(cursor)
        cursor.expect(",")
        size = expression(cursor, self.lookup)

        def set_size() -> None:
            symbol.size = self.symbols.number(size)

        self.output.postpone(set_size)

    def set(self, cursor: LineCursor) -> None:
        name = cursor.name()
        cursor.expect(",")
        self.assign(name, expression(cursor, self.lookup))

    def assign(self, name: str, value: Expression) -> None:
        self.symbols.assign(name, value)
        self.assigned[name] = self.output.line

    def common(self, cursor: LineCursor) -> None:
        """name , size [ , exponent of the alignment ], for a symbol that was made local"""
        symbol = self._symbol(cursor)
        if symbol.binding is not Binding.LOCAL:
            raise AssemblyError("common symbols are not supported")
        cursor.expect(",")
        symbol.size, symbol.type = self._number(cursor, 0, 1 << 48), SymbolType.OBJECT
        with self.output.within(self.output.find_section(".bss")) as section:
            self.output.align(1 << self._number(cursor, 0, 31) if cursor.accept(",") else 1)
            self.symbols.define(symbol.name, section)
            section.append(b"\0", symbol.size)

    def _emit_value(self, value: Expression, size: int, token: int = 0) -> None:
        if isinstance(value, int):
            self.output.emit(pack(value, size))
        else:
            self.output.emit(bytes(size), AsmFixup(0, size, FixupKind.DATA, value, token))

    def integers(self, cursor: LineCursor, size: int) -> None:
        for at in _items(cursor):
            self._emit_value(expression(cursor, self.lookup), size, at)

    def short_integers(self, cursor: LineCursor, is_signed: bool) -> None:
        """Their sizes depend on their values, so they may name only labels that came before."""
        for _ in _items(cursor):
            self.output.emit(leb128(self.symbols.number(expression(cursor, self.lookup)), is_signed))

    def floats(self, cursor: LineCursor, layout: str) -> None:
        for at in _items(cursor):
            sign = "-" if cursor.accept("-") else ""
            try:
                self.output.emit(struct.pack(layout, float(sign + cursor.take())))
            except (ValueError, OverflowError):
                raise AssemblyError("invalid floating-point number", at) from None

    def strings(self, cursor: LineCursor, terminator: bytes) -> None:
        for _ in _items(cursor):
            self.output.emit(cursor.string() + terminator)

    def space(self, cursor: LineCursor) -> None:
        count = self._number(cursor, 0, 1 << 48)
        self.output.section.append(pack(self._optional(cursor) or 0, 1), count)

    def fill(self, cursor: LineCursor) -> None:
        """count [ , size [ , value ] ]. As in GNU as, the value gives no more than four bytes."""
        count = self._number(cursor, 0, 1 << 48)
        size = self._number(cursor, 0, 8) if cursor.accept(",") else 1
        value = (self._optional(cursor) or 0) & 0xFFFFFFFF
        self.output.section.append(value.to_bytes(8, "little")[:size], count)

    def _alignment(self, cursor: LineCursor) -> int:
        at, alignment = cursor.at, self._number(cursor, 0, 1 << 31) or 1
        if alignment.bit_count() != 1:
            raise AssemblyError("alignment must be a power of 2", at)
        return alignment

    def align(self, cursor: LineCursor, is_exponent: bool, filler_size: int = 1) -> None:
        """alignment [ , [ filler ] [ , most bytes to add ] ]"""
        alignment = 1 << self._number(cursor, 0, 31) if is_exponent else self._alignment(cursor)
        filler = self._optional(cursor)
        self.output.align(
            alignment, None if filler is None else pack(filler, filler_size), self._optional(cursor) or 0
        )

    def ident(self, cursor: LineCursor) -> None:
        section = self.output.find_section(".comment", "MS", entry_size=1)
        section.append((b"" if section.size else b"\0") + cursor.string() + b"\0")

    def frame_sections(self, cursor: LineCursor) -> None:
        """`.debug_frame` is not written: LLVM gives it no rules for unwinding."""
        self.has_eh_frame = ".eh_frame" in [cursor.name() for _ in _items(cursor)]

    def start_frame(self, cursor: LineCursor) -> None:
        self.frame_start = self.lookup(".")

    def end_frame(self, cursor: LineCursor) -> None:
        if self.frame_start is None:
            raise AssemblyError(".cfi_endproc without .cfi_startproc")
        self.frames.append((self.frame_start, self.lookup(".")))
        self.line_table.end_function()

    def target(self, cursor: LineCursor) -> None:
        chip, *modes = cursor.string().decode(errors="replace").partition("--")[2].split(":")
        if chip != self.table.chip:
            raise AssemblyError(f"the directive names '{chip}', but the chip is {self.table.chip}", 1)
        for mode in modes:
            position = _MODE_POSITIONS.get(mode[:-1])
            if not position or mode[-1] not in "+-" or self.elf_flags >> position & 3 == _UNSUPPORTED:
                raise AssemblyError(f"{chip} has no mode '{mode}'", 1)
            self.elf_flags = (
                self.elf_flags & ~(3 << position) | (_ON if mode[-1] == "+" else _OFF) << position
            )

    def code_object_version(self, cursor: LineCursor) -> None:
        self.version = self._number(cursor, _VERSIONS[0], _VERSIONS[-1])

    def metadata(self, cursor: LineCursor) -> None:
        note = metadata_note(self.lines.block(".end_amdgpu_metadata"))
        with self.output.within(self.output.find_section(".note", "a")):
            self.output.align(4)
            self.output.emit(note)

    def _kernel_settings(self) -> dict[str, Expression]:
        settings: dict[str, Expression] = {}
        for line in self.lines.block(".end_amdhsa_kernel"):
            cursor = LineCursor(line.text)
            name = cursor.take().removeprefix(".amdhsa_")
            try:
                if name in settings or not descriptors.has_setting(name, self.table):
                    raise AssemblyError(
                        f"this is repeated, or is no setting of a kernel on {self.table.chip}"
                    )
                settings[name] = expression(cursor, self.lookup)
                cursor.expect_end()
            except AssemblyError as error:
                error.line = line
                raise
        return settings

    def kernel(self, cursor: LineCursor) -> None:
        name = cursor.name() if cursor.peek().startswith('"') else ""
        while cursor.peek() != END:  # LLVM puts no quotes around this name, whatever its letters
            name += cursor.take()
        code, settings, section = self.symbols.get(name), self._kernel_settings(), self.output.section
        symbol = self.symbols.define(f"{code.name}.kd", section)
        symbol.binding, symbol.visibility = code.binding, code.visibility
        symbol.type, symbol.size = SymbolType.OBJECT, descriptors.DESCRIPTOR_SIZE
        if code.visibility is SymbolVisibility.DEFAULT:  # so that the distance to it is fixed when linking
            code.visibility = SymbolVisibility.PROTECTED
        may_use_xnack = self.elf_flags >> _MODE_POSITIONS["xnack"] & 3 in (_ANY, _ON)

        def fill_in() -> None:
            values = {name: self.symbols.number(value) for name, value in settings.items()}
            data = descriptors.descriptor(values, self.table, self.wave_size, may_use_xnack)
            section.data[symbol.value : symbol.value + symbol.size] = data

        self.output.postpone(fill_in)
        entry = combine("-", SymbolUse(code.name, "rel64"), SymbolUse(symbol.name))
        self.output.emit(bytes(symbol.size), AsmFixup(descriptors.ENTRY_OFFSET, 8, FixupKind.DATA, entry, 1))

    def finish(self) -> None:
        if self.frames and self.has_eh_frame:
            self._write_frames()
        self.line_table.write(lambda label: self._emit_value(label, 8))
        for section in self.output.sections.values():
            # DWARF's sections refer to one another by their names.
            symbol = self.symbols.by_name.get(section.name)
            if symbol and not symbol.is_defined and section.name.startswith(".debug_"):
                symbol.section = section
        # These come last, since an alias takes the size of its label.
        self.output.postponed += [
            (line, partial(self.symbols.settle, name)) for name, line in self.assigned.items()
        ]

    def _write_frames(self) -> None:
        """`.eh_frame` says only where each function is."""
        with self.output.within(self.output.find_section(".eh_frame", "a")) as section:
            self.output.align(8)
            first = section.size
            section.append(_COMMON_FRAME)
            for number, (start, end) in enumerate(self.frames, 1):
                padding = -(section.size + 20) % 8 if number == len(self.frames) else 0
                section.append(struct.pack("<II", 16 + padding, section.size + 4 - first))
                self._emit_value(combine("-", start, self.lookup(".")), 4)
                self._emit_value(combine("-", end, start), 4)
                section.append(bytes(4 + padding))


def _items(cursor: LineCursor) -> Iterator[int]:
    """Where each item of a list with commas starts. The caller reads the item."""
    while cursor.peek() != END:
        yield cursor.at
        if cursor.peek() != END:
            cursor.expect(",")


_BY_NAMES: Final[dict[str, Callable[[Directives, LineCursor], None]]] = {
    **{name: partial(Directives.named_section, name=name) for name in (".text", ".data", ".bss", ".rodata")},
    ".section": Directives.section,
    ".pushsection": Directives.push_section,
    ".popsection": Directives.pop_section,
    ".previous": Directives.previous_section,
    ".globl .global": partial(Directives.bind, binding=Binding.GLOBAL),
    ".weak": partial(Directives.bind, binding=Binding.WEAK),
    ".local": partial(Directives.bind, binding=Binding.LOCAL),
    ".internal": partial(Directives.show, visibility=SymbolVisibility.INTERNAL),
    ".hidden": partial(Directives.show, visibility=SymbolVisibility.HIDDEN),
    ".protected": partial(Directives.show, visibility=SymbolVisibility.PROTECTED),
    ".type": Directives.type,
    ".size": Directives.size,
    ".set .equ": Directives.set,
    ".comm": Directives.common,
    ".byte": partial(Directives.integers, size=1),
    ".short .2byte": partial(Directives.integers, size=2),
    ".long .int .4byte": partial(Directives.integers, size=4),
    ".quad .8byte": partial(Directives.integers, size=8),
    ".float .single": partial(Directives.floats, layout="<f"),
    ".double": partial(Directives.floats, layout="<d"),
    ".ascii": partial(Directives.strings, terminator=b""),
    ".asciz .string": partial(Directives.strings, terminator=b"\0"),
    ".zero .space .skip": Directives.space,
    ".fill": Directives.fill,
    ".align .balign": partial(Directives.align, is_exponent=False),
    ".p2align": partial(Directives.align, is_exponent=True),
    ".p2alignl": partial(Directives.align, is_exponent=True, filler_size=4),
    ".ident": Directives.ident,
    ".error": Directives.error,
    ".addrsig .addrsig_sym": Directives.ignore,
    ".file": lambda directives, cursor: directives.line_table.file(cursor),
    ".loc": lambda directives, cursor: directives.line_table.location(cursor),
    ".uleb128": partial(Directives.short_integers, is_signed=False),
    ".sleb128": partial(Directives.short_integers, is_signed=True),
    ".cfi_sections": Directives.frame_sections,
    ".cfi_startproc": Directives.start_frame,
    ".cfi_endproc": Directives.end_frame,
    ".amdgcn_target": Directives.target,
    ".amdhsa_code_object_version": Directives.code_object_version,
    ".amdhsa_kernel": Directives.kernel,
    ".amdgpu_metadata": Directives.metadata,
}
DIRECTIVES: Final = {name: read for names, read in _BY_NAMES.items() for name in names.split()}
