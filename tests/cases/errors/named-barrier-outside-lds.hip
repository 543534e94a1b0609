// FLAGS: -target-cpu gfx1250
// CLANG DIFFERS: it stops in LLVM's verifier, with no place.
struct Gate { __amdgpu_named_workgroup_barrier_t barrier; };
__device__ void f() { Gate gate; }
