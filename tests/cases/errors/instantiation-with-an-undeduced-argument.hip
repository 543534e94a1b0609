template <class T> __global__ T k(auto x) { return x; }
template __global__ auto k(int);
