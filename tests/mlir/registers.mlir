llvm.func @where_am_i() -> i32 {
  %thread = nvvm.read.ptx.sreg.tid.x range <i32, 0, 96> : i32
  %width = nvvm.read.ptx.sreg.ntid.x : i32
  %block = nvvm.read.ptx.sreg.ctaid.y : i32
  %rank = nvvm.read.ptx.sreg.cluster.ctarank : i32
  %lanes = nvvm.read.ptx.sreg.lanemask.lt : i32
  %warp = nvvm.read.ptx.sreg.warpsize : i32
  %bytes = nvvm.read.ptx.sreg.dynamic.smem.size : i32
  %setting = nvvm.read.ptx.sreg.envreg17 : i32
  %now = nvvm.read.ptx.sreg.globaltimer : i64
  nvvm.barrier0
  nvvm.barrier id = %rank number_of_threads = %width
  %start = llvm.mul %block, %width : i32
  %index = llvm.add %start, %thread : i32
  llvm.return %index : i32
}
