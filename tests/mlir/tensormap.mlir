llvm.func @retarget(%size: i32, %bytes: i64, %shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  nvvm.tensormap.replace field = global_address, new_value = %bytes in %shared : !llvm.ptr<3>, i64
  nvvm.tensormap.replace field = rank, new_value = %size in %global : !llvm.ptr<1>, i32
  nvvm.tensormap.replace field = box_dim[0], new_value = %size in %shared : !llvm.ptr<3>, i32
  nvvm.tensormap.replace field = global_dim[4], new_value = %size in %global : !llvm.ptr<1>, i32
  nvvm.tensormap.replace field = global_stride[2], new_value = %bytes in %shared : !llvm.ptr<3>, i64
  nvvm.tensormap.replace field = element_stride[3], new_value = %size in %shared : !llvm.ptr<3>, i32
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<tf32.ftz> in %shared : !llvm.ptr<3>
  nvvm.tensormap.replace field = interleave_layout, new_value = #nvvm.tensormap_interleave_layout<b32> in %global : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b128> in %shared : !llvm.ptr<3>
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b64> in %shared : !llvm.ptr<3>
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_fill_mode<oob_nan> in %global : !llvm.ptr<1>
  llvm.return
}
