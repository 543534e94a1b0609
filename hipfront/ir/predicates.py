"""What each predicate of a comparison means."""

from __future__ import annotations

from typing import Final

from hipfront.ir.operations import Predicate

# The answers when the left side is less than the right, equal to it, and greater.
_ANSWERS: Final = {
    predicate: answers
    for answers, predicates in {
        (False, True, False): (Predicate.EQ, Predicate.OEQ, Predicate.UEQ),
        (True, False, True): (Predicate.NE, Predicate.ONE, Predicate.UNE),
        (True, False, False): (Predicate.SLT, Predicate.OLT, Predicate.ULT),
        (True, True, False): (Predicate.SLE, Predicate.OLE, Predicate.ULE),
        (False, False, True): (Predicate.SGT, Predicate.OGT, Predicate.UGT),
        (False, True, True): (Predicate.SGE, Predicate.OGE, Predicate.UGE),
        (True, True, True): (Predicate.ORD, Predicate.TRUE),
        (False, False, False): (Predicate.UNO, Predicate.FALSE),
    }.items()
    for predicate in predicates
}
_MIRRORS: Final = {
    Predicate.SLT: Predicate.SGT,
    Predicate.SLE: Predicate.SGE,
    Predicate.ULT: Predicate.UGT,
    Predicate.ULE: Predicate.UGE,
    Predicate.OLT: Predicate.OGT,
    Predicate.OLE: Predicate.OGE,
}
_SWAPPED: Final = _MIRRORS | {mirror: predicate for predicate, mirror in _MIRRORS.items()}
_UNSIGNED: Final = {
    Predicate.SLT: Predicate.ULT,
    Predicate.SLE: Predicate.ULE,
    Predicate.SGT: Predicate.UGT,
    Predicate.SGE: Predicate.UGE,
}
_TRUE_OF_NAN: Final = frozenset(
    [*_UNSIGNED.values(), Predicate.UEQ, Predicate.UNE, Predicate.UNO, Predicate.TRUE]
)


def holds(predicate: Predicate, left: int | float, right: int | float) -> bool:
    """Neither side may be a NaN."""
    return _ANSWERS[predicate][0 if left < right else 1 if left == right else 2]


def holds_for_nan(predicate: Predicate) -> bool:
    return predicate in _TRUE_OF_NAN


def is_signed(predicate: Predicate) -> bool:
    return predicate in _UNSIGNED


def is_equality(predicate: Predicate) -> bool:
    """Of integers or pointers."""
    return predicate is Predicate.EQ or predicate is Predicate.NE


def unsigned(predicate: Predicate) -> Predicate:
    return _UNSIGNED.get(predicate, predicate)


def swapped(predicate: Predicate) -> Predicate:
    """The one that gives the same answer with the sides exchanged."""
    return _SWAPPED.get(predicate, predicate)
