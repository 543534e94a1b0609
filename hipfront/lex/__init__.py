"""The lexer and the preprocessor.

`preprocessor.py` drives the rest. It has `scanner.py` cut each file into directives and runs of text, obeys
the directives, and gives the text to `expander.py`, which replaces macros. The result is one list of tokens.
hipfront's own headers declare nothing themselves: they name libraries, and at the end `splicing.py` inserts
those entries of the libraries that the tokens mention.
"""
