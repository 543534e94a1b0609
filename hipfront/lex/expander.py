"""Macro expansion.

Tokens still to be read are on a stack, the next one last. A macro's replacement is pushed above an end
marker, and the macro is active, so not expanded again, until that marker comes off.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final

from hipfront.lex.macro_table import MacroTable
from hipfront.lex.macros import Macro
from hipfront.lex.substitution import Substitution, copies
from hipfront.lex.vocabulary import TokenTypes
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import MacroCall, SourceFile, Token

NESTING_LIMIT: Final = 200  # macro calls inside the arguments of macro calls
TOKENS_PER_USE: Final = 2_000_000  # made for one use of a macro in the source, intermediate ones included
TOKENS_PER_COMPILE: Final = 5_000_000  # and TOKENS_PER_CHARACTER more for each character of the main file
TOKENS_PER_CHARACTER: Final = 10
_COST_OF_A_USE: Final = 6  # in tokens, so that macros which expand to nothing are not free
_FRAMES_PER_LEVEL: Final = 16  # from one expansion to that of an argument or a pragma inside it

_END: Final = Token("MACRO_END", "", SourceFile("", ""), 0)

# PAINTED is a macro's name that was met while the macro was active. It is never expanded.
_NEEDS_ATTENTION: Final = frozenset(
    {"MACRO_END", "PAINTED", "ALTERNATE", "RSHIFT", "STRAY", "HASH", "HASHHASH"}
)

Emit = Callable[[Token], None]
Refill = Callable[[], list[Token]]
# Takes the name of a computed macro and the tokens after it, and returns its replacement.
Compute = Callable[[Token, Iterator[Token]], list[Token]]


class Expander:
    def __init__(self, macros: MacroTable, types: TokenTypes, diagnostics: Diagnostics, size: int) -> None:
        self.types = types
        self.diagnostics = diagnostics
        self.pasted: set[str] | None = None  # where to note the spellings that `##` makes
        self.compute: Compute | None = None  # while the preprocessor runs
        self._macros = macros
        self._active: dict[str, None] = {}  # a set that pops in stack order
        self._depth = 0
        self._outermost_use = _END
        self._made = 0
        self._use_limit = 0
        self._compile_limit = TOKENS_PER_COMPILE + TOKENS_PER_CHARACTER * size

    def expand(self, tokens: list[Token], output: list[Token], emit: Emit, refill: Refill = list) -> None:
        """Appends ordinary tokens to `output`, and gives `emit` those that may need rewriting.

        `refill` supplies more input when a macro's arguments run past the end of `tokens`.
        """
        pending = tokens[::-1]
        definitions = self._macros.definitions
        while pending:
            token = pending.pop()
            if token.value not in definitions and token.type not in _NEEDS_ATTENTION:
                output.append(token)
            elif token is _END:
                self._active.popitem()
            elif token.type == "PAINTED" or token.value not in definitions:
                emit(token)
            elif token.value in self._active:
                emit(token.replaced("PAINTED", token.value))
            elif not self._replace(token, pending, refill):
                emit(token)

    def expanded(self, tokens: list[Token]) -> list[Token]:
        output: list[Token] = []
        deeper(_FRAMES_PER_LEVEL, self.expand, tokens, output, output.append)
        return output

    def expand_argument(self, tokens: list[Token]) -> list[Token]:
        definitions = self._macros.definitions
        for token in tokens:
            if token.value in definitions:
                break
        else:
            return tokens
        if self._depth >= NESTING_LIMIT:
            message = f"macro arguments nested more than {NESTING_LIMIT} deep"
            raise SourceError(self._outermost_use, message).as_fatal()
        self.charge(len(tokens))
        self._depth += 1
        output = self.expanded(tokens)
        self._depth -= 1
        return output

    def charge(self, token_count: int) -> None:
        self._made += token_count
        if self._made > self._use_limit:
            use = self._outermost_use
            if self._made > self._compile_limit:
                message = f"macro expansions in this compile exceed {self._compile_limit:,} tokens"
            else:
                message = f"expansion of macro '{use.value}' exceeds {TOKENS_PER_USE:,} tokens"
            raise SourceError(use, message).as_fatal()

    def _replace(self, name: Token, pending: list[Token], refill: Refill) -> bool:
        """Pushes the replacement of a macro use, or returns False if `name` starts none."""
        if not self._active and not self._depth:
            self._outermost_use = name
            self._use_limit = min(self._made + TOKENS_PER_USE, self._compile_limit)
        macro = self._macros.lookup(name.value)
        if macro is None:
            # These two take effect where they end up, not in an argument that may be dropped or repeated.
            if self._depth and name.value in ("_Pragma", "defined"):
                return False
        elif macro.parameters is not None and not _opens_call(pending):
            return False
        try:
            if macro is None:
                assert self.compute
                pending += self.compute(name, self._read(pending, refill))[::-1]
            else:
                self._push(name, self._replacement(macro, name, pending, refill), pending)
        except SourceError as error:
            self.diagnostics.report(error)
            if macro is None and name.value != "_Pragma":
                pending.append(name.replaced("NUMBER", "0"))
        return True

    def _replacement(self, macro: Macro, name: Token, pending: list[Token], refill: Refill) -> list[Token]:
        if macro.is_plain:
            self.charge(_COST_OF_A_USE + len(macro.body))
            return copies(macro.body, name)
        self.charge(_COST_OF_A_USE)
        if macro.parameters is None:
            return Substitution(self, macro, name, []).tokens()
        arguments, closing = _read_arguments(macro, name, self._read(pending, refill))
        return Substitution(self, macro, MacroCall(name, closing), arguments).tokens()

    def _push(self, name: Token, replacement: list[Token], pending: list[Token]) -> None:
        if replacement:
            replacement[0] = replacement[0].with_spacing(name.spaced)
            self._active[name.value] = None
            pending.append(_END)
            pending += replacement[::-1]
        elif name.spaced:
            while pending and pending[-1] is _END:
                pending.pop()
                self._active.popitem()
            if pending:
                pending[-1] = pending[-1].with_spacing(True)

    def _read(self, pending: list[Token], refill: Refill) -> Iterator[Token]:
        """Takes tokens without expanding them, for as long as the caller asks."""
        active = self._active
        while True:
            if not pending:
                pending += refill()[::-1]
                if not pending:
                    return
            token = pending.pop()
            if token is _END:
                active.popitem()
            else:
                yield token.replaced("PAINTED", token.value) if token.value in active else token


def _opens_call(pending: list[Token]) -> bool:
    for token in reversed(pending):
        if token is not _END:
            return token.value == "("
    return False


def _read_arguments(macro: Macro, name: Token, tokens: Iterator[Token]) -> tuple[list[list[Token]], Token]:
    """The arguments of a call, and its closing parenthesis."""
    count = len(macro.parameters or ())
    argument: list[Token] = []
    arguments = [argument]
    depth = 0
    next(tokens)
    for token in tokens:
        value = token.value
        if value == "(":
            depth += 1
        elif value == ")":
            if not depth:
                return _checked_arguments(macro, arguments, token), token
            depth -= 1
        elif value == "," and not depth and not (macro.variadic and len(arguments) == count):
            argument = []
            arguments.append(argument)
            continue
        argument.append(token)
    raise _call_error(macro, name, "unterminated function-like macro invocation")


def _checked_arguments(macro: Macro, arguments: list[list[Token]], closing: Token) -> list[list[Token]]:
    count = len(macro.parameters or ())
    required = count - 1 if macro.variadic else count
    if required == 0 and arguments == [[]]:
        return []
    if len(arguments) < required:
        raise _call_error(macro, closing, "too few arguments provided to function-like macro invocation")
    if len(arguments) > count:
        at = arguments[count][0] if arguments[count] else closing
        raise _call_error(macro, at, "too many arguments provided to function-like macro invocation")
    return arguments


def _call_error(macro: Macro, at: Token, message: str) -> SourceError:
    return SourceError(at, message).note(macro.name, f"macro '{macro.name.value}' defined here")
