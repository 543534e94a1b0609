"""`#pragma` and `_Pragma`: acting on the preprocessor's own, and passing on those that change code."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.lex.literals import string_text
from hipfront.lex.scanner import scan_text
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.source.warnings import Level

if TYPE_CHECKING:
    from hipfront.lex.preprocessor import Preprocessor

_COST_OF_AN_OPERATOR: Final = 40  # in tokens: each _Pragma is scanned, and may give a warning
_NAMESPACES: Final = ("clang", "GCC", "hipfront")

# Pragmas for the parser -> whether macros are expanded after the name.
_FOR_PARSER: Final[dict[str, bool]] = {
    "unroll": True,
    "nounroll": True,
    "unroll_and_jam": True,
    "nounroll_and_jam": True,
    "float_control": True,
    "pack": True,
    "redefine_extname": True,
    "weak": True,
    "STDC": False,
    "GCC unroll": True,
    "GCC nounroll": True,
    "GCC visibility": False,
    "clang attribute": True,
    "clang force_cuda_host_device": True,
    "clang fp": True,
    "clang loop": True,
    "clang optimize": True,
    "clang section": False,
    "hipfront opaque": False,
    "hipfront instantiate": True,
}
_WITHOUT_EFFECT: Final = frozenset({"region", "endregion", "mark"})
_LEVELS: Final[dict[str, Level]] = {
    "ignored": Level.OFF,
    "warning": Level.WARNING,
    "error": Level.ERROR,
    "fatal": Level.ERROR,
}


class PragmaHandler:
    def __init__(self, preprocessor: Preprocessor) -> None:
        self._preprocessor = preprocessor
        self._diagnostics = preprocessor.diagnostics

    def run_operator(self, operator: Token, operands: list[Token]) -> None:
        self._preprocessor.expander.charge(_COST_OF_AN_OPERATOR)
        operands = self._preprocessor.expander.expand_argument(operands)
        if len(operands) != 1 or operands[0].type != "STRING":
            raise SourceError(operator, "_Pragma takes a parenthesized string literal")
        prefix, _, quoted = operands[0].value.partition('"')
        text = string_text(operands[0]) if prefix == "R" else re.sub(r'\\([\\"])', r"\1", quoted[:-1])
        try:
            tokens = scan_text("<scratch space>", text, self._preprocessor.types)
        except SourceError as error:
            raise SourceError(operator, error.message) from None
        self.run(operator, [operator.replaced(t.type, t.value).with_spacing(t.spaced) for t in tokens])

    def run(self, pragma: Token, tokens: list[Token]) -> None:
        if not tokens:
            return
        length = 2 if tokens[0].value in _NAMESPACES else 1
        head, operands = tokens[:length], tokens[length:]
        name = " ".join([token.value for token in head])
        if name not in _FOR_PARSER:
            self._preprocessor.is_repeatable = False
        if name in _ACTIONS:
            _ACTIONS[name](self, head[-1], operands)
        elif name not in _FOR_PARSER and name not in _WITHOUT_EFFECT:
            self._diagnostics.warn("unknown-pragmas", SourceError(head[-1], "unknown pragma ignored"))
        if _FOR_PARSER.get(name):
            operands = self._preprocessor.expander.expanded(operands)
        if name not in _SPENT:
            self._preprocessor.output.add_pragma(pragma, head + operands, changes_code=name in _FOR_PARSER)

    def _ignore(self, at: Token, message: str) -> None:
        self._diagnostics.warn("ignored-pragmas", SourceError(at, message))

    def _once(self, name: Token, _: list[Token]) -> None:
        if not self._preprocessor.include_level():
            self._diagnostics.warn(
                "pragma-once-outside-header", SourceError(name, "#pragma once in main file")
            )
        self._preprocessor.include_only_once()

    def _system_header(self, name: Token, _: list[Token]) -> None:
        if self._preprocessor.include_level():
            name.origin().file.is_system = True

    def _library(self, name: Token, operands: list[Token]) -> None:
        position = len(self._preprocessor.output.tokens)
        for operand in operands or [name]:
            self._preprocessor.libraries.setdefault(string_text(operand), (name.origin(), position))

    def _push_macro(self, name: Token, operands: list[Token]) -> None:
        self._preprocessor.macros.push(_string_operand(name, operands))

    def _pop_macro(self, name: Token, operands: list[Token]) -> None:
        macro = _string_operand(name, operands)
        if not self._preprocessor.macros.pop(macro):
            self._ignore(name, f"pragma pop_macro could not pop '{macro}', no matching push_macro")

    def _message(self, name: Token, operands: list[Token]) -> None:
        message = SourceError(name, _string_operand(name, self._preprocessor.expander.expanded(operands)))
        if name.value == "error":
            raise message
        self._diagnostics.warn("#pragma-messages", message)

    def _diagnostic(self, name: Token, operands: list[Token]) -> None:
        action = operands[0].value if operands else ""
        if action == "push":
            self._diagnostics.push_levels()
        elif action == "pop":
            if not self._diagnostics.pop_levels(name):
                self._ignore(operands[0], "pragma diagnostic pop could not pop, no matching push")
        elif action not in _LEVELS:
            self._ignore(name, "pragma diagnostic expected 'error', 'warning', 'ignored', 'push', or 'pop'")
        elif (flag := _string_operand(name, operands[1:])).startswith("-W"):
            self._diagnostics.set_level(name, flag[2:], _LEVELS[action])
        else:
            self._ignore(operands[1], 'pragma diagnostic expected option name (e.g. "-Wundef")')


def _string_operand(name: Token, operands: list[Token]) -> str:
    """One or more string literals, with or without parentheses."""
    if len(operands) == 1 and operands[0].type == "STRING":
        return string_text(operands[0])
    if len(operands) > 2 and operands[0].value == "(" and operands[-1].value == ")":
        operands = operands[1:-1]
    if not operands or any(token.type != "STRING" for token in operands):
        raise SourceError(name, f"pragma {name.value} requires a string literal")
    return "".join(map(string_text, operands))


_ACTIONS: Final[dict[str, Callable[[PragmaHandler, Token, list[Token]], None]]] = {
    "once": PragmaHandler._once,
    "hipfront library": PragmaHandler._library,
    "push_macro": PragmaHandler._push_macro,
    "pop_macro": PragmaHandler._pop_macro,
    "message": PragmaHandler._message,
    "GCC warning": PragmaHandler._message,
    "GCC error": PragmaHandler._message,
    "GCC diagnostic": PragmaHandler._diagnostic,
    "clang diagnostic": PragmaHandler._diagnostic,
    "GCC system_header": PragmaHandler._system_header,
    "clang system_header": PragmaHandler._system_header,
}
# These have done all their work, so -E leaves them out.
_SPENT: Final = frozenset({"once", "push_macro", "pop_macro", "GCC system_header", "clang system_header"})
