"""What a host program needs to know of a kernel in order to launch it."""

from typing import NamedTuple

from hipfront.target.resources import Resources


class Argument(NamedTuple):
    name: str  # "" if the source gives none
    type: str  # as C++ spells it, without typedefs
    offset: int  # in the block of the kernel's arguments
    size: int


class Kernel(NamedTuple):
    name: str  # as the source spells it
    symbol: str  # as a loader asks for it
    arguments: tuple[Argument, ...]
    block_sizes: tuple[int, int] | None = None  # the least and the most threads, where there are bounds
    resources: Resources | None = None  # known once the back end has run, for an AMD chip
