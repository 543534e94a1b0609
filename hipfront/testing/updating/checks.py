"""Turning the functions in IR or assembly into checks, in the form that LLVM's update scripts give."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import count, pairwise
from typing import Final, NamedTuple

NAME: Final = r"[-\w$.]+"
IR_FUNCTION: Final = re.compile(
    rf'^define [^@\n]*@({NAME}|"[^"\n]*")\(.*\{{\n(?:.*\n)*?(?=\}}$)', re.MULTILINE | re.ASCII
)
PTX_FUNCTION: Final = re.compile(
    r"-- Begin function (\S+)\n(?:.*\n)*?(\{\n(?:.*\n)*?)[ \t]*// -- End function"
)
AMDGPU_FUNCTION: Final = re.compile(
    r"^(\S+):[ \t]*; @.*\n((?:.*\n)*?)(?=\.Lfunc_end|\s*\.section)", re.MULTILINE
)
STRING: Final = r'"[^"]*"'
OPERAND: Final = re.compile(rf"{STRING}|%({NAME})|(?<= )#([0-9]+)|(?:!({NAME}) )?!([0-9]+)", re.ASCII)
METADATA_NAMES: Final = {
    "tbaa": "TBAA",
    "tbaa.struct": "TBAA_STRUCT",
    "range": "RNG",
    "llvm.loop": "LOOP",
    "prof": "PROF",
}
LASTING: Final = re.compile(rf"(?:ATTR|META|{'|'.join(METADATA_NAMES.values())})[0-9]+")
# lit acts on these anywhere in a line, as FileCheck does on a prefix.
LIT_KEYWORDS: Final = ("RUN", "XFAIL", "REQUIRES", "UNSUPPORTED", "ALLOW_RETRIES", "DEFINE")


class FunctionOutput(NamedTuple):
    is_ir: bool
    lines: tuple[str, ...]


class Line(NamedTuple):
    suffix: str
    pattern: str


def functions_in(output: str) -> dict[str, FunctionOutput]:
    """By symbol, in order. It is empty if the output is neither IR nor assembly."""
    if ir := list(IR_FUNCTION.finditer(output)):
        return {found[1].strip('"'): FunctionOutput(True, tuple(_without_comments(found[0]))) for found in ir}
    assembly = PTX_FUNCTION if "// -- Begin function" in output else AMDGPU_FUNCTION
    return {
        found[1]: FunctionOutput(False, tuple(found[2].rstrip().split("\n")))
        for found in assembly.finditer(output)
    }


def _without_comments(text: str) -> Iterator[str]:
    for line in text.rstrip("\n").split("\n"):
        yield re.sub(rf"({STRING})|\s*;.*", r"\1", line)


class Writer:
    """Writes the checks of one prefix, whose variables for attributes and metadata last through the file."""

    def __init__(self, prefixes: Collection[str]) -> None:
        self.prefixes = prefixes
        self.defined: set[str] = set()
        keywords = "|".join([*LIT_KEYWORDS, *prefixes])
        self.misread = re.compile(rf"\{{\{{+|\[\[+|(?:{keywords})(?:-[A-Z]+)?:|END\.$")

    def checks(self, symbol: str, body: FunctionOutput) -> list[Line]:
        if body.is_ir:
            return self._ir_checks(symbol, body.lines)
        label = symbol + ("(" if body.lines[0] == "{" else ":")
        first, *rest = (self._quoted(re.sub(r"[ \t]+", " ", line).rstrip()) for line in body.lines)
        later = [Line("-NEXT", re.sub("^ ", "  ", line)) if line else Line("-EMPTY", "") for line in rest]
        return [Line("-LABEL", self._quoted(label)), Line("", first), *later]

    def _ir_checks(self, symbol: str, lines: tuple[str, ...]) -> list[Line]:
        split = lines[0].index("(", lines[0].index("@") + len(symbol)) + 1
        local = _Locals(lines, self)
        rest = self._generalise(lines[0][split:], local)
        if rest == lines[0][split:]:
            checks = [Line("-LABEL", self._quoted(lines[0]))]
        else:
            checks = [Line("-LABEL", self._quoted(lines[0][:split])), Line("-SAME", rest)]
        for before, line in pairwise(lines):
            if line:
                block = re.fullmatch(f"({NAME}):", line, re.ASCII)
                pattern = local.label(block[1]) if block else self._generalise(line, local)
                checks.append(Line("-NEXT" if before else "", pattern))
        return checks

    def _generalise(self, line: str, local: _Locals) -> str:
        parts, at = [], 0
        for found in OPERAND.finditer(line):
            value, attributes, kind, metadata = found.groups()
            if value:
                variable = local.value(value)
            elif attributes:
                variable = "#" + self._lasting(f"ATTR{attributes}", "[0-9]+")
            elif metadata:
                name = METADATA_NAMES.get(kind, "META") + metadata
                variable = (f"!{kind} " if kind else "") + self._lasting(name, "![0-9]+")
            else:
                continue
            parts += [self._quoted(line[at : found.start()]), variable]
            at = found.end()
        return "".join(parts) + self._quoted(line[at:])

    def _lasting(self, name: str, regex: str) -> str:
        return _mention(name + ("_" if name in self.prefixes else ""), regex, self.defined)

    def _quoted(self, text: str) -> str:
        """Text that FileCheck or lit would act on, spelt so that they do not."""

        def spell(found: re.Match[str]) -> str:
            if found[0][0] in "[{":
                return "{{" + "".join(f"\\{bracket}" for bracket in found[0]) + "}}"
            return f"{found[0][:-1]}{{{{[{found[0][-1]}]}}}}"

        return self.misread.sub(spell, text)


def _mention(name: str, regex: str, defined: set[str]) -> str:
    if name in defined:
        return f"[[{name}]]"
    defined.add(name)
    return f"[[{name}:{regex}]]"


class _Locals:
    """The variables for one function's values and blocks."""

    def __init__(self, lines: tuple[str, ...], writer: Writer) -> None:
        text = "\n".join(lines)
        self.blocks = set(re.findall(f"(?m)^({NAME}):$", text, re.ASCII))
        self.operands = {found[1] for found in OPERAND.finditer(text)}
        self.names: dict[str, str] = {}
        self.taken = set(writer.prefixes)
        self.serials: defaultdict[str, Iterator[int]] = defaultdict(count)
        self.defined: set[str] = set()

    def value(self, name: str) -> str:
        if name in self.blocks:
            return "%" + _mention(self._variable(name), ".*", self.defined)
        return _mention(self._variable(name), "%.*", self.defined)

    def label(self, name: str) -> str:
        if name in self.operands:
            return _mention(self._variable(name), ".*", self.defined) + ":"
        return f"[[{self._variable(name)}:.*:]]"

    def _variable(self, name: str) -> str:
        if name not in self.names:
            self.names[name] = self._unique(self._stem(name))
        return self.names[name]

    def _stem(self, name: str) -> str:
        """hipfront ends its names with a serial number, which would make one edit rename them all."""
        plain = re.sub(r"\.[0-9]+$", "", name)
        if not plain or plain[0].isdigit():
            plain = ("bb" if name in self.blocks else "tmp") + plain
            plain += "" if name[0].isdigit() else str(next(self.serials[plain]))
        stem = re.sub(r"\W", "_", re.sub(r"^\.", "dot", plain)).upper()
        return stem + ("_" if stem.endswith(LIT_KEYWORDS) else "")

    def _unique(self, stem: str) -> str:
        variable = stem + ("_" if LASTING.fullmatch(stem) else "")
        while variable in self.taken:
            variable = f"{stem}_{next(self.serials[stem]) + 1}"
        self.taken.add(variable)
        return variable
