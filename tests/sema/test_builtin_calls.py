"""What the AMDGCN builtins compile to, and the errors that a wrong call gets."""

import pytest

import hipfront

PRELUDE = """\
template <class T, int N> using V = T __attribute__((ext_vector_type(N)));
template <class T, int N> using At = T __attribute__((address_space(N)));
"""
PARAMETERS = "int *i, unsigned *u, float *f, long *l, unsigned short *h"


def compile_body(body, chip="gfx942", options=()):
    source = f"{PRELUDE}__device__ void test({PARAMETERS}) {{\n{body}\n}}"
    return hipfront.compile(source.replace("@", "__builtin_amdgcn_"), chip, options)


def error_of(body, chip="gfx942", options=()):
    with pytest.raises(hipfront.CompileError) as raised:
        compile_body(body, chip, options)
    (error,) = raised.value.diagnostics
    assert error.line == 4
    return "\n".join(part.message for part in (error, *error.notes)).replace("__builtin_amdgcn_", "@")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('@fence(__ATOMIC_RELEASE, "agent");', 'fence syncscope("agent") release\n'),
        ('@fence(__ATOMIC_SEQ_CST, "");', "fence seq_cst\n"),
        ('constexpr const char *s = "wavefront"; @fence(2, s);', 'fence syncscope("wavefront") acquire'),
        ('@fence(2, "", "local");', '= !{!"amdgpu-synchronize-as", !"local"}'),
        ('@atomic_inc32(u, 7, 1, "agent");', 'i32 7 syncscope("agent") acquire, align 4, !amdgpu.no.fine'),
        ('@atomic_dec32((volatile unsigned *)u, 7, 0, "");', "atomicrmw volatile udec_wrap ptr %"),
        ('@atomic_inc32((At<unsigned, 3> *)u, 7, 0, "");', "uinc_wrap ptr addrspace(3) %"),
        ("@global_atomic_fadd_f32(f, 1);", "!amdgpu.ignore.denormal.mode"),
        ("@ds_fmaxf(f, 1, 3, 2, false);", 'syncscope("workgroup") release, align 4\n'),
        ("@ds_atomic_fadd_v2bf16(i, V<__bf16, 2>{});", "<2 x bfloat> zeroinitializer syncscope"),
        ("@av_load_b128((At<V<unsigned, 4>, 1> *)u, 1);", "av.load.b128.p1(ptr addrspace(1) %"),
        ("*f = @mov_dpp(*f, 1, 2, 3, true);", "update.dpp.i32(i32 poison, i32 %"),
        ("*l = @update_dpp(*l, l[1], 1, 2, 3, true);", "update.dpp.i64(i64 %"),
        ("*i = @mov_dpp(*i, 1, 2, 3, 2);", "i32 3, i1 false)"),
        ("*l = @sicmp(*i, 1, 40);", "icmp slt i32"),
        ("*l = @fcmpf(1, 2, 15);", "ballot.i64(i1 true)"),
        ("*u = @grid_size_z();", ", i32 20\n"),
        ("*u = @workgroup_size_y();", ", i64 14\n"),
        ('if (@processor_is("gfx942")) *i = 77;', "store i32 77"),
        ("*i = (bool)@is_invocable(@permlane64) + 76;", "store i32 76"),
    ],
)
def test_lowering(body, expected):
    assert expected in compile_body(body).ir


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("-mcode-object-version=4", "@llvm.amdgcn.dispatch.ptr()"),
        ("-mcode-object-version=none", "@__oclc_ABI_version = external addrspace(4) global i32"),
        ("-fno-offload-uniform-block", "i32 12, i32 18"),
    ],
)
def test_workgroup_size_follows_the_launch_convention(option, expected):
    assert expected in compile_body("*u = @workgroup_size_x();", options=[option]).ir


def test_workgroup_size_is_stored_in_two_bytes():
    ir = compile_body("*h = @workgroup_size_x();").ir
    assert "store i16" in ir
    assert "store i32" not in ir


def test_dpp_of_a_float_is_a_float():
    assert "fmul" in compile_body("*f = @mov_dpp(*f, 1, 2, 3, true) * 2;").ir


@pytest.mark.parametrize(
    ("body", "chip", "parts"),
    [
        ("@ballot_w32(1);", "gfx942", ["needs target feature wavefrontsize32", "use '@ballot_w64'"]),
        ("@permlane64(1);", "gfx950", ["gfx1100 to gfx1310", "'@permlane32_swap'"]),
        ("@wmma_f32_16x16x16_f16_w64({}, {}, {});", "gfx1100", ["gfx1100 has it with -mwavefrontsize64"]),
        ("@wmma_f32_16x16x16_f16_w32({}, {}, {});", "gfx1201", ["'@wmma_f32_16x16x16_f16_w32_gfx12'"]),
        (
            "@mfma_f32_16x16x16f16({}, {}, {}, 0, 0, 0);",
            "gfx1100",
            ["gfx908, gfx90a, gfx942 and gfx950", "'@wmma_f32_16x16x16_f16_w32'"],
        ),
        ("@mfma_f32_16x16x4f32(1, 2, f, 0, 0, 0);", "gfx942", ["'float *'", "argument 3 ('c')"]),
        ("@mfma_f32_16x16x4f32(1, 2);", "gfx942", ["too few arguments", "cbsz: imm int"]),
        ("@div_scalef(1, 2, *i, nullptr);", "gfx942", ["must be a constant integer", "('select')"]),
        ("@uicmp(1, 2, 3);", "gfx942", ["value 3 is outside the valid range [32, 41]"]),
        ("@global_load_lds(i, i, 3, 0, 0);", "gfx950", ["size must be 1, 2, 4, 12 or 16"]),
        ("@global_load_lds(i, i, 16, 0, 0);", "gfx942", ["invalid size value", "gfx950-insts"]),
        ("@fence(2, (char *)i);", "gfx942", ["expression is not a string literal"]),
        ('@fence(2, "", 1);', "gfx942", ["expression is not a string literal"]),
        ("@update_dpp(0, *f, 1, 1, 1, 1);", "gfx942", ["different types ('int' vs 'float')"]),
        ("@mov_dpp(i, 1, 1, 1, 1);", "gfx942", ["where integer or floating point type is required"]),
        ("@av_load_b128((At<V<unsigned, 4>, 3> *)u, 1);", "gfx942", ["requires a global or generic pointer"]),
        ('(bool)@processor_is("gfx94");', "gfx942", ["'gfx94' is not valid", "did you mean 'gfx942'"]),
        ("(bool)@is_invocable(i);", "gfx942", ["'i' is not valid"]),
        ("@read_first_lane(1);", "gfx942", ["did you mean '@readfirstlane'?"]),
        ("__builtin_amdgpu_readlane(1, 2);", "gfx942", ["did you mean '@readlane'?"]),
        ("@ballot_w16(1);", "gfx942", ["did you mean '@ballot_w64'?"]),
    ],
)
def test_error(body, chip, parts):
    text = error_of(body, chip)
    assert [part for part in parts if part not in text] == []


def test_a_name_like_no_builtin_gets_no_suggestion():
    assert "did you mean" not in error_of("@qqqqqq();")


def test_unused_code_may_name_a_builtin_that_the_chip_lacks():
    source = "inline __device__ unsigned unused() { return __builtin_amdgcn_permlane64(1); }"
    assert "permlane" not in hipfront.compile(source, "gfx942").ir


def test_a_target_attribute_brings_its_builtins():
    source = '__device__ __attribute__((target("dot1-insts"))) int f() { return @sdot4(1, 2, 3, false); }'
    assert "llvm.amdgcn.sdot4" in hipfront.compile(source.replace("@", "__builtin_amdgcn_"), "gfx900").ir


BF16_PRODUCT = "V<unsigned short, 8> a{}, d = @wmma_bf16_16x16x16_bf16_w32_gfx12(a, a, a);"


def test_integer_vectors_are_reinterpreted_only_on_request():
    assert "pass -flax-builtin-vectors" in error_of(BF16_PRODUCT, "gfx1201")
    assert "wmma.bf16.16x16x16" in compile_body(BF16_PRODUCT, "gfx1201", ["-flax-builtin-vectors"]).ir
    product = "@mfma_scale_f32_16x16x128_f8f6f4(a, a, V<float, 4>{}, 0, 0, 0, 0, 0, 0);"
    result = compile_body("V<unsigned char, 32> a{};" + product, "gfx950", ["-flax-builtin-vectors"])
    assert "bitcast <32 x i8>" in result.ir
    for other in ("V<unsigned char, 16>", "V<float, 8>"):
        assert "cannot initialize" in error_of(
            f"{other} a{{}};" + product, "gfx950", ["-flax-builtin-vectors"]
        )


def test_an_optional_clamp_is_the_low_bit_of_an_integer():
    call = "int __attribute__((ext_vector_type(8))) v; @wmma_i32_16x16x64_iu8(1, v, 1, v, v, 0, 1, {});"
    assert "i1 true, i1 false)" in compile_body(call.format(2), "gfx1250").ir
    assert "i1 true, i1 true)" in compile_body(call.format(3), "gfx1250").ir
    assert "not 'double'" in str(error_of(call.format(0.5), "gfx1250"))


@pytest.mark.parametrize("value", ["__builtin_LINE()", "line()"])
def test_a_position_in_a_default_member_initializer_is_refused(value):
    source = f"""constexpr int line(int at = __builtin_LINE()) {{ return at; }}
        struct Mark {{ int at = {value}; }};
        __global__ void k(int *p) {{ *p = Mark{{}}.at; }}"""
    with pytest.raises(hipfront.CompileError, match=r":2:.*in a default member initializer is not supported"):
        hipfront.compile(source, "gfx942")


@pytest.mark.parametrize(("head", "type"), [("", "Mark"), ("template <class>", "Mark<int>")])
@pytest.mark.parametrize("name", ["at", ""])
def test_a_position_in_a_members_default_argument_is_the_callers(head, type, name):
    source = f"""{head} struct Mark {{ __device__ void note(int {name} = __builtin_LINE()) const; }};
        __global__ void k() {{ {type}().note(); }}"""
    assert "i32 noundef 2)" in hipfront.compile(source, "gfx942").ir
