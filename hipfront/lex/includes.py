"""Finding and reading the files that `#include` names."""

from __future__ import annotations

import os
from functools import cache
from typing import NamedTuple

from ..options import Options
from ..source.diagnostics import SourceError
from ..source.files import read_source, source_from_text
from ..source.tokens import SourceFile, Token
from .macros import spell

DEPTH_LIMIT = 200
REREAD_LIMIT = 8_000_000  # characters, over all the files that are included more than once
_COST_OF_A_REREAD = 200

OWN_HEADERS = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "include")


class HeaderName(NamedTuple):
    at: Token
    name: str
    quoted: bool


class Header(NamedTuple):
    path: str
    in_memory: bool
    next_folder: int  # where in the search path an #include_next inside it starts


def split_header_name(at: Token, tokens: list[Token]) -> tuple[HeaderName, list[Token]]:
    """The `"name"` or `<name>` that `tokens` start with, and the tokens after it."""
    values = [token.value for token in tokens]
    if tokens and tokens[0].type == "STRING" and values[0][0] == values[0][-1] == '"':
        name, length = values[0][1:-1], 1
    elif values[:1] == ["<"] and ">" in values:
        length = values.index(">") + 1
        name = spell(tokens[1 : length - 1])
    else:
        raise SourceError(tokens[0] if tokens else at, 'expected "FILENAME" or <FILENAME>')
    if not name:
        raise SourceError(tokens[0], "empty filename")
    return HeaderName(tokens[0], name, quoted=length == 1), tokens[length:]


def is_header_name(tokens: list[Token]) -> bool:
    """Whether `tokens` name a header as they stand, with no macro expansion."""
    return bool(tokens) and tokens[0].value[0] in '<"'


@cache
def _opaque_headers() -> frozenset[str]:
    """The system headers that hold nothing for device code."""
    with open(os.path.join(OWN_HEADERS, "opaque.txt"), encoding="utf-8") as file:
        return frozenset(file.read().split())


def is_own_header(path: str) -> bool:
    return path.startswith(OWN_HEADERS + os.sep)


@cache
def _own_path(path: str) -> str:
    return os.path.realpath(path)


class Headers:
    def __init__(self, options: Options) -> None:
        self._folders = [*dict.fromkeys(options.include_paths), OWN_HEADERS]
        self._in_memory = {os.path.normpath(name): text for name, text in options.headers.items()}
        self._identities: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        self._reread = 0
        self.once: set[str] = set()  # identities of files with #pragma once
        self.guards: dict[str, str] = {}  # identity -> the macro whose definition empties the file

    def find(self, wanted: HeaderName, includer: SourceFile, first_folder: int | None) -> Header | None:
        """`first_folder` is given for #include_next."""
        if first_folder is None:
            if wanted.quoted:
                beside = os.path.join(os.path.dirname(includer.name) or ".", wanted.name)
                if header := self._in_memory_at(beside) or self._in_memory_at(wanted.name):
                    return header
                if os.path.isfile(beside):
                    return Header(beside, False, 0)
            elif header := self._in_memory_at(wanted.name):
                return header
        for index in range(first_folder or 0, len(self._folders)):
            path = os.path.join(self._folders[index], wanted.name)
            if header := self._in_memory_at(path):
                return header._replace(next_folder=index + 1)
            if os.path.isfile(path):
                return Header(path, False, index + 1)
        is_opaque = wanted.name in _opaque_headers()
        return Header(os.path.join(OWN_HEADERS, "opaque.h"), False, len(self._folders)) if is_opaque else None

    def identity(self, header: Header) -> str:
        """The same string for every path that leads to one file."""
        if header.in_memory:
            return f"\0{header.path}"
        if header.path not in self._identities:
            resolve = _own_path if is_own_header(header.path) else os.path.realpath
            self._identities[header.path] = resolve(header.path)
        return self._identities[header.path]

    def read(self, header: Header, at: Token) -> SourceFile:
        identity = self.identity(header)
        if identity in self._texts:
            self._reread += len(self._texts[identity]) + _COST_OF_A_REREAD
            if self._reread > REREAD_LIMIT:
                message = f"files included more than once exceed {REREAD_LIMIT:,} characters"
                raise SourceError(at, message).as_fatal()
        else:
            self._texts[identity] = self._load(header, at)
        file = SourceFile(header.path, self._texts[identity], at)
        file.is_system = at.file.is_system or is_own_header(header.path)
        return file

    def _in_memory_at(self, path: str) -> Header | None:
        path = os.path.normpath(path)
        return Header(path, True, 0) if path in self._in_memory else None

    def _load(self, header: Header, at: Token) -> str:
        if header.in_memory:
            return source_from_text(header.path, self._in_memory[header.path]).text
        try:
            return read_source(header.path).text
        except OSError as error:
            raise SourceError(at, f"cannot open file '{header.path}': {error.strerror}").as_fatal() from None
