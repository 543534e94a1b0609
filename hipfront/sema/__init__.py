"""The rules of the language: lookup, conversions, overloads, templates and constants."""

from ..deferred_imports import defer

defer(
    __name__,
    """aggregates arithmetic asm bindings builtin_checks casts classes conditionals constraints constructors
    deduction enums evaluation execution generic guides host host_types lambdas layout members namespaces
    objects ordering ranking special_members template_arguments templates vectors""",
)
