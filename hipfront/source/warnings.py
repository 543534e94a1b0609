"""The warnings that exist, and what flags and pragmas make of them."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final


class Level(Enum):
    OFF = auto()
    WARNING = auto()
    ERROR = auto()


# Where Clang is silent, and then its back end fails or the value is wrong.
HAZARDS: Final = (
    "asm-early-clobber",
    "asm-operand",
    "divergent-barrier",
    "dpp-control",
    "lane-conversion",
    "lane-mask-narrowing",
    "launch-bounds",
    "lds-limit",
    "stack-limit",
    "unknown-sync-scope",
    "unselectable-builtin",
)

OWN_WARNINGS: Final = (*HAZARDS, "unread-header", "unresolved-launch")

_FORMATS: Final = ("format", "format-extra-args", "format-insufficient-args", "format-invalid-specifier")

# Each name is Clang's where Clang has the warning.
WARNINGS: Final[dict[str, Level]] = {
    "#pragma-messages": Level.WARNING,
    "#warnings": Level.WARNING,
    "array-bounds": Level.WARNING,
    "assume": Level.WARNING,
    "atomic-memory-ordering": Level.WARNING,
    "amdgpu-wait-event-mask": Level.WARNING,
    "backend-plugin": Level.WARNING,
    "builtin-macro-redefined": Level.WARNING,
    "c++11-narrowing": Level.ERROR,
    "constant-conversion": Level.WARNING,
    "cuda-compat": Level.WARNING,
    "delete-incomplete": Level.WARNING,
    "division-by-zero": Level.WARNING,
    "extra-tokens": Level.WARNING,
    **dict.fromkeys(_FORMATS, Level.WARNING),
    "ignored-attributes": Level.WARNING,
    "ignored-pragmas": Level.WARNING,
    "implicitly-unsigned-literal": Level.WARNING,
    "include-next-outside-header": Level.WARNING,
    "macro-redefined": Level.WARNING,
    "missing-parentheses": Level.WARNING,
    "null-character": Level.WARNING,
    "parentheses": Level.ERROR,
    "pass-failed": Level.WARNING,
    "pragma-once-outside-header": Level.WARNING,
    "register": Level.ERROR,
    "return-stack-address": Level.WARNING,
    "return-type": Level.WARNING,
    "shift-count-negative": Level.WARNING,
    "shift-count-overflow": Level.WARNING,
    "shift-op-parentheses": Level.WARNING,
    "undef": Level.OFF,
    "unknown-attributes": Level.WARNING,
    "unsequenced": Level.WARNING,
    "unread-header": Level.WARNING,
    "unresolved-launch": Level.WARNING,
    "unicode-whitespace": Level.WARNING,
    "unknown-pragmas": Level.OFF,
    **dict.fromkeys(HAZARDS, Level.WARNING),
}

# Flags that stand for other warnings.
GROUPS: Final[dict[str, tuple[str, ...]]] = {
    "all": ("unknown-pragmas",),
    "cpp": ("#warnings",),
    "div-by-zero": ("division-by-zero",),
    "format": _FORMATS,
    "gpu-hazards": HAZARDS,
    "narrowing": ("c++11-narrowing",),
    "parentheses": ("parentheses", "missing-parentheses", "shift-op-parentheses"),
}

# Clang has these under another flag, whose other warnings have another default.
SHOWN_AS: Final = {"missing-parentheses": "parentheses"}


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
        if not self._enabled.get(name, default is not Level.OFF):
            return Level.OFF
        is_error = self._is_error.get(name, self._all_errors or default is Level.ERROR)
        if self._silent and not (is_error and default is Level.ERROR):
            return Level.OFF
        return Level.ERROR if is_error else Level.WARNING

    def with_level(self, name: str, level: Level) -> WarningLevels:
        changed = WarningLevels([])
        changed._silent, changed._all_errors = self._silent, self._all_errors
        changed._enabled = self._enabled | dict.fromkeys(_members(name), level is not Level.OFF)
        changed._is_error = self._is_error | dict.fromkeys(_members(name), level is Level.ERROR)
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
