"""What a simulated launch gives its caller."""

from typing import NamedTuple

from hipfront.source.rendering import Diagnostic


class KernelFault(Exception):  # noqa: N818
    """A mistake that a kernel made as it ran. Each diagnostic's `flag` names the kind."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class LineCounts(NamedTuple):
    """The accesses of one line. Each that a wave makes counts once, however many lanes take part."""

    file: str
    line: int
    shared_accesses: int
    bank_conflicts: int  # the cycles that they add
    global_accesses: int
    cache_lines: int  # of 128 bytes, that those touch
    least_cache_lines: int  # that they would touch if they were coalesced


class Simulation(NamedTuple):
    output: str  # of printf
    counts: list[LineCounts]  # empty unless they were asked for
