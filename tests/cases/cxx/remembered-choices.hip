// The same call, with the same types, can mean something else later or elsewhere.
#define DEVICE __attribute__((device))
struct Bits { unsigned narrow : 3; unsigned whole; };
struct Tag {};
DEVICE int kind(Tag, int);
DEVICE int kind(Tag, unsigned, int = 0);
DEVICE int kind(Tag, long long);
DEVICE int null(Tag, void *);
DEVICE int null(Tag, ...);
DEVICE int category(Tag &);
DEVICE int category(Tag &&);

template <class T, unsigned long = sizeof(T)> DEVICE constexpr int complete(T *, int) { return 1; }
template <class T> DEVICE constexpr int complete(T *, long) { return 0; }

DEVICE int operands(Bits bits, Tag tag, int zero) {
  return null(tag, 0) + null(tag, 1) + null(tag, zero + 0) + category(tag) + category(Tag()) +
         kind(tag, +bits.narrow) + kind(tag, bits.whole);
}

struct CompletedBetween {
  struct Inner;
  static constexpr Inner *pointer = nullptr;
  static_assert(complete(pointer, 1) == 0, "");
  struct Inner {};
  static_assert(complete(pointer, 1) == 1, "");
};

struct Number { DEVICE operator int() const; };
namespace extra { DEVICE int operator+(Number, Number); }
DEVICE int operators(Number n) {
  int built_in = n + n;
  using extra::operator+;
  return built_in + (n + n);
}
