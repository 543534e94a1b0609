"""Metadata: numbered nodes, and their attachment to instructions. `Module.node` makes the nodes."""

from __future__ import annotations

from enum import StrEnum

from llvmlite import ir

from hipfront.ir.constants import Literal
from hipfront.ir.types import METADATA, quote
from hipfront.ir.values import Constant


class MetadataKind(StrEnum):
    DBG = "dbg"
    TBAA = "tbaa"
    TBAA_STRUCT = "tbaa.struct"
    PROF = "prof"
    RANGE = "range"
    INVARIANT_LOAD = "invariant.load"
    ALIAS_SCOPE = "alias.scope"
    NOALIAS = "noalias"
    NONTEMPORAL = "nontemporal"
    NONNULL = "nonnull"
    NOUNDEF = "noundef"
    ALIGN = "align"
    UNPREDICTABLE = "unpredictable"
    NOSANITIZE = "nosanitize"
    LOOP = "llvm.loop"
    SRCLOC = "srcloc"
    MMRA = "mmra"
    NOALIAS_ADDRSPACE = "noalias.addrspace"
    NO_FINE_GRAINED_MEMORY = "amdgpu.no.fine.grained.memory"
    NO_REMOTE_MEMORY = "amdgpu.no.remote.memory"
    IGNORE_DENORMAL_MODE = "amdgpu.ignore.denormal.mode"


class MetadataString(Literal):
    def __init__(self, string: str) -> None:
        super().__init__(METADATA, "!" + quote(string))
        self.string = string


class MetadataNode(Constant, ir.NamedValue):  # type: ignore[misc]
    """A distinct node is printed with itself as its first operand, as those of loops and alias scopes are."""

    def __init__(self, number: int, operands: tuple[Constant, ...], is_distinct: bool) -> None:
        super().__init__(METADATA, f"!{number}")
        self.operands = operands
        self.is_distinct = is_distinct

    @property
    def name(self) -> str:
        return self.ref[1:]

    def __str__(self) -> str:
        operands = [o.ref if o.type is METADATA else o.typed for o in self.operands]
        if self.is_distinct:
            return f"{self.ref} = distinct !{{{', '.join([self.ref, *operands])}}}"
        return f"{self.ref} = !{{{', '.join(operands)}}}"


class DebugNode(MetadataNode):
    """One of LLVM's specialised nodes, such as a DILocation. Its fields are spelt, and none is an operand."""

    def __init__(self, number: int, kind: str, fields: str, is_distinct: bool) -> None:
        super().__init__(number, (), is_distinct)
        self.kind = kind
        self.fields = fields

    def __str__(self) -> str:
        return f"{self.ref} = {'distinct ' if self.is_distinct else ''}!{self.kind}({self.fields})"


class Attachment:
    def __init__(self, kind: MetadataKind, node: MetadataNode) -> None:
        self.kind = kind
        self.node = node


Attachments = tuple[Attachment, ...]


class AliasScope:
    """A scope that the inliner made, or the domain of some. It gets a node once its function is complete."""

    def __init__(self, name: str, domain: AliasScope | None) -> None:
        self.name = name
        self.domain = domain
        self.node: MetadataNode | None = None
