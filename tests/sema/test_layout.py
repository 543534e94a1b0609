"""The sizes, alignments and offsets of types. Each is the one that Clang 23 gives."""

import re

import pytest

import hipfront

PRELUDE = """
struct Empty {};
struct Plain { int i; char c; };
struct Built { __device__ Built(); int i; char c; };
struct Dynamic { virtual __device__ void f(); };
template <class E, int N> using Vector = E __attribute__((ext_vector_type(N)));
#define PACKED __attribute__((packed))
#define SPACE(n) __attribute__((address_space(n)))
"""

# A type, its size and its alignment.
TYPES = [
    ("bool", 1, 1),
    ("wchar_t", 4, 4),
    ("long", 8, 8),
    ("__int128", 16, 16),
    ("_Float16", 2, 2),
    ("__bf16", 2, 2),
    ("long double", 8, 8),
    ("void *", 8, 8),
    ("SPACE(1) int *", 8, 8),
    ("SPACE(3) int *", 4, 4),
    ("SPACE(5) int *", 4, 4),
    ("short[3][5]", 30, 2),
    ("Vector<char, 3>", 4, 4),
    ("Vector<float, 3>", 16, 16),
    ("Vector<short, 5>", 16, 16),
    ("Vector<float, 32>", 128, 128),
    ("double __attribute__((vector_size(32)))", 32, 32),
    ("Empty", 1, 1),
    ("Empty[3]", 3, 1),
    ("Dynamic", 8, 8),
    ("enum : char {}", 1, 1),
    ("enum { big = 1L << 32 }", 8, 8),
]

# A definition of T, its size, its alignment and the offset of its member x.
RECORDS = [
    ("struct T { char a; int x; char b; }", 12, 4, 4),
    ("struct T { char a; __int128 x; }", 32, 16, 16),
    ("struct T { Plain a; char x; }", 12, 4, 8),
    ("struct T { char a; Vector<float, 3> x; }", 32, 16, 16),
    ("struct T { char a; int &r; char x; }", 24, 8, 16),
    ("struct T { char a; static int s; char x; }", 2, 1, 1),
    ("struct T { short a; long x[]; }", 8, 8, 8),
    ("struct T { int x[0]; }", 0, 4, 0),
    ("union T { char a[5]; int x; }", 8, 4, 0),
    ("struct T { char a; union { short b; struct { char c; int x; }; }; }", 12, 4, 8),
    ("struct PACKED T { char a; long x; }", 9, 1, 1),
    ("struct T { char a; int x PACKED; short b; }", 8, 2, 1),
    ("struct PACKED T { char a; alignas(4) short x; }", 8, 4, 4),
    ("struct alignas(32) T { char x; }", 32, 32, 0),
    ("struct T { char a; char x __attribute__((aligned(16))); }", 32, 16, 16),
    ("struct T { char a; char x __attribute__((aligned)); }", 32, 16, 16),
    ("typedef int Loose __attribute__((aligned(1))); struct T { char a; Loose x; }", 5, 1, 1),
    ("#pragma pack(2)\nstruct T { char a; double x; }", 10, 2, 2),
    ("struct T { int a : 3, b : 5; char x; }", 4, 4, 1),
    ("struct T { int a : 30, b : 3; char x; }", 8, 4, 5),
    ("struct T { char a : 7; long b : 40; char x; }", 8, 8, 6),
    ("struct T { char a; int : 0; char x; }", 5, 1, 4),
    ("struct T { char a; int : 4; char x; }", 3, 1, 2),
    ("struct PACKED T { char a : 7; int b : 30; char x; }", 6, 1, 5),
    ("union T { int a : 3; char x; }", 4, 4, 0),
    ("struct T : Empty { int x; }", 4, 4, 0),
    ("struct T : Empty { Empty x; int a; }", 8, 4, 1),
    ("struct T { Empty a; int x; }", 8, 4, 4),
    ("struct T { [[no_unique_address]] Empty a; int x; }", 4, 4, 0),
    ("struct T : Plain { char x; }", 12, 4, 8),
    ("struct T : Built { char x; }", 8, 4, 5),
    ("struct T { virtual __device__ void f(); char x; }", 16, 8, 8),
    ("struct T : Plain, Dynamic { char x; }", 24, 8, 16),
]


def measure(definition, *expressions):
    variables = "".join(f"__device__ int value{i} = {e};" for i, e in enumerate(expressions))
    ir = hipfront.compile(f"{PRELUDE}{definition};\n{variables}", "gfx942", ["-std=c++20"]).ir
    values = dict(re.findall(r"^@value(\d) = .* i32 (\d+)", ir, re.M))
    return [int(values[str(i)]) for i in range(len(expressions))]


@pytest.mark.parametrize(("type", "size", "alignment"), TYPES)
def test_type(type, size, alignment):
    assert measure(f"using T = {type}", "sizeof(T)", "alignof(T)") == [size, alignment]


@pytest.mark.parametrize(("definition", "size", "alignment", "offset"), RECORDS)
def test_record(definition, size, alignment, offset):
    measured = measure(definition, "sizeof(T)", "alignof(T)", "__builtin_offsetof(T, x)")
    assert measured == [size, alignment, offset]
