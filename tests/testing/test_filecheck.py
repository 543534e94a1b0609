"""Our FileCheck. The verdicts are those of LLVM 23; scripts/compare_filecheck.py compares many more."""

import shlex

import pytest

from hipfront.testing.filecheck.command import file_check


@pytest.fixture
def check(tmp_path):
    def run(checks, text, flags=""):
        path = tmp_path / "checks.txt"
        path.write_bytes(checks.encode() + b"\n")
        return file_check([str(path), *shlex.split(flags)], text.encode)

    return run


# The checks, an input that passes them, one that does not, and the flags.
MATCHING = [
    ("CHECK: a\nCHECK: b", "a b", "b a", ""),
    ("CHECK: a  b", "a\t b", "ab", ""),
    ("CHECK: a b", "a b", "a  b", "--strict-whitespace"),
    ("CHECK: a\nCHECK-NEXT: b", "a\r\nb", "a\n\nb", ""),
    ("CHECK: a\nCHECK-NEXT: b", "a\nb", "a b\nb", ""),
    ("CHECK: a\nCHECK-SAME: b", "a b", "a\nb", ""),
    ("CHECK: a\nCHECK-SAME: {{^}}b", "ab", "a b", ""),
    ("CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b", "a\n\nb", "a\n \nb", ""),
    ("CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b", ""),
    ("CHECK: a\nCHECK-NOT: x", "x a", "a\n\nx", ""),
    ("CHECK-NOT: x\nCHECK-NOT: y\nCHECK: a", "a y", "y a", ""),
    ("CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", "b a c", "b c a", ""),
    ("CHECK-DAG: ab\nCHECK-DAG: b", "ab b", "ab", ""),
    ("CHECK-DAG: ab\nCHECK-DAG: b", "ab", "b", "--allow-deprecated-dag-overlap"),
    ("CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b x", "b a", ""),
    ("CHECK-LABEL: f:\nCHECK: x\nCHECK-LABEL: g:", "f: x g:", "f: g: x g:", ""),
    ("CHECK-COUNT-3: a\nCHECK-NOT: a", "a a\na", "a a a a", ""),
    ("CHECK-COUNT-3: a", "a a a a", "a a", ""),
    ("CHECK{LITERAL}: [[a]] {{b}}", "[[a]] {{b}}", "a b", ""),
    ("COM: CHECK: x\nxCHECK: y\nCHECK: a", "a", "x y", ""),
    ("COM-NEXT: CHECK: a", "a", "b", ""),
    ("CHECK: [[R:r[0-9]+]] =\nCHECK: use [[R]];", "r12 =\nuse r12;", "r12 =\nuse r1;", ""),
    ("CHECK: [[R:%.*]] = x\nCHECK: ret [[R]]", "%a = x\nret %a", "%a = x = x\nret %a", ""),
    ("CHECK: ([[A:%.*]], [[B:%.*]])\nCHECK: [[B]]+[[A]]", "(%a, %b)\n%b+%a", "(%a, %b)\n%a+%b", ""),
    ("CHECK: [[X:[a-z]+]]-[[X]];", "ab-ab;", "ab-ac;", ""),
    ("CHECK: a{{.*}}b", "a\nb\na b", "a\nb", ""),
    ("CHECK: a{{[^x]*}}b", "a b", "a\nb", ""),
    ("CHECK: a{{[[:space:]]+}}b", "a\n\nb", "a.b", ""),
    ("CHECK: {{\\d}}", "d", "1", ""),
    ("CHECK: {{a|ab}}\nCHECK: b", "ab b", "ab", ""),  # POSIX takes the longest match
    ("CHECK: [[X:a|ab]]{{b?}}\nCHECK: <[[X]]>", "ab <ab>", "ab <a>", ""),
    (
        "CHECK: [[X:a[[:space:]]b]]\nCHECK: [[Y:%.*]] [[X]]\nCHECK: [[Y]]",
        "a\nb %y a\nb %y",
        "a\nb %y a b",
        "",
    ),
    ("CHECK: x[[X:a*]]\nCHECK: [[X]]", "xa a", "x a", ""),
    ("CHECK: r[[#N:]]\nCHECK: r[[#N+1]],", "r9 r10,", "r9 r9,", ""),
    ("CHECK: [[#%x,A:]]:\nCHECK: [[#mul(A,2)-1]]:", "f: 1d:", "f: 29:", ""),
    ("CHECK: <[[#%.3u,]]>", "<007>", "<07>", ""),
    ("CHECK: <[[#%d,div(-7,2)]]>", "<-3>", "<-4>", ""),
    ("\nCHECK: :[[@LINE+1]]: :[[#@LINE]]:", ":3: :2:", ":2: :2:", ""),
    ("CHECK: [[A]] [[#B]]", "x 5", "x 6", "-DA=x -D#B=2+3"),
    ("CHECK: a", " a ", "a b", "--match-full-lines"),
    ("CHECK: Ab", "aB", "b", "--ignore-case"),
    ("CHECK: a x\nCHECK: b", "a x b", "a x b x", "--implicit-check-not=x"),
    ("A: a\nB: b\nCHECK: c", "a b", "a c", "--check-prefixes=A,B"),
    ("A: a", "a", "b", "-check-prefix A -check-prefix B --allow-unused-prefixes"),
    ("CHECK: [[$G:a.]]\nCHECK-LABEL: f\nCHECK: [[$G]]", "a1 f a1", "a1 f a2", "--enable-var-scope"),
]


@pytest.mark.parametrize(("checks", "good", "bad", "flags"), MATCHING)
def test_verdicts(check, checks, good, bad, flags):
    assert check(checks, good, flags) == (0, [], [])
    assert check(checks, bad, flags).status == 1


@pytest.mark.parametrize(
    ("checks", "flags", "message"),
    [
        ("nothing", "", "no check strings found with prefix 'CHECK:'"),
        ("A: a", "--check-prefixes=A,B", "no check strings found with prefix 'B:'"),
        ("CHECK:", "", "found empty check string"),
        ("CHECK: a\nCHECK-EMPTY: b", "", "found non-empty check string"),
        ("CHECK-NEXT: a", "", "without previous 'CHECK:' line"),
        ("CHECK: a\nCHECK_NEXT: a", "", "misspelled directive"),
        ("CHECK-COUNT-0: a", "", "invalid count"),
        ("CHECK-DAG-NOT: a", "", "unsupported -NOT combo"),
        ("CHECK-LABEL: [[X:a]]", "", "with variable definition or use"),
        ("CHECK: {{a", "", "no end '}}'"),
        ("CHECK: {{a*?}}", "", "invalid regex"),
        ("CHECK: {{(a}}", "", "parentheses not balanced"),
        ("CHECK: [[a b]]", "", "invalid variable name"),
        ("CHECK: [[#N:]] [[#N]]", "", "defined earlier in the same CHECK directive"),
        ("CHECK: [[#N:]]\nCHECK: [[N:a]]", "", "both a string and a numeric variable"),
        ("CHECK-NOT: [[X]]", "", "undefined variable: X"),
        ("CHECK: [[X:a]]\nCHECK-LABEL: f\nCHECK: [[X]]", "--enable-var-scope", "undefined variable: X"),
        ("CHECK: [[#1-2]]", "", "-1 is not unsigned"),
        ("CHECK: a", "--check-prefix=RUN", "must be unique"),
        ("CHECK: a", "--no-such-flag", "unknown argument"),
        pytest.param("CHECK: [[#" + "(" * 5000 + "]]", "", "too long", id="deep"),
    ],
)
def test_mistakes(check, checks, flags, message):
    verdict = check(checks, "a f a", flags)
    assert verdict.status
    assert message in verdict.errors[0]


def test_empty_input_needs_a_flag(check):
    assert "is empty" in check("CHECK-NOT: a", "").errors[0]
    assert check("CHECK-NOT: a", "", "--allow-empty").status == 0


def test_a_failure_shows_the_check_the_values_and_the_near_miss(check):
    checks = "CHECK: [[V:%.*]] = load\nCHECK-NEXT: store i32 [[V]], ptr"
    (error,) = check(checks, "%é = load\n  store i64 %é, ptr\nret\n").errors
    assert "checks.txt:2:13: error: CHECK-NEXT: expected string not found in input" in error
    assert 'note: with "V" equal to "%é"' in error
    assert "<stdin>:2:2: note: possible intended match here" in error
    assert ">   2 |  store i64 %é, ptr" in error


def test_each_labelled_block_reports_its_failure(check):
    errors = check("CHECK-LABEL: f\nCHECK: x\nCHECK-LABEL: g\nCHECK: y", "f g").errors
    assert [error.split(":")[1] for error in errors] == ["2", "4"]


@pytest.mark.parametrize(
    "line",
    ["// CHECK x", "; CHECK-NEXT x", "// CHECK : x", "// CHECK; x", "f(); // CHECK-NOT x", "// GFX9 {{x}}"],
)
def test_a_directive_with_no_colon_is_warned_of(check, line):
    status, _, (warning,) = check(f"CHECK: a\nGFX9: a\n\n{line}", "a a", "--check-prefixes=CHECK,GFX9")
    assert status == 0
    assert "checks.txt:4:" in warning
    assert "has no colon" in warning


@pytest.mark.parametrize(
    "line",
    ["// the CHECK lines", "CHECK(x);", "// GFX9 has no such thing", "// CHECK-OTHER: x", "// COM: CHECK x"],
)
def test_other_mentions_of_a_prefix_are_not(check, line):
    assert check(f"CHECK: a\nGFX9: a\n{line}", "a a", "--check-prefixes=CHECK,GFX9") == (0, [], [])


def test_many_missing_colons_are_listed_together(check):
    warnings = check("CHECK: a\n" + "// CHECK x\n" * 6 + "\n// CHECK y", "a").warnings
    assert len(warnings) == 3
    assert warnings[-1].endswith("7 lines lack their colon; the others are 5-7, 9")
