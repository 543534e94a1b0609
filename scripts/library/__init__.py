"""The scripts behind hipfront's device library.

`coefficients` derives its constants and polynomials, with `fitting`. `accuracy` measures its functions, which
`on_cpu` runs on this processor.
"""
