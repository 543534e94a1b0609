"""Deduction guides: those that are written, and those that a class template's constructors imply."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Final

from hipfront.parse import skipping
from hipfront.parse.declarations import declarations, declarators, specifiers
from hipfront.parse.templates import packs, templates
from hipfront.sema.declarations import declarators as type_rules
from hipfront.sema.declarations import templates as template_rules
from hipfront.sema.declarations.templates import Header
from hipfront.sema.names import lookup
from hipfront.sema.templates import instantiation, template_arguments
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import (
    HOST_DEVICE,
    Constant,
    Deferred,
    Function,
    FunctionScope,
    TemplateScope,
    TypeAlias,
    Variable,
)
from hipfront.tree.declarators import Declarator, Specifiers
from hipfront.tree.kinds import TemplateKind
from hipfront.tree.templates import (
    AUTO,
    Argument,
    ExpansionType,
    PackBinding,
    Placeholder,
    Source,
    Template,
    TemplateParameter,
    flattened,
)
from hipfront.tree.types import PLAIN, FunctionType, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

_NOT_FIELDS: Final = frozenset(
    ("static", "using", "typedef", "friend", "template", "static_assert", "enum", "struct", "class", "(")
)


def starts(p: Parser, written: Specifiers) -> bool:
    is_template = isinstance(written.type, Placeholder) and written.type.template is not None
    return is_template and p.value == "(" and p.values[skipping.after_group(p, p.pos)] == "->"


def _guide(p: Parser, type: Type, parameters: list[Variable]) -> Function:
    assert isinstance(type, FunctionType)
    guide = Function("(deduction guide)", p.token, p.s.globals, type)
    guide.parameters, guide.side = parameters, HOST_DEVICE
    return guide


def signature(p: Parser, written: Specifiers) -> Function:
    """( parameters ) -> type"""
    declarator = Declarator(written.at)
    type = declarators.function_suffix(p, AUTO, declarator)
    assert declarator.signature
    return _guide(p, type, declarator.signature.parameters)


def _as_template(p: Parser, own: Header, pattern: Function) -> Template:
    template = template_rules.new_template(
        p.s, own, TemplateKind.FUNCTION, pattern.name, pattern.at, p.s.globals
    )
    template.pattern = pattern
    return template


def declare(p: Parser, own: Header | None, written: Specifiers) -> None:
    assert isinstance(written.type, Placeholder) and written.type.template
    guide = signature(p, written)
    written.type.template.guides.append(_as_template(p, own, guide) if own else guide)
    p.semicolon("after deduction guide")


def _bases(p: Parser, definition: Source) -> list[Variable]:
    """An aggregate's bases, as parameters."""

    def base(p: Parser) -> Type:
        p.accept("public")
        return declarators.type_id(p)

    body, found = p.pos, []
    if ":" in p.values[definition.start : body]:
        p.seek(p.values.index(":", definition.start) + 1)
        for type in packs.comma_list(p, base, "{", lambda pattern, at: ExpansionType(pattern)):
            pattern = type.pattern if isinstance(type, ExpansionType) else type
            assert isinstance(pattern, Type)
            found.append(Variable("", p.token, None, pattern))
            found[-1].is_pack = pattern is not type
        p.seek(body)
    return found


def _fields(p: Parser) -> list[Variable]:
    """An aggregate's members, as parameters."""
    found: list[Variable] = []
    p.advance()
    while p.value not in ("}", ""):
        start = p.pos
        skipping.declaration(p)
        end = p.pos
        if _NOT_FIELDS.isdisjoint(p.values[start:end]):
            p.seek(start)
            written = specifiers.parse(p)
            while p.value != ";":
                declarator = declarators.parse(p, written, declarators.NAMED)
                found.append(
                    Variable(
                        "", declarator.at, None, type_rules.parameter_type(declarator.type, declarator.at)
                    )
                )
                skipping.until(p, (",", ";"))
                p.accept(",")
        p.seek(end)
    return found


def _read_aliases(p: Parser, definition: Source) -> None:
    """The class's own typedefs up to here, which a constructor's parameters may use."""
    end, pos = p.pos, p.values.index("{", definition.start) + 1
    while pos < end:
        if p.values[pos] == "typedef" or (p.values[pos] == "using" and p.values[pos + 2] == "="):
            p.seek(pos)
            with suppress(SourceError):
                declarations.declaration(p)
        pos = skipping.after_group(p, pos) if p.values[pos] in skipping.CLOSERS else pos + 1
    p.seek(end)


def constructor_guide(p: Parser, template: Template) -> Function:
    """From a constructor's `(`, or an aggregate's `{`."""
    s, at = p.s, p.token
    assert template.definition
    own: list[Argument] = []
    for parameter in template.definition.parameters:
        found = lookup.unqualified(s, parameter.name)[0] if parameter.name else None
        if isinstance(found, TemplateParameter):
            own += flattened([template_arguments.as_argument(found)])
        elif found:
            elements = found.elements if isinstance(found, PackBinding) else [found]
            own += [
                e.value if isinstance(e, Constant) else e.type
                for e in elements
                if isinstance(e, (Constant, TypeAlias))
            ]
    result = instantiation.specialize(s, template, own, at)
    scope = s.scope = FunctionScope(s.scope)
    scope.names[template.name] = [TypeAlias(template.name, at, None, result)]
    _read_aliases(p, template.definition)
    if p.value == "{":
        parameters = [*_bases(p, template.definition), *_fields(p)]
        return _guide(p, type_rules.function(result, parameters, PLAIN, at), parameters)
    parameters = declarators.parameters(p, scope)[0]
    guide = _guide(p, type_rules.function(result, parameters, PLAIN, at), parameters)
    skipping.until(p, ("requires", "{", ":", ";", "="))
    if p.accept("requires"):
        guide.constraint = Deferred(p.pos, scope)
    return guide


def _implied(
    p: Parser, template: Template, source: Source, parameters: list[TemplateParameter], constraint: int | None
) -> list[Template]:
    own, outer = Header(parameters, source.scope, p.pos, constraint), p.s.scope
    try:
        guide = _as_template(p, own, constructor_guide(p, template))
    except SourceError:
        return []  # its parameters name members of the class, from which nothing could be deduced
    finally:
        p.s.scope = outer
        p.seek(own.start)
    guide.guide_for = template
    return [guide]


def _skip_member(p: Parser) -> None:
    """By its brackets alone, since the names of the class's other members are not known here."""
    while p.value not in ("}", "") and not p.accept(";"):
        is_body = p.value == "{"
        p.seek(skipping.after_group(p, p.pos) if p.value in skipping.CLOSERS else p.pos + 1)
        if is_body and p.value not in ("{", ",", "...", ";"):
            return


def of_constructors(p: Parser, template: Template, source: Source) -> list[Template]:
    s = p.s
    scope = s.scope = TemplateScope(source.scope)
    scope.names = {parameter.name: [parameter] for parameter in source.parameters}
    skipping.until(p, ("{",))
    body, found, has_constructor = p.pos, [], False
    p.advance()
    while p.value not in ("}", ""):
        s.scope, own = scope, Header([], scope, p.pos)
        if p.ahead() == ":" and p.value in ("public", "private", "protected"):
            p.seek(p.pos + 2)
            continue
        start = p.pos
        try:
            own = templates.header(p) if p.value == "template" else own
        except SourceError:
            p.seek(start)
        while p.value in ("constexpr", "consteval", "inline", "explicit", "__attribute__") or (
            p.value == "(" and p.pos > start
        ):
            p.seek(skipping.after_group(p, p.pos) if p.value == "(" else p.pos + 1)
        if p.value == template.name and p.ahead() == "(":
            p.advance()
            has_constructor = True
            parameters = [*source.parameters, *own.parameters]
            for parameter in own.parameters:
                parameter.index += len(source.parameters)
                parameter.siblings = parameters
            found += _implied(p, template, source, parameters, own.constraint)
        _skip_member(p)
    if not has_constructor and s.options.standard >= 20:
        s.scope = scope
        p.seek(body)
        found += _implied(p, template, source, [*source.parameters], None)
    return found
