llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{type of reduction value and element type of vector data should match}}
  %d, %r = nvvm.tcgen05.ld.red max %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<8xf32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{only min and max reduction kinds are supported}}
  %d, %r = nvvm.tcgen05.ld.red xor %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{abs or nan is only applicable for f32 type}}
  %d, %r = nvvm.tcgen05.ld.red max %t {abs, shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{result #0 must be vector of 32-bit signless integer or 32-bit float values of length 2/4/8/16/32/64/128, but got 'vector<6xi32>'}}
  %d, %r = nvvm.tcgen05.ld.red max %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<6xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{only shapes 32x32b and 16x32bx2 are supported}}
  %d, %r = nvvm.tcgen05.ld.red max %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{shape 16x32bx2 requires offset argument}}
  %d, %r = nvvm.tcgen05.ld.red max %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %gap: i64) {
  // expected-error @below {{offset argument is only supported for shape 16x32bx2}}
  %d, %r = nvvm.tcgen05.ld.red max %t, %gap {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>, %gap: i64) {
  // expected-error @below {{must be a constant integer}}
  %d, %r = nvvm.tcgen05.ld.red max %t, %gap {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{requires attribute 'shape'}}
  %d, %r = nvvm.tcgen05.ld.red max %t : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{operation defines 2 results but was provided 1 to bind}}
  %d = nvvm.tcgen05.ld.red max %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<8xi32>, i32
  llvm.return
}

// -----

llvm.func @f(%t: !llvm.ptr<6>) {
  // expected-error @below {{invalid result type length 2 for shape shape_16x256b}}
  %d = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %x: i32, %o: i16) {
  // expected-error @below {{expects coordinates between 1 to 5 dimension}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x, %x, %x, %x] : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %x: i32, %o: i16) {
  // expected-error @below {{to use im2col_w mode, the tensor has to be at least 3-dimensional}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x] im2col[%o, %o] {mode = #nvvm.tma_load_mode<im2col_w>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %x: i32, %o: i16) {
  // expected-error @below {{im2col offsets expected 2 (provided 1)}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x, %x] im2col[%o] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %x: i32, %o: i16) {
  // expected-error @below {{Gather4 mode expects 5 coordinates}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %x: i32, %o: i16) {
  // expected-error @below {{operand #0 must be LLVM pointer in address space 1}}
  nvvm.cp.async.bulk.prefetch %map, %x : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr<3>, %n: i32) {
  // expected-error @below {{ordinal is required for global_dim field}}
  nvvm.tensormap.replace field = global_dim, new_value = %n in %map : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr<3>, %n: i32) {
  // expected-error @below {{whose minimum value is 0 whose maximum value is 4}}
  nvvm.tensormap.replace field = global_dim[9], new_value = %n in %map : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr<3>, %n: i32) {
  // expected-error @below {{whose maximum value is 4}}
  nvvm.tensormap.replace field = global_dim[5], new_value = %n in %map : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr<3>, %n: i32) {
  // expected-error @below {{ordinal is not supported for fill_mode field}}
  nvvm.tensormap.replace field = fill_mode[0], new_value = #nvvm.tensormap_fill_mode<zero> in %map : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr<3>, %n: i32) {
  // expected-error @below {{must be an i64 for global_stride field}}
  nvvm.tensormap.replace field = global_stride[0], new_value = %n in %map : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr<3>, %n: i32) {
  // expected-error @below {{must be a valid swizzle_mode attribute}}
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_fill_mode<zero> in %map : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result #0 must be 'i64'}}
  %c = nvvm.read.ptx.sreg.clock64 : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{invalid range attribute: Lower == Upper}}
  %c = nvvm.read.ptx.sreg.tid.z range <i32, 9, 9> : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'nvvm.read.ptx.sreg.tid.q' is unknown}}
  %c = nvvm.read.ptx.sreg.tid.q : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is unknown or not supported}}
  nvvm.wgmma.fence.aligned
  llvm.return
}
