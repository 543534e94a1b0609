// Later instances declare a member function only when it is looked up. Each way to reach one must find it.
#define DEVICE __attribute__((device))
struct Polymorphic { DEVICE virtual int id() { return 0; } };
struct Plain { DEVICE int pick(char) { return -1; } };
struct Empty {};

template <class Base, int N> struct Box : Base {
  DEVICE int id() { return N; }
  DEVICE static constexpr int pick(int) { return N; }
  using Early = char[pick(0) + 1];
  DEVICE static constexpr int pick(long) { return 2 * N; }
  template <int M> DEVICE int add() const { return M + N; }
  DEVICE int outside();
  DEVICE int operator[](int i) const { return hidden() + i; }
  DEVICE int special() { return 0; }

private:
  DEVICE int hidden() const { return N; }
};
template <class Base, int N> DEVICE int Box<Base, N>::outside() { return add<1>(); }

template <class... Bases> struct Mixed : Bases... {
  DEVICE int pick(int) { return 1; }
  using Bases::pick...;
};
struct Derived : Box<Empty, 5> { DEVICE int both() { return add<2>() + pick(1L); } };

static_assert(sizeof(Box<Empty, 1>) + sizeof(Mixed<>) == 2, "");
template <> DEVICE int Box<Empty, 3>::special() { return 33; }
template struct Box<Empty, 4>;

DEVICE int use(Box<Empty, 2> &a, Box<Empty, 3> &b, Derived &d, Mixed<Plain> &m) {
  int (Box<Empty, 2>::*member)() = &Box<Empty, 2>::outside;
  Box<Polymorphic, 6> overriding;
  Polymorphic &base = overriding;
  return a.pick(1L) + sizeof(Box<Empty, 2>::Early) + (a.*member)() + a[1] + b.special() + d.both() + m.pick('c') +
         m.pick(1) + base.id();
}
