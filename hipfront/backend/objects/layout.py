"""Order the sections of a shared object, group them in segments and write the file, as ld.lld does."""

from itertools import groupby
from typing import Final

from hipfront.backend.objects import elf
from hipfront.source.integers import round_up

PAGE: Final = 0x1000
# What the loader may make read-only once it has applied the dynamic relocations.
_RELRO: Final = {b".data.rel.ro", b".bss.rel.ro", b".init_array", b".fini_array", b".dynamic", b".got"}
_RELRO_PADDING: Final = b".relro_padding"


class OutputSection:
    def __init__(
        self, name: bytes, kind: int, flags: int = 0, alignment: int = 1, entry_size: int = 0
    ) -> None:
        self.name, self.type, self.flags = name, kind, flags
        self.alignment, self.entry_size = alignment, entry_size
        self.data = bytearray()  # may stop short of `size`: the rest is zeros
        self.link: OutputSection | None = None
        self.size = self.info = self.number = self.address = self.offset = 0

    def append(self, data: bytes, size: int, alignment: int = 1) -> int:
        """Add a piece at the end, and return its offset."""
        start = round_up(self.size, alignment)
        if data:
            self.data += bytes(start - len(self.data)) + data
        self.size = start + size
        self.alignment = max(self.alignment, alignment)
        return start

    def fill(self, data: bytes) -> None:
        self.data, self.size = bytearray(data), len(data)

    @property
    def file_size(self) -> int:
        return 0 if self.type == elf.SHT_NOBITS else self.size

    @property
    def permissions(self) -> int:
        write, execute = self.flags & elf.SHF_WRITE, self.flags & elf.SHF_EXECINSTR
        return elf.PF_R | (elf.PF_W if write else 0) | (elf.PF_X if execute else 0)


def _segment_rank(section: OutputSection) -> int:
    if not section.flags & elf.SHF_ALLOC:
        return 5
    if section.flags & elf.SHF_EXECINSTR:
        return 2 if section.flags & elf.SHF_WRITE else 1
    if section.flags & elf.SHF_WRITE:
        return 3 if section.name in _RELRO or section.name == _RELRO_PADDING else 4
    return 0


def _rank(section: OutputSection) -> tuple[int, int]:
    if segment := _segment_rank(section):
        return segment, section.type == elf.SHT_NOBITS and segment != 5
    # The tables that the loader reads go between the notes and the constants.
    return 0, {elf.SHT_NOTE: 0, elf.SHT_PROGBITS: 2, elf.SHT_NOBITS: 3}.get(section.type, 1)


class ObjectLayout:
    """Gives sections of known sizes their numbers, addresses and file offsets."""

    def __init__(self, sections: list[OutputSection], names: OutputSection) -> None:
        """`names` is the one of `sections` that is to hold their names."""
        padding = OutputSection(_RELRO_PADDING, elf.SHT_NOBITS, elf.SHF_ALLOC | elf.SHF_WRITE)
        self.sections = sorted([*sections, padding], key=_rank)
        for number, section in enumerate(self.sections, 1):
            section.number = number
        self._names = names
        table, self._name_starts = elf.string_table([section.name for section in self.sections])
        names.fill(table)

        loaded = [section for section in self.sections if section.flags & elf.SHF_ALLOC]
        groups = [list(group) for _, group in groupby(loaded, _segment_rank)]
        loads = [group for group in groups if any(section.size for section in group)]
        self._segments = [(elf.PT_LOAD, group[0].permissions, group) for group in loads]
        dynamic = [section for section in loaded if section.type == elf.SHT_DYNAMIC]
        self._segments += [
            (elf.PT_DYNAMIC, elf.PF_R | elf.PF_W, dynamic),
            (elf.PT_GNU_RELRO, elf.PF_R, next(group for group in loads if padding in group)),
            (elf.PT_GNU_STACK, elf.PF_R | elf.PF_W, []),
        ]
        notes = [section for section in loaded if section.type == elf.SHT_NOTE]
        for _, group in groupby(notes, lambda section: section.alignment):
            self._segments.append((elf.PT_NOTE, elf.PF_R, list(group)))
        # lld leaves room for the headers of empty segments, which it drops late.
        self._headers_size = (1 + len(self._segments) + len(groups) - len(loads)) * elf.PROGRAM_HEADER.size
        self._place(groups, padding)

    def _place(self, groups: list[list[OutputSection]], padding: OutputSection) -> None:
        address = offset = elf.FILE_HEADER.size + self._headers_size
        for group in groups:
            if group is not groups[0]:
                # A fresh page of memory, but no padding in the file.
                address = round_up(round_up(address, PAGE) + address % PAGE, group[0].alignment)
                if any(section.size or section.type != elf.SHT_NOBITS for section in group):
                    offset += (address - offset) % _page_size(group)
            shift = address - offset
            for section in group:
                section.address = address = round_up(address, section.alignment)
                section.offset = offset if section.type == elf.SHT_NOBITS else address - shift
                address += section.size
                if section is padding:  # lld does not count it when it places the next segment
                    section.size = -address % PAGE
                offset = section.offset + section.file_size
        for section in self.sections:
            if not section.flags & elf.SHF_ALLOC:
                section.offset = round_up(offset, section.alignment)
                offset = section.offset + section.file_size
        self._section_table = round_up(offset, 8)

    def write(self, identity: bytes, flags: int) -> bytes:
        start, size = elf.FILE_HEADER.size, self._headers_size
        image = bytearray(self._section_table)
        headers = [
            elf.FILE_HEADER.pack(
                *(identity, elf.ET_DYN, elf.EM_AMDGPU, 1, 0, start, self._section_table, flags, start),
                *(elf.PROGRAM_HEADER.size, len(self._segments) + 1),
                *(elf.SECTION_HEADER.size, len(self.sections) + 1, self._names.number),
            ),
            elf.PROGRAM_HEADER.pack(elf.PT_PHDR, elf.PF_R, start, start, start, size, size, 8),
            *(self._program_header(*segment) for segment in self._segments),
        ]
        image[: start + size] = b"".join(headers).ljust(start + size, b"\0")
        image += bytes(elf.SECTION_HEADER.size)
        for name, section in zip(self._name_starts, self.sections, strict=True):
            image[section.offset : section.offset + len(section.data)] = section.data
            image += elf.SECTION_HEADER.pack(
                *(name, section.type, section.flags, section.address, section.offset, section.size),
                *(section.link.number if section.link else 0, section.info),
                *(section.alignment, section.entry_size),
            )
        return bytes(image)

    def _program_header(self, kind: int, permissions: int, members: list[OutputSection]) -> bytes:
        if not members:
            return elf.PROGRAM_HEADER.pack(kind, permissions, 0, 0, 0, 0, 0, 0)
        first, last = members[0], members[-1]
        holds_headers = kind == elf.PT_LOAD and first.number == 1
        offset, address = (0, 0) if holds_headers else (first.offset, first.address)
        sizes = last.offset + last.file_size - offset, last.address + last.size - address
        alignment = {elf.PT_LOAD: _page_size(members), elf.PT_GNU_RELRO: 1}.get(kind, first.alignment)
        return elf.PROGRAM_HEADER.pack(kind, permissions, offset, address, address, *sizes, alignment)


def _page_size(sections: list[OutputSection]) -> int:
    return max(PAGE, *(section.alignment for section in sections))
