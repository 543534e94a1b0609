"""The FileCheck command."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice
from typing import Final, NamedTuple

from hipfront.testing.filecheck.directives import CheckFile, DirectiveError
from hipfront.testing.filecheck.errors import CheckError
from hipfront.testing.filecheck.matching import Matcher
from hipfront.testing.filecheck.settings import Settings

MOST_REPORTS: Final = 10
SPACES: Final = re.compile("  +")


class Verdict(NamedTuple):
    status: int  # 1 for a mismatch, and 2 for a check that could not be made
    errors: list[str]
    warnings: list[str]


def file_check(words: list[str], read_input: Callable[[], bytes]) -> Verdict:
    try:
        settings = Settings(words)
        checks = CheckFile(_load(settings.check_file, settings, read_input), settings)
        return _judge(checks, read_input)
    except CheckError as error:
        return Verdict(2, [f"FileCheck: error: {error}"], [])
    except RecursionError:
        return Verdict(2, ["FileCheck: error: a numeric expression is too long"], [])


def _judge(checks: CheckFile, read_input: Callable[[], bytes]) -> Verdict:
    settings = checks.settings
    try:
        checks.read()
        text = _load(settings.input_file, settings, read_input)
    except DirectiveError as error:
        from hipfront.testing.filecheck.reports import Document

        return Verdict(
            2, [Document(settings.check_file, checks.text).point("error", str(error), error.offset)], []
        )
    except CheckError as error:
        return Verdict(2, [f"FileCheck: error: {error}"], _warnings(checks))
    input_name = "<stdin>" if settings.input_file == "-" else settings.input_file
    if not text and "allow-empty" not in settings.switches:
        return Verdict(2, [f"FileCheck: error: '{input_name}' is empty"], _warnings(checks))
    errors = []
    for mismatch in islice(Matcher(checks, text).mismatches(), MOST_REPORTS):
        from hipfront.testing.filecheck.reports import Document, explain

        documents = Document(settings.check_file, checks.text), Document(input_name, text)
        errors.append(explain(mismatch, checks.variables, *documents))
    return Verdict(1 if errors else 0, errors, _warnings(checks))


def _warnings(checks: CheckFile) -> list[str]:
    if not checks.mentions:
        return []
    from hipfront.testing.filecheck.reports import Document, missing_colons

    return missing_colons(checks, Document(checks.settings.check_file, checks.text))


def _load(path: str, settings: Settings, read_input: Callable[[], bytes]) -> str:
    try:
        if path == "-":
            data = read_input()
        else:
            with open(path, "rb", buffering=0) as file:
                data = file.readall()
    except OSError as error:
        raise CheckError(f"cannot read '{path}': {error.strerror}") from None
    text = data.decode("latin-1")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    return text if "strict-whitespace" in settings.switches else SPACES.sub(" ", text.replace("\t", " "))
