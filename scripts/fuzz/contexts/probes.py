"""Expressions whose value shows which declarations, packing or side the compiler used."""

from typing import Final, NamedTuple


class Probe(NamedTuple):
    before: str
    use: str
    later: str = ""  # goes after the template that has the use


LOOKUP: Final = [
    Probe("$HD int $f($A) { return 1; }", "$f($B($E))", "$HD int $f($B) { return 2; }"),
    Probe("$HD int $f($A) { return 1; }", "$f($V)", "template <class X> $HD int $f(X) { return 2; }"),
    Probe("template <class X> $HD int $f(X) { return 1; }", "$f($V)", "$HD int $f($A) { return 2; }"),
    Probe("$HD int $f($A) { return 1; }", "::$f($V)", "$HD int $f($B) { return 2; }"),
    Probe("$HD int $f($A) { return 1; }", "(&$f)($V)", "$HD int $f($B, int) { return 2; }"),
    Probe("$HD char $f($A);", "sizeof($f($B()))", "$HD long $f($B);"),
    Probe("$HD char $f($A);", "sizeof(decltype($f($T())))", "$HD long $f($B);"),
    Probe("$HD int $f($A, int = 1);", "$f($V)", "$HD int $f($A, int n) { return n; }"),
    Probe("$HD int $f(long, int);\n$HD int $f($A) { return 1; }", "$f($V)", "$HD int $f(long, int = 2);"),
    Probe(
        "namespace $n { $HD int $f($B) { return 2; } }\n$HD int $f($A) { return 1; }",
        "$f($V)",
        "using $n::$f;",
    ),
    Probe(
        "namespace $n { $HD int $f($B) { return 2; } }\n$HD int $f($A) { return 1; }",
        "$f($B($E))",
        "using namespace $n;",
    ),
    Probe("namespace $n { $HD int $f($A) { return 1; } }", "$n::$f($V)", "namespace $n { $HD int $f($B); }"),
    Probe("$HD int $f($A) { return 1; }", "$f($V)", "namespace app { $HD int $f($A) { return 2; } }"),
    Probe("$HD int $f($A) { return 1; }", "$f($V)", "inline namespace $n { $HD int $f($B) { return 2; } }"),
    Probe("constexpr int $c = 1;", "$c", "namespace app { constexpr int $c = 2; }"),
    Probe("constexpr int $c = 1;", "$c", "namespace app { enum { $c = 2 }; }"),
    Probe(
        "constexpr int $c = 1;\nnamespace $n { const int $c = 2; }", "$c", "namespace app { using $n::$c; }"
    ),
    Probe("enum { $c = 1 };\nnamespace $n { enum { $c = 2 }; }", "int($c)", "using namespace $n;"),
    Probe("using $t = $A;", "sizeof($t)", "namespace app { using $t = $B; }"),
    Probe("struct $s { $A a; };", "sizeof($s)", "namespace app { struct $s { $B a[3]; }; }"),
    Probe("struct $s { $A a; };", "$s().a", "$HD int $s(int = 0);"),
    Probe(
        "namespace $m { constexpr int c = 1; }\nnamespace $n { constexpr int c = 2; }",
        "$m::c",
        "namespace app { namespace $m = $n; }",
    ),
    Probe(
        "template <class X> constexpr int $c = 1;",
        "$c<$T>",
        "namespace app { template <class X> constexpr int $c = 2; }",
    ),
]

ARGUMENT_DEPENDENT: Final = [
    Probe("struct $s {};\n$HD int $f($s, $A) { return 1; }", use, "$HD int $f($s, $B) { return 2; }")
    for use in ("$f($s(), $B($E))", "$f($s{}, $B(sizeof($T)))", "($f)($s(), $V)", "$f({}, $V)")
] + [
    Probe(
        "struct $s {};\ntemplate <class X> $HD int $f($s, X) { return 1; }",
        "$f($s(), $V)",
        "$HD int $f($s, $A) { return 2; }",
    ),
    Probe(
        "namespace $n { template <class X> struct S {}; }\ntemplate <class X> $HD int $f(X) { return 1; }",
        "$f($n::S<$T>())",
        "namespace $n { template <class X> $HD int $f(S<X>) { return 2; } }",
    ),
    Probe(
        "namespace $n { template <class X> struct S {}; }\ntemplate <class X> $HD int $f(X) { return 1; }",
        "$f($n::S<$T>())",
        "template <class X> $HD int $f($n::S<X>) { return 2; }",
    ),
    Probe(
        "template <int N> struct $s {};\ntemplate <class X> $HD int $f(X) { return 1; }",
        "$f($s<sizeof($T)>())",
        "template <int N> $HD int $f($s<N>) { return 2; }",
    ),
    Probe("template <class X> struct $s { friend $HD int $f($s) { return sizeof(X); } };", "$f($s<$T>())"),
    Probe("enum $e { $c };\n$HD int $f(int) { return 1; }", "$f($c)", "$HD int $f($e) { return 2; }"),
    Probe("enum $e { $c = 3 };", "(-$c)", "$HD int operator-($e) { return 2; }"),
    Probe(
        "struct $s { $HD operator int() const { return 1; } };",
        "($s() + $V)",
        "template <class X> $HD int operator+($s, X) { return 2; }",
    ),
]

OPERATORS: Final = [
    Probe(
        f"struct $s {{}};\ntemplate <class X> $HD int operator{operator}($s, X) {{ return 1; }}",
        f"($s() {operator} {operand})",
        f"$HD int operator{operator}($s, $B) {{ return 2; }}",
    )
    for operator in ("*", "<", "==", "<<", "+=")
    for operand in ("$B($E)", "$V")
]

# In these `T` is the template's parameter, so nothing is instantiated until the template is.
SPECIALISATIONS: Final = [
    Probe("template <class X> constexpr int $c = 1;", "$c<T>", "template <> constexpr int $c<$A> = 2;"),
    Probe("template <class X> struct $s;", "sizeof($s<T>)", "template <class X> struct $s { char c; X x; };"),
    Probe("template <class X> struct $s {};", "$f($s<T>())", "template <class X> $HD int $f($s<X>);"),
    Probe(
        "template <class X> $HD int $f(X) { return 1; }",
        "$f(T($E))",
        "template <> $HD int $f($A) { return 2; }",
    ),
    Probe(
        "template <class X> struct $s { static constexpr int c = 1; };",
        "$s<T *>::c",
        "template <class X> struct $s<X *> { static constexpr int c = 2; };",
    ),
    Probe(
        "template <class X> struct $s { using type = char; };",
        "sizeof(typename $s<T>::type)",
        "template <> struct $s<$A> { using type = long; };",
    ),
    Probe(
        "template <class X> struct $s { $HD int f() { return 1; } };",
        "$s<T>().f()",
        "template <> $HD int $s<$A>::f() { return 2; }",
    ),
    Probe(
        "template <class X> $HD $F $f(X);",
        "$f(T($E))",
        "template <class X> $HD $F $f(X x) { return $F(x) * $F(x) + $N; }",
    ),
    Probe(
        "template <class X> struct $s { struct In; };",
        "sizeof(typename $s<T>::In)",
        "template <class X> struct $s<X>::In { char c; X x; };",
    ),
]

BASES: Final = [
    Probe(
        f"{outer}\ntemplate <class X> struct $base {{ {member} }};\n{alias}\n"
        f"template <class X> struct $s : {base} {{ $HD int f() {{ return {use}; }} }};",
        "$s<$T>().f()",
    )
    for outer, member, use in [
        ("$HD int $g() { return 1; }", "$HD int $g() { return 2; }", "$g()"),
        ("$HD int $g($A) { return 1; }", "$HD int $g(X) { return 2; }", "$g(X())"),
        ("constexpr int $c = 1;", "int $c = 2;", "$c * 10 + this->$c"),
        ("using $t = char;", "using $t = long;", "sizeof($t)"),
    ]
    for alias, base in [
        ("", "$base<X>"),
        ("", "$base<$A>"),
        ("using $alias = $base<$A>;", "$alias"),
        ("template <class X> using $alias = $base<X>;", "$alias<X>"),
        ("template <class X> struct $pick { using type = $base<$A>; };", "$pick<X>::type"),
        ("", "decltype($base<X>())"),
    ]
]

HAS_LEN: Final = "template <class X> struct $q { static constexpr int $len = sizeof(X); };"
LESS_THAN: Final = [
    Probe(f"template <int N> struct $len {{}};\n{HAS_LEN}\n{holder}", use)
    for holder, use in [
        ("", "($q<$T>::$len < 3)"),
        ("", "($q<$A>().$len < 3)"),
        ("template <class X> struct $s { bool a = $q<X>::$len < 3, b = 2 > 1; };", "sizeof($s<$T>)"),
        ("template <class X> $HD int $f(X, int a = $q<X>::$len < 3, int b = 4) { return a + b; }", "$f($V)"),
        ("template <class X, bool P = $q<X>::$len < 3, int N = 2> constexpr int $c = P + N;", "$c<$T>"),
    ]
] + [
    Probe(
        "template <class X> struct $s { template <int N, int> $HD static int get(int) { return N; } };",
        use,
    )
    for use in ("$s<$T>::template get<1, 2>($E)", "$s<$T>().template get<3, 4>($E)", "$s<$A>::get<5, 6>($E)")
]

EXCEPTIONS: Final = [
    Probe("template <class X> $HD void $f(X) noexcept(sizeof(X) > 2);", "noexcept($f($T()))"),
    Probe("$HD void $f($A) noexcept;", "noexcept($f($B()))", "$HD void $f($B);"),
    Probe(
        "$HD void $g($A) noexcept;\ntemplate <class X> $HD void $f(X x) noexcept(noexcept($g(x)));\n"
        "$HD void $g($B);",
        "noexcept($f($T()))",
    ),
    Probe(
        "template <class X> struct $s { X *p; $HD void f() noexcept(sizeof(X) > 8) {} };\n"
        "struct $node { $s<$node> kids; $A a; };",
        "(sizeof($node) + noexcept($node().kids.f()))",
    ),
    Probe("template <class X> struct $s { $HD void f() noexcept(X::missing); X x; };", "sizeof($s<$T>)"),
]

LAYOUTS: Final = [
    Probe("template <class X> struct $s { char c; X x; $A a; };", "sizeof($s<$T>)"),
    Probe("template <class X> struct $s { char c; X x; };", "$s<$T>{1, $V}.x"),
    Probe("template <class X> union $s { char c[9]; X x; };", "sizeof($s<$T>)"),
    Probe("template <class X> struct $s { struct In { char c; X x; }; };", "alignof(typename $s<$T>::In)"),
    Probe(
        "struct $s { template <class X> struct In { char c; X x; int b : 3; }; };",
        "sizeof($s::In<$T>)",
    ),
    Probe(
        "template <class X> struct $s;\n#pragma pack(push, 2)\n"
        "template <class X> struct $s<X *> { char c; X x; };\n#pragma pack(pop)",
        "sizeof($s<$T *>)",
    ),
    Probe(
        "template <class X> struct $s {\nchar c;\n#pragma pack(push, 1)\nstruct In { char c; X x; } in;\n"
        "#pragma pack(pop)\nX x;\n};",
        "sizeof($s<$T>)",
    ),
]

SIDES: Final = [
    Probe("__device__ int $f($A) { return 1; }\nint $f($A) { return 2; }", "$f($V)"),
    Probe("__device__ char $f($A) { return 1; }\nlong $f($B) { return 2; }", "$f($V)"),
    Probe(
        "template <class X> struct $s { int f() { return 1; } __device__ int f(int = 0) { return 2; } };",
        "$s<$T>().f()",
    ),
    Probe(
        "#pragma clang force_cuda_host_device begin\n"
        "template <class X> struct $s { struct In { int f() { return sizeof(X); } }; };\n"
        "#pragma clang force_cuda_host_device end",
        "typename $s<$T>::In().f()",
    ),
]

# Each use is a statement or two, in a block of their own.
STATEMENTS: Final = [
    Probe(
        "namespace $n { $HD int $f($A) { return 1; } }\n$HD int $f($B) { return 2; }",
        f"{declaration} $R += $f({argument});",
        "namespace $n { $HD int $f($B) { return 3; } }",
    )
    for declaration, argument in [
        ("using $n::$f;", "$V"),
        ("using $n::$f;", "$B($E)"),
        ("using namespace $n;", "$A($E)"),
        ("using namespace $n;", "$B($E)"),
    ]
] + [
    Probe("$HD int $f($A);", "$HD int $f($A); $R += $f($V);", "$HD int $f($B);"),
    Probe("template <class X> struct $s { static constexpr int x = 3; };", "$s<$T>::x * $R; $R += 1;"),
    Probe("template <class X> struct $s { using x = X; };", "typename $s<$T>::x *$p; $R += sizeof(*$p);"),
    Probe("", "auto [$a, $b] = Pair{1, 2}; $R += $b + [$c = $a] { return $c; }();"),
    Probe("", "$A (*$p)($T) = [](auto x) -> $A { return x * x + $N; }; $R += $p($E);"),
]

ANYWHERE: Final = [
    LOOKUP,
    LOOKUP,
    ARGUMENT_DEPENDENT,
    OPERATORS,
    BASES,
    LESS_THAN,
    EXCEPTIONS,
    LAYOUTS,
    SIDES,
]
IN_TEMPLATES: Final = [*ANYWHERE, SPECIALISATIONS]
