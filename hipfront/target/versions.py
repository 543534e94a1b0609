"""NVIDIA's SM and PTX versions in a row's requirements, where `sm_80+` stands for a long list."""

import re
from functools import cache
from typing import Final

from hipfront.target.chips import make_target
from hipfront.target.features import alternatives
from hipfront.target.vendors import NVPTX

_CURRENT_PTX: Final = 88  # the last that knows sm_101

# In the order in which Clang's requirements list them.
_SMS: Final = (
    "20 21 30 32 35 37 50 52 53 60 61 62 70 72 75 80 86 87 88 89 90 100 101 103 110 120 121 "
    "100f 101f 103f 110f 120f 121f 90a 100a 101a 103a 110a 120a 121a"
)
_PTXS: Final = "42 60 61 62 63 64 65 70 71 72 73 74 75 76 77 78 80 81 82 83 84 85 86 87 88 90 91 92"
SMS: Final = tuple("sm_" + version for version in _SMS.split())
PTXS: Final = tuple("ptx" + version for version in _PTXS.split())


def number_of(version: str) -> int:
    return int(version.strip("smptx_af"))


def since(first: str) -> list[str]:
    """This version and all later ones."""
    versions = SMS if first.startswith("sm_") else PTXS
    return [version for version in versions if number_of(version) >= number_of(first)]


@cache
def expand(expression: str) -> str:
    """The expression as Clang spells it."""
    brackets = "({})" if "," in expression else "{}"
    return re.sub(r"(\w+)\+", lambda match: brackets.format("|".join(since(match[1]))), expression)


@cache
def least_ptx(expression: str) -> dict[str, str]:
    """Each SM that can satisfy the expression, with the first PTX version that does so, or "" for any."""
    found: dict[str, list[str]] = {}
    for option in alternatives(expand(expression)):
        ptx = next((name for name in option if name in PTXS), "")
        for sm in option.intersection(SMS) or SMS:
            found.setdefault(sm, []).append(ptx)
    return {sm: min(found[sm]) for sm in sorted(found, key=lambda sm: (number_of(sm), sm))}


def usual_ptx(sm: str) -> str:
    """The version for examples, and for which the tables say what the back end can compile."""
    return f"ptx{max(_CURRENT_PTX, make_target(sm, triple=NVPTX.triple).chip.ptx)}"


def spell_ptx(version: str) -> str:
    return "PTX {}.{}".format(*divmod(number_of(version), 10))
