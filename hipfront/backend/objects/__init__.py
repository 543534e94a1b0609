"""AMD's code objects, in plain Python.

`elf` reads and writes the format. `linker` turns one relocatable object into a shared one, whose sections
`layout` places. `bundle` joins those of several chips, and `resources` reads each kernel's needs back.
"""
