module @device attributes {llvm.target_triple = "nvptx64-nvidia-cuda", llvm.data_layout = "e-i64:64", gpu.container_module} {
  llvm.mlir.global internal @tile() {addr_space = 3 : i32, alignment = 128 : i64} : !llvm.array<256 x f16>
  llvm.mlir.global private unnamed_addr constant @greeting("caf\C3\A9\0A\00")
  llvm.mlir.global @elsewhere() : i64
  llvm.mlir.global external hidden @"odd name"(-4 : i32) {addr_space = 1 : i32, section = "data"} : i32
  llvm.mlir.global constant @table(dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
  llvm.mlir.global weak @halves(dense<0.5> : tensor<3xf32>) : !llvm.array<3 x f32>
  llvm.mlir.global @packed(dense<"0x01000200"> : tensor<2xi16>) : !llvm.array<2 x i16>
  llvm.mlir.global internal @link() : !llvm.struct<(i32, ptr)> {
    %0 = llvm.mlir.zero : !llvm.struct<(i32, ptr)>
    %1 = llvm.mlir.addressof @elsewhere : !llvm.ptr
    %2 = llvm.insertvalue %1, %0[1] : !llvm.struct<(i32, ptr)>
    llvm.return %2 : !llvm.struct<(i32, ptr)>
  }

  llvm.func internal @helper(%n: i16 {llvm.signext}) -> (i16 {llvm.noundef}) attributes {always_inline} {
    llvm.return %n : i16
  }

  llvm.func @kernel(%out: !llvm.ptr<1> {llvm.noalias, llvm.align = 16 : i64},
                    %map: !llvm.ptr {llvm.byval = !llvm.array<128 x i8>, nvvm.grid_constant})
      attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>, nvvm.minctasm = 2 : i32,
                  passthrough = ["nounwind", ["frame", "small"]], target_cpu = "sm_90a",
                  target_features = #llvm.target_features<["+ptx83"]>} {
    %tile = llvm.mlir.addressof @tile : !llvm.ptr<3>
    %first = llvm.load %tile : !llvm.ptr<3> -> i64
    llvm.store %first, %out : i64, !llvm.ptr<1>
    llvm.return
  }
}
