"""The files of `native/` as LLVM's text.

They are C++, which our own front end compiles. It does so for an NVIDIA chip, since that IR has the plain
pointers and stack of a CPU.
"""

import re
from functools import cache
from pathlib import Path
from typing import Final

from hipfront import compiler
from hipfront.options import ContractionMode, OptimisationLevel, Options
from hipfront.source.tokens import SourceFile

_FOLDER: Final = Path(__file__).with_name("native")
_HEADERS: Final = {"runtime": ("machine.h", "races.h", "memory.h", "gathering.h")}
_OPTIONS: Final = Options(
    target_cpu="sm_80",
    standard=20,
    includes_runtime=False,
    optimisation=OptimisationLevel.O2,
    llvm_passes=False,
    llvm_version=22,
    strict_aliasing=False,
    fp_contract=ContractionMode.OFF,
    warning_flags=("-w",),
)
_CHIP: Final = re.compile(r'"target-(cpu|features)"="[^"]*"|^target .*', re.MULTILINE)
_NARROWING: Final = """
define {narrow} @{name}({wide} %x) {{
  %wide = {widen} {wide} %x to double
  %bits = call i64 @to_{narrow}(double %wide)
  %short = trunc i64 %bits to i16
  %result = bitcast i16 %short to {narrow}
  ret {narrow} %result
}}
"""
_WIDENING: Final = """
define float @__extendhfsf2(half %x) {
  %short = bitcast half %x to i16
  %bits = zext i16 %short to i64
  %wide = call double @from_half(i64 %bits)
  %result = fptrunc double %wide to float
  ret float %result
}
"""
# LLVM calls these where the CPU has no instruction, and Python's process need not have them.
_CONVERSIONS: Final = _WIDENING + "".join(
    _NARROWING.format(name=f"__trunc{source}f{letter}f2", narrow=narrow, wide=wide, widen=widen)
    for source, wide, widen in (("s", "float", "fpext"), ("d", "double", "bitcast"))
    for letter, narrow in (("h", "half"), ("b", "bfloat"))
)


@cache
def library_text(name: str) -> str:
    files = ("numbers.h", *_HEADERS.get(name, ()), f"{name}.hip")
    source = "".join(f'#line 1 "{file}"\n{(_FOLDER / file).read_text()}' for file in files)
    product, diagnostics = compiler.run(compiler.to_ir, SourceFile(files[-1], source), _OPTIONS)
    if product is None:
        raise RuntimeError("\n".join(map(str, diagnostics)))
    return _CHIP.sub("", str(product.content)) + (_CONVERSIONS if name == "runtime" else "")
