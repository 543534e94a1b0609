"""Declarations, at namespace, class and block scope."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from hipfront.parse import asm, names, pragmas, skipping
from hipfront.parse.declarations import attributes, classes, declarators, functions, specifiers
from hipfront.parse.expressions import expressions, initializers
from hipfront.parse.host import failures
from hipfront.parse.templates import guides, packs, templates
from hipfront.sema import statements
from hipfront.sema.context import unsupported
from hipfront.sema.declarations import attributes as attribute_rules
from hipfront.sema.declarations import bindings, declaration_checks, variables, visibility
from hipfront.sema.declarations import classes as class_rules
from hipfront.sema.declarations import declarators as type_rules
from hipfront.sema.expressions import constants, literals
from hipfront.sema.names import dependence, lookup, namespaces
from hipfront.sema.templates import instantiation, patterns
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.source.tokens import Token
from hipfront.tree import types as t
from hipfront.tree.declarations import PUBLIC, Deferred, Namespace, Record, Scope, Variable
from hipfront.tree.declarators import Declarator, Initializer, Name, Specifiers
from hipfront.tree.expressions import Expr
from hipfront.tree.kinds import DeclarationKind
from hipfront.tree.spelling import quoted
from hipfront.tree.templates import AUTO
from hipfront.tree.types import FunctionType

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _put_operator_aside(p: Parser) -> bool:
    """hipfront's headers define many operators for a type, of which a program uses few."""
    s, start = p.s, p.pos
    if p.value in _NEVER_OPERATORS or not p.tokens[start].file.is_own:
        return False
    end = start
    while p.values[end] not in _ENDS_OF_HEADS:
        end += 1
    if (
        p.values[end] != "operator"
        or p.values[end - 1] == "::"
        or p.values[end + 2] != "("
        or p.tokens[end + 1].type == "STRING"
    ):
        return False
    name = "operator" + p.values[end + 1]
    s.unread_operators.setdefault(name, []).append(Deferred(start, s.scope))
    s.operator_names.add(name)
    p.seek(end + 2)
    skipping.declaration(p)
    return True


def sequence(p: Parser, rule: Callable[[Parser], object] | None = None) -> None:
    """Declarations, up to a closing brace. An error abandons one of them."""
    s = p.s
    while p.value != "}" and p.value:
        start, scope = p.pos, s.scope
        if type(scope) is Namespace:
            s.start_generation()
        try:
            if rule or not _put_operator_aside(p):
                (rule or declaration)(p)
        except SourceError as error:
            s.scope, s.invented = scope, None
            failures.declaration_failed(p, error, start)


def declaration(p: Parser) -> list[Variable]:
    """Returns the variables that a block has to create."""
    while p.value == "__extension__":
        p.advance()
    rule = _RULES.get(p.value)
    if p.value in ("inline", "extern"):
        is_linkage = p.value == "extern" and p.tokens[p.pos + 1].type == "STRING"
        rule = _linkage if is_linkage else _RULES.get(f"{p.value} {p.ahead()}")
    if not rule:
        return simple(p)
    rule(p)
    return []


def _braced_sequence(p: Parser) -> None:
    opening = p.expect("{")
    expressions.bracketed(p, sequence)
    p.close("}", opening)


@recursive
def _linkage(p: Parser) -> None:
    """extern "C" declaration | extern "C" { declarations }"""
    s = p.s
    if not isinstance(s.scope, Namespace):
        raise SourceError(p.token, "a linkage specification is only allowed at namespace scope")
    p.advance()
    language = expressions.string(p)
    if literals.text_of(language) not in ("C", "C++"):
        raise SourceError(language.at, "unknown linkage language")
    outer = s.extern_c
    s.linkage_timeline.change(p.pos, literals.text_of(language) == "C")
    try:
        if p.value == "{":
            _braced_sequence(p)
        elif p.value in _RULES:
            declaration(p)
        else:
            simple(p, implied="extern")
    finally:
        s.linkage_timeline.change(p.pos, outer)


def _namespace(p: Parser) -> None:
    """[inline] namespace [a :: b] { declarations } | namespace name = other ;"""
    s, inline = p.s, p.accept("inline")
    at, outer = p.advance(), s.scope
    written = attributes.parse(p)
    if p.ahead() == "=":
        alias = p.identifier()
        p.advance()
        namespaces.introduce(s, alias.value, namespaces.named(s, names.parse(p)), alias)
        p.semicolon("after namespace name")
        return
    while True:
        name = p.advance() if p.token.type == "ID" else None
        s.scope = namespace = namespaces.open_namespace(s, name or at, name.value if name else "", inline)
        if not p.accept("::"):
            break
        inline = p.accept("inline")
    with visibility.in_namespace(s, namespace, written + attributes.parse(p)):
        _braced_sequence(p)
    s.scope = outer


def _used_name(p: Parser) -> tuple[Name, bool]:
    p.accept("typename")
    name = names.parse(p)
    owner = name.qualifier
    return name, isinstance(owner, Record) and name.text in (owner.name, p.ahead(-3))


def aliased_type(p: Parser) -> t.Type:
    """[attributes] = type"""
    written = attributes.parse(p)
    p.expect("=")
    type = attribute_rules.apply_to_type(p.s, declarators.type_id(p, may_define=True), written)
    align = attribute_rules.alignment(p.s, written)
    return type.aligned(align) if align else type


def _using(p: Parser) -> None:
    """using name = type ; | using namespace name ; | using enum name ; | using name , ... ;"""
    s, uses = p.s, p.s.dependent_uses
    p.advance()
    if p.accept("namespace"):
        if isinstance(s.scope, Record):
            raise SourceError(p.token, "'using namespace' is not allowed in classes")
        namespaces.use_namespace(s, namespaces.named(s, names.parse(p)))
    elif p.accept("enum"):
        name = names.parse(p)
        if not isinstance(name.type, t.EnumType):
            raise SourceError(name.at, f"'{name.text}' is not an enumerated type")
        namespaces.use_enum(s, name.type.enum, name.at)
    elif p.token.type == "ID" and p.ahead() in ("=", "__attribute__", "["):
        at = p.advance()
        type_rules.alias(s, at, aliased_type(p), ())
        if s.dependent_uses != uses:
            dependence.mark(s.scope, at.value)
    else:
        if p.value == ";":
            raise p.missing("unqualified-id")
        for name, inherits in packs.comma_list(p, _used_name, ";", lambda item, at: item):
            namespaces.use_name(
                s, name, s.scope.current_access if isinstance(s.scope, Record) else PUBLIC, inherits
            )
            if s.dependent_uses != uses:
                dependence.mark(s.scope, name.text)
    p.semicolon("after using declaration")


def _static_assert(p: Parser) -> None:
    """static_assert ( condition [, message] ) ;"""
    p.advance()
    opening = p.expect("(")
    written = expressions.conditional(p)
    is_unknown = written.type.dependent and p.s.is_tolerant and not p.s.in_pattern
    condition = expressions.boolean(written.at, True) if is_unknown else statements.condition(p.s, written)
    message = literals.text_of(expressions.string(p)) if p.accept(",") else None
    p.close(")", opening)
    if not p.s.in_pattern:
        constants.check_static_assertion(p.s, condition, message)
    p.semicolon("after 'static_assert'")


_RULES: Final[dict[str, Callable[[Parser], object]]] = {
    ";": lambda p: p.advance(),
    "namespace": _namespace,
    "inline namespace": _namespace,
    "using": _using,
    "static_assert": _static_assert,
    "template": lambda p: templates.declaration(p),
    "extern template": lambda p: templates.explicit_instantiation(p),
    "asm": lambda p: asm.at_file_scope(p),
    "#pragma": lambda p: pragmas.among_declarations(p),
}
_NEVER_OPERATORS: Final = frozenset(("typedef", "using", "namespace", "extern", "struct", "#pragma"))
_ENDS_OF_HEADS: Final = frozenset(("operator", "{", ";", ""))
KEYWORDS: Final = frozenset(("namespace", "using", "static_assert", "template"))


def _starts_bindings(p: Parser) -> bool:
    return p.value == "[" or (p.value in ("&", "&&") and p.ahead() == "[")


def _bindings(p: Parser, written: Specifiers, value: Expr | None) -> list[Variable]:
    """auto [&] [ name , ... ] initializer"""
    s, type = p.s, written.type
    assert type
    if not s.function or written.words:
        raise unsupported(p.token, "a structured binding that is not an ordinary local variable is")
    if p.value != "[":
        type = type_rules.reference(type, p.advance())
    opening = p.advance()
    bound: list[Token] = [p.identifier()]
    while p.accept(","):
        bound.append(p.identifier())
    p.close("]", opening)
    initializer = Initializer([value], False, opening) if value else initializers.initializer(p)
    if not initializer or len(initializer.values) != 1:
        raise SourceError(opening, "a structured binding requires an initializer")
    whole = Variable("", opening, s.context, type)
    whole.is_local = whole.is_defined = True
    return bindings.decompose(s, whole, bound, initializer)


def _initialize_local(p: Parser, variable: Variable, is_dependent: bool, element: Expr | None = None) -> None:
    """From what follows, or from an element of a range. `is_dependent` is about the type as written."""
    s = p.s
    uses, is_deduced = s.dependent_uses, variable.type.dependent
    initializer = Initializer([element], False, variable.at) if element else initializers.initializer(p)
    if is_deduced and initializer:
        is_dependent |= any(value.is_type_dependent for value in initializer.values)
    dependence.mark_variable(s.scope, variable, is_dependent, s.dependent_uses != uses)
    if not (s.in_pattern and patterns.put_off(s, variable, initializer)):
        variables.initialize(s, variable, initializer)


def _put_initializer_aside(p: Parser, variable: Variable, record: Record, is_dependent: bool) -> None:
    """Of a static member of a class template."""
    s, start = p.s, p.pos
    variable.deferred = Deferred(start, record)
    skipping.until(p, (",", ";"))
    uses = s.dependent_uses
    for pos in range(start, p.pos):
        if (
            p.tokens[pos].type == "ID"
            and p.values[pos - 1] not in (".", "->", "::")
            and s.dependent_uses == uses
        ):
            lookup.unqualified(s, p.values[pos])
    by_value = s.dependent_uses != uses
    dependence.mark_variable(
        record, variable, is_dependent or (by_value and variable.type.dependent), by_value
    )


def _variable(
    p: Parser, written: Specifiers, declarator: Declarator, specializing: bool, is_dependent: bool = False
) -> Variable:
    s = p.s
    variable = variables.declare(s, written, declarator, specializing)
    if variable.is_local or s.in_pattern:
        try:
            _initialize_local(p, variable, is_dependent)
        except SourceError:
            variable.invalid = variable.type.dependent or variable.is_constexpr
            raise
        return variable
    if s.function and "extern" in written.words and p.value in ("=", "{", "("):
        raise SourceError(variable.at, "a block scope 'extern' variable cannot have an initializer")
    outer, owner = s.scope, s.lambda_owner
    if isinstance(outer, Record) and p.value in ("=", "{"):
        variables.check_member_initializer(variable)
    is_initialized_here = p.value in ("=", "{") or variable.is_constexpr
    if isinstance(outer, Record) and is_initialized_here and instantiation.is_templated(outer):
        _put_initializer_aside(p, variable, outer, is_dependent)
        return variable
    s.scope, s.lambda_owner = declarators.member_scope(p, declarator.name), None if s.function else variable
    try:
        uses = s.dependent_uses
        initializer = initializers.initializer(p)
        if s.function:
            by_value = s.dependent_uses != uses
            dependence.mark_variable(outer, variable, by_value and variable.type.dependent, by_value)
        variables.initialize(s, variable, initializer)
    except SourceError:
        variable.invalid = True
        raise
    finally:
        s.scope, s.lambda_owner = outer, owner
    return variable


def _without_declarators(p: Parser, written: Specifiers) -> list[Variable]:
    """A class or enum alone, a friend, or an anonymous struct or union."""
    s, record, scope = p.s, written.tag, lookup.declaring_scope(p.s)
    declaration_checks.check_specifiers(s, DeclarationKind.UNNAMED, written, None)
    if "friend" in written.words and not isinstance(scope, Record):
        raise SourceError(written.at, "'friend' used outside of class")
    if "friend" in written.words and isinstance(scope, Record) and isinstance(written.type, t.RecordType):
        scope.friends.append(written.type.record)
    if not isinstance(record, Record) or record.name or "typedef" in written.words:
        return []
    declarator = Declarator(record.at)
    declarator.type = written.type or record.type
    if isinstance(scope, Record):
        class_rules.expose_members(s, class_rules.add_field(s, scope, written, declarator, None), record)
        return []
    if not record.is_union:
        raise SourceError(record.at, "anonymous structs and classes must be class members")
    declarator.name = Name(next(iter(record.names), ""), record.at)
    variable = variables.build(s, written, declarator, is_anonymous=True)
    class_rules.expose_members(s, variable, record)
    variables.initialize(s, variable, None)
    return [variable]


def _check_one_type(deduced: list[Variable]) -> None:
    if len(deduced) > 1 and deduced[0].type.canonical is not deduced[-1].type.canonical:
        first, last = (f"{quoted(v.type)} in declaration of '{v.name}'" for v in (deduced[0], deduced[-1]))
        raise SourceError(deduced[-1].at, f"'auto' deduced as {first} and deduced as {last}")


def _mark_declared(scope: Scope, written: Specifiers, declarator: Declarator, is_dependent: bool) -> None:
    """Calling a member function of a class template is dependent, since `this` is."""
    assert declarator.name
    if is_dependent:
        dependence.mark(scope, declarator.name.text)
    elif (
        isinstance(scope, Record)
        and isinstance(declarator.type, FunctionType)
        and instantiation.is_instantiated(scope)
    ):
        is_plain = "static" in written.words and not declarator.type.dependent
        dependence.mark(scope, declarator.name.text, not is_plain or declarator.name.text in scope.names)


def simple(p: Parser, implied: str = "", specializing: bool = False) -> list[Variable]:
    """specifiers [declarator [initializer] , ...] ; | specifiers declarator function-body"""
    s, start, uses = p.s, p.pos, p.s.dependent_uses
    written = specifiers.parse(p, may_omit=not s.function or isinstance(s.scope, Record))
    has_dependent_type = s.dependent_uses != uses
    if implied and written.words.isdisjoint(("static", "typedef")):
        written.words |= {implied}
    if p.value == ";":
        p.advance()
        return _without_declarators(p, written)
    if written.type and written.type.dependent:
        if guides.starts(p, written) and not s.function:
            guides.declare(p, None, written)
            return []
        if _starts_bindings(p):
            declared = _bindings(p, written, None)
            p.semicolon("at end of declaration")
            return declared
    declared = []
    deduced: list[Variable] = []
    scope = lookup.declaring_scope(s)
    in_class = isinstance(scope, Record)
    while True:
        if isinstance(scope, Record) and p.value == ":" and written.type:
            classes.field(p, scope, written, None)
        else:
            outer, s.invented, uses = s.invented, [], s.dependent_uses
            declarator = declarators.parse(
                p, written, declarators.NAMED if in_class else declarators.INITIALIZED
            )
            invented, s.invented = s.invented, outer
            assert declarator.name
            is_dependent = has_dependent_type or s.dependent_uses != uses
            if (is_dependent or in_class) and not isinstance(scope, Namespace):
                _mark_declared(scope, written, declarator, is_dependent)
            if "typedef" in written.words and written.type:
                declaration_checks.check_object(s, DeclarationKind.TYPEDEF, written, declarator)
                type_rules.alias(
                    s, declarator.name.at, declarator.type, [*written.attributes, *declarator.attributes]
                )
            elif invented:
                templates.abbreviated_function(p, start, invented, written, declarator)
                return []
            elif isinstance(declarator.type, FunctionType):
                if functions.declaration(p, written, declarator, specializing):
                    return []
            elif not written.type:
                raise SourceError(declarator.name.at, "a type specifier is required for all declarations")
            elif isinstance(scope, Record) and "static" not in written.words:
                classes.field(p, scope, written, declarator)
            else:
                is_plain_auto = declarator.type is AUTO
                declared.append(_variable(p, written, declarator, specializing, is_dependent))
                if is_plain_auto and not declared[-1].type.dependent:
                    deduced.append(declared[-1])
                    _check_one_type(deduced)
        if not p.accept(","):
            p.semicolon(
                "at end of declaration list"
                if in_class
                else "at end of declaration"
                if s.function
                else "after top level declarator"
            )
            return declared


def condition(p: Parser) -> Variable:
    uses = p.s.dependent_uses
    written = specifiers.parse(p)
    declarator = declarators.parse(p, written, declarators.NAMED)
    if written.words - {"constexpr"} or isinstance(declarator.type, (t.ArrayType, FunctionType)):
        raise SourceError(written.at, "a condition cannot declare an array, a function or a storage class")
    if p.value not in ("=", "{"):
        raise SourceError(p.token, "variable declaration in condition must have an initializer")
    return _variable(p, written, declarator, specializing=False, is_dependent=p.s.dependent_uses != uses)


def range_variable(p: Parser, element: Expr) -> list[Variable]:
    uses = p.s.dependent_uses
    written = specifiers.parse(p)
    if _starts_bindings(p):
        return _bindings(p, written, element)
    variable = variables.declare(p.s, written, declarators.parse(p, written, declarators.NAMED))
    _initialize_local(p, variable, p.s.dependent_uses != uses, element)
    return [variable]
