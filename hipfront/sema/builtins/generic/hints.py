"""What a program tells the compiler, and what it asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.sema.builtins.generic import operands
from hipfront.sema.constants.storage import NotConstant
from hipfront.sema.context import Sema, error_from
from hipfront.sema.expressions import constants
from hipfront.target.vendors import AMDGCN
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import BuiltinCall, Expr
from hipfront.tree.values import Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def assume(s: Sema, call: BuiltinCall) -> None:
    condition = call.arguments[0]
    if operands.has_side_effects(condition):
        message = "assumption is ignored because it contains (potential) side-effects"
        s.warn("assume", error_from(condition, message))
        call.arguments.clear()


def probability(s: Sema, call: BuiltinCall) -> None:
    argument, subject = call.arguments[2], f"probability argument to {call.builtin.name}"
    value = constants.required(s, argument, f"{subject} must be constant floating-point expression")
    if not (isinstance(value, float) and 0 <= value <= 1):
        raise error_from(argument, f"{subject} is outside the range [0.0, 1.0]")


def on_amd(s: Sema, call: BuiltinCall) -> None:
    if s.target.vendor is not AMDGCN:
        raise error_from(call, "builtin is not supported on this target")


def choose(s: Sema, call: BuiltinCall) -> Expr:
    return call.arguments[1 if operands.constant(s, call, 0) else 2]


def first_argument(ev: Evaluator, call: BuiltinCall) -> Value:
    """A call with side effects in its other arguments is not folded away."""
    first, *rest = call.arguments
    for argument in filter(operands.has_side_effects, rest):
        ev.value(argument)
    return ev.value(first)


def nothing(ev: Evaluator, call: BuiltinCall) -> Value:
    return None


def is_constant_evaluated(ev: Evaluator, call: BuiltinCall) -> Value:
    return int(ev.manifest)


def _is_foldable(ev: Evaluator, argument: Expr) -> bool:
    if not (
        argument.type.is_arithmetic
        or isinstance(argument.type, (t.EnumType, t.PointerType))
        or argument.type is t.NULLPTR
    ):
        return False
    speculation = type(ev)(ev.s, strict=False, manifest=ev.manifest)
    speculation.depth, speculation.steps = ev.depth, ev.steps
    if not any(isinstance(part, (x.Assign, x.CompoundAssign, x.Increment)) for part in x.walk(argument)):
        speculation.locals, speculation.this, speculation.function = ev.locals, ev.this, ev.function
    try:
        value = speculation.value(argument)
    except NotConstant:
        return False
    if isinstance(value, Pointer) and value.cell:
        return isinstance(value.cell.origin, x.StringLiteral) and not value.offset
    return True


def is_constant(ev: Evaluator, call: BuiltinCall) -> Value:
    """Unless an answer is needed now, the optimiser may yet find that the argument is constant."""
    argument = call.arguments[0]
    if _is_foldable(ev, argument):
        return 1
    if ev.manifest or operands.has_side_effects(argument):
        return 0
    raise NotConstant(call.at, "the optimiser decides whether this is a constant")
