"""Expressions about objects rather than values: offsetof."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Sema
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Field, IndirectField, Record
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import Dependent
from hipfront.tree.types import ArrayType, RecordType, Type


def offset_of(s: Sema, at: Token, type: Type, steps: Sequence[Token | Expr]) -> Expr:
    if type.dependent:
        return Dependent(at, Form.OFFSETOF, type)
    offset = 0
    for step in steps:
        if isinstance(step, Expr):
            if not isinstance(type, ArrayType):
                raise SourceError(step.at, f"offsetof requires array type, {quoted(type)} invalid")
            type = type.element
            offset += constants.integer(s, step, "an index in offsetof") * type.size
            continue
        conversions.require_complete(s, type, step, "offsetof of incomplete type")
        found = (
            next(iter(lookup.member(type.record, step.value)), None) if isinstance(type, RecordType) else None
        )
        if not isinstance(found, (Field, IndirectField)) or not isinstance(type, RecordType):
            raise SourceError(step, f"no member named '{step.value}' in {quoted(type)}")
        assert isinstance(found.parent, Record)
        offset += sum(
            base.offset
            for base in conversions.fixed_path(s, type.record, found.parent, step, "take an offset")
        )
        for field in (found,) if isinstance(found, Field) else (found.holder, *found.path):
            if not isinstance(field, Field) or field.width is not None:
                raise SourceError(step, f"cannot compute offset of bit-field '{step.value}'")
            offset, type = offset + field.offset, field.type
    return x.Literal(t.SIZE, at, t.SIZE.wrap(offset))
