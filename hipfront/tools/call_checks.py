"""Checking the intrinsic calls in IR against the builtin tables."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final

from hipfront.target.chips import Target, TargetError, known_features, make_target
from hipfront.target.intrinsics import Intrinsic, Problem, find_intrinsic
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor
from hipfront.tools.complaints import unknown_intrinsic
from hipfront.tools.errors import InputError
from hipfront.tools.in_worker import MachineSettings
from hipfront.tools.ir_text import CallSite, Entity, IRText
from hipfront.tools.llvm_rules import may_have, with_fields
from hipfront.tools.respelling import TABLE_PREFIXES

_MOST_ERRORS: Final = 20
_DEFAULT_SM: Final = "sm_30"  # LLVM 22's
_NOT_CONSTANT: Final = re.compile(r'(%[-\w$.]+|"|\bundef|\bpoison)$')
_PREFIXES: Final = dict(zip((AMDGCN, NVPTX), TABLE_PREFIXES, strict=True))


@lru_cache(maxsize=64)
def table_target(vendor: Vendor, cpu: str, features: str) -> Target | None:
    """None where the tables cannot say. LLVM knows features that Clang does not."""
    cpu = cpu or (_DEFAULT_SM if vendor is NVPTX else "")
    flags = [flag for flag in features.split(",") if flag[1:] in known_features(vendor)]
    try:
        chip = make_target(cpu, (), vendor.triple).chip
        if vendor is NVPTX and not any(flag.startswith("+ptx") for flag in flags):
            flags.append(f"+ptx{chip.ptx}")
        return make_target(cpu, flags, vendor.triple) if cpu else None
    except TargetError:
        return None


class CallChecks:
    """LLVM compiles some calls that the chip cannot carry out, so they are refused before it runs."""

    def __init__(self, ir: IRText, machine: MachineSettings, checks_chip: bool = True) -> None:
        self._ir = ir
        self._machine = machine
        self._vendor = next((vendor for vendor in _PREFIXES if machine.triple.startswith(vendor.name)), None)
        self._targets: dict[Entity, Target | None] = {}
        # Code may ask which chip it is on, and LLVM drops the other branch before it selects instructions.
        self._checks_chip = checks_chip and "nvvm_reflect" not in ir.code and "nvvm.reflect(" not in ir.code

    def errors(self) -> list[InputError]:
        """A mistake that is repeated is reported once."""
        errors: dict[str, InputError] = {}
        for call in self._ir.calls(TABLE_PREFIXES):
            for error in self._check(call):
                errors.setdefault(error.message, error)
            if len(errors) >= _MOST_ERRORS:
                break
        return list(errors.values())

    def blame(self, named: tuple[str, ...], function: Entity | None) -> list[InputError]:
        """Why the back end may have failed: on these intrinsics if it named any, or in this function."""
        for call in self._ir.calls(named or TABLE_PREFIXES):
            intrinsic, target = _intrinsic(call.name, len(call.arguments)), self._target(call.function)
            if intrinsic and target and (named or call.function is function):
                if problem := intrinsic.missing(target):
                    return [_wrong_chip(call, problem, target)]
                if errors := self._wrong_operands(call, intrinsic, target):
                    return errors
        return []

    def _target(self, function: Entity) -> Target | None:
        """Only AMD's back end looks at a function's attributes."""
        if function not in self._targets and self._vendor:
            own = self._ir.attributes(function) if self._vendor is AMDGCN else {}
            features = f"{own.get('target-features', '')},{self._machine.features}"
            self._targets[function] = table_target(
                self._vendor, own.get("target-cpu", self._machine.cpu), features
            )
        return self._targets.get(function)

    def _check(self, call: CallSite) -> list[InputError]:
        if self._vendor and not call.name.startswith(_PREFIXES[self._vendor]):
            return [InputError(call.at, f"'{call.name}' is not for {self._machine.triple}")]
        intrinsic = _intrinsic(call.name, len(call.arguments))
        if intrinsic is None:
            return []
        if not intrinsic.in_llvm22:
            return [unknown_intrinsic(call.at, call.name)]
        target = self._target(call.function) if self._checks_chip else None
        if target and not may_have(target, intrinsic):
            problem = intrinsic.missing(target) or Problem(f"'{call.name}' is not for {target.cpu}")
            return [_wrong_chip(call, problem, target)]
        return self._wrong_operands(call, intrinsic, target)

    def _wrong_operands(
        self, call: CallSite, intrinsic: Intrinsic, target: Target | None
    ) -> list[InputError]:
        problems = {
            one.position: self._wrong_immediate(call, intrinsic, one.position, target)
            for one in intrinsic.immediates
        }
        if intrinsic.builtins[0].check == "global_or_shared":
            pointer = self._ir.code[slice(*call.arguments[0])]
            if not re.search(r'addrspace\s*\(\s*[13"]', pointer):
                problems[0] = Problem(f"operand 1 of '{call.name}' must be in address space 1 or 3")
        return [
            InputError(call.arguments[position][0], problem.message, *problem.notes)
            for position, problem in problems.items()
            if problem
        ]

    def _wrong_immediate(
        self, call: CallSite, intrinsic: Intrinsic, position: int, target: Target | None
    ) -> Problem | None:
        span, type = call.arguments[position], intrinsic.call.operands[position].type
        value, bits = self._ir.integer(span), int(type[1:])
        if value is None and _NOT_CONSTANT.search(self._ir.code, *span):
            return None  # LLVM may take a variable there
        if value is not None and not -(1 << bits - 1) <= value < 1 << bits:
            return Problem(
                f"operand {position + 1} of '{call.name}' is {value}, which does not fit in {type}"
            )
        return intrinsic.check_operand(position, value, target)


@lru_cache(maxsize=4096)
def _intrinsic(name: str, count: int) -> Intrinsic | None:
    """None for one that has no row, or the wrong number of operands, which LLVM will report."""
    intrinsic = find_intrinsic(name, count)
    return with_fields(intrinsic) if intrinsic and len(intrinsic.call.operands) == count else None


def _wrong_chip(call: CallSite, problem: Problem, target: Target) -> InputError:
    version = max((flag[1:] for flag in target.flags if flag.startswith("+ptx")), default="")
    chosen = f"the target is {target.cpu}" + (f" with {version}" if version else "")
    return InputError(call.at, problem.message, chosen, *problem.notes)
