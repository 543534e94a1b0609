"""The flags that describe the host's CPU. Device code sees their macros, and may choose a layout by them."""

from typing import Final

from hipfront.source.diagnostics import SourceError
from hipfront.source.reading import Reading
from hipfront.source.tokens import SourceFile, Token

_SSE4: Final = ("__CRC32__", "__POPCNT__", "__SSE3__", "__SSSE3__", "__SSE4_1__", "__SSE4_2__")
_AVX: Final = (*_SSE4, "__XSAVE__", "__AVX__")
FEATURE_MACROS: Final = {
    "-msse4.2": _SSE4,
    "-mavx": _AVX,
    "-mavx2": (*_AVX, "__AVX2__"),
    "-mfma": (*_AVX, "__FMA__"),
    "-mf16c": (*_AVX, "__F16C__"),
    "-mavx512f": (*_AVX, "__AVX2__", "__FMA__", "__F16C__", "__AVX512F__"),
}

# What any -march= of Clang 23 defines or undefines, compared with x86-64.
_FEATURES: Final = """
    ADX AES AMX_AVX512 AMX_BF16 AMX_COMPLEX AMX_FP16 AMX_FP8 AMX_INT8 AMX_MOVRS AMX_TILE APX_F AVX10_1_512
    AVX10_1 AVX10_2_512 AVX10_2 AVX2 AVX512BF16 AVX512BITALG AVX512BMM AVX512BW AVX512CD AVX512DQ AVX512FP16
    AVX512F AVX512IFMA AVX512VBMI2 AVX512VBMI AVX512VL AVX512VNNI AVX512VP2INTERSECT AVX512VPOPCNTDQ AVXIFMA
    AVXNECONVERT AVXVNNIINT16 AVXVNNIINT8 AVXVNNI AVX BMI2 BMI CCMP CLDEMOTE CLFLUSHOPT CLWB CLZERO
    CMPCCXADD CRC32 EGPR ENQCMD F16C FMA4 FMA FSGSBASE GFNI HRESET INVPCID JMPABS KL LAHF_SAHF LWP LZCNT
    MOVBE MOVDIR64B MOVDIRI MOVRS MWAITX NDD NF PCLMUL PCONFIG PKU POPCNT PPX PREFETCHI PRFCHW PTWRITE
    PUSH2POP2 RDPID RDPRU RDRND RDSEED SERIALIZE SGX SHA512 SHA SHSTK SM3 SM4 SSE3 SSE4A SSE4_1 SSE4_2 SSSE3
    TBM TSXLDTRK UINTR USERMSR VAES VPCLMULQDQ WAITPKG WBNOINVD WIDEKL XOP XSAVEC XSAVEOPT XSAVES XSAVE ZU
"""
_CPUS: Final = """
    amdfam10 atom bdver1 bdver2 bdver3 bdver4 btver1 btver2 c86_4g_m4 c86_4g_m6 c86_4g_m7 c86_4g_m8 core2
    corei7 goldmont goldmont_plus k8 knl nocona slm tremont znver1 znver2 znver3 znver4 znver5 znver6
"""


def check_cpu_macros(main: SourceFile, reading: Reading, cpu: str) -> None:
    """Raises SourceError if the program names a macro whose value depends on `-march=cpu`."""
    names = [f"__{feature}__" for feature in _FEATURES.split()] + ["__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16"]
    names += [form.format(name) for name in _CPUS.split() for form in ("__{}__", "__tune_{}__", "__{}")]
    if name := next((name for name in names if name in reading.spellings), None):
        files = [main, *(header for header, _ in reading.headers)]
        file = next((file for file in files if name in file.text), main)
        at = Token("ID", name, file, max(file.text.find(name), 0))
        error = SourceError(at, f"the value of '{name}' under '-march={cpu}' is not known to hipfront")
        raise error.note(None, "leave out '-march=', and define the macros that the host has with -D")
