"""The reader of the learnt tables. docs/assembler.md describes their format.

A file holds one generation of chips. Reading it only splits it into rows, and a row is parsed when it is
needed.
"""

import json
import os
from functools import cache
from typing import Any, Final

from hipfront.isa.forms import Bank, Counter, Encoding, InstructionForm, IntegerField, OperandSlot, Spelling
from hipfront.isa.numbers import Constants, NumberType
from hipfront.isa.syntax import RegisterFile

TABLES: Final = os.path.join(os.path.dirname(__file__), "tables")
OPCODE_SHIFT: Final = 8  # a mnemonic's row has the three bytes of each form that hold its opcode


class InstructionSet:
    """What one chip has."""

    def __init__(self, chip: str, generation: int) -> None:
        self.chip = chip
        self.generation = generation
        self.is_gfx125 = chip.startswith("gfx125")
        self.wave_sizes = (64,) if generation == 9 else (32,) if self.is_gfx125 else (32, 64)  # default first
        self.names: dict[str, dict[str, int]] = {}  # for each call, the names that its arguments may be
        self.counters: dict[str, Counter] = {}

    def forms(self, mnemonic: str) -> tuple[InstructionForm, ...]:
        raise NotImplementedError

    def canonical(self, mnemonic: str) -> str:
        """The mnemonic that an alias stands for."""
        return mnemonic


class LearntInstructionSet(InstructionSet):
    def __init__(self, chip: str, generation: int, file: str, column: int, elf_flags: int) -> None:
        super().__init__(chip, generation)
        self.elf_flags = elf_flags
        self._rows = _rows(file)
        self._column = column
        self._forms: dict[str, tuple[InstructionForm, ...]] = {}
        self._slots: dict[int, OperandSlot] = {}
        self._spellings: dict[int, dict[str, Spelling]] = {}
        self.names = self._part(int(self.entry("(names)")))
        counters = self._part(int(self.entry("(counters)")))
        self.counters = {name: Counter(*fields) for name, fields in counters.items()}

    def entry(self, key: str) -> str:
        """What a row says for this chip."""
        for group in self._rows.get(key, "").split():
            columns, _, entry = group.partition("=")
            if int(columns, 16) >> self._column & 1:
                return entry
        return ""

    def mnemonics(self) -> list[str]:
        return [key for key in self._rows if key[0].isalpha() and self.entry(key)]

    def canonical(self, mnemonic: str) -> str:
        if mnemonic in self._forms:
            return mnemonic
        entry = self.entry(mnemonic) if mnemonic[0].isalpha() else ""
        return entry[1:] if entry.startswith(">") else mnemonic

    def forms(self, mnemonic: str) -> tuple[InstructionForm, ...]:
        if mnemonic not in self._forms:
            entry = self.entry(mnemonic) if mnemonic[0].isalpha() else ""
            if not entry or entry.startswith(">"):
                return ()
            self._forms[mnemonic] = tuple(self._form(*each.split(":")) for each in entry.split(","))
        return self._forms[mnemonic]

    def _part(self, number: int) -> Any:
        return json.loads(self._rows[str(number)])

    def _form(self, shape: str, opcode: str) -> InstructionForm:
        bits, size, encoding, suffix, slots, groups, required, *limits = self._part(int(shape))
        modifiers = {name: each for group in groups for name, each in self._group(group).items()}
        bits |= int(opcode, 16) << OPCODE_SHIFT
        return InstructionForm(
            bits,
            size,
            Encoding(encoding),
            suffix,
            tuple(map(self._slot, slots)),
            modifiers,
            required,
            *limits,
        )

    def _slot(self, number: int) -> OperandSlot:
        if number not in self._slots:
            banks, specials, constants, immediate, *rest = self._part(number)
            self._slots[number] = OperandSlot(
                tuple(Bank(RegisterFile(file), *fields) for file, *fields in banks),
                self._part(specials),
                constants and Constants(NumberType(constants[0]), *constants[1:]),
                immediate and IntegerField(*immediate),
                *rest,
            )
        return self._slots[number]

    def _group(self, number: int) -> dict[str, Spelling]:
        if number not in self._spellings:
            self._spellings[number] = {
                name: Spelling(
                    group,
                    words,
                    field and IntegerField(*field),
                    tuple(IntegerField(*each) for each in elements),
                )
                for name, (group, words, field, elements) in self._part(number).items()
            }
        return self._spellings[number]


def _read(name: str) -> list[tuple[str, str]]:
    with open(os.path.join(TABLES, f"{name}.txt"), encoding="ascii") as file:
        return [line.partition(" ")[::2] for line in file.read().splitlines() if not line.startswith("#")]


@cache
def _rows(file: str) -> dict[str, str]:
    return dict(_read(file))


@cache
def chips() -> dict[str, list[str]]:
    """For each chip: its generation, its file, its column there and its ELF flags."""
    return {chip: row.split() for chip, row in _read("chips")}


@cache
def table_of(chip: str) -> LearntInstructionSet:
    generation, file, column, elf_flags = chips()[chip]
    return LearntInstructionSet(chip, int(generation), file, int(column), int(elf_flags, 16))
