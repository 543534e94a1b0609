"""An instruction as it was written: its mnemonic, typed operands and modifiers. No chip is needed."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from hipfront.isa.expressions import Expression


class RegisterFile(StrEnum):
    VGPR = "v"
    AGPR = "a"
    SGPR = "s"
    TTMP = "ttmp"


class Half(StrEnum):
    LOW = ".l"
    HIGH = ".h"


class Register(NamedTuple):
    """`v1`, `s[4:7]` or `v2.h`."""

    file: RegisterFile
    first: int
    width: int = 1  # in registers
    half: Half | None = None

    def __str__(self) -> str:
        numbers = self.first if self.width == 1 else f"[{self.first}:{self.first + self.width - 1}]"
        return f"{self.file}{numbers}{self.half or ''}"


class RegisterList(NamedTuple):
    """`[v1, v5, v2]`: the scattered address of an image instruction."""

    registers: tuple[Register, ...]


class Special(StrEnum):
    """A register that has a name, or `off` for an operand that is not used."""

    OFF = "off"
    NULL = "null"
    M0 = "m0"
    VCC = "vcc"
    VCC_LO = "vcc_lo"
    VCC_HI = "vcc_hi"
    EXEC = "exec"
    EXEC_LO = "exec_lo"
    EXEC_HI = "exec_hi"
    FLAT_SCRATCH = "flat_scratch"
    FLAT_SCRATCH_LO = "flat_scratch_lo"
    FLAT_SCRATCH_HI = "flat_scratch_hi"
    XNACK_MASK = "xnack_mask"
    XNACK_MASK_LO = "xnack_mask_lo"
    XNACK_MASK_HI = "xnack_mask_hi"
    SCC = "src_scc"
    VCCZ = "src_vccz"
    EXECZ = "src_execz"
    LDS_DIRECT = "src_lds_direct"
    SHARED_BASE = "src_shared_base"
    SHARED_LIMIT = "src_shared_limit"
    PRIVATE_BASE = "src_private_base"
    PRIVATE_LIMIT = "src_private_limit"
    POPS_EXITING_WAVE_ID = "src_pops_exiting_wave_id"
    FLAT_SCRATCH_BASE_LO = "src_flat_scratch_base_lo"
    FLAT_SCRATCH_BASE_HI = "src_flat_scratch_base_hi"


class NamedField(NamedTuple):
    """`vmcnt(0)` or `hwreg(HW_REG_MODE, 0, 4)`. A name that is no known symbol stays a string."""

    name: str
    arguments: tuple[int | str, ...]


class Fields(NamedTuple):
    """The calls that together give one immediate, as in `vmcnt(0) & lgkmcnt(0)`."""

    calls: tuple[NamedField, ...]


Value: TypeAlias = Register | RegisterList | Special | Fields | float | Expression


class MachineOperand(NamedTuple):
    value: Value
    token: int = 0  # where it starts in its line
    negated: bool = False  # `-x` or `neg(x)`
    absolute: bool = False  # `|x|` or `abs(x)`
    sign_extended: bool = False  # `sext(x)`
    literal_size: int = 0  # 4 for `lit(x)` and 8 for `lit64(x)`


# None for a flag such as `glc`, a string for `dst_sel:WORD_1`, a tuple for `op_sel:[0,1]`.
Setting: TypeAlias = int | str | NamedField | tuple[int | str, ...] | None


class Modifier(NamedTuple):
    name: str
    setting: Setting
    token: int = 0


class MachineInstruction(NamedTuple):
    mnemonic: str  # in lower case and without its suffix, but perhaps an alias
    suffix: str  # `_e32`, `_e64`, `_sdwa`, `_dpp`, `_e64_dpp` or none
    operands: tuple[MachineOperand, ...]
    modifiers: tuple[Modifier, ...]
    token: int = 0
    dual: "MachineInstruction | None" = None  # what follows `::`


class Label(NamedTuple):
    name: str
