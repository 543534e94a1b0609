"""Writing each segment as a function that loops over its lanes, unless it is wide."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.ir.types import I64
from hipfront.simulate import segments
from hipfront.simulate.code import Cell, word
from hipfront.simulate.lanes import LANE, MASK, LaneCode, ModuleState
from hipfront.simulate.program import ObjectTable, Piece, Timing
from hipfront.simulate.protocol import NativeCode, Problem
from hipfront.simulate.runtime import library_text
from hipfront.simulate.scheduling import function_name, schedule_for
from hipfront.simulate.wide import choosing, uniformity
from hipfront.simulate.wide.writing import WideWriter


class _SegmentWriter:
    def __init__(
        self, module: ModuleState, pieces: list[Piece], plan: segments.Plan, rows: dict[Piece, int]
    ) -> None:
        self.code = LaneCode(module)
        self.pieces, self.plan, self.rows = pieces, plan, rows
        self.is_loop_start = any(loop.first == pieces[0].index for loop in plan.loops)
        self.departures: dict[int, Cell] = {}  # the lanes that go on to each row
        self.trips = self.code.cell(I64)

    def write(self) -> LaneCode:
        code, first = self.code, self.pieces[0]
        for step in first.steps:
            step.prepare(code)
        if first.timing is Timing.ONCE:
            code.send(self.rows[first] + 1, MASK)
        else:
            self._write_lanes()
        return code

    def _write_lanes(self) -> None:
        code = self.code
        with code.each_lane():
            code.set(self.trips, word(0))
            code.do(f"br label %piece{self.pieces[0].index}")
            for piece in self.pieces:
                code.do(f"piece{piece.index}:")
                for step in piece.steps:
                    step.write(code)
                self._write_end(piece)
            code.do(f"{code.fresh()}:")
        for row, lanes in self.departures.items():
            code.send(row, MASK if self._has_one_way_out() else code.get(lanes))

    def _has_one_way_out(self) -> bool:
        inside = set(self.pieces)
        outside = {target for piece in self.pieces for target in piece.targets} - inside
        is_left_otherwise = self.is_loop_start or not all(piece.targets for piece in self.pieces)
        return len(outside) == 1 and not is_left_otherwise

    def _write_end(self, piece: Piece) -> None:
        code = self.code
        if not piece.condition:
            labels = [code.fresh() for _ in piece.targets]
            code.do(f"br label %{labels[0] if labels else 'next'}")
        else:
            code.require_set(piece.condition, piece.site, Problem.UNSET_CONDITION)
            labels = code.switch(code.value(piece.condition), piece.cases)
        for label, target in zip(labels, piece.targets, strict=True):
            code.do(f"{label}:")
            self._write_jump(piece, target)

    def _write_jump(self, piece: Piece, target: Piece) -> None:
        code, start = self.code, self.pieces[0]
        if start.index + self.is_loop_start <= target.index <= self.pieces[-1].index:
            if target.index <= piece.index:
                code.count_lone_trip(self.trips, LANE, piece.site)
            code.do(f"br label %piece{target.index}")
            return
        if target not in self.plan.endings:
            row = self.rows[target]
            if row not in self.departures:
                self.departures[row] = code.cell(I64)
            lanes = self.departures[row]
            code.set(lanes, code.binary("or", code.get(lanes), code.binary("shl", word(1), LANE)))
        code.do("br label %next")


def write(
    pieces: Sequence[Piece], table: ObjectTable, libraries: Sequence[str], wave_size: int, checks: bool
) -> tuple[NativeCode, ModuleState]:
    variables = {} if checks else choosing.scalar_variables(pieces)
    plan = segments.plan(
        pieces, wave_size, checks, set() if checks else choosing.wide_pieces(pieces, variables)
    )
    module = ModuleState(table, wave_size, plan.frame_size, checks)
    schedule = schedule_for(pieces, plan, module)
    wide = plan.wide and WideWriter(
        module, plan, uniformity.analyse(pieces, plan, variables, wave_size), schedule
    )
    functions = []
    for segment in filter(function_name, plan.segments):
        if wide and segment[0] in plan.wide:
            code = wide.code_for(segment)
        else:
            code = _SegmentWriter(module, segment, plan, schedule.starts).write()
        functions.append(code.function("@" + function_name(segment)))
    count = f"@object_count = private constant i64 {len(table.objects)}"
    text = "\n".join([count, *module.declarations.values(), *functions])
    texts = tuple(map(library_text, libraries))
    return NativeCode(
        text, texts, schedule.rows, wave_size, module.frame_size, len(module.sites), checks
    ), module
