"""Putting the chosen entries of libraries among the program's tokens.

An entry is preprocessed with only the predefined macros, those of the command line and those of earlier
entries. So it usually comes out the same in every compile, and an `Expansion` keeps its tokens along with
every macro that could have changed them. That saves a tenth of a warm compile of a typical program.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from hipfront.lex import library
from hipfront.lex.includes import own_path
from hipfront.lex.macros import Definition
from hipfront.lex.own_std import standard_names_declared
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token

if TYPE_CHECKING:
    from hipfront.lex.preprocessor import Preprocessor

_EXPANSIONS_PER_ENTRY: Final = 8


class Expansion:
    """An entry's tokens, the macros and builtins that they depend on, and the macros that it changes."""

    __slots__ = ("builtins", "defined", "dialect", "macros", "other_names", "tokens", "undefined")

    def __init__(self, reader: Preprocessor, entry: library.LibraryEntry) -> None:
        table = reader.macros
        has_directives = "#" in entry.file.text
        before = table.definitions.copy() if has_directives else table.definitions
        self.dialect = reader.types.dialect
        self.builtins: dict[str, bool] = {}
        reader.builtins_asked = self.builtins
        names = set(entry.mentions)
        reader.expander.pasted = names
        self.tokens = reader.read(entry.file)
        self.macros: dict[str, Definition] = {}
        while reached := before.keys() & names - self.macros.keys():
            for name in reached:
                self.macros[name] = before[name]
                names.update(table.spellings_in(name, before[name]))
        self.other_names = names - self.macros.keys()
        after = table.definitions
        touched = [name for name in entry.mentions if name in after] if has_directives else []
        self.defined = {name: after[name] for name in touched if after[name] is not before.get(name)}
        self.undefined = [name for name in self.macros if name not in after]

    def repeat(self, reader: Preprocessor) -> bool:
        """Changes the macros as the entry did, if reading it now would give the same."""
        definitions = reader.macros.definitions
        if (
            self.dialect != reader.types.dialect
            or not self.macros.items() <= definitions.items()
            or not definitions.keys().isdisjoint(self.other_names)
            or (self.builtins and self.builtins != {name: reader.has_builtin(name) for name in self.builtins})
        ):
            return False
        definitions.update(self.defined)
        for name in self.undefined:
            del definitions[name]
        return True


def _tokens_of(reader: Preprocessor, entry: library.LibraryEntry) -> list[Token]:
    for expansion in entry.expansions:
        if expansion.repeat(reader):
            return expansion.tokens
    if not entry.has_been_read:  # a process that compiles only once would gain nothing from an Expansion
        entry.has_been_read = True
        return reader.read(entry.file)
    reader.is_repeatable = True
    errors = reader.diagnostics.error_count
    expansion = Expansion(reader, entry)
    if reader.is_repeatable and not errors and not reader.diagnostics.error_count:
        entry.expansions = (expansion, *entry.expansions[: _EXPANSIONS_PER_ENTRY - 1])
    return expansion.tokens


def _names_in(tokens: list[Token]) -> set[str]:
    """Every spelling but those of members, and `name()` for a name that is called or qualified."""
    names = set()
    called = set()
    previous, before_that = "", ""
    for token in tokens:
        value = token.value
        if previous == "::":
            called.add(value)
        elif value == "(" and before_that not in (".", "->"):
            called.add(previous)
        elif value == "{" and previous == ":":  # as in `for (int x : {1, 2})`
            names.add("initializer_list")
        if previous not in (".", "->"):
            names.add(value)
        before_that, previous = previous, value
    return names | {name + library.CALLED for name in called}


def splice(reader: Preprocessor, requests: Mapping[str, tuple[Token, int]], tokens: list[Token]) -> None:
    """`requests` has each library's pragma, and the index in `tokens` at which it stood.

    `reader` has none of the program's macros, so they cannot disturb a library.
    """
    places: dict[library.HeaderLibrary, int] = {}
    for name, (pragma, position) in requests.items():
        if not (path := own_path(name)):
            raise SourceError(pragma, f"hipfront has no library '{name}'")
        places.setdefault(library.load(path), position)
        reader.diagnostics.includers.setdefault(path, pragma)
    replaced = standard_names_declared(tokens) if reader.options.as_hiprtc else ()
    chosen = library.choose(places, _names_in(tokens), replaced)
    inserted = 0
    for found, position in places.items():
        declarations = []
        for entry in chosen.get(found, ()):
            declarations += _tokens_of(reader, entry)
        if declarations:
            tokens[position + inserted : position + inserted] = declarations
            reader.diagnostics.make_room(position + inserted, len(declarations))
            inserted += len(declarations)
