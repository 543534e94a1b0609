"""Masks of 64 lanes that are cut to 32 bits, and a lane's bit that is built in 32."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.checks import lane_values, threads
from hipfront.codegen.checks.outline import Outline, Path
from hipfront.codegen.checks.program import Program, callee_of
from hipfront.codegen.checks.threads import HALF_WAVE, Block
from hipfront.codegen.definitions import Definition
from hipfront.sema.context import error_at, error_from
from hipfront.sema.expressions import constants
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Decl, Function, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import quoted

_BITWISE: Final = ("&", "|", "^")
_ORDERINGS: Final = ("<", ">", "<=", ">=")
_LANE_FINDERS: Final = ("__ffsll", "__builtin_ffsll", "__builtin_ffsl", "__builtin_ctzll", "__builtin_ctzl")
_WAVE: Final = 64
_MOST_CONDITIONS: Final = 64  # code under more than these is not judged


def _sources(program: Program, variable: Variable) -> tuple[list[Expr], list[Expr]]:
    """The values that a local variable is given, and those that are merged into it. There are none if
    something else may change it, or shorten it."""
    f = program.definitions.get(variable.parent)
    if not f or not variable.is_local:
        return [], []
    given = program.arguments(variable) if variable.is_parameter else []
    given += [variable.initializer] if variable.initializer else []
    merged = []
    for change in program.outline(f).changes.get(variable, ()):
        if isinstance(change, x.Assign):
            given.append(change.right)
        elif not isinstance(change, x.CompoundAssign) or change.operator not in _BITWISE:
            return [], []
        elif change.operator != "&":
            merged.append(change.right)
        elif _is_short(program, change.right):
            return [], []
    return given, merged


@recursive
def _is_short(program: Program, expr: Expr, depth: int = 4) -> bool:
    """Whether a value surely fits in 32 bits."""
    if isinstance(expr, x.Load) and isinstance(expr.operand, x.VariableRef) and depth:
        initializer = expr.operand.variable.initializer
        if initializer and _is_short(program, initializer, depth - 1):
            return True
    number = constants.try_value(program.s, expr)
    if number is None and isinstance(expr, x.Cast) and isinstance(expr.operand, x.Unary):
        return False  # it is meant to clear one bit, as in `m &= ~bit`
    return (
        not (isinstance(number, int) and number < 0) and lane_values.bits_needed(program.s, expr) <= HALF_WAVE
    )


def _holds_mask(program: Program, decl: Variable | Function) -> bool:
    """Whether a variable is given, or a function returns, masks and nothing but masks and constants."""
    if decl not in program.masks:
        # What is made of its own value, as `m = m & (m - 1)` is, counts neither for it nor against it.
        program.masks[decl] = False
        if isinstance(decl, Variable):
            given, merged = _sources(program, decl)
        else:
            given, merged = (
                program.outline(program.definitions[decl]).results if decl in program.definitions else [],
                [],
            )
        if any(is_mask(program, value) for value in given + merged):
            program.masks[decl] = True
            varying = [value for value in given if constants.try_value(program.s, value) is None]
            program.masks[decl] = all(is_mask(program, value) for value in varying)
    return program.masks[decl]


def _is_for_lower_lanes(program: Program, vote: x.Call | x.BuiltinCall) -> bool:
    """Whether a ballot's mask of members or its condition leaves out the upper lanes."""
    callee = callee_of(vote)
    if not vote.arguments or (callee and "ballot" not in callee.name):
        return False
    if callee and len(vote.arguments) > 1 and _is_short(program, vote.arguments[0]):
        return True
    condition = vote.arguments[-1]
    while isinstance(condition, x.Cast):
        condition = condition.operand
    if condition.type is not t.BOOL or not program.uses_thread_index(condition):
        return False
    voters = Block(program, (_WAVE, 1, 1), 0, _WAVE).passing(Path(None, condition), list(range(_WAVE)))
    return voters is not None and len(voters) > 0 and max(voters) < HALF_WAVE


@recursive
def is_mask(program: Program, expr: Expr) -> bool:
    """Whether a value has a bit for each of 64 lanes."""
    if not expr.type.is_integer or 8 * expr.type.size != _WAVE:
        return False
    if isinstance(expr, x.BuiltinCall):
        return lane_values.is_ballot(expr) and not _is_for_lower_lanes(program, expr)
    if isinstance(expr, x.VariableRef):
        return _holds_mask(program, expr.variable)
    if isinstance(expr, x.Call):
        callee = callee_of(expr)
        return callee is not None and _holds_mask(program, callee) and not _is_for_lower_lanes(program, expr)
    if isinstance(expr, x.Binary) and expr.operator not in _BITWISE:
        return expr.operator == "<<" and is_mask(program, expr.left)
    if not isinstance(
        expr, (x.Binary, x.Unary, x.Cast, x.Conditional, x.Load, x.Materialize, x.FullExpression)
    ):
        return False
    operands = list(x.operands(expr))
    if not any(is_mask(program, operand) for operand in operands):
        return False
    is_cut = isinstance(expr, x.Binary) and expr.operator == "&"
    return not (
        is_cut and any(not isinstance(side, x.Binary) and _is_short(program, side) for side in operands)
    )


def _arriving(outline: Outline, block: Block, expr: Expr) -> list[int]:
    """The threads that may get to an expression."""
    active = list(range(block.size))
    steps = outline.sites[expr].path.steps() if expr in outline.sites else []
    if not 0 < len(steps) <= _MOST_CONDITIONS:
        return []
    block.start_question()
    for step in steps:
        passing = block.passing(step, active)
        active = active if passing is None else passing
    return [] if block.has_given_up() else active


def _upper_lanes_arrive(program: Program, f: Definition, block: Block, expr: Expr) -> bool:
    return any(n % _WAVE >= HALF_WAVE for n in _arriving(program.outline(f), block, expr))


def _is_called_by_upper_lanes(program: Program, f: Definition, block: Block) -> bool:
    callers = program.callers(f.decl)
    return not callers or any(_upper_lanes_arrive(program, caller, block, call) for caller, call in callers)


def _origins(value: Expr) -> set[Decl | str]:
    """The masks that it may be made of: variables, and what it calls."""
    found: set[Decl | str] = set()
    for part in x.walk(value):
        if isinstance(part, x.VariableRef) and 8 * part.type.size == _WAVE:
            found.add(part.variable)
        elif isinstance(part, x.BuiltinCall) and lane_values.is_ballot(part):
            found.add(part.builtin.name)
        elif (callee := callee_of(part)) and 8 * part.type.size == _WAVE:
            found.add(callee)
    return found


def _is_split(program: Program, f: Definition, value: Expr) -> bool:
    """Whether this is the lower half of something whose upper half the function takes too."""
    if f not in program.halved:
        program.halved[f] = {
            origin
            for expr in program.outline(f).sites
            if isinstance(expr, x.Binary) and expr.operator == ">>"
            if constants.try_value(f.s, expr.right) == HALF_WAVE
            for origin in _origins(expr.left)
        }
    return not program.halved[f].isdisjoint(_origins(value))


def _check_narrowing(program: Program, f: Definition, value: Expr, type: t.Type) -> None:
    if (
        value in f.suspects.judged
        or not is_mask(program, value)
        or lane_values.bits_needed(f.s, value) <= 8 * type.size
    ):
        return
    outline = program.outline(f)
    if value not in outline.sites or _is_split(program, f, value):
        return
    for block in threads.sample_blocks(program, f):
        if _upper_lanes_arrive(program, f, block, value):
            message = f"implicit conversion of a 64-lane mask to {quoted(type)} loses the upper lanes"
            hint = (
                "keep the mask in an 'unsigned long long', or cast it if the low lanes are all that is wanted"
            )
            f.s.warn("lane-mask-narrowing", error_from(value, message).note(None, hint))
            return


def _is_widened(outline: Outline, shift: Expr) -> bool:
    """Whether a bit, or the bits below it or beside it, go on to be 64 bits wide."""
    parent = outline.parent(shift)
    while isinstance(parent, x.Unary) or (isinstance(parent, x.Binary) and parent.operator == "-"):
        parent = outline.parent(parent)
    return isinstance(parent, x.Cast) and parent.type.is_integer and 8 * parent.type.size == _WAVE


def _is_found_lane(program: Program, count: Expr) -> bool:
    """Whether it is the first lane of a mask."""
    seen = set()
    while count not in seen:
        seen.add(count)
        if isinstance(count, (x.Cast, x.Load)):
            count = count.operand
        elif (
            isinstance(count, x.Binary)
            and count.operator == "-"
            and constants.try_value(program.s, count.right) == 1
        ):
            count = count.left
        elif isinstance(count, x.VariableRef) and len(sources := _sources(program, count.variable)[0]) == 1:
            count = sources[0]
    if not isinstance(count, (x.Call, x.BuiltinCall)):
        return False
    finder = count.builtin if isinstance(count, x.BuiltinCall) else callee_of(count)
    return finder is not None and finder.name in _LANE_FINDERS and is_mask(program, count.arguments[0])


def _is_tested(outline: Outline, block: Block, shift: x.Pair) -> bool:
    """Whether the count may be kept small by a condition that cannot be worked out."""
    names = {part.variable for part in x.walk(shift.right) if isinstance(part, x.VariableRef)}
    steps = outline.sites[shift].path.steps()[-_MOST_CONDITIONS:]
    return any(
        isinstance(use, x.VariableRef) and use.variable in names
        for step in steps
        if step.condition
        for part in x.walk(step.condition)
        if isinstance(part, x.Binary) and part.operator in _ORDERINGS and not threads.values_of(block, part)
        for use in x.walk(part)
    )


def _counts_all_lanes(program: Program, f: Definition, shift: x.Pair) -> bool:
    """Whether the count is the counter of the loop around it, which runs up to 64."""
    counter = shift.right.operand if isinstance(shift.right, x.Load) else None
    limit = f.suspects.shifts[shift]
    while limit and not (isinstance(limit.condition, x.Binary) and limit.condition.operator == "<"):
        limit = limit.outer
    if not limit or not isinstance(counter, x.VariableRef) or not isinstance(limit.condition, x.Binary):
        return False
    tested = [part.variable for part in x.walk(limit.condition.left) if isinstance(part, x.VariableRef)]
    if tested != [counter.variable] or constants.try_value(f.s, limit.condition.right) != _WAVE:
        return False
    outline = program.outline(f)
    steps = outline.sites[shift].path.steps() if shift in outline.sites else []
    uses = [
        step
        for step in steps
        if step.condition
        if any(
            isinstance(part, x.VariableRef) and part.variable is counter.variable
            for part in x.walk(step.condition)
        )
    ]
    return len(uses) == 1 and uses[0].loop is not None and _is_widened(outline, shift)


def _overflows(program: Program, f: Definition, shift: x.Pair) -> bool:
    """Whether the count is the number of a lane, and may be that of an upper one."""
    is_found = program.has_masks and _is_found_lane(program, shift.right)
    if not is_found and not program.uses_thread_index(shift.right):
        return False
    outline, blocks = program.outline(f), threads.sample_blocks(program, f)
    if not blocks or shift not in outline.sites or _is_tested(outline, blocks[-1], shift):
        return False
    block = blocks[-1]
    if is_found:
        return _is_widened(outline, shift) and _upper_lanes_arrive(program, f, block, shift)
    counts = threads.values_of(block, shift.right)
    if not counts or (max(counts) >= _WAVE and not _is_widened(outline, shift)):
        return False
    if threads.values_of(Block(program, block.shape, block.index + 1, _WAVE), shift.right) != counts:
        return False  # it numbers the threads of the grid
    is_too_far = any(counts[n] >= HALF_WAVE for n in _arriving(outline, block, shift))
    return is_too_far and _is_called_by_upper_lanes(program, f, block)


def check(program: Program, f: Definition) -> None:
    for value, type in f.suspects.narrowed if program.has_masks else []:
        _check_narrowing(program, f, value, type)
    for shift in f.suspects.shifts:
        if _counts_all_lanes(program, f, shift) or _overflows(program, f, shift):
            message = f"a lane's bit is built in {quoted(shift.type)}, which has none for lanes 32 to 63"
            f.s.warn(
                "lane-mask-narrowing",
                error_at(shift, message).note(None, "shift a 64-bit value, such as '1ull'"),
            )
