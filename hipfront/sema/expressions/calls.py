"""Function calls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.sema.builtins import builtins, generic
from hipfront.sema.classes import captures, hierarchy, member_pointers, special_members
from hipfront.sema.context import AlreadyReported, Sema, error_between, error_from
from hipfront.sema.declarations import initialization
from hipfront.sema.expressions import constants, conversions, members, names
from hipfront.sema.host import host, host_types
from hipfront.sema.names import access, lookup
from hipfront.sema.overloads import operator_calls, overloads
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree import types as t
from hipfront.tree.declarations import CONSTRUCTOR, HOST, KERNEL, Deferred, Function, Namespace, Record
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Call, Expr, Overloads
from hipfront.tree.kinds import Form
from hipfront.tree.spelling import plain_name, qualified_name, quoted
from hipfront.tree.templates import Dependent, unknown_in
from hipfront.tree.types import FunctionType, PointerType, RecordType, Type


def call(s: Sema, callee: Expr, arguments: list[Expr], at: Token) -> Expr:
    """`at` is the closing parenthesis."""
    is_dependent = callee.type.dependent
    for argument in arguments:
        is_dependent |= argument.type.dependent
    if is_dependent and s.in_host_function and host.may_launch(s, callee, arguments):
        arguments = [host_types.known(s, argument) for argument in arguments]
    elif is_dependent:
        if s.in_pattern and isinstance(callee, Overloads) and not callee.object:
            captures.note_dependent_call(s, callee.candidates, callee.at)
        return Dependent(callee.at, Form.CALL, callee, [*arguments])
    if isinstance(callee, Overloads):
        if callee.member_pointer:
            return member_pointers.call(s, callee.object, callee.member_pointer, arguments, at)
        return (host.call if s.in_host_function else call_overloads)(s, callee, arguments)
    if isinstance(callee.type, RecordType):
        return operator_calls.call_object(s, callee, arguments, at)
    direct = callee
    while isinstance(direct, (x.Deref, x.AddressOf)) or (
        isinstance(direct, x.Cast) and direct.kind == x.DECAY
    ):
        direct = direct.operand
    if isinstance(direct, x.FunctionRef) and not callee.declared_type:
        most = None if direct.function.type.variadic else len(direct.function.parameters)
        check_count(arguments, overloads.required_count(direct.function), most, at)
        result = build(s, direct.function, None, arguments, direct.at)
        inner = result.operand if isinstance(result, x.Temporary) else result
        if isinstance(inner, Call) and direct is not callee:
            inner.callee = conversions.rvalue(s, callee)  # Clang calls `(&f)()` through a pointer
        return result
    pointer = conversions.rvalue(s, callee)
    type = pointer.type.pointee if isinstance(pointer.type, PointerType) else None
    if not isinstance(type, FunctionType):
        message = f"called object type {quoted(callee.type)} is not a function or function pointer"
        raise error_from(callee, message)
    return through_pointer(s, pointer, type, arguments, at)


def through_pointer(s: Sema, pointer: Expr, type: FunctionType, arguments: list[Expr], at: Token) -> Expr:
    check_count(arguments, len(type.parameters), None if type.variadic else len(type.parameters), at)
    return _finish(s, type, pointer, convert_arguments(s, type, None, arguments, at), pointer.at)


def check_count(arguments: Sequence[Expr], least: int, most: int | None, at: Token) -> None:
    if len(arguments) < least:
        expected = f"expected {'' if least == most else 'at least '}{least}"
        raise SourceError(at, f"too few arguments to function call, {expected}, have {len(arguments)}")
    if most is not None and len(arguments) > most:
        expected = f"expected {'' if least == most else 'at most '}{most}"
        message = f"too many arguments to function call, {expected}, have {len(arguments)}"
        raise error_between(x.first_token(arguments[most]), arguments[most:], message)


def call_overloads(s: Sema, callee: Overloads, arguments: list[Expr]) -> Expr:
    decls, at, object = callee.candidates, callee.at, callee.object
    callee.is_resolved = True
    if callee.use_adl and any(not argument.type.shared for argument in arguments):
        decls = list(dict.fromkeys([*decls, *lookup.argument_dependent(s, callee.name, arguments)]))
    if not decls:
        raise names.undeclared(s, Name(callee.name, at))
    owner = decls[0].parent
    may_capture = s.function is not None and bool(s.function.potential_captures)
    is_plain = callee.template_arguments is None and not may_capture
    function = overloads.exact_match(s, decls, arguments) if is_plain else None
    if not function:
        if not object and isinstance(owner, Record):
            object = names.implicit_object(s, owner, at, evaluated=False)
        candidates = overloads.Candidates(s, at)
        if any(decl.invalid for decl in decls):
            raise AlreadyReported(at, "")
        if may_capture or not candidates.recall_call(decls, arguments, object, callee.template_arguments):
            for decl in decls:
                candidates.add(decl, arguments, object, callee.template_arguments)
        if may_capture and not isinstance(owner, Record):
            captures.note_other_side(s, candidates.functions(), arguments)
        if not (best := candidates.best()):
            none = f"no matching {'member ' if callee.object else ''}function for call to '{callee.name}'"
            raise candidates.failure(none, f"call to '{callee.name}' is ambiguous")
        function = best.function
        assert function
    if not function.record:
        result = build(s, function, None, arguments, at, callee.naming_class)
        return members.after_evaluating(callee.object, result) if callee.object else result
    object = callee.object or names.implicit_object(s, function.record, at)
    if not object:
        raise SourceError(at, "call to non-static member function without an object argument")
    if callee.naming_class and not callee.object:
        object = conversions.to_base(s, object, callee.naming_class)
    return build(s, function, object, arguments, at, callee.naming_class, virtual=not callee.qualified)


def check_use(
    s: Sema, function: Function, at: Token, named_in: Record | None = None, address_only: bool = False
) -> None:
    if function.is_defaulted:
        special_members.synthesize(s, function)
    if function.is_deleted:
        how = "implicitly-deleted" if function.is_implicit else "deleted"
        what = f"function '{plain_name(function)}'"
        if function.name == CONSTRUCTOR and function.parent:
            what = f"{function.special or 'constructor'} of '{qualified_name(function.parent)}'"
        raise SourceError(at, f"call to {how} {what}").note(function.at, "declared here")
    access.check_member(s, function, named_in, at)
    if s.is_odr_use:
        host.note_use(s, function, at)
    if (
        function.deferred_errors
        and function.type.dependent
        and not s.is_tolerant
        and unknown_in(function.type)
    ):
        raise function.deferred_errors[0]
    if function.side in (HOST, KERNEL) and not address_only and s.function:
        caller = overloads.side_name(s.function.function)
        message = (
            f"reference to {overloads.side_name(function)} function "
            f"'{plain_name(function)}' in {caller} function"
        )
        s.reject_on_device(
            SourceError(at, message).note(function.at, f"'{plain_name(function)}' declared here")
        )
    if not function.body:
        instantiation.note_request(s, function, at)
    if function.type.result.dependent:
        instantiation.require_result(s, function, at)


def check_default(s: Sema, default: Expr, at: Token) -> None:
    """A default argument or member initialiser is parsed outside any function, and runs where it is used."""
    for part in x.walk(default):
        callee = part.callee if isinstance(part, Call) else None
        function = (
            callee.function if isinstance(callee, x.FunctionRef) else getattr(part, "constructor", None)
        )
        if (
            isinstance(part, x.VariableRef)
            and part.variable.is_local
            and not constants.is_usable(s, part.variable)
        ):
            raise SourceError(part.at, f"a default cannot use the local variable '{part.variable.name}'")
        if function and function.side == HOST:
            message = f"reference to __host__ function '{plain_name(function)}' in device code"
            s.reject_on_device(SourceError(part.at, message).note(at, "its value is needed here"))


def under_own_pragmas(s: Sema, default: Expr, position: int) -> Expr:
    """A default is computed where it is used, but with the floating-point options of where it stands."""
    if any(state.floats for state in s.pragma_timeline.states) and any(
        isinstance(part, (x.Binary, x.Unary, x.Call, x.BuiltinCall, x.Cast)) for part in x.walk(default)
    ):
        return x.UnderPragmas(default, s.pragma_timeline.at(position).floats)
    return default


def read_default(s: Sema, function: Function, index: int, at: Token) -> None:
    parameter = function.parameters[index]
    if isinstance(tokens := parameter.default, Deferred):
        host.note_default(s, tokens)
        with instantiation.Instantiating(s, function, at):
            value = s.reader.read_initializer(tokens).values[0]
        # A conversion belongs to the default: it has its pragmas, and a constructor may ask for the line.
        type = function.type.parameters[index]
        is_constructed = t.record_of(t.without_reference(type)) is not None
        if (s.pragma_timeline.positions or is_constructed) and not (value.type.dependent or type.dependent):
            value = initialization.convert(s, value, type, "a parameter")
        parameter.default = under_own_pragmas(s, value, tokens.start)


def _default_argument(s: Sema, function: Function, index: int, at: Token) -> Expr:
    read_default(s, function, index, at)
    parameter = function.parameters[index]
    assert isinstance(parameter.default, Expr)
    check_default(s, parameter.default, at)
    s.has_temporaries |= any(
        isinstance(part, (x.Materialize, x.Temporary)) for part in x.walk(parameter.default)
    )
    if any(map(generic.is_position, x.walk(parameter.default))):
        from hipfront.sema.builtins.generic import positions  # few sources need it

        return positions.seen_from(s, parameter.default, at)
    return parameter.default


def variadic_argument(s: Sema, argument: Expr) -> Expr:
    if isinstance(argument.type, RecordType):
        record = argument.type.record
        if not s.unevaluated and not special_members.is_trivial_for(s, record, special_members.COPIES):
            what = f"object of non-trivial type {quoted(argument.type)}"
            raise error_from(argument, f"cannot pass {what} through variadic function")
        return convert_argument(s, argument, argument.type.unqualified)
    value = conversions.promoted(s, argument)
    if value.type is t.VOID:
        raise error_from(argument, "cannot pass expression of type 'void' to variadic function")
    return conversions.arithmetic_cast(value, t.DOUBLE) if value.type is t.FLOAT else value


def convert_argument(s: Sema, argument: Expr, type: Type) -> Expr:
    if type.dependent or argument.type.dependent:
        return host.convert_unknown(s, argument, type)
    value = initialization.convert(s, argument, type, "a parameter")
    is_destroyed_by_arms = isinstance(value, x.Conditional)
    return initialization.as_temporary(s, value) if type.is_aggregate and not is_destroyed_by_arms else value


def convert_arguments(
    s: Sema, type: FunctionType, function: Function | None, arguments: list[Expr], at: Token
) -> list[Expr]:
    values = []
    for index, parameter in enumerate(type.parameters):
        if index < len(arguments):
            values.append(convert_argument(s, arguments[index], parameter))
        else:
            assert function
            values.append(convert_argument(s, _default_argument(s, function, index, at), parameter))
    for index in range(len(values), len(arguments)):
        values.append(variadic_argument(s, arguments[index]))
    return values


def _finish(s: Sema, type: FunctionType, callee: Expr, values: list[Expr], at: Token) -> Expr:
    result = type.result
    category = overloads.category_of(result)
    call = Call(
        t.without_reference(result) if category else prvalue_type(result), at, callee, values, category
    )
    if result.is_aggregate and not s.unevaluated:
        conversions.require_complete(s, result, at, "calling function with incomplete return type")
        return initialization.as_temporary(s, call)
    return call


def prvalue_type(type: Type) -> Type:
    return type if type.is_aggregate else type.unqualified


def _known_overrider(function: Function, object: Expr) -> Function | None:
    """What a virtual call must reach, if the object's class is certain."""
    while isinstance(object, x.Cast) and object.kind in (x.NOOP, x.TO_BASE):
        object = object.operand
    assert isinstance(object.type, RecordType)
    record = object.type.record
    declared = object.variable.type if isinstance(object, x.VariableRef) else None
    declared = object.field.type if isinstance(object, x.Member) else declared
    overrider = hierarchy.final_overrider(record, function)
    certain = isinstance(declared, RecordType) or isinstance(object, x.Materialize) or record.is_final
    return overrider if (certain or overrider.is_final) and not overrider.is_pure else None


_LIBRARY_CASTS: Final = frozenset(
    ("move", "forward", "move_if_noexcept", "as_const", "addressof", "__addressof")
)


def _library_cast(function: Function, values: Sequence[Expr], at: Token) -> Expr | None:
    """Clang emits no call for `std::move` and its kin."""
    home, result = function.parent, function.type.result
    while isinstance(home, Namespace) and home.is_inline:
        home = home.parent
    is_standard = isinstance(home, Namespace) and home.name == "std" and qualified_name(home) == "std"
    if not is_standard or len(values) != 1 or not isinstance(function.type.parameters[0], t.ReferenceType):
        return None
    if isinstance(result, t.ReferenceType):
        is_lvalue = not result.rvalue or isinstance(result.referee, t.FunctionType)
        cast = x.Cast(result.referee, x.NOOP, values[0], x.LVALUE if is_lvalue else x.XVALUE)
        cast.explicit = True
        return cast
    return x.AddressOf(result, at, values[0]) if isinstance(result, t.PointerType) else None


def build(
    s: Sema,
    function: Function,
    object: Expr | None,
    arguments: list[Expr],
    at: Token,
    named_in: Record | None = None,
    virtual: bool = True,
) -> Expr:
    """A call of a function that overload resolution has chosen."""
    if object and not named_in and isinstance(object.type, RecordType):
        named_in = object.type.record
    check_use(s, function, at, named_in)
    values = convert_arguments(s, function.type, function, arguments, at)
    if function.name == "printf" and function.extern_c and function.type.variadic and s.options.knows_printf:
        printf = builtins.find("__builtin_printf")
        assert printf
        return builtins.call(s, at, printf, values, at)
    if function.name in _LIBRARY_CASTS and (cast := _library_cast(function, values, at)):
        return cast
    if not object or not function.record:
        return immediate(s, _finish(s, function.type, x.FunctionRef(at, function), values, at), function)
    object = conversions.materialized(s, object)
    virtual &= function.is_virtual
    if virtual and (overrider := _known_overrider(function, object)):
        virtual = overrider.record is not function.record
    exposed = named_in is not None and bool(named_in.exposed)
    object = conversions.to_base(s, object, function.record, check=not exposed)
    if object.type.address_space:
        object = initialization.requalified(
            object, function.record.type.qualified(object.type.qualifiers & t.CV)
        )
    if function.is_trivial:
        return (
            x.Assign(object.type, at, "=", object, values[0]) if values else members.pseudo_destructor(object)
        )
    result = _finish(s, function.type, x.FunctionRef(at, function), values, at)
    call = result.operand if isinstance(result, x.Temporary) else result
    assert isinstance(call, Call)
    call.object, call.virtual = object, virtual
    return immediate(s, result, function)


def immediate(s: Sema, call: Expr, function: Function) -> Expr:
    """Replaces the call of a consteval function with its value."""
    if not function.is_consteval or s.unevaluated or (s.function and s.function.function.is_consteval):
        return call
    failure = f"call to consteval function '{plain_name(function)}' is not a constant expression"
    value = constants.required(s, call, failure)
    if call.category or call.type is t.VOID:
        return call if call.category else x.Cast(t.VOID, x.TO_VOID, x.Literal(t.INT, call.at, 0))
    return x.Evaluated(call.type, call.at, value)
