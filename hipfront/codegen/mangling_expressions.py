"""Operators, values and dependent expressions within symbol names."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from ..sema.context import unsupported
from ..tree import expressions as x
from ..tree import types as t
from ..tree.declarations import Decl, Function, Namespace, Tag, Variable
from ..tree.expressions import Expr
from ..tree.templates import (
    Argument,
    Dependent,
    MemberType,
    SpecializationType,
    Template,
    TemplateParameter,
    TypeConstraint,
    ValueArgument,
    flattened,
)
from ..tree.types import Type
from . import mangling

if TYPE_CHECKING:
    from .mangling import Mangler

_UNARY = {"+": "ps", "-": "ng", "&": "ad", "*": "de"}
_CODES = [
    "+",
    "pl",
    "-",
    "mi",
    "*",
    "ml",
    "/",
    "dv",
    "%",
    "rm",
    "&",
    "an",
    "|",
    "or",
    "^",
    "eo",
    "=",
    "aS",
    "+=",
    "pL",
    "-=",
    "mI",
    "*=",
    "mL",
    "/=",
    "dV",
    "%=",
    "rM",
    "&=",
    "aN",
    "|=",
    "oR",
    "^=",
    "eO",
    "<<",
    "ls",
    ">>",
    "rs",
    "<<=",
    "lS",
    ">>=",
    "rS",
    "==",
    "eq",
    "!=",
    "ne",
    "<",
    "lt",
    ">",
    "gt",
    "<=",
    "le",
    ">=",
    "ge",
    "<=>",
    "ss",
    "!",
    "nt",
    "~",
    "co",
    "&&",
    "aa",
    "||",
    "oo",
    "++",
    "pp",
    "--",
    "mm",
    ",",
    "cm",
    "->*",
    "pm",
    "->",
    "pt",
    "()",
    "cl",
    "[]",
    "ix",
    "new",
    "nw",
    "new[]",
    "na",
    "delete",
    "dl",
    "delete[]",
    "da",
    ".*",
    "ds",
]
_OPERATORS = dict(zip(_CODES[::2], _CODES[1::2], strict=True))
_CASTS = {"static_cast": "sc", "reinterpret_cast": "rc", "const_cast": "cc", "C-style cast": "cv"}


def operator_name(name: str, operands: int) -> str:
    """Empty if the name is not an operator's."""
    if name.startswith('operator""'):
        return "li" + mangling.source_name(name.removeprefix('operator""'))
    symbol = name.removeprefix("operator").strip()
    if not name.startswith("operator") or (name.isidentifier() and " " not in name):
        return ""
    return (operands == 1 and _UNARY.get(symbol)) or _OPERATORS[symbol]


def _number(m: Mangler, type: Type, number: int | float) -> str:
    if isinstance(type, t.FloatType):
        return f"L{m.type(type)}{type.format.to_bits(number):0{type.format.bits // 4}x}E"
    return "LDnE" if type is t.NULLPTR else f"L{m.type(type)}{'n' * (number < 0)}{abs(number)}E"


def _is_zero(item: Hashable) -> bool:
    return all(map(_is_zero, item)) if isinstance(item, tuple) else not item


def value(m: Mangler, argument: ValueArgument) -> str:
    type, content = argument
    if isinstance(content, Function | Variable):
        name = f"L_Z{m.encoding(content) if isinstance(content, Function) else m.name(content)}E"
        return name if isinstance(type, t.ReferenceType) else "ad" + name
    if not isinstance(content, tuple):
        return _number(m, type, content if isinstance(content, int | float) else 0)
    items = list(content)
    while items and _is_zero(items[-1]):
        items.pop()
    if isinstance(type, t.RecordType):
        types = [part.type for part in type.record.parts]
    else:
        assert isinstance(type, t.ArrayType | t.VectorType)
        types = [type.element] * len(items)
    head = m.type(type)
    return f"tl{head}{''.join([value(m, ValueArgument(p.unqualified, i)) for p, i in zip(types, items, strict=False)])}E"


def _all(m: Mangler, operands: Sequence[Expr]) -> str:
    return "".join([expression(m, operand) for operand in operands])


def _simple_id(m: Mangler, name: str, arguments: Sequence[Argument] | None) -> str:
    code = operator_name(name, 2)
    text = "on" + code if code else mangling.source_name(name)
    return text + ("" if arguments is None else m.template_arguments(flattened(arguments)))


def _qualifiers(m: Mangler, scope: Type | Decl) -> tuple[str, list[str]]:
    """The type that a qualifier starts with, if it does, and the names after it."""
    if isinstance(scope, MemberType):
        head, names = _qualifiers(m, scope.scope)
        return head, [*names, _simple_id(m, scope.name, scope.arguments)]
    if isinstance(scope, SpecializationType) and isinstance(scope.template, Template):
        outer = scope.template.parent
        head, names = (
            _qualifiers(m, outer) if isinstance(outer, Namespace) and scope.is_qualified else ("", [])
        )
        return head, [*names, _simple_id(m, scope.template.name, scope.written)]
    if isinstance(scope, Type):
        return m.type(scope), []
    if not scope.parent:
        return "", []
    head, names = _qualifiers(m, scope.parent) if isinstance(scope, Namespace) else ("", [])
    return head, [*names, _simple_id(m, scope.name, scope.template_arguments if scope.template else None)]


def _unresolved(
    m: Mangler, scope: Type | Namespace | Tag | None, name: str, arguments: Sequence[Argument] | None
) -> str:
    head, names = _qualifiers(m, scope) if scope else ("", [])
    prefix = (
        f"sr{'N' * bool(head and names)}{head}{''.join(names)}{'E' * bool(names)}" if head or names else ""
    )
    return prefix + _simple_id(m, name, arguments)


def _parameter(m: Mangler, parameter: Decl) -> str:
    if isinstance(parameter, TemplateParameter):
        return mangling.numbered("T", parameter.index)
    if not isinstance(parameter, Variable):
        raise unsupported(m.subject.at, "naming a function whose signature expands two kinds of pack is")
    level = f"fL{m.in_parameters - 1}p" if m.in_parameters else "fp"
    return mangling.numbered(
        level
        + "V" * bool(parameter.type.qualifiers & t.VOLATILE)
        + "K" * (parameter.type.qualifiers & t.CONST),
        parameter.index,
    )


def _type_or_expression(code: str) -> Callable[[Mangler, Any], str]:
    return lambda m, operand: (
        code + ("t" + m.type(operand) if isinstance(operand, Type) else "z" + expression(m, operand))
    )


def _construct(m: Mangler, type: Type, values: Sequence[Expr]) -> str:
    return "cv" + m.type(type) + (_all(m, values) if len(values) == 1 else f"_{_all(m, values)}E")


def _fold(m: Mangler, operator: str, left: Expr | None, right: Expr | None, from_right: bool) -> str:
    code = "r" if from_right else "l"
    return f"f{code.upper() if left and right else code}{_OPERATORS[operator]}{_all(m, [e for e in (left, right) if e])}"


def _requirement(m: Mangler, operand: Expr, no_throw: bool, concept: Sequence[Any] | None) -> str:
    text = "X" + expression(m, operand) + "N" * no_throw
    return (
        text + "R" + m.type_constraint(TypeConstraint(concept[0], concept[1:], 0 if concept[1:] else None))
        if concept
        else text
    )


def _requires(m: Mangler, types: Sequence[Type], requirements: Sequence[Expr]) -> str:
    head = f"rQ{''.join([m.type(type) for type in types])}_" if types else "rq"
    m.in_parameters += 1
    text = f"{head}{_all(m, requirements)}E"
    m.in_parameters -= 1
    return text


_FORMS: dict[str, Callable[..., str]] = {
    "parameter": _parameter,
    "function parameter": _parameter,
    "unary": lambda m, operator, a: (
        (_UNARY.get(operator) or _OPERATORS[operator]) + "_" * (len(operator) > 1) + _all(m, [a])
    ),
    "postfix": lambda m, operator, a: _OPERATORS[operator] + _all(m, [a]),
    "binary": lambda m, operator, a, b: _OPERATORS[operator] + _all(m, [a, b]),
    "?:": lambda m, *operands: "qu" + _all(m, operands),
    "call": lambda m, callee, values: f"cl{_all(m, [callee, *values])}E",
    "member": lambda m, object, operator, name, arguments: (
        {".": "dt", "->": "pt"}[operator] + _all(m, [object]) + _simple_id(m, name, arguments)
    ),
    "scoped name": _unresolved,
    "template-id": lambda m, scope, name, arguments: _unresolved(
        m, scope, name if isinstance(name, str) else name.name, arguments
    ),
    "sizeof": _type_or_expression("s"),
    "alignof": _type_or_expression("a"),
    "noexcept": lambda m, a: "nx" + _all(m, [a]),
    "sizeof...": lambda m, pack: "sZ" + _parameter(m, pack),
    "cast": lambda m, style, type, a: _CASTS[style] + m.type(type) + _all(m, [a]),
    "construct": _construct,
    "braced": lambda m, type, values: f"tl{m.type(type)}{_all(m, values[0].items)}E",
    "...": lambda m, a: "sp" + _all(m, [a]),
    "fold": _fold,
    "trait": lambda m, name, types: (
        f"u{mangling.source_name(name)}{''.join([m.type(type) for type in types])}E"
    ),
    "requires": _requires,
    "requirement": _requirement,
    "type requirement": lambda m, type: "T" + m.type(type),
    "nested requirement": lambda m, a: "Q" + _all(m, [a]),
}


def _resolved(m: Mangler, expr: Expr) -> str:
    """A part of a dependent expression that depends on nothing itself."""
    match expr:
        case x.Literal():
            return _number(m, expr.type, expr.value)
        case x.Cast(explicit=True):
            return _CASTS.get(expr.at.value, "cv") + m.type(expr.type) + expression(m, expr.operand)
        case x.Cast() | x.Load() | x.Materialize() | x.Temporary():
            return expression(m, expr.operand)
        case x.VariableRef():
            return (
                _parameter(m, expr.variable) if expr.variable.is_parameter else f"L_Z{m.name(expr.variable)}E"
            )
        case x.Overloads():
            return _simple_id(m, expr.name, expr.template_arguments)
        case x.Call(callee=x.FunctionRef(function=function), object=None):
            return f"clL_Z{m.encoding(function)}E{_all(m, expr.arguments)}E"
        case x.Unary():
            return _FORMS["unary"](m, expr.operator, expr.operand)
        case x.Binary() | x.Logical() | x.Comma():
            return _FORMS["binary"](m, expr.operator, expr.left, expr.right)
        case x.Braces():
            return f"il{_all(m, expr.items)}E"
        case x.InitList(items=[]):
            return f"tl{m.type(expr.type)}E"
        case x.This():
            return "fpT"
    raise unsupported(expr.at, "this expression in the signature of a function template is")


def expression(m: Mangler, expr: Expr) -> str:
    if (
        isinstance(expr, Dependent)
        and expr.form in _FORMS
        and (expr.form != "cast" or expr.parts[0] in _CASTS)
    ):
        return _FORMS[expr.form](m, *expr.parts)
    return _resolved(m, expr)
