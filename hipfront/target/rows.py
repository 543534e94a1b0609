"""One row of a builtin table. docs/builtin-tables.md describes the format."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from hipfront.target.calls import IntrinsicCall, read_call
from hipfront.target.chips import WAVE_FEATURES
from hipfront.target.features import alternatives
from hipfront.target.signature import Parameter, Ranges, TypeSpec, read_parameter, read_ranges, read_type

FIELDS: Final = (
    "needs",
    "gated",
    "matrix",
    "traits",
    "check",
    "folds",
    "lowering",
    "call",
    "overloaded",
    "returns",
    "llvm22",
    "unselectable",
    "when",
    "divergent",
    "instead",
)
ABSENT: Final = "absent"


class Matrix(NamedTuple):
    """D = A * B + C, where A is m by k and B is k by n, in each of `blocks` independent blocks."""

    m: int
    n: int
    k: int
    blocks: int
    a: str
    b: str
    c: str
    d: str


class Builtin(NamedTuple):
    name: str
    family: str  # its file, as "amdgcn/wmma"
    result: TypeSpec
    parameters: tuple[Parameter, ...]
    variadic: bool
    fields: Mapping[str, str]  # the text of the row's indented lines, by their first word
    features: str
    call: IntrinsicCall | None
    lowering: str
    lowering_arguments: tuple[str, ...]

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def intrinsic(self) -> str:
        return self.call.intrinsic if self.call else ""

    @property
    def folder(self) -> str:
        return self.family.partition("/")[0]

    @property
    def is_generic(self) -> bool:
        return self.family.startswith("generic")

    @property
    def spelled_features(self) -> str:
        """As Clang spells them, with a list in place of `sm_80+`."""
        from hipfront.target.versions import expand  # only errors need it

        return expand(self.features)

    @property
    def is_extension(self) -> bool:
        """Whether Clang lacks the builtin, though LLVM has its intrinsic."""
        return "extension" in self.traits

    @property
    def wave_size(self) -> int:
        """The one wave size that the builtin is for, or 0."""
        options = alternatives(self.features)
        return next((size for size, name in WAVE_FEATURES.items() if all(name in one for one in options)), 0)

    @property
    def traits(self) -> frozenset[str]:
        return frozenset(self.fields.get("traits", "").split())

    @property
    def check(self) -> str:
        """The name of a check that the signature cannot express."""
        return self.fields.get("check", "")

    @property
    def result_attributes(self) -> str:
        """What the call says about its result, such as `noundef range(i32 0, 1024)`."""
        return self.fields.get("returns", "")

    @property
    def gated(self) -> tuple[int, Ranges, str] | None:
        """An argument, some of its allowed values, and the features that those values need."""
        if "gated" not in self.fields:
            return None
        argument, _, values, _, features = self.fields["gated"].split()
        return int(argument[1:]), read_ranges(values), features

    @property
    def matrix(self) -> Matrix | None:
        if "matrix" not in self.fields:
            return None
        shape, *pairs = self.fields["matrix"].split()
        m, n, k = map(int, shape.split("x"))
        named = dict(pair.split("=") for pair in pairs)
        return Matrix(m, n, k, int(named.pop("blocks", 1)), **named)

    @property
    def llvm22_call(self) -> IntrinsicCall | None:
        """The call as LLVM 22 takes it. None if it lacks the intrinsic, or if there is none."""
        text = self.fields.get("llvm22")
        if text is None:
            return self.call
        return None if text == ABSENT else read_call(text, self.result, self.parameters)

    @property
    def prototype(self) -> str:
        parameters = [*map(str, self.parameters), *(["..."] if self.variadic else [])]
        return f"{self.name}({', '.join(parameters)}) -> {self.result}"

    def describe_argument(self, index: int) -> str:
        name = self.parameters[index].name
        named = f" ({name!r})" if name else ""
        return f"argument {index + 1}{named} of '{self.name}'"


def read_row(text: str, family: str) -> Builtin:
    """name(parameter, ...) -> type, then one indented line for each field"""
    head, *lines = text.splitlines()
    name, _, head = head.partition("(")
    inside, _, result_text = head.partition(") -> ")
    items = inside.split(", ") if inside else []
    parameters = tuple(read_parameter(item) for item in items if item != "...")
    result = read_type(result_text)
    fields = {key: value for key, _, value in [line.strip().partition(" ") for line in lines]}
    if unknown := fields.keys() - FIELDS:
        raise ValueError(f"{family}: {name} has an unknown field '{min(unknown)}'")
    lowering, *arguments = fields.get("lowering", "").split(" ")
    return Builtin(
        name=name,
        family=family,
        result=result,
        parameters=parameters,
        variadic="..." in items,
        fields=fields,
        features=fields.get("needs", ""),
        call=read_call(fields["call"], result, parameters) if "call" in fields else None,
        lowering=lowering,
        lowering_arguments=tuple(arguments),
    )


def spell_row(builtin: Builtin) -> str:
    fields = [f"  {key} {builtin.fields[key]}" for key in FIELDS if builtin.fields.get(key)]
    return "\n".join([builtin.prototype, *fields])
