"""Works out an expression for every thread of a sample block, where it follows from their indices alone.

A check asks about a few sample blocks, and warns only of what goes wrong in each. Anything that comes from
memory or from a kernel's arguments is unknown, and draws no warning.
"""

from __future__ import annotations

from math import prod
from typing import Final

from hipfront.codegen.checks.outline import Path, matches
from hipfront.codegen.checks.program import LANE_COUNTS, LANE_INDEX, THREAD_INDICES, Program, callee_of
from hipfront.codegen.definitions import Definition
from hipfront.sema.constants import arithmetic
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.expressions import constants
from hipfront.source.stack import recursive
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Function, Variable
from hipfront.tree.expressions import Expr

Shape = tuple[int, ...]
Values = list[int]  # one for each thread

_BLOCK_SIZES: Final = ("__builtin_amdgcn_workgroup_size_x", "__nvvm_read_ptx_sreg_ntid_x")
_BLOCK_INDICES: Final = ("__builtin_amdgcn_workgroup_id_x", "__nvvm_read_ptx_sreg_ctaid_x")
_WAVE_SIZES: Final = ("__builtin_amdgcn_wavefrontsize", "__nvvm_read_ptx_sreg_warpsize")
_BOUNDS: Final = ("amdgpu_flat_work_group_size", "launch_bounds")
_COMMON_SIZE: Final = 256
_LARGEST_SIZE: Final = 1024
_MOST_SAMPLES: Final = 4
_SHORT_ROW: Final = 8
HALF_WAVE: Final = 32
_MOST_STEPS: Final = 1000  # of evaluation for one question, so that time stays linear


@recursive
def _kernels(program: Program, f: Definition) -> list[Definition]:
    """Those that may lead to a function."""
    if f not in program.kernels_of:
        program.kernels_of[f] = [f] if f.decl.side == KERNEL else []
        found = [kernel for caller, _ in program.callers(f.decl) for kernel in _kernels(program, caller)]
        program.kernels_of[f] = list(dict.fromkeys(program.kernels_of[f] + found))
    return program.kernels_of[f]


def _has_rows(f: Definition) -> bool:
    calls = [call for call, _ in f.suspects.calls if isinstance(call, x.BuiltinCall)]
    return any(THREAD_INDICES.get(call.builtin.name) for call in calls)


def _shapes(program: Program, kernel: Definition, f: Definition) -> list[Shape]:
    """Likely values of `blockDim`: those of the launches, or else the bound, or else common ones."""
    if launches := program.s.host.launches.get(kernel.decl):
        return [(*launch.block, 1, 1)[:3] for launch in launches]
    is_bounded = any(name in kernel.decl.attributes for name in _BOUNDS)
    bounds = program.unit.machine.block_sizes(program.unit, kernel.decl) if is_bounded else None
    sizes = [bounds[1]] if bounds else [program.wave_size(f), _COMMON_SIZE]
    return [(size, 1, 1) for size in ([_SHORT_ROW, *sizes] if _has_rows(kernel) or _has_rows(f) else sizes)]


def sample_blocks(program: Program, f: Definition) -> list[Block]:
    """The narrowest first. Of many, the narrowest ones and the widest."""
    found = {shape for kernel in _kernels(program, f) or [f] for shape in _shapes(program, kernel, f)}
    shapes = sorted([shape for shape in found if all(shape)])
    del shapes[_MOST_SAMPLES - 1 : -1]
    return [Block(program, shape, index, program.wave_size(f)) for index, shape in enumerate(shapes)]


class Block:
    def __init__(self, program: Program, shape: Shape, index: int, wave_size: int) -> None:
        self.program = program
        self.shape = shape
        self.size = min(prod(shape), _LARGEST_SIZE)
        self.index = index
        self.wave_size = wave_size
        self.known: dict[Variable, Values | None] = {}
        # A loop's counter in the present iteration, and the place in its function from which that holds.
        self.counters: dict[Variable, tuple[Values | None, int]] = {}
        self.steps = 0

    def start_question(self) -> None:
        if self.counters or self.has_given_up():
            self.counters, self.known = {}, {}
        self.steps = 0

    def has_given_up(self) -> bool:
        return self.steps > _MOST_STEPS

    def set_counter(self, variable: Variable, values: Values | None, since: int) -> None:
        self.counters[variable] = values, since
        self.known = {}

    def passing(self, step: Path, threads: list[int]) -> list[int] | None:
        """Those for which a condition may hold. None if nothing is known of it."""
        if step.condition is None:
            return None
        if step.cases is None:
            return _passing(self, step.condition, step.holds, threads)
        values, cases = values_of(self, step.condition), step.cases
        return values and [n for n in threads if any(matches(label, values[n]) for label in cases)]

    def operation(self, expr: x.Pair, type: t.Type) -> Values | None:
        """`type` is the one that the left operand is converted to."""
        left = values_of(self, expr.left)
        if expr.operator == "*" and left and not any(left):
            return left
        right = left and values_of(self, expr.right)
        if not left or not right:
            return None
        type, pairs = t.representation(type), list(zip(left, right, strict=True))
        results = {}
        for a, b in set(pairs):
            try:
                result = arithmetic.binary(expr.operator, a, b, type, type, expr.at, False)
            except NotConstant:
                return None
            assert isinstance(result, int)
            results[a, b] = result
        return [results[pair] for pair in pairs]

    def _builtin(self, call: x.BuiltinCall) -> Values | None:
        name, threads = call.builtin.name, range(self.size)
        if name in THREAD_INDICES:
            axis = THREAD_INDICES[name]
            step = prod(self.shape[:axis])
            return [n // step % self.shape[axis] for n in threads]
        if name == LANE_INDEX:
            return [n % self.wave_size for n in threads]
        if name in LANE_COUNTS:
            masks, bases = [values_of(self, argument) for argument in call.arguments]
            if not masks or not bases:
                return None
            skipped = HALF_WAVE * LANE_COUNTS.index(name)
            return [
                bases[n] + (masks[n] & (1 << n % self.wave_size) - 1 >> skipped).bit_count() for n in threads
            ]
        if name == "__builtin_expect":
            return values_of(self, call.arguments[0])
        for names, value in (
            (_BLOCK_SIZES, self.shape[0]),
            (_BLOCK_INDICES, self.index),
            (_WAVE_SIZES, self.wave_size),
        ):
            if name in names:
                return [value] * self.size
        return None

    def _call(self, call: x.Call, function: Function) -> Values | None:
        f = self.program.definitions.get(function)
        if not f:
            return None
        results = self.program.outline(f).results
        if len(results) != 1:
            return None
        arguments = [values_of(self, argument) for argument in call.arguments]
        outer, self.known = self.known, dict(zip(function.parameters, arguments, strict=False))
        values = values_of(self, results[0])
        self.known = outer
        return values

    def _variable(self, use: x.VariableRef) -> Values | None:
        variable = use.variable
        f = self.program.definitions.get(variable.parent)
        if not variable.is_local or not f:
            return self._constant(x.Load(use.type, use.at, use))
        if not variable.type.qualifiers & t.CONST:
            outline = self.program.outline(f)
            if variable in self.counters and use in outline.sites:
                values, since = self.counters[variable]
                return values if outline.sites[use].order >= since else None
            if variable in outline.changes and (value := self.program.only_assignment(variable)):
                return self._remembered(variable, value)
            if variable in outline.changes or isinstance(variable.type, t.ReferenceType):
                return None
        return self._remembered(variable, None)

    def _remembered(self, variable: Variable, assigned: Expr | None) -> Values | None:
        if variable not in self.known:
            self.known[variable] = None
            self.known[variable] = values_of(self, assigned) if assigned else self.initial_values(variable)
        return self.known[variable]

    def initial_values(self, variable: Variable) -> Values | None:
        """A parameter's are known if all calls agree."""
        if not variable.is_parameter:
            return values_of(self, variable.initializer) if variable.initializer else None
        agreed = None
        for argument in self.program.arguments(variable):
            values = values_of(self, argument)
            if not values or (agreed and values != agreed):
                return None
            agreed = values
        return agreed

    def _constant(self, expr: Expr) -> Values | None:
        value = constants.try_value(self.program.s, expr)
        return [value] * self.size if isinstance(value, int) else None


def converted(values: Values | None, type: t.Type) -> Values | None:
    integer = t.representation(type)
    if not values or not isinstance(integer, t.IntegerType):
        return None
    return [int(value != 0) if integer is t.BOOL else integer.wrap(value) for value in values]


@recursive
def values_of(block: Block, expr: Expr) -> Values | None:
    block.steps += 1
    if (
        block.has_given_up()
        or not t.representation(expr.type).is_integer
        or expr.type.qualifiers & t.VOLATILE
    ):
        return None
    if isinstance(expr, x.VariableRef):
        return block._variable(expr)
    if isinstance(expr, (x.Load, x.FullExpression)) or (
        isinstance(expr, x.Cast) and expr.kind in (x.ARITHMETIC, x.NOOP, x.TO_BOOL)
    ):
        return converted(values_of(block, expr.operand), expr.type)
    if isinstance(expr, x.Unary):
        operand = values_of(block, expr.operand) or []
        if expr.operator == "!":
            return [int(not value) for value in operand] or None
        sign, offset = (1, 0) if expr.operator == "+" else (-1, -int(expr.operator == "~"))
        return converted([sign * value + offset for value in operand], expr.type)
    if isinstance(expr, x.Binary):
        return block.operation(expr, expr.left.type)
    if isinstance(expr, x.Logical):
        left, right = values_of(block, expr.left), values_of(block, expr.right)
        choose = min if expr.operator == "&&" else max
        return [choose(a, b) for a, b in zip(left, right, strict=True)] if left and right else None
    if isinstance(expr, x.Conditional):
        tests = values_of(block, expr.condition)
        if not tests:
            return None
        then = values_of(block, expr.then) if any(tests) else tests
        otherwise = tests if all(tests) else values_of(block, expr.otherwise)
        return (
            [then[n] if test else otherwise[n] for n, test in enumerate(tests)]
            if then and otherwise
            else None
        )
    if isinstance(expr, x.BuiltinCall):
        return block._builtin(expr)
    callee = callee_of(expr)
    return block._constant(expr) or (
        block._call(expr, callee) if callee and isinstance(expr, x.Call) else None
    )


@recursive
def _passing(block: Block, condition: Expr, holds: bool, threads: list[int]) -> list[int] | None:
    """Where both sides of an operator must agree, one that is known is enough to rule threads out."""
    if isinstance(condition, x.Unary) and condition.operator == "!":
        return _passing(block, condition.operand, not holds, threads)
    if isinstance(condition, x.Logical) and holds == (condition.operator == "&&"):
        first = _passing(block, condition.left, holds, threads)
        second = _passing(block, condition.right, holds, threads if first is None else first)
        return first if second is None else second
    values = values_of(block, condition)
    return values and [n for n in threads if bool(values[n]) == holds]
