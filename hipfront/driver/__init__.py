"""From a command line to the compiles that it asks for, and their outputs.

`arguments` reads the words against the table in `flags`, whose `effects` fill in a `Request`. `settings`
applies the rules that relate flags to one another, giving frozen `Options` for each chip, and `jobs` pairs
those with inputs and outputs. The other modules write files, report diagnostics and check `-verify`.
"""
