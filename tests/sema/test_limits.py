"""Long inputs compile, and boundless ones are refused at a place. benchmarks/sizes.py measures both."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import hipfront
from hipfront.tree import limits


def kernel(body, before=""):
    return f"{before} __global__ void k(int *p, int x) {{ {body} }}"


def compile_on_a_thread(source):
    with ThreadPoolExecutor() as pool:
        return pool.submit(hipfront.compile, source, "gfx942").result().ir


@pytest.mark.parametrize(
    ("link", "end", "instruction"),
    [("p[{}] + ", "x;", " add "), ("p[{}] && ", "x;", "br i1"), ("if (x == {}) *p = 1; else ", ";", "br i1")],
)
def test_a_chain_is_longer_than_any_limit_on_nesting(link, end, instruction):
    count = limits.DEEPEST_SCOPE + 50
    source = kernel("".join(map(link.format, range(count))) + end)
    assert compile_on_a_thread(source).count(instruction) == count


def test_a_chain_in_a_generic_lambda_is_as_long():
    count = limits.DEEPEST_TYPE + 50
    source = kernel(f"*p = [&](auto y) {{ return y {' + x' * count}; }}(1);")
    assert compile_on_a_thread(source).count(" add ") == count


def test_a_chain_in_host_code_leads_to_its_last_kernel():
    chain = "".join(f"if (x == {n}) return; else " for n in range(limits.DEEPEST_SCOPE + 50))
    source = f"template <int> __global__ void k() {{}} void f(int x) {{ {chain} k<7><<<1, 1>>>(); }}"
    assert "@_Z1kILi7EEvv(" in compile_on_a_thread(source)


def test_a_huge_array_may_be_mostly_zero():
    assert "[1073741822 x i32] zeroinitializer" in compile_on_a_thread("__device__ int a[1 << 30] = {1, 2};")


def test_a_huge_array_of_padded_zeros_is_not_spelled_out():
    source = "struct alignas(16) S { int n; }; __device__ S s[1000][1000][1000] = {};"
    assert "zeroinitializer" in compile_on_a_thread(source).partition("@s = ")[2].splitlines()[0]


def test_a_type_whose_name_doubles_is_cut_short_in_messages():
    doubling = "".join(f"using T{n + 1} = P<T{n}, T{n}>;" for n in range(40))
    with pytest.raises(hipfront.CompileError, match="no viable conversion") as caught:
        compile_on_a_thread(f"template <class, class> struct P {{}}; using T0 = int; {doubling} T40 t = 1;")
    assert len(str(caught.value)) < 100_000


COPIES_FOR_EVER = (
    "struct S { int a[50000]; };constexpr int f() { S s{}, t{}; for (;;) t = s; return 0; } int a[f()];"
)
REFUSED = [
    (kernel("{" * 3000 + "}" * 3000), "nesting of scopes"),
    ("namespace n {" * 3000 + "}" * 3000, "nesting of scopes"),
    ("int " + "*" * 3000 + "p;", "nesting of types"),
    ("struct S0 {};" + "".join(f"struct S{n + 1} {{ S{n} m; }};" for n in range(2100)), "nesting of types"),
    ("template <int N> int f(int (&)[N" + " + 1" * 3000 + "]);", "nesting of dependent expressions"),
    (kernel("*p = " + "(" * 150_000 + "x" + ")" * 150_000 + ";"), "nesting is too deep"),
    ("template <class... T> struct S : S<T..., T...> {}; S<int> s;", "length of a parameter pack"),
    (
        "template <int> struct S {}; template <class...> struct L {};"
        "template <class, int... N> struct All : L<S<N>...> {}; __make_integer_seq<All, int, 33000> all;",
        "number of instances of 'S'",
    ),
    (COPIES_FOR_EVER, "operations"),
    ("struct S { int m = 1; }; __device__ S s[1 << 30];", "elements of an array"),
    ("struct S { int m = 1; }; __device__ S s[1000][1000][1000] = {};", "elements that are not zero"),
    ("__device__ __attribute__((address_space(5))) int *p[1 << 30];", "text in the IR"),
    ("struct S { int a[1 << 30]; }; __device__ void f(S) {}", "passed by value"),
    ("int a[1 << 30] = {[1 << 29] = 1};", "elements that designators skip"),
    ('__device__ char a[1L << 32] = "a";', "zeros after a string"),
    ("struct S { char a[1 << 30]; }; constexpr S s = __builtin_bit_cast(S, S{});", "bytes in a bit_cast"),
]


@pytest.mark.parametrize(("source", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_refusal(source, reason):
    with pytest.raises(hipfront.CompileError, match=reason) as caught:
        compile_on_a_thread(source)
    (error,) = caught.value.diagnostics
    assert error.line == 1
