"""The function being generated, and places in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final, TypeVar

from hipfront.codegen.checks.suspects import Suspects
from hipfront.ir import module as m
from hipfront.ir import types as ir
from hipfront.ir.builder import Builder
from hipfront.ir.instructions import AllocaInst, Block, CastInst, Instruction, SwitchInst
from hipfront.ir.metadata import Attachments, MetadataNode
from hipfront.ir.operations import Flags, Op, OpFlag
from hipfront.ir.values import Value
from hipfront.options import ContractionMode
from hipfront.source.stack import deeper
from hipfront.source.tokens import Token
from hipfront.tree.declarations import Function, Variable
from hipfront.tree.expressions import Expr
from hipfront.tree.types import Type

if TYPE_CHECKING:
    from hipfront.codegen.aliasing import AccessPath
    from hipfront.codegen.classes.records import BitField
    from hipfront.codegen.statements.cleanups import Cleanup, Fixup
    from hipfront.codegen.types import Types
    from hipfront.codegen.unit import CodeGenModule
    from hipfront.tree.statements import Statement

Node = TypeVar("Node")
Emitted = TypeVar("Emitted")

_LEVELS_PER_COUNT: Final = 8
_FRAMES_PER_COUNT: Final = 12 * _LEVELS_PER_COUNT
_PRAGMA_FLAGS: Final = {"reassociate": frozenset((OpFlag.REASSOC,)), "reciprocal": frozenset((OpFlag.ARCP,))}
_FUSING_FREELY: Final = (ContractionMode.FAST, ContractionMode.FAST_HONOR_PRAGMAS)


class FloatOptions:
    """What the flags and the pragmas in scope allow."""

    def __init__(self, contraction: ContractionMode, fast_math: Flags, atomic: frozenset[str]) -> None:
        self.contraction = contraction
        self.fast_math = fast_math
        self.atomic = atomic  # as `[[clang::atomic]]` names them
        self.math_flags = fast_math | {OpFlag.CONTRACT} if contraction in _FUSING_FREELY else fast_math

    def after(self, name: str, state: str, default: FloatOptions) -> FloatOptions:
        """With one setting of a pragma applied."""
        contraction, fast_math, atomic = self.contraction, self.fast_math, self.atomic
        if name == "contract":
            contraction = default.contraction if state == "default" else ContractionMode(state)
        elif name == "atomic":
            atomic = atomic - {state.removeprefix("no_")} if state.startswith("no_") else atomic | {state}
        else:
            fast_math = fast_math | _PRAGMA_FLAGS[name] if state == "on" else fast_math - _PRAGMA_FLAGS[name]
        return FloatOptions(contraction, fast_math, atomic)


class Place:
    """Where an lvalue is. Part of a vector, or a bit-field, is in the object at `pointer`."""

    def __init__(self, pointer: Value, align: int, declared: bool = False) -> None:
        self.pointer = pointer
        self.align = align
        self.declared = declared  # the alignment is that of a declaration, so it survives a pointer cast
        self.volatile = False
        self.bit_field: BitField | None = None
        self.vector: ir.VectorType | None = None
        self.lane: Value | None = None
        self.lanes: Sequence[int] = ()
        self.access: AccessPath | None = None  # for type-based alias analysis
        self.is_punned = False  # in a union, so that it may be read as any type

    def at(self, pointer: Value, offset: int = 0) -> Place:
        """A part of this object, some bytes or a multiple of them further on."""
        step = offset & -offset
        place = Place(pointer, step if 0 < step < self.align else self.align, self.declared)
        place.volatile, place.is_punned = self.volatile, self.is_punned
        return place


class Destination:
    """Where a jump goes, and how many cleanups are live there; -1 for a label that is yet to come."""

    def __init__(self, block: Block, depth: int, index: int) -> None:
        self.block = block
        self.depth = depth
        self.index = index
        self.loop_metadata: Attachments = ()  # for a branch back to the head of a loop


class SwitchInfo:
    def __init__(self, instruction: SwitchInst, default: Block) -> None:
        self.instruction = instruction
        self.default = default
        self.likelihoods: dict[Value | None, bool | None] = {}  # by the case's value; None is the default
        self.first_test = default  # large case ranges are tested one by one, on the way to the default


class Frame(Builder):
    this: Value

    def __init__(self, unit: CodeGenModule, decl: Function, function: m.Function) -> None:
        super().__init__(function)
        self.unit = unit
        self.s = unit.s
        self.types: Types = unit.types
        self.decl = decl
        self.at = decl.at
        self.nesting = 0
        self.optimises = unit.options.optimises
        # Types do not record `may_alias`, so once it has been written no access is tagged.
        self.aliasing = None if unit.s.has_may_alias else unit.aliasing
        self.table_of_tables: Value | None = None  # the VTT, in a base with virtual bases
        self.captured_this: Value | None = None
        self.last_shared: Value | Place | None = None  # which has uses yet to come
        self.result: Place | None = None
        self.switch_info: SwitchInfo | None = None
        self.conditional_start: Block | None = None  # before an expression's outermost conditional branch
        self.cleanup_slot: Place | None = None
        self.unreachable_block: Block | None = None
        self.initializing: Value | None = None  # `this` in a default member initialiser
        self.makes_progress = True
        self.result_is_read = False
        self.suspects = Suspects()
        self.jump_region: Statement | None = decl.body
        self.bypassed: dict[Statement | None, set[Variable | None]] = {}  # by region
        self.doubtful_temporaries: set[Expr] = set()  # which may outlive their full expression
        self.allocas: list[AllocaInst] = []
        self.alloca_casts: list[Instruction] = []
        self.locals: dict[Variable, Place] = {}
        self.shared: dict[Expr, Value | Place] = {}
        self.known_conditions: dict[Expr, int | None] = {}
        self.result_stores: list[tuple[Instruction, Block]] = []
        self.moved_flags: dict[Variable, Place] = {}  # whether a variable in the return slot was returned

        self.cleanups: list[Cleanup] = []
        self.extended_cleanups: list[Cleanup] = []  # start at the end of the full expression
        self.fixups: list[Fixup] = []
        self.slot_stores: list[tuple[Instruction, Block]] = []
        self.destination_count = 0
        self.exit = self.destination("return")
        self.labels: dict[str, Destination] = {}
        self.placed_labels: list[Destination] = []  # in order, so that the deepest are last
        self.loops: list[tuple[Destination, Destination | None]] = []  # for break and continue

        self.float_options = unit.float_options  # of the pragmas in scope
        self.applied_options = unit.float_options  # those that `math_flags` come from
        self.math_flags = unit.float_options.math_flags
        self.set_float_options(decl.float_pragmas)

    def descend(self, rule: Callable[[Frame, Node], Emitted], node: Node, at: Token) -> Emitted:
        """Applies the rule for a node of the tree, and counts the depth in batches."""
        outer, self.at = self.at, at
        self.nesting += 1
        if self.nesting % _LEVELS_PER_COUNT:
            emitted = rule(self, node)
        else:
            emitted = deeper(_FRAMES_PER_COUNT, rule, self, node)
        self.nesting -= 1
        self.at = outer
        return emitted

    # These mark the points at which Clang moves its location. Only a `LocatingFrame` needs to heed them.

    def at_start_of(self, statement: Statement) -> None:
        pass

    def at_end_of(self, statement: Statement | None) -> None:
        pass

    def at_expression(self, expr: Expr) -> None:
        pass

    def at_body(self) -> None:
        pass

    def at_initializer(self, name: str, value: Expr) -> None:
        pass

    def at_nothing(self) -> None:
        pass

    def loop_node(self, loop: Statement, properties: list[MetadataNode]) -> MetadataNode | None:
        return self.module.distinct_node(*properties) if properties else None

    def set_float_options(self, settings: Sequence[tuple[str, str]]) -> None:
        for name, state in settings:
            self.float_options = self.float_options.after(name, state, self.unit.float_options)

    @contextmanager
    def under_pragmas(self, settings: Sequence[tuple[str, str]]) -> Iterator[None]:
        """For code that was written elsewhere, with these settings in place of the function's."""
        outer, default = self.float_options, self.unit.float_options
        self.float_options = FloatOptions(default.contraction, default.fast_math, outer.atomic)
        self.set_float_options(settings)
        yield
        self.float_options = outer

    @contextmanager
    def pragma_flags(self) -> Iterator[None]:
        """Clang gives a pragma's flags only to arithmetic, comparisons, some builtins, and conversions with
        their operands. All else has the flags of the command line."""
        options, flags = self.applied_options, self.math_flags
        if self.float_options.math_flags != options.math_flags:
            self.math_flags = self.float_options.math_flags
        self.applied_options = self.float_options
        yield
        self.applied_options, self.math_flags = options, flags

    def destination(self, name: str) -> Destination:
        self.destination_count += 1
        return Destination(self.new_block(name), len(self.cleanups), self.destination_count)

    def private(self, type: ir.Type, align: int, name: str) -> Place:
        """Stack memory, in the stack's own address space."""
        alloca = self.new_alloca(type, align, name)
        self.allocas.append(alloca)
        return Place(alloca, align, declared=True)

    def stack(self, type: ir.Type, align: int, name: str) -> Place:
        """Stack memory, through a generic pointer."""
        alloca = self.new_alloca(type, align, name)
        self.allocas.append(alloca)
        return Place(self.cast_in_entry(alloca), align, True)

    def cast_in_entry(self, pointer: Value) -> Value:
        if pointer.type is ir.PTR:
            return pointer
        name = pointer.ref
        cast = CastInst(
            ir.PTR, name + ".ascast" if name[-1] != '"' else self.temporary(), Op.ADDRSPACECAST, [pointer]
        )
        self.alloca_casts.append(self.located(cast))
        return cast

    def temporary_for(self, type: Type, name: str) -> Place:
        return self.holding(self.stack(self.types.memory(type), type.align, name), type)

    def private_for(self, type: Type, name: str) -> Place:
        return self.holding(self.private(self.types.memory(type), type.align, name), type)

    def holding(self, place: Place, type: Type) -> Place:
        """Marks the place as one that is accessed as this type."""
        if self.aliasing:
            self.aliasing.mark(place, type)
        return place

    def read(self, type: ir.Type, place: Place) -> Instruction:
        load = self.load(type, place.pointer, place.align, place.volatile)
        if place.access and self.aliasing:
            load.attachments = self.aliasing.attachment(place.access)
        return load

    def write(self, value: Value, place: Place) -> None:
        store = self.store(value, place.pointer, place.align, place.volatile)
        if place.access and self.aliasing:
            store.attachments = self.aliasing.attachment(place.access)

    def in_space(self, pointer: Value, space: int) -> Value:
        return self.cast(Op.ADDRSPACECAST, pointer, self.module.pointer(space))

    def finish(self) -> None:
        self.function.blocks[0].instructions[:0] = [*self.allocas, *self.alloca_casts]
        self.function.value_count = self.count

    def finish_block(self, block: Block) -> None:
        """Continues in a block to which no more branches will be added, unless nothing reaches it."""
        if block.users or self.block:
            self.place(block)
