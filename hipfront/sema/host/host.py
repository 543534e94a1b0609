"""Host code: the names that it takes from libraries, and the kernels that it instantiates."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from hipfront.sema.context import AlreadyReported, Sema
from hipfront.sema.expressions import calls, names
from hipfront.sema.host import host_types
from hipfront.sema.templates import deduction, instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    HOST,
    KERNEL,
    Decl,
    Function,
    Namespace,
    Record,
    TypeDecl,
    Variable,
    enclosing,
)
from hipfront.tree.declarators import Initializer, Name
from hipfront.tree.expressions import LVALUE, Expr, Overloads
from hipfront.tree.templates import (
    DEPENDENT,
    Argument,
    Dependent,
    Placeholder,
    SpecializationType,
    Template,
    UnknownType,
    flattened,
    is_dependent,
    placeholder_in,
    unknown_in,
)
from hipfront.tree.types import Type

NOT_MODELLED = "names from host libraries cannot be used in device code, nor in types that it needs"


def unknown_type(s: Sema, name: Name, arguments: Sequence[Argument] | None) -> Type:
    """A library's template keeps its arguments, so that a host template can deduce from them."""
    reason = SourceError(name.at, f"'{name.text}' is not declared, or comes from a host library").note(
        None, NOT_MODELLED
    )
    if arguments is None:
        return UnknownType(reason)
    return SpecializationType(host_types.library_template(s, name.text, reason), arguments, arguments)


def keep_off_device(s: Sema, reason: SourceError) -> None:
    """A lambda in host code is read as tolerantly as the rest, and may yet be passed to a kernel."""
    if s.function and not s.function.function.deferred_errors:
        s.function.function.deferred_errors = [s.explained(reason)]


def unknown_value(s: Sema, at: Token, type: Type, reason: SourceError) -> Expr:
    if not s.is_tolerant:
        error = SourceError(at, f"'{at.value}' depends on a host library, which device code cannot use")
        raise error.note(reason.at, reason.message)
    keep_off_device(s, reason)
    value: Expr = Dependent(at, "unknown", UnknownType(reason))
    value.type, value.category = t.without_reference(type), LVALUE
    return value


def deduced_type(s: Sema, type: Type, initializer: Initializer) -> Type:
    """What `auto` stands for, which is unknown where it cannot be told."""
    given = initializer.values[0].type if len(initializer.values) == 1 else DEPENDENT
    if isinstance(given, SpecializationType) and isinstance(t.without_reference(type), Placeholder):
        return given
    if not given.dependent:
        with suppress(SourceError):
            return deduction.of_placeholder(s, type, initializer)
    unknown = SourceError(initializer.at, "the type of this initializer is not known")
    return UnknownType(next(filter(None, map(unknown_in, initializer.values)), unknown))


def failed_variable(s: Sema, at: Token) -> Expr:
    reason = s.explained(AlreadyReported(at, ""))
    return unknown_value(s, at, UnknownType(reason), reason)


def is_unknown_variable(s: Sema, variable: Variable, initializer: Initializer | None) -> bool:
    """Whether a variable's type or value is not known. It is then left without an initialiser."""
    values = initializer.values if initializer else []
    type = variable.type
    reason = unknown_in(type)
    for value in values:
        reason = reason or unknown_in(value)
    if not reason:
        return False
    if variable.space or not s.is_tolerant:
        raise reason
    keep_off_device(s, reason)
    values = [host_types.known(s, value) for value in values]
    is_constant = variable.is_constexpr or (type.qualifiers & t.CONST and not variable.is_local)
    if is_constant and not unknown_in(type):
        variable.type = UnknownType(reason)  # or device code would take it for a constant
    elif initializer and placeholder_in(type):
        variable.type = deduced_type(s, type, initializer._replace(values=values))
    if initializer and leads_to_launch(s, type):
        host_types.construct(s, type, values, variable.at)
    return True


def _is_pattern(s: Sema, parts: Sequence[Argument]) -> bool:
    """Whether these wait for a `...`, after which they are parsed again."""
    return bool(s.packs) and any(
        is_dependent(part.type if isinstance(part, Expr) else part) and not unknown_in(part) for part in parts
    )


def follows(s: Sema, name: str, parts: Sequence[Argument]) -> bool:
    """Whether this use of a name has to be resolved, because that may instantiate a kernel."""
    return name in s.host.launching and s.in_host_function and not _is_pattern(s, parts)


def may_launch(s: Sema, callee: Expr, arguments: Sequence[Expr]) -> bool:
    """Whether a call has to be resolved even though an argument's type is not known."""
    if _is_pattern(s, [callee, *arguments]):
        if isinstance(callee, Overloads):
            callee.is_resolved = True
        return False
    passes_launcher = any(leads_to_launch(s, argument.type) for argument in arguments)
    if not isinstance(callee, Overloads):
        return not callee.type.dependent and (passes_launcher or leads_to_launch(s, callee.type))
    owners = [decl.parent.name for decl in callee.candidates if decl.parent]
    if not s.host.launching.isdisjoint((callee.name, *owners)):
        return True
    return passes_launcher and any(
        not decl.at.file.is_system and (isinstance(decl, Template) or instantiation.is_templated(decl))
        for decl in callee.candidates
    )


def call(s: Sema, callee: Overloads, arguments: list[Expr]) -> Expr:
    """The headers declare only the device's side of the C library, so a call may mean what they lack."""
    try:
        return calls.call_overloads(s, callee, arguments)
    except SourceError as error:
        if s.substituting or may_launch(s, callee, arguments):
            raise
        keep_off_device(s, error)
        return Dependent(callee.at, "call", Dependent(callee.at, "unknown", UnknownType(error)), [*arguments])


def note_use(s: Sema, function: Function, at: Token) -> None:
    """A function has been named, perhaps by host code."""
    if function in s.host.noted or not instantiation.is_templated(function):
        return
    if function.side == KERNEL:
        if any(map(is_dependent, function.template_arguments)):
            raise SourceError(at, f"a template argument of '{function.name}' is not known")
        s.definitions.append(function)
    elif function.side & HOST:
        s.host.wanted.append(function)
    s.host.noted.add(function)


def note_variable(s: Sema, variable: Variable) -> None:
    """An instance of a variable template, which host code has named."""
    if not s.unevaluated and not variable.is_used_by_host and variable.space != "shared":
        variable.is_used_by_host = True
        instantiation.require_initializer(s, variable)
        s.definitions.append(variable)


def mark_variables(s: Sema) -> None:
    """The runtime finds these by their symbols. Names decide, since most host code is not parsed."""
    for decl in s.definitions:
        if isinstance(decl, Variable) and decl.name in s.host.names and not decl.template:
            decl.is_used_by_host = decl.space in ("device", "constant") and not isinstance(
                decl.parent, Function
            )


def resolve_mentions(s: Sema) -> None:
    """A kernel that is named but not launched, as in an occupancy query, is instantiated too."""
    assert s.function
    mentions, s.function.unresolved = s.function.unresolved, []
    for functions in mentions:
        if not functions.is_resolved:
            functions.address_taken = True
            names.sole_function(s, functions)


def leads_to_launch(s: Sema, type: Type | None, seen: frozenset[Record] = frozenset()) -> bool:
    """Whether using something of this type can instantiate what leads to a kernel."""
    if type is None or type.shared:
        return False
    match type:
        case t.PointerType():
            return leads_to_launch(s, type.pointee, seen)
        case t.ReferenceType():
            return leads_to_launch(s, type.referee, seen)
        case t.FunctionType():
            return leads_to_launch(s, type.result, seen)
        case SpecializationType():
            return leads_to_launch(s, host_types.element_of(type), seen)
    record = t.record_of(type)
    if not record or record in seen:
        return False
    if record.closure:
        return any(template is record.closure.call_operator for template, _ in s.host.generic_lambdas)
    parts = [*(base.type for base in record.bases), *(field.type for field in record.fields)]
    return record.name in s.host.launching or any(
        leads_to_launch(s, part, seen | {record}) for part in parts if not part.shared
    )


def is_launching(s: Sema, decl: Decl) -> bool:
    return not s.host.launching.isdisjoint(outer.name for outer in enclosing(decl))


def reaches_template(s: Sema, decl: Decl) -> bool:
    """The same, of a variable, a function, a member or a type's name."""
    if isinstance(decl, Template) and decl.name in s.host.launching:
        return True
    owner = decl.parent if isinstance(decl.parent, Record) and not isinstance(decl, TypeDecl) else None
    return leads_to_launch(s, getattr(decl, "type", None)) or leads_to_launch(
        s, owner.type if owner else None
    )


def is_worth_reading(s: Sema, function: Function) -> bool:
    """Whether an instance of a template may launch a kernel, by itself or through an argument."""
    if function.at.file.is_system:
        return False
    if function.in_host_code or is_launching(s, function):
        return True
    return any(
        leads_to_launch(s, argument) if isinstance(argument, Type) else reaches_template(s, argument)
        for outer in enclosing(function)
        for argument in flattened(outer.template_arguments)
        if isinstance(argument, (Type, Template))
    )


def names_reaching_templates(s: Sema, scope: Namespace | Record) -> set[str]:
    """Those of namespaces and plain classes."""
    found = set()
    for name, decls in list(scope.names.items()):
        for decl in decls:
            if decl.at.file.is_own and not isinstance(decl, Namespace):
                continue
            if isinstance(decl, (Namespace, Record)) and decl.parent is scope:
                found |= names_reaching_templates(s, decl)
            if reaches_template(s, decl):
                found.add(name)
    return found
