"""The forms that a compile can end in, each as messages name it."""

PREPROCESSED = "preprocessed"
NOTHING = "no"  # the source is only checked
IR = "IR"
BITCODE = "bitcode"
ASSEMBLY = "assembly"
OBJECT = "object"  # relocatable
CODE_OBJECT = "code object"
