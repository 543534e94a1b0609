"""The assembler for AMD GPUs, from gfx9 to gfx12.5.

`scanner.py` cuts text into statements, and `parser.py` makes an instruction of `syntax.py` out of one. That
much needs no table and no chip. `encoder.py` then tries the forms that the chip's table lists for the
mnemonic, and the first that fits gives the bytes. The tables, which `table.py` reads, are learnt from LLVM's
assembler by `scripts/learn/isa`. The code here knows no opcode. `assembler.py` adds labels, sections and
directives, and gives a `Program`, which the back end writes as an ELF object.
"""
