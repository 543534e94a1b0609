"""What passes between the caller and the worker. `native/machine.h` has the same enums and layouts."""

from array import array
from collections.abc import Iterable
from enum import IntEnum
from itertools import chain
from typing import Final, NamedTuple

# A pointer is an object's number above an offset, so an access that leaves its object is seen to.
OBJECT_SHIFT: Final = 36
SHORT_OBJECT_SHIFT: Final = 20  # in the 32-bit pointers to shared and private memory
SINK: Final = 1  # the object that reads as zeros and ignores writes; 0 is what null points to

Size = tuple[int, int, int]


class Space(IntEnum):
    GLOBAL = 0
    CONSTANT = 1
    SHARED = 2
    PRIVATE = 3


class AccessKind(IntEnum):
    PLAIN = 0
    ATOMIC = 1
    ATOMIC_UPDATE = 2
    COMPARE_EXCHANGE = 3


class Problem(IntEnum):
    NONE = 0
    READ_OUTSIDE = 1
    WRITE_OUTSIDE = 2
    WRITE_TO_CONSTANT = 3
    RACE = 4
    UNSET_CONDITION = 5
    UNSET_ADDRESS = 6
    UNSET_STORE = 7
    SPLIT_BARRIER = 8
    OTHER_BARRIER = 9
    TRAP = 10
    UNREACHABLE = 11
    HANG = 12
    NOT_MODELLED = 13


class Action(IntEnum):
    RUN_SEGMENT = 0
    MEET = 1
    REPEAT = 2
    REPEAT_AND_POLL = 3
    MEET_ANYWHERE = 4


class ScheduleRow(NamedTuple):
    action: Action
    target: int  # the row whose lanes it concerns: its own, or the start of a loop
    site: int
    function: str = ""


class ObjectRow(NamedTuple):
    start: int  # in the launch's memory, the block's shared memory or the wave's frame
    size: int
    stride: int  # from one lane's to the next
    space: Space
    region: int


class Region(NamedTuple):
    start: int  # in the launch's memory
    size: int
    is_written: bool


def packed(rows: Iterable[Iterable[int]]) -> bytes:
    """As the runtime's structs, whose fields all have 64 bits."""
    return array("Q", chain(*rows)).tobytes()


class NativeCode(NamedTuple):
    text: str
    libraries: tuple[str, ...]  # the text of each file of `native/` that it calls
    rows: list[ScheduleRow]
    wave_size: int
    frame_size: int
    site_count: int
    checks: bool


class LaunchRequest(NamedTuple):
    key: bytes  # of its code
    grid: Size
    block: Size
    shared_size: int
    objects: bytes  # packed, since pickling each row would be much of a short launch
    regions: bytes
    max_steps: int
    banks: int  # 0 unless accesses are to be counted


class FaultRecord(NamedTuple):
    problem: int
    site: int
    block: int
    thread: int
    pointer: int
    size: int
    is_write: int
    other_site: int
    other_block: int
    other_thread: int
    other_is_write: int


class Tally(NamedTuple):
    shared: int
    conflicts: int
    global_: int
    lines: int
    least_lines: int


class LaunchReply(NamedTuple):
    fault: FaultRecord | None
    log: bytes
    tallies: list[Tally]
