"""Runs device functions on this CPU, by retargeting their IR and compiling it with llvmlite."""

import ctypes
import re
from contextlib import contextmanager
from functools import cache, partial

import llvmlite.binding as llvm
import ml_dtypes
import numpy as np

import hipfront

FLOATS = {"half": np.float16, "bfloat": ml_dtypes.bfloat16, "float": np.float32, "double": np.float64}
CONSTANT = re.compile(r"\b(half|bfloat|float|double)\b|(?<= )(f0x\w+|[+-](?:inf|qnan)|-?\d\.\d+e[+-]\d+)")


def _with_old_constants(line):
    """llvmlite's LLVM is older than 23, and wants each constant as the bits of a double."""
    dtype = None

    def respell(found):
        nonlocal dtype
        type, text = found.groups()
        if type:
            dtype = FLOATS[type]
            return type
        if text.startswith("f0x"):
            value = np.frombuffer(bytes.fromhex(text[3:])[::-1], dtype)[0]
        else:
            value = dtype(float(text.replace("q", "")))
        return f"0x{int(np.float64(value).view(np.uint64)):016X}"

    return CONSTANT.sub(respell, line[0])


RETARGET = [
    (r"^ .*", _with_old_constants),
    (r"(?<=itofp) contract", ""),
    (r"^(target |attributes |!|\$|@llvm\.compiler\.used|declare .*@(llvm\.(?!amdgcn)|__ocml_)).*", ""),
    (r",? addrspace\(\d+\)| #\d+|, ![\w.]+ !\d+| comdat\b|, comdat\b| syncscope\(\"[\w-]+\"\)", ""),
    (r"\baddrspacecast\b", "bitcast"),
    (r" immarg\b", ""),
    (r"@llvm\.[\w.]+", lambda name: re.sub(r"\.p\d\b", ".p0", name[0])),
]

# LLVM converts to and from 16-bit floats through functions that the C library may not have.
NARROW = {"hf": "half", "bf": "bfloat"}


OCML_TYPES = {
    "f16": "half",
    "f32": "float",
    "f64": "double",
    "s32": "i32",
    "u32": "i32",
    "s64": "i64",
    "u64": "i64",
}
ROUNDINGS = {"rtz": 0, "rte": 1, "rtp": 2, "rtn": 3}  # as llvm.set.rounding numbers them

# A trap jumps back to the caller, which then returns true.
GUARD = """
    @finished = global i64 0
    @landing = global [64 x i64] zeroinitializer, align 16
    declare i32 @_setjmp(ptr) returns_twice
    declare void @_longjmp(ptr, i32) noreturn
    define void @trap() {{
      call void @_longjmp(ptr @landing, i32 1)
      unreachable
    }}
    define i32 @guarded({parameters}) {{
      %trapped = call i32 @_setjmp(ptr @landing) returns_twice
      switch i32 %trapped, label %done [i32 0, label %start]
    start:
      call void @test({parameters})
      br label %done
    done:
      ret i32 %trapped
    }}"""


class TrapError(Exception):
    """The device code trapped."""


def nearest(values, dtype):
    """Rounds once. ml_dtypes alone would round a double twice, by way of float."""
    with np.errstate(all="ignore"):
        values = np.asarray(values, np.float64)
        single = values.astype(np.float32)
        bits = single.view(np.uint32) - (abs(single) > abs(values))
        return (bits | (single != values)).astype(np.uint32).view(np.float32).astype(dtype)


def _callback(name, result, parameter, function):
    stand_in(name, ctypes.CFUNCTYPE(result, parameter)(function))


def stand_in(name, pointer):
    llvm.add_symbol(name, ctypes.cast(pointer, ctypes.c_void_p).value)
    _CALLBACKS.append(pointer)


def _narrow(dtype, bits):
    return int(nearest(np.array([bits], np.uint64).view(np.float64), dtype).view(np.uint16)[0])


def _runtime():
    ir = ""
    for code, narrow in NARROW.items():
        _callback(
            f"narrow_{code}",
            ctypes.c_uint16,
            ctypes.c_uint64,
            cache(partial(_narrow, FLOATS[narrow])),
        )
        ir += f"""
            declare i16 @narrow_{code}(i64)
            define {narrow} @__truncdf{code}2(double %x) {{
              %wide = bitcast double %x to i64
              %bits = call i16 @narrow_{code}(i64 %wide)
              %result = bitcast i16 %bits to {narrow}
              ret {narrow} %result
            }}
            define {narrow} @__truncsf{code}2(float %x) {{
              %wide = fpext float %x to double
              %result = call {narrow} @__truncdf{code}2(double %wide)
              ret {narrow} %result
            }}"""
    _callback(
        "widen", ctypes.c_float, ctypes.c_uint16, cache(lambda bits: float(np.uint16(bits).view(np.float16)))
    )
    return f"""{ir}
        declare float @widen(i16 zeroext)
        define float @__extendhfsf2(half %x) {{
          %bits = bitcast half %x to i16
          %result = call float @widen(i16 zeroext %bits)
          ret float %result
        }}"""


def _rounded(name, operation, mode, result, operand):
    """AMD's function with a stated rounding, computed by this processor in that mode."""
    result, operand = (OCML_TYPES[code] for code in (result, operand or result))
    count = {"cvt": 1, "fma": 3}.get(operation, 2)
    conversion = {"s": "sitofp", "u": "uitofp", "f": "fptrunc"}[name[-3]]
    intrinsic = {"cvt": conversion, "fma": "fma"}.get(operation, f"f{operation}")
    parameters = ", ".join(f"{operand} %x{index}" for index in range(count))
    return f"""
        define {result} @__ocml_{name}({parameters}) strictfp {{
          call void @llvm.set.rounding(i32 {ROUNDINGS[mode]}) strictfp
          %result = call {result} @llvm.experimental.constrained.{intrinsic}(
              {parameters}, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
          store volatile {result} %result, ptr @finished
          call void @llvm.set.rounding(i32 {ROUNDINGS["rte"]}) strictfp
          ret {result} %result
        }}"""


def _ocml(whole_name):
    """AMD's function of one argument, computed in double by NumPy."""
    if found := re.fullmatch(r"(cvt|add|sub|mul|fma)_?(rt[npz])_(f\d+)(?:_(\w+))?", whole_name):
        return _rounded(whole_name, *found.groups())
    name, _, suffix = whole_name.rpartition("_")
    special = {"rsqrt": lambda x: 1 / np.sqrt(x), "exp10": lambda x: np.power(10.0, x)}
    _callback(f"numpy_{name}", ctypes.c_double, ctypes.c_double, special.get(name) or getattr(np, name))
    type = OCML_TYPES[suffix]
    return f"""
        declare double @numpy_{name}(double)
        define {type} @__ocml_{name}_{suffix}({type} %x) {{
          %wide = fpext {type} %x to double
          %exact = call double @numpy_{name}(double %wide)
          %result = fptrunc double %exact to {type}
          ret {type} %result
        }}"""


def _array(type, address):
    """What is at `address`, as a writable array with an element for each lane of the IR's type."""
    lanes, element = re.search(r"(?:<(\d+) x )?(half|bfloat|float|double|ptr|i\d+)\b", type).groups()
    dtype = np.dtype(
        FLOATS.get(element) or {"ptr": "u8", "i1": "u1"}.get(element) or f"u{int(element[1:]) // 8}"
    )
    return np.frombuffer((ctypes.c_char * (dtype.itemsize * int(lanes or 1))).from_address(address), dtype)


def _modelled(declaration, models):
    """In place of a declaration, a function that hands a model its arguments, each as an array of lanes."""
    result, name, listed = declaration.groups()
    found = next(filter(None, (re.fullmatch(pattern, name) for pattern in models)), None)
    if not found:
        return declaration[0]
    types = [re.match(r"<.*?>|\w+", type)[0] for type in listed.split(", ") if type]

    def call(*addresses):
        value = models[found.re.pattern](found, *map(_array, types, addresses[1:]))
        if result != "void":
            _array(result, addresses[0])[:] = value

    stand_in(f"model.{name}", ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * (len(types) + 1))(call))
    slots = ", ".join(f"ptr %slot{index}" for index in range(len(types) + 1))
    body = [f"%slot{index} = alloca [128 x i8], align 128" for index in range(len(types) + 1)]
    body += [f"store {type} %x{index}, ptr %slot{index}" for index, type in enumerate(types, 1)]
    body += [f"call void @model.{name}({slots})"]
    body += ["ret void"] if result == "void" else [f"%y = load {result}, ptr %slot0", f"ret {result} %y"]
    parameters = ", ".join(f"{type} %x{index}" for index, type in enumerate(types, 1))
    return "\n".join(
        [f"declare void @model.{name}({slots})", f"define {result} @{name}({parameters}) {{", *body, "}"]
    )


llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
_CALLBACKS = []
_RUNTIME = _runtime()


@contextmanager
def compiled(source, count, chip="gfx1100", stand_ins=None, options=(), models=None):
    """Gives `extern "C" __device__ void test(...)` as a function of `count` arrays.

    `stand_ins` maps the names of intrinsics and of library functions to ctypes callbacks. `models` maps
    patterns of such names to functions of the match and of arrays, which serve for vectors too.
    """
    ir = (
        hipfront.compile(source, chip, options)
        .ir.replace("@llvm.trap(", "@trap(")
        .replace("declare void @trap()", ";")
    )
    for name, pointer in (stand_ins or {}).items():
        ir = ir.replace(f"@{name}(", f"@host.{name}(")
        stand_in(f"host.{name}", pointer)
    if models:
        ir = re.sub(r"@llvm\.(amdgcn|nvvm)\.", r"@\1.", ir)
    for pattern, replacement in RETARGET:
        ir = re.sub(pattern, replacement, ir, flags=re.M)
    if models:
        declaration = r"^declare .*?(<.*?>|\w+) @([\w.]+)\((.*)\).*"
        ir = re.sub(declaration, partial(_modelled, models=models), ir, flags=re.M)
    ir += "".join(map(_ocml, set(re.findall(r"@__ocml_(\w+)", ir))))
    ir += GUARD.format(parameters=", ".join(f"ptr %array{index}" for index in range(count)))
    module = llvm.parse_assembly(ir + _RUNTIME)
    # At level 0, the x86 back end garbles the results of some intrinsics on bfloat and on pairs of half.
    machine = llvm.Target.from_default_triple().create_target_machine(opt=1)
    with llvm.create_mcjit_compiler(module, machine) as engine, np.errstate(all="ignore"):
        engine.finalize_object()
        guarded = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * count)(
            engine.get_function_address("guarded")
        )

        def test(*arrays):
            if guarded(*[array.ctypes.data for array in arrays]):
                raise TrapError

        yield test


def run(source, *arrays, **settings):
    with compiled(source, len(arrays), **settings) as test:
        test(*arrays)
