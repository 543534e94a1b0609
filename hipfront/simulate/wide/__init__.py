"""Code that does each step for all the lanes of a wave at once, in the CPU's vectors. Unchecked runs use it.

`choosing` says which pieces can be written so; the others stay loops over lanes. Lockstep comes for free
here, so a wide segment needs no cut at a store. `frontiers` finds where other lanes may be waiting while a
piece runs, and `uniformity` finds from that which values need only one copy for the wave. `rules` turns a
rule for one lane into vector code, while `strides` follows which lanes hold consecutive numbers, so that
`memory` can reach them with one load. `steps` uses these, `values` keeps the results, and `writing` joins the
pieces under masks.
"""
