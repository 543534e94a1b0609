"""`.amdgpu_metadata`: YAML, which goes into a note as MessagePack.

Only plain YAML is read: scalars, and mappings and sequences, as blocks or in brackets.
"""

import re
import struct
from operator import itemgetter
from typing import Final, TypeAlias

import msgpack

from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.expressions import MAX_DEPTH

Node: TypeAlias = int | str | list["Node"] | dict[str, "Node"]

_NOTE_TYPE: Final = 32  # NT_AMDGPU_METADATA
_KEY: Final = re.compile(r"([\w.$-]+) *:(?: +|$)")
_INTEGER: Final = re.compile(r"-?(0|[1-9]\d{0,18}|0x[0-9a-fA-F]{1,16})")
_PIECE: Final = re.compile(r"""\s*(?:!str\s+)?(?:'(?:[^']|'')*'|"(?:[^"\\]|\\.)*")|[^][{},:]+|.""")
_ESCAPE: Final = re.compile(r"\\(x..|u....|U........|.)")
_ESCAPED: Final = dict(zip("0abtnvfreN_LP", "\0\a\b\t\n\v\f\r\x1b\x85\xa0\u2028\u2029", strict=True))


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return _ESCAPED.get(code, code) if len(code) == 1 else chr(int(code[1:], 16))


def _scalar(text: str) -> Node:
    is_string = text.startswith("!str ")
    text = text.removeprefix("!str ").strip()
    if quoted := re.match(r"'((?:[^']|'')*)'", text):
        return quoted[1].replace("''", "'")
    if quoted := re.match(r'"((?:[^"\\]|\\.)*)"', text):
        return _ESCAPE.sub(_unescape, quoted[1])
    text = re.split(r"\s[#;]", text)[0].strip()
    if is_string:
        return text
    if text.startswith(("[", "{")):
        pieces = [piece.strip() for piece in reversed(_PIECE.findall(text)) if piece.strip()]
        node = _bracketed(pieces)
        if pieces:
            raise ValueError(text)
        return node
    if not text or text[0] in "]}'\"&*!|>":
        raise ValueError(text)
    return int(text, 0) if _INTEGER.fullmatch(text) else {"true": True, "false": False}.get(text, text)


def _bracketed(pieces: list[str], depth: int = 0) -> Node:
    """[a, b] or {a: b}, from the end of `pieces`."""
    opener = pieces.pop()
    if opener not in ("[", "{"):
        return _scalar(opener)
    if depth > MAX_DEPTH:
        raise ValueError(depth)
    items: list[tuple[str, Node]] = []
    while pieces[-1] != ("]" if opener == "[" else "}"):
        key = pieces.pop() if opener == "{" else ""
        if key and pieces.pop() != ":":
            raise ValueError(key)
        items.append((key, _bracketed(pieces, depth + 1)))
        if pieces[-1] == ",":
            pieces.pop()
    pieces.pop()
    return [node for _, node in items] if opener == "[" else dict(sorted(items, key=itemgetter(0)))


class _Blocks:
    def __init__(self, lines: list[AssemblyLine]) -> None:
        ignored = ("---", "...", "#", ";", "//")
        joined: list[list[str]] = []
        open_brackets = 0
        for line in lines:
            if not line.text.lstrip().startswith(ignored):
                if open_brackets <= 0:
                    joined.append([])
                joined[-1].append(line.text)
                pieces = _PIECE.findall(line.text)
                open_brackets += sum((piece in ("[", "{")) - (piece in ("]", "}")) for piece in pieces)
        self.lines = [" ".join(parts) for parts in reversed(joined)]

    def indent(self) -> int:
        return len(self.lines[-1]) - len(self.lines[-1].lstrip()) if self.lines else -1

    def is_item(self) -> bool:
        return self.lines[-1].split()[0] == "-"

    def node(self, depth: int = 0) -> Node:
        indent = self.indent()
        if indent < 0 or depth > MAX_DEPTH:
            raise ValueError(depth)
        if self.is_item():
            items = []
            while self.indent() == indent and self.is_item():
                self.lines[-1] = self.lines[-1].replace("-", " ", 1)
                items.append(self.node(depth + 1))
            return items
        entries: dict[str, Node] = {}
        while self.indent() == indent and (key := _KEY.match(text := self.lines[-1].strip())):
            self.lines.pop()
            entries[key[1]] = _scalar(text[key.end() :]) if text[key.end() :] else self.node(depth + 1)
        return dict(sorted(entries.items())) if entries else _scalar(self.lines.pop().strip())


def metadata_note(lines: list[AssemblyLine]) -> bytes:
    blocks = _Blocks(lines)
    try:
        document = blocks.node()
        if blocks.lines or not isinstance(document, dict):
            raise ValueError(document)
        packed: bytes = msgpack.packb(document, unicode_errors="surrogateescape")
    except (ValueError, IndexError, OverflowError):
        raise AssemblyError("the metadata is invalid, or uses a part of YAML that is not supported") from None
    return struct.pack("<III8s", 7, len(packed), _NOTE_TYPE, b"AMDGPU") + packed + bytes(-len(packed) % 4)
