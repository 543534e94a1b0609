"""What `__has_feature`, `__has_attribute` and their kin answer."""

from collections.abc import Mapping


def _since(standard: int, names: str) -> dict[str, int]:
    return dict.fromkeys(names.split(), standard)


# name -> the first C++ standard that has it
FEATURES: Mapping[str, int] = {
    **_since(
        11,
        """
        attribute_deprecated_with_message attribute_ext_vector_type attribute_overloadable
        attribute_unavailable_with_message cuda_noinline_keyword enumerator_attributes nullability tls
        cxx_alias_templates cxx_alignas cxx_alignof cxx_atomic cxx_attributes cxx_auto_type cxx_constexpr
        cxx_decltype cxx_decltype_incomplete_return_types cxx_default_function_template_args
        cxx_defaulted_functions cxx_delegating_constructors cxx_deleted_functions cxx_explicit_conversions
        cxx_generalized_initializers cxx_implicit_moves cxx_inheriting_constructors cxx_inline_namespaces
        cxx_lambdas cxx_local_type_template_args cxx_noexcept cxx_nonstatic_member_init cxx_nullptr
        cxx_override_control cxx_range_for cxx_raw_string_literals cxx_reference_qualified_functions cxx_rtti
        cxx_rvalue_references cxx_static_assert cxx_strong_enums cxx_thread_local cxx_trailing_return
        cxx_unicode_literals cxx_unrestricted_unions cxx_user_literals cxx_variadic_templates
        has_trivial_assign has_trivial_constructor has_trivial_copy has_trivial_destructor
        has_virtual_destructor is_abstract is_base_of is_class is_constructible is_convertible_to is_empty
        is_enum is_final is_literal is_pod is_polymorphic is_standard_layout is_trivial
        is_trivially_assignable is_trivially_constructible is_trivially_copyable is_union underlying_type
        """,
    ),
    **_since(
        14,
        """
        cxx_aggregate_nsdmi cxx_binary_literals cxx_contextual_conversions cxx_decltype_auto
        cxx_generic_lambdas cxx_init_captures cxx_relaxed_constexpr cxx_return_type_deduction
        cxx_variable_templates
        """,
    ),
}

EXTENSIONS: Mapping[str, int] = {
    **FEATURES,
    **_since(
        11,
        """
        c_alignas c_alignof c_atomic c_generic_selections c_static_assert c_thread_local cxx_binary_literals
        cxx_fixed_enum cxx_init_captures cxx_variable_templates gnu_asm overloadable_unmarked
        pragma_clang_attribute_namespaces statement_attributes_with_gnu_syntax
        """,
    ),
}

STANDARD_ATTRIBUTES: Mapping[str, int] = {
    "assume": 202207,
    "carries_dependency": 200809,
    "deprecated": 201309,
    "fallthrough": 201603,
    "likely": 201803,
    "maybe_unused": 201603,
    "no_unique_address": 201803,
    "nodiscard": 201907,
    "noreturn": 200809,
    "unlikely": 201803,
}

_GNU_AND_CLANG = "always_inline fallthrough noinline warn_unused_result"
_GNU = """
    abi_tag alias aligned alloc_align alloc_size artificial assume_aligned cleanup cold const constructor
    deprecated destructor error flatten format format_arg gnu_inline hot leaf malloc may_alias mode
    no_instrument_function nodebug nonnull noreturn nothrow packed pure retain returns_nonnull section target
    unused used vector_size visibility warning weak weakref
"""
_CLANG = """
    address_space amdgpu_flat_work_group_size amdgpu_max_num_work_groups amdgpu_num_sgpr amdgpu_num_vgpr
    amdgpu_waves_per_eu annotate convergent ext_vector_type internal_linkage lifetimebound
    loader_uninitialized minsize musttail no_builtin no_sanitize noconvergent noduplicate noescape nomerge
    optnone overloadable trivial_abi unavailable uninitialized
"""
_UNSCOPED = "align_value constant device diagnose_if enable_if global host launch_bounds managed shared"

# scope -> attributes; the empty scope is __attribute__((...))
ATTRIBUTES: Mapping[str, frozenset[str]] = {
    "gnu": frozenset(f"{_GNU_AND_CLANG} {_GNU}".split()),
    "clang": frozenset(f"{_GNU_AND_CLANG} {_CLANG}".split()),
    "": frozenset(f"{_GNU_AND_CLANG} {_GNU} {_CLANG} {_UNSCOPED}".split()),
}

TARGET: Mapping[str, tuple[str, ...]] = {
    "__is_target_arch": ("amdgcn", "amdgpu"),
    "__is_target_vendor": ("amd",),
    "__is_target_os": ("amdhsa",),
    "__is_target_environment": ("unknown",),
}
