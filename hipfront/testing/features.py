"""The features that REQUIRES, UNSUPPORTED, XFAIL and %if can ask about."""

import re
import shutil
import subprocess
import sys
from functools import cache
from typing import Final

# With the last two, a test that also has RUN lines for those targets still runs its others.
_TARGETS: Final = ("amdgpu", "nvptx", "x86", "spirv")
ALWAYS: Final = frozenset(
    ("hipfront", f"system-{sys.platform}", *[f"{name}-registered-target" for name in _TARGETS])
)


@cache
def ptxas_features() -> frozenset[str]:
    """The features of the ptxas on PATH, under the names that LLVM's tests use."""
    if not (ptxas := shutil.which("ptxas")):
        return frozenset()

    def ask(flag: str) -> str:
        return subprocess.run([ptxas, flag], capture_output=True, text=True, errors="replace").stdout

    chips = re.findall(r"'(sm_\w+)'", ask("--help"))
    versions = [f"isa-{version}" for version in ask("--list-version").split()]
    return frozenset(("ptxas", *(f"ptxas-{name}" for name in chips + versions)))
