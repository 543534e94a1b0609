"""How diagnostics are ordered, filtered and printed."""

import pickle

import pytest

from hipfront.lex.preprocessor import preprocess
from hipfront.source.diagnostics import Diagnostics, SourceError, StopCompiling
from hipfront.source.files import source_from_text
from hipfront.source.spelling import nearest
from options import options_with


def start(source, flags=(), **options):
    """Preprocesses, and returns a function that moves to a token as the parser would."""
    diagnostics = Diagnostics(list(flags))
    tokens = preprocess(source_from_text("k.hip", source), options_with(**options), {}, bool, diagnostics)

    def reach(value):
        index = [token.value for token in tokens].index(value)
        diagnostics.position = lambda: index + 1
        return tokens[index]

    return diagnostics, reach


def error_at(source, value, **options):
    diagnostics, reach = start(source, **options)
    diagnostics.report(SourceError(reach(value), "wrong", reach(value), reach(value)))
    (diagnostic,) = diagnostics.finish()
    return diagnostic


def test_caret_range_tabs_and_notes():
    diagnostics, reach = start("\ta + __inline__;")
    diagnostics.report(SourceError(reach("+"), "wrong", reach("a"), reach("inline")).note(None, "why"))
    (diagnostic,) = diagnostics.finish()
    assert str(diagnostic).splitlines() == [
        "k.hip:1:4: error: wrong",
        "    1 |         a + __inline__;",
        "      |         ~~^~~~~~~~~~~~",
        "note: why",
    ]
    assert diagnostic.range == (2, 16)
    assert pickle.loads(pickle.dumps(diagnostic)) == diagnostic
    assert "\x1b[1;31merror: " in diagnostic.render(color=True)


def test_macro_backtrace():
    source = "#define A(x) B(x) + 1\n#define B(y) y + bad\nreturn A(given);"
    assert str(error_at(source, "bad")).splitlines() == [
        "k.hip:3:8: error: wrong",
        "    3 | return A(given);",
        "      |        ^~~~~~~~",
        "k.hip:1:14: note: expanded from macro 'A'",
        "    1 | #define A(x) B(x) + 1",
        "      |              ^~~~",
        "k.hip:2:18: note: expanded from macro 'B'",
        "    2 | #define B(y) y + bad",
        "      |                  ^~~",
    ]
    argument = error_at(source, "given")
    assert (argument.line, argument.column, argument.notes) == (3, 10, ())


def test_include_stack_and_line_directive():
    headers = {"a.h": '\n#include "b.h"', "b.h": '#line 9 "c.h"\nbad'}
    assert str(error_at('#include "a.h"', "bad", headers=headers)).splitlines()[:3] == [
        "In file included from k.hip:1:",
        "In file included from a.h:2:",
        "c.h:9:1: error: wrong",
    ]


def test_caret_after_a_macro_call():
    diagnostics, reach = start("#define F(x) x + 1\nF(a)\nb")
    error = SourceError(reach("1"), "expected ';'")
    error.after = True
    diagnostics.report(error)
    assert [(found.line, found.column) for found in diagnostics.finish()] == [(2, 5)]


def test_long_lines_are_clipped():
    diagnostic = error_at("a " * 5000 + "bad" + " a" * 5000, "bad")
    assert diagnostic.column == 10001
    assert len(diagnostic.source_line) < 300
    assert diagnostic.source_line.index("bad") == diagnostic.marker.index("^")


def test_bytes_that_are_not_utf8_are_spelt_out():
    diagnostic = error_at("/*\udce9é*/ bad", "bad")
    assert (diagnostic.source_line, diagnostic.marker.index("^"), diagnostic.column) == (
        "/*<E9>é*/ bad",
        10,
        9,
    )


def test_source_order_duplicates_and_fatal_errors():
    diagnostics, reach = start('a b\n#error second\nc\n#include "none.h"\nd')
    for value, message in [("a", "first"), ("a", "first"), ("", "after the fatal error")]:
        diagnostics.report(SourceError(reach(value), message))
    assert [found.message for found in diagnostics.finish()] == ["first", "second", "'none.h' file not found"]


def test_error_limit():
    diagnostics, reach = start("a")
    for number in range(19):
        diagnostics.report(SourceError(reach("a"), str(number)))
    with pytest.raises(StopCompiling):
        diagnostics.report(SourceError(reach("a"), "last"))
    assert str(diagnostics.finish()[19]) == "fatal error: too many errors emitted, stopping now"


@pytest.mark.parametrize(
    ("flags", "name", "expected"),
    [
        ("", "extra-tokens", "warning: odd [-Wextra-tokens]"),
        ("-w -Werror", "extra-tokens", None),
        ("-Werror", "extra-tokens", "error: odd [-Werror,-Wextra-tokens]"),
        ("-Wno-error=extra-tokens -Werror", "extra-tokens", "warning: odd [-Wextra-tokens]"),
        ("-Wno-extra-tokens -Werror", "extra-tokens", None),
        ("", "undef", None),
        ("-Wundef", "undef", "warning: odd [-Wundef]"),
        ("-Werror=undef", "undef", "error: odd [-Werror,-Wundef]"),
        ("-w", "c++11-narrowing", "error: odd [-Wc++11-narrowing]"),
        ("-Wno-narrowing", "c++11-narrowing", None),
    ],
)
def test_warning_flags(flags, name, expected):
    diagnostics, reach = start("a", flags.split())
    diagnostics.warn(name, SourceError(reach("a"), "odd"))
    headings = [str(found).splitlines()[0] for found in diagnostics.finish()]
    assert headings == ([f"k.hip:1:1: {expected}"] if expected else [])
    assert diagnostics.error_count == (expected or "").startswith("error")


def test_diagnostic_pragmas_cover_the_tokens_between_them():
    diagnostics, reach = start(
        'a\n#pragma clang diagnostic push\n#pragma GCC diagnostic ignored "-Wextra-tokens"\n'
        "b\n#pragma clang diagnostic pop\nc"
    )
    for value in "abc":
        diagnostics.warn("extra-tokens", SourceError(reach(value), value))
    assert [found.message for found in diagnostics.finish()] == ["a", "c"]


def test_an_unknown_warning_name_is_a_programming_error():
    diagnostics, reach = start("a", ["-w"])
    with pytest.raises(KeyError):
        diagnostics.warn("no-such-warning", SourceError(reach("a"), "odd"))


def test_nearest():
    assert nearest("treadIdx", ["blockIdx", "threadIdx"]) == "threadIdx"
    assert nearest("zebra", ["blockIdx", "threadIdx"]) is None
