"""The hooks through which the rest of sema tells of host code, and the values that stand for unknown ones."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from hipfront.sema.context import AlreadyReported, FunctionState, Sema
from hipfront.sema.expressions import calls, names
from hipfront.sema.host import closures, escapes, host_types, implicit, reach
from hipfront.sema.host.state import Unsettled
from hipfront.sema.templates import deduction, instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import HOST, KERNEL, Deferred, Field, Function, Record, Variable, enclosing
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import LVALUE, AddressOf, Cast, Expr, FunctionRef, Overloads, VariableRef
from hipfront.tree.kinds import Form, MemorySpace
from hipfront.tree.templates import (
    DEPENDENT,
    Argument,
    Dependent,
    Placeholder,
    SpecializationType,
    Template,
    UnknownType,
    any_dependent,
    flattened,
    is_dependent,
    placeholder_in,
    unknown_in,
)
from hipfront.tree.types import Type

# Unknown values.


def keep_off_device(s: Sema, reason: SourceError) -> None:
    """A lambda in host code is read as tolerantly as the rest, and may yet be passed to a kernel."""
    if not s.function or s.function.function.deferred_errors:
        return
    reason = s.explained(reason)
    s.function.function.deferred_errors = [reason]
    for outer in enclosing(s.function.function):
        if isinstance(outer, Record) and outer.closure and outer.closure.default and not outer.is_complete:
            outer.unmodelled = outer.unmodelled or reason  # what it captures is no longer known


def unknown_value(s: Sema, at: Token, type: Type, reason: SourceError, named: Variable | None = None) -> Expr:
    if not s.is_tolerant:
        error = SourceError(at, f"'{at.value}' depends on a host library, which device code cannot use")
        raise error.note(reason.at, reason.message)
    keep_off_device(s, reason)
    if named and not named.is_local:
        note_variable(s, VariableRef(type, at, named))
    value: Expr = Dependent(at, Form.UNKNOWN, UnknownType(reason), named)
    value.type, value.category = t.without_reference(type), LVALUE
    return value


def failed_variable(s: Sema, at: Token) -> Expr:
    reason = s.explained(AlreadyReported(at, ""))
    return unknown_value(s, at, UnknownType(reason), reason)


def deduced_type(s: Sema, type: Type, initializer: Initializer) -> Type:
    """What `auto` stands for, which is unknown where it cannot be told."""
    given = initializer.values[0].type if len(initializer.values) == 1 else DEPENDENT
    placeholder = t.without_reference(type)
    template = placeholder.template if isinstance(placeholder, Placeholder) else None
    if isinstance(given, SpecializationType) and isinstance(placeholder, Placeholder) and not template:
        if isinstance(type, t.ReferenceType):
            return t.reference_to(given.qualified(placeholder.qualifiers))
        return given.with_qualifiers(placeholder.qualifiers)
    if not any(value.type.dependent for value in initializer.values):
        with suppress(SourceError):
            return deduction.of_placeholder(s, type, initializer)
    if template and template.name in s.host.launching:
        raise SourceError(initializer.at, f"the arguments of '{template.name}' are not known")
    unknown = SourceError(initializer.at, "the type of this initializer is not known")
    return UnknownType(unknown_in(initializer.values) or unknown).qualified(placeholder.qualifiers)


def is_unknown_variable(s: Sema, variable: Variable, initializer: Initializer | None) -> bool:
    """Whether a variable's type or value is not known. It is then left without an initialiser."""
    values, type = initializer.values if initializer else [], variable.type
    reason = unknown_in(type) or unknown_in(values)
    if s.is_tolerant:
        closures.note_local(s, variable, values)
    if not reason:
        return False
    if variable.space or not s.is_tolerant:
        raise reason
    keep_off_device(s, reason)
    values = [host_types.known(s, value) for value in values]
    if initializer and placeholder_in(type):
        type = variable.type = deduced_type(s, type, initializer.with_values(values))
    if not unknown_in(type) and (
        variable.is_constexpr or (type.qualifiers & t.CONST and not variable.is_local)
    ):
        variable.type = UnknownType(reason).qualified(t.CONST)  # or device code would take it for a constant
    if s.function:
        initialize_unknown(s, variable, type, values)
    elif variable.is_defined or initializer:
        s.host.unsettled.append(Unsettled(variable, type, values, s.scope))
    return True


def deduce_unknown_result(s: Sema, state: FunctionState, value: Expr) -> None:
    """Of a function that returns `auto`, from a value whose type involves a library."""
    function = state.function
    state.has_return = True
    if function.declared_result is function.type.result:
        result = deduced_type(s, function.type.result, Initializer([value], False, value.at))
        function.type = t.function_type(result, function.type.parameters, function.type.traits)


def initialize_unknown(s: Sema, variable: Variable, type: Type, values: list[Expr]) -> None:
    host_types.construct(s, type, values, variable.at)
    implicit.destroy(s, type, variable.at)


# Calls.


def _is_pattern(s: Sema, parts: Sequence[Argument]) -> bool:
    """Whether these wait for a `...`, after which they are parsed again."""
    return bool(s.packs) and any(
        is_dependent(part.type if isinstance(part, Expr) else part) and not unknown_in(part) for part in parts
    )


def follows(s: Sema, name: str, parts: Sequence[Argument]) -> bool:
    """Whether this use of a name has to be resolved, because that may instantiate a kernel."""
    return name in s.host.launching and s.in_host_function and not _is_pattern(s, parts)


def note_unbuilt(s: Sema, template: Template, arguments: Sequence[Argument], at: Token) -> None:
    """A class or alias template has dependent arguments, so it is not instantiated."""
    if follows(s, reach.name_of(template), arguments):
        raise SourceError(at, f"an argument of '{template.name}' is not known")
    if s.host.has_opaque_headers and (reason := unknown_in(list(arguments))):
        escapes.note(
            s, [argument for argument in flattened(arguments) if not is_dependent(argument)], at, reason
        )


def is_library_function(callee: Overloads) -> bool:
    """Whether a name means only our own headers' functions, whatever else the program gives that name."""
    return callee.qualified and all(decl.at.file.is_own for decl in callee.candidates)


def may_launch(s: Sema, callee: Expr, arguments: Sequence[Expr]) -> bool:
    """Whether a call has to be resolved even though an argument's type is not known."""
    if _is_pattern(s, [callee, *arguments]):
        if isinstance(callee, Overloads):
            callee.is_resolved = True
        return False
    passes_launcher = any(reach.type_leads(s, argument.type) for argument in arguments)
    if not isinstance(callee, Overloads):
        return not callee.type.dependent and (passes_launcher or reach.type_leads(s, callee.type))
    if callee.name in s.host.launching and not is_library_function(callee):
        return True
    passes_launcher |= any(isinstance(a, Overloads) and a.name in s.host.launching for a in arguments)
    passes_launcher |= reach.goal_of(s, reach.nodes_in(callee.template_arguments or ())) is not None
    return any(
        reach.decl_leads(s, decl)
        or (passes_launcher and (isinstance(decl, Template) or instantiation.is_templated(decl)))
        for decl in callee.candidates
        if not decl.at.file.is_own
    )


def call(s: Sema, callee: Overloads, arguments: list[Expr]) -> Expr:
    """The headers declare only the device's side of the C library, so a call may mean what they lack."""
    try:
        return calls.call_overloads(s, callee, arguments)
    except SourceError as error:
        if s.substituting or may_launch(s, callee, arguments):
            raise
        keep_off_device(s, error)
        return Dependent(
            callee.at, Form.CALL, Dependent(callee.at, Form.UNKNOWN, UnknownType(error)), [*arguments]
        )


def convert_unknown(s: Sema, argument: Expr, type: Type) -> Expr:
    """An argument whose type is not known, or whose parameter's type is not."""
    if s.in_host_function:
        host_types.construct(s, type, [argument], argument.at, explicit=False)
        implicit.destroy(s, type, argument.at)
    return argument


def resolve_mentions(s: Sema) -> None:
    """A kernel that is named but not launched, as in an occupancy query, is instantiated too."""
    assert s.function
    mentions, s.function.unresolved = s.function.unresolved, []
    for functions in mentions:
        if not functions.is_resolved:
            functions.address_taken = True
            names.sole_function(s, functions)


# Uses.


def _is_read_on_use(function: Function) -> bool:
    owner = function.lexical_record  # of a friend
    return instantiation.is_templated(function) or (owner is not None and instantiation.is_templated(owner))


def note_use(s: Sema, function: Function, at: Token) -> None:
    """A function is used, perhaps by host code."""
    host = s.host
    if s.function and s.function.function.is_defaulted:
        # Sema also defines such a function just to learn whether it is trivial, which uses nothing.
        host.implied.setdefault(s.function.function, []).append(function)
        return
    if function in host.noted:
        return
    if function.side == KERNEL and instantiation.is_templated(function):
        if any_dependent(function.template_arguments):
            raise SourceError(at, f"a template argument of '{function.name}' is not known")
        s.definitions.append(function)
    elif function.is_defaulted or (function.side & HOST and _is_read_on_use(function)):
        host.wanted.append(function)
    host.noted.add(function)


def note_template_argument(s: Sema, value: Expr) -> None:
    """A function that is a template's argument is used, even if that template is never instantiated."""
    if not s.is_odr_use:
        return
    while isinstance(value, (AddressOf, Cast)):
        value = value.operand
    if isinstance(value, FunctionRef):
        note_use(s, value.function, value.at)
    elif (
        isinstance(value, Overloads) and s.function and follows(s, value.name, value.template_arguments or ())
    ):
        s.function.unresolved.append(value)


def note_default(s: Sema, default: object) -> None:
    """A default argument or member initialiser is used. It will be read again, as host code."""
    if (
        isinstance(default, Deferred)
        and s.is_odr_use
        and (default.start, default.scope) not in s.host.noted_defaults
    ):
        s.host.noted_defaults.add((default.start, default.scope))
        s.host.defaults.append(default)


def note_member_default(s: Sema, field: Field) -> None:
    if isinstance(field.initializer, Deferred):
        note_default(s, Deferred(field.initializer.start, field.initializer.scope, field))


def note_member(s: Sema, object: Expr, name: Name) -> None:
    if object.type.dependent:
        s.host.unknown_members.add(name.text)
    else:
        s.host.known_members.add(name.at)


def note_capture(s: Sema, variable: Variable) -> None:
    """A lambda in host code names a local of an enclosing function."""
    if not s.unevaluated and (error := closures.check_capture(s, variable)):
        keep_off_device(s, error)


def note_variable(s: Sema, reference: VariableRef) -> None:
    """A variable with static storage is named, perhaps by host code."""
    variable, owner = reference.variable, s.lambda_owner
    if not s.is_odr_use:
        return
    if s.function:
        is_host_code = bool(s.function.function.side & HOST)
    else:
        is_host_code = isinstance(owner, Variable) and not owner.space
    if not is_host_code:
        return
    if variable.space in (MemorySpace.DEVICE, MemorySpace.CONSTANT):
        s.host.variable_uses.append(reference)
    is_instance = instantiation.is_templated(variable) and not isinstance(variable.parent, Function)
    if is_instance and reach.goal_of(s, reach.nodes_of_instance(variable)):
        instantiation.require_initializer(s, variable)
