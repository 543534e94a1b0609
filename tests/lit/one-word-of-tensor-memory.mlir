// RUN: mlir-translate --mlir-to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llc -march=nvptx64 -mcpu=sm_100a -mattr=+ptx86 < %t.ll | FileCheck %s --check-prefix=PTX
// CHECK: %2 = call <1 x i32> @llvm.nvvm.tcgen05.ld.32x32b.x1(
// CHECK: call void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) %0, <1 x i32> %2,
// PTX: tcgen05.ld.sync.aligned.32x32b.x1.b32 {[[WORD:%r[0-9]+]]}
// PTX: tcgen05.st.sync.aligned.16x64b.x1.b32 {{.*}} {[[WORD]]}
llvm.func @f(%t: !llvm.ptr<6>) {
  %d = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<1xi32>
  nvvm.tcgen05.st %t, %d {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : vector<1xi32>
  llvm.return
}
