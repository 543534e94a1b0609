"""Splitting a command line that a user wrote."""

import shlex
import sys


def split_words(text: str) -> list[str]:
    """As a shell does, except that on Windows a backslash is part of a path. Raises ValueError."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    return list(lexer)
