"""hipfront's own device library, which stands in for AMD's ocml and ockl and for NVIDIA's libdevice.

It is HIP source, in `math/` and `runtime/`, cut into entries as the headers are. `interface` has the symbols
that it can define, and writes for each a function that calls the source's own. `building` puts those together
with the entries that they need, and runs the front end on that. So only what a program calls is compiled.
"""
