"""Errors about instructions: what would have been right, and which chips have an instruction."""

from collections.abc import Sequence
from typing import Final

from hipfront.isa.errors import AssemblyError
from hipfront.isa.forms import ANY_WIDTH, Bank, InstructionForm, IntegerField, OperandSlot, Spelling
from hipfront.isa.syntax import MachineInstruction, MachineOperand, Modifier
from hipfront.isa.table import InstructionSet, chips, table_of

_GRAPHICS: Final = ("exp", "export")
_MOST_WORDS: Final = 8


def either(names: Sequence[str], word: str = "or") -> str:
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else names[0]


def describe_number(number: IntegerField) -> str:
    return f"an integer from {number.lowest} to {(1 << len(number.positions)) - 1}"


def _describe_bank(bank: Bank) -> str:
    if bank.width == ANY_WIDTH:
        return f"{bank.file.name}s"
    if bank.high_half:
        return f"half of one {bank.file.name} (.l or .h)"
    return f"one {bank.file.name}" if bank.width == 1 else f"{bank.width} {bank.file.name}s"


def wrong_operand(slot: OperandSlot, operand: MachineOperand) -> AssemblyError:
    choices = [_describe_bank(bank) for bank in slot.banks] or [f"'{name}'" for name in slot.specials][
        :_MOST_WORDS
    ]
    if slot.constants:
        choices.append("a constant")
    if slot.immediate:
        choices.append("a label" if slot.is_branch else describe_number(slot.immediate))
    return AssemblyError(f"invalid operand for instruction: expected {either(choices)}", operand.token)


def wrong_setting(spelling: Spelling, modifier: Modifier) -> AssemblyError:
    words = [word or "no value" for word in spelling.words]
    if spelling.number:
        expected = describe_number(spelling.number)
    elif spelling.elements:
        largest = ",".join(str((1 << len(element.positions)) - 1) for element in spelling.elements)
        expected = f"a list of numbers no larger than [{largest}]"
    else:
        expected = either(words if len(words) <= _MOST_WORDS else [*words[:2], "...", words[-1]])
    return AssemblyError(f"invalid '{modifier.name}' value: expected {expected}", modifier.token)


def too_many_scalars(limit: int, instruction: MachineInstruction) -> AssemblyError:
    note = f"counting scalar registers and literals, this instruction can read {limit}"
    return AssemblyError("invalid operand (violates constant bus restrictions)", instruction.token, note)


def no_form(
    mnemonic: str,
    forms: Sequence[InstructionForm],
    instruction: MachineInstruction,
    table: InstructionSet,
    wave_size: int,
) -> AssemblyError:
    at = instruction.token
    if any(form.wave_size in (0, wave_size) for form in forms):
        return AssemblyError(f"{instruction.suffix[1:]} variant of this instruction is not supported", at)
    if forms:
        return AssemblyError(f"instruction requires wavesize={forms[0].wave_size}", at)
    if having := [chip for chip in chips() if "generic" not in chip and table_of(chip).entry(mnemonic)]:
        note = f"{either(having, 'and')} {'have' if len(having) > 1 else 'has'} it"
        return AssemblyError(f"instruction '{mnemonic}' is not supported on {table.chip}", at, note)
    if instruction.dual:
        return AssemblyError(
            f"'{instruction.mnemonic}' cannot be paired with '{instruction.dual.mnemonic}'", at
        )
    if mnemonic.startswith("v_dual_"):
        return AssemblyError("expected '::' and a second instruction", at)
    if mnemonic in _GRAPHICS:
        return AssemblyError(f"the graphics instruction '{mnemonic}' is not supported", at)
    from difflib import get_close_matches

    close = get_close_matches(mnemonic[:100], table_of(table.chip).mnemonics(), 1, 0.8)
    return AssemblyError(
        f"invalid instruction '{mnemonic}'", at, f"did you mean '{close[0]}'?" if close else ""
    )
