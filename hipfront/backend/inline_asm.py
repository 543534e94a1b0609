"""Objects for modules with inline assembly: LLVM writes the whole module as text, and `isa/` assembles it.

LLVM's text does not say which statement a line came from. So after a mistake the module is compiled again
with a numbered comment at the start of each statement, and the mistake is found again below one of those.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from hipfront.backend.objects.writer import write_object
from hipfront.ir.constants import InlineAsm
from hipfront.ir.instructions import CallInst
from hipfront.ir.module import Module
from hipfront.isa import scanner
from hipfront.isa.assembler import assemble
from hipfront.isa.errors import AssemblyError
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.target.chips import Target

_MARK: Final = "; hipfront statement "
_MARK_OR_END: Final = re.compile(rf"\s*(?:{_MARK}(\d+)|;;#ASMEND)$")


@contextmanager
def _marked(module: Module) -> Iterator[list[InlineAsm]]:
    """Gives the statements in the order of their numbers."""
    calls = [
        (instruction, instruction.operands[0])
        for function in module.functions
        for block in function.blocks
        for instruction in block.instructions
        if isinstance(instruction, CallInst) and isinstance(instruction.operands[0], InlineAsm)
    ]
    for number, (call, code) in enumerate(calls):
        call.operands[0] = InlineAsm(
            f"{_MARK}{number}\n{code.template}", code.constraints, code.has_side_effects
        )
    try:
        yield [code for _, code in calls]
    finally:
        for call, code in calls:
            call.operands[0] = code


def _origins(text: str, statements: list[InlineAsm]) -> dict[int, Token]:
    """By the number of a line of the text, where the source has it."""
    origins: dict[int, Token] = {}
    places: Iterator[Token] = iter(())
    for number, line in enumerate(text.split("\n"), 1):
        if match := _MARK_OR_END.match(line):
            is_mark = match[1] and int(match[1]) < len(statements)
            places = iter(statements[int(match[1])].lines if is_mark else ())
        elif place := next(places, None):
            origins[number] = place
    return origins


def _source_error(error: AssemblyError, at: Token) -> SourceError:
    located = SourceError(at, error.message)
    if error.line:
        text = error.line.text.replace("\t", " ")
        caret = scanner.column(error.line, error.token) - (len(text) - len(text.lstrip()))
        located.note(None, f"in this line of assembly:\n  {text.strip()}\n  {'^':>{caret}}")
    return located.note(None, error.note) if error.note else located


def build_object(
    module: Module, target: Target, compile: Callable[[str | None], bytes | None], elsewhere: Token
) -> tuple[bytes | None, list[SourceError]]:
    """`compile` gives the assembly of some IR, or of the module. An error in no statement is `elsewhere`."""
    assembly = compile(None)
    if assembly is None:
        return None, []
    program, errors = assemble(assembly.decode(errors="surrogateescape"), target.chip.name, target.wave_size)
    if not errors:
        return write_object(program), []
    with _marked(module) as statements:
        text = (compile(str(module)) or b"").decode(errors="surrogateescape")
    origins = _origins(text, statements)
    if not (marked_errors := assemble(text, target.chip.name, target.wave_size).errors):
        origins = {}
    # A statement that was unrolled or inlined has its mistake many times.
    distinct: dict[tuple[Token, str], AssemblyError] = {}
    for error in marked_errors or errors:
        distinct.setdefault(
            (origins.get(error.line.number if error.line else 0, elsewhere), error.message), error
        )
    return None, [_source_error(error, at) for (at, _), error in distinct.items()]
