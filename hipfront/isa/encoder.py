"""From an instruction to its bytes.

The forms of the mnemonic are tried in order, and the first that takes every operand and modifier is used. If
none does, the error is that of the form that got furthest.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Final, NamedTuple

from hipfront.isa import advice, immediates, restrictions
from hipfront.isa.errors import AssemblyError
from hipfront.isa.expressions import AsmOperation, Expression, SymbolUse
from hipfront.isa.forms import ANY_WIDTH, Encoding, InstructionForm, OperandSlot, Spelling
from hipfront.isa.numbers import LITERAL, LITERAL_64, Constants, encode_constant
from hipfront.isa.syntax import (
    Fields,
    Half,
    MachineInstruction,
    MachineOperand,
    Modifier,
    NamedField,
    Register,
    RegisterFile,
    RegisterList,
    Special,
)
from hipfront.isa.table import InstructionSet

_ENCODINGS: Final = {
    "": tuple(Encoding),
    "_e32": (Encoding.E32,),
    "_e64": (Encoding.E64,),
    "_sdwa": (Encoding.SDWA,),
    "_dpp": (Encoding.DPP,),
    "_e64_dpp": (Encoding.E64_DPP,),
}
_PLAIN_ENCODINGS: Final = tuple(each for each in Encoding if each is not Encoding.SDWA)
_FIRST_TTMP: Final = 108  # as a number among the SGPRs
_TTMPS: Final = 16


class FixupKind(Enum):
    BRANCH = auto()  # a count of words from the next instruction, in 16 bits
    LITERAL = auto()
    DATA = auto()


class AsmFixup(NamedTuple):
    """Bytes that wait for the value of an expression."""

    offset: int
    size: int
    kind: FixupKind
    expression: Expression
    token: int


class Encoded(NamedTuple):
    mnemonic: str  # as LLVM prints it
    code: bytes
    fixup: AsmFixup | None = None


class _Attempt:
    """One instruction in one form."""

    def __init__(self, mnemonic: str, form: InstructionForm, table: InstructionSet) -> None:
        self.mnemonic = mnemonic
        self.form = form
        self.table = table
        self.bits = form.bits
        self.literal = b""
        self.fixup: AsmFixup | None = None
        self.half_bits = 0  # the bits of `op_sel` that `.l` and `.h` have decided
        self.high_halves = 0
        self.progress = 0  # how much has fitted

    def add_operand(self, slot: OperandSlot, operand: MachineOperand) -> None:
        value = operand.value
        is_folded = False
        if isinstance(value, RegisterList):
            value = _joined(value, operand)
        if isinstance(value, Register):
            self._add_register(slot, value, operand)
        elif isinstance(value, Special) and value in slot.specials:
            self.bits ^= slot.specials[value]
        elif isinstance(value, SymbolUse) and not value.specifier and value.name in slot.specials:
            self.bits ^= slot.specials[value.name]  # what is interpolated, such as `attr2.x`
        elif isinstance(value, int | float | SymbolUse | AsmOperation) and slot.constants:
            self._add_constant(slot.constants, value, operand)
            is_folded = slot.constants.folds_sign and isinstance(value, int | float)
        elif isinstance(value, int | Fields | SymbolUse | AsmOperation) and slot.immediate:
            self._add_immediate(slot, value, operand)
        else:
            raise advice.wrong_operand(slot, operand)
        if operand.negated and not is_folded:
            self._add_source_modifier(slot.negate, "neg", operand)
        if operand.absolute and not is_folded:
            self._add_source_modifier(slot.absolute, "abs", operand)
        if operand.literal_size and not self.literal:
            raise AssemblyError("this operand cannot be a literal", operand.token)
        if operand.sign_extended:
            self._add_source_modifier(slot.sign_extend, "sext", operand)

    def _add_source_modifier(self, bits: int, name: str, operand: MachineOperand) -> None:
        if not bits:
            raise AssemblyError(f"this operand does not take '{name}'", operand.token)
        self.bits ^= bits

    def _add_register(self, slot: OperandSlot, register: Register, operand: MachineOperand) -> None:
        file, first, width, half = register
        is_temporary = file is RegisterFile.TTMP
        for bank in slot.banks:
            is_of_file = bank.file is (RegisterFile.SGPR if is_temporary else file)
            if is_of_file and bank.width in (width, ANY_WIDTH) and bool(bank.high_half) == bool(half):
                break
        else:
            raise advice.wrong_operand(slot, operand)
        self.progress += 1
        limit = _TTMPS if is_temporary else bank.limit
        # gfx12.5 has more VGPRs than a field can name, so a range may run past the last that it can.
        if first + (1 if self.table.is_gfx125 and file is RegisterFile.VGPR else width) > limit:
            raise AssemblyError(
                f"register index is out of range: the last here is {file}{limit - 1}", operand.token
            )
        if first % bank.alignment:
            raise AssemblyError(
                f"invalid register alignment: it must start at a multiple of {bank.alignment}", operand.token
            )
        if is_temporary:
            first += _FIRST_TTMP
        self.bits ^= bank.bits ^ first >> bank.dropped << bank.position
        self.half_bits |= bank.high_half
        if half is Half.HIGH:
            self.high_halves |= bank.high_half

    def _add_constant(self, constants: Constants, value: float | Expression, operand: MachineOperand) -> None:
        if isinstance(value, int | float):
            code, literal = encode_constant(value, operand, constants)
        elif constants.literal_size and not self.literal:
            size = operand.literal_size or constants.literal_size
            code, literal = LITERAL if size == 4 else LITERAL_64, bytes(size)
            self.fixup = AsmFixup(self.form.size, size, FixupKind.LITERAL, value, operand.token)
        else:
            raise AssemblyError("expected an absolute expression", operand.token)
        if literal:
            if self.literal and (self.literal != literal or self.fixup):
                self.progress += len(self.form.slots) * 2
                raise AssemblyError("only one unique literal operand is allowed", operand.token)
            self.literal = literal
        if constants.position is not None:
            self.bits ^= constants.bits ^ code << constants.position

    def _add_immediate(self, slot: OperandSlot, value: Expression | Fields, operand: MachineOperand) -> None:
        assert slot.immediate
        self.progress += 1
        if isinstance(value, Fields):
            try:
                value = immediates.immediate(value, self.mnemonic, self.table)
            except AssemblyError as error:
                raise AssemblyError(error.message, operand.token) from None
        elif not isinstance(value, int):
            if not slot.is_branch:
                raise AssemblyError("expected an absolute expression", operand.token)
            self.fixup, value = AsmFixup(0, 2, FixupKind.BRANCH, value, operand.token), 0
        bits = slot.immediate.encode(value)
        if bits is None:
            raise AssemblyError(f"expected {advice.describe_number(slot.immediate)}", operand.token)
        self.bits ^= bits

    def add_modifiers(self, modifiers: Sequence[Modifier], start: int) -> None:
        given: dict[str, Modifier] = {}
        for modifier in modifiers:
            spelling = self.form.modifiers.get(modifier.name)
            if not spelling:
                message = f"'{modifier.name}' is not a modifier of this instruction on {self.table.chip}"
                raise AssemblyError(message, modifier.token)
            self.progress += 1
            if spelling.group in given:
                raise AssemblyError(
                    f"'{modifier.name}' conflicts with '{given[spelling.group].name}'", modifier.token
                )
            given[spelling.group] = modifier
            bits = self._setting(spelling, modifier)
            if modifier.name == "op_sel" and bits and bits & self.half_bits != self.high_halves:
                raise AssemblyError("op_sel operand conflicts with 16-bit operand suffix", modifier.token)
            self.bits ^= bits
            self.progress += 1
        for group in self.form.required:
            if group not in given:
                names = [name for name, spelling in self.form.modifiers.items() if spelling.group == group]
                raise AssemblyError(
                    f"with these operands the instruction needs {advice.either(names)}", start
                )
        self.bits |= self.high_halves

    def _setting(self, spelling: Spelling, modifier: Modifier) -> int:
        setting: int | str | tuple[int | str, ...] | None
        if not isinstance(modifier.setting, NamedField):
            setting = modifier.setting
        elif modifier.setting.name != "swizzle" or self.mnemonic != "ds_swizzle_b32":
            raise advice.wrong_setting(spelling, modifier)
        else:
            try:
                setting = immediates.swizzle(modifier.setting, self.table)
            except AssemblyError as error:
                raise AssemblyError(error.message, modifier.token) from None
        bits: int | None
        if isinstance(setting, int) and spelling.number:
            bits = spelling.number.encode(setting)
        elif isinstance(setting, tuple) and spelling.elements:
            # A packed instruction has no use for elements beyond its sources, and people write them.
            is_packed = "op_sel_hi" in self.form.modifiers and len(setting) <= len(spelling.elements)
            sources = len(self.form.slots) - 1
            is_spare = is_packed and not any(each.positions for each in spelling.elements[sources:])
            bits = _list_bits(spelling, setting[:sources] if is_spare else setting)
        else:
            bits = spelling.words.get(word_of(setting))
        if bits is None:
            raise advice.wrong_setting(spelling, modifier)
        return bits


def word_of(setting: int | str | tuple[int | str, ...] | None) -> str:
    """A modifier's setting as the tables spell it."""
    if isinstance(setting, tuple):
        return f"[{','.join(sorted(map(str, setting)))}]"
    return "" if setting is None else str(setting)


def _list_bits(spelling: Spelling, values: tuple[int | str, ...]) -> int | None:
    """A list of single bits may be cut short, and the rest are zero. A list of lanes may not."""
    missing = len(spelling.elements) - len(values)
    if not values or missing < 0 or (missing and len(spelling.elements[0].positions) > 1):
        return None
    total = 0
    for element, value in zip(spelling.elements, (*values, *[0] * missing), strict=True):
        bits = element.encode(value) if isinstance(value, int) else None
        if bits is None:
            return None
        total ^= bits
    return total


def _joined(listed: RegisterList, operand: MachineOperand) -> Register:
    """`[s0, s1]` is `s[0:1]`."""
    first = listed.registers[0]
    if any(each != Register(first.file, first.first + index) for index, each in enumerate(listed.registers)):
        raise AssemblyError("registers in a list must have consecutive indices", operand.token)
    return first._replace(width=len(listed.registers))


def _scattered(operand: MachineOperand) -> list[MachineOperand]:
    """Each part of an image's address has a slot of its own."""
    if isinstance(operand.value, RegisterList):
        return [operand._replace(value=register) for register in operand.value.registers]
    return [operand]


def _placed(
    form: InstructionForm, operands: Sequence[MachineOperand]
) -> Sequence[MachineOperand | None] | None:
    """An operand for each slot. Optional ones are all given, or all left out."""
    if len(operands) == len(form.slots):
        return operands
    if len(operands) != sum(not slot.is_optional for slot in form.slots):
        return None
    remaining = iter(operands)
    return [None if slot.is_optional else next(remaining) for slot in form.slots]


def _fill(
    attempt: _Attempt, instruction: MachineInstruction, operands: Sequence[MachineOperand]
) -> Sequence[MachineOperand | None]:
    form, dual = attempt.form, instruction.dual
    placed = _placed(form, operands)
    if placed is None:
        attempt.progress = -1
        if len(operands) > len(form.slots):
            raise AssemblyError("too many operands for instruction", operands[len(form.slots)].token)
        raise AssemblyError("too few operands for instruction", instruction.token)
    for index, (slot, operand) in enumerate(zip(form.slots, placed, strict=True)):
        if operand:
            attempt.add_operand(slot, operand)
        attempt.progress = 2 * index + 2
    attempt.add_modifiers(
        instruction.modifiers + dual.modifiers if dual else instruction.modifiers, instruction.token
    )
    if dual:
        attempt.progress += 1
        restrictions.check_dual(instruction, dual, form.encoding, attempt.table)
    return placed


def _encodings(instruction: MachineInstruction) -> tuple[Encoding, ...]:
    """SDWA must be asked for, since a constant that the other forms refuse may have another value in it."""
    if (
        instruction.suffix
        or instruction.modifiers
        or any(each.sign_extended for each in instruction.operands)
    ):
        return _ENCODINGS[instruction.suffix]
    return _PLAIN_ENCODINGS


def encode(instruction: MachineInstruction, table: InstructionSet, wave_size: int) -> Encoded:
    mnemonic, operands = table.canonical(instruction.mnemonic), instruction.operands
    if dual := instruction.dual:
        dual = dual._replace(mnemonic=table.canonical(dual.mnemonic))
        instruction = instruction._replace(mnemonic=mnemonic, dual=dual)
        mnemonic, operands = f"{mnemonic}::{dual.mnemonic}", operands + dual.operands
    forms, encodings = table.forms(mnemonic), _encodings(instruction)
    if forms and forms[0].encoding is Encoding.IMAGE:
        operands = tuple(part for operand in operands for part in _scattered(operand))
        restrictions.check_image(mnemonic, instruction, table)
    best: tuple[int, AssemblyError] | None = None
    for form in forms:
        if form.encoding not in encodings or form.wave_size not in (0, wave_size):
            continue
        attempt = _Attempt(mnemonic, form, table)
        try:
            placed = _fill(attempt, instruction, operands)
        except AssemblyError as error:
            # Of two that get as far, the 64-bit encoding takes more, and so says more truly what is wrong.
            if not best or attempt.progress + (form.encoding is Encoding.E64) > best[0]:
                best = attempt.progress, error
            continue
        if form.scalar_sources is not None:
            sources = restrictions.scalar_sources(mnemonic, form, placed)
            if len(sources) + bool(attempt.literal) > form.scalar_sources:
                raise advice.too_many_scalars(form.scalar_sources, instruction)
        restrictions.check_overlaps(mnemonic, operands)
        restrictions.check_bypass(instruction)
        code = attempt.bits.to_bytes(form.size, "little") + attempt.literal
        return Encoded(mnemonic + form.suffix, code, attempt.fixup)
    raise best[1] if best else advice.no_form(mnemonic, forms, instruction, table, wave_size)
