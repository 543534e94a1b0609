"""Flags, output files, and the state of the interpreter during a compile."""
