// DEFINE: %{cc1} = %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device
// RUN: %{cc1} -x cuda -DLIBRARY -emit-llvm-bc -o %t.bc %s
// RUN: %{cc1} -mlink-builtin-bitcode %t.bc -emit-llvm -o - %s | FileCheck %s --check-prefix=USED --implicit-check-not=@spare
// RUN: %{cc1} -mlink-bitcode-file %t.bc -emit-llvm -o - %s | FileCheck %s --check-prefix=ALL
// RUN: not %{cc1} -mlink-bitcode-file %t.none -emit-llvm -o - %s 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: not %{cc1} -mlink-bitcode-file %s -emit-llvm -o - %s 2>&1 | FileCheck %s --check-prefix=WRONG
// RUN: %{cc1} -mlink-builtin-bitcode %t.bc -fdenormal-fp-math-f32=preserve-sign -emit-llvm -o - %s | FileCheck %s --check-prefix=FLAGS
// RUN: %{cc1} -emit-llvm -o - %t.bc | FileCheck %s --check-prefix=ALL
// FLAGS: @wanted({{.*}}) [[GROUP:#[0-9]+]] {
// FLAGS: attributes [[GROUP]] = {{.*}}"denormal-fp-math-f32"="preserve-sign
// USED: define internal i32 @wanted(
// ALL-DAG: define dso_local i32 @wanted(
// ALL-DAG: define dso_local i32 @spare(
// ABSENT: error: cannot open file '{{.*}}.none'
// WRONG: error: {{.*}}cannot read '{{.*}}linked-files.hip'
extern "C" __attribute__((device)) int wanted(int);
#ifdef LIBRARY
extern "C" __attribute__((device)) int wanted(int x) { return x + 1; }
extern "C" __attribute__((device)) int spare(int x) { return x - 1; }
#else
__attribute__((device)) int user(int x) { return wanted(x); }
#endif
