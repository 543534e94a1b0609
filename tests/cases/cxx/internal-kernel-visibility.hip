// FLAGS: -target-cpu gfx942 -fvisibility=hidden
// Only a kernel that other files can name is raised from hidden to protected.
namespace {
struct Local {};
__global__ void unnamed() {}
}
static __global__ void own() {}
template <class T> __global__ void instance(T *) {}
template __global__ void instance(Local *);
template __global__ void instance(int *);
