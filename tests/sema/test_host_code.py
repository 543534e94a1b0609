"""Host code is stepped over, but the kernels that it instantiates are found."""

import re

import pytest

import hipfront

PRELUDE = """
#include <hip/hip_runtime.h>
#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <typeinfo>
#include <vector>
template <class T> __global__ void k(T *p) { *p = T(); }
template <int N> __global__ void n() {}
template <class F> __global__ void apply(F f) { f(0); }
#line 1
"""
K_INT, K_FLOAT, K_DOUBLE = (f"_Z1kI{code}EvPT_" for code in "ifd")


def n(*values: int) -> list[str]:
    return [f"_Z1nILi{value}EEvv" for value in values]


def compile_host(source: str, *options: str) -> hipfront.Result:
    return hipfront.compile(PRELUDE + source, options=["--offload-arch=gfx942", "-O0", "-nogpulib", *options])


def symbols(result: hipfront.Result) -> list[str]:
    return sorted(kernel.symbol for kernel in result.kernels)


FOUND = {
    "no launch": ("int main() { std::cout << 1; }", []),
    "launch": ("int main() { n<1><<<1, 1>>>(); n<2><<<dim3(1), dim3(2), 0, 0>>>(); }", n(1, 2)),
    "launch macro": (
        "int main() { hipLaunchKernelGGL(HIP_KERNEL_NAME(k<int>), 1, 1, 0, 0, nullptr); }",
        [K_INT],
    ),
    "launch macro deduces": ("void f(float *p) { hipLaunchKernelGGL(k, 1, 1, 0, 0, p); }", [K_FLOAT]),
    "address in a call": (
        "void f(int b) { hipOccupancyMaxActiveBlocksPerMultiprocessor(&b, n<1>, 64, 0);"
        " hipLaunchKernel((const void *)&n<2>, dim3(1), dim3(1), nullptr, 0, 0); }",
        n(1, 2),
    ),
    "address in a local": (
        "void f() { auto a = n<1>; void (*b)(int *) = k; a<<<1, 1>>>(); }",
        [K_INT, *n(1)],
    ),
    "address in a global": ("void (*table[])() = {n<1>, &n<2>};", n(1, 2)),
    "address in a library's global": (
        "std::map<int, void (*)()> table = {{1, n<1>}, {2, n<2>}};",
        n(1, 2),
    ),
    "address returned": ("using K = void (*)(); K pick(int i) { return i ? n<1> : n<2>; }", n(1, 2)),
    "address as a default argument": ("void f(void (*g)() = n<1>) {} int main() { f(); }", n(1)),
    "address in a member": (
        "struct S { void (*a)() = n<1>; void (*b)(); S() : b(n<2>) {} }; int main() { S s; }",
        n(1, 2),
    ),
    "address passed to a template": (
        "template <class K, class... A> void go(K kernel, A... a) { kernel<<<1, 1>>>(a...); }"
        "void f(int *p) { go(k<int>, p); go(n<3>); }",
        [K_INT, *n(3)],
    ),
    "macro": (
        "#define CASE(N) case N: n<N><<<1, 1>>>(); break;\n"
        "void f(int i) { switch (i) { CASE(1) CASE(2) default: n<3><<<1, 1>>>(); } }",
        n(1, 2, 3),
    ),
    "every kind of statement": (
        """void f(std::vector<int> v) {
          for (auto x : v) n<1><<<x, 1>>>();
          if (v.empty()) n<2><<<1, 1>>>(); else if (false) n<3><<<1, 1>>>();
          do { n<4><<<1, 1>>>(); } while (v.size() > 2);
          try { n<5><<<1, 1>>>(); } catch (const std::exception &e) { n<6><<<1, 1>>>(); }
          #pragma omp parallel for
          for (size_t i = 0; i < v.size(); ++i) { again: n<7><<<1, 1>>>(); }
        }""",
        n(1, 2, 3, 4, 5, 6, 7),
    ),
    "chain of templates": (
        "template <class T> void inner(T *p) { k<<<1, 1>>>(p); }"
        "template <class T> void outer(int size) { std::vector<T> v(size); T *p; inner(p); }"
        "template <class T> void unused() { outer<char>(sizeof(T)); }"
        "int main(int argc, char **argv) { outer<float>(atoi(argv[1])); outer<int>(1); }",
        [K_FLOAT, K_INT],
    ),
    "template defined later": (
        "template <int N> void go(); int main() { go<1>(); }"
        " template <int N> void go() { n<N><<<1, 1>>>(); }",
        n(1),
    ),
    "recursion and if constexpr": (
        "template <int N> void go() { n<N><<<1, 1>>>(); if constexpr (N > 1) go<N / 2>(); }"
        "int main() { go<4>(); }",
        n(1, 2, 4),
    ),
    "fold": (
        "template <int... N> void go() { (n<N><<<1, 1>>>(), ...); } int main() { go<1, 2>(); }",
        n(1, 2),
    ),
    "class template": (
        "template <class T> struct R { std::string name; T *p;"
        " R(std::string s) : name(s) { n<1><<<1, 1>>>(); }"
        " ~R() { n<2><<<1, 1>>>(); } void operator()() { go(); } void go();"
        " void unused() { n<3><<<1, 1>>>(); } };"
        "template <class T> void R<T>::go() { k<<<1, 1>>>(p); }"
        'int main() { R<int> r("r"); r(); }',
        [K_INT, *n(1, 2)],
    ),
    "virtual member": (
        "struct B { virtual void go() = 0; };"
        "template <int N> struct D : B { void go() override { n<N><<<1, 1>>>(); } };"
        "int main() { D<1> d; B *b = new D<2>; b->go(); }",
        n(1, 2),
    ),
    "base class": (
        "template <int N> struct B { void go() { n<N><<<1, 1>>>(); } }; struct D : B<1> {};"
        "using E = B<2>; int main() { D().go(); E e; e.go(); }",
        n(1, 2),
    ),
    "member template": (
        "struct S { template <int N> void go() { n<N><<<1, 1>>>(); } }; void f(S &s) { s.go<1>(); }",
        n(1),
    ),
    "explicit instantiation of a host template": (
        "template <class T> void go(T *p) { k<<<1, 1>>>(p); } template void go<int>(int *);"
        "template <int N> struct S { void go() { n<N><<<1, 1>>>(); } }; template struct S<1>;",
        [K_INT, *n(1)],
    ),
    "specialised host template": (
        "template <int N> void go() { n<N><<<1, 1>>>(); } template <> void go<1>() { n<9><<<1, 1>>>(); }"
        "int main() { go<1>(); go<2>(); }",
        n(2, 9),
    ),
    "host template's address": (
        "template <int N> void go() { n<N><<<1, 1>>>(); } void time(std::function<void()>);"
        "int main() { time(go<1>); std::function<void()> f = &go<2>; }",
        n(1, 2),
    ),
    "local constants": (
        "constexpr int twice(int x) { return 2 * x; }"
        "int main() { const int a = 2; constexpr int b = twice(a); enum { c = 5 }; using T = double;"
        " { const int a = 3; n<a><<<1, 1>>>(); } n<a><<<1, 1>>>(); n<b><<<1, 1>>>(); n<c><<<1, 1>>>();"
        " k<T><<<1, 1>>>(nullptr); }",
        [K_DOUBLE, *n(2, 3, 4, 5)],
    ),
    "deduced from locals": (
        "struct S { std::string name; double *p; };"
        "void f(S s, std::vector<int> v) { int *a = v.data(); auto b = (float *)malloc(v.size());"
        " k<<<1, 1>>>(a + v.size()); k<<<1, 1>>>(&b[v.size()]); k<<<1, 1>>>(s.p); }",
        [K_DOUBLE, K_FLOAT, K_INT],
    ),
    "deduced from a library's template": (
        "template <class T> void go(const std::vector<T> &v) { k<T><<<1, 1>>>(nullptr); }"
        "int main() { std::vector<float> v(3); go(v); }",
        [K_FLOAT],
    ),
    "deduced from a container's elements": (
        "void f(std::vector<int> &v, std::vector<float *> w, std::unique_ptr<double> u) {"
        " k<<<1, 1>>>(v.data()); k<<<1, 1>>>(w[0]); k<<<1, 1>>>(u.get()); }",
        [K_DOUBLE, K_FLOAT, K_INT],
    ),
    "unknown arguments with nothing to deduce": (
        "void f(std::map<int, int *> m) { k<int><<<m.size(), 1>>>(m[0]); }",
        [K_INT],
    ),
    "host lambda": (
        'void time(std::function<void()>); int main() { time([&] { std::cout << "x"; n<1><<<1, 1>>>(); }); }',
        n(1),
    ),
    "generic lambda": (
        "void f(int *a, float *b) { auto go = [&](auto *p) { k<<<1, 1>>>(p); }; go(a); go(b); }",
        [K_FLOAT, K_INT],
    ),
    "generic lambda through a template": (
        "template <class F> void each(F f) { f(int()); f(float()); }"
        "int main() { each([](auto x) { k<decltype(x)><<<1, 1>>>(nullptr); }); }",
        [K_FLOAT, K_INT],
    ),
    "template argument that launches": (
        "template <int N> struct Go { static void run() { n<N><<<1, 1>>>(); } };"
        "template <class G> void time(G g) { g.run(); } template <class G> void once() { G::run(); }"
        "int main() { time(Go<1>()); once<Go<2>>(); }",
        n(1, 2),
    ),
    "smart pointer": (
        "template <int N> struct S { S(std::string) { n<N><<<1, 1>>>(); }"
        " void go() { n<N + 1><<<1, 1>>>(); } };"
        'int main() { auto p = std::make_unique<S<1>>("s"); p->go(); }',
        n(1, 2),
    ),
    "member that launches": (
        "template <int N> struct S { S() { n<N><<<1, 1>>>(); } void go(int) { n<N + 1><<<1, 1>>>(); } };"
        'struct A { S<1> s; }; struct B { S<3> s; std::string name; B() : name("b") {} };'
        'int main() { A a; a.s.go(std::stoi("1")); }',
        n(1, 2, 3),
    ),
    "temporary with unknown arguments": (
        "template <int N> struct S { S(int) {} int go() { n<N><<<1, 1>>>(); return 0; } };"
        "void f(std::string s) { std::cout << S<1>(s.size()).go(); }",
        n(1),
    ),
    "global initialisers": (
        "template <int N> int go(std::string) { n<N><<<1, 1>>>(); return 0; }"
        " int done = go<1>(std::string());"
        "auto later = [] { n<2><<<1, 1>>>(); go<3>(std::to_string(3)); };",
        n(1, 2, 3),
    ),
    "generic lambdas that launch nothing": (
        "void f(std::map<int, int> m) { auto show = [](auto x) { std::cout << x; };"
        " show(m[0]); n<1><<<1, 1>>>(); }",
        n(1),
    ),
    "generic lambda that calls another": (
        "void f(int *p) { auto a = [](auto q) { k<<<1, 1>>>(q); }; auto b = [&](auto q) { a(q); }; b(p); }",
        [K_INT],
    ),
    "lambda after a failure": (
        "int main() { (void)(typeid(int), [](int) {}); apply<<<1, 1>>>([] __device__(int) {}); }",
        ["_Z5applyIZ4mainEUliE0_EvT_"],
    ),
    "loop over a range": (
        "void f(std::vector<int *> v, float *(&a)[2], std::map<int, int> m) {"
        " for (auto p : v) k<<<1, 1>>>(p); for (const auto &p : a) k<<<1, 1>>>(p);"
        " for (auto e : m) k<double><<<1, 1>>>((double *)nullptr + e.second); }",
        [K_DOUBLE, K_FLOAT, K_INT],
    ),
    "launch macro before else": (
        "void f(bool b) { if (b) hipLaunchKernelGGL(n<1>, 1, 1, 0, 0);"
        " else hipLaunchKernelGGL(n<2>, 1, 1, 0, 0); }",
        n(1, 2),
    ),
    "argument of the C library": (
        "template <int N> int go() { n<N><<<1, 1>>>(); return N; }"
        'int main() { printf("%d", go<1>()); return sqrtf(go<2>()); }',
        n(1, 2),
    ),
    "library types in signatures": (
        "template <class T> std::vector<T> go(std::string, T *p) { k<<<1, 1>>>(p); return {}; }"
        "template std::vector<int> go(std::string, int *);"
        "struct E : std::exception { const char *what() const noexcept override; };"
        "struct B { virtual std::string f(std::string) = 0; };"
        "template <int N> struct D : B {"
        " std::string f(std::string s) override { n<N><<<1, 1>>>(); return s; } };"
        "D<1> d;",
        [K_INT, *n(1)],
    ),
    "kernel as a template argument": (
        "template <auto K> struct Go { static void run() { K<<<1, 1>>>(); } }; using One = Go<n<1>>;"
        "template <int N> constexpr void (*kernel)() = n<N>; int main() { One::run();"
        " kernel<2><<<1, 1>>>(); }",
        n(1, 2),
    ),
    "kernel as a member": (
        "template <class T> struct S { static __global__ void own(T) {} void go() { own<<<1, 1>>>(T()); } };"
        "int main() { S<int>().go(); }",
        ["_ZN1SIiE3ownEi"],
    ),
    "alias template and template template argument": (
        "template <int N> struct S { static void go() { n<N><<<1, 1>>>(); } };"
        " template <int N> using A = S<N>;"
        "template <template <int> class G> void two() { G<2>::go(); } int main() { A<1>::go(); two<S>(); }",
        n(1, 2),
    ),
    "member of a specialisation": (
        "template <int N> struct S; template <> struct S<1> { void go() { n<1><<<1, 1>>>(); } };",
        n(1),
    ),
    "operators": (
        "template <int N> struct V {}; template <int N> void operator-(V<N>) { n<N><<<1, 1>>>(); }"
        "template <int N> void operator<<(std::ostream &, V<N>) { n<N><<<1, 1>>>(); }"
        "struct F { template <int N> void operator()(V<N>) { n<N><<<1, 1>>>(); } };"
        "void f(V<1> a, V<2> b, F g) { -a; std::cout << b; g(V<3>()); }",
        n(1, 2, 3),
    ),
    "handlers of a function": (
        "int main() try { n<1><<<1, 1>>>(); } catch (...) { n<2><<<1, 1>>>(); }",
        n(1, 2),
    ),
    "cast to a pointer": ("void *f() { return (void *)n<1>; }", n(1)),
    "unevaluated name": ("void f() { using F = decltype(&n<1>); }", []),
    "members named like kernels": (
        "struct S { int n, k; }; void f(std::map<int, S> m) { std::cout << m[0].n << m[0].k; }",
        [],
    ),
    "value_type and atoi": (
        "template <class C> void go(C &) { k<typename C::value_type><<<1, 1>>>(nullptr); }"
        "void f(std::vector<float> v, std::string s) { go(v); auto i = atoi(s.c_str()); k<<<1, 1>>>(&i); }",
        [K_FLOAT, K_INT],
    ),
    "numbers from text": (
        "template <class... T> __global__ void all(T...) {} void f(char *s) { all<<<1, 1>>>(std::atoi(s),"
        " atol(s), atoll(s), atof(s), strtol(s, 0, 0), strtoul(s, 0, 0), strtod(s, 0)); }",
        ["_Z3allIJilxdlmdEEvDpT_"],
    ),
    "lambda for both sides": (
        "struct S { std::vector<int> v; void go() { auto size = v.size(); int *p = v.data();"
        " apply<<<1, 1>>>([p, size](int i) { p[i] = size; }); } };",
        ["_Z5applyIZN1S2goEvEUliE_EvT_"],
    ),
    "constexpr function that throws": (
        'constexpr int checked(int x) { if (x < 0) throw std::runtime_error("x"); return x; }'
        "int main() { n<checked(2)><<<1, 1>>>(); }",
        n(2),
    ),
    "lambdas outside functions": (
        "auto hello = [] { std::cout << 1; }; constexpr int two = [] { return 2; }();"
        "struct S { std::function<std::string()> f{[] { return std::string{}; }}; };"
        "int main() { S s; n<two><<<1, 1>>>(); }",
        n(2),
    ),
    "device lambda": (
        "int main() { std::vector<int> v; int *p = v.data(); auto other = [&] { return v.size(); };"
        " apply<<<1, 1>>>([=] __device__(int i) { for (int j = 0; j < 2; ++j) p[i] += j; }); }",
        ["_Z5applyIZ4mainEUliE_EvT_"],
    ),
    "lambdas are numbered in statements that launch nothing": (
        "int main() { std::vector<int> v; std::for_each(v.begin(), v.end(), [](int i) { std::cout << i; });"
        " auto f = [] __device__(int) {}; apply<<<1, 1>>>(f); }",
        ["_Z5applyIZ4mainEUliE0_EvT_"],
    ),
    "launcher as the argument of a template that is not followed": (
        """template <int N> void run() { n<N><<<1, 1>>>(); }
        template <auto F, class M> void bind(M) {}
        int main() { std::string s;
          bind<run<1>>(s.begin()); bind<&run<2>>(s.end()); bind<n<3>>(s.begin()); }""",
        n(1, 2, 3),
    ),
    "launcher named like a standard function": (
        """template <class T> void transform(T *p) { k<<<1, 1>>>(p); }
        int main() { std::string s; std::transform(s.begin(), s.end(), s.begin(), [](char c) { return c; });
          transform((int *)0); }""",
        [K_INT],
    ),
    "protected destructor of a base": (
        """template <int N> struct Base { protected: ~Base() { n<N><<<1, 1>>>(); } };
        struct Derived : Base<1> { Derived() {} };
        int main() { Derived d; }""",
        n(1),
    ),
    "member alias with a common name": (
        """template <int N> struct Launch { static void run() { n<N><<<1, 1>>>(); } };
        struct Select { template <int N> using type = Launch<N>; };
        template <class S> void start() { S::template type<1>::run(); }
        template <class It> void fill(It, typename std::enable_if<sizeof(It) != 0, int>::type) {}
        int main() { std::string s; fill(s.begin(), 0); start<Select>(); Select::type<2>::run(); }""",
        n(1, 2),
    ),
    "unmodelled libraries": (
        """namespace chrono = std::chrono;
        using namespace std::chrono;
        using std::cout;
        using Clock = std::chrono::steady_clock;
        static const std::string title = "t";
        template <class T> std::ostream &operator<<(std::ostream &o, const std::vector<T> &v) { return o; }
        struct Failure : std::runtime_error { using std::runtime_error::runtime_error; };
        class Timer { Clock::time_point start = Clock::now(); public: virtual ~Timer() = default;
          auto elapsed() const { return duration_cast<microseconds>(Clock::now() - start).count(); } };
        template <> struct std::hash<Timer> { size_t operator()(const Timer &) const { return 1'000; } };
        int main() { Timer t; FILE *file = fopen("f", "r"); n<1><<<t.elapsed(), 1>>>(); }""",
        n(1),
    ),
}


@pytest.mark.parametrize(("source", "expected"), FOUND.values(), ids=FOUND)
def test_finds_instantiations(source: str, expected: list[str]) -> None:
    result = compile_host(source)
    assert symbols(result) == sorted(expected)
    assert not result.diagnostics


UNKNOWN = {
    "argument's type": "void f(std::map<int, int *> m) {\n k<<<1, 1>>>(m.begin()->second); }",
    "template argument": "void f() {\n n<std::mt19937::word_size><<<1, 1>>>(); }",
    "local constant": "void f() { constexpr int size = sizeof(std::string);\n n<size><<<1, 1>>>(); }",
    "constant from a lambda": (
        "void f() { constexpr int v = [] { int s = 1; s += std::mt19937::word_size; return s; }();"
        "\n n<v><<<1, 1>>>(); }"
    ),
    "host template's argument": (
        "template <class T> void go(T *p) { k<<<1, 1>>>(p); }"
        "void f(std::map<int, int *> m) {\n go(m.begin()->second); }"
    ),
    "generic lambda called by a library": (
        "void f(std::vector<int *> v) {\n std::for_each(v.begin(), v.end(),"
        " [](auto p) { k<<<1, 1>>>(p); }); }"
    ),
    "class held by a library": (
        "template <int N> struct S { void go() { n<N><<<1, 1>>>(); } };"
        "void f(\n std::map<int, S<2> *> m) { m[0]->go(); }"
    ),
    "class made by a library": (
        "template <int N> struct S { S() { n<N><<<1, 1>>>(); } }; void f() {\n std::map<int, S<2>> m; m[0]; }"
    ),
}


@pytest.mark.parametrize("source", UNKNOWN.values(), ids=UNKNOWN)
def test_reports_what_it_cannot_work_out(source: str) -> None:
    with pytest.raises(hipfront.CompileError) as caught:
        compile_host(source)
    (error,) = caught.value.diagnostics
    assert error.line == 2
    assert error.message.startswith("cannot work out which kernels")
    assert "template __global__ void" in error.render()


@pytest.mark.parametrize("source", UNKNOWN.values(), ids=UNKNOWN)
def test_explicit_instantiation_turns_the_error_into_a_warning(source: str) -> None:
    result = compile_host(source + "template __global__ void k(int *); template __global__ void n<1>();")
    assert symbols(result) == [K_INT, *n(1)]
    assert [warning.flag for warning in result.diagnostics] == ["unresolved-launch"]


def test_instantiating_another_kernel_does_not_excuse_a_launch() -> None:
    with pytest.raises(hipfront.CompileError, match="cannot work out"):
        compile_host(UNKNOWN["host template's argument"] + "template __global__ void n<1>();")


@pytest.mark.parametrize(
    "source",
    [
        "__global__ void g() { std::vector<int> v; }",
        "struct S { std::string name; int x; }; __global__ void g(S *s) { s->x = 1; }",
        "const int size = sizeof(std::string); __global__ void g(int *p) { *p = size; }",
        "void f(std::map<int, int> m) { auto x = m[0]; apply<<<1, 1>>>([=] __device__(int) { return x; }); }",
        "template <class T> struct Size { static const int value = 1; };"
        "template <> struct Size<int> : std::chrono::seconds::period { static const int value = num; };"
        "__global__ void g(int *p) { *p = Size<int>::value; }",
        "template <class T> constexpr int size = 1;"
        "template <> constexpr int size<int> = std::mt19937::word_size;"
        "__global__ void g(int *p) { *p = size<int>; }",
        "template <int N> struct Size { static const int value = 1; };"
        "template <> struct Size<std::mt19937::word_size> { static const int value = 2; };"
        "__global__ void g(int *p) { *p = Size<32>::value; }",
        'int main() { apply<<<1, 1>>>([] __device__(int) { float x = std::stof("1"); }); }',
        "__global__ void g(std::string *p) {}",
        "constexpr int checked(int x) { if (x < 0) throw 1; return x; }"
        "__global__ void g(int *p) { *p = checked(*p); }",
        "constexpr int checked(int x) { if (x < 0) throw 1; return x; }"
        "__global__ void g(int *p) { constexpr int x = checked(-1); }",
        "void f(std::vector<int>) { apply<<<1, 1>>>([] __device__(int) {}); }",
        "constexpr int size = int{1.5}; __global__ void g(int *p) { *p = size; }",
    ],
)
def test_device_code_cannot_depend_on_a_host_library(source: str) -> None:
    with pytest.raises(hipfront.CompileError) as caught:
        compile_host(source)
    assert caught.value.diagnostics[0].line == 1


def test_a_specialisation_for_a_library_type_is_harmless() -> None:
    source = """
    template <class T> struct Size { static const int value = 1; };
    template <> struct Size<std::string> { static const int value = 2; };
    template <class T> T parse(const char *) { return T(); }
    template <> std::string parse<std::string>(const char *text) { return text; }
    int main() { n<Size<int>::value><<<1, 1>>>(); }
    """
    assert symbols(compile_host(source)) == n(1)


VARIABLES = """
static __device__ int copied, unused; static __constant__ float table[4]; __device__ int plain;
namespace { __device__ int hidden; }
template <class T> __device__ T each;
int main() {
  hipMemcpyToSymbol(HIP_SYMBOL(copied), "", 1); hipMemcpyToSymbol(table, "", 1);
  hipMemcpyToSymbol(hidden, "", 1); hipMemcpyToSymbol(each<int>, "", 1);
}
"""


def test_device_variables_that_host_code_names_are_visible_to_it() -> None:
    defined = dict(re.findall(r"^@(\w+) = (.*)", compile_host(VARIABLES).ir, re.MULTILINE))
    for symbol in ("_ZL6copied", "_ZL5table", "plain", "_ZN12_GLOBAL__N_16hiddenE", "_Z4eachIiE"):
        assert "externally_initialized" in defined[symbol]
    assert "_ZL6unused" not in defined


def test_a_variable_does_not_hide_a_type_before_the_scope_operator() -> None:
    source = "enum class arch { a, b }; void f(arch arch) { n<int(arch::b)><<<1, 1>>>(); }"
    assert "@_Z1nILi1EEvv" in compile_host(source).ir
