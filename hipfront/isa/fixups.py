"""Filling in bytes that waited for a symbol, or leaving a relocation for the linker, as LLVM would."""

from typing import Final

from hipfront.isa.encoder import AsmFixup, FixupKind
from hipfront.isa.errors import AssemblyError
from hipfront.isa.numbers import fits
from hipfront.isa.program import ProgramSection, ProgramSymbol, Relocation, RelocationType
from hipfront.isa.symbols import Address

_SPECIFIERS: Final = {
    "abs32@lo": RelocationType.ABS32_LO,
    "abs32@hi": RelocationType.ABS32_HI,
    "abs64": RelocationType.ABS64,
    "rel32@lo": RelocationType.REL32_LO,
    "rel32@hi": RelocationType.REL32_HI,
    "rel64": RelocationType.REL64,
    "gotpcrel": RelocationType.GOTPCREL,
    "gotpcrel32@lo": RelocationType.GOTPCREL32_LO,
    "gotpcrel32@hi": RelocationType.GOTPCREL32_HI,
}
# By the size, and whether the value is relative to its own place.
_PLAIN: Final = {
    (4, False): RelocationType.ABS32,
    (8, False): RelocationType.ABS64,
    (4, True): RelocationType.REL32,
    (8, True): RelocationType.REL64,
}


def pack(value: int, size: int) -> bytes:
    if not fits(value, 8 * size):
        raise AssemblyError(f"the value does not fit in {8 * size} bits")
    return (value % (1 << 8 * size)).to_bytes(size, "little")


def apply_fixup(fixup: AsmFixup, value: Address, section: ProgramSection) -> None:
    """The fixup's offset is from the start of the section."""
    symbol, at, number = value.symbol, fixup.offset, value.addend
    is_nearby = (
        symbol is not None and symbol.section is section and not value.specifier and not value.subtracted
    )
    if fixup.kind is FixupKind.BRANCH:
        if not symbol or not is_nearby:
            is_undefined = symbol and not symbol.is_defined
            raise AssemblyError(
                f"undefined label '{symbol.name}'"
                if symbol and is_undefined
                else "expected a label in this section"
            )
        number = (symbol.value + number - at - 4) // 4
        if not -(1 << 15) <= number < 1 << 15:
            raise AssemblyError("branch size exceeds simm16")
    elif symbol and is_nearby and symbol.is_local and fixup.kind is FixupKind.LITERAL:
        number += symbol.value - at
    elif symbol:
        section.relocations.append(_relocation(fixup, value, symbol, section))
        return
    elif value.specifier in ("abs32@lo", "abs32@hi"):
        number = number >> (32 if value.specifier.endswith("hi") else 0) & 0xFFFFFFFF
    elif value.specifier:
        raise AssemblyError(f"'@{value.specifier}' needs a label")
    section.data[at : at + fixup.size] = pack(number, fixup.size)


def _relocation(
    fixup: AsmFixup, value: Address, symbol: ProgramSymbol, section: ProgramSection
) -> Relocation:
    addend = value.addend
    if value.subtracted:
        if value.subtracted.section is not section:
            raise AssemblyError("cannot represent a difference across sections")
        addend += fixup.offset - value.subtracted.value
    is_relative = fixup.kind is FixupKind.LITERAL or value.subtracted is not None
    type = _SPECIFIERS.get(value.specifier) if value.specifier else _PLAIN.get((fixup.size, is_relative))
    if not type or fixup.size < (8 if type.name.endswith("64") else 4):
        raise AssemblyError(f"no relocation gives this value in {fixup.size} bytes")
    # The linker moves the strings of a merged section one by one, so it must know which one is meant.
    if (
        symbol.section
        and symbol.is_local
        and "GOT" not in type.name
        and not (addend and "M" in symbol.section.flags)
    ):
        return Relocation(fixup.offset, type, symbol.section, addend + symbol.value)
    return Relocation(fixup.offset, type, symbol, addend)
