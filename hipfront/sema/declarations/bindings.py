"""Structured bindings, and the hidden variables of a range-based for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hipfront.sema import statements
from hipfront.sema.classes import special_members
from hipfront.sema.context import Sema, error_from
from hipfront.sema.declarations import variables
from hipfront.sema.expressions import calls, constants, conversions, members, names, operators
from hipfront.sema.names import access, dependence, lookup
from hipfront.sema.templates import instantiation, patterns
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Constant, Live, Record, TypeDecl, Variable
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import Expr
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import AUTO, Argument, Template, ValueArgument
from hipfront.tree.types import ArrayType, RecordType, ReferenceType, Type, VectorType


def hidden_variable(s: Sema, name: str, type: Type, value: Expr) -> Variable:
    variable = Variable(name, value.at, s.context, type)
    variable.is_local = variable.is_defined = True
    variables.initialize(s, variable, Initializer([value], False, value.at))
    if value.is_type_dependent:
        dependence.mark(s.scope, name)
    return variable


def reference(s: Sema, variable: Variable) -> Expr:
    """Of a variable that the current scope has just declared."""
    if variable.is_unbound:
        return patterns.unbound_value(variable, variable.at)
    result = x.VariableRef(t.without_reference(variable.type), variable.at, variable)
    result.is_type_dependent = bool(s.scope.dependent and s.scope.dependent.get(variable.name))
    return result


def _call(
    s: Sema, name: str, object: Expr, as_member: bool, template_arguments: Sequence[Argument] | None = None
) -> Expr:
    at = object.at
    found = (
        lookup.member(object.type.record, name) if as_member and isinstance(object.type, RecordType) else ()
    )
    functions = x.Overloads(at, name, found)
    functions.template_arguments, functions.use_adl = template_arguments, not as_member
    functions.object = object if as_member else None
    result = calls.call_overloads(s, functions, [] if as_member else [object])
    result.is_type_dependent = object.is_type_dependent
    return result


def _range_ends(s: Sema, range: Variable) -> tuple[Variable, Variable]:
    object, at = reference(s, range), range.at
    type = object.type
    conversions.require_complete(s, type, at, "cannot use as a range the incomplete type")
    if isinstance(type, ArrayType):
        begin = hidden_variable(s, "__begin", AUTO, object)
        end = operators.builtin_binary(s, at, "+", object, x.Literal(t.PTRDIFF, at, type.count or 0))
        return begin, hidden_variable(s, "__end", AUTO, end)
    as_member = isinstance(type, RecordType) and all(
        lookup.member(type.record, name) for name in ("begin", "end")
    )
    if not as_member and not lookup.argument_dependent(s, "begin", [object]):
        raise SourceError(
            at, f"invalid range expression of type {quoted(type)}; no viable 'begin' function available"
        )
    begin = hidden_variable(s, "__begin", AUTO, _call(s, "begin", object, as_member))
    return begin, hidden_variable(s, "__end", AUTO, _call(s, "end", object, as_member))


class RangeLoop(NamedTuple):
    variables: list[Variable]
    condition: Expr
    step: Expr
    element: Expr


def range_loop(s: Sema, range: Variable, at: Token) -> RangeLoop:
    """The plain loop that a range `for` stands for."""
    first, last = _range_ends(s, range)
    condition = statements.condition(
        s, operators.binary(s, at, "!=", reference(s, first), reference(s, last))
    )
    step = statements.expression_statement(
        s, operators.unary(s, at.replaced("PLUSPLUS", "++"), reference(s, first))
    )
    element = operators.unary(s, at.replaced("TIMES", "*"), reference(s, first))
    return RangeLoop([range, first, last], condition, step, element)


def _standard_trait(s: Sema, name: str, arguments: Sequence[Argument], at: Token) -> Record | None:
    template = lookup.standard_template(s, name)
    if not template:
        return None
    type = instantiation.specialize(s, template, arguments, at)
    return type.record if isinstance(type, RecordType) and conversions.is_complete(s, type, at) else None


def _tuple_element(s: Sema, whole: Variable, index: int, at: Token) -> tuple[Variable, Type]:
    object, position = reference(s, whole), ValueArgument(t.SIZE, index)
    trait = _standard_trait(s, "tuple_element", [position, object.type], at)
    element = next(iter(lookup.member(trait, "type")), None) if trait else None
    if not isinstance(element, TypeDecl) or not isinstance(object.type, RecordType):
        raise SourceError(
            at, f"cannot decompose this type; 'std::tuple_element<{index}>::type' does not name a type"
        )
    conversions.require_complete(s, object.type, at, "cannot decompose the incomplete type")
    as_member = any(isinstance(decl, Template) for decl in lookup.member(object.type.record, "get"))
    if not (isinstance(whole.type, ReferenceType) and not whole.type.rvalue):
        source, object = object, x.Cast(object.type, x.NOOP, object, x.XVALUE)
        object.is_type_dependent = source.is_type_dependent
    value = _call(s, "get", object, as_member, [position])
    type = t.reference_to(element.type, value.category != x.LVALUE) if value.category else element.type
    return hidden_variable(s, at.value, type, value), element.type


def _check_count(object: Expr, count: int, wanted: int) -> None:
    if count != wanted:
        message = f"type {quoted(object.type)} binds to {count} elements, but {wanted} names were provided"
        raise error_from(object, message)


def _elements(s: Sema, object: Expr, wanted: int, at: Token) -> list[Expr]:
    type = object.type
    if isinstance(type, (ArrayType, VectorType)):
        count = type.lanes if isinstance(type, VectorType) else type.count or 0
        _check_count(object, count, wanted)
        return [operators.builtin_binary(s, at, "[]", object, x.Literal(t.INT, at, i)) for i in range(count)]
    if not isinstance(type, RecordType) or type.record.is_union:
        raise SourceError(at, f"cannot decompose non-class, non-array type {quoted(type)}")
    holders = [record for record in (type.record, *lookup.all_bases(type.record)) if record.fields]
    if len(holders) > 1:
        raise SourceError(
            at, f"cannot decompose class type {quoted(type)}: it and a base class both have members"
        )
    fields = [field for holder in holders for field in holder.fields if not field.is_padding]
    for field in fields:
        access.check_member(s, field, type.record, at)
    return [members.data_member(s, object, field, at) for field in fields]


def decompose(s: Sema, whole: Variable, bound: Sequence[Token], initializer: Initializer) -> list[Variable]:
    """Declares the names, and returns the variables that stand behind them."""
    source = initializer.values[0]
    if source.type.dependent and s.in_pattern:
        statements.full_expression(s, source)
        return [patterns.declare_unbound(s, name) for name in bound]
    if source.is_type_dependent:
        for name in ("", *[token.value for token in bound]):
            dependence.mark(s.scope, name)
    if isinstance(source.type, ArrayType) and not isinstance(whole.type, ReferenceType) and s.function:
        whole.type = source.type.qualified(whole.type.qualifiers)
        whole.initializer = statements.full_expression(s, special_members.copy_of(s, source, whole.type))
        s.function.live = Live(whole, s.function.live)
    else:
        variables.initialize(s, whole, initializer)
    object, at, hidden = reference(s, whole), whole.at, [whole]
    size = (
        _standard_trait(s, "tuple_size", [object.type], at) if isinstance(object.type, RecordType) else None
    )
    if size and (found := lookup.member(size, "value")):
        count = constants.integer(s, names.entity(s, found[0], Name("value", at)), "tuple size")
        parts = [
            _tuple_element(s, whole, index, name) for index, name in zip(range(count), bound, strict=False)
        ]
        hidden += [variable for variable, _ in parts]
        values, declared = [reference(s, variable) for variable, _ in parts], [type for _, type in parts]
    else:
        values = _elements(s, object, len(bound), at)
        count, declared = len(values), [value.type for value in values]
    _check_count(object, count, len(bound))
    for token, value, type in zip(bound, values, declared, strict=True):
        value.declared_type = type
        lookup.declare(s, Constant(token.value, token, s.context, value))
    return hidden
