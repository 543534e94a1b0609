"""Pointers to members in constant evaluation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hipfront.sema.classes import member_pointers as rules
from hipfront.sema.constants import storage
from hipfront.sema.constants.storage import NotConstant
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Field, Function, IndirectField
from hipfront.tree.values import BaseStep, MemberPointer, Pointer, Value

if TYPE_CHECKING:
    from hipfront.sema.constants.evaluation import Evaluator


def converted(cast: x.Cast, value: Value) -> Value:
    """For a pointer that is not null."""
    assert isinstance(value, MemberPointer)
    if cast.kind == x.REINTERPRET:
        raise NotConstant(cast.at, "a reinterpreting cast is not allowed in a constant expression")
    if not cast.path:
        return 1
    to_base, steps = rules.is_to_derived(cast), value.steps
    for base in cast.path[::-1] if to_base else cast.path:
        undoes = bool(steps) and steps[0] == BaseStep(base, not to_base)
        if steps and not undoes and steps[0].to_base != to_base:
            raise NotConstant(cast.at, "the class of this pointer is not related to that of its member")
        steps = steps[1:] if undoes else (BaseStep(base, to_base), *steps)
    return MemberPointer(value.member, steps)


def _followed(
    ev: Evaluator, object: x.Expr, pointer: x.Expr
) -> tuple[Pointer, Field | IndirectField | Function]:
    """The member, and the object as the class that declares it."""
    address, value = ev.address(object), ev.value(pointer)
    if not isinstance(value, MemberPointer):
        raise NotConstant(pointer.at, "a null pointer to a member cannot be used in a constant expression")
    for base, to_base in value.steps:
        address = storage.subobject(address, base) if to_base else storage.derived_object(address, (base,))
    return address, value.member


def data(ev: Evaluator, expr: x.MemberThrough) -> Value:
    address, member = _followed(ev, expr.left, expr.right)
    assert not isinstance(member, Function)
    for field in rules.fields_of(member):
        address = storage.subobject(address, field)
        if field.is_mutable and address.cell and not address.cell.writable:
            return address.without_path()
    return address


def callee(ev: Evaluator, object: x.Expr, pointer: x.Expr) -> tuple[Function, Pointer]:
    address, member = _followed(ev, object, pointer)
    assert isinstance(member, Function)
    return member, address
