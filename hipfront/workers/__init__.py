"""Calling functions in other processes. LLVM, parallel compiles and the test runner all use this one pool.

A worker is a fresh Python, never a fork, since the caller may hold threads, locks or a GPU. `pool` lends
workers to threads, `process` is the caller's end of one, `serving` is the worker's end, `memory` is shared
by the two, and `batches` spreads a list of jobs over a pool. multiprocessing would not do: its processes
outlive a killed parent, finish their work after Ctrl-C, import the caller's script, and are refused to a
daemon.
"""
