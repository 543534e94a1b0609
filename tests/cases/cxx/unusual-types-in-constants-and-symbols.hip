struct alignas(16) Padded { int n; };
struct Wraps { Padded one; int none[2]; };
struct Assigned { int n[3]; __device__ void operator=(const Assigned &); };
union Bits { unsigned n : 17; __device__ void operator=(const Bits &); };
__device__ Padded padded[2] = {};
__device__ Wraps wraps[2] = {};
__device__ void use(__amdgpu_buffer_rsrc_t, __amdgpu_buffer_rsrc_t, Bits *);
__device__ void f(__amdgpu_buffer_rsrc_t r) { Assigned a[2] = {{1, 2, 3}, {4, 5, 6}}; Bits b; use(r, r, &b); }
