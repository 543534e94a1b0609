"""Writing what our assembler made as a relocatable ELF object."""

from struct import pack
from typing import Final

from hipfront.backend.objects import elf
from hipfront.isa.program import Binding, Program, ProgramSection, ProgramSymbol, SectionType

_TYPES: Final = {
    SectionType.PROGBITS: elf.SHT_PROGBITS,
    SectionType.NOBITS: elf.SHT_NOBITS,
    SectionType.NOTE: elf.SHT_NOTE,
    SectionType.INIT_ARRAY: elf.SHT_INIT_ARRAY,
    SectionType.FINI_ARRAY: elf.SHT_FINI_ARRAY,
}
_FLAGS: Final = {
    "w": elf.SHF_WRITE,
    "a": elf.SHF_ALLOC,
    "x": elf.SHF_EXECINSTR,
    "M": elf.SHF_MERGE,
    "S": elf.SHF_STRINGS,
    "G": elf.SHF_GROUP,
    "R": elf.SHF_GNU_RETAIN,
    "e": elf.SHF_EXCLUDE,
}
_SHF_INFO_LINK: Final = 0x40
_GRP_COMDAT: Final = 1
_OSABI_HSA: Final = 64
_STRINGS, _SYMBOLS, _LARGE_INDICES = 1, 2, 3  # the numbers of these sections


def _encoded(name: str) -> bytes:
    return name.encode(errors="surrogateescape")


class _ObjectWriter:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.groups: dict[str, list[int]] = {
            section.group: [] for section in program.sections if section.group
        }
        self.section_numbers: dict[ProgramSection, int] = {}
        number = _LARGE_INDICES + 1 + len(self.groups)
        for section in program.sections:
            count = 2 if section.relocations else 1
            self.section_numbers[section] = number
            if section.group:
                self.groups[section.group] += range(number, number + count)
            number += count
        self.symbols = self._listed_symbols()
        self.symbol_numbers = {symbol: number for number, symbol in enumerate(self.symbols, 1)}

    def _listed_symbols(self) -> list[ProgramSymbol | ProgramSection]:
        """Local ones come first. A temporary label is there only if a relocation needs it."""
        targets = dict.fromkeys(
            each.target for section in self.program.sections for each in section.relocations
        )
        symbols = [
            symbol
            for symbol in self.program.symbols
            if symbol in targets
            or symbol.name in self.groups
            or (not symbol.is_temporary and (symbol.is_defined or symbol.binding))
        ]
        sections = [target for target in targets if isinstance(target, ProgramSection)]
        return [*sections, *sorted(symbols, key=lambda symbol: not symbol.is_local)]

    def _symbol_table(self, names: list[int]) -> tuple[bytes, bytes]:
        """The table, and the section numbers that are too large for it."""
        rows, large = [bytes(elf.SYMBOL.size)], [0]
        for symbol, name in zip(self.symbols, names, strict=False):
            section = symbol if isinstance(symbol, ProgramSection) else symbol.section
            number = self.section_numbers[section] if section else elf.SHN_UNDEF
            large.append(number if number >= elf.SHN_LORESERVE else 0)
            number = elf.SHN_XINDEX if large[-1] else number
            if isinstance(symbol, ProgramSection):
                rows.append(elf.SYMBOL.pack(0, elf.STT_SECTION, 0, number, 0, 0))
                continue
            binding = Binding.LOCAL if symbol.is_local else symbol.binding or Binding.GLOBAL
            number = elf.SHN_ABS if symbol.is_defined and not section else number
            value, size = symbol.value % (1 << 64), symbol.size % (1 << 64)
            rows.append(
                elf.SYMBOL.pack(name, binding << 4 | symbol.type, symbol.visibility, number, value, size)
            )
        return b"".join(rows), pack(f"<{len(large)}I", *large)

    def _contents(self) -> list[tuple[elf.Section, bytes | bytearray]]:
        """The sections after the tables of strings and symbols."""
        contents: list[tuple[elf.Section, bytes | bytearray]] = []
        by_name = {
            symbol.name: number
            for symbol, number in self.symbol_numbers.items()
            if isinstance(symbol, ProgramSymbol)
        }
        for group, members in self.groups.items():
            data = pack(f"<{len(members) + 1}I", _GRP_COMDAT, *members)
            contents.append(
                (_header(".group", elf.SHT_GROUP, 4, 4)._replace(link=_SYMBOLS, info=by_name[group]), data)
            )
        for section, number in self.section_numbers.items():
            flags = sum(bit for letter, bit in _FLAGS.items() if letter in section.flags)
            header = _header(section.name, _TYPES[section.type], section.alignment, section.entry_size)
            contents.append((header._replace(flags=flags, size=section.size), section.data))
            if section.relocations:
                header = _header(f".rela{section.name}", elf.SHT_RELA, 8, elf.RELOCATION.size)
                data = b"".join(
                    elf.RELOCATION.pack(offset, type, self.symbol_numbers[target], addend)
                    for offset, type, target, addend in section.relocations
                )
                contents.append(
                    (
                        header._replace(
                            flags=_SHF_INFO_LINK | flags & elf.SHF_GROUP, link=_SYMBOLS, info=number
                        ),
                        data,
                    )
                )
        return contents

    def write(self) -> bytes:
        local_count = 1 + sum(isinstance(each, ProgramSection) or each.is_local for each in self.symbols)
        contents = self._contents()
        headers = [
            _header(".strtab", elf.SHT_STRTAB, 1, 0),
            _header(".symtab", elf.SHT_SYMTAB, 8, elf.SYMBOL.size)._replace(link=_STRINGS, info=local_count),
            _header(".symtab_shndx", elf.SHT_SYMTAB_SHNDX, 4, 4)._replace(link=_SYMBOLS),
            *(header for header, _ in contents),
        ]
        symbol_names = [
            _encoded(each.name) if isinstance(each, ProgramSymbol) else b"" for each in self.symbols
        ]
        strings, starts = elf.string_table([*symbol_names, *(header.name for header in headers)])
        bodies = [strings, *self._symbol_table(starts), *(data for _, data in contents)]

        count = len(headers) + 1
        is_large = count >= elf.SHN_LORESERVE
        file, rows = (
            bytearray(elf.FILE_HEADER.size),
            [elf.SECTION_HEADER.pack(0, 0, 0, 0, 0, count if is_large else 0, 0, 0, 0, 0)],
        )
        for header, body, name in zip(headers, bodies, starts[len(symbol_names) :], strict=True):
            file += bytes(-len(file) % min(header.alignment, 4096))
            rows.append(
                elf.SECTION_HEADER.pack(
                    name, *header._replace(offset=len(file), size=header.size or len(body))[1:]
                )
            )
            file += body
        file += bytes(-len(file) % 8)
        identity = elf.MAGIC + bytes([1, _OSABI_HSA, self.program.code_object_version - 2])
        elf.FILE_HEADER.pack_into(
            file, 0, identity, elf.ET_REL, elf.EM_AMDGPU, 1, 0, 0, len(file), self.program.elf_flags,
            elf.FILE_HEADER.size, 0, 0, elf.SECTION_HEADER.size, 0 if is_large else count, _STRINGS,
        )  # fmt: skip
        return bytes(file + b"".join(rows))


def _header(name: str, type: int, alignment: int, entry_size: int) -> elf.Section:
    return elf.Section(_encoded(name), type, 0, 0, 0, 0, 0, 0, alignment, entry_size)


def write_object(program: Program) -> bytes:
    return _ObjectWriter(program).write()
