"""Branching on a condition, and the && || and ?: operators."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeVar, cast

from hipfront.codegen.expressions import complexes, scalars
from hipfront.codegen.frame import Frame
from hipfront.codegen.statements import cleanups
from hipfront.ir import constants as c
from hipfront.ir import types as ir
from hipfront.ir.instructions import Block
from hipfront.ir.metadata import Attachment, Attachments, MetadataKind
from hipfront.ir.operations import Op, Predicate
from hipfront.ir.values import Value
from hipfront.sema.context import Sema
from hipfront.sema.expressions import constants
from hipfront.source.stack import deeper
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.expressions import Expr

Emitted = TypeVar("Emitted")
_EVALUATE_FIRST_OPERAND: Final = frozenset(
    (x.Binary, x.Logical, x.Cast, x.Unary, x.Load, x.Subscript, x.Deref)
)


def _plainly_varies(expr: Expr) -> bool:
    """A quick answer for most conditions: the first thing that they do is read a variable."""
    while type(expr) in _EVALUATE_FIRST_OPERAND:
        is_load = isinstance(expr, x.Load)
        expr = expr.operand if isinstance(expr, x.Wrapper) else cast("x.Pair", expr).left
        if is_load and isinstance(expr, x.VariableRef):
            return not expr.type.qualifiers & t.CONST
    return False


def known(f: Frame, expr: Expr) -> int | None:
    return known_value(f.s, f.known_conditions, expr)


def known_value(s: Sema, remembered: dict[Expr, int | None], expr: Expr) -> int | None:
    if isinstance(expr, x.Logical):  # remembered, since each link of a long chain asks about all before it
        if expr not in remembered:
            left = deeper(4, known_value, s, remembered, expr.left)
            is_open = left == (expr.operator == "&&")
            remembered[expr] = deeper(4, known_value, s, remembered, expr.right) if is_open else left
        return remembered[expr]
    value = None if _plainly_varies(expr) else constants.try_value(s, expr)
    return value if isinstance(value, int) else None


def expecting(f: Frame, value: Value, likely: bool | None) -> Value:
    if likely is None or not f.optimises:
        return value
    return f.intrinsic("llvm.expect.i1", ir.I1, (value, c.TRUE if likely else c.FALSE))


def unpredictability(f: Frame, condition: Expr) -> Attachments:
    """What to attach to a branch on this."""
    while isinstance(condition, x.Cast) and not condition.explicit:
        condition = condition.operand
    is_marked = isinstance(condition, x.BuiltinCall) and condition.builtin.name == "__builtin_unpredictable"
    return (Attachment(MetadataKind.UNPREDICTABLE, f.module.node()),) if is_marked else ()


def branch(f: Frame, condition: Expr, then: Block, otherwise: Block, likely: bool | None = None) -> None:
    f.descend(
        lambda f, condition: _branch(f, condition, then, otherwise, likely), condition, f.at or condition.at
    )


def _branch(f: Frame, condition: Expr, then: Block, otherwise: Block, likely: bool | None) -> None:
    start = f.block
    if isinstance(condition, x.Logical):
        neutral = condition.operator == "&&"
        if known(f, condition.left) == neutral:
            branch(f, condition.right, then, otherwise, likely)
        elif known(f, condition.right) == neutral:
            branch(f, condition.left, then, otherwise, likely)
        else:
            middle = f.new_block("land.lhs.true" if neutral else "lor.lhs.false")
            if_true, if_false = (middle, otherwise) if neutral else (then, middle)
            outer, f.at = f.at, condition.at
            branch(f, condition.left, if_true, if_false, likely if likely == neutral else None)
            f.at = outer
            f.place(middle)
            with cleanups.Conditionally(f, start):
                branch(f, condition.right, then, otherwise, likely)
    elif isinstance(condition, x.Unary) and condition.operator == "!":
        branch(f, condition.operand, otherwise, then, None if likely is None else not likely)
    elif isinstance(condition, x.Conditional):
        blocks = f.new_block("cond.true"), f.new_block("cond.false")
        branch(f, condition.condition, *blocks)
        for block, arm in zip(blocks, (condition.then, condition.otherwise), strict=True):
            f.place(block)
            with cleanups.Conditionally(f, start):
                branch(f, arm, then, otherwise, likely)
    elif f.optimises:
        value = expecting(f, scalars.value_of(f, condition), likely)
        f.branch_if(value, then, otherwise).attachments = unpredictability(f, condition)
    else:
        f.branch_if(scalars.value_of(f, condition), then, otherwise)


def logical(f: Frame, expr: x.Logical) -> Value:
    is_and = expr.operator == "&&"
    decided = c.FALSE if is_and else c.TRUE
    if (left := known(f, expr.left)) is not None:
        return scalars.value_of(f, expr.right) if bool(left) == is_and else decided
    prefix, start, first = "land" if is_and else "lor", f.block, len(f.function.blocks) - 1
    end, right = f.new_block(prefix + ".end"), f.new_block(prefix + ".rhs")
    branch(f, expr.left, *((right, end) if is_and else (end, right)))
    blocks = {block.end: block for block in (start, *f.function.blocks[first:]) if block}
    blocks = blocks if all(user in blocks for user in end.users) else {b.end: b for b in f.function.blocks}
    incoming: list[tuple[Value, Block]] = [(decided, blocks[user]) for user in reversed(end.users)]
    f.place(right)
    with cleanups.Conditionally(f, start):
        value = scalars.value_of(f, expr.right)
    incoming.append((value, f.current_block()))
    if is_and:
        f.at_nothing()
    f.place(end)
    f.at_nothing()
    return f.phi(ir.I1, *incoming)


def live_arm(f: Frame, expr: x.Conditional) -> Expr | None:
    value = known(f, expr.condition)
    return None if value is None else expr.then if value else expr.otherwise


def both_arms(
    f: Frame, expr: x.Conditional, emit: Callable[[Frame, Expr], Emitted]
) -> list[tuple[Emitted, Block]]:
    """Each arm's result and last block. The current block is then where they meet."""
    start, end = f.block, f.new_block("cond.end")
    blocks = f.new_block("cond.true"), f.new_block("cond.false")
    branch(f, expr.condition, *blocks)
    results = []
    for block, arm in [(blocks[0], expr.then), (blocks[1], expr.otherwise)]:
        f.branch(end)
        f.place(block)
        with cleanups.Conditionally(f, start):
            results.append((emit(f, arm), f.current_block()))
    f.place(end)
    return results


def _by_lane(f: Frame, expr: x.Conditional) -> Value:
    mask, then, otherwise = (scalars.value_of(f, e) for e in (expr.condition, expr.then, expr.otherwise))
    is_ext = isinstance(expr.condition.type, t.VectorType) and expr.condition.type.ext
    return f.select(
        f.compare(Predicate.SLT if is_ext else Predicate.NE, mask, c.zero(mask.type)), then, otherwise
    )


def conditional(f: Frame, expr: x.Conditional) -> Value:
    if isinstance(expr.condition.type, t.VectorType):
        return _by_lane(f, expr)
    if live := live_arm(f, expr):
        return scalars.value_of(f, live)
    arms = expr.then, expr.otherwise
    if (
        expr.type is not t.VOID
        and not isinstance(expr.type, t.ComplexType)
        and not (_plainly_varies(expr.then) or _plainly_varies(expr.otherwise))
        and all(scalars.folded(f, arm) for arm in arms)
    ):
        test = scalars.value_of(f, expr.condition)
        f.cast(Op.ZEXT, test, ir.I64)  # Clang leaves this behind, for a profile counter
        return f.select(test, scalars.value_of(f, expr.then), scalars.value_of(f, expr.otherwise))
    incoming = both_arms(
        f, expr, complexes.parts_of if isinstance(expr.type, t.ComplexType) else scalars.value_of
    )
    if isinstance(expr.type, t.ComplexType):
        return complexes.merged(f, incoming)
    return scalars.NOTHING if expr.type is t.VOID else f.phi(incoming[0][0].type, *incoming)
