"""Deducing and instantiating templates.

Deduction matches a template's signature, which was parsed with its parameters unbound, against the
arguments. There is no substitution into a tree. To get an instance, the parameters are bound in a new scope
and the template's tokens are parsed again there. An error while a signature is parsed in that way is a
substitution failure.
"""
