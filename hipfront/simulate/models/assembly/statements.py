"""One statement: its operands go into registers, its lines are checked and run, and its outputs are read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Final

from hipfront.ir.constants import InlineAsm
from hipfront.ir.types import I1, VOID, StructType, Type
from hipfront.isa.encoder import encode
from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.expressions import SymbolUse
from hipfront.isa.parser import parse
from hipfront.isa.syntax import Label, MachineInstruction, Register, RegisterFile, RegisterList, Special
from hipfront.isa.table import chips, table_of
from hipfront.simulate.code import NotModelledError, width_of
from hipfront.simulate.models.assembly import lines
from hipfront.simulate.models.assembly.lines import Line, Statement
from hipfront.simulate.models.assembly.registers import Place, Registers, is_scalar
from hipfront.simulate.models.cross_lane import exchange
from hipfront.simulate.models.registry import Call
from hipfront.simulate.program import Operand, Piece

_FILES: Final = {"v": RegisterFile.VGPR, "V": RegisterFile.VGPR, "a": RegisterFile.AGPR}
_FILES.update(s=RegisterFile.SGPR, r=RegisterFile.SGPR)
_IMMEDIATES: Final = "inIJABC"
_ESCAPE: Final = re.compile(r"\$(?:(\d+)|\{(\d+)(?::([cn]))?\}|(\$|\||\{:uid\}))")
_CHANGES_EXEC: Final = re.compile(r"v_cmpx_.*|s_.*_saveexec_.*")
_NOWHERE: Final = 1 << 16  # the number of an operand's register, until it is known which ones are free

_Item = tuple[AssemblyLine, Label | MachineInstruction]
_Binding = Place | Operand  # what stands for an operand in the text: a register, or an immediate


def _symbol(index: int) -> str:
    return f"__operand{index}"


def _bind(constraint: str, type: Type, value: Operand | None) -> _Binding:
    letters = constraint.lstrip("=&%^")
    if letters.startswith("{"):
        [(_, named)] = parse(f"s_nop {letters.strip('{}')}")
        if isinstance(named, MachineInstruction) and isinstance(place := named.operands[0].value, Place):
            return place
    elif "*" not in letters and type is not I1:
        file = next((_FILES[letter] for letter in letters if letter in _FILES), None)
        is_immediate = letters != "VA" and any(letter in _IMMEDIATES for letter in letters)
        if value and is_immediate and (not file or value.number is not None):
            return value
        if file:
            return Register(file, _NOWHERE, (width_of(type) + 31) // 32)
    raise NotModelledError(f"inline assembly with the constraint '{constraint}' for this operand")


def _text(template: str, bindings: Sequence[_Binding]) -> str:
    def spell(escape: re.Match[str]) -> str:
        if escape[4]:
            return "0" if len(escape[4]) > 1 else escape[4]
        index = int(escape[1] or escape[2])
        binding, sign = bindings[index], "-" if escape[3] == "n" else ""
        if not isinstance(binding, Operand):
            return str(binding)
        if binding.number is None:
            return sign + _symbol(index)
        return str(-binding.number if sign else binding.number)

    return _ESCAPE.sub(spell, template)


def _instructions(items: Iterable[_Item]) -> list[MachineInstruction]:
    return [item for _, item in items if isinstance(item, MachineInstruction)]


def _named_registers(items: Iterable[_Item]) -> Iterator[Register]:
    for instruction in _instructions(items):
        for operand in instruction.operands:
            if isinstance(operand.value, Register):
                yield operand.value
            elif isinstance(operand.value, RegisterList):
                yield from operand.value.registers


def _numbers(register: Register) -> set[tuple[RegisterFile, int]]:
    return {(register.file, register.first + index) for index in range(register.width)}


def _allocate(bindings: list[_Binding], named: Iterable[Register]) -> list[Place]:
    """Gives each operand that needs a register one that the statement does not name."""
    fixed = [*named, *[binding for binding in bindings if isinstance(binding, Register)]]
    taken = {number for register in fixed for number in _numbers(register)}
    own: list[Place] = []
    for index, binding in enumerate(bindings):
        if isinstance(binding, Register) and binding.first == _NOWHERE:
            choices = (
                binding._replace(first=first) for first in count(0, 4 if binding.width > 2 else binding.width)
            )
            bindings[index] = free = next(choice for choice in choices if taken.isdisjoint(_numbers(choice)))
            taken |= _numbers(free)
            own.append(free)
    return own


def _has_branches(items: Sequence[_Item], bindings: Sequence[_Binding]) -> bool:
    """Changing `exec` counts, since lanes then skip instructions."""
    instructions = _instructions(items)
    targets = [*bindings, *[operand.value for one in instructions for operand in one.operands[:1]]]
    return (
        len(instructions) < len(items)
        or any(_CHANGES_EXEC.fullmatch(one.mnemonic) for one in instructions)
        or any(target is Special.EXEC or target is Special.EXEC_LO for target in targets)
    )


def _checked(statement: Statement, instruction: MachineInstruction) -> Line:
    """An immediate that is not known yet is checked as 0."""
    target, unknown = statement.call.builder.target, statement.immediates
    if target.chip.name not in chips():
        return Line(statement, instruction, b"")
    table, symbols = table_of(target.chip.name), list(map(SymbolUse, unknown))
    operands = [one._replace(value=0) if one.value in symbols else one for one in instruction.operands]
    modifiers = [one._replace(setting=0) if one.setting in unknown else one for one in instruction.modifiers]
    encoded = encode(
        instruction._replace(operands=tuple(operands), modifiers=tuple(modifiers)), table, target.wave_size
    )
    return Line(statement, instruction._replace(mnemonic=table.canonical(instruction.mnemonic)), encoded.code)


def _refusal(template: str, line: AssemblyLine | None, reason: str) -> NotModelledError:
    text = template.split("\n")[line.number - 1] if line else template
    shown = re.sub(r"\$(?=\d)", "%", " ".join(text.split()))
    return NotModelledError(f"the assembly '{shown}'" + (f": {reason}" if reason else ""))


def _run(statement: Statement, template: str, items: Sequence[_Item]) -> None:
    builder, waiting = statement.call.builder, dict(statement.labels)

    def arrive(piece: Piece) -> None:
        builder.jump(piece)
        builder.start(piece)

    for line, item in items:
        try:
            if isinstance(item, MachineInstruction):
                lines.run(_checked(statement, item))
            elif item.name in waiting:
                arrive(waiting.pop(item.name))
            else:
                raise NotModelledError("its label is defined twice")
        except (AssemblyError, NotModelledError) as error:
            for piece in waiting.values():  # a branch may already lead there
                arrive(piece)
            raise _refusal(template, line, str(error)) from None


def lower(assembly: InlineAsm, call: Call) -> Operand | None:
    builder, template, inputs = call.builder, assembly.template, call.operands
    outputs = (
        call.type.elements if isinstance(call.type, StructType) else () if call.type is VOID else [call.type]
    )
    constraints = [text for text in assembly.constraints.split(",") if text and not text.startswith("~")]
    ties = {index: int(text) for index, text in enumerate(constraints) if text.isdigit()}
    operands = [*[(type, None) for type in outputs], *[(value.type, value) for value in inputs]]

    def tied(bindings: list[_Binding]) -> list[_Binding]:
        return [bindings[ties.get(index, index)] for index in range(len(bindings))]

    try:
        bindings = [
            Special.NULL if index in ties else _bind(text, *operand)
            for index, (text, operand) in enumerate(zip(constraints, operands, strict=True))
        ]
        own = _allocate(bindings, _named_registers(parse(_text(template, tied(bindings)))))
        items = list(parse(_text(template, bindings := tied(bindings))))
    except AssemblyError as error:
        raise _refusal(template, error.line, error.message) from None
    registers = Registers(builder, own, _has_branches(items, bindings))
    for place, value in zip(bindings[len(outputs) :], inputs, strict=True):
        if isinstance(place, Place):
            is_shared = is_scalar(place) and not value.text  # LLVM takes the first lane's
            registers.write(place, exchange(call, "first_active_lane", value) if is_shared else value)
    immediates = {
        _symbol(index): one
        for index, one in enumerate(bindings)
        if isinstance(one, Operand) and one.number is None
    }
    labels = {item.name: Piece() for _, item in items if isinstance(item, Label)}
    _run(Statement(call, registers, immediates, labels), template, items)
    registers.require_exec_restored()
    results = [
        registers.read(place, type)
        for place, type in zip(bindings, outputs, strict=False)
        if isinstance(place, Place)
    ]
    return (
        builder.assemble(call.type, results)
        if isinstance(call.type, StructType)
        else next(iter(results), None)
    )
