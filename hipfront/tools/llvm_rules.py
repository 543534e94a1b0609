"""Where the rules for an intrinsic differ from those in its rows, which are Clang's rules for a builtin."""

import re
from functools import cache
from typing import Final

from hipfront.target.chips import Target
from hipfront.target.intrinsics import Immediate, Intrinsic
from hipfront.target.signature import read_ranges

_BEFORE_SM_70: Final = "sm_20|sm_21|sm_30|sm_32|sm_35|sm_37|sm_50|sm_52|sm_53|sm_60|sm_61|sm_62"
# The features without which a call is wrong. With them, the back end has the last word.
_NEEDS: Final = {
    r"amdgcn\.(ds\.bvh\.stack\.|s\.wait\.event)": "gfx11-insts,image-insts",  # not gfx1250
    r"amdgcn\.image\.bvh\.intersect": "gfx10-insts,image-insts",
    r"amdgcn\.image\.(sample|gather4)\.": "image-insts",
    r"amdgcn\.raw\.ptr\.buffer\.atomic\.fadd": "",  # gfx908 has it if the result is not used
    r"amdgcn\.sdot[48]$": "dot1-insts|dot8-insts",
    r"nvvm\.f2f16\.r[nz]$": "",
    r"nvvm\..*e(4m3|5m2)x2": "sm_89+",
    r"nvvm\..*(e2m1|e2m3|e3m2|ue8m0)x2|nvvm\.redux\.sync\.f": "sm_100+",
    r"nvvm\.vote\.(all|any|ballot|uni)$": f"{_BEFORE_SM_70}|ptx60|ptx61|ptx62|ptx63",
}

_HALF_WORD: Final = "-32768..65535"
# The operands that must fit a field of the instruction, by position; one below 0 counts from the end.
# LLVM would drop the other bits, or write a value that the assembler refuses.
_FIELDS: Final = {
    r"amdgcn\.mfma\.[fi]": {-3: "0..7", -2: "0..15", -1: "0..7"},
    r"amdgcn\.smfmac\.": {-2: "0..7", -1: "0..15"},
    r"amdgcn\.cvt\.(f16|f32|sr)\.(bf8|fp8)": {-1: "0..3"},
    r"amdgcn\.(mov|update)\.dpp(\.|$)": {-3: "0..15", -2: "0..15"},
    r"amdgcn\.ds\.swizzle": {1: _HALF_WORD},
    r"amdgcn\.interp\.mov": {0: "0..2", 1: "0..3", 2: "0..63"},
    r"amdgcn\.interp\.p1": {1: "0..3", 2: "0..63"},
    r"amdgcn\.interp\.p2": {2: "0..3", 3: "0..63"},
    r"amdgcn\.s\.(..cperflevel|[gs]etreg|sendmsg(?!\.rtn)|sleep$|waitcnt)": {0: _HALF_WORD},
    r"nvvm\.barrier\.cta\.": {0: "0..15"},
}


@cache
def _entry(name: str) -> tuple[str | None, dict[int, str]]:
    name = name.removeprefix("llvm.")
    needs = next((needs for pattern, needs in _NEEDS.items() if re.match(pattern, name)), None)
    return needs, next((fields for pattern, fields in _FIELDS.items() if re.match(pattern, name)), {})


def may_have(target: Target, intrinsic: Intrinsic) -> bool:
    needs = _entry(intrinsic.name)[0]
    return any(map(target.has, [row.features for row in intrinsic.builtins] if needs is None else [needs]))


def with_fields(intrinsic: Intrinsic) -> Intrinsic:
    immediates = {one.position: one for one in intrinsic.immediates}
    for place, values in _entry(intrinsic.name)[1].items():
        position = place % len(intrinsic.call.operands)
        if intrinsic.call.operands[position].argument is not None:  # only an argument can be checked
            name = immediates[position].name if position in immediates else ""
            immediates[position] = Immediate(position, name, read_ranges(values))
    return intrinsic._replace(immediates=tuple(immediates.values()))
