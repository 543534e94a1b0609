"""The default warnings that Clang has too. The messages and the silences are those of Clang 23."""

import pytest

import hipfront

PRELUDE = """\
extern "C" __device__ int printf(const char *, ...);
struct Open { int first[2], n, last[2]; }; enum Side { left, right }; __device__ int two(int, int);
template <int N> __device__ int body(int *p, int i, long l, unsigned char u, Side e, Open *o) {
int a[N], m[2][3];
"""
ENDING = "\n}\ntemplate __device__ int body<4>(int *, int, long, unsigned char, Side, Open *);\n"
PAST = "array index {} is past the end of the array (that has type '{}')"
CHANGES = "implicit conversion from '{}' to '{}' changes value from {} to {}"
FORMAT = "format specifies type {} but the argument has type '{}'"
SOME_PATHS = "non-void function does not return a value in all control paths"
ASSIGNS = "using the result of an assignment as a condition without parentheses"

WARNED = [
    ("array-bounds", "*p = a[N];", PAST.format(4, "int[4]")),
    ("array-bounds", "m[1][3] = 0;", PAST.format(3, "int[3]")),
    ("array-bounds", "p = &a[5];", PAST.format(5, "int[4]")),
    ("array-bounds", "if (i) *p = o->first[2];", PAST.format(2, "int[2]")),
    ("array-bounds", "a[N - 5]++;", "array index -1 is before the beginning of the array"),
    ("shift-count-overflow", "l = 1 << 8 * N;", "shift count >= width of type"),
    ("shift-count-overflow", "const long k = 1 << 40; l = k;", "shift count >= width of type"),
    ("shift-count-overflow", "l >>= 64;", "shift count >= width of type"),
    ("shift-count-negative", "i = i >> (3 - N);", "shift count is negative"),
    ("division-by-zero", "i = i / (N / 8);", "division by zero is undefined"),
    ("division-by-zero", "i %= 0;", "remainder by zero is undefined"),
    ("constant-conversion", "u = 64 * N;", CHANGES.format("int", "unsigned char", 256, 0)),
    ("constant-conversion", "short s = 40000;", CHANGES.format("int", "short", 40000, -25536)),
    ("constant-conversion", "const int k = 1l << 32;", CHANGES.format("long", "int", 1 << 32, 0)),
    ("parentheses", "if (i = 3) *p = 1;", ASSIGNS),
    ("parentheses", "while (i |= *p) p++;", ASSIGNS),
    ("parentheses", "*p = i & 31 == 0;", "& has lower precedence than ==; == will be evaluated first"),
    (
        "shift-op-parentheses",
        "*p = 1 << i - 1;",
        "operator '<<' has lower precedence than '-'; '-' will be evaluated first",
    ),
    ("unsequenced", "*p = p[i++] + p[i++];", "multiple unsequenced modifications to 'i'"),
    ("unsequenced", "*p = two(i, --i);", "unsequenced modification and access to 'i'"),
    ("format", 'printf("%d", l);', FORMAT.format("'int'", "long")),
    ("format", 'printf("%5.2f", i);', FORMAT.format("'double'", "int")),
    ("format", 'printf("%llx", u);', FORMAT.format("'unsigned long long'", "unsigned char")),
    ("format", 'printf("%zu", i);', FORMAT.format("'size_t' (aka 'unsigned long')", "int")),
    ("format", 'printf("%s", p);', FORMAT.format("'char *'", "int *")),
    ("format", 'printf("%*d", l, i);', "field width should have type 'int', but argument has type 'long'"),
    ("format", 'printf("100%");', "incomplete format specifier"),
    ("format-insufficient-args", 'printf("%d %d", i);', "more '%' conversions than data arguments"),
    ("format-extra-args", 'printf("%d%%", i, i);', "data argument not used by format string"),
    ("format-invalid-specifier", 'printf("%y", i);', "invalid conversion specifier 'y'"),
    (
        "return-stack-address",
        "p = [] { int own[2]; return own + 1; }();",
        "address of stack memory associated with local variable 'own' returned",
    ),
    (
        "return-stack-address",
        "i = [](Open v) -> int & { return v.n; }(*o);",
        "reference to stack memory associated with parameter 'v' returned",
    ),
    (
        "return-stack-address",
        "i = [](int v) -> const int & { return v + 1; }(i);",
        "returning reference to local temporary object",
    ),
    ("return-type", "i = []() -> int {}();", "non-void lambda does not return a value"),
]
QUIET = [
    "*p = (i & 31) == 0; *p = i < 1 & l < 2; *p = bool(i == 1) & u; *p = int(i + 1) << 2 * i;",
    "p[i] = i++; p[i++] = i; *p = i++ && i; *p = (i++, i); *p = i++ << i;",
    "int b[] = {i++, i++}; *p = *p++ + i;",
    "p = &a[N]; p = a + N; p = &m[2][0]; *p = o->last[5] + p[-1];",
    "if (N > 4) *p = a[4]; *p = N > 4 ? a[4] : 0; *p = N > 4 && a[4];",
    "if (i && N > 4) *p = a[4]; if (i || N == 4) *p = 0; else *p = a[4];",
    "while (N > 4) *p = a[4]; for (; N > 4;) *p = a[4];",
    "switch (N) { case 4: if (i) break; *p = 0; break; default: *p = a[4]; }",
    "if (N == 4) return 0; *p = a[4];",
    "*p = sizeof(a[9]) + sizeof(1 << 99);",
    "l = 1l << 8 * N; i = N < 4 ? i << 8 * N : 0; if (N / 8) i /= N / 8;",
    "float f = i; f /= 0; *p = f / 0;",
    "u = -1; u = (unsigned char)300; u &= ~0x80; char c = 0xff; unsigned w = -1l; bool b = 256;",
    "if ((i = 3)) *p = 1; if (int k = i) *p = k; if (i += 1) *p = 2;",
    'printf("%u %hhd %c %d %lu %zu %p %s %lf %*.*f %%", i, i, u, e, l, sizeof i, p, "", 1.f, i, i, 1.);',
    "p = [&] { return a; }(); p = [](int *q) { return q + 1; }(p); p = [](int &r) { return &r; }(i);",
    "p = [] { static __shared__ int kept[2]; return kept; }();",
]
FALLING = [
    "if (i) return 1;",
    "for (; i; i--) return 1;",
    "while (true) { if (i) break; return 1; }",
    "switch (e) { case left: return 1; }",
    "switch (i) { case 0: break; default: return 1; }",
    "if (i) goto out; return 1; out: ;",
]
RETURNING = [
    "if (i) return 1; else return 2;",
    "if (N == 4) return 1;",
    "if (i || N == 4) return 1;",
    "for (;;) { int k = *p; if (k) return k; }",
    "while (N) { if (*p) return 1; }",
    "do { return 1; } while (i);",
    "switch (e) { case left: return 1; case right: return 2; }",
    "switch (i) { case 0: return 1; default: return 2; }",
    "if (i) return 1; __builtin_unreachable();",
    "again: if (*p) return 1; goto again;",
]


def warnings_of(body, options=()):
    diagnostics = hipfront.compile(PRELUDE + body + ENDING, "gfx942", options).diagnostics
    return [(diagnostic.flag, diagnostic.line, diagnostic.message) for diagnostic in diagnostics]


@pytest.mark.parametrize(("flag", "body", "message"), WARNED)
def test_warning(flag, body, message):
    assert warnings_of(body + " return 0;") == [(flag, 5, message)]
    assert warnings_of(body + " return 0;", [f"-Wno-{flag}"]) == []


@pytest.mark.parametrize("body", QUIET)
def test_valid_neighbours(body):
    assert warnings_of(body + " return 0;") == []


@pytest.mark.parametrize("body", FALLING)
def test_a_path_without_a_return_is_shown_at_the_closing_brace(body):
    assert warnings_of(body) == [("return-type", 6, SOME_PATHS)]


@pytest.mark.parametrize("level", ["-O0", "-O3"])
@pytest.mark.parametrize("body", RETURNING)
def test_every_path_returns(body, level):
    assert warnings_of(body, [level]) == []
