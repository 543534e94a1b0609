"""Reading a lambda's body as a pattern: with its own template parameters, and any packs, left unbound.

A generic lambda's body is parsed again for each call, but what it captures is part of its type. So Clang's
captures are found by parsing it once before any call. The same reading tells whether a lambda names a pack
that it does not expand. The ordinary rules do the work, and `sema/templates/patterns.py` has what they lack.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hipfront.parse import skipping, statements
from hipfront.parse.declarations import classes, declarations
from hipfront.sema import statements as statement_rules
from hipfront.sema.classes import captures
from hipfront.sema.context import Preserved, unsupported
from hipfront.sema.names import lookup
from hipfront.sema.templates import patterns
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Decl, Function, Variable
from hipfront.tree.templates import DEPENDENT, PackBinding, PackElement, TemplateParameter
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _named(p: Parser, tokens: range) -> Iterator[tuple[Token, Decl]]:
    """What the identifiers among some tokens would mean here, if none of them were declared there."""
    for pos in tokens:
        at = p.tokens[pos]
        if at.type == "ID" and p.values[pos - 1] not in (".", "->", "::"):
            for decl in lookup.is_declared(p.s, at.value):
                yield at, decl


def may_name_pack(p: Parser, tokens: range) -> bool:
    return any(
        isinstance(decl, PackBinding) or (isinstance(decl, (Variable, TemplateParameter)) and decl.is_pack)
        for _, decl in _named(p, tokens)
    )


def body(p: Parser, function: Function, is_instance: bool) -> None:
    s = p.s
    is_tolerant = s.is_tolerant and function.in_host_code
    with Preserved(s):
        state = statement_rules.enter_body(s, function, s.scope)
        state.is_pattern, state.is_instance, state.is_tolerant = True, is_instance, is_tolerant
        statements.open_block(p, continues_outer=True)
        p.compound_statement(new_scope=False)
        captures.settle(s, is_dependent=False)


def refuse_in_pattern(p: Parser, what: str) -> None:
    """Parts of these are stepped over, so what they capture is not seen."""
    if p.s.in_pattern:
        raise unsupported(p.token, f"{what} in a generic lambda whose captures matter is")


def statement_failed(p: Parser, error: SourceError, start: int) -> None:
    """The statement is checked with each call. Here it only matters if it could have captured something."""
    s = p.s
    if error.fatal:
        raise error
    skipping.recover(p, start)
    doubtful = [(at, decl) for at, decl in _named(p, range(start, p.pos))]
    doubtful += [(at, decl) for at in p.tokens[start : p.pos] if at.value == "this" for decl in [s.context]]
    for at, decl in doubtful:
        if isinstance(decl, PackBinding):
            elements = decl.elements
        else:
            elements = [decl.element if isinstance(decl, PackElement) else decl]
        for element in elements:
            for record in captures.capture_in_doubt(s, element, at):
                record.unmodelled = record.unmodelled or error
                if not s.is_tolerant:
                    s.report(error)


def local_class(p: Parser) -> Type:
    """After its keyword. It cannot capture, so only the names that it declares matter."""
    s = p.s
    if p.token.type == "ID":
        patterns.declare_type(s, p.advance())
    if p.value == "{" and p.ahead(-1) == "union" and p.values[skipping.after_group(p, p.pos)] == ";":
        p.advance()
        while p.value != "}":
            for member in declarations.declaration(p):
                member.is_unbound = True
        p.advance()
    elif p.value != ";":
        classes.skip_definition(p)
    return DEPENDENT


def local_enum(p: Parser, name: Token | None, is_scoped: bool) -> Type:
    """After its name."""
    if name:
        patterns.declare_type(p.s, name)
    skipping.until(p, ("{", ";"))
    if p.accept("{"):
        while p.value != "}":
            at = p.identifier()
            if not is_scoped:
                patterns.declare_unbound(p.s, at)
            skipping.until(p, (",",))
            p.accept(",")
        p.advance()
    return DEPENDENT
