"""Writing CHECK lines from the output of a test's RUN lines.

`update` runs the test with a recorder in FileCheck's place. `checks` turns each function of the output
into check lines, `places` says where in the test they belong, and `rewriting` puts them there.
"""
