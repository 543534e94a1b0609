#here = loc("kernel.py":3:1)
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 1 : i32, global_type = i32, linkage = #llvm.linkage<external>, sym_name = "total", value = 0 : i32}> ({
  }) : () -> ()
  "llvm.func"() <{function_type = !llvm.func<void (i32)>, sym_name = "note"}> ({}) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arg_attrs = [{llvm.noundef}, {}], function_type = !llvm.func<void (ptr, i32)>, sym_name = "run", visibility_ = 2 : i64}> ({
  ^bb0(%map: !llvm.ptr loc(unknown), %n: i32):
    %0 = "nvvm.read.ptx.sreg.laneid"() <{range = #llvm.constant_range<i32, 0, 8>}> : () -> i32 loc(#here)
    %1 = "llvm.add"(%0, %n) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
    %2 = "llvm.icmp"(%1, %n) <{predicate = 8 : i64}> : (i32, i32) -> i1
    "llvm.cond_br"(%2, %1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb1:
    "nvvm.cp.async.bulk.tensor.prefetch"(%map, %n, %1) <{mode = #nvvm.tma_load_mode<tile>, operandSegmentSizes = array<i32: 1, 2, 0, 0>}> : (!llvm.ptr, i32, i32) -> ()
    "llvm.switch"(%n, %0)[^bb3, ^bb2] <{case_operand_segments = array<i32: 1>, case_values = dense<5> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
  ^bb2(%3: i32):
    %4 = "llvm.mlir.addressof"() <{global_name = @total}> : () -> !llvm.ptr<1>
    %5 = "llvm.getelementptr"(%4, %3) <{elem_type = i32, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: -2147483648>}> : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>
    %6 = "llvm.atomicrmw"(%5, %3) <{bin_op = 1 : i64, ordering = 2 : i64}> : (!llvm.ptr<1>, i32) -> i32
    "llvm.call"(%6) <{callee = @note, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
    "llvm.br"()[^bb3] : () -> ()
  ^bb3:
    "llvm.return"() : () -> ()
  }) {nvvm.kernel} : () -> ()
}) : () -> ()
