"""Turning bytes and strings into source files."""

from __future__ import annotations

import os
from typing import Final

from hipfront.source import PACKAGE_FOLDER
from hipfront.source.tokens import SourceFile

OWN_HEADERS: Final = os.path.join(PACKAGE_FOLDER, "include")
_UTF16_MARKS: Final = tuple([mark.decode("utf-8", "surrogateescape") for mark in (b"\xff\xfe", b"\xfe\xff")])


def read_source(path: str | os.PathLike[str]) -> SourceFile:
    """Raises OSError if the file cannot be read."""
    with open(path, "rb", buffering=0) as stream:
        return source_from_bytes(os.fspath(path), stream.readall())


def source_from_bytes(name: str, data: bytes) -> SourceFile:
    # Bytes that are not UTF-8 survive as surrogates: comments and strings may hold them.
    return source_from_text(name, data.decode("utf-8", "surrogateescape"))


def source_from_text(name: str, text: str) -> SourceFile:
    text = text.removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return SourceFile(name, text)


def encoding_problem(text: str) -> str | None:
    """Why `text` cannot be source code at all, if it cannot."""
    if text.startswith(_UTF16_MARKS):
        return "UTF-16 byte order mark detected, but that encoding is not supported; save the file as UTF-8"
    if "\0" in text and text.count("\0") > min(16, len(text) // 4):
        return "file is full of null bytes, so it is binary or UTF-16; source files must be UTF-8"
    return None
