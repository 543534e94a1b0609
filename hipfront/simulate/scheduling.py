"""The rows that `native/runtime.hip` goes down to run a wave."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hipfront.simulate.lanes import ModuleState
from hipfront.simulate.program import Piece, Site, Timing
from hipfront.simulate.protocol import Action, ScheduleRow
from hipfront.simulate.segments import Plan
from hipfront.simulate.steps import Barrier


class Schedule(NamedTuple):
    rows: list[ScheduleRow]
    starts: dict[Piece, int]  # the row of each segment's first piece
    resumptions: dict[Piece, int]  # the row from which a wide segment goes on after each of its barriers


def _first_site(pieces: Sequence[Piece], start: int) -> Site:
    sites = (step.site for index in range(start, len(pieces)) for step in pieces[index].steps)
    return next(sites, pieces[start].site)


def _barrier_action(piece: Piece) -> Action | None:
    return next((step.action for step in piece.steps if isinstance(step, Barrier)), None)


def function_name(segment: Sequence[Piece]) -> str:
    """Of its function. A barrier alone needs none."""
    return "" if len(segment) == 1 and _barrier_action(segment[0]) else f"segment{segment[0].index}"


def schedule_for(pieces: Sequence[Piece], plan: Plan, module: ModuleState) -> Schedule:
    ending_at = defaultdict(list)
    for loop in plan.loops:
        ending_at[loop.last].append(loop)
    rows, starts, _ = schedule = Schedule([], {}, {})

    def add(action: Action, piece: Piece, function: str = "") -> None:
        rows.append(
            ScheduleRow(action, len(rows), module.site_number(_first_site(pieces, piece.index)), function)
        )

    for segment in plan.segments:
        starts[segment[0]] = len(rows)
        if name := function_name(segment):
            add(Action.RUN_SEGMENT, segment[0], name)
        for piece in segment:
            if action := _barrier_action(piece):
                schedule.resumptions[piece] = len(rows)
                add(Action.RUN_SEGMENT if name else action, piece, name)
        for loop in ending_at[segment[-1].index]:
            polls = any(piece.timing is Timing.POLLING for piece in pieces[loop.first : loop.last + 1])
            action = Action.REPEAT_AND_POLL if polls else Action.REPEAT
            rows.append(
                ScheduleRow(action, starts[pieces[loop.first]], module.site_number(loop.back_edge.site))
            )
    return schedule
