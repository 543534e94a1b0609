llvm.func @f(%x: f32) {
  // expected-error @below {{operand #0 must be signless integer}}
  %y = llvm.mul %x, %x : f32
  llvm.return
}

// -----

llvm.func @f(%x: i8, %y: i16) {
  // expected-error @below {{requires the same type for all operands and results}}
  %z = "llvm.sub"(%x, %y) : (i8, i16) -> i8
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{result #0 must be 1-bit signless integer}}
  %z = "llvm.icmp"(%x, %x) {predicate = 0} : (i8, i8) -> i8
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{expected 2 operands, but found 1}}
  %z = "llvm.sub"(%x) : (i8) -> i8
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{use of undeclared SSA value name}}
  %z = llvm.sub %x, %nowhere : i8
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{attribute 'tbaa' is not supported}}
  %z = llvm.sub %x, %x {tbaa = []} : i8
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal}}
  %y = llvm.zext %x : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @below {{whose size differs}}
  %y = llvm.bitcast %x : i32 to f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{integer constant out of range for attribute}}
  %y = llvm.mlir.constant(256 : i8) : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{attribute and type have different float semantics}}
  %y = llvm.mlir.constant(1.5) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{different number of elements: 3 vs. 2}}
  %y = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<3xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{scalable and dynamic shapes are not supported}}
  %y = llvm.mlir.undef : vector<[4]xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must reference a global}}
  %y = llvm.mlir.addressof @gone : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.array<2 x i8>) {
  // expected-error @below {{position out of bounds: 2}}
  %y = llvm.extractvalue %s[2] : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.array<2 x i8>, %x: i1) {
  // expected-error @below {{cannot insert 'i1'}}
  %y = llvm.insertvalue %x, %s[0] : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error @below {{mask elements from -1 to 3}}
  %y = llvm.shufflevector %v, %v [4] : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{expected index 1 indexing a struct to be constant}}
  %y = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{unsupported ordering 'release'}}
  %y = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{a power of 2}}
  %y = llvm.load %p {alignment = 3} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %x: i32) {
  // expected-error @below {{operand must be a floating point type}}
  %y = llvm.atomicrmw fadd %p, %x monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{incorrect number of operands (0) for callee (expecting: 1)}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{no intrinsic 'llvm.nap'}}
  llvm.call_intrinsic "llvm.nap"(%x) : (i8) -> ()
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{number of input constraints does not match}}
  llvm.inline_asm "", "r,r" %x : (i8) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must be the last operation in the parent block}}
  llvm.unreachable
  llvm.return
}

// -----

llvm.func @f(%c: i1, %x: i8) -> i8 {
  llvm.cond_br %c, ^then, ^end
^then:
  // expected-note @below {{operand defined here}}
  %y = llvm.add %x, %x : i8
  llvm.br ^end
^end:
  // expected-error @below {{operand #0 does not dominate this use}}
  llvm.return %y : i8
}

// -----

// expected-note @below {{prior use here}}
llvm.func @f(%x: i8) {
  // expected-error @below {{expects different type than prior uses: 'i16' vs 'i8'}}
  %y = llvm.add %x, %x : i16
  llvm.return
}

// expected-note @below {{when returning from function}}
llvm.func @g() -> i8 {
  // expected-error @below {{expected 1 operand}}
  llvm.return
}

llvm.func @h(%x: i8) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  llvm.br ^next(%x : i8)
^next(%y: i16):
  llvm.return
}

llvm.func @i(%x: i8) {
  // expected-error @below {{repeated or out of range: 255}}
  llvm.switch %x : i8, ^end [-1: ^end, 255: ^end]
^end:
  llvm.return
}

// -----

// expected-note @below {{see existing symbol definition here}}
llvm.func @twice()
// expected-error @below {{redefinition of symbol named 'twice'}}
llvm.mlir.global @twice() : i8

// -----

llvm.mlir.global @g() : i8 {
  %p = llvm.mlir.addressof @g : !llvm.ptr
  // expected-error @below {{unemittable constant value}}
  %x = llvm.load %p : !llvm.ptr -> i8
  llvm.return %x : i8
}

// -----

// expected-error @below {{applied to incompatible type}}
llvm.func @f(i8 {llvm.noalias})

// -----

// expected-error @below {{unknown specifier}}
module attributes {llvm.data_layout = "z"} {}
