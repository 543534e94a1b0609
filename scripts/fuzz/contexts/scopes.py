"""What a generated statement may name, and how."""

from dataclasses import dataclass, replace
from enum import Enum, auto


class Side(Enum):
    """The value is the attributes of a function on that side."""

    HOST = ""
    DEVICE = "__device__"
    BOTH = "__host__ __device__"


class Storage(Enum):
    LOCAL = auto()
    CONSTANT = auto()  # a local whose value can be read without a capture
    STATIC = auto()
    MEMBER = auto()
    PACK = auto()


@dataclass(frozen=True)
class Variable:
    name: str
    number: str = "{}"  # makes an arithmetic expression of the name
    storage: Storage = Storage.LOCAL
    is_writable: bool = False
    is_reachable: bool = True  # false in a lambda that cannot capture it

    @property
    def text(self) -> str:
        return self.number.format(self.name)

    @property
    def is_readable(self) -> bool:
        return self.is_reachable or self.storage is Storage.CONSTANT


@dataclass(frozen=True)
class Scope:
    side: Side
    variables: tuple[Variable, ...] = ()
    types: tuple[str, ...] = ()  # the dependent ones
    in_template: bool = False  # one whose parameter is `T`, and which is used only after its definition
    is_forced: bool = False  # under force_cuda_host_device
    result: str = ""  # the variable that statements add to; none outside a function
    depth: int = 0

    @property
    def attributes(self) -> str:
        return "" if self.is_forced else self.side.value

    def deeper(self) -> "Scope":
        return replace(self, depth=self.depth + 1)

    def without(self, name: str) -> "Scope":
        return replace(self, variables=tuple(v for v in self.variables if v.name != name))

    def declare(self, variable: Variable) -> "Scope":
        return replace(self, variables=(*self.without(variable.name).variables, variable))
