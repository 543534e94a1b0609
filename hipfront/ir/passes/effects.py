"""What memory an instruction may touch, and whether it is sure to finish."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import cache
from typing import Final

from hipfront.ir.attributes import AttrKind, MemoryEffect
from hipfront.ir.instructions import CallInst, Instruction, MemoryInst, StoreInst
from hipfront.ir.module import Function
from hipfront.ir.values import Value


class Touches(Enum):
    NOTHING = auto()
    HIDDEN = auto()  # only memory that the program cannot reach
    ARGUMENTS = auto()
    ANYTHING = auto()


# How the names of intrinsics start, after `llvm.`. One that is missing may touch anything, which is safe.
_INTRINSICS: Final = {
    Touches.NOTHING: """abs acos asin atan atan2 bitreverse bswap canonicalize ceil copysign cos cosh
        ctlz ctpop
        cttz exp exp10 exp2 expect fabs floor fma fmuladd frexp fshl fshr is.constant is.fpclass ldexp llrint
        llround log log10 log2 lrint lround maximum maximumnum maxnum minimum minimumnum minnum modf
        nearbyint pow powi ptrmask rint round roundeven sadd sin sinh smax smin smul sqrt ssub tan tanh trunc
        uadd umax umin umul usub vector.reduce
        @add @alignbyte @ashr @ballot @bitop3 @class @cluster.id @cluster.workgroup @cos @cubeid @cubema
        @cubesc @cubetc @cvt @dispatch @div @dot4 @ds.bpermute @ds.permute @ds.swizzle @exp2 @fcmp @fdot2
        @fdot2c @fmed3 @fract @frexp @groupstaticsize @icmp @implicitarg @interp @inverse @is @kernarg @lerp
        @log @make @mbcnt @mfma @mov @mqsad @msad @perm @permlane @permlane16 @permlane32 @permlane64
        @permlanex16 @pk @prng @qsad @queue @rcp @readfirstlane @readlane @rsq @s.bitreplicate
        @s.buffer.load @s.getpc @sad @sat @sbfe @sdot2 @sdot4 @sdot8 @sin @smfmac @sqrt @sudot4 @sudot8
        @swmmac @tanh @trig @ubfe @udot2 @udot4 @udot8 @update @wave.reduce @wave.shuffle @wavefrontsize
        @wmma @workgroup @workitem @writelane""",
    Touches.HIDDEN: """assume experimental.noalias get.fpenv set.fpenv trap
        @ds.gws @s.wait.asynccnt @s.wait.tensorcnt""",
    Touches.ARGUMENTS: """memcpy memmove memset
        @cluster.load.b128 @cluster.load.b32 @cluster.load.b64 @ds.append @ds.atomic.barrier @ds.consume
        @ds.load @ds.read @flat.load.monitor @global.load.monitor @global.load.tr @global.load.tr4
        @global.load.tr6 @load.async.to @load.to.lds @raw.ptr.buffer @struct.ptr.buffer""",
}
_BY_PREFIX: Final = {
    "llvm." + name.replace("@", "amdgcn."): memory
    for memory, names in _INTRINSICS.items()
    for name in names.split()
}
_BY_ATTRIBUTE: Final[dict[object, Touches]] = {
    MemoryEffect.NONE: Touches.NOTHING,
    MemoryEffect.ARGUMENTS: Touches.ARGUMENTS,
}
_TYPE_SUFFIXES: Final = re.compile(r"(\.(v\d+)?(i|f|bf|p)\d+)+$")


@cache
def _intrinsic_memory(name: str) -> Touches:
    while name and name not in _BY_PREFIX:
        name = name.rpartition(".")[0]
    return _BY_PREFIX.get(name, Touches.ANYTHING)


@cache
def _stem(intrinsic: str) -> str:
    return _TYPE_SUFFIXES.sub("", intrinsic.removeprefix("llvm."))


def _intrinsic_symbol(call: CallInst) -> str:
    callee = call.operands[0]
    return callee.symbol if isinstance(callee, Function) and callee.symbol.startswith("llvm.") else ""


def intrinsic_name(value: Value) -> str:
    """`fabs` for a call of llvm.fabs.f32; empty for anything but a call of an intrinsic."""
    symbol = _intrinsic_symbol(value) if isinstance(value, CallInst) else ""
    return symbol and _stem(symbol)


def memory_of(instruction: Instruction) -> Touches:
    if not isinstance(instruction, CallInst):
        return Touches.ARGUMENTS if isinstance(instruction, MemoryInst) else Touches.NOTHING
    if symbol := _intrinsic_symbol(instruction):
        return _intrinsic_memory(symbol)
    promise = instruction.group.get(AttrKind.MEMORY)
    return _BY_ATTRIBUTE.get(promise.value, Touches.ANYTHING) if promise else Touches.ANYTHING


def finishes(instruction: Instruction) -> bool:
    if not isinstance(instruction, CallInst):
        return not (isinstance(instruction, StoreInst) and instruction.volatile)
    if name := intrinsic_name(instruction):
        return name not in ("trap", "debugtrap", "amdgcn.endpgm")
    return instruction.group.has(AttrKind.WILLRETURN)
