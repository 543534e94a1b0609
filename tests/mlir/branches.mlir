llvm.func @sum_below(%limit: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^test(%zero, %zero : i32, i32)
^done:
  llvm.return %total : i32
^step:
  %more = llvm.add %total, %i : i32
  %next = llvm.add %i, %one : i32
  llvm.br ^test(%next, %more : i32, i32)
^test(%i: i32, %total: i32):
  %going = llvm.icmp "slt" %i, %limit : i32
  llvm.cond_br %going weights([9, 1]), ^step, ^done
}

llvm.func @choose(%key: i8, %a: f32, %b: f32) -> f32 {
  llvm.switch %key : i8, ^never [
    -1: ^join(%a : f32),
    7: ^other,
    8: ^other
  ]
^other:
  llvm.br ^join(%b : f32)
^never:
  llvm.unreachable
^join(%chosen: f32):
  llvm.return %chosen : f32
}
