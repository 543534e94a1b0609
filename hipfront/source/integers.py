"""The kinds of integer division that Python's `//` does not give."""


def ceiling_quotient(amount: int, unit: int) -> int:
    return -(-amount // unit)


def round_up(amount: int, unit: int) -> int:
    return amount + -amount % unit


def truncated_quotient(left: int, right: int) -> int:
    """Rounds towards zero, as C does."""
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient
