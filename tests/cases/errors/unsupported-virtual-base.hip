struct Base {};
struct Derived : virtual Base {};
