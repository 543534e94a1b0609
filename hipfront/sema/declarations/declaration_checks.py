"""Which specifiers and names each kind of declaration may have."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hipfront.options import Language
from hipfront.sema.context import Sema
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import (
    HOST,
    Attribute,
    Constant,
    Decl,
    Function,
    Record,
    Scope,
    TemplateScope,
    TypeAlias,
    Variable,
    enclosing,
)
from hipfront.tree.declarators import Declarator, Specifiers
from hipfront.tree.kinds import DeclarationKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import PackBinding, TemplateParameter

_STATIC_DATA: Final = "static extern constexpr constinit thread_local"
_ANY_FUNCTION: Final = "inline constexpr consteval _Noreturn"
_ALLOWED_WORDS: Final = {
    DeclarationKind.PARAMETER: "register",
    DeclarationKind.TEMPLATE_PARAMETER: "",
    DeclarationKind.TYPEDEF: "typedef",
    DeclarationKind.DATA_MEMBER: "mutable",
    DeclarationKind.STATIC_DATA_MEMBER: "static inline constexpr constinit thread_local",
    DeclarationKind.LOCAL_VARIABLE: f"{_STATIC_DATA} register",
    DeclarationKind.VARIABLE: f"{_STATIC_DATA} inline",
    DeclarationKind.FUNCTION: f"{_ANY_FUNCTION} static extern",
    DeclarationKind.FRIEND_FUNCTION: f"{_ANY_FUNCTION} friend",
    DeclarationKind.MEMBER_FUNCTION: f"{_ANY_FUNCTION} static virtual",
    DeclarationKind.CONSTRUCTOR: f"{_ANY_FUNCTION} explicit",
    DeclarationKind.DESTRUCTOR: "inline constexpr virtual",
    DeclarationKind.CONVERSION_FUNCTION: f"{_ANY_FUNCTION} virtual explicit",
    DeclarationKind.OUTSIDE_MEMBER: f"{_ANY_FUNCTION} extern",
    DeclarationKind.UNNAMED: "static extern typedef friend mutable",
}
_ALLOWED: Final = {kind: {"__extension__", *words.split()} for kind, words in _ALLOWED_WORDS.items()}
_MAY_BE_ALIGNED: Final = frozenset(
    (
        DeclarationKind.DATA_MEMBER,
        DeclarationKind.STATIC_DATA_MEMBER,
        DeclarationKind.LOCAL_VARIABLE,
        DeclarationKind.VARIABLE,
    )
)


def check_specifiers(
    s: Sema, kind: DeclarationKind, specifiers: Specifiers, declarator: Declarator | None
) -> None:
    name = declarator.name if declarator else None
    at = name.at if name else specifiers.at
    if not specifiers.words <= _ALLOWED[kind]:
        raise SourceError(at, f"a {kind} cannot be '{min(specifiers.words - _ALLOWED[kind])}'")
    if "register" in specifiers.words and s.options.standard >= 17:
        s.warn("register", SourceError(at, "ISO C++17 does not allow 'register' storage class specifier"))
    if kind not in _MAY_BE_ALIGNED:
        for attribute in (*specifiers.attributes, *(declarator.attributes if declarator else ())):
            if attribute.name == "alignas":
                raise SourceError(attribute.at, f"'alignas' attribute cannot be applied to a {kind}")


def check_object(s: Sema, kind: DeclarationKind, specifiers: Specifiers, declarator: Declarator) -> None:
    """Checks the declaration of anything but a function."""
    if specifiers.words or specifiers.attributes or declarator.attributes:
        check_specifiers(s, kind, specifiers, declarator)
    name = declarator.name
    if not name:
        return
    if name.at.type != "ID" or name.text != name.at.value:
        raise SourceError(name.at, f"the name of a {kind} must be an identifier")
    if (name.qualifier or name.arguments is not None) and kind is not DeclarationKind.VARIABLE:
        is_template = kind is DeclarationKind.STATIC_DATA_MEMBER and not name.qualifier
        if not is_template:
            raise SourceError(name.at, f"the name of a {kind} cannot have a qualifier or template arguments")


def check_restrict(type: t.Type, at: Token) -> None:
    element = t.innermost_element(type)
    if not element.dependent and not isinstance(element, (t.PointerType, t.ReferenceType)):
        raise SourceError(at, f"restrict requires a pointer or reference ({quoted(type)} is invalid)")


def check_alignas(written: Sequence[Attribute], align: int, type: t.Type) -> None:
    at = next((attribute.at for attribute in written if attribute.name == "alignas"), None)
    if at and not type.dependent and align < type.align:
        least = f"minimum alignment of {type.align} for type {quoted(type)}"
        raise SourceError(at, f"requested alignment is less than {least}")


def check_empty_array(s: Sema, variable: Variable) -> None:
    """Of a variable with no elements. A lambda counts as part of the function that it is written in."""
    functions = [decl for decl in enclosing(s.context) if isinstance(decl, Function)]
    function = next((f for f in functions if not (f.record and f.record.closure)), None)
    if function and function.side != HOST and s.options.language is Language.HIP:
        raise SourceError(variable.at, "zero-length arrays are not permitted in HIP device code")


def _is_template_parameter(decl: Decl) -> bool:
    if isinstance(decl, PackBinding):
        return decl.parameter is not None
    return isinstance(decl, TemplateParameter) or (
        isinstance(decl, (TypeAlias, Constant)) and not decl.parent
    )


def check_shadowing(decl: Decl, innermost: Scope, home: Scope) -> None:
    """A member that is defined outside its class does not see the names of the class's parameters."""
    scope: Scope | None = innermost
    while scope and (scope is home or not isinstance(scope, Record)):
        found = scope.names.get(decl.name) if isinstance(scope, TemplateScope) else None
        if found and _is_template_parameter(found[0]):
            error = SourceError(decl.at, f"declaration of '{decl.name}' shadows template parameter")
            raise error.note(found[0].at, "template parameter is declared here")
        scope = scope.outer
