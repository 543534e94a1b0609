#rows = #nvvm.tcgen05_ldst_shape<shape_32x32b>

llvm.func @peak(%out: !llvm.ptr<1>, %tile: !llvm.ptr<6>) -> f32 {
  %gap = llvm.mlir.constant(8 : i64) : i64
  %counts, %fewest = nvvm.tcgen05.ld.red min %tile {shape = #rows} : vector<4xi32>, i32
  %both:2 = nvvm.tcgen05.ld.red max %tile {abs, shape = #rows} : vector<16xf32>, f32
  %values, %least = nvvm.tcgen05.ld.red min %tile, %gap
      {nan, shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2 x f32>, f32
  %last:2 = "nvvm.tcgen05.ld.red"(%tile, %gap)
      <{op = #nvvm<reduction_kind max>, shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>}>
      : (!llvm.ptr<6>, i64) -> (vector<8xi32>, i32)
  llvm.store %both#0, %out : vector<16xf32>, !llvm.ptr<1>
  llvm.store %last#1, %out : i32, !llvm.ptr<1>
  %spread = llvm.fsub %both#1, %least : f32
  llvm.return %spread : f32
}
