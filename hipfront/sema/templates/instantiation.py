"""Instantiating templates, by parsing their tokens again with the parameters bound.

Naming an instance only makes its declaration. A class's definition is parsed when it has to be complete, a
function's body when it is emitted or evaluated, and a variable's initialiser when its value is needed. A
member that is defined outside its class template is parsed when it is first looked for.
"""

from __future__ import annotations

from collections.abc import Sequence
from types import TracebackType

from hipfront.sema.classes import special_members
from hipfront.sema.context import AlreadyReported, Sema, Undeduced, instantiation_note
from hipfront.sema.declarations import functions
from hipfront.sema.host import host, identity
from hipfront.sema.names import lookup
from hipfront.sema.templates import constraints, deduction, ordering, template_arguments
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import limits
from hipfront.tree.declarations import (
    HOST,
    Decl,
    Deferred,
    Function,
    Record,
    Scope,
    TemplateScope,
    Variable,
    enclosing,
)
from hipfront.tree.kinds import SpecializationKind, TemplateKind
from hipfront.tree.spelling import plain_name, qualified_name
from hipfront.tree.templates import (
    Argument,
    Instantiation,
    Pack,
    Source,
    SpecializationType,
    Template,
    TemplateParameter,
    ValueArgument,
    any_dependent,
    is_dependent,
    nesting_of,
    placeholder_in,
)
from hipfront.tree.types import Type


def is_templated(decl: Decl) -> bool:
    outer: Decl | None = decl
    while outer is not None:
        if outer.template is not None:
            return True
        outer = outer.parent
    return False


def is_instantiated(decl: Decl) -> bool:
    """As `is_templated`, but an explicit specialisation is ordinary code."""
    outer: Decl | None = decl
    while outer is not None and outer.linkage_request is not SpecializationKind.SPECIALIZED:
        if outer.template is not None:
            return True
        outer = outer.parent
    return False


def in_instance(s: Sema) -> bool:
    """Whether the tokens that are being parsed are a template's, with its parameters bound."""
    scope: Scope | None = s.scope
    while scope is not None and (type(scope) is not TemplateScope or scope.dependent is None):
        scope = scope.outer
    return scope is not None or is_instantiated(s.context)


def _link(s: Sema, entity: Decl, at: Token) -> Instantiation:
    depth = s.instantiation.depth + 1 if s.instantiation else 1
    if depth > s.options.template_depth:
        message = f"recursive template instantiation exceeded maximum depth of {s.options.template_depth}"
        s.report(SourceError(at, message).as_fatal())
    return Instantiation(entity, at, s.instantiation, depth)


class Instantiating:
    """Within this, errors show that they come from an instantiation, if the entity is one."""

    def __init__(self, s: Sema, entity: Decl, at: Token, substituting: bool = False) -> None:
        self.s = s
        self.substituting = substituting
        is_template = isinstance(entity, Template) or is_templated(entity)
        self.link = _link(s, entity, at) if is_template else None

    def __enter__(self) -> None:
        s = self.s
        self.outer, self.was_substituting = s.instantiation, s.substituting
        s.instantiation, s.substituting = self.link or s.instantiation, self.substituting

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.s.instantiation, self.s.substituting = self.outer, self.was_substituting
        if isinstance(error, SourceError) and self.link and not self.substituting:
            error.instantiations.append((self.link.at, instantiation_note(self.link.entity)))


def bound(source: Source, arguments: tuple[Argument, ...], start: int | None = None) -> Deferred:
    return Deferred(
        source.start if start is None else start,
        template_arguments.bind(source.parameters, arguments, source.scope),
    )


def specialize(
    s: Sema, template: Template | TemplateParameter, written: Sequence[Argument], at: Token
) -> Type:
    """The type that a class or alias template has for some arguments."""
    if isinstance(template, TemplateParameter):
        return SpecializationType(template, written, written)
    if template.builtin:
        written = [
            template_arguments.expression_of(a, at) if isinstance(a, ValueArgument) else a for a in written
        ]
        if any_dependent(written):
            return SpecializationType(template, written, written)
        return template.builtin(s, written, at)
    arguments = template_arguments.convert(s, template, written, at)
    dependent = any(is_dependent(argument) for argument in arguments)
    is_class = template.kind is TemplateKind.CLASS
    if dependent:
        host.note_unbuilt(s, template, arguments, at)
        s.dependent_aliases += not is_class
        if is_class or not template_arguments.is_bindable(template.parameters, arguments):
            return SpecializationType(template, arguments, written)
    if is_class:
        return class_instance(s, template, arguments, at).type
    if not dependent:
        return template.aliased.get(arguments) or _alias_instance(s, template, arguments, at)
    type = _read_alias(s, template, arguments, at)
    if not type.dependent:
        _note_erased(s, type)
    return type


def _read_alias(s: Sema, template: Template, arguments: tuple[Argument, ...], at: Token) -> Type:
    with Instantiating(s, template, at, s.substituting):
        return s.reader.read_type(bound(template.declaration, arguments))


def _alias_instance(s: Sema, template: Template, arguments: tuple[Argument, ...], at: Token) -> Type:
    """Failures are remembered too: `enable_if_t<false>` is how most candidates are ruled out."""
    question, unsettled = (template, arguments), s.unsettled
    if s.substituting and (failure := s.choices.get(question)):
        raise SourceError(failure.at, failure.message)
    constraints.require(s, template, arguments, at)
    try:
        type = template.aliased[arguments] = _read_alias(s, template, arguments, at)
    except SourceError as error:
        if s.substituting and error.__class__ is SourceError and not error.fatal:
            s.remember(question, SourceError(error.at, error.message), unsettled)
        raise
    return type


def _note_erased(s: Sema, type: Type) -> None:
    """In a function's signature, an alias has dropped its dependent arguments. Its symbol may show that."""
    header = next((scope for scope in lookup.open_scopes(s) if isinstance(scope, TemplateScope)), None)
    if header:
        header.erased = [*header.erased, type]


def class_instance(s: Sema, template: Template, arguments: tuple[Argument, ...], at: Token) -> Record:
    record = template.instances.get(arguments)
    if not isinstance(record, Record):
        constraints.require(s, template, arguments, at)
        assert template.parent
        record = Record(
            template.keyword, template.name, template.at, template.parent, template.declaration.scope
        )
        record.template, record.template_arguments, record.access = template, arguments, template.access
        deepest = 0
        for argument in arguments:
            deepest = max(deepest, argument.deepest if isinstance(argument, Pack) else nesting_of(argument))
        record.type.nesting = deepest + 1
        limits.checked_type(record.type, at)
        _add_instance(template, record, at)
    return record


def _add_instance(template: Template, instance: Decl, at: Token) -> Decl:
    if len(template.instances) >= limits.MOST_INSTANCES:
        raise limits.exceeded(at, f"number of instances of '{template.name}'", limits.MOST_INSTANCES)
    return template.instances.setdefault(instance.template_arguments, instance)


def _best_pattern(
    s: Sema, template: Template, arguments: tuple[Argument, ...], at: Token
) -> tuple[Template, tuple[Argument, ...]]:
    """The partial specialisation that these arguments select, or the template, with its own arguments."""
    identity.check_specializations(s, template, arguments, at)
    partials = template.partials
    if not partials:
        return template, arguments
    matches: dict[Template, tuple[Argument, ...]] = {}
    for partial in partials.candidates(arguments):
        if (own := deduction.for_partial(s, template, partial, arguments, at)) is not None:
            matches[partial] = own
    for partial, own in matches.items():
        if all(
            partial is other or ordering.of_partials(s, partials, partial, other) > 0 for other in matches
        ):
            return partial, own
    if matches:
        error = SourceError(at, f"ambiguous partial specializations of '{template.name}'")
        for partial in matches:
            error.note(partial.at, "partial specialization matches")
        raise error
    return template, arguments


def complete_record(s: Sema, record: Record, at: Token) -> bool:
    if (
        record.is_complete
        or record.is_being_defined
        or record.linkage_request == SpecializationKind.SPECIALIZED
    ):
        s.unsettled += not record.is_complete
        return record.is_complete
    if not record.template and not record.deferred:
        _load_outside_members(s, record)
        if record.is_complete:
            return True
    tokens = record.deferred
    if record.template:
        if not record.template.definition:
            _load_outside_members(s, record.template)
        record.pattern, record.pattern_arguments = _best_pattern(
            s, record.template, record.template_arguments, at
        )
        if not record.pattern.definition:
            s.unsettled += 1
            return False
        tokens = bound(record.pattern.definition, record.pattern_arguments)
    if tokens:
        with Instantiating(s, record, at):
            s.reader.read_class(record, tokens)
    s.unsettled += not record.is_complete
    return record.is_complete


def _load_outside_members(s: Sema, member: Decl) -> None:
    """Parses the definitions of this name that stand outside the member's class template."""
    for record in reversed(enclosing(member.parent)):
        if isinstance(record, Record) and record.pattern:
            for source in record.pattern.outside_members.get(member.name, ()):
                if source.start not in record.loaded_members:
                    record.loaded_members |= {source.start}
                    with Instantiating(s, record, member.at):
                        s.reader.read_declaration(bound(source, record.pattern_arguments))


def variable_instance(s: Sema, template: Template, written: Sequence[Argument], at: Token) -> Variable:
    arguments = template_arguments.convert(s, template, written, at)
    variable = template.instances.get(arguments)
    if not isinstance(variable, Variable):
        constraints.require(s, template, arguments, at)
        pattern, own_arguments = _best_pattern(s, template, arguments, at)
        with Instantiating(s, template, at):
            variable = s.reader.read_variable(bound(pattern.definition or pattern.declaration, own_arguments))
        variable.template, variable.template_arguments, variable.parent = template, arguments, template.parent
        variable.instantiation = _link(s, variable, at)
        _add_instance(template, variable, at)
    return variable


def require_initializer(s: Sema, variable: Variable, and_definition: bool = False) -> None:
    is_known = variable.is_defined if and_definition else bool(variable.deferred or variable.initializer)
    if not is_known and isinstance(variable.parent, Record):
        _load_outside_members(s, variable)
    if tokens := variable.deferred:
        variable.deferred = None
        with Instantiating(s, variable, variable.instantiation.at if variable.instantiation else variable.at):
            s.reader.read_variable_initializer(variable, Deferred(tokens.start, tokens.scope, variable))


def function_instance(s: Sema, template: Template, arguments: tuple[Argument, ...], at: Token) -> Function:
    """Raises the error of a substitution that fails."""
    function = template.instances.get(arguments)
    if not isinstance(function, Function):
        with Instantiating(s, template, at, substituting=True):
            if not constraints.hold(s, template, arguments):
                raise Undeduced(at, constraints.failure(s))
            function = s.reader.read_signature(template, bound(template.declaration, arguments))
            if function.constraint and not s.reader.read_constraint(function.constraint):
                raise Undeduced(at, constraints.failure(s))
        if template.is_specialized:  # so the body in the class is not its own
            function.deferred, function.is_defined = None, False
        function.template, function.template_arguments = template, arguments
        function.access = template.access
        function.is_deleted = template.pattern.is_deleted
        function.is_inline |= template.pattern.is_inline
        function = _add_instance(template, function, at)
        assert isinstance(function, Function)
    return function


def note_request(s: Sema, function: Function, at: Token) -> None:
    """Remembers the first use, for the notes of an error in the body, which is instantiated later."""
    if not function.instantiation and is_templated(function) and not s.in_pattern:
        function.instantiation = _link(s, function, at)
        if s.function and s.function.function.side != HOST and s.is_odr_use:
            s.requested_bodies.append(function)


def check_requested_bodies(s: Sema) -> None:
    """After an error no code is generated, so this instantiates the bodies, to report their errors too."""
    for function in s.requested_bodies:  # which grows
        if not function.side & HOST:
            require_definition(s, function)


def _find_definition(s: Sema, function: Function) -> None:
    template = function.template
    if function.linkage_request == SpecializationKind.SPECIALIZED:
        return
    if not function.is_defined and not (template and template.definition):
        _load_outside_members(s, template or function)
    if template:
        at = function.instantiation.at if function.instantiation else function.at
        identity.check_specializations(s, template, function.template_arguments, at)
    if template and template.definition and not function.deferred:
        definition = s.reader.read_signature(
            template, bound(template.definition, function.template_arguments)
        )
        functions.merge(function, definition)
        function.parameters, function.parameter_scope = definition.parameters, definition.parameter_scope
        function.deferred, function.lexical_record = definition.deferred, definition.lexical_record
    function.is_defined |= function.deferred is not None


def require_definition(s: Sema, function: Function) -> None:
    """Gives the function its body, if it has one anywhere."""
    if function.body or function.is_being_parsed:
        return
    outer = s.instantiation
    link = function.instantiation
    if link:
        s.instantiation = Instantiation(
            link.entity, link.at, link.outer, max(link.depth, outer.depth + 1 if outer else 0)
        )
    try:
        _find_definition(s, function)
        if function.is_defaulted:
            special_members.synthesize(s, function)
        elif function.deferred:
            s.reader.read_body(function, function.deferred)
    except SourceError as error:
        s.report(error)
    finally:
        s.instantiation = outer


def require_result(s: Sema, function: Function, at: Token) -> None:
    if placeholder_in(function.type.result):
        note_request(s, function, at)
        require_definition(s, function)
    if function.invalid:
        raise AlreadyReported(at, "")
    if placeholder_in(function.type.result):
        s.unsettled += 1
        message = (
            f"function '{plain_name(function)}' with deduced return type cannot be used before it is defined"
        )
        raise SourceError(at, message).note(function.at, f"'{plain_name(function)}' declared here")


@recursive
def request_explicitly(s: Sema, decl: Decl, at: Token, extern: bool) -> None:
    """`template ...;` and `extern template ...;`"""
    if decl.linkage_request == SpecializationKind.SPECIALIZED or (extern and decl.linkage_request):
        return
    if decl.linkage_request == SpecializationKind.EXPLICIT and decl.template:
        raise SourceError(at, f"duplicate explicit instantiation of '{plain_name(decl)}'")
    if not is_templated(decl):
        raise SourceError(at, f"explicit instantiation of non-template '{qualified_name(decl)}'")
    decl.linkage_request = SpecializationKind.EXTERN if extern else SpecializationKind.EXPLICIT
    if isinstance(decl, Record):
        complete_record(s, decl, at)
        if decl.is_dynamic and not extern:
            s.definitions.append(decl)  # for its vtable
        for member in dict.fromkeys([m for name in list(decl.names) for m in lookup.member(decl, name)]):
            if (
                member.parent is decl
                and isinstance(member, (Function, Variable, Record))
                and not (isinstance(member, Function) and (member.is_implicit or member.is_defaulted))
            ) and (
                not isinstance(member, Function)
                or not member.constraint
                or constraints.holds_for_member(s, member)
            ):
                request_explicitly(s, member, at, extern)
    elif not extern:
        decl.instantiation = decl.instantiation or _link(s, decl, at)
        s.definitions.append(decl)
        if isinstance(decl, Function) and not decl.side & HOST and not any_dependent(decl.template_arguments):
            require_definition(s, decl)  # here and now, if the template is defined yet


def settle_type(s: Sema, variable: Variable) -> None:
    """A deduced type, or an array's missing size, is known only from the initialiser."""
    if variable.deferred and (variable.type.dependent or getattr(variable.type, "count", 0) is None):
        require_initializer(s, variable)
