"""The specifiers that start a declaration: its base type, qualifiers, storage and attributes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.parse import ambiguity, names
from hipfront.parse.declarations import attributes, classes, enums
from hipfront.parse.declarations import declarators as declarator_syntax
from hipfront.parse.expressions import expressions
from hipfront.parse.host import host
from hipfront.parse.templates import templates
from hipfront.sema.builtins import traits
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.sema.declarations import declaration_checks, declarators, initialization
from hipfront.sema.expressions import bit_ints, complexes, constants, refused
from hipfront.sema.expressions import names as name_rules
from hipfront.sema.names import dependence, lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import Attribute, Record, TypeDecl, Variable
from hipfront.tree.declarators import Name, Specifiers
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import ParameterKind, TemplateKind
from hipfront.tree.templates import (
    AUTO,
    DECLTYPE_AUTO,
    DEPENDENT,
    Placeholder,
    Template,
    TemplateParameter,
    TypeConstraint,
)
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

QUALIFIERS: Final = {"const": t.CONST, "volatile": t.VOLATILE, "__restrict": t.RESTRICT}
WORDS: Final = frozenset(
    [
        "typedef",
        "static",
        "extern",
        "inline",
        "constexpr",
        "consteval",
        "constinit",
        "friend",
        "virtual",
        "explicit",
        "mutable",
        "register",
        "thread_local",
        "__thread",
        "_Thread_local",
        "_Noreturn",
        "__extension__",
    ]
)
_SIZED: Final = {
    "": t.INT,
    "short": t.SHORT,
    "long": t.LONG,
    "long long": t.LONGLONG,
    "__int128": t.INT128,
    "char": t.SCHAR,
}
BASIC: Final = frozenset(
    {word for name in t.FUNDAMENTAL_TYPES for word in name.split() if not word.startswith("__amdgpu")}
)
_BIT_INTS: Final = frozenset(("_BitInt", "_ExtInt"))
_CLASS_KEYS: Final = frozenset(("struct", "class", "union"))
_PLAIN_WORDS: Final = frozenset(("inline", "constexpr", "friend", "virtual"))
_STORAGE: Final = frozenset(("typedef", "static", "extern", "mutable", "register"))


def basic_type(words: list[str], specifiers: Specifiers) -> Type:
    """Such words as `unsigned long int`, in any order."""
    if found := _PLAIN_TYPES.get(" ".join(words)):
        return found
    signs = [word for word in words if word in ("signed", "unsigned")]
    rest = sorted(word for word in words if word not in signs)
    if rest == ["double", "long"] and not signs:
        return t.LONGDOUBLE
    if "int" in rest and "char" not in rest and "__int128" not in rest:
        rest.remove("int")
    type = _SIZED.get(" ".join(rest))
    if not type or len(set(signs)) > 1:
        raise SourceError(specifiers.at, f"'{' '.join(words)}' is not a valid type")
    return t.UNSIGNED_OF[type] if "unsigned" in signs else type


def decltype(p: Parser) -> Type:
    """decltype ( expression ) | decltype ( auto )"""
    p.advance()
    if p.ahead() == "auto" and p.ahead(2) == ")":
        p.seek(p.pos + 3)
        return DECLTYPE_AUTO
    uses = p.s.dependent_uses
    operand = expressions.unevaluated(p, expressions.parenthesized_operand)
    if p.s.dependent_uses != uses:
        dependence.count(p.s)
    return declarators.decltype(p.s, operand, not operand.parenthesized)


@recursive
def _typeof(p: Parser, specifiers: Specifiers) -> Type:
    at = p.advance()
    operand = expressions.type_or_operand(p)
    if isinstance(operand, Expr) and operand.type.dependent and not p.s.in_pattern:
        raise unsupported(at, "typeof of a dependent expression in a template's signature is")
    type = operand if isinstance(operand, Type) else operand.type
    return type.unqualified if "unqual" in at.value else type


def _typename(p: Parser, specifiers: Specifiers) -> Type:
    p.advance()
    name = names.parse(p)
    if not name.qualifier:
        raise SourceError(name.at, "expected a qualified name after 'typename'")
    type = name.type or name.unknown or names.dependent_type(name) or _deduced_class(name)
    if not type:
        if not name.found:
            raise name_rules.undeclared(p.s, name, "unknown type name", member="type")
        raise SourceError(name.at, f"typename specifier refers to non-type member '{name.text}'")
    return type


@recursive
def _transform(p: Parser, specifiers: Specifiers) -> Type:
    at, opening = p.advance(), p.expect("(")
    type = declarator_syntax.type_id(p)
    p.close(")", opening)
    return traits.transformed(at, type)


def _bit_int(p: Parser, specifiers: Specifiers) -> Type:
    """_BitInt ( width ), with no word for its sign."""
    at = p.advance()
    return bit_ints.type_of(p.s, at, _width(p), ())


def _width(p: Parser) -> Expr:
    return expressions.unevaluated(p, expressions.parenthesized_operand)


@recursive
def _atomic(p: Parser, specifiers: Specifiers) -> Type:
    """_Atomic ( type )"""
    at, opening = p.advance(), p.expect("(")
    type = declarator_syntax.type_id(p)
    p.close(")", opening)
    return refused.atomic(p.s, at, type)


def _complex(p: Parser, specifiers: Specifiers) -> Type:
    """With no other word, it is of doubles."""
    return complexes.type_of(p.s, p.advance(), t.DOUBLE)


_TYPE_RULES: Final[dict[str, Callable[[Parser, Specifiers], Type]]] = {
    **dict.fromkeys(_CLASS_KEYS, lambda p, specifiers: classes.specifier(p, specifiers)),
    **dict.fromkeys(("typeof", "__typeof_unqual__"), _typeof),
    "_Complex": _complex,
    **dict.fromkeys(traits.TRANSFORMS, _transform),
    "enum": lambda p, specifiers: enums.specifier(p, specifiers),
    "typename": _typename,
    "_Atomic": _atomic,
    "__auto_type": lambda p, specifiers: _auto(p, in_parameter=False),
    **dict.fromkeys(_BIT_INTS, _bit_int),
    **dict.fromkeys(("__float128", "__ibm128"), lambda p, specifiers: refused.wide_float(p.s, p.advance())),
}
TYPE_KEYWORDS: Final = frozenset((*BASIC, *QUALIFIERS, *_TYPE_RULES, "auto", "__attribute__"))
DECLARATION_KEYWORDS: Final = TYPE_KEYWORDS | (WORDS - {"__extension__"}) | {"alignas", "__noinline__"}


_SPECIFIER_WORDS: Final = DECLARATION_KEYWORDS | WORDS
_LONGER_TYPES: Final = _SPECIFIER_WORDS | {"[", "::", "<", "("}  # what may go on from a first word
_PLAIN_TYPES: Final = {
    **{name: type for name, type in t.FUNDAMENTAL_TYPES.items() if BASIC.issuperset(name.split())},
    "unsigned": t.UINT,
    "signed": t.INT,
}


def one_word_type(p: Parser) -> Type | None:
    """Takes a type that is one keyword or one plain name, as most are."""
    pos = p.pos
    if p.values[pos + 1] in _LONGER_TYPES:
        return None
    type = _PLAIN_TYPES.get(p.value)
    if type is None:
        if p.tokens[pos].type != "ID" or len(found := lookup.unqualified(p.s, p.value)) != 1:
            return None
        decl = found[0]
        if not isinstance(decl, TypeDecl) and (
            not isinstance(decl, TemplateParameter) or decl.kind != ParameterKind.TYPE or decl.is_pack
        ):
            return None
        type = decl.type
    p.pos, p.value = pos + 1, p.values[pos + 1]
    return type


def plain_type(p: Parser) -> Type | None:
    """The same, with or without a `const` before it."""
    if p.value != "const":
        return one_word_type(p)
    p.advance()
    if type := one_word_type(p):
        return type.qualified(t.CONST)
    p.seek(p.pos - 1)
    return None


def _deduced_class(name: Name) -> Placeholder | None:
    template = name.found[0] if name.found and name.arguments is None else None
    if isinstance(template, Template) and template.kind in (TemplateKind.CLASS, TemplateKind.ALIAS):
        return Placeholder(name.text, template)
    return None


def concept_of(name: Name) -> TypeConstraint | None:
    concept = name.found[0] if name.found else None
    if not isinstance(concept, Template) or concept.kind != TemplateKind.CONCEPT:
        return None
    return TypeConstraint(
        concept, name.arguments or (), None if name.arguments is None else name.arguments_start
    )


def names_type(p: Parser, name: Name) -> bool:
    """The parser stands just after the name."""
    if name.type or _deduced_class(name):
        return True
    if name.unknown:
        return host.looks_like_type(p)
    if isinstance(name.qualifier, Type):
        return p.token.type == "ID"  # C++20 needs no `typename` where only a type can stand
    return p.value in ("auto", "decltype") and concept_of(name) is not None


def starts_type(p: Parser) -> bool:
    if p.value in TYPE_KEYWORDS:
        return True
    if not names.starts(p) or p.value == "operator":
        return False
    start = p.pos
    answer = names_type(p, names.parse(p))
    p.seek(start)
    return answer


def _auto(p: Parser, in_parameter: bool, concept: TypeConstraint | None = None) -> Type:
    if p.value == "decltype":
        return decltype(p)
    if in_parameter:
        return templates.invented_type(p, concept)
    p.advance()
    if not concept:
        return AUTO
    constrained = Placeholder("auto")
    constrained.concept = concept
    return constrained


def _starts_constructor(p: Parser, name: Name) -> bool:
    scope = lookup.declaring_scope(p.s)
    is_own_name = isinstance(scope, Record) and not name.qualifier and name.text == scope.name
    return is_own_name and p.value == "(" and not ambiguity.peek(p, ambiguity.encloses_pointer)


def _named_type(p: Parser, in_parameter: bool, may_omit: bool) -> Type | None:
    start = p.pos
    name = names.parse(p)
    if may_omit and _starts_constructor(p, name):
        pass
    elif name.type or (name.unknown and not (may_omit and name.qualifier and p.value == "(")):
        return name.type or name.unknown
    elif names_type(p, name):
        concept = concept_of(name)
        return (
            _auto(p, in_parameter, concept) if concept else _deduced_class(name) or names.dependent_type(name)
        )
    elif isinstance(name.qualifier, Type) and not may_omit:
        return names.dependent_type(name)
    elif not (may_omit and name.qualifier and (p.value == "(" or isinstance(name.qualifier, Type))):
        raise _not_a_type(p, name)
    p.seek(start)
    return None


def _not_a_type(p: Parser, name: Name) -> SourceError:
    if name.found:
        return SourceError(name.at, f"'{name.text}' does not name a type")
    if p.s.function and p.token.type == "ID":
        casualty = Variable(p.value, p.token, p.s.context, t.INT)
        casualty.invalid = True
        p.s.scope.names.setdefault(p.value, [casualty])
    return name_rules.undeclared(p.s, name, "unknown type name", BASIC)


def _word(p: Parser, words: set[str]) -> None:
    at = p.advance()
    word = "thread_local" if "hread" in at.value else at.value
    if word in _STORAGE and not words.isdisjoint(_STORAGE):
        raise SourceError(at, f"cannot combine '{word}' with the previous storage class")
    if word == "explicit" and p.value == "(":
        condition = expressions.parenthesized_operand(p)
        if condition.type.dependent or not constants.required(
            p.s, initialization.to_bool(p.s, condition), "explicit specifier is not a constant"
        ):
            return
    words.add(word)


def parse(p: Parser, in_parameter: bool = False, may_omit: bool = False) -> Specifiers:
    """`may_omit` allows there to be no type, as before a constructor."""
    specifiers = Specifiers(p.tokens[p.pos])
    if type := plain_type(p):
        specifiers.type = type
        return specifiers
    basic: list[str] = []
    words: set[str] = set()
    written: list[Attribute] = []
    qualifiers = 0
    bit_int: tuple[Token, Expr] | None = None
    atomic: Token | None = None
    complex: Token | None = None
    while True:
        value = p.value
        if value not in _SPECIFIER_WORDS and (value != "[" or p.ahead() != "["):
            if type or basic or bit_int or complex or not names.starts(p) or value == "operator":
                break
            type = one_word_type(p) or _named_type(p, in_parameter, may_omit)
            if not type:
                break
        elif value in BASIC:
            if type:
                raise SourceError(p.token, f"cannot combine '{value}' with the previous type specifier")
            basic.append(value)
            p.advance()
        elif value in QUALIFIERS:
            qualifiers |= QUALIFIERS[p.advance().value]
        elif value in _PLAIN_WORDS:
            words.add(value)
            p.advance()
        elif value in WORDS:
            _word(p, words)
        elif value in attributes.STARTS:
            written += attributes.parse(p)
        elif value in _BIT_INTS and not type and not bit_int:
            bit_int = p.advance(), _width(p)
        elif value == "_Atomic" and p.ahead() != "(":
            atomic = p.advance()
        elif value == "_Complex" and not (type or bit_int or complex):
            complex = p.advance()
        elif type or basic or bit_int or complex:
            if specifiers.tag:
                raise p.missing(f"';' after {getattr(specifiers.tag, 'keyword', 'enum')}", after=True)
            raise SourceError(p.token, f"cannot combine '{value}' with the previous type specifier")
        else:
            specifiers.words = frozenset(words)
            type = _auto(p, in_parameter) if value == "auto" else _TYPE_RULES[value](p, specifiers)
    if bit_int:
        type = bit_ints.type_of(p.s, bit_int[0], bit_int[1], basic)
    elif basic:
        type = basic_type(basic, specifiers)
    if complex:
        type = complexes.type_of(p.s, complex, type or t.DOUBLE)
    if atomic and type:
        type = refused.atomic(p.s, atomic, type)
    if not type and (qualifiers or not may_omit):
        raise SourceError(
            p.token,
            "expected a type"
            if p.token is specifiers.at
            else "a type specifier is required for all declarations",
        )
    if words:
        specifiers.words = frozenset(words)
    if type and written:
        type = attribute_rules.apply_to_type(p.s, type, written)
    if type and qualifiers & t.RESTRICT:
        declaration_checks.check_restrict(type, specifiers.at)
    specifiers.attributes = written
    specifiers.type = type.qualified(qualifiers) if type and qualifiers else type
    return specifiers


def simple_type(p: Parser) -> Type:
    """The one word or name before the brackets of a functional cast."""
    if p.value in BASIC:
        specifiers = Specifiers(p.token)
        return basic_type([p.advance().value], specifiers)
    if p.value in _TYPE_RULES:
        return _TYPE_RULES[p.value](p, Specifiers(p.token))
    return _named_type(p, in_parameter=False, may_omit=False) or DEPENDENT
