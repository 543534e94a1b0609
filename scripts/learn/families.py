"""Which file of builtins/amdgcn or builtins/nvptx holds each builtin."""

import re

from scripts.learn.clang import PREFIX

# A file's name, what it holds, and how the names in it start. The first match wins.
_AMDGCN = (
    ("wmma", "Wave matrix multiply-accumulate, on gfx11 and later.", "wmma_"),
    ("swmmac", "Wave matrix multiply-accumulate with a sparse A, on gfx12 and later.", "swmmac_"),
    ("mfma", "Matrix fused multiply-add, on the CDNA chips.", "mfma_"),
    ("smfmac", "Matrix fused multiply-add with a sparse A, on the CDNA chips.", "smfmac_"),
    ("convert", "Conversions and packing.", "cvt_|sat_pk|ashr_pk|perm_pk"),
    ("dot", "Dot products.", "(f|s|u|su)?dot"),
    ("image", "Images and ray tracing.", "image_|ds_bvh"),
    ("buffer", "Buffer resources.", ".*buffer_"),
    ("sync", "Barriers, fences, waits and scheduling.", ".*barrier|fence|s_wait|.*asyncmark|ds_gws|iglp"),
    ("atomic", "Atomic operations.", ".*atomic_|ds_(f|append|consume)"),
    ("memory", "Loads, stores and caches.", ".*(load|store|prefetch|dcache)|ds_read|is_(private|shared)"),
    (
        "lane",
        "Exchanges between the lanes of a wave.",
        ".*(ballot|dpp|permlane|permute|swizzle)|read|wave_|mbcnt|[su]icmp|fcmp",
    ),
    ("launch", "The indices, sizes and pointers of a launch.", "work|grid|cluster|wavefront|group|.*_ptr"),
    ("control", "Hardware registers, messages and feature tests.", "s_(?!bit)|endpgm|.*fpenv|is_|processor"),
    ("math", "Arithmetic.", ""),
)
_NVPTX = (
    ("mma", "Warp matrix multiply-accumulate, with fragments that go through memory.", "__.?mma_"),
    ("unimplemented", "Clang declares these, and cannot compile them.", "__builtin_ptx|compiler_|mem[cs]"),
    ("atomic", "Atomic operations.", "atom_"),
    ("register", "Special registers, and facts of the target.", "read_ptx|is_explicit|reflect"),
    ("sync", "Barriers, fences, waits and events.", "__sync|m?bar|membar|fence|nanosleep|exit|pm_event"),
    ("memory", "Loads, asynchronous copies and address spaces.", "ld[gu]_|cp_async|isspacep|mapa|getctarank"),
    ("lane", "Exchanges between the lanes of a warp.", "shfl|vote|match|redux|activemask"),
    ("convert", "Conversions and packing.", ".*_to_|(ff?|d|u?i|u?ll|lohi_i)2"),
    ("math", "Arithmetic.", ""),
)
FAMILIES = {"amdgcn": _AMDGCN, "nvptx": _NVPTX}


def family_of(name: str, folder: str = "amdgcn") -> str:
    stem = name.removeprefix(PREFIX).removeprefix("__nvvm_")
    return next(family for family, _, start in FAMILIES[folder] if re.match(start, stem))
