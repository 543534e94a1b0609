"""What `hipfront builtins --layout` prints: for each operand, a table of registers and groups of lanes."""

from collections.abc import Sequence
from math import gcd
from typing import Final, NamedTuple

from hipfront.target.builtins import Builtin
from hipfront.target.layouts import (
    BLOCK,
    COPY,
    DEPTH,
    ROW,
    SELECT,
    VARIABLE_FORMAT,
    Bit,
    OperandLayout,
    Place,
    element_width,
    layouts_of,
    selector_of,
)

_REGISTER: Final = 32
_MOST_COLUMNS: Final = 4
_KEY: Final = "v0 is an operand's first 32 bits, and a run of elements starts at the low bits."
_SPARSE: Final = "the two elements that are kept of each four"
_INDICES: Final = "for each element of A that is kept, its place among its four, in 2 bits"


class _Picture(NamedTuple):
    operand: str  # as the table of layouts names it
    title: str
    letter: str  # of the matrix that its cells name
    width: int


def _pictures(builtin: Builtin, layouts: dict[str, OperandLayout]) -> list[_Picture]:
    matrix = builtin.matrix
    assert matrix is not None
    pictures: list[_Picture] = []
    for name, format, shape in [
        ("a", matrix.a, f"{matrix.m}x{matrix.k}"),
        ("b", matrix.b, f"{matrix.k}x{matrix.n}"),
    ]:
        letter = name.upper()
        title = f"{name}: {letter} is {shape}"
        if format == VARIABLE_FORMAT:
            pictures.append(_Picture(name, f"{title}, as fp8 or bf8", letter, 8))
            pictures.append(_Picture(f"narrow_{name}", f"{title}, as fp6 or bf6", letter, 6))
            pictures.append(_Picture(f"narrow_{name}", f"{title}, as fp4", letter, 4))
        elif name == "a" and "index" in layouts:
            pictures.append(_Picture(name, f"{title} {format}; {_SPARSE}", letter, element_width(format)))
            pictures.append(_Picture("index", f"index: {_INDICES}", letter, 2))
        else:
            pictures.append(_Picture(name, f"{title} {format}", letter, element_width(format)))
        if f"scale_{name}" in layouts:
            pictures.append(_Picture(f"scale_{name}", f"scale_{name}: one byte scales these", letter, 8))
    shape = f"{matrix.m}x{matrix.n}"
    if matrix.c == matrix.d:
        title = f"c and the result: C and D are {shape} {matrix.c}"
        return [*pictures, _Picture("c", title, "C", element_width(matrix.c))]
    pictures.append(_Picture("c", f"c: C is {shape} {matrix.c}", "C", element_width(matrix.c)))
    return [*pictures, _Picture("c", f"the result: D is {shape} {matrix.d}", "D", element_width(matrix.d))]


def _run_length(bits: Sequence[Bit], axis: str, first: int) -> int:
    """How many of the lowest bits count along the axis, from its bit `first`."""
    count = 0
    while count < len(bits) and bits[count] == Bit(axis, first + count):
        count += 1
    return count


def _register_name(start: int, width: int) -> str:
    register, bit = divmod(start, _REGISTER)
    if width < _REGISTER:
        return f"v{register}[{bit + width - 1}:{bit}]"
    return f"v{register}" if width == _REGISTER else f"v{register}-v{register + width // _REGISTER - 1}"


def _table(rows: list[list[str]]) -> list[str]:
    widths = [max([len(row[index]) for row in rows]) for index in range(len(rows[0]))]
    return [
        ("  " + "   ".join([cell.ljust(widths[index]) for index, cell in enumerate(row)])).rstrip()
        for row in rows
    ]


def _draw(builtin: Builtin, picture: _Picture, layout: OperandLayout) -> str:
    across = layout.lane_bits[0].axis
    group = 1 << _run_length(layout.lane_bits, across, 0)
    along = ROW if picture.operand == "c" else DEPTH
    # A sparse element or a scale stands for several columns, and a cell joins those that share a register.
    first = min([bit.place for bit in layout.lane_bits + layout.slot_bits if bit.axis == along], default=0)
    joined = min(1 << _run_length(layout.slot_bits, along, first), _REGISTER // gcd(_REGISTER, picture.width))
    span = joined << first

    def cell(place: Place) -> str:
        start, offset = layout.coordinate(along, place), layout.coordinate(across, place)
        own = f"[i+{offset}]" if offset else "[i]"
        shared = f"[{start}..{start + span - 1}]" if span > 1 else f"[{start}]"
        text = picture.letter + (own + shared if across == ROW else shared + own)
        if layout.size(BLOCK) > 1:
            text += f" of block {layout.coordinate(BLOCK, place)}"
        if layout.size(SELECT) > 1:
            text += f" if {selector_of(builtin, picture.operand)}={layout.coordinate(SELECT, place)}"
        return text

    lanes = range(0, 1 << len(layout.lane_bits), group)
    rows = [["", *[f"lanes {lane}-{lane + group - 1}" for lane in lanes]]]
    for slot in range(0, 1 << len(layout.slot_bits), joined):
        name = _register_name(slot * picture.width, joined * picture.width)
        rows.append([name, *[cell(Place(lane, slot)) for lane in lanes]])
    if len(lanes) > _MOST_COLUMNS:
        rows = [[row[index] for row in rows] for index in range(len(rows[0]))]
    copies = "; the groups of lanes must hold the same" if layout.size(COPY) > 1 else ""
    return "\n".join([f"{picture.title}; i = lane % {group}{copies}", *_table(rows)])


def drawing(builtin: Builtin, chip: str) -> str:
    """Raises ValueError for a builtin that has no layout."""
    layouts = layouts_of(builtin, chip)
    if not layouts:
        where = f" on {chip}" if chip else ""
        why = f"has no known layout{where}" if builtin.matrix else "is not a matrix builtin"
        raise ValueError(f"'{builtin.name}' {why}")
    tables = [_draw(builtin, picture, layouts[picture.operand]) for picture in _pictures(builtin, layouts)]
    return "\n\n".join([f"{builtin.name}\n{_KEY}", *tables])
