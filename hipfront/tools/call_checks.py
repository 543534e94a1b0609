"""Checking the intrinsic calls in IR against the builtin tables."""

from __future__ import annotations

from functools import lru_cache

from ..target.chips import Target, TargetError, known_features, make_target
from ..target.intrinsics import Intrinsic, find_intrinsic
from ..target.makers import AMDGCN, NVPTX, Maker
from .complaints import unknown_intrinsic
from .errors import InputError, InputWarning
from .in_worker import Machine
from .ir_text import Call, Entity, IRText
from .respelling import TABLE_PREFIXES

PROBLEM_LIMIT = 20
_PREFIXES = dict(zip((AMDGCN, NVPTX), TABLE_PREFIXES, strict=True))


@lru_cache(maxsize=64)
def table_target(maker: Maker, cpu: str, features: str) -> Target | None:
    """None where the tables cannot say. LLVM knows features that Clang does not."""
    flags = [flag for flag in features.split(",") if flag[1:] in known_features(maker)]
    try:
        chip = make_target(cpu, (), maker.triple).chip
        if maker is NVPTX and not any(flag.startswith("+ptx") for flag in flags):
            flags.append(f"+ptx{chip.ptx}")
        return make_target(cpu, flags, maker.triple) if cpu else None
    except TargetError:
        return None


class CallChecks:
    """The rows that we added hold the back end's own rules, so breaking one is an error at once.

    The others hold Clang's rules for a builtin, which may be stricter than LLVM. An immediate that breaks one
    draws a warning, and a chip is left for `blame`.
    """

    def __init__(self, ir: IRText, machine: Machine, checks_chip: bool = True) -> None:
        self.problems: list[InputError] = []
        self._suspects: list[tuple[Call, Intrinsic]] = []
        self._ir = ir
        self._machine = machine
        self._maker = next((maker for maker in _PREFIXES if machine.triple.startswith(maker.name)), None)
        self._targets: dict[Entity, Target | None] = {}
        # Code may ask which chip it is on, and LLVM drops the other branch before it selects instructions.
        self._checks_chip = checks_chip and "nvvm_reflect" not in ir.code and "nvvm.reflect(" not in ir.code
        for call in ir.calls(TABLE_PREFIXES):
            self.problems += self._check(call)
            if len(self.problems) >= PROBLEM_LIMIT and self.problems[-1].severity == "error":
                break
            del self.problems[PROBLEM_LIMIT:]

    def _target(self, function: Entity) -> Target | None:
        """Only AMD's back end looks at a function's attributes."""
        if function not in self._targets and self._maker:
            own = self._ir.attributes(function) if self._maker is AMDGCN else {}
            features = f"{own.get('target-features', '')},{self._machine.features}"
            self._targets[function] = table_target(
                self._maker, own.get("target-cpu", self._machine.cpu), features
            )
        return self._targets.get(function)

    def _check(self, call: Call) -> list[InputError]:
        if self._maker and not call.name.startswith(_PREFIXES[self._maker]):
            return [InputError(call.at, f"'{call.name}' is not for {self._machine.triple}")]
        intrinsic = find_intrinsic(call.name, len(call.arguments))
        if intrinsic is None or len(call.arguments) != len(intrinsic.call.operands):
            return []
        if not intrinsic.in_llvm22:
            return [unknown_intrinsic(call.at, call.name)]
        if intrinsic.is_exact and self._checks_chip:
            return self._broken_rules(call, intrinsic, self._target(call.function), InputError)
        self._suspects.append((call, intrinsic))
        return self._broken_rules(call, intrinsic, None, InputError if intrinsic.is_exact else InputWarning)

    def _broken_rules(
        self, call: Call, intrinsic: Intrinsic, target: Target | None, kind: type[InputError]
    ) -> list[InputError]:
        """An immediate that is not a constant is left to LLVM, which may take a variable there."""
        if target and (problem := intrinsic.missing(target)):
            return [kind(call.at, problem.message, *problem.notes)]
        broken = []
        for immediate in intrinsic.immediates:
            span = call.arguments[immediate.position]
            value = self._ir.integer(span)
            if value is not None and (problem := intrinsic.check_operand(immediate.position, value, target)):
                broken.append(kind(span[0], problem.message, *problem.notes))
        return broken

    def blame(self, named: tuple[str, ...], function: Entity | None) -> list[InputError]:
        """Why the back end may have failed: on these intrinsics if it named any, or in this function."""
        for call, intrinsic in self._suspects:
            is_meant = call.name.startswith(named) if named else call.function is function
            target = self._target(call.function)
            if is_meant and (errors := self._broken_rules(call, intrinsic, target, InputError)):
                return errors
        return []
