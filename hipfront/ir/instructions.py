"""Instructions and blocks: llvmlite's classes without their cost, and with all that LLVM 23 can say."""

from __future__ import annotations

from collections.abc import Sequence
from types import FunctionType
from typing import cast

from llvmlite import ir

from hipfront.ir.constants import Int, Value
from hipfront.ir.types import LABEL, PTR, VOID, PointerType, Type, quote

LOCAL_NAME = property(lambda value: value.ref[1:])


def spell_ordering(order: str, scope: str) -> str:
    return f" syncscope({quote(scope)}) {order}" if scope else f" {order}"


class Scope:
    """An alias scope, or the domain of some."""

    def __init__(self, name: str, domain: Scope | None) -> None:
        self.name = name
        self.domain = domain


class Instruction(Value, ir.Instruction):  # type: ignore[misc]
    """`detail` is whatever else the text needs, such as flags or an alignment."""

    opname: str
    operands: Sequence[Value]
    alias_scopes: tuple[Scope, ...] = ()  # until the inliner adds them to the attachments
    noalias_scopes: tuple[Scope, ...] = ()
    declared_bounds: tuple[int, int] | None = None  # what `range` says, once the inliner has read it

    def __init__(
        self, type: Type, ref: str, opname: str, operands: Sequence[Value], detail: str = ""
    ) -> None:
        self.type = type
        self.ref = ref
        self.opname = opname
        self.operands = operands
        self.detail = detail
        self.attachments = ""  # metadata, as it is printed

    def __init_subclass__(cls) -> None:
        """Python tunes a function for the class that it last saw, so each class gets a copy of its own."""
        shared = Instruction.__init__
        own = FunctionType(shared.__code__.replace(), globals(), argdefs=shared.__defaults__)
        cls.__init__ = own  # type: ignore[method-assign]

    def text(self) -> str:
        operands = ", ".join([f"{value.type.text} {value.ref}" for value in self.operands])
        text = f"{self.opname} {self.detail}{operands}{self.attachments}".rstrip()
        return text if self.type is VOID else f"{self.ref} = {text}"

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<{self.text()}>"

    name = LOCAL_NAME


class Alloca(Instruction):
    type: PointerType
    allocated: Type

    @property
    def has_fixed_size(self) -> bool:
        return not self.operands or isinstance(self.operands[0], Int)

    def text(self) -> str:
        count = f", {self.operands[0].type.text} {self.operands[0].ref}" if self.operands else ""
        space = self.type.space_suffix
        return f"{self.ref} = alloca {self.allocated.text}{count}, align {self.detail}{space}"


class Load(Instruction):
    """The opname includes `atomic` and `volatile`; the detail is what follows the pointer."""

    def text(self) -> str:
        pointer = self.operands[0]
        return (
            f"{self.ref} = {self.opname} {self.type.text}, "
            f"{pointer.type.text} {pointer.ref}{self.detail}{self.attachments}"
        )


class Store(Instruction):
    def text(self) -> str:
        value, pointer = self.operands
        return (
            f"{self.opname} {value.type.text} {value.ref}, "
            f"{pointer.type.text} {pointer.ref}{self.detail}{self.attachments}"
        )


class Suffixed(Instruction):
    """An instruction whose detail follows its operands: atomicrmw, cmpxchg, fence, extractvalue."""

    def text(self) -> str:
        operands = ",".join([f" {value.type.text} {value.ref}" for value in self.operands])
        text = f"{self.opname}{operands}{self.detail}{self.attachments}"
        return text if self.type is VOID else f"{self.ref} = {text}"


class Cast(Instruction):
    def text(self) -> str:
        value = self.operands[0]
        return f"{self.ref} = {self.opname} {self.detail}{value.type.text} {value.ref} to {self.type.text}"


class Binary(Instruction):
    """Arithmetic, and comparisons, whose detail ends with the predicate."""

    def text(self) -> str:
        left, right = self.operands
        return (
            f"{self.ref} = {self.opname} {self.detail}"
            f"{left.type.text} {left.ref}, {right.ref}{self.attachments}"
        )


class ElementPointer(Instruction):
    source: Type

    def text(self) -> str:
        text = f"{self.ref} = getelementptr {self.detail}{self.source.text}"
        for value in self.operands:
            text = f"{text}, {value.type.text} {value.ref}"
        return text


class Call(Instruction):
    """The first operand is the callee. The detail is flags, the convention and the result's attributes."""

    argument_attributes: Sequence[str] = ()  # each empty or ending in a space
    attributes = ""  # the reference to a group, after a space
    variadic_type = ""
    always_inline = False

    @property
    def callee(self) -> Value:
        return self.operands[0]

    @property
    def args(self) -> Sequence[Value]:
        return self.operands[1:]

    def text(self) -> str:
        callee, *values = self.operands
        if self.argument_attributes:
            pairs = zip(values, self.argument_attributes, strict=True)
            arguments = ", ".join([f"{value.type.text} {words}{value.ref}" for value, words in pairs])
        else:
            arguments = ", ".join([f"{value.type.text} {value.ref}" for value in values])
        result = self.variadic_type or self.type.text
        if callee.type is not PTR and isinstance(callee.type, PointerType):
            result = f"addrspace({callee.type.addrspace}) {result}"
        text = (
            f"{self.opname} {self.detail}{result} {callee.ref}({arguments})"
            f"{self.attributes}{self.attachments}"
        )
        return text if self.type is VOID else f"{self.ref} = {text}"


def _with_blocks(operands: list[Value]) -> list[tuple[Value, Block]]:
    return list(zip(operands[::2], cast("list[Block]", operands[1::2]), strict=True))


class Phi(Instruction):
    """The operands are values and their blocks in turn."""

    operands: list[Value]

    @property
    def incoming(self) -> list[tuple[Value, Block]]:
        return _with_blocks(self.operands)

    def add_incoming(self, value: Value, block: Block) -> None:
        self.operands += (value, block)

    def text(self) -> str:
        incoming = ", ".join([f"[ {value.ref}, {block.ref} ]" for value, block in self.incoming])
        return f"{self.ref} = phi {self.detail}{self.type.text} {incoming}"


class Terminator(Instruction):
    """br, ret and unreachable."""

    operands: list[Value]

    @property
    def successors(self) -> list[Block]:
        return [operand for operand in self.operands if isinstance(operand, Block)]

    def text(self) -> str:
        if self.opname != "br":
            return super().text()
        if len(self.operands) == 1:
            return f"br label {self.operands[0].ref}{self.attachments}"
        test, then, otherwise = self.operands
        return f"br {test.type.text} {test.ref}, label {then.ref}, label {otherwise.ref}{self.attachments}"

    def redirect(self, old: Block, new: Block) -> None:
        for index, operand in enumerate(self.operands):
            if operand is old:
                self.operands[index] = new
                old.users.remove(self)
                new.users.append(self)

    def set_target(self, index: int, new: Block) -> None:
        old = self.operands[index]
        assert isinstance(old, Block)
        old.users.remove(self)
        self.operands[index] = new
        new.users.append(self)


class Switch(Terminator):
    """The operands are the value, the default block, and then each case's value and block."""

    @property
    def cases(self) -> list[tuple[Value, Block]]:
        return _with_blocks(self.operands[2:])

    def add_case(self, value: Value, block: Block) -> None:
        self.operands += (value, block)
        block.users.append(self)

    def text(self) -> str:
        value, default = self.operands[:2]
        lines = "".join([f"    {case}, label {block.ref}\n" for case, block in self.cases])
        return f"switch {value.type.text} {value.ref}, label {default.ref} [\n{lines}  ]{self.attachments}"


class Block(Value, ir.Block):
    instructions: list[Instruction]
    type = LABEL
    is_placed = False

    def __init__(self, name: str) -> None:
        self._name = name
        self.ref = "%" + name
        self.instructions = []
        self.users: list[Terminator] = []

    @property
    def terminator(self) -> Terminator | None:  # type: ignore[override]
        last = self.instructions[-1] if self.instructions else None
        return last if isinstance(last, Terminator) else None

    @property
    def is_exit(self) -> bool:
        return self.instructions[-1].opname.startswith("ret")

    def __str__(self) -> str:
        lines = [f"{self._name}:"]
        for instruction in self.instructions:
            lines.append(instruction.text())
        return "\n  ".join(lines)
