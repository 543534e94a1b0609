"""What can go wrong in a check."""


class CheckError(Exception):
    """A flag or a directive is malformed, or a pattern's value cannot be worked out."""
