"""The warnings that exist, and what flags and pragmas make of them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

Level = Literal["off", "warning", "error"]

# Where Clang is silent, and then its back end fails or the value is wrong.
HAZARDS = (
    "asm-operand",
    "dpp-control",
    "lane-conversion",
    "lane-mask-narrowing",
    "lds-limit",
    "stack-limit",
    "unknown-sync-scope",
    "unselectable-builtin",
)

OWN_WARNINGS = (*HAZARDS, "unresolved-launch")

# Each name is Clang's where Clang has the warning.
WARNINGS: Mapping[str, Level] = {
    "#pragma-messages": "warning",
    "#warnings": "warning",
    "assume": "warning",
    "atomic-memory-ordering": "warning",
    "amdgpu-wait-event-mask": "warning",
    "backend-plugin": "warning",
    "builtin-macro-redefined": "warning",
    "c++11-narrowing": "error",
    "extra-tokens": "warning",
    "ignored-attributes": "warning",
    "ignored-pragmas": "warning",
    "implicitly-unsigned-literal": "warning",
    "include-next-outside-header": "warning",
    "macro-redefined": "warning",
    "null-character": "warning",
    "parentheses": "error",
    "pass-failed": "warning",
    "pragma-once-outside-header": "warning",
    "register": "error",
    "return-type": "warning",
    "undef": "off",
    "unknown-attributes": "warning",
    "unresolved-launch": "warning",
    "unicode-whitespace": "warning",
    "unknown-pragmas": "off",
    **dict.fromkeys(HAZARDS, "warning"),
}

# Flags that stand for other warnings.
GROUPS: Mapping[str, tuple[str, ...]] = {
    "all": ("unknown-pragmas",),
    "cpp": ("#warnings",),
    "gpu-hazards": HAZARDS,
    "narrowing": ("c++11-narrowing",),
}


def is_warning_name(name: str) -> bool:
    return name in WARNINGS or name in GROUPS or name == "everything"


def _members(name: str) -> tuple[str, ...]:
    return tuple(WARNINGS) if name == "everything" else GROUPS.get(name, (name,))


class WarningLevels:
    """The level of each warning at one point in the source. Names that we lack have no effect."""

    def __init__(self, flags: list[str]) -> None:
        self._silent = False
        self._all_errors = False
        self._enabled: dict[str, bool] = {}
        self._is_error: dict[str, bool] = {"#pragma-messages": False}
        for flag in flags:
            self._apply_flag(flag)

    def level(self, name: str) -> Level:
        default = WARNINGS[name]
        if not self._enabled.get(name, default != "off"):
            return "off"
        is_error = self._is_error.get(name, self._all_errors or default == "error")
        if self._silent and not (is_error and default == "error"):
            return "off"
        return "error" if is_error else "warning"

    def with_level(self, name: str, level: Level) -> WarningLevels:
        changed = WarningLevels([])
        changed._silent, changed._all_errors = self._silent, self._all_errors
        changed._enabled = self._enabled | dict.fromkeys(_members(name), level != "off")
        changed._is_error = self._is_error | dict.fromkeys(_members(name), level == "error")
        return changed

    def _apply_flag(self, flag: str) -> None:
        if flag == "-w":
            self._silent = True
            return
        positive = not flag.startswith("-Wno-")
        name = flag.removeprefix("-W" if positive else "-Wno-")
        if name == "error":
            self._all_errors = positive
        elif name.startswith("error="):
            members = _members(name.removeprefix("error="))
            self._is_error.update(dict.fromkeys(members, positive))
            if positive:
                self._enabled.update(dict.fromkeys(members, True))
        else:
            self._enabled.update(dict.fromkeys(_members(name), positive))
