"""Runs the library's math functions on this processor, which must have instructions that convert halves.

Their IR is retargeted, and the chip's approximate instructions are replaced by models that are as bad as the
vendor's documents allow. Which way a model errs is chosen by a hash of the operand.
"""

import ctypes
import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

import numpy as np
from llvmlite import binding
from numpy.typing import NDArray

from hipfront.api import read_options
from hipfront.backend.llvm import steps
from hipfront.library import building
from hipfront.library.interface import Export, export_of
from hipfront.target.chips import target_for

Array = NDArray[Any]

_TYPES: Final = {
    "half": ("half", np.float16), "float": ("float", np.float32), "double": ("double", np.float64),
    "short": ("i16", np.int16), "ushort": ("i16", np.uint16), "int": ("i32", np.int32),
    "uint": ("i32", np.uint32), "slong": ("i64", np.int64), "ulong": ("i64", np.uint64),
    "char": ("i8", np.int8), "uchar": ("i8", np.uint8), "bool": ("i1", np.bool_),
}  # fmt: skip
_EXACT: Final = {
    "rcp": "%exact = fdiv double 1.0, %wide",
    "rsq": "%root = call double @llvm.sqrt.f64(double %wide)\n%exact = fdiv double 1.0, %root",
    "sqrt": "%exact = call double @llvm.sqrt.f64(double %wide)",
    **dict.fromkeys(("exp2", "ex2"), "%exact = call double @llvm.exp2.f64(double %wide)"),
    **dict.fromkeys(("log", "lg2"), "%exact = call double @llvm.log2.f64(double %wide)"),
}
_SUPPORT: Final = """
define internal double @spoil(double %exact, double %operand, double %error) {
  %bits = bitcast double %operand to i64
  %high = lshr i64 %bits, 29
  %mixed = xor i64 %bits, %high
  %hash = mul i64 %mixed, -7046029254386353131
  %sign = bitcast i64 %hash to double
  %signed = call double @llvm.copysign.f64(double %error, double %sign)
  %factor = fadd double 1.0, %signed
  %spoilt = fmul double %exact, %factor
  ret double %spoilt
}
define internal float @flush(float %x) {
  %is_denormal = call i1 @llvm.is.fpclass.f32(float %x, i32 144)
  %zero = call float @llvm.copysign.f32(float 0.0, float %x)
  %flushed = select i1 %is_denormal, float %zero, float %x
  ret float %flushed
}
; The neighbour on the side of `toward`, or `exact` itself if a float can hold it.
define internal float @neighbour(double %exact, double %toward) {
  %near = fptrunc double %exact to float
  %back = fpext float %near to double
  %missed = fsub double %exact, %back
  %wanted = fsub double %toward, %exact
  %agreement = fmul double %missed, %wanted
  %moves = fcmp ogt double %agreement, 0.0
  %growth = fmul double %missed, %exact
  %grows = fcmp ogt double %growth, 0.0
  %step = select i1 %grows, i32 1, i32 -1
  %bits = bitcast float %near to i32
  %stepped = add i32 %bits, %step
  %other = bitcast i32 %stepped to float
  %chosen = select i1 %moves, float %other, float %near
  ret float %chosen
}
; Not every C library has this. Of the two floats around the double, the odd one rounds to the right half.
define half @__truncdfhf2(double %x) {
  %inner = call float @neighbour(double %x, double 0.0)
  %back = fpext float %inner to double
  %is_inexact = fcmp one double %back, %x
  %sticky = zext i1 %is_inexact to i32
  %bits = bitcast float %inner to i32
  %odd_bits = or i32 %bits, %sticky
  %odd = bitcast i32 %odd_bits to float
  %result = fptrunc float %odd to half
  ret half %result
}"""
_ESTIMATE: Final = re.compile(
    r"@llvm\.(?:amdgcn|nvvm)\.(rcp|rsq|sqrt|exp2|ex2|log|lg2)\.(?:approx\.)?f(64)?\d*\("
)
_RETARGET: Final = (
    (r"^(target |attributes |!|\$|declare .*@llvm\.).*", ""),
    (r",? addrspace\(\d+\)| #\d+|, ![\w.]+ !\d+| comdat\b|, comdat\b| syncscope\(\"[\w-]+\"\)", ""),
    (r"\baddrspacecast\b", "bitcast"),
    (r"(@llvm\.[\w.]+\.p)\d\b", r"\g<1>0"),
)


def _model(operation: str, is_double: bool) -> str:
    """A float is either neighbour of the exact value, with denormals flushed. A double is off by 2^-23."""
    operands = f"double %exact, double %wide, double {2**-23:.30f}"
    spoil = f"{_EXACT[operation]}\n%spoilt = call double @spoil({operands})"
    if is_double:
        return f"define internal double @{operation}.f64(double %wide) {{\n{spoil}\nret double %spoilt }}\n"
    return f"""define internal float @{operation}.f32(float %x) {{
      %flushed = call float @flush(float %x)
      %wide = fpext float %flushed to double
      {spoil}
      %chosen = call float @neighbour(double %exact, double %spoilt)
      %result = call float @flush(float %chosen)
      ret float %result }}\n"""


def _type(spelling: str) -> tuple[str, np.dtype[Any]]:
    """Of a value, or of what a pointer points to."""
    word = spelling.removesuffix(" *").split()[-1]
    name = word.rstrip("24")
    in_ir, dtype = _TYPES[name]
    if lanes := word.removeprefix(name):
        return f"<{lanes} x {in_ir}>", np.dtype((dtype, int(lanes)))
    return in_ir, np.dtype(dtype)


def _loop(symbol: str, export: Export) -> str:
    """Calls the function for each row. It has an array for each parameter, and one for the result."""
    body, arguments = "", []
    for index, spelling in enumerate(export.parameters):
        type = _type(spelling)[0]
        body += f"%at{index} = getelementptr {type}, ptr %array{index}, i64 %row\n"
        body += f"%value{index} = load {type}, ptr %at{index}, align 1\n"
        arguments.append(f"ptr %at{index}" if spelling.endswith("*") else f"{type} %value{index}")
    if export.result == "void":
        body += f"call void @{symbol}({', '.join(arguments)})"
    else:
        type = _type(export.result)[0]
        body += f"""%result = call {type} @{symbol}({", ".join(arguments)})
          %at = getelementptr {type}, ptr %results, i64 %row
          store {type} %result, ptr %at, align 1"""
    arrays = "".join(f", ptr %array{index}" for index in range(len(arguments)))
    return f"""define void @each{symbol}(i64 %count, ptr %results{arrays}) {{
      start: br label %loop
      loop: %row = phi i64 [0, %start], [%next, %loop]
        {body}
        %next = add i64 %row, 1
        %goes_on = icmp ult i64 %next, %count
        br i1 %goes_on, label %loop, label %done
      done: ret void }}\n"""


def retargeted(text: str) -> str:
    for pattern, replacement in _RETARGET:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text


def load(text: str) -> binding.ExecutionEngine:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_default_triple().create_target_machine(
        features=binding.get_host_cpu_features().flatten(), opt=0
    )
    module = binding.parse_assembly(text)
    steps.simplify(module, machine)
    engine: binding.ExecutionEngine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine


class OnCpu:
    """The functions of these symbols, as they are compiled for a chip."""

    def __init__(self, symbols: Iterable[str], chip: str = "gfx942", flags: Sequence[str] = ()) -> None:
        options = read_options(chip, flags)
        target = target_for(options)
        self._exports = {symbol: export for symbol in symbols if (export := export_of(symbol, target))}
        text = retargeted(building.text_for(self._exports, options))
        models = "".join(_model(operation, bool(wide)) for operation, wide in set(_ESTIMATE.findall(text)))
        text = _ESTIMATE.sub(lambda found: f"@{found[1]}.f{found[2] or 32}(", text)
        loops = "".join(_loop(symbol, export) for symbol, export in self._exports.items())
        self._engine = load(text + _SUPPORT + models + loops)

    def results(self, symbol: str, *operands: Any) -> list[Array]:
        """The result for each row of operands, then whatever is stored through the remaining parameters."""
        export = self._exports[symbol]
        dtypes = [_type(spelling)[1] for spelling in export.parameters]
        arrays = [np.ascontiguousarray(x, dtype.base) for x, dtype in zip(operands, dtypes, strict=False)]
        count = len(arrays[0])
        outputs = [np.zeros(count, dtype) for dtype in dtypes[len(operands) :]]
        result = np.zeros(count, _type(export.result.replace("void", "int"))[1])
        pointers = [array.ctypes.data for array in (result, *arrays, *outputs)]
        loop = ctypes.CFUNCTYPE(None, ctypes.c_int64, *[ctypes.c_void_p] * len(pointers))
        loop(self._engine.get_function_address(f"each{symbol}"))(count, *pointers)
        return outputs if export.result == "void" else [result, *outputs]

    def __call__(self, symbol: str, *operands: Any) -> Array:
        return self.results(symbol, *operands)[0]
