"""Which definitions are emitted, and how other modules see them."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final

from hipfront.ir.module import GlobalValue, GlobalVariable, Linkage, Visibility
from hipfront.sema.templates import instantiation
from hipfront.source.stack import deeper
from hipfront.target.vendors import AMDGCN
from hipfront.tree import types as t
from hipfront.tree.declarations import KERNEL, Decl, Function, Namespace, Record, Tag, Variable, enclosing
from hipfront.tree.kinds import MemorySpace, SpecializationKind
from hipfront.tree.templates import Pack, ValueArgument

if TYPE_CHECKING:
    from hipfront.codegen.unit import CodeGenModule


class SourceLinkage(Enum):
    INTERNAL = auto()
    DISCARDABLE = auto()  # inline, or implicitly instantiated
    INSTANTIATED = auto()  # explicitly
    ELSEWHERE = auto()  # under an `extern template`
    STRONG = auto()


# Without -fgpu-rdc no other file is linked, so an explicit instantiation has no outside users.
_OF_DEFINITION: Final = {
    SourceLinkage.INTERNAL: Linkage.INTERNAL,
    SourceLinkage.INSTANTIATED: Linkage.INTERNAL,
    SourceLinkage.DISCARDABLE: Linkage.LINKONCE_ODR,
}


def _mentions_private(part: object) -> bool:
    """Whether a type or template argument names something that no other file can."""
    if isinstance(part, t.Type) and part.shared:
        return False
    if isinstance(part, (t.RecordType, t.EnumType)):
        return _is_private_tag(part.record if isinstance(part, t.RecordType) else part.enum)
    if isinstance(part, ValueArgument):
        type, value = part.type, part.value
        return _mentions_private(type) or (isinstance(value, Decl) and deeper(6, is_private, value))
    return deeper(6, _has_private_part, part)


def _has_private_part(part: object) -> bool:
    match part:
        case t.PointerType():
            return _mentions_private(part.pointee)
        case t.MemberPointerType():
            return _mentions_private(part.pointee) or _mentions_private(part.owner)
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
        tag.is_private = deeper(6, is_private, tag)
    return tag.is_private


def is_file_static(decl: Decl) -> bool:
    if isinstance(decl, Function):
        return decl.is_static and isinstance(decl.parent, Namespace)
    if not isinstance(decl, Variable) or not isinstance(decl.parent, Namespace):
        return False
    is_const = decl.type.qualifiers & t.CV == t.CONST
    return decl.is_static or (is_const and not (decl.is_extern or decl.is_inline or decl.template))


def _is_in_class_of_plain_function(decl: Decl) -> bool:
    """Unless the outermost function is inline, Clang makes a local class's generic lambdas internal."""
    in_class = verdict = False
    for outer in enclosing(decl.parent):
        if isinstance(outer, Function):
            verdict = in_class and not outer.is_inline
        elif isinstance(outer, Record) and not outer.closure:
            in_class = True
    return verdict


def is_private(decl: Decl) -> bool:
    parent = decl.parent
    if parent is None:
        return any(map(_mentions_private, decl.template_arguments))
    if is_file_static(decl) or "internal_linkage" in decl.attributes:
        return True
    if not decl.name and isinstance(decl, Namespace):
        return True
    if any(_mentions_private(argument) for argument in decl.template_arguments):
        return True
    if (
        isinstance(decl, Function)
        and not decl.extern_c
        and not decl.type.shared
        and any(_mentions_private(parameter) for parameter in decl.type.parameters)
        and decl.is_defined
    ):
        return True
    if (
        decl.name == "operator()"
        and decl.template
        and decl.template.is_lambda
        and _is_in_class_of_plain_function(decl)
    ):
        return True
    if isinstance(parent, Function):
        closure = decl.closure if isinstance(decl, Record) else None
        if closure and (closure.is_internal or closure.default_of is not None):
            return closure.is_internal or deeper(4, is_private, parent)
        return deeper(4, of_source, parent) in (SourceLinkage.INTERNAL, SourceLinkage.STRONG)
    if isinstance(decl, Record) and decl.closure and decl.closure.owner:
        return deeper(4, is_private, decl.closure.owner)
    if not decl.name and isinstance(decl, Tag) and not decl.typedef_name and isinstance(parent, Namespace):
        return True
    if not parent.parent or (isinstance(decl, (Function, Variable)) and decl.extern_c):
        return False
    return _is_private_tag(parent) if isinstance(parent, Tag) else deeper(4, is_private, parent)


def of_source(decl: Decl) -> SourceLinkage:
    """What C++ says, before the rules for device code."""
    if is_private(decl):
        return SourceLinkage.INTERNAL
    request, is_inline = decl.linkage_request, getattr(decl, "is_inline", False)
    if request in (SpecializationKind.EXPLICIT, SpecializationKind.EXTERN):
        return (
            SourceLinkage.INSTANTIATED if request == SpecializationKind.EXPLICIT else SourceLinkage.ELSEWHERE
        )
    if (
        request != SpecializationKind.SPECIALIZED
        and instantiation.is_templated(decl)
        and not _in_specialized_class(decl)
    ):
        return SourceLinkage.DISCARDABLE
    if isinstance(decl, Variable) and decl.is_redeclared_outside:
        return SourceLinkage.INSTANTIATED
    return (
        SourceLinkage.DISCARDABLE if is_inline or isinstance(decl.parent, Function) else SourceLinkage.STRONG
    )


def _in_specialized_class(decl: Decl) -> bool:
    while not decl.template and isinstance(decl.parent, Record):
        decl = decl.parent
        if decl.linkage_request == SpecializationKind.SPECIALIZED:
            return True
    return False


def is_kernel(decl: Decl) -> bool:
    return isinstance(decl, Function) and decl.side == KERNEL


def _is_used_by_host(decl: Decl) -> bool:
    return isinstance(decl, Variable) and decl.is_used_by_host


def is_needed_by_host(decl: Decl) -> bool:
    return is_kernel(decl) or _is_used_by_host(decl) or "managed" in decl.attributes


def must_emit(decl: Decl) -> bool:
    kind = of_source(decl)
    return kind in (SourceLinkage.STRONG, SourceLinkage.INSTANTIATED) or (
        kind is not SourceLinkage.ELSEWHERE
        and (
            is_kernel(decl)
            or _is_used_by_host(decl)
            or "used" in decl.attributes
            or (kind is SourceLinkage.INTERNAL and "managed" in decl.attributes)
        )
    )


def apply(unit: CodeGenModule, decl: Decl, value: GlobalValue, defined: bool) -> None:
    options, kind = unit.options, of_source(decl)
    is_exposed_static = kind is SourceLinkage.INTERNAL and is_needed_by_host(decl) and not is_kernel(decl)
    if "weak" in decl.attributes and kind is not SourceLinkage.INTERNAL:
        is_constant = isinstance(value, GlobalVariable) and value.global_constant
        weak = Linkage.WEAK_ODR if is_constant else Linkage.WEAK
        value.linkage_type = weak if defined else Linkage.EXTERN_WEAK
    elif defined and kind is SourceLinkage.ELSEWHERE and isinstance(decl, Function):
        value.linkage_type = Linkage.AVAILABLE_EXTERNALLY
    elif defined and not is_kernel(decl) and not is_exposed_static:
        value.linkage_type = _OF_DEFINITION.get(kind, Linkage.EXTERNAL)
    if options.relocatable and defined and "weak" not in decl.attributes:
        is_shared_kernel = is_kernel(decl) and kind in (SourceLinkage.INTERNAL, SourceLinkage.DISCARDABLE)
        if is_shared_kernel or kind is SourceLinkage.INSTANTIATED:
            value.linkage_type = Linkage.WEAK_ODR
    value.has_comdat = defined and (
        kind in (SourceLinkage.DISCARDABLE, SourceLinkage.INSTANTIATED)
        or (kind is SourceLinkage.INTERNAL and is_kernel(decl))
    )
    if options.driver_defaults and not options.pic_level:  # the static relocation model
        value.is_dso_local = value.linkage_type is not Linkage.EXTERN_WEAK
    else:
        is_plain = value.linkage_type is Linkage.EXTERNAL and not (value.has_comdat or options.pic_level)
        value.is_dso_local = defined and isinstance(decl, Function) and is_plain
    is_private = value.is_local or kind is SourceLinkage.INTERNAL
    value.visibility = Visibility.DEFAULT if is_private else _visibility(unit, decl, defined)


def _visibility(unit: CodeGenModule, decl: Decl, defined: bool) -> Visibility:
    known = unit.visibilities
    visibility, is_explicit = (
        known.of(decl, isinstance(decl, Tag)) if unit.s.has_visibility else known.by_flag
    )
    if not (is_explicit or defined or unit.options.visibility_of_externs):
        return Visibility.DEFAULT
    seen_by_host = is_kernel(decl) or (
        isinstance(decl, Variable) and decl.space in (MemorySpace.DEVICE, MemorySpace.CONSTANT)
    )
    is_raised = visibility is Visibility.HIDDEN and seen_by_host and unit.target.vendor is AMDGCN
    return Visibility.PROTECTED if is_raised else visibility
