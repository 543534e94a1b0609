"""What an operation asks of its types and attributes. The descriptions are those in MLIR's messages."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from hipfront.ir import types as t
from hipfront.ir.types import (
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    scalar_of,
)
from hipfront.tools.mlir.attributes import (
    Attribute,
    DenseArray,
    DialectAttribute,
    Number,
    SymbolReference,
    read_attribute,
)
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.types import is_value_type, read_type


class TypeRule(NamedTuple):
    description: str
    test: Callable[[Type], bool]
    only: Type | None = None  # where one type passes, the custom syntax need not state it


def exactly(type: IntType | FloatType | PointerType) -> TypeRule:
    if isinstance(type, PointerType):
        description = f"LLVM pointer in address space {type.addrspace}"
    else:
        description = (
            f"{8 * type.size}-bit float" if type.is_floating else f"{type.text[1:]}-bit signless integer"
        )
    return TypeRule(description, lambda other: other is type, type)


def either(*rules: TypeRule) -> TypeRule:
    description = " or ".join(rule.description for rule in rules)
    return TypeRule(description, lambda type: any(rule.test(type) for rule in rules))


def or_vector(rule: TypeRule) -> TypeRule:
    description = f"{rule.description} or LLVM dialect-compatible vector of {rule.description}"
    return TypeRule(description, lambda type: rule.test(scalar_of(type)))


def vector_of(element: TypeRule, lengths: Sequence[int]) -> TypeRule:
    return TypeRule(
        f"vector of {element.description} values of length {'/'.join(map(str, lengths))}",
        lambda type: isinstance(type, VectorType) and type.count in lengths and element.test(type.element),
    )


ANY: Final = TypeRule("LLVM dialect-compatible type", is_value_type)
INTEGER: Final = TypeRule("signless integer", lambda type: isinstance(type, IntType))
FLOAT: Final = TypeRule("floating point LLVM type", lambda type: isinstance(type, FloatType))
POINTER: Final = TypeRule("LLVM pointer type", lambda type: isinstance(type, PointerType))
VECTOR: Final = TypeRule("LLVM dialect-compatible vector type", lambda type: isinstance(type, VectorType))
AGGREGATE: Final = TypeRule("LLVM aggregate type", lambda type: isinstance(type, StructType | ArrayType))
NON_AGGREGATE: Final = TypeRule(
    "LLVM-compatible non-aggregate type", lambda type: ANY.test(type) > AGGREGATE.test(type)
)
INTEGERS, FLOATS, POINTERS = map(or_vector, (INTEGER, FLOAT, POINTER))
I1, I16, I32, I64 = map(exactly, (t.I1, t.I16, t.I32, t.I64))


class Kind(NamedTuple):
    """A kind of attribute. `convert` gives its meaning, or None if the attribute is of another kind."""

    description: str
    convert: Callable[[Attribute], Any]
    read: Callable[[MLIRReader], Attribute] = read_attribute  # its form in an operation's custom syntax
    first_words: Sequence[str] = ()  # those that start that form, where it is optional


def _instance(description: str, kind: type, read: Callable[[MLIRReader], Attribute] = read_attribute) -> Kind:
    return Kind(description, lambda attribute: attribute if isinstance(attribute, kind) else None, read)


def _integer_of(attribute: Attribute) -> int | None:
    return attribute.value if isinstance(attribute, Number) and isinstance(attribute.value, int) else None


def integer(description: str, test: Callable[[int], bool]) -> Kind:
    def convert(attribute: Attribute) -> int | None:
        value = _integer_of(attribute)
        return value if value is not None and test(value) else None

    return Kind(description, convert)


def integers(element: IntType) -> Kind:
    def convert(attribute: Attribute) -> list[int | float] | None:
        if not isinstance(attribute, DenseArray) or attribute.element is not element:
            return None
        limit = 1 << element.width - 1
        return attribute.values if all(-limit <= value < limit for value in attribute.values) else None

    return Kind(
        f"{element.text} dense array attribute",
        convert,
        lambda r: DenseArray([*r.enclosed("[", MLIRReader.integer)], element),
    )


def enumeration(name: str, words: str, numbers: Sequence[int] = ()) -> Kind:
    """Written `#name<word>`, or by number if it has `numbers`. Its meaning is the word."""
    choices = words.split()

    def convert(attribute: Attribute) -> str | None:
        if isinstance(attribute, DialectAttribute) and attribute.name == name:
            return next((word for word in choices if attribute.tokens == [word]), None)
        return dict[int | None, str](zip(numbers, choices, strict=False)).get(_integer_of(attribute))

    def read(r: MLIRReader) -> Attribute:
        if r.is_at("#"):
            return read_attribute(r)
        bracketed = r.accept("<")
        if r.token.strip('"') not in choices:
            raise r.error(f"expected one of: {', '.join(choices)}")
        word = r.take().strip('"')
        if bracketed:
            r.expect(">")
        return DialectAttribute(name, [word])

    return Kind(f"#{name} to be one of: {', '.join(choices)}", convert, read, choices)


def flags(
    name: str, bits: Mapping[str, int], read: Callable[[MLIRReader], list[str]], *first_words: str
) -> Kind:
    """Written `#name<word, word>` or as a number. Its meaning is LLVM's words, each followed by a space."""

    def convert(attribute: Attribute) -> str | None:
        number = _integer_of(attribute)
        if isinstance(attribute, DialectAttribute) and attribute.name == name:
            words = [token for token in attribute.tokens if token not in (",", "none")]
        elif number is not None and 0 <= number < 2 * max(bits.values()):
            words = [word for word, bit in bits.items() if number & bit == bit]
        else:
            return None
        return "".join(word + " " for word in bits if word in words) if bits.keys() >= set(words) else None

    return Kind(
        f"#{name} flags among: {', '.join(bits)}",
        convert,
        lambda r: DialectAttribute(name, read(r)),
        first_words,
    )


def _dictionaries(attribute: Attribute) -> list[Attribute] | None:
    return attribute if isinstance(attribute, list) and all(isinstance(a, dict) for a in attribute) else None


WHATEVER: Final = Kind("any attribute", lambda attribute: attribute)
UNIT: Final = _instance("unit attribute", bool)
STRING: Final = _instance("string attribute", str, MLIRReader.string)
ARRAY: Final = _instance("array attribute", list)
DICTIONARIES: Final = Kind("Array of dictionary attributes", _dictionaries)
FUNCTION_TYPE: Final = _instance("type attribute of LLVM function type", FunctionType, read_type)
TYPE: Final = Kind(
    "type attribute of LLVM type with size",
    lambda attribute: attribute if isinstance(attribute, Type) and is_value_type(attribute) else None,
    read_type,
)
SYMBOL: Final = Kind(
    "flat symbol reference attribute",
    lambda attribute: attribute.name if isinstance(attribute, SymbolReference) else None,
)
COUNT: Final = integer("non-negative 32-bit integer attribute", lambda value: 0 <= value < 1 << 32)
ALIGNMENT: Final = integer(
    "a power of 2, up to 2^32", lambda value: 0 < value <= 1 << 32 and value.bit_count() == 1
)
I32_ARRAY, I64_ARRAY = map(integers, (t.I32, t.I64))
FAST_MATH: Final = flags(
    "llvm.fastmath",
    {"nnan": 1, "ninf": 2, "nsz": 4, "arcp": 8, "contract": 16, "afn": 32, "reassoc": 64, "fast": 127},
    lambda r: r.balanced("<"),
)
CONVENTION: Final = enumeration("llvm.cconv", "ccc fastcc coldcc ptx_kernelcc ptx_devicecc amdgpu_kernelcc")
