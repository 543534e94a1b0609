"""Running a kernel on the CPU, and finding its mistakes.

`flattening` inlines the kernel into one list of pieces, whose steps each say what one lane does; `models/`
has the steps for instructions and builtins. `segments` cuts that list wherever lanes must wait for one
another. `writing` makes each segment a loop over lanes, in LLVM's text; in an unchecked run, `wide/` makes
vector code of those that it can. In a worker, `native/runtime.hip` runs each wave's segments in source order
for the lanes that wait there, which gives lockstep and reconvergence. `launching` joins these, with
`arguments` before and `reports` after.
"""
