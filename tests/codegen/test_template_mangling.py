"""The symbols of templates' instances. Each is the one that Clang 23 gives."""

import re

import pytest

import hipfront

PRELUDE = """
#define D __attribute__((device))
template <int N> struct I { static constexpr int v = N; };
template <auto N> struct V {};
template <class...> struct L {};
template <class T> concept C = true;
template <class T, class U> concept C2 = true;
enum E { e0, e1 };
struct S { int x; using t = int; static constexpr int v = 1; };
D constexpr int g(int, int = 2) { return 1; }
namespace n {
template <class T> struct B { static constexpr int v = 1; };
namespace m { template <class T> constexpr bool is = true; }
}
"""

# A declaration, a statement that uses it, and a symbol that results.
PARAMETERS = {
    "auto is no substitute": (
        "template <auto A, auto B> D auto f() {}",
        "f<1, 2>()",
        "_Z1fITnDaLi1ETnDaLi2EEDav",
    ),
    "pointer to auto is one": (
        "D int z; template <auto *A, auto *B> D void f()",
        "f<&z, &z>()",
        "_Z1fITnPDaXadL_Z1zEETnS0_XadL_Z1zEEEvv",
    ),
    "deduced class": (
        "template <I A, I B> D void f()",
        "f<I<1>{}, I<2>{}>()",
        "_Z1fITn1IXtlS0_ILi1EEEETnS0_XtlS0_ILi2EEEEEvv",
    ),
    "empty value pack": ("template <int... N> D void f()", "f()", "_Z1fITpTniJEEvv"),
    "template of other parameters": (
        "template <template <class> class W> D void f()",
        "f<L>()",
        "_Z1fITtTyE1LEvv",
    ),
    "pack of a template parameter": (
        "template <template <class...> class W> D void f(W<int>)",
        "f(L<int>{})",
        "_Z1fI1LEvT_IJiEE",
    ),
    "type that only mentions a parameter": (
        "template <class T> using Void = void; template <class T, Void<T> * = nullptr> D void f(T)",
        "f(1)",
        "_Z1fIiTnPvLPv0EEvT_",
    ),
    "pack against a lambda's parameter": (
        "template <class... T> D void f(T...) { [](auto) {}(1); }",
        "f(1)",
        "_ZZ1fIJiEEvDpT_ENKUlT_E_clIiEEDaS2_",
    ),
    "lambdas with other heads": ("", "[]<class T>(T) {}(1); [](auto) {}(1)", "_ZZ3usevENKUlT_E_clIiEEDaS_"),
    "inherited constructor": (
        "struct A { template <class T> D A(T) {} }; struct X : A { using A::A; }",
        "X x(1)",
        "_ZN1XCI11AIiEET_",
    ),
}

VALUES = {
    "nullptr": ("template <auto N> D void f()", "f<nullptr>()", "_Z1fITnDaLDn0EEvv"),
    "first element": ("D int y[2]; template <int *P> D void f()", "f<y>()", "_Z1fIXadsoiL_Z1yEEEEvv"),
    "negative zero": (
        "struct X { float a; }; template <X N> D void f()",
        "f<X{-0.f}>()",
        "_Z1fIXtl1XLf80000000EEEEvv",
    ),
    "qualified function type": ("template <class T> D void f()", "f<int() const &>()", "_Z1fIKFivREEvv"),
    "allocator": (
        "namespace std { template <class T> struct allocator; } template <class T> D void f()",
        "f<std::allocator<int>>()",
        "_Z1fISaIiEEvv",
    ),
}

EXPRESSIONS = {
    "call on a value parameter": (
        "template <int N> D I<g(N + 1)> f()",
        "f<1>()",
        "_Z1fILi1EE1IIXclL_Z1giiEplT_Li1ELi2EEEEv",
    ),
    "call on a dependent type": (
        "template <class T> D auto f(T a) -> decltype(g(a) + ::g(a))",
        "f(1)",
        "_Z1fIiEDTplcl1gfp_EclL_Z1giiEfp_EET_",
    ),
    "cast to a reference": (
        "template <class T> D auto f(T a) -> decltype(static_cast<T &&>(a))",
        "f(1)",
        "_Z1fIiEDTscT_fp_ES0_",
    ),
    "increments": (
        "template <class T> D auto f(T a) -> decltype(++a + a--)",
        "f(1)",
        "_Z1fIiEDTplppfp_mmfp_ET_",
    ),
    "parameter from a function type": (
        "template <class T> D auto f(T a) -> void (*)(decltype(a))",
        "f(1)",
        "_Z1fIiEPFvDtfL1p_EET_",
    ),
    "operands of known type": (
        "template <class T> D auto f(T a, S *p) -> decltype(a + p->x + int{1})",
        "f(1, 0)",
        "_Z1fIiEDTplplfp_ptfp0_1xtliLi1EEET_P1S",
    ),
    "designator": (
        "template <class T> D auto f(T a) -> decltype(S{.x = a})",
        "f(1)",
        "_Z1fIiEDTtl1Sdi1xfp_EET_",
    ),
    "qualifier as written": (
        "namespace o = n::m; template <class T> D V<o::is<T> && ::n::m::is<T>> f()",
        "f<int>()",
        "_Z1fIiE1VIXaasr1oE2isIT_Egssr1n1mE2isIS1_EEEv",
    ),
    "qualifier through an alias": (
        "template <class T> using A = I<T::v>; template <class T> D A<n::B<T>> f()",
        "f<int>()",
        "_Z1fIiE1IIXsr1BIT_EE1vEEv",
    ),
    "size of a passed pack": (
        "template <class... T> using A = I<sizeof...(T)>; template <class... T> D A<int, T...> f()",
        "f<int>()",
        "_Z1fIJiEE1IIXsPiDpT_EEEv",
    ),
    "size of the class's pack": (
        "template <class... T> struct X { template <int N> D I<sizeof...(T) + N> f(); }",
        "X<int>().f<1>()",
        "_ZN1XIJiEE1fILi1EEE1IIXplsZT_T_EEv",
    ),
    "two kinds of pack": (
        "template <class... T> struct X { template <class... U> D void f(L<T, U>...); }",
        "X<int>().f<S>({})",
        "_ZN1XIJiEE1fIJ1SEEEvDp1LIJ_SUBSTPACK_T_EE",
    ),
    "two kinds of parameter pack": (
        "template <class... A> struct Zip {"
        "template <class... B> static D auto add(A... a, B... b) -> decltype(((a + b) + ...)); }",
        "Zip<int>::add(1, 2)",
        "_ZN3ZipIJiEE3addIJiEEEDTfrplplv110_SUBSTPACKfp_fp0_EiDpT_",
    ),
    "the class's enumerator": (
        "template <E e> struct X { template <int N> D I<N + e> f(); }",
        "X<e1>().f<1>()",
        "_ZN1XIL1E1EE1fILi1EEE1IIXplT_cvS0_Lj1EEEv",
    ),
}

CONSTRAINTS = {
    "of a member": (
        "template <class T> struct X { D void f(T a) requires(sizeof(a) > 0) && C<T>; }",
        "X<int>().f(1)",
        "_ZN1XIiE1fEiQaagtszfp_Li0E1CIT_E",
    ),
    "of a member template": (
        "template <class T> struct X { template <class U> requires C2<T, U> D void f(U); }",
        "X<int>().f(1)",
        "_ZN1XIiE1fIiQ2C2IT_TL0__EEEvS2_",
    ),
    "on a parameter": (
        "template <class T> struct X { template <class U, C2<U> W> D void f(U, W); }",
        "X<int>().f(1, 1)",
        "_ZN1XIiE1fIiTk2C2ITL0__EiEEvT_T0_",
    ),
    "of a lambda": (
        "template <class T> D void f(T) { []<class U>(U) requires C2<T, U> {}(1); }",
        "f(1)",
        "_ZZ1fIiEvT_ENKUlTyS0_E_clIiEEDaS0_Q2C2IS0_TL0__E",
    ),
    "with a fold": (
        "template <class... T> struct X { D void f() requires(C<T> && ...); }",
        "X<int, S>().f()",
        "_ZN1XIJi1SEE1fEvQfraa1CIT_E",
    ),
    "with aliases": (
        "template <class T> struct X { typedef T *A; using B = L<A>; D void f() requires C<B>; }",
        "X<int>().f()",
        "_ZN1XIiE1fEvQ1CI1LIJPT_EEE",
    ),
    "with its class": (
        "template <class T> struct X { static constexpr int v = 1; D void f() requires C<X> && (v > 0); }",
        "X<int>().f()",
        "_ZN1XIiE1fEvQaa1CIS_IT_EEgtL_ZNS3_1vEELi0E",
    ),
    "of a specialisation": (
        "template <class T> struct X;"
        "template <> struct X<int> { template <class U> D void f() requires C2<U, X>; }",
        "X<int>().f<S>()",
        "_ZN1XIiE1fI1SEEvvQ2C2IT_S0_E",
    ),
    "of a friend": (
        "template <class T> struct X { D friend void f(X) requires C<T> {} }",
        "f(X<int>())",
        "_ZN1XIiEF1fES0_Q1CIT_E",
    ),
    "of a friend template": (
        "namespace n { template <class T> struct X { template <C2<T> U> D friend void f(X, U) {} }; }",
        "f(n::X<int>(), 1)",
        "_ZN1n1XIiEF1fITk2C2IT_EiEEvS1_S4_",
    ),
    "that depend on nothing": (
        "template <class T> D void f(T) requires C<T> && C<int> && (__is_class(S))",
        "f(1)",
        "_Z1fIiEvT_Qaaaa1CIS0_E1CIiEu10__is_class1SE",
    ),
    "requirements": (
        "template <class T> D void f(T a) requires requires(T b) { { a + b } -> C; typename S::t; }",
        "f(1)",
        "_Z1fIiEvT_QrQS0__XplfL0p_fp_R1CTiE",
    ),
}

CASES = PARAMETERS | VALUES | EXPRESSIONS | CONSTRAINTS


def compiled(declaration, use):
    source = f"{PRELUDE}{declaration}; D void use() {{ {use}; }}"
    return hipfront.compile(source, "gfx942", ["-std=c++20"]).ir


@pytest.mark.parametrize(("declaration", "use", "symbol"), CASES.values(), ids=CASES)
def test_symbol(declaration, use, symbol):
    assert symbol in re.findall(r"@(\w+)", compiled(declaration, use))


@pytest.mark.parametrize("expression", ["a.~T()", "__alignof__(T)"])
def test_expression_without_a_known_name_is_refused(expression):
    with pytest.raises(hipfront.CompileError, match="this expression in the signature"):
        compiled(f"template <class T> D auto f(T a) -> decltype({expression})", "f(S())")
