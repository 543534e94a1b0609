"""Finding and reading the files that `#include` names."""

from __future__ import annotations

import os
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from typing import Final

from hipfront.interrupts import reraise_if_foreign
from hipfront.lex.host_headers import library_of, may_be_absent
from hipfront.lex.macros import spell
from hipfront.lex.toolkits import toolkit_folders
from hipfront.options import Options
from hipfront.source.diagnostics import SourceError
from hipfront.source.disk import DiskSnapshot, is_regular_file
from hipfront.source.files import OWN_HEADERS, read_source, source_from_text
from hipfront.source.reading import Origin
from hipfront.source.tokens import SourceFile, Token

DEPTH_LIMIT: Final = 200
REREAD_LIMIT: Final = 8_000_000  # characters, over all the files that are included more than once
_COST_OF_A_REREAD: Final = 200


class HeaderName:
    __slots__ = ("at", "name", "quoted")

    def __init__(self, at: Token, name: str, quoted: bool) -> None:
        self.at = at
        self.name = name
        self.quoted = quoted


class FoundHeader:
    __slots__ = ("next_folder", "origin", "path")

    def __init__(self, path: str, origin: Origin, next_folder: int) -> None:
        self.path = path
        self.origin = origin
        self.next_folder = next_folder  # where in the search path an #include_next inside it starts


def usual_name(header: FoundHeader, written: str) -> str:
    """The name of one of HIP's or CUDA's headers with its folder, however it was reached."""
    inside = header.path.removeprefix(OWN_HEADERS + os.sep).replace(os.sep, "/")
    return inside if inside.startswith(("hip/", "cuda/")) else written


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


@cache
def _own_text(path: str) -> str:
    return read_source(path).text


def _is_own(path: str) -> bool:
    return path.startswith(OWN_HEADERS + os.sep)


@lru_cache(maxsize=1024)
def own_path(name: str) -> str | None:
    """The path of one of hipfront's headers or libraries, if there is one of that name."""
    path = os.path.normpath(os.path.join(OWN_HEADERS, name))
    return path if _is_own(path) and is_regular_file(path) else None


class HeaderSearch:
    def __init__(self, options: Options, disk: DiskSnapshot) -> None:
        self._disk = disk
        self._folders = [*dict.fromkeys(options.quote_paths), *dict.fromkeys(options.include_paths)]
        self._quote_folders = len(set(options.quote_paths))
        self._host_patterns = options.host_headers
        self._in_memory = {os.path.normpath(name): text for name, text in options.headers.items()}
        self._found: dict[tuple[str, str | None, int | None], FoundHeader | None] = {}
        self._toolkit_folders: dict[str, list[str]] = {}
        self._texts: dict[str, str] = {}
        self._reread = 0
        self.once: set[str] = set()  # identities of files with #pragma once
        self.guards: dict[str, str] = {}  # identity -> the macro whose definition empties the file

    def find(self, wanted: HeaderName, includer: SourceFile, first_folder: int | None) -> FoundHeader | None:
        """`first_folder` is given for #include_next."""
        search = wanted.name, includer.name if wanted.quoted else None, first_folder
        if search not in self._found:
            self._found[search] = self._search(*search)
        return self._found[search]

    def is_for_the_host(self, name: str) -> bool:
        """Whether `--host-header` names it."""
        return any(fnmatchcase(name, pattern) for pattern in self._host_patterns)

    def stand_in(self, name: str, found: FoundHeader | None, includer: SourceFile) -> FoundHeader | None:
        """What takes the place of a header that is stepped over."""
        if found:
            is_stepped_over = found.origin is not Origin.OWN and self.is_for_the_host(name)
        else:
            is_detail = includer.is_host_only and not library_of(name)
            is_stepped_over = is_detail or self.is_for_the_host(name) or may_be_absent(name)
        if not is_stepped_over:
            return None
        library = library_of(name)
        path = os.path.join(OWN_HEADERS, library.stand_in if library else "opaque.h")
        return FoundHeader(path, Origin.OWN, len(self._folders) + 1)

    def time_of(self, header: FoundHeader) -> float | None:
        return self._disk.time_changed(header.path) if header.origin is Origin.DISK else None

    def identity(self, header: FoundHeader) -> str:
        """The same string for every path that leads to one file."""
        if header.origin is not Origin.DISK:
            return f"\0{header.path}"
        return self._disk.real_path(header.path)

    def read(self, header: FoundHeader, name: str, at: Token) -> SourceFile:
        file = SourceFile(header.path, self._texts.get(self.identity(header)) or self._load(header, at), at)
        file.is_own = header.origin is Origin.OWN
        file.is_host_only = not file.is_own and (at.file.is_host_only or library_of(name) is not None)
        file.is_system = file.is_own or file.is_host_only or at.file.is_system
        self._count_read(header, file.text, at)
        return file

    def _count_read(self, header: FoundHeader, text: str, at: Token) -> None:
        identity = self.identity(header)
        if identity in self._texts:
            self._reread += len(text) + _COST_OF_A_REREAD
            if self._reread > REREAD_LIMIT:
                message = f"files included more than once exceed {REREAD_LIMIT:,} characters"
                raise SourceError(at, message).as_fatal()
        self._texts[identity] = text

    def _search(self, name: str, includer: str | None, first_folder: int | None) -> FoundHeader | None:
        """`includer` is given for a quoted name."""
        if first_folder is None:
            beside = "" if includer is None else os.path.join(os.path.dirname(includer) or ".", name)
            header = (self._in_memory_at(beside, 0) if beside else None) or self._in_memory_at(name, 0)
            if header := header or (self._on_disk(beside, 0) if beside else None):
                return header
        first_for_name = self._quote_folders if includer is None else 0
        for index in range(first_folder or first_for_name, len(self._folders)):
            path = os.path.join(self._folders[index], name)
            if header := self._in_memory_at(path, index + 1) or self._on_disk(path, index + 1):
                return header
        last = len(self._folders) + 1
        if os.path.isabs(name):
            return self._on_disk(name, last)
        own = own_path(name) if first_folder != last else None
        # -I$ROCM/include/hip gives HIP's headers without their folder, even where there is no ROCm.
        if not own and any(os.path.basename(os.path.normpath(folder)) == "hip" for folder in self._folders):
            own = own_path(f"hip/{name}") if first_folder != last else None
        if not own and name in _opaque_headers():
            own = own_path("opaque.h")
        return FoundHeader(own, Origin.OWN, last) if own else None

    def _on_disk(self, path: str, next_folder: int) -> FoundHeader | None:
        if _is_own(path) and (own := own_path(path)):
            return FoundHeader(own, Origin.OWN, next_folder)
        if not self._disk.is_file(path):
            return None
        folder, name = os.path.split(path)
        if folder not in self._toolkit_folders:
            self._toolkit_folders[folder] = toolkit_folders(folder, self._disk)
        for ours in self._toolkit_folders[folder]:
            if self._offers(f"{ours}/{name}") and (own := own_path(f"{ours}/{name}")):
                return FoundHeader(own, Origin.OWN, next_folder)
        return FoundHeader(path, Origin.DISK, next_folder)

    def _offers(self, own_name: str) -> bool:
        """CUDA's names are on the search path only for NVIDIA's chips."""
        return not own_name.startswith("cuda/") or os.path.join(OWN_HEADERS, "cuda") in self._folders

    def _in_memory_at(self, path: str, next_folder: int) -> FoundHeader | None:
        if self._in_memory and (path := os.path.normpath(path)) in self._in_memory:
            return FoundHeader(path, Origin.MEMORY, next_folder)
        return None

    def _load(self, header: FoundHeader, at: Token) -> str:
        if header.origin is Origin.OWN:
            return _own_text(header.path)
        if header.origin is Origin.MEMORY:
            return source_from_text(header.path, self._in_memory[header.path]).text
        try:
            return self._disk.text(header.path)
        except OSError as error:
            reraise_if_foreign(error)
            raise SourceError(at, f"cannot open file '{header.path}': {error.strerror}").as_fatal() from None
