"""-verify. The verdicts and the report are Clang's."""

import pytest

from hipfront.command import run_command

BAD = "int a = b;"
UNDECLARED = "{{undeclared identifier 'b'}}"
NOTHING = "// expected-no-diagnostics\n"


@pytest.fixture
def verify(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "h.h").write_text("\n#warning careful\n")

    def run(source, flags="-verify"):
        (tmp_path / "k.hip").write_text(source + "\n")
        succeeded = run_command(
            ["-cc1", "-target-cpu", "gfx942", "-fcuda-is-device", *flags.split(), "k.hip"]
        )
        report = capfd.readouterr().err
        assert succeeded == (not report)
        return report

    return run


@pytest.mark.parametrize(
    "source",
    [
        f"{BAD} // expected-error {UNDECLARED}",
        f"{BAD} /*expected-error{UNDECLARED}*/",
        f"// expected-error@+1 {UNDECLARED}\n{BAD}",
        f"{BAD}\n// expected-error@-1 {UNDECLARED}",
        f"{BAD}\n\n// expected-error@1 {UNDECLARED}",
        f"{BAD}\n// expected-error@* {UNDECLARED}",
        f"// expected-error@#bad {UNDECLARED}\n\n{BAD} // #bad",
        f"{BAD} // expected-error \\\n {UNDECLARED}",
        f"{BAD} int c = b; // expected-error 2 {UNDECLARED}",
        f"{BAD} int c = b; // expected-error + {UNDECLARED} expected-warning 0-1 {{{{x}}}}",
        f"{BAD} // expected-error-re {{{{identifier '{{{{[[:alpha:]]+}}}}'{{{{$}}}}}}}}",
        f"{BAD} // expected-error {{{UNDECLARED}}}",
        '#include "h.h"\n// expected-warning@h.h:2 {{careful}}',
        '#include "h.h"\n// expected-warning@h.h:* {{careful}}',
        "int a; // expected-note {{previous}}\nint a; // expected-error {{redefinition}}",
        f"#define BAD {BAD}\nBAD // expected-error {UNDECLARED}",
        f"#line 50\n{BAD} // expected-error {UNDECLARED}",
        NOTHING + "#if 0\n// expected-error {{x}}\n#endif",
        NOTHING + 'auto s = "// expected-error {{x}}", r = R"(" // expected-error {{x}})";',
        NOTHING + "// unexpected-error {{x}} other-error {{x}}",
        "__device__ void f(int n) {\n"
        + "__builtin_amdgcn_s_sleep(1, 2); // expected-error {{too many arguments to function call}}\n" * 30
        + "}",
        NOTHING + '__device__ void f() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "odd"); }',
    ],
)
def test_met_expectations(verify, source):
    assert verify(source) == ""


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (f"{BAD} // expected-error {{{{other}}}}", "File k.hip Line 1: other"),
        (f"{BAD} // expected-warning {UNDECLARED}", "'expected-warning' diagnostics expected but not seen"),
        (f"{BAD} int c = b; // expected-error {UNDECLARED}", "seen but not expected"),
        (f"{BAD} // expected-error 2 {UNDECLARED}", "expected but not seen"),
        (f"{BAD} // expected-error-re {{{{ident.fier{{{{.*}}}}}}}}", "expected but not seen"),
        ("int a;\nint a; // expected-error {{redefinition}}", "File k.hip Line 1: previous definition"),
        ('#include "h.h"\n// expected-warning {{careful}}', "h.h Line 2: careful"),
        ("#if 0\n#else // expected-error {{x}}\n#endif", "File k.hip Line 2: x"),
        ("#warning x // expected-warning {{x}}", "no expected directives found"),
        ("int a;", "consider use of 'expected-no-diagnostics'"),
        (NOTHING + "// expected-error {{x}}", "cannot follow 'expected-no-diagnostics' directive"),
        ("// expected-error x", "cannot find start ('{{') of expected string"),
        ("// expected-error {{x", "cannot find end ('}}') of expected string"),
        ("// expected-error@x {{x}}", "missing or invalid line number following '@'"),
        ("// expected-error@no.h:1 {{x}}", "file 'no.h' could not be located"),
        ("// expected-error@#no {{x}}", "use of undefined marker '#no'"),
        ("// #m\n// #m\n// expected-error@#m {{x}}", "reference to marker '#m' is ambiguous"),
        ("// expected-error 3-1 {{x}}", "invalid range following '-'"),
        ("// expected-error-re {{{{(}}}}", "invalid expected regex"),
    ],
)
def test_differences(verify, source, line):
    assert line in verify(source)


def test_the_report(verify):
    assert verify(f"// expected-error@+2 2 {{{{x}}}}\n{BAD}\n").splitlines() == [
        "error: 'expected-error' diagnostics expected but not seen: ",
        *["  File k.hip Line 3 (directive at k.hip:1): x"] * 2,
        "error: 'expected-error' diagnostics seen but not expected: ",
        "  File k.hip Line 2: use of undeclared identifier 'b'",
        "3 errors generated when compiling for gfx942.",
    ]


def test_prefixes(verify):
    source = f"{BAD} // one-error {UNDECLARED} expected-error {{{{x}}}} two-warning {{{{y}}}}"
    assert verify(source, "-verify=one") == ""
    assert "diagnostics with 'warning' severity expected but not seen" in verify(source, "-verify=one,two")


def test_ignoring_the_unexpected(verify):
    source = f"{NOTHING}#warning w\n{BAD}"
    assert verify(source, "-verify -verify-ignore-unexpected") == ""
    assert "1 error generated" in verify(source, "-verify -verify-ignore-unexpected=warning,note")
    assert "but not seen" in verify("// expected-error {{x}}", "-verify -verify-ignore-unexpected")


def test_nothing_excuses_an_internal_error(verify, monkeypatch):
    monkeypatch.delenv("HIPFRONT_TRACEBACK", raising=False)
    monkeypatch.setattr("hipfront.compiler.preprocess", lambda *_: 1 / 0)
    assert "internal error" in verify(NOTHING, "-verify -verify-ignore-unexpected")


def test_output_is_written_only_without_errors(verify, tmp_path):
    assert verify(f"{BAD} // expected-error {UNDECLARED}", "-verify -emit-llvm") == ""
    assert not (tmp_path / "k.ll").exists()
    assert verify(NOTHING, "-verify -emit-llvm") == ""
    assert (tmp_path / "k.ll").exists()


def test_error_limit(verify):
    source = "#error x\n" * 25
    assert "25 errors generated" in verify(source, "")
    assert verify(source, "-ferror-limit 2").splitlines()[-2].startswith("fatal error: too many errors")
    assert "3 errors generated" in verify(source, "-ferror-limit=2")
