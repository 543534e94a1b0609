constexpr int sign = 1 << 31;
constexpr int lost = 3 << 31;
constexpr int negative = -1 << 1;
