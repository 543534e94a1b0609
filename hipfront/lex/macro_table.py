"""The macros that are in force.

Most predefined and system macros are never used, so the table keeps them as text, and parses one when it is
first expanded.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final

from hipfront.lex.macros import Definition, Macro
from hipfront.lex.scanner import scan_text
from hipfront.lex.system_macros import SystemMacros
from hipfront.lex.vocabulary import Dialect, TokenTypes, is_name
from hipfront.options import Options
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token

# What AMD's headers would define. A file may redefine these without a warning.
_HIP_MACROS: Final[dict[str, str]] = {
    "__device__": "__attribute__((device))",
    "__global__": "__attribute__((global))",
    "__host__": "__attribute__((host))",
    "__shared__": "__attribute__((shared))",
    "__constant__": "__attribute__((constant))",
    "__managed__": "__attribute__((managed))",
    "__forceinline__": "inline __attribute__((always_inline))",
    "__align__(n)": "__attribute__((aligned(n)))",
    "__launch_bounds__(threads,...)": (
        "__attribute__((amdgpu_flat_work_group_size(1, threads)"
        " __VA_OPT__(, amdgpu_waves_per_eu(__VA_ARGS__))))"
    ),
}
# What NVIDIA's would, where that differs.
_NVIDIA_MACROS: Final[dict[str, str]] = {
    "__launch_bounds__(...)": "__attribute__((launch_bounds(__VA_ARGS__)))",
    "__grid_constant__": "__attribute__((grid_constant))",
    "__cluster_dims__(...)": "__attribute__((cluster_dims(__VA_ARGS__)))",
}
_HIP_MACRO_NAMES: Final = frozenset(head.partition("(")[0] for head in (*_HIP_MACROS, *_NVIDIA_MACROS))


@lru_cache(maxsize=512)
def _parsed(name: str, text: str, dialect: Dialect) -> Macro:
    return Macro(scan_text("<built-in>", name + text, TokenTypes(dialect)))


class StartingMacros:
    """What a table starts with. Compiles with equal settings share one `predefined`, so the last is kept."""

    def __init__(self, computed: Iterable[str]) -> None:
        self._computed: dict[str, Definition] = dict.fromkeys(computed)
        self._latest: tuple[Mapping[str, str] | None, dict[str, Definition]] = None, {}

    def definitions(self, predefined: Mapping[str, str]) -> dict[str, Definition]:
        """`predefined` has each body by `NAME` or `NAME(parameters)`."""
        source, definitions = self._latest
        if source is not predefined:
            definitions = {}
            vendors = {**_HIP_MACROS, **_NVIDIA_MACROS} if "__NVPTX__" in predefined else _HIP_MACROS
            for head, body in [*predefined.items(), *vendors.items()]:
                name, opening, parameters = head.partition("(")
                definitions[name] = f"{opening}{parameters} {body}"
            definitions |= self._computed
            self._latest = predefined, definitions
        return definitions.copy()


class MacroTable:
    def __init__(
        self,
        definitions: dict[str, Definition],
        options: Options,
        types: TokenTypes,
        diagnostics: Diagnostics,
    ) -> None:
        self.definitions = definitions
        self.system = SystemMacros(definitions, options, diagnostics)
        self._dialect = types.dialect
        self._diagnostics = diagnostics
        self._pushed: dict[str, list[tuple[dict[str, Definition], bool]]] = {}

    def lookup(self, name: str) -> Macro | None:
        """The definition of a name that has one, or None if it is computed."""
        definition = self.definitions[name]
        return _parsed(name, definition, self._dialect) if isinstance(definition, str) else definition

    def spellings_in(self, name: str, definition: Definition) -> list[str]:
        macro = _parsed(name, definition, self._dialect) if isinstance(definition, str) else definition
        return [token.value for token in macro.body] if macro else []

    def define(self, macro: Macro) -> None:
        name = macro.name
        self._check_changeable(name, "redefining")
        self.system.forget(name)
        if name.value in self.definitions and not name.file.is_system and self._can_compare(macro):
            previous = self.lookup(name.value)
            if previous is not None and previous.spelling() != macro.spelling():
                warning = SourceError(name, f"'{name.value}' macro redefined")
                warning.note(previous.name, "previous definition is here")
                self._diagnostics.warn("macro-redefined", warning)
        self.definitions[name.value] = macro

    def undefine(self, name: Token) -> None:
        self._check_changeable(name, "undefining")
        self.system.forget(name)
        self.definitions.pop(name.value, None)

    def is_defined(self, name: Token) -> bool:
        """HIP's attributes work with no include, but count as defined only where they do with Clang."""
        if name.value in _HIP_MACRO_NAMES and isinstance(self.definitions.get(name.value), str):
            return self.system.defines_attribute(name)
        return name.value in self.definitions or self.system.defines(name)

    def push(self, name: str) -> None:
        saved = {name: self.definitions[name]} if name in self.definitions else {}
        self._pushed.setdefault(name, []).append((saved, name in self.system.unmodelled))

    def pop(self, name: str) -> bool:
        """Returns whether there was a push to undo."""
        if not self._pushed.get(name):
            return False
        self.definitions.pop(name, None)
        saved, is_unmodelled = self._pushed[name].pop()
        self.definitions.update(saved)
        if is_unmodelled:
            self.system.unmodelled.add(name)
        return True

    def listing(self) -> str:
        macros = [self.lookup(name) for name in sorted(self.definitions)]
        return "".join(f"#define {macro.spelling()}\n" for macro in macros if macro is not None)

    def _can_compare(self, macro: Macro) -> bool:
        """Our stand-ins for other people's macros are not spelt as theirs are, except for literals."""
        name = macro.name.value
        if isinstance(self.definitions[name], Macro):
            return True
        if self.system.gave(name):
            return not any(is_name(token.value) for token in macro.body)
        return name not in _HIP_MACRO_NAMES

    def _check_changeable(self, name: Token, action: str) -> None:
        if name.value == "defined":
            raise SourceError(name, "'defined' cannot be used as a macro name")
        if self.definitions.get(name.value, "") is None:
            self._diagnostics.warn("builtin-macro-redefined", SourceError(name, f"{action} builtin macro"))
