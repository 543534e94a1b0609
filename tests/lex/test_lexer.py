"""Tokens, and the values of literals."""

from fractions import Fraction

import pytest

from hipfront.lex.literals import FloatLiteral, parse_character, parse_number, parse_string
from hipfront.lex.preprocessor import preprocess
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.files import source_from_bytes
from options import options_with


def lex(source, **options):
    data = source if isinstance(source, bytes) else source.encode()
    diagnostics = Diagnostics([])
    tokens = preprocess(source_from_bytes("k.hip", data), options_with(**options), {}, bool, diagnostics)
    assert (tokens[-1].type, tokens[-1].value) == ("EOF", "")
    return tokens[:-1], [diagnostic.message for diagnostic in diagnostics.finish()]


def clean(source, **options):
    tokens, messages = lex(source, **options)
    assert messages == []
    return tokens


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", ""),
        ("a+++b->*c.*d...e", "a ++ + b ->* c .* d ... e"),
        ("a>>b>>=c>=d[[e]]", "a > > b >>= c >= d [ [ e ] ]"),
        ("<: :> <% %> a<::b> <::>", "[ ] { } a < :: b > [ ]"),
        ("not a and b xor_eq compl c", "! a && b ^= ~ c"),
        ("__asm__ __inline __restrict__ _Alignas __alignof", "asm inline __restrict alignas __alignof__"),
        ("1'000 0xe+1 1.e-5f .5 1..2", "1'000 0xe+1 1.e-5f .5 1..2"),
        ('u8"a" L\'b\' x"c" "d"_e "f"g', 'u8"a" L\'b\' x "c" "d"_e "f" g'),
        ("größe a$b", "größe a$b"),
        ("a/**/b//c\n/*\n*/d", "a b d"),
        ("a\\\nb +\\\n= // c\\\nd\ne", "ab += e"),
        ('R"x(a)"\\\n#b)x" c', 'R"x(a)"\\\n#b)x" c'),
    ],
)
def test_spellings(source, expected):
    assert " ".join(token.value for token in clean(source)) == expected


def test_types():
    tokens = clean("x 1 'c' \"s\" if char class __builtin_x ( :: >> __inline__ or")
    expected = "ID NUMBER CHAR STRING IF KEYWORD KEYWORD ID LPAREN PUNCTUATOR RSHIFT GT INLINE LOR"
    assert [token.type for token in tokens] == expected.split()


def test_keywords_follow_the_language_mode():
    source = "concept <=> typeof __typeof__"
    strict = [token.type for token in clean(source, gnu_extensions=False)]
    assert strict == ["ID", "LE", "GT", "ID", "KEYWORD"]
    assert [token.type for token in clean(source, standard=20)] == ["KEYWORD", "PUNCTUATOR", *["KEYWORD"] * 2]


def test_offsets_count_line_splices():
    assert [token.offset for token in clean('a\\\nb R"(\\\n)" \\\nc')] == [0, 5, 15]


@pytest.mark.parametrize(
    "data", [b"\xef\xbb\xbf#define A \\\n 1\nA\n", b"#define A \\\r\n 1\r\nA\r\n", b"// caf\xe9\n1"]
)
def test_encodings_and_line_ends(data):
    assert [token.value for token in clean(data)] == ["1"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a @", "unexpected character '@'"),
        ("a #", "unexpected character '#'"),
        ("a \u201c", "unexpected character <U+201C>"),
        (b"a \xe9", "source file is not valid UTF-8"),
        ('a "b\\"', "missing terminating '\"' character"),
        ("a 'b", "missing terminating ' character"),
        ("a /* b", "unterminated /* comment"),
        ('a R"x(b)"', "raw string missing terminating delimiter"),
    ],
)
def test_bad_text_is_reported_and_dropped(source, message):
    tokens, messages = lex(source)
    assert ([token.value for token in tokens], messages) == (["a"], [message])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf16_gets_one_error(encoding):
    tokens, (message,) = lex("int x;".encode(encoding))
    assert not tokens
    assert "UTF-16" in message


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("0", (0, False, "")),
        ("1'000ULL", (1000, True, "ull")),
        ("017", (15, False, "")),
        ("0xFFu", (255, False, "u")),
        ("0b101", (5, False, "")),
        ("3_Km", (3, True, "_Km")),
    ],
)
def test_integers(source, expected):
    assert parse_number(clean(source)[0]) == expected


@pytest.mark.parametrize(
    ("source", "value", "suffix"),
    [
        ("0.1F", Fraction(1, 10), "f"),
        ("09e2", 900, ""),
        ("0x1.8p-1f16", 0.75, "f16"),
        (".5bf16", 0.5, "bf16"),
    ],
)
def test_floats_are_exact(source, value, suffix):
    literal = parse_number(clean(source)[0])
    assert isinstance(literal, FloatLiteral)
    assert (Fraction(literal.numerator, literal.denominator), literal.suffix) == (value, suffix)


def test_absurd_exponents_are_clamped():
    assert 10**5000 < parse_number(clean("1e999999999999")[0]).numerator < 10**7000


@pytest.mark.parametrize(
    ("source", "expected"),
    [("'\\n'", ("", 10)), ("'\\xff'", ("", -1)), ("'ab'", ("", 0x6162)), ("u'é'", ("u", 0xE9))],
)
def test_characters(source, expected):
    assert parse_character(clean(source)[0]) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('"\\0é\\x41"', ("", [0, 0xC3, 0xA9, 65], "")),
        ('u"\\U0001F600"_s', ("u", [0xD83D, 0xDE00], "_s")),
        ('LR"x(\\n)x"', ("L", [92, 110], "")),
    ],
)
def test_strings(source, expected):
    assert parse_string(clean(source)[0]) == expected


@pytest.mark.parametrize(
    "source",
    ["08", "0b2", "0x", "1e", "0x1.8", "1lL", "1'u", "''", "'é'", "u'ab'", '"\\x"', '"\\x100"', '"\\u12"'],
)
def test_bad_literals(source):
    (token,) = clean(source)
    parse = {"NUMBER": parse_number, "CHAR": parse_character, "STRING": parse_string}[token.type]
    with pytest.raises(SourceError):
        parse(token)
