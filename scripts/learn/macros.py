"""Learns hipfront/target/macros.txt."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from hipfront.target.macros import language_settings
from scripts.learn.clang import Clang, in_parallel

HEADING = """\
# The macros that Clang {version} predefines on every chip. Written by scripts/learn.
# A section applies when all the tests in its heading hold."""

STANDARDS = (98, 3, 11, 14, 17, 20, 23, 26)
ANY_CHIP = "gfx942"
DRIVER = ("-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc", "-nogpulib", "-O0")

# hipfront.target.macros spells these from the chip's name.
NAMED_FOR_THE_CHIP = re.compile(r"__(gfx\w+|GFX\d+|amdgcn_processor|amdgcn_target_id)__")

Setting = tuple[str, ...]  # a value for each key of language_settings


def dump_macros(clang: Clang, cpu: str, flags: Iterable[str] = (), *arguments: str) -> dict[str, str]:
    return _read_dump(clang.cc1("", "-E", "-dM", *arguments, cpu=cpu, flags=flags).checked())


def dump_driver_macros(clang: Clang, cpu: str, *arguments: str) -> dict[str, str]:
    return _read_dump(clang.run([*DRIVER, f"--offload-arch={cpu}", *arguments, "-E", "-dM", "-"]).checked())


def chip_dependent_macros(clang: Clang, cpus: Sequence[str]) -> dict[str, dict[str, str]]:
    """For each chip, its macros that some other chip lacks or defines differently."""
    dumps = in_parallel(lambda cpu: dump_macros(clang, cpu), cpus)
    return {
        cpu: {
            name: body
            for name, body in sorted(dump.items())
            if not NAMED_FOR_THE_CHIP.fullmatch(name) and any(other.get(name) != body for other in dumps)
        }
        for cpu, dump in zip(cpus, dumps, strict=True)
    }


def learn_macros(clang: Clang, cpus: Sequence[str]) -> str:
    of_the_chip = chip_dependent_macros(clang, ["", *cpus])[ANY_CHIP]
    holders: dict[str, set[Setting]] = {}
    for standard, gnu, driver in product(STANDARDS, (True, False), (False, True)):
        flag = f"-std={'gnu' if gnu else 'c'}++{standard:02}"
        dump = dump_driver_macros(clang, ANY_CHIP, flag) if driver else dump_macros(clang, ANY_CHIP, (), flag)
        setting = tuple(language_settings(standard, gnu, driver).values())
        for name, body in dump.items():
            if name not in of_the_chip and not NAMED_FOR_THE_CHIP.fullmatch(name):
                holders.setdefault(f"{name} {body}".rstrip(), set()).add(setting)

    everywhere = set().union(*holders.values())
    sections: dict[str, list[str]] = {}
    for line, settings in sorted(holders.items()):
        for part in _products(settings):
            sections.setdefault(_heading(part, everywhere), []).append(line)
    blocks = ["\n".join([f"[{heading}]", *lines]) for heading, lines in sorted(sections.items())]
    return "\n\n".join([HEADING.format(version=clang.version), *blocks]) + "\n"


def _read_dump(text: str) -> dict[str, str]:
    return dict(re.findall(r"^#define (\S+) ?(.*)$", text, re.MULTILINE))


def _axes(settings: set[Setting]) -> list[list[str]]:
    return [sorted(set(values)) for values in zip(*settings, strict=True)]


def _products(settings: set[Setting], axis: int = 0) -> list[set[Setting]]:
    """Split the settings into parts that one heading each can describe."""
    axes = _axes(settings)
    if settings == set(product(*axes)):
        return [settings]
    parts = ({setting for setting in settings if setting[axis] == value} for value in axes[axis])
    return [found for part in parts for found in _products(part, axis + 1)]


def _heading(settings: set[Setting], everywhere: set[Setting]) -> str:
    tests = zip(language_settings(17, True, False), _axes(settings), _axes(everywhere), strict=True)
    return " ".join(f"{key}={','.join(values)}" for key, values, possible in tests if values != possible)
