"""Where a thread is in its launch, and the builtins that wait."""

from __future__ import annotations

import re
from typing import Final

from hipfront.ir.types import I32, I64
from hipfront.simulate.building import constant, start_of
from hipfront.simulate.code import NotModelledError, Term, word
from hipfront.simulate.lanes import LANE, WAVE, LaneCode
from hipfront.simulate.models.generic import nothing
from hipfront.simulate.models.registry import Call, model, rule
from hipfront.simulate.program import Piece, Site, Timing
from hipfront.simulate.steps import Barrier, Meet

_WAVE_INDEX: Final = 12  # an offset into the runtime's Wave
_BLOCK_BARRIER: Final = -1
_SYNCTHREADS: Final = re.compile(r"(_ZL?\d+)?__syncthreads")


def _from_wave(c: LaneCode, offset: int) -> Term:
    return c.let(I32, f"load i32, {c.offset(WAVE, offset)}, align 4, !invariant.load !{{}}")


def _register_axis(axis: int, name: str) -> None:
    rule(f"workgroup.id.{name}", lambda c: _from_wave(c, 4 * axis))
    rule(f"workitem.id.{name}", lambda c: c.thread_id(axis))


for _axis, _name in enumerate("xyz"):
    _register_axis(_axis, _name)


def _count_below(c: LaneCode, mask: Term, base: Term, first_lane: int) -> Term:
    below = c.binary("lshr", c.binary("sub", c.binary("shl", word(1), LANE), 1), first_lane)
    return c.binary("add", base, c.intrinsic("ctpop", c.binary("and", mask, c.resize(below, I32))))


rule("wave.id", lambda c: _from_wave(c, _WAVE_INDEX))
rule("mbcnt.lo", lambda c, mask, base: _count_below(c, mask, base, 0))
rule("mbcnt.hi", lambda c, mask, base: _count_below(c, mask, base, 32))
rule(
    "inverse.ballot",
    lambda c, mask: c.compare("ne", c.binary("and", c.binary("lshr", c.resize(mask, I64), LANE), 1), 0),
)
model("wavefrontsize")(lambda call: constant(I32, call.builder.target.wave_size))
model("implicitarg.ptr")(lambda call: start_of(call.builder.hidden_arguments))
model("dispatch.ptr")(lambda call: start_of(call.builder.dispatch_packet))
model("kernarg.segment.ptr")(lambda call: start_of(call.builder.arguments))

# Every access here is complete at once, so there is nothing to wait for, to schedule or to cache.
model("""s.waitcnt s.wait.asynccnt s.wait.loadcnt s.wait.storecnt s.wait.dscnt s.wait.kmcnt
    s.wait.tensorcnt s.nop s.setprio
    s.setprio.inc.wg sched.barrier sched.group.barrier iglp.opt asyncmark wait.asyncmark s.incperflevel
    s.decperflevel s.ttracedata s.ttracedata.imm buffer.wbinvl1 buffer.wbinvl1.vol s.dcache.inv
    s.dcache.inv.vol s.dcache.wb s.prefetch.data s.buffer.prefetch.data flat.prefetch global.prefetch""")(
    nothing
)
model("wave.barrier")(lambda call: call.builder.add(Meet(Timing.ONCE)))
model("s.sleep s.sleep.var")(lambda call: call.builder.add(Meet(Timing.POLLING)))


@model("s.barrier")
def barrier(call: Call) -> None:
    site: Site | None = call.builder.site
    while site and not _SYNCTHREADS.match(site.function):
        site = site.caller
    call.builder.add(Barrier(is_bare=site is None))


@model("s.barrier.signal")
def _signal(call: Call) -> None:
    """A wave arrives when it waits, which is one of the orders that the hardware allows."""
    if call.number(0) != _BLOCK_BARRIER:
        raise NotModelledError("a named barrier")


@model("s.barrier.wait")
def _wait(call: Call) -> None:
    _signal(call)
    barrier(call)


@model("endpgm")
def end_program(call: Call) -> None:
    call.builder.jump()
    call.builder.start(Piece())
