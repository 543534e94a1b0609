"""List the names that AMD's HIP headers give device code and ours do not.

Clang reads AMD's headers and reports their macros and declarations. hipfront is then asked for each: a macro
must be defined, and a using-declaration must find a declaration. Overloads and members are not compared.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, Final

import click

import hipfront

PEERS: Final = Path(os.environ.get("HIPFRONT_PEERS") or Path.home() / ".cache/hipfront-peers")
PUBLIC_HEADERS: Final = (
    "runtime",
    "fp16",
    "bf16",
    "bfloat16",
    "fp8",
    "complex",
    "cooperative_groups",
    "math_constants",
)
AMD_FILE: Final = re.compile(r"/include/hip/|__clang_hip_(libdevice_declares|math|stdlib)\.h")
LINE_MARKER: Final = re.compile(r'# \d+ "(.*)"')
DECLARATIONS: Final = re.compile(
    r"(Function|FunctionTemplate|Typedef|TypeAlias\w*|Var\w*|CXXRecord|Class\w+|Enum\w*)Decl"
)

# What is left out on purpose, with the reason. A pattern is matched against "file:name".
LEFT_OUT: Final = {
    "include guards": r".*:_*(AMD_)?HIP_\w+_H_*",
    "the host API's structs, handles and their aliases": (
        r"(hip_runtime_api|driver_types|texture_types)\.h:(hip|HIP_)\w+"
        r"|.*:(HIP_TRACE_API|__HIP_API_SPT|__dparm)"
    ),
    "the address sanitizer's hooks": r".*:(__asan|ASAN)_\w+",
    "declared by AMD, but defined nowhere": r".*:__hip_hc_(add|sub|mul)8pk",
    "macros that AMD's headers are written with": r""".*:(
        __(BF16|FP8|CG)_\w+ | _CG_\w+ | HIP_BF16_AVX512_OP | DECLOP_\w+ | __MAKE_VECTOR_TYPE__
        | \w+_PARAMETERS_INIT | __HIP_ATOMIC\w+ | __HIP_TEXTURE_ATTRIB | __PRIVATE_AS | __static_assert_\w+
        | __assert_\w+_support | launch_bounds_impl\d | select_impl_
        | __hip_(img_chk__|adjust_mask_for_wave32|check_mask|do_sync))""",
    "helpers of AMD's own functions and classes": r"""hip_cooperative_groups_helper\.h:.* | .*:(
        (internal|impl|hip_impl)::\w+ | parent_group_info | (thread_block_)?tile_(base|type)
        | __make_mantissa\w* | uchar2?Holder | Cond_t | Enable_if_t | hip_cas_\w+ | __clamp_01 | final
        | __reduce_op_sync | __hip(Map|GetPixel|_is_tex_|_tex)\w+ | make_\w+_(impl|value))""",
}


def clang(rocm: Path, chip: str, source: str, *flags: str) -> str:
    command = [f"{PEERS}/clang/bin/clang-23", "-xhip", "--cuda-device-only", f"--rocm-path={rocm}"]
    command += [f"--offload-arch={chip}", *flags, "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


def macro_names(definitions: str) -> set[str]:
    return set(re.findall(r"^#define (\w+)", definitions, re.M))


def defining_files(preprocessed: str) -> dict[str, str]:
    files: dict[str, str] = {}
    file = ""
    for line in preprocessed.splitlines():
        if marker := LINE_MARKER.match(line):
            file = marker[1]
        elif definition := re.match(r"#define (\w+)", line):
            files[definition[1]] = file
    return files


class Declarations:
    """Walks Clang's JSON dump, which names a location's file only where it differs from the one before."""

    def __init__(self) -> None:
        self.file = ""

    def follow(self, value: Any) -> None:
        if isinstance(value, list):
            for item in value:
                self.follow(item)
        elif isinstance(value, dict):
            self.file = value.get("file", self.file)
            self.follow([item for key, item in value.items() if key != "includedFrom"])

    def within(self, scope: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for node in scope.get("inner", []):
            self.follow(node.get("loc"))
            file, kind, name = self.file, node["kind"], node.get("name", "")
            self.follow(node.get("range"))
            if DECLARATIONS.fullmatch(kind) and name.isidentifier() and is_for_device(node):
                yield prefix + name, file
            if kind == "NamespaceDecl":
                yield from self.within(node, f"{prefix}{name}::" if name else prefix)
            elif kind == "LinkageSpecDecl" or (kind == "EnumDecl" and "scopedEnumTag" not in node):
                yield from self.within(node, prefix)
            else:
                self.follow(node.get("inner"))


def is_for_device(node: dict[str, Any]) -> bool:
    parts = node.get("inner", [])
    if node.get("isImplicit") or "parentDeclContextId" in node:
        return False
    if node["kind"] == "FunctionTemplateDecl":
        return any(part.get("kind") == "FunctionDecl" and is_for_device(part) for part in parts)
    return node["kind"] != "FunctionDecl" or any(part.get("kind") == "CUDADeviceAttr" for part in parts)


def our_macros(includes: str, chip: str) -> set[str]:
    command = [sys.executable, "-m", "hipfront", f"--offload-arch={chip}", "-xhip", "-E", "-dM", "-"]
    listed = subprocess.run(command, input=includes, capture_output=True, text=True, check=True).stdout
    return macro_names(listed)


def undeclared(includes: str, names: list[str], chip: str) -> set[str]:
    """Each name is tried in a kernel, because a mistake in host code would be passed over."""
    probes = [f"__global__ void probe{index}() {{ using ::{name}; }}" for index, name in enumerate(names)]
    try:
        hipfront.compile("\n".join([f"{includes}#line 1", *probes]), chip, ["-ferror-limit=0"])
    except hipfront.CompileError as error:
        return {names[found.line - 1] for found in error.diagnostics if found.severity == "error"}
    return set()


def compare(rocm: Path, includes: str, chip: str) -> tuple[set[str], set[str]]:
    """AMD's names and those of them that we lack, each as "file:name"."""
    left = macro_names(clang(rocm, chip, includes, "-E", "-dM"))
    files = defining_files(clang(rocm, chip, includes, "-E", "-dD"))
    defined = {name: file for name, file in files.items() if name in left}
    tree = json.loads(clang(rocm, chip, includes, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    found = [*Declarations().within(tree, ""), *defined.items()]
    theirs = {name: f"{Path(file).name}:{name}" for name, file in found if AMD_FILE.search(file)}
    lacking = theirs.keys() - our_macros(includes, chip)
    lacking = lacking & defined.keys() | undeclared(includes, sorted(lacking - defined.keys()), chip)
    return set(theirs.values()), {theirs[name] for name in lacking}


@click.command(help=__doc__)
@click.option(
    "--rocm", type=click.Path(exists=True, path_type=Path), default=PEERS / "hip", help="A ROCm root."
)
@click.option("--chip", "chips", multiple=True, default=["gfx942", "gfx1100"])
def main(rocm: Path, chips: list[str]) -> None:
    present = [name for name in PUBLIC_HEADERS if (rocm / f"include/hip/hip_{name}.h").exists()]
    includes = "".join(f"#include <hip/hip_{name}.h>\n" for name in present)
    theirs: set[str] = set()
    lacking: set[str] = set()
    for chip in chips:
        all_names, lacking_names = compare(rocm.resolve(), includes, chip)
        theirs |= all_names
        lacking |= lacking_names
    click.echo(f"{len(theirs) - len(lacking)} of AMD's {len(theirs)} names are there")
    for reason, pattern in LEFT_OUT.items():
        excused = {name for name in lacking if re.fullmatch(pattern, name, re.VERBOSE)}
        click.echo(f"{len(excused)} left out: {reason}")
        lacking -= excused
    for file, names in groupby(sorted(lacking), lambda name: name.partition(":")[0]):
        click.echo(f"missing from {file}: {' '.join(name.partition(':')[2] for name in names)}")
    sys.exit(bool(lacking))


if __name__ == "__main__":
    main()
