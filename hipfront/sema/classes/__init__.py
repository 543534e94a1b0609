"""What the compiler works out for a class: its layout, its special members, and a lambda's closure.

Most classes are plain, and flags on `Record` say so. For the others, the implicit members are declared when
something first looks for one, and defined when one is used.
"""
