"""The symbols that declarations get. Each is the one that Clang 23 gives."""

import re

import pytest

import hipfront

PRELUDE = """
struct S {};
enum E {};
namespace n { struct A { struct B {}; }; template <class T> struct Box {}; }
template <class T, int N> struct Array {};
template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
#define SPACE(n) __attribute__((address_space(n)))
#define D __device__
"""

PARAMETERS = {
    "": "_Z1fv",
    "bool, char, signed char, unsigned char": "_Z1fbcah",
    "short, unsigned short, int, unsigned": "_Z1fstij",
    "long, unsigned long, long long, unsigned long long": "_Z1flmxy",
    "__int128, unsigned __int128": "_Z1fno",
    "float, double, long double": "_Z1ffde",
    "_Float16, __bf16, __fp16 *": "_Z1fDF16_DF16bPDh",
    "wchar_t, char8_t, char16_t, char32_t": "_Z1fwDuDsDi",
    "decltype(nullptr), decltype(nullptr)": "_Z1fDnDn",
    "int, ...": "_Z1fiz",
    "const int, float *__restrict__": "_Z1fiPf",
    "const volatile int *, int *const *": "_Z1fPVKiPKPi",
    "int &, int &&, const int &": "_Z1fRiOiRKi",
    "int[4], int[2][3], int (&)[5]": "_Z1fPiPA3_iRA5_i",
    "int (*)(float), int(float)": "_Z1fPFifES0_",
    "void (*)() noexcept, void (*)()": "_Z1fPDoFvvEPFvvE",
    "SPACE(1) float *, SPACE(3) const float *, SPACE(1) float *": "_Z1fPU3AS1fPU3AS3KfS0_",
    "Vector<float, 4>, Vector<float, 4> *, Vector<_Float16, 16>": "_Z1fDv4_fPS_Dv16_DF16_",
    "int __attribute__((vector_size(16)))": "_Z1fDv4_i",
    "S, S *, const S *, const S &, E, E": "_Z1f1SPS_PKS_RS1_1ES4_",
    "n::A, n::A::B, n::Box<n::A>": "_Z1fN1n1AENS0_1BENS_3BoxIS0_EE",
    "n::Box<int>, n::Box<n::Box<int>>": "_Z1fN1n3BoxIiEENS0_IS1_EE",
    "Array<S, 4>, Array<S, -1>": "_Z1f5ArrayI1SLi4EES_IS0_Lin1EE",
    "char *, short *, int *, long *, S ********, S ********": "_Z1fPcPsPiPlPPPPPPPP1SSB_",
}

DEFINITIONS = {
    'extern "C" D void f(int) {}': "f",
    "__global__ void kernel(float *) {}": "_Z6kernelPf",
    "D int plain;": "plain",
    "namespace n { D int scoped; }": "_ZN1n6scopedE",
    "namespace n { D void f(A) {} }": "_ZN1n1fENS_1AE",
    "namespace n { inline namespace v2 { D void f() {} } }": "_ZN1n2v21fEv",
    "namespace std { struct byte {}; D void f(byte) {} }": "_ZSt1fSt4byte",
    "D void operator+(S, S) {}": "_Zpl1SS_",
    "D void operator-(S) {}": "_Zng1S",
    "D void operator<<=(S &, int) {}": "_ZlSR1Si",
    "D int f() { static int count; return count; }": "_ZZ1fvE5count",
    "template <class T> D T zero = 0; template D int zero<int>;": "_Z4zeroIiE",
    "template <int N> __global__ void k() {} template __global__ void k<3>();": "_Z1kILi3EEvv",
}

# A declaration, a statement that uses it, and the symbol that the statement calls.
USES = [
    ("static D void f() {}", "f()", "_ZL1fv"),
    ("namespace { D void f() {} }", "f()", "_ZN12_GLOBAL__N_11fEv"),
    ("struct C { D void f() const; }", "C().f()", "_ZNK1C1fEv"),
    ("struct C { D void f() &&; }", "C().f()", "_ZNO1C1fEv"),
    ("struct C { static D void f(C *); }", "C::f(0)", "_ZN1C1fEPS_"),
    ("struct C { D C(int); }", "C c(1)", "_ZN1CC1Ei"),
    ("struct C { D ~C(); }", "C c", "_ZN1CD1Ev"),
    ("struct C { D operator float(); }", "float x = C()", "_ZN1CcvfEv"),
    ("struct C { D void operator[](int); }", "C()[0]", "_ZN1CixEi"),
    ("template <class T> struct C { D void f(T, C); }", "C<S>().f({}, {})", "_ZN1CI1SE1fES0_S1_"),
    ("template <class T> D T f(T, T *)", "f<int>(0, 0)", "_Z1fIiET_S0_PS0_"),
    ("template <bool B, char C, long L> D void f()", "f<true, 'a', -2>()", "_Z1fILb1ELc97ELln2EEvv"),
    ("template <E V> D void f()", "f<E(0)>()", "_Z1fIL1E0EEvv"),
    ("template <auto V> D void f()", "f<1u>()", "_Z1fITnDaLj1EEvv"),
    ("template <class... T> D void f(T &&...)", "f(1, S())", "_Z1fIJi1SEEvDpOT_"),
    ("template <class... T> D void f(T...)", "f()", "_Z1fIJEEvDpT_"),
    ("template <template <class> class C> D void f(C<int>)", "f(n::Box<int>())", "_Z1fIN1n3BoxEEvT_IiE"),
    ("template <int N> D void f(Array<int, N + 1>)", "f<1>({})", "_Z1fILi1EEv5ArrayIiXplT_Li1EEE"),
    ("template <int N> D void f(Vector<float, N>)", "f<2>({})", "_Z1fILi2EEvDvT__f"),
    ("template <class T> D void f(typename T::B)", "f<n::A>({})", "_Z1fIN1n1AEEvNT_1BE"),
    ("template <class T> D auto f(T a) -> decltype(a * 2)", "f(1)", "_Z1fIiEDTmlfp_Li2EET_"),
    ("template <class T> D void f(Array<T, sizeof(T)>)", "f<int>({})", "_Z1fIiEv5ArrayIT_XstS1_EE"),
    ("template <class T> D auto f(T) { return 1; }", "f(1)", "_Z1fIiEDaT_"),
    ("template <class T> requires(sizeof(T) > 1) D void f(T)", "f(1)", "_Z1fIiQgtstT_Li1EEvS0_"),
    ("", "struct L { D void f() {} }; L().f()", "_ZZ3usevEN1L1fEv"),
    ("", "[](int) {}(1)", "_ZZ3usevENKUliE_clEi"),
    ("", "[](auto) {}(1)", "_ZZ3usevENKUlT_E_clIiEEDaS_"),
]


def symbols(source):
    ir = hipfront.compile(PRELUDE + source, "gfx942", ["-std=c++20"]).ir
    return re.findall(r"@(\w+)", ir)


@pytest.mark.parametrize(("parameters", "symbol"), PARAMETERS.items())
def test_parameter_types(parameters, symbol):
    assert symbol in symbols(f"D void f({parameters}) {{}}")


@pytest.mark.parametrize(("definition", "symbol"), DEFINITIONS.items())
def test_names(definition, symbol):
    assert symbol in symbols(definition)


@pytest.mark.parametrize(("declaration", "use", "symbol"), USES)
def test_members_and_templates(declaration, use, symbol):
    assert symbol in symbols(f"{declaration}; D void use() {{ {use}; }}")
