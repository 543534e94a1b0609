"""Learns where Clang accepts a builtin that its back end then cannot compile."""

import logging
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from hipfront.target.chips import Chip, Target, all_chips, make_target, wave_target
from hipfront.target.rows import Builtin
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor
from hipfront.target.versions import usual_ptx
from scripts.learn.clang import Clang, in_parallel
from scripts.learn.probes import example_probe, needed_features, refused

BATCH = 100

# An object file, because some instructions are selected and then have no encoding. By default the back
# end silently deletes a function that has a feature which the chip lacks.
COMPILE = ("-O1", "-emit-obj", "-w", "-mllvm", "-amdgpu-enable-remove-incompatible-functions=0")
# The optimiser folds some lane builtins away, because a kernel's arguments are the same in every lane.
NO_FOLDING = (
    "-opt-disable=instcombine",
    "-opt-bisect-verbose=0",
    "-amdgpu-enable-uniform-intrinsic-combine=0",
)
UNFOLDED = (*COMPILE, *(word for option in NO_FOLDING for word in ("-mllvm", option)))

TO_PTX = ("-S", "-w")

Verdicts = dict[tuple[str, int], bool]  # whether it compiles, by chip and wave size


def learn_unselectable(clang: Clang, builtins: Sequence[Builtin]) -> dict[str, str]:
    verdicts: dict[str, Verdicts] = {builtin.name: {} for builtin in builtins}
    failures: dict[str, str] = {}
    for target in _amd_targets(builtins) if clang.vendor is AMDGCN else _nvidia_targets():
        accepted = [builtin for builtin in builtins if target.has(builtin.features)]
        failures = _failures(clang, target, accepted, suspects=set(failures))
        logging.info("%s wave%d: %d of %d fail", target.cpu, target.wave_size, len(failures), len(accepted))
        for name, message in failures.items():
            logging.debug("%s wave%d: %s: %s", target.cpu, target.wave_size, name, message)
        for builtin in accepted:
            verdicts[builtin.name][target.cpu, target.wave_size] = builtin.name not in failures
    return {name: " ".join(spell_spans(found, clang.vendor)) for name, found in verdicts.items()}


def spell_spans(verdicts: Verdicts, vendor: Vendor = AMDGCN) -> list[str]:
    """Runs of failing chips. A run may step over chips that do not accept the builtin at all."""
    chips = [
        chip for chip in all_chips(vendor) if any((chip.name, size) in verdicts for size in chip.wave_sizes)
    ]
    spans = []
    for suffix, run in groupby(chips, key=lambda chip: _failing_waves(chip, verdicts)):
        names = [chip.name for chip in run]
        if suffix is not None:
            spans.append("..".join(dict.fromkeys([names[0], names[-1]])) + suffix)
    return spans


def _failing_waves(chip: Chip, verdicts: Verdicts) -> str | None:
    tried = [size for size in chip.wave_sizes if (chip.name, size) in verdicts]
    failing = [size for size in tried if not verdicts[chip.name, size]]
    if not failing:
        return None
    return "" if failing == tried else f"/wave{failing[0]}"


def _amd_targets(builtins: Sequence[Builtin]) -> list[Target]:
    """Each has the features that builtins need and no chip has by default."""
    targets = [
        wave_target(chip, size) for size in (64, 32) for chip in all_chips() if size in chip.wave_sizes
    ]
    optional = needed_features(builtins).difference(*(target.features for target in targets))
    return [make_target(one.cpu, [*one.flags, *("+" + name for name in sorted(optional))]) for one in targets]


def _nvidia_targets() -> list[Target]:
    return [make_target(chip.name, ["+" + usual_ptx(chip.name)]) for chip in all_chips(NVPTX)]


def _failures(clang: Clang, target: Target, builtins: list[Builtin], suspects: set[str]) -> dict[str, str]:
    """A failure ends its whole compile, so what failed on the previous chip is compiled alone."""
    others = [builtin for builtin in builtins if builtin.name not in suspects]
    groups = [others[start : start + BATCH] for start in range(0, len(others), BATCH)]
    groups += [[builtin] for builtin in builtins if builtin.name in suspects]

    failures: dict[str, str] = {}
    for arguments in (COMPILE, UNFOLDED) if clang.vendor is AMDGCN else (TO_PTX,):
        passing = [[builtin for builtin in group if builtin.name not in failures] for group in groups]
        for found in in_parallel(partial(_compile, clang, target, arguments), passing):
            failures.update(found)
    return failures


def _compile(clang: Clang, target: Target, arguments: Sequence[str], group: list[Builtin]) -> dict[str, str]:
    limited = Clang(clang.path, 1 + len(group) // 50, clang.vendor)  # on some probes it never finishes
    failures = refused(
        lambda source: limited.cc1(source, *arguments, cpu=target.cpu, flags=target.flags),
        [example_probe(builtin) for builtin in group],
    )
    return {group[number].name: message for number, message in failures.items()}
