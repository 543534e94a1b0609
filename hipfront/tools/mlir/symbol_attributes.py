"""The attributes of functions, their parameters and globals. Most convert straight to LLVM's spelling."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from hipfront.ir.types import quote
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir.attributes import Attribute, DialectAttribute
from hipfront.tools.mlir.constraints import Kind

# Any other name in `passthrough` is a string attribute, as in MLIR.
_KEYWORD_LIST: Final = """
    alwaysinline builtin cold convergent disable_sanitizer_instrumentation fn_ret_thunk_extern hot
    inlinehint jumptable minsize mustprogress naked nobuiltin nocallback nocf_check
    nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge
    nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync
    nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine readnone
    readonly returns_twice safestack sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag
    sanitize_thread shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq
    sspstrong strictfp uwtable willreturn writeonly
"""
_KEYWORDS: Final = frozenset(_KEYWORD_LIST.split())
_KEYWORDS_WITH_VALUE: Final = ("alignstack", "allockind", "allocsize", "memory", "vscale_range")


def _spelt(kind: Kind, spell: Callable[[Any], str | None]) -> Kind:
    def convert(attribute: Attribute) -> str | None:
        value = kind.convert(attribute)
        return None if value is None else spell(value)

    return Kind(kind.description, convert)


def _keyword(word: str) -> Kind:
    return _spelt(c.UNIT, lambda _: word)


def _valued(kind: Kind, template: str) -> Kind:
    return _spelt(kind, template.format)


def _sizes(name: str) -> Kind:
    kind = c.I32_ARRAY._replace(description="must be integer array with maximum 3 index")
    return _spelt(
        kind, lambda sizes: f'"{name}"="{",".join(map(str, sizes))}"' if 0 < len(sizes) < 4 else None
    )


def _passed(item: Attribute) -> str | None:
    if isinstance(item, str) and item and item not in _KEYWORDS_WITH_VALUE:
        return item if item in _KEYWORDS else quote(item)
    match item:
        case [str(name), str(value)] if name and name not in _KEYWORDS and name not in _KEYWORDS_WITH_VALUE:
            return f"{quote(name)}={quote(value)}"
    return None


def _passthrough(items: list[Attribute]) -> str | None:
    words = list(filter(None, map(_passed, items)))
    return " ".join(words) if len(words) == len(items) else None


def _features(attribute: Attribute) -> str | None:
    if not isinstance(attribute, DialectAttribute) or attribute.name != "llvm.target_features":
        return None
    features = [token for token in attribute.tokens if token not in ("[", ",", "]")]
    if not all(feature.startswith(('"+', '"-')) for feature in features):
        return None
    return '"target-features"=' + quote(",".join(feature[1:-1] for feature in features))


FUNCTION: Final = {
    "always_inline": _keyword("alwaysinline"),
    "no_inline": _keyword("noinline"),
    "inline_hint": _keyword("inlinehint"),
    "optimize_none": _keyword("optnone"),
    "convergent": _keyword("convergent"),
    "no_unwind": _keyword("nounwind"),
    "will_return": _keyword("willreturn"),
    "passthrough": _spelt(
        c.ARRAY._replace(description="array of keywords, strings or pairs of strings"), _passthrough
    ),
    "target_cpu": _spelt(c.STRING, lambda cpu: '"target-cpu"=' + quote(cpu)),
    "target_features": Kind("#llvm.target_features, each starting with + or -", _features),
    "nvvm.maxntid": _sizes("nvvm.maxntid"),
    "nvvm.reqntid": _sizes("nvvm.reqntid"),
    "nvvm.cluster_dim": _sizes("nvvm.cluster_dim"),
    "nvvm.cluster_max_blocks": _valued(c.COUNT, '"nvvm.maxclusterrank"="{}"'),
    "nvvm.minctasm": _valued(c.COUNT, '"nvvm.minctasm"="{}"'),
    "nvvm.maxnreg": _valued(c.COUNT, '"nvvm.maxnreg"="{}"'),
    "nvvm.blocksareclusters": _keyword('"nvvm.blocksareclusters"'),
}
_PLAIN_PARAMETER: Final = (
    "noalias nonnull noundef nofree readonly readnone writeonly returned signext zeroext inreg"
)
PARAMETER: Final = {
    **{f"llvm.{word}": _keyword(word) for word in _PLAIN_PARAMETER.split()},
    **{f"llvm.{word}": _valued(c.TYPE, word + "({})") for word in ("byval", "byref", "sret")},
    "llvm.nocapture": _keyword("captures(none)"),
    "llvm.align": _valued(c.ALIGNMENT, "align {}"),
    "llvm.dereferenceable": _valued(c.COUNT, "dereferenceable({})"),
    "llvm.dereferenceable_or_null": _valued(c.COUNT, "dereferenceable_or_null({})"),
    "nvvm.grid_constant": _keyword('"nvvm.grid_constant"'),
}
_LINKAGES: Final = (
    "external available_externally linkonce linkonce_odr weak weak_odr"
    " appending internal private extern_weak common"
)
SYMBOL: Final = {
    "sym_name!": c.STRING,
    "sym_visibility": c.STRING,
    "linkage": c.enumeration("llvm.linkage", _LINKAGES),
    "visibility_": c.enumeration("llvm.visibility", "default hidden protected", range(3)),
    "unnamed_addr": c.enumeration("llvm.unnamed_addr", "none local_unnamed_addr unnamed_addr", range(3)),
    "dso_local": c.UNIT,
    "section": c.STRING,
    "alignment": c.ALIGNMENT,
}
