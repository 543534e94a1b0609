"""Which modifiers an example takes, and their bits.

The names and words to try are listed here. Which instruction takes which, and where it goes, is learnt.
"""

import re
from collections.abc import Hashable, Iterable, Sequence
from typing import Final, NamedTuple

from hipfront.isa.forms import Encoding, IntegerField, Spelling
from scripts.learn.isa.probing import NUMBER_PROBES, Answers, Example, number_field, position_of


class ModifierCandidate(NamedTuple):
    name: str
    group: str
    words: Sequence[str] = ()
    first: Sequence[str] = ()  # the settings that tell one instruction's version from another's
    is_number: bool = False
    length: int = 0  # of a list
    element_bits: int = 1


def _flags(names: str) -> list[ModifierCandidate]:
    return [ModifierCandidate(name, name, [""], [""]) for name in names.split()]


def _choice(
    name: str, words: Iterable[object], group: str = "", first: slice = slice(-1, None)
) -> ModifierCandidate:
    listed = [str(word) for word in words]
    return ModifierCandidate(name, group or name, listed, listed[first])


def _number(name: str, *first: int) -> ModifierCandidate:
    return ModifierCandidate(name, name, first=[str(each) for each in (1, *first)], is_number=True)


def _list(name: str, length: int = 4, element_bits: int = 1, group: str = "") -> ModifierCandidate:
    blank = ModifierCandidate(name, group or name, length=length, element_bits=element_bits)
    return blank._replace(first=_list_settings(blank) if element_bits == 1 else _list_settings(blank)[1:2])


def _list_setting(candidate: ModifierCandidate, index: int, value: int) -> str:
    return f"[{','.join(str(value if each == index else 0) for each in range(candidate.length))}]"


def _list_settings(candidate: ModifierCandidate) -> list[str]:
    units = [
        _list_setting(candidate, index, 1 << bit)
        for index in range(candidate.length)
        for bit in range(candidate.element_bits)
    ]
    return [_list_setting(candidate, 0, 0), *units]


def _words(prefix: str, endings: str) -> list[str]:
    return [prefix + ending for ending in endings.split()]


_ALL: Final = slice(None)
_SELECTS: Final = [*_words("BYTE_", "0 1 2 3"), *_words("WORD_", "0 1"), "DWORD"][::-1]
_HINTS: Final = [
    *("TH_LOAD_NT", "TH_STORE_NT", "TH_ATOMIC_NT", "TH_ATOMIC_RETURN", "TH_LOAD_NT_RT", "TH_DEFAULT"),
    *_words("TH_LOAD_", "RT HT LU RT_NT NT_HT BYPASS"),
    *_words("TH_STORE_", "RT HT WB RT_WB NT_RT RT_NT NT_HT NT_WB BYPASS"),
    *_words("TH_ATOMIC_", "RT RT_RETURN NT_RETURN CASCADE_RT CASCADE_NT"),
]
_CACHE: Final = [
    *_flags("glc slc dlc scc sc0 sc1 nt scale_offset"),
    _choice("th", _HINTS, first=slice(5)),
    _choice("scope", _words("SCOPE_", "CU SE DEV SYS")),
    *_flags("nv"),
]
_OUTPUT: Final = [*_flags("clamp"), _choice("mul", (1, 2, 4), "omod"), _choice("div", (1, 2), "omod")]
_LANES: Final = [
    _list("quad_perm", 4, 2, "dpp_ctrl"),
    *(_choice(name, range(1, 16), "dpp_ctrl", slice(0)) for name in ("row_shl", "row_shr", "row_ror")),
    *(_choice(name, [1], "dpp_ctrl", slice(0)) for name in ("wave_shl", "wave_shr", "wave_rol", "wave_ror")),
    *(_choice(name, [""], "dpp_ctrl", slice(0)) for name in ("row_mirror", "row_half_mirror")),
    _choice("row_bcast", (15, 31), "dpp_ctrl", slice(0)),
    *(_choice(name, range(16), "dpp_ctrl") for name in ("row_newbcast", "row_share", "row_xmask")),
    _list("dpp8", 8, 3),
    _number("row_mask"),
    _number("bank_mask"),
    _choice("bound_ctrl", (0, 1)),
    _choice("fi", (0, 1)),
]
_SOURCES: Final = [_list("op_sel"), _list("op_sel_hi"), _list("neg_lo"), _list("neg_hi")]
_LONG: Final = [
    _number("bitop3"),
    _choice("byte_sel", range(4)),
    _number("scale_sel", 8),
    *_SOURCES,
    *_OUTPUT,
]
_MATRIX: Final = [
    *(
        _choice(f"matrix_{side}_fmt", [*_words("MATRIX_FMT_", "FP8 BF8 FP6 BF6 FP4"), *range(5)], first=_ALL)
        for side in "ab"
    ),
    *(_choice(f"matrix_{side}_scale", [0, 1, *_words("MATRIX_SCALE_ROW", "0 1")]) for side in "ab"),
    *(
        _choice(
            f"matrix_{side}_scale_fmt", [0, 1, 2, *_words("MATRIX_SCALE_FMT_", "E8 E5M3 E4M3")], first=_ALL
        )
        for side in "ab"
    ),
    _choice("index_key", range(4), first=_ALL),
    *_flags("matrix_a_reuse matrix_b_reuse"),
    *_SOURCES,
    _choice("cbsz", range(8), first=_ALL),
    _choice("abid", range(16)),
    _choice("blgp", range(8), first=_ALL),
    _list("neg", 3),
    *_flags("clamp"),
]
_OFFSET: Final = _number("offset", -1, 1 << 11, 1 << 12, 1 << 20)
# In the order in which LLVM wants them written.
_BY_ENCODING: Final[dict[Encoding, list[ModifierCandidate]]] = {
    Encoding.SCALAR_MEMORY: [_OFFSET, *_CACHE],
    Encoding.MEMORY: [*_flags("idxen offen"), _OFFSET, *_CACHE, *_flags("lds tfe")],
    Encoding.E64: _LONG,
    Encoding.SDWA: [
        *_OUTPUT,
        _choice("dst_sel", _SELECTS),
        _choice("dst_unused", _words("UNUSED_", "PRESERVE SEXT PAD")),
        _choice("src0_sel", _SELECTS),
        _choice("src1_sel", _SELECTS),
    ],
    Encoding.DPP: _LANES,
    Encoding.E64_DPP: [*_LONG, *_LANES],
    Encoding.DUAL_3: [_number("bitop3")],
}


def candidates(example: Example, buffer_formats: Sequence[str]) -> list[ModifierCandidate]:
    mnemonic = example.mnemonics[0]
    if mnemonic.startswith(("v_mfma", "v_smfmac", "v_wmma", "v_swmmac")):
        return _MATRIX
    if re.match(r"l?ds_(param|direct)_load", mnemonic):
        return [_number("wait_vdst"), _number("wait_va_vdst"), _number("wait_vm_vsrc")]
    if mnemonic.startswith("ds_"):
        return [_OFFSET, _number("offset0"), _number("offset1"), *_flags("gds")]
    if re.match(r"v_permlane\d+_swap", mnemonic) and example.encoding is Encoding.E64:
        return _LANES[-2:]
    if mnemonic.startswith("v_interp"):
        return [*_flags("high"), *_LONG, _number("wait_exp")]
    listed = _BY_ENCODING.get(example.encoding, [])
    if mnemonic.startswith("tbuffer_"):
        return [_number("format")._replace(words=buffer_formats), *listed]
    return listed


def name_of(modifier: str) -> str:
    return modifier.partition(":")[0]


def _written(name: str, setting: str) -> str:
    return f"{name}:{setting}" if setting else name


class GroupSubject:
    """Modifiers that share a field. A probe is a modifier; `/N` after it makes operand N an upper half."""

    def __init__(self, example: Example, members: list[ModifierCandidate], order: list[str]) -> None:
        self.example = example
        self.members = members
        self.names = [member.name for member in members]
        self.order = order
        self.own = [each for each in example.modifiers if name_of(each) in self.names]
        self.halves = [index for index, operand in enumerate(example.operands) if operand.endswith(".l")]

    def kind(self) -> Hashable:
        return self.members[0].group, *self.own

    def lines(self, probes: Sequence[str]) -> list[str]:
        place = self.order.index(self.names[0])
        others = [each for each in self.example.modifiers if each not in self.own]
        before = sum(self.order.index(name_of(each)) < place for each in others)
        changed = self.example._replace(modifiers=(*others[:before], "@", *others[before:]))
        patterns = {"": changed.text()}
        for index in self.halves if self.names == ["op_sel"] else ():
            patterns[str(index)] = changed.with_operand(index, changed.operands[index][:-1] + "h").text()
        return [
            patterns[half].replace("@", modifier)
            for modifier, _, half in (each.partition("/") for each in probes)
        ]

    def first_probes(self) -> Sequence[str]:
        probes = [_written(member.name, setting) for member in self.members for setting in member.first]
        if self.names == ["op_sel"]:  # LLVM takes it only if it agrees with the halves that the operands name
            probes += [f"{probe}/{index}" for probe in probes[1:] for index in self.halves]
        return probes

    def more_probes(self, answers: Answers) -> Sequence[str]:
        if not any(answers.values()) and not self.own:
            return []
        probes = []
        for member in self.members:
            settings = [*member.words, *map(str, NUMBER_PROBES if member.is_number else ())]
            settings += _list_settings(member) if member.length else ()
            probes += [_written(member.name, setting) for setting in settings]
        if self.names == ["th"]:  # it bypasses the caches only at this scope
            probes += [f"th:{hint} scope:SCOPE_SYS" for hint in _HINTS]
        return probes

    def conclude(self, answers: Answers) -> dict[str, Spelling]:
        literal = self.example.code[self.example.size :]
        moved = {
            probe.partition("/")[0]: change[0]
            for probe, change in answers.items()
            if change and change[1] == literal
        }
        for kind in ("LOAD", "STORE"):
            if (bypass := moved.get(f"th:TH_{kind}_BYPASS scope:SCOPE_SYS")) is not None:
                scope = moved[f"th:TH_{kind}_NT scope:SCOPE_SYS"] ^ moved[f"th:TH_{kind}_NT"]
                moved[f"th:TH_{kind}_BYPASS"] = bypass ^ scope
        spellings = {member.name: _spelling(member, moved) for member in self.members}
        return {name: each for name, each in spellings.items() if each.words or each.number or each.elements}


def _spelling(candidate: ModifierCandidate, moved: dict[str, int]) -> Spelling:
    name = candidate.name
    words = {word: moved[_written(name, word)] for word in candidate.words if _written(name, word) in moved}
    number = number_field(lambda value: moved.get(f"{name}:{value}")) if candidate.is_number else None
    zeros = moved.get(f"{name}:{_list_setting(candidate, 0, 0)}")
    elements = []
    for index in range(candidate.length if zeros is not None else 0):
        assert zeros is not None
        units = [
            moved.get(f"{name}:{_list_setting(candidate, index, 1 << bit)}")
            for bit in range(candidate.element_bits)
        ]
        positions = [position_of(unit ^ zeros) for unit in units if unit is not None]
        # An element that LLVM refuses or ignores may only be zero.
        elements.append(
            IntegerField(tuple(each for each in positions if each is not None), 0 if index else zeros)
        )
    return Spelling(candidate.group, words, number, tuple(elements))
