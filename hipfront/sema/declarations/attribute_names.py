"""Attributes by what hipfront does with them. One that Clang knows and that is in no table is refused."""

from typing import Final

# These only steer warnings, analysers, debug information, instrumentation, other targets or the host side.
_WITHOUT_EFFECT: Final = """unused maybe_unused nodiscard warn_unused_result deprecated fallthrough
    nothrow may_alias format format_arg format_matches sentinel lifetimebound lifetime_capture_by no_sanitize
    no_sanitize_address no_sanitize_memory no_sanitize_thread no_address_safety_analysis uninitialized
    disable_sanitizer_instrumentation artificial warn_unused diagnose_if diagnose_as_builtin
    no_instrument_function no_profile_instrument_function xray_never_instrument cdecl flag_enum preferred_name
    preferred_type reinitializes device_builtin cudart_builtin standalone_debug no_stack_protector
    no_split_stack enum_extensibility nonstring noderef nocommon init_priority tls_model always_destroy
    no_specializations suppress unsafe_buffer_usage using_if_exists analyzer_noreturn external_source_symbol
    require_constant_initialization lto_visibility_public no_randomize_layout gcc_struct nosvm nv_weak
    btf_decl_tag btf_type_tag called_once enforce_tcb enforce_tcb_leaf argument_with_type_tag
    pointer_with_type_tag type_tag_for_datatype ownership_holds ownership_returns ownership_takes
    acquire_handle release_handle use_handle consumable callable_when param_typestate return_typestate
    set_typestate test_typestate capability shared_capability reentrant_capability lockable scoped_lockable
    guarded_by guarded_var pt_guarded_by pt_guarded_var acquired_after acquired_before acquire_capability
    acquire_shared_capability release_capability release_shared_capability release_generic_capability
    requires_capability requires_shared_capability try_acquire_capability try_acquire_shared_capability
    assert_capability assert_shared_capability assert_exclusive_lock assert_shared_lock lock_returned
    locks_excluded exclusive_lock_function exclusive_locks_required exclusive_trylock_function unlock_function
    shared_lock_function shared_locks_required shared_trylock_function no_thread_safety_analysis annotate_type
    carries_dependency Owner Pointer"""
WITHOUT_EFFECT: Final = frozenset(_WITHOUT_EFFECT.split())

# These have a function or a variable emitted although nothing uses it.
OF_ROOTS: Final = frozenset(("alias", "ifunc", "constructor", "destructor"))
# These change only the code of one function or variable, and so are refused when device code needs that.
_OF_SYMBOLS: Final = """annotate availability callback common cpu_dispatch cpu_specific disable_tail_calls
    error exclude_from_explicit_instantiation gnu_inline min_vector_width model modular_format naked
    no_builtin no_outline not_tail_called nouwtable returns_twice selectany target_clones unavailable warning
    weak_import weakref zero_call_used_regs"""
# These change how a class is laid out or passed.
OF_CLASSES: Final = frozenset(("trivial_abi", "ms_struct", "vecreturn", "randomize_layout"))
REFUSED_ON_USE: Final = OF_ROOTS | OF_CLASSES | frozenset(_OF_SYMBOLS.split())

# These are honoured, after the checks of attribute_checks.py.
CHECKED: Final = frozenset(
    (
        "aligned",
        "alloc_size",
        "alloc_align",
        "assume_aligned",
        "assume",
        "abi_tag",
        "visibility",
        "type_visibility",
    )
)
