"""The symbols of a program, and the values of expressions once every label has its place."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from hipfront.isa.errors import AssemblyError
from hipfront.isa.expressions import (
    CHIP_FUNCTIONS,
    MAX_DEPTH,
    AsmOperation,
    Expression,
    SymbolUse,
    combine,
)
from hipfront.isa.program import ProgramSection, ProgramSymbol

_NUMBERED: Final = ".L{}\x02{}"  # the nth label `1:`, under a name that cannot be written


class Address(NamedTuple):
    """symbol@specifier - subtracted + addend"""

    addend: int
    symbol: ProgramSymbol | None = None
    specifier: str = ""
    subtracted: ProgramSymbol | None = None


class Symbols:
    def __init__(
        self, constants: Mapping[str, int], functions: Mapping[str, Callable[[list[int]], int]]
    ) -> None:
        self.by_name: dict[str, ProgramSymbol] = {}
        self._constants = constants
        self._functions = functions
        self._numbered: Counter[str] = Counter()
        self._values: dict[str, Address] = {}

    def get(self, name: str) -> ProgramSymbol:
        if name not in self.by_name:
            self.by_name[name] = ProgramSymbol(name)
        return self.by_name[name]

    def note_uses(self, expression: Expression) -> None:
        """Symbols are listed in the order in which they are first named, as LLVM lists them."""
        waiting = [expression]
        while waiting:
            if isinstance(part := waiting.pop(), SymbolUse):
                self.get(part.name)
            elif isinstance(part, AsmOperation):
                waiting += reversed(part.operands)

    def is_defined(self, name: str) -> bool:
        return name in self.by_name and self.by_name[name].is_defined

    def define(self, name: str, section: ProgramSection) -> ProgramSymbol:
        """A label at the end of the section. One that is a number may be defined again and again."""
        if name.isdecimal() or name == ".":
            self._numbered[name] += 1
            name = _NUMBERED.format(name, self._numbered[name])
        symbol = self.get(name)
        if symbol.is_defined:
            note = "assembly that is inlined or unrolled repeats its labels; put %= in the name"
            raise AssemblyError(f"symbol '{name}' is already defined", note=note)
        symbol.section, symbol.value = section, section.size
        return symbol

    def assign(self, name: str, value: Expression) -> None:
        self.note_uses(value)
        symbol = self.get(name)
        if symbol.is_defined and not isinstance(symbol.expression, int):
            raise AssemblyError(f"redefinition of '{name}'")
        symbol.expression = value

    def lookup(self, name: str) -> Expression:
        if name[:-1].isdecimal() and name[-1] in "bf":
            return SymbolUse(_NUMBERED.format(name[:-1], self._numbered[name[:-1]] + (name[-1] == "f")))
        symbol = self.by_name.get(name)
        if symbol and isinstance(symbol.expression, int):
            return symbol.expression
        return self._constants.get(name, SymbolUse(name))

    def settle(self, name: str) -> None:
        """Gives a symbol that was set its value, or the place of the label that it stands for."""
        symbol = self.get(name)
        value = self.evaluate(SymbolUse(name), depth=1)
        if value.specifier or value.subtracted or (value.symbol and not value.symbol.section):
            raise AssemblyError(f"the value of '{name}' is not known in this file")
        symbol.value = value.addend
        if label := value.symbol:
            symbol.section, symbol.value = label.section, label.value + value.addend
            symbol.type, symbol.size = symbol.type or label.type, symbol.size or label.size

    def number(self, expression: Expression) -> int:
        value = self.evaluate(expression)
        if value.symbol or value.subtracted:
            raise AssemblyError("expected an absolute expression")
        return value.addend

    def evaluate(self, expression: Expression, depth: int = 0) -> Address:
        if isinstance(expression, int):
            return Address(expression)
        if depth > 2 * MAX_DEPTH:
            raise AssemblyError("expression is nested too deeply, or defines a symbol by itself")
        if isinstance(expression, AsmOperation):
            return self._apply(
                expression.operator, [self.evaluate(each, depth + 1) for each in expression.operands]
            )
        symbol = self.get(expression.name)
        if symbol.expression is None:
            if symbol.is_temporary and not symbol.section:
                written = re.sub(r"^\.L(\d+)\x02.*", r"\1", symbol.name)
                raise AssemblyError(f"undefined label '{written}'")
            return Address(0, symbol, expression.specifier)
        if symbol.name not in self._values:
            self._values[symbol.name] = self.evaluate(symbol.expression, depth + 1)
        value = self._values[symbol.name]
        if value.symbol and not symbol.is_local and (expression.specifier or not depth):
            return Address(0, symbol, expression.specifier)  # a relocation names a global alias itself
        return value._replace(specifier=expression.specifier) if expression.specifier else value

    def _apply(self, operator: str, operands: list[Address]) -> Address:
        numbers = [each.addend for each in operands]
        if operator in self._functions:
            if len(numbers) != CHIP_FUNCTIONS[operator]:
                raise AssemblyError(f"wrong number of arguments to '{operator}'")
            value: Expression = self._functions[operator](numbers)
        else:
            value = combine(operator, *numbers)
        assert isinstance(value, int)
        if all(each == Address(each.addend) for each in operands):
            return Address(value)
        if operator in "+-":
            left, right = operands
            if operator == "+" and right.symbol and not left.symbol and not left.subtracted:
                return right._replace(addend=value)
            if right == Address(right.addend):
                return left._replace(addend=value)
            if (
                operator == "-"
                and left.symbol
                and right.symbol
                and not (left.subtracted or right.subtracted or right.specifier)
            ):
                if left.symbol.section and left.symbol.section is right.symbol.section and not left.specifier:
                    return Address(value + left.symbol.value - right.symbol.value)
                return left._replace(addend=value, subtracted=right.symbol)
        raise AssemblyError("expected a relocatable expression")
