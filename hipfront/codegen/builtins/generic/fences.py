"""Fences. A relaxed or unknown order gives none."""

from __future__ import annotations

from typing import Final

from hipfront.codegen.builtins.generic import choices, instructions
from hipfront.codegen.builtins.generic.operands import arguments
from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.target import atomics
from hipfront.target.atomics import Ordering
from hipfront.tree.expressions import BuiltinCall

_ORDERS: Final = {number: order for number, order in atomics.ORDERS.items() if order != atomics.RELAXED}


def full(f: Frame, expr: BuiltinCall) -> None:
    instructions.fence(f, Ordering.SEQ_CST, "")


def ordered(f: Frame, expr: BuiltinCall, scope: str = "") -> None:
    (order,) = arguments(f, expr)
    if not isinstance(order, c.Int):
        end = f.new_block("atomic.continue")
        blocks = choices.switch(f, order, _ORDERS, end)
        choices.fill(f, blocks, end, lambda name: instructions.fence(f, name, scope))
        f.position_at(None)
        f.place(end)
    elif order.value in _ORDERS:
        instructions.fence(f, _ORDERS[order.value], scope)


def scoped(f: Frame, expr: BuiltinCall) -> None:
    order, scope = arguments(f, expr)
    if isinstance(order, c.Int) and order.value not in _ORDERS:
        return

    def in_known_scope(name: Ordering) -> None:
        assert isinstance(scope, c.Int)
        instructions.fence(f, name, atomics.SCOPES.get(scope.value, ""))

    def in_each_scope(name: Ordering) -> None:
        blocks = choices.switch(f, scope, atomics.SCOPES, end)
        choices.fill(f, blocks, end, lambda scope_name: instructions.fence(f, name, scope_name))
        f.position_at(None)

    if isinstance(order, c.Int) and isinstance(scope, c.Int):
        in_known_scope(_ORDERS[order.value])
        return
    start, end = f.current_block(), choices.appended_block(f, "atomic.scope.continue")
    blocks = (
        {_ORDERS[order.value]: start} if isinstance(order, c.Int) else choices.switch(f, order, _ORDERS, end)
    )
    choices.fill(f, blocks, end, in_known_scope if isinstance(scope, c.Int) else in_each_scope)
