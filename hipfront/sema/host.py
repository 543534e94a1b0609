"""Host code: the names that it takes from libraries, and the kernels that it instantiates."""

from __future__ import annotations

from collections.abc import Sequence

from ..source.diagnostics import SourceError
from ..source.tokens import Token
from ..tree import types as t
from ..tree.declarations import HOST, KERNEL, Decl, Function, Namespace, Record, Scope, TypeDecl, Variable
from ..tree.declarators import Initializer, Name
from ..tree.expressions import LVALUE, Braces, Expr, Overloads
from ..tree.templates import (
    Argument,
    Dependent,
    SpecializationType,
    Template,
    UnknownType,
    is_dependent,
    placeholder_in,
    unknown_in,
)
from ..tree.types import RecordType, Type
from . import initialization, instantiation, lookup, names
from .context import Sema

NOT_MODELLED = "names from host libraries cannot be used in device code, nor in types that it needs"


def unknown_type(s: Sema, name: Name, arguments: Sequence[Argument] | None) -> Type:
    """A library's template keeps its arguments, so that a host template can deduce from them."""
    reason = SourceError(name.at, f"'{name.text}' is not declared, or comes from a host library").note(
        None, NOT_MODELLED
    )
    if arguments is None:
        return UnknownType(reason)
    template = s.host.opaque_templates.setdefault(name.text, Template(name.text, name.at, s.globals, ()))
    template.kind, template.opaque = "class", reason
    return SpecializationType(template, arguments, arguments)


def unknown_value(s: Sema, at: Token, type: Type, reason: SourceError) -> Expr:
    if not s.is_tolerant:
        error = SourceError(at, f"'{at.value}' depends on a host library, which device code cannot use")
        raise error.note(reason.at, reason.message)
    value = Dependent(at, "unknown", UnknownType(reason))
    value.type, value.category = t.without_reference(type), LVALUE
    return value


def is_unknown_variable(s: Sema, variable: Variable, initializer: Initializer | None) -> bool:
    """Whether a variable's type or value is not known. It is then left without an initialiser."""
    values = initializer.values if initializer else []
    type = variable.type
    reason = unknown_in(type) or next(filter(None, map(unknown_in, values)), None)
    if not reason:
        return False
    if variable.space or not s.is_tolerant:
        raise reason
    if placeholder_in(type):
        variable.type = UnknownType(reason)
    elif isinstance(type, RecordType) and type.record.name in s.host.launching and initializer:
        arguments = values[0].items if isinstance(values[0], Braces) else values
        initialization.construct(s, type.unqualified, arguments, variable.at, explicit=True)
    elif type.qualifiers & t.CONST and not variable.is_local and not type.dependent:
        variable.type = UnknownType(reason)  # or device code would take it for a constant
    return True


def may_launch(s: Sema, callee: Expr) -> bool:
    """Whether a call has to be resolved even though an argument's type is not known."""
    record = t.record_of(
        callee.object.type if isinstance(callee, Overloads) and callee.object else callee.type
    )
    if record and (record.closure or record.name in s.host.launching):
        return True
    if not isinstance(callee, Overloads):
        return False
    owners = [decl.parent.name for decl in callee.candidates if decl.parent]
    return not s.host.launching.isdisjoint((callee.name, *owners))


def note_use(s: Sema, function: Function, at: Token) -> None:
    """Host code has named a function."""
    if s.unevaluated or not instantiation.is_templated(function) or function in s.host.wanted:
        return
    if function.side == KERNEL:
        if any(map(is_dependent, function.template_arguments)):
            raise SourceError(at, f"a template argument of '{function.name}' is not known")
        s.definitions.append(function)
    elif function.side & HOST:
        s.host.wanted.append(function)


def resolve_mentions(s: Sema) -> None:
    """A kernel that is named but not launched, as in an occupancy query, is instantiated too."""
    mentions, s.host.unresolved = s.host.unresolved, []
    for functions in mentions:
        if not functions.is_resolved:
            functions.address_taken = True
            names.sole_function(s, functions)


def reaches_template(s: Sema, decl: Decl) -> bool:
    """Whether using a variable, a member or an alias can instantiate what leads to a kernel."""
    type = getattr(decl, "type", None)
    while isinstance(type, t.PointerType | t.ReferenceType | t.FunctionType):
        type = (
            type.pointee
            if isinstance(type, t.PointerType)
            else getattr(type, "referee", None) or getattr(type, "result", None)
        )
    record = t.record_of(type) if type else None
    owner = decl.parent if isinstance(decl.parent, Record) and not isinstance(decl, TypeDecl) else None
    classes = [inner for outer in (record, owner) if outer for inner in (outer, *lookup.all_bases(outer))]
    return any(inner.closure or inner.name in s.host.launching for inner in classes)


def names_reaching_templates(s: Sema, scope: Scope | None = None) -> set[str]:
    """Those of namespaces and plain classes."""
    found = set()
    for name, decls in (scope or s.globals).names.items():
        for decl in decls:
            if isinstance(decl, Namespace | Record) and decl.parent is (scope or s.globals):
                found |= names_reaching_templates(s, decl)
            if reaches_template(s, decl):
                found.add(name)
    return found


def is_instantiated_explicitly(s: Sema, name: str) -> bool:
    """Then the user has said which instances there are."""
    requested = [decl for decl in s.definitions if decl.linkage_request == "explicit"]
    kernels = [
        f.name for f in (*requested, *s.host.requested) if isinstance(f, Function) and f.side == KERNEL
    ]
    return name in kernels or (bool(kernels) and any(leading == name for leading, _ in s.host.templates))
