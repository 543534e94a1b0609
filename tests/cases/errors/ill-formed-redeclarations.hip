void deleted(); void deleted() = delete;
constexpr int constant(); __host__ __device__ int constant() { return 1; }
void linkage(); extern "C" void linkage();
extern int shared; static int shared;
namespace n {} inline namespace n {}
template <int> struct Narrow; template <long> struct Narrow;
template <class T = int, class U> struct Defaults;
