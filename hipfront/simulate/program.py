"""A kernel with every call inlined: pieces of straight code, in source order, whose steps act on operands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Final, NamedTuple

from hipfront.ir.types import Type
from hipfront.simulate.protocol import Space
from hipfront.source.tokens import Token

if TYPE_CHECKING:
    from hipfront.simulate.lanes import LaneCode


class Site(NamedTuple):
    """A place in the source, and the calls that led there."""

    at: Token | None
    caller: Site | None
    function: str = ""  # the symbol of the one that it is in


NOWHERE: Final = Site(None, None)


@dataclass(eq=False, slots=True)
class Operand:
    """A constant, or the result of a step."""

    type: Type
    text: str = ""  # of a constant
    number: int | None = None  # of an integer constant
    is_loaded: bool = False  # straight from memory
    may_be_unset: bool = False
    slot: int | None = None  # where the lanes' values lie in the frame, if they outlive a segment
    is_uniform: bool = False  # one copy serves the wave


@dataclass(eq=False, slots=True)
class Storage:
    """A variable or an array. The launch settles the size of those that have none here."""

    name: str
    space: Space
    size: int | None
    number: int = 0  # in the table of objects, once a pointer or a report needs one
    start: int | None = None  # in shared memory or the frame; None for a private one that LLVM can keep
    contents: bytes = b""
    escapes: bool = False  # a pointer to it is kept as a value
    is_set_first: bool = False  # it is wholly written before any read
    may_be_unset: bool = False
    is_uniform: bool = False  # one copy serves the wave


class Address(NamedTuple):
    """An offset into a known object, or else a 64-bit pointer."""

    storage: Storage | None
    offset: Operand

    @property
    def is_private(self) -> bool:
        return self.storage is not None and self.storage.space is Space.PRIVATE


class Timing(Enum):
    ALONE = auto()  # no other lane can tell when it happens
    TOGETHER = auto()  # all lanes arrive, then each does it, then all go on
    POLLING = auto()  # likewise, and a loop around it may be waiting for another wave
    ONCE = auto()  # all lanes arrive, and it is done once for the wave
    BARRIER = auto()


class Step:
    """What one lane does. A subclass writes the code."""

    timing = Timing.ALONE
    result: Operand | None = None
    inputs: Sequence[Operand] = ()
    lent: Sequence[Operand] = ()  # the inputs whose values other lanes read
    source: Address | None = None
    target: Address | None = None
    site: Site
    has_effect = False  # even with no target

    @property
    def addresses(self) -> list[Address]:
        return [address for address in (self.source, self.target) if address]

    @property
    def operands(self) -> list[Operand]:
        return [*self.inputs, *self.lent, *[address.offset for address in self.addresses]]

    @property
    def written_size(self) -> int | None:
        return None

    def passes_unset_bits(self) -> bool:
        if self.source and (not self.source.storage or self.source.storage.may_be_unset):
            return True
        return any(operand.may_be_unset for operand in (*self.inputs, *self.lent))

    def prepare(self, code: LaneCode) -> None:
        """Writes what is done once, before any lane's turn."""

    def write(self, code: LaneCode) -> None:
        """Writes one lane's turn."""


@dataclass(eq=False, slots=True)
class Piece:
    """With no targets, the thread ends here. With `cases`, the first target is the default."""

    steps: list[Step] = field(default_factory=list)
    targets: list[Piece] = field(default_factory=list)
    condition: Operand | None = None
    cases: list[int] = field(default_factory=list)
    site: Site = NOWHERE  # of the jump at its end
    index: int = -1

    @property
    def timing(self) -> Timing:
        """A step that lanes wait for has a piece to itself."""
        return self.steps[0].timing if self.steps else Timing.ALONE


class ObjectTable:
    """Whatever a pointer can point into, by number."""

    def __init__(self) -> None:
        self.objects = [Storage("", Space.GLOBAL, 0), Storage("", Space.GLOBAL, 0)]  # null's, and the sink

    def number_of(self, storage: Storage) -> int:
        if not storage.number:
            storage.number = len(self.objects)
            self.objects.append(storage)
        return storage.number


def dominators(successors: Sequence[Sequence[int]]) -> list[int]:
    """For each node, a bit for every node that all paths from node 0 to it pass; -1 if there is no path."""
    found = [1] + [-1] * (len(successors) - 1)
    is_settled = False
    while not is_settled:
        is_settled = True
        for node, targets in enumerate(successors):
            for target in targets:
                narrowed = found[target] & (found[node] | 1 << target)
                if narrowed != found[target]:
                    found[target] = narrowed
                    is_settled = is_settled and target > node
    return found
