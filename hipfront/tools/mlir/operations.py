"""Operations as they are read, and the definitions that say how to read, verify and build each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from hipfront.ir import values
from hipfront.ir.types import Type
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.attributes import Attribute
from hipfront.tools.mlir.constraints import Kind, TypeRule
from hipfront.tools.mlir.reader import MLIRReader

if TYPE_CHECKING:
    from hipfront.tools.mlir.body import BodyTranslator

SEGMENTS: Final = "operandSegmentSizes"

Build: TypeAlias = "Callable[[BodyTranslator, Operation], values.Value | Sequence[values.Value] | None]"
Step: TypeAlias = "Callable[[MLIRReader, Operation], None]"


@dataclass(eq=False, slots=True)
class MLIRValue:
    name: str
    at: int
    block: MLIRBlock
    type: Type | None = None  # a result's is known only once it is built, if the syntax leaves it out
    built: values.Value | None = None


@dataclass(slots=True)
class ValueUse:
    name: str
    at: int
    stated: Type | None = None


@dataclass(eq=False, slots=True)
class MLIRBlock:
    at: int
    arguments: list[MLIRValue] = field(default_factory=list)
    operations: list[Operation] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Region:
    blocks: list[MLIRBlock] = field(default_factory=list)
    values: dict[str, MLIRValue] = field(default_factory=dict)
    labels: dict[str, MLIRBlock] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Definition:
    """A name in `operands` or `results` may end in `?` or `*`. One in `attributes` ends in `!` if required.

    `syntax.py` describes the language of `syntax`.
    """

    syntax: Sequence[str | Step]
    build: Build
    operands: Mapping[str, TypeRule] = field(default_factory=dict)
    results: Mapping[str, TypeRule] = field(default_factory=dict)
    attributes: Mapping[str, Kind] = field(default_factory=dict)
    is_terminator: bool = False
    has_region: bool = False


class Operation:
    """`uses` and `result_types` are by group, under the definition's names without their marks."""

    def __init__(self, name: str, at: int, definition: Definition) -> None:
        self.name = name
        self.at = at
        self.definition = definition
        self.uses: dict[str, list[ValueUse]] = {group.rstrip("?*"): [] for group in definition.operands}
        self.result_types: dict[str, list[Type | None]] = {
            group.rstrip("?*"): [None] if group[-1] not in "?*" else [] for group in definition.results
        }
        self.written: dict[str, Attribute] = {}
        self.successors: list[ValueUse] = []
        self.region = Region()
        self.results: list[MLIRValue] = []
        # Filled in by verification:
        self.operands: dict[str, list[values.Value]] = {}
        self.attributes: dict[str, Any] = {}

    def __getitem__(self, group: str) -> values.Value:
        return self.operands[group][0]

    @property
    def mnemonic(self) -> str:
        return self.name.partition(".")[2]

    @property
    def type(self) -> Type:
        """The type of the first result, which the syntax must have stated."""
        type = self.results[0].type
        assert type
        return type

    def error(self, message: str) -> InputError:
        return InputError(self.at, f"'{self.name}' op {message}")

    def plain_error(self, message: str) -> InputError:
        """MLIR names the operation in only some of its messages."""
        return InputError(self.at, message)
