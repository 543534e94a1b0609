"""Names, with their qualifiers and template arguments. Lookup happens as they are read.

Whether `<` opens template arguments, and whether a name is a type, depend on what lookup finds. Telling a
declaration from an expression reads a name ahead, so the last name is remembered and not parsed twice.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from hipfront.parse.declarations import declarators, specifiers
from hipfront.parse.host import host
from hipfront.parse.templates import templates
from hipfront.sema.classes import captures
from hipfront.sema.context import Preserved, Sema
from hipfront.sema.expressions import conversions, members, names
from hipfront.sema.names import access, dependence, lookup
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import SourceError
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    CONVERSION,
    DESTRUCTOR,
    Decl,
    Field,
    Function,
    Namespace,
    Record,
    Scope,
    Tag,
    TypeDecl,
    Variable,
)
from hipfront.tree.declarators import Name
from hipfront.tree.kinds import ParameterKind, TemplateKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import (
    DEPENDENT,
    MemberType,
    PackBinding,
    PackElement,
    SpecializationType,
    Template,
    TemplateParameter,
)
from hipfront.tree.types import EnumType, RecordType, Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

STARTS: Final = frozenset(("::", "operator", "decltype"))
_CONTINUES: Final = frozenset(("::", "<"))
_NO_TYPES: Final = frozenset((Variable, Function, Field))
_OF_TYPES: Final = frozenset((TemplateKind.CLASS, TemplateKind.ALIAS, ParameterKind.TEMPLATE))
_PAIRED_OPERATORS: Final = {"(": ")", "[": "]"}
_SYMBOLS: Final = (
    "+ - * / % ^ & | ~ ! = < > += -= *= /= %= ^= &= |= << <<= >>= == != <= >= <=> && || ++ -- , -> ->*"
)
_OVERLOADABLE: Final = frozenset(_SYMBOLS.split())


class Remembered:
    """The last long name. Looking ahead would otherwise parse nested ones exponentially often."""

    def __init__(
        self,
        start: int,
        end: int,
        scope: Scope,
        name: Name,
        packs: list[Decl],
        is_dependent: bool,
        is_type_dependent: bool,
    ) -> None:
        self.start = start
        self.end = end
        self.scope = scope
        self.name = name
        self.packs = packs
        self.is_dependent = is_dependent
        self.is_type_dependent = is_type_dependent


def starts(p: Parser) -> bool:
    return p.tokens[p.pos].type == "ID" or p.value in STARTS


def _operator_name(p: Parser, name: Name) -> None:
    """operator symbol | operator type | operator "" suffix"""
    token = p.token
    if token.type == "STRING":
        p.advance()
        name.text = 'operator""' + (token.value[2:] or p.identifier().value)
    elif specifiers.starts_type(p) or token.type == "ID":
        name.text, name.conversion = CONVERSION, declarators.conversion_type(p)
    else:
        symbol = p.advance().value
        if symbol in _PAIRED_OPERATORS:
            symbol += p.expect(_PAIRED_OPERATORS[symbol]).value
        elif token.type == "RSHIFT":
            symbol += p.advance().value
        elif symbol in ("new", "delete"):
            symbol = " " + symbol + ("[]" if p.value == "[" and p.ahead() == "]" else "")
            p.seek(p.pos + 2 * symbol.endswith("]"))
        elif symbol not in _OVERLOADABLE:
            raise SourceError(token, "expected a type or an operator that can be overloaded")
        name.text = "operator" + symbol
        lookup.read_operators(p.s, name.text)


def _unqualified(p: Parser) -> Name:
    at = p.advance()
    name = Name(at.value, at)
    if at.value == "operator":
        _operator_name(p, name)
    elif at.value == "~":
        name.text = DESTRUCTOR
        name.destroyed = p.identifier()
        if p.value == "<":
            templates.arguments(p)
    elif at.type != "ID":
        raise SourceError(at, "expected unqualified-id")
    return name


def template_of(decl: Decl) -> Template | TemplateParameter | None:
    """The template that a name means when `<` follows it."""
    if isinstance(decl, Template):
        return decl
    if isinstance(decl, Record):
        return decl.template
    return decl if isinstance(decl, TemplateParameter) and decl.kind is ParameterKind.TEMPLATE else None


def _is_scope(p: Parser) -> bool:
    """Whether `<...>::` is here, as in `Outer<T>::Inner<N>::f`, which needs no `template` keyword."""
    pos, depth = p.pos + 1, 1
    while depth and p.values[pos] not in (";", "{", "(", ""):
        depth += (p.values[pos] == "<") - (p.values[pos] == ">")
        pos += 1
    return not depth and p.values[pos] == "::"


def _takes_arguments(p: Parser, name: Name) -> bool:
    for decl in name.found:
        decl = decl.element if isinstance(decl, PackElement) else decl
        if template_of(decl) or (isinstance(decl, PackBinding) and decl.kind == ParameterKind.TEMPLATE):
            return True
    if isinstance(name.qualifier, Type):
        return not p.s.function and _is_scope(p)
    if not all(map(lookup.is_function, name.found)) or (name.qualifier and name.found):
        return False
    return name.text in p.s.template_names and (p.s.options.standard >= 20 or not name.found)


def type_of(p: Parser, name: Name) -> Type | None:
    found = name.found
    if not found:
        return None
    decl = found[0]
    if lookup.is_function(decl):
        return None
    if len(found) > 1 and (name.arguments is None or len({*map(template_of, found)}) > 1):
        decl = lookup.single(found, name.at)
    element = decl.element if isinstance(decl, PackElement) else decl
    if name.arguments is not None:
        template = template_of(element)
        if template and template.kind in _OF_TYPES:
            names.resolve_pack(p.s, decl)
            return instantiation.specialize(p.s, template, name.arguments, name.at)
    kind = ParameterKind.TYPE if name.arguments is None else ParameterKind.TEMPLATE
    if isinstance(element, TypeDecl) or (isinstance(element, TemplateParameter) and element.kind is kind):
        type = element.type
    elif isinstance(element, PackBinding) and element.kind is kind:
        type = DEPENDENT
    else:
        return None
    names.resolve_pack(p.s, decl)
    return type


def dependent_type(name: Name) -> Type | None:
    """What a member of a dependent class is, where it has to be a type."""
    return MemberType(name.qualifier, name.text, name.arguments) if isinstance(name.qualifier, Type) else None


def _scope_of_type(p: Parser, type: Type, name: Name) -> Tag | Type:
    if type.dependent:
        return type.unqualified
    if isinstance(type, EnumType):
        return type.enum
    if not isinstance(type, RecordType):
        raise SourceError(
            name.at, f"type {quoted(type)} cannot be used prior to '::' because it has no members"
        )
    conversions.require_members(p.s, type, name.at, "nested name specifier has incomplete type")
    return type.record


def _scope_of(p: Parser, name: Name) -> Namespace | Tag | Type:
    if type := name.type or name.unknown or dependent_type(name):
        return _scope_of_type(p, type, name)
    if not name.found:
        raise names.undeclared(p.s, name)
    found = name.found[0]
    if not isinstance(found, Namespace):
        problem = (
            "requires template arguments"
            if template_of(found)
            else "is not a class, namespace, or enumeration"
        )
        raise SourceError(name.at, f"'{name.text}' {problem}")
    return found


def _look_up(p: Parser, name: Name, object: Record | None) -> None:
    scope = name.qualifier or object
    if isinstance(scope, Record):
        members.find(p.s, scope, name)
    elif isinstance(scope, (Namespace, Tag)):
        name.found = lookup.qualified(p.s, scope, name.text)
    if not name.qualifier and (not object or (not name.found and p.value in _CONTINUES)):
        name.found = lookup.unqualified(p.s, name.text)
        if p.value == "::" and name.found and type(name.found[0]) in _NO_TYPES:
            _look_past_values(p.s, name)


def _look_past_values(s: Sema, name: Name) -> None:
    """Before `::`, a variable or a function does not hide a type or a namespace further out."""
    with Preserved(s):
        while s.scope.outer:
            s.scope = s.scope.outer
            found = lookup.unqualified(s, name.text)
            if found and type(found[0]) not in _NO_TYPES:
                name.found = found
                return


def _names_constructor(name: Name) -> bool:
    owner = name.qualifier.template if isinstance(name.qualifier, SpecializationType) else name.qualifier
    return isinstance(owner, (Record, Template, MemberType)) and owner.name == name.text


def parse(p: Parser, object: Record | None = None, in_dependent_object: bool = False) -> Name:
    """[::] [name [<arguments>] ::]... [template] name [<arguments>]"""
    s, start = p.s, p.pos
    at = p.tokens[start]
    if at.type == "ID" and p.values[start + 1] not in _CONTINUES:
        name = Name(at.value, p.advance())
        if in_dependent_object:
            return name
        found = name.found = lookup.member(object, at.value) if object else lookup.unqualified(s, at.value)
        if not found and not object and s.is_tolerant:
            host.note_if_unknown(p, name)
        elif found and (type(found[0]) not in _NO_TYPES or len(found) > 1):
            name.type = type_of(p, name)
        return name
    last = p.last_name
    if last and last.start == start and last.scope is s.scope:
        p.seek(last.end)
        s.packs += last.packs
        if last.is_dependent:
            dependence.count(s, last.is_type_dependent)
        return last.name
    mark, uses, typed = len(s.packs), s.dependent_uses, s.type_dependent_uses
    name = _parse(p, object, in_dependent_object)
    p.last_name = Remembered(
        start, p.pos, s.scope, name, s.packs[mark:], s.dependent_uses != uses, s.type_dependent_uses != typed
    )
    return name


def check_typename(p: Parser, name: Name) -> None:
    """Where an expression could stand as well, a dependent member is a type only after `typename`."""
    if name.type and name.is_unknown_member and instantiation.in_instance(p.s):
        qualifier = name.outer.text if name.outer else ""
        raise SourceError(
            name.first.at, f"missing 'typename' prior to dependent type name '{qualifier}::{name.text}'"
        )


def check_template_keyword(p: Parser, name: Name) -> None:
    """Of a dependent member in an expression. Without the keyword, `<` is a comparison."""
    is_missing = name.arguments is not None and not name.has_template_keyword and name.found
    if is_missing and instantiation.in_instance(p.s):
        raise SourceError(
            name.at, f"missing 'template' keyword prior to dependent template name '{name.text}'"
        )


def _with_arguments(p: Parser, name: Name) -> None:
    """Dependent arguments make a template-id dependent in its type, unless it is a concept's."""
    s = p.s
    uses, before, waiting = s.dependent_uses, s.type_dependent_uses, captures.waiting(s)
    name.arguments_start = p.pos
    alias = name.found[0] if name.found and s.function and s.instantiation else None
    if isinstance(alias, Template) and alias.kind == TemplateKind.ALIAS and not alias.builtin:
        name.arguments = templates.arguments(p, templates.ignored_parameters(p, alias))
    else:
        name.arguments = templates.arguments(p)
    if specifiers.concept_of(name):
        s.type_dependent_uses = before
    elif s.dependent_uses != uses:
        dependence.count(s)
    elif name.found and (template := template_of(name.found[0])) and template.kind in _OF_TYPES:
        captures.drop_since(s, waiting)


def _parse(p: Parser, object: Record | None, in_dependent_object: bool) -> Name:
    qualifier: Namespace | Tag | Type | None = None
    name: Name | None = None
    typed = p.s.type_dependent_uses
    if p.value == "::":
        p.advance()
        qualifier = p.s.globals
    elif p.value == "decltype":
        name = Name("decltype", p.token)
        name.type = specifiers.decltype(p)
        if p.ahead() == "*" or not p.accept("::"):
            return name
        qualifier = _scope_of_type(p, name.type, name)
    while True:
        forced = p.value == "template" and p.accept("template")
        outer, name = name, _unqualified(p)
        name.qualifier, name.outer, name.has_template_keyword = qualifier, outer, forced
        if isinstance(qualifier, Record) and p.s.type_dependent_uses != typed:
            if dependence.is_known_member(p.s, qualifier, name.text):
                p.s.type_dependent_uses = typed
                dependence.count_use(p.s, qualifier, name.text)
            else:
                name.is_unknown_member = True
        if qualifier and p.value == "(" and _names_constructor(name):
            name.text = CONSTRUCTOR
            return name
        if not in_dependent_object or p.value == "::":
            _look_up(p, name, object)
        if p.value == "<" and (forced or (not in_dependent_object and _takes_arguments(p, name))):
            _with_arguments(p, name)
        name.type = type_of(p, name)
        if name.type and isinstance(qualifier, Record):
            access.check_type(p.s, name.found[0], qualifier, name.at)
        if not name.found and not in_dependent_object and not object and p.s.is_tolerant:
            host.note_if_unknown(p, name)
        if p.value != "::" or p.ahead() == "*" or (name.found and lookup.is_function(name.found[0])):
            return name
        p.advance()
        qualifier = _scope_of(p, name)
