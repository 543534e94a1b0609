llvm.func @report(!llvm.ptr, ...) -> i32
llvm.func fastcc @nothing()

llvm.func @callers(%text: !llvm.ptr, %n: i32) -> i32 {
  llvm.call fastcc @nothing() : () -> ()
  %0 = llvm.call @report(%text, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %self = llvm.mlir.addressof @callers : !llvm.ptr
  %1 = llvm.call %self(%text, %0) : !llvm.ptr, (!llvm.ptr, i32) -> i32
  %2 = llvm.call tail %text(%1) : !llvm.ptr, (i32) -> i32
  %3 = llvm.inline_asm has_side_effects "add.s32 $0, $1, 1;\0A\09// \22note\22", "=r,r" %2 : (i32) -> i32
  llvm.return %3 : i32
}

llvm.func @intrinsics(%x: f32, %v: vector<2xi32>, %n: i64) {
  %0 = llvm.intr.sqrt(%x) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
  %1 = llvm.intr.fma(%0, %x, %x) : (f32, f32, f32) -> f32
  %2 = llvm.intr.umin(%v, %v) : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
  %3 = "llvm.intr.ctlz"(%n) <{is_zero_poison = true}> : (i64) -> i64
  %4 = "llvm.intr.vector.reduce.add"(%2) : (vector<2xi32>) -> i32
  %5 = llvm.call_intrinsic "llvm.maxnum"(%1, %x) : (f32, f32) -> f32
  llvm.return
}

llvm.func @mixed(%to: !llvm.ptr<3>, %from: !llvm.ptr, %n: i32, %holds: i1) {
  llvm.intr.assume %holds : i1
  "llvm.intr.memcpy"(%to, %from, %n) <{isVolatile = false}> : (!llvm.ptr<3>, !llvm.ptr, i32) -> ()
  %0 = "llvm.intr.uadd.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  llvm.intr.trap
  llvm.return
}
