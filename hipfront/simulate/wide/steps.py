"""The wide form of each kind of step."""

from __future__ import annotations

from collections.abc import Callable

from hipfront.ir.types import PTR, Type, vector_type
from hipfront.simulate.accesses import Birth
from hipfront.simulate.code import Term, zero
from hipfront.simulate.lanes import CONTEXT, LANE, LaneCode
from hipfront.simulate.program import Address, Step
from hipfront.simulate.steps import Compute, Stop
from hipfront.simulate.wide import memory, rules
from hipfront.simulate.wide.choosing import moved_type
from hipfront.simulate.wide.strides import Lanes
from hipfront.simulate.wide.values import WaveCode, stored_type


def _for_each_lane(code: WaveCode, write: Callable[..., None], arrays: list[Term]) -> None:
    """Calls a new function, in which `write` is given the code for one lane, and the arrays."""
    lane_code, name = LaneCode(code.module), f"@lanes{len(code.declarations)}"
    parameters = [Term(PTR, f"%array{index}") for index in range(len(arrays))]
    code.declarations[name] = ""  # it keeps the name
    with lane_code.each_lane():
        write(lane_code, *parameters)
    code.declarations[name] = lane_code.function(name, *parameters, is_internal=True)
    code.do(f"call void {name}({', '.join(map(str, (*CONTEXT, code.mask, *arrays)))}) noinline")


def _compute_by_lane(code: WaveCode, step: Compute) -> Lanes:
    def write(lane: LaneCode, results: Term, *arrays: Term) -> None:
        def own(array: Term, type: Type) -> Term:
            return lane.offset(array, lane.binary("mul", LANE, type.size))

        given = {
            one: lane.load(one.type, own(array, one.type)) for one, array in zip(inputs, arrays, strict=True)
        }
        result = step.rule(lane, *[given.get(one) or lane.value(one) for one in step.inputs])
        lane.store(lane.cast("zext", result, stored_type(result.type)), own(results, result.type))

    inputs, type = [one for one in step.inputs if not one.text], vector_type(step.result.type, code.size)
    vectors = [zero(type), *[code.vector(code.lanes(one)) for one in inputs]]
    _for_each_lane(code, write, [code.spill(vector, index) for index, vector in enumerate(vectors)])
    return Lanes(code.reload(type, code.scratch(0)))


def _read(code: WaveCode, address: Address, type: Type) -> Lanes:
    if address.is_private and address.storage:
        return code.read(address.storage, type)
    return memory.load(code, address, type)


def write_step(code: WaveCode, step: Step) -> None:
    """Those that only make lanes wait, or that check something, need no code."""
    if isinstance(step, Compute):
        inputs = list(map(code.lanes, step.inputs))
        code.give(step.result, rules.apply(code, step, inputs) or _compute_by_lane(code, step))
    elif type := moved_type(step):
        value = _read(code, step.source, type) if step.source else code.lanes(step.inputs[0])
        if step.result:
            code.give(step.result, value)
        elif step.target and step.target.is_private and step.target.storage:
            code.assign(step.target.storage, value)
        elif step.target:
            memory.store(code, step.target, value)
    elif isinstance(step, Birth) and not step.storage.is_set_first:
        if step.storage in code.facts.variables:
            code.clear(step.storage)
        elif step.storage.start is not None:
            _for_each_lane(code, step.write, [])
    elif isinstance(step, Stop):
        code.stop(code.first_of(code.mask), step.site, step.problem, step.detail)
