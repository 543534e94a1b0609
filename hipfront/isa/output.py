"""The sections as they grow, and the work that waits for the end of the text."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from hipfront.isa.encoder import AsmFixup
from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.fixups import apply_fixup
from hipfront.isa.program import ProgramSection, SectionType
from hipfront.isa.symbols import Symbols

_NOP: Final = (0xBF800000).to_bytes(4, "little")  # s_nop 0
# What a section is, if it has one of these names or adds a part to one, as `.text.kernel` does.
_KNOWN_SECTIONS: Final = {
    ".text": (SectionType.PROGBITS, "ax"),
    ".rodata": (SectionType.PROGBITS, "a"),
    ".data": (SectionType.PROGBITS, "aw"),
    ".bss": (SectionType.NOBITS, "aw"),
    ".init_array": (SectionType.INIT_ARRAY, "aw"),
    ".fini_array": (SectionType.FINI_ARRAY, "aw"),
    ".note": (SectionType.NOTE, ""),
}


class AssemblyOutput:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.sections: dict[tuple[str, str, int], ProgramSection] = {}
        self.section = self.previous = self.find_section(".text")
        self.section.alignment = 4
        self.line = AssemblyLine(1, "")
        self.postponed: list[tuple[AssemblyLine, Callable[[], None]]] = []

    def find_section(
        self,
        name: str,
        flags: str = "",
        type: SectionType | None = None,
        entry_size: int = 0,
        group: str = "",
        unique: int = -1,
    ) -> ProgramSection:
        if (name, group, unique) not in self.sections:
            family = re.split(r"(?<=.)\.", name)[0]
            usual_type, usual_flags = _KNOWN_SECTIONS.get(family, (SectionType.PROGBITS, ""))
            section = ProgramSection(name, type or usual_type, flags + usual_flags, entry_size, group)
            self.sections[name, group, unique] = section
        return self.sections[name, group, unique]

    def switch(self, section: ProgramSection) -> None:
        self.previous, self.section = self.section, section

    @contextmanager
    def within(self, section: ProgramSection) -> Iterator[ProgramSection]:
        outer, self.section = self.section, section
        try:
            yield section
        finally:
            self.section = outer

    def postpone(self, step: Callable[[], None]) -> None:
        self.postponed.append((self.line, step))

    def emit(self, data: bytes, fixup: AsmFixup | None = None) -> None:
        section = self.section
        if fixup:
            placed = fixup._replace(offset=section.size + fixup.offset)
            if section.type is SectionType.NOBITS:
                raise AssemblyError(f"section '{section.name}' can hold only zeros")
            self.symbols.note_uses(fixup.expression)
            self.postpone(lambda: self._fix(placed, section))
        section.append(data)

    def _fix(self, fixup: AsmFixup, section: ProgramSection) -> None:
        try:
            apply_fixup(fixup, self.symbols.evaluate(fixup.expression), section)
        except AssemblyError as error:
            error.token = fixup.token
            raise

    def align(self, alignment: int, filler: bytes | None = None, most: int = 0) -> None:
        """Code is padded with instructions that do nothing, unless a filler is given."""
        section = self.section
        section.alignment = max(section.alignment, alignment)
        padding = -section.size % alignment
        if most and padding > most:
            return
        if not filler:
            filler = _NOP if "x" in section.flags else b"\0"
            section.append(b"\0", padding % len(filler))
        elif padding % len(filler):
            raise AssemblyError("the padding is not a whole number of fillers")
        section.append(filler, padding // len(filler))
