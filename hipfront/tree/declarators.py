"""The parts of a declaration as the parser read them, before sema makes an entity of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from hipfront.source.tokens import Token
    from hipfront.tree.declarations import Attribute, Decl, Deferred, FunctionScope, Namespace, Tag, Variable
    from hipfront.tree.expressions import Expr
    from hipfront.tree.templates import Argument
    from hipfront.tree.types import Type


_NO_WORDS: Final[frozenset[str]] = frozenset()


class Name:
    """A name with its qualifier and template arguments, and what lookup found for it."""

    outer: Name | None = None  # the qualifier as written
    arguments: Sequence[Argument] | None = None
    arguments_start = 0
    found: Sequence[Decl] = ()
    type: Type | None = None  # the type that it names
    is_unknown_member = False  # its qualifier is dependent, so it needs `typename` or `template`
    has_template_keyword = False
    unknown: Type | None = None  # if it may be a host library's: what it is, should it be a type
    conversion: Type | None = None  # the type in `operator T`
    destroyed: Token | None = None  # the name in `~T`

    def __init__(self, text: str, at: Token) -> None:
        self.qualifier: Namespace | Tag | Type | None = None  # a Type is a dependent one
        self.text = text
        self.at = at

    @property
    def first(self) -> Name:
        """The leftmost part of its qualifier, or itself."""
        name = self
        while name.outer:
            name = name.outer
        return name


class Specifiers:
    type: Type | None = None
    tag: Tag | None = None  # a class or enum that they declare or define
    words: frozenset[str] = _NO_WORDS  # static, inline, typedef, friend and the like
    attributes: Sequence[Attribute] = ()

    def __init__(self, at: Token) -> None:
        self.at = at


class Signature:
    """What a function declarator holds beside its type."""

    has_noexcept = False
    noexcept_condition: Deferred | None = None
    dependent_noexcept: Expr | None = None  # of a function type in a template's signature

    def __init__(self, parameters: list[Variable], scope: FunctionScope) -> None:
        self.parameters = parameters
        self.scope = scope


class Declarator:
    name: Name | None = None
    signature: Signature | None = None
    attributes: Sequence[Attribute] = ()
    asm_label = ""
    is_pack = False
    may_be_function = False  # it is no typedef's, parameter's or type's
    virt_specifiers: Sequence[str] = ()
    constraint: Deferred | None = None
    constraint_spelling: tuple[str, ...] = ()
    type: Type

    def __init__(self, at: Token) -> None:
        self.at = at


class Initializer:
    """`= value`, `(values)`, or `{...}`, which is direct with one braced list."""

    def __init__(self, values: list[Expr], direct: bool, at: Token, parenthesized: bool = False) -> None:
        self.values = values
        self.direct = direct
        self.at = at
        self.parenthesized = parenthesized

    def moved(self, at: Token) -> Initializer:
        return Initializer(self.values, self.direct, at, self.parenthesized)

    def with_values(self, values: list[Expr]) -> Initializer:
        return Initializer(values, self.direct, self.at, self.parenthesized)
