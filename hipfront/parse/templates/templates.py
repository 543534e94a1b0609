"""Template declarations, parameters and arguments.

A declaration is parsed only as far as its signature, with the parameters unbound. The `Template` keeps the
position of its tokens and its scope, and the body is stepped over until an instance needs it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from hipfront.parse import ambiguity, names, skipping
from hipfront.parse.declarations import attributes, classes, declarations, declarators, functions, specifiers
from hipfront.parse.expressions import expressions, initializers
from hipfront.parse.host import host
from hipfront.parse.templates import constraints, guides, packs
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import declaration_checks, variables, visibility
from hipfront.sema.declarations import declarators as type_rules
from hipfront.sema.declarations import functions as function_rules
from hipfront.sema.declarations import templates as rules
from hipfront.sema.declarations.templates import Header
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.host import host as host_rules
from hipfront.sema.host import reach
from hipfront.sema.names import lookup
from hipfront.sema.templates import instantiation, template_arguments
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import deeper, recursive
from hipfront.source.tokens import Token
from hipfront.tree.declarations import (
    DESTRUCTOR,
    HOST,
    KERNEL,
    Deferred,
    Function,
    Namespace,
    Record,
    TemplateScope,
    TypeDecl,
    Variable,
)
from hipfront.tree.declarators import Declarator, Name, Specifiers
from hipfront.tree.kinds import ClassKey, DeclarationKind, ParameterKind, TemplateKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import (
    DEPENDENT,
    Argument,
    ExpansionType,
    MemberType,
    PackBinding,
    ParameterType,
    SpecializationType,
    Template,
    TemplateParameter,
    TypeConstraint,
    parameters_in,
)
from hipfront.tree.types import FunctionType, RecordType, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_CLASS_KEYS: Final = ("struct", "class", "union")
_ARGUMENT_ENDS: Final = (",", ">", "...")
_BEFORE_ELLIPSIS: Final = frozenset(("const", "volatile", "&", "&&", "*", "__restrict"))


def _whole_name(p: Parser) -> Argument | None:
    """An argument that is only the name of a type or a template."""
    start = p.pos
    name = names.parse(p)
    if p.value in _ARGUMENT_ENDS and name.type:
        names.check_typename(p, name)
        return name.type
    if p.value in _ARGUMENT_ENDS and name.arguments is None:
        if isinstance(name.qualifier, Type) and p.ahead(-2) == "template":
            return names.dependent_type(name)
        decl = getattr(name.found[0], "element", name.found[0]) if name.found else None
        if isinstance(decl, (Template, TemplateParameter, PackBinding)) and decl.kind in (
            TemplateKind.CLASS,
            TemplateKind.ALIAS,
            ParameterKind.TEMPLATE,
        ):
            name_rules.resolve_pack(p.s, name.found[0])
            return DEPENDENT if isinstance(decl, PackBinding) else decl
    p.seek(start)
    return None


def argument(p: Parser) -> Argument:
    if p.values[p.pos + 1] in (",", ">") and (type := specifiers.one_word_type(p)):
        return type
    if ambiguity.at_a_glance(p, p.pos) is False:
        return value_argument(p)
    if names.starts(p) and (named := _whole_name(p)):
        return named
    return declarators.type_id(p) if ambiguity.is_type_id(p) else value_argument(p)


def value_argument(p: Parser) -> Argument:
    s, function = p.s, p.s.function
    state = s.unevaluated, s.has_temporaries, function is not None and function.in_template_argument
    s.unevaluated = not s.in_pattern  # a constant is no call from host or device code
    if function:
        function.in_template_argument = True
    try:
        value = initializers.braces(p) if p.value == "{" else expressions.conditional(p)
    finally:
        s.unevaluated, s.has_temporaries, was_inside = state
        if function:
            function.in_template_argument = was_inside
    if s.is_tolerant:
        host_rules.note_template_argument(s, value)
    return value


def default_argument(p: Parser, kind: ParameterKind) -> Argument:
    if kind == ParameterKind.TEMPLATE:
        return argument(p)
    return value_argument(p) if kind == ParameterKind.VALUE else declarators.type_id(p)


def _argument_list(p: Parser, ignored: Sequence[bool]) -> list[Argument]:
    rule = _ignoring(ignored) if ignored else argument
    return packs.comma_list(p, rule, ">", _unexpanded, packs.as_template_arguments)


def _unexpanded(pattern: Argument, at: Token) -> Argument:
    return ExpansionType(pattern)


def _ignoring(ignored: Sequence[bool]) -> Callable[[Parser], Argument]:
    """The rule for an argument, where those at some places make nothing dependent."""
    places: dict[int, int] = {}  # an expansion is parsed several times

    def one(p: Parser) -> Argument:
        s = p.s
        place = min(places.setdefault(p.pos, len(places)), len(ignored) - 1)
        counts = s.dependent_uses, s.type_dependent_uses
        found = argument(p)
        if ignored[place]:
            s.dependent_uses, s.type_dependent_uses = counts
        return found

    return one


def _default_words(p: Parser, parameter: TemplateParameter, limit: int) -> list[str]:
    if not parameter.default:
        return []
    with p.reading(parameter.default):
        start = p.pos
        return p.values[start : p.pos if skipping.template_argument(p) else limit]


def ignored_parameters(p: Parser, alias: Template) -> Sequence[bool]:
    """Which parameters leave no trace in an alias template's type, so that it is not dependent by them.

    The result is empty if there are none.
    """
    s, parameters, start = p.s, alias.parameters, alias.declaration.start
    if start not in p.ignored_parameters:
        ignored, counts = list[bool](), (s.dependent_uses, s.type_dependent_uses)
        own = [template_arguments.as_argument(parameter) for parameter in parameters]
        with suppress(SourceError), instantiation.Instantiating(s, alias, alias.at, substituting=True):
            used = parameters_in(s.reader.read_type(instantiation.bound(alias.declaration, tuple(own))))
            in_defaults = [word for parameter in parameters for word in _default_words(p, parameter, start)]
            ignored = [
                parameter not in used and parameter.name not in in_defaults for parameter in parameters
            ]
        s.dependent_uses, s.type_dependent_uses = counts
        p.ignored_parameters[start] = ignored if any(ignored) else []
    return p.ignored_parameters[start]


def arguments(p: Parser, ignored: Sequence[bool] = ()) -> list[Argument]:
    """< argument , ... >"""
    opening = p.advance()
    outer, p.in_template_arguments = p.in_template_arguments, True
    try:
        found = deeper(expressions.FRAMES_OF_BRACKETS, _argument_list, p, ignored)
    finally:
        p.in_template_arguments = outer
    p.close(">", opening)
    return found


def _type_parameter(name: str, at: Token, concept: TypeConstraint | None) -> TemplateParameter:
    parameter = TemplateParameter(name, at, None)
    parameter.type, parameter.concept = ParameterType(parameter), concept
    return parameter


def invented_type(p: Parser, concept: TypeConstraint | None) -> Type:
    """`auto` in a parameter is a template parameter, named by where it stands."""
    s, name, at = p.s, f"auto:{p.pos}", p.advance()
    if found := lookup.unqualified(s, name):
        decl = name_rules.resolve_pack(s, found[0])
        return decl.type if isinstance(decl, TypeDecl) else DEPENDENT
    if s.invented is None:
        raise SourceError(at, "'auto' not allowed in this parameter")
    parameter = _type_parameter(name, at, concept)
    parameter.is_invented = True
    parameter.is_pack = (
        next(value for value in p.values[p.pos : p.pos + 8] if value not in _BEFORE_ELLIPSIS) == "..."
    )
    s.invented.append(parameter)
    name_rules.resolve_pack(s, parameter)
    return parameter.type


def value_parameter(p: Parser) -> Declarator:
    written = specifiers.parse(p)
    declarator = declarators.parse(p, written, declarators.OPTIONAL)
    declaration_checks.check_object(p.s, DeclarationKind.TEMPLATE_PARAMETER, written, declarator)
    declarator.type = type_rules.parameter_type(declarator.type, declarator.at).unqualified
    return declarator


def _leading_concept(p: Parser) -> TypeConstraint | None:
    start = p.pos
    concept = specifiers.concept_of(names.parse(p)) if names.starts(p) else None
    if not concept or p.value in ("auto", "decltype"):
        p.seek(start)
        return None
    return concept


def _parameter(p: Parser, outer: Deferred) -> TemplateParameter:
    """class [...] [name] | concept [...] [name] | template <...> class [...] [name] | type declarator"""
    at, start, mark = p.token, p.pos, len(p.s.packs)
    inner = header(p).parameters if p.value == "template" else None
    if inner is not None and p.s.scope.outer:
        p.s.scope = p.s.scope.outer
    is_type = p.value in ("class", "typename") and (
        p.ahead() in (",", ">", "=", "...") or p.ahead(2) in (",", ">", "=")
    )
    concept = None if is_type else _leading_concept(p)
    if is_type or concept:
        p.seek(p.pos + is_type)
        is_pack = p.accept("...")
        name = p.advance() if p.token.type == "ID" else None
        parameter = _type_parameter(name.value if name else "", name or at, concept)
        parameter.is_pack = is_pack
        if inner is not None:
            parameter.kind, parameter.parameters = ParameterKind.TEMPLATE, inner
        return parameter
    declarator = value_parameter(p)
    if p.s.options.standard < 20 and (declarator.type.is_float or isinstance(declarator.type, RecordType)):
        raise SourceError(
            at, f"a non-type template parameter cannot have type {quoted(declarator.type)} before C++20"
        )
    if declarator.is_pack and any(isinstance(pack, PackBinding) for pack in p.s.packs[mark:]):
        raise unsupported(at, "a pack of values whose types are another pack is")
    del p.s.packs[mark:]
    parameter = TemplateParameter(declarator.name.text if declarator.name else "", at, None)
    parameter.kind, parameter.type, parameter.is_pack = (
        ParameterKind.VALUE,
        declarator.type,
        declarator.is_pack,
    )
    if declarator.type.dependent or not p.s.scope.names.keys().isdisjoint(p.values[start : p.pos]):
        parameter.type_tokens = Deferred(start, outer.scope)
        parameter.is_type_as_written = at.value in p.s.scope.names and p.values[start + 1] in (
            parameter.name,
            "...",
        )
    return parameter


@recursive
def parameter_list(p: Parser) -> list[TemplateParameter]:
    """< parameter [= default] , ... >. It leaves their scope open."""
    s, opening = p.s, p.expect("<")
    outer = Deferred(p.pos, s.scope)
    scope = s.scope = TemplateScope(s.scope)
    in_arguments, p.in_template_arguments = p.in_template_arguments, True
    found: list[TemplateParameter] = []
    try:
        while p.value != ">":
            parameter = _parameter(p, outer)
            parameter.index, parameter.siblings = len(found), found
            if not parameter.is_pack and p.accept("="):
                parameter.default = Deferred(p.pos, outer.scope)
                if not skipping.template_argument(p):
                    default_argument(p, parameter.kind)
            if parameter.name:
                lookup.declare(s, parameter, scope)
                s.parameter_names.add(parameter.name)
            found.append(parameter)
            if not p.accept(","):
                break
            if p.value == ">":
                raise p.missing("template parameter")
    finally:
        p.in_template_arguments = in_arguments
    p.close(">", opening)
    return found


def header_after_keyword(p: Parser) -> Header:
    outer = p.s.scope
    parameters = parameter_list(p)
    if not p.accept("requires"):
        return Header(parameters, outer, p.pos, dependent_aliases=p.s.dependent_aliases)
    start = p.pos
    constraints.form(p)
    return Header(parameters, outer, p.pos, start, constraints.spelling(p, start), p.s.dependent_aliases)


def header(p: Parser) -> Header:
    """template < parameters > [requires constraint]"""
    p.advance()
    return header_after_keyword(p)


def with_invented(own: Header, invented: list[TemplateParameter]) -> Header:
    for parameter in invented:
        parameter.index, parameter.siblings = len(own.parameters), own.parameters
        own.parameters.append(parameter)
    return own


def _class_name(p: Parser) -> Name | None:
    """After `template <...>`: the name of a class that is being declared, if one is."""
    start = p.pos
    p.accept("friend")
    if p.value in _CLASS_KEYS:
        classes.head(p)
        name = names.parse(p)
        if p.value == ";" or classes.starts_definition(p):
            return name
    p.seek(start)
    return None


def _class(p: Parser, own: Header, name: Name) -> None:
    s = p.s
    is_friend = p.values[own.start] == "friend"
    if name.arguments is None:
        template = rules.declare(s, own, TemplateKind.CLASS, name, is_friend)
    else:
        template = rules.declare_partial(s, own, TemplateKind.CLASS, name)
    if not is_friend:
        end = p.pos
        p.seek(own.start)
        visibility.attach_to_name(s, template, classes.head(p)[1])
        p.seek(end)
    if is_friend and isinstance(own.scope, Record):
        own.scope.friends.append(template)
    elif p.value != ";":
        template.keyword = ClassKey(p.values[own.start])
        scope = name.qualifier if isinstance(name.qualifier, (Record, Namespace)) else own.scope
        rules.define(template, own._replace(scope=scope), name.at)
        classes.skip_definition(p)
        host.note_template(p, template.name, own.start)
    p.semicolon("after class")


def _named_rule(p: Parser, own: Header, kind: TemplateKind) -> None:
    """using name = type ; | concept name = constraint ;"""
    if kind == TemplateKind.CONCEPT and not isinstance(own.scope, Namespace):
        raise SourceError(p.token, "concept declarations may only appear in global or namespace scope")
    p.advance()
    at = p.identifier()
    start = p.pos
    attributes.parse(p)
    p.expect("=")
    template = rules.declare(
        p.s, own._replace(start=start if kind == TemplateKind.ALIAS else p.pos), kind, Name(at.value, at)
    )
    skipping.until(p, (";",))
    host.note_template(p, reach.name_of(template), start)
    p.expect(";")


def _signature(p: Parser, is_function: bool = False) -> tuple[Specifiers, Declarator | None]:
    """With no declarator for a deduction guide."""
    written = specifiers.parse(p, may_omit=True)
    if guides.starts(p, written):
        return written, None
    is_plain = is_function or isinstance(lookup.declaring_scope(p.s), Record)  # a `(` starts no initialiser
    return written, declarators.parse(p, written, declarators.NAMED if is_plain else declarators.INITIALIZED)


def function_signature(p: Parser) -> Function:
    written, declarator = _signature(p, is_function=True)
    return function_rules.build(p.s, written, declarator) if declarator else guides.signature(p, written)


def variable_signature(p: Parser) -> Variable:
    written, declarator = _signature(p)
    assert declarator
    return variables.build(p.s, written, declarator)


def _function(p: Parser, own: Header, written: Specifiers, declarator: Declarator) -> None:
    assert declarator.name
    if declarator.name.arguments is not None:
        raise SourceError(declarator.name.at, "function template partial specialization is not allowed")
    if declarator.name.text == DESTRUCTOR:
        raise SourceError(declarator.name.at, "destructor cannot be declared as a template")
    pattern = function_rules.build(p.s, written, declarator)
    template = rules.declare_function(p.s, own, pattern, declarator.name.qualifier is not None)
    functions.equals_word(p, template.pattern)
    if pattern.side == KERNEL:
        host.note_kernel(p, template.name)
    if functions.starts_body(p):
        rules.define(template, own, pattern.at)
        template.pattern.is_inline |= isinstance(own.scope, Record)
        skipping.function_body(p)
        if pattern.side & HOST:
            host.note_template(p, template.name, own.start)
    else:
        p.semicolon("after declaration")


def abbreviated_function(
    p: Parser, start: int, invented: list[TemplateParameter], written: Specifiers, declarator: Declarator
) -> None:
    if not isinstance(declarator.type, FunctionType):
        raise SourceError(invented[0].at, "'auto' not allowed in function prototype")
    _function(p, with_invented(Header([], p.s.scope, start), invented), written, declarator)


def _variable(p: Parser, own: Header, name: Name) -> None:
    if p.value not in ("=", "{", "(", ";"):
        raise p.missing("';' at end of declaration", after=True)
    if name.arguments is None:
        template = rules.declare(p.s, own, TemplateKind.VARIABLE, name)
    else:
        template = rules.declare_partial(p.s, own, TemplateKind.VARIABLE, name)
    template.definition = own.source()
    if not {"device", "constant"}.isdisjoint(p.values[own.start : p.pos]):
        host.note_device_variable(p, template.name)
    skipping.until(p, (";",))
    host.note_template(p, template.name, own.start)
    p.expect(";")


def _templated(p: Parser, own: Header) -> None:
    s = p.s
    while p.value == "template":
        header(p)  # a member template's own, which is read again when its class is instantiated
    if p.value in ("using", "concept"):
        _named_rule(p, own, TemplateKind.ALIAS if p.value == "using" else TemplateKind.CONCEPT)
        return
    name, declarator = _class_name(p), None
    if not name:
        invented = s.invented = []
        written, declarator = _signature(p)
        own, s.invented = with_invented(own, invented), None
        if not declarator:
            guides.declare(p, own, written)
            return
        name = declarator.name
    assert name
    if isinstance(name.qualifier, Type):
        if not isinstance(own.scope, Record):
            rules.add_outside_member(own, name.qualifier, name)
        if declarator:
            skipping.declaration(p)
        else:
            classes.skip_definition(p)
        owner = name.qualifier
        while isinstance(owner, MemberType):
            owner = owner.scope
        host.note_template(
            p, name.text, own.start, owner.template.name if isinstance(owner, SpecializationType) else ""
        )
    elif not declarator:
        _class(p, own, name)
    elif isinstance(declarator.type, FunctionType):
        _function(p, own, written, declarator)
    elif isinstance(own.scope, Record) and "static" not in written.words:
        raise SourceError(name.at, f"non-static data member '{name.text}' cannot be declared as a template")
    else:
        declaration_checks.check_object(s, variables.kind_in(own.scope), written, declarator)
        _variable(p, own, name)


@recursive
def _specialization(p: Parser) -> None:
    """What follows `template <>`."""
    s, start = p.s, p.pos
    if p.value == "template":
        declaration(p, specializes_member=True)
    elif name := _class_name(p):
        record = rules.specialize_class(s, name)
        if p.value != ";":
            p.seek(start)
            outer, s.scope = s.scope, declarators.member_scope(p, name)
            classes.instance(p, record)
            s.scope = outer
        p.semicolon("after class")
    else:
        written, declarator = _signature(p)
        if (
            declarator
            and declarator.name
            and declarator.name.arguments is not None
            and not isinstance(declarator.type, FunctionType)
        ):
            variable = variables.build(s, written, declarator)
            rules.specialize_variable(s, variable, declarator.name)
            variables.initialize(s, variable, initializers.initializer(p))
            p.semicolon("after declaration")
        else:
            p.seek(start)
            declarations.simple(p, specializing=True)


def declaration(p: Parser, specializes_member: bool = False) -> None:
    if p.ahead() != "<":
        explicit_instantiation(p)
        return
    s, outer = p.s, p.s.scope
    if s.function:
        raise SourceError(p.token, "templates can only be declared in namespace or class scope")
    own = header(p)
    try:
        if own.parameters:
            _templated(p, own._replace(specializes_member=True) if specializes_member else own)
        else:
            s.scope = outer
            _specialization(p)
    finally:
        s.scope = outer


def explicit_instantiation(p: Parser) -> None:
    """[extern] template declaration"""
    s, extern = p.s, p.accept("extern")
    p.advance()
    written = specifiers.parse(p, may_omit=True)
    if not written.words.isdisjoint(("inline", "constexpr")):
        raise SourceError(written.at, "explicit instantiation cannot be 'inline' or 'constexpr'")
    if p.value == ";" and isinstance(written.type, RecordType):
        instantiation.request_explicitly(s, written.type.record, written.at, extern)
    else:
        declarator = declarators.parse(p, written, declarators.NAMED)
        name = declarator.name
        assert name
        if isinstance(declarator.type, FunctionType):
            function = rules.named_specialization(s, function_rules.build(s, written, declarator), name)
            instantiation.request_explicitly(s, function, name.at, extern)
        elif name.arguments is not None:
            variable = instantiation.variable_instance(
                s, rules.primary_of(name, TemplateKind.VARIABLE), name.arguments, name.at
            )
            instantiation.request_explicitly(s, variable, name.at, extern)
        elif name.found:
            instantiation.request_explicitly(s, name.found[0], name.at, extern)
    p.semicolon("after explicit instantiation")
