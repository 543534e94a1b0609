"""A constructor or destructor is several functions, each with its own symbol."""

from enum import StrEnum


class Variant(StrEnum):
    """The value is the digit in the symbol. Any other function has only the first."""

    COMPLETE = "1"
    BASE = "2"
    DELETING = "0"
