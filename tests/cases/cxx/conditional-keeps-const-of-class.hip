// A class that is const in one arm is const in the result, even if that is a prvalue.
struct Pair { int a, b; };
struct More : Pair {};
struct From { __device__ operator Pair() const; };
__device__ Pair make();
__device__ const Pair make_const();
__device__ void take(Pair &&);
__device__ void take(const Pair &&);

__device__ void use(bool c, const Pair &fixed, Pair &open, More &more, From from) {
  static_assert(__is_same(decltype(c ? make() : fixed), const Pair));
  static_assert(__is_same(decltype(c ? fixed : make()), const Pair));
  static_assert(__is_same(decltype(c ? make() : make_const()), const Pair));
  static_assert(__is_same(decltype(c ? make_const() : make_const()), const Pair));
  static_assert(__is_same(decltype(c ? more : make_const()), const Pair));
  static_assert(__is_same(decltype(c ? make() : open), Pair));
  static_assert(__is_same(decltype(c ? from : make()), Pair));
  static_assert(__is_same(decltype(c ? from : make_const()), const Pair));
  take(c ? make() : fixed);
  take(c ? make() : open);
}
