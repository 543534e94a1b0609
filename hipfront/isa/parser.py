"""From tokens to instructions. It needs no table, so it also serves code that runs or inspects assembly."""

import re
from collections.abc import Iterator
from typing import Final

from hipfront.isa import scanner
from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.expressions import FUNCTIONS, Lookup, SymbolUse, absolute, expression, primary
from hipfront.isa.scanner import END, LineCursor, is_name
from hipfront.isa.syntax import (
    Fields,
    Half,
    Label,
    MachineInstruction,
    MachineOperand,
    Modifier,
    NamedField,
    Register,
    RegisterFile,
    RegisterList,
    Setting,
    Special,
    Value,
)

# The modifiers that take no value. Any other bare name is a symbol.
FLAGS: Final = frozenset(
    """a16 addr64 clamp d16 da dlc gds glc high idxen lds lwe matrix_a_reuse matrix_b_reuse nt nv offen r128
    row_half_mirror row_mirror sc0 sc1 scale_offset scc slc tfe unorm""".split()  # noqa: SIM905
)
_ALSO_REGISTERS: Final = ("scc", "a16")  # they are operands after a comma or the mnemonic
_SPECIALS: Final = {name: each for each in Special for name in (each.value, each.removeprefix("src_"))}
_FILES: Final = {file.value: file for file in RegisterFile} | {"acc": RegisterFile.AGPR}
_HALVES: Final = {half.value: half for half in Half}
_REGISTER: Final = re.compile(r"(v|s|a|acc|ttmp)(\d{1,9})(\.[lh])?")
_FLOAT: Final = re.compile(r"(\d+\.\d*|\.\d+)([eE][-+]?\d+)?|\d+[eE][-+]?\d+")
_SUFFIX: Final = re.compile(r"(.+?)(_e64_dpp|_e32|_e64|_sdwa|_dpp|)")
_WRAPPERS: Final = frozenset({"neg", "abs", "sext", "lit", "lit64"})


def parse(source: str) -> Iterator[tuple[AssemblyLine, Label | MachineInstruction]]:
    """The labels and instructions of a piece of assembly that has no directives."""
    for line in scanner.lines(source):
        cursor = LineCursor(line.text)
        try:
            while name := label(cursor):
                yield line, Label(name)
            if cursor.peek().startswith("."):
                raise cursor.error(f"expected an instruction, not the directive '{cursor.peek()}'")
            if cursor.peek() != END:
                yield line, instruction(cursor, SymbolUse)
        except AssemblyError as error:
            error.line = line
            raise


def label(cursor: LineCursor) -> str | None:
    """name :"""
    if cursor.peek(1) != ":":
        return None
    name = cursor.take() if cursor.peek().isdecimal() else cursor.name()
    cursor.take()
    return name


def instruction(cursor: LineCursor, lookup: Lookup) -> MachineInstruction:
    """single [ :: single ]"""
    first = _single(cursor, lookup)
    if cursor.accept("::"):
        first = first._replace(dual=_single(cursor, lookup))
    cursor.expect_end()
    return first


def _single(cursor: LineCursor, lookup: Lookup) -> MachineInstruction:
    """mnemonic { operand | modifier }, with or without commas"""
    start = cursor.at
    match = _SUFFIX.fullmatch(cursor.peek().lower())
    if not match or not is_name(match[0]):
        raise cursor.error("expected an instruction")
    cursor.take()
    operands: list[MachineOperand] = []
    modifiers: list[Modifier] = []
    while (token := cursor.peek()) not in (END, "::"):
        at = cursor.at
        if cursor.peek(1) == ":" and is_name(token):
            cursor.at += 2
            modifiers.append(Modifier(token, _setting(cursor, lookup), at))
        elif token in FLAGS and _is_flag(cursor, start):
            modifiers.append(Modifier(cursor.take(), None, at))
        elif modifiers and modifiers[-1].name != "format":
            raise cursor.error(f"'{token}' is not a modifier")
        else:
            operands.append(_operand(cursor, lookup))
        cursor.accept(",")
    return MachineInstruction(match[1], match[2], tuple(operands), tuple(modifiers), start)


def _is_flag(cursor: LineCursor, start: int) -> bool:
    if cursor.peek() in _ALSO_REGISTERS and (cursor.at == start + 1 or cursor.peek(-1) == ","):
        return False
    return cursor.peek(1) != "@"


def _opens(cursor: LineCursor, name: str) -> bool:
    if cursor.peek() != name or cursor.peek(1) != "(":
        return False
    cursor.at += 2
    return True


def _is_register(cursor: LineCursor, ahead: int) -> bool:
    token = cursor.peek(ahead)
    return (
        token in _SPECIALS
        or bool(_REGISTER.fullmatch(token))
        or (token in _FILES and cursor.peek(ahead + 1) == "[")
    )


def _operand(cursor: LineCursor, lookup: Lookup) -> MachineOperand:
    """[ - | neg( | sext( ] [ '|' | abs( ] [ lit( | lit64( ] value, and what closes them"""
    at = cursor.at
    if cursor.peek() not in _WRAPPERS and cursor.peek() not in ("-", "|"):
        return MachineOperand(_value(cursor, lookup), at)
    # Before a number, a minus is part of the number.
    has_minus = cursor.peek() == "-" and (cursor.peek(1) in ("|", "abs") or _is_register(cursor, 1))
    if has_minus:
        cursor.take()
    has_neg, has_sext = not has_minus and _opens(cursor, "neg"), _opens(cursor, "sext")
    has_bars = cursor.accept("|")
    has_abs = not has_bars and _opens(cursor, "abs")
    literal_size = 4 if _opens(cursor, "lit") else 8 if _opens(cursor, "lit64") else 0
    value = _value(cursor, lookup, within_bars=has_bars and not literal_size)
    closers = ((literal_size, ")"), (has_abs, ")"), (has_bars, "|"), (has_sext, ")"), (has_neg, ")"))
    for is_open, closer in closers:
        if is_open:
            cursor.expect(closer)
    return MachineOperand(value, at, has_minus or has_neg, has_bars or has_abs, has_sext, literal_size)


def _value(cursor: LineCursor, lookup: Lookup, within_bars: bool = False) -> Value:
    token = cursor.peek()
    if cursor.peek(1) == "@":  # a variable may be named as a register is
        return expression(cursor, lookup)
    if register := _register(cursor, lookup):
        return register
    if token in _SPECIALS:
        return _SPECIALS[cursor.take()]
    if token == "[":
        return _register_list(cursor, lookup)
    if _FLOAT.fullmatch(cursor.peek(1) if token == "-" else token):
        return -float(cursor.take()) if cursor.accept("-") else float(cursor.take())
    if _is_call(cursor, 0):
        calls = [_call(cursor, lookup)]
        while _is_call(cursor, skipped := int(cursor.peek() in ("&", "|", ","))):
            cursor.at += skipped
            calls.append(_call(cursor, lookup))
        return Fields(tuple(calls))
    return primary(cursor, lookup) if within_bars else expression(cursor, lookup)


def _register(cursor: LineCursor, lookup: Lookup) -> Register | None:
    """v1 | v[first] | v[first:last], and perhaps .l or .h"""
    token, at = cursor.peek(), cursor.at
    if match := _REGISTER.fullmatch(token):
        cursor.at += 1
        return Register(_FILES[match[1]], int(match[2]), 1, _HALVES.get(match[3]))
    if token not in _FILES or cursor.peek(1) != "[":
        return None
    cursor.at += 2
    first = absolute(cursor, lookup)
    last = absolute(cursor, lookup) if cursor.accept(":") else first
    cursor.expect("]")
    if not 0 <= first <= last:
        raise AssemblyError("invalid register range", at)
    half = _HALVES[cursor.take()] if cursor.peek() in _HALVES else None
    return Register(_FILES[token], first, last - first + 1, half)


def _register_list(cursor: LineCursor, lookup: Lookup) -> RegisterList:
    """[ register { , register } ]"""
    registers: list[Register] = []
    while cursor.accept("," if registers else "["):
        register = _register(cursor, lookup)
        if not register:
            raise cursor.error("expected a register")
        registers.append(register)
    cursor.expect("]")
    return RegisterList(tuple(registers))


def _is_call(cursor: LineCursor, ahead: int) -> bool:
    token = cursor.peek(ahead)
    return (
        is_name(token) and cursor.peek(ahead + 1) == "(" and token not in FUNCTIONS and token not in _WRAPPERS
    )


def _call(cursor: LineCursor, lookup: Lookup) -> NamedField:
    name = cursor.take()
    cursor.take()
    return NamedField(name, _arguments(cursor, lookup, ")"))


def _arguments(cursor: LineCursor, lookup: Lookup, closer: str) -> tuple[int | str, ...]:
    arguments = [] if cursor.peek() == closer else [_number_or_name(cursor, lookup)]
    while cursor.accept(","):
        arguments.append(_number_or_name(cursor, lookup))
    cursor.expect(closer)
    return tuple(arguments)


def _number_or_name(cursor: LineCursor, lookup: Lookup) -> int | str:
    if re.fullmatch(r"[123]D\w*", cursor.peek()):  # the dimensions of an image
        return cursor.take()
    at, value = cursor.at, expression(cursor, lookup)
    if isinstance(value, SymbolUse) and not value.specifier:
        return value.name
    if not isinstance(value, int):
        raise AssemblyError("expected an absolute expression", at)
    return value


def _setting(cursor: LineCursor, lookup: Lookup) -> Setting:
    if cursor.accept("["):
        return _arguments(cursor, lookup, "]")
    return _call(cursor, lookup) if _is_call(cursor, 0) else _number_or_name(cursor, lookup)
