"""Matching template arguments to parameters, and binding the parameters' names to them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from mypy_extensions import mypyc_attr

from hipfront.sema.classes import captures
from hipfront.sema.context import Sema, Undeduced, error_from, unsupported
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions
from hipfront.sema.host import host
from hipfront.sema.names import lookup
from hipfront.sema.templates import deduction, patterns
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper, recursive
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import limits
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    Constant,
    Decl,
    Deferred,
    Function,
    Record,
    Scope,
    TemplateScope,
    TypeAlias,
    Variable,
)
from hipfront.tree.declarators import Initializer
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import Form, ParameterKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import (
    Argument,
    Dependent,
    ExpansionType,
    Pack,
    PackBinding,
    ParameterType,
    Template,
    TemplateParameter,
    ValueArgument,
    is_dependent,
    placeholder_in,
)
from hipfront.tree.types import PointerType, RecordType, ReferenceType, Type
from hipfront.tree.values import NULL_POINTER, Array, MemberPointer, Pointer, Value


def expression_of(argument: ValueArgument, at: Token) -> Expr:
    type, value = argument.type, argument.value
    if isinstance(value, (Function, Variable)):
        object = (
            x.FunctionRef(at, value) if isinstance(value, Function) else x.VariableRef(value.type, at, value)
        )
        if isinstance(type, ReferenceType):
            return object
        if isinstance(value, Function):
            return x.Cast(type, x.DECAY, object)
        if isinstance(type, PointerType) and type.pointee.unqualified is not object.type.unqualified:
            return x.Cast(
                type, x.NOOP, x.Cast(type, x.DECAY, object)
            )  # Clang indexes this as a pointer, not as an array
        return x.AddressOf(type, at, object)
    if isinstance(value, tuple):
        constant = _parameter_object(argument, at)
        return x.VariableRef(constant.type, at, constant)
    if isinstance(type, t.MemberPointerType):
        return x.Evaluated(type, at, _thawed(value, type))
    if isinstance(value, (int, float)):
        return x.Literal(type, at, float(value) if isinstance(value, float) else value)
    return x.Cast(type, x.NULL, x.Literal(t.NULLPTR, at, 0))


def as_value(argument: Argument) -> Argument:
    """An integer that is written out, as a value, which compares equal to others like it."""
    if isinstance(argument, x.Literal) and isinstance(argument.value, int) and argument.type is not t.NULLPTR:
        return ValueArgument(argument.type, argument.value)
    return argument


def _parameter_object(argument: ValueArgument, at: Token) -> Variable:
    """The one object that all arguments with this value of a class type denote."""
    type = argument.type
    if not isinstance(type, RecordType):
        raise unsupported(at, f"a template parameter of type {quoted(type)} is")
    objects = type.record.parameter_objects
    if argument.value not in objects:
        object = objects[argument.value] = Variable("", at, None, type.qualified(t.CONST))
        object.is_constexpr = object.is_defined = object.is_inline = True
        object.initializer, object.template_arguments = (
            x.Evaluated(type, at, _thawed(argument.value, type)),
            (argument,),
        )
    return objects[argument.value]


@mypyc_attr(native_class=False)
class _ExactFloat(float):
    """As template arguments, the two zeros differ and a NaN equals itself."""

    def __eq__(self, other: object) -> bool:
        return self.hex() == other.hex() if isinstance(other, _ExactFloat) else float(self) == other

    def __hash__(self) -> int:
        return hash(self.hex())


def _frozen(value: Value, at: Token) -> Hashable:
    if isinstance(value, Array):
        if value.count > limits.LONGEST_PACK:
            raise limits.exceeded(at, "length of an array in a template argument", limits.LONGEST_PACK)
        value = value.items + [value.filler] * (value.count - len(value.items))
    if isinstance(value, list):
        return tuple([deeper(3, _frozen, item, at) for item in value])
    if not isinstance(value, (int, float, MemberPointer)):
        raise unsupported(at, "a pointer or union inside a template argument is")
    return _ExactFloat(value) if isinstance(value, float) else value


@recursive
def _thawed(value: Hashable, type: Type) -> Value:
    if not isinstance(value, tuple):
        assert isinstance(value, (int, float, MemberPointer))
        return float(value) if isinstance(value, float) else value
    if isinstance(type, RecordType):
        types = [part.type for part in type.record.parts]
        return [_thawed(item, part) for item, part in zip(value, types, strict=True)]
    assert isinstance(type, (t.ArrayType, t.VectorType))
    items = [_thawed(item, type.element) for item in value]
    return Array(items, len(items)) if isinstance(type, t.ArrayType) else items


class BoundPack(PackBinding):
    """A template's pack. Most are only passed on whole, so their elements are declared on demand."""

    def __init__(self, parameter: TemplateParameter, pack: Pack) -> None:
        open_ended = [isinstance(item, ExpansionType) for item in pack.items] if pack.dependent else ()
        super().__init__(parameter.name, parameter.at, (), open_ended)
        self.kind = parameter.kind
        self.parameter = parameter
        self.pack = pack
        self.length = len(pack.items)

    @property
    def elements(self) -> Sequence[Decl]:
        if self.parameter and not self._elements:
            self._elements = [
                _binding(self.parameter, item.pattern if isinstance(item, ExpansionType) else item)
                for item in self.pack.items
            ]
        return self._elements


def _binding(parameter: TemplateParameter, argument: Argument) -> Decl:
    name, at = parameter.name, parameter.at
    if isinstance(argument, Type):
        return TypeAlias(name, at, None, argument)
    if isinstance(argument, Pack):
        return BoundPack(parameter, argument)
    if isinstance(argument, Decl):
        return argument
    if not isinstance(argument, ValueArgument):
        return Constant(name, at, None, argument)
    value = expression_of(argument, at)
    value.declared_type = argument.type
    if isinstance(value, x.Literal) and isinstance(value.type, t.EnumType):
        number = x.Literal(value.type.enum.underlying, at, value.value)
        value.syntax = Dependent(at, Form.CONSTRUCT, value.type, [number])
    return Constant(name, at, None, value)


def bind(parameters: list[TemplateParameter], arguments: tuple[Argument, ...], outer: Scope) -> Scope:
    """There may be arguments for only the first parameters."""
    scope = TemplateScope(outer)
    names, dependent = scope.names, dict[str, bool]()
    for index in range(min(len(parameters), len(arguments))):
        parameter = parameters[index]
        if parameter.name:
            names[parameter.name] = [_binding(parameter, arguments[index])]
            dependent[parameter.name] = parameter.is_type_dependent
    scope.dependent = dependent
    return scope


def is_bindable(parameters: Sequence[TemplateParameter], arguments: Sequence[Argument]) -> bool:
    """A dependent expansion cannot be bound to parameters that are not a pack."""
    return len(parameters) == len(arguments) and not any(isinstance(a, ExpansionType) for a in arguments)


def as_argument(parameter: TemplateParameter) -> Argument:
    """A parameter as its own argument."""
    if parameter.kind == ParameterKind.VALUE:
        argument: Argument = Dependent(parameter.at, Form.PARAMETER, parameter)
    else:
        argument = parameter.type if parameter.kind == ParameterKind.TYPE else parameter
    return Pack((ExpansionType(argument),)) if parameter.is_pack else argument


def _rebound(tokens: Deferred, parameter: TemplateParameter, earlier: list[Argument]) -> Deferred:
    return Deferred(tokens.start, bind(parameter.siblings, tuple(earlier), tokens.scope))


def _type_of_value(s: Sema, parameter: TemplateParameter, earlier: list[Argument]) -> Type:
    """A value parameter's type, given the arguments before it."""
    type = parameter.type
    if not parameter.type_tokens or placeholder_in(type):
        return type
    if isinstance(type, ParameterType) and parameter.is_type_as_written:
        bound = earlier[type.parameter.index]
        if isinstance(bound, Type) and bound.is_arithmetic:
            return bound.unqualified
    return s.reader.read_parameter_type(_rebound(parameter.type_tokens, parameter, earlier))


def _holds(target: Type, source: Type, value: object) -> bool:
    """Whether this is an integer that another integer type has too."""
    if not source.is_integer or not isinstance(value, int) or not isinstance(target, t.IntegerType):
        return False
    return target.min <= value <= target.max


def _value(
    s: Sema,
    parameter: TemplateParameter,
    argument: Expr | ValueArgument,
    earlier: list[Argument],
    at: Token,
) -> Argument:
    type = _type_of_value(s, parameter, earlier)
    if isinstance(argument, ValueArgument):
        if argument.type is type or placeholder_in(type):
            return argument
        if _holds(type, argument.type, argument.value):
            return ValueArgument(type.canonical.unqualified, argument.value)
        argument = expression_of(argument, at)
    if argument.type.dependent or (type.dependent and not placeholder_in(type)):
        if s.in_pattern and not type.dependent and patterns.typed(s, argument):
            captures.settle(s, is_dependent=True)
        return argument
    if s.in_pattern:  # to Clang, a converted argument is a full expression
        argument = conversions.rvalue(s, argument) if type.is_scalar else argument
        captures.settle(s, is_dependent=False)
    if type.dependent:
        type = deduction.of_placeholder(s, type, Initializer([argument], False, at))
    type = type.canonical.unqualified
    if isinstance(argument, x.Literal) and (
        argument.type is type or _holds(type, argument.type, argument.value)
    ):
        return ValueArgument(type, _frozen(argument.value, at))
    is_null_as_number = argument.type.is_integer and isinstance(type, (PointerType, t.MemberPointerType))
    if is_null_as_number or (argument.type.is_scalar and type.is_float != argument.type.is_float):
        pair = f"{quoted(argument.type)} to {quoted(type)}"
        raise error_from(
            argument, f"conversion from {pair} is not allowed in a converted constant expression"
        )
    initialization.check_narrowing(s, argument, type)
    converted = initialization.convert(s, argument, type, "a template parameter")
    value = constants.required(s, converted, "non-type template argument is not a constant expression")
    if not isinstance(value, Pointer):
        return ValueArgument(type, _frozen(value, at))
    origin = value.cell.origin if value.cell else None
    if value != NULL_POINTER and (
        value.offset or not isinstance(origin, (Function, Variable)) or getattr(origin, "is_local", False)
    ):
        raise error_from(
            argument, "non-type template argument does not refer to a whole object or a function"
        )
    if isinstance(origin, Function):
        host.note_use(s, origin, at)
    if isinstance(origin, Variable):
        origin.is_used = True
    return ValueArgument(type, origin)


def _is_injected(s: Sema, record: Record) -> bool:
    """Inside a class and those derived from it, its name also stands for its template."""
    return any(
        isinstance(scope, Record) and (scope is record or record in lookup.all_bases(scope))
        for scope in lookup.open_scopes(s)
    )


def convert_one(
    s: Sema, parameter: TemplateParameter, argument: Argument, earlier: list[Argument], at: Token
) -> Argument:
    if isinstance(argument, ExpansionType):
        return argument
    if parameter.kind is ParameterKind.TYPE:
        if not isinstance(argument, Type):
            raise SourceError(
                getattr(argument, "at", at), "template argument for template type parameter must be a type"
            )
        return argument.canonical
    if parameter.kind is ParameterKind.TEMPLATE:
        if isinstance(argument, RecordType) and argument.record.template and _is_injected(s, argument.record):
            return argument.record.template
        if not isinstance(argument, (Template, TemplateParameter)) and not is_dependent(argument):
            raise SourceError(
                at, "template argument for template template parameter must be a class or alias template"
            )
        for wanted, own in zip(parameter.parameters, getattr(argument, "parameters", ()), strict=False):
            if wanted.kind != own.kind and not wanted.is_pack:
                message = "template template argument has different template parameters than its parameter"
                raise SourceError(at, message).note(own.at, "this template parameter is of another kind")
        return argument
    if not isinstance(argument, (Expr, ValueArgument)):
        what = f", not the type {quoted(argument)}" if isinstance(argument, Type) else ""
        raise SourceError(
            at, f"template argument for non-type template parameter must be an expression{what}"
        )
    return _value(s, parameter, argument, earlier, at)


def suits(parameter: TemplateParameter, pack: Pack) -> bool:
    """Whether the parameter takes each of these arguments as it is."""
    if parameter.kind is ParameterKind.TYPE:
        return pack.holds_types
    return parameter.kind is ParameterKind.VALUE and pack.value_type is parameter.type


def _convert_pack(
    s: Sema, parameter: TemplateParameter, pack: Pack, earlier: list[Argument], at: Token
) -> Pack:
    if len(pack.items) > limits.LONGEST_PACK:
        raise limits.exceeded(at, "length of a parameter pack", limits.LONGEST_PACK)
    if suits(parameter, pack):
        return pack
    return Pack(tuple([convert_one(s, parameter, item, earlier, at) for item in pack.items]))


def complete(s: Sema, template: Template, given: list[Argument | None], at: Token) -> tuple[Argument, ...]:
    """`given` has an entry for each parameter, or stops after an expansion. None takes the default."""
    done: list[Argument] = []
    for index, argument in enumerate(given):
        parameter = template.parameters[index]
        if parameter.is_pack:
            done.append(
                _convert_pack(s, parameter, argument if isinstance(argument, Pack) else Pack(()), done, at)
            )
            continue
        if argument is None:
            if not parameter.default:
                raise Undeduced(at, f"couldn't infer template argument '{parameter.name}'")
            argument = s.reader.read_argument(_rebound(parameter.default, parameter, done), parameter.kind)
        done.append(convert_one(s, parameter, argument, done, at))
    return tuple(done)


def distribute(template: Template, written: Sequence[Argument], at: Token) -> list[Argument | None]:
    """Hands the arguments of a template-id to the parameters."""
    given: list[Argument | None] = []
    left = tuple(written)
    for index, parameter in enumerate(template.parameters):
        if parameter.is_pack:
            given.append(Pack(left[index:]))
            left = ()
        else:
            given.append(left[index] if index < len(left) else None)
    if len(left) > len(given) and not isinstance(left[-1], ExpansionType):
        error = Undeduced(at, f"too many template arguments for {template.kind} template '{template.name}'")
        raise error.note(template.at, "template is declared here")
    return given


def convert(s: Sema, template: Template, written: Sequence[Argument], at: Token) -> tuple[Argument, ...]:
    given = distribute(template, written, at)
    for index, parameter in enumerate(template.parameters):
        argument = given[index]
        if isinstance(argument, ExpansionType):
            return (*complete(s, template, given[:index], at), *written[index:])
        if argument is None and not parameter.default and not parameter.is_pack:
            error = SourceError(
                at, f"too few template arguments for {template.kind} template '{template.name}'"
            )
            raise error.note(template.at, "template is declared here")
    return complete(s, template, given, at)
