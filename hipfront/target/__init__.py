"""What is known of the chips, and of the system that Clang would compile for.

Nearly all of it is data in text files, which `scripts/learn` writes by asking Clang: the chips and their
features, the predefined macros, the macros of system headers, and the builtins in `builtins/`. The modules
here read only the rows that a compile asks for, and keep them for later compiles.
"""
