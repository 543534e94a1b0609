import struct

import msgpack
import pytest

from hipfront.backend.objects import elf
from hipfront.backend.objects.writer import write_object
from hipfront.isa.assembler import assemble
from hipfront.isa.program import RelocationType

NOP = 0xBF800000


def program_of(text):
    program, errors = assemble(text.replace(" | ", "\n"), "gfx942", 64)
    assert not [error.message for error in errors]
    return program


def section(text, name):
    return next(each for each in program_of(text).sections if each.name == name)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "top: s_nop 0 | s_branch top | s_cbranch_scc0 out | s_nop 1 | out:",
            [NOP, 0xBF82FFFE, 0xBF840001, NOP + 1],
        ),
        ("1: s_branch 1f | 1: s_branch 1b | s_branch 1b", [0xBF820000, 0xBF82FFFF, 0xBF82FFFE]),
        ("a1_: s_mov_b32 s0, (b - a1_) & 255 | b:", [0xBE8000FF, 8]),
        (".set n, 2 | s_nop n | n = n + 1 | s_nop n", [NOP + 2, NOP + 3]),
        (".long 1, end - . | .short -1, 0 | end:", [1, 8, 0xFFFF]),
        (r'.ascii "a;\n" | .byte 1 | .float -2.0', [0x010A3B61, 0xC0000000]),
        ("s_nop 1 | .p2align 4 | .fill 2, 4, 7", [NOP + 1, NOP, NOP, NOP, 7, 7]),
        (
            ".set i, 0 | .rept 2 | .rept 2 | s_nop i | .set i, i + 1 | .endr | .endr",
            [NOP + i for i in range(4)],
        ),
        (r".irp n, 5, 6 | s_nop \n | .endr", [NOP + 5, NOP + 6]),
        (".if 0 | .if 1 | bad | .endif | .elseif 2 > 1 | s_nop 1 | .else | bad | .endif", [NOP + 1]),
        (r".macro wait a, b=1 | s_nop \a + \b | .endm | wait 2 | wait 2 * 2, 3", [NOP + 3, NOP + 7]),
        (".pushsection .data | .long 5 | .popsection | s_nop 0", [NOP]),
    ],
)
def test_text(text, words):
    assert section(text, ".text").data == struct.pack(f"<{len(words)}I", *words)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("s_nop 0 | s_branch nowhere", 2, "undefined label 'nowhere'"),
        ("s_branch 1f", 1, "undefined label '1'"),
        ("x: | x:", 2, "already defined"),
        ("s_branch far | .fill 40000, 4, 0 | far:", 1, "exceeds simm16"),
        (".byte 256", 1, "does not fit"),
        (".cfi_escape 1", 1, "unsupported directive"),
        (".loc 1 2", 1, "unassigned file number"),
        (".rept 2 | s_nop 0", 1, "no matching '.endr'"),
        (".if 1 | s_nop 0", 1, "no matching '.endif'"),
        (".rept 1 << 40 | s_nop 0 | .endr", 1, "too much text"),
        (".macro m | m | m | .endm | m", 2, "nested too deeply"),
        (".zero 1 << 40", 1, "too large"),
        (".set p, q + 1 | .set q, p", 1, "by itself"),
        (".bss | .long 1", 2, "only zeros"),
        (".amdhsa_kernel k | .amdhsa_wavefront_size32 1 | .end_amdhsa_kernel", 2, "no setting"),
        (".amdhsa_kernel k | .end_amdhsa_kernel", 1, "next_free_vgpr directive is required"),
        (".amdgpu_metadata | a: {b 1} | .end_amdgpu_metadata", 1, "metadata is invalid"),
    ],
)
def test_mistakes(text, line, message):
    error = assemble(text.replace(" | ", "\n"), "gfx942", 64).errors[0]
    assert message in error.message
    assert error.line.number == line


def test_a_local_symbol_is_reached_through_its_section():
    text = "s_mov_b32 s0, mine@rel32@lo+4 | s_mov_b32 s0, theirs@gotpcrel32@hi+12 | .data | .long 0 | mine:"
    assert [
        (at, type, target.name, addend) for at, type, target, addend in section(text, ".text").relocations
    ] == [
        (4, RelocationType.REL32_LO, ".data", 8),
        (12, RelocationType.GOTPCREL32_HI, "theirs", 12),
    ]


def test_a_descriptor_waits_for_counts_that_are_set_later():
    text = (
        "k: s_endpgm | .rodata | .amdhsa_kernel k | .amdhsa_next_free_vgpr totalnumvgprs(agprs, 10)"
        " | .amdhsa_next_free_sgpr 11 | .amdhsa_accum_offset 12 | .amdhsa_user_sgpr_kernarg_segment_ptr 1"
        " | .end_amdhsa_kernel | .set agprs, 16"
    )
    # 28 VGPRs in blocks of 8, 11 + 6 SGPRs in blocks of 8, and 2 user SGPRs.
    assert struct.unpack_from("<3IH", section(text, ".rodata").data, 44) == (2, 0x00AC0083, 0x84, 8)


def test_metadata_becomes_a_note():
    yaml = "---\nb:\n  - .x: !str 12\n    .y: 'it''s; #'\n  - 3\na: [{z: 1, y: []}]\nc: true\n..."
    text = f".amdgpu_metadata\n{yaml}\n.end_amdgpu_metadata"
    ((owner, kind, data),) = elf.File(write_object(program_of(text))).notes()
    assert (owner, kind) == (b"AMDGPU", 32)
    assert data == msgpack.packb(
        {"a": [{"y": [], "z": 1}], "b": [{".x": "12", ".y": "it's; #"}, 3], "c": True}
    )
