"""The parts of little-endian ELF64 that AMDGPU objects use: records, a reader, and the symbol hash tables."""

from collections.abc import Iterator, Sequence
from struct import Struct, pack, unpack_from
from typing import Final, NamedTuple

from hipfront.source.integers import round_up

FILE_HEADER: Final = Struct("<16sHHIQQQIHHHHHH")
PROGRAM_HEADER: Final = Struct("<IIQQQQQQ")
SECTION_HEADER: Final = Struct("<IIQQQQIIQQ")
SYMBOL: Final = Struct("<IBBHQQ")
RELOCATION: Final = Struct("<QIIq")  # offset, type, symbol, addend
DYNAMIC_ENTRY: Final = Struct("<qQ")
NOTE_HEADER: Final = Struct("<III")

MAGIC: Final = b"\x7fELF\x02\x01"
EM_AMDGPU: Final = 224
ET_REL, ET_DYN = 1, 3

SHT_NULL, SHT_PROGBITS, SHT_SYMTAB, SHT_STRTAB, SHT_RELA, SHT_HASH, SHT_DYNAMIC, SHT_NOTE = range(8)
SHT_NOBITS, SHT_DYNSYM, SHT_INIT_ARRAY, SHT_FINI_ARRAY, SHT_GROUP, SHT_SYMTAB_SHNDX = 8, 11, 14, 15, 17, 18
SHT_GNU_HASH: Final = 0x6FFFFFF6

SHF_WRITE, SHF_ALLOC, SHF_EXECINSTR, SHF_MERGE, SHF_STRINGS = 0x1, 0x2, 0x4, 0x10, 0x20
SHF_GROUP, SHF_GNU_RETAIN, SHF_EXCLUDE = 0x200, 0x200000, 0x80000000

SHN_UNDEF, SHN_LORESERVE, SHN_ABS, SHN_XINDEX = 0, 0xFF00, 0xFFF1, 0xFFFF
STB_LOCAL, STB_GLOBAL = 0, 1
STT_SECTION: Final = 3
STV_DEFAULT, STV_HIDDEN, STV_PROTECTED = 0, 2, 3

PT_LOAD, PT_DYNAMIC, PT_NOTE, PT_PHDR, PT_GNU_STACK, PT_GNU_RELRO = 1, 2, 4, 6, 0x6474E551, 0x6474E552
PF_X, PF_W, PF_R = 1, 2, 4

DT_NULL, DT_HASH, DT_STRTAB, DT_SYMTAB, DT_RELA, DT_RELASZ, DT_RELAENT = 0, 4, 5, 6, 7, 8, 9
DT_STRSZ, DT_SYMENT, DT_INIT_ARRAY, DT_FINI_ARRAY, DT_INIT_ARRAYSZ, DT_FINI_ARRAYSZ = 10, 11, 25, 26, 27, 28
DT_GNU_HASH, DT_RELACOUNT = 0x6FFFFEF5, 0x6FFFFFF9


class Section(NamedTuple):
    name: bytes
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


class Symbol(NamedTuple):
    name: bytes
    info: int
    other: int
    section: int  # a reserved index, such as SHN_ABS, is negated: a large object has real sections up there
    value: int
    size: int


class File:
    """An AMDGPU ELF file, relocatable or linked."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC) or len(data) < FILE_HEADER.size:
            raise ValueError("not a 64-bit little-endian ELF file")
        self.data = data
        header = FILE_HEADER.unpack_from(data)
        self.identity, self.type, machine, _, _, _, start, self.flags, *_, count, names_index = header
        if machine != EM_AMDGPU:
            raise ValueError("not an ELF file for AMDGPU")
        if start + max(count, 1) * SECTION_HEADER.size > len(data):
            raise ValueError("the ELF file is cut short")
        # Numbers too large for the file header are kept in section 0.
        first = Section._make(SECTION_HEADER.unpack_from(data, start))
        end = start + (count or first.size) * SECTION_HEADER.size
        rows = list(SECTION_HEADER.iter_unpack(data[start:end]))
        names = self.contents(Section._make(rows[first.link if names_index == SHN_XINDEX else names_index]))
        self.sections = [Section(_string(names, row[0]), *row[1:]) for row in rows]

    def contents(self, section: Section) -> bytes:
        return (
            b"" if section.type == SHT_NOBITS else self.data[section.offset : section.offset + section.size]
        )

    def of_type(self, kind: int) -> list[Section]:
        return [section for section in self.sections if section.type == kind]

    def symbols(self, kind: int = SHT_SYMTAB) -> list[Symbol]:
        symbols: list[Symbol] = []
        for table in self.of_type(kind):
            names = self.contents(self.sections[table.link])
            large = b"".join(map(self.contents, self.of_type(SHT_SYMTAB_SHNDX)))
            for name, info, other, section, value, size in SYMBOL.iter_unpack(self.contents(table)):
                if section >= SHN_LORESERVE:
                    section = (
                        unpack_from("<I", large, 4 * len(symbols))[0] if section == SHN_XINDEX else -section
                    )
                symbols.append(Symbol(_string(names, name), info, other, section, value, size))
        return symbols

    def notes(self) -> Iterator[tuple[bytes, int, bytes]]:
        """The owner, type and contents of each note."""
        for section in self.of_type(SHT_NOTE):
            data, at = self.contents(section), 0
            while at < len(data):
                owner_size, size, kind = NOTE_HEADER.unpack_from(data, at)
                at += NOTE_HEADER.size
                start = round_up(at + owner_size, 4)
                yield data[at : at + owner_size].rstrip(b"\0"), kind, data[start : start + size]
                at = round_up(start + size, 4)


def _string(table: bytes, start: int) -> bytes:
    return table[start : table.index(0, start)]


def string_table(names: Sequence[bytes]) -> tuple[bytes, list[int]]:
    """The table, and where each name starts in it."""
    table, starts = bytearray(1), []
    for name in names:
        starts.append(len(table) if name else 0)
        if name:
            table += name + b"\0"
    return bytes(table), starts


def hash_table(names: Sequence[bytes]) -> bytes:
    """`.hash`, for a symbol table that has these names after its null symbol."""
    count = len(names) + 1
    buckets, chains = [0] * count, [0] * count
    for number, name in enumerate(names, 1):
        code = 0
        for byte in name:
            code = (code << 4) + byte
            code = (code ^ (code >> 24 & 0xF0)) & 0x0FFFFFFF
        chains[number] = buckets[code % count]
        buckets[code % count] = number
    return pack(f"<{2 + 2 * count}I", count, count, *buckets, *chains)


def gnu_hash_table(names: Sequence[bytes]) -> tuple[bytes, list[int]]:
    """`.gnu.hash`, and the order in which the symbol table must hold the names for it."""
    codes = []
    for name in names:
        code = 5381
        for byte in name:
            code = (code * 33 + byte) & 0xFFFFFFFF
        codes.append(code)
    # The format leaves the number of buckets and the shape of the Bloom filter free. These are lld's.
    buckets = [0] * max(len(names) // 4, 1)
    bloom = [0] * (1 << (len(names) * 12 // 64).bit_length())
    shift = 26
    order = sorted(range(len(names)), key=lambda index: codes[index] % len(buckets))
    chain = [0] * len(names)
    for position in reversed(range(len(names))):
        code = codes[order[position]]
        bloom[code // 64 % len(bloom)] |= 1 << code % 64 | 1 << (code >> shift) % 64
        ends_bucket = not buckets[code % len(buckets)]
        chain[position] = code & ~1 | ends_bucket
        buckets[code % len(buckets)] = position + 1
    layout = f"<4I{len(bloom)}Q{len(buckets) + len(chain)}I"
    return pack(layout, len(buckets), 1, len(bloom), shift, *bloom, *buckets, *chain), order
