"""One function's code: what can run, under which conditions, and what changes its variables.

Like Clang, it takes a branch for dead if a constant rules it out, so that a template may guard what is wrong
for some of its arguments.
"""

from __future__ import annotations

from typing import Final

from pycparser import c_ast

from hipfront.codegen.checks.program import callee_of
from hipfront.codegen.definitions import Definition
from hipfront.codegen.expressions import conditions
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import LoopKind
from hipfront.tree.statements import Asm, Case, Declare, If, Loop, Return, Statement, Switch, substatements

_ENDING_BUILTINS: Final = ("__builtin_unreachable", "__builtin_trap", "__builtin_amdgcn_endpgm")
_ENDING_FUNCTIONS: Final = ("abort", "__assert_fail", "__trap")


class Path:
    """A condition that holds for a stretch of code, and the one before. A function's first has none."""

    loop: Loop | None = None  # whose condition it is
    is_survival = False  # the code follows a statement at which the others returned
    cases: list[Case] | None = None  # the condition is that of a switch, and has one of these values

    def __init__(self, outer: Path | None, condition: Expr | None, holds: bool = True) -> None:
        self.outer = outer
        self.condition = condition
        self.holds = holds

    def steps(self) -> list[Path]:
        """The outermost first."""
        steps: list[Path] = []
        step: Path | None = self
        while step:
            steps.append(step)
            step = step.outer
        return steps[::-1]


class Site:
    """Where an expression that can run stands."""

    def __init__(self, path: Path, parent: Expr | None, loop: Loop | None, order: int) -> None:
        self.path = path
        self.parent = parent
        self.loop = loop
        self.order = order


class _Breakable:
    """A loop or a switch that is being read."""

    def __init__(self, statement: Loop | Switch, entry: Path | None) -> None:
        self.statement = statement
        self.entry = entry
        self.jumps = 0
        self.is_broken = False
        self.is_continued = False
        self.value: int | None = None  # of a switch on a constant
        self.has_match = False  # one of its cases has that value


def _ends_thread(expr: Expr) -> bool:
    if isinstance(expr, x.BuiltinCall):
        return expr.builtin.name in _ENDING_BUILTINS
    callee = callee_of(expr)
    return callee is not None and ("noreturn" in callee.attributes or callee.name in _ENDING_FUNCTIONS)


def matches(label: Case, value: int) -> bool:
    return label.low is not None and label.high is not None and label.low <= value <= label.high


def _covers_all(switch: Switch) -> bool:
    """Clang takes a switch that names every enumerator to have no other way out."""
    if any(label.low is None for label in switch.labels):
        return True
    value = switch.cond
    while isinstance(value, (x.Cast, x.FullExpression)) and not isinstance(value.type, t.EnumType):
        value = value.operand
    if not isinstance(value.type, t.EnumType):
        return False
    numbers = [getattr(enumerator.value, "value", None) for enumerator in value.type.enum.enumerators]
    single = {label.low for label in switch.labels}
    ranges = [label for label in switch.labels if label.low != label.high]
    return all(n is None or n in single or any(matches(label, n) for label in ranges) for n in numbers)


class Outline:
    def __init__(self, f: Definition) -> None:
        self.f = f
        self.sites: dict[Expr, Site] = {}
        self.changes: dict[Variable, list[Expr]] = {}  # what assigns to it, or lets it escape
        self.declared_in: dict[Variable, Loop | None] = {}
        self.results: list[Expr] = []
        self.loop_starts: dict[Loop, int] = {}  # in the order of the sites
        self.left_early: set[Loop] = set()  # their bodies hold a jump
        self.has_return = False
        self._start = Path(None, None)
        self._open: list[_Breakable] = []
        self._loop: Loop | None = None
        self._loop_state: _Breakable | None = None
        self._exits = 0  # returns and gotos
        self._targets: set[str] = set()
        self._truths: dict[Expr, bool | None] = {}
        for initializer in f.decl.initializers:
            self._expression(initializer.value, self._start)
        self.reaches_end = _statement(self, f.decl.body, self._start) is not None

    def parent(self, expr: Expr) -> Expr | None:
        return self.sites[expr].parent if expr in self.sites else None

    def always_runs(self, expr: Expr) -> bool:
        """Given that each loop does."""
        return expr in self.sites and all(
            step.loop or not step.outer for step in self.sites[expr].path.steps()
        )

    def _assuming(self, path: Path | None, condition: Expr, holds: bool) -> Path | None:
        return Path(path, condition, holds) if path and _truth(self, condition) in (None, holds) else None

    def _note_use(self, use: x.VariableRef, parent: Expr | None) -> None:
        seen_as = parent.type if isinstance(parent, x.Cast) else use.type
        if not isinstance(parent, x.Load) and not (use.type.qualifiers | seen_as.qualifiers) & t.CONST:
            self.changes.setdefault(use.variable, []).append(parent or use)

    def _expression(self, whole: Expr | None, path: Path | None) -> Path | None:
        """Gives the path after it."""
        after = path
        pending: list[tuple[Expr | None, Expr | None, Path | None]] = [(whole, None, path)]
        while pending:
            expr, parent, own = pending.pop()
            if expr is None or own is None:
                continue
            self.sites[expr] = Site(own, parent, self._loop, len(self.sites))
            if isinstance(expr, x.VariableRef):
                self._note_use(expr, parent)
            elif isinstance(expr, x.Logical):
                right = self._assuming(own, expr.left, expr.operator == "&&")
                pending += [(expr.right, expr, right), (expr.left, expr, own)]
            elif isinstance(expr, x.Conditional):
                then, otherwise = [self._assuming(own, expr.condition, holds) for holds in (True, False)]
                pending += [
                    (expr.otherwise, expr, otherwise),
                    (expr.then, expr, then),
                    (expr.condition, expr, own),
                ]
                if own is path and all(
                    not arm_path or _ends_thread(arm)
                    for arm, arm_path in ((expr.then, then), (expr.otherwise, otherwise))
                ):
                    after = None
            elif isinstance(expr, x.StatementExpr):
                end = self._sequence(expr.statements, own)
                pending.append((expr.result, expr, end))
                after = None if own is path and not end else after
            else:
                pending += [(operand, expr, own) for operand in x.operands(expr)]
                after = None if own is path and _ends_thread(expr) else after
        return after

    def _sequence(self, statements: list[Statement], path: Path | None) -> Path | None:
        for statement in statements:
            path = _statement(self, statement, path)
        return path

    def _leaps(self) -> int:
        """How many jumps have left the body of the innermost loop so far, without leaving the function."""
        return self._loop_state.jumps if self._loop_state else 0

    def _if(self, statement: If, path: Path | None) -> Path | None:
        path = self._expression(statement.cond, self._sequence([*statement.setup], path))
        entries = [self._assuming(path, statement.cond, holds) for holds in (True, False)]
        if None in entries:  # a constant, which says nothing about the code within
            entries = [entry and path for entry in entries]
        exits, leaps = self._exits, self._leaps()
        then = _statement(self, statement.iftrue, entries[0])
        otherwise = _statement(self, statement.iffalse, entries[1])
        if then and otherwise:
            return path or self._start
        if None in entries or not (then or otherwise):
            return then or otherwise
        survivors = Path(path, statement.cond, then is not None)
        survivors.is_survival = self._exits > exits or self._leaps() == leaps
        return survivors

    def _repeat(self, loop: Loop, path: Path | None) -> Path | None:
        path = self._sequence([*([loop.init] if loop.init else []), *loop.setup], path)
        outer, self._loop, state = self._loop, loop, _Breakable(loop, path)
        outer_state, self._loop_state = self._loop_state, state
        self.loop_starts[loop] = len(self.sites)
        tests_first = loop.keyword != LoopKind.DO
        truth = _truth(self, loop.cond) if loop.cond else True
        if tests_first:
            path = self._expression(loop.cond, _statement(self, loop.condition_variable, path))
        inside = Path(path, loop.cond) if path and not (tests_first and truth is False) else None
        if inside:
            inside.loop = loop
        self._open.append(state)
        end = _statement(self, loop.stmt, _statement(self, loop.element, inside))
        self._open.pop()
        end = self._expression(loop.next if tests_first else loop.cond, inside if state.is_continued else end)
        self._loop, self._loop_state = outer, outer_state
        is_tested = end is not None or (tests_first and path is not None)
        return path or self._start if state.is_broken or (is_tested and not truth) else None

    def _switch(self, switch: Switch, path: Path | None) -> Path | None:
        path = self._expression(switch.cond, self._sequence([*switch.setup], path))
        state = _Breakable(switch, path)
        value = state.value = conditions.known_value(self.f.s, self.f.known_conditions, switch.cond)
        state.has_match = value is not None and any(matches(label, value) for label in switch.labels)
        self._open.append(state)
        end = _statement(self, switch.stmt, None)
        self._open.pop()
        is_skipped = path is not None and not state.has_match and not _covers_all(switch)
        return path or self._start if end or state.is_broken or is_skipped else None

    def _cases(self, first: Case, path: Path | None) -> Path | None:
        state = next(state for state in reversed(self._open) if isinstance(state.statement, Switch))
        labels = [first]
        while isinstance(labels[-1].stmt, Case):
            labels.append(labels[-1].stmt)
        has_default, value = any(label.low is None for label in labels), state.value
        if state.entry and value is None:
            is_listed = not path and not has_default
            path = Path(state.entry, state.statement.cond if is_listed else None)
            path.cases = labels
        elif value is not None and (
            any(matches(label, value) for label in labels) or (has_default and not state.has_match)
        ):
            path = state.entry or path
        return _statement(self, labels[-1].stmt, path)

    def _jump(self, statement: Statement, path: Path) -> None:
        if isinstance(statement, Return):
            self.has_return = True
            self._expression(statement.expr, path)
            self.results += [statement.expr] if statement.expr else []
        elif isinstance(statement, c_ast.Goto):
            self._targets.add(statement.name)
        self._exits += isinstance(statement, (Return, c_ast.Goto))
        for state in reversed(self._open):
            if isinstance(state.statement, Loop):
                state.jumps += 1
                self.left_early.add(state.statement)
            if isinstance(statement, c_ast.Break):
                state.is_broken = True
                break
            if isinstance(statement, c_ast.Continue) and isinstance(state.statement, Loop):
                state.is_continued = True
                break


@recursive
def _truth(outline: Outline, condition: Expr) -> bool | None:
    """Its value, if a constant decides it. That may be the second operand of && or ||."""
    if condition not in outline._truths:
        if isinstance(condition, x.FullExpression):
            truth = _truth(outline, condition.operand)
        elif isinstance(condition, x.Unary) and condition.operator == "!":
            truth = _truth(outline, condition.operand)
            truth = None if truth is None else not truth
        elif isinstance(condition, x.Logical):
            sides = _truth(outline, condition.left), _truth(outline, condition.right)
            decisive = condition.operator == "||"
            truth = decisive if decisive in sides else None if None in sides else not decisive
        else:
            value = conditions.known_value(outline.f.s, outline.f.known_conditions, condition)
            truth = None if value is None else bool(value)
        outline._truths[condition] = truth
    return outline._truths[condition]


@recursive
def _statement(outline: Outline, statement: Statement | None, path: Path | None) -> Path | None:
    """Gives the path after it. None stands for code that cannot run."""
    if isinstance(statement, Expr):
        return outline._expression(statement, path)
    if isinstance(statement, If):
        return outline._if(statement, path)
    if isinstance(statement, Loop):
        return outline._repeat(statement, path)
    if isinstance(statement, Switch):
        return outline._switch(statement, path)
    if isinstance(statement, Case):
        return outline._cases(statement, path)
    if isinstance(statement, (Return, c_ast.Break, c_ast.Continue, c_ast.Goto)):
        if path:
            outline._jump(statement, path)
        return None
    if isinstance(statement, Declare):
        for variable in statement.variables:
            outline.declared_in[variable] = outline._loop
            path = outline._expression(variable.initializer, path)
    elif isinstance(statement, Asm):
        for operand in (*statement.outputs, *statement.inputs):
            outline._expression(operand.value, path)
    elif isinstance(statement, c_ast.Label) and statement.name in outline._targets:
        path = Path(outline._start, None)
    return outline._sequence(substatements(statement), path)
