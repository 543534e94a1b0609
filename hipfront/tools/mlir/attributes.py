"""MLIR's attributes as they are written."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from hipfront.ir.foreign_types import AttributeInteger, Tensor
from hipfront.ir.types import DOUBLE, I1, I64, FloatType, IntType, Type, VectorType
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.types import is_at_type, read_type, spell

_HEX_DATA: Final = re.compile(r"0x(?:[0-9A-Fa-f]{2})*")


@dataclass(slots=True)
class Number:
    value: int | float  # an integer is signed, unless its type is i1 or unsigned
    type: Type


@dataclass(slots=True)
class SymbolReference:
    name: str


@dataclass(slots=True)
class Dense:
    values: list[int | float]  # in row-major order, or one for all
    count: int
    element: Type


@dataclass(slots=True)
class DenseArray:
    values: list[int | float]
    element: Type


@dataclass(slots=True)
class DialectAttribute:
    """`#name<tokens>`"""

    name: str
    tokens: list[str]


Attribute: TypeAlias = (
    "Literal[True] | str | Type | Number | SymbolReference | Dense | DenseArray | DialectAttribute"
    " | list[Attribute] | dict[str, Attribute]"
)


@dataclass(slots=True)
class _Literal:
    """A number whose type comes later."""

    at: int
    value: int | float
    is_hex: bool = False


def read_attribute(r: MLIRReader) -> Attribute:
    token = r.token
    if token == "[":
        return r.enclosed("[", read_attribute)
    if token == "{":
        return read_dictionary(r, {})
    if token.startswith('"'):
        return r.string()
    if r.is_at("@"):
        return SymbolReference(r.symbol())
    if r.is_at("#"):
        return _dialect_attribute(r)
    if token in ("true", "false"):
        return Number(int(r.take() == "true"), I1)
    if token == "-" or r.is_at_number():
        literal = _literal(r)
        type = read_type(r) if r.accept(":") else I64 if isinstance(literal.value, int) else DOUBLE
        return Number(_typed(literal, type), type)
    if r.accept("unit"):
        return True
    if r.accept("dense"):
        return _dense(r)
    if r.accept("array"):
        return _dense_array(r)
    if r.accept("loc"):
        return DialectAttribute("loc", r.balanced("("))
    if is_at_type(r):
        return read_type(r)
    raise r.error("expected attribute value")


def read_dictionary(r: MLIRReader, entries: dict[str, Attribute]) -> dict[str, Attribute]:
    def read_entry(r: MLIRReader) -> None:
        at, name = r.at, r.string() if r.is_at('"') else r.word("attribute name")
        if name in entries:
            raise InputError(at, f"duplicate key '{name}' in dictionary attribute")
        entries[name] = read_attribute(r) if r.accept("=") else True

    r.enclosed("{", read_entry)
    return entries


def _dialect_attribute(r: MLIRReader) -> Attribute:
    at, token = r.at, r.take()
    if r.token == "<":
        name, tokens = token[1:], r.balanced("<")
        if "." not in name and tokens:  # as in #nvvm<reduction_kind min>
            name, tokens = f"{name}.{tokens[0]}", tokens[1:]
        return DialectAttribute(name, tokens)
    if "." in token:
        return DialectAttribute(token[1:], [])
    if token not in r.attribute_aliases:
        raise InputError(at, f"undefined symbol alias id '{token[1:]}'")
    return r.attribute_aliases[token]


def _literal(r: MLIRReader) -> _Literal:
    at = r.at
    if r.token in ("true", "false"):
        return _Literal(at, r.take() == "true")
    negative = r.accept("-")
    if not r.is_at_number():
        raise r.error("expected constant integer or floating point value")
    is_hex = r.token.startswith("0x")
    value = float(r.take()) if "." in r.token else r.integer()
    return _Literal(at, -value if negative else value, is_hex)


def _typed(literal: _Literal, type: Type) -> int | float:
    value = literal.value
    if isinstance(value, bool) and type is not I1:
        raise InputError(literal.at, "expected i1 type for 'true' or 'false' values")
    if isinstance(type, FloatType):
        if isinstance(value, float):
            return type.format.round(value)
        if not literal.is_hex:
            error = InputError(literal.at, "unexpected decimal integer literal for a floating point value")
            raise error.note(literal.at, "add a trailing dot to make the literal a float")
        if not 0 <= value < 1 << type.format.bits:
            raise InputError(literal.at, "hexadecimal float constant out of range for type")
        return type.format.from_bits(value)
    if isinstance(value, float):
        raise InputError(literal.at, "floating point value not valid for specified type")
    if not isinstance(type, IntType | AttributeInteger):
        raise InputError(literal.at, "integer literal not valid for specified type")
    half = 1 << type.width - 1
    low, high = {"u": (0, 2 * half), "s": (-half, half)}.get(type.text[0], (-half, 2 * half))
    if not low <= value < high:
        raise InputError(literal.at, "integer constant out of range for attribute")
    return value % (2 * half) if type is I1 or not low else (value + half) % (2 * half) - half


def _dense_array(r: MLIRReader) -> DenseArray:
    r.expect("<")
    element = read_type(r)
    literals = r.separated(_literal) if r.accept(":") else []
    r.expect(">")
    return DenseArray([_typed(literal, element) for literal in literals], element)


def _elements(r: MLIRReader, literals: list[_Literal]) -> list[int]:
    """Reads nested lists into `literals`, and returns their shape."""
    at = r.at
    if r.token != "[":
        literals.append(_literal(r))
        return []
    shapes = r.enclosed("[", lambda r: _elements(r, literals))
    if any(shape != shapes[0] for shape in shapes):
        raise InputError(at, "tensor literal is invalid; ranks are not consistent between elements")
    return [len(shapes), *(shapes[0] if shapes else ())]


def _dense(r: MLIRReader) -> Dense:
    r.expect("<")
    at, literals = r.at, list[_Literal]()
    data = r.string() if r.is_at('"') else None
    written = _elements(r, literals) if data is None and r.token != ">" else []
    r.expect(">")
    r.expect(":")
    type_at, type = r.at, read_type(r)
    if not isinstance(type, VectorType | Tensor):
        raise InputError(type_at, "elements literal must be a shaped type")
    shape = [type.count] if isinstance(type, VectorType) else list(type.shape)
    if written and written != shape:
        raise InputError(at, f"inferred shape of elements literal ({written}) does not match type ({shape})")
    if data is not None:
        literals = _unpack(at, data, type.element)
    count = math.prod(shape)
    if len(literals) not in (1, count):
        raise InputError(at, f"the elements do not fill '{spell(type)}'")
    return Dense([_typed(literal, type.element) for literal in literals], count, type.element)


def _unpack(at: int, text: str, element: Type) -> list[_Literal]:
    """MLIR prints a long list as its little-endian bytes."""
    if not _HEX_DATA.fullmatch(text):
        raise InputError(at, "expected string containing hex digits starting with `0x`")
    data, size = bytes.fromhex(text[2:]), element.store_size
    if element is I1 or not size or len(data) % size:
        raise InputError(at, f"this data cannot be read as elements of type '{spell(element)}'")
    starts = range(0, len(data), size)
    return [_Literal(at, int.from_bytes(data[start : start + size], "little"), True) for start in starts]
