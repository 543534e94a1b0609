"""Symbols, by the Itanium C++ ABI.

`mangling.py` writes names and types, and keeps the substitutions that shorten a repeated one. The other
modules write the expressions and constraints that appear in a template's signature.
"""
