"""The attributes of functions, calls, parameters and results.

An `Attr` is a kind and perhaps a value. Attributes and their sets never change, so they are shared, and each
works out its text once. LLVM 22 spells three of them in another way.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Final

from hipfront.ir.types import Type, quote


class AttrKind(StrEnum):
    """In the order in which LLVM prints them."""

    ALWAYSINLINE = "alwaysinline"
    BUILTIN = "builtin"
    COLD = "cold"
    CONVERGENT = "convergent"
    HOT = "hot"
    INLINEHINT = "inlinehint"
    MINSIZE = "minsize"
    MUSTPROGRESS = "mustprogress"
    NOBUILTIN = "nobuiltin"
    NOCALLBACK = "nocallback"
    NODUPLICATE = "noduplicate"
    NOINLINE = "noinline"
    NOMERGE = "nomerge"
    NORECURSE = "norecurse"
    NORETURN = "noreturn"
    NOUNWIND = "nounwind"
    OPTNONE = "optnone"
    OPTSIZE = "optsize"
    UWTABLE = "uwtable"
    WILLRETURN = "willreturn"
    ALLOCSIZE = "allocsize"
    DENORMAL_FPENV = "denormal_fpenv"
    MEMORY = "memory"
    DEAD_ON_UNWIND = "dead_on_unwind"
    NOALIAS = "noalias"
    NOUNDEF = "noundef"
    NONNULL = "nonnull"
    SIGNEXT = "signext"
    WRITABLE = "writable"
    ZEROEXT = "zeroext"
    BYREF = "byref"
    BYVAL = "byval"
    ELEMENTTYPE = "elementtype"
    SRET = "sret"
    ALIGN = "align"
    CAPTURES = "captures"
    DEAD_ON_RETURN = "dead_on_return"
    DEREFERENCEABLE = "dereferenceable"
    NOFPCLASS = "nofpclass"
    STRING = "string"  # a quoted key, and perhaps a value
    VERBATIM = "verbatim"  # from another program, and not understood here


class MemoryEffect(StrEnum):
    NONE = "none"
    READ = "read"
    ARGUMENTS = "argmem: readwrite"
    READ_AND_ARGUMENTS = "read, argmem: readwrite"


_RANKS: Final = {kind: rank for rank, kind in enumerate(AttrKind)}
_LLVM22_DENORMALS: Final = {"preservesign": "preserve-sign", "positivezero": "positive-zero"}


class Attr:
    """`key` tells apart several of one kind. The functions below make those that have a value."""

    def __init__(self, kind: AttrKind, value: object = None, text: str = "", key: str = "") -> None:
        self.kind = kind
        self.value = value
        self.key = key
        self.place = chr(_RANKS[kind]) + key  # what it is sorted by
        self.text = text or str(kind)
        self.llvm22_text = self.text


@lru_cache
def sized(kind: AttrKind, size: int) -> Attr:
    attr = Attr(kind, size, f"align {size}" if kind is AttrKind.ALIGN else f"{kind}({size})")
    if kind is AttrKind.DEAD_ON_RETURN:
        attr.llvm22_text = ""  # without a size, it would claim too much of an object that is part of another
    return attr


def typed(kind: AttrKind, type: Type) -> Attr:
    return Attr(kind, type, f"{kind}({type.text})")


def memory(effect: MemoryEffect) -> Attr:
    return Attr(AttrKind.MEMORY, effect, f"memory({effect})")


def allocation_size(arguments: Sequence[int]) -> Attr:
    return Attr(AttrKind.ALLOCSIZE, arguments, f"allocsize({','.join([str(index) for index in arguments])})")


def never_in(classes: Sequence[str]) -> Attr:
    return Attr(AttrKind.NOFPCLASS, classes, f"nofpclass({' '.join(classes)})")


def string(key: str, value: str | None = None) -> Attr:
    return Attr(AttrKind.STRING, value, quote(key) if value is None else f"{quote(key)}={quote(value)}", key)


def verbatim(text: str) -> Attr:
    return Attr(AttrKind.VERBATIM, None, text, text)


def denormal_modes(general: Sequence[str], single: Sequence[str]) -> Attr:
    """For all types, and for `float`. Each has the modes of outputs and inputs, one for both, or none."""
    parts, llvm22_parts = [], []
    for label, suffix, modes in (("", "", general), ("float: ", "-f32", single)):
        if modes:
            parts.append(label + "|".join(modes))
            pair = ",".join([_LLVM22_DENORMALS.get(mode, mode) for mode in (modes[0], modes[-1])])
            llvm22_parts.append(string("denormal-fp-math" + suffix, pair).text)
    attr = Attr(AttrKind.DENORMAL_FPENV, (general, single), f"denormal_fpenv({', '.join(parts)})")
    attr.llvm22_text = " ".join(llvm22_parts)
    return attr


class AttrSet:
    """Its texts have a space after each attribute. Of two of one kind, the later is kept."""

    def __init__(self, attrs: Iterable[Attr]) -> None:
        by_place = {attr.place: attr for attr in attrs}
        self.attrs = tuple([by_place[place] for place in sorted(by_place)])
        self.text = "".join([attr.text + " " for attr in self.attrs])
        self.llvm22_text = "".join([attr.llvm22_text + " " for attr in self.attrs if attr.llvm22_text])

    def get(self, kind: AttrKind, key: str = "") -> Attr | None:
        for attr in self.attrs:
            if attr.kind is kind and attr.key == key:
                return attr
        return None

    def has(self, kind: AttrKind) -> bool:
        return self.get(kind) is not None

    def plus(self, *attrs: Attr) -> AttrSet:
        return AttrSet(self.attrs + attrs)

    def minus(self, kind: AttrKind) -> AttrSet:
        return AttrSet([attr for attr in self.attrs if attr.kind is not kind])


class AttrGroup(AttrSet):
    """Those of a function or a call, which a module prints once and numbers."""

    ref = ""


@lru_cache
def shared_set(*attrs: Attr) -> AttrSet:
    """For attributes that are themselves shared. Most parameters have one of a few such sets."""
    return AttrSet(attrs)


@lru_cache
def aligned(align: int) -> AttrSet:
    return AttrSet([sized(AttrKind.ALIGN, align)])


NO_ATTRS: Final = AttrSet(())
NO_GROUP: Final = AttrGroup(())

ALWAYSINLINE: Final = Attr(AttrKind.ALWAYSINLINE)
BUILTIN: Final = Attr(AttrKind.BUILTIN)
COLD: Final = Attr(AttrKind.COLD)
CONVERGENT: Final = Attr(AttrKind.CONVERGENT)
HOT: Final = Attr(AttrKind.HOT)
INLINEHINT: Final = Attr(AttrKind.INLINEHINT)
MINSIZE: Final = Attr(AttrKind.MINSIZE)
MUSTPROGRESS: Final = Attr(AttrKind.MUSTPROGRESS)
NOBUILTIN: Final = Attr(AttrKind.NOBUILTIN)
NOCALLBACK: Final = Attr(AttrKind.NOCALLBACK)
NODUPLICATE: Final = Attr(AttrKind.NODUPLICATE)
NOINLINE: Final = Attr(AttrKind.NOINLINE)
NOMERGE: Final = Attr(AttrKind.NOMERGE)
NORECURSE: Final = Attr(AttrKind.NORECURSE)
NORETURN: Final = Attr(AttrKind.NORETURN)
NOUNWIND: Final = Attr(AttrKind.NOUNWIND)
OPTNONE: Final = Attr(AttrKind.OPTNONE)
OPTSIZE: Final = Attr(AttrKind.OPTSIZE)
UWTABLE: Final = Attr(AttrKind.UWTABLE)
WILLRETURN: Final = Attr(AttrKind.WILLRETURN)
DEAD_ON_UNWIND: Final = Attr(AttrKind.DEAD_ON_UNWIND)
CAPTURES_ADDRESS: Final = Attr(AttrKind.CAPTURES, text="captures(address)")
NOALIAS: Final = Attr(AttrKind.NOALIAS)
NOUNDEF: Final = Attr(AttrKind.NOUNDEF)
NONNULL: Final = Attr(AttrKind.NONNULL)
SIGNEXT: Final = Attr(AttrKind.SIGNEXT)
WRITABLE: Final = Attr(AttrKind.WRITABLE)
ZEROEXT: Final = Attr(AttrKind.ZEROEXT)
DEAD_ON_RETURN: Final = Attr(AttrKind.DEAD_ON_RETURN)
NO_SIGNED_ZEROS: Final = string("no-signed-zeros-fp-math", "true")
UNIFORM_BLOCKS: Final = string("uniform-work-group-size")
UNIFORM_BLOCKS.llvm22_text = string(UNIFORM_BLOCKS.key, "true").text
