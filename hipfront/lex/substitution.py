"""Filling in a macro's replacement list: arguments, `#`, `##` and `__VA_OPT__`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.lex.boundaries import is_one_token
from hipfront.lex.literals import escape
from hipfront.lex.macros import OPTIONAL, PARAMETER, TEXT, Macro, Part, spell
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token

if TYPE_CHECKING:
    from hipfront.lex.expander import Expander


class Substitution:
    """One use of a macro. A variadic argument that was left out is missing from `arguments`."""

    __slots__ = ("_arguments", "_expanded", "_expander", "_has_placemarkers", "_macro", "_use")

    def __init__(self, expander: Expander, macro: Macro, use: Token, arguments: list[list[Token]]) -> None:
        self._expander = expander
        self._macro = macro
        self._use = use
        self._arguments = arguments
        self._expanded: dict[int, list[Token]] = {}
        self._has_placemarkers = False

    def tokens(self) -> list[Token]:
        result = self._join(self._macro.parts)
        return _without_placemarkers(result) if self._has_placemarkers else result

    def _join(self, parts: list[Part]) -> list[Token]:
        result: list[Token] = []
        for part in parts:
            piece = self._piece(part)
            self._expander.charge(len(piece))
            if part.paste is None:
                result += piece
            elif result[-1].value == "," and self._is_variadic_parameter(part):
                # GNU: `, ## __VA_ARGS__` pastes nothing, and loses its comma if the argument is left out.
                if part.parameter >= len(self._arguments):
                    result[-1] = self._placemarker(result[-1]).with_spacing(False)
                result += [piece[0].with_spacing(self._starts_spaced(part)), *piece[1:]]
            else:
                result += self._paste(result.pop(), part.paste, piece[0])
                result += piece[1:]
        return result

    def _piece(self, part: Part) -> list[Token]:
        """What `part` stands for, which is a placemarker if it is nothing."""
        if part.kind is TEXT:
            return copies(part.tokens, self._use)
        if part.kind is OPTIONAL:
            assert self._macro.parameters
            present = self._expanded_argument(len(self._macro.parameters) - 1)
            tokens = self._join(part.parts) if present else []
        elif part.unexpanded:
            tokens = self._argument(part.parameter)
        else:
            tokens = self._expanded_argument(part.parameter)
        if part.hash is not None:
            return [self._made_at(part.hash, _stringify(_without_placemarkers(tokens)))]
        if not tokens:
            return [self._placemarker(part.tokens[0])]
        return [tokens[0].with_spacing(part.tokens[0].spaced), *tokens[1:]]

    def _argument(self, index: int) -> list[Token]:
        return self._arguments[index] if index < len(self._arguments) else []

    def _expanded_argument(self, index: int) -> list[Token]:
        if index not in self._expanded:
            self._expanded[index] = self._expander.expand_argument(self._argument(index))
        return self._expanded[index]

    def _starts_spaced(self, part: Part) -> bool:
        argument = self._argument(part.parameter)
        return bool(argument) and argument[0].spaced

    def _is_variadic_parameter(self, part: Part) -> bool:
        is_parameter = part.kind is PARAMETER and part.hash is None
        count = len(self._macro.parameters or ())
        return is_parameter and self._macro.variadic and part.parameter == count - 1

    def _paste(self, left: Token, operator: Token, right: Token) -> list[Token]:
        if right.type == "PLACEMARKER":
            return [left]
        if left.type == "PLACEMARKER":
            return [right.with_spacing(left.spaced)]
        spelling = left.value + right.value
        if self._expander.pasted is not None:
            self._expander.pasted.add(spelling)
        if is_one_token(spelling):
            return [self._made_at(operator, spelling).with_spacing(left.spaced)]
        message = f"pasting formed '{spelling}', an invalid preprocessing token"
        self._expander.diagnostics.report(SourceError(self._made_at(operator, "##"), message))
        return [left, right]

    def _made_at(self, operator: Token, spelling: str) -> Token:
        self._expander.charge(len(spelling) // 8)  # pasting can double a token's length at each step
        type = self._expander.types.of(spelling)
        return Token(type, spelling, operator.file, operator.offset, self._use, operator.spaced)

    def _placemarker(self, at: Token) -> Token:
        self._has_placemarkers = True
        return at.replaced("PLACEMARKER", "")


def copies(body: list[Token], use: Token) -> list[Token]:
    """Tokens of a macro's body, as one use of the macro gives them."""
    return [Token(token.type, token.value, token.file, token.offset, use, token.spaced) for token in body]


def _without_placemarkers(tokens: list[Token]) -> list[Token]:
    kept = []
    spaced = False
    for token in tokens:
        if token.type == "PLACEMARKER":
            spaced = spaced or token.spaced
        else:
            kept.append(token.with_spacing(True) if spaced else token)
            spaced = False
    return kept


def _stringify(tokens: list[Token]) -> str:
    text = spell([t.replaced(t.type, escape(t.value)) if t.type in ("STRING", "CHAR") else t for t in tokens])
    return f'"{text}"'
