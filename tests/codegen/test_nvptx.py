"""NVIDIA's chips as targets. The IR itself is checked by the cases whose names start with nvptx."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import hipfront
from hipfront.target.chips import TargetError, all_chips, make_target
from hipfront.target.macros import predefined_macros
from hipfront.target.vendors import AMDGCN, NVPTX
from options import options_with


def test_the_chip_decides_the_triple():
    assert make_target("sm_90a").vendor is NVPTX
    assert make_target("gfx942").vendor is AMDGCN
    assert make_target("", triple=NVPTX.triple).vendor is NVPTX


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sm_91",), "unknown target CPU 'sm_91'; did you mean"),
        (("sm_90", [], AMDGCN.triple), "it needs the triple nvptx64-nvidia-cuda"),
        (("sm_90", ["+xnack"]), "unknown target feature 'xnack'"),
        (("sm_90", [], "nvptx-nvidia-cuda"), "is not supported"),
    ],
)
def test_a_wrong_target_is_refused(arguments, message):
    with pytest.raises(TargetError, match=message):
        make_target(*arguments)


def test_features_are_exact_unless_they_end_in_a_plus():
    target = make_target("sm_90a", ["+ptx80"])
    assert target.has("sm_90a,ptx80,sm_70+,sm_90+,ptx78+")
    assert not target.has("sm_90|sm_80|ptx78|sm_100+|ptx81+")
    assert not make_target("sm_90a").has("ptx32+")


@pytest.mark.parametrize("chip", all_chips(NVPTX), ids=lambda chip: chip.name)
def test_a_chips_macros_follow_its_name(chip):
    macros = predefined_macros(make_target(chip.name), options_with(language="cuda"))
    number = chip.name.removeprefix("sm_").rstrip("af")
    assert macros["__CUDA_ARCH__"] == number + "0"
    assert (f"__CUDA_ARCH_FEAT_SM{number}_ALL" in macros) == chip.name.endswith("a")
    assert {"__NVPTX__", "__CUDA__"} <= macros.keys()
    assert not {"__AMDGCN__", "__HIP__"} & macros.keys()


LAYOUT = """typedef __attribute__((address_space(3))) int *P;
struct S { char c; P p[2]; };
static_assert(sizeof(S) == SIZE, "");
__device__ int f(S *s, int i) { return s->p[1][i]; }
"""


def test_compiles_for_both_vendors_do_not_share_pointer_sizes():
    def compile_for(job):
        chip, size = job
        return hipfront.compile(LAYOUT, chip, [f"-DSIZE={size}"]).ir

    jobs = [("gfx942", 12), ("sm_80", 24)] * 8
    with ThreadPoolExecutor(4) as pool:
        texts = list(pool.map(compile_for, jobs))
    assert texts == [compile_for(job) for job in jobs]
    assert all("%struct.S = type { i8, [2 x ptr addrspace(3)] }" in text for text in texts)


@pytest.mark.parametrize(
    ("chip", "source", "message"),
    [
        ("sm_90", "__global__ void __cluster_dims__(2) k() {}", "'cluster_dims' has no effect"),
        ("sm_80", "__global__ void __launch_bounds__(1, 1, 2) k() {}", "maxclusterrank requires sm_90"),
        ("sm_80", '__device__ void f(int *p) { asm("" :: "r"(p)); }', "only 4 of its 8 bytes; use 'l'"),
        ("sm_60", '__device__ void f(__int128 w) { asm("" :: "q"(w)); }', "need sm_70"),
        ("sm_90", "__shared__ char s[49153]; __global__ void k() { s[0] = 1; }", "shared memory (49153)"),
    ],
)
def test_what_the_chip_cannot_do_draws_a_warning(chip, source, message):
    (warning,) = hipfront.compile(source, chip).diagnostics
    assert message in warning.message


def test_an_architecture_specific_chip_has_more_static_shared_memory():
    source = "__shared__ char s[49153]; __global__ void k() { s[0] = 1; }"
    assert not hipfront.compile(source, "sm_90a").diagnostics


def test_the_zeros_of_zero_can_be_counted():
    source = "__device__ int f(unsigned n) { return __builtin_clz(n) + __builtin_ctzg(n, 32); }"
    ir = hipfront.compile(source, "sm_80").ir
    assert re.findall(r"call i32 @llvm.(ct.z).i32\(.*, i1 (\w+)", ir) == [("ctlz", "false"), ("cttz", "true")]
