template <class T> struct Loose { struct Inner { char c; T t; }; };
void host() {
#pragma pack(push, outer, 2)
#pragma pack(push, 1)
}
template <class T> constexpr int tight() { struct Local { char c; T t; }; return sizeof(Local); }
__device__ int inside = sizeof(Loose<int>::Inner);
#pragma pack(pop, outer)
struct After { char c; int i; };
__device__ int sizes[] = {tight<int>(), sizeof(After)};
