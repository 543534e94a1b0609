"""The functions of AMD's device libraries that we define ourselves, so that plain kernels need no library.

They are used whether or not a library is installed, so the output does not depend on that.
"""

import re
from typing import Final

from hipfront.backend.task import STAND_IN

_FLOAT_TYPES: Final = {
    "f16": "half",
    "f32": "float",
    "f64": "double",
    "2f16": "<2 x half>",
    "2f32": "<2 x float>",
}
_EVERY_TYPE: Final = "f16 f32 f64 2f16"
_ROUNDINGS: Final = ("ceil", "floor", "rint", "round", "trunc")

# The function, LLVM's intrinsic, how many operands, and the types for which ocml does nothing more.
_OPERATIONS: Final = [
    *((name, name, 1, _EVERY_TYPE) for name in ("fabs", *_ROUNDINGS)),
    ("nearbyint", "rint", 1, _EVERY_TYPE),
    ("sqrt", "sqrt", 1, "f16 f32 f64"),
    *((name, name, 1, "f16 f32") for name in ("exp2", "log2")),
    *((name, name, 1, "f32") for name in ("exp", "log", "log10")),
    *((f"native_{name}", name, 1, "f16 f32") for name in ("sin", "cos")),
    ("copysign", "copysign", 2, _EVERY_TYPE),
    *((name, "maxnum", 2, _EVERY_TYPE) for name in ("fmax", "max")),
    *((name, "minnum", 2, _EVERY_TYPE) for name in ("fmin", "min")),
    *((name, name, 3, _EVERY_TYPE + " 2f32") for name in ("fma", "fmuladd")),
]
_MATH: Final = {
    f"__ocml_{name}_{suffix}": (intrinsic, count, _FLOAT_TYPES[suffix])
    for name, intrinsic, count, suffixes in _OPERATIONS
    for suffix in suffixes.split()
}


_NEVER_COMPILED: Final = ("tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh")
_NOT_COMPILED: Final = {
    "f16": _NEVER_COMPILED,
    "f32": _NEVER_COMPILED,
    "f64": (*_NEVER_COMPILED, "exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "pow"),
}


def _register(name: str, intrinsic: str) -> str:
    reads = "".join(f"%{name}.{axis} = call i32 @llvm.amdgcn.{intrinsic}.{axis}()\n" for axis in "xyz")
    return (
        f"{reads}%{name}.is.x = icmp eq i32 %axis, 0\n%{name}.is.y = icmp eq i32 %axis, 1\n"
        f"%{name}.yz = select i1 %{name}.is.y, i32 %{name}.y, i32 %{name}.z\n"
        f"%{name} = select i1 %{name}.is.x, i32 %{name}.x, i32 %{name}.yz"
    )


def _hidden_argument(name: str, type: str, offset: int) -> str:
    """One of three, for the axis. The offsets are those of code object versions 5 and 6."""
    return (
        f"%{name}.all = getelementptr inbounds i8, ptr addrspace(4) %hidden, i64 {offset}\n"
        f"%{name}.at = getelementptr inbounds {type}, ptr addrspace(4) %{name}.all, i32 %axis\n"
        f"%{name} = load {type}, ptr addrspace(4) %{name}.at"
    )


# How to compute each value from those before it.
_VALUES: Final = {
    "hidden": "%hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()",
    "item": _register("item", "workitem.id"),
    "group": _register("group", "workgroup.id"),
    "whole_groups": _hidden_argument("whole_groups", "i32", 0),
    "size": _hidden_argument("size", "i16", 12),
    "rest": _hidden_argument("rest", "i16", 18),
    "global_offset": _hidden_argument("global_offset", "i64", 40),
    "local_id": "%local_id = zext i32 %item to i64",
    "group_id": "%group_id = zext i32 %group to i64",
    "enqueued_local_size": "%enqueued_local_size = zext i16 %size to i64",
    "local_size": """%is_whole = icmp ult i32 %group, %whole_groups
        %this_size = select i1 %is_whole, i16 %size, i16 %rest
        %local_size = zext i16 %this_size to i64""",
    "num_groups": """%has_rest = icmp ne i16 %rest, 0
        %extra = zext i1 %has_rest to i32
        %groups = add i32 %whole_groups, %extra
        %num_groups = zext i32 %groups to i64""",
    "global_size": """%wide_groups = zext i32 %whole_groups to i64
        %wide_rest = zext i16 %rest to i64
        %in_whole = mul nuw i64 %wide_groups, %enqueued_local_size
        %global_size = add nuw i64 %in_whole, %wide_rest""",
    "global_id": """%before = mul nuw i64 %group_id, %enqueued_local_size
        %unshifted = add nuw i64 %before, %local_id
        %global_id = add i64 %unshifted, %global_offset""",
}
# What each query gives for an axis past the third.
_QUERIES: Final = {
    **dict.fromkeys(("local_id", "group_id", "global_id", "global_offset"), 0),
    **dict.fromkeys(("local_size", "enqueued_local_size", "global_size", "num_groups"), 1),
}


def _steps_for(value: str) -> str:
    steps = ""
    for name, step in reversed(_VALUES.items()):
        if name == value or name in re.findall(r"%([\w.]+)", steps):
            steps = f"{step}\n{steps}"
    return steps


def _define(name: str, result: str, parameters: str, body: str) -> str:
    attributes = 'alwaysinline nounwind "denormal-fp-math"="dynamic,dynamic"'
    head = f"define linkonce_odr hidden {result} @{name}({parameters}) {attributes}"
    return f"{head} {{\n{body}\nret {result} %r\n}}\n"


def stand_in(intrinsic: str) -> tuple[str, str] | None:
    """For an intrinsic that LLVM 22 cannot compile: ocml's function, and a definition that calls it."""
    operation, _, suffix = intrinsic.removeprefix("llvm.").partition(".")
    if not intrinsic.startswith("llvm.") or operation not in _NOT_COMPILED.get(suffix, ()):
        return None
    function, type = f"__ocml_{operation}_{suffix}", _FLOAT_TYPES[suffix]
    operands = ", ".join(f"{type} %{letter}" for letter in ("ab" if operation in ("pow", "atan2") else "a"))
    wrapper = _define(STAND_IN + intrinsic, type, operands, f"%r = call {type} @{function}({operands})")
    return function, f"declare {type} @{function}({operands})\n{wrapper}"


def definition(name: str, code_object_version: int) -> str | None:
    """As LLVM text. Intrinsics need no declarations."""
    if name in _MATH:
        intrinsic, count, type = _MATH[name]
        operands = ", ".join(f"{type} %{letter}" for letter in "abc"[:count])
        return _define(name, type, operands, f"%r = call {type} @llvm.{intrinsic}({operands})")
    query = name.removeprefix("__ockl_get_")
    if query == name or query not in _QUERIES:
        return None
    steps = _steps_for(query)
    if "%hidden" in steps and code_object_version < 5:
        return None
    body = (
        f"%exists = icmp ult i32 %asked, 3\n%axis = select i1 %exists, i32 %asked, i32 0\n{steps}"
        f"%r = select i1 %exists, i64 %{query}, i64 {_QUERIES[query]}"
    )
    return _define(name, "i64", "i32 %asked", body)
