"""Checks the expected files of tests/cases against Clang 23. Exits with 1 if any is wrong.

    python -m scripts.compare_cases --clang CLANG --canonical-ir FILE [CASE.hip ...]

An expected .ll must be Clang's IR for its source, apart from the module's boilerplate. For an error case,
Clang must put its first error on the line of our first, or warn there. A case is excused if it is named
unsupported-* and its diagnostics say "not supported", or if it has a line `// CLANG DIFFERS: reason`.
"""

import argparse
import re
from pathlib import Path

from scripts.fuzz.oracle import Oracle, difference
from scripts.learn.clang import in_parallel
from tests.test_cases import ERROR_CASES, IR_CASES, case_id, essence, flags_of

DECLARED_DIFFERENCE = re.compile(r"^// CLANG DIFFERS: \S", re.M)
DIAGNOSTIC = re.compile(r"^\S+?:(\d+):\d+: (?:fatal )?(error|warning): (.*)", re.M)
UNSUPPORTED = re.compile(r"^\S+ (?:fatal error|error|note): .* not supported", re.M)
USED = re.compile(r"^@llvm\.compiler\.used = .*\n", re.M)


def check_ir(expected: str, source: str, flags: list[str], oracle: Oracle) -> str | None:
    answer = oracle.compile(source, flags)
    if not answer.ok:
        return f"Clang rejects it:\n{answer.messages}"
    # Both go through LLVM's printer. The list of used symbols is shortened to a form that LLVM cannot read.
    target = "".join(re.findall(r"^target .*\n", answer.output, re.M))
    modules = []
    for text in essence(answer.output), expected:
        printed = oracle.reprint(target + USED.sub("", text), flags)
        if not printed.ok:
            return f"LLVM cannot read the IR:\n{printed.messages}"
        modules.append(oracle.entities(printed.output + "".join(USED.findall(text))))
    return "\n".join(difference(*modules)) or None


def check_error(expected: str, source: str, flags: list[str], oracle: Oracle) -> str | None:
    line = next(n for n, level, _ in DIAGNOSTIC.findall(expected) if level == "error")
    # hipfront does not look for a constexpr function that can never be constant: see docs/language.md.
    messages = oracle.compile(source, [*flags, "-Wno-invalid-constexpr"], warnings=True).messages
    found = DIAGNOSTIC.findall(messages)
    errors = [n for n, level, _ in found if level == "error"]
    # Clang prints a few errors only at the end of the file, so the first in the source also counts.
    lines = errors[:1] + sorted(errors, key=int)[:1]
    lines += [n for n, level, _ in found if level == "warning"]
    return None if line in lines else f"our first error is on line {line}, but Clang says:\n{messages}"


def check(case: Path, oracle: Oracle) -> str | None:
    """What is wrong with the case, if anything."""
    source = case.read_text(encoding="utf-8")
    suffix, compare = (".txt", check_error) if case.parent.name == "errors" else (".ll", check_ir)
    flags = [flag for flag in flags_of(source) if not flag.startswith("--llvm-version")]
    expected = case.with_suffix(suffix).read_text(encoding="utf-8")
    if case.name.startswith("unsupported-") and UNSUPPORTED.search(expected):
        return None
    problem = compare(expected, source, flags, oracle)
    if DECLARED_DIFFERENCE.search(source):
        return None if problem else "it says that Clang differs, but Clang agrees"
    return problem


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.compare_cases")
    parser.add_argument("--clang", type=Path, required=True, help="Clang 23")
    parser.add_argument("--canonical-ir", type=Path, required=True, help="the conformance suite's file")
    parser.add_argument("cases", type=Path, nargs="*", default=IR_CASES + ERROR_CASES)
    arguments = parser.parse_args()
    oracle = Oracle(arguments.clang, arguments.canonical_ir)
    problems = in_parallel(lambda case: check(case, oracle), arguments.cases)
    for case, problem in zip(arguments.cases, problems, strict=True):
        if problem:
            print(f"{case_id(case)}: {problem}\n")
    print(f"{len(problems)} cases, {sum(map(bool, problems))} wrong")
    raise SystemExit(any(problems))


if __name__ == "__main__":
    main()
