llvm.func @copy_columns(%from: !llvm.ptr<6>, %to: !llvm.ptr<6>) {
  %gap = llvm.mlir.constant(16 : i64) : i64
  %word = nvvm.tcgen05.ld %from {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
  %wide = nvvm.tcgen05.ld %from pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<8xi32>
  %split = nvvm.tcgen05.ld %from, %gap {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  nvvm.tcgen05.wait #nvvm.tcgen05_wait<load>
  nvvm.tcgen05.st %to, %wide {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<8xi32>
  nvvm.tcgen05.st %to, %split, %gap unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  nvvm.tcgen05.wait <store>
  llvm.return
}
