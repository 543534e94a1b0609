"""The rules for host code, which is read only to learn which kernels and device variables it uses.

Names from host libraries are not modelled. They have unknown types, which put off every check as dependent
types do. Reading ends in a proof or an error: where something unknown could add a kernel, choose an overload
or change a closure, the line is reported.

- `state` holds what has been learnt so far, and `host` has the hooks that the rest of sema calls.
- `reach` tells which names and declarations can lead to a kernel template.
- `host_types` works out the types that follow although a library is involved.
- `identity` tells whether a library's type may be the same as another.
- `implicit` finds the calls that no statement spells, and `escapes` those that a library may make.
- `closures` checks that a lambda's layout and number do not depend on a library.
"""
