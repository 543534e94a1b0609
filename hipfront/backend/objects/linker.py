"""Link one relocatable AMDGPU object into a shared object, as `ld.lld -shared --no-undefined -O0` does.

The input's sections are gathered into those of the output. Each relocation is then scheduled: for now if its
value does not depend on where the object is loaded, and otherwise for the loader. That fixes the size of
every table, so `layout` can give addresses, and last the tables are filled in and the code patched.
"""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from hipfront.backend.objects import elf
from hipfront.backend.objects.layout import ObjectLayout, OutputSection
from hipfront.interrupts import reraise_if_foreign

COMMENT: Final = b"Linker: hipfront"


class LinkError(Exception):
    """The object holds something that cannot be linked."""


class UndefinedSymbolError(LinkError):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        super().__init__(self.names)

    def __str__(self) -> str:
        return f"undefined symbol: {', '.join(self.names)}"


class _Kind(NamedTuple):
    """A type of relocation. It stores `size` bytes of the value, from bit `shift` up."""

    name: str
    size: int
    shift: int = 0
    relative: bool = True
    through_got: bool = False


_ABS64, _RELATIVE64, _REL16 = 3, 13, 14
_KINDS: Final = {
    _ABS64: _Kind("ABS64", 8, relative=False),
    4: _Kind("REL32", 4),
    5: _Kind("REL64", 8),
    6: _Kind("ABS32", 4, relative=False),
    7: _Kind("GOTPCREL", 4, through_got=True),
    8: _Kind("GOTPCREL32_LO", 4, through_got=True),
    9: _Kind("GOTPCREL32_HI", 4, 32, through_got=True),
    10: _Kind("REL32_LO", 4),
    11: _Kind("REL32_HI", 4, 32),
    _REL16: _Kind("REL16", 2, 2),
}

# `.text.name` goes into `.text`, and so on.
_FAMILY: Final = re.compile(rb"\.(?:text|rodata|(?:data|bss)(?:\.rel\.ro)?|init_array|fini_array)(?=\.|\Z)")
_PRIORITY: Final = re.compile(rb"\.(?:init|fini)_array\.(\d+)")
_ARRAY_TAGS: Final = {
    b".init_array": (elf.DT_INIT_ARRAY, elf.DT_INIT_ARRAYSZ),
    b".fini_array": (elf.DT_FINI_ARRAY, elf.DT_FINI_ARRAYSZ),
}
_ARRAY_BOUND: Final = re.compile(rb"__((?:init|fini)_array)_(start|end)")
_COPIED: Final = {elf.SHT_PROGBITS, elf.SHT_NOBITS, elf.SHT_NOTE, elf.SHT_INIT_ARRAY, elf.SHT_FINI_ARRAY}
_CONSUMED: Final = {
    elf.SHT_NULL,
    elf.SHT_SYMTAB,
    elf.SHT_SYMTAB_SHNDX,
    elf.SHT_STRTAB,
    elf.SHT_RELA,
    elf.SHT_GROUP,
}
_DATA: Final = elf.SHF_ALLOC | elf.SHF_WRITE
_TEXT: Final = elf.SHF_MERGE | elf.SHF_STRINGS
_KNOWN_FLAGS: Final = _DATA | _TEXT | elf.SHF_EXECINSTR | elf.SHF_GROUP | elf.SHF_GNU_RETAIN


class _Definition:
    """A symbol of the output. It is absolute if it has no section."""

    def __init__(self, symbol: elf.Symbol, section: OutputSection | None, offset: int) -> None:
        self.symbol, self.section, self.offset = symbol, section, offset
        visibility = symbol.other & 3
        self.is_global = symbol.info >> 4 != elf.STB_LOCAL
        self.exported = self.is_global and visibility in (elf.STV_DEFAULT, elf.STV_PROTECTED)
        # The loader may bind such a name to another object, so its address is not known here.
        self.preemptible = self.is_global and visibility == elf.STV_DEFAULT
        self.dynamic_number = 0

    @property
    def address(self) -> int:
        return self.offset + (self.section.address if self.section else 0)

    def entry(self, name: int) -> bytes:
        symbol = self.symbol
        info = symbol.info if self.exported else symbol.info & 0xF
        section = self.section.number if self.section else elf.SHN_ABS
        return elf.SYMBOL.pack(name, info, symbol.other, section, self.address, symbol.size)


class _Relocation(NamedTuple):
    section: OutputSection
    offset: int
    type: int
    target: _Definition
    addend: int


def link(relocatable: bytes) -> bytes:
    try:
        source = elf.File(relocatable)
    except ValueError as error:
        reraise_if_foreign(error)
        raise LinkError(str(error)) from None
    if source.type != elf.ET_REL:
        raise LinkError("not a relocatable object")
    return _Linker(source).run()


def _text(name: bytes) -> str:
    return name.decode(errors="backslashreplace")


def _priority(section: elf.Section) -> int:
    match = _PRIORITY.fullmatch(section.name)
    return int(match[1]) if match else 1 << 16


def _hidden(name: bytes, section: OutputSection, offset: int) -> _Definition:
    return _Definition(elf.Symbol(name, elf.STB_GLOBAL << 4, elf.STV_HIDDEN, 0, 0, 0), section, offset)


class _Linker:
    def __init__(self, source: elf.File) -> None:
        self.source = source
        self.symbols = source.symbols()
        self.sections: dict[bytes, OutputSection] = {}
        self.places: dict[int, tuple[OutputSection, int]] = {}  # by the number of the input section
        self.definitions: dict[int, _Definition] = {}  # by the number of the input symbol
        self.static: list[_Relocation] = []
        self.dynamic: list[_Relocation] = []

    def run(self) -> bytes:
        self.gather_sections()
        self.define_symbols()
        dynsym = self.add(b".dynsym", elf.SHT_DYNSYM, elf.SHF_ALLOC, 8, elf.SYMBOL.size)
        gnu_hash = self.add(b".gnu.hash", elf.SHT_GNU_HASH, elf.SHF_ALLOC, 8)
        sysv_hash = self.add(b".hash", elf.SHT_HASH, elf.SHF_ALLOC, 4, 4)
        dynamic = self.add(b".dynamic", elf.SHT_DYNAMIC, _DATA, 8, elf.DYNAMIC_ENTRY.size)
        dynstr = self.add(b".dynstr", elf.SHT_STRTAB, elf.SHF_ALLOC)
        rela = self.add(b".rela.dyn", elf.SHT_RELA, elf.SHF_ALLOC, 8, elf.RELOCATION.size)
        got = self.add(b".got", elf.SHT_PROGBITS, _DATA, 8)
        symtab = self.add(b".symtab", elf.SHT_SYMTAB, 0, 8, elf.SYMBOL.size)
        shstrtab = self.add(b".shstrtab", elf.SHT_STRTAB)
        strtab = self.add(b".strtab", elf.SHT_STRTAB)
        gnu_hash.link = sysv_hash.link = rela.link = dynsym
        dynamic.link = dynstr
        self.scan_relocations(got)

        exported = [definition for definition in self.definitions.values() if definition.exported]
        table, order = elf.gnu_hash_table([definition.symbol.name for definition in exported])
        gnu_hash.fill(table)
        sysv_hash.fill(elf.hash_table([exported[index].symbol.name for index in order]))
        for number, index in enumerate(order, 1):
            exported[index].dynamic_number = number
        listed = [*filter(self.is_listed, self.definitions.values()), _hidden(b"_DYNAMIC", dynamic, 0)]
        locals_first = sorted(
            range(len(listed)), key=lambda n: (listed[n].exported, not listed[n].symbol.section)
        )
        tables = [
            (dynsym, _size_symbol_table(dynsym, dynstr, exported, order)),
            (symtab, _size_symbol_table(symtab, strtab, listed, locals_first)),
        ]
        rela.size = len(self.dynamic) * rela.entry_size
        dynamic.size = len(self.dynamic_entries()) * dynamic.entry_size

        sections = self.sections.values()
        layout = ObjectLayout(
            [section for section in sections if section.size or section not in (got, rela)], shstrtab
        )
        self.apply_relocations()
        rela.fill(self.dynamic_relocations())
        dynamic.fill(b"".join(elf.DYNAMIC_ENTRY.pack(*entry) for entry in self.dynamic_entries()))
        for section, rows in tables:
            section.fill(bytes(section.entry_size) + b"".join(symbol.entry(name) for symbol, name in rows))
        return layout.write(self.source.identity, self.source.flags)

    def add(
        self, name: bytes, kind: int, flags: int = 0, alignment: int = 1, entry: int = 0
    ) -> OutputSection:
        if name in self.sections:
            raise LinkError(f"the section name '{_text(name)}' is reserved for the linker")
        self.sections[name] = section = OutputSection(name, kind, flags, alignment, entry)
        return section

    def output_for(self, name: bytes, kind: int, flags: int, entry_size: int) -> OutputSection:
        output = self.sections.get(name) or self.add(name, kind, entry=entry_size)
        output.flags |= flags & ~elf.SHF_GROUP
        if output.type != kind:
            output.type = elf.SHT_PROGBITS
        if output.entry_size != entry_size:
            output.entry_size = 0
        return output

    def gather_sections(self) -> None:
        """With one object no comdat group has a rival, so all are kept."""
        inputs = []
        for number, section in enumerate(self.source.sections):
            if (
                section.type in _CONSUMED
                or section.flags & elf.SHF_EXCLUDE
                or section.name == b".note.GNU-stack"
            ):
                continue
            if section.type not in _COPIED or section.flags & ~_KNOWN_FLAGS:
                kind = f"type {section.type:#x} and flags {section.flags:#x}"
                raise LinkError(f"cannot link section '{_text(section.name)}', of {kind}")
            family = _FAMILY.match(section.name)
            name = family[0] if family else section.name
            inputs.append(
                (number, section, self.output_for(name, section.type, section.flags, section.entry_size))
            )
        for number, section, output in sorted(inputs, key=lambda row: _priority(row[1])):
            start = output.append(self.source.contents(section), section.size, section.alignment or 1)
            self.places[number] = output, start
        if frames := self.sections.pop(b".eh_frame", None):
            frames.append(bytes(4), 4)  # an empty record ends the list
            self.sections[frames.name] = frames  # after all other constants
        self.output_for(b".comment", elf.SHT_PROGBITS, _TEXT, 1).append(COMMENT + b"\0", len(COMMENT) + 1)

    def define_symbols(self) -> None:
        for number, symbol in enumerate(self.symbols):
            if place := self.places.get(symbol.section):
                self.definitions[number] = _Definition(symbol, place[0], place[1] + symbol.value)
            elif symbol.section == -elf.SHN_ABS:
                self.definitions[number] = _Definition(symbol, None, symbol.value)
            elif symbol.section < 0:
                index = f"{-symbol.section:#x}"
                raise LinkError(f"cannot link symbol '{_text(symbol.name)}', of section index {index}")
            elif (bound := _ARRAY_BOUND.fullmatch(symbol.name)) and (
                array := self.sections.get(b"." + bound[1])
            ):
                self.definitions[number] = _hidden(
                    symbol.name, array, array.size if bound[2] == b"end" else 0
                )

    def is_listed(self, definition: _Definition) -> bool:
        """Whether `.symtab` has it: the assembler leaves some symbols only for the sake of relocations."""
        symbol = definition.symbol
        if definition.is_global:
            return True
        if symbol.section > 0 and symbol.name.startswith(b".L"):
            return not self.source.sections[symbol.section].flags & elf.SHF_MERGE
        return symbol.info & 0xF != elf.STT_SECTION

    def scan_relocations(self, got: OutputSection) -> None:
        undefined: dict[str, None] = {}
        slots: dict[int, _Definition] = {}  # by the number of the symbol whose address the slot holds
        for table in self.source.of_type(elf.SHT_RELA):
            if table.info not in self.places:
                continue
            section, start = self.places[table.info]
            for offset, kind, number, addend in elf.RELOCATION.iter_unpack(self.source.contents(table)):
                if kind not in _KINDS:
                    raise LinkError(f"cannot apply a relocation of type {kind} in '{_text(section.name)}'")
                target = self.definitions.get(number)
                if target is None:
                    undefined[_text(self.symbols[number].name)] = None
                    continue
                if _KINDS[kind].through_got:
                    target = slots.get(number) or slots.setdefault(number, _hidden(b"", got, 0))
                self.schedule(_Relocation(section, start + offset, kind, target, addend))
        if undefined:
            raise UndefinedSymbolError(undefined)
        for number in sorted(slots, key=lambda number: (not self.definitions[number].is_global, number)):
            slots[number].offset = offset = got.append(bytes(8), 8)
            self.schedule(_Relocation(got, offset, _ABS64, self.definitions[number], 0))

    def schedule(self, relocation: _Relocation) -> None:
        """Keep a relocation for the link if its value does not depend on loading, or else for the loader."""
        section, _, kind, target, _ = relocation
        fixed = not target.preemptible and _KINDS[kind].relative == (target.section is not None)
        if fixed or not section.flags & elf.SHF_ALLOC:
            self.static.append(relocation)
        elif kind == _ABS64 and section.flags & elf.SHF_WRITE:
            self.dynamic.append(relocation)
        else:
            raise LinkError(
                f"relocation R_AMDGPU_{_KINDS[kind].name} against '{_text(target.symbol.name)}' "
                f"in '{_text(section.name)}' is not position-independent"
            )

    def apply_relocations(self) -> None:
        for section, offset, kind, target, addend in self.static:
            _, size, shift, relative, _ = _KINDS[kind]
            value = (target.address + addend - (section.address + offset if relative else 0)) >> shift
            if kind == _REL16:  # a branch, which counts words from the next instruction
                value -= 1
                if not -0x8000 <= value < 0x8000:
                    raise LinkError(f"the branch to '{_text(target.symbol.name)}' is out of range")
            section.data[offset : offset + size] = (value % (1 << 8 * size)).to_bytes(size, "little")

    def dynamic_relocations(self) -> bytes:
        rows = [
            (target.dynamic_number, section.address + offset, _ABS64, addend)
            if target.preemptible
            else (0, section.address + offset, _RELATIVE64, target.address + addend)
            for section, offset, _, target, addend in self.dynamic
        ]
        return b"".join(elf.RELOCATION.pack(at, kind, symbol, add) for symbol, at, kind, add in sorted(rows))

    def dynamic_entries(self) -> list[tuple[int, int]]:
        sections = self.sections
        entries = []
        if self.dynamic:
            rela = sections[b".rela.dyn"]
            entries += [
                (elf.DT_RELA, rela.address),
                (elf.DT_RELASZ, rela.size),
                (elf.DT_RELAENT, rela.entry_size),
            ]
            if relative := sum(not relocation.target.preemptible for relocation in self.dynamic):
                entries.append((elf.DT_RELACOUNT, relative))
        entries += [
            (elf.DT_SYMTAB, sections[b".dynsym"].address),
            (elf.DT_SYMENT, elf.SYMBOL.size),
            (elf.DT_STRTAB, sections[b".dynstr"].address),
            (elf.DT_STRSZ, sections[b".dynstr"].size),
            (elf.DT_GNU_HASH, sections[b".gnu.hash"].address),
            (elf.DT_HASH, sections[b".hash"].address),
        ]
        for name, (address_tag, size_tag) in _ARRAY_TAGS.items():
            if array := sections.get(name):
                entries += [(address_tag, array.address), (size_tag, array.size)]
        return [*entries, (elf.DT_NULL, 0)]


def _size_symbol_table(
    table: OutputSection, strings: OutputSection, definitions: list[_Definition], order: list[int]
) -> list[tuple[_Definition, int]]:
    """Write the names, which need no addresses, and return each row's symbol and name offset."""
    names, starts = elf.string_table([definition.symbol.name for definition in definitions])
    strings.fill(names)
    table.link = strings
    table.size = (len(definitions) + 1) * table.entry_size
    table.info = 1 + sum(not definition.exported for definition in definitions)
    return [(definitions[index], starts[index]) for index in order]
