"""-verify: comparing a compile's diagnostics with those that its comments expect, with Clang's report."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hipfront.driver.expectations import KINDS, Expectation, Expectations
from hipfront.source.reading import Reading
from hipfront.source.rendering import Diagnostic
from hipfront.source.tokens import SourceFile
from hipfront.source.warnings import OWN_WARNINGS


class Seen(NamedTuple):
    kind: str
    diagnostic: Diagnostic
    is_optional: bool  # Clang has no such diagnostic, so a test that was written for it expects none


def verify(
    file: SourceFile,
    reading: Reading,
    diagnostics: list[Diagnostic],
    prefixes: Sequence[str],
    ignored: Collection[str],
) -> tuple[list[Diagnostic], int]:
    """Errors that say what differs, with one line for each difference, and the number of differences."""
    expectations = Expectations(file, reading, prefixes)
    # An error with no place, such as an internal one, says nothing of the source. Nothing excuses it.
    mishaps = [d for d in diagnostics if d.file is None and d.severity != "warning"]
    seen = list(_flatten([d for d in diagnostics if d.file is not None] + expectations.problems))
    errors = []
    if not expectations.first_directive:
        errors.append(f"no expected directives found: consider use of '{min(prefixes)}-no-diagnostics'")
    count = len(mishaps) + len(errors)
    for kind in KINDS:
        expected = [expectation for expectation in expectations.expected if expectation.kind == kind]
        missing, unexpected = _compare(expected, [one for one in seen if one.kind == kind])
        label = (
            f"diagnostics with '{kind}' severity" if prefixes[1:] else f"'{prefixes[0]}-{kind}' diagnostics"
        )
        if kind in ignored:
            unexpected = []
        count += len(missing) + len(unexpected)
        if missing:
            errors.append(f"{label} expected but not seen: " + "".join(map(_describe_missing, missing)))
        if unexpected:
            errors.append(f"{label} seen but not expected: " + "".join(map(_describe_seen, unexpected)))
    return mishaps + [Diagnostic("error", message) for message in errors], count


def _flatten(diagnostics: list[Diagnostic]) -> Iterator[Seen]:
    for diagnostic in diagnostics:
        is_own = diagnostic.flag in OWN_WARNINGS
        yield Seen(diagnostic.severity.removeprefix("fatal "), diagnostic, is_own and not diagnostic.promoted)
        for note in diagnostic.notes:
            if not note.is_expansion:  # Clang prints these too, but not as diagnostics
                yield Seen("note", note, is_own or note.file is None)


def _compare(expected: list[Expectation], seen: list[Seen]) -> tuple[list[Expectation], list[Diagnostic]]:
    left = dict(enumerate(seen))
    by_line: dict[int, list[int]] = {}
    for index, one in left.items():
        by_line.setdefault(one.diagnostic.line, []).append(index)
    missing = []
    for expectation in expected:
        line = expectation.place.line
        candidates = left if line is None else by_line.get(line, [])
        found = [
            index for index in candidates if index in left and _matches(expectation, left[index].diagnostic)
        ]
        for index in found[: expectation.most]:
            del left[index]
        missing += [expectation] * min(expectation.least - len(found), 1000)
    return missing, [one.diagnostic for one in left.values() if not one.is_optional]


def _matches(expectation: Expectation, diagnostic: Diagnostic) -> bool:
    if expectation.place.file not in (None, diagnostic.file):
        return False
    if expectation.pattern:
        return bool(expectation.pattern.search(diagnostic.message))
    return expectation.text in diagnostic.message


def _describe_missing(expectation: Expectation) -> str:
    (file, line), written = expectation.place, expectation.written_at
    origin = "" if written == expectation.place else f" (directive at {written.file}:{written.line})"
    return f"\n  File {file or '*'} Line {line or '*'}{origin}: {expectation.text}"


def _describe_seen(diagnostic: Diagnostic) -> str:
    return f"\n  File {diagnostic.file} Line {diagnostic.line}: {diagnostic.message}"
