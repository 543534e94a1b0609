constexpr int table[2] = {1, 2};
constexpr int divide(int a, int b) { return a / b; }
constexpr int quotient = divide(1, 0);
constexpr int outside = table[2];
constexpr int overflow = 2147483647 + table[0];
