"""Which token type each spelling has.

Besides the types that the parser sees, there are some that never leave the preprocessor:
ALTERNATE (a second spelling of a keyword or punctuator), HASH, HASHHASH and STRAY.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping

from hipfront.options import Options

PUNCTUATORS: Mapping[str, str] = {
    "(": "LPAREN", ")": "RPAREN", "[": "LBRACKET", "]": "RBRACKET", "{": "LBRACE", "}": "RBRACE",
    ",": "COMMA", ";": "SEMI", ":": "COLON", "?": "CONDOP", ".": "PERIOD", "->": "ARROW", "...": "ELLIPSIS",
    "+": "PLUS", "-": "MINUS", "*": "TIMES", "/": "DIVIDE", "%": "MOD", "++": "PLUSPLUS", "--": "MINUSMINUS",
    "&": "AND", "|": "OR", "^": "XOR", "~": "NOT", "<<": "LSHIFT", ">>": "RSHIFT",
    "&&": "LAND", "||": "LOR", "!": "LNOT",
    "<": "LT", ">": "GT", "<=": "LE", ">=": "GE", "==": "EQ", "!=": "NE",
    "=": "EQUALS", "+=": "PLUSEQUAL", "-=": "MINUSEQUAL", "*=": "TIMESEQUAL", "/=": "DIVEQUAL",
    "%=": "MODEQUAL", "&=": "ANDEQUAL", "|=": "OREQUAL", "^=": "XOREQUAL",
    "<<=": "LSHIFTEQUAL", ">>=": "RSHIFTEQUAL",
    "::": "PUNCTUATOR", ".*": "PUNCTUATOR", "->*": "PUNCTUATOR", "<=>": "PUNCTUATOR",
    "#": "HASH", "%:": "HASH", "##": "HASHHASH", "%:%:": "HASHHASH",
}  # fmt: skip

_C_KEYWORDS = """
    auto break case const continue default do double else enum extern float for goto if inline int long
    register return short signed sizeof static struct switch typedef union unsigned void volatile while
"""
# `char` is here because CHAR is the type of a character literal.
_OTHER_KEYWORDS = """
    alignas alignof asm bool catch char char16_t char32_t class const_cast constexpr decltype delete
    dynamic_cast explicit export false friend mutable namespace new noexcept nullptr operator private
    protected public reinterpret_cast static_assert static_cast template this thread_local throw true try
    typeid typename using virtual wchar_t
    _Atomic _BitInt _Complex _Decimal32 _Decimal64 _Decimal128 _ExtInt _Float16 _Generic _Imaginary _Nonnull
    _Noreturn _Null_unspecified _Nullable _Thread_local
    __FUNCTION__ __PRETTY_FUNCTION__ __alignof__ __attribute__ __auto_type __bf16 __cdecl __declspec
    __extension__ __fastcall __float128 __fp16 __func__ __ibm128 __imag__ __int128 __label__ __noinline__
    __null __private_extern__ __real__ __restrict __stdcall __thread __typeof_unqual__ __vectorcall
"""
_CXX20_KEYWORDS = "char8_t co_await co_return co_yield concept consteval constinit requires"

# These mean the same in #if and in a constant expression.
TRUTH_OPERATORS: Mapping[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "&&": lambda left, right: bool(left and right),
    "||": lambda left, right: bool(left or right),
}
ALTERNATE_OPERATORS: Mapping[str, str] = {
    "<:": "[", ":>": "]", "<%": "{", "%>": "}",
    "and": "&&", "and_eq": "&=", "bitand": "&", "bitor": "|", "compl": "~", "not": "!", "not_eq": "!=",
    "or": "||", "or_eq": "|=", "xor": "^", "xor_eq": "^=",
}  # fmt: skip

PRIMARY_SPELLINGS: Mapping[str, str] = {
    **ALTERNATE_OPERATORS,
    "_Alignas": "alignas", "_Alignof": "alignof", "_Static_assert": "static_assert",
    "__alignof": "__alignof__", "__asm": "asm", "__asm__": "asm", "__attribute": "__attribute__",
    "__char16_t": "char16_t", "__char32_t": "char32_t", "__complex": "_Complex", "__complex__": "_Complex",
    "__const": "const", "__const__": "const", "__decltype": "decltype", "__imag": "__imag__",
    "__inline": "inline", "__inline__": "inline", "__nullptr": "nullptr", "__real": "__real__",
    "__restrict__": "__restrict", "__signed": "signed", "__signed__": "signed",
    "__typeof": "typeof", "__typeof__": "typeof", "__typeof_unqual": "__typeof_unqual__",
    "__volatile": "volatile", "__volatile__": "volatile",
}  # fmt: skip

_FIXED_TYPES: Mapping[str, str] = {
    **PUNCTUATORS,
    **{keyword: keyword.upper() for keyword in _C_KEYWORDS.split()},
    **dict.fromkeys(_OTHER_KEYWORDS.split(), "KEYWORD"),
    **dict.fromkeys(PRIMARY_SPELLINGS, "ALTERNATE"),
}

_CLOSED_LITERAL = r"""(?s)\w*R".*|\w*(?:"(?>(?:[^"\\]+|\\.?)*)"|'(?>(?:[^'\\]+|\\.?)*)')\w*"""


Dialect = tuple[bool, bool]  # whether GNU's keywords count, and whether those of C++20 do


def dialect_of(options: Options) -> Dialect:
    return options.gnu_extensions, options.standard >= 20


class TokenTypes(dict[str, str]):
    """The type of every spelling that one compile has met."""

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(_FIXED_TYPES)
        self.dialect = is_gnu, is_cxx20 = dialect
        # For the scanner: a token with the gap before it -> type, value, spaced, and the two lengths.
        self.pieces: dict[str, tuple[str, str, bool, int, int]] = {}
        if is_gnu:
            self["typeof"] = "KEYWORD"
        if is_cxx20:
            self.update(dict.fromkeys(_CXX20_KEYWORDS.split(), "KEYWORD"))
        else:
            self["<=>"] = "ALTERNATE"  # of `<=` followed by `>`

    def __missing__(self, spelling: str) -> str:
        if spelling[0] in "0123456789":
            return "NUMBER"
        type = self[spelling] = "ID" if spelling.isidentifier() else _classify(spelling)
        return type


def _classify(spelling: str) -> str:
    if spelling[0] == ".":
        return "NUMBER"
    if is_name(spelling):
        return "ID"
    if re.fullmatch(_CLOSED_LITERAL, spelling):
        return "CHAR" if spelling.lstrip("uUL8")[0] == "'" else "STRING"
    return "STRAY"


def is_name(spelling: str) -> bool:
    """Whether the preprocessor takes this for an identifier, as it does keywords."""
    return spelling.replace("$", "_").isidentifier()
