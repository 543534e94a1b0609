"""Example instructions: each opcode of each format, disassembled with a few fillings of its other fields.

The registers of an example are far apart, so that one can move or grow without meeting another. The plainest
filling comes first, since a form is learnt from the first example that it covers.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import product
from typing import Final, NamedTuple

from hipfront.isa.forms import Encoding
from scripts.learn.isa.oracle import Oracle

LITERAL_WORD: Final = 0x1234  # it follows each example, for those that always have a literal
_V0, _V1, _V2, _SGPR, _ONE = 256 + 64, 256 + 80, 256 + 128, 8, 129  # values of source fields
_DPP, _DPP8, _SDWA = 0xFA, 0xE9, 0xF9


class SeedFormat(NamedTuple):
    encoding: Encoding
    size: int
    bits: int
    opcode_position: int
    opcodes: Sequence[int]
    fillings: Sequence[int] = (0,)


class Seed(NamedTuple):
    text: str
    encoding: Encoding
    size: int


def _mixes(*choices: Sequence[int]) -> list[int]:
    return [sum(chosen) for chosen in product(*choices)]


def _flags(*positions: int) -> list[int]:
    return _mixes(*((0, 1 << position) for position in positions))


def _scalar_formats(generation: int) -> Iterator[SeedFormat]:
    yield SeedFormat(Encoding.SCALAR, 4, 0x80000000, 23, range(0x60))
    yield SeedFormat(Encoding.SCALAR, 4, 0xB0000000, 23, range(29), (0, 124 << 16))
    yield SeedFormat(Encoding.SCALAR, 4, 0xBE800000, 8, range(256), (0, _ONE, 124, 125))
    yield SeedFormat(Encoding.SCALAR, 4, 0xBF000000, 16, range(128))
    yield SeedFormat(Encoding.SCALAR, 4, 0xBF800000, 16, range(128), (1, 0))
    offset = 16 << 32
    if generation == 9:
        fillings = [1 << 17 | offset, 0, 1 << 17 | 1 << 14 | offset]
        yield SeedFormat(Encoding.SCALAR_MEMORY, 8, 0xC0000000, 18, range(256), _mixes(_flags(16), fillings))
    else:
        fillings = [(125 if generation == 10 else 124) << 57 | offset, 0, offset]
        position = 13 if generation == 12 else 18
        yield SeedFormat(
            Encoding.SCALAR_MEMORY, 8, 0xF4000000, position, range(256), _mixes(_flags(16), fillings)
        )


def _short_vector_formats(generation: int) -> Iterator[SeedFormat]:
    second = 80 << 9
    for bits, position, count in ((second, 25, 62), (0x7E000000, 9, 256), (0x7C000000 | second, 17, 256)):
        yield SeedFormat(Encoding.E32, 4, bits, position, range(count), (_V0, _SGPR, 0))
        yield SeedFormat(
            Encoding.DPP, 8, bits | 64 << 32, position, range(count), (_DPP, _DPP | 0x151 << 40, _DPP8)
        )
        if generation <= 10:
            fillings = (1 << 47, 0, 6 << 40)  # a comparison's result in an SGPR; a whole register as result
            yield SeedFormat(Encoding.SDWA, 8, bits | 64 << 32 | _SDWA, position, range(count), fillings)
    yield SeedFormat(Encoding.E32, 4, 0, 0, [0])  # v_illegal
    if generation <= 10:  # interpolation
        yield SeedFormat(
            Encoding.E32, 4, 0xD4000000 if generation == 9 else 0xC8000000, 16, range(4), (64, 0)
        )
    else:
        yield SeedFormat(Encoding.MEMORY, 4, 0xCE000000, 20, range(2))


def _sources(*rows: tuple[int, int, int]) -> list[int]:
    return [first << 32 | second << 41 | third << 50 for first, second, third in rows]


def _long_vector_formats(generation: int, chip: str) -> Iterator[SeedFormat]:
    rests = [(_V1, _V2), (_V1, 0), (0, 0), (_V1, _SGPR), (_SGPR, 0), (_SGPR, _SGPR)]
    scalars = _sources((_ONE, _ONE, 0), (_SGPR, 0, 0), (_SGPR, _SGPR, 0), (0, 0, 0))
    plain = [*_sources(*((_V0, *rest) for rest in rests)), *scalars]
    moved = _mixes((64 << 64, 64 << 64 | 0x151 << 72), _sources(*((_DPP, *rest) for rest in rests[:4])))
    moved += _mixes([64 << 64], _sources(*((_DPP8, *rest) for rest in rests[:4])))
    high_halves = (1 << 14 | 3 << 59, 0)  # op_sel_hi
    if generation == 9:
        yield SeedFormat(Encoding.E64, 8, 0xD0000000, 16, range(0x380), plain)
        yield SeedFormat(
            Encoding.E64,
            8,
            0xD3800000,
            16,
            range(128),
            _mixes(_flags(15), (0, high_halves[0], 3 << 59), plain),
        )
        element_formats = _mixes(_flags(15), (0, 2 << 8, 4 << 8), (0, 2 << 61, 4 << 61), plain[:1])
        yield SeedFormat(Encoding.E64, 8, 0xD3800000, 16, (0x2D, 0x2E), element_formats)
        scales = 0xD3AC0000 | _sources((256 + 200, 256 + 204, 0))[0]
        yield SeedFormat(
            Encoding.E64,
            16,
            scales | 0xD3800800 << 64,
            80,
            (0x2D, 0x2E),
            [each << 64 for each in element_formats],
        )
        return
    yield SeedFormat(Encoding.E64, 8, 0xD4000000, 16, range(1024), _mixes((0, 0x7E), plain))
    yield SeedFormat(Encoding.E64, 8, 0xCC000000, 16, range(256), _mixes(high_halves, plain))
    if generation >= 11:
        yield SeedFormat(Encoding.E64, 8, 0xCD000000, 16, range(128), plain[:1])
        yield SeedFormat(Encoding.E64_DPP, 12, 0xD4000000, 16, range(1024), _mixes((0, 0x7E), moved))
        yield SeedFormat(Encoding.E64_DPP, 12, 0xCC000000, 16, range(256), _mixes(high_halves, moved))
    if chip.startswith("gfx125"):
        # Packed arithmetic on floats takes an SGPR only with some values of op_sel_hi.
        mixed = _sources(*product((_V0, _SGPR), (_V1, _SGPR), (_V2, _SGPR, 0)))
        yield SeedFormat(Encoding.E64, 8, 0xCC000000, 16, range(64), mixed)
        element_formats = _mixes((0, 2 << 11, 4 << 11), (0, 2 << 59, 1 << 14, high_halves[0]), plain[:1])
        yield SeedFormat(Encoding.E64, 8, 0xCC000000, 16, (0x33,), element_formats)
        yield SeedFormat(
            Encoding.E64, 8, 0xCC000000, 16, (0x35, 0x3A), _mixes(high_halves, _sources((_V0, _V1, 256)))
        )
        for prefix, third in product((0xCC350000, 0xCC3A0000), (0, 256)):
            scales = prefix | _sources((256 + 200, 256 + 204, third))[0]
            yield SeedFormat(
                Encoding.E64,
                16,
                scales | 0xCC000000 << 64,
                80,
                (0x33, 0x88),
                [each << 64 for each in element_formats],
            )


def _dual_formats(chip: str) -> Iterator[SeedFormat]:
    fillings = _mixes((82 << 9, 0), (83 << 41, 0))
    yield SeedFormat(Encoding.DUAL, 8, 0xC8000000 | _V0 | _V0 + 1 << 32, 17, range(512), fillings)
    if chip.startswith("gfx125"):
        firsts = (80 << 48 | 128 << 56, 80 << 48 | _SGPR << 56, 80 << 48, 0)
        seconds = (82 << 72 | 130 << 80, 82 << 72 | _SGPR << 80, 82 << 72, 0)
        bits = 0xCF000000 | _V0 | _V0 + 2 << 32 | 2 << 88
        yield SeedFormat(Encoding.DUAL_3, 12, bits, 12, range(4096), _mixes(firsts, seconds))


def _memory_formats(generation: int) -> Iterator[SeedFormat]:
    memory = Encoding.MEMORY
    if generation == 9:
        yield SeedFormat(memory, 8, 0xD8000000, 17, range(256), _flags(25, 16))
    else:
        yield SeedFormat(memory, 8, 0xD8000000, 18, range(256), _flags(17))
    if generation == 12:
        yield SeedFormat(
            memory, 12, 0xEC000000, 14, range(256), _mixes((0, 1 << 24, 2 << 24), (0, 0x7C), _flags(52, 49))
        )
        yield SeedFormat(memory, 12, 0xC4000000 | 1 << 55, 14, range(256), _flags(22, 52, 62, 63))
        tensors = _mixes((0x7C << 56, 0), (0x7C7C << 80, 0))
        yield SeedFormat(
            memory, 12, 0xD0400001, 14, (0xC4 - 0x100, 0xC5 - 0x100), [each + (1 << 22) for each in tensors]
        )
        return
    segment, returns = (16, 14) if generation == 11 else (14, 16)
    bases = [base << 48 for base in (0, {9: 0x7F, 10: 0x7D, 11: 0x7C}[generation], 0x7F)]
    yield SeedFormat(
        memory,
        8,
        0xDC000000,
        18,
        range(128),
        _mixes((0, 1 << segment, 2 << segment), _flags(55, returns, 13), bases),
    )
    addressing = (53, 54, 55) if generation == 11 else (55, 12, 13)
    yield SeedFormat(memory, 8, 0xE0000000, 18, range(256), _flags(16, 14, *addressing))
    yield SeedFormat(
        memory,
        8,
        0xE8000000 | 1 << 19,
        15,
        range(16),
        _mixes(_flags(53) if generation == 10 else [0], _flags(*addressing)),
    )


def seeds(
    oracle: Oracle,
    generation: int,
    wanted: Container[Encoding] = tuple(Encoding),
    fillings: int | None = None,
) -> list[Seed]:
    formats = [
        *_scalar_formats(generation),
        *_short_vector_formats(generation),
        *_long_vector_formats(generation, oracle.chip),
        *(_dual_formats(oracle.chip) if generation >= 11 else ()),
        *_memory_formats(generation),
    ]
    words = [
        (each, (each.bits + (opcode << each.opcode_position) | filling | LITERAL_WORD << 8 * each.size))
        for each in formats
        if each.encoding in wanted
        for opcode in each.opcodes
        for filling in each.fillings[:fillings]
    ]
    texts = oracle.disassemble([bits.to_bytes(each.size + 8, "little") for each, bits in words])
    found: dict[Seed, None] = {}
    for (each, _), text in zip(words, texts, strict=True):
        # LLVM lists these for gfx12.5, which has no v_dual_dot2acc, and does not check their operands.
        is_phantom = each.encoding is Encoding.DUAL_3 and "dot2acc" in text
        if text and "/*" not in text and not is_phantom:
            found[Seed(text, each.encoding, each.size)] = None
    return list(found)
