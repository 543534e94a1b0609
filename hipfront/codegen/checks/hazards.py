"""Calls of builtins that the chip cannot carry out. Only code that is emitted is judged, as in Clang."""

from __future__ import annotations

from typing import Final

from hipfront.codegen import attributes, origins
from hipfront.codegen.checks import lane_values
from hipfront.codegen.frame import Frame
from hipfront.sema.builtins import builtins as rules
from hipfront.sema.context import error_from
from hipfront.sema.expressions import constants
from hipfront.source.diagnostics import SourceError
from hipfront.source.spelling import nearest
from hipfront.target import builtins as tables
from hipfront.target.builtins import Builtin
from hipfront.target.chips import Target
from hipfront.tree.declarations import HOST
from hipfront.tree.expressions import BuiltinCall, Expr

_SCOPES: Final = ("agent", "cluster", "workgroup", "wavefront", "singlethread")
_SCOPE_NAMES: Final = frozenset(("", "one-as", *_SCOPES, *[scope + "-one-as" for scope in _SCOPES]))
_SCOPES_ELSEWHERE: Final = {
    **dict.fromkeys(("device", "gpu"), "agent"),
    **dict.fromkeys(("block", "cta"), "workgroup"),
    **dict.fromkeys(("warp", "wave", "subgroup"), "wavefront"),
    **dict.fromkeys(("system", "sys"), ""),
    "thread": "singlethread",
}
_FENCE_SPACES: Final = ("global", "local")
_FP4: Final = 4
_FP4_SCALES: Final = {0, 1, 2}

# Each kind of DPP control: its values, the features that it needs, and a feature that rules it out.
_DPP_CONTROLS: Final = {
    "quad_perm": (range(0x100), "", ""),
    "row_shl": (range(0x101, 0x110), "", ""),
    "row_shr": (range(0x111, 0x120), "", ""),
    "row_ror": (range(0x121, 0x130), "", ""),
    "wave shift or rotation": (range(0x130, 0x140, 4), "", "gfx10-insts"),
    "row_mirror": (range(0x140, 0x142), "", ""),
    "row_bcast": (range(0x142, 0x144), "", "gfx10-insts"),
    "row_share": (range(0x150, 0x160), "gfx90a-insts|gfx10-insts", ""),
    "row_xmask": (range(0x160, 0x170), "gfx10-insts", ""),
}


def _with_advice(error: SourceError, target: Target, builtin: Builtin) -> SourceError:
    from hipfront.target.advice import advice

    for text in advice(target, builtin):
        error.note(None, text)
    return error


def _check_gated(f: Frame, target: Target, expr: BuiltinCall, index: int) -> None:
    builtin, argument = expr.builtin, expr.arguments[index]
    value = rules.number_of(argument)
    features = tables.features_for_value(builtin, index, value)
    if target.has(features):
        return
    name = builtin.parameters[index].name
    if name == "size":
        error = rules.invalid_size(target, builtin, index, argument)
    else:
        error = error_from(argument, f"invalid {name} value: {value} needs target feature {features}")
        error.note(None, f"this is {builtin.describe_argument(index)}")
    if f.decl.side & HOST:  # Clang defers the error, and loses its note
        error.notes[:] = [(None, text) for _, text in error.notes]
        origins.with_callers(f.unit, f.function.symbol, error)
    f.s.report(error)


def _may_diverge(f: Frame, expr: BuiltinCall) -> bool:
    """Whether the argument that can save an unselectable builtin may differ between lanes."""
    argument = expr.builtin.fields.get("divergent")
    return argument is not None and constants.try_value(f.s, expr.arguments[int(argument[1:])]) is None


def _check_scale_formats(f: Frame, expr: BuiltinCall) -> None:
    pairs = zip(expr.builtin.parameters, expr.arguments, strict=True)
    formats = {parameter.name: rules.number_of(value) for parameter, value in pairs if parameter.immediate}
    sides = [(formats[f"format_{side}"], formats.get(f"scale_format_{side}", 0)) for side in "ab"]
    fp4_scales = {scale for format, scale in sides if format == _FP4}
    other_scales = {scale for format, scale in sides if format != _FP4}
    if len(fp4_scales) > 1 or not fp4_scales <= _FP4_SCALES or not other_scales <= {0}:
        warning = SourceError(
            expr.at, "the back end will refuse this combination of matrix and scale formats"
        )
        rule = "the scale format is 0, or for fp4 also 1 or 2; two fp4 matrices need the same one"
        f.s.warn("unselectable-builtin", warning.note(None, rule))


def check_call(f: Frame, expr: BuiltinCall) -> None:
    builtin, target = expr.builtin, attributes.target_of(f.unit, f.decl)
    if not target.has(builtin.features):
        message = f"'{builtin.name}' needs target feature {builtin.spelled_features}"
        if builtin.features.endswith("image-insts"):  # Clang names the caller
            message = f"'{f.decl.name}' needs target feature {builtin.features} to call '{builtin.name}'"
        f.s.report(_with_advice(SourceError(expr.at, message), target, builtin))
        return
    if "gated" in builtin.fields and (gated := builtin.gated):
        _check_gated(f, target, expr, gated[0])
    if not tables.can_select(target, builtin) and not _may_diverge(f, expr):
        warning = SourceError(expr.at, f"the back end cannot compile '{builtin.name}' for {target.chip.name}")
        f.s.warn("unselectable-builtin", _with_advice(warning, target, builtin))
    if builtin.family == "amdgcn/lane":
        lane_values.check_arguments(f, expr)
    elif builtin.family == "amdgcn/wmma" and builtin.name.endswith("f8f6f4"):
        _check_scale_formats(f, expr)


def _dpp_problem(target: Target, control: int) -> str:
    for kind, (values, needed, excluded) in _DPP_CONTROLS.items():
        if control in values:
            has_it = target.has(needed) and excluded not in target.features
            return "" if has_it or not target.chip.name else f"({kind}) does not exist on {target.chip.name}"
    return "does not exist on any chip"


def check_dpp_control(f: Frame, expr: BuiltinCall) -> None:
    for parameter, argument in zip(expr.builtin.parameters, expr.arguments, strict=True):
        if parameter.name == "control":
            control = rules.number_of(argument)
            if problem := _dpp_problem(attributes.target_of(f.unit, f.decl), control):
                message = f"DPP control {control:#x} {problem}, so the back end will refuse it"
                f.s.warn("dpp-control", error_from(argument, message))


def check_scope(f: Frame, argument: Expr) -> None:
    name = rules.text_of(argument)
    if name not in _SCOPE_NAMES:
        meant = _SCOPES_ELSEWHERE.get(name.lower(), nearest(name.lower(), _SCOPES))
        meant = name.lower() if name.lower() in _SCOPE_NAMES else meant
        hint = "" if meant is None else f'; did you mean "{meant}"?'
        warning = SourceError(argument.at, f'the back end will refuse the unknown scope "{name}"{hint}')
        names = ", ".join(f'"{scope}"' for scope in _SCOPES)
        f.s.warn("unknown-sync-scope", warning.note(None, f'the scopes are "" for the whole system, {names}'))


def check_fence_space(f: Frame, argument: Expr) -> None:
    name = rules.text_of(argument)
    if name not in _FENCE_SPACES:
        message = (
            f'the back end will ignore the unknown address space "{name}"; it knows "global" and "local"'
        )
        f.s.warn("unknown-sync-scope", SourceError(argument.at, message))
