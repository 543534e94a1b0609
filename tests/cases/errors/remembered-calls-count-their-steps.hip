constexpr long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
static_assert(fibonacci(20) == 6765, "");
static_assert(fibonacci(60) > 0, "");
