template <class T> __device__ void run(T, void (*)() noexcept(sizeof(T) > 1)) {}
__device__ void task() noexcept;
__device__ void use() { run(1, task); }
