"""Learns which arguments must be constants, and which values each may have."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby

from hipfront.target.rows import Builtin
from hipfront.target.signature import Parameter, Ranges
from scripts.learn.clang import Clang
from scripts.learn.probes import INTEGER_BITS, Probe, refused_anywhere
from scripts.learn.signatures import constant_probe, possible_constants, with_fields

# Clang only warns of a bad memory order, but then drops the call.
STRICT = "-Werror=atomic-memory-ordering"

FIRST_VALUES = [-1, 0, 1, 3, 2**15 - 1, 2**31 - 1]
ALL_VALUES = sorted({*range(-2, 66), *(2**bits + step for bits in range(7, 33) for step in (-1, 0))})

Slot = tuple[str, int]  # a builtin's name and the number of an argument


def valid_calls(clang: Clang, builtins: Sequence[Builtin]) -> dict[str, Probe]:
    """For each builtin, a call with nothing but constants where they can be, which Clang accepts."""
    calls: dict[str, Probe] = {}
    for value in (0, 1, 2):
        probes = [constant_probe(builtin, value) for builtin in builtins if builtin.name not in calls]
        failed = refused_anywhere(clang, probes, "-emit-llvm", "-disable-llvm-verifier", STRICT)
        calls.update(
            {probe.builtin.name: probe for number, probe in enumerate(probes) if number not in failed}
        )
    if missing := [builtin.name for builtin in builtins if builtin.name not in calls]:
        raise RuntimeError(f"found no valid call of {missing}")
    return calls


def checked_constants(clang: Clang, calls: Collection[Probe]) -> set[Slot]:
    """The arguments for which Sema refuses a variable."""
    slots, probes = [], []
    for call in calls:
        for index in possible_constants(call.builtin):
            slots.append((call.builtin.name, index))
            probes.append(
                Probe(call.builtin, {n: value for n, value in call.constants.items() if n != index})
            )
    return {slots[number] for number in refused_anywhere(clang, probes, "-fsyntax-only", STRICT)}


def allowed_values(clang: Clang, calls: Collection[Probe]) -> dict[Slot, Ranges]:
    """The values that give valid IR, for the immediates that some value does not."""
    slots = [
        (call, index)
        for call in calls
        for index, parameter in enumerate(call.builtin.parameters)
        if parameter.immediate and parameter.type.ir in INTEGER_BITS
    ]
    verdicts = _try_values(clang, slots, FIRST_VALUES)
    slots = [slot for slot, verdict in zip(slots, verdicts, strict=True) if not all(verdict.values())]
    verdicts = _try_values(clang, slots, ALL_VALUES)
    return {
        (call.builtin.name, index): _ranges(found)
        for (call, index), found in zip(slots, verdicts, strict=True)
    }


def with_parameters(builtin: Builtin, change: Callable[[Slot, Parameter], Parameter]) -> Builtin:
    changed = [change((builtin.name, index), parameter) for index, parameter in enumerate(builtin.parameters)]
    return with_fields(builtin, {}, changed)


def _try_values(clang: Clang, slots: Sequence[tuple[Probe, int]], values: list[int]) -> list[dict[int, bool]]:
    trials = [
        (position, value, call.with_constant(index, value))
        for position, (call, index) in enumerate(slots)
        for value in values
        if value in _values_of(call.builtin.parameters[index])
    ]
    failed = refused_anywhere(clang, [probe for *_, probe in trials], "-fsyntax-only", STRICT)
    failed |= {number for number, (_, _, probe) in enumerate(trials) if not _fits_its_row(probe)}
    passed = [number for number in range(len(trials)) if number not in failed]
    invalid = refused_anywhere(clang, [trials[number][2] for number in passed], "-emit-llvm-bc", size=100)
    failed |= {passed[position] for position in invalid}
    verdicts: list[dict[int, bool]] = [{} for _ in slots]
    for number, (position, value, _) in enumerate(trials):
        verdicts[position][value] = number not in failed
    return verdicts


def _fits_its_row(probe: Probe) -> bool:
    return all(probe.builtin.parameters[index].allows(value) for index, value in probe.constants.items())


def _values_of(parameter: Parameter) -> range:
    bits = INTEGER_BITS[parameter.type.ir]
    if parameter.type.scalar.startswith(("unsigned", "bool")):
        return range(2**bits)
    return range(-(2 ** (bits - 1)), 2 ** (bits - 1))


def _ranges(verdicts: dict[int, bool]) -> Ranges:
    runs = [list(run) for accepted, run in groupby(sorted(verdicts), key=verdicts.__getitem__) if accepted]
    return tuple((run[0], run[-1]) for run in runs)
