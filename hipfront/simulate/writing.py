"""Writing each segment as a function that loops over its lanes, and the schedule that runs those."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from hipfront.ir.types import I1, I64
from hipfront.simulate import segments
from hipfront.simulate.code import Term, number, word
from hipfront.simulate.lanes import LANE, MASK, WAITING, WAVE, LaneCode, ModuleState
from hipfront.simulate.program import ObjectTable, Piece, Site, Timing
from hipfront.simulate.protocol import Action, NativeCode, Problem, ScheduleRow
from hipfront.simulate.runtime import library_text
from hipfront.simulate.steps import Barrier

_PARAMETERS: Final = (
    "ptr noalias %frame, ptr %stack, ptr %shared, ptr noalias %waiting, ptr %wave, ptr %objects, i64 %mask"
)
_TRIPS_BETWEEN_LOOKS: Final = 4096  # so that LLVM can drop the count from a loop that it knows to be short


class _SegmentWriter:
    def __init__(
        self, module: ModuleState, pieces: list[Piece], plan: segments.Plan, rows: dict[Piece, int]
    ) -> None:
        self.code = LaneCode(module)
        self.pieces, self.plan, self.rows = pieces, plan, rows
        self.is_loop_start = any(loop.first == pieces[0].index for loop in plan.loops)
        self.departures: dict[int, Term] = {}  # the lanes that go on to each row
        self.trips = self.code.room(8)

    def text(self) -> str:
        code, first = self.code, self.pieces[0]
        for step in first.steps:
            step.prepare(code)
        if first.timing is Timing.ONCE:
            self._send(self.rows[first] + 1, MASK)
        else:
            self._write_lanes()
        body = "\n".join([*code.entry, *code.lines])
        return f"define void @segment{self.rows[first]}({_PARAMETERS}) nounwind {{\n{body}\nret void\n}}"

    def _send(self, row: int, lanes: Term) -> None:
        place = self.code.offset(WAITING, 8 * row)
        self.code.store(self.code.binary("or", self.code.load(I64, place), lanes), place)

    def _write_lanes(self) -> None:
        code = self.code
        first = code.intrinsic("cttz", MASK, number(I1, 1))
        end = code.binary("sub", word(64), code.intrinsic("ctlz", MASK, number(I1, 1)))
        code.do("br label %start\nstart:\nbr label %turn\nturn:")
        code.do(f"%lane = phi i64 [{first.text}, %start], [%following, %next]")
        self.bit = code.binary("shl", word(1), LANE)
        code.store(word(0), self.trips)
        is_active = code.compare("ne", code.binary("and", self.bit, MASK), 0)
        code.do(f"br {is_active}, label %piece{self.pieces[0].index}, label %next")
        for piece in self.pieces:
            code.do(f"piece{piece.index}:")
            for step in piece.steps:
                step.write(code)
            self._write_end(piece)
        code.do("next:\n%following = add nuw nsw i64 %lane, 1")
        code.do(f"br {code.compare('ult', Term(I64, '%following'), end)}, label %turn, label %done\ndone:")
        for row, lanes in self.departures.items():
            self._send(row, MASK if self._has_one_way_out() else code.load(I64, lanes))

    def _has_one_way_out(self) -> bool:
        inside = set(self.pieces)
        outside = {target for piece in self.pieces for target in piece.targets} - inside
        is_left_otherwise = self.is_loop_start or not all(piece.targets for piece in self.pieces)
        return len(outside) == 1 and not is_left_otherwise

    def _write_end(self, piece: Piece) -> None:
        code, labels = self.code, [self.code.fresh() for _ in piece.targets]
        if not piece.condition:
            code.do(f"br label %{labels[0] if labels else 'next'}")
        else:
            code.require_set(piece.condition, piece.site, Problem.UNSET_CONDITION)
            value = code.value(piece.condition)
            arms = [
                f"{number(value.type, case)}, label %{to}"
                for case, to in zip(piece.cases, labels[1:], strict=True)
            ]
            code.do(f"switch {value}, label %{labels[0]} [{' '.join(arms)}]")
        for label, target in zip(labels, piece.targets, strict=True):
            code.do(f"{label}:")
            self._write_jump(piece, target)

    def _write_jump(self, piece: Piece, target: Piece) -> None:
        code, start = self.code, self.pieces[0]
        if start.index + self.is_loop_start <= target.index <= self.pieces[-1].index:
            if target.index <= piece.index:
                self._count_trip(piece.site)
            code.do(f"br label %piece{target.index}")
            return
        if target not in self.plan.endings:
            row = self.rows[target]
            if row not in self.departures:
                self.departures[row] = code.room(8)
                code.entry.append(f"store i64 0, {self.departures[row]}")
            lanes = self.departures[row]
            code.store(code.binary("or", code.load(I64, lanes), self.bit), lanes)
        code.do("br label %next")

    def _count_trip(self, site: Site) -> None:
        code = self.code
        trips = code.binary("add", code.load(I64, self.trips), 1)
        code.store(trips, self.trips)
        with code.when(code.compare("ugt", trips, _TRIPS_BETWEEN_LOOKS)):  # noqa: SIM117
            with code.when(code.compare("ugt", trips, code.call(I64, "step_limit", WAVE))):
                code.runtime("stop", site, Problem.HANG)
                code.do(f"ret void\n{code.fresh()}:")


def _first_site(pieces: Sequence[Piece], start: int) -> Site:
    sites = (step.site for index in range(start, len(pieces)) for step in pieces[index].steps)
    return next(sites, pieces[start].site)


def _schedule(
    pieces: Sequence[Piece], plan: segments.Plan, module: ModuleState
) -> tuple[list[ScheduleRow], dict[Piece, int]]:
    """The rows, and the row of each segment's first piece."""
    ending_at = defaultdict(list)
    for loop in plan.loops:
        ending_at[loop.last].append(loop)
    rows: list[ScheduleRow] = []
    starts: dict[Piece, int] = {}
    for segment in plan.segments:
        first = segment[0]
        starts[first] = len(rows)
        action = next((step.action for step in first.steps if isinstance(step, Barrier)), Action.RUN_SEGMENT)
        rows.append(ScheduleRow(action, len(rows), module.site_number(_first_site(pieces, first.index))))
        for loop in ending_at[segment[-1].index]:
            polls = any(piece.timing is Timing.POLLING for piece in pieces[loop.first : loop.last + 1])
            action = Action.REPEAT_AND_POLL if polls else Action.REPEAT
            rows.append(
                ScheduleRow(action, starts[pieces[loop.first]], module.site_number(loop.back_edge.site))
            )
    return rows, starts


def write(
    pieces: Sequence[Piece], table: ObjectTable, libraries: Sequence[str], wave_size: int, checks: bool
) -> tuple[NativeCode, ModuleState]:
    plan = segments.plan(pieces, wave_size, checks)
    module = ModuleState(table, wave_size, plan.frame_size, checks)
    rows, starts = _schedule(pieces, plan, module)
    functions = [
        _SegmentWriter(module, segment, plan, starts).text()
        for segment in plan.segments
        if segment[0].timing is not Timing.BARRIER
    ]
    count = f"@object_count = private constant i64 {len(table.objects)}"
    text = "\n".join([count, *module.declarations.values(), *functions])
    texts = tuple(map(library_text, libraries))
    return NativeCode(text, texts, rows, wave_size, plan.frame_size, len(module.sites), checks), module
