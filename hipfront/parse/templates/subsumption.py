"""Reads a constraint for its normal form, which sema/templates/subsumption.py describes."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING

from hipfront.parse import skipping
from hipfront.parse.templates import constraints
from hipfront.sema.context import raise_if_refusal
from hipfront.sema.templates import subsumption as rules
from hipfront.source.diagnostics import SourceError
from hipfront.source.stack import recursive
from hipfront.tree.templates import NormalForm

if TYPE_CHECKING:
    from hipfront.parse.parser import Parser


def _operand(p: Parser, mapping: Mapping[str, Hashable], is_leading: bool) -> NormalForm:
    start, at = p.pos, p.token
    if p.value == "(" and constraints.is_group(p):
        p.advance()
        form = normal_form(p, mapping, is_leading=False)
        p.seek(skipping.after_group(p, start))
        return form
    try:
        constraint = constraints.concept_id(p)
    except SourceError as error:  # in an atom that cannot be read until its parameters are bound
        raise_if_refusal(error)
        constraint = None
        p.seek(start)
    if constraint:
        return rules.of_concept(p.s, constraint.concept, constraint.arguments, at)
    if is_leading:
        constraints.operand(p)
    else:
        constraints.skip(p, "&&", "||")
    words = p.values[start : p.pos]
    return rules.atom((start, tuple([own for name, own in mapping.items() if name in words])))


@recursive
def normal_form(p: Parser, mapping: Mapping[str, Hashable], is_leading: bool) -> NormalForm:
    """`mapping` has the arguments of a concept. Only parsing finds the end of a leading requires-clause."""
    alternatives: NormalForm = frozenset()
    while True:
        form = _operand(p, mapping, is_leading)
        while p.value == "&&":
            at = p.advance()
            form = rules.both(form, _operand(p, mapping, is_leading), at)
        alternatives |= form
        if not p.accept("||"):
            return alternatives
