"""Operators, values and dependent expressions within symbol names."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Final

from hipfront.codegen.mangling import mangling, mangling_calls
from hipfront.sema.context import unsupported
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    CONVERSION,
    DESTRUCTOR,
    Decl,
    Function,
    IndirectField,
    TypeAlias,
    Variable,
)
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form
from hipfront.tree.templates import (
    Argument,
    Dependent,
    ExpansionType,
    MemberType,
    PackBinding,
    SpecializationType,
    Template,
    TemplateParameter,
    TypeConstraint,
    ValueArgument,
    flattened,
)
from hipfront.tree.types import Type
from hipfront.tree.values import MemberPointer

if TYPE_CHECKING:
    from hipfront.codegen.mangling.mangling import Mangler

_UNARY: Final = {
    "+": "ps",
    "-": "ng",
    "&": "ad",
    "*": "de",
    "__real__": "v18__real__",
    "__imag__": "v18__imag__",
}
_CODES: Final = """
    +:pl -:mi *:ml /:dv %:rm &:an |:or ^:eo =:aS +=:pL -=:mI *=:mL /=:dV %=:rM &=:aN |=:oR ^=:eO
    <<:ls >>:rs <<=:lS >>=:rS ==:eq !=:ne <:lt >:gt <=:le >=:ge <=>:ss !:nt ~:co &&:aa ||:oo ++:pp
    --:mm ,:cm ->*:pm ->:pt ():cl []:ix new:nw new[]:na delete:dl delete[]:da .*:ds
"""
_OPERATORS: Final = dict(pair.split(":") for pair in _CODES.split())
BOUND_PACK: Final = "_SUBSTPACK_"  # a class's pack, in an expansion that also has one of its member's
_CASTS: Final = {"static_cast": "sc", "reinterpret_cast": "rc", "const_cast": "cc", "C-style cast": "cv"}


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
        digits = f"{type.format.to_bits(number):x}".zfill(type.format.bits // 4)
        return f"L{m.type(type)}{digits}E"
    whole = int(number)
    return f"L{m.type(type)}{'n' if whole < 0 else ''}{abs(whole)}E"


@recursive
def _is_zero(item: Hashable) -> bool:
    if isinstance(item, float):
        return not item and math.copysign(1, item) > 0
    return all(map(_is_zero, item)) if isinstance(item, tuple) else not item


def _entity(m: Mangler, decl: Decl) -> str:
    return f"L_Z{m.encoding(decl) if isinstance(decl, Function) else m.name(decl)}E"


def value(m: Mangler, argument: ValueArgument) -> str:
    type, content = argument.type, argument.value
    return _number(m, type, content) if isinstance(content, int) else _other_value(m, type, content)


@recursive
def _other_value(m: Mangler, type: Type, content: Hashable) -> str:
    if isinstance(content, (Function, Variable)):
        if not isinstance(type, t.PointerType):
            return _entity(m, content)
        if isinstance(content.type, t.ArrayType) and not isinstance(type.pointee, t.ArrayType):
            return f"adso{m.type(type.pointee)}{_entity(m, content)}E"
        return "ad" + _entity(m, content)
    if isinstance(content, MemberPointer):
        member = content.member.path[-1] if isinstance(content.member, IndirectField) else content.member
        if not content.steps:
            return "ad" + _entity(m, member)
        offset = content.adjustment
        return f"mc{m.type(type)}ad{_entity(m, member)}{'n' if offset < 0 else ''}{abs(offset) or ''}E"
    if not isinstance(content, tuple):
        return _number(m, type, content if isinstance(content, float) else 0)
    items = list(content)
    while items and _is_zero(items[-1]):
        items.pop()
    if isinstance(type, t.RecordType):
        types = [part.type for part in type.record.parts]
    else:
        assert isinstance(type, (t.ArrayType, t.VectorType))
        types = [type.element] * len(items)
    head = m.type(type)
    parts = [
        value(m, ValueArgument(part.unqualified, item)) for part, item in zip(types, items, strict=False)
    ]
    return f"tl{head}{''.join(parts)}E"


def _all(m: Mangler, operands: Sequence[Expr]) -> str:
    return "".join([expression(m, operand) for operand in operands])


def _cannot_name(at: Token) -> SourceError:
    return unsupported(at, "this expression in the signature of a function template is")


def _simple_id(m: Mangler, name: str, arguments: Sequence[Argument] | None, operands: int = 2) -> str:
    code = operator_name(name, operands)
    text = "on" + code if code else mangling.source_name(name)
    return text + ("" if arguments is None else m.template_arguments(flattened(arguments)))


def _stands_for_type(name: Name) -> bool:
    """A template parameter, or what it is bound to, or a decltype: not spelt but given as a type."""
    decl = getattr(name.found[0], "element", name.found[0]) if name.found else None
    if isinstance(decl, TypeAlias):
        return not decl.parent
    return name.text == "decltype" or isinstance(decl, (TemplateParameter, PackBinding))


def _leading_type(m: Mangler, type: Type) -> tuple[str, str]:
    """The type that starts a qualifier, or its last name, which is all that Clang keeps of it."""
    if isinstance(type, MemberType):
        return "", _simple_id(m, type.name, type.arguments)
    if isinstance(type, SpecializationType) and isinstance(type.template, Template):
        return "", _simple_id(m, type.template.name, type.written)
    return m.type(type.unqualified), ""


def _qualifier(m: Mangler, name: Name | None) -> str:
    """What stands before a name, as it was written."""
    if not name:
        return ""
    steps: list[Name] = []
    while name.outer:
        name = name.outer
        steps.insert(0, name)
    text = "" if name.qualifier is None else "gs"
    if not steps:
        return text
    head, names = _leading_type(m, steps.pop(0).type or t.VOID) if _stands_for_type(name) else ("", "")
    names += "".join([_simple_id(m, step.text, step.arguments) for step in steps])
    return f"{text}sr{'N' if head and names else ''}{head}{names}{'E' if names else ''}"


def _unresolved(
    m: Mangler, expr: Expr, name: str | Decl, arguments: Sequence[Argument] | None, operands: int = 2
) -> str:
    text = name if isinstance(name, str) else name.name
    if text in (DESTRUCTOR, CONVERSION):
        raise _cannot_name(expr.at)
    return _qualifier(m, expr.qualified_name) + _simple_id(m, text, arguments, operands)


def _object(m: Mangler, object: Expr, arrow: bool = False) -> str:
    """Sema has made `(*p).` of `p->`, with the dereference located where its operand is."""
    while isinstance(object, (x.Cast, x.Materialize)) and not getattr(object, "explicit", False):
        object = object.operand
    if not isinstance(object, x.Deref):
        return ("pt" if arrow else "dt") + expression(m, object)
    pointer = object.operand
    is_implicit = isinstance(pointer, x.This) and pointer.at.value != "this"
    if is_implicit or object.at is not x.first_token(pointer):
        return "dt" + expression(m, object)
    return "pt" + expression(m, pointer)


def _name(m: Mangler, expr: Expr, operands: int = 2) -> str | None:
    """None if the expression is no name that lookup left open."""
    parts: Sequence[Any] = getattr(expr, "parts", ())
    match expr:
        case x.Overloads():
            head = _object(m, expr.object) if expr.object else ""
            return head + _unresolved(m, expr, expr.name, expr.template_arguments, operands)
        case Dependent(form="scoped name" | "template-id"):
            return _unresolved(m, expr, parts[1], parts[2], operands)
        case Dependent(form="member"):
            return _object(m, parts[0], parts[1] == "->") + _unresolved(m, expr, parts[2], parts[3], operands)
    return None


def _callee(m: Mangler, function: Function, object: Expr | None) -> str:
    if function.template and function.parent in m.patterns:
        if function.parameters:
            raise _cannot_name(function.at)
        return _simple_id(m, function.name, function.template_arguments)
    if not object:
        return _entity(m, function)
    return _object(m, object) + _simple_id(m, function.name, None, len(function.parameters) + 1)


def _call(m: Mangler, callee: Expr, values: Sequence[Expr]) -> str:
    if isinstance(callee, x.Overloads):
        call = mangling_calls.resolved(m.s, callee, values)
        if call and isinstance(call.callee, x.FunctionRef):
            values = [*values, *call.arguments[len(values) :]]
            return f"cl{_callee(m, call.callee.function, callee.object)}{_all(m, values)}E"
        if not callee.use_adl and len(callee.candidates) < 2 and not callee.object:
            function = next(iter(callee.candidates), None)
            if not function:
                return f"clL_Z{mangling.source_name(callee.name)}E{_all(m, values)}E"
            if isinstance(function, Function):
                head = "dtdefpT" + _simple_id(m, function.name, None) if function.record else ""
                return f"cl{head or _entity(m, function)}{_all(m, values)}E"
    return f"cl{_name(m, callee, len(values)) or expression(m, callee)}{_all(m, values)}E"


def _parameter(m: Mangler, parameter: Decl) -> str:
    if isinstance(parameter, TemplateParameter):
        return mangling.parameter_name(parameter)
    if isinstance(parameter, PackBinding):
        return BOUND_PACK if parameter.parameter else "v110_SUBSTPACK" + _first_parameter(m, parameter)
    assert isinstance(parameter, Variable)
    distance = m.prototypes - parameter.depth - m.after_parameters
    qualifiers = mangling.qualifier_letters(parameter.type.qualifiers)
    return mangling.numbered((f"fL{distance - 1}p" if distance > 0 else "fp") + qualifiers, parameter.index)


def _first_parameter(m: Mangler, pack: PackBinding) -> str:
    """It stands where the function's pack was declared."""
    if not pack.elements:
        raise _cannot_name(pack.at)
    return _parameter(m, pack.elements[0])


def _pack_size(m: Mangler, pack: Decl) -> str:
    if not isinstance(pack, PackBinding):
        return "sZ" + _parameter(m, pack)
    if not pack.parameter:
        return "sZ" + _first_parameter(m, pack)
    if not any(pack.open_ended):
        return "sZ" + _parameter(m, pack.parameter)
    items: list[Argument] = []
    for element, is_open in zip(pack.elements, pack.open_ended, strict=True):
        item = element.type if isinstance(element, TypeAlias) else getattr(element, "value", element)
        assert isinstance(item, (Type, Expr, Template, TemplateParameter))
        items.append(ExpansionType(item) if is_open else item)
    return f"sP{''.join([m.argument(item) for item in items])}E"


def _items(m: Mangler, braces: x.Braces) -> str:
    text = ""
    for index, item in enumerate(braces.items):
        for step in braces.designators.get(index, ()):
            text += (
                "dx" + expression(m, step)
                if isinstance(step, Expr)
                else "di" + mangling.source_name(step.value)
            )
        text += expression(m, item)
    return text


def _type_or_expression(code: str) -> Callable[[Mangler, Any], str]:
    return lambda m, operand: (
        code + ("t" + m.type(operand) if isinstance(operand, Type) else "z" + expression(m, operand))
    )


def _unary(m: Mangler, operator: str, operand: Expr) -> str:
    return (_UNARY.get(operator) or _OPERATORS[operator]) + expression(m, operand)


def _construct(m: Mangler, type: Type, values: Sequence[Expr]) -> str:
    return (
        "cv"
        + m.type(t.without_reference(type))
        + (_all(m, values) if len(values) == 1 else f"_{_all(m, values)}E")
    )


def _new(
    m: Mangler,
    is_global: bool,
    is_array: bool,
    placement: Sequence[Expr],
    type: Type,
    initializer: Expr | list[Expr] | None,
    _count: Expr | None,
) -> str:
    head = f"{'gs' if is_global else ''}{'na' if is_array else 'nw'}{_all(m, placement)}_{m.type(type)}"
    if isinstance(initializer, list):
        return f"{head}pi{_all(m, initializer)}E"
    return head + (expression(m, initializer) if initializer else "E")


def _delete(m: Mangler, is_global: bool, is_array: bool, operand: Expr) -> str:
    return f"{'gs' if is_global else ''}{'da' if is_array else 'dl'}{expression(m, operand)}"


def _fold(m: Mangler, operator: str, left: Expr | None, right: Expr | None, from_right: bool) -> str:
    code = "r" if from_right else "l"
    operands = [operand for operand in (left, right) if operand]
    return f"f{code.upper() if len(operands) > 1 else code}{_OPERATORS[operator]}{_all(m, operands)}"


def _requirement(m: Mangler, operand: Expr, no_throw: bool, concept: Sequence[Any] | None) -> str:
    text = "X" + expression(m, operand) + ("N" if no_throw else "")
    return (
        text + "R" + m.type_constraint(TypeConstraint(concept[0], concept[1:], 0 if concept[1:] else None))
        if concept
        else text
    )


def _requires(
    m: Mangler, parameters: Sequence[Variable] | None, _types: Sequence[Type], requirements: Sequence[Expr]
) -> str:
    if parameters is None:
        return f"rq{_all(m, requirements)}E"
    outer = m.open_prototype()
    head = m.parameters(
        [ExpansionType(v.type.unqualified) if v.is_pack else v.type.unqualified for v in parameters]
    )
    m.after_parameters = True
    body = _all(m, requirements)
    m.close_prototype(outer)
    return f"rQ{head}_{body}E"


_FORMS: Final[dict[str, Callable[..., str]]] = {
    "parameter": _parameter,
    "function parameter": _parameter,
    "entity": _entity,
    "unary": _unary,
    "postfix": _unary,
    "binary": lambda m, operator, a, b: _OPERATORS[operator] + _all(m, [a, b]),
    "?:": lambda m, *operands: "qu" + _all(m, operands),
    "call": _call,
    "sizeof": _type_or_expression("s"),
    "alignof": _type_or_expression("a"),
    "noexcept": lambda m, a: "nx" + _all(m, [a]),
    "sizeof...": _pack_size,
    "cast": lambda m, style, type, a: _CASTS[style] + m.type(t.without_reference(type)) + _all(m, [a]),
    "construct": _construct,
    "braced": lambda m, type, values: f"tl{m.type(type)}{_items(m, values[0])}E",
    "...": lambda m, a: "sp" + _all(m, [a]),
    "fold": _fold,
    Form.NEW: _new,
    Form.DELETE: _delete,
    "trait": lambda m, name, types: (
        f"u{mangling.source_name(name)}{''.join([m.type(type) for type in types])}E"
    ),
    "requires": _requires,
    "requirement": _requirement,
    "type requirement": lambda m, type: "T" + m.type(type),
    "nested requirement": lambda m, a: "Q" + _all(m, [a]),
}


def _resolved_call(m: Mangler, call: x.Call) -> str:
    if not isinstance(call.callee, x.FunctionRef):
        return f"cl{_all(m, [call.callee, *call.arguments])}E"
    function, operands = call.callee.function, [*filter(None, [call.object]), *call.arguments]
    if function.name == CONVERSION:
        return _all(m, operands)
    code = operator_name(function.name, len(operands))
    if code and call.callee.at.value != "operator":
        return code + _all(m, operands[:1] if code in ("pp", "mm") else operands)
    return f"cl{_callee(m, function, call.object)}{_all(m, call.arguments)}E"


def _resolved(m: Mangler, expr: Expr) -> str:
    """A part of a dependent expression that depends on nothing itself."""
    match expr:
        case x.Literal():
            return "LDnE" if expr.type is t.NULLPTR else _number(m, expr.type, expr.value)
        case x.StringLiteral():
            return f"L{m.type(expr.type)}E"
        case x.Cast(explicit=True):
            return _CASTS.get(expr.at.value, "cv") + m.type(expr.type) + expression(m, expr.operand)
        case x.Cast() | x.Load() | x.Materialize() | x.Temporary():
            return expression(m, expr.operand)
        case x.VariableRef(variable=variable):
            return _parameter(m, variable) if variable.is_parameter else _entity(m, variable)
        case x.FunctionRef():
            return _entity(m, expr.function)
        case x.Call():
            return _resolved_call(m, expr)
        case x.Member():
            return _object(m, expr.operand) + _unresolved(m, expr, expr.field, None)
        case x.Comma(operator=".", right=x.VariableRef(variable=member)):
            return _object(m, expr.left) + _unresolved(m, expr, member, None)
        case x.Unary():
            return _unary(m, expr.operator, expr.operand)
        case x.Deref() | x.AddressOf():
            return _unary(m, "*" if isinstance(expr, x.Deref) else "&", expr.operand)
        case x.Subscript():
            return "ix" + _all(m, [expr.left, expr.right])
        case x.Evaluated(value=MemberPointer() as member):
            return value(m, ValueArgument(expr.type, member))
        case x.Binary() | x.Logical() | x.Comma() | x.MemberThrough() | x.ThreeWay() if (
            expr.operator in _OPERATORS
        ):
            return _OPERATORS[expr.operator] + _all(m, [expr.left, expr.right])
        case x.Conditional():
            return "qu" + _all(m, [expr.condition, expr.then, expr.otherwise])
        case x.Braces():
            return f"il{_items(m, expr)}E"
        case x.InitList(items=[]) | x.Zero() | x.Construct(arguments=[]):
            return "ilE"
        case x.Construct(arguments=[operand]):
            return expression(m, operand)
        case x.This():
            return "fpT"
    raise _cannot_name(expr.at)


@recursive
def expression(m: Mangler, expr: Expr) -> str:
    if expr.syntax:
        expr.syntax.qualified_name = expr.qualified_name
        expr = expr.syntax
    if name := _name(m, expr):
        return name
    if (
        isinstance(expr, Dependent)
        and expr.form in _FORMS
        and (expr.form != Form.CAST or expr.parts[0] in _CASTS)
        and expr.at.value != "__alignof__"
    ):
        return _FORMS[expr.form](m, *expr.parts)
    return _resolved(m, expr)
