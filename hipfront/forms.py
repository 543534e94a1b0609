"""The forms that a compile can end in."""

from enum import StrEnum

NO_RELOCATABLE_CODE_OBJECT = "'-fgpu-rdc' is not supported for a code object, since hipfront links no files"


class Form(StrEnum):
    """Each value is the form's name in a message, before the word "output"."""

    PREPROCESSED = "preprocessed"
    NOTHING = "no"  # the source is only checked
    IR = "IR"
    BITCODE = "bitcode"
    ASSEMBLY = "assembly"
    OBJECT = "object"  # relocatable
    CODE_OBJECT = "code object"
