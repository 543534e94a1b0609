"""Warnings of code that the language allows, but that is a mistake or that the chip cannot carry out.

A function that is never emitted draws none. Builtins and assembly are judged as they are emitted. For the
rest, code generation only collects `suspects`. Once the module is complete, `review` hands those to the
modules that judge them, which it imports only then. They ask a `Program` who calls a function, and for its
`Outline`: which code can run, under which conditions, and which variables change.
"""
