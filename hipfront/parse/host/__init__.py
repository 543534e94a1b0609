"""Reading host code, only as far as is needed to learn which kernels and device variables it uses.

While the file is parsed, the bodies of host functions are stepped over and `host` notes their tokens.
Afterwards `search` reads those that may lead to a kernel template. `host_statements` reads such a body
tolerantly: a name that is not found has an unknown type, a statement that `mentions` nothing of interest is
skipped, and one that fails is dropped. `failures` decides whether a dropped statement could have hidden a
kernel.
"""
