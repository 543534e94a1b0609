"""Aliases of mnemonics, and the names that are written within immediates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final

from hipfront.isa.forms import Counter, Encoding
from scripts.learn.isa.forms import ChipTable
from scripts.learn.isa.oracle import Oracle
from scripts.learn.isa.probing import number_field

_DELAYS: Final = [
    "NO_DEP",
    "FMA_ACCUM_CYCLE_1",
    *(f"{unit}_{count}" for unit in ("VALU_DEP", "TRANS32_DEP", "SALU_CYCLE") for count in range(1, 5)),
]
_VERSIONS: Final = [
    f"UC_VERSION_{part}" for part in ("GFX7", "GFX10", "GFX11", "GFX12", "W32_BIT", "W64_BIT", "MDP_BIT")
]
_SKIPS: Final = ["SAME", "NEXT", *(f"SKIP_{count}" for count in range(1, 5))]
_DEPENDENCIES: Final = ("hold_cnt", "sa_sdst", "va_vdst", "va_sdst", "va_ssrc", "va_vcc", "vm_vsrc")
_COUNTERS: Final = {
    "s_waitcnt": ("vmcnt", "expcnt", "lgkmcnt"),
    "s_waitcnt_depctr": [f"depctr_{name}" for name in _DEPENDENCIES],
}
# Spellings that LLVM takes though it prints them for no chip of the tables.
_RESPELLINGS: Final = (
    (r"(v_s?mfmac?_\w+x\d+)(?:_\d+b)?_(\w+)", r"\1\2"),
    (r"(v_cmpx?)_t_(\w+)", r"\1_tru_\2"),
    (r"(v_cmpx?)_ne_([iu]\d+)", r"\1_lg_\2"),
    (r"(ds_load)_tr(\d+)_(b\d+)", r"\1_\3_tr_b\2"),
    (r"(global_load)_tr(\d+)_(b\d+)", r"\1_\3_tr_b\2"),
    (r"(global_load_tr)\d+_(b\d+)", r"\1_\2"),
    (r"(\w+)_num_(f\d+)", r"\1_\2"),
    (r"(\w+_atomic)_(min|max)_num_f32", r"\1_f\2"),
    (r"(\w+_atomic_c?sub)_u32", r"\1"),
    (r"(v_mul_lo)_u32", r"\1_i32"),
    (r"(v_accvgpr_(?:read|write))_b32", r"\1"),
    (r"(ds)_rsub_(\w+)", r"\1_subrev_\2"),
    (r"(v_add3)_u32", r"\1_nc_u32"),
    (r"v_xad_u32", "v_xor_add_u32"),
    (r"(\w+_atomic)_(min|max)_num_f64", r"\1_f\2_x2"),
    (r"([sv]_\w+)_nc_(\w+)", r"\1_\2"),
)


def _immediates(oracle: Oracle, lines: Sequence[str]) -> list[int | None]:
    return [
        (code and int.from_bytes(code[:2], "little")) or (0 if code else None)
        for code in oracle.assemble(lines)
    ]


def printed_names(oracle: Oracle) -> set[str]:
    """The names in capitals that LLVM prints for immediates and buffer formats."""
    lines = [f"s_getreg_b32 s0, {number}" for number in range(64)]
    lines += [f"s_sendmsg {number}" for number in range(256)]
    lines += [f"tbuffer_load_format_x v0, off, s[0:3], s0 format:{number}" for number in range(128)]
    return {
        name for text in oracle.printed(lines) for name in re.findall(r"\[BUF_[\w,]+\]|\b[A-Z]+_\w+", text)
    }


def buffer_formats(names: Iterable[str]) -> list[str]:
    """LLVM prints no default, so the defaults and the pairs that have one are added."""
    parts = {part for name in names if name.startswith("[") for part in name[1:-1].split(",")}
    parts |= {"BUF_DATA_FORMAT_8", "BUF_NUM_FORMAT_UNORM", "BUF_FMT_8_UNORM"}
    pairs = [
        f"[{data},{number}]" for data in parts if "_DATA_" in data for number in parts if "_NUM_" in number
    ]
    return sorted([*(f"[{part}]" for part in parts), *pairs])


def learn_names(oracle: Oracle, table: ChipTable, vocabulary: Iterable[str]) -> None:
    def values(pattern: str, names: Iterable[str], shift: int = 0, mask: int = 0xFFFF) -> dict[str, int]:
        listed = sorted(names)
        found = zip(listed, _immediates(oracle, [pattern.format(name) for name in listed]), strict=True)
        return {name: value >> shift & mask for name, value in found if value is not None}

    names = set(vocabulary)
    table.names["hwreg"] = values(
        "s_getreg_b32 s0, hwreg({})", (each for each in names if each.startswith("HW_")), 0, 63
    )
    messages, operations = ({each for each in names if part in each} for part in ("MSG_", "_OP_"))
    table.names["sendmsg"] = values("s_sendmsg sendmsg({})", messages - operations)
    for operation in sorted(operations):
        for message, value in values(f"s_sendmsg sendmsg({{}}, {operation})", messages - operations).items():
            table.names["sendmsg"] |= {message: value & 15, operation: value >> 4}
    table.names["symbols"] = values("s_version {}", _VERSIONS) if table.generation > 9 else {}
    for mnemonic, counters in _COUNTERS.items():
        for name in counters:
            counts = [0, *(1 << bit for bit in range(7))]
            answers = dict(
                zip(
                    counts,
                    _immediates(oracle, [f"{mnemonic} {name}({each})" for each in counts]),
                    strict=True,
                )
            )
            if field := number_field(answers.get):
                default = field.encode((1 << len(field.positions)) - 1) or 0
                table.counters[name] = Counter(
                    table.aliases.get(mnemonic, mnemonic), field.positions, default
                )
    for name, words, first, width in (
        ("instid0", _DELAYS, 0, 4),
        ("instskip", _SKIPS, 4, 3),
        ("instid1", _DELAYS, 7, 4),
    ):
        if found := values(f"s_delay_alu {name}({{}})", words, first):
            table.names[name] = found
            table.counters[name] = Counter("s_delay_alu", tuple(range(first, first + width)), 0)


def alias_candidates(tables: Iterable[ChipTable]) -> set[str]:
    names = {name for table in tables for key in (*table.learnt, *table.images) for name in key.split("::")}
    for pattern, replacement in _RESPELLINGS:
        names |= {match.expand(replacement) for name in names if (match := re.fullmatch(pattern, name))}
    return names


def learn_aliases(oracle: Oracle, table: ChipTable, candidates: set[str]) -> None:
    """A name that LLVM knows for the chip is tried with the operands of each instruction of its family."""
    own = {name for key in (*table.learnt, *table.images) for name in key.split("::")}
    unknown = sorted(candidates - own)
    complaints = oracle.complaints(unknown)
    known = [
        name
        for name, said in zip(unknown, complaints, strict=True)
        if "operand" in said or "VOPD" in said or not said
    ]
    tails: dict[str, set[str]] = defaultdict(set)
    for forms in table.learnt.values():
        example = forms[0].example
        if example.encoding is not Encoding.DUAL_3:
            tails[_family(example.mnemonics[0])].add(example.text().partition(" ")[2])
    tails["image"] = {f"v0, v0, s[0:7] dmask:1{dimension}" for dimension in ("", " dim:1D")}
    lines = [(name, tail) for name in known for tail in sorted(tails[_family(name)])]
    codes = oracle.assemble([f"{name} {tail}" for name, tail in lines])
    accepted = [(name, code) for (name, _), code in zip(lines, codes, strict=True) if code]
    for (name, _), text in zip(accepted, oracle.disassemble([code for _, code in accepted]), strict=True):
        target = re.sub(r"(_e32|_e64|_dpp|_sdwa)*( .*)?$", "", text)
        if target in own and table.aliases.setdefault(name, target) != target:
            raise RuntimeError(f"on {table.chip}, what {name} stands for depends on its operands")


def _family(mnemonic: str) -> str:
    return "v_dual" if mnemonic.startswith("v_dual") else mnemonic.partition("_")[0]
