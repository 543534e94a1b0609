"""Feature expressions, as Clang writes them: `,` is "and", `|` is "or", and `,` binds tighter."""

from collections.abc import Iterator
from functools import lru_cache

Alternatives = tuple[frozenset[str], ...]


@lru_cache(maxsize=1024)
def satisfies(features: frozenset[str], expression: str) -> bool:
    return any(needed <= features for needed in alternatives(expression))


@lru_cache(maxsize=1024)
def alternatives(expression: str) -> Alternatives:
    """The sets of features of which any one is enough. The empty expression needs nothing."""
    for mark in "(),|":
        expression = expression.replace(mark, f" {mark} ")
    return _read_group(iter(expression.split()))


def _read_group(tokens: Iterator[str]) -> Alternatives:
    finished: Alternatives = ()
    current: Alternatives = (frozenset(),)
    for token in tokens:
        if token == ")":
            break
        if token == "|":
            finished, current = finished + current, (frozenset(),)
        elif token != ",":
            factor = _read_group(tokens) if token == "(" else (frozenset([token]),)
            current = tuple(left | right for left in current for right in factor)
    return finished + current
