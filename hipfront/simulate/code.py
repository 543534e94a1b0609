"""Writing LLVM's text for the CPU.

Generated code has no pointers of the GPU's: each is an integer of the same width. Every value has a shadow of
the same shape, in which a bit is 1 if that bit of the value was never set.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hipfront.ir import constants
from hipfront.ir.types import (
    I1,
    I64,
    PTR,
    VOID,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    array_type,
    int_type,
    literal_struct,
    member_type,
    scalar_of,
    shaped_like,
    vector_type,
)


class NotModelledError(Exception):
    """Its text names something that cannot be simulated. That is an error only if a thread gets there."""


class Term(NamedTuple):
    type: Type
    text: str

    def __str__(self) -> str:
        return f"{self.type.text} {self.text}"

    def number_or(self, otherwise: int) -> int:
        """The signed value of an integer constant."""
        return int(self.text) if self.text.lstrip("-").isdigit() else otherwise


class Cell(NamedTuple):
    """A variable of the generated code's own, which starts as zero."""

    type: Type
    place: Term


def plain_type(type: Type, is_shadow: bool = False) -> Type:
    if isinstance(type, PointerType) or (is_shadow and isinstance(type, FloatType)):
        return int_type(8 * type.store_size)
    if isinstance(type, VectorType):
        return vector_type(plain_type(type.element, is_shadow), type.count)
    if isinstance(type, ArrayType):
        return array_type(plain_type(type.element, is_shadow), type.count)
    if isinstance(type, StructType):
        return literal_struct([plain_type(element, is_shadow) for element in type.elements], type.is_packed)
    return type


def shadow_type(type: Type) -> Type:
    return plain_type(type, is_shadow=True)


def width_of(type: Type) -> int:
    if isinstance(type, VectorType):
        return type.count * width_of(type.element)
    return type.width if isinstance(type, IntType) else 8 * type.store_size


def member_count(type: Type) -> int:
    if isinstance(type, StructType):
        return len(type.elements)
    assert isinstance(type, (ArrayType, VectorType))
    return type.count


def zero(type: Type) -> Term:
    return Term(type, "zeroinitializer")


def number(type: Type, value: float) -> Term:
    """In each lane, if the type is a vector."""
    element = scalar_of(type)
    if isinstance(element, FloatType):
        text = constants.Float(element, element.format.round(float(value))).for_llvm22().ref
    else:
        text = constants.Int(element, int(value)).ref
    return Term(type, text if element is type else f"splat ({element.text} {text})")


def word(value: int) -> Term:
    return number(I64, value)


class Code:
    """The body of one function. `declarations` are shared by all those of a module."""

    def __init__(self, declarations: dict[str, str]) -> None:
        self.declarations = declarations
        self.entry: list[str] = []
        self.lines: list[str] = []
        self._count = 0

    def fresh(self) -> str:
        self._count += 1
        return f"t{self._count}"

    def do(self, text: str) -> None:
        self.lines.append(text)

    def let(self, type: Type, text: str) -> Term:
        name = "%" + self.fresh()
        self.lines.append(f"{name} = {text}")
        return Term(type, name)

    def room(self, size: int, alignment: int = 16) -> Term:
        name = "%" + self.fresh()
        self.entry.append(f"{name} = alloca [{size} x i8], align {alignment}")
        return Term(PTR, name)

    def cell(self, type: Type) -> Cell:
        name = "%" + self.fresh()
        self.entry.append(f"{name} = alloca {type.text}\nstore {zero(type)}, ptr {name}")
        return Cell(type, Term(PTR, name))

    def get(self, cell: Cell) -> Term:
        return self.load(*cell)

    def set(self, cell: Cell, value: Term) -> None:
        self.store(value, cell.place)

    def invariant(self, type: Type, address: Term) -> Term:
        """Loads what cannot change while the function runs."""
        return self.let(type, f"load {type.text}, {address}, align 4, !invariant.load !{{}}")

    def load(self, type: Type, address: Term) -> Term:
        return self.let(type, f"load {type.text}, {address}, align 1")

    def store(self, value: Term, address: Term) -> None:
        self.do(f"store {value}, {address}, align 1")

    def offset(self, address: Term, offset: Term | int) -> Term:
        return self.let(
            PTR, f"getelementptr i8, {address}, {word(offset) if isinstance(offset, int) else offset}"
        )

    def binary(self, operation: str, left: Term, right: Term | float) -> Term:
        other = right if isinstance(right, Term) else number(left.type, right)
        return self.let(left.type, f"{operation} {left}, {other.text}")

    def negate(self, value: Term) -> Term:
        return self.let(value.type, f"fneg {value}")

    def compare(self, predicate: str, left: Term, right: Term | float) -> Term:
        operation = "fcmp" if left.type.is_floating else "icmp"
        return Term(shaped_like(left.type, I1), self.binary(f"{operation} {predicate}", left, right).text)

    def select(self, condition: Term, chosen: Term, other: Term) -> Term:
        return self.let(chosen.type, f"select {condition}, {chosen}, {other}")

    def cast(self, operation: str, value: Term, type: Type) -> Term:
        return (
            value if value.type.text == type.text else self.let(type, f"{operation} {value} to {type.text}")
        )

    def resize(self, value: Term, type: Type, is_signed: bool = False) -> Term:
        """Between integers, or between floating-point numbers."""
        is_narrowing = width_of(type) < width_of(value.type)
        if type.is_floating:
            return self.cast("fptrunc" if is_narrowing else "fpext", value, type)
        return self.cast("trunc" if is_narrowing else "sext" if is_signed else "zext", value, type)

    def bits(self, value: Term) -> Term:
        return self.cast("bitcast", value, int_type(width_of(value.type)))

    def from_bits(self, bits: Term, type: Type) -> Term:
        return self.cast("bitcast", self.resize(bits, int_type(width_of(type))), type)

    def member(self, whole: Term, index: int) -> Term:
        text = (
            f"extractelement {whole}, i32" if isinstance(whole.type, VectorType) else f"extractvalue {whole},"
        )
        return self.let(member_type(whole.type, index), f"{text} {index}")

    def members(self, whole: Term) -> list[Term]:
        return [self.member(whole, index) for index in range(member_count(whole.type))]

    def assemble(self, type: Type, members: Sequence[Term]) -> Term:
        whole = zero(type)
        operation, index_type = (
            ("insertelement", "i32 ") if isinstance(type, VectorType) else ("insertvalue", "")
        )
        for index, member in enumerate(members):
            whole = self.let(type, f"{operation} {whole}, {member}, {index_type}{index}")
        return whole

    def call(self, type: Type, name: str, *arguments: Term | int) -> Term:
        terms = [word(argument) if isinstance(argument, int) else argument for argument in arguments]
        types = ", ".join(term.type.text for term in terms)
        self.declarations[name] = f"declare {type.text} @{name}({types}) nounwind"
        text = f"call {type.text} @{name}({', '.join(map(str, terms))})"
        if type is not VOID:
            return self.let(type, text)
        self.do(text)
        return Term(VOID, "")

    def intrinsic(self, name: str, *arguments: Term) -> Term:
        """One that has the type of its first argument."""
        return self.call(arguments[0].type, f"llvm.{name}.{arguments[0].type.suffix}", *arguments)

    def any_bit(self, *shadows: Term) -> Term:
        found = number(I1, 0)
        for shadow in shadows:
            if isinstance(shadow.type, (StructType, ArrayType)):
                one = self.any_bit(*self.members(shadow))
            else:
                one = self.compare("ne", self.bits(shadow), 0)
            found = self.binary("or", found, one)
        return found

    def spread(self, condition: Term, type: Type) -> Term:
        """A shadow that is all ones if the condition holds."""
        if isinstance(type, (StructType, ArrayType)):
            types = [member_type(type, index) for index in range(member_count(type))]
            return self.assemble(type, [self.spread(condition, member) for member in types])
        return self.select(condition, number(type, -1), zero(type))

    def switch(self, value: Term, cases: Sequence[int]) -> list[str]:
        """Gives the label of the default, and then those of the cases."""
        default, *labels = [self.fresh() for _ in range(len(cases) + 1)]
        arms = [f"{number(value.type, case)}, label %{to}" for case, to in zip(cases, labels, strict=True)]
        self.do(f"switch {value}, label %{default} [{' '.join(arms)}]")
        return [default, *labels]

    def usually(
        self, condition: Term, write: Callable[[], None], write_otherwise: Callable[[], None]
    ) -> None:
        usual, rare, after = self.fresh(), self.fresh(), self.fresh()
        weights = '!prof !{!"branch_weights", i32 99, i32 1}'
        self.do(f"br {condition}, label %{usual}, label %{rare}, {weights}\n{usual}:")
        write()
        self.do(f"br label %{after}\n{rare}:")
        write_otherwise()
        self.do(f"br label %{after}\n{after}:")

    @contextmanager
    def when(self, condition: Term) -> Iterator[None]:
        inside, after = self.fresh(), self.fresh()
        self.do(f"br {condition}, label %{inside}, label %{after}\n{inside}:")
        yield
        self.do(f"br label %{after}\n{after}:")
