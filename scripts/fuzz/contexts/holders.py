"""Templates with a hole for a body, and the ways to instantiate them."""

from typing import Final, NamedTuple


class Holder(NamedTuple):
    definition: str
    use: str
    later: str = ""  # goes between the two


FUNCTION: Final = "template <class T> $H $F $f(T t) $BODY"
CLASS: Final = "template <class T> struct $s {\nT m0; $A m1;\n"
DEFAULTED: Final = "template <class T> struct $s {\nT m0 = 1; $A m1 = 2;\n"

# Each use is an expression.
HOLDERS: Final = [
    Holder(FUNCTION, "$Q$f($V)"),
    Holder(FUNCTION, "(&$Q$f<$T>)($E)"),
    Holder(FUNCTION, "$Q$f($A($E))", "template $H $F $Q$f<$A>($A);"),
    Holder(FUNCTION, "$Q$f($V)", "extern template $H $F $Q$f<$A>($A);"),
    Holder("template <class T> $H auto $f(T t) $BODY", "$Q$f($V)"),
    Holder("template <class T> static inline $H $F $f(const T &t) $BODY", "$Q$f($V)"),
    Holder("template <class T, class... P> $H $F $f(T t, P... pack) $VARIADIC", "$Q$f($V, $E, $A(1))"),
    Holder("template <class T, class... P> $H $F $f(T t, P... pack) $VARIADIC", "$Q$f($V)"),
    Holder("template <class T> $H $F $f(T);\n$PRAGMA\n" + FUNCTION, "$Q$f($V)"),
    Holder("template <class T> $H $F $f(T t, $F d = $DEFAULT) { return t + d; }", "$Q$f($V)"),
    Holder("template <class T> $H auto $f(T t) noexcept(sizeof(T) > 2) -> decltype(t + 1) $BODY", "$Q$f($V)"),
    Holder("struct $s {\ntemplate <class T> $H static $F f(T t) $BODY\n};", "$Q$s::f($V)"),
    Holder(CLASS + "$H $F f(T t) $METHOD\n};", "$Q$s<$T>().f($E)"),
    Holder(CLASS + "$H auto operator()(T t) const $METHOD\n};", "$Q$s<$T>{}($E)"),
    Holder(CLASS + "$H static $F f(T t) $BODY\n};", "$Q$s<$T>::f($E)"),
    Holder(CLASS + "$H virtual $F f(T t) $METHOD\n};", "$Q$s<$T>().f($E)"),
    Holder(CLASS + "friend $H $F $f($s, T t) $BODY\n};", "$f($Q$s<$T>(), $E)"),
    Holder(CLASS + "$H $F f($F d = $DEFAULT) { return d; }\n};", "$Q$s<$T>().f()"),
    Holder(CLASS + "$H $s(T t) : m0(t), m1($DEFAULT) {}\n};", "$Q$s<$T>($V).m1"),
    Holder(CLASS + "$F d = $DEFAULT;\n};", "$Q$s<$T>{}.d"),
    Holder(CLASS + "$F d = $DEFAULT;\n$H $s() {}\n};", "$Q$s<$T>().d"),
    Holder(
        CLASS + "struct In {\nchar m0; T m1;\n$H $F f(T t) $METHOD\n};\n};", "typename $Q$s<$T>::In().f($E)"
    ),
    Holder(
        CLASS + "$H $F f(T);\n};\n$PRAGMA\ntemplate <class T> $H $F $s<T>::f(T t) $METHOD",
        "$Q$s<$T>().f($E)",
    ),
    Holder(
        CLASS + "template <class X> $H $F f(T, X);\n};\n$PRAGMA\n"
        "template <class T> template <class X> $H $F $s<T>::f(T t, X) $METHOD",
        "$Q$s<$T>().f($E, $E)",
    ),
    Holder(
        CLASS + "struct In;\n};\n$PRAGMA\n"
        "template <class T> struct $s<T>::In {\nchar m0; T m1;\n$H $F f(T t) $METHOD\n};",
        "typename $Q$s<$T>::In().f($E)",
    ),
    Holder(
        "template <class> struct $s;\n$PRAGMA\n"
        "template <class T> struct $s<T *> {\nchar m0; T m1;\n$H $F f(T t) $METHOD\n};",
        "$Q$s<$T *>().f($E)",
    ),
    Holder(
        "struct $base { char m0; $A m1; };\n$PRAGMA\n"
        "template <class T> struct $s : $base {\nT own;\n$H $F f(T t) $METHOD\n};",
        "$Q$s<$T>().f($E)",
    ),
    Holder(
        DEFAULTED + "};\n$PRAGMA\ntemplate <class T> struct $derived : $s<T> {\n"
        "using $s<T>::m0; using $s<T>::m1;\n$H $F f(T t) $METHOD\n};",
        "$Q$derived<$T>().f($E)",
    ),
    Holder("constexpr auto $f = [](auto t) $H $GENERIC;", "$Q$f($V)"),
]

LAUNCHER: Final = "template <class T> void $f(T t) $BODY"
RUNS: Final = DEFAULTED + "void run(T t) $METHOD\n"

# Each use is a statement. Some instantiate nothing, which matters as much.
ROUTES: Final = [
    *(
        Holder(LAUNCHER, use)
        for use in (
            "$Q$f($V);",
            "$Q$f<$T>($E);",
            "void (*$p)($T) = $Q$f;",
            "auto $p = &$Q$f<$T>;",
            "(void)static_cast<void (*)($T)>($Q$f);",
            "using $t = decltype($Q$f($T()));",
            "if (false) $Q$f($V);",
            "if constexpr (sizeof($T) > 2) $Q$f($V);",
        )
    ),
    Holder(LAUNCHER, "$Q$f($V);", "extern template void $Q$f<$A>($A);"),
    Holder(LAUNCHER, "$Q$f($A(1));", "extern template void $Q$f($A);"),
    Holder(LAUNCHER, ";", "template void $Q$f<$A>($A);"),
    Holder(LAUNCHER, ";", "extern template void $Q$f($A);\ntemplate void $Q$f($A);"),
    Holder(LAUNCHER, "$Q$f($V);", "template <> void $Q$f<$A>($A) {}"),
    Holder(LAUNCHER + "\nvoid $f($A) {}", "$Q$f($V);"),
    Holder(LAUNCHER + "\ntemplate <class T> void $f(T *) {}", "$T $x = 0; $Q$f(&$x);"),
    Holder(LAUNCHER + "\nvoid (*$table[])($A) = {$f<$A>, nullptr};", ";"),
    Holder(LAUNCHER + "\ntemplate <auto P> void $g() { P(1); }", "$Q$g<$Q$f<$T>>();"),
    Holder(LAUNCHER + "\ntemplate <class T> void $g(T, void (*)(T) = $f<T>) {}", "$Q$g($V);"),
    Holder(LAUNCHER + "\ntemplate <class T> int $c = ($f(T()), 0);", "(void)$Q$c<$T>;"),
    Holder("template <class T> auto $f(T t) $BODY", "using $t = decltype($Q$f($T()));"),
    Holder("template <class T, class... P> void $f(T t, P... pack) $VARIADIC", "$Q$f($V, $E, $A(1));"),
    Holder("auto $f = [](auto t) $GENERIC;", "$Q$f($V);"),
    *(
        Holder(RUNS + member + "\n};", use)
        for member, use in [
            ("", "$Q$s<$T>().run($E);"),
            ("", "$Q$s<$T> $x; (&$x)->run($E);"),
            ("", "$Q$s<$T> $x;"),
            ("", "auto $p = &$Q$s<$T>::run;"),
            ("$s() { run(1); }", "$Q$s<$T> $x[2];"),
            ("$s() { run(1); }", "delete new $Q$s<$T>;"),
            ("$s() { run(1); }", "$Q$s<$T> *$p = nullptr;"),
            ("$s(T t) { run(t); }", "$Q$s $x{$V};"),
            ("$s(T t) { run(t); }", "$Q$s<$T> $x = $V;"),
            ("$s() {}\n$s(const $s &) { run(1); }", "$Q$s<$T> $x; auto $y = $x;"),
            ("$s() {}\n$s(const $s &) { run(1); }", "$Q$s<$T> $x; auto $y = [$x] {};"),
            ("$s() {}\n$s(const $s &) { run(1); }", "auto $x = $Q$s<$T>();"),
            ("~$s() { run(1); }", "$Q$s<$T> $x;"),
            ("~$s() { run(1); }", "$Q$s<$T> *$p = nullptr; delete $p;"),
            ("~$s() { run(1); }", "struct $local { $Q$s<$T> inner; } $x;"),
            ("int later = (run(1), 0);", "$Q$s<$T> $x;"),
            ("operator T() { run(1); return 0; }", "$T $x = $Q$s<$T>();"),
            ("operator T() { run(1); return 0; }", "$Q$s<$T> $x; (void)($x + 1);"),
            ("template <class X> operator X() { run(1); return 0; }", "$A $x = $Q$s<$T>();"),
            ("explicit operator bool() { run(1); return 0; }", "if ($Q$s<$T> $x{}) {}"),
            ("void operator()(T t) { run(t); }", "$Q$s<$T>{}($E);"),
            ("void operator[](int) { run(1); }", "$Q$s<$T> $x; $x[0];"),
            ("void operator++(int) { run(1); }\nvoid operator++() {}", "$Q$s<$T> $x; $x++;"),
            ("void operator++(int) { run(1); }\nvoid operator++() {}", "$Q$s<$T> $x; ++$x;"),
            ("void operator=(const $s &) { run(1); }", "struct { $Q$s<$T> inner; } $x, $y; $x = $y;"),
            ("$s *operator->() { run(1); return this; }", "$Q$s<$T> $x; $x->m1 = 0;"),
            ("friend void operator<<($s s, int) { s.run(1); }", "$Q$s<$T>() << 1;"),
            ("T *begin() { run(1); return &m0; }\nT *end() { return &m0; }", "for (auto $x : $Q$s<$T>()) {}"),
            ("virtual void go() { run(1); }", "$Q$s<$T> $x;"),
            ("virtual void go() { run(1); }", "(void)sizeof($Q$s<$T>);"),
            ("virtual ~$s() { run(1); }", "new $Q$s<$T>;"),
            ("static void go() { $s().run(1); }", "$Q$s<$T>::go();"),
            (
                "static int go() { return $s().run(1), 0; }\nstatic inline int entry = go();",
                "(void)&$Q$s<$T>::entry;",
            ),
        ]
    ),
    Holder(RUNS + "};", ";", "template struct $Q$s<$A>;"),
    Holder(RUNS + "};", ";", "template void $Q$s<$A>::run($A);"),
    Holder(RUNS + "};", "$Q$s<$T>().run(1);", "extern template struct $Q$s<$A>;"),
    Holder(RUNS + "$s() { run(1); }\n};", ";", "$Q$s<$A> $global;"),
    Holder(RUNS + "$s(int) { run(1); }\n};\nvoid $f($s<$A>) {}", "$Q$f(1);"),
    Holder(RUNS + "$s(int) { run(1); }\n};\ntemplate <class T> $s<T> $f(T) { return 1; }", "$Q$f($V);"),
    Holder(RUNS + "$s(int, int) { run(1); }\n};", ";", "$Q$s<$A> $f() { return {1, 2}; }"),
    Holder(RUNS + "operator T() { run(1); return 0; }\n};", ";", "$A $f($Q$s<$A> &s) { return s; }"),
    Holder(RUNS + "~$s() { run(1); }\n};", ";", "void $f($Q$s<$A> &) {}"),
    Holder(RUNS + "$s() { run(1); }\n};\ntemplate <class T> struct $d : $s<T> {};", "$Q$d<$T> $x;"),
    Holder(RUNS + "$s(int) { run(1); }\n};\nstruct $d : $s<$A> { using $s::$s; };", "$Q$d $x(1);"),
    Holder(RUNS + "static int n;\n};\ntemplate <class T> int $s<T>::n = ($s().run(1), 0);", "++$Q$s<$T>::n;"),
    Holder(RUNS + "static int n;\n};\ntemplate <class T> int $s<T>::n = ($s().run(1), 0);", "$Q$s<$T> $x;"),
    Holder(RUNS + "};\ntemplate <class T> void operator-($s<T> s) { s.run(1); }", "-$Q$s<$T>();"),
    Holder(
        DEFAULTED + "void run(T);\n};\n$PRAGMA\ntemplate <class T> void $s<T>::run(T t) $METHOD",
        "$Q$s<$T>().run(1);",
    ),
]

FUNCTOR: Final = "struct $s {\ntemplate <class T> void operator()(T t) const $BODY\n};"

LIBRARY_ROUTES: Final = [
    Holder(LAUNCHER, "std::vector<$T> $v(4); $Q$f($v[0]);"),
    Holder(LAUNCHER, "std::vector<$T> $v(4); $Q$f($v.size());"),
    Holder(LAUNCHER, "std::vector<$T> $v(4); for (auto &$x : $v) $Q$f($x);"),
    Holder(LAUNCHER, "std::vector<$T> $v(4); $Q$f(*$v.begin());"),
    Holder(LAUNCHER, "std::vector<$T> $v(4); std::for_each($v.begin(), $v.end(), $Q$f<$T>);"),
    Holder(LAUNCHER, "$T $v[2]; std::for_each($v, $v + 2, [](auto x) { $Q$f(x); });"),
    Holder(LAUNCHER, "auto $p = std::make_unique<$T>(); $Q$f(*$p);"),
    Holder(LAUNCHER, "$Q$f(std::max<$T>(1, 2));"),
    Holder(FUNCTOR, "std::vector<$T> $v; std::for_each($v.begin(), $v.end(), $Q$s());"),
    Holder(RUNS + "};", "std::make_unique<$Q$s<$T>>()->run(1);"),
    Holder(RUNS + "};", "std::vector<$Q$s<$T>> $v(1); $v[0].run(1);"),
    Holder(RUNS + "~$s() { run(1); }\n};", "std::unique_ptr<$Q$s<$T>> $p;"),
    Holder(RUNS + "$s() { run(1); }\n};", "std::vector<$Q$s<$T>> $v(1);"),
    Holder(RUNS + "void operator()(T *p) { run(*p); }\n};", "std::unique_ptr<$T, $Q$s<$T>> $p;"),
    Holder(
        RUNS + "bool operator<($s s) const { s.run(1); return 0; }\n};",
        "$Q$s<$T> $v[2]; std::min_element($v, $v + 2);",
    ),
    Holder(
        LAUNCHER + "\ntemplate <class T> void $g(const T &) {}\n"
        "template <class T, class X> void $g(const std::vector<T, X> &) { $f(T()); }",
        "$Q$g(std::vector<$T>());",
    ),
]
