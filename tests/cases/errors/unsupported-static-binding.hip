struct Pair { int a, b; };
auto [a, b] = Pair{1, 2};
