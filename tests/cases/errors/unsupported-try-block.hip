__device__ void guard() { try {} catch (...) {} }
__device__ void whole() try {} catch (...) {}
