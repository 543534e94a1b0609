import re

import pytest

from hipfront.tools.passes import PASSES

SPILLED = """
define i32 @twice(i32 %n) {
  %slot = alloca i32
  store i32 %n, ptr %slot
  %same = load i32, ptr %slot
  %sum = add i32 %same, %same
  ret i32 %sum
}
"""


def reading(*registers, head="void @f()"):
    calls = [f"  %r{n} = call i32 @llvm.nvvm.read.ptx.sreg.{name}()\n" for n, name in enumerate(registers)]
    return f"define {head} {{\n{''.join(calls)}  ret void\n}}\n"


def ranges(ir):
    """Each read's register, and the bounds in its `!range`."""
    nodes = {
        name: (int(low), int(high)) for name, low, high in re.findall(r"(!\d+) = !{i32 (\S+), i32 (\S+)}", ir)
    }
    reads = re.findall(r"call .*sreg\.([\w.]+)\(\)(?:.*!range (!\d+))?", ir)
    return [(register, nodes.get(node)) for register, node in reads]


@pytest.mark.parametrize(
    "flag", ["-nvvm-intr-range", "-passes=nvvm-intr-range", "-p 'function(nvvm-intr-range)'"]
)
def test_the_hardware_s_ranges(tools, flag):
    expected = {
        "ntid.z": (1, 65),
        "tid.y": (0, 1024),
        "smid": None,
        "laneid": (0, 32),
        "nctaid.y": (1, 65536),
        "tid.x": (0, 1024),
        "warpsize": (32, 33),
        "ctaid.z": (0, 65535),
    }
    assert ranges(tools.output(f"opt -S {flag}", reading(*expected))) == list(expected.items())


@pytest.mark.parametrize(
    ("flags", "attribute", "is_wide"),
    [
        ("", "", False),
        ("-nvvm-intr-range-sm 21", "", False),
        ("--nvvm-intr-range-sm=75", "", True),
        ("-mcpu=sm_90a", "", True),
        ("", '"target-cpu"="sm_80"', True),
        ("-nvvm-intr-range-sm=20", '"target-cpu"="sm_80"', False),
    ],
)
def test_the_width_of_a_grid_depends_on_the_chip(tools, flags, attribute, is_wide):
    text = reading("ctaid.x", "nctaid.x", head=f"void @f() {attribute}")
    found = [
        bounds
        for _, bounds in ranges(tools.output(f"opt -S -mtriple=nvptx64 -nvvm-intr-range {flags}", text))
    ]
    assert found == ([(0, 2**31 - 1), (1, -(2**31))] if is_wide else [(0, 65535), (1, 65536)])


def test_other_metadata_and_text_that_looks_like_a_call_are_kept(tools):
    text = """
        @text = constant [40 x i8] c"call i32 @llvm.nvvm.read.ptx.sreg.tid.x("
        define i32 @"define; odd"() {
          %narrow = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !range !7
          %1 = call noundef i32
              @"llvm.nvvm.read.ptx.sreg.tid.z"() nounwind, !note !3 ; @llvm.nvvm.read.ptx.sreg.tid.y()
          ret i32 %1
        }
        !3 = !{!"kept"}
        !7 = !{i32 0, i32 4}"""
    ir = tools.output("opt -S -nvvm-intr-range", text)
    assert ranges(ir) == [("tid.x", (0, 4)), ("tid.z", (0, 64))]
    assert '!{!"kept"}' in ir
    assert 'sreg.tid.x("\n' in ir


def test_launch_bounds_narrow_a_kernel_s_ranges(tools):
    head = 'ptx_kernel void @k() "nvvm.maxntid"="16,3" "nvvm.maxclusterrank"="4"'
    text = reading("tid.x", "ntid.y", "cluster.ctarank", head=head)
    text += reading("tid.x", head='void @f() "nvvm.maxntid"="8"')
    bounds = r"call range\(i32 (\d+), (\d+)\)"
    assert re.findall(bounds, tools.output("opt -S -passes=nvvm-intr-range", text)) == [
        ("0", "48"),
        ("1", "49"),
        ("0", "4"),
    ]
    assert not re.search(bounds, tools.output("opt -S -nvvm-intr-range", text))


def test_later_passes_use_the_ranges(tools):
    text = """define i1 @f() {
        %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
        %small = icmp ult i32 %block, 70000
        ret i1 %small
    }"""
    assert "ret i1 true" in tools.output("opt -S -nvvm-intr-range -O1", text)
    assert "ret i1 %small" in tools.output("opt -S -O1", text)


@pytest.mark.parametrize(
    ("flags", "present", "absent"),
    [
        ("", "alloca", "shl"),
        ("-O0", "alloca", "shl"),
        ("-passes=sroa", "add i32 %n, %n", "alloca"),
        ("-passes='module(function(sroa,instcombine),verify)'", "shl i32 %n, 1", "alloca"),
        ("-O3 -mtriple=nvptx64 -mcpu=sm_90", "shl i32 %n, 1", "alloca"),
        ("-passes='default<O2>'", "shl i32 %n, 1", "alloca"),
    ],
)
def test_pipelines(tools, flags, present, absent):
    ir = tools.output(f"opt -S {flags}", SPILLED)
    assert present in ir
    assert absent not in ir


def test_every_pass_runs(tools):
    text = SPILLED + "@llvm.used = appending global [1 x ptr] [ptr @twice]"
    assert "@twice" in tools.output(f"opt -S -mtriple=nvptx64 '-passes={','.join(PASSES)}'", text)


def test_the_target_gives_a_layout_only_where_there_is_none(tools):
    ir = tools.output("opt -S -mtriple=nvptx-- -mcpu=sm_52", SPILLED)
    assert ir.startswith('; ModuleID = \'in\'\nsource_filename = "in"\ntarget datalayout = "e-p:32:32')
    assert 'target triple = "nvptx-unknown-unknown"' in ir
    assert '"target-cpu"="sm_52"' in ir
    own = 'target datalayout = "e-i32:64"\ntarget triple = "nvptx"\n' + SPILLED
    assert "alloca i32, align 8" in tools.output("opt -S -mtriple=nvptx64", own)


def test_bitcode_out_and_in(tools):
    assert tools.run("opt in -o twice.bc", SPILLED) == (0, "", "")
    assert "%sum = add i32 %same, %same" in tools.output("opt -S", (tools.folder / "twice.bc").read_bytes())
    assert tools.output("opt -disable-output", SPILLED) == ""


def test_immediates_are_checked_but_not_the_chip(tools):
    text = """define void @f(ptr addrspace(1) %map) {
        call void @llvm.nvvm.tensormap.replace.global.dim.p1(ptr addrspace(1) %map, i32 4, i32 1)
        ret void
    }"""
    assert "global.dim" in tools.output("opt -S -mtriple=nvptx64 -mcpu=sm_50", text)
    assert tools.error("opt -S", text.replace("i32 4", "i32 9")).startswith("in:2:85: error: operand 2")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-passes=instcombin", "did you mean 'instcombine'?"),
        ("-passes=licm", "the pass 'licm' is unknown or not supported"),
        ("-passes='function(sroa'", "unknown or not supported"),
        ("-O2 -passes=sroa", "cannot be combined"),
        ("-Os", "takes one of 0, 1, 2, 3"),
        ("-nvvm-intr-range-sm=sm_30", "takes a number"),
        ("-mtriple=pdp11", "pdp11"),
    ],
)
def test_mistakes_in_the_flags(tools, flags, message):
    assert message in tools.error(f"opt -S {flags}", SPILLED)
