"""FileCheck's command line."""

from __future__ import annotations

import re
from typing import Final

from hipfront.testing.filecheck.errors import CheckError

SWITCHES: Final = (
    "allow-deprecated-dag-overlap",
    "allow-empty",
    "allow-unused-prefixes",
    "enable-var-scope",
    "ignore-case",
    "match-full-lines",
    "strict-whitespace",
    # These change only what LLVM's prints.
    "color",
    "v",
    "vv",
)
LISTS: Final = {
    "check-prefix": "check-prefixes",
    **{
        name: name for name in ("check-prefixes", "comment-prefixes", "implicit-check-not", "input-file", "D")
    },
    **{name: name for name in ("dump-input", "dump-input-context", "dump-input-filter")},
}
TRUTHS: Final = {"true": True, "1": True, "false": False, "0": False}


class Settings:
    def __init__(self, words: list[str]) -> None:
        self.switches: set[str] = set()
        self.values: dict[str, list[str]] = {name: [] for name in LISTS.values()}
        files = self._read(words)
        if len(files) != 1:
            raise CheckError(f"expected one check file, but got {len(files)}")
        self.check_file = files[0]
        self.input_file = (self.values["input-file"] or ["-"])[-1]
        self.prefixes = self._split("check-prefixes") or ["CHECK"]
        self.comment_prefixes = self._split("comment-prefixes") or ["COM", "RUN"]
        every = self.prefixes + self.comment_prefixes
        for prefix in every:
            if not re.fullmatch(r"[A-Za-z0-9_-]+", prefix):
                raise CheckError(f"a prefix must be letters, digits, hyphens and underscores: '{prefix}'")
            if every.count(prefix) > 1:
                raise CheckError(f"a prefix must be unique among check and comment prefixes: '{prefix}'")

    def _read(self, words: list[str]) -> list[str]:
        files = []
        remaining = iter(words)
        for word in remaining:
            name, equals, value = word.removeprefix("-").removeprefix("-").partition("=")
            if word == "-" or not word.startswith("-"):
                files.append(word)
            elif word.startswith("-D") and word != "-D":
                self.values["D"].append(word[2:])
            elif name in SWITCHES and (not equals or value.lower() in TRUTHS):
                (self.switches.add if TRUTHS.get(value.lower(), True) else self.switches.discard)(name)
            elif name not in LISTS:
                raise CheckError(f"unknown argument '{word}'")
            elif (operand := value if equals else next(remaining, None)) is None:
                raise CheckError(f"'{word}' requires a value")
            else:
                self.values[LISTS[name]].append(operand)
        return files

    def _split(self, name: str) -> list[str]:
        return [prefix for value in self.values[name] for prefix in value.split(",")]
