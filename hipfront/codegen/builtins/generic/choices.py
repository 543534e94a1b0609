"""Code for each value of a memory order or scope: one copy for a constant, and otherwise a switch."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from hipfront.codegen.frame import Frame
from hipfront.ir import constants as c
from hipfront.ir.instructions import Block
from hipfront.ir.values import Value

Choice = TypeVar("Choice")


def appended_block(f: Frame, name: str) -> Block:
    """A block that takes its place in the function before any code goes in it."""
    block = f.new_block(name)
    block.is_placed = True
    f.function.blocks.append(block)
    return block


def switch(
    f: Frame, value: Value, names: Mapping[int, Choice], default: Choice | Block
) -> dict[Choice, Block]:
    """A block for each name. The default is one of them, or another block."""
    blocks = {name: appended_block(f, "atomic") for name in dict.fromkeys(names.values())}
    instruction = f.switch(value, default if isinstance(default, Block) else blocks[default])
    for number, name in names.items():
        if name != default:
            instruction.add_arm(c.number(value.type, number), blocks[name])
    return blocks


def fill(f: Frame, blocks: Mapping[Choice, Block], end: Block, emit: Callable[[Choice], None]) -> None:
    for name, block in blocks.items():
        f.position_at(block)
        emit(name)
        f.branch(end)
    f.position_at(end)


def choose(
    f: Frame, value: Value, names: Mapping[int, Choice], default: Choice, emit: Callable[[Choice], None]
) -> None:
    if isinstance(value, c.Int):
        emit(names.get(value.value, default))
    else:
        blocks = switch(f, value, names, default)
        fill(f, blocks, appended_block(f, "atomic.continue"), emit)
