"""Learns the assembler's tables from `llvm-mc`.

`seeds.py` has LLVM disassemble every opcode of every format, which gives example instructions. For an example
that no known form can assemble, `forms.py` learns a new form: it changes one operand or modifier at a time,
has LLVM assemble the result, and sees which bits moved. `names.py` learns aliases and the names within
immediates, and `writer.py` stores each distinct part once.
"""
