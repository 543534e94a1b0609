"""Learns each builtin's intrinsic call by reading the IR of its probes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hipfront.target.calls import FRAGMENT, IntrinsicCall, Operand
from hipfront.target.rows import Builtin
from scripts.learn.clang import Clang, in_parallel
from scripts.learn.immediates import Slot
from scripts.learn.probes import INTEGER_BITS, Probe, batches, example_probe, flags_for, source_of

TYPE = r"(?:\{.*?\}|<.*?>|ptr addrspace\(\d+\)|\w+)"
CALL = re.compile(
    rf"(?:(?P<value>%\S+) = )?call (?P<flags>contract )?(?P<attributes>.*?) ?(?P<result>{TYPE}) "
    r"@(?P<intrinsic>llvm\.[\w.]+)\((?P<operands>.*)\)(?P<rest>.*)"
)
STEP = re.compile(
    r"(zext|sext|trunc|bitcast|addrspacecast|ptrtoint|icmp ne) .*?(%[\w.]+)(?: to .*|, false|, 0)"
)
ELEMENT = re.compile(r"(?:load \w+, ptr|getelementptr \w+, ptr) (%\d+), .*")
ARGUMENT = re.compile(r"load .*, ptr %a(\d+)\.addr\S*, .*")
# What reading a bool or a three-lane vector from its variable takes.
PART_OF_A_READ = re.compile(r"%(?:loadedv|extractVec)\S* = \w+ .*? (%[\w.]+).*")

# The conversions that are not a single cast, by their instructions.
CONVERSIONS = {("icmp ne",): "nonzero", ("ptrtoint", "bitcast"): "resource"}


class Lowered(NamedTuple):
    """What Clang made of one probe that calls a single intrinsic."""

    call: IntrinsicCall
    attributes: str
    immargs: frozenset[int]  # by operand
    complete: bool  # nothing else was needed to compute the builtin


def unchecked_constants(clang: Clang, probes: Sequence[Probe]) -> set[Slot]:
    """The variable arguments that Clang passes where the intrinsic wants a constant."""
    return {
        (probe.builtin.name, operand.argument)
        for probe, lowered in zip(probes, lower(clang, probes), strict=True)
        if lowered
        for position, operand in enumerate(lowered.call.operands)
        if position in lowered.immargs and operand.argument is not None
    }


def learn_calls(clang: Clang, builtins: Sequence[Builtin]) -> dict[str, Lowered]:
    """An immediate shows only as a number, so change each in turn and see which operand follows it."""
    examples = [example_probe(builtin) for builtin in builtins]
    pairs = zip(builtins, lower(clang, examples), strict=True)
    found = {builtin.name: lowered for builtin, lowered in pairs if lowered}
    original = dict(found)
    changes = [
        (index, example.with_constant(index, value))
        for example in examples
        if example.builtin.name in found
        for index in example.constants
        if (value := _another_value(example, index)) is not None
    ]
    for (index, probe), changed in zip(changes, lower(clang, [probe for _, probe in changes]), strict=True):
        name = probe.builtin.name
        found[name] = _follow(found[name], original[name].call, changed, probe, index)
    return found


def lower(clang: Clang, probes: Sequence[Probe]) -> list[Lowered | None]:
    def run(batch: tuple[int, list[int]]) -> dict[int, Lowered | None]:
        wave_size, numbers = batch
        chosen = [probes[number] for number in numbers]
        flags = flags_for(chosen, wave_size)
        module = clang.cc1(source_of(chosen), "-emit-llvm", "-disable-llvm-verifier", flags=flags).checked()
        declarations = dict(re.findall(r"^declare .*@(llvm\.[\w.]+)\((.*)\)", module, re.MULTILINE))
        bodies = re.findall(r"^define .*?\n(.*?)^}", module, re.MULTILINE | re.DOTALL)
        return {number: _read_body(body, declarations) for number, body in zip(numbers, bodies, strict=True)}

    results = {
        number: lowered for part in in_parallel(run, batches(probes, 500)) for number, lowered in part.items()
    }
    return [results[number] for number in range(len(probes))]


def _another_value(example: Probe, index: int) -> int | None:
    parameter = example.builtin.parameters[index]
    candidates = (
        (0, 1) if parameter.type.ir == "i1" else (2, 4, 1, 0) if parameter.type.ir in INTEGER_BITS else ()
    )
    return next(
        (value for value in candidates if value != example.constants[index] and parameter.allows(value)), None
    )


def _follow(
    known: Lowered, before: IntrinsicCall, changed: Lowered | None, probe: Probe, index: int
) -> Lowered:
    """Credit argument `index` with the operands that changed when it did."""
    if changed is None or changed.call.intrinsic != before.intrinsic:
        return known._replace(complete=False)
    operands = list(known.call.operands)
    for position, (old, new) in enumerate(zip(before.operands, changed.call.operands, strict=True)):
        if old != new:
            operands[position] = _immediate_operand(new, probe, index)
    return known._replace(
        call=known.call._replace(operands=tuple(operands)),
        complete=known.complete and all(map(_is_known, operands)),
    )


def _immediate_operand(seen: Operand, probe: Probe, index: int) -> Operand:
    if {"true": "1", "false": "0"}.get(seen.constant, seen.constant) != str(probe.constants[index]):
        return Operand(seen.type)
    growth = INTEGER_BITS[seen.type] - INTEGER_BITS[probe.builtin.parameters[index].type.ir]
    return Operand(seen.type, index, "" if growth == 0 else "zext" if growth > 0 else "trunc")


def _is_known(operand: Operand) -> bool:
    return operand.argument is not None or bool(operand.constant)


def _read_body(body: str, declarations: dict[str, str]) -> Lowered | None:
    lines = [line.strip() for line in body.splitlines()]
    calls = [match for line in lines if (match := CALL.fullmatch(line))]
    if len(calls) != 1:
        return None
    call = calls[0]
    definitions = {line.partition(" = ")[0]: line for line in lines if " = " in line}
    traced = [_read_operand(text, definitions) for text in _split(call["operands"])]
    operands = tuple(operand for operand, _ in traced)
    # A row promises that each operand is finished before the next is begun.
    order = [list(definitions).index(value) for _, values in traced for value in values]
    conversion = _result_conversion(call["value"], lines[lines.index(call[0]) + 1 :])
    declared = _split(declarations[call["intrinsic"]])
    return Lowered(
        call=IntrinsicCall(call["intrinsic"], call["result"], operands, conversion or ""),
        attributes=call["attributes"],
        immargs=frozenset(position for position, text in enumerate(declared) if "immarg" in text),
        complete=conversion is not None and order == sorted(order) and all(map(_is_known, operands)),
    )


def _split(operands: str) -> list[str]:
    """Split at the commas that are outside `range(i32 0, 4)` and the like."""
    return re.findall(r"(?:^|, )((?:\(.*?\)|[^,])+)", re.sub(r"/\*.*?\*/ ?", "", operands))


def _read_operand(text: str, definitions: dict[str, str]) -> tuple[Operand, list[str]]:
    """The operand, and the values that lead from its argument to it."""
    operand_type, value = re.findall(rf"({TYPE}) (.*)", text)[0]
    if not value.startswith("%"):
        return Operand(operand_type, constant=value if re.fullmatch(r"[\w.+-]+", value) else ""), []
    steps: tuple[str, ...] = ()
    values: list[str] = []
    while (line := definitions.get(value)) is not None:
        values.insert(0, value)
        instruction = line.partition(" = ")[2]
        if (argument := ARGUMENT.fullmatch(instruction)) and (len(steps) < 2 or steps in CONVERSIONS):
            return Operand(operand_type, int(argument[1]), CONVERSIONS.get(steps, "".join(steps))), values
        if read := PART_OF_A_READ.fullmatch(line):
            value = read[1]
        elif element := ELEMENT.fullmatch(instruction):
            steps, value = (FRAGMENT,), element[1]
        elif step := STEP.fullmatch(instruction):
            steps, value = (step[1], *steps), step[2]
        else:
            break
    return Operand(operand_type), []


def _result_conversion(value: str | None, following: list[str]) -> str | None:
    """The cast between the call and the probe's `result`, or None if there is more than a cast."""
    if value is None:
        return "" if following[0] in ("ret void", "unreachable") else None
    stored = next((number for number, line in enumerate(following) if "ptr %result" in line), None)
    if stored is None:
        return None
    steps = [
        line.partition(" = ")[2]
        for line in following[:stored]
        if not line.startswith(("%storedv", "%extractVec"))
    ]
    if not steps:
        return ""
    cast = STEP.fullmatch(steps[0])
    return cast[1] if cast and len(steps) == 1 else None
