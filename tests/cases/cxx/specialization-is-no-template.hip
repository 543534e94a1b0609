// Only inside a class does its name stand for its template.
template <class> struct Box {};
template <class...> constexpr int kind() { return 1; }
template <template <class...> class...> constexpr int kind() { return 2; }

template <template <class> class C> struct Rebound { C<short> held; };
template <class T> struct Node {
  static constexpr int size() { return sizeof(Rebound<Node>); }
  T value;
};

__global__ void k(int *out) {
  using Chars = Box<char>;
  constexpr int a = kind<Chars>(), b = kind<Box>(), c = Node<int>::size();
  *out = a * 100 + b * 10 + c;
}
