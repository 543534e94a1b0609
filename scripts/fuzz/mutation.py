"""Seeded changes to a text, by token and by byte. They know nothing of the text's language."""

import re
from collections.abc import Iterable, Sequence
from random import Random

# A token, with the white space that follows it.
TOKEN = re.compile(
    r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\d[\w.]*|\w+"""
    r"|\.\.\.|<<=?|>>=?|->|::|\+\+|--|&&|\|\||##|[-+*/%&|^<>=!]=|\S)\s*"
)
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
NUMBERS = [
    *("0", "1", "-1", "2", "3", "7", "31", "32", "33", "64", "65", "128", "255", "256", "65536"),
    *("2147483647", "2147483648", "4294967296", "9223372036854775807", "18446744073709551615"),
    *("340282366920938463463374607431768211456", "0.0", "1.5", "1e39", "1e999", "0x1p-1080"),
]
ODD_BYTES = b"\0\t\n\r\\\"'#/*?@`$\x7f\x80\xa9\xc3\xe2\xef\xff"
BYTE_SHARE = 0.15


def kind(token: str) -> str:
    """Tokens of one kind often make sense in one another's place."""
    first = token[0]
    if first.isdigit():
        return "number"
    if first.isalpha() or first == "_":
        return "word"
    return "text" if first in "\"'" else "bracket" if first in "()[]{};," else "operator"


def group_end(tokens: Sequence[str], start: int) -> int:
    """Past the bracket that closes the one at `start`; else past that one token."""
    opener = tokens[start].strip()
    depth = 0
    if opener in CLOSERS:
        for index in range(start, len(tokens)):
            token = tokens[index].strip()
            depth += (token == opener) - (token == CLOSERS[opener])
            if not depth:
                return index + 1
    return start + 1


class Mutator:
    """`words` are tokens or phrases worth inserting, besides those that the seeds hold."""

    def __init__(self, seeds: Iterable[str], words: Iterable[str] = ()) -> None:
        self.seeds = [tokens for seed in seeds if (tokens := TOKEN.findall(seed))]
        self.words = [word + " " for word in words]

    def mutate(self, text: str, random: Random) -> bytes:
        """Most mutants have one change, so that they get past the first checks."""
        changes = random.choice((1, 1, 1, 1, 2, 2, 3, 5))
        if random.random() < BYTE_SHARE:
            data = bytearray(text.encode(errors="surrogatepass"))
            for _ in range(changes):
                change_bytes(data, random)
            return bytes(data)
        tokens = TOKEN.findall(text)
        for _ in range(changes):
            if tokens:
                self.change_tokens(tokens, random)
        return "".join(tokens).encode(errors="surrogatepass")

    def change_tokens(self, tokens: list[str], random: Random) -> None:
        at = random.randrange(len(tokens))
        end = group_end(tokens, at)
        donor = random.choice(self.seeds) if random.random() < 0.5 else tokens
        match random.randrange(12):
            case 0:
                del tokens[at:end]
            case 1:
                del tokens[at : at + random.randint(1, 4)]
            case 2:
                tokens[at:at] = tokens[at : max(end, at + random.randint(1, 4))]
            case 3:
                other = random.randrange(len(tokens))
                tokens[at], tokens[other] = tokens[other], tokens[at]
            case 4:
                tokens.insert(at, random.choice(self.words or donor))
            case 5:
                start = random.randrange(len(donor))
                tokens[at:at] = donor[start : group_end(donor, start)]
            case 6:
                splice(tokens, at, donor, random)
            case _:
                tokens[at:end] = self.look_alike(tokens[at], donor, random)

    def look_alike(self, token: str, donor: Sequence[str], random: Random) -> list[str]:
        """Another token of the same kind, or another group in the same brackets."""
        wanted = kind(token)
        space = token[len(token.rstrip()) :] or " "
        if wanted == "number" and random.random() < 0.7:
            return [random.choice(NUMBERS) + space]
        if wanted == "word" and self.words and random.random() < 0.4:
            return [" " + random.choice(self.words).strip() + space]
        if token.strip() in CLOSERS:
            starts = [i for i, other in enumerate(donor) if other.strip() == token.strip()]
            start = random.choice(starts or [0])
            return list(donor[start : group_end(donor, start)])
        return [random.choice([other for other in donor if kind(other) == wanted] or donor).strip() + space]


def splice(tokens: list[str], at: int, donor: Sequence[str], random: Random) -> None:
    """Put one of the donor's lines or statements between two of these."""

    def boundaries(sequence: Sequence[str]) -> list[int]:
        ends = [i + 1 for i, token in enumerate(sequence) if token[0] in ";{}" or "\n" in token]
        return [0, *ends, len(sequence)]

    cuts = boundaries(donor)
    first = random.randrange(len(cuts) - 1)
    place = min(boundaries(tokens), key=lambda boundary: abs(boundary - at))
    tokens[place:place] = donor[cuts[first] : cuts[first + 1]]


def change_bytes(data: bytearray, random: Random) -> None:
    at = random.randrange(len(data) + 1)
    match random.randrange(6):
        case 0:
            del data[at : at + random.randint(1, 3)]
        case 1:
            del data[at:]
        case 2:
            data.insert(at, random.choice(ODD_BYTES))
        case 3:
            data.insert(at, random.randrange(32, 127))
        case 4:
            data[at : at + 1] = [random.randrange(256)]
        case _:
            data[at : at + 1] = [byte ^ (1 << random.randrange(7)) for byte in data[at : at + 1]]
