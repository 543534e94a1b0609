"""Linked objects, read with pyelftools and loaded in memory. scripts/compare_linker.py asks ld.lld."""

import io
import pickle
import struct
from functools import cache
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from hipfront.backend.llvm import steps
from hipfront.backend.objects import elf
from hipfront.backend.objects.bundle import bundle
from hipfront.backend.objects.linker import LinkError, UndefinedSymbolError, link

OBJECTS = Path(__file__).parents[1] / "objects"
NAMES = sorted(path.stem for path in OBJECTS.glob("*.ll"))
TRIPLE = "amdgcn-amd-amdhsa"
BASE = 0x7F12_3400_0000
ABS64, REL32_LO, GOTPCREL32_LO, RELATIVE64, REL16 = 3, 10, 8, 13, 14


def assemble(text, chip="gfx942"):
    module = steps.parse(f'target triple = "{TRIPLE}"\n{text}')
    return steps.target_machine(TRIPLE, chip, "", "2").emit_object(module)


class Loaded:
    """The memory of a code object that was loaded at BASE."""

    def __init__(self, relocatable):
        self.relocatable = ELFFile(io.BytesIO(relocatable))
        self.file = ELFFile(io.BytesIO(link(relocatable)))
        self.segments = list(self.file.iter_segments("PT_LOAD"))
        self.memory = bytearray(max(segment["p_vaddr"] + segment["p_memsz"] for segment in self.segments))
        for segment in self.segments:
            self.memory[segment["p_vaddr"] : segment["p_vaddr"] + segment["p_filesz"]] = segment.data()
        self.dynamic = next(self.file.iter_segments("PT_DYNAMIC"))
        for table in self.dynamic.get_relocation_tables().values():
            for relocation in table.iter_relocations():
                symbol = self.dynamic.get_symbol(relocation["r_info_sym"])["st_value"]
                assert relocation["r_info_type"] == (ABS64 if symbol else RELATIVE64)
                struct.pack_into(
                    "<Q", self.memory, relocation["r_offset"], BASE + symbol + relocation["r_addend"]
                )

    def symbol(self, name):
        (symbol,) = self.file.get_section_by_name(".symtab").get_symbol_by_name(name)
        return symbol

    def address(self, name):
        return BASE + self.symbol(name)["st_value"]

    def read(self, layout, address):
        values = struct.unpack_from(f"<{layout}", self.memory, address - BASE)
        return values if len(values) > 1 else values[0]

    def permissions(self, name):
        at = self.address(name) - BASE
        (segment,) = (s for s in self.segments if s["p_vaddr"] <= at < s["p_vaddr"] + s["p_memsz"])
        return "".join(letter for bit, letter in ((4, "r"), (2, "w"), (1, "x")) if segment["p_flags"] & bit)

    def addresses_computed(self):
        """By name, what each s_getpc_b64 sequence in .text comes to, with a GOT slot read."""
        text = BASE + self.file.get_section_by_name(".text")["sh_addr"]
        symbols = self.relocatable.get_section_by_name(".symtab")
        found = {}
        for relocation in self.relocatable.get_section_by_name(".rela.text").iter_relocations():
            if relocation["r_info_type"] in (REL32_LO, GOTPCREL32_LO):
                literal = text + relocation["r_offset"]
                address = literal - 4 + self.read("I", literal) + (self.read("i", literal + 8) << 32)
                symbol = symbols.get_symbol(relocation["r_info_sym"])
                name = symbol.name or self.relocatable.get_section(symbol["st_shndx"]).name
                found[name] = (
                    self.read("Q", address) if relocation["r_info_type"] == GOTPCREL32_LO else address
                )
        return found


@cache
def load(name, chip="gfx942"):
    return Loaded(assemble((OBJECTS / f"{name}.ll").read_text(), chip))


@pytest.mark.parametrize("chip", ["gfx942", "gfx1250"])
@pytest.mark.parametrize("name", NAMES)
def test_is_a_well_formed_code_object(name, chip):
    loaded = load(name, chip)
    file, source = loaded.file, loaded.relocatable
    assert file["e_type"] == "ET_DYN"
    assert (file.e_ident_raw, file["e_flags"]) == (source.e_ident_raw, source["e_flags"])
    assert next(file.iter_segments("PT_NOTE")).data() == source.get_section_by_name(".note").data()
    end = 0
    for segment in loaded.segments:
        assert (segment["p_vaddr"] - segment["p_offset"]) % segment["p_align"] == 0
        assert segment["p_vaddr"] // 4096 * 4096 >= end
        end = segment["p_vaddr"] + segment["p_memsz"]
    for section in file.iter_sections():
        assert section["sh_addr"] % (section["sh_addralign"] or 1) == 0
    for symbol in list(loaded.dynamic.iter_symbols())[1:]:
        assert symbol["st_shndx"] != "SHN_UNDEF"
        for table in (".hash", ".gnu.hash"):
            assert file.get_section_by_name(table).get_symbol(symbol.name)["st_value"] == symbol["st_value"]


@pytest.mark.parametrize("chip", ["gfx942", "gfx1250"])
@pytest.mark.parametrize("kernel", ["first", "second"])
def test_descriptor_leads_to_its_kernel(kernel, chip):
    loaded = load("addresses", chip)
    descriptor = loaded.address(f"{kernel}.kd")
    assert descriptor + loaded.read("q", descriptor + 16) == loaded.address(kernel)
    assert (descriptor % 64, loaded.address(kernel) % 256) == (0, 0)


def test_only_visible_symbols_are_exported():
    names = {symbol.name for symbol in load("addresses").dynamic.iter_symbols()}
    assert names >= {"first", "first.kd", "open", "weak", "guarded", "alias", "exported"}
    assert not names & {"concealed", "inner", "table"}
    assert load("addresses").symbol("concealed")["st_info"]["bind"] == "STB_LOCAL"


def test_code_computes_the_addresses_of_its_symbols():
    loaded = load("addresses")
    computed = loaded.addresses_computed()
    values = {name: loaded.read("i", computed[name]) for name in ("open", "weak", "guarded", "concealed")}
    assert values == {"open": 11, "weak": 12, "guarded": 13, "concealed": 14}
    assert loaded.read("4i", computed[".rodata"]) == (21, 22, 23, 24)  # backwards, so the high half is -1
    assert computed["exported"] == loaded.address("exported")


def test_data_holds_addresses_once_loaded():
    loaded = load("addresses")
    at = loaded.address
    assert loaded.read("3Q", at("pointers")) == (at("open"), at("concealed"), at("zeros") + 8)
    assert loaded.read("2Q", at("functions")) == (at("exported"), at("inner"))


def test_zeros_take_memory_but_no_room_in_the_file():
    loaded = load("addresses")
    assert loaded.read("16384s", loaded.address("zeros")) == bytes(16384)
    assert loaded.file.stream_len < 16384


def test_sections_go_to_segments_by_their_flags():
    loaded = load("sections")
    expected = {"placed": "rx", "template": "rx", "named": "rw", "counter": "rw", "named_constant": "r"}
    assert {name: loaded.permissions(name) for name in expected} == expected
    values = [
        loaded.read("i", loaded.address(name)) for name in ("named", "named_constant", "aligned", "kept")
    ]
    assert values == [31, 32, 33, 34]
    assert loaded.address("aligned") % 16384 == 0
    assert loaded.addresses_computed()["template"] == loaded.address("template")


def test_mergeable_constants_keep_their_values():
    loaded = load("sections")
    assert [loaded.read("6s", at) for at in loaded.read("2Q", loaded.address("words"))] == [
        b"hello\0",
        b"world\0",
    ]
    computed = loaded.addresses_computed()
    assert loaded.read("6s", computed[".L.world"]) == b"world\0"
    assert loaded.read("2q", computed[".L.pair"]) == (35, 36)


def test_init_array_is_sorted_by_priority():
    loaded = load("constructors")
    computed = loaded.addresses_computed()
    start = computed["__init_array_start"]
    assert loaded.read("3Q", start) == tuple(map(loaded.address, ("early", "middle", "last")))
    assert computed["__init_array_end"] == start + 24
    tags = {tag["d_tag"]: tag["d_val"] for tag in loaded.dynamic.iter_tags()}
    assert (BASE + tags["DT_INIT_ARRAY"], tags["DT_INIT_ARRAYSZ"], tags["DT_FINI_ARRAYSZ"]) == (start, 24, 8)


def test_debug_and_unwind_tables_point_at_the_code():
    loaded = load("debug")
    dwarf, address = loaded.file.get_dwarf_info(), loaded.address("kernel") - BASE
    assert next(dwarf.iter_CUs()).get_top_DIE().attributes["DW_AT_low_pc"].value == address
    frames = loaded.file.get_section_by_name(".eh_frame")
    data = frames.data()
    field = 4 + struct.unpack_from("<I", data)[0] + 8  # in the record after the common one
    assert frames["sh_addr"] + field + struct.unpack_from("<i", data, field)[0] == address
    assert data.endswith(bytes(4))


def test_branch_counts_words_from_the_next_instruction():
    """Only an assembler writes this relocation, so it takes the place of another here."""
    data = bytearray(assemble((OBJECTS / "addresses.ll").read_text()))
    file = elf.File(bytes(data))
    table = next(section for section in file.sections if section.name == b".rela.text")
    target = [symbol.name for symbol in file.symbols()].index(b"second")
    struct.pack_into("<QIIq", data, table.offset, 4, REL16, target, 0)
    loaded = Loaded(bytes(data))
    branch = BASE + loaded.file.get_section_by_name(".text")["sh_addr"] + 4
    assert branch + 4 + 4 * loaded.read("h", branch) == loaded.address("second")

    struct.pack_into("<QIIq", data, table.offset, 4, REL16, target, 1 << 17)
    with pytest.raises(LinkError, match="the branch to 'second' is out of range"):
        link(bytes(data))


def test_more_sections_than_the_header_can_count():
    count = 65540
    text = "".join(f'@v{n} = addrspace(1) global i32 {n + 1}, section ".data.{n}"\n' for n in range(count))
    file = elf.File(link(assemble(text)))
    (data,) = (section for section in file.sections if section.name == b".data")
    contents = file.contents(data)
    values = {
        s.name: struct.unpack_from("<i", contents, s.value - data.address)[0] for s in file.symbols()[2:]
    }
    assert values == {b"v%d" % n: n + 1 for n in range(count)}


@pytest.mark.parametrize("linkage", ["external", "external hidden", "extern_weak"])
def test_undefined_symbols_are_all_named(linkage):
    text = f"""@variable = {linkage} addrspace(1) global i32
        declare {linkage} void @function()
        define amdgpu_kernel void @kernel() {{
          call void @function()
          store i32 1, ptr addrspace(1) @variable
          call void @function()
          ret void
        }}"""
    with pytest.raises(UndefinedSymbolError) as caught:
        link(assemble(text))
    assert sorted(pickle.loads(pickle.dumps(caught.value)).names) == ["function", "variable"]


def test_unused_declaration_is_dropped():
    file = elf.File(link(assemble("declare protected void @unused()")))
    assert b"unused" not in file.data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@x = thread_local addrspace(1) global i32 1", "cannot link section '.tdata'"),
        ("@x = common addrspace(1) global i32 0", "cannot link symbol 'x'"),
        ('@x = addrspace(1) global i32 1, section ".dynsym"', "'.dynsym' is reserved"),
        ('@x = addrspace(1) global i32 1, section ".got"', "'.got' is reserved"),
        ("@x = addrspace(1) global i32 ptrtoint (ptr addrspace(1) @x to i32)", "ABS32 against 'x'"),
    ],
)
def test_refuses_what_it_cannot_link(text, message):
    with pytest.raises(LinkError, match=message):
        link(assemble(text))


def test_refuses_other_files():
    relocatable = assemble("")
    for data, message in [
        (b"BC\xc0\xde", "not a 64-bit"),
        (relocatable[:18] + b"\x3e\0" + relocatable[20:], "not an ELF file for AMDGPU"),
        (relocatable[:-8], "cut short"),
        (link(relocatable), "not a relocatable"),
    ]:
        with pytest.raises(LinkError, match=message):
            link(data)


def test_bundle_has_sorted_and_aligned_entries_after_the_hosts():
    data = bundle({"gfx942:xnack-": b"second", "gfx1100": b"first"})
    assert struct.unpack_from("<24sQ", data) == (b"__CLANG_OFFLOAD_BUNDLE__", 3)
    entries, at = [], 32
    for _ in range(3):
        offset, size, length = struct.unpack_from("<3Q", data, at)
        at += 24 + length
        entries.append((data[at - length : at], offset, data[offset : offset + size]))
    assert entries == [
        (b"host-x86_64-unknown-linux-gnu-", 4096, b""),
        (b"hipv4-amdgcn-amd-amdhsa--gfx1100", 4096, b"first"),
        (b"hipv4-amdgcn-amd-amdhsa--gfx942:xnack-", 8192, b"second"),
    ]
    assert data.endswith(b"second")
