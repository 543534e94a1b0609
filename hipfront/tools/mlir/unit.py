"""The module being built, and what each of its parts came from."""

from __future__ import annotations

from typing import Final

from hipfront.ir.instructions import Instruction
from hipfront.ir.module import Function, GlobalValue, Module
from hipfront.ir.types import Type, literal_struct
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.operations import Operation
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.types import intern

MODULE_NAME: Final = "LLVMDialectModule"
DISGUISE: Final = ".as.llvm23.has.it"  # after the name of an intrinsic that LLVM 22 has with other types


class ModuleTranslator:
    def __init__(self, reader: MLIRReader) -> None:
        self._reader = reader
        self.at = reader.at
        self.module = Module(MODULE_NAME, "", "")
        self.symbols: dict[str, Operation] = {}
        self.origins: dict[Instruction, int] = {}
        self.warnings: list[InputError] = []
        self.newer_intrinsics: set[str] = set()  # those that LLVM 22 is not expected to know

    def symbol(self, name: str) -> GlobalValue | None:
        return self.module.globals[name] if name in self.symbols else None

    def struct(self, *fields: Type) -> Type:
        return intern(self._reader, literal_struct(fields))

    def origin(self, reference: str, line: str) -> int:
        """The operation behind a line of the module's text, which is part of the symbol `@reference`."""
        for name, op in self.symbols.items():
            symbol = self.module.globals[name]
            if symbol.ref == reference:
                code = symbol.instructions if isinstance(symbol, Function) else ()
                same = (one for one in code if str(one).partition("\n")[0] == line.strip())
                return next((self.origins[one] for one in same if one in self.origins), op.at)
        return self.at
