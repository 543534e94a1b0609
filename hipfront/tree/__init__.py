"""Types, declarations, and the typed tree. Sema makes them and code generation reads them.

Types are interned, so `is` compares them. A qualified type is a copy of its unqualified one. A declaration
points to its parent, and a namespace, class or enum is also a scope. Each expression has its type, its
value category and the token that an error would point to.
"""
