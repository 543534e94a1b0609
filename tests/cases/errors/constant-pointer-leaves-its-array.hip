constexpr int beyond() { int a[3] = {}; return *(a + 8 - 7); }
constexpr int back() { int n = 4; return (&n + 1)[-1]; }
static_assert(back() == 4);
static_assert(beyond() == 0);
