import re
import subprocess
import sys

import pytest

import hipfront
from hipfront.target.builtins import all_builtins
from hipfront.target.intrinsics import find_intrinsic
from hipfront.tools.llvm_options import LLVM_OPTIONS
from hipfront.tools.llvm_rules import with_fields
from hipfront.version import version_line

HOPPER = "llc -mtriple=nvptx64 -mcpu=sm_90a -mattr=+ptx83"
BLACKWELL = "llc -mtriple=nvptx64-nvidia-cuda -mcpu=sm_100a -mattr=+ptx86"
AMD = "llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942"
STORE = "define void @put(ptr addrspace(3) %p) {\n  store i32 7, ptr addrspace(3) %p\n  ret void\n}\n"


def function(parameters, *lines):
    return "\n".join(
        [f"define void @f({parameters}) {{", *(f"  {line}" for line in lines), "  ret void", "}\n"]
    )


def replacing(field, operands, space=3):
    pointer = f"ptr addrspace({space})"
    call = f"call void @llvm.nvvm.tensormap.replace.{field}.p{space}({pointer} %map, {operands})"
    return function(f"i64 %wide, i32 %n, {pointer} %map", call)


@pytest.mark.parametrize("space", [1, 3])
@pytest.mark.parametrize(
    ("field", "operands", "instruction"),
    [
        ("global.stride", "i32 4, i64 %wide", r"global_stride.{}.b1024.b64\s+\[%rd\d\], 4, %rd\d;"),
        ("box.dim", "i32 2, i32 %n", r"box_dim.{}.b1024.b32\s+\[%rd\d\], 2, %r1;"),
        ("swizzle.mode", "/* a, b) */ i32 3", r"swizzle_mode.{}.b1024.b32\s+\[%rd\d\], 3;"),
    ],
)
def test_tensor_map_fields(tools, space, field, operands, instruction):
    ptx = tools.output(HOPPER, replacing(field, operands, space))
    assert re.search(
        "tensormap.replace.tile." + instruction.format("global" if space == 1 else "shared::cta"), ptx
    )


@pytest.mark.parametrize(
    ("mode", "coordinates", "offsets", "spelt"),
    [
        ("tile.2d", 2, 0, "2d.L2.global.tile"),
        ("im2col.5d", 5, 3, "5d.L2.global.im2col"),
        ("im2col.w.128.4d", 4, 2, "4d.L2.global.im2col::w::128"),
        ("tile.gather4.2d", 5, 0, "2d.L2.global.tile::gather4"),
    ],
)
def test_tensor_prefetches(tools, mode, coordinates, offsets, spelt):
    operands = ", ".join(
        ["ptr %map", *["i32 %x"] * coordinates, *["i16 %o"] * offsets, "i64 %policy, i1 true"]
    )
    call = f"call void @llvm.nvvm.cp.async.bulk.tensor.prefetch.{mode}({operands})"
    ptx = tools.output(BLACKWELL, function("i64 %policy, i16 %o, i32 %x, ptr %map", call))
    assert f"cp.async.bulk.prefetch.tensor.{spelt}.L2::cache_hint [" in ptx


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        ("-march=nvptx -mcpu=sm_35", 32),
        ("--march nvptx64 --mcpu sm_35 -O0", 64),
        ("-mtriple nvptx-nvidia-cuda -march=nvptx64 -mcpu=sm_35 -O=3 -verify-machineinstrs", 64),
        ("-mtriple=nvptx64-- -mcpu=sm_35 -mattr=ptx60 -mattr=+ptx63 -relocation-model=static", 64),
    ],
)
def test_spellings_of_the_target(tools, flags, size):
    text = function("ptr %p", "%x = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()", "store i32 %x, ptr %p")
    ptx = tools.output(f"llc {flags}", text)
    assert f".target sm_35\n.address_size {size}" in ptx
    assert "%nctaid.z;" in ptx


def test_an_llvm_option_lasts_for_one_run(tools):
    for option, bits in [("", 64), ("--nvptx-short-ptr", 32), ("", 64), ("-nvptx-short-ptr=false", 64)]:
        assert f".param .b{bits} put_param_0" in tools.output(f"{HOPPER} {option}", STORE)


def test_llvm_has_each_option_that_is_passed_on():
    script = "import llvmlite.binding as b; b.set_option('', '-help-list-hidden')"
    listing = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    takes_value = {
        name: bool(value) for name, value in re.findall(r"^ +--?([-\w]+)(=?)", listing, re.MULTILINE)
    }
    assert {flag.name: takes_value.get(flag.name) for flag in LLVM_OPTIONS} == {
        flag.name: bool(flag.value) for flag in LLVM_OPTIONS
    }


def test_flags_that_change_each_function(tools):
    text = function(
        "float %x, ptr %p", "%a = fmul float %x, %x", "%b = fadd float %a, %x", "store float %b, ptr %p"
    )
    assert "add.rn.f32" in tools.output(HOPPER, text)
    assert "fma.rn.ftz.f32" in tools.output(
        f"{HOPPER} -fp-contract=fast -denormal-fp-math-f32=preserve-sign", text
    )


def test_features_are_added_to_those_of_a_function(tools):
    text = 'define amdgpu_kernel void @k() "target-features"="+cumode" {\n  ret void\n}\n'
    assembly = tools.output("llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64", text)
    assert ".wavefront_size: 64" in assembly
    assert ".amdhsa_workgroup_processor_mode 0" in assembly


def test_output_files_and_types(tools):
    (tools.folder / "k.ll").write_text(STORE)
    assert tools.run(f"{AMD} k.ll") == tools.run(f"{AMD} -filetype obj k.ll") == (0, "", "")
    assert "ds_write_b32" in (tools.folder / "k.s").read_text()
    assert (tools.folder / "k.o").read_bytes().startswith(b"\x7fELF")
    assert tools.output(f"{AMD} -filetype=null", STORE) == ""
    assert "%bb.0" not in tools.output(f"{AMD} -asm-verbose=false", STORE)
    assert "would overwrite an input" in tools.run(f"{AMD} k.ll -o k.ll").err


def test_bitcode_through_a_pipe():
    command = [sys.executable, "-m", "hipfront"]
    bitcode = subprocess.check_output([*command, "opt", "-mtriple=nvptx64"], input=STORE.encode())
    assert bitcode.startswith(b"BC")
    assert b"st.shared.b32" in subprocess.check_output([*command, "llc", "-mcpu=sm_80"], input=bitcode)


@pytest.mark.parametrize(("chip", "mark"), [("gfx942", "amdhsa--gfx942"), ("sm_80", ".target sm_80")])
def test_the_compiler_s_llvm_23_text_needs_no_flags(tools, chip, mark):
    source = (
        "__global__ void k(float *p, int n) { p[0] = n * 0.1f; p[1] = __builtin_inff(); p[2] = 1.0f / 3; }"
    )
    ir = hipfront.compile(source, None, [f"--offload-arch={chip}", "-fgpu-flush-denormals-to-zero"]).ir
    assert all(spelling in ir for spelling in ("sitofp contract", "+inf", "f0x", "denormal_fpenv"))
    assembly = tools.output("llc", ir)
    assert mark in assembly
    assert "3dcccccd" in assembly.lower()


@pytest.mark.parametrize(
    ("chip", "update", "expected"),
    [
        ("sm_90", "%1 = atomicrmw add ptr %p, i32 1 monotonic", r"atom\.add\.u32"),
        (
            "sm_90",
            '%old = atomicrmw max ptr %p, i64 -1 syncscope("block") acquire',
            r"atom\.acquire\.cta\.max\.s64",
        ),
        (
            "sm_90",
            "atomicrmw sub ptr addrspace(3) @n, i32 2 seq_cst, align 4",
            r"fence\.sc\.sys;.*atom\.acquire\.sys\.shared",
        ),
        (
            "sm_90 -mattr=+ptx84",
            "%1 = atomicrmw xchg ptr %p, i128 1 release",
            r"atom\.release\.sys\.exch\.b128",
        ),
        ("sm_90", "%1 = atomicrmw volatile or ptr %p, i8 4 release", r"atom\.release\.sys\.or\.b32"),
        (
            "sm_60",
            "%1 = atomicrmw fadd ptr %p, float 0.1 acq_rel",
            r"membar\.sys;.*atom\.sys\.add\.f32.*membar\.sys;",
        ),
        (
            "sm_80",
            "%1 = atomicrmw nand ptr %p, i32 1 seq_cst",
            r"fence\.sc\.sys;.*atom\.relaxed\.sys\.cas.*fence\.acq",
        ),
    ],
)
def test_atomics_keep_their_order_and_scope(tools, chip, update, expected):
    text = "@n = addrspace(3) global i32 undef\n" + function("ptr %p", update)
    assert re.search(expected, tools.output(f"llc -march=nvptx64 -mcpu={chip}", text), re.DOTALL)


def test_a_compiler_s_relaxed_atomic_keeps_the_system_s_scope(tools):
    source = "__global__ void k(int *p) { p[1] = __atomic_fetch_add(p, 1, __ATOMIC_RELAXED); }"
    assert "atom.relaxed.sys.add.u32" in tools.output("llc", hipfront.compile(source, "sm_80").ir)


def test_an_intrinsic_whose_operands_changed_in_llvm_23(tools):
    source = """
        typedef _Float16 in __attribute__((ext_vector_type(16)));
        typedef float out __attribute__((ext_vector_type(8)));
        __global__ void k(in *a, out *c) {
            *c = __builtin_amdgcn_wmma_f32_16x16x32_f16(0, a[0], 0, a[1], 0, *c, false, true);
        }"""
    assert re.search(
        "v_wmma_f32_16x16x32_f16 .* matrix_b_reuse",
        tools.output("llc", hipfront.compile(source, "gfx1250").ir),
    )


def test_line_ends_a_byte_order_mark_and_stray_bytes_change_nothing(tools):
    odd = b"\xef\xbb\xbf; caf\xe9 \0\r\n" + STORE.replace("\n", "\r\n").strip().encode()
    assert tools.output(HOPPER, odd) == tools.output(HOPPER, STORE)


def test_an_error_shows_the_line_as_it_was_written(tools):
    text = function("ptr %p", "store <2 x float> <float 0.1, flaot +inf>, ptr %p")
    assert tools.error(HOPPER, text).splitlines() == [
        "in:2:33: error: expected type",
        "    2 |   store <2 x float> <float 0.1, flaot +inf>, ptr %p",
        "      |                                 ^",
    ]


DEBUG_FLAG = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'
LATE_USE = function("i32 %n", "%a = add i32 %n, 1", "%b = add i32 %c, 1", "%c = add i32 %a, 1")
REDUCTION = "%r = call { <2 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.32x32b.x2.i32(ptr addrspace(6) %p, i32 0)"
DYNAMIC_STACK = function("i32 %n", "%p = alloca i8, i32 %n", "store volatile i8 0, ptr %p")


@pytest.mark.parametrize(
    ("line", "text", "expected"),
    [
        (
            HOPPER,
            replacing("box.dim", "i32 5, i32 %n"),
            r"2:\d+: error: operand 2 .* is 5, but must be 0 to 4",
        ),
        (HOPPER, replacing("elemtype", "i32 14"), r"2:\d+: error: operand 2 .* is 14, which needs"),
        (HOPPER, replacing("box.dim", "i32 %n, i32 %n"), r"2:13: error: immarg operand has non-immediate"),
        (HOPPER, replacing("fill.mode", "i32 add (i32 1, i32 1)"), r"2:\d+: error: .* must be a constant"),
        (HOPPER, replacing("fill.mode", "i32 4294967297"), r"2:\d+: error: .* does not fit in i32"),
        (HOPPER, replacing("rank", "i32 %n", space=0), r"2:50: error: .* must be in address space 1 or 3"),
        (HOPPER, replacing("rank", "i64 %wide"), r"2:13: error: .*intrinsic"),
        (f"{HOPPER} -mcpu=sm_90", replacing("rank", "i32 %n"), r"2:13: error: 'llvm.nvvm.tensormap.* needs"),
        ("llc -march=nvptx64 -mcpu=sm_90a", replacing("rank", "i32 %n"), r"2:13: error: .* needs .*ptx83"),
        (AMD, replacing("rank", "i32 %n"), r"2:13: error: .* is not for amdgcn-amd-amdhsa"),
        (BLACKWELL, function("ptr addrspace(6) %p", REDUCTION), r"2:32: error: LLVM 22 has no intrinsic"),
        (HOPPER, function("", "call void @llvm.nvvm.nap()"), r"2:13: error: LLVM 22 has no intrinsic"),
        (
            HOPPER,
            "declare void @llvm.nap() nounwind\n" + function("", "call void @llvm.nap()"),
            r"3:13: error: LLVM 22 has no intrinsic 'llvm.nap'",
        ),
        (
            "llc -march=nvptx64 -mcpu=sm_60",
            function("", "call void @llvm.nvvm.nanosleep(i32 1)"),
            r"2:13: error: 'llvm.nvvm.nanosleep' needs target feature",
        ),
        (
            AMD,
            function("i32 %n", "call void @llvm.amdgcn.s.sleep.var(i32 %n)"),
            r"2:13: error: .* needs target feature gfx12-insts",
        ),
        (
            f"{HOPPER} -nvptx-short-ptr",
            function("ptr %p", "%old = atomicrmw add ptr %p, i32 1 acquire"),
            r"2:10: error: LLVM 22 would drop the order",
        ),
        (HOPPER, LATE_USE, r"3:3: error: Instruction does not dominate all uses"),
        (HOPPER, LATE_USE + DEBUG_FLAG, r"3:3: error: Instruction does not dominate all uses"),
        (HOPPER, "\n@g = common global i32 1\n", r"2:1: error: 'common' global must have a zero initializer"),
        (
            "llc -march=nvptx64 -mcpu=sm_35",
            STORE + DYNAMIC_STACK,
            r"5:13: error: LLVM cannot .*dynamic alloca",
        ),
        (
            HOPPER,
            STORE + function("", 'fence syncscope("town") acquire') + STORE.replace("put", "last"),
            r"5:13: error: LLVM cannot compile this for sm_90a",
        ),
        (
            f"{AMD} -filetype=obj",
            function("", 'call void asm sideeffect "s_noop 0", ""()'),
            r"2:13: error: invalid instruction 's_noop'",
        ),
        (
            f"{AMD} -mcpu=gfx803 -filetype=obj",
            function("", 'call void asm sideeffect "s_nop 0", ""()'),
            r"2:13: error: inline assembly is not supported in an object",
        ),
    ],
    ids=lambda value: value if "error" in value else "",
)
def test_errors_are_located(tools, line, text, expected):
    assert re.match("in:" + expected, tools.error(line, text))


def test_an_unused_declaration_or_a_dead_call_is_no_error(tools):
    text = """
        @name = private constant [12 x i8] c"__CUDA_ARCH\\00"
        declare i32 @__nvvm_reflect(ptr)
        declare void @llvm.nvvm.never.called()
        define void @f(ptr addrspace(1) %map) {
          %chip = call i32 @__nvvm_reflect(ptr @name)
          %is_new = icmp eq i32 %chip, 900
          br i1 %is_new, label %new, label %done
        new:
          call void @llvm.nvvm.tensormap.replace.rank.p1(ptr addrspace(1) %map, i32 1)
          br label %done
        done:
          ret void
        }"""
    assert "tensormap" not in tools.output("llc -march=nvptx64 -mcpu=sm_80", text)


def llc_for(chip):
    return f"llc -march={'amdgcn' if chip.startswith('gfx') else 'nvptx64'}" + f" -mcpu={chip}" * bool(chip)


def storing(type, call):
    parameters = "ptr addrspace(1) %p, i32 %n, float %x, <4 x float> %c, <8 x i32> %image"
    if type == "void":
        return function(parameters, f"call void @llvm.{call}")
    return function(parameters, f"%r = call {type} @llvm.{call}", f"store {type} %r, ptr addrspace(1) %p")


MFMA = "amdgcn.mfma.f32.4x4x1f32(float %x, float %x, <4 x float> %c, i32 {}, i32 {}, i32 {})"
IMAGE = "amdgcn.image.load.1d.v4f32.i32(i32 {}, i32 %n, <8 x i32> %image, i32 0, i32 0)"


@pytest.mark.parametrize(
    ("chip", "type", "call", "message"),
    [
        ("sm_75", "bfloat", "nvvm.f2bf16.rn(float %x)", "needs target feature sm_80+"),
        ("", "<2 x half>", "nvvm.ff2f16x2.rn(float %x, float %x)", "the target is sm_30"),
        ("sm_80", "i1", "nvvm.vote.all(i1 true)", "'llvm.nvvm.vote.all' is not for sm_80"),
        ("sm_90", "void", "nvvm.barrier.cta.sync.aligned.all(i32 16)", "is 16, but must be 0 to 15"),
        ("gfx942", "float", "amdgcn.cvt.scalef32.f32.fp8(i32 %n, float %x, i32 0)", "fp8-cvt-scale-insts"),
        ("gfx942", "i32", "amdgcn.cluster.id.x()", "needs target feature gfx1250-insts"),
        ("gfx942", "<4 x float>", IMAGE.format(15), "needs target feature image-insts"),
        (
            "gfx1100",
            "<4 x float>",
            IMAGE.format(16),
            "('dmask') of 'llvm.amdgcn.image.load.1d.v4f32.i32' is 16",
        ),
        ("gfx942", "<4 x float>", MFMA.format(8, 0, 0), "('cbsz')"),
        ("gfx942", "<4 x float>", MFMA.format(0, 16, 0), "('abid')"),
        ("gfx942", "<4 x float>", MFMA.format(0, 0, -1), "is -1, but must be 0 to 7"),
        ("gfx942", "float", "amdgcn.cvt.f32.fp8(i32 %n, i32 4)", "is 4, but must be 0 to 3"),
        ("gfx942", "void", "amdgcn.s.sleep(i32 65536)", "is 65536"),
    ],
)
def test_calls_that_llvm_would_compile_wrongly_are_refused(tools, chip, type, call, message):
    assert message in tools.error(llc_for(chip), storing(type, call))


@pytest.mark.parametrize(
    ("chip", "type", "call", "instruction"),
    [
        ("sm_53", "half", "nvvm.f2f16.rn(float %x)", "cvt.rn.f16.f32"),
        ("sm_75", "i1", "nvvm.vote.all(i1 true)", "vote.all.pred"),
        ("sm_90", "i16", "nvvm.ff.to.e4m3x2.rn(float %x, float %x)", "e4m3x2"),
        ("sm_100f", "float", "nvvm.redux.sync.fmax(float %x, i32 %n)", "redux.sync.max.f32"),
        ("gfx1100", "i32", "amdgcn.sdot4(i32 %n, i32 %n, i32 %n, i1 false)", "v_dot4_i32_iu8"),
        ("gfx942", "void", "amdgcn.s.setreg(i32 -2047, i32 0)", "s_setreg"),
        ("gfx942", "<4 x float>", MFMA.format(7, 15, 7), "cbsz:7 abid:15 blgp:7"),
    ],
)
def test_calls_that_the_chip_can_carry_out_are_compiled(tools, chip, type, call, instruction):
    assert instruction in tools.output(llc_for(chip), storing(type, call))


def test_each_field_can_be_checked():
    names = {row.intrinsic for row in all_builtins()}
    for intrinsic in map(with_fields, filter(None, map(find_intrinsic, names))):
        for field in intrinsic.immediates:
            assert (
                intrinsic.check_operand(field.position, field.allowed[0][0] if field.allowed else 0) is None
            )


def test_a_repeated_mistake_is_reported_once(tools):
    text = function("", *["call void @llvm.nvvm.nanosleep(i32 1)"] * 3)
    assert tools.error(llc_for("sm_60"), text).count("error: ") == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "the module names no target"),
        ("-mtriple=x86_64", "the target 'x86_64' is not supported"),
        ("-march=nvptx64 -mcpu=sm_91", "does not know the processor 'sm_91'"),
        ("-march=amdgcn -mcpu=gfx942 -mattr=+wings", "does not know the feature 'wings'"),
        ("-march=nvptx64 -filetype=obj", "PTX has no object files"),
        ("-nvptx-shrot-ptr", "did you mean '-nvptx-short-ptr'?"),
        ("-O7", "'-O' takes one of 0, 1, 2, 3, not '7'"),
        ("-nvptx-fma-level=much", "takes a number"),
        ("-asm-verbose=maybe", "takes true or false"),
        ("other.ll", "only one input is allowed"),
    ],
)
def test_mistakes_in_the_flags(tools, flags, message):
    error = tools.error(f"llc {flags}", STORE)
    assert error.startswith("hipfront llc: error: ")
    assert message in error


def test_input_that_cannot_be_read(tools):
    assert "cannot read the bitcode" in tools.error(HOPPER, b"BC\xc0\xde" + bytes(60))
    assert "UTF-16" in tools.error(HOPPER, STORE.encode("utf-16"))
    assert "cannot read 'missing.ll'" in tools.run(f"{HOPPER} missing.ll").err
    assert "'-mcpu' needs a value" in tools.run("llc -mcpu").err


@pytest.mark.parametrize("tool", ["llc", "opt", "mlir-translate"])
def test_help_and_version(tools, tool):
    assert tools.run(f"{tool} --help").out.startswith(f"Usage: hipfront {tool} ")
    assert tools.run(f"{tool} -version") == (0, version_line(), "")


def test_an_object_may_hold_inline_assembly(tools):
    text = function("", 'call void asm sideeffect "s_sleep 5", ""()')
    assert tools.run(f"{AMD} -filetype=obj in -o out", text).status == 0
    assert bytes.fromhex("05008ebf") in (tools.folder / "out").read_bytes()
