"""Reading a test's RUN lines and conditions. The parsing is lit's own."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Final, NamedTuple

from lit import TestRunner
from lit.BooleanExpression import BooleanExpression

from hipfront.testing.features import ALWAYS, ptxas_features

# lit pastes paths into commands as they are. Here, what the shell would act on is hidden from it as private
# characters, so that a test may live in any folder.
SPECIAL: Final = " \t\n\r\"'\\|&;<>*?[%#"
HIDE: Final = {ord(character): 0xF0000 + ord(character) for character in SPECIAL}
REVEAL: Final = {hidden: plain for plain, hidden in HIDE.items()}
TOOLS: Final = [
    (r"%clang_cc1\b", "hipfront -cc1"),
    (r"%clang(?:xx)?\b", "hipfront"),
    (r"%ptxas-verify\b", f"ptxas -c -o {os.devnull} -"),
    (r"%ptxas\b", "ptxas"),
    (r"%python\b", sys.executable.translate(HIDE)),
]

NO_COLON: Final = re.compile(
    rb"RUN(?<=[/;#] RUN)[ \t]+(?:[%|:]|(?:not|llc|opt|mlir-translate|hipfront|FileCheck) )"
)


class RunLine(NamedTuple):
    number: int
    command: str  # with its paths hidden


class Script(NamedTuple):
    lines: list[RunLine]
    skip_reason: str = ""
    expects_failure: bool = False
    retries: int = 0


def read_script(path: str, scratch: str, extra_features: Iterable[str]) -> Script:
    """Raises ValueError if the test is malformed."""
    keywords = TestRunner._parseKeywords(path)
    directives = keywords["RUN:"]
    required, excluded, failing = (keywords[name] or [] for name in ("REQUIRES:", "UNSUPPORTED:", "XFAIL:"))
    text = " ".join(
        [*required, *excluded, *failing, *(getattr(d, "command", None) or d.body for d in directives)]
    )
    features = ALWAYS.union(extra_features, ptxas_features() if "ptxas" in text else ())

    def holds(condition: str) -> bool:
        return condition == "*" or bool(BooleanExpression.evaluate(condition, features))

    if missing := [condition for condition in required if not holds(condition)]:
        return Script([], f"requires {', '.join(missing)}")
    if present := [condition for condition in excluded if holds(condition)]:
        return Script([], f"unsupported with {', '.join(present)}")
    lines = []
    for command in TestRunner.applySubstitutions(directives, _substitutions(path, scratch, text), features):
        number, _, rest = command.removeprefix("%dbg(RUN: at line ").partition(")")
        if rest := rest.strip():
            lines.append(RunLine(int(number), rest))
    if not lines:
        return Script([], "no RUN line has a command with these features")
    return Script(lines, "", any(map(holds, failing)), (keywords["ALLOW_RETRIES:"] or [0])[0])


def missing_colons(path: str) -> list[str]:
    """A warning for each comment that is a RUN line but for its colon."""
    try:
        with open(path, "rb", buffering=0) as file:
            data = file.readall()
    except OSError:
        return []  # running it will say what is wrong
    numbers = (data.count(b"\n", 0, found.start()) + 1 for found in NO_COLON.finditer(data))
    return [f"{path}:{n}: warning: 'RUN' has no colon after it, so this line runs nothing" for n in numbers]


def _substitutions(path: str, scratch: str, text: str) -> list[tuple[str, str]]:
    """The substitutions that `text` may use. lit has dozens, which most tests need not wait for."""
    base = os.path.join(scratch, os.path.basename(path))
    paths = [("%s", path), ("%S", os.path.dirname(path)), ("%t", f"{base}.tmp"), ("%T", scratch)]
    if re.search(r"%(?![sStT]|clang|dbg)", text):
        test = SimpleNamespace(getSourcePath=lambda: path, config=SimpleNamespace(substitutions=[]))
        paths += TestRunner.getDefaultSubstitutions(test, scratch, base)
    return [*TOOLS, *((name, value.translate(HIDE)) for name, value in paths)]
