"""What memory an instruction may touch, and whether it is sure to finish."""

from __future__ import annotations

import re
from functools import cache

from hipfront.ir.instructions import Call, Instruction
from hipfront.ir.module import Module

NO_MEMORY, HIDDEN_MEMORY, ARGUMENT_MEMORY, ANY_MEMORY = "none", "inaccessible", "arguments", "any"

# How the names of intrinsics start, after `llvm.`. One that is missing may touch anything, which is safe.
_INTRINSICS = {
    NO_MEMORY: """abs acos asin atan atan2 bitreverse bswap canonicalize ceil copysign cos cosh ctlz ctpop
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
    HIDDEN_MEMORY: """assume experimental.noalias get.fpenv set.fpenv trap
        @ds.gws @s.wait.asynccnt @s.wait.tensorcnt""",
    ARGUMENT_MEMORY: """memcpy memmove memset
        @cluster.load.b128 @cluster.load.b32 @cluster.load.b64 @ds.append @ds.atomic.barrier @ds.consume
        @ds.load @ds.read @flat.load.monitor @global.load.monitor @global.load.tr @global.load.tr4
        @global.load.tr6 @load.async.to @load.to.lds @raw.ptr.buffer @struct.ptr.buffer""",
}
_BY_PREFIX = {
    "@llvm." + name.replace("@", "amdgcn."): memory
    for memory, names in _INTRINSICS.items()
    for name in names.split()
}
_BY_ATTRIBUTE = {"memory(none)": NO_MEMORY, "memory(argmem: readwrite)": ARGUMENT_MEMORY}
_ACCESSES = ("load", "store", "atomicrmw", "cmpxchg", "fence", "va_arg")
_TYPE_SUFFIXES = re.compile(r"(\.(v\d+)?(i|f|bf|p)\d+)+$")


@cache
def _intrinsic_memory(name: str) -> str:
    while name and name not in _BY_PREFIX:
        name = name.rpartition(".")[0]
    return _BY_PREFIX.get(name, ANY_MEMORY)


@cache
def _stem(intrinsic: str) -> str:
    return _TYPE_SUFFIXES.sub("", intrinsic.removeprefix("@llvm."))


def intrinsic_name(value: object) -> str:
    """`fabs` for a call of llvm.fabs.f32; empty for anything but a call of an intrinsic."""
    if isinstance(value, Call) and value.operands[0].ref.startswith("@llvm."):
        return _stem(value.operands[0].ref)
    return ""


def memory_of(module: Module, instruction: Instruction) -> str:
    if not isinstance(instruction, Call):
        return ARGUMENT_MEMORY if instruction.opname.startswith(_ACCESSES) else NO_MEMORY
    if instruction.operands[0].ref.startswith("@llvm."):
        return _intrinsic_memory(instruction.operands[0].ref)
    words = module.attributes_in(instruction.attributes)
    return next((_BY_ATTRIBUTE[word] for word in words if word in _BY_ATTRIBUTE), ANY_MEMORY)


def finishes(module: Module, instruction: Instruction) -> bool:
    if not isinstance(instruction, Call):
        return not (instruction.opname.startswith("store") and "volatile" in instruction.opname)
    if name := intrinsic_name(instruction):
        return name not in ("trap", "debugtrap", "amdgcn.endpgm")
    return "willreturn" in module.attributes_in(instruction.attributes)
