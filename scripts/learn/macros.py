"""Learns macros.txt and platform_macros.txt, in hipfront/target/."""

import re
import shlex
from collections.abc import Iterable, Sequence
from itertools import product

from hipfront.options import Host
from hipfront.target.chips import all_chips
from hipfront.target.macros import MacroSettings
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor
from scripts.learn.clang import Clang, in_parallel

HEADING = """\
# The macros that Clang {version} predefines on every chip. Written by scripts/learn.
# A section applies when all the tests in its heading hold."""

PLATFORM_HEADING = """\
# How an architecture and an -aux-triple change macros.txt under -cc1, in Clang {version}.
# Written by scripts/learn. A name after a minus sign is not defined."""
ARCHITECTURES = {"amdgcn": AMDGCN, "nvptx64": NVPTX, "nvptx": NVPTX}
HOSTS = {
    "alone": (),
    Host.BARE: ("-aux-triple", "x86_64"),
    Host.LINUX: ("-aux-triple", "x86_64-unknown-linux-gnu"),
    Host.WINDOWS: ("-aux-triple", "x86_64-pc-windows-msvc"),
}

STANDARDS = (98, 3, 11, 14, 17, 20, 23, 26)
ANY_CHIP = {AMDGCN: "gfx942", NVPTX: "sm_90a"}
DRIVER = ("--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc", "-nogpulib", "-O0")
DRIVER_LANGUAGE = {AMDGCN: "hip", NVPTX: "cuda"}  # the only one that Clang's driver takes for the vendor

# hipfront.target.macros spells these from the chip's name.
NAMED_FOR_THE_CHIP = re.compile(r"__(gfx\w+|GFX\d+|amdgcn_processor|amdgcn_target_id|CUDA_ARCH_LIST)__")

Setting = tuple[str, ...]  # a value for each field of MacroSettings


def dump_macros(clang: Clang, cpu: str, flags: Iterable[str] = (), *arguments: str) -> dict[str, str]:
    return _read_dump(clang.cc1("", "-E", "-dM", *arguments, cpu=cpu, flags=flags).checked())


def _dump_for(clang: Clang, vendor: Vendor, settings: MacroSettings) -> dict[str, str]:
    standard = f"-std={'gnu' if settings.dialect == 'gnu' else 'c'}++{settings.std}"
    if settings.mode == "cc1":
        language = ("-x", settings.language, "-fcuda-is-device")
        return dump_macros(clang, ANY_CHIP[vendor], (), "-triple", vendor.triple, standard, *language)
    flags = ["-x", DRIVER_LANGUAGE[vendor], *DRIVER, f"--offload-arch={ANY_CHIP[vendor]}", standard]
    command = shlex.split(clang.run([*flags, "-###", "-E", "-dM", "-"]).messages.splitlines()[-1])[1:]
    command[command.index("-x") + 1] = settings.language
    return _read_dump(clang.run(command).checked())


def chip_dependent_macros(clang: Clang, vendor: Vendor, cpus: Sequence[str]) -> dict[str, dict[str, str]]:
    """For each chip, its macros that some other chip lacks or defines differently."""
    dumps = in_parallel(lambda cpu: dump_macros(clang, cpu, (), "-triple", vendor.triple), cpus)
    return {
        cpu: {
            name: body
            for name, body in sorted(dump.items())
            if not NAMED_FOR_THE_CHIP.fullmatch(name) and any(other.get(name) != body for other in dumps)
        }
        for cpu, dump in zip(cpus, dumps, strict=True)
    }


def learn_platform_macros(clang: Clang) -> str:
    sections = [PLATFORM_HEADING.format(version=clang.version)]
    for architecture, vendor in ARCHITECTURES.items():
        usual = dump_macros(clang, "", (), "-triple", vendor.triple)
        triple = architecture + "-" + vendor.triple.partition("-")[2]
        for system, flags in HOSTS.items():
            own = dump_macros(clang, "", (), "-triple", triple, *flags)
            lines = [f"-{name}" for name in usual if name not in own]
            lines += [f"{name} {body}".rstrip() for name, body in own.items() if usual.get(name) != body]
            if lines:
                sections.append("\n".join([f"[{architecture} {system}]", *sorted(lines)]))
    return "\n\n".join(sections) + "\n"


def learn_macros(clang: Clang) -> str:
    holders: dict[str, set[Setting]] = {}
    standards = [f"{standard:02}" for standard in STANDARDS]
    for vendor, chip in ANY_CHIP.items():
        of_the_chip = chip_dependent_macros(clang, vendor, ["", *[c.name for c in all_chips(vendor)]])[chip]
        for values in product(("hip", "cuda"), ("cc1", "driver"), ("gnu", "strict"), standards):
            settings = MacroSettings(vendor.name, *values)
            for name, body in _dump_for(clang, vendor, settings).items():
                if name not in of_the_chip and not NAMED_FOR_THE_CHIP.fullmatch(name):
                    holders.setdefault(f"{name} {body}".rstrip(), set()).add(settings)

    everywhere = set().union(*holders.values())
    sections: dict[str, list[str]] = {}
    for line, holding in sorted(holders.items()):
        for part in _products(holding):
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
    tests = zip(MacroSettings._fields, _axes(settings), _axes(everywhere), strict=True)
    return " ".join(f"{key}={','.join(values)}" for key, values, possible in tests if values != possible)
