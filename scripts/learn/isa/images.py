"""The forms of image instructions.

The widths of their operands follow from `dmask`, `dim` and other modifiers, so no modifier can be changed
alone, and probing does not work. The layouts of the formats are written here instead, and only the opcodes
are learnt.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from hipfront.isa.forms import ANY_WIDTH, Bank, Encoding, InstructionForm, IntegerField, OperandSlot, Spelling
from hipfront.isa.syntax import RegisterFile
from scripts.learn.isa.oracle import Oracle


class ImageLayout(NamedTuple):
    bits: int
    size: int
    opcode: tuple[int, ...]
    fields: dict[str, int]  # the position of each modifier
    data: int
    resource: int
    sampler: int
    dropped: int  # low bits of the numbers of those two
    addresses: tuple[int, ...]


def _fields(listing: str) -> dict[str, int]:
    words = listing.split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


_GFX9: Final = ImageLayout(
    0xF0000000,
    8,
    (*range(18, 25), 0),
    _fields("dmask 8 unorm 12 glc 13 da 14 a16 15 tfe 16 lwe 17 slc 25 d16 63"),
    40,
    48,
    53,
    2,
    (32,),
)
_GFX10: Final = _GFX9._replace(
    fields=_fields("dim 3 dlc 7 dmask 8 unorm 12 glc 13 r128 15 tfe 16 lwe 17 slc 25 a16 62 d16 63"),
    addresses=(32, *range(64, 160, 8)),
)
_GFX11: Final = _GFX9._replace(
    opcode=tuple(range(18, 26)),
    fields=_fields("dim 2 unorm 7 dmask 8 slc 12 dlc 13 glc 14 r128 15 a16 16 d16 17 tfe 53 lwe 54"),
    sampler=58,
    addresses=(32, 64, 72, 80, 88),
)
_GFX12: Final = "dim 0 r128 4 d16 5 a16 6 nv 7 dmask 22 scope 50 th 52"
_GFX12_IMAGE: Final = ImageLayout(
    0xD0000000, 12, tuple(range(14, 22)), _fields(f"{_GFX12} tfe 55"), 32, 41, 0, 0, (64, 72, 80, 88, 56)
)
_GFX12_SAMPLE: Final = _GFX12_IMAGE._replace(
    bits=0xE4000000, fields=_fields(f"{_GFX12} tfe 3 unorm 13 lwe 40"), sampler=55, addresses=(64, 72, 80, 88)
)
_LAYOUTS: Final = {9: [_GFX9], 10: [_GFX10], 11: [_GFX11], 12: [_GFX12_IMAGE, _GFX12_SAMPLE]}
_DIMENSIONS: Final = ("1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY")
_SCOPES: Final = ("CU", "SE", "DEV", "SYS")
_HINTS: Final = {
    "LOAD": {"RT": 0, "NT": 1, "HT": 2, "LU": 3, "BYPASS": 3, "NT_RT": 4, "RT_NT": 5, "NT_HT": 6},
    "STORE": {
        "RT": 0,
        "NT": 1,
        "HT": 2,
        "WB": 3,
        "BYPASS": 3,
        "NT_RT": 4,
        "RT_NT": 5,
        "NT_HT": 6,
        "NT_WB": 7,
    },
    "ATOMIC": {"RT": 0, "RETURN": 1, "NT": 2, "NT_RETURN": 3, "CASCADE_RT": 4, "CASCADE_NT": 6},
}
_ACCUMULATOR: Final = 1 << 16  # on gfx90a, in the place of `tfe`


def _spelling(name: str, position: int, mnemonic: str) -> Spelling:
    kind = "ATOMIC" if "atomic" in mnemonic else "STORE" if "store" in mnemonic else "LOAD"
    words = {
        "dmask": {},
        "dim": {
            prefix + each: number
            for number, each in enumerate(_DIMENSIONS)
            for prefix in ("", "SQ_RSRC_IMG_")
        },
        "scope": {f"SCOPE_{each}": number for number, each in enumerate(_SCOPES)},
        "th": {f"TH_{kind}_{each}": number for each, number in _HINTS[kind].items()},
    }.get(name, {"": 1})
    number = IntegerField(tuple(range(position, position + 4))) if name == "dmask" else None
    return Spelling(name, {word: value << position for word, value in words.items()}, number)


def _forms(
    layout: ImageLayout, bits: int, text: str, chip: str, generation: int
) -> Iterator[InstructionForm]:
    mnemonic = text.split()[0]
    has_agprs, is_ray = chip == "gfx90a", "dmask" not in text

    def vectors(position: int, width: int = ANY_WIDTH) -> Bank:
        return Bank(RegisterFile.VGPR, width, 1, 256, position, 0, 0, 0)

    def scalars(position: int, *widths: int) -> OperandSlot:
        limit = 102 if generation == 9 else 106
        return OperandSlot(
            tuple(
                Bank(RegisterFile.SGPR, width, 4, limit, position, layout.dropped, 0, 0) for width in widths
            )
        )

    data = [vectors(layout.data)]
    data += [data[0]._replace(file=RegisterFile.AGPR, bits=_ACCUMULATOR)] if has_agprs else []
    descriptors = [scalars(layout.resource, 4 if is_ray else 8)]
    descriptors += [scalars(layout.sampler, 4)] if text.count("s[") > 1 else []
    names = ["a16"] if is_ray else [name for name in layout.fields if not (has_agprs and name == "tfe")]
    modifiers = {name: _spelling(name, layout.fields[name], mnemonic) for name in names}
    if has_agprs:
        modifiers["scc"] = _spelling("scc", 7, mnemonic)
    required = ("dim",) if "dim" in modifiers else ()
    for count in range(1, len(layout.addresses) + 1):
        # Before gfx12, scattered addresses take more words, and the low bits say how many.
        words = 0 if generation == 12 else (count + 2) // 4
        is_last_a_range = generation > 10 and count == len(layout.addresses)
        widths = [ANY_WIDTH if is_ray or (generation < 12 and count == 1) else 1] * count
        widths[-1] = ANY_WIDTH if is_last_a_range else widths[-1]
        addresses = [
            OperandSlot((vectors(position, width),))
            for position, width in zip(layout.addresses, widths, strict=False)
        ]
        slots = (OperandSlot(tuple(data)), *addresses, *descriptors)
        yield InstructionForm(
            bits | words << (generation == 10),
            layout.size + 4 * words,
            Encoding.IMAGE,
            "",
            slots,
            modifiers,
            required,
        )


def image_forms(oracle: Oracle, generation: int) -> dict[str, list[InstructionForm]]:
    found: dict[str, list[InstructionForm]] = {}
    for layout in _LAYOUTS[generation]:
        opcodes = [layout.bits | (IntegerField(layout.opcode).encode(opcode) or 0) for opcode in range(256)]
        # Instructions that trace rays are valid only with these bits, and have no modifier for them.
        fixed = (
            sum(1 << layout.fields[name] for name in ("unorm", "r128") if name in layout.fields)
            | 15 << layout.fields["dmask"]
        )
        for filling in (1 << layout.fields["dmask"], 3 << layout.fields["dmask"], fixed):
            texts = oracle.disassemble([(bits | filling).to_bytes(12, "little") for bits in opcodes])
            for bits, text in zip(opcodes, texts, strict=True):
                if text.startswith("image_") and text.split()[0] not in found:
                    own = bits if "dmask" in text else bits | fixed
                    found[text.split()[0]] = list(_forms(layout, own, text, oracle.chip, generation))
    return found
