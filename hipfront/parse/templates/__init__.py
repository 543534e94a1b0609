"""The grammar of templates, packs, folds and constraints.

Declaring a template parses its parameters and its signature, records where its definition starts, and steps
over the rest. A pack expansion or a constraint is likewise parsed again from its tokens for each set of
arguments.
"""
