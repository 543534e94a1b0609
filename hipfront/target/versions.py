"""NVIDIA's SM and PTX versions in a row's requirements, where `sm_80+` stands for a long list."""

import re
from collections.abc import Sequence
from functools import cache

from hipfront.target.features import alternatives

# In the order in which Clang's requirements list them.
_SMS = (
    "20 21 30 32 35 37 50 52 53 60 61 62 70 72 75 80 86 87 88 89 90 100 101 103 110 120 121 "
    "100f 101f 103f 110f 120f 121f 90a 100a 101a 103a 110a 120a 121a"
)
_PTXS = "42 60 61 62 63 64 65 70 71 72 73 74 75 76 77 78 80 81 82 83 84 85 86 87 88 90 91 92"
SMS = tuple("sm_" + version for version in _SMS.split())
PTXS = tuple("ptx" + version for version in _PTXS.split())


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
    for option in alternatives(expression):
        ptx = next((name for name in option if name in PTXS), "")
        for sm in option.intersection(SMS) or SMS:
            found.setdefault(sm, []).append(ptx)
    return {sm: min(found[sm]) for sm in sorted(found, key=lambda sm: (number_of(sm), sm))}


def spell_ptx(version: str) -> str:
    return "PTX {}.{}".format(*divmod(number_of(version), 10))


def spell_sms(sms: Sequence[str]) -> str:
    """A list that goes on to the newest is cut short."""
    later = next((sm for sm in sms if set(since(sm)) <= set(sms)), None)
    parts = [sm for sm in sms if later is None or sm not in since(later)]
    parts += [later, "later"] if later else []
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def advice(cpu: str, expression: str) -> str:
    """How to satisfy an expression that the target does not."""
    least = least_ptx(expression)
    if ptx := least.get(cpu):
        return f"{cpu} has it from {spell_ptx(ptx)}, with -target-feature +{ptx}"
    ptx = min(least.values())
    return f"it works on {spell_sms(list(least))}" + (f", from {spell_ptx(ptx)}" if ptx else "")
