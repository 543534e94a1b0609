"""The closed sets that an instruction's fields are drawn from. A member's value is LLVM's word for it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import Final


class Op(StrEnum):
    RET = "ret"
    BR = "br"
    SWITCH = "switch"
    UNREACHABLE = "unreachable"
    ADD = "add"
    SUB = "sub"
    MUL = "mul"
    UDIV = "udiv"
    SDIV = "sdiv"
    UREM = "urem"
    SREM = "srem"
    SHL = "shl"
    LSHR = "lshr"
    ASHR = "ashr"
    AND = "and"
    OR = "or"
    XOR = "xor"
    FADD = "fadd"
    FSUB = "fsub"
    FMUL = "fmul"
    FDIV = "fdiv"
    FREM = "frem"
    FNEG = "fneg"
    ICMP = "icmp"
    FCMP = "fcmp"
    TRUNC = "trunc"
    ZEXT = "zext"
    SEXT = "sext"
    FPTRUNC = "fptrunc"
    FPEXT = "fpext"
    FPTOUI = "fptoui"
    FPTOSI = "fptosi"
    UITOFP = "uitofp"
    SITOFP = "sitofp"
    PTRTOINT = "ptrtoint"
    PTRTOADDR = "ptrtoaddr"
    INTTOPTR = "inttoptr"
    BITCAST = "bitcast"
    ADDRSPACECAST = "addrspacecast"
    ALLOCA = "alloca"
    LOAD = "load"
    STORE = "store"
    GETELEMENTPTR = "getelementptr"
    FENCE = "fence"
    CMPXCHG = "cmpxchg"
    ATOMICRMW = "atomicrmw"
    EXTRACTELEMENT = "extractelement"
    INSERTELEMENT = "insertelement"
    SHUFFLEVECTOR = "shufflevector"
    EXTRACTVALUE = "extractvalue"
    INSERTVALUE = "insertvalue"
    PHI = "phi"
    SELECT = "select"
    FREEZE = "freeze"
    CALL = "call"


class Predicate(StrEnum):
    """ULT to UGE mean unsigned for integers, and true if unordered for floating-point numbers."""

    EQ = "eq"
    NE = "ne"
    SLT = "slt"
    SLE = "sle"
    SGT = "sgt"
    SGE = "sge"
    ULT = "ult"
    ULE = "ule"
    UGT = "ugt"
    UGE = "uge"
    OEQ = "oeq"
    ONE = "one"
    OLT = "olt"
    OLE = "ole"
    OGT = "ogt"
    OGE = "oge"
    UEQ = "ueq"
    UNE = "une"
    ORD = "ord"
    UNO = "uno"
    FALSE = "false"
    TRUE = "true"


class AtomicOp(StrEnum):
    """What an `atomicrmw` does."""

    XCHG = "xchg"
    ADD = "add"
    SUB = "sub"
    AND = "and"
    NAND = "nand"
    OR = "or"
    XOR = "xor"
    MAX = "max"
    MIN = "min"
    UMAX = "umax"
    UMIN = "umin"
    FADD = "fadd"
    FSUB = "fsub"
    FMAX = "fmax"
    FMIN = "fmin"
    FMAXIMUM = "fmaximum"
    FMINIMUM = "fminimum"
    UINC_WRAP = "uinc_wrap"
    UDEC_WRAP = "udec_wrap"
    USUB_COND = "usub_cond"
    USUB_SAT = "usub_sat"


class TailKind(StrEnum):
    NONE = "none"
    TAIL = "tail"
    MUSTTAIL = "musttail"
    NOTAIL = "notail"


class Convention(StrEnum):
    C = "ccc"
    FAST = "fastcc"
    COLD = "coldcc"
    AMDGPU_KERNEL = "amdgpu_kernel"
    AMDGPU_GFX = "amdgpu_gfx"
    PTX_KERNEL = "ptx_kernel"
    PTX_DEVICE = "ptx_device"


class OpFlag(StrEnum):
    """What an instruction may assume, in the order in which LLVM prints it."""

    INBOUNDS = "inbounds"
    NUSW = "nusw"
    NUW = "nuw"
    NSW = "nsw"
    EXACT = "exact"
    DISJOINT = "disjoint"
    NNEG = "nneg"
    REASSOC = "reassoc"
    NNAN = "nnan"
    NINF = "ninf"
    NSZ = "nsz"
    ARCP = "arcp"
    CONTRACT = "contract"
    AFN = "afn"


Flags = frozenset[OpFlag]

NO_FLAGS: Final[Flags] = frozenset()
NSW: Final[Flags] = frozenset((OpFlag.NSW,))
NUW: Final[Flags] = frozenset((OpFlag.NUW,))
EXACT: Final[Flags] = frozenset((OpFlag.EXACT,))
INBOUNDS: Final[Flags] = frozenset((OpFlag.INBOUNDS,))
INBOUNDS_NUW: Final[Flags] = INBOUNDS | NUW
FAST: Final[Flags] = frozenset(
    (OpFlag.REASSOC, OpFlag.NNAN, OpFlag.NINF, OpFlag.NSZ, OpFlag.ARCP, OpFlag.CONTRACT, OpFlag.AFN)
)

FLOAT_ARITHMETIC: Final = frozenset((Op.FADD, Op.FSUB, Op.FMUL, Op.FDIV, Op.FREM))

_flag_texts: Final[dict[Flags, str]] = {FAST: "fast "}


def read_flags(words: Iterable[str]) -> Flags:
    """From LLVM's words, as a table or another program gives them."""
    return NO_FLAGS.union(*[FAST if word == "fast" else {OpFlag(word)} for word in words])


def spell_flags(flags: Flags) -> str:
    """Each word is followed by a space."""
    text = "" if flags is NO_FLAGS else _flag_texts.get(flags)
    if text is None:
        text = _flag_texts[flags] = "".join([f"{flag} " for flag in OpFlag if flag in flags])
    return text
