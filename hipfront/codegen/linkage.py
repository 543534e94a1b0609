"""Which definitions are emitted, and how other modules see them."""

from __future__ import annotations

from hipfront.ir.module import Global
from hipfront.options import Options
from hipfront.sema.declarations import attributes
from hipfront.sema.templates import instantiation
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Decl, Function, Namespace, Record, Tag, Variable
from hipfront.tree.templates import Pack, ValueArgument

INTERNAL = "internal"
DISCARDABLE = "discardable"  # inline, or implicitly instantiated
INSTANTIATED = "instantiated"  # explicitly
ELSEWHERE = "elsewhere"  # under an `extern template`
STRONG = "strong"


def _mentions_private(part: object) -> bool:
    """Whether a type or template argument names something that no other file can."""
    if isinstance(part, t.Type) and part.shared:
        return False
    if isinstance(part, (t.RecordType, t.EnumType)):
        return _is_private_tag(part.record if isinstance(part, t.RecordType) else part.enum)
    if isinstance(part, ValueArgument):
        return _mentions_private(part.type) or (isinstance(part.value, Decl) and is_private(part.value))
    match part:
        case t.PointerType():
            return _mentions_private(part.pointee)
        case t.ReferenceType():
            return _mentions_private(part.referee)
        case t.ArrayType():
            return _mentions_private(part.element)
        case t.FunctionType():
            return any(map(_mentions_private, (part.result, *part.parameters)))
        case Pack():
            return any(map(_mentions_private, part.items))
    return isinstance(part, Decl) and is_private(part)


def _is_private_tag(tag: Tag) -> bool:
    if tag.is_private is None:
        tag.is_private = is_private(tag)
    return tag.is_private


def is_file_static(decl: Decl) -> bool:
    if isinstance(decl, Function):
        return decl.is_static and isinstance(decl.parent, Namespace)
    if not isinstance(decl, Variable) or not isinstance(decl.parent, Namespace):
        return False
    is_const = decl.type.qualifiers & t.CV == t.CONST
    return decl.is_static or (is_const and not (decl.is_extern or decl.is_inline or decl.template))


def is_private(decl: Decl) -> bool:
    parent = decl.parent
    if parent is None:
        return any(map(_mentions_private, decl.template_arguments))
    if is_file_static(decl) or "internal_linkage" in decl.attributes:
        return True
    if not decl.name and isinstance(decl, Namespace):
        return True
    if decl.template_arguments and any(map(_mentions_private, decl.template_arguments)):
        return True
    if (
        isinstance(decl, Function)
        and not decl.extern_c
        and not decl.type.shared
        and any(map(_mentions_private, decl.type.parameters))
        and decl.is_defined
    ):
        return True
    if isinstance(parent, Function):
        return of_source(parent) in (INTERNAL, STRONG)
    if isinstance(decl, Record) and decl.closure and decl.closure.owner:
        return is_private(decl.closure.owner)
    if not decl.name and isinstance(decl, Tag) and not decl.typedef_name and isinstance(parent, Namespace):
        return True
    if getattr(decl, "extern_c", False) or not parent.parent:
        return False
    return _is_private_tag(parent) if isinstance(parent, Tag) else is_private(parent)


def of_source(decl: Decl) -> str:
    """What C++ says, before the rules for device code."""
    if is_private(decl):
        return INTERNAL
    request, is_inline = decl.linkage_request, getattr(decl, "is_inline", False)
    if request in ("explicit", "extern"):
        return INSTANTIATED if request == "explicit" else ELSEWHERE
    if request != "specialized" and instantiation.is_templated(decl) and not _in_specialized_class(decl):
        return DISCARDABLE
    if isinstance(decl, Variable) and decl.is_redeclared_outside:
        return INSTANTIATED
    return DISCARDABLE if is_inline or isinstance(decl.parent, Function) else STRONG


def _in_specialized_class(decl: Decl) -> bool:
    parent = decl.parent
    if decl.template or not isinstance(parent, Record):
        return False
    return parent.linkage_request == "specialized" or _in_specialized_class(parent)


def is_kernel(decl: Decl) -> bool:
    return isinstance(decl, Function) and decl.side == KERNEL


def _is_used_by_host(decl: Decl) -> bool:
    return isinstance(decl, Variable) and decl.is_used_by_host


def must_emit(decl: Decl) -> bool:
    kind = of_source(decl)
    return kind in (STRONG, INSTANTIATED) or (
        kind != ELSEWHERE and (is_kernel(decl) or _is_used_by_host(decl) or "used" in decl.attributes)
    )


def apply(options: Options, decl: Decl, value: Global, defined: bool) -> None:
    kind = of_source(decl)
    is_exposed_static = kind == INTERNAL and _is_used_by_host(decl)
    if "weak" in decl.attributes and kind != INTERNAL:
        value.linkage = (
            "extern_weak"
            if not defined
            else "weak_odr"
            if getattr(value, "global_constant", False)
            else "weak"
        )
    elif defined and kind == ELSEWHERE and isinstance(decl, Function):
        value.linkage = "available_externally"
    elif defined and not is_kernel(decl) and not is_exposed_static:
        # Device code is not linked with other files, so an explicit instantiation has no outside users.
        value.linkage = {INTERNAL: "internal", INSTANTIATED: "internal", DISCARDABLE: "linkonce_odr"}.get(
            kind, ""
        )
    value.has_comdat = defined and (
        kind in (DISCARDABLE, INSTANTIATED) or (kind == INTERNAL and is_kernel(decl))
    )
    if options.driver_defaults and not options.pic_level:  # the static relocation model
        value.is_dso_local = value.linkage != "extern_weak"
    else:
        is_plain = not (value.linkage or value.has_comdat or options.pic_level)
        value.is_dso_local = defined and isinstance(decl, Function) and is_plain
    value.visibility = "" if value.is_local or is_exposed_static else _visibility(options, decl, defined)


def _visibility(options: Options, decl: Decl, defined: bool) -> str:
    if written := decl.attributes.get("visibility"):
        visibility = attributes.text(written).replace("internal", "hidden")
    else:
        visibility = options.visibility if defined or options.visibility_of_externs else "default"
    seen_by_host = is_kernel(decl) or (isinstance(decl, Variable) and decl.space in ("device", "constant"))
    return (
        "protected"
        if visibility == "hidden" and seen_by_host
        else ""
        if visibility == "default"
        else visibility
    )
