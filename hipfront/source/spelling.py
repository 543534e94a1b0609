"""Suggestions for misspelt names."""

from collections.abc import Iterable
from typing import Final

_LONGEST_NAME: Final = 200  # difflib is quadratic in the length


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `name` is most likely a misspelling of, if any is close."""
    if len(name) > _LONGEST_NAME:
        return None
    from difflib import get_close_matches

    # No other length can reach the cutoff, and difflib is slow to see that.
    shortest, longest = len(name) // 2, len(name) * 2
    others = [other for other in candidates if shortest <= len(other) <= longest and other != name]
    matches = get_close_matches(name, others, n=1, cutoff=0.7)
    return matches[0] if matches else None
