"""What the tables say about an instruction.

A mnemonic has several forms: one for each encoding, and one for each way in which its operands hang together,
such as a `global_load` with a 64-bit address and `off`, or with a 32-bit offset and a pair of SGPRs. Within a
form the operands and modifiers are independent. Each gives some bits, and the instruction is the exclusive or
of those with the form's own. Every `bits` here is such a term, with the instruction read as one little-endian
number.
"""

from enum import StrEnum
from typing import Final, NamedTuple

from hipfront.isa.numbers import Constants
from hipfront.isa.syntax import RegisterFile

ANY_WIDTH: Final = 0


class Encoding(StrEnum):
    """In the order in which they are tried."""

    SCALAR = "scalar"
    SCALAR_MEMORY = "smem"
    MEMORY = "memory"
    IMAGE = "image"
    E32 = "e32"
    E64 = "e64"
    SDWA = "sdwa"
    DPP = "dpp"
    E64_DPP = "e64_dpp"
    DUAL = "dual"
    DUAL_3 = "dual3"


class Bank(NamedTuple):
    """The registers of one file that an operand takes."""

    file: RegisterFile
    width: int
    alignment: int
    limit: int  # one past the last register
    position: int  # of the field that holds the number
    dropped: int  # low bits of the number that the field leaves out
    bits: int
    high_half: int  # the bit for `.h`, if the operand is half a register


class IntegerField(NamedTuple):
    """An integer field, which may be scattered."""

    positions: tuple[int, ...]  # of each of its bits
    bits: int = 0
    lowest: int = 0
    sign: int = 0  # the term that a negative number adds to its distance from the lowest

    def encode(self, value: int) -> int | None:
        if not self.lowest <= value < 1 << len(self.positions):
            return None
        bits = self.bits
        if value < 0:
            bits, value = bits ^ self.sign, value - self.lowest
        for index in range(value.bit_length()):
            bits ^= (value >> index & 1) << self.positions[index]
        return bits


class OperandSlot(NamedTuple):
    """What may be written for one operand."""

    banks: tuple[Bank, ...] = ()
    specials: dict[str, int] = {}  # noqa: RUF012
    constants: Constants | None = None
    immediate: IntegerField | None = None
    is_branch: bool = False
    is_optional: bool = False
    negate: int = 0
    absolute: int = 0
    sign_extend: int = 0


class Spelling(NamedTuple):
    """What may follow a modifier's name. A flag has the empty word."""

    group: str  # modifiers of one group exclude one another
    words: dict[str, int]
    number: IntegerField | None = None
    elements: tuple[IntegerField, ...] = ()  # of a list


class InstructionForm(NamedTuple):
    bits: int
    size: int  # in bytes, without a literal
    encoding: Encoding
    suffix: str  # as LLVM prints it
    slots: tuple[OperandSlot, ...]
    modifiers: dict[str, Spelling]
    required: tuple[str, ...]  # groups of modifiers
    wave_size: int = 0  # if it is for only one
    scalar_sources: int | None = None  # how many different ones a vector instruction can read


class Counter(NamedTuple):
    """A named field of an immediate, such as `vmcnt`."""

    mnemonic: str  # one that takes it
    positions: tuple[int, ...]
    default: int  # the immediate, when no field is given
