"""LLVM's own options that `llc` and `opt` pass on. llvmlite would ignore a wrong one in silence."""

from typing import Final

from hipfront.tools.flags import NUMBER, ToolFlag

_SWITCHES: Final = """
    verify-machineinstrs verify-dom-info print-after-all print-before-all
    global-isel new-reg-bank-select fast-isel early-live-intervals enable-misched enable-post-misched
    misched-cluster disable-post-ra disable-cgp disable-lsr disable-block-placement enable-tail-merge
    trap-unreachable no-trap-after-noreturn
    nvptx-short-ptr nvptx-approx-log2f32 nvptx-early-byval-copy nvptx-emit-init-fini-kernel
    nvptx-force-min-byval-param-align nvptx-mad-wide-opt nvptx-no-f16-math nvptx-no-f32x2 nvptx-prec-sqrtf32
    nvptx-rsqrt-approx-opt nvptx-sched4reg nvvm-reflect-enable disable-nvptx-ir-peephole
    disable-nvptx-load-store-vectorizer disable-nvptx-require-structured-cfg
    amdgpu-dpp-combine amdgpu-early-inline-all amdgpu-enable-delay-alu amdgpu-enable-vopd
    amdgpu-function-calls amdgpu-internalize-symbols amdgpu-load-store-vectorizer amdgpu-mfma-vgpr-form
    amdgpu-scalarize-global-loads amdgpu-sdwa-peephole
"""
_NUMBERS: Final = """
    inline-threshold unroll-count unroll-threshold opt-bisect-limit tail-dup-size nvptx-fma-level
    amdgpu-kernarg-preload-count amdgpu-nsa-threshold amdhsa-code-object-version
"""
_OTHERS: Final = {
    "global-isel-abort": "0|1|2",
    "nvptx-prec-divf32": "0|1|2|3",
    "amdgpu-atomic-optimizer-strategy": "DPP|Iterative|None",
    "nvvm-reflect-add": "NAME=N",
}
_VALUES: Final = {
    **dict.fromkeys(_SWITCHES.split(), ""),
    **dict.fromkeys(_NUMBERS.split(), NUMBER),
    **_OTHERS,
}
LLVM_OPTIONS: Final = tuple(ToolFlag(name, value) for name, value in _VALUES.items())
