"""Checking the intrinsic calls in IR against the builtin tables."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ..target.chips import Target, TargetError, known_features, make_target
from ..target.intrinsics import Intrinsic, Problem, find_intrinsic
from ..target.makers import AMDGCN, NVPTX, Maker
from .errors import InputError
from .in_worker import Machine
from .ir_text import Call, Entity, IRText
from .respelling import TABLE_PREFIXES

ERROR_LIMIT = 20
_MAKERS = dict(zip(TABLE_PREFIXES, (AMDGCN, NVPTX), strict=True))


def maker_of(triple: str) -> Maker | None:
    return next((maker for maker in _MAKERS.values() if triple.startswith(maker.name)), None)


@lru_cache(maxsize=64)
def _target(maker: Maker, cpu: str, features: str) -> Target | None:
    """None where the tables cannot say. LLVM knows features that Clang does not."""
    flags = [flag for flag in features.split(",") if flag[1:] in known_features(maker)]
    try:
        chip = make_target(cpu, (), maker.triple).chip
        oldest_ptx = [f"+ptx{chip.ptx}"] * (
            maker is NVPTX and not any(flag.startswith("+ptx") for flag in flags)
        )
        return make_target(cpu, flags + oldest_ptx, maker.triple) if cpu else None
    except TargetError:
        return None


class CallChecks:
    """`errors` are certain. Clang's rule for a builtin may be stricter than LLVM's, and waits for `blame`."""

    def __init__(self, ir: IRText, machine: Machine) -> None:
        self.errors: list[InputError] = []
        self._suspects: list[Call] = []
        self._ir = ir
        self._machine = machine
        self._maker = maker_of(machine.triple)
        self._targets: dict[Entity, Target | None] = {}
        # Code may ask which chip it is on, and LLVM drops the other branch before it selects instructions.
        self._may_be_dead = "nvvm_reflect" in ir.code or "nvvm.reflect(" in ir.code
        for call in ir.calls(TABLE_PREFIXES):
            if len(self.errors) < ERROR_LIMIT:
                self._check(call)

    def _target(self, function: Entity) -> Target | None:
        """Only AMD's back end looks at a function's attributes."""
        if function not in self._targets and self._maker:
            own = self._ir.attributes(function) if self._maker is AMDGCN else {}
            features = f"{own.get('target-features', '')},{self._machine.features}"
            self._targets[function] = _target(self._maker, own.get("target-cpu", self._machine.cpu), features)
        return self._targets.get(function)

    def _check(self, call: Call) -> None:
        if not call.name.startswith(
            tuple(prefix for prefix, maker in _MAKERS.items() if maker is self._maker)
        ):
            if self._machine.triple.startswith(("nvptx", "amdgcn")):
                self.errors.append(InputError(call.at, f"'{call.name}' is not for {self._machine.triple}"))
            return
        intrinsic = find_intrinsic(call.name, len(call.arguments))
        if intrinsic is None or len(call.arguments) != len(intrinsic.call.operands):
            return
        target = self._target(call.function)
        if intrinsic.is_exact and not self._may_be_dead and target and (problem := intrinsic.missing(target)):
            self.errors.append(_error(call.at, problem))
            return
        self._suspects.append(call)
        self._check_immediates(call, intrinsic, None if self._may_be_dead else target)

    def _check_immediates(self, call: Call, intrinsic: Intrinsic, target: Target | None) -> None:
        """One that is not a constant is left to LLVM, which may take a variable where a builtin does not."""
        for immediate in intrinsic.immediates:
            span = call.arguments[immediate.position]
            value = self._ir.integer(span)
            if value is not None and (problem := intrinsic.check_operand(immediate.position, value, target)):
                self.errors.append(_error(span[0], problem))

    def blame(self, names: Sequence[str], function: Entity | None) -> InputError | None:
        """Why the back end may have failed: on these intrinsics if it named any, or in this function."""
        named = tuple(name for name in names if name.startswith("llvm."))
        for call in self._suspects:
            if call.name.startswith(named) if named else call.function is function:
                intrinsic, target = (
                    find_intrinsic(call.name, len(call.arguments)),
                    self._target(call.function),
                )
                if intrinsic and target and (problem := intrinsic.missing(target)):
                    return _error(call.at, problem)
        return None


def _error(at: int, problem: Problem) -> InputError:
    return InputError(at, problem.message, *problem.notes)
