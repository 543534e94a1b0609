"""Measure that large inputs compile in linear time and memory, and that boundless ones are refused quickly.

Each input is compiled in a process of its own, on a thread with the default stack.
"""

import multiprocessing
import re
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from typing import NamedTuple

import click

import hipfront

MOST_SECONDS, MOST_MEGABYTES = 10, 1000  # for a refusal
MOST_GROWTH = 20  # for ten times the input: linear is 10, and quadratic is 100


def kernel(body: str, before: str = "") -> str:
    return f"{before}\n__global__ void k(int *p, int x) {{\n{body}\n}}\n"


def joined(pattern: str, count: int, separator: str = "\n") -> str:
    return separator.join(pattern.replace("@", str(index)) for index in range(count))


def nested(opening: str, inner: str, closing: str, depth: int) -> str:
    return opening * depth + inner + closing * depth


# What is counted, its count at 1x, and the source for a count.
LARGE: dict[str, tuple[int, Callable[[int], str]]] = {
    "terms of a sum": (1000, lambda n: kernel(f"*p = {joined('p[@]', n, ' + ')};")),
    "else if": (1000, lambda n: kernel(joined("if (x == @) *p = @;", n, "\nelse "))),
    "cases": (1000, lambda n: kernel(f"switch (x) {{ {joined('case @: *p = @; break;', n)} }}")),
    "initialiser elements": (10_000, lambda n: f"__device__ int table[] = {{{joined('@', n, ', ')}}};"),
    "functions": (1000, lambda n: joined("__device__ int f@(int x) { return x + @; }", n)),
    "lines of a kernel": (5000, lambda n: kernel(joined("p[@] = p[x] * @ + x;", n))),
    "local variables": (1000, lambda n: kernel(joined("int v@ = p[@]; *p += v@;", n))),
    "local initialiser elements": (10_000, lambda n: kernel(f"int a[] = {{{joined('x + @', n, ', ')}}};")),
    "terms of &&": (1000, lambda n: kernel(f"if ({joined('p[@]', n, ' && ')}) *p = 1;")),
    "terms of ||": (1000, lambda n: kernel(f"*p = {joined('x == @', n, ' || ')};")),
    "terms of ,": (1000, lambda n: kernel(f"{joined('p[@] = x', n, ', ')};")),
    "terms of ?:": (1000, lambda n: kernel(f"*p = {joined('x == @ ? @ :', n)} 0;")),
    "cases that fall through": (1000, lambda n: kernel(f"switch (x) {{ {joined('case @:', n)} *p = 1; }}")),
    "labels": (1000, lambda n: kernel(joined("l@: if (p[@]) goto l0;", n))),
    "loops": (1000, lambda n: kernel(joined("for (int i = 0; i < x; i++) p[i] += @;", n))),
    "enumerators": (1000, lambda n: kernel("*p = e0;", f"enum E {{ {joined('e@', n, ', ')} }};")),
    "fields": (
        1000,
        lambda n: kernel(joined("s.m@ = x;", n), f"struct S {{ {joined('int m@;', n)} }}; __device__ S s;"),
    ),
    "methods": (
        1000,
        lambda n: kernel(
            f"S s; {joined('s.f@();', n)}", f"struct S {{ {joined('__device__ void f@() {}', n)} }};"
        ),
    ),
    "template instances": (
        1000,
        lambda n: kernel(joined("f<@>();", n), "template <int> __device__ void f() {}"),
    ),
    "kernel instances": (
        1000,
        lambda n: f"template <int> __global__ void k() {{}} void f() {{ {joined('k<@><<<1, 1>>>();', n)} }}",
    ),
    "lambdas": (1000, lambda n: kernel(joined("[&] { p[@] = x; }();", n))),
    "inlined calls": (
        1000,
        lambda n: kernel(
            joined("p[@] = f(x);", n), "__device__ __forceinline__ int f(int x) { return x ? 1 : x; }"
        ),
    ),
    "chained calls": (
        1000,
        lambda n: kernel(f"S(){joined('.f(@)', n, '')};", "struct S { __device__ S f(int); };"),
    ),
    "returns of a class": (
        1000,
        lambda n: (
            "struct S { int m; }; __device__ S f(int *p) {"
            + joined("S v@; if (p[@]) return v@;", n)
            + "return {}; }"
        ),
    ),
    "terms in a generic lambda": (
        1000,
        lambda n: kernel(f"*p = [&](auto y) {{ return y {' + x' * n}; }}(1);"),
    ),
    "strings": (1000, lambda n: kernel(joined('f("@");', n), "__device__ void f(const char *);")),
}

DEEP = 200_000
BOUNDLESS = {
    "nested parentheses": kernel(f"*p = {nested('(', 'x', ')', DEEP)};"),
    "nested blocks": kernel(nested("{", "*p = x;", "}", DEEP)),
    "nested if": kernel(nested("if (x) ", "*p = x;", "", DEEP)),
    "nested loops": kernel(nested("for (int i = 0; i < x; i++) ", "*p = x;", "", DEEP // 10)),
    "nested calls": kernel(f"{nested('f(', 'x', ')', DEEP)};", "__device__ int f(int);"),
    "nested operators": kernel(f"*p = {nested('- ', 'x', '', DEEP)};"),
    "nested casts": kernel(f"*p = {nested('(int)', 'x', '', DEEP)};"),
    "nested lambdas": kernel(nested("[&] { ", "*p = x;", " }();", DEEP // 10)),
    "nested braces": kernel(f"int a = {nested('{', 'x', '}', DEEP)};"),
    "nested declarators": kernel(f"int {nested('(', 'a', ')', DEEP)};"),
    "nested pointers": f"__device__ void f(int {'*' * DEEP}p) {{}}",
    "nested arrays": f"__device__ int a{'[1]' * DEEP};",
    "nested namespaces": nested("namespace n {", kernel(""), "}", DEEP),
    "nested classes": nested("struct A { struct B {", "", "}; };", DEEP // 2),
    "nested template arguments": f"template <class> struct S {{}}; {nested('S<', 'int', '>', DEEP)} s;",
    "nested typedefs": "template <class> struct S {}; using T0 = int;"
    + "".join(f"using T{n + 1} = S<T{n}>;" for n in range(DEEP // 10)),
    "endless class template": "template <int N> struct S : S<N + 1> {}; S<0> s;",
    "endless function template": kernel("f<0>();", "template <int N> __device__ void f() { f<N + 1>(); }"),
    "endless branching templates": kernel(
        "f<int>();", "template <class T> __device__ void f() { f<T *>(); f<T[1]>(); }"
    ),
    "endless doubling of a type": kernel(
        "f<int>();",
        "template <class, class> struct P {}; template <class T> __device__ void f() { f<P<T, T>>(); }",
    ),
    "endless doubling of a pack": "template <class... T> struct S : S<T..., T...> {}; S<int> s;",
    "endless growth of a pack": "template <class... T> struct S : S<T..., int> {}; S<> s;",
    "endless branching launches": (
        "template <class> __global__ void k() {}"
        "template <class T> void f() { k<T><<<1, 1>>>(); f<T *>(); f<T[1]>(); } void g() { f<int>(); }"
    ),
    "endless variable template": "template <int N> constexpr int v = v<N + 1>; static_assert(v<0>);",
    "endless constexpr loop": "constexpr int f() { for (;;) {} return 0; } constexpr int n = f();",
    "endless constexpr work": (
        "constexpr int f() { unsigned n = 1; while (n) n = (n * 5 + n / 3 + n % 11) | 1; return n; }"
        "constexpr int n = f();"
    ),
    "endless constexpr copies": (
        "struct S { int a[50000]; };"
        "constexpr int f() { S s{}, t{}; s.a[49999] = 1; for (;;) t = s; return 0; } constexpr int n = f();"
    ),
    "endless constexpr recursion": "constexpr int f(int n) { return f(n + 1); } constexpr int n = f(0);",
    "branching constexpr recursion": (
        "constexpr long f(int n) { return n ? f(n - 1) + f(n - 1) : 1; } constexpr long n = f(60);"
    ),
    "huge array, filled by a loop": (
        "struct S { int a[1 << 30]; constexpr S() : a() { for (int &e : a) e = 1; } }; __device__ S s;"
    ),
    "huge array of objects": "struct S { int m = 1; }; __device__ S s[1 << 30];",
    "huge array of aggregates": "struct S { int m = 1; }; __device__ S s[1 << 30] = {};",
    "huge array of arrays": "struct S { int m = 1; }; __device__ S s[1000][1000][1000] = {};",
    "huge array, by a designator": "__device__ int a[1 << 30] = {[(1 << 30) - 1] = 1};",
    "huge arrays, by designators": f"int a[99][1 << 20] = {{{joined('[@][999999] = 1', 99, ', ')}}};",
    "huge string": '__device__ char a[1L << 32] = "a";',
    "huge bit_cast": "struct S { char a[1 << 30]; }; constexpr S s = __builtin_bit_cast(S, S{});",
}


class Cost(NamedTuple):
    seconds: float  # of CPU time
    megabytes: float  # by which the peak resident size rose
    error: str


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def compile_here(source: str) -> Cost:
    resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS + 2, MOST_SECONDS + 2))
    hipfront.compile(kernel("*p = x;"), "gfx942")  # for the imports
    start, peak, message = time.process_time(), peak_megabytes(), ""
    try:
        ThreadPoolExecutor().submit(hipfront.compile, source, "gfx942").result()
    except hipfront.CompileError as error:
        message = next(line for line in str(error).splitlines() if "error: " in line)
    return Cost(time.process_time() - start, peak_megabytes() - peak, message)


def measure(source: str) -> Cost:
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        task = pool.submit(compile_here, source)
        return Cost(0, 0, "the process died") if task.exception() else task.result()


def check_growth(name: str, count: int, source: Callable[[int], str]) -> bool:
    small, large = measure(source(count)), measure(source(10 * count))
    growth = large.seconds / (small.seconds or 1)
    error = small.error or large.error
    print(
        f"{10 * count:>9,} {name:<28}{small.seconds:6.2f} s{large.seconds:6.2f} s{growth:5.0f}x"
        f"{small.megabytes:5.0f} MB{large.megabytes:5.0f} MB {error}",
        flush=True,
    )
    return not error and growth < MOST_GROWTH


def check_refusal(name: str, source: str) -> bool:
    seconds, megabytes, error = measure(source)
    print(f"{name:<32}{seconds:6.2f} s{megabytes:5.0f} MB {error[:120] or 'compiles'}", flush=True)
    is_located = re.match(r"<source>:\d+:\d+: ", error) is not None
    return is_located and seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES


@click.command(help=__doc__)
@click.argument("pattern", default="")
def main(pattern: str) -> None:
    failed = [
        name for name, case in LARGE.items() if re.search(pattern, name) and not check_growth(name, *case)
    ]
    failed += [
        name
        for name, source in BOUNDLESS.items()
        if re.search(pattern, name) and not check_refusal(name, source)
    ]
    if failed:
        raise SystemExit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
