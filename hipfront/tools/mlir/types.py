"""MLIR's types, read straight into those of `hipfront.ir`. Within one input, equal types are one object."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Final

from hipfront.ir import types as t
from hipfront.ir.foreign_types import AttributeInteger, Tensor
from hipfront.ir.types import (
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
    VectorType,
    literal_struct,
)
from hipfront.tools.errors import InputError
from hipfront.tools.mlir.reader import NESTING_LIMIT, MLIRReader

WIDEST_INTEGER: Final = 4096
MOST_LANES: Final = 4096
_LONGEST_TEXT: Final = 1 << 16  # through aliases, a type could double in size with each line
_ADDRESS_SPACES: Final = 1 << 24
_INTEGER: Final = re.compile(r"([su]?)i(\d{1,9})")
_FLOATS: Final = {type.suffix: type for type in t.FLOAT_TYPES.values()}
_OTHER_BUILTIN: Final = re.compile(r"t?f\d+(E\w+)?|memref|complex|tuple|none")


def _tensor(keyword: str, shape: Sequence[int], element: Type) -> Tensor:
    return Tensor(f"{keyword}<{''.join(f'{size}x' for size in shape)}{spell(element)}>", shape, element)


def is_value_type(type: Type) -> bool:
    return isinstance(type, IntType | FloatType | PointerType | VectorType | ArrayType | StructType)


def spell(type: Type, inner: bool = False) -> str:
    """As MLIR writes it. Within another LLVM type, a named struct is only its name."""
    if isinstance(type, FloatType):
        return type.suffix
    if isinstance(type, VectorType):
        return f"vector<{type.count}x{spell(type.element)}>"
    if isinstance(type, PointerType):
        text = f"ptr<{type.addrspace}>" if type.addrspace else "ptr"
    elif isinstance(type, ArrayType):
        text = f"array<{type.count} x {spell(type.element, True)}>"
    elif isinstance(type, StructType):
        packed = "packed " if type.is_packed else ""
        fields = "" if type.name and inner else f"{packed}({_spell_all(type.elements)})"
        text = f"struct<{', '.join(filter(None, (type.name and t.quote(type.name), fields)))}>"
    elif isinstance(type, FunctionType):
        parameters = filter(None, (_spell_all(type.args), "..." if type.var_arg else ""))
        text = f"func<{spell(type.return_type, True)} ({', '.join(parameters)})>"
    elif type is t.VOID:
        text = "void"
    else:
        return type.text
    return text if inner else "!llvm." + text


def _spell_all(types: Sequence[Type]) -> str:
    return ", ".join([spell(type, True) for type in types])


def is_at_type(r: MLIRReader) -> bool:
    word = r.token
    return r.is_at("!") or word in ("index", "vector", "tensor", *_FLOATS) or bool(_INTEGER.fullmatch(word))


def read_type(r: MLIRReader, inner: bool = False) -> Type:
    """Within an LLVM type, another needs no `!llvm.` before it."""
    at, word = r.at, r.token
    if type := _FLOATS.get(word) or r.type_aliases.get(word):
        r.take()
        return type
    if integer := _INTEGER.fullmatch(word):
        width = int(integer[2])
        if not 0 < width <= WIDEST_INTEGER:
            raise r.error(f"integer types must have 1 to {WIDEST_INTEGER} bits")
        r.take()
        return intern(r, AttributeInteger(word, width)) if integer[1] else t.int_type(width)
    if read := _READERS.get(word) or (inner and _READERS.get("!llvm." + word)):
        r.take()
        with r.nested():
            return read(r, at)
    if r.is_at("!") and "." not in word:
        raise r.error(f"undefined symbol alias id '{word[1:]}'")
    if r.is_at("!") or _OTHER_BUILTIN.fullmatch(word):
        raise r.error(f"the type '{word}' is not supported")
    raise r.error("expected non-function type")


def read_signature(r: MLIRReader) -> tuple[list[Type], list[Type]]:
    """(operands) -> results"""
    operands = r.enclosed("(", read_type)
    r.expect("->")
    return operands, r.enclosed("(", read_type) if r.token == "(" else [read_type(r)]


def intern(r: MLIRReader, type: Type) -> Type:
    return r.types.setdefault(type.text, type)


def _measured(r: MLIRReader, at: int, parts: Sequence[Type], make: Callable[[], Type]) -> Type:
    depth = 1 + max([r.type_depths.get(part.text, 0) for part in parts], default=0)
    if depth > NESTING_LIMIT or sum(len(part.text) for part in parts) > _LONGEST_TEXT:
        raise InputError(at, "a type this large or this deeply nested is not supported")
    type = make()
    r.type_depths[type.text] = depth
    return type


def _member(r: MLIRReader, what: str) -> Type:
    at, type = r.at, read_type(r, inner=True)
    if not is_value_type(type):
        raise InputError(at, f"invalid {what} type: '{spell(type)}'")
    return type


def read_pointer(r: MLIRReader, at: int) -> Type:
    space = 0
    if r.accept("<"):
        if not r.is_at_number():
            raise r.error("expected an address space; typed pointers are not supported")
        space = r.integer()
        r.expect(">")
    if space >= _ADDRESS_SPACES:
        raise InputError(at, "an address space must fit in 24 bits")
    return t.pointer_type(space)


def _shape(r: MLIRReader) -> tuple[list[int], Type]:
    r.expect("<")
    shape = r.dimensions()
    if r.token in ("[", "?", "*"):
        raise r.error("scalable and dynamic shapes are not supported")
    at, element = r.at, read_type(r)
    if not isinstance(element, IntType | FloatType | PointerType | AttributeInteger):
        raise InputError(at, f"invalid element type '{spell(element)}'")
    if len(shape) > NESTING_LIMIT:
        raise InputError(at, f"more than {NESTING_LIMIT} dimensions are not supported")
    r.expect(">")
    return shape, element


def _vector(r: MLIRReader, at: int) -> Type:
    shape, element = _shape(r)
    if 0 in shape:
        raise InputError(at, "vector types must have positive constant sizes but got 0")
    if len(shape) != 1 or not is_value_type(element):
        return intern(r, _tensor("vector", shape, element))
    if shape[0] > MOST_LANES:
        raise InputError(at, f"vectors of more than {MOST_LANES} elements are not supported")
    return t.vector_type(element, shape[0])


def _array(r: MLIRReader, at: int) -> Type:
    r.expect("<")
    shape = r.dimensions()
    if len(shape) != 1:
        raise InputError(at, "expected ? x <type>")
    element = _member(r, "array element")
    r.expect(">")
    return _measured(r, at, [element], lambda: t.array_type(element, shape[0]))


def _struct(r: MLIRReader, at: int) -> Type:
    r.expect("<")
    name = r.string() if r.is_at('"') else ""
    if name:
        r.expect(",")
    if r.token == "opaque":
        raise r.error("opaque structs are not supported")
    packed = r.accept("packed")
    fields = r.enclosed("(", lambda r: _member(r, "LLVM structure element"))
    r.expect(">")
    new = NamedStruct(fields, packed, name) if name else None
    type = _measured(r, at, fields, lambda: intern(r, new or literal_struct(fields, packed)))
    if new and isinstance(type, StructType) and type.body != new.body:
        raise InputError(at, "identified type already used with a different body")
    return type


def _function(r: MLIRReader, at: int) -> Type:
    r.expect("<")
    result = t.VOID if r.accept("void") or r.accept("!llvm.void") else _member(r, "function result")
    items = r.enclosed("(", lambda r: None if r.accept("...") else _member(r, "function argument"))
    if None in items[:-1]:
        raise InputError(at, "'...' must be the last argument")
    r.expect(">")
    parameters = [item for item in items if item]
    return _measured(
        r, at, [result, *parameters], lambda: intern(r, FunctionType(result, parameters, None in items))
    )


_READERS: Final[dict[str, Callable[[MLIRReader, int], Type]]] = {
    "index": lambda r, _: intern(r, AttributeInteger("index", 64)),
    "tensor": lambda r, _: intern(r, _tensor("tensor", *_shape(r))),
    "vector": _vector,
    "!llvm.void": lambda *_: t.VOID,
    "!llvm.ptr": read_pointer,
    "!llvm.array": _array,
    "!llvm.struct": _struct,
    "!llvm.func": _function,
}
