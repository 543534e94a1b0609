"""Declaring templates and their specialisations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hipfront.sema.context import Sema, unsupported
from hipfront.sema.declarations import functions
from hipfront.sema.host import identity
from hipfront.sema.names import dependence, lookup
from hipfront.sema.overloads import overloads
from hipfront.sema.templates import deduction, instantiation, template_arguments
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Decl, Function, Namespace, Record, Scope, Variable
from hipfront.tree.declarators import Name
from hipfront.tree.kinds import ParameterKind, SpecializationKind, TemplateKind
from hipfront.tree.spelling import plain_name
from hipfront.tree.templates import Partials, Source, SpecializationType, Template, TemplateParameter, key
from hipfront.tree.types import CHAR, Type


class Header(NamedTuple):
    """`template <parameters> requires constraint`, in `scope`. What it declares starts at `start`."""

    parameters: list[TemplateParameter]
    scope: Scope
    start: int
    constraint: int | None = None
    constraint_spelling: tuple[str, ...] = ()
    dependent_aliases: int = -1  # the count of `Sema`, before what it declares
    specializes_member: bool = False  # it follows `template <>`

    def source(self, start: int | None = None) -> Source:
        return Source(self.start if start is None else start, self.scope, self.parameters)


def new_template(s: Sema, header: Header, kind: TemplateKind, name: str, at: Token, parent: Decl) -> Template:
    template = Template(name, at, parent, header.parameters)
    template.kind, template.declaration = kind, header.source()
    template.constraint, template.constraint_spelling = header.constraint, header.constraint_spelling
    template.specialized_for = tuple(map(template_arguments.as_argument, header.parameters))
    s.template_names.add(name)
    if isinstance(parent, Record) and instantiation.is_instantiated(parent):
        dependence.mark(parent, name)
    return template


def _shape(parameters: Sequence[TemplateParameter]) -> list[tuple[object, ...]]:
    return [
        (p.kind, p.is_pack, p.kind == ParameterKind.VALUE and key(p.type), p.concept and p.concept.concept)
        for p in parameters
    ]


def _redeclare(template: Template, header: Header, at: Token) -> None:
    for old, new in zip(template.parameters, header.parameters, strict=True):
        if new.default and old.default and new.default.start != old.default.start:
            error = SourceError(new.at, "template parameter redefines default argument")
            raise error.note(old.at, "previous default template argument defined here")
        if new.default:
            old.default, old.siblings = new.default, new.siblings
    if header.specializes_member and not template.is_specialized and instantiation.is_templated(template):
        if template.instances:
            raise SourceError(at, f"explicit specialization of '{template.name}' after instantiation")
        template.is_specialized, template.definition, template.partials = True, None, None


def declare(s: Sema, header: Header, kind: TemplateKind, name: Name, is_friend: bool = False) -> Template:
    """A class, variable or alias template, or a concept."""
    scope: Scope = lookup.declaring_scope(s)
    if isinstance(name.qualifier, Scope):
        scope = name.qualifier
    elif is_friend:
        scope = lookup.nearest_namespace(s.context)
    previous = next(iter(name.found if is_friend else ()), None) or scope.names.get(name.text, [None])[0]
    if isinstance(previous, Record) and previous.template and is_friend:
        previous = previous.template
    if (
        isinstance(previous, Template)
        and previous.kind == kind
        and kind in (TemplateKind.CLASS, TemplateKind.VARIABLE)
    ):
        if [shape[:3] for shape in _shape(previous.parameters)] != [
            shape[:3] for shape in _shape(header.parameters)
        ]:
            error = SourceError(name.at, "template parameters differ in template redeclaration")
            raise error.note(previous.at, "previous template declaration is here")
        _redeclare(previous, header, name.at)
        return previous
    if previous:
        raise lookup.redefinition(name.at, name.text, previous, not isinstance(previous, Template))
    if not isinstance(scope, (Namespace, Record)):
        raise SourceError(name.at, "templates can only be declared in namespace or class scope")
    if s.extern_c and isinstance(s.context, Namespace) and not name.at.file.is_system:
        raise SourceError(name.at, "templates must have C++ linkage")
    for parameter, following in zip(header.parameters, header.parameters[1:], strict=False):
        if parameter.is_pack:
            raise SourceError(parameter.at, "template parameter pack must be the last template parameter")
        if parameter.default and not following.default and not following.is_pack:
            raise SourceError(following.at, "template parameter missing a default argument")
    template = new_template(s, header, kind, name.text, name.at, scope)
    lookup.declare(s, template, scope)
    return template


def define(template: Template, header: Header, at: Token) -> None:
    if template.is_specialized and not header.specializes_member:
        return  # the general definition, from outside the class template
    if template.definition:
        raise lookup.redefinition(at, template.name, template)
    template.definition = header.source()


def primary_of(name: Name, kind: TemplateKind) -> Template:
    found = name.found[0] if name.found else None
    template = found.template if isinstance(found, Record) else found
    if not isinstance(template, Template) or template.kind != kind:
        raise SourceError(name.at, f"no {kind} template named '{name.text}' to specialize")
    return template


def declare_partial(s: Sema, header: Header, kind: TemplateKind, name: Name) -> Template:
    template = primary_of(name, kind)
    assert template.parent and name.arguments is not None
    arguments = template_arguments.convert(s, template, name.arguments, name.at)
    if defaulted := next((parameter for parameter in header.parameters if parameter.default), None):
        raise SourceError(defaulted.at, "default template argument in a partial specialization")
    partials = template.partials = template.partials or Partials()
    for previous in partials.candidates(arguments):
        if (
            not previous.definition
            and previous.constraint_spelling == header.constraint_spelling
            and key([*previous.specialized_for]) == key([*arguments])
            and _shape(previous.parameters) == _shape(header.parameters)
        ):
            return previous
    partial = new_template(s, header, kind, name.text, name.at, template.parent)
    partial.specialized_for, partial.arguments_start = arguments, name.arguments_start
    # An alias may have dropped an argument, as `void_t` does, whose substitution can still fail.
    partial.is_decided_by_deduction = s.dependent_aliases == header.dependent_aliases and deduction.is_exact(
        arguments
    )
    partials.add(partial)
    return partial


def specialize_class(s: Sema, name: Name) -> Record:
    if name.arguments is None:
        record = name.found[0] if name.found else None
        if not isinstance(record, Record):
            raise SourceError(name.at, f"no class named '{name.text}' to specialize")
        record.deferred = None
    else:
        template = primary_of(name, TemplateKind.CLASS)
        record = instantiation.class_instance(
            s, template, template_arguments.convert(s, template, name.arguments, name.at), name.at
        )
    if record.is_complete and record.linkage_request != SpecializationKind.SPECIALIZED:
        raise SourceError(name.at, f"explicit specialization of '{name.text}' after instantiation")
    record.linkage_request, record.at = SpecializationKind.SPECIALIZED, name.at
    identity.note_specialization(s, record)
    return record


def specialize_variable(s: Sema, variable: Variable, name: Name) -> None:
    template = primary_of(name, TemplateKind.VARIABLE)
    arguments = template_arguments.convert(s, template, name.arguments or (), name.at)
    if arguments in template.instances:
        raise SourceError(name.at, f"explicit specialization of '{name.text}' after instantiation")
    variable.template, variable.template_arguments, variable.parent = template, arguments, template.parent
    variable.linkage_request = SpecializationKind.SPECIALIZED
    template.instances[arguments] = variable
    identity.note_specialization(s, variable)
    s.definitions.append(variable)


def _suits_literal_operator(parameters: Sequence[TemplateParameter]) -> bool:
    """Its parameter can also be a pack of another parameter's type, or of a class type."""
    last = parameters[-1]
    return last.kind == ParameterKind.VALUE and (last.type is CHAR or not last.type.is_scalar)


def declare_function(s: Sema, header: Header, pattern: Function, qualified: bool) -> Template:
    assert pattern.parent
    if pattern.is_virtual:
        raise SourceError(pattern.at, "'virtual' cannot be specified on member function templates")
    is_friend = pattern.lexical_record is not None
    for previous in functions.candidates_in(pattern.parent, pattern.name):
        if (
            isinstance(previous, Template)
            and previous.kind == TemplateKind.FUNCTION
            and _shape(previous.parameters) == _shape(header.parameters)
            and previous.constraint_spelling == header.constraint_spelling
            and functions.same_signature(previous.pattern, pattern)
            and key(previous.pattern.type.result) == key(pattern.type.result)
        ):
            _redeclare(previous, header, pattern.at)
            previous.pattern.is_inline |= pattern.is_inline
            if is_friend or not qualified:
                functions.enter(s, previous, is_friend, is_new=False)
            return previous
    if qualified:
        raise functions.no_match(pattern)
    if pattern.name.startswith('operator""') and not _suits_literal_operator(header.parameters):
        raise SourceError(pattern.at, "template parameter list for literal operator must be 'char...'")
    if pattern.extern_c and not is_friend:
        raise SourceError(pattern.at, "templates must have C++ linkage")
    template = new_template(s, header, TemplateKind.FUNCTION, pattern.name, pattern.at, pattern.parent)
    template.pattern = pattern
    functions.enter(s, template, is_friend, is_new=True)
    return template


def named_specialization(s: Sema, declared: Function, name: Name) -> Function:
    """The function that an explicit specialisation or instantiation, or a friend declaration, means."""
    assert declared.parent
    decls = functions.candidates_in(declared.parent, declared.name) or name.found
    matches = overloads.functions_of_type(s, decls, name.arguments, declared.type, name.at)
    matches = [f for f in matches if instantiation.is_templated(f)]
    matches = [f for f in matches if f.side == declared.side] or matches
    best = overloads.best_of(s, [overloads.Candidate(f, f) for f in matches])
    if not best or not best.function:
        problem = (
            "is ambiguous"
            if matches
            else "does not refer to a function template or a member of a class template"
        )
        raise SourceError(name.at, f"the specialization of '{plain_name(declared)}' {problem}")
    return best.function


def specialize_function(s: Sema, declared: Function, name: Name) -> Function:
    function = named_specialization(s, declared, name)
    if function.linkage_request != SpecializationKind.SPECIALIZED:
        if function.body or function.instantiation:
            raise SourceError(
                name.at, f"explicit specialization of '{plain_name(function)}' after instantiation"
            )
        function.linkage_request, function.deferred = SpecializationKind.SPECIALIZED, None
        identity.note_specialization(s, function)
        function.is_defined = function.is_deleted = False
        function.is_inline, function.is_constexpr = declared.is_inline, declared.is_constexpr
    return functions.merge(function, declared)


def add_outside_member(header: Header, scope: Type, name: Name) -> None:
    """template <...> ... Class<...>::name"""
    while not isinstance(scope, SpecializationType):
        inner = getattr(scope, "scope", None)
        if not isinstance(inner, Type):
            raise unsupported(name.at, "this form of out-of-class definition is")
        scope = inner
    template = scope.template
    patterns = [template] if isinstance(template, Template) else []
    if patterns and patterns[0].partials:
        patterns += patterns[0].partials.all
    for pattern in patterns:
        if key([*pattern.specialized_for]) == key([*scope.arguments]):
            pattern.outside_members.setdefault(name.text, []).append(header.source())
            return
    raise SourceError(
        name.at, "nested name specifier does not refer into a class template or a partial specialization"
    )
