struct Outer { struct Inner { void f(); }; };
template <class T> void T::f() {}
