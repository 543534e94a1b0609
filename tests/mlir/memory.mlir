!pair = !llvm.struct<"Pair", (i16, array<3 x f32>)>
!global = !llvm.ptr<1>

llvm.func @addresses(%base: !global, %i: i64) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !pair {alignment = 16 : i64} : (i32) -> !llvm.ptr
  %many = llvm.alloca %i x f64 : (i64) -> !llvm.ptr<5>
  %field = llvm.getelementptr inbounds|nuw %base[%i, 1, 2] : (!global, i64) -> !global, !pair
  %before = llvm.getelementptr %slot[-1] : (!llvm.ptr) -> !llvm.ptr, i8
  %x = llvm.load %field invariant {alignment = 4 : i64} : !global -> f32
  llvm.store volatile %x, %before {nontemporal} : f32, !llvm.ptr
  llvm.return %x : f32
}

llvm.func @atomics(%p: !llvm.ptr<3>, %n: i32, %x: f32) -> i1 {
  %0 = llvm.load volatile %p atomic syncscope("block") acquire {alignment = 4 : i64} : !llvm.ptr<3> -> i32
  llvm.store %0, %p atomic seq_cst {alignment = 8 : i64} : i32, !llvm.ptr<3>
  %1 = llvm.atomicrmw _xor %p, %n monotonic : !llvm.ptr<3>, i32
  %2 = llvm.atomicrmw volatile fadd %p, %x syncscope("device") acq_rel : !llvm.ptr<3>, f32
  %3 = llvm.cmpxchg weak %p, %1, %n acq_rel monotonic : !llvm.ptr<3>, i32
  llvm.fence syncscope("cluster") release
  %4 = llvm.extractvalue %3[1] : !llvm.struct<(i32, i1)>
  llvm.return %4 : i1
}

llvm.func @members(%x: f32, %v: vector<4xf32>, %lane: i8) -> vector<3xf32> {
  %empty = llvm.mlir.poison : !pair
  %zero = llvm.mlir.zero : !llvm.struct<packed (i8, ptr<1>)>
  %some = llvm.insertvalue %x, %empty[1, 2] : !pair
  %back = llvm.extractvalue %some[1, 2] : !pair
  %byte = llvm.extractvalue %zero[0] : !llvm.struct<packed (i8, ptr<1>)>
  %more = llvm.insertelement %back, %v[%byte : i8] : vector<4xf32>
  %one = llvm.extractelement %more[%lane : i8] : vector<4xf32>
  %any = llvm.mlir.undef : vector<4xf32>
  %mixed = llvm.shufflevector %more, %any [3, -1, 0] : vector<4xf32>
  llvm.return %mixed : vector<3xf32>
}
