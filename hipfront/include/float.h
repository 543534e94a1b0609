// This header has only macros, and those are in target/system_macros.txt.
