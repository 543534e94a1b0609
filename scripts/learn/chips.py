"""Learns each vendor's table of chips in hipfront/target/."""

import re
from collections.abc import Iterable, Mapping

from hipfront.target.chips import NO_CHIP, WAVE_FEATURES
from hipfront.target.vendors import AMDGCN, NVPTX, Vendor
from scripts.learn.clang import PREFIX, Clang, in_parallel, search
from scripts.learn.macros import chip_dependent_macros, dump_macros

HEADING = """\
# The {vendor} GPUs that Clang {version} knows. Written by scripts/learn; see docs/builtin-tables.md.
"""

EMPTY_FUNCTION = "__attribute__((device)) void f() {}"

# Clang hides read-only features from the IR, so each is seen through a builtin that needs only it.
WITNESSES = {
    "gws": PREFIX + "ds_gws_init",
    "image-insts": PREFIX + "image_load_1d_v4f32_i32",
    "vmem-to-lds-load-insts": PREFIX + "global_load_lds",
}

TARGET_ID_MODES = ("sramecc", "xnack")

# The back end names its limits when it refuses these kernels.
OVERSIZED_KERNELS = """
@shared = addrspace(3) global [10000000 x i8] poison
define amdgpu_kernel void @lds(i32 %i) {
  %p = getelementptr i8, ptr addrspace(3) @shared, i32 %i
  store volatile i8 1, ptr addrspace(3) %p
  ret void
}
define amdgpu_kernel void @stack(i32 %i) {
  %frame = alloca [100000000 x i8], addrspace(5)
  %p = getelementptr i8, ptr addrspace(5) %frame, i32 %i
  store volatile i8 1, ptr addrspace(5) %p
  ret void
}
"""


# Clang knows none of these limits of NVIDIA's, which ptxas and the launch enforce.
STATIC_SHARED_MEMORY = 48 << 10
LARGER_SHARED_MEMORY = {
    **dict.fromkeys(("sm_90a", "sm_100a", "sm_101a", "sm_103a", "sm_110a"), 227 << 10),
    **dict.fromkeys(("sm_120a", "sm_121a"), 99 << 10),
}
LOCAL_MEMORY = 512 << 10


def learn_chips(clang: Clang, vendor: Vendor) -> str:
    return _amdgcn_chips(clang) if vendor is AMDGCN else _nvptx_chips(clang)


def _nvptx_chips(clang: Clang) -> str:
    triple = ("-triple", NVPTX.triple)
    listed = search("valid target CPU values are: (.*)", clang.cc1("", "-E", *triple, cpu="?").messages)
    cpus = ["", *re.findall(r"sm_\w+", listed)]
    macros = chip_dependent_macros(clang, NVPTX, cpus)

    def row(cpu: str) -> str:
        shared = LARGER_SHARED_MEMORY.get(cpu, STATIC_SHARED_MEMORY)
        text = f"chip {cpu or NO_CHIP} waves=32 lds={shared} stack={LOCAL_MEMORY}"
        if not cpu:
            return text
        version = search(r"^\.version (\S+)", clang.cc1("", "-S", *triple, cpu=cpu).checked()).replace(
            ".", ""
        )
        own = ",".join(f"{name}={body}" for name, body in macros[cpu].items())
        return f"{text} ptx={version} macros={own} features={cpu}"

    lines = [
        HEADING.format(vendor="NVIDIA", version=clang.version),
        f"all data-layout {_data_layout(clang, *triple)}",
        f"all features {' '.join(_feature_names(clang, *triple))}",
        "",
        *in_parallel(row, cpus),
    ]
    return "\n".join(lines) + "\n"


def _data_layout(clang: Clang, *arguments: str) -> str:
    return search('datalayout = "(.*)"', clang.cc1(EMPTY_FUNCTION, "-emit-llvm", *arguments).checked())


def _amdgcn_chips(clang: Clang) -> str:
    features = _feature_names(clang)
    read_only = _read_only_features(clang, features)
    aliases = _aliases(clang)
    cpus = ["", *aliases]
    macros = chip_dependent_macros(clang, AMDGCN, cpus)

    def row(cpu: str) -> str:
        waves = _wave_sizes(clang, cpu)
        limits = [_limits(clang, cpu, wave) for wave in waves]
        columns: Mapping[str, Iterable[object]] = {
            "aliases": aliases.get(cpu, []),
            "family": [
                name.lower() for name in re.findall(r"__(GFX\d+)__", " ".join(dump_macros(clang, cpu)))
            ],
            "waves": waves,
            "lds": [limits[0][0]],
            "stack": [stack for _, stack in limits],
            "modes": _modes(clang, cpu),
            "macros": [f"{name}={body}" for name, body in macros[cpu].items()],
            "features": sorted(_default_features(clang, cpu, features, read_only)),
        }
        fields = (f"{key}={','.join(map(str, values))}" for key, values in columns.items() if values)
        return f"chip {cpu or NO_CHIP} {' '.join(fields)}"

    lines = [
        HEADING.format(vendor="AMD", version=clang.version),
        f"all data-layout {_data_layout(clang)}",
        f"all features {' '.join(features)}",
        f"all read-only {' '.join(read_only)}",
        "",
        *in_parallel(row, cpus),
    ]
    return "\n".join(lines) + "\n"


def _feature_names(clang: Clang, *arguments: str) -> list[str]:
    listing = clang.cc1(EMPTY_FUNCTION, "-S", *arguments, flags=["+help"]).messages
    return sorted(set(re.findall(r"^  (\S+) +- ", listing.split("Available features")[1], re.MULTILINE)))


def _read_only_features(clang: Clang, features: list[str]) -> list[str]:
    messages = clang.cc1("", "-fsyntax-only", cpu="gfx900", flags=_all_on(features)).messages
    return sorted(set(re.findall(r"'\+(\S+)' is ignored since the feature is read only", messages)))


def _all_on(features: list[str]) -> list[str]:
    return ["+" + name for name in features if not name.startswith("wavefrontsize")]


def _aliases(clang: Clang) -> dict[str, list[str]]:
    """The other names of each chip, with the chips in Clang's order."""
    listed = search("valid target CPU values are: (.*)", clang.cc1("", "-E", cpu="?").messages).split(", ")
    help_text = clang.run([f"--target={AMDGCN.triple}", "-print-supported-cpus"]).messages
    unlisted = [name for name in re.findall(r"^\t(\S+)$", help_text, re.MULTILINE) if name not in listed]
    aliases: dict[str, list[str]] = {}
    for name in listed + [name for name in unlisted if clang.cc1("", "-E", cpu=name).ok]:
        chip = dump_macros(clang, name)["__amdgcn_target_id__"].strip('"')
        aliases.setdefault(chip, []).extend([name] if name != chip else [])
    return aliases


def _written_features(clang: Clang, cpu: str, flags: list[str]) -> set[str] | None:
    """The features that Clang writes into the IR because the chip lacks them. None if it refuses."""
    answer = clang.cc1(EMPTY_FUNCTION, "-emit-llvm", cpu=cpu, flags=flags)
    if not answer.ok:
        return None
    return set(re.findall(r"\+([\w-]+)", "".join(re.findall('"target-features"="(.*?)"', answer.output))))


def _wave_sizes(clang: Clang, cpu: str) -> list[int]:
    if not cpu:
        return [64, 32]
    written = {size: _written_features(clang, cpu, ["+" + name]) for size, name in WAVE_FEATURES.items()}
    return sorted(
        (size for size in written if written[size] is not None), key=lambda size: bool(written[size])
    )


def _default_features(clang: Clang, cpu: str, features: list[str], read_only: list[str]) -> set[str]:
    flags = _all_on([name for name in features if name not in read_only])
    lacking = _written_features(clang, cpu, flags)
    if lacking is None:
        raise RuntimeError(f"Clang refuses to turn every feature on for '{cpu}'")
    witnessed = clang.available(WITNESSES.values(), cpu)
    hidden = {name for name in read_only if WITNESSES[name] in witnessed}
    return {flag[1:] for flag in flags} - lacking | hidden


def _modes(clang: Clang, cpu: str) -> list[str]:
    macros = dump_macros(clang, cpu, ["+" + mode for mode in TARGET_ID_MODES])
    return [mode for mode in TARGET_ID_MODES if mode in macros.get("__amdgcn_target_id__", "")]


def _limits(clang: Clang, cpu: str, wave_size: int) -> tuple[str, str]:
    flags = ["+" + WAVE_FEATURES[wave_size]]
    messages = clang.cc1(OVERSIZED_KERNELS, "-x", "ir", "-S", "-O1", cpu=cpu, flags=flags).messages
    limit = r" \(\d+\) exceeds limit \((\d+)\)"
    return search("local memory" + limit, messages), search("stack frame size" + limit, messages)
