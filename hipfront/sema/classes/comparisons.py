"""Comparison operators that are defaulted: they compare the bases and the members in order."""

from __future__ import annotations

from typing import Final

from hipfront.sema import statements
from hipfront.sema.classes import special_members
from hipfront.sema.context import Preserved, Sema
from hipfront.sema.declarations import classes, initialization
from hipfront.sema.expressions import casts, conditionals, operators, three_way
from hipfront.sema.overloads import operator_calls
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import Function, Namespace, Record, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import ComparisonCategory
from hipfront.tree.spelling import quoted
from hipfront.tree.statements import Declare, If, Return, Statement
from hipfront.tree.templates import AUTO
from hipfront.tree.types import ArrayType, Type

EQUAL: Final = "operator=="
THREE_WAY: Final = "operator<=>"
DEFAULTABLE: Final = frozenset(
    (EQUAL, THREE_WAY, *["operator" + sign for sign in ("!=", "<", ">", "<=", ">=")])
)


def compared_class(function: Function) -> Record | None:
    first = t.without_reference(function.type.parameters[0]) if function.type.parameters else t.VOID
    return function.record or function.lexical_record or t.record_of(first)


def check_defaulted(function: Function) -> None:
    name, type = function.name, function.type
    record = compared_class(function)
    if not record or function.template or not (function.record or function in record.friends):
        raise SourceError(function.at, f"a defaulted '{name}' must be a member or a friend of its class")
    itself: Type = t.reference_to(record.type.qualified(t.CONST))
    if function.record and type.parameters != (itself,):
        raise SourceError(function.at, f"a defaulted member '{name}' must take {quoted(itself)}")
    if function.record and not type.method_qualifiers & t.CONST:
        raise SourceError(function.at, f"a defaulted member '{name}' must be const-qualified")
    if not function.record and type.parameters not in ((itself, itself), (record.type, record.type)):
        raise SourceError(
            function.at, f"a defaulted '{name}' must take two of {quoted(itself)}, or two values"
        )
    if name != THREE_WAY and type.result is not t.BOOL:
        raise SourceError(
            function.at, f"return type for defaulted '{name}' must be 'bool', not {quoted(type.result)}"
        )
    if function.declared_result and function.declared_result is not AUTO:
        raise SourceError(function.at, f"deduced return type for defaulted '{name}' must be 'auto'")


def declare_equality(s: Sema, record: Record) -> None:
    """A defaulted <=> brings a defaulted == with it, unless the class declares any."""
    declared = [*record.names.get(THREE_WAY, ()), *record.names.get(EQUAL, ()), *record.friends]
    if any(decl.name == EQUAL for decl in declared):
        return
    for ordering in declared:
        if ordering.name == THREE_WAY and isinstance(ordering, Function) and ordering.is_defaulted:
            _declare_beside(s, record, ordering)


def _declare_beside(s: Sema, record: Record, ordering: Function) -> None:
    type = t.function_type(t.BOOL, ordering.type.parameters, ordering.type.traits)
    function = special_members.implicit_member(record, EQUAL, type)
    function.is_defaulted, function.side, function.access = True, ordering.side, ordering.access
    function.constraint, function.has_noexcept = ordering.constraint, ordering.has_noexcept
    function.noexcept_condition, function.is_virtual = ordering.noexcept_condition, ordering.is_virtual
    function.attributes, function.at, function.is_implicit = ordering.attributes, ordering.at, False
    if isinstance(home := ordering.parent, Namespace):
        function.parent, function.record, function.lexical_record = home, None, record
        record.friends.append(function)
        home.hidden_friends.setdefault(EQUAL, []).append(function)
        s.operator_names.add(EQUAL)
    else:
        record.names[EQUAL] = [*record.names.get(EQUAL, ()), function]
        classes.add_method(s, record, function)


def _operands(function: Function) -> tuple[Expr, Expr]:
    left = (
        special_members.object_of(function) if function.record else special_members.parameter_of(function, 0)
    )
    return left, special_members.parameter_of(function)


def _unless(s: Sema, equal: Expr, at: Token) -> Statement:
    differs = statements.full_expression(
        s, operators.builtin_unary(s, at.replaced("LNOT", "!"), equal, postfix=False)
    )
    return If(differs, Return(x.Literal(t.BOOL, at, 0), at), at)


@recursive
def _comparison(s: Sema, function: Function, left: Expr, right: Expr) -> Statement:
    """Whether they are equal; for arrays, a loop that returns false if they are not."""
    at = function.at
    if not isinstance(left.type, ArrayType):
        return initialization.to_bool(s, operators.binary(s, at, "==", left, right))
    loop, index = special_members.counting_loop(s, function, left.type)
    inner = _comparison(
        s, function, *[operators.builtin_binary(s, at, "[]", a, index) for a in (left, right)]
    )
    loop.stmt = _unless(s, inner, at) if isinstance(inner, Expr) else inner
    return loop


def _define_equality(s: Sema, function: Function, record: Record) -> list[Statement]:
    at = function.at
    left, right = _operands(function)
    steps: list[Statement] = []  # from the last
    for part in reversed(special_members.named_parts(record)):
        step = _comparison(
            s, function, special_members.subobject(s, left, part), special_members.subobject(s, right, part)
        )
        if isinstance(step, Expr) and steps and isinstance(steps[-1], Expr):
            steps[-1] = operators.builtin_binary(s, at, "&&", step, steps[-1])
        else:
            steps.append(step)
    result = steps.pop(0) if steps and isinstance(steps[0], Expr) else x.Literal(t.BOOL, at, 1)
    assert isinstance(result, Expr)
    checks = [_unless(s, step, at) if isinstance(step, Expr) else step for step in reversed(steps)]
    return [*checks, Return(statements.full_expression(s, result), at)]


def _from_equal_and_less(s: Sema, at: Token, left: Expr, right: Expr, result: Type) -> Expr:
    """For a member that has no <=>."""
    category = three_way.category_of(result)
    if category is None:
        raise SourceError(at, f"{quoted(result)} is not a comparison category")
    a, b = x.Shared(left), x.Shared(right)
    tests = [
        ("==", a, b, "equivalent" if category < ComparisonCategory.STRONG else "equal"),
        ("<", a, b, "less"),
    ]
    if category == ComparisonCategory.PARTIAL:
        tests.append(("<", b, a, "greater"))
    value = three_way.constant(
        s, at, category, "unordered" if category == ComparisonCategory.PARTIAL else "greater"
    )
    for operator, first, second, outcome in reversed(tests):
        test = operators.binary(s, at, operator, first, second)
        value = conditionals.conditional(s, at, test, three_way.constant(s, at, category, outcome), value)
    return x.Let(a, x.Let(b, value))


def _ordered(s: Sema, function: Function, left: Expr, right: Expr) -> Expr:
    at, result = function.at, function.type.result
    if operator_calls.has_three_way(s, at, [left, right]):
        value = operators.binary(s, at, "<=>", left, right)
    else:
        value = _from_equal_and_less(s, at, left, right, result)
    return casts.cast(s, at, "static_cast", result, value)


@recursive
def _return_if_unequal(s: Sema, function: Function, left: Expr, right: Expr) -> Statement:
    at, result = function.at, function.type.result
    if isinstance(left.type, ArrayType):
        loop, index = special_members.counting_loop(s, function, left.type)
        elements = [operators.builtin_binary(s, at, "[]", array, index) for array in (left, right)]
        loop.stmt = _return_if_unequal(s, function, elements[0], elements[1])
        return loop
    outcome = Variable("cmp", at, function, result)
    outcome.is_local = True
    outcome.initializer = statements.full_expression(s, _ordered(s, function, left, right))
    name = x.VariableRef(result, at, outcome)
    differs = statements.condition(s, operators.binary(s, at, "!=", name, three_way.zero(at)))
    statement = If(differs, _return(s, function, name), at)
    statement.setup = (Declare([outcome], at),)
    return statement


def _return(s: Sema, function: Function, value: Expr) -> Statement:
    value = initialization.convert(s, value, function.type.result)
    return Return(statements.full_expression(s, value), function.at)


def _weakest_category(s: Sema, at: Token, pairs: list[tuple[Expr, Expr]]) -> ComparisonCategory:
    weakest = ComparisonCategory.STRONG
    with Preserved(s):
        s.unevaluated = True
        for left, right in pairs:
            while isinstance(left.type, ArrayType):
                left = right = operators.builtin_binary(s, at, "[]", left, three_way.zero(at))
            category = three_way.category_of(operators.binary(s, at, "<=>", left, right).type)
            if category is None:
                raise SourceError(at, "the <=> of a member does not return a comparison category")
            weakest = min(weakest, category)
    return weakest


def _define_ordering(s: Sema, function: Function, record: Record) -> list[Statement]:
    at, (left, right) = function.at, _operands(function)
    pairs = [
        (special_members.subobject(s, left, part), special_members.subobject(s, right, part))
        for part in special_members.named_parts(record)
    ]
    if function.declared_result:
        result = three_way.category_class(s, at, _weakest_category(s, at, pairs)).type
        function.type = t.function_type(result, function.type.parameters, function.type.traits)
    steps = [_return_if_unequal(s, function, a, b) for a, b in pairs]
    equal = three_way.constant(s, at, ComparisonCategory.STRONG, "equal")
    return [*steps, _return(s, function, casts.cast(s, at, "static_cast", function.type.result, equal))]


def define(s: Sema, function: Function, record: Record) -> list[Statement]:
    if function.name not in (EQUAL, THREE_WAY):
        operator = function.name.removeprefix("operator")
        value = operator_calls.rewritten(s, function.at, operator, [*_operands(function)])
        return [_return(s, function, value)]
    if any(isinstance(field.type, t.ReferenceType) for field in record.fields) or (
        record.is_union and record.fields
    ):
        raise SourceError(function.at, "a reference or the member of a union cannot be compared")
    return (_define_equality if function.name == EQUAL else _define_ordering)(s, function, record)
