; RUN: llc -mtriple=amdgpu11.00 < %s | FileCheck %s
; CHECK: s_sendmsg_rtn_b64 s[{{.*}}], 70000
define amdgpu_kernel void @ask(ptr addrspace(1) %out) {
  %answer = call i64 @llvm.amdgcn.s.sendmsg.rtn.i64(i32 70000)
  store i64 %answer, ptr addrspace(1) %out
  ret void
}
