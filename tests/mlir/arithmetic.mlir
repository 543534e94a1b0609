llvm.func @integers(%a: i32, %b: i32, %lanes: vector<2xi16>) -> i32 {
  %sum = llvm.add %a, %b overflow<nsw, nuw> : i32
  %difference = llvm.sub %sum, %b : i32
  %product = llvm.mul %difference, %a overflow<nsw> : i32
  %0 = llvm.udiv exact %product, %b : i32
  %1 = llvm.sdiv %0, %a : i32
  %2 = llvm.urem %1, %a : i32
  %3 = llvm.srem %2, %a : i32
  %4 = llvm.and %3, %a : i32
  %5 = llvm.or disjoint %4, %b : i32
  %6 = llvm.xor %5, %a : i32
  %7 = llvm.shl %6, %a overflow<nuw> : i32
  %8 = llvm.lshr %7, %a : i32
  %9 = llvm.ashr exact %8, %a : i32
  %less = llvm.icmp "ult" %9, %a : i32
  %each = llvm.icmp "sge" %lanes, %lanes : vector<2xi16>
  %picked = llvm.select %each, %lanes, %lanes : vector<2xi1>, vector<2xi16>
  %frozen = llvm.freeze %9 : i32
  %result = llvm.select %less, %frozen, %a : i1, i32
  llvm.return %result : i32
}

llvm.func @floats(%x: f32, %y: f32, %h: vector<4 x f16>) -> i1 {
  %0 = llvm.fadd %x, %y {fastmathFlags = #llvm.fastmath<contract, nnan>} : f32
  %1 = llvm.fsub %0, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %2 = llvm.fmul %1, %y : f32
  %3 = llvm.fdiv %2, %x : f32
  %4 = llvm.frem %3, %x : f32
  %5 = llvm.fneg %h {fastmathFlags = #llvm.fastmath<nsz>} : vector<4xf16>
  %never = llvm.fcmp "_false" %x, %y : f32
  %6 = llvm.fcmp "une" %4, %y {fastmathFlags = #llvm.fastmath<ninf>} : f32
  llvm.return %6 : i1
}

llvm.func @casts(%i: i32, %f: f32, %p: !llvm.ptr<3>, %v: vector<2xi32>) {
  %0 = llvm.trunc %i overflow<nsw> : i32 to i8
  %1 = llvm.zext nneg %i : i32 to i64
  %2 = llvm.sext %v : vector<2xi32> to vector<2xi64>
  %3 = llvm.sitofp %i : i32 to f64
  %4 = llvm.uitofp %i : i32 to bf16
  %5 = llvm.fptosi %f : f32 to i16
  %6 = llvm.fptoui %f : f32 to i64
  %7 = llvm.fpext %f : f32 to f64
  %8 = llvm.fptrunc %f : f32 to f16
  %9 = llvm.ptrtoint %p : !llvm.ptr<3> to i32
  %10 = llvm.inttoptr %9 : i32 to !llvm.ptr<6>
  %11 = llvm.addrspacecast %p : !llvm.ptr<3> to !llvm.ptr
  %12 = llvm.bitcast %v : vector<2xi32> to f64
  llvm.return
}

llvm.func @folded(%out: !llvm.ptr) {
  %six = llvm.mlir.constant(6 : index) : i32
  %minus = llvm.mlir.constant(255 : i8) : i32
  %yes = llvm.mlir.constant(true) : i1
  %tenth = llvm.mlir.constant(0.1 : f32) : f32
  %huge = llvm.mlir.constant(0x7C00 : f16) : f16
  %ramp = llvm.mlir.constant(dense<[1.0, -2.5e-1]> : vector<2xf64>) : vector<2xf64>
  %product = llvm.mul %six, %minus : i32
  %wide = llvm.fpext %tenth : f32 to f64
  %column = llvm.inttoptr %six : i32 to !llvm.ptr<6>
  %twice = llvm.fadd %ramp, %ramp : vector<2xf64>
  llvm.store %product, %out : i32, !llvm.ptr
  llvm.store %yes, %out : i1, !llvm.ptr
  llvm.store %tenth, %out : f32, !llvm.ptr
  llvm.store %wide, %out : f64, !llvm.ptr
  llvm.store %huge, %out : f16, !llvm.ptr
  llvm.store %column, %out : !llvm.ptr<6>, !llvm.ptr
  llvm.store %twice, %out : vector<2xf64>, !llvm.ptr
  llvm.return
}
