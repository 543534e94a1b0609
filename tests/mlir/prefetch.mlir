llvm.func @warm(%policy: i64, %halo: i16, %shift: i16, %z: i32, %y: i32, %x: i32, %map: !llvm.ptr, %rows: !llvm.ptr<1>) {
  nvvm.cp.async.bulk.prefetch %rows, %x : !llvm.ptr<1>
  nvvm.cp.async.bulk.prefetch %rows, %y l2_cache_hint = %policy : !llvm.ptr<1>
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%z] : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %z, %y, %x] l2_cache_hint = %policy : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %z, %z] im2col[%shift, %halo]
      {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%z, %y, %x] im2col[%halo, %shift] l2_cache_hint = %policy
      {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%z, %y, %x, %x, %x] im2col[%halo, %shift]
      {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %y, %z, %z] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}
