"""The tables, looked up by the name of an intrinsic."""

import pytest

from hipfront.target.builtins import all_builtins
from hipfront.target.chips import make_target
from hipfront.target.intrinsics import Immediate, find_intrinsic


def test_every_row_is_found_by_its_intrinsic():
    for builtin in all_builtins():
        if builtin.intrinsic.startswith(("llvm.amdgcn.", "llvm.nvvm.")):
            found = find_intrinsic(builtin.intrinsic)
            assert builtin in found.builtins
            assert found.in_llvm22 == ("llvm22" not in builtin.fields), builtin.name


@pytest.mark.parametrize(
    ("name", "builtin"),
    [
        ("llvm.nvvm.tensormap.replace.rank", "__nvvm_tensormap_replace_rank"),
        ("llvm.nvvm.tensormap.replace.rank.p3", "__nvvm_tensormap_replace_rank"),
        ("llvm.nvvm.tcgen05.ld.red.32x32b.x2.f32", "__nvvm_tcgen05_ld_red_32x32b_x2_f32"),
        ("llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite", "__imma_m16n16k16_mma_s8"),
        ("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p3", "__hmma_m16n16k16_ld_a"),
        ("llvm.amdgcn.readlane.v2f16", "__builtin_amdgcn_readlane"),
        ("llvm.nvvm.tcgen05.ld.red.32x32b.x2.f16", None),
        ("llvm.nvvm.tensormap.replace", None),
        ("llvm.sqrt.f32", None),
    ],
)
def test_only_overloaded_types_may_differ(name, builtin):
    found = find_intrinsic(name)
    assert (found and found.builtins[0].name) == builtin


def test_the_operand_count_chooses_llvms_version():
    name = "llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16"
    new, old = find_intrinsic(name, 6), find_intrinsic(name, 8)
    assert (new.in_llvm22, old.in_llvm22) == (False, True)
    assert [one.position for one in new.immediates] == [2, 4, 5]
    assert [one.position for one in old.immediates] == [0, 2, 4, 6, 7]


def test_operands():
    mode, target = (
        find_intrinsic("llvm.nvvm.tensormap.replace.swizzle.mode.p1"),
        make_target("sm_90a", ["+ptx83"]),
    )
    assert mode.immediates == (Immediate(1, "mode", ((0, 4),)),)
    assert mode.check_operand(0, None, target) is mode.check_operand(1, 3, target) is None
    assert mode.check_operand(1, None).message.endswith("must be a constant integer")
    assert mode.check_operand(1, -1).message.endswith("is -1, but must be 0 to 4")
    assert "needs target feature sm_103a" in mode.check_operand(1, 4, target).message
    assert find_intrinsic("llvm.amdgcn.s.sleep").check_operand(0, 7) is None


def test_targets():
    rank = find_intrinsic("llvm.nvvm.tensormap.replace.rank.p1")
    assert rank.missing(make_target("sm_90a", ["+ptx83"])) is None
    assert "+ptx83" in rank.missing(make_target("sm_90a", ["+ptx80"])).notes[0]
    assert "NVIDIA" in rank.missing(make_target("gfx942")).notes[0]
