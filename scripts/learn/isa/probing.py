"""Changing one part of an example instruction, and seeing which bits move."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from hipfront.isa.forms import Encoding, IntegerField
from scripts.learn.isa.oracle import Oracle

_Learnt = TypeVar("_Learnt", covariant=True)


class Example(NamedTuple):
    """An instruction as pieces of text, with its encoding."""

    mnemonics: tuple[str, ...]  # two for a dual instruction
    operands: tuple[str, ...]
    split: int  # how many operands the first of two has
    modifiers: tuple[str, ...]
    encoding: Encoding
    size: int
    code: bytes = b""

    @property
    def bits(self) -> int:
        return int.from_bytes(self.code[: self.size], "little")

    def text(self) -> str:
        first = f"{self.mnemonics[0]} {', '.join(filter(None, self.operands[: self.split]))}"
        second = [f":: {name} {', '.join(self.operands[self.split :])}" for name in self.mnemonics[1:]]
        return " ".join([first, *second, *self.modifiers])

    def with_operand(self, index: int, text: str) -> "Example":
        return self._replace(operands=(*self.operands[:index], text, *self.operands[index + 1 :]))

    def change(self, code: bytes | None) -> "Change | None":
        """None if LLVM refused the changed instruction, or gave it another format."""
        if not code or len(code) < self.size:
            return None
        moved = int.from_bytes(code[: self.size], "little") ^ self.bits
        return None if moved >> 26 & 0x3F else (moved, code[self.size :])


Change: TypeAlias = tuple[int, bytes]  # the bits that moved, and the literal
Answers: TypeAlias = dict[str, Change | None]


class Subject(Protocol[_Learnt]):
    """An operand or a group of modifiers in one example."""

    example: Example

    def kind(self) -> Hashable:
        """Subjects of one kind that give the same answers to the first probes are taken to be alike."""

    def first_probes(self) -> Sequence[str]: ...

    def more_probes(self, answers: Answers) -> Sequence[str]: ...

    def lines(self, probes: Sequence[str]) -> list[str]: ...

    def conclude(self, answers: Answers) -> _Learnt: ...


def _ask(oracle: Oracle, questions: Sequence[tuple[Subject[_Learnt], Sequence[str]]]) -> list[Answers]:
    groups = oracle.assemble_groups([subject.lines(probes) for subject, probes in questions])
    return [
        dict(zip(probes, map(subject.example.change, codes), strict=True))
        for (subject, probes), codes in zip(questions, groups, strict=True)
    ]


def study(oracle: Oracle, subjects: Sequence[Subject[_Learnt]]) -> list[_Learnt]:
    """A few probes sort the subjects into classes, and one of each class gets all the others."""
    firsts = _ask(oracle, [(subject, subject.first_probes()) for subject in subjects])
    keys = [(each.kind(), *answers.items()) for each, answers in zip(subjects, firsts, strict=True)]
    chosen = dict(zip(keys, zip(subjects, firsts, strict=True), strict=True))
    more = _ask(oracle, [(subject, subject.more_probes(answers)) for subject, answers in chosen.values()])
    learnt = {
        key: subject.conclude(answers | rest)
        for (key, (subject, answers)), rest in zip(chosen.items(), more, strict=True)
    }
    return [learnt[key] for key in keys]


def position_of(bits: int | None) -> int | None:
    """Of the one bit that is set."""
    return bits.bit_length() - 1 if bits and bits.bit_count() == 1 else None


NUMBER_PROBES = [0, *(sign << bit for bit in range(25) for sign in (1, -1))]


def number_field(moved: Callable[[int], int | None]) -> IntegerField | None:
    """From the bits that each of `NUMBER_PROBES` moves. It leaves out values that LLVM cuts."""
    zero = moved(0)
    if zero is None:
        return None
    positions: list[int] = []
    while (bits := moved(1 << len(positions))) is not None and (
        position := position_of(bits ^ zero)
    ) is not None:
        positions.append(position)
    field = IntegerField(tuple(positions), zero)
    for width in (len(positions), len(positions) - 1):
        if width > 0 and (lowest := moved(-1 << width)) is not None and lowest != zero:
            signed = field._replace(lowest=-1 << width, sign=lowest ^ zero)
            if signed.encode(-1) == moved(-1):
                return signed
    return field
