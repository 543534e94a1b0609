"""Remembering what overload resolution chose. Templates ask the same question thousands of times.

The answer depends on the functions, on the operands' types and categories, and on the caller's side. A later
declaration can change it too, so `Sema.start_generation` drops the answers. One that met something
unfinished, such as an incomplete class, is not kept at all: `Sema.unsettled` counts those meetings.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from hipfront.sema.context import Sema
from hipfront.sema.expressions import conversions
from hipfront.sema.templates import template_arguments
from hipfront.tree.expressions import Braces, Expr, Overloads, StringLiteral
from hipfront.tree.templates import Argument, is_dependent

Question = tuple[Hashable, ...]


def _is_told_by_type(operand: Expr) -> bool:
    type = operand.type
    if type.dependent or isinstance(operand, (Braces, Overloads, StringLiteral)):
        return False
    return type.is_aggregate or not (
        conversions.is_null_constant(operand) or conversions.bit_field_of(operand)
    )


def question(s: Sema, subject: list[Hashable], operands: list[Expr]) -> Question | None:
    """`subject` says which functions compete, and is used up. None if the answer cannot be reused."""
    for operand in operands:
        if not _is_told_by_type(operand):
            return None
        subject.append(operand.type)
        subject.append(operand.category)
    subject.append(s.function.function.side if s.function else None)
    subject.append(s.unevaluated)
    return tuple(subject)


def written_arguments(arguments: Sequence[Argument]) -> Hashable | None:
    """A call's template arguments, if each is plainly a type or an integer."""
    parts: list[Hashable] = []
    for argument in arguments:
        part = template_arguments.as_value(argument)
        if isinstance(part, Expr) or is_dependent(part):
            return None
        parts.append(part)
    return tuple(parts)
