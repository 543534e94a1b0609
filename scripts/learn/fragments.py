"""Learns the calls of NVIDIA's matrix builtins, which load their operands from fragments in memory."""

from collections.abc import Sequence
from itertools import product

from hipfront.target.fragments import variant
from hipfront.target.rows import Builtin
from scripts.learn.clang import Clang
from scripts.learn.lowerings import Lowered, lower
from scripts.learn.probes import Probe


def learn_fragment_calls(clang: Clang, builtins: Sequence[Builtin]) -> dict[str, Lowered]:
    """Each one's call for its lowest immediates, having checked that the others follow from that."""
    probes = [probe for builtin in builtins for probe in _variants(builtin)]
    found: dict[str, Lowered] = {}
    for probe, lowered in zip(probes, lower(clang, probes), strict=True):
        assert lowered
        call = found.setdefault(probe.builtin.name, lowered).call
        if lowered.call != call._replace(intrinsic=variant(call.intrinsic, *probe.constants.values())):
            raise RuntimeError(f"{lowered.call.intrinsic} does not follow from {call.intrinsic}")
    return found


def _variants(builtin: Builtin) -> list[Probe]:
    choices = {
        index: [value for value in range(4) if parameter.allows(value)]
        for index, parameter in enumerate(builtin.parameters)
        if parameter.immediate
    }
    return [Probe(builtin, dict(zip(choices, values, strict=True))) for values in product(*choices.values())]
