"""`.file` and `.loc`, and the `.debug_line` section that they come to.

LLVM spells out the other debug sections as plain data. This one is the assembler's to write, since only it
knows the addresses. The format is that of section 6.2 of the DWARF standard.
"""

import struct
from collections.abc import Callable
from typing import Final, NamedTuple

from hipfront.isa.errors import AssemblyError
from hipfront.isa.expressions import Expression, Lookup
from hipfront.isa.output import AssemblyOutput
from hipfront.isa.program import ProgramSection
from hipfront.isa.scanner import END, LineCursor

_ADVANCE_PC, _ADVANCE_LINE, _SET_FILE, _SET_COLUMN, _NEGATE_STATEMENT = range(2, 7)
_MARKS: Final = {"basic_block": 7, "prologue_end": 10, "epilogue_begin": 11}
_END_SEQUENCE, _SET_ADDRESS, _SET_DISCRIMINATOR = b"\0\1\1", b"\0\x09\2", 4
_LINE_BASE, _LINE_RANGE, _OPCODE_BASE = -5, 14, 13
_INSTRUCTION_SIZE: Final = 4  # addresses advance in these
_OPERAND_COUNTS: Final = bytes([0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1])  # of the standard opcodes
_FOLDER_FORMAT: Final = bytes([1, 1, 0x08])  # one column: the path, as a string
_FILE_FORMAT: Final = bytes([2, 1, 0x08, 2, 0x0F])  # two: the path, and its folder's number in LEB128
_LARGEST_FILE_NUMBER: Final = 1 << 20


def leb128(value: int, is_signed: bool = False) -> bytes:
    if not is_signed:
        value %= 1 << 64
    data = bytearray()
    while True:
        low, value = value & 0x7F, value >> 7
        if value == (-1 if is_signed and low & 0x40 else 0):
            return bytes([*data, low])
        data.append(low | 0x80)


class _Row(NamedTuple):
    offset: int
    file: int
    line: int
    column: int
    is_statement: bool
    marks: bytes  # the opcodes that say more about this row alone


def _advance(lines: int, distance: int) -> bytes:
    """Moves on, and adds a row. Most moves fit in one special opcode."""
    program, steps = b"", distance // _INSTRUCTION_SIZE
    if not _LINE_BASE <= lines < _LINE_BASE + _LINE_RANGE:
        program, lines = bytes([_ADVANCE_LINE]) + leb128(lines, is_signed=True), 0
    special = lines - _LINE_BASE + _OPCODE_BASE
    if special + _LINE_RANGE * steps > 0xFF:
        program, steps = program + bytes([_ADVANCE_PC]) + leb128(steps), 0
    return program + bytes([special + _LINE_RANGE * steps])


def _sequence(rows: list[_Row], end: int) -> bytes:
    """The program for one section's rows, from the address of the first."""
    program = bytearray()
    last = _Row(rows[0].offset, 1, 1, 0, True, b"")
    for row in rows:
        if row.file != last.file:
            program += bytes([_SET_FILE]) + leb128(row.file)
        if row.column != last.column:
            program += bytes([_SET_COLUMN]) + leb128(row.column)
        if row.is_statement != last.is_statement:
            program.append(_NEGATE_STATEMENT)
        program += row.marks + _advance(row.line - last.line, row.offset - last.offset)
        last = row
    rest = (end - last.offset) // _INSTRUCTION_SIZE
    return bytes(program) + bytes([_ADVANCE_PC]) + leb128(rest) + _END_SEQUENCE


class LineTable:
    def __init__(self, output: AssemblyOutput, lookup: Lookup) -> None:
        self.output = output
        self.lookup = lookup
        self.files: dict[int, tuple[bytes, bytes]] = {}  # each with its folder first
        self.rows: dict[ProgramSection, list[_Row]] = {}
        self.starts: dict[ProgramSection, Expression] = {}  # a label at each section's first row
        self.ends: dict[ProgramSection, int] = {}  # of the last function, which padding may follow
        self.is_statement = True

    def _number(self, cursor: LineCursor) -> int:
        at, text = cursor.at, cursor.take()
        if not (text.isascii() and text.isdecimal() and len(text) <= 10):
            raise AssemblyError("expected a number", at)
        return int(text)

    def file(self, cursor: LineCursor) -> None:
        """[ number [ "folder" ] ] "name" [ md5 checksum ]"""
        if cursor.peek().startswith('"'):
            cursor.take()
            return
        at, number = cursor.at, self._number(cursor)
        if number > _LARGEST_FILE_NUMBER:
            raise AssemblyError("the file's number is too large", at)
        first = cursor.string()
        self.files[number] = (first, cursor.string()) if cursor.peek().startswith('"') else (b"", first)
        if cursor.accept("md5"):
            cursor.take()

    def location(self, cursor: LineCursor) -> None:
        """file line [ column ] { mark | is_stmt number | discriminator number }"""
        at, file, line = cursor.at, self._number(cursor), self._number(cursor)
        if file not in self.files:
            raise AssemblyError("unassigned file number in '.loc' directive", at)
        column, marks = self._number(cursor) if cursor.peek().isdecimal() else 0, b""
        while cursor.peek() != END:
            if cursor.accept("is_stmt"):
                self.is_statement = bool(self._number(cursor))
            elif cursor.accept("discriminator"):
                number = leb128(self._number(cursor))
                marks += bytes([0, len(number) + 1, _SET_DISCRIMINATOR]) + number
            elif cursor.peek() in _MARKS:
                marks += bytes([_MARKS[cursor.take()]])
            else:
                raise cursor.error("unknown sub-directive in '.loc' directive")
        section = self.output.section
        self.ends.pop(section, None)
        if section not in self.rows:
            self.rows[section], self.starts[section] = [], self.lookup(".")
        self.rows[section].append(_Row(section.size, file, line, column, self.is_statement, marks))

    def end_function(self) -> None:
        self.ends[self.output.section] = self.output.section.size

    def _names(self, version: int) -> bytes:
        """DWARF 5 counts folders and files from 0, which is the compile's own. Earlier ones count from 1."""
        own_folder = self.files[0][0] if version == 5 else b""
        folders, entries = {own_folder: 0}, []
        for number in range(0 if version == 5 else 1, max(self.files) + 1):
            folder, name = self.files.get(number, (b"", b"?"))
            index = folders.setdefault(folder or own_folder, len(folders))
            entries.append(name + b"\0" + leb128(index))
        paths = [folder + b"\0" for folder in folders]
        if version == 5:
            return b"".join(
                [_FOLDER_FORMAT, leb128(len(paths)), *paths, _FILE_FORMAT, leb128(len(entries)), *entries]
            )
        return b"".join([*paths[1:], b"\0", *[entry + b"\0\0" for entry in entries], b"\0"])

    def write(self, emit_address: Callable[[Expression], None]) -> None:
        if not self.files:
            return
        version = 5 if 0 in self.files else 4
        header = struct.pack("<BBBbBB", _INSTRUCTION_SIZE, 1, 1, _LINE_BASE, _LINE_RANGE, _OPCODE_BASE)
        header += _OPERAND_COUNTS + self._names(version)
        sizes = b"\x08\0" if version == 5 else b""  # of an address, and of a segment
        with self.output.within(self.output.find_section(".debug_line")) as section:
            start = section.size
            section.append(struct.pack("<IH", 0, version) + sizes + struct.pack("<I", len(header)) + header)
            for code, rows in self.rows.items():
                section.append(_SET_ADDRESS)
                emit_address(self.starts[code])
                section.append(_sequence(rows, self.ends.get(code, code.size)))
            section.data[start : start + 4] = struct.pack("<I", section.size - start - 4)
