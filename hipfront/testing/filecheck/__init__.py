"""FileCheck, with the verdicts of LLVM 23's. Text is held as Latin-1, so that a character is a byte."""
