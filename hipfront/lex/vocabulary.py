"""Which token type each spelling has.

A type is a string, because pycparser's rules compare it with their own names. Some types never leave the
preprocessor: ALTERNATE (a second spelling of a keyword or punctuator), HASH, HASHHASH, OPENING and STRAY.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from sys import intern
from typing import Final, NamedTuple

from hipfront.options import Options

PUNCTUATORS: Final[dict[str, str]] = {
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

_C_KEYWORDS: Final = """
    auto break case const continue default do double else enum extern float for goto if inline int long
    register return short signed sizeof static struct switch typedef union unsigned void volatile while
"""
# `char` is here because CHAR is the type of a character literal.
_OTHER_KEYWORDS: Final = """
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
_CXX20_KEYWORDS: Final = "char8_t co_await co_return co_yield concept consteval constinit requires"

# These mean the same in #if and in a constant expression.
TRUTH_OPERATORS: Final[dict[str, Callable[[float, float], bool]]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "&&": lambda left, right: bool(left and right),
    "||": lambda left, right: bool(left or right),
}
ALTERNATE_OPERATORS: Final[dict[str, str]] = {
    "<:": "[", ":>": "]", "<%": "{", "%>": "}",
    "and": "&&", "and_eq": "&=", "bitand": "&", "bitor": "|", "compl": "~", "not": "!", "not_eq": "!=",
    "or": "||", "or_eq": "|=", "xor": "^", "xor_eq": "^=",
}  # fmt: skip

PRIMARY_SPELLINGS: Final[dict[str, str]] = {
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

# The scanner reads on from these by itself.
COMMENT_OPENING: Final = "/*"
RAW_OPENINGS: Final = ('R"', 'u8R"', 'uR"', 'UR"', 'LR"')


class Word:
    """A spelling and its type, which all the tokens so spelt share."""

    __slots__ = ("is_special", "spelling", "type")

    def __init__(self, spelling: str, type: str) -> None:
        self.spelling = intern(spelling)
        self.type = type
        self.is_special = type in ("HASH", "OPENING")  # the scanner has more to do


def _words(spellings: Iterable[str], type: str) -> dict[str, Word]:
    return {spelling: Word(spelling, type) for spelling in spellings}


_FIXED_WORDS: Final[dict[str, Word]] = {
    **{spelling: Word(spelling, type) for spelling, type in PUNCTUATORS.items()},
    **{keyword: Word(keyword, intern(keyword.upper())) for keyword in _C_KEYWORDS.split()},
    **_words(_OTHER_KEYWORDS.split(), "KEYWORD"),
    **_words(PRIMARY_SPELLINGS, "ALTERNATE"),
    **_words([COMMENT_OPENING, *RAW_OPENINGS], "OPENING"),
}
RESERVED_SPELLINGS: Final = frozenset(_FIXED_WORDS)  # in no dialect is one a name


class Dialect(NamedTuple):
    has_gnu_keywords: bool
    is_cxx20: bool


def dialect_of(options: Options) -> Dialect:
    return Dialect(options.gnu_extensions, options.standard >= 20)


class TokenTypes:
    """The type of every spelling that one compile has met."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.words = _FIXED_WORDS.copy()
        if dialect.has_gnu_keywords:
            self.words["typeof"] = Word("typeof", "KEYWORD")
        if dialect.is_cxx20:
            self.words.update(_words(_CXX20_KEYWORDS.split(), "KEYWORD"))
        else:
            self.words["<=>"] = Word("<=>", "ALTERNATE")  # it is `<=` followed by `>`

    def of(self, spelling: str) -> str:
        return (self.words.get(spelling) or self.new_word(spelling)).type

    def new_word(self, spelling: str) -> Word:
        word = Word(spelling, "ID" if spelling.isidentifier() else _classify(spelling))
        self.words[word.spelling] = word
        return word


def _classify(spelling: str) -> str:
    if spelling[0] in ".0123456789":
        return "NUMBER"
    if is_name(spelling):
        return "ID"
    quote = spelling.lstrip("uUL8")[:1]
    if quote in ("'", '"') and _is_closed(spelling.partition(quote)[2], quote):
        return "CHAR" if quote == "'" else "STRING"
    return "STRING" if quote == "R" and '"' in spelling else "STRAY"


def _is_closed(rest: str, quote: str) -> bool:
    """Whether what follows an opening quote has a closing one, and at most a suffix after that."""
    _, closing, suffix = rest.replace("\\\\", "").replace("\\" + quote, "").partition(quote)
    return bool(closing) and (not suffix or suffix.replace("_", "a").isalnum())


def is_name(spelling: str) -> bool:
    """Whether the preprocessor takes this for an identifier, as it does keywords."""
    return spelling.replace("$", "_").isidentifier()
