"""Macro definitions.

A replacement list is cut into parts when it is defined: runs of plain text, parameters and `__VA_OPT__`
groups, each noting a `#` or `##` before it. `substitution.py` then fills in a use part by part.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import Final

from hipfront.lex.vocabulary import ALTERNATE_OPERATORS, is_name
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token


class PartKind(Enum):
    TEXT = auto()
    PARAMETER = auto()
    OPTIONAL = auto()  # __VA_OPT__(...)


# Python 3.11 is slow to look up an enum's member, and each expansion tests these.
TEXT: Final = PartKind.TEXT
PARAMETER: Final = PartKind.PARAMETER
OPTIONAL: Final = PartKind.OPTIONAL


class Part:
    """A piece of a replacement list."""

    __slots__ = ("hash", "kind", "parameter", "parts", "paste", "tokens", "unexpanded")

    def __init__(self, kind: PartKind, token: Token) -> None:
        self.kind = kind
        self.tokens = [token]
        self.parameter = 0
        self.parts: list[Part] = []  # of an OPTIONAL
        self.hash: Token | None = None  # the `#` before it
        self.paste: Token | None = None  # the `##` before it
        self.unexpanded = False  # an operand of `#` or `##`


class Macro:
    """A definition, parsed from the tokens that follow `#define`."""

    __slots__ = ("body", "is_plain", "name", "parameters", "parts", "variadic")

    def __init__(self, tokens: list[Token]) -> None:
        self.name = tokens[0]
        rest = iter(tokens[1:])
        is_function_like = len(tokens) > 1 and tokens[1].value == "(" and not tokens[1].spaced
        self.variadic = False
        self.parameters = self._parse_parameters(rest) if is_function_like else None  # each one's position
        self.body = list(rest)
        self.parts = self._parse_parts(self.body, in_optional=False)
        self.is_plain = not is_function_like and len(self.parts) <= 1  # it stands for its body as it is

    def spelling(self) -> str:
        """The definition in a normal form, so that equal definitions are spelt alike."""
        head = self.name.value
        if self.parameters is not None:
            names = ",".join(self.parameters)
            head += f"({names.removesuffix('__VA_ARGS__')}...)" if self.variadic else f"({names})"
        return f"{head} {spell(self.body)}"

    def _parse_parameters(self, tokens: Iterator[Token]) -> dict[str, int]:
        """( [name {, name}] [[,] ...] )"""
        parameters: dict[str, int] = {}
        token = next(tokens)
        expects_name = True
        for token in tokens:
            value = token.value
            if value == ")" and not (expects_name and parameters):
                return parameters
            if self.variadic:
                break
            if value == "...":
                if expects_name:
                    parameters["__VA_ARGS__"] = len(parameters)
                self.variadic, expects_name = True, False
            elif not expects_name:
                if value != ",":
                    raise SourceError(token, "expected comma in macro parameter list")
                expects_name = True
            elif not is_name(value):
                raise SourceError(token, "expected identifier in macro parameter list")
            elif value in parameters:
                raise SourceError(token, f"duplicate macro parameter name '{value}'")
            else:
                parameters[value] = len(parameters)
                expects_name = False
        raise SourceError(token, "missing ')' in macro parameter list")

    def _parse_parts(self, body: list[Token], in_optional: bool) -> list[Part]:
        parts: list[Part] = []
        paste: Token | None = None
        tokens = iter(body)
        special = {"#", "%:", "##", "%:%:", "__VA_OPT__", *(self.parameters or ())}
        for token in tokens:
            if token.value not in special and paste is None and parts and parts[-1].kind is TEXT:
                parts[-1].tokens.append(token)
                continue
            if token.type == "HASHHASH":
                if not parts:
                    raise SourceError(token, "'##' cannot appear at start of macro expansion")
                paste = token
                parts[-1].unexpanded = True
                continue
            part = self._parse_part(token, tokens, in_optional)
            if paste is not None:
                part.paste, part.unexpanded, paste = paste, True, None
            parts.append(part)
        if paste is not None:
            raise SourceError(paste, "'##' cannot appear at end of macro expansion")
        return parts

    def _parse_part(self, token: Token, rest: Iterator[Token], in_optional: bool) -> Part:
        if self.parameters is None:
            return Part(TEXT, token)
        if token.value in self.parameters:
            part = Part(PARAMETER, token)
            part.parameter = self.parameters[token.value]
        elif token.value == "__VA_OPT__" and self.variadic:
            if in_optional:
                raise SourceError(token, "__VA_OPT__ cannot be nested within its own replacement tokens")
            part = Part(OPTIONAL, token)
            part.parts = self._parse_parts(parenthesised(token, rest), in_optional=True)
        elif token.type == "HASH":
            operand = next(rest, token)
            part = (
                Part(TEXT, operand)
                if operand.type == "HASH"
                else self._parse_part(operand, rest, in_optional)
            )
            if part.kind is TEXT:
                raise SourceError(operand, "'#' is not followed by a macro parameter")
            part.hash, part.unexpanded = token, True
        else:
            part = Part(TEXT, token)
        return part


def parenthesised(name: Token, tokens: Iterator[Token]) -> list[Token]:
    """Takes `( ... )` from `tokens`, which follow `name`, and returns what it encloses."""
    opening = next(tokens, name)
    if opening.value != "(":
        raise SourceError(opening, f"missing '(' after '{name.value}'")
    inside: list[Token] = []
    depth = 1
    for token in tokens:
        depth += (token.value == "(") - (token.value == ")")
        if depth == 0:
            return inside
        inside.append(token)
    raise SourceError(name, f"missing ')' after '{name.value}'").note(opening, "to match this '('")


def spell(tokens: Iterable[Token]) -> str:
    return "".join([" " + token.value if token.spaced else token.value for token in tokens]).lstrip(" ")


def macro_name(directive: Token, operands: list[Token]) -> Token:
    """The first operand of a directive that needs a macro's name."""
    if not operands:
        raise SourceError(directive, "macro name missing")
    name = operands[0]
    if not is_name(name.value):
        raise SourceError(name, "macro name must be an identifier")
    if name.value in ALTERNATE_OPERATORS:
        primary = ALTERNATE_OPERATORS[name.value]
        raise SourceError(name, f"C++ operator '{name.value}' (aka '{primary}') used as a macro name")
    return name


# A predefined or system macro is the text after its name. None is one that is computed, like __LINE__.
Definition = Macro | str | None
