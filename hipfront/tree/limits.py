"""How much a source may ask for. docs/robustness.md lists these."""

from typing import Final

from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Scope
from hipfront.tree.types import Type

DEEPEST_SCOPE: Final = 2048
DEEPEST_TYPE: Final = 2048
DEEPEST_INSTANTIATION: Final = 1024
MOST_INSTANCES: Final = 1 << 15  # of one template
LONGEST_PACK: Final = 1 << 16
MOST_LANES: Final = 2048

# Of one constant evaluation.
DEEPEST_CALL: Final = 512
MOST_STEPS: Final = 1 << 20  # statements, as in Clang
MOST_OPERATIONS: Final = 1 << 22  # expressions, and words that are copied
MOST_OPERATIONS_TO_FOLD: Final = 1 << 18  # where the code can as well work the value out
MOST_ELEMENTS: Final = 1 << 20  # that a constant gets without their being written in the source
LAST_OFFSET: Final = 1 << 23  # to which an array is filled in
LARGEST_BIT_CAST: Final = 1 << 16


def exceeded(at: Token, what: str, limit: int) -> SourceError:
    """It is fatal, since going on would most likely run into the same limit again."""
    return SourceError(at, f"{what} exceeded maximum of {limit}").as_fatal()


def check_scope(scope: Scope, at: Token) -> None:
    if scope.nesting > DEEPEST_SCOPE:
        raise exceeded(at, "nesting of scopes", DEEPEST_SCOPE)


def checked_type(type: Type, at: Token) -> Type:
    if type.nesting > DEEPEST_TYPE:
        raise exceeded(at, "nesting of types", DEEPEST_TYPE)
    return type
