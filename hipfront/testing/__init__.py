"""Running LLVM-style tests: files with RUN and CHECK lines."""
