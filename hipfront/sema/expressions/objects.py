"""Expressions about objects rather than values: offsetof, placement new, and a function's own name."""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Decl, Field, Function, IndirectField, Record, enclosing
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import qualified_name, quoted, spell, spell_argument, spell_arguments
from hipfront.tree.templates import Dependent, Pack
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
        offset += sum(base.offset for base in conversions.base_path(s, type.record, found.parent, step))
        for field in (found,) if isinstance(found, Field) else (found.holder, *found.path):
            if not isinstance(field, Field) or field.width is not None:
                raise SourceError(step, f"cannot compute offset of bit-field '{step.value}'")
            offset, type = offset + field.offset, field.type
    return x.Literal(t.SIZE, at, t.SIZE.wrap(offset))


def placement_new(s: Sema, at: Token, place: list[Expr], type: Type, initializer: Initializer | None) -> Expr:
    values = [*place, *(initializer.values if initializer else ())]
    if type.dependent or any(value.type.dependent for value in values):
        return Dependent(at, Form.NEW, type)
    has_own = isinstance(type, RecordType) and lookup.member(type.record, "operator new")
    if len(place) != 1 or has_own or not isinstance(t.decayed(place[0].type), t.PointerType):
        raise unsupported(at, "a form of 'new' other than the standard placement one is")
    conversions.require_complete(s, type, at, "allocation of incomplete type")
    if isinstance(type, RecordType):
        initialization.require_concrete(type.record, at)
    address = initialization.convert(s, place[0], t.pointer_to(t.VOID), "a parameter")
    value = (
        initialization.initialize(s, type, initializer)
        if initializer
        else initialization.default_initialize(s, type, at)
    )
    return x.New(t.pointer_to(type), at, address, value)


def pretty_name(context: Decl) -> str:
    if not isinstance(context, Function):
        return "top level"
    bindings = [
        f"{parameter.name} = {spell_arguments([value]) if isinstance(value, Pack) else spell_argument(value)}"
        for decl in reversed(enclosing(context))
        if decl.template
        for parameter, value in zip(decl.template.parameters, decl.template_arguments, strict=True)
    ]
    name, type = qualified_name(context), context.type
    if context.template:
        name = name.removesuffix(spell_arguments(context.template_arguments))
        type = context.template.pattern.type
    prefix = "static " if context.is_static and isinstance(context.parent, Record) else ""
    return prefix + spell(type, name) + (f" [{', '.join(bindings)}]" if bindings else "")
