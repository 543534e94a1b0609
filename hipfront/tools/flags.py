"""LLVM's style of command line: one dash or two, and a value after `=` or in the next word."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from hipfront.driver.output import STANDARD_STREAM
from hipfront.driver.request import UsageError
from hipfront.source.spelling import nearest

NUMBER: Final = "N"
_WIDTH: Final = 28  # of a flag in the help
_TRUTH: Final = {"": True, "1": True, "true": True, "0": False, "false": False}


class ToolFlag(NamedTuple):
    name: str
    value: str  # its name in the help, or its choices with | between them; empty for a switch
    help: str = ""  # empty for one of LLVM's own options


COMMON_FLAGS: Final = (
    ToolFlag("o", "FILE", "Where to write; - is standard output"),
    ToolFlag("version", "", "Print the version"),
    ToolFlag("help", "", "Print this"),
)


class Arguments:
    def __init__(self, words: Sequence[str], flags: Sequence[ToolFlag]) -> None:
        self._flags = {flag.name: flag for flag in flags}
        self._values: dict[str, list[str]] = {}
        self.llvm_options: list[str] = []
        inputs: list[str] = []
        remaining = iter(words)
        for word in remaining:
            name, equals, value = _split(word)
            if word == "--":
                inputs += remaining
            elif word == STANDARD_STREAM or not word.startswith("-"):
                inputs.append(word)
            elif flag := self._flags.get(name):
                self._record(flag, next(remaining, None) if flag.value and not equals else value)
            else:
                meant = nearest(name, self._flags)
                hint = f"; did you mean '-{meant}'?" if meant else ""
                raise UsageError(f"unknown or unsupported flag '{word}'{hint}")
        if len(inputs) > 1:
            raise UsageError(f"only one input is allowed, but both '{inputs[0]}' and '{inputs[1]}' are given")
        self.input = inputs[0] if inputs else STANDARD_STREAM

    def _record(self, flag: ToolFlag, value: str | None) -> None:
        if value is None:
            raise UsageError(f"'-{flag.name}' needs a value")
        if not flag.value and value.lower() not in _TRUTH:
            raise UsageError(f"'-{flag.name}' takes true or false, not '{value}'")
        if "|" in flag.value and value not in flag.value.split("|"):
            raise UsageError(f"'-{flag.name}' takes one of {flag.value.replace('|', ', ')}, not '{value}'")
        if flag.value == NUMBER and not re.fullmatch("0|[1-9][0-9]{0,8}", value):
            raise UsageError(f"'-{flag.name}' takes a number, not '{value}'")
        self._values.setdefault(flag.name, []).append(value)
        if not flag.help:
            self.llvm_options.append(f"-{flag.name}={value if flag.value else int(self.is_on(flag.name))}")

    def value(self, name: str, default: str = "") -> str:
        return self._values.get(name, [default])[-1]

    def items(self, name: str) -> list[str]:
        """For a flag that takes a list with commas, and may be repeated."""
        return [item for value in self._values.get(name, ()) for item in value.split(",") if item]

    def is_on(self, name: str, default: bool = False) -> bool:
        return _TRUTH[self.value(name, str(default)).lower()]


def _split(word: str) -> tuple[str, str, str]:
    name, equals, value = word.removeprefix("-").removeprefix("-").partition("=")
    if len(name) == 2 and name[0] == "O" and not equals:
        return "O", "=", name[1]
    return "help" if name == "h" else name, equals, value


def describe_flags(flags: Sequence[ToolFlag]) -> str:
    spellings = {flag: f"-{flag.name}={flag.value}" if flag.value else f"-{flag.name}" for flag in flags}
    own = {
        flag: text if len(text) < _WIDTH else f"{text}\n{'':{_WIDTH + 1}}" for flag, text in spellings.items()
    }
    lines = [f"  {text:{_WIDTH - 1}} {flag.help}\n" for flag, text in own.items() if flag.help]
    if others := [text for flag, text in spellings.items() if not flag.help]:
        lines.append(f"\nLLVM's own options:\n{wrapped(others)}\n")
    return "".join(lines)


def wrapped(words: Sequence[str]) -> str:
    import textwrap

    return textwrap.indent(textwrap.fill(" ".join(words), 100, break_on_hyphens=False), "  ")
