"""From text to a `Program`, in one pass.

No instruction changes its size later, so a label has its place as soon as it is read. What needs a symbol
that may come later is put off until the end of the text.
"""

import re
from collections.abc import Callable
from typing import Final, NamedTuple

from hipfront.isa import parser, scanner
from hipfront.isa.descriptors import chip_functions
from hipfront.isa.directives import DIRECTIVES, Directives
from hipfront.isa.encoder import Encoded, encode
from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.expressions import Expression, SymbolUse, expression
from hipfront.isa.macros import LineStream
from hipfront.isa.output import AssemblyOutput
from hipfront.isa.program import Program
from hipfront.isa.scanner import END, LineCursor
from hipfront.isa.symbols import Symbols
from hipfront.isa.table import table_of

Listener = Callable[
    [AssemblyLine, int, Encoded | None], None
]  # a line, its statement's first token, and its bytes
MAX_ERRORS: Final = 100_000


class Assembled(NamedTuple):
    program: Program
    errors: list[AssemblyError]


class Assembler:
    def __init__(self, source: str, chip: str, wave_size: int, listener: Listener | None) -> None:
        self.table = table_of(chip)
        self.wave_size = wave_size
        self.listener = listener
        self.symbols = Symbols(self.table.names["symbols"], chip_functions(self.table))
        self.lines = LineStream(scanner.lines(source), self.symbols)
        self.output = AssemblyOutput(self.symbols)
        self.directives = Directives(self.output, self.lines, self.lookup, self.table, wave_size)
        self.known: dict[str, Encoded] = {}  # lines that name no symbol, since many repeat
        self.names_a_symbol = False

    def lookup(self, name: str) -> Expression:
        self.names_a_symbol = True
        if name == ".":
            return SymbolUse(self.symbols.define(name, self.output.section).name)
        return self.symbols.lookup(name)

    def statement(self, line: AssemblyLine) -> None:
        """{ label } [ directive | name = expression | instruction ]"""
        self.output.line = line
        encoded, start = self.known.get(line.text), 0
        if not encoded:
            cursor = LineCursor(line.text)
            while name := parser.label(cursor):
                self.symbols.define(name, self.output.section)
            start, token = cursor.at, cursor.peek()
            if cursor.peek(1) == "=":
                name = cursor.name()
                cursor.take()
                self.directives.assign(name, expression(cursor, self.lookup))
            elif token.startswith("."):
                if token not in DIRECTIVES:
                    raise cursor.error(f"unknown or unsupported directive '{token}'")
                DIRECTIVES[cursor.take()](self.directives, cursor)
            elif token != END:
                self.names_a_symbol = False
                encoded = encode(parser.instruction(cursor, self.lookup), self.table, self.wave_size)
                if not (self.names_a_symbol or start):
                    self.known[line.text] = encoded
            cursor.expect_end()
        if encoded:
            self.output.emit(encoded.code, encoded.fixup)
        if self.listener:
            self.listener(line, start, encoded)

    def run(self, resolves: bool) -> Assembled:
        errors: list[AssemblyError] = []
        while len(errors) < MAX_ERRORS:
            line = None
            try:
                if not (line := self.lines.take()):
                    break
                self.statement(line)
            except AssemblyError as error:
                error.line = error.line or line
                errors.append(error)
        if resolves and not errors:
            self.directives.finish()
            for line, step in self.output.postponed:
                try:
                    step()
                except AssemblyError as error:
                    error.line = line
                    errors.append(error)
        sections, symbols = list(self.output.sections.values()), list(self.symbols.by_name.values())
        return Assembled(
            Program(sections, symbols, self.directives.elf_flags, self.directives.version), errors
        )


def wave_size_of(source: str, chip: str) -> int:
    """That of the text's kernels, or else the chip's default."""
    is_wide = re.search(r"\.amdhsa_wavefront_size32\s+0\b", source)
    return 64 if is_wide else table_of(chip).wave_sizes[0]


def assemble(source: str, chip: str, wave_size: int, listener: Listener | None = None) -> Assembled:
    """With a listener the lines are only encoded, and labels need not be defined."""
    return Assembler(source, chip, wave_size, listener).run(resolves=listener is None)
