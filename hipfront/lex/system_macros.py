"""The macros that the system headers would have defined so far.

Including a header defines those of its macros whose bodies we have. The others count as defined for
`#ifdef`, are left alone in the text, and are an error where `#if` needs their value. So no condition
takes a branch in silence that Clang would not take.
"""

from __future__ import annotations

import posixpath
from typing import Final

from hipfront.lex.host_headers import UnreadHeaders, library_of
from hipfront.lex.macros import Definition
from hipfront.options import Options
from hipfront.source.diagnostics import Diagnostics, SourceError
from hipfront.source.tokens import Token
from hipfront.target import system_macros as table

COMMAND_LINE: Final = "<command line>"


class SystemMacros:
    def __init__(
        self, definitions: dict[str, Definition], options: Options, diagnostics: Diagnostics
    ) -> None:
        self._definitions = definitions
        self._standard = options.standard
        self._is_amd = "__NVPTX__" not in definitions
        self._groups: frozenset[int] = frozenset()
        self._included: list[table.HeaderMacros] = []
        self.unmodelled: set[str] = set()
        self._uncertain: set[str] = set()
        self.unread = UnreadHeaders(diagnostics)
        # The driver's implicit header comes before the program, but is applied only when it matters.
        self.owes_implicit_header = options.includes_runtime
        self._is_driver = options.driver_macros
        self._set_by_program: set[str] = set()

    def include(self, header: str, *, is_stepped_over: bool = False) -> None:
        header = posixpath.normpath(header)
        if self.owes_implicit_header:
            self.owes_implicit_header = False
            self._apply(self._implicit_groups(), self._set_by_program)
        groups = table.groups_of(header, self._standard)
        if groups is not None:
            self._apply(groups, set())
        elif is_stepped_over:
            self.unread.add(header, could_define_anything=library_of(header) is None)
        elif header.endswith(".h") and "/" not in header:  # such as mpi.h
            self.unread.add(header, could_define_anything=False)

    def forget(self, name: Token) -> None:
        """The program defines or undefines `name`."""
        self.unmodelled.discard(name.value)
        self._uncertain.discard(name.value)
        self.unread.settle(name, is_command_line=name.file.name == COMMAND_LINE)
        if self.owes_implicit_header and name.file.name != COMMAND_LINE:
            self._set_by_program.add(name.value)

    def gave(self, name: str) -> bool:
        """Whether the definition of `name` is one from the table."""
        return any(macros.definitions.get(name) == self._definitions[name] for macros in self._included)

    def prepare_test(self, name: Token) -> None:
        """Applies the implicit header, if a condition tests one of its macros before any #include."""
        value = name.value
        if (
            self.owes_implicit_header
            and self._is_driver
            and not name.file.is_own
            and value not in self._set_by_program
        ):
            macros = table.macros_in(self._implicit_groups(), self._is_amd)
            if value in macros.definitions or value in macros.unmodelled or value in macros.uncertain:
                self.include(table.IMPLICIT_HEADER)

    def defines(self, name: Token, *, needs_value: bool = False) -> bool:
        """What `#ifdef` says of a name that has no body here."""
        self.prepare_test(name)
        value = name.value
        if value in self._uncertain:
            raise _not_modelled(name, f"whether the system headers define '{value}' depends on flags")
        if value in self.unmodelled or value in self._definitions:
            return True
        self.unread.check(name, needs_value=needs_value)
        return False

    def defines_attribute(self, name: Token) -> bool:
        """Whether a header has defined one such as `__device__`. There is no table of CUDA's headers."""
        self.prepare_test(name)
        return name.value in self.unmodelled or not self._is_amd

    def check_value(self, name: Token) -> None:
        """`#if` is about to take `name` for 0."""
        if self.defines(name, needs_value=True) and name.value not in self._definitions:
            raise _not_modelled(
                name, f"hipfront does not know the value of the system's macro '{name.value}'"
            )

    def _implicit_groups(self) -> frozenset[int]:
        return table.groups_of(table.IMPLICIT_HEADER, self._standard) or frozenset()

    def _apply(self, groups: frozenset[int], kept: set[str]) -> None:
        """The names in `kept` stay as the program has left them."""
        fresh = groups - self._groups
        if not fresh:
            return
        self._groups |= fresh
        macros, definitions = table.macros_in(fresh, self._is_amd), self._definitions
        self._included.append(macros)
        left_alone = kept - self.unmodelled
        self.unmodelled |= macros.unmodelled
        self.unmodelled -= left_alone
        self._uncertain |= macros.uncertain - kept
        kept = kept | (macros.yielding & definitions.keys())
        before = {name: definitions[name] for name in kept if name in definitions}
        definitions.update(macros.definitions)
        for name in kept:
            definitions.pop(name, None)
        definitions.update(before)


def _not_modelled(name: Token, message: str) -> SourceError:
    return SourceError(name, message).note(None, f"#define or #undef '{name.value}' to settle it")
