"""What holds at a place among the tokens, apart from its scope: the pragmas in force, and the linkage.

A template, a default argument or a skipped body is parsed long after the parser first passed it. So none of
this is state that would have to be saved and restored. It is looked up by the position being parsed.
"""

from bisect import bisect_right
from typing import Generic, NamedTuple, TypeVar

from hipfront.tree.statements import FloatSettings

State = TypeVar("State")


class Pragmas(NamedTuple):
    packing: int = 0  # the largest alignment of a field, or 0 for no limit
    floats: FloatSettings = ()
    forces_host_device: bool = False
    visibility: tuple[int, str] = (0, "")  # where it was pushed, and its name


class Timeline(Generic[State]):
    """A state that changes at some positions, which are given in rising order."""

    def __init__(self, initial: State) -> None:
        self.positions: list[int] = []
        self.states: list[State] = [initial]

    def change(self, position: int, state: State) -> None:
        self.positions.append(position)
        self.states.append(state)

    def at(self, position: int) -> State:
        return self.states[bisect_right(self.positions, position) if self.positions else 0]
