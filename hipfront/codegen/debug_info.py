"""Line tables: the debug information that says where each instruction comes from.

While a function is generated, a `LocatingFrame` gives each instruction a token, and the inliner adds the
calls that it was copied through. Once the module is finished, this turns those into LLVM's metadata. Nothing
else has to keep metadata up to date, and without line tables none of this is even imported.
"""

from __future__ import annotations

import os
from itertools import takewhile
from typing import TYPE_CHECKING, Final

from hipfront import __version__
from hipfront.codegen.locations import LocatingFrame
from hipfront.ir import module as m
from hipfront.ir.instructions import CallInst, InlinedCall, Instruction, PhiInst
from hipfront.ir.metadata import Attachment, MetadataKind, MetadataNode
from hipfront.ir.types import quote
from hipfront.ir.values import Value
from hipfront.options import DebugInfoKind, Language
from hipfront.source.tokens import Token
from hipfront.target.vendors import AMDGCN
from hipfront.tree.declarations import CONSTRUCTOR, DESTRUCTOR, Function
from hipfront.tree.spelling import plain_name, spell_arguments
from hipfront.tree.statements import Statement, location

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule

_LAST_COLUMN: Final = 0xFFFF  # that LLVM can hold


def _file_and_line(at: Token) -> tuple[str, int]:
    origin = at.origin()
    return origin.file.presumed_place(origin.offset)


def _column(at: Token) -> int:
    """In bytes, from 1. 0 is none."""
    origin = at.origin()
    text, start = origin.file.text, origin.file.line_bounds(origin.offset)[0]
    before = origin.offset - start
    if before < _LAST_COLUMN and not text.isascii():
        before = len(text[start : origin.offset].encode("utf-8", "surrogateescape"))
    return before + 1 if before < _LAST_COLUMN else 0


def _name(function: Function) -> str:
    name = plain_name(function)
    if function.name in (CONSTRUCTOR, DESTRUCTOR) and function.parent and not function.parent.name:
        name = "~" if function.name == DESTRUCTOR else ""
    return name + spell_arguments(function.template_arguments, True) if function.template else name


def _is_described(unit: CodeGenModule, function: Value) -> bool:
    return function in unit.frames and "nodebug" not in unit.frames[function].decl.attributes


class _Scope:
    """A function, as itself or as the copy for one call."""

    def __init__(self, subprogram: MetadataNode, file: str, call: MetadataNode | None) -> None:
        self.subprogram = subprogram
        self.file = file
        self.call = call
        self.locations: dict[tuple[str, int, int], Attachment] = {}
        self.by_token: dict[Token | None, Attachment] = {}
        self.loops: dict[MetadataNode, MetadataNode] = {}
        self.only_location: Attachment | None = None  # that of the call, in a copy of a `nodebug` function


class _LineTables:
    def __init__(self, unit: CodeGenModule) -> None:
        self.unit = unit
        self.module = unit.module
        self.options = unit.options
        self.files: dict[str, MetadataNode] = {}
        self.described: dict[Value, _Scope] = {}
        self.copies: dict[InlinedCall, _Scope] = {}
        self.blocks: dict[tuple[MetadataNode, str], MetadataNode] = {}
        self.loops: dict[MetadataNode, Statement] = {}
        self.compile_unit = self._compile_unit()
        self.type = self.module.debug_node("DISubroutineType", {"types": self.module.node().ref})

    def _mapped(self, path: str) -> str:
        for old, new in reversed(self.options.debug_prefixes):
            if path.startswith(old):
                return new + path.removeprefix(old)
        return path

    def _new_file(self, name: str, folder: str) -> MetadataNode:
        return self.module.debug_node("DIFile", {"filename": quote(name), "directory": quote(folder)})

    def file(self, path: str) -> MetadataNode:
        """As in Clang, an absolute path is split where it parts from the current folder."""
        if path not in self.files:
            name, folder = self._mapped(path), self._mapped(self.options.debug_folder)
            if os.path.isabs(name):
                parts = name.split(os.sep)
                pairs = zip(parts[:-1], folder.split(os.sep), strict=False)
                count = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
                count = count if count > 1 else 0
                name, folder = os.sep.join(parts[count:]), os.sep.join(parts[:count])
            self.files[path] = self._new_file(name, folder)
        return self.files[path]

    def _compile_unit(self) -> MetadataNode:
        options, name = self.options, self.module.name
        # ptxas refuses a table in optimised code, but makes its own from directives.
        is_table = self.unit.target.vendor is AMDGCN or not options.optimises
        is_table = is_table and options.debug_info is DebugInfoKind.LINE_TABLES
        file = self.file(name)
        if os.path.isabs(name):
            file = self._new_file(self._mapped(name), self._mapped(options.debug_folder))
        fields = {
            "language": "DW_LANG_HIP" if options.language is Language.HIP else "DW_LANG_C_plus_plus_14",
            "file": file.ref,
            "producer": quote(f"hipfront version {__version__}" if options.ident else ""),
            "isOptimized": "true" if options.optimises else "false",
            "runtimeVersion": "0",
            "emissionKind": "LineTablesOnly" if is_table else "DebugDirectivesOnly",
            "splitDebugInlining": "false",
            "nameTableKind": "None",
        }
        node = self.module.debug_node("DICompileUnit", fields, is_distinct=True)
        self.module.add_named("llvm.dbg.cu", node)
        return node

    def scope(self, value: Value) -> _Scope:
        if value not in self.described:
            frame = self.unit.frames[value]
            assert isinstance(frame, LocatingFrame)
            decl, body = frame.decl, frame.decl.body
            path, line = _file_and_line(frame.name)
            flags = ["DIFlagArtificial"] if decl.is_implicit else []
            flags.append("DIFlagPrototyped")
            own_flags = ["DISPFlagLocalToUnit"] if frame.function.is_local else []
            own_flags.append("DISPFlagDefinition")
            if self.options.optimises:
                own_flags.append("DISPFlagOptimized")
                flags += ["DIFlagAllCallsDescribed"] if self.options.dwarf_version >= 4 else []
            fields = {
                "name": quote(_name(decl)),
                "scope": self.file(path).ref,
                "file": self.file(path).ref,
                "line": str(line),
                "type": self.type.ref,
                "scopeLine": str(_file_and_line(location(body))[1] if body else line),
                "flags": " | ".join(flags),
                "spFlags": " | ".join(own_flags),
                "unit": self.compile_unit.ref,
            }
            self.described[value] = _Scope(self.module.debug_node("DISubprogram", fields, True), path, None)
        return self.described[value]

    def _copy(self, own: _Scope, call: InlinedCall | None) -> _Scope:
        chain = []
        while call and call not in self.copies:
            chain.append(call)
            call = call.outer
        scope = self.copies[call] if call else own
        for link in reversed(chain):
            if scope.only_location or not _is_described(self.unit, link.callee):
                call_site = self._location(scope, link.at)
                scope = self.copies[link] = _Scope(scope.subprogram, scope.file, scope.call)
                scope.only_location = call_site
                continue
            site = self.module.debug_node(
                "DILocation", self._fields(scope, self._place(scope, link.at)), True
            )
            callee = self.scope(link.callee)
            scope = self.copies[link] = _Scope(callee.subprogram, callee.file, site)
        return scope

    def _place(self, scope: _Scope, at: Token | None) -> tuple[str, int, int]:
        if at is None:
            return scope.file, 0, 0
        path, line = _file_and_line(at)
        return path, line, _column(at) if self.options.debug_columns else 0

    def _fields(self, scope: _Scope, place: tuple[str, int, int]) -> dict[str, str]:
        path, line, column = place
        within = scope.subprogram
        if path != scope.file:  # an #include or a #line in the function
            if (within, path) not in self.blocks:
                block = {"scope": within.ref, "file": self.file(path).ref, "discriminator": "0"}
                self.blocks[within, path] = self.module.debug_node("DILexicalBlockFile", block)
            within = self.blocks[within, path]
        fields = {"line": str(line)}
        if column:
            fields["column"] = str(column)
        fields["scope"] = within.ref
        if scope.call:
            fields["inlinedAt"] = scope.call.ref
        return fields

    def _location(self, scope: _Scope, at: Token | None) -> Attachment:
        if scope.only_location:
            return scope.only_location
        found = scope.by_token.get(at)
        if found is None:
            place = self._place(scope, at)
            found = scope.locations.get(place)
            if found is None:
                node = self.module.debug_node("DILocation", self._fields(scope, place))
                found = scope.locations[place] = Attachment(MetadataKind.DBG, node)
            scope.by_token[at] = found
        return found

    def _with_range(self, scope: _Scope, attachment: Attachment) -> Attachment:
        """A loop's node starts with where the loop starts and ends."""
        node, landmarks = attachment.node, self.unit.landmarks
        if node not in self.loops or not landmarks:
            return attachment
        if node not in scope.loops:
            loop = self.loops[node]
            ends = [self._location(scope, at).node for at in (landmarks.start(loop), landmarks.end(loop))]
            scope.loops[node] = self.module.distinct_node(*ends, *node.operands)
        return Attachment(attachment.kind, scope.loops[node])

    def _needs_location(self, instruction: Instruction) -> bool:
        """If only line 0. LLVM demands it of a call that it might inline."""
        if isinstance(instruction, CallInst):
            return instruction.operands[0] in self.unit.frames
        return isinstance(instruction, PhiInst)

    def describe(self, function: m.Function) -> None:
        own = self.scope(function)
        function.subprogram = own.subprogram
        for instruction in function.instructions:
            scope = self._copy(own, instruction.inlined_at) if instruction.inlined_at else own
            attachments = instruction.attachments
            if attachments:
                attachments = tuple([self._with_range(scope, other) for other in attachments])
            if instruction.at is not None or scope.only_location or self._needs_location(instruction):
                attachments = (self._location(scope, instruction.at), *attachments)
            instruction.attachments = attachments


def add_line_tables(unit: CodeGenModule) -> None:
    tables = _LineTables(unit)
    for frame in unit.frames.values():
        assert isinstance(frame, LocatingFrame)
        tables.loops.update(frame.loops_by_node)
    for function in unit.module.functions:
        if _is_described(unit, function):
            tables.describe(function)
