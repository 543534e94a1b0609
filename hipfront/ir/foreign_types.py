"""Types that only MLIR's attributes have.

They are here because a compiled class cannot have a subclass that is not compiled with it.
"""

from __future__ import annotations

from collections.abc import Sequence

from hipfront.ir.types import Type


class AttributeInteger(Type):
    """`index`, `si32` or `ui32`."""

    def __init__(self, text: str, width: int) -> None:
        super().__init__(text)
        self.width = width


class Tensor(Type):
    """Also a vector that LLVM has no type for."""

    def __init__(self, text: str, shape: Sequence[int], element: Type) -> None:
        super().__init__(text)
        self.shape = shape
        self.element = element
