"""Code is generated for source that nests far deeper than Python's recursion limit."""

import pytest

import hipfront

DEPTH = 1100
NESTED = "struct S0 { volatile int m; };" + "".join(f"struct S{n + 1} {{ S{n} m; }};" for n in range(DEPTH))
ADDRESSES = "__device__ void *v0;" + "".join(
    f"static __device__ void *v{n + 1} = &v{n};" for n in range(DEPTH)
)


@pytest.mark.parametrize(
    ("declarations", "body", "word", "count"),
    [
        ("", "if (" + " && ".join(["a"] * DEPTH) + ") a = 0;", "br i1", DEPTH),
        ("", "a = " + "a ? a : " * DEPTH + "0;", "phi", DEPTH),
        ("", "if (a) " * DEPTH + "a = 0;", "br i1", DEPTH),
        (NESTED, f"S{DEPTH} b = {{a}}, c; c = b;", "= type", DEPTH + 1),
        (ADDRESSES, f"a = v{DEPTH} != 0;", "= internal", DEPTH),
    ],
    ids=["conditions", "choices", "statements", "members", "variables"],
)
@pytest.mark.parametrize(
    "flags", [[], ["-O3", "-disable-llvm-passes", "--llvm-version=22"]], ids=["O0", "O3"]
)
def test_deep_source_compiles(declarations, body, word, count, flags):
    source = f"{declarations} __device__ void f(int a) {{ {body} }}"
    assert hipfront.compile(source, "gfx942", flags).ir.count(word) == count
