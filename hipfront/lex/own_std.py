"""hiprtc has next to no standard library, so its programs declare the parts that they need themselves.

Ours must then stay out. Libraries are chosen before parsing, so the program's names are found in its tokens.
A name that is missed here gives an error of redefinition.
"""

from typing import Final

from hipfront.source.tokens import Token

# Hosts disagree on these, and so may a program and we. Our own headers do without them.
_WIDE_INTEGERS: Final = ("int64_t", "uint64_t")
_BEFORE_TYPE_NAME: Final = ("struct", "class", "union", "using")
_BEFORE_USED_NAME: Final = ("::", ".", "->", "=", "<", ",", "!", "struct", "class", "typename")


def standard_names_declared(tokens: list[Token]) -> set[str]:
    words = [token.value for token in tokens if not token.file.is_own]
    names = set()
    opened: list[bool] = []  # for each open bracket, whether it is the body of namespace std
    for index, word in enumerate(words[1:-1], 1):
        before, after = words[index - 1], words[index + 1]
        if word in ("{", "("):
            opened.append(words[index - 2 : index + 1] == ["namespace", "std", "{"])
        elif word in ("}", ")"):
            del opened[-1:]
        elif not opened:
            if word in _WIDE_INTEGERS and before != "::" and after in (";", "="):
                names.add(word)
        elif opened == [True] and _is_declared(before, after):
            names.add(word)
    return names


def _is_declared(before: str, after: str) -> bool:
    if before in _BEFORE_TYPE_NAME:
        return after in ("{", ":", ";", "=", "final")
    return after in ("(", "=", ";") and before not in _BEFORE_USED_NAME
