"""Running LLVM-style tests: files with RUN and CHECK lines.

`command` is `hipfront test`, and `collection` is the same for pytest. Both give each file to a `runner`,
which sends it to a worker process. There `running` reads its `script` and has `shell` carry out each line.
The compiler, the tools and `filecheck/` are called in that process, and other programs get their own.
"""
