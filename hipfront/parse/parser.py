"""The cursor over the tokens, on which pycparser's statement rules and all of ours run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NoReturn, TypeVar

from pycparser import CParser, c_ast

from hipfront.interrupts import reraise_if_foreign
from hipfront.options import Options
from hipfront.parse import file_pragmas, names, reader, statements
from hipfront.parse.declarations import declarations
from hipfront.parse.expressions import expressions
from hipfront.parse.host import search
from hipfront.sema.builtins import traits
from hipfront.sema.context import Cursor, Preserved, Sema
from hipfront.sema.names.lookup import UnreadMember
from hipfront.sema.templates import instantiation
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.target.chips import Target
from hipfront.tree import limits
from hipfront.tree.declarations import Attribute, Deferred, Function
from hipfront.tree.expressions import Expr
from hipfront.tree.statements import Asm, Statement

Parsed = TypeVar("Parsed")

_FRAMES_OF_DETOUR: Final = 36
_LOOKAHEAD: Final = 4
_SPELLINGS: Final = {"SEMI": "';'", "LBRACE": "'{'", "RBRACE": "'}'", "COLON": "':'", "ID": "identifier"}
_OPENERS: Final = {")": "(", "]": "[", "}": "{", ">": "<"}


class Parser(CParser, Cursor):
    """`value` is the spelling of the current token, whose index is `pos`."""

    def __init__(self, tokens: list[Token], s: Sema) -> None:
        self.s: Sema = s
        self.tokens = tokens + tokens[-1:] * _LOOKAHEAD
        self.values = [token.value for token in self.tokens]
        self.pos = 0
        self.value = self.values[0]
        self.furthest = 0  # while tokens are parsed again, where the main pass stands
        self.in_template_arguments = False  # so `>` is no operator
        self.last_name: names.Remembered | None = None
        self.ignored_parameters: dict[int, list[bool]] = {}  # of alias templates, by their first token
        self.pending_bodies: list[Function] | None = None  # of members, until their class is complete
        self.group_ends: dict[int, int] = {}  # by where they open: each instance skips the same bodies
        self.class_heads: dict[int, int] = {}  # where each ends, by where its name starts
        self.classes_read: set[int] = set()  # the bodies of class templates, by their first token
        self.unread_members: dict[int, UnreadMember] = {}  # those that can wait, by their first token
        self.plain_assembly: dict[int, tuple[Asm, int]] = {}  # with no operands, and its end, by its start
        self.plain_attributes: dict[int, Attribute] = {}  # with no arguments, by their first token
        self.pragma_errors: dict[int, SourceError] = {}  # by position, until the parser gets there

    @property
    def token(self) -> Token:
        return self.tokens[self.pos]

    def ahead(self, distance: int = 1) -> str:
        return self.values[self.pos + distance]

    def seek(self, pos: int) -> None:
        self.pos = pos
        self.value = self.values[pos]

    def advance(self) -> Token:
        pos = self.pos
        if self.value:
            self.pos = pos + 1
            self.value = self.values[pos + 1]
        return self.tokens[pos]

    def accept(self, value: str) -> bool:
        if self.value != value:
            return False
        self.pos += 1
        self.value = self.values[self.pos]
        return True

    def expect(self, value: str, where: str = "") -> Token:
        if self.value != value:
            raise self.missing(f"'{value}'{where and ' ' + where}", after=value == ";")
        pos = self.pos = self.pos + 1
        self.value = self.values[pos]
        return self.tokens[pos - 1]

    def close(self, value: str, opening: Token) -> None:
        if self.value != value:
            raise self.missing(f"'{value}'").note(opening, f"to match this '{_OPENERS[value]}'")
        pos = self.pos = self.pos + 1
        self.value = self.values[pos]

    def identifier(self) -> Token:
        if self.token.type != "ID":
            raise self.missing("identifier")
        return self.advance()

    def missing(self, what: str, after: bool = False) -> SourceError:
        after |= not self.value and self.pos > 0
        error = SourceError(self.tokens[self.pos - after], f"expected {what}")
        error.after = after
        return error

    def semicolon(self, where: str) -> None:
        """A `;` that is missing at the end of a line is reported, and parsing goes on."""
        if not self.accept(";"):
            error, previous = self.missing(f"';' {where}", after=True), self.tokens[self.pos - 1]
            if self.s.substituting or "\n" not in previous.file.text[previous.offset : self.token.offset]:
                raise error
            self.s.report(error)

    def reading(self, tokens: Deferred) -> Detour:
        return Detour(self, tokens)

    def read(self, tokens: Deferred, rule: Callable[..., Parsed], *details: object) -> Parsed:
        """Applies a rule to tokens that were put aside."""
        with Detour(self, tokens):
            return deeper(_FRAMES_OF_DETOUR, rule, self, *details)

    # What pycparser's rules call.

    def _peek(self, k: int = 1) -> Token:  # type: ignore[override]
        return self.tokens[self.pos + k - 1]

    def _peek_type(self, k: int = 1) -> str:
        return self.tokens[self.pos + k - 1].type

    def _advance(self) -> Token:  # type: ignore[override]
        return self.advance()

    def _accept(self, token_type: str) -> Token | None:  # type: ignore[override]
        return self.advance() if self.tokens[self.pos].type == token_type else None

    def _expect(self, token_type: str) -> Token:  # type: ignore[override]
        if token_type == "SEMI":
            self.semicolon(
                "after statement"
                if self.values[self.pos - 1] in ("break", "continue")
                else "after expression"
            )
            return self.tokens[self.pos - 1]
        if self.tokens[self.pos].type != token_type:
            raise self.missing(_SPELLINGS[token_type])
        return self.advance()

    def _tok_coord(self, tok: Token) -> Token:  # type: ignore[override]
        return tok

    def _parse_error(self, msg: str, coord: object) -> NoReturn:
        raise SourceError(self.token, msg)

    def _push_scope(self) -> None:
        statements.open_block(self)

    def _pop_scope(self) -> None:
        statements.close_block(self)

    def _starts_statement(self) -> bool:
        return self.value != "}"

    def _parse_pragmacomp_or_statement(self) -> Statement:  # type: ignore[override]
        return statements.statement(self)

    def _parse_block_item_list(self) -> list[Statement]:  # type: ignore[override]
        return statements.block_items(self)

    def _parse_expression_opt(self) -> Expr | None:  # type: ignore[override]
        return None if self.value == ";" else expressions.expression(self)

    # Its rules that serve C++ as they are.

    def compound_statement(self, new_scope: bool = True) -> c_ast.Node:
        return self._parse_compound_statement(new_scope=new_scope)

    def jump_statement(self) -> c_ast.Node:
        return self._parse_jump_statement()

    def labeled_statement(self) -> c_ast.Node:
        return self._parse_labeled_statement()

    def expression_statement(self) -> Statement:
        return self._parse_expression_statement()


class Detour(Preserved):
    """Within this, the parser reads tokens that were put aside, as if it had just reached them."""

    def __init__(self, p: Parser, tokens: Deferred) -> None:
        super().__init__(p.s)
        self.p = p
        self.tokens = tokens
        self.pos = p.pos
        self.furthest = p.furthest
        self.in_template_arguments = p.in_template_arguments
        self.last_name = p.last_name
        self.pending_bodies = p.pending_bodies
        self.dependent_uses = p.s.dependent_uses
        self.type_dependent_uses = p.s.type_dependent_uses

    def __enter__(self) -> None:
        p, s = self.p, self.s
        p.furthest = max(p.furthest, p.pos)
        p.seek(self.tokens.start)
        p.in_template_arguments, p.last_name, p.pending_bodies = False, None, None
        s.start_afresh(self.tokens.scope, None, self.tokens.owner)
        s.packs, s.effects, s.invented = [], [], None

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        super().__exit__(kind, error, trace)
        p, s = self.p, self.s
        p.seek(self.pos)
        p.furthest = self.furthest
        p.in_template_arguments = self.in_template_arguments
        p.last_name = self.last_name
        p.pending_bodies = self.pending_bodies
        s.dependent_uses = self.dependent_uses
        s.type_dependent_uses = self.type_dependent_uses


def parse(tokens: list[Token], options: Options, target: Target, diagnostics: Diagnostics) -> Sema:
    """translation-unit: declaration*"""
    s = Sema(options, target, diagnostics, tokens[0])
    p = Parser(tokens, s)
    s.cursor, s.reader = p, reader.TokenReader(p)
    for name in traits.TEMPLATES.keys() & p.values:
        traits.declare_template(s, name)
    diagnostics.position = lambda: max(p.furthest, p.pos)
    diagnostics.stream = tokens
    try:
        if options.bracket_depth is not None:
            limits.check_brackets(tokens, options.bracket_depth)
        file_pragmas.read_all(p)
        while p.value:
            declarations.sequence(p)
            if p.value:
                s.report(SourceError(p.advance(), "extraneous closing brace ('}')"))
        if not diagnostics.error_count:
            search.find_all(p)
        if diagnostics.error_count:
            instantiation.check_requested_bodies(s)
    except SourceError as error:
        s.report(error)
    except RecursionError as overflow:
        reraise_if_foreign(overflow)
        s.report(SourceError(p.token, "nesting is too deep to compile").as_fatal())
    return s
