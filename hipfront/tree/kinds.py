"""The closed sets of the language. Where the value is a word, it is the one that a message uses."""

from enum import IntEnum, StrEnum


class Side(IntEnum):
    """Where a function runs, as bits. A kernel runs on the device, but device code cannot call it."""

    HOST = 1
    DEVICE = 2
    HOST_DEVICE = 3
    KERNEL = 4


class Category(IntEnum):
    """Of a value. Only a prvalue's is false."""

    PRVALUE = 0
    LVALUE = 1
    XVALUE = 2


class Access(StrEnum):
    PUBLIC = "public"
    PROTECTED = "protected"
    PRIVATE = "private"


class ClassKey(StrEnum):
    STRUCT = "struct"
    CLASS = "class"
    UNION = "union"


class MemorySpace(StrEnum):
    """Of a variable, by its attribute."""

    NONE = ""
    DEVICE = "device"
    CONSTANT = "constant"
    SHARED = "shared"


class TemplateKind(StrEnum):
    CLASS = "class"
    FUNCTION = "function"
    VARIABLE = "variable"
    ALIAS = "alias"
    CONCEPT = "concept"


class ParameterKind(StrEnum):
    TYPE = "type"
    VALUE = "value"
    TEMPLATE = "template"


class SpecializationKind(StrEnum):
    """How an instance of a template was asked for."""

    IMPLICIT = ""
    EXPLICIT = "explicit"  # template ...;
    EXTERN = "extern"  # extern template ...;
    SPECIALIZED = "specialized"  # template <> ...


class SpecialMember(StrEnum):
    NONE = ""
    DEFAULT_CONSTRUCTOR = "default constructor"
    COPY_CONSTRUCTOR = "copy constructor"
    MOVE_CONSTRUCTOR = "move constructor"
    COPY_ASSIGNMENT = "copy assignment"
    MOVE_ASSIGNMENT = "move assignment"
    DESTRUCTOR = "(destructor)"


class RefQualifier(StrEnum):
    NONE = ""
    LVALUE = "&"
    RVALUE = "&&"


class CaptureDefault(StrEnum):
    NONE = ""
    COPY = "="
    REFERENCE = "&"


class LoopKind(StrEnum):
    FOR = "for"
    WHILE = "while"
    DO = "do"
    RANGE = "range"


class CastKind(StrEnum):
    NONE = ""  # no cast is needed
    NOOP = "noop"  # changes qualifiers, value category or a pointer's pointee type
    ARITHMETIC = "arithmetic"  # between numbers, bool and enums, or lane by lane between vectors
    DECAY = "decay"  # of an array or a function
    NULL = "null"
    TO_BOOL = "to bool"  # of a pointer
    ADDRESS_SPACE = "address space"  # of a pointer or a glvalue
    TO_INTEGER = "to integer"
    TO_POINTER = "to pointer"
    SPLAT = "splat"
    BITCAST = "bitcast"  # between vectors and numbers of one size
    REINTERPRET = "reinterpret"  # of a pointer or a glvalue, which a constant expression cannot read through
    BIT_CAST = "bit_cast"  # reads the bytes of a glvalue as another type
    TO_BASE = "to base"
    TO_DERIVED = "to derived"
    MEMBER_POINTER = "member pointer"  # to a derived class or a base, or to bool
    TO_VOID = "to void"


class Form(StrEnum):
    """The construct that a dependent expression stands for."""

    ALIGNOF = "alignof"
    BINARY = "binary"
    BRACED = "braced"
    CALL = "call"
    CAST = "cast"
    CONDITIONAL = "?:"
    CONSTRUCT = "construct"
    DELETE = "delete"
    ENTITY = "entity"
    EXPANSION = "..."
    FOLD = "fold"
    FUNCTION_PARAMETER = "function parameter"
    LAMBDA = "lambda"
    MEMBER = "member"
    NESTED_REQUIREMENT = "nested requirement"
    NEW = "new"
    NOEXCEPT = "noexcept"
    OFFSETOF = "offsetof"
    PACK_SIZE = "sizeof..."
    PARAMETER = "parameter"
    POSTFIX = "postfix"
    REQUIREMENT = "requirement"
    REQUIRES = "requires"
    SCOPED_NAME = "scoped name"
    SIZEOF = "sizeof"
    STATEMENTS = "statements"
    TEMPLATE_ID = "template-id"
    TRAIT = "trait"
    TYPE_REQUIREMENT = "type requirement"
    UNARY = "unary"
    UNBOUND = "unbound"  # a variable of a generic lambda's pattern
    UNKNOWN = "unknown"  # from a host library
    VECTOR_ELEMENTS = "__builtin_vectorelements"


class Rewrite(IntEnum):
    """How C++20 may use `==` or `<=>` for another comparison."""

    NONE = 0
    FORWARD = 1
    REVERSED = 2


class ComparisonCategory(IntEnum):
    """The categories of `<=>`, the weakest first."""

    PARTIAL = 0
    WEAK = 1
    STRONG = 2


class ComplexOperator(StrEnum):
    CONVERT = "convert"
    MAKE = "{}"
    REAL = "__real__"
    IMAGINARY = "__imag__"
    NEGATE = "negate"
    CONJUGATE = "~"
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    EQUAL = "=="
    NOT_EQUAL = "!="


class Rank(IntEnum):
    """Of an implicit conversion, the best first."""

    EXACT = 0
    PROMOTION = 1
    CONVERSION = 2
    USER = 3
    ELLIPSIS = 4


class DeclarationKind(StrEnum):
    """Each is spelt as messages name it."""

    PARAMETER = "parameter"
    TEMPLATE_PARAMETER = "template parameter"
    TYPEDEF = "typedef"
    DATA_MEMBER = "data member"
    STATIC_DATA_MEMBER = "static data member"
    LOCAL_VARIABLE = "local variable"
    VARIABLE = "variable"
    FUNCTION = "function"
    FRIEND_FUNCTION = "friend function"
    MEMBER_FUNCTION = "member function"
    CONSTRUCTOR = "constructor"
    DESTRUCTOR = "destructor"
    CONVERSION_FUNCTION = "conversion function"
    OUTSIDE_MEMBER = "member that is defined outside its class"
    UNNAMED = "declaration without a name"
