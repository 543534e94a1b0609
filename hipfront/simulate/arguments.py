"""Turning the caller's values into a kernel's arguments, by the types of its parameters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hipfront.simulate.protocol import OBJECT_SHIFT, SINK
from hipfront.tree import types as t
from hipfront.tree.declarations import Field, Record
from hipfront.tree.spelling import spell

_FIRST_ARRAY: Final = SINK + 1


class _Argument(NamedTuple):
    """Its type is spelt only for an error, since that takes longer than packing it."""

    name: str
    type: t.Type

    def __str__(self) -> str:
        return f"argument '{self.name}' of type '{spell(self.type)}'"


Subject = str | _Argument  # of an error


class Array:
    def __init__(self, name: str, data: NDArray[np.uint8]) -> None:
        self.name = name
        self.bytes = data  # a flat view of the caller's memory
        self.start = int(data.ctypes.data)


def as_bytes(value: Any, what: Subject) -> tuple[NDArray[np.uint8], np.dtype[Any]]:
    if not isinstance(value, np.ndarray):
        if not hasattr(value, "__dlpack__"):
            raise TypeError(f"{what} takes an array, not {type(value).__name__}")
        try:
            value = np.from_dlpack(value)
        except (BufferError, RuntimeError, TypeError) as error:
            raise TypeError(f"{what} cannot be read through DLPack: {error}") from None
    if value.dtype.hasobject or not value.dtype.isnative:
        raise TypeError(f"{what} cannot take an array of {value.dtype}")
    if not value.flags.c_contiguous:
        raise ValueError(
            f"{what} takes an array that is contiguous in C's order; np.ascontiguousarray makes one"
        )
    return np.asarray(value).reshape(-1).view(np.uint8), value.dtype


def _number_type(type: t.Type) -> t.Type:
    return t.lane_type(t.innermost_element(type.canonical))


def check_elements(element: t.Type, dtype: np.dtype[Any], what: Subject) -> None:
    """Bytes and structs can hold anything, and NumPy has no type for some narrow formats but integers."""
    element = _number_type(element)
    if not isinstance(element, (t.IntegerType, t.FloatType)) or element.size == 1:
        return
    if isinstance(element, t.IntegerType):
        fits = dtype.kind in "iu" and dtype.itemsize == min(element.size, 8)
    elif element.size == 2:
        fits = dtype.name in ("uint16", "int16", "float16" if element.format.precision == 11 else "bfloat16")
    else:
        fits = (dtype.kind, dtype.itemsize) in (("f", element.size), ("c", 2 * element.size))
    if not fits:
        raise TypeError(f"{what} takes an array of '{spell(element)}', not of {dtype}; `view` keeps its bits")


def _parts(type: t.Type) -> list[tuple[str, t.Type, int]] | None:
    """The name, type and offset of each member, if it has members."""
    if isinstance(type, t.RecordType):
        return _fields(type.record, 0)
    if not isinstance(type, (t.ArrayType, t.VectorType)):
        return None
    count = (type.count or 0) if isinstance(type, t.ArrayType) else type.lanes
    return [(f"[{index}]", type.element, index * type.element.size) for index in range(count)]


def _fields(record: Record, start: int) -> list[tuple[str, t.Type, int]]:
    found = [part for base in record.bases for part in _fields(base.record, start + base.offset)]
    fields: list[Field] = record.fields[:1] if record.is_union else record.fields
    for field in fields:
        inner = t.record_of(field.type.canonical)
        if inner and not field.name:
            found += _fields(inner, start + field.offset)
        else:
            found.append(
                (f".{field.name}", field.type if field.width is None else t.VOID, start + field.offset)
            )
    return found


def _type_layout(type: t.Type, start: int) -> list[tuple[int, int, bool]] | None:
    """The offset and size of each number, and whether it is floating. None if it has no one layout."""
    type = t.representation(type.canonical)
    if type is t.VOID or (isinstance(type, t.RecordType) and type.record.is_union):
        return None
    if (parts := _parts(type)) is None:
        return [(start, type.size, isinstance(type, t.FloatType) and type.size > 2)]
    layouts = [_type_layout(part, start + offset) for _, part, offset in parts]
    return None if None in layouts else [leaf for layout in layouts for leaf in layout or ()]


def _dtype_layout(dtype: np.dtype[Any], start: int) -> list[tuple[int, int, bool]]:
    if dtype.fields:
        return sorted(
            leaf for part, offset, *_ in dtype.fields.values() for leaf in _dtype_layout(part, start + offset)
        )
    if dtype.subdtype:
        offsets = range(start, start + dtype.itemsize, dtype.base.itemsize)
        return [leaf for offset in offsets for leaf in _dtype_layout(dtype.base, offset)]
    return [(start, dtype.itemsize, dtype.kind == "f" and dtype.itemsize > 2)]


class Packer:
    """Fills in the block of arguments. Arrays are numbered as objects in the order in which they are met."""

    def __init__(self, size: int) -> None:
        self.block = bytearray(size)
        self.arrays: list[Array] = []
        self.pointers: dict[int, int] = {}  # the index of the array, by the offset of a pointer to it

    def pack(self, value: Any, type: t.Type, offset: int, name: str) -> None:
        type = t.representation(type.canonical)
        what = _Argument(name, type)
        if isinstance(type, (t.PointerType, t.ReferenceType)):
            data = self._pointer(value, type, offset, name, what).to_bytes(8, "little")
        elif isinstance(type, t.IntegerType):
            data = _integer(value, type, what).to_bytes(type.size, "little", signed=type.signed)
        elif isinstance(type, t.FloatType):
            data = type.format.to_bits(type.format.round(_real(value, what))).to_bytes(type.size, "little")
        elif (parts := _parts(type)) is None:
            raise TypeError(f"'{name}' is a bit-field or has no Python form; give its struct as bytes")
        elif isinstance(value, (bytes, np.generic)) or (isinstance(value, np.ndarray) and value.dtype.fields):
            data = _whole(value, type, what)
        else:
            for (member, part, start), item in zip(parts, _items(value, parts, what), strict=True):
                self.pack(item, part, offset + start, name + member)
            return
        self.block[offset : offset + len(data)] = data

    def _pointer(
        self, value: Any, type: t.PointerType | t.ReferenceType, offset: int, name: str, what: Subject
    ) -> int:
        if value is None:
            return 0
        data, dtype = as_bytes(value, what)
        check_elements(type.pointee if isinstance(type, t.PointerType) else type.referee, dtype, what)
        array = Array(f"'{name}'", data)
        places = [(one.start, one.bytes.size, one.bytes.flags.writeable) for one in (*self.arrays, array)]
        index = self.pointers[offset] = places.index(places[-1])
        if index == len(self.arrays):
            self.arrays.append(array)
        return _FIRST_ARRAY + index << OBJECT_SHIFT


def _integer(value: Any, type: t.IntegerType, what: Subject) -> int:
    if not isinstance(value, (int, np.integer, np.bool_)):
        raise TypeError(f"{what} takes an integer, not {value.__class__.__name__}")
    if not type.min <= int(value) <= type.max:
        raise ValueError(f"{what} cannot hold {value}")
    return int(value)


def _real(value: Any, what: Subject) -> float:
    if not isinstance(value, (int, float, np.generic)) or isinstance(
        value, (np.flexible, np.complexfloating)
    ):
        raise TypeError(f"{what} takes a number, not {type(value).__name__}")
    return float(value)


def _whole(value: Any, type: t.Type, what: Subject) -> bytes:
    data = value if isinstance(value, bytes) else value.tobytes()
    if len(data) != type.size:
        raise TypeError(f"{what} has {type.size} bytes, not {len(data)}; a NumPy record may need align=True")
    if not isinstance(value, bytes) and _type_layout(type, 0) not in (None, _dtype_layout(value.dtype, 0)):
        raise TypeError(f"{what} is not laid out as {value.dtype} is")
    return data


def _items(value: Any, parts: list[tuple[str, t.Type, int]], what: Subject) -> Sequence[Any]:
    names = [name.lstrip(".") for name, _, _ in parts]
    if isinstance(value, Mapping):
        if set(value) != set(names):
            raise TypeError(f"{what} has the members {', '.join(names)}; got {', '.join(map(str, value))}")
        return [value[name] for name in names]
    if not isinstance(value, (tuple, list, np.ndarray)) or not getattr(value, "ndim", 1):
        raise TypeError(f"{what} takes a tuple, a dict, a NumPy record or bytes, not {type(value).__name__}")
    if len(value) != len(parts):
        raise TypeError(f"{what} has {len(parts)} members, not {len(value)}")
    return list(value)
