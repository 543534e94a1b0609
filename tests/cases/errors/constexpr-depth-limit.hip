constexpr int descend(int n) { return descend(n + 1); }
constexpr int bottom = descend(0);
