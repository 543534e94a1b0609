"""Types as Clang prints those that a declaration wrote.

It keeps the names of typedefs and template parameters, which our types have lost, and tidies the rest. So the
tokens are read again. Only the common forms are known; any other raises `UnknownFormError`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse import skipping
from hipfront.parse.declarations import specifiers
from hipfront.sema.names import lookup
from hipfront.source.stack import deeper
from hipfront.tree import types as t
from hipfront.tree.declarations import TypeAlias
from hipfront.tree.declarators import Specifiers
from hipfront.tree.spelling import spell

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_KEYWORDS: Final = ("typename", "struct", "class", "union", "enum")
_TYPE_ATTRIBUTES: Final = frozenset(("address_space", "vector_size", "ext_vector_type", "mode"))
_OPERATORS: Final = ("+", "-", "/")


class UnknownFormError(Exception):
    pass


def joined(type: str, declarator: str) -> str:
    return type + declarator if type.endswith(("*", "&")) else f"{type} {declarator}"


class WrittenTypes:
    """A cursor of its own. `injected` has the arguments that a class template's bare name stands for."""

    def __init__(self, p: Parser, pos: int, injected: dict[str, str]) -> None:
        self.p = p
        self.pos = pos
        self.injected = injected

    @property
    def value(self) -> str:
        return self.p.values[self.pos]

    def advance(self) -> str:
        self.pos += 1
        return self.p.values[self.pos - 1]

    def at_identifier(self) -> bool:
        return self.p.tokens[self.pos].type == "ID"

    def skip_attribute(self) -> bool:
        start = self.pos
        if self.value == "__attribute__":
            self.pos = skipping.after_group(self.p, start + 1)
        elif self.p.values[start : start + 2] == ["[", "["]:
            self.pos = skipping.after_group(self.p, start)
        if any(word.strip("_") in _TYPE_ATTRIBUTES for word in self.p.values[start : self.pos]):
            raise UnknownFormError
        return self.pos > start

    def argument(self) -> str:
        is_literal = self.value in ("true", "false", "0") or (self.value.isdigit() and self.value[0] != "0")
        text = self.advance() if is_literal else self.type()
        if self.value in _OPERATORS:
            return f"{text} {self.advance()} {deeper(2, self.argument)}"
        return text + self.advance() if self.value == "..." else text

    def arguments(self) -> str:
        found: list[str] = []
        while self.value != ">":
            if self.advance() != ("," if found else "<"):
                raise UnknownFormError
            if self.value != ">":
                found.append(deeper(6, self.argument))
        self.advance()
        return f"<{', '.join(found)}>"

    def name(self) -> str:
        text = self.advance() if self.value == "::" else ""
        while self.at_identifier():
            text += self.advance()
            if self.value == "<":
                text += self.arguments()
            elif text in self.injected:
                if not self.injected[text]:
                    raise UnknownFormError
                text += self.injected[text]
            if self.value != "::":
                return text
            text += self.advance()
        raise UnknownFormError

    def qualifiers(self) -> int:
        found = 0
        while self.skip_attribute() or self.value in specifiers.QUALIFIERS:
            if self.value in specifiers.QUALIFIERS:
                found |= specifiers.QUALIFIERS[self.advance()]
        return found

    def specifier(self) -> str:
        at, qualifiers, name = self.p.tokens[self.pos], 0, ""
        basic: list[str] = []
        while True:
            qualifiers |= self.qualifiers()
            if self.value in specifiers.WORDS:
                self.advance()
            elif self.value in specifiers.BASIC:
                basic.append(self.advance())
            elif name or basic:
                break
            elif self.value == "auto":
                name = self.advance()
            else:
                name = f"{self.advance()} {self.name()}" if self.value in _KEYWORDS else self.name()
        return " ".join([*_words(qualifiers), name or spell(specifiers.basic_type(basic, Specifiers(at)))])

    def type(self) -> str:
        """specifiers, and the pointers and references after them"""
        text = self.specifier()
        while self.value in ("*", "&", "&&"):
            text = joined(text, self.advance()) + " ".join(_words(self.qualifiers()))
        if self.value in ("(", "auto"):
            raise UnknownFormError
        return text

    def parameter(self) -> tuple[str, str]:
        """Its type and its name. The cursor stops before a default argument."""
        text = self.type()
        if any(_decays(decl) for decl in lookup.is_declared(self.p.s, text.split()[-1])):
            raise UnknownFormError
        if self.value == "...":
            text += self.advance()
        name = self.advance() if self.at_identifier() else ""
        self.qualifiers()
        if self.value == "[":
            text, self.pos = joined(text, "*"), skipping.after_group(self.p, self.pos)
        if self.value not in (",", ")", "="):
            raise UnknownFormError
        return text, name


def _words(qualifiers: int) -> list[str]:
    return [word for word, bit in specifiers.QUALIFIERS.items() if qualifiers & bit]


def _decays(decl: object) -> bool:
    return (
        isinstance(decl, TypeAlias)
        and decl.parent is not None
        and isinstance(decl.type, (t.ArrayType, t.FunctionType))
    )
