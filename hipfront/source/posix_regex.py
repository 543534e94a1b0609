"""POSIX extended regular expressions, in LLVM's dialect, translated for `re`. Tests are written in them."""

import re
from functools import lru_cache
from typing import Final, NamedTuple

from hipfront.source.stack import deeper

CLASSES: Final = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\x01-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\t-\r ",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}
WORD_EDGES: Final = {"[[:<:]]": r"\b(?=\w)", "[[:>:]]": r"\b(?<=\w)"}
# These two are spelt so that no escaped text can contain them.
LINE_START: Final = "(?:^)"
LINE_END: Final = "(?:$)"
MOST_REPEATS: Final = 255
MOST_NESTING: Final = 50
_FRAMES_PER_GROUP: Final = 5


class RegexError(Exception):
    """Why a regex is invalid."""


class Regex(NamedTuple):
    source: str  # for `re`, with no capturing group
    groups: int = 0  # how many the original has
    ambiguous: bool = False  # the first match that `re` finds may not be the longest
    multiline: bool = False  # it may match a newline


@lru_cache(maxsize=1024)
def translate(text: str) -> Regex:
    reader = _RegexReader(text)
    source = reader.alternatives(0)
    if reader.at < len(text):
        raise RegexError("parentheses not balanced")
    return Regex(f"(?:{source})", reader.groups, reader.ambiguous, reader.multiline)


class _RegexReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.groups = 0
        self.ambiguous = False
        self.multiline = False

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self.text, self.at):
            self.at = found.end()
        return found

    def alternatives(self, depth: int) -> str:
        branches = [self.branch(depth)]
        while self.take(r"\|"):
            self.ambiguous = True
            branches.append(self.branch(depth))
        return "|".join(branches)

    def branch(self, depth: int) -> str:
        parts = []
        while self.text[self.at : self.at + 1] not in ("", "|", ")"):
            is_group = self.text[self.at] == "("
            atom, repeat = self.atom(depth), self.repeat()
            if repeat and atom == LINE_START:
                raise RegexError("repetition-operator operand invalid")
            self.ambiguous |= is_group and bool(repeat)
            parts.append(atom + repeat)
        if not parts:
            raise RegexError("empty (sub)expression")
        return "".join(parts)

    def atom(self, depth: int) -> str:
        if self.repeat():
            raise RegexError("repetition-operator operand invalid")
        if edge := self.take(r"\[\[:[<>]:\]\]"):
            return f"(?:{WORD_EDGES[edge[0]]})"
        character = self.text[self.at]
        self.at += 1
        if character == "(":
            return self.group(depth + 1)
        if character == "[":
            return self.bracket()
        if character == "\\":
            if not (escaped := self.take("[^1-9]")):
                raise RegexError("a trailing backslash, or a back-reference; use a variable for that")
            return re.escape(escaped[0])
        return {"^": LINE_START, "$": LINE_END, ".": "."}.get(character) or re.escape(character)

    def group(self, depth: int) -> str:
        if depth > MOST_NESTING:
            raise RegexError("parentheses are nested too deeply")
        self.groups += 1
        inner = (
            "" if self.text.startswith(")", self.at) else deeper(_FRAMES_PER_GROUP, self.alternatives, depth)
        )
        if not self.take(r"\)"):
            raise RegexError("parentheses not balanced")
        return f"(?:{inner})"

    def repeat(self) -> str:
        if not (found := self.take(r"[*+?]|\{([0-9]+)(?:,([0-9]*))?(\}?)")):
            return ""
        if found[1]:
            least, most = int(found[1][:9]), int((found[2] or found[1])[:9])
            if not found[3] or not least <= most <= MOST_REPEATS:
                raise RegexError("invalid repetition count(s)" if found[3] else "braces not balanced")
        return found[0]

    def bracket(self) -> str:
        negated = self.take(r"\^")
        first = self.take(r"[]-]")
        members = "\\" + first[0] if first else ""
        while not (last := self.take(r"(-?)\]")):
            members += self.member()
        members += r"\-" * len(last[1])
        if negated:
            return rf"[^\n{members}]"
        self.multiline |= bool(re.match(f"[{members}]", "\n"))
        return f"[{members}]"

    def member(self) -> str:
        if named := self.take(r"\[:(?:([a-z]+):\])?"):
            if named[1] not in CLASSES:
                raise RegexError("invalid character class")
            return CLASSES[named[1]]
        if self.take("-"):
            raise RegexError("invalid character range")
        low = high = self.symbol()
        if self.take(r"-(?=[^]])"):
            high = self.symbol()
        if low > high:
            raise RegexError("invalid character range")
        return rf"\x{ord(low):02x}-\x{ord(high):02x}"

    def symbol(self) -> str:
        if not (found := self.take(r"\[([.=])(.)\1\]|(?!\[[.=]).")):
            raise RegexError("brackets ([ ]) not balanced")
        return found[2] or found[0]
