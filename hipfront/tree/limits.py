"""How much a source may ask for. docs/robustness.md lists these, and `Options` has those that flags set."""

from typing import Final

from hipfront.options import Options
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Scope
from hipfront.tree.types import Type

DEEPEST_SCOPE: Final = 2048
_SCOPES_PER_BRACE: Final = 4  # at most, as with a loop or a lambda
_OPENERS: Final = {")": "(", "]": "[", "}": "{"}
DEEPEST_TYPE: Final = 2048
MOST_INSTANCES: Final = 1 << 15  # of one template
LONGEST_PACK: Final = 1 << 16
MOST_LANES: Final = 2048

# Of one constant evaluation.
_MOST_OPERATIONS: Final = 1 << 22  # expressions, and words that are copied
_OPERATIONS_PER_STEP: Final = 4
MOST_OPERATIONS_TO_FOLD: Final = 1 << 18  # where the code can as well work the value out
MOST_ELEMENTS: Final = 1 << 20  # that a constant gets without their being written in the source
LAST_OFFSET: Final = 1 << 23  # to which an array is filled in
LARGEST_BIT_CAST: Final = 1 << 16


def exceeded(at: Token, what: str, limit: int) -> SourceError:
    """It is fatal, since going on would most likely run into the same limit again."""
    return SourceError(at, f"{what} exceeded maximum of {limit}").as_fatal()


def most_operations(options: Options) -> int:
    return max(_MOST_OPERATIONS, _OPERATIONS_PER_STEP * options.constexpr_steps)


def check_scope(scope: Scope, at: Token, options: Options) -> None:
    if scope.nesting > DEEPEST_SCOPE:
        deepest = max(DEEPEST_SCOPE, _SCOPES_PER_BRACE * (options.bracket_depth or 0))
        if scope.nesting > deepest:
            raise exceeded(at, "nesting of scopes", deepest)


def check_brackets(tokens: list[Token], deepest: int) -> None:
    """As in Clang, each kind of bracket is counted apart."""
    depths = dict.fromkeys(_OPENERS.values(), 0)
    for token in tokens:
        if token.file.is_own:
            continue
        if token.value in depths:
            depths[token.value] += 1
            if depths[token.value] > deepest:
                raise exceeded(token, "bracket nesting level", deepest)
        elif token.value in _OPENERS:
            depths[_OPENERS[token.value]] -= 1


def checked_type(type: Type, at: Token) -> Type:
    if type.nesting > DEEPEST_TYPE:
        raise exceeded(at, "nesting of types", DEEPEST_TYPE)
    return type
