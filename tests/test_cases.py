"""End to end: each input under cases/ gives the IR or the diagnostics in the file beside it.

    cases/c/NAME.hip, cases/cxx/NAME.hip    NAME.ll, the IR without the module's boilerplate
    cases/errors/NAME.hip                   NAME.txt, the diagnostics as they are printed

A case is compiled for gfx942, unless a line such as `// FLAGS: -target-cpu gfx1100 -std=c++20` says
otherwise. To write the expected files from what the compiler does now:

    python tests/test_cases.py [CASE.hip ...]

scripts/compare_cases.py checks the expected files against Clang 23. Run it before you commit a new one.
"""

import re
import shlex
import sys
from collections import Counter
from pathlib import Path

import pytest

import hipfront

CASES = Path(__file__).parent / "cases"
IR_CASES = sorted([*CASES.glob("c/*.hip"), *CASES.glob("cxx/*.hip")])
ERROR_CASES = sorted(CASES.glob("errors/*.hip"))

STRING = r'"[^"]*"'
LOCAL = rf"%(?:[-\w$.]+|{STRING})"
BOILERPLATE_LINE = re.compile(
    r"; |source_filename |target |@__hip_cuid_|declare .*@llvm\.|!llvm\.(ident|module\.flags)"
)
BOILERPLATE_ATTRIBUTE = re.compile(
    r' "(no-trapping-math|stack-protector-buffer-size|target-cpu|uniform-work-group-size)"(="[^"]*")?'
)


def flags_of(source: str) -> list[str]:
    line = re.search(r"^// FLAGS: (.*)", source, re.M)
    flags = shlex.split(line[1]) if line else []
    return flags if "-target-cpu" in flags else ["-target-cpu", "gfx942", *flags]


def compile_case(case):
    source = case.read_text(encoding="utf-8")
    return hipfront.compile(source, None, flags_of(source), name=case.name)


def renumber_locals(function, types):
    """Number the temporaries, and the locals and labels that share a name, in order of appearance."""
    names, counts = {}, Counter()

    def rename(name):
        if name in types or not name.startswith("%"):
            return name
        if name not in names:
            stem = re.sub(r"(\.\d+)+$|(?<=%)\d+$", "", name)
            count = counts[stem]
            counts[stem] += 1
            names[name] = f"%{count}" if stem == "%" else f"{stem}.{count}" if count else stem
        return names[name]

    def replace(match):
        return rename(f"%{match[1]}")[1:] + ":" if match[1] else rename(match[0])

    return re.sub(rf"^([-\w$.]+):$|{LOCAL}|{STRING}", replace, function, flags=re.M)


def renumber_definitions(lines):
    """Move attribute groups and metadata to the end, numbered in order of use, and drop the unused."""
    matches = [re.match(r"(?:attributes )?([#!]\d+) = ", line) for line in lines]
    definitions = {match[1]: match.string for match in matches if match}
    kept = [line for line, match in zip(lines, matches, strict=True) if not match]
    numbers, counts = {}, Counter()

    def replace(match):
        name = match[0]
        if name in definitions and name not in numbers:
            numbers[name] = f"{name[0]}{counts[name[0]]}"
            counts[name[0]] += 1
            kept.append(BOILERPLATE_ATTRIBUTE.sub("", definitions[name]))
        return numbers.get(name, name)

    # `kept` grows while it is read, so that metadata which only other metadata names is reached.
    return [re.sub(rf"{STRING}|[#!]\d+\b", replace, line) for line in kept]


def used_symbols(match):
    """Shorten the definition of llvm.compiler.used to the names of the program's own symbols in it."""
    symbols = sorted(re.findall(r"@(?!__hip_cuid_)[\w.]+", match[2]))
    return match[1] + ", ".join(symbols) if symbols else ""


def essence(ir: str) -> str:
    """What a case expects of a module: no boilerplate, and no trace of how the compiler counts."""
    types = set(re.findall(rf"^({LOCAL}) = type ", ir, re.M))
    ir = re.sub(r"^define .*?^}$", lambda match: renumber_locals(match[0], types), ir, flags=re.M | re.S)
    ir = re.sub(r"^(@llvm\.compiler\.used = )(.*)", used_symbols, ir, flags=re.M)
    lines = [line for line in ir.splitlines() if line and not BOILERPLATE_LINE.match(line)]
    text = "\n".join(sorted(renumber_definitions(lines), key=lambda line: line.startswith("!")))
    return re.sub(r"^(?=define |attributes #0 )", "\n", text, flags=re.M).strip() + "\n"


def ir_of(case):
    return essence(compile_case(case).ir)


def diagnostics_of(case):
    try:
        compile_case(case)
    except hipfront.CompileError as error:
        return f"{error}\n"
    pytest.fail(f"{case_id(case)} compiles without an error")


def case_id(case: Path) -> str:
    return f"{case.parent.name}/{case.stem}"


@pytest.mark.parametrize("case", IR_CASES, ids=case_id)
def test_ir(case):
    assert ir_of(case) == case.with_suffix(".ll").read_text(encoding="utf-8")


@pytest.mark.parametrize("case", ERROR_CASES, ids=case_id)
def test_diagnostics(case):
    assert diagnostics_of(case) == case.with_suffix(".txt").read_text(encoding="utf-8")


def test_every_file_belongs_to_a_case():
    expected = [case.with_suffix(".ll") for case in IR_CASES]
    expected += [case.with_suffix(".txt") for case in ERROR_CASES]
    assert set(CASES.glob("*/*")) == {*IR_CASES, *ERROR_CASES, *expected}


def test_numbering_is_ignored_but_not_which_value_is_used():
    module = "define i32 @f(i32 %a) #{g} {{\nx.{n}:\n  %.{n} = add i32 %a, 1\n  ret i32 {result}\n}}\n"
    module += "attributes #{g} = {{ cold }}\n"
    first = essence(module.format(n=3, g=0, result="%.3"))
    assert essence(module.format(n=8, g=2, result="%.8")) == first
    assert essence(module.format(n=3, g=0, result="%a")) != first


def rewrite(cases):
    for case in cases:
        suffix, produce = (".txt", diagnostics_of) if case.parent.name == "errors" else (".ll", ir_of)
        expected, text = case.with_suffix(suffix), produce(case)
        if not expected.exists() or expected.read_text(encoding="utf-8") != text:
            expected.write_text(text, encoding="utf-8")
            print(f"wrote {case_id(case)}{suffix}")


if __name__ == "__main__":
    rewrite([Path(name).resolve() for name in sys.argv[1:]] or IR_CASES + ERROR_CASES)
