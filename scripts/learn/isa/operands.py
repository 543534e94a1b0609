"""What one operand of an example may be replaced with."""

import logging
from collections.abc import Hashable, Sequence
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from hipfront.isa import parser
from hipfront.isa.errors import AssemblyError
from hipfront.isa.forms import Bank, Encoding, OperandSlot
from hipfront.isa.numbers import LITERAL, ZERO, Constants, NumberType, encode_constant
from hipfront.isa.syntax import Half, MachineInstruction, MachineOperand, Register, RegisterFile, Special
from scripts.learn.isa.probing import NUMBER_PROBES, Answers, Example, number_field, position_of
from scripts.learn.isa.seeds import LITERAL_WORD

_FIRST_CONSTANTS: Final = (
    "0",
    "1",
    "0x1234",
    "1.0",
    "0x3c00",
    "0x3f80",
    "0xffff",
    "0xffffffff",
    "1.1",
    "neg(1.0)",
)
_MORE_CONSTANTS: Final = """-1 64 65 -16 -17 0xfff0 -1234 0x12345 0x3118 0x3e22 0x3f800000 0x3e22f983
    0x3c003c00 0x3ff00000 0x80000000 -0x80000000 0x3ff0000000000000 0x4008000000000000 0x123456789
    0.5 -4.0 1.5 -0.0 0.0 1e10 0.15915494 0.15915494309189532
    |-1.5| -|2.0| neg(1) |0x1234|""".split()  # noqa: SIM905
_FIRST_SPECIALS: Final = ("vcc", "vcc_lo", "exec", "exec_lo", "m0", "null", "src_scc", "src_lds_direct")
_INTERPOLATED: Final = [
    "p0",
    "p10",
    "p20",
    *(f"attr{number}.{part}" for number in range(33) for part in "xyzw"),
]
_LEFT_OUT: Final = ""
_PROBES: Final[dict[Hashable, list[str]]] = {}  # the first ones, for each kind of operand
_LABEL: Final = "label"
_FAR: Final = 32  # a register this far from the example's shows where the number goes
_VECTOR_ALU: Final = set(Encoding) - {Encoding.SCALAR, Encoding.SCALAR_MEMORY, Encoding.MEMORY}


@cache
def operand_of(text: str) -> MachineOperand:
    ((_, instruction),) = parser.parse(f"op {text}")
    assert isinstance(instruction, MachineInstruction)
    return instruction.operands[0]


class LearntSlot(NamedTuple):
    slot: OperandSlot
    bits: int  # what the example's own operand adds to the form


class OperandSubject:
    def __init__(self, example: Example, index: int, generation: int) -> None:
        self.example = example
        self.index = index
        self.generation = generation
        self.text = example.operands[index]
        self.value = operand_of(self.text).value
        self.is_dual = len(example.mnemonics) > 1
        # The second result of a pair is odd if the first is even, so its lowest bit is not stored.
        self.drops_low_bit = example.encoding is Encoding.DUAL and index == example.split
        # Where op_sel_hi must be given, its values depend on which sources are scalar. Each mix is a form.
        self.keeps_file = any(each.startswith("op_sel_hi") for each in example.modifiers)
        self.is_literal = (
            self.value in (LITERAL_WORD, LITERAL_WORD << 32) and len(example.code) > example.size
        )

    def kind(self) -> Hashable:
        literal = self.example.code[self.example.size :]
        return self.text, self.example.encoding, self.drops_low_bit, self.keeps_file, literal

    def lines(self, probes: Sequence[str]) -> list[str]:
        changed = self.example.with_operand(self.index, "@")
        if self.is_literal:  # two halves of a dual instruction share their literal
            changed = changed._replace(
                operands=tuple("@" if each == self.text else each for each in changed.operands)
            )
        pattern = changed.text()
        return [
            pattern.replace("@", probe) if probe else self.example.with_operand(self.index, "").text()
            for probe in probes
        ]

    def _registers(self) -> list[Register]:
        """One of each file."""
        own = self.value if isinstance(self.value, Register) else Register(RegisterFile.SGPR, 8)
        if self.example.encoding in (Encoding.SCALAR, Encoding.SCALAR_MEMORY) or self.keeps_file:
            return [own]
        vector = own if own.file is not RegisterFile.SGPR else Register(RegisterFile.VGPR, 64, own.width)
        scalar = own if own.file is RegisterFile.SGPR else Register(RegisterFile.SGPR, 8, own.width)
        files = [RegisterFile.VGPR, RegisterFile.AGPR] if self.generation == 9 else [RegisterFile.VGPR]
        return [*(vector._replace(file=file) for file in files), scalar]

    @staticmethod
    def _variants(register: Register) -> list[str]:
        """The register, one far from it, an odd one, a high one, and its upper half."""
        firsts = [register.first, register.first ^ _FAR, register.first ^ 1, register.first | 192]
        variants = [register._replace(first=first) for first in firsts]
        return [str(each) for each in (*variants, register._replace(half=register.half and Half.HIGH))]

    def first_probes(self) -> Sequence[str]:
        key = self.kind(), self.generation
        if key not in _PROBES:
            _PROBES[key] = self._make_first_probes()
        return _PROBES[key]

    def _make_first_probes(self) -> list[str]:
        if isinstance(self.value, Special):
            return [_LEFT_OUT] if self.value.startswith("vcc") else []
        if self.text in _INTERPOLATED:
            return _INTERPOLATED
        probes = [] if self.example.encoding is Encoding.SCALAR_MEMORY else [*_FIRST_CONSTANTS]
        if isinstance(self.value, int):
            probes += ["0", "1", "-1", "128", "0x100000", _LABEL, _LEFT_OUT]
        for register in self._registers():
            variants = self._variants(register)
            probes += variants if register == self.value else variants[:1]
        if self.example.encoding in _VECTOR_ALU:
            probes += [f"neg({self.text})", f"abs({self.text})", f"sext({self.text})"]
        return list(dict.fromkeys([*probes, *_FIRST_SPECIALS]))

    def more_probes(self, answers: Answers) -> Sequence[str]:
        if isinstance(self.value, Special) or self.text in _INTERPOLATED:
            return []
        probes = [special.value for special in Special if special is not Special.OFF]
        probes += [variant for register in self._registers() for variant in self._variants(register)]
        if answers.get("1"):
            probes += [*_FIRST_CONSTANTS, *_MORE_CONSTANTS]
        if isinstance(self.value, int):
            probes += map(str, NUMBER_PROBES)
        return probes

    def _moved(self, answers: Answers, probe: str) -> int | None:
        """The bits that a probe moves, if it adds no literal."""
        change = answers.get(probe)
        return change[0] if change and change[1] == self.example.code[self.example.size :] else None

    def conclude(self, answers: Answers) -> LearntSlot | None:
        """Terms are made relative to register 0 and not to the example's, so that equal operands repeat."""
        value = self.value
        if isinstance(value, Special):
            return LearntSlot(
                OperandSlot(specials={value.value: 0}, is_optional=self._moved(answers, _LEFT_OUT) == 0), 0
            )
        if self.text in _INTERPOLATED:
            moved = {word: self._moved(answers, word) for word in _INTERPOLATED}
            return LearntSlot(
                OperandSlot(specials={word: bits for word, bits in moved.items() if bits is not None}), 0
            )
        constants = self._constants(answers)
        if self.is_literal:
            return LearntSlot(OperandSlot(constants=constants), 0) if constants else None
        if isinstance(value, int) and not constants:
            field = number_field(lambda number: self._moved(answers, str(number)))
            if not field:
                return None
            is_branch = self._moved(answers, _LABEL) == field.bits and field.positions == tuple(range(16))
            is_optional = self._moved(answers, _LEFT_OUT) == field.bits
            return LearntSlot(
                OperandSlot(immediate=field._replace(bits=0), is_branch=is_branch, is_optional=is_optional),
                field.bits,
            )
        banks = [bank for register in self._registers() if (bank := self._bank(register, answers))]
        own_banks = [bank for bank in banks if isinstance(value, Register) and bank.file is value.file]
        if isinstance(value, Register) and not own_banks:
            return None
        own = own_banks[0].bits if own_banks else 0
        slot = OperandSlot(
            tuple(bank._replace(bits=bank.bits ^ own) for bank in banks),
            {
                each.value: bits ^ own
                for each in Special
                if (bits := self._moved(answers, each.value)) is not None
            },
            constants and constants._replace(bits=constants.bits ^ own),
            negate=self._moved(answers, f"neg({self.text})") or 0,
            absolute=self._moved(answers, f"abs({self.text})") or 0,
            sign_extend=self._moved(answers, f"sext({self.text})") or 0,
        )
        return LearntSlot(slot, own)

    def _bank(self, register: Register, answers: Answers) -> Bank | None:
        near, far, odd, high, upper = (self._moved(answers, each) for each in self._variants(register))
        if near is None or far is None or (position := position_of(near ^ far)) is None:
            return None
        position -= _FAR.bit_length() - 1
        dropped = 1 if self.drops_low_bit else max(0, -position)
        position += dropped
        if register.file is RegisterFile.SGPR:
            alignment, limit = (
                min(4, 1 << (register.width - 1).bit_length()),
                102 if self.generation == 9 else 106,
            )
        else:
            # In a dual instruction the odd register may be refused for its bank.
            alignment = 1 if odd is not None or (self.is_dual and register.width == 1) else 2
            limit = 128 if high is None else 256
        high_half = upper ^ near if register.half and upper is not None else 0
        if register.half and not high_half:
            return None
        bits = near ^ register.first >> dropped << position
        return Bank(register.file, register.width, alignment, limit, position, dropped, bits, high_half)

    def _constants(self, answers: Answers) -> Constants | None:
        """The description that agrees with LLVM most often, among those that never give other bytes."""
        zero, one, minus_one = (answers.get(probe) for probe in ("0", "1", "-1"))
        if not zero or not one or not minus_one or self.example.encoding is Encoding.SCALAR_MEMORY:
            return None
        has_codes = self.is_literal or zero[1] == one[1]
        position: int | None
        if self.is_literal:
            position, bits = None, 0
        elif has_codes:
            position = position_of(zero[0] ^ one[0])
            if position is None or zero[0] ^ minus_one[0] != 0x41 << position:
                return None
            bits = zero[0] ^ ZERO << position
        elif bank := self._bank(self._registers()[0], answers):
            position, bits = bank.position, zero[0] ^ LITERAL << bank.position
        else:
            return None
        has_sign_bits = bool(self._moved(answers, f"neg({self.text})"))
        probes = [
            probe
            for probe in (*_FIRST_CONSTANTS, *_MORE_CONSTANTS)
            if not (has_sign_bits and probe[-1] in ")|")
        ]
        own_literal = b"" if self.is_literal else self.example.code[self.example.size :]
        best: tuple[int, Constants] | None = None
        for type, size, folds, has_floats in product(NumberType, (0, 4, 8), (False, True), (True, False)):
            candidate, disagreements = Constants(type, size, position, bits, folds, has_floats, has_codes), 0
            for probe in probes:
                ours, theirs = _predict(candidate, probe), answers.get(probe)
                if ours and own_literal:
                    ours = (ours[0], own_literal) if ours[1] in (b"", own_literal) else None
                if ours and theirs and ours != theirs:
                    break
                disagreements += 0 if bool(ours) == bool(theirs) else 3 if ours else 1
            else:
                if not best or disagreements < best[0]:
                    best = disagreements, candidate
        if not best or best[0]:
            wrong = [
                each for each in probes if best and bool(_predict(best[1], each)) != bool(answers.get(each))
            ]
            logging.debug(
                "constants of operand %d of %s: %s %s", self.index, self.example.text(), best, wrong
            )
        return best[1] if best else None


@cache
def _predict(constants: Constants, probe: str) -> tuple[int, bytes] | None:
    operand = operand_of(probe)
    assert isinstance(operand.value, int | float)
    if (operand.negated or operand.absolute) and not constants.folds_sign:
        return None
    try:
        code, literal = encode_constant(operand.value, operand, constants)
    except AssemblyError:
        return None
    return (0 if constants.position is None else constants.bits ^ code << constants.position), literal
