"""What the checks ask about a module as a whole. Each answer is worked out when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.codegen import attributes
from hipfront.codegen.checks.lane_values import BALLOT
from hipfront.codegen.checks.suspects import Guard
from hipfront.codegen.definitions import Definition
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Decl, Function, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.statements import Return, substatements

if TYPE_CHECKING:
    from hipfront.codegen.checks.outline import Outline
    from hipfront.codegen.landmarks import Landmarks
    from hipfront.codegen.unit import CodeGenModule

# Every thread of the block must arrive at these.
_BARRIERS: Final = frozenset(
    (
        "__builtin_amdgcn_s_barrier",
        "__syncthreads",
        "__nvvm_bar_sync",
        "__nvvm_bar0_and",
        "__nvvm_bar0_or",
        "__nvvm_bar0_popc",
    )
)
THREAD_INDICES: Final = {
    prefix + axis: index
    for prefix in ("__builtin_amdgcn_workitem_id_", "__nvvm_read_ptx_sreg_tid_")
    for index, axis in enumerate("xyz")
}
LANE_COUNTS: Final = ("__builtin_amdgcn_mbcnt_lo", "__builtin_amdgcn_mbcnt_hi")
LANE_INDEX: Final = "__nvvm_read_ptx_sreg_laneid"
_OWN_TO_THREAD: Final = frozenset((*THREAD_INDICES, *LANE_COUNTS, LANE_INDEX))

CallSite = tuple[Definition, x.Call]


def callee_of(call: Expr) -> Function | None:
    is_direct = isinstance(call, x.Call) and not call.virtual
    callee = call.callee if is_direct and isinstance(call, x.Call) else None
    return callee.function if isinstance(callee, x.FunctionRef) else None


def final_result(function: Function | None) -> Expr | None:
    """What a function's last statement returns."""
    statements = substatements(function.body) if function else []
    return statements[-1].expr if statements and isinstance(statements[-1], Return) else None


class Program:
    def __init__(self, unit: CodeGenModule) -> None:
        self.unit = unit
        self.s = unit.s
        self.definitions: dict[Decl | None, Definition] = {
            f.decl: f for f in unit.definitions.values() if f.decl.body
        }
        self.has_masks = BALLOT in unit.module.globals
        self._outlines: dict[Definition, Outline] = {}
        self._callers: dict[Decl | None, list[CallSite]] | None = None
        self._landmarks: Landmarks | None = None
        self._waits: dict[Definition, bool] = {}
        self._varying: dict[Decl | Guard, bool] = {}
        self.kernels_of: dict[Definition, list[Definition]] = {}
        self.halved: dict[Definition, set[Decl | str]] = {}
        self.masks: dict[Decl, bool] = {}

    def wave_size(self, f: Definition) -> int:
        return attributes.target_of(self.unit, f.decl).wave_size

    def outline(self, f: Definition) -> Outline:
        from hipfront.codegen.checks.outline import Outline

        if f not in self._outlines:
            self._outlines[f] = Outline(f)
        return self._outlines[f]

    def closing_brace(self, opening: Token) -> Token:
        from hipfront.codegen.landmarks import Landmarks

        marks = self._landmarks = self._landmarks or Landmarks(self.s.diagnostics.stream)
        closing = marks.partners.get(marks.positions.get(opening, -1))
        return opening if closing is None else marks.tokens[closing]

    def callers(self, function: Decl | None) -> list[CallSite]:
        if self._callers is None:
            self._callers = {}
            for f in self.definitions.values():
                for call, _ in f.suspects.calls:
                    if isinstance(call, x.Call) and (callee := callee_of(call)):
                        self._callers.setdefault(callee, []).append((f, call))
        return self._callers.get(function, [])

    def arguments(self, parameter: Variable) -> list[Expr]:
        """What each call passes for it."""
        f = self.definitions.get(parameter.parent)
        if not f or parameter not in f.decl.parameters:
            return []
        index = f.decl.parameters.index(parameter)
        return [call.arguments[index] for _, call in self.callers(f.decl)]

    def only_assignment(self, variable: Variable) -> Expr | None:
        """The value of a local variable that is declared without one, and is given one just once."""
        f = self.definitions.get(variable.parent)
        if not f or variable.initializer or not variable.is_local or variable.is_parameter:
            return None
        changes = self.outline(f).changes.get(variable, []) if variable.type.is_integer else []
        return changes[0].right if len(changes) == 1 and isinstance(changes[0], x.Assign) else None

    def _is_barrier(self, call: x.Call | x.BuiltinCall) -> bool:
        if isinstance(call, x.BuiltinCall):
            return call.builtin.name in _BARRIERS
        f = self.definitions.get(callee_of(call))
        if f is None:
            return False
        return self._waits[f] if f in self._waits else _always_waits(self, f)

    def barriers_under_thread_conditions(self, f: Definition) -> list[Expr]:
        guarded = [(call, guard) for call, guard in f.suspects.calls if guard and self._is_barrier(call)]
        may_jump = bool(guarded) and any(self._is_guarded_by_thread(guard) for guard in f.suspects.jumps)
        return [call for call, guard in guarded if may_jump or self._is_guarded_by_thread(guard)]

    def _is_guarded_by_thread(self, guard: Guard | None) -> bool:
        unknown = []
        while guard and guard not in self._varying:
            unknown.append(guard)
            guard = guard.outer
        varies = guard is not None and self._varying[guard]
        for inner in reversed(unknown):
            varies = varies or (inner.condition is not None and self.uses_thread_index(inner.condition))
            self._varying[inner] = varies
        return varies

    def uses_thread_index(self, expr: Expr) -> bool:
        """A quick test, which takes each variable for its initial value."""
        for part in x.walk(expr):
            if isinstance(part, x.BuiltinCall) and part.builtin.name in _OWN_TO_THREAD:
                return True
            decl = part.variable if isinstance(part, x.VariableRef) else callee_of(part)
            if decl and _comes_from_thread_index(self, decl):
                return True
        return False


@recursive
def _comes_from_thread_index(program: Program, decl: Variable | Function) -> bool:
    if decl not in program._varying:
        program._varying[decl] = False
        if isinstance(decl, Function):
            sources = [final_result(decl)]
        elif decl.is_parameter:
            sources = [*program.arguments(decl)]
        else:
            sources = [decl.initializer or program.only_assignment(decl)]
        program._varying[decl] = any(source and program.uses_thread_index(source) for source in sources)
    return program._varying[decl]


@recursive
def _always_waits(program: Program, f: Definition) -> bool:
    """Whether a function has a barrier that no branch avoids. A loop is taken to run."""
    program._waits[f] = False
    for call, guard in f.suspects.calls:
        if program._is_barrier(call) and (
            (not guard and f.decl.at.file.is_own) or program.outline(f).always_runs(call)
        ):
            program._waits[f] = True
            break
    return program._waits[f]
