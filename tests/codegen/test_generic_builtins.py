"""The builtins that every target has: their rows, constant values, results on the CPU, and errors."""

import itertools
import math

import numpy as np
import pytest

import cpu
import hipfront
from hipfront.codegen.builtins.generic.dispatch import named_lowering
from hipfront.sema.builtins.generic.rules import CHECKS, FOLDS
from hipfront.target.builtins import all_builtins

GENERIC = [builtin for builtin in all_builtins() if builtin.is_generic]
PRELUDE = """
typedef int int2 __attribute__((ext_vector_type(2)));
typedef unsigned char uchar2 __attribute__((ext_vector_type(2)));
typedef float float4 __attribute__((ext_vector_type(4)));
struct Triple { int items[3]; };
constexpr int wrapped(int a, int b) { signed char r = 0; return __builtin_mul_overflow(a, b, &r) * 1000 + r; }
constexpr unsigned borrow(unsigned a, unsigned b) { unsigned c = 9; __builtin_subc(a, b, 1, &c); return c; }
constexpr int moved() { int a[3] = {1, 2, 3}; __builtin_memmove(a + 1, a, 8); return a[1] * 10 + a[2]; }
constexpr int overlapped() { int a[3] = {}; __builtin_memcpy(a + 1, a, 8); return 1; }
constexpr int line(int at = __builtin_LINE()) { return at; }
constexpr bool known(int n) { return __builtin_constant_p(n); }
extern int unknown;
"""
TRUE = [
    "__builtin_popcount(-1) == 32 && __builtin_parityll(7) == 1 && __builtin_ffs(8) == 4",
    "__builtin_clz(1) == 31 && __builtin_clzg((unsigned char)1) == 7 && __builtin_ctzg(0u, -5) == -5",
    "__builtin_clrsb(0) == 31 && __builtin_clrsb(-2) == 30",
    "__builtin_bswap32(0x11223344) == 0x44332211 && __builtin_bswapg((short)0x80) == -32768",
    "__builtin_bitreverse8(3) == 0xC0",
    "__builtin_rotateleft8(0x81, 9) == 3 && __builtin_stdc_rotate_left(1u, -1) == 1u << 31",
    "__builtin_abs(-3) == 3 && __builtin_fabsf(-2) == 2 && __builtin_copysign(1, -0.0) == -1",
    '__builtin_fmaxf(__builtin_nanf(""), 1) == 1 && __builtin_signbit(__builtin_fmin(0.0, -0.0))',
    '__builtin_bit_cast(unsigned, __builtin_nanf("0x12")) == 0x7FC00012',
    '__builtin_bit_cast(unsigned, __builtin_nansf("")) == 0x7FA00000',
    '__builtin_issignaling(__builtin_nans("")) && !__builtin_issignaling(__builtin_nan(""))',
    "__builtin_issubnormal(1e-40f) && __builtin_isnormal(1e-40) && __builtin_isfpclass(-0.0, 32)",
    "__builtin_isinf_sign(-__builtin_inf()) == -1 && __builtin_fpclassify(1, 2, 3, 4, 5, 0.0) == 5",
    '__builtin_isunordered(1, __builtin_nan("")) && !__builtin_islessgreater(1, __builtin_nan(""))',
    "__builtin_elementwise_fma(0x1.001p0f, 0x1.001p0f, -0x1.002p0f) == 0x1p-24f",
    "__builtin_elementwise_add_sat(uchar2{200, 1}, uchar2{100, 2})[0] == 255",
    "__builtin_elementwise_fshr(1u, 0u, 36u) == 1u << 28",
    "__builtin_reduce_mul(int2{3, -4}) == -12 && __builtin_reduce_min(int2{3, -4}) == -4",
    "__builtin_shufflevector(int2{1, 2}, int2{3, 4}, 3, 0)[0] == 4",
    "wrapped(16, 8) == 1000 - 128 && wrapped(-16, 8) == -128",
    "borrow(1, 1) == 1 && borrow(2, 1) == 0",
    "__builtin_align_up(13, 8) == 16 && __builtin_align_down(-3, 4) == -4 && !__builtin_is_aligned(6, 4)",
    '__builtin_strlen("abc") == 3 && __builtin_strcmp("a", "\\xff") < 0 && !__builtin_strncmp("ab", "ac", 1)',
    '__builtin_strchr("abc", 98)[1] == 99 && !__builtin_strchr("abc", 100)',
    '__builtin_memcmp("a\\0b", "a\\0c", 3) < 0',
    "moved() == 12",
    "line() == __LINE__",
    "known(1) && !__builtin_constant_p(unknown)",
    "__builtin_is_constant_evaluated() && __builtin_expect(4, 0) == 4",
    "__atomic_always_lock_free(8, 0) && !__atomic_always_lock_free(16, 0)",
]
NOT_CONSTANT = [
    "__builtin_clz(0)",
    "__builtin_abs(-2147483647 - 1)",
    "__builtin_sqrt(4) > 0",
    "__builtin_reduce_add(int2{2147483647, 1})",
    "__builtin_shufflevector(int2{}, int2{}, -1, 0)[1] == 0",
    '__builtin_isnan(__builtin_nan("x"))',
    '__builtin_memcmp("a", "a", 3)',
    "overlapped()",
]
MISTAKES = {
    "__builtin_isnan(i)": "requires argument of floating point type (passed in 'int')",
    "__builtin_isless(i, i)": "ordered compare requires two args of floating point type",
    "__builtin_isfpclass(*f, 1024)": "argument value 1024 is outside the valid range [0, 1023]",
    "__builtin_popcountg(i)": "1st argument must be a scalar unsigned integer type (was 'int')",
    "__builtin_elementwise_sqrt(i)": "must be a scalar or vector of floating-point types",
    "__builtin_elementwise_max(i, 1u)": "arguments are of different types ('int' vs 'unsigned int')",
    "__builtin_reduce_add(v)": "1st argument must be a vector of integer types",
    "__builtin_shufflevector(v, v, 8)": "must be less than the total number of vector elements",
    "__builtin_shufflevector(v, v, i)": "must be a constant integer",
    "__builtin_add_overflow(i, i, f)": "must be a pointer to a non-const integer type",
    "__builtin_nontemporal_load(t)": "must be a pointer to integer, float, pointer, or a vector",
    "__builtin_memcpy_inline(f, f, i)": "must be a constant integer",
    "__builtin_assume_aligned(f, 3)": "requested alignment is not a power of 2",
    "__builtin_expect_with_probability(i, 1, 2.0)": "is outside the range [0.0, 1.0]",
    "__atomic_fetch_and(f, 1, 0)": "must be a pointer to integer ('float *' invalid)",
    "__atomic_store_n((const int *)f, 1, 0)": "must be a pointer to non-const type",
    "__hip_atomic_load(f, 0, 0)": "synchronization scope argument to atomic operation is invalid",
    "__sync_fetch_and_add(f, 1)": "must be a pointer to integer or pointer",
    "__atomic_load(t, t, 0)": "an atomic operation on 12 bytes is not supported",
}
INTEGERS = {"signed char": np.int8, "int": np.int32, "unsigned": np.uint32, "unsigned long": np.uint64}


def compile_source(source, *options):
    return hipfront.compile(PRELUDE + source, "gfx942", options)


def in_function(statement):
    return f"__device__ void test(int i, float *f, float4 v, Triple *t) {{ {statement}; }}"


def run(parameters, body, *arrays):
    cpu.run(f'extern "C" __device__ void test({parameters}) {{ {body} }}', *arrays)


def edge_values(dtype):
    limits = np.iinfo(dtype)
    return [n for n in (limits.min, -11, -1, 0, 1, 12, limits.max // 2 + 1, limits.max) if n >= limits.min]


def test_every_row_names_rules_that_exist():
    for builtin in GENERIC:
        assert builtin.fields.keys() & {"check", "folds", "lowering", "call"}, builtin.name
        for field in builtin.fields.keys() & {"check", "folds"}:
            assert builtin.fields[field].split()[0] in (CHECKS if field == "check" else FOLDS)
        assert not builtin.lowering or callable(named_lowering(builtin.lowering))


@pytest.mark.parametrize("condition", TRUE)
def test_constant_value(condition):
    assert (
        "i8 1"
        in compile_source(f"extern __device__ constexpr bool holds = {condition};")
        .ir.split("@holds")[1]
        .split("\n")[0]
    )


@pytest.mark.parametrize("condition", NOT_CONSTANT)
def test_not_a_constant(condition):
    with pytest.raises(hipfront.CompileError, match="not an integral constant expression"):
        compile_source(f"static_assert({condition});")


@pytest.mark.parametrize("call", MISTAKES)
def test_mistake(call):
    with pytest.raises(hipfront.CompileError) as raised:
        compile_source(in_function(call))
    assert MISTAKES[call] in str(raised.value)


@pytest.mark.parametrize(
    ("call", "flag"),
    [("__builtin_assume(i++)", "assume"), ("__atomic_load_n(f, 3)", "atomic-memory-ordering")],
)
def test_a_call_that_is_dropped_warns(call, flag):
    with pytest.raises(hipfront.CompileError, match=f"-W{flag}"):
        compile_source(in_function(call), "-Werror")


@pytest.mark.parametrize("types", list(itertools.product(INTEGERS, repeat=3))[::3], ids="-".join)
def test_overflow_agrees_with_exact_arithmetic(types):
    left, right, result = (INTEGERS[name] for name in types)
    pairs = list(itertools.product(edge_values(left), edge_values(right)))
    a, b = (
        np.array(side, dtype) for side, dtype in zip(zip(*pairs, strict=True), (left, right), strict=True)
    )
    kept, flags = np.zeros((len(pairs), 3), result), np.zeros((len(pairs), 3), bool)
    calls = "".join(
        f"flags[i][{k}] = __builtin_{name}_overflow(a[i], b[i], &kept[i][{k}]);"
        for k, name in enumerate(("add", "sub", "mul"))
    )
    parameters = "{} *a, {} *b, {} (*kept)[3], bool (*flags)[3]".format(*types)
    run(parameters, f"for (int i = 0; i < {len(pairs)}; ++i) {{ {calls} }}", a, b, kept, flags)
    limits = np.iinfo(result)
    exact = [(x + y, x - y, x * y) for x, y in pairs]
    assert kept.tolist() == [[(n - limits.min) % 2**limits.bits + limits.min for n in row] for row in exact]
    assert flags.tolist() == [[not limits.min <= n <= limits.max for n in row] for row in exact]


def test_classification_at_run_time():
    values, kinds = np.array([math.nan, -math.inf, 1, 1e-40, -0.0], np.float32), np.zeros(5, np.int32)
    run(
        "float *x, int *k",
        "for (int i = 0; i < 5; ++i) k[i] = __builtin_fpclassify(1, 2, 3, 4, 5, x[i]);",
        values,
        kinds,
    )
    assert kinds.tolist() == [1, 2, 3, 4, 5]


def test_an_argument_has_its_side_effect_once():
    numbers = np.array([1, 0], np.uint32)
    run("unsigned *n", "n[1] = __builtin_bswapg(n[0]++);", numbers)
    assert numbers.tolist() == [2, 1 << 24]


@pytest.mark.parametrize("order", range(6))
def test_atomics_with_an_order_that_is_not_constant(order):
    numbers = np.array([order, 5, 0, 0, 7, 0], np.int32)
    body = """
        n[2] = __atomic_max_fetch(n + 1, -1, n[0]);
        n[3] = __hip_atomic_compare_exchange_strong(n + 1, n + 4, 9, n[0], n[0], n[0]);
        n[5] = __hip_atomic_compare_exchange_strong(n + 1, n + 4, 9, n[0], n[0], n[0]);"""
    run("int *n", body, numbers)
    assert numbers.tolist() == [order, 9, 5, 0, 5, 1]


@pytest.mark.parametrize(("type", "ignores_denormals"), [("float", True), ("double", False)])
def test_unsafe_atomics_affect_only_the_addition_of_floats(type, ignores_denormals):
    source = in_function(f"__hip_atomic_fetch_add(({type} *)f, 1, 0, 4)")
    assert ("ignore.denormal.mode" in compile_source(source, "-munsafe-fp-atomics").ir) == ignores_denormals
    assert "ignore.denormal.mode" not in compile_source(source).ir
