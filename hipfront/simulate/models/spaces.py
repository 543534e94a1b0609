"""Which memory a pointer points into."""

from hipfront.simulate.accesses import object_fact, object_row
from hipfront.simulate.code import Term
from hipfront.simulate.lanes import LaneCode
from hipfront.simulate.models.registry import rule
from hipfront.simulate.protocol import Space


def is_in(c: LaneCode, pointer: Term, space: Space) -> Term:
    return c.compare("eq", object_fact(c, object_row(c, pointer), "space"), space)


rule("is.shared", lambda c, pointer: is_in(c, pointer, Space.SHARED))
rule("is.private", lambda c, pointer: is_in(c, pointer, Space.PRIVATE))
