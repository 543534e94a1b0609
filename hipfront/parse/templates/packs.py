"""Pack expansions. A pattern is parsed once to see which packs it names, then once for each element."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from hipfront.sema.names import dependence, lookup
from hipfront.sema.templates.template_arguments import BoundPack
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree import expressions as x
from hipfront.tree.declarations import Constant, Decl, TemplateScope, TypeAlias
from hipfront.tree.templates import Argument, PackBinding, PackElement

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser

Item = TypeVar("Item")


def take(p: Parser, mark: int) -> list[Decl]:
    """The packs that were named since `mark`."""
    named = p.s.packs[mark:]
    del p.s.packs[mark:]
    return list(dict.fromkeys(named)) if len(named) > 1 else named


def undo_since(p: Parser, start: int) -> None:
    """What the first reading of the tokens from `start` captured or numbered does not count."""
    s = p.s
    while s.effects and (last := s.effects[-1]).position >= start and lookup.encloses(s.scope, last.scope):
        s.effects.pop().undo()
    while s.function and (waiting := s.function.potential_captures) and waiting[-1].position >= start:
        if not lookup.encloses(s.scope, waiting[-1].scope):
            break
        waiting.pop()


def repeat(
    p: Parser,
    rule: Callable[[Parser], Item],
    start: int,
    named: Sequence[Decl],
    at: Token,
    backwards: bool = False,
) -> list[tuple[Item, bool]] | None:
    """Each element, and whether it is still an expansion. None if the packs' lengths are not known."""
    if not named:
        raise SourceError(at, "pack expansion does not contain any unexpanded parameter packs")
    packs = [pack for pack in named if isinstance(pack, PackBinding)]
    if len(packs) < len(named):
        return None
    length = packs[0].length
    if any(pack.length != length for pack in packs):
        raise SourceError(at, "pack expansion contains parameter packs that have different lengths")
    s, end, outer, mark = p.s, p.pos, p.s.scope, len(p.s.packs)
    undo_since(p, start)
    items = []
    dependent = {pack.name: not pack.parameter or pack.parameter.is_type_dependent for pack in packs}
    try:
        for step in range(length):
            index = length - 1 - step if backwards else step
            scope = s.scope = TemplateScope(outer)
            scope.dependent, is_open = dependent.copy(), False
            for pack in packs:
                scope.names[pack.name] = [PackElement(pack, index)]
                is_open |= bool(pack.open_ended) and pack.open_ended[index]
            p.seek(start)
            items.append((rule(p), is_open))
    finally:
        s.scope = outer
        del s.packs[mark:]
    p.seek(end)
    return items


def as_template_arguments(pack: Decl, at: Token) -> list[Argument] | None:
    if not isinstance(pack, BoundPack) or True in pack.open_ended:
        return None
    if pack.pack.holds_types or (pack.pack.value_type and pack.pack.value_type.is_integer):
        return list(pack.pack.items)
    arguments: list[Argument] = []
    for element in pack.elements:
        if isinstance(element, TypeAlias):
            arguments.append(element.type)
        elif isinstance(element, Constant):
            arguments.append(x.relocated(element.value, at))
        else:
            return None
    return arguments


def comma_list(
    p: Parser,
    rule: Callable[[Parser], Item],
    closer: str,
    unexpanded: Callable[[Item, Token], Item],
    of_bare_pack: Callable[[Decl, Token], list[Item] | None] | None = None,
) -> list[Item]:
    """item [...] , item [...] , ...

    `of_bare_pack` may give the items of a pattern that is only a pack's name, which saves parsing each.
    """
    items: list[Item] = []
    if p.value == closer:
        return items
    while True:
        start, mark = p.pos, len(p.s.packs)
        item = rule(p)
        if p.value == "...":
            if closer != ">" and isinstance(item, x.Expr):
                dependence.count(p.s)  # even a pack of values leaves a call's types open
            is_bare = p.pos == start + 1 and not p.s.in_pattern
            at, named = p.advance(), take(p, mark)
            if of_bare_pack and is_bare and named and (whole := of_bare_pack(named[0], p.tokens[start])):
                items.extend(whole)
            else:
                elements = repeat(p, rule, start, named, at)
                pairs = [(item, True)] if elements is None else elements
                items += [unexpanded(element, at) if is_open else element for element, is_open in pairs]
        else:
            items.append(item)
        if p.value != ",":
            return items
        p.pos += 1
        p.value = p.values[p.pos]
        if closer == "}" == p.value:
            return items
