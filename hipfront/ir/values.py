"""What all values have: a type, and the text by which an operand names them."""

from __future__ import annotations

from typing import Any, Final

from llvmlite import ir

from hipfront.ir.types import Type, identifier

_NUMBERED: Final = [f"%{number}" for number in range(1024)]  # every function has the first of these


def numbered(number: int) -> str:
    """The `ref` of a value that has no name."""
    return _NUMBERED[number] if number < len(_NUMBERED) else f"%{number}"


def is_numbered(ref: str) -> bool:
    return len(ref) > 1 and ord("0") <= ord(ref[1]) <= ord("9") and ord(ref[0]) == ord("%")


class Value(ir.Value):
    type: Type
    ref: str

    def __init__(self, type: Type, ref: str) -> None:
        self.type = type
        self.ref = ref

    @property
    def typed(self) -> str:
        return f"{self.type.text} {self.ref}"

    def get_reference(self) -> str:
        return self.ref

    def __repr__(self) -> str:
        return f"<{self.typed}>"


class Constant(Value):
    is_zero = False


class LocalValue(Value, ir.NamedValue):  # type: ignore[misc]
    """An argument, an instruction or a block. Its `ref` is empty if it has no value."""

    @property
    def name(self) -> str:
        if not self.ref.startswith('%"'):
            return self.ref[1:]
        escaped = self.ref[2:-1].replace("\\\\", "\\5C").replace("\\", "\\x")
        return escaped.encode().decode("unicode_escape").encode("latin-1").decode(errors="surrogateescape")

    @name.setter
    def name(self, name: str) -> None:
        parent: Any = self.parent
        if self.ref:
            self.ref = "%" + identifier(parent.scope.register(name, deduplicate=True))

    def __str__(self) -> str:
        from hipfront.ir.printer import spell  # which imports the subclasses

        return spell(self)
