template <int N> operator struct I { missing m; };
