struct Flags { unsigned kind : 3; int level : 5; };
__device__ Flags flags = {1, -1};
__device__ int set() { return flags.level = flags.kind; }
