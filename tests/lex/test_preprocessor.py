"""Macros, conditionals, includes, pragmas, limits and -E."""

from types import MappingProxyType

import pytest

from hipfront.lex.preprocessor import preprocess, preprocessed_text
from hipfront.source.diagnostics import Diagnostics
from hipfront.source.disk import DiskSnapshot
from hipfront.source.files import source_from_text
from hipfront.source.reading import Origin, Reading
from options import options_with

PREDEFINED = MappingProxyType({"ONE": "1", "TWICE(x)": "x x", "GROUP": "(x)"})


def run(source, stage=preprocess, name="k.hip", keywords=MappingProxyType({}), **options):
    diagnostics = Diagnostics([])
    file = source_from_text(name, source)
    result = stage(
        file, options_with(**options), PREDEFINED, "__builtin_known".__eq__, diagnostics, **keywords
    )
    return result, diagnostics.finish()


def expand(source, **options):
    tokens, diagnostics = run(source, **options)
    assert diagnostics == []
    return " ".join(token.value for token in tokens[:-1])


STRINGIFY = "#define S(...) #__VA_ARGS__\n#define X(...) S(__VA_ARGS__)\n"
EXPANSIONS = [
    ("ONE TWICE(a) GROUP TWICE", "1 a a ( x ) TWICE"),
    ("#define A A B\n#define B A\nA B", "A A A B"),
    ("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"),
    ("#define I(x) x\n#define R I(R\nR)", "R"),
    ("#define N()\n#define I(x) x\n#define A() 1\nA N()() I(A N()())", "A ( ) 1"),
    ("#define C(a,b) a##b\nC(x,1) C(,y) C(,) C(<<,=) C(L,'a') C(O,NE) C(ONE,)", "x1 y <<= L'a' 1 1"),
    (STRINGIFY + 'S( a  +/**/"b\\n" ) X(ONE) S()', '"a + \\"b\\\\n\\"" "1" ""'),
    (STRINGIFY + "#define E\nX(a E+b)", '"a +b"'),
    ("#define P(f,...) (f,##__VA_ARGS__)\nP(a) P(a,) P(a,b,c)", "( a ) ( a , ) ( a , b , c )"),
    ("#define P(rest...) [rest]\nP(a,(b,c))", "[ a , ( b , c ) ]"),
    ("#define E\n#define F(...) a __VA_OPT__(,)\nF() F(E) F(1)", "a a a ,"),
    ("#define F(x,...) a##__VA_OPT__(x)##b #__VA_OPT__(x x)\nF(q) F(q,1)", 'ab "" aqb "q q"'),
    ("TWICE(\n#if ONE\na\n#else\nb\n#endif\n)", "a a"),
    ("#define L(x) x __LINE__\nL(__LINE__\n)", "2 3"),
    ('#line 40 "a/b.h"\n__LINE__ __FILE__ __FILE_NAME__\n# 7\n__LINE__', '40 "a/b.h" "b.h" 7'),
    ("__COUNTER__ TWICE(__COUNTER__)", "0 1 1"),
    ("/* a */ # /*\n*/ define A /*\n*/ 1\n%:define B(x) %:x\nA B(2)", '1 "2"'),
    ('#if 0\ndon\'t @\n/*\n#endif\n*/ R"(\n#else\n)"\n#if (\n#else\n#endif\n#elifdef ONE\na\n#endif', "a"),
    ("#if 1\na\n#elif 1/0\nb\n#else\nc\n#endif", "a"),
    ('#if 0\nxR"(\n#endif\na', "a"),
    ('#define A 1\n#pragma push_macro("A")\n#undef A\nA\n#pragma pop_macro("A")\nA', "A 1"),
    ("#define __device__ d\n__device__ __forceinline__", "d inline __attribute__ ( ( always_inline ) )"),
    (
        "__launch_bounds__(64, 2)",
        "__attribute__ ( ( amdgpu_flat_work_group_size ( 1 , 64 ) , amdgpu_waves_per_eu ( 2 ) ) )",
    ),
    ("#pragma unroll ONE\n#pragma other\n#pragma STDC ONE", "#pragma unroll 1 #end #pragma STDC ONE #end"),
    ('TWICE(_Pragma("nounroll") a)', "#pragma nounroll #end a #pragma nounroll #end a"),
    ("#define M -\n#define I(x) x\n-M I(a)I(b) I(/)I(/) I(L)I('a')", "- - a b / / L 'a'"),
]


@pytest.mark.parametrize(("source", "expected"), EXPANSIONS)
def test_expansion(source, expected):
    assert expand(source) == expected


@pytest.mark.parametrize(("source", "expected"), EXPANSIONS)
def test_preprocessed_text_compiles_to_the_same_tokens(source, expected):
    assert expand(run(source, preprocessed_text)[0]) == expected


@pytest.mark.parametrize(
    "condition",
    [
        "defined ONE && defined(TWICE) && !defined NONE && !NONE && true",
        "1 + 2 * 3 == 7 and not 0",
        "-1 > 0u && (1 ? -1 : 0u) > 0 && ~0u == 0xffffffffffffffff",
        "-7 / 2 == -3 && -7 % 2 == -1 && 1 << 63 < 0 && -8 >> 1 == -4",
        "(1 || 1 / 0) && !(0 && 1 / 0) && (0 ? 1 / 0 : 1)",
        "'a' == 97 && '\\377' < 0",
        "__has_builtin(__builtin_known) && !__has_builtin(other) && defined __has_builtin",
        "__has_attribute(__aligned__) && !__has_attribute(other) && __has_cpp_attribute(nodiscard) > 201700",
        "__has_feature(cxx_lambdas) && __has_extension(gnu_asm) && !__has_feature(gnu_asm)",
        '__has_warning("-Wundef") && __is_identifier(a) && !__is_identifier(int) && __is_target_arch(amdgcn)',
        '__has_include("a.h") && __has_include(<a.h>) && !__has_include(<none.h>)',
    ],
)
def test_true_conditions(condition):
    assert expand(f"#if {condition}\nyes\n#endif", headers={"a.h": ""}) == "yes"


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("#define", 1, "macro name missing"),
        ("#define and 1", 1, "C++ operator 'and'"),
        ("#define F(a,a)", 1, "duplicate macro parameter"),
        ("#define F(a,)", 1, "expected identifier"),
        ("#define F(a", 1, "missing ')'"),
        ("#define F(a) #b", 1, "'#' is not followed"),
        ("#define F a##", 1, "'##' cannot appear at end"),
        ("#define ONE 2", 1, "'ONE' macro redefined"),
        ("#define C(a,b) a##b\nC(+,-)", 2, "pasting formed '+-'"),
        ("#define C(a,b)\nC(1)", 2, "too few arguments"),
        ("TWICE(1,\n2)", 2, "too many arguments"),
        ("TWICE(1\n", 1, "unterminated function-like"),
        ("TWICE(\n#pragma unroll\n)", 2, "embedding a #pragma"),
        ("\n#if 0\n", 2, "unterminated conditional"),
        ("#endif", 1, "#endif without #if"),
        ("#if 0\n#else\n#else\n#endif", 3, "#else after #else"),
        ("#if\n#endif", 1, "expected value"),
        ("#if 1 / 0\n#endif", 1, "division by zero"),
        ("#if 1.0\n#endif", 1, "floating point literal"),
        ("#if f(1)\n#endif", 1, "function-like macro 'f' is not defined"),
        ("#inclde <a>", 1, "did you mean '#include'?"),
        ("#error don't  do it", 1, "don't  do it"),
        ('#pragma message("a" "b")', 1, "ab"),
        ('#include "none.h"\n#error later', 1, "'none.h' file not found"),
        ("#embed <a>", 1, "not supported"),
    ],
)
def test_mistakes(source, line, message):
    (diagnostic,) = run(source)[1]
    assert diagnostic.line == line
    assert message in diagnostic.message


def test_search_order_and_include_next(tmp_path):
    for folder, text in {"src": "beside", "a": "first\n#include_next <h.h>", "b": "second"}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "h.h").write_text(text)
    source = '#include "h.h"\n#define H <h.h>\n#include H'
    paths = [str(tmp_path / "a"), str(tmp_path / "b")]
    assert expand(source, name=str(tmp_path / "src/k.hip"), include_paths=paths) == "beside first second"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("#pragma once\na", "a"),
        ("#ifndef G\n#define G\na\n#endif", "a"),
        ("#ifndef G\n#define G\na\n#endif\nb", "a b b"),
        ("#ifndef G\n#define G\na\n#else\nb\n#endif", "a b"),
        ("#ifndef G\na\n#endif", "a a"),
    ],
)
def test_including_twice(header, expected):
    assert expand('#include "h.h"\n#include "./h.h"', headers={"h.h": header}) == expected


def test_command_line_macros_come_before_forced_includes():
    macros = [("F(x)", "x + A"), ("A", "2"), ("ONE", None)]
    headers = {"lib/a.h": '#include "b.h"', "lib/b.h": "F(1)"}
    assert expand("ONE", macros=macros, forced_includes=["lib/a.h"], headers=headers) == "1 + 2 ONE"


def doubling(leaf):
    return f"#define A0 {leaf}\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(30)) + "A30"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        pytest.param(doubling("x"), "exceeds", id="doubling"),
        pytest.param(doubling(""), "exceeds", id="doubling nothing"),
        pytest.param("TWICE(" * 30 + "1" + ")" * 30, "exceeds", id="doubling arguments"),
        pytest.param(
            "#define C(x) x##x\n#define D(x) C(x)\n" + "D(" * 40 + "a" + ")" * 40, "exceeds", id="##"
        ),
        pytest.param("#define I(x) x\n" + "I(" * 300 + ")" * 300, "nested", id="arguments"),
        pytest.param("#if " + "(" * 1000 + "\n#endif", "nested", id="condition"),
        pytest.param('#include "self.h"', "nested", id="include"),
    ],
)
def test_limits(source, message):
    tokens, (diagnostic,) = run(source, headers={"self.h": '#include "self.h"\n' * 2})
    assert tokens[-1].type == "EOF"
    assert diagnostic.line > 0
    assert message in diagnostic.message


def test_a_macro_call_may_span_any_number_of_statements():
    statements = " ".join(["a ;"] * 3000)
    assert expand(f"#define F(x) x G\n#define G(y) y\nF({statements})(b) F(c)") == f"{statements} b c G"


def test_a_long_chain_of_macros_needs_no_recursion():
    assert expand("".join(f"#define A{n} A{n + 1}\n" for n in range(5000)) + "A0") == "A5000"


def test_preprocessed_text_keeps_lines_and_pragmas():
    source = '#include "h.h"\n  a = ONE;\n\n#pragma other ONE\nb'
    text, _ = run(source, preprocessed_text, headers={"h.h": "h"})
    assert text == '# 1 "k.hip"\n# 1 "h.h"\nh\n# 2 "k.hip"\n  a = 1;\n\n#pragma other ONE\nb\n'


def test_macro_listing():
    text, _ = run("#define F(a, ...)  a  +1", preprocessed_text, keywords={"macros_only": True})
    assert {"#define F(a,...) a +1", "#define ONE 1", "#define TWICE(x) x x"} <= set(text.splitlines())


def test_a_reading_lists_headers_and_skipped_text(tmp_path):
    (tmp_path / "a.h").write_text("#include <float.h>\n")
    text = '#include "b.h"\n#include <a.h>\n#if 0\nx\n#if 1\n#endif\n#elif 1\ny\n#else\nz\n#endif\n'
    file = source_from_text("k.hip", text)
    file.reading = Reading(DiskSnapshot())
    options = options_with(include_paths=[str(tmp_path)], headers={"b.h": ""})
    preprocess(file, options, PREDEFINED, bool, Diagnostics([]))
    read = [(header.name.rpartition("/")[2], place) for header, place in file.reading.headers]
    assert read == [("b.h", Origin.MEMORY), ("a.h", Origin.DISK), ("float.h", Origin.OWN)]
    skipped = [text[span.start : span.stop] for span in file.reading.skipped[file]]
    assert skipped == ["\nx\n#if 1\n#endif\n", "\nz\n"]


def test_a_runaway_expansion_leaves_nothing_to_parse():
    tokens, (diagnostic,) = run("int x = 0 \n" + doubling("+1"))
    assert [token.type for token in tokens] == ["EOF"]
    assert diagnostic.severity == "fatal error"


def test_libraries_are_spliced_before_a_missing_header():
    tokens, (diagnostic,) = run("#include <stddef.h>\nsize_t n;\n#include <missing.h>")
    assert "not found" in diagnostic.message
    assert [token.value for token in tokens].count("size_t") > 1


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32"])
def test_wide_encodings_get_one_line(encoding):
    _, (diagnostic,) = run("int a_long_enough_name;".encode(encoding).decode("utf-8", "surrogateescape"))
    assert "UTF-16" in str(diagnostic)
    assert "\n" not in str(diagnostic)
