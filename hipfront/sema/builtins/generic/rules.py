"""The functions that the rows in `builtins/generic/` name. Each also takes the words that follow its name."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from hipfront.sema.builtins.generic import (
    atomics,
    bits,
    floats,
    hints,
    memory,
    numbers,
    operands,
    overflow,
    positions,
    strings,
    vectors,
)
from hipfront.tree.expressions import Expr
from hipfront.tree.values import Value

# A check takes the `Sema` and the call. It changes the call, or returns an expression to replace it.
CHECKS: Final[dict[str, Callable[..., Expr | None]]] = {
    "atomics.access": atomics.access,
    "atomics.flag": atomics.flag,
    "atomics.sync": atomics.sync,
    "bits.count": bits.count,
    "bits.reorder": bits.reorder,
    "bits.rotate": bits.rotate,
    "floats.class_test": floats.class_test,
    "floats.comparable": floats.comparable,
    "floats.last_is_float": floats.last_is_float,
    "hints.assume": hints.assume,
    "hints.choose": hints.choose,
    "hints.on_amd": hints.on_amd,
    "hints.probability": hints.probability,
    "memory.address_of": memory.address_of,
    "memory.alignment": memory.alignment,
    "memory.alloca": memory.alloca,
    "memory.assume_aligned": memory.assume_aligned,
    "memory.constant_size": memory.constant_size,
    "memory.launder": memory.launder,
    "memory.nontemporal": memory.nontemporal,
    "memory.prefetch": memory.prefetch,
    "memory.same_space": memory.same_space,
    "operands.promote_variadic": operands.promote_variadic,
    "overflow.any_integers": overflow.any_integers,
    "positions.here": positions.here,
    "vectors.elementwise": vectors.elementwise,
    "vectors.reduction": vectors.reduction,
    "vectors.scaled": vectors.scaled,
    "vectors.shuffle": vectors.shuffle,
}

# A fold takes the `Evaluator` and the call, and gives the call's constant value.
FOLDS: Final[dict[str, Callable[..., Value]]] = {
    "atomics.lock_free": atomics.lock_free,
    "floats.classify": floats.classify,
    "floats.compare": floats.compare,
    "floats.in_class": floats.in_class,
    "floats.infinity": floats.infinity,
    "floats.infinity_sign": floats.infinity_sign,
    "floats.nan": floats.nan,
    "floats.sign_bit": floats.sign_bit,
    "hints.first_argument": hints.first_argument,
    "hints.is_constant": hints.is_constant,
    "hints.is_constant_evaluated": hints.is_constant_evaluated,
    "hints.nothing": hints.nothing,
    "memory.aligned": memory.aligned,
    "memory.assumed_aligned": memory.assumed_aligned,
    "numbers.lanewise": numbers.lanewise,
    "numbers.reduce": numbers.reduce,
    "overflow.carrying": overflow.carrying,
    "overflow.checked": overflow.checked,
    "strings.compare": strings.compare,
    "strings.copy": strings.copy,
    "strings.find": strings.find,
    "strings.length": strings.length,
    "vectors.shuffled": vectors.shuffled,
}
