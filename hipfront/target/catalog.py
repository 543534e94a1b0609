"""Looking builtins up: what `hipfront builtins` prints, and what `list_builtins` returns."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from fnmatch import fnmatchcase
from textwrap import indent
from typing import Final

from hipfront.target import advice, versions
from hipfront.target.builtins import Builtin, Parameter, all_builtins
from hipfront.target.chips import WAVE_FEATURES, Target, make_target
from hipfront.target.examples import example
from hipfront.target.rows import ABSENT
from hipfront.target.signature import Ranges, ranges_in_words
from hipfront.target.vendors import AMDGCN

_WELL_KNOWN: Final = ("gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250", "gfx90a", "gfx1030")
_WELL_KNOWN_SMS: Final = ("sm_80", "sm_90a", "sm_100a", "sm_103a", "sm_120a")

CanSimulate = Callable[[Builtin, Target | None], bool]  # the simulator lies above this layer


@dataclass(frozen=True)
class ParameterInfo:
    name: str  # empty if it has none
    type: str
    constant: bool
    allowed: Ranges  # inclusive; empty for any value
    default: int | None

    def __str__(self) -> str:
        notes = [
            "constant" if self.constant else "",
            ranges_in_words(self.allowed) if self.allowed else "",
            "" if self.default is None else f"{self.default} if left out",
        ]
        return (f"{self.name}: " if self.name else "") + ", ".join(filter(None, [self.type, *notes]))


@dataclass(frozen=True)
class BuiltinInfo:
    """The facts of one builtin. Its text is what the command line shows for a single name."""

    name: str
    family: str
    prototype: str
    parameters: tuple[ParameterInfo, ...]
    result: str
    matrix: str  # the shape and the element types of a matrix product
    needs: str  # a feature expression
    wave_size: int | None  # the only one that it is for
    chips: tuple[str, ...]  # where it compiles
    unselectable: tuple[str, ...]  # where Clang accepts it and the back end fails
    intrinsic: str
    in_llvm22: bool
    extension: bool  # Clang has no such builtin
    simulated: bool  # `Result.simulate` has a model of it
    example: str  # a source file, or empty
    example_options: tuple[str, ...]  # the flags to compile it with

    def as_dict(self) -> dict[str, object]:
        return asdict(self)

    def __str__(self) -> str:
        facts = {
            "parameters": "\n".join(f"{number}. {p}" for number, p in enumerate(self.parameters, 1)),
            "result": self.result,
            "matrix": self.matrix,
            "needs": self.needs,
            "chips": advice.spell_chips(self.chips) or "none",
            "wave size": str(self.wave_size or ""),
            "fails on": advice.spell_chips(self.unselectable),
            "intrinsic": self.intrinsic + ("" if self.in_llvm22 else " (not in LLVM 22)"),
            "extension": "hipfront's own: Clang has no such builtin" if self.extension else "",
            "simulated": "yes" if self.simulated else "no",
        }
        rows = [f"  {key:12}{indent(text, ' ' * 14).lstrip()}" for key, text in facts.items() if text]
        command = f"\n\n// hipfront {' '.join(self.example_options)} -emit-llvm example.hip\n"
        return "\n".join([self.name, *rows]) + (command + self.example.rstrip() if self.example else "")


def _parameter(parameter: Parameter) -> ParameterInfo:
    name, allowed = parameter.name, parameter.allowed
    return ParameterInfo(name, str(parameter.type), parameter.immediate, allowed, parameter.default)


def _example_options(builtin: Builtin, chips: list[str], target: Target | None) -> tuple[str, ...]:
    """For the chip that was asked about, or else for a well-known one that has it."""
    if target is None or not advice.works(target, builtin):
        if builtin.folder == "nvptx":
            cpu = next((name for name in _WELL_KNOWN_SMS if name in chips), chips[0])
            return ("-target-cpu", cpu, "-target-feature", "+" + versions.usual_ptx(cpu))
        cpu = next((name for name in _WELL_KNOWN if name in chips), chips[0])
        flags = advice.optional_flags(builtin)
        if builtin.wave_size not in (0, make_target(cpu).wave_size):
            flags.append("+" + WAVE_FEATURES[builtin.wave_size])
        target = make_target(cpu, flags)
    return ("-target-cpu", target.cpu, *[word for flag in target.flags for word in ("-target-feature", flag)])


def describe(builtin: Builtin, target: Target | None, can_simulate: CanSimulate) -> BuiltinInfo:
    target = advice.with_usual_ptx(target) if target else None
    vendor = target.vendor if target else AMDGCN
    chips, accepting = advice.working_chips(builtin, vendor), advice.accepting_chips(builtin, vendor)
    return BuiltinInfo(
        name=builtin.name,
        family=builtin.family,
        prototype=builtin.prototype,
        parameters=tuple(map(_parameter, builtin.parameters)),
        result=str(builtin.result),
        matrix=builtin.fields.get("matrix", ""),
        needs=builtin.features,
        wave_size=builtin.wave_size or None,
        chips=tuple(chips),
        unselectable=tuple(name for name in accepting if name not in chips),
        intrinsic=builtin.intrinsic,
        in_llvm22=builtin.fields.get("llvm22") != ABSENT,
        extension=builtin.is_extension,
        simulated=can_simulate(builtin, target),
        example=example(builtin),
        example_options=_example_options(builtin, chips or accepting, target),
    )


def _is_named(builtin: Builtin, pattern: str) -> bool:
    return pattern in (builtin.name, advice.stem(builtin.name))


def matching(pattern: str) -> list[Builtin]:
    """By a whole name, with or without its prefix; failing that, by a glob or by a part of the name."""
    builtins = sorted(all_builtins(), key=lambda builtin: builtin.name)
    glob = pattern if any(mark in pattern for mark in "*?[") else f"*{pattern}*"
    return [builtin for builtin in builtins if _is_named(builtin, pattern)] or [
        builtin
        for builtin in builtins
        if fnmatchcase(builtin.name, glob) or fnmatchcase(advice.stem(builtin.name), glob)
    ]


def search(pattern: str, target: Target | None) -> list[Builtin]:
    target = advice.with_usual_ptx(target) if target else None
    return [builtin for builtin in matching(pattern) if target is None or advice.works(target, builtin)]


def _why_none(pattern: str, target: Target | None) -> str:
    where = f" on {target.cpu}" if target else ""
    elsewhere = matching(pattern)
    if target and len(elsewhere) == 1:
        notes = [f"note: {text}" for text in advice.advice(advice.with_usual_ptx(target), elsewhere[0])]
        return "\n".join([f"'{elsewhere[0].name}' does not work{where}", *notes])
    meant = None if elsewhere else advice.nearest_builtin(target, pattern)
    return f"no builtin{where} matches '{pattern}'" + (f"; did you mean '{meant}'?" if meant else "")


def _search_for_some(pattern: str, target: Target | None) -> list[Builtin]:
    if found := search(pattern, target):
        return found
    raise ValueError(_why_none(pattern, target))


def _summary(builtin: Builtin, is_simulated: bool) -> str:
    marks = [
        mark for mark, holds in (("extension", builtin.is_extension), ("simulated", is_simulated)) if holds
    ]
    return builtin.prototype + (f"  // {', '.join(marks)}" if marks else "")


def listing(pattern: str, target: Target | None, as_json: bool, can_simulate: CanSimulate) -> str:
    """Raises ValueError if there is nothing to show people; for programs, that is an empty list."""
    if as_json:
        facts = [describe(builtin, target, can_simulate).as_dict() for builtin in search(pattern, target)]
        return json.dumps(facts, indent=2)
    found = _search_for_some(pattern, target)
    if len(found) == 1 or _is_named(found[0], pattern):
        return "\n\n".join(str(describe(builtin, target, can_simulate)) for builtin in found)
    return "\n".join(_summary(builtin, can_simulate(builtin, target)) for builtin in found)


def simulated_listing(pattern: str, target: Target | None, can_simulate: CanSimulate) -> str:
    """Only names. Raises ValueError if there are none."""
    found = _search_for_some(pattern, target)
    if not (names := [builtin.name for builtin in found if can_simulate(builtin, target)]):
        raise ValueError(f"none of the {len(found)} matching builtins can be simulated")
    return "\n".join(names)


def layout_listing(pattern: str, target: Target | None) -> str:
    """Raises ValueError unless the pattern picks out one builtin, whose layout is known."""
    from hipfront.target.drawings import drawing

    found = _search_for_some(pattern, target)
    if len(found) > 1:
        first = found[0].name
        raise ValueError(f"--layout draws one builtin, but {len(found)} match '{pattern}', such as '{first}'")
    return drawing(found[0], target.chip.name if target else "")
