"""Files and tokens. A token is also the location of whatever it starts."""

from __future__ import annotations


class SourceFile:
    __slots__ = ("included_from", "name", "text")

    def __init__(self, name: str, text: str, included_from: Token | None = None) -> None:
        self.name = name
        self.text = text
        self.included_from = included_from


class Token:
    """`type` is the kind, under pycparser's name for it, and `value` is the spelling."""

    __slots__ = ("expansion", "file", "offset", "type", "value")

    def __init__(
        self, type: str, value: str, file: SourceFile, offset: int, expansion: Token | None = None
    ) -> None:
        self.type = type
        self.value = value
        self.file = file
        self.offset = offset
        self.expansion = expansion  # the use of the macro that produced this token

    def __repr__(self) -> str:
        return f"Token({self.value!r})"
