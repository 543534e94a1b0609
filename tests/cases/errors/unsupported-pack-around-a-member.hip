struct S {
#pragma pack(push, 1)
  __device__ int size() { struct Local { char c; int i; }; return sizeof(Local); }
#pragma pack(pop)
};
__device__ int use(S s) { return s.size(); }
