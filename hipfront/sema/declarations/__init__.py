"""Making entities of what the parser read, and initialising them.

Each kind of declaration is first built, then checked, and then entered into its scope or merged with an
earlier declaration of the same entity. `initialization.py` serves arguments and return values as well as
variables.
"""
