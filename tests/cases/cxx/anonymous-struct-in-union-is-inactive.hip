// An anonymous struct in a union is constructed only if one of its members has an initialiser.
struct Byte { char bits; __device__ Byte() : bits(7) {} };
struct Packed {
  union { short whole; struct { Byte low, high; }; };
  __device__ Packed() {}
};
struct Preset {
  union { short whole = 3; struct { Byte low, high; }; };
  __device__ Preset() {}
};
struct Active {
  union { short whole; struct { char low = 1; Byte high; }; };
  __device__ Active() {}
};

__global__ void k() { Packed a; Preset b; Active c; }
