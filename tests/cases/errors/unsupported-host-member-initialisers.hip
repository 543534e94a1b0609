template <class T> __global__ void kernel(T) {}
struct Launcher {
  void (*entry)(int);
  Launcher() : entry(kernel<int>) {}
};
