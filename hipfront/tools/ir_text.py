"""Finding functions and calls in LLVM's text, which may not be valid. LLVM does the parsing."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Final, NamedTuple

_HIDDEN: Final = re.compile(r'"[^"]*"?|;[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_TOP_LEVEL: Final = re.compile(r"(?:define|declare|attributes)(?![-\w$.:])")
_NAME_CHARACTERS: Final = re.compile(r"[-\w$.%@!]")
_CALLEE: Final = re.compile(r'(@(?:[-\w$.]+|"[^"]*"))\s*\(')
_INTRINSIC: Final = re.compile(r'(@(?:llvm\.[-\w$.]+|"_*"))\s*\(')  # a quoted name may be one
_PUNCTUATION: Final = re.compile(r"[][(){}<>,]")
_GROUP: Final = re.compile(r"#\d+")
_STRING_ATTRIBUTE: Final = re.compile(r'"([^"]*)"(?:\s*=\s*"([^"]*)")?')

Span = tuple[int, int]
Edit = tuple[Span, str]


class Entity(NamedTuple):
    """A function or an attribute group. It ends where the next starts."""

    keyword: str
    name: str  # with its @ or #
    start: int
    at: int  # of the name
    head: int  # past the parameters
    body: int
    end: int


class CallSite(NamedTuple):
    name: str  # without its @
    at: int
    arguments: list[Span]
    function: Entity


def _hide(piece: re.Match[str]) -> str:
    text = piece[0]
    return f'"{"_" * (len(text) - 2)}"' if text[0] == '"' and len(text) > 1 else " " * len(text)


class IRText:
    """`code` is the text with its comments blank and the insides of its strings hidden."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.code = _HIDDEN.sub(_hide, text)

    @cached_property
    def entities(self) -> list[Entity]:
        code = self.code
        keywords = [
            one
            for one in _TOP_LEVEL.finditer(code)
            if not (one.start() and _NAME_CHARACTERS.match(code, one.start() - 1))
        ]
        ends = [keyword.start() for keyword in keywords[1:]] + [len(code)]
        return list(filter(None, map(self._entity, keywords, ends)))

    def _entity(self, keyword: re.Match[str], end: int) -> Entity | None:
        is_group = keyword[0] == "attributes"
        name = (_GROUP if is_group else _CALLEE).search(self.code, keyword.end(), end)
        if name is None:
            return None
        head = name.end() if is_group else self._arguments(name.end(), end)[1]
        body = self.code.find("{", head, end)
        text = self.text[slice(*name.span(0 if is_group else 1))]
        return Entity(keyword[0], text, keyword.start(), name.start(), head, head if body < 0 else body, end)

    @cached_property
    def functions(self) -> list[Entity]:
        """The functions that have a body."""
        return [entity for entity in self.entities if entity.keyword == "define"]

    def find_function(self, name: str) -> Entity | None:
        return self._functions_by_name.get(f"@{name}")

    @cached_property
    def _functions_by_name(self) -> dict[str, Entity]:
        return {function.name.replace('"', ""): function for function in self.functions}

    def function_at(self, offset: int) -> Entity | None:
        index = bisect_right(self.functions, offset, key=attrgetter("start"))
        return self.functions[index - 1] if index and offset < self.functions[index - 1].end else None

    @cached_property
    def _groups(self) -> dict[str, dict[str, str]]:
        groups = (entity for entity in self.entities if entity.keyword == "attributes")
        return {one.name: self._strings(one.body, self.code.find("}", one.body, one.end)) for one in groups}

    def _strings(self, start: int, end: int) -> dict[str, str]:
        found = _STRING_ATTRIBUTE.finditer(self.code, start, end)
        return {self.text[slice(*one.span(1))]: self.text[slice(*one.span(2))] for one in found}

    def attributes(self, function: Entity) -> dict[str, str]:
        """An entity's string attributes."""
        attributes = self._strings(function.at, function.body)
        for group in _GROUP.findall(self.code, function.at, function.body):
            attributes.update(self._groups.get(group, {}))
        return attributes

    def calls(self, prefixes: tuple[str, ...]) -> Iterator[CallSite]:
        """The calls of intrinsics whose names start in one of these ways."""
        callees = list(_INTRINSIC.finditer(self.code))
        limits = [callee.start() for callee in callees[1:]] + [len(self.code)]
        for callee, limit in zip(callees, limits, strict=False):
            at = callee.start()
            name = self.text[at + 1 : callee.end(1)].strip('"')
            if name.startswith(prefixes) and (function := self.function_at(at)) and at > function.body:
                yield CallSite(name, at, self._arguments(callee.end(), min(limit, function.end))[0], function)

    def _items(self, start: int, limit: int) -> Iterator[tuple[Span, re.Match[str]]]:
        """The items of a list, without their spaces and comments, each with the `,` or `)` after it."""
        depth = 0
        for mark in _PUNCTUATION.finditer(self.code, start, limit):
            if depth == 0 and mark[0] in ",)":
                item = self.code[start : mark.start()]
                yield (mark.start() - len(item.lstrip()), start + len(item.rstrip())), mark
                start = mark.end()
            else:
                depth += (mark[0] in "([{<") - (mark[0] in ")]}>")

    def _arguments(self, start: int, limit: int) -> tuple[list[Span], int]:
        """The rest of a list in parentheses, and where it ends."""
        spans = []
        for span, mark in self._items(start, limit):
            spans += [span] if span[0] < span[1] else []
            if mark[0] == ")":
                return spans, mark.end()
        return [], limit

    def first_item(self, start: int, limit: int) -> tuple[Span, int]:
        """The first of a list, and where the rest starts."""
        return next(((span, mark.end()) for span, mark in self._items(start, limit)), ((limit, limit), limit))

    def integer(self, argument: Span) -> int | None:
        """An argument's value, if that is written as an integer."""
        word = self.code[slice(*argument)].rsplit(None, 1)[-1]
        if re.fullmatch(r"-?\d{1,40}|u0x[0-9A-Fa-f]+", word, re.ASCII):
            return int(word[1:], 16) if word[0] == "u" else int(word)
        return {"false": 0, "true": 1, "zeroinitializer": 0}.get(word)

    def edited(self, edits: list[Edit]) -> IRText:
        return IRText(self.with_edits(edits)) if edits else self

    def with_edits(self, edits: list[Edit]) -> str:
        """The text with these spans replaced. Later lines keep their numbers."""
        parts, done = [], 0
        for (start, end), replacement in sorted(edits):
            lost_lines = self.text.count("\n", start, end) - replacement.count("\n")
            parts += [self.text[done:start], replacement, "\n" * lost_lines]
            done = end
        return "".join([*parts, self.text[done:]])
