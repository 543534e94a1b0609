"""The expression that a name stands for."""

from __future__ import annotations

from collections.abc import Iterable

from hipfront.sema.builtins import builtins
from hipfront.sema.classes import captures, member_pointers
from hipfront.sema.context import AlreadyReported, Sema, error_at
from hipfront.sema.declarations import exceptions
from hipfront.sema.expressions import calls, conversions, members
from hipfront.sema.host import host
from hipfront.sema.names import access, dependence, lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import constraints, deduction, instantiation, patterns, subsumption
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.declarations import (
    DEVICE,
    KERNEL,
    PUBLIC,
    Constant,
    Decl,
    Field,
    Function,
    FunctionScope,
    IndirectField,
    Namespace,
    Record,
    Scope,
    Tag,
    Variable,
)
from hipfront.tree.declarators import Name
from hipfront.tree.expressions import Expr, Literal, Overloads, VariableRef
from hipfront.tree.kinds import Access, Form, ParameterKind, TemplateKind
from hipfront.tree.spelling import qualified_name, quoted
from hipfront.tree.templates import (
    Dependent,
    PackBinding,
    PackElement,
    Template,
    TemplateParameter,
    any_dependent,
    placeholder_in,
    unknown_in,
)
from hipfront.tree.types import (
    BOOL,
    CONST,
    MemberPointerType,
    PointerType,
    RecordType,
    Type,
    innermost_element,
    without_reference,
)


def undeclared(
    s: Sema,
    name: Name,
    what: str = "use of undeclared identifier",
    keywords: Iterable[str] = (),
    member: str = "member",
) -> SourceError:
    scope = name.qualifier
    if isinstance(scope, (Namespace, Tag)):
        hint = "" if s.substituting else lookup.suggestion(name.text, [scope])
        place = "the global namespace" if scope is s.globals else f"'{qualified_name(scope)}'"
        place = f"namespace {place}" if isinstance(scope, Namespace) and scope is not s.globals else place
        return SourceError(name.at, f"no {member} named '{name.text}' in {place}{hint}")
    hint = lookup.suggestion(
        name.text, lookup.open_scopes(s), [*keywords, *builtins.similar_names(s, name.text)]
    )
    error = SourceError(name.at, f"{what} '{name.text}'{hint}")
    builtins.explain_undeclared(s, name.text, error)
    if reason := s.host.passed_over.get(name.text):
        error.note(reason.at, f"a declaration that names it was passed over: {reason.message}")
    return error


def resolve_pack(s: Sema, decl: Decl) -> Decl:
    """Notes that a pack was named, for the `...` that will expand it."""
    if isinstance(decl, PackElement):
        s.packs.append(decl.pack)
        return decl.element
    if isinstance(decl, PackBinding) or (isinstance(decl, (TemplateParameter, Variable)) and decl.is_pack):
        s.packs.append(decl)
    return decl


def plain_value(s: Sema, at: Token) -> Expr | None:
    """A shortcut past `expression` for the commonest names, or None if this is no such name."""
    found = lookup.unqualified(s, at.value)
    if len(found) != 1:
        return None
    decl = found[0]
    if type(decl) is Variable:
        if decl.is_pack or decl.invalid or decl.access != PUBLIC:
            return None
        return variable_reference(s, decl, at)
    if type(decl) in (Constant, Field) and decl.access == PUBLIC:
        return entity(s, decl, Name(at.value, at))
    return None


def expression(s: Sema, name: Name, called: bool) -> Expr:
    found, at, arguments = name.found, name.at, name.arguments
    if isinstance(name.qualifier, Type):
        return Dependent(
            at, Form.SCOPED_NAME, name.qualifier, name.text, None if arguments is None else [*arguments]
        )
    if not found and (not called or name.qualifier):
        if name.text.startswith("__") and not name.qualifier and builtins.has_builtin(s.target, name.text):
            raise SourceError(at, "builtin functions must be directly called")
        raise undeclared(s, name)
    if found and not lookup.is_function(found[0]):
        decl = resolve_pack(s, found[0] if len(found) == 1 else lookup.single(found, at))
        if decl.access != Access.PUBLIC:
            access.check_member(s, decl, name.qualifier if isinstance(name.qualifier, Record) else None, at)
        return entity(s, decl, name)
    leads_to_kernel = name.text in s.host.launching and host.follows(s, name.text, arguments or ())
    if arguments and any_dependent(arguments) and not leads_to_kernel:
        if s.in_pattern:
            captures.note_dependent_call(s, found, at)
        return Dependent(at, Form.TEMPLATE_ID, name.qualifier, name.text, [*arguments])
    functions = Overloads(at, name.text, found)
    functions.template_arguments = arguments
    functions.qualified = name.qualifier is not None
    functions.naming_class = name.qualifier if isinstance(name.qualifier, Record) else None
    functions.use_adl = called and not name.qualifier and not (found and isinstance(found[0].parent, Record))
    if leads_to_kernel and s.function and not s.unevaluated and not host.is_library_function(functions):
        s.function.unresolved.append(functions)  # a launch may yet deduce more arguments
    elif not called and (function := only_function(s, functions)) and not function.record:
        return function_reference(s, function, at)
    return functions


def entity(s: Sema, decl: Decl, name: Name) -> Expr:
    at = name.at
    if decl.invalid and s.in_host_function:
        return host.failed_variable(s, at)
    if decl.invalid:
        raise AlreadyReported(at, "")
    if isinstance(decl, Variable):
        return variable_reference(s, decl, at)
    if isinstance(decl, Constant):
        value = x.relocated(decl.value, at)
        is_binding = value.category and isinstance(decl.parent, Function)
        return captures.reach(s, decl, value) if is_binding else value
    if isinstance(decl, IndirectField) and isinstance(decl.holder, Variable):
        return members.through(s, variable_reference(s, decl.holder, at), decl.path, at)
    if isinstance(decl, (Field, IndirectField)):
        assert isinstance(decl.parent, Record)
        object = implicit_object(s, decl.parent, at)
        if not object:
            if not s.unevaluated:
                raise SourceError(at, f"invalid use of non-static data member '{decl.name}'")
            named_class = name.qualifier if isinstance(name.qualifier, Record) else decl.parent
            object = overloads.stand_in(named_class.type, at)
            object.category = x.LVALUE
        if isinstance(name.qualifier, Record):
            object = conversions.to_base(s, object, name.qualifier)
        return members.data_member(s, object, decl, at)
    if isinstance(decl, PackBinding) or (
        isinstance(decl, TemplateParameter) and decl.kind == ParameterKind.VALUE
    ):
        if s.in_pattern and isinstance(decl, PackBinding):  # whose expansion may have to wait for a call
            for element in decl.elements:
                entity(s, element, name)
        return Dependent(at, Form.PARAMETER, decl)
    if (
        isinstance(decl, Template)
        and decl.kind in (TemplateKind.VARIABLE, TemplateKind.CONCEPT)
        and name.arguments is not None
    ):
        syntax = Dependent(at, Form.TEMPLATE_ID, name.qualifier, decl, [*name.arguments])
        if any_dependent(name.arguments):
            return syntax
        if decl.kind == TemplateKind.CONCEPT:
            verdict = Literal(BOOL, at, int(constraints.concept_holds(s, decl, name.arguments, at)))
            verdict.syntax = syntax
            return verdict
        return variable_reference(s, instantiation.variable_instance(s, decl, name.arguments, at), at)
    if isinstance(decl, Template):
        raise SourceError(at, f"use of {decl.kind} template '{decl.name}' requires template arguments")
    kind = "namespace" if isinstance(decl, Namespace) else "type"
    raise SourceError(at, f"unexpected {kind} name '{name.text}': expected expression")


def variable_reference(s: Sema, variable: Variable, at: Token) -> Expr:
    if variable.deferred:
        instantiation.settle_type(s, variable)
    type = variable.type
    if variable.is_unbound:
        return patterns.unbound_value(variable, at)
    if type.dependent:
        if reason := unknown_in(type):
            if variable.is_local and s.in_pattern:
                captures.reach(s, variable, VariableRef(type, at, variable))
            return host.unknown_value(s, at, type, reason, variable)
        if variable.is_parameter:
            return Dependent(at, Form.FUNCTION_PARAMETER, variable)
        message = (
            f"variable '{variable.name}' declared with deduced type cannot appear in its own initializer"
        )
        raise SourceError(at, message)
    reference = VariableRef(type if type.is_scalar else without_reference(type), at, variable)
    if variable.is_local:
        if not s.function or variable.parent is not s.function.function:
            if s.host.has_opaque_headers:
                host.note_capture(s, variable)
            return captures.reach(s, variable, reference)
        return reference
    host.note_variable(s, reference)
    if variable.space:
        variable.is_used |= not s.unevaluated
    elif (
        not innermost_element(type).qualifiers & CONST
        and not variable.is_constexpr
        and not isinstance(variable.parent, Function)
    ):
        error = SourceError(at, f"reference to __host__ variable '{variable.name}' in device code")
        s.reject_on_device(error.note(variable.at, f"'{variable.name}' declared here"))
    return reference


def this_type(s: Sema) -> Type | None:
    scope: Scope | None = s.scope
    while scope:
        if type(scope) is FunctionScope and not scope.closure and (scope.function or scope.this):
            return scope.this
        if type(scope) is Record and not scope.closure:
            break
        scope = scope.outer
    return None


def this(s: Sema, at: Token) -> Expr:
    type = this_type(s)
    if not type:
        raise SourceError(at, "invalid use of 'this' outside of a non-static member function")
    if (
        isinstance(type, PointerType)
        and isinstance(type.pointee, RecordType)
        and instantiation.is_instantiated(type.pointee.record)
    ):
        dependence.count(s)
    return captures.reach_this(s, x.This(type, at))


def implicit_object(s: Sema, record: Record, at: Token, evaluated: bool = True) -> Expr | None:
    """`*this`, if it has `record` as its class or as a base."""
    type = this_type(s)
    if not isinstance(type, PointerType) or not isinstance(type.pointee, RecordType):
        return None
    if record is not type.pointee.record and record not in lookup.all_bases(type.pointee.record):
        return None
    pointer = captures.reach_this(s, x.This(type, at)) if evaluated else x.This(type, at)
    assert isinstance(pointer.type, PointerType)
    return x.Deref(pointer.type.pointee, at, pointer)


def only_function(s: Sema, functions: Overloads) -> Function | None:
    """The function that an overload set means without any context."""
    arguments = functions.template_arguments
    if arguments is None:
        found = functions.candidates
    else:
        templates = [decl for decl in functions.candidates if isinstance(decl, Template)]
        found = [f for decl in templates if (f := deduction.for_type(s, decl, arguments, None, functions.at))]
    if len(found) > 1 and all(isinstance(f, Function) for f in found):
        plain = [f for f in found if isinstance(f, Function)]
        if any(f.constraint for f in plain):
            plain = [f for f in plain if f.template or not f.constraint or constraints.holds_for_member(s, f)]
            found = [f for f in plain if all(f is g or subsumption.of_functions(s, f, g) > 0 for g in plain)]
        elif len({f.type for f in plain}) == 1:
            found = [f for f in plain if f.side & DEVICE]
    return found[0] if len(found) == 1 and isinstance(found[0], Function) else None


def function_reference(s: Sema, function: Function, at: Token) -> Expr:
    calls.check_use(s, function, at, address_only=function.side == KERNEL)
    assert not placeholder_in(function.type.result)
    exceptions.resolve(s, function, at)
    return x.FunctionRef(at, function)


def sole_function(s: Sema, functions: Overloads) -> Expr:
    if functions.member_pointer:
        raise error_at(functions, "reference to non-static member function must be called")
    if not functions.candidates:
        raise undeclared(s, Name(functions.name, functions.at))
    function = only_function(s, functions)
    if function and function.record:
        return member_pointers.to_function(s, functions, function)
    if not function:
        raise error_at(
            functions, "reference to overloaded function could not be resolved; did you mean to call it?"
        )
    return function_reference(s, function, functions.at)


def function_for(s: Sema, functions: Overloads, type: Type) -> Expr:
    function, functions.is_resolved = overloads.function_of_type(s, functions, type), True
    if isinstance(type, MemberPointerType) and (
        member := member_pointers.function_of_type(s, functions, type)
    ):
        return member_pointers.to_function(s, functions, member)
    if not function:
        if functions.object or len(functions.candidates) == 1:
            return sole_function(s, functions)
        message = (
            f"address of overloaded function '{functions.name}' does not match required type {quoted(type)}"
        )
        raise error_at(functions, message)
    return function_reference(s, function, functions.at)
