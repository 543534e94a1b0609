// RUN: %clang_cc1 -triple amdgpu11.00 -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DTRIPLE=amdgpu11.00 -DCHIP=gfx1100 --implicit-check-not=target-cpu
// RUN: %clang_cc1 -triple amdgpu9.4-amd-amdhsa -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DTRIPLE=amdgpu9.4-amd-amdhsa -DCHIP=gfx9_4_generic
// RUN: %clang_cc1 -triple amdgpu9-- -target-cpu gfx906 -fcuda-is-device -emit-llvm -o - %s | FileCheck %s -DTRIPLE=amdgpu9-unknown-unknown -DCHIP=gfx906
// CHECK: target triple = "[[TRIPLE]]"
// CHECK: @chip = {{.*}} c"[[CHIP]]\00"

// RUN: not %clang_cc1 -triple amdgpu9 -target-cpu gfx942 %s 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: unknown target CPU 'gfx942'

// RUN: %clang_cc1 -triple amdgpu9.0a-amd-amdhsa -fcuda-is-device -S -o - %s | FileCheck %s --check-prefix=ASM
// RUN: %clang_cc1 -triple amdgpu9.0a-amd-amdhsa -fcuda-is-device -emit-llvm -o %t.ll %s
// RUN: llc < %t.ll | FileCheck %s --check-prefix=ASM
// RUN: %clang_cc1 -x ir -O2 -S -o - %t.ll | FileCheck %s --check-prefix=ASM
// RUN: opt -S -O1 %t.ll | FileCheck %s --check-prefix=OPT
// ASM: .amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
// OPT: "target-cpu"="gfx90a"

// RUN: llc -show-mc-encoding < %t.ll | FileCheck %s --check-prefix=BYTES
// RUN: echo s_endpgm | hipfront llvm-mc -triple=amdgpu9.0a -show-encoding | FileCheck %s --check-prefix=BYTES
// BYTES: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -S -o - %s | FileCheck %s --check-prefix=NO-CHIP
// NO-CHIP: .entry _Z4idlev

#ifdef __amdgcn_processor__
__attribute__((device)) char chip[] = __amdgcn_processor__;
#endif
__attribute__((global)) void idle() {}
